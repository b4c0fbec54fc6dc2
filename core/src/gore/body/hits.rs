//! What a hit, a cut or a death does to a body at once.

use glam::Vec3;

use super::bleeding::{AttachedSpray, Bleeder, Emitter, Source, aim_spray};
use super::debris::kinds_in;
use super::marks::{Burn, Cause, Edge, Strike};
use super::victim::belly_of;
use super::{Victim, Victims};
use crate::anatomy::SkinPoint;
use crate::gore::context::Context;
use crate::gore::cues::{CueKind, Cues};
use crate::gore::poses::{PosedFigure, Poses};
use crate::gore::spray::{Priority, Sprays};
use crate::gore::stains::{PendingStains, Pool, StainDesc, StainKind};
use crate::ignored::require;
use crate::rolls::Key;
use crate::rules::{SprayAim, USUAL_HEALTH, WoundShape};
use crate::{BodyId, Capsule, Ending, Figure, GibKind, Hit, IgnoreReason, SegmentId};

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
const WOUND_POOL: f32 = 0.12;
/// Seconds that a corpse's deepest wound goes on bleeding.
const SEEPING_SECONDS: f32 = 8.0;
/// Metres off the skin at which a spray that comes back starts, and how far it leans up.
const BACK_SPRAY_CLEARANCE: f32 = 0.03;
const BACK_SPRAY_LIFT: f32 = 0.4;
/// Metres over the ground at which a spray from there starts.
const GROUND_SPRAY_HEIGHT: f32 = 0.08;
/// Metres under a hit within which it stains the ground, and half the width of its smear.
const GROUND_REACH: f32 = 2.5;
const SMEAR_RADIUS: f32 = 0.11;
/// Seconds that a pool waits, so that it lies in the crater of whatever caused it, and that it then spreads.
const POOL_DELAY: f32 = 0.4;
const POOL_SECONDS: f32 = 2.0;

/// How far a cut's spray leans out of the stump, from the way that the piece flies.
const CUT_SPRAY_LEAN: f32 = 0.5;
/// The radius of the cut that throws the usual amount, and the most amount.
const USUAL_CUT_RADIUS: f32 = 0.05;
const MOST_CUT_AMOUNT: f32 = 1.6;
/// How far the blood from a cut leans down as it heads for the trunk, and the severity of the patch that it leaves there.
const DRENCH_DROOP: f32 = 0.02;
const DRENCH_SEVERITY: f32 = 3.0;
/// The share of full health that a cut feels like to the heart, and the density of its spray.
const CUT_SHOCK: f32 = 0.3;
const CUT_DENSITY: f32 = 0.6;
/// The pool of a burst: its radius, and how far under it the ground may be, with and without the body's scale.
const BURST_POOL: f32 = 0.55;
const BURST_REACH: f32 = 3.0;
const BURST_EXTRA_REACH: f32 = 1.0;
/// The strength of the cue of a cut, a death and a burst, and the metres from which each splashes a lens.
const CUT_LOUDNESS: f32 = 0.8;
const DEATH_LOUDNESS: f32 = 1.0;
const BURST_LOUDNESS: f32 = 2.0;
const CUT_SPLASH: f32 = 2.0;
const DEATH_SPLASH: f32 = 1.5;
const BURST_SPLASH: f32 = 6.0;

/// Metres that spatter carries to another body, and the density below which it leaves nothing.
const SPATTER_REACH: f32 = 2.5;
const LEAST_DENSITY: f32 = 0.1;
/// Its cone: the radius of a body that it has to meet, and the metres that it widens with each metre.
const TARGET_RADIUS: f32 = 0.3;
const SPATTER_SPREAD: f32 = 0.3;
/// Metres short of a body's middle from which the skin that it meets is looked for.
const TARGET_DEPTH: f32 = 0.1;

/// A hit, placed on the skin.
pub(crate) struct Impact<'a> {
    hit: &'a Hit,
    pub figure: &'a PosedFigure,
    /// The blow's, of unit length.
    pub direction: Vec3,
    entry: SkinPoint,
    exit: SkinPoint,
    /// The share of full health that it took.
    share: f32,
    /// 1 for its weapon's usual damage.
    severity: f32,
    key: Key,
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
    fn direction_at(&self, point: SkinPoint) -> Vec3 {
        point
            .world_from_rest(&self.figure.previous)
            .inverse()
            .transform_vector3(self.direction)
            .normalize_or(-point.normal)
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
        let gibs = self.wound(impact, cause, context);
        self.edge = impact.edge();
        self.startle(impact.share, context.now);
        let seconds = BLEEDING_SECONDS + EXTRA_BLEEDING_SECONDS * impact.share.min(1.0);
        self.open_bleeder(Bleeder::new(Source::Wound, impact.entry, impact.key, context.now, seconds, WOUND_POOL));
        gibs
    }

    fn throw_sprays(&mut self, impact: &Impact, context: &Context, sprays: &mut Sprays) {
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
        let Impact { hit: Hit { weapon, .. }, figure, entry, exit, share, severity, key, .. } = *impact;
        let now = context.now;
        let strike =
            Strike { cause, point: entry, into: impact.direction_at(entry), wound: weapon.wound, severity, key };
        let opened = self.marks.strike(figure, strike, now);
        self.marks.spatter(figure, entry, (share * DROPS_PER_SHARE).min(MOST_DROPS), None, key, now);
        self.marks.blacken_eyes(figure, entry, share);
        if weapon.exit_wound.is_some() {
            let into = -impact.direction_at(exit);
            self.marks.strike(
                figure,
                Strike { point: exit, into, wound: weapon.exit_wound, key: key.named("exit"), ..strike },
                now,
            );
        }
        if weapon.scorch > 0.0 {
            self.scorch(entry, weapon.scorch * figure.model.scale() * severity.sqrt(), key, now);
        }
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

    /// Throws the blood of a segment that has come off.
    pub fn sever(
        &mut self,
        segment: SegmentId,
        key: Key,
        poses: &Poses,
        context: &Context,
        sprays: &mut Sprays,
        cues: &mut Cues,
    ) -> Result<Spatter, IgnoreReason> {
        let figure = poses.require(self.body, segment.parent().ok_or(IgnoreReason::MissingSegment)?)?;
        let stump = figure.model.stumps[segment.index()].ok_or(IgnoreReason::MissingSegment)?;
        let (at, outward) = stump.point.posed(&figure.bones);
        let color = context.color_of(&figure.profile);
        let flown = poses.holder(self.body, segment).map(|piece| stump.point.posed(&piece.bones).0 - at);
        let direction =
            (flown.unwrap_or_default().normalize_or_zero() + outward * CUT_SPRAY_LEAN).normalize_or(outward);
        if let Some(effect) = &figure.profile.sever {
            sprays.spray(effect, Priority::Hit, key, at, context, |launch| {
                launch.dir = Some(direction);
                launch.tint = Some(color);
                launch.scale = figure.scale();
                launch.amount = (stump.radius / (USUAL_CUT_RADIUS * figure.model.scale())).min(MOST_CUT_AMOUNT);
            });
        }
        announce_cut(at, color, cues);
        // The trunk beside a cut is drenched by it.
        let inward = (figure.centre() - at).with_y(0.0) - Vec3::Y * DRENCH_DROOP;
        let flank = figure.figure().skin_under(SegmentId::TORSO, at - Vec3::Y * stump.radius * figure.size, inward);
        if let Some(point) =
            flank.filter(|flank| flank.segment == SegmentId::TORSO && stump.point.segment == SegmentId::TORSO)
        {
            let drench =
                Strike { cause: Cause::Hit, point, into: -point.normal, wound: None, severity: DRENCH_SEVERITY, key };
            self.marks.strike(figure, drench, context.now);
        }
        self.startle(CUT_SHOCK, context.now);
        Ok(Spatter { from: at, direction: Some(direction), density: CUT_DENSITY })
    }

    /// Throws the blood of a slice that has opened a face of some `radius` about `at`. It leaves along the plane.
    pub fn slice(
        &mut self,
        figure: &PosedFigure,
        [at, normal]: [Vec3; 2],
        radius: f32,
        key: Key,
        context: &Context,
        sprays: &mut Sprays,
    ) -> Spatter {
        let amount = (radius / (USUAL_CUT_RADIUS * figure.scale())).min(MOST_CUT_AMOUNT);
        let along = crate::math::tangent(normal, key.rolls().direction());
        for (index, (effect, way)) in
            figure.profile.sever.iter().flat_map(|effect| [(effect, along), (effect, -along)]).enumerate()
        {
            sprays.spray(effect, Priority::Hit, key.with(index as u64), at + way * radius / 2.0, context, |launch| {
                launch.dir = Some(way);
                launch.tint = Some(context.color_of(&figure.profile));
                launch.scale = figure.scale();
                launch.amount = amount;
            });
        }
        self.startle(CUT_SHOCK, context.now);
        Spatter { from: at, direction: None, density: CUT_DENSITY }
    }

    /// A body that falls dead coughs blood from its deepest wound, and bleeds out where it comes to lie.
    pub fn die(
        &mut self,
        body: &PosedFigure,
        key: Key,
        context: &Context,
        sprays: &mut Sprays,
        cues: &mut Cues,
    ) -> Result<(), IgnoreReason> {
        require(self.died.is_none(), IgnoreReason::RepeatedEvent)?;
        let deepest =
            self.marks.deepest(|point| point.segment == SegmentId::TORSO && body.has(point))[0].map(|mark| mark.point);
        let point = deepest
            .or_else(|| belly_of(body))
            .or_else(|| Some(body.portion.wounds().first()?.point))
            .ok_or(IgnoreReason::NoSurface)?;
        self.died = Some(context.now);
        self.owes_pool = Some(point);
        if context.settings.smirches() {
            self.open_bleeder(Bleeder::new(Source::Wound, point, key, context.now, SEEPING_SECONDS, WOUND_POOL));
        }
        let emitter = Emitter::new(body, point, context);
        if let Some(effect) = &body.profile.death {
            sprays.spray(effect, Priority::Death, key, emitter.at, context, |launch| emitter.aim(launch));
        }
        cues.sound(CueKind::Death, emitter.at, DEATH_LOUDNESS, emitter.color);
        cues.splash(emitter.at, DEATH_SPLASH, emitter.color);
        Ok(())
    }

    /// Throws the blood of a body that is blown apart, and that moves at `velocity`.
    pub fn burst(
        &mut self,
        body: &PosedFigure,
        velocity: Vec3,
        key: Key,
        context: &Context,
        sprays: &mut Sprays,
        cues: &mut Cues,
    ) -> Result<Spatter, IgnoreReason> {
        require(velocity.is_finite(), IgnoreReason::BadValue)?;
        require(!self.has_burst, IgnoreReason::RepeatedEvent)?;
        self.has_burst = true;
        self.edge = Edge::Torn;
        self.owes_pool = None;
        let at = body.centre();
        let color = context.color_of(&body.profile);
        if let Some(effect) = &body.profile.burst {
            sprays.spray(effect, Priority::Death, key, at, context, |launch| {
                launch.tint = Some(color);
                launch.scale = body.scale();
                launch.velocity = velocity;
            });
        }
        cues.sound(CueKind::Death, at, BURST_LOUDNESS, color);
        cues.splash(at, BURST_SPLASH, color);
        Ok(Spatter { from: at, direction: None, density: 1.0 })
    }
}

pub(crate) fn announce_cut(at: Vec3, color: crate::Color, cues: &mut Cues) {
    cues.sound(CueKind::Spray, at, CUT_LOUDNESS, color);
    cues.splash(at, CUT_SPLASH, color);
}

/// Leaves the pool under a body that has burst, and its grave if that is how its kind ends.
pub(crate) fn stain_under_burst(body: &PosedFigure, key: Key, context: &Context, stains: &mut PendingStains) {
    let at = body.centre();
    let color = context.color_of(&body.profile);
    let reach = BURST_REACH * body.scale() + BURST_EXTRA_REACH;
    let pool = Pool { at, reach, radius: BURST_POOL * body.scale(), seconds: POOL_SECONDS, color };
    stains.pool(pool, key, POOL_DELAY, context);
    if body.profile.ending == Ending::Burst && context.settings.trails {
        stains.grave(at, body.scale(), color, key, context);
    }
}

/// Blood that flies from one body, and may land on another.
#[derive(Clone, Copy)]
pub(crate) struct Spatter {
    from: Vec3,
    /// With none, it goes every way.
    direction: Option<Vec3>,
    /// From 0 to 1.
    density: f32,
}

impl Spatter {
    /// Sprinkles the bodies that stand in its way, other than its `source`.
    pub fn land(self, source: BodyId, key: Key, poses: &Poses, context: &Context, victims: &mut Victims) {
        let color = poses.of(source).first().map(|figure| context.color_of(&figure.profile));
        for other in poses.iter().filter(|other| other.body != source && !other.is_piece()) {
            let offset = other.centre() - self.from;
            let direction = self.direction.unwrap_or(offset.normalize_or_zero());
            let ahead = offset.dot(direction);
            let density = self.density * (1.0 - offset.length() / SPATTER_REACH);
            let miss = (offset - direction * ahead).length();
            if ahead > 0.0 && density > LEAST_DENSITY && miss < TARGET_RADIUS * other.scale() + SPATTER_SPREAD * ahead {
                let victim = victims.entry(other.body, context);
                if let Some(point) = skin_towards(other, self.from + direction * (ahead - TARGET_DEPTH), direction) {
                    let color = color.filter(|&color| color != context.color_of(&other.profile));
                    victim.marks.spatter(other, point, density, color, key.with(other.body.0), context.now);
                }
            }
        }
    }
}

/// The skin that something meets as it passes `at` along `direction`, on whichever part is nearest.
fn skin_towards(body: &PosedFigure, at: Vec3, direction: Vec3) -> Option<SkinPoint> {
    let gap = |capsule: &Capsule| capsule.offset(at).length() - capsule.radius;
    let (_, nearest, _) = body.figure().capsules().min_by(|a, b| gap(&a.2).total_cmp(&gap(&b.2)))?;
    body.figure().skin_under(nearest.id, at, direction)
}
