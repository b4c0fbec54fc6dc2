//! The state of one hurt body, and what that makes it do from step to step.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::bleeding::{Bleeder, Leak, Origin};
use super::ground::Pool;
use super::guts::Gut;
use super::heart::{Heart, Jet};
use super::marks::{Burn, Cause, Marks, Strike};
use super::poses::{Posed, Poses};
use super::preview::Pretence;
use super::spill::Spill;
use super::trails::{Brush, Rest, Trail};
use super::vomit::Stomach;
use super::weapon::{WoundDesc, WoundShape};
use crate::anatomy::SkinPoint;
use crate::math::{mix, ramp};
use crate::rolls::Key;
use crate::scenery::Probe;
use crate::{Amount, BodyId, BodyState, CueKind, Segment, SegmentSet, StainKind};

/// The cosmetic state of a body and its pieces.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Victim {
    pub body: BodyId,
    pub marks: Marks,
    /// The step at which its marks began to fade, to make room for another body's.
    pub fading: Option<u64>,
    pub(super) last_hit: u64,
    pub(super) torn: Tear,
    /// The step at which it fell dead.
    pub(super) died: Option<u64>,
    pub(super) has_burst: bool,
    /// The wound under which a corpse has yet to pool.
    pub(super) owes_pool: Option<SkinPoint>,
    pub(super) pretence: Option<Pretence>,
    pub(super) stomach: Stomach,
    key: Key,
    cuts: SegmentSet,
    /// Its share of health in the last step, and the share that its marks show.
    health: Option<[f32; 2]>,
    heart: Heart,
    /// Those of its two deepest wounds.
    jets: [(Jet, Option<u64>); 2],
    bleeders: Vec<Bleeder>,
    leaks: Vec<Leak>,
    trail: Trail,
    rest: Rest,
    has_pooled_dying: bool,
}

/// Whether a belly has torn.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Tear {
    Whole,
    /// It tears in the next step.
    Due(Cause),
    Open,
}

/// The most wounds of one body that bleed at once, and the most sprays that follow its wounds.
const BLEEDING_WOUNDS: usize = 3;
const LEAKS: usize = 32;

impl Victim {
    pub(super) fn new(body: BodyId, spill: &Spill) -> Self {
        Self {
            body,
            marks: Marks::default(),
            fading: None,
            last_hit: spill.now,
            torn: Tear::Whole,
            died: None,
            has_burst: false,
            owes_pool: None,
            pretence: None,
            stomach: Stomach::default(),
            key: spill.seed.named("body").with(body.0),
            cuts: SegmentSet::default(),
            health: None,
            heart: Heart::default(),
            jets: Default::default(),
            bleeders: Vec::new(),
            leaks: Vec::new(),
            trail: Trail::default(),
            rest: Rest::default(),
            has_pooled_dying: false,
        }
    }

    /// Takes saved marks, as one that has long had them and its cuts.
    pub(super) fn resume(&mut self, marks: Marks, figures: &[Posed]) {
        self.torn = if marks.has_open_belly() { Tear::Open } else { Tear::Whole };
        (self.marks, self.cuts) = (marks, open_cuts(figures));
        self.health = figures.first().map(|body| [body.health_share(); 2]);
        self.heart.fail(figures.iter().any(Posed::is_alive), f32::MAX);
        self.has_pooled_dying = figures.iter().any(|body| body.state == BodyState::Dying);
    }

    pub(super) fn shift(&mut self, by: Vec3) {
        self.trail.shift(by);
        self.bleeders
            .iter_mut()
            .map(|bleeder| &mut bleeder.rest)
            .chain([&mut self.rest])
            .for_each(|rest| rest.shift(by));
    }

    /// Notes a hit that took `share` of its full health.
    pub(super) fn shaken(&mut self, share: f32, now: u64) {
        (self.last_hit, self.fading, self.trail.travelled) = (now, None, 0.0);
        self.heart.startle(share);
    }

    pub(super) fn bleed(&mut self, bleeder: Bleeder) {
        let is_wound = |bleeder: &Bleeder| bleeder.origin == Origin::Wound;
        if self.bleeders.iter().filter(|other| is_wound(other)).count() >= BLEEDING_WOUNDS
            && let Some(oldest) = self.bleeders.iter().position(is_wound)
        {
            self.bleeders.remove(oldest);
        }
        self.bleeders.push(bleeder);
    }

    pub(super) fn leak(&mut self, leak: Leak) {
        if self.leaks.len() >= LEAKS {
            self.leaks.remove(0);
        }
        self.leaks.push(leak);
    }

    /// Follows the body's present state for a step. Returns a gut if its belly has just torn.
    pub(super) fn step(&mut self, poses: &Poses, spill: &mut Spill, probe: &mut Probe) -> Option<Gut> {
        let figures = poses.of(self.body);
        let first = figures.first()?;
        self.match_cuts(figures, spill);
        self.marks.burn.take_if(|burn| spill.since(burn.born) >= Burn::SECONDS);
        let holder = |point: SkinPoint| poses.holder(first.body, point.segment);
        self.leaks.retain_mut(|leak| holder(leak.point).is_some_and(|on| leak.step(on, spill)));
        let body = Some(first).filter(|body| !body.is_piece());
        let health = body.map_or(0.0, |body| self.match_health(body, spill));
        let pulse = body.map(|body| self.spurt(body, health, spill)).unwrap_or_default();
        self.bleeders.retain_mut(|bleeder| holder(bleeder.point).is_some_and(|on| bleeder.step(on, pulse, spill)));
        let body = body?;
        if body.is_alive() && body.model.face.is_some_and(|face| body.segments.contains(face.mouth.segment)) {
            self.stomach.step(body, self.key.named("vomit"), spill);
        }
        self.pool(body, spill);
        match self.brush(body, spill).filter(|_| spill.settings.trails && !body.still) {
            Some(brush) => self.trail.follow(body.centre(), brush, self.key.named("trail"), spill, probe),
            None => self.trail.lift(),
        }
        self.tear(body, spill)
    }

    /// Suits the marks to the body's health, and returns the share that it seems to have.
    fn match_health(&mut self, body: &Posed, spill: &Spill) -> f32 {
        let real = if body.health_share() < 1.0 { body.health_share().max(0.0) } else { 1.0 };
        let shown = real.min(self.pretend(spill));
        let before = self.health.replace([real, shown]);
        if before.is_none() {
            self.marks.open_old_wounds(body, self.key, spill.now);
        }
        if let Some([was, _]) = before.filter(|&[was, _]| real > was) {
            self.marks.heal(Cause::Hit, (real - was) / (1.0 - was));
        }
        // A corpse keeps the marks that it died with.
        if body.state != BodyState::Dead && before.is_none_or(|[_, was]| was != shown) {
            self.marks.match_health(body, shown, self.key, spill.now);
        }
        if body.is_alive() && real > 0.0 {
            // A rollback has undone any death.
            (self.died, self.has_burst, self.owes_pool, self.has_pooled_dying) = (None, false, None, false);
        }
        shown
    }

    /// Beats its heart for a step, and spurts from its deepest wounds if it is weak enough.
    fn spurt(&mut self, body: &Posed, health: f32, spill: &mut Spill) -> super::heart::Pulse {
        let (profile, dt) = (&body.profile, spill.rate.seconds());
        let health =
            if self.pretence.is_some_and(|pretence| !pretence.spurts(spill)) { body.health_share() } else { health };
        let strain = ramp(profile.spurt_below.max(1e-3), 0.0, health);
        let count = match health < profile.spurt_below && body.is_alive() {
            true if spill.settings.blood == Amount::Absurd && strain > 0.5 => 2,
            weak => usize::from(weak),
        };
        self.heart.fail(body.health_share() > 0.0 && body.is_alive(), dt);
        let stump = self.bleeders.iter().find(|bleeder| bleeder.jet.is_some()).map(|bleeder| bleeder.point);
        let wounds = self.marks.deepest(body.segments).into_iter().take(count).flatten();
        let Some(source) = wounds.clone().next().map(|mark| mark.point).or(stump).filter(|_| profile.heartbeat) else {
            return Default::default();
        };
        let pulse = self.heart.step(dt, strain, body.velocity(dt), self.key.named("heart"));
        for (index, ((jet, dribble), mark)) in self.jets.iter_mut().zip(wounds).enumerate() {
            let (key, nozzle) = (self.key.named("jet").with(index as u64), spill.nozzle(body, mark.point));
            jet.step(body, mark.point, pulse, strain, key, spill);
            if let Some(drip) = &profile.drip {
                spill.stream(drip, dribble, key, |launch| nozzle.fit(launch));
            }
        }
        if pulse.begins {
            spill.cue(CueKind::Spurt, source.posed(&body.bones).0, mix(0.4, 1.0, strain), spill.color_of(profile));
        }
        pulse
    }

    /// Starts the pool under a corpse, a dying body, or a weak one that keeps still.
    fn pool(&mut self, body: &Posed, spill: &mut Spill) {
        let (dt, scale, health) = (spill.rate.seconds(), body.model.scale(), body.health_share());
        let pool = |at, radius: f32, seconds| Pool {
            at,
            reach: 2.0 * scale,
            radius: radius * scale,
            seconds,
            color: spill.color_of(&body.profile),
        };
        let has_come_down = |_: &mut _| {
            self.died.is_some_and(|died| {
                spill.since(died) > 0.5 && (body.velocity(dt).length() < 0.1 || spill.since(died) > 4.0)
            })
        };
        let started = match (self.owes_pool.take_if(has_come_down), body.state) {
            (Some(wound), _) => Some(pool(wound.posed(&body.bones).0.midpoint(body.centre()), 0.62, 6.0)),
            _ if !spill.settings.trails => None,
            (_, BodyState::Dying) => {
                (!std::mem::replace(&mut self.has_pooled_dying, true)).then(|| pool(body.centre(), 0.65, 6.0))
            }
            _ if body.is_alive() && health < body.profile.failing_below * 1.2 => {
                let radius = mix(0.24, 0.5, ramp(body.profile.failing_below * 1.2, 0.0, health));
                self.rest.has_settled(body.centre(), 1.5, scale, dt).then(|| pool(body.centre(), radius, 8.0))
            }
            _ => None,
        };
        started.into_iter().for_each(|pool| spill.pool(pool, self.key.with(spill.now), 0.0));
    }

    /// What the body leaves behind it as it moves, if anything.
    fn brush(&self, body: &Posed, spill: &Spill) -> Option<Brush> {
        let (health, scale, profile) = (body.health_share(), body.model.scale(), &body.profile);
        let upright = body.state != BodyState::Crawling && body.is_alive();
        let drags = health < profile.failing_below || body.state == BodyState::Crawling;
        let dried = ramp(0.0, 20.0, self.trail.travelled);
        let (size, density) = spill.settings.blood.pick([(0.8, 0.55), (1.0, 0.85), (1.25, 1.0)]);
        let (kind, radius, load) = match body.state {
            // Only a corpse that is still wet leaves a slide mark.
            BodyState::Dead if spill.since(self.last_hit.max(self.died.unwrap_or(0))) > 20.0 => return None,
            // One that is on its feet drags only those.
            _ if drags && upright && body.segments.contains(Segment::FootL) => {
                (StainKind::Smear, 0.11 * size * mix(1.0, 0.6, dried), 1.0)
            }
            _ if drags => (StainKind::Smear, 0.18 * size * mix(1.0, 0.6, dried), 1.0),
            _ if health < profile.wounded_below => (StainKind::Drips, 0.07, density),
            _ => return None,
        };
        let reach = if upright { 1.6 } else { 0.45 } * scale;
        Some(Brush {
            kind,
            radius: radius * scale,
            load: load * mix(1.0, 0.45, dried),
            reach,
            color: spill.color_of(profile),
        })
    }

    /// Cuts are taken from the figures and not from events, so a cut that is rolled back leaves no false stump.
    fn match_cuts(&mut self, figures: &[Posed], spill: &Spill) {
        let cuts = open_cuts(figures);
        let fresh = cuts - self.cuts;
        if std::mem::replace(&mut self.cuts, cuts) == cuts {
            return;
        }
        let body = &figures[0];
        self.marks.match_cuts(body, cuts, self.key, spill.now);
        self.bleeders.retain(|bleeder| !matches!(bleeder.origin, Origin::Cut(cut) if !cuts.contains(cut)));
        for (cut, stump) in fresh.iter().filter_map(|cut| Some((cut, body.model.stumps[cut as usize]?))) {
            let (key, pool) = (self.key.with(spill.now).with(cut as u64), stump.radius / body.model.scale() * 4.5);
            let mut bleeder = Bleeder::new(Origin::Cut(cut), stump.point, key, spill.now, 9.0, pool * 1.3);
            bleeder.jet = (body.profile.heartbeat && !body.is_piece() && body.segments.contains(stump.point.segment))
                .then(Jet::default);
            let mut loose = stump.point;
            (loose.segment, loose.normal) = (cut, -loose.normal);
            self.bleeders
                .extend([bleeder, Bleeder::new(Origin::Cut(cut), loose, key.named("piece"), spill.now, 7.0, pool)]);
        }
    }

    fn tear(&mut self, on: &Posed, spill: &mut Spill) -> Option<Gut> {
        let is_weak = on.health_share() < on.profile.guts_below;
        if !spill.settings.guts {
            self.marks.close_belly();
            self.torn = Tear::Whole;
            return None;
        }
        let cause = match self.torn {
            Tear::Due(cause) => cause,
            Tear::Whole
                if is_weak && on.is_alive() && self.key.named("guts").rolls().unit() < on.profile.guts_chance =>
            {
                Cause::Hit
            }
            Tear::Whole => return None,
            Tear::Open => {
                self.torn = if is_weak || self.marks.has_open_belly() { Tear::Open } else { Tear::Whole };
                return None;
            }
        };
        self.torn = Tear::Open;
        let (point, key) = (belly(on)?, self.key.named("belly"));
        let wound = Some(WoundDesc { shape: WoundShape::Belly, size: [0.056, 0.04] });
        self.marks.strike(on, Strike { cause, point, wound, severity: 1.8, key }, spill.now);
        self.bleed(Bleeder::new(Origin::Wound, point, key, spill.now, 10.0, 0.3));
        Some(Gut::new(on, point, key, spill.color_of(&on.profile), spill.now))
    }
}

fn open_cuts(figures: &[Posed]) -> SegmentSet {
    figures.iter().fold(SegmentSet::default(), |cuts, posed| cuts | posed.segments.open_cuts())
}

/// The skin at the front of the belly.
pub(super) fn belly(on: &Posed) -> Option<SkinPoint> {
    let part = on.trunk()?;
    let world_from_rest = crate::anatomy::affine(&on.bones[part.bone]);
    let front = Vec3::from(part.capsule.centre()) + Vec3::new(0.0, -0.45, 1.0) * part.capsule.radius;
    on.figure().skin_under(
        Segment::Torso,
        world_from_rest.transform_point3(front),
        world_from_rest.transform_vector3(Vec3::NEG_Z),
    )
}
