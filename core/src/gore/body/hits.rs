//! What a hit does to a body at once.

use glam::Vec3;

use super::bleeding::{AttachedSpray, Bleeder, Source, aim_spray};
use super::debris::kinds_in;
use super::marks::{Burn, Cause, Edge, Strike};
use super::spatter::Spatter;
use super::{Ball, Victim};
use crate::anatomy::SkinPoint;
use crate::gore::context::Context;
use crate::gore::cues::{CueKind, Cues};
use crate::gore::poses::{PosedFigure, Poses};
use crate::gore::spray::{Priority, Sprays};
use crate::gore::stains::{PendingStains, Pool, StainDesc, StainKind};
use crate::ignored::require;
use crate::rolls::Key;
use crate::rules::{BurnDesc, SprayAim, USUAL_HEALTH, WoundShape};
use crate::{Figure, GibKind, Hit, IgnoreReason, SegmentId};

/// The share of full health from which an open wound gushes over what is under it, and the metres out from which that falls.
const GUSHING_SHARE: f32 = 0.4;
const GUSH_THROW: f32 = 0.1;
/// Metres past its entry from which a blow's exit is looked for. All lengths here are for a body of the usual height.
const EXIT_DEPTH: f32 = 0.2;
/// The range of a hit's damage over its weapon's usual that makes any difference to the look.
const LEAST_SEVERITY: f32 = 0.25;
const MOST_SEVERITY: f32 = 2.5;
/// The share of full health from which a hit tears gibs out, for each amount of blood.
const GIBBING_SHARE: [f32; 3] = [0.45, 0.45, 0.3];
/// How many it then tears out.
const HIT_GIBS: [usize; 3] = [2, 3, 5];
/// A hit's loudness, and the density of its spray, for each share of full health that it takes.
const STRENGTH_PER_SHARE: f32 = 2.0;
/// The density of the drops round a wound, for each share of full health, and the most.
const DROPS_PER_SHARE: f32 = 1.5;
const MOST_DROPS: f32 = 0.6;
/// Seconds that a wound bleeds: the least, and what a hit of full health adds. Then the radius of its pool.
const BLEEDING_SECONDS: f32 = 2.0;
const EXTRA_BLEEDING_SECONDS: f32 = 14.0;
pub(super) const WOUND_POOL: f32 = 0.12;
/// Metres off the skin at which a spray that comes back starts, and how far it leans up.
const BACK_SPRAY_CLEARANCE: f32 = 0.03;
const BACK_SPRAY_LIFT: f32 = 0.4;
/// Metres over the ground at which a spray from there starts.
const GROUND_SPRAY_HEIGHT: f32 = 0.08;
/// Metres under a hit within which it stains the ground, and half the width of its smear.
const GROUND_REACH: f32 = 2.5;
const SMEAR_RADIUS: f32 = 0.11;
/// Seconds that a pool waits, so that it lies in the crater of whatever caused it, and that it then spreads.
pub(super) const POOL_DELAY: f32 = 0.4;
pub(super) const POOL_SECONDS: f32 = 2.0;

/// A hit, placed on the skin.
pub(crate) struct Impact<'a> {
    pub(super) hit: &'a Hit,
    pub figure: &'a PosedFigure,
    /// The blow's, of unit length.
    pub direction: Vec3,
    pub(super) entry: SkinPoint,
    exit: SkinPoint,
    /// The share of full health that it took.
    pub share: f32,
    /// 1 for its weapon's usual damage.
    severity: f32,
    pub(super) key: Key,
}

impl<'a> Impact<'a> {
    pub fn new(hit: &'a Hit, key: Key, poses: &'a Poses) -> Result<Self, IgnoreReason> {
        let first = poses.require(hit.body, hit.segment_id())?;
        let gap =
            |posed: &&PosedFigure| Figure { bones: &posed.previous, ..posed.figure() }.gap(hit.segment_id(), hit.at);
        let halves = poses.holders(hit.body, hit.segment_id()).filter(|_| !first.portion.is_whole());
        let figure = halves.min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(first);
        let direction = Vec3::from(hit.direction).try_normalize().ok_or(IgnoreReason::BadValue)?;
        let share = hit.damage / figure.profile.health;
        let severity = share * USUAL_HEALTH / hit.weapon.damage;
        require(hit.damage > 0.0 && Vec3::from(hit.at).is_finite() && !severity.is_nan(), IgnoreReason::BadValue)?;
        // The host judged the hit against the pose that the figure had before this step.
        let struck = Figure { bones: &figure.previous, ..figure.figure() };
        let entry = struck.skin_under(hit.segment_id(), hit.at.into(), direction).ok_or(IgnoreReason::NoSurface)?;
        let beyond = entry.posed(&figure.previous).0 + direction * EXIT_DEPTH * figure.scale();
        let exit = struck.skin_under(hit.segment_id(), beyond, -direction).unwrap_or(entry);
        let severity = severity.clamp(LEAST_SEVERITY, MOST_SEVERITY);
        Ok(Self { hit, figure, direction, entry, exit, share, severity, key })
    }

    /// Where it came out, in the world.
    pub fn exit(&self) -> Vec3 {
        self.exit.posed(&self.figure.previous).0
    }

    /// The way that it goes, in rest space at a point.
    pub(super) fn direction_at(&self, point: SkinPoint) -> Vec3 {
        point
            .world_from_rest(&self.figure.previous)
            .inverse()
            .transform_vector3(self.direction)
            .normalize_or(-point.normal)
    }

    /// What it does where it goes in, and where it comes out if it does.
    fn strikes(&self, cause: Cause) -> [Option<Strike>; 2] {
        let Self { hit: Hit { weapon, .. }, entry, exit, severity, key, .. } = *self;
        let going_in =
            Strike { cause, point: entry, into: self.direction_at(entry), wound: weapon.wound, severity, key };
        let coming_out = weapon.exit_wound.map(|wound| Strike {
            point: exit,
            into: -self.direction_at(exit),
            wound: Some(wound),
            key: key.named("exit"),
            ..going_in
        });
        [Some(going_in), coming_out]
    }

    /// How a limb parts under it.
    fn edge(&self) -> Edge {
        let mut shapes = self.hit.weapon.wound.iter().chain(&self.hit.weapon.exit_wound).map(|wound| wound.shape);
        match shapes.next_back() {
            Some(WoundShape::Gash) => Edge::Clean,
            Some(WoundShape::Puncture) | None => Edge::Rough,
            Some(_) => Edge::Torn,
        }
    }

    /// Whether it is big enough to tear gibs out.
    fn tears_gibs(&self, context: &Context) -> bool {
        self.share >= context.settings.blood.pick(GIBBING_SHARE)
    }

    /// The blood that it throws towards other bodies.
    pub fn spatter(&self) -> Spatter {
        let flies_on =
            self.hit.weapon.sprays.iter().any(|spray| matches!(spray.aim, SprayAim::Along | SprayAim::Through));
        let direction = Some(if flies_on { self.direction } else { -self.direction });
        Spatter { from: self.exit(), direction, density: (self.share * STRENGTH_PER_SHARE).min(1.0) }
    }

    pub fn announce(&self, context: &Context, cues: &mut Cues) {
        let at = self.entry.posed(&self.figure.previous).0;
        let color = context.color_of(&self.figure.profile);
        cues.sound(CueKind::Spray, at, self.share * STRENGTH_PER_SHARE, color);
        cues.splash(at, self.hit.weapon.lens * self.severity.sqrt(), color);
    }

    /// Leaves its weapon's pool and smear under the body.
    pub fn stain_ground(&self, context: &Context, stains: &mut PendingStains) {
        let Self { hit: Hit { weapon, .. }, figure, key, .. } = *self;
        let color = context.color_of(&figure.profile);
        let size = figure.scale() * self.severity.sqrt();
        let reach = GROUND_REACH * figure.scale();
        if weapon.pool > 0.0 {
            let at = figure.centre().midpoint(self.entry.posed(&figure.bones).0);
            let pool = Pool { at, reach, radius: weapon.pool * size, seconds: POOL_SECONDS, color };
            stains.pool(pool, key, POOL_DELAY, context);
        }
        if weapon.smear > 0.0 {
            let smear = StainDesc::flat(StainKind::Smear, figure.centre(), SMEAR_RADIUS * size, color);
            let path = self.direction.with_y(0.0).normalize_or(Vec3::Z) * weapon.smear * size;
            stains.strip(smear, path, reach, key, 0.0, context);
        }
    }
}

impl Victim {
    /// Throws the weapon's sprays, leaves its wounds, and starts the entry bleeding. Returns the gibs that it tears out.
    pub fn take_hit(&mut self, impact: &Impact, cause: Cause, context: &Context, sprays: &mut Sprays) -> Vec<GibKind> {
        self.throw_sprays(impact, context, sprays);
        self.burn(impact, context.now);
        let gibs = self.wound(impact, cause, context);
        if impact.share >= GUSHING_SHARE
            && impact.hit.weapon.wound.is_some_and(|wound| wound.shape != WoundShape::Crush)
        {
            let (at, outward) = impact.entry.posed(&impact.figure.bones);
            self.marks.shower(impact.figure, at + outward * GUSH_THROW * impact.figure.scale(), impact.key, context);
        }
        self.edge = impact.edge();
        self.startle(impact.share, context.now);
        let seconds = BLEEDING_SECONDS + EXTRA_BLEEDING_SECONDS * impact.share.min(1.0);
        self.open_bleeder(Bleeder::new(Source::Wound, impact.entry, impact.key, context.now, seconds, WOUND_POOL));
        gibs
    }

    /// The same for a weapon that draws no blood.
    pub fn take_dry_hit(&mut self, impact: &Impact, cause: Cause, context: &Context, sprays: &mut Sprays) {
        self.throw_sprays(impact, context, sprays);
        self.burn(impact, context.now);
        for strike in impact.strikes(cause).into_iter().flatten() {
            self.marks.strike_dry(impact.figure, strike, context.now);
        }
        self.edge = impact.edge();
        self.startle(impact.share, context.now);
    }

    fn burn(&mut self, impact: &Impact, now: u64) {
        let Impact { hit: Hit { weapon, .. }, figure, entry, severity, key, .. } = *impact;
        let scale = figure.model.scale();
        if weapon.scorch > 0.0 {
            self.scorch(entry, weapon.scorch * scale * severity.sqrt(), key, now);
        }
        if let Some(BurnDesc { radius, depth, color }) = weapon.burn {
            let ball = Ball { centre: entry.rest, radius: radius * scale, depth: depth * severity, color, heated: now };
            self.marks.burns.add(ball, scale);
        }
    }

    pub fn throw_sprays(&mut self, impact: &Impact, context: &Context, sprays: &mut Sprays) {
        let Impact { hit, figure, severity, .. } = *impact;
        for (index, spray) in hit.weapon.sprays.iter().enumerate() {
            let point = if spray.aim == SprayAim::Through { impact.exit } else { impact.entry };
            let (on_skin, outward) = point.posed(&figure.previous);
            let (at, aim) = match spray.aim {
                SprayAim::Back => {
                    let back = outward - impact.direction + Vec3::Y * BACK_SPRAY_LIFT;
                    (on_skin + outward * BACK_SPRAY_CLEARANCE, back.normalize_or(outward))
                }
                SprayAim::Along | SprayAim::Through => (on_skin, impact.direction),
                SprayAim::Muzzle => continue,
                SprayAim::Ground => (figure.feet() + Vec3::Y * GROUND_SPRAY_HEIGHT * figure.scale(), impact.direction),
            };
            for repeat in 0..spray.repeat {
                let key = impact.key.with(index as u64).with(repeat);
                let direction = key.named("scatter").rolls().cone(aim, spray.scatter);
                let start = context.now + context.rate.steps_in(spray.every * repeat as f32);
                if spray.aim == SprayAim::Ground || (start == context.now && spray.life == 0.0) {
                    sprays.spray(&spray.effect, Priority::Hit, key, at, context, |launch| {
                        aim_spray(spray, launch, direction, severity);
                        launch.tint = Some(context.color_of(&figure.profile));
                        launch.scale = figure.scale();
                    });
                } else {
                    let weapon = hit.weapon.clone();
                    self.attach_spray(AttachedSpray {
                        weapon,
                        index,
                        point,
                        direction,
                        severity,
                        key,
                        start,
                        serial: None,
                    });
                }
            }
        }
    }

    fn wound(&mut self, impact: &Impact, cause: Cause, context: &Context) -> Vec<GibKind> {
        let Impact { figure, entry, share, key, .. } = *impact;
        let now = context.now;
        let [going_in, coming_out] = impact.strikes(cause);
        let opened = going_in.and_then(|strike| self.marks.strike(figure, strike, now));
        self.marks.spatter(figure, entry, (share * DROPS_PER_SHARE).min(MOST_DROPS), None, key, now);
        self.marks.blacken_eyes(figure, entry, share);
        coming_out.and_then(|strike| self.marks.strike(figure, strike, now));
        let tears = cause == Cause::Hit && impact.edge() == Edge::Torn;
        let maims = tears && entry.segment == SegmentId::HEAD && context.settings.holes;
        if let Some(loss) = maims.then(|| self.head.tear(figure, entry, share, &mut self.marks, key, now)).flatten() {
            return loss.gibs().iter().copied().filter(|kind| figure.profile.tissue.has(*kind)).collect();
        }
        let count = if impact.tears_gibs(context) { context.settings.blood.pick(HIT_GIBS) } else { 0 };
        let kinds = opened.filter(|_| count > 0).map_or(Vec::new(), |wound| kinds_in(figure, entry, &wound));
        kinds.into_iter().chain(std::iter::repeat(GibKind::Meat)).take(count).collect()
    }

    /// Leaves a burn, of a `radius` in rest space.
    pub fn scorch(&mut self, point: SkinPoint, radius: f32, key: Key, now: u64) {
        self.marks.burn = Some(Burn { point, radius, seed: key.named("burn").rolls().unit(), born: now });
    }
}
