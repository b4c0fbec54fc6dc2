//! What has happened to one body, and what that makes it do.

use glam::Vec3;

use super::bleeding::{Bleeder, Heart, Origin};
use super::gibs::Throw;
use super::guts::Gut;
use super::marks::Marks;
use super::poses::{Posed, Poses};
use super::rules::SprayAim;
use super::spill::{Pool, Spill};
use crate::anatomy::SkinPoint;
use crate::effects::Launch;
use crate::math::ramp;
use crate::rolls::Key;
use crate::scenery::Probe;
use crate::{BodyId, BodyState, CueKind, Figure, Hit, Segment, SegmentSet};

/// The cosmetic state of a body and its pieces.
#[derive(Clone)]
pub(crate) struct Victim {
    pub body: BodyId,
    pub marks: Marks,
    /// The step at which its marks began to fade, to make room for another body's.
    pub fading: Option<u64>,
    pub(super) last_hit: u64,
    /// Whether its belly has torn, or is to in the next step.
    pub(super) torn: Tear,
    key: Key,
    cuts: SegmentSet,
    health: f32,
    heart: Heart,
    bleeders: Vec<Bleeder>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tear {
    Whole,
    Due,
    Open,
}

/// The most wounds of one body that bleed at once.
const BLEEDING_WOUNDS: usize = 3;

impl Victim {
    pub(super) fn new(body: BodyId, spill: &Spill) -> Self {
        Self {
            body,
            marks: Marks::default(),
            fading: None,
            last_hit: spill.now,
            torn: Tear::Whole,
            key: spill.seed.named("body").with(body.0),
            cuts: SegmentSet::default(),
            health: 1.0,
            heart: Heart::default(),
            bleeders: Vec::new(),
        }
    }

    pub(super) fn hit(
        &mut self,
        hit: &Hit,
        key: Key,
        poses: &Poses,
        spill: &mut Spill,
        probe: &mut Probe,
    ) -> Option<()> {
        let on = poses.holder(self.body, hit.segment)?;
        let blow =
            Vec3::from(hit.direction).try_normalize().filter(|_| hit.damage > 0.0 && Vec3::from(hit.at).is_finite())?;
        // The host judged the hit against the pose that the figure had before this step.
        let struck = Figure { bones: &on.previous, ..on.figure() };
        let entry = struck.skin_under(hit.segment, hit.at.into(), blow)?;
        let (scale, color, weapon) = (on.model.scale(), spill.color_of(&on.profile), &hit.weapon);
        let (at, outward) = entry.posed(&on.previous);
        let exit = struck.skin_under(hit.segment, at + blow * 0.2 * scale, -blow).unwrap_or(entry);
        let share = hit.damage / on.profile.health;
        let severity = (share * 100.0 / weapon.damage).clamp(0.25, 2.5);
        for (index, spray) in weapon.sprays.iter().enumerate() {
            let (from, dir) = match spray.aim {
                SprayAim::Back => (at + outward * 0.01, (outward - blow).normalize_or(outward)),
                SprayAim::Along => (at, blow),
                SprayAim::Through => (exit.posed(&on.previous).0, blow),
            };
            spill.spray(&spray.effect, key.with(index as u64), from, |launch| {
                *launch = Launch {
                    dir: Some(dir),
                    tint: Some(color),
                    life: spray.life,
                    scale,
                    amount: severity,
                    force: severity.sqrt().sqrt(),
                    ..launch.clone()
                };
            });
        }
        spill.cue(CueKind::Spray, at, share * 2.0, color);
        if weapon.pool > 0.0 {
            spill.pool(
                Pool { at, radius: weapon.pool * scale * severity.sqrt(), seconds: 2.0, color },
                2.5 * scale,
                key,
                probe,
            );
        }
        if share >= spill.settings.blood.pick([0.45, 0.45, 0.3]) {
            let count = spill.settings.blood.pick([2, 3, 5]);
            let (at, reach) = (exit.posed(&on.previous).0 + blow * 0.08 * scale, Vec3::splat(0.07 * scale));
            spill.throw_gibs(Throw {
                key,
                count,
                at,
                reach,
                velocity: blow * 2.0,
                scatter: 1.6,
                scale: scale * 0.8,
                color,
            });
        }
        self.marks.strike(on, entry, weapon.wound, severity, key, spill.now);
        if weapon.exit_wound.is_some() {
            self.marks.strike(on, exit, weapon.exit_wound, severity, key.named("exit"), spill.now);
        }
        (self.last_hit, self.fading) = (spill.now, None);
        self.heart.kick();
        self.bleed(Bleeder::new(Origin::Wound, entry, key, spill.now, 2.0 + 14.0 * share.min(1.0), 0.12));
        Some(())
    }

    fn bleed(&mut self, bleeder: Bleeder) {
        let is_wound = |bleeder: &Bleeder| bleeder.origin == Origin::Wound;
        if self.bleeders.iter().filter(|other| is_wound(other)).count() >= BLEEDING_WOUNDS
            && let Some(oldest) = self.bleeders.iter().position(is_wound)
        {
            self.bleeders.remove(oldest);
        }
        self.bleeders.push(bleeder);
    }

    pub(super) fn severed(&mut self, segment: Segment, key: Key, poses: &Poses, spill: &mut Spill) -> Option<()> {
        let on = poses.holder(self.body, segment.parent()?)?;
        let stump = on.model.stumps[segment as usize]?;
        let ((at, outward), color) = (stump.point.posed(&on.bones), spill.color_of(&on.profile));
        let flown = poses.holder(self.body, segment).map(|piece| stump.point.posed(&piece.bones).0 - at);
        let dir = (flown.unwrap_or_default().normalize_or_zero() + outward * 0.5).normalize_or(outward);
        if let Some(effect) = &on.profile.sever {
            spill.spray(effect, key, at, |launch| {
                (launch.dir, launch.tint, launch.scale) = (Some(dir), Some(color), on.model.scale());
                launch.amount = (stump.radius / (0.05 * launch.scale)).min(1.6);
            });
        }
        spill.cue(CueKind::Spray, at, 0.8, color);
        // The trunk beside a cut is drenched by it.
        let flank = on.figure().skin_under(
            Segment::Torso,
            at - Vec3::Y * stump.radius,
            (on.centre() - at).with_y(0.0) - Vec3::Y * 0.02,
        );
        if let Some(flank) =
            flank.filter(|flank| flank.segment == Segment::Torso && stump.point.segment == Segment::Torso)
        {
            self.marks.strike(on, flank, None, 3.0, key, spill.now);
        }
        self.heart.kick();
        Some(())
    }

    /// A corpse bleeds out from its deepest wound, or else from its trunk.
    pub(super) fn died(&mut self, key: Key, poses: &Poses, spill: &Spill) -> Option<()> {
        let on = poses.holder(self.body, Segment::Torso)?;
        let in_trunk = self.marks.deepest().map(|mark| mark.point).filter(|point| point.segment == Segment::Torso);
        self.bleed(Bleeder::new(Origin::Wound, in_trunk.or_else(|| belly(on))?, key, spill.now, 12.0, 0.62));
        Some(())
    }

    pub(super) fn burst(
        &mut self,
        velocity: Vec3,
        key: Key,
        poses: &Poses,
        spill: &mut Spill,
        probe: &mut Probe,
    ) -> Option<()> {
        let on = poses.holder(self.body, Segment::Torso).filter(|_| velocity.is_finite())?;
        let (at, scale, color) = (on.centre(), on.model.scale(), spill.color_of(&on.profile));
        spill.spray("blood/burst", key, at, |launch| {
            (launch.tint, launch.scale, launch.velocity) = (Some(color), scale, velocity)
        });
        let (count, reach) = (spill.settings.blood.pick([6, 12, 20]), Vec3::new(0.2, 0.35, 0.2) * scale);
        spill.throw_gibs(Throw {
            key,
            count,
            at,
            reach,
            velocity: velocity * 0.4,
            scatter: 3.6,
            scale: scale * 1.15,
            color,
        });
        spill.pool(Pool { at, radius: 0.55 * scale, seconds: 2.0, color }, 3.0 * scale, key, probe);
        spill.cue(CueKind::Spray, at, 2.0, color);
        Some(())
    }

    /// Follows the body's present state for a step. Returns a gut if its belly has just torn.
    pub(super) fn step(&mut self, poses: &Poses, spill: &mut Spill, probe: &mut Probe) -> Option<Gut> {
        let figures = poses.of(self.body);
        let first = figures.first()?;
        self.match_cuts(figures, spill);
        let health = first.health_share().clamp(0.0, 1.0);
        if health > self.health {
            self.marks.heal((health - self.health) / (1.0 - self.health));
        }
        self.health = health;
        let profile = &first.profile;
        let alive =
            !first.is_piece() && matches!(first.state, BodyState::Standing | BodyState::Crawling | BodyState::Dying);
        if alive
            && profile.heartbeat
            && health < profile.spurt_below
            && !self.bleeders.iter().any(Bleeder::is_spurting)
            && let Some(mark) = self.marks.deepest()
        {
            self.bleed(
                Bleeder::new(Origin::Wound, mark.point, self.key.with(spill.now), spill.now, 6.0, 0.3).spurting(true),
            );
        }
        self.bleeders.retain_mut(|bleeder| {
            poses.holder(self.body, bleeder.point.segment).is_some_and(|on| bleeder.step(on, &self.heart, spill, probe))
        });
        if !self.bleeders.is_empty() {
            self.heart.step(
                spill.rate.seconds(),
                ramp(profile.spurt_below.max(1e-3), 0.0, health),
                self.key.named("heart"),
            );
        }
        let fated = || self.key.named("guts").rolls().unit() < profile.guts_chance;
        let tears = self.torn == Tear::Due || (self.torn == Tear::Whole && health < profile.guts_below && fated());
        if tears && spill.settings.guts { self.tear(poses, spill) } else { None }
    }

    /// Cuts are taken from the figures and not from events, so a cut that is rolled back leaves no false stump.
    fn match_cuts(&mut self, figures: &[Posed], spill: &Spill) {
        let cuts = figures.iter().fold(SegmentSet::default(), |cuts, posed| cuts | posed.segments.open_cuts());
        let fresh = cuts - self.cuts;
        if std::mem::replace(&mut self.cuts, cuts) == cuts {
            return;
        }
        let body = &figures[0];
        self.marks.match_cuts(body, cuts, self.key, spill.now);
        self.bleeders.retain(|bleeder| !matches!(bleeder.origin, Origin::Cut(cut) if !cuts.contains(cut)));
        for (cut, stump) in fresh.iter().filter_map(|cut| Some((cut, body.model.stumps[cut as usize]?))) {
            let (key, pool) = (self.key.with(spill.now).with(cut as u64), stump.radius / body.model.scale() * 4.5);
            let has_heart = body.profile.heartbeat && !body.is_piece() && body.segments.contains(stump.point.segment);
            self.bleeders
                .push(Bleeder::new(Origin::Cut(cut), stump.point, key, spill.now, 9.0, pool * 1.3).spurting(has_heart));
            let mut loose = stump.point;
            (loose.segment, loose.normal) = (cut, -loose.normal);
            self.bleeders.push(Bleeder::new(Origin::Cut(cut), loose, key.named("piece"), spill.now, 7.0, pool));
        }
    }

    fn tear(&mut self, poses: &Poses, spill: &mut Spill) -> Option<Gut> {
        self.torn = Tear::Open;
        let on = poses.holder(self.body, Segment::Torso)?;
        let (point, key) = (belly(on)?, self.key.named("belly"));
        self.marks.strike(on, point, Some([0.052, 0.034]), 1.8, key, spill.now);
        self.bleed(Bleeder::new(Origin::Wound, point, key, spill.now, 10.0, 0.3));
        Some(Gut::new(on, point, key, spill.color_of(&on.profile), spill.now))
    }
}

/// The skin at the front of the belly.
fn belly(on: &Posed) -> Option<SkinPoint> {
    let figure = on.figure();
    let (_, part, capsule) =
        figure.capsules().take_while(|(_, part, _)| part.segment == Segment::Torso).take(2).last()?;
    let world_from_rest = crate::anatomy::affine(&on.bones[part.bone]);
    let front = world_from_rest.transform_vector3(Vec3::new(0.0, -0.45, 1.0) * capsule.radius);
    figure.skin_under(
        Segment::Torso,
        Vec3::from(capsule.centre()) + front,
        world_from_rest.transform_vector3(Vec3::NEG_Z),
    )
}
