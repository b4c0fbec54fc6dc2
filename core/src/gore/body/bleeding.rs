//! Blood that keeps coming from one place on the skin.

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Marks;
use super::heart::{Jet, JetSource, Pulse};
use super::pooling::RestTimer;
use super::trickle::Trickle;
use crate::anatomy::SkinPoint;
use crate::effects::Launch;
use crate::gore::context::Context;
use crate::gore::poses::PosedFigure;
use crate::gore::spray::Sprays;
use crate::gore::stains::{PendingStains, Pool};
use crate::math::mix;
use crate::rolls::Key;
use crate::rules::Spray;
use crate::{Color, SegmentId, Weapon};

/// Metres off the skin at which blood starts. All lengths here are for a body of the usual height.
const SKIN_CLEARANCE: f32 = 0.006;
/// The amount of dripping from a cut and from a wound, and the share of it that is left just before either runs dry.
const CUT_DRIP: f32 = 1.3;
const WOUND_DRIP: f32 = 0.75;
const LAST_DRIP: f32 = 0.55;
/// Seconds that a bleeder must keep still to start a pool, and that the pool then spreads for.
const SETTLING_SECONDS: f32 = 0.25;
const POOL_SECONDS: f32 = 6.0;
/// The share of its radius that a pool has if it starts just before the bleeder runs dry.
const LAST_POOL: f32 = 0.6;
/// Metres over the ground from which each pools: a wound only near it, and a cut from any height.
const CUT_REACH: f32 = 2.0;
const WOUND_REACH: f32 = 0.4;
/// Metres a second from which a cut casts drops off.
const CASTING_SPEED: f32 = 2.2;
/// The least amount of a stream, which is just over what would round a single piece away.
const LEAST_STREAM: f32 = 0.55;

/// A point of skin that blood leaves from, as it is in the world in this step.
#[derive(Clone, Copy)]
pub(super) struct Emitter {
    pub at: Vec3,
    pub outward: Vec3,
    velocity: Vec3,
    pub color: Color,
    pub scale: f32,
}

impl Emitter {
    pub fn new(figure: &PosedFigure, point: SkinPoint, context: &Context) -> Self {
        let (at, outward) = point.posed(&figure.bones);
        let scale = figure.scale();
        Self {
            at: at + outward * SKIN_CLEARANCE * scale,
            outward,
            velocity: (at - point.posed(&figure.previous).0) / context.dt(),
            color: context.color_of(&figure.profile),
            scale,
        }
    }

    /// Makes an effect leave from here.
    pub fn aim(&self, launch: &mut Launch) {
        launch.at = self.at;
        launch.dir = Some(self.outward);
        launch.velocity = self.velocity;
        launch.tint = Some(self.color);
        launch.scale = self.scale;
    }
}

/// Makes an effect one of a weapon's sprays, along `direction`, for a hit of this `severity`.
pub(super) fn aim_spray(spray: &Spray, launch: &mut Launch, direction: Vec3, severity: f32) {
    launch.dir = Some(direction);
    launch.life = spray.life;
    launch.amount = libm::powf(severity, spray.count_power);
    launch.force = libm::powf(severity, spray.speed_power);
}

/// What a bleeder is.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Source {
    Wound,
    /// One side of this cut.
    Cut(SegmentId),
    /// The face of a slice.
    Facet(Key),
}

/// A wound or a cut that drips, and pools where it lies, until it runs dry.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Bleeder {
    pub source: Source,
    pub point: SkinPoint,
    /// If it spurts too.
    pub jet: Option<Jet>,
    key: Key,
    pub started: u64,
    /// Seconds until it runs dry.
    seconds: f32,
    pool_radius: f32,
    /// The serial number of its running drip.
    drip: Option<u64>,
    /// The same for the line of drops that it casts off when it is swung.
    cast: Option<u64>,
    trickle: Option<Trickle>,
    pub rest: RestTimer,
}

impl Bleeder {
    pub fn new(source: Source, point: SkinPoint, key: Key, now: u64, seconds: f32, pool_radius: f32) -> Self {
        let rest = RestTimer::default();
        Self {
            source,
            point,
            jet: None,
            key,
            started: now,
            seconds,
            pool_radius,
            drip: None,
            cast: None,
            trickle: None,
            rest,
        }
    }

    /// Bleeds for a step. Returns whether there is any left.
    pub fn step(
        &mut self,
        figure: &PosedFigure,
        marks: &mut Marks,
        pulse: Pulse,
        context: &Context,
        sprays: &mut Sprays,
        stains: &mut PendingStains,
    ) -> bool {
        let flow = 1.0 - context.since(self.started) / self.seconds;
        if flow <= 0.0 {
            return false;
        }
        let emitter = Emitter::new(figure, self.point, context);
        let is_cut = self.source != Source::Wound;
        if !is_cut && context.settings.smirches() {
            Trickle::follow(&mut self.trickle, self.point, figure, marks, self.key, context);
        }
        if is_cut && emitter.velocity.length() > CASTING_SPEED * emitter.scale {
            sprays.stream("blood/cast", &mut self.cast, self.key, context, |launch| emitter.aim(launch));
        }
        if let Some(drip) = &figure.profile.drip {
            let lowest = self.trickle.and_then(|trickle| trickle.drips_from()).filter(|lowest| figure.has(lowest));
            let emitter = lowest.map_or(emitter, |lowest| Emitter::new(figure, lowest, context));
            let amount = mix(LAST_DRIP, 1.0, flow) * if is_cut { CUT_DRIP } else { WOUND_DRIP };
            sprays.stream(drip, &mut self.drip, self.key, context, |launch| {
                emitter.aim(launch);
                launch.amount = amount / context.settings.blood.factor().sqrt();
            });
        }
        if let Some(jet) = &mut self.jet {
            jet.step(&JetSource::new(figure, emitter, flow), pulse, self.key, context, sprays);
        }
        if self.rest.has_settled(emitter.at, SETTLING_SECONDS, emitter.scale, context.dt()) && context.settings.trails {
            let pool = Pool {
                at: emitter.at,
                reach: if is_cut { CUT_REACH } else { WOUND_REACH } * emitter.scale,
                radius: self.pool_radius * emitter.scale * mix(LAST_POOL, 1.0, flow),
                seconds: POOL_SECONDS,
                color: emitter.color,
            };
            stains.pool(pool, self.key.with(context.now), 0.0, context);
        }
        true
    }
}

/// One of a weapon's sprays that starts late or goes on for a while, and so has to follow its wound.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct AttachedSpray {
    #[serde(with = "crate::named::by_name")]
    pub weapon: Arc<Weapon>,
    /// Which of the weapon's sprays it is.
    pub index: usize,
    pub point: SkinPoint,
    pub direction: Vec3,
    pub severity: f32,
    pub key: Key,
    /// The step in which it starts, and from then on its serial number.
    pub start: u64,
    pub serial: Option<u64>,
}

impl AttachedSpray {
    /// Returns whether it goes on.
    pub fn step(&mut self, figure: &PosedFigure, context: &Context, sprays: &mut Sprays) -> bool {
        let spray = &self.weapon.sprays[self.index];
        let emitter = Emitter::new(figure, self.point, context);
        match self.serial {
            Some(serial) => sprays.move_effect(&spray.effect, serial, emitter.at, context),
            None if context.now == self.start => {
                let factor = sprays.factor(&spray.effect, context);
                self.serial = sprays.start_effect(&spray.effect, self.key, emitter.at, context, |launch| {
                    emitter.aim(launch);
                    aim_spray(spray, launch, self.direction, self.severity);
                    // A stream of single pieces would be rounded away on `light`, so it gets thinner instead.
                    launch.amount = launch.amount.max(LEAST_STREAM / factor);
                    launch.girth = libm::cbrtf(factor * self.severity);
                });
            }
            None => {}
        }
        context.now < self.start || context.since(self.start) < spray.life
    }
}
