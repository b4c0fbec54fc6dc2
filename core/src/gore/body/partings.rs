//! What a cut, a death or a burst does to a body at once. Lengths are metres, for a body of the usual height.

use glam::Vec3;

use super::Victim;
use super::bleeding::{Bleeder, Emitter, Source};
use super::hits::{POOL_DELAY, POOL_SECONDS, WOUND_POOL};
use super::marks::{Cause, Edge, Strike};
use super::spatter::Spatter;
use super::victim::belly_of;
use crate::gore::context::Context;
use crate::gore::cues::{CueKind, Cues};
use crate::gore::poses::{PosedFigure, Poses};
use crate::gore::spray::{Priority, Sprays};
use crate::gore::stains::{PendingStains, Pool};
use crate::ignored::require;
use crate::rolls::Key;
use crate::{Ending, IgnoreReason, SegmentId};

/// Seconds that a corpse's deepest wound goes on bleeding.
const SEEPING_SECONDS: f32 = 8.0;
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

impl Victim {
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
        if self.marks.burns.seals(stump.point.rest) {
            return Ok(Spatter { from: at, direction: None, density: 0.0 });
        }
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
        self.marks.shower(figure, at, key, context);
        if let Some(piece) = poses.holder(self.body, segment) {
            self.marks.shower(piece, at, key, context);
            let (at, along) = stump.point.posed(&piece.bones);
            self.marks.spill((piece, segment), [at, along], stump.radius * figure.size, key, context);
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
        if body.is_bloodless() {
            cues.sound(CueKind::Death, body.centre(), DEATH_LOUDNESS, context.color_of(&body.profile));
            return Ok(());
        }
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
