//! A failing body throws up now and then.

use std::f32::consts::TAU;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::bleeding::Emitter;
use crate::gore::context::Context;
use crate::gore::cues::{CueKind, Cues};
use crate::gore::poses::PosedFigure;
use crate::gore::spray::Sprays;
use crate::gore::stains::{PendingStains, Pool};
use crate::math::mix;
use crate::rolls::Key;

/// Seconds until a failing body's first heave, between later ones, and that one lasts.
const FIRST_WAIT: [f32; 2] = [3.0, 8.0];
const LATER_WAIT: [f32; 2] = [12.0, 30.0];
const HEAVE_SECONDS: f32 = 1.0;
/// Metres a second below which a body is still enough to heave.
const STILL_SPEED: f32 = 0.25;
const LOUDNESS: f32 = 0.5;
/// The pool, in metres for a body of the usual height: how far ahead of the mouth, how far under it at most, and its radius.
const POOL_LEAD: f32 = 0.5;
const POOL_REACH: f32 = 2.5;
const POOL_RADIUS: f32 = 0.17;
/// Seconds until the pool starts, and that it spreads.
const POOL_DELAY: f32 = 0.5;
const POOL_SECONDS: f32 = 2.0;
/// The share of its strength that a heave has left at its end.
const LAST_SURGE: f32 = 0.6;
/// How far the stream leans down, and its speed and thickness between surges, as shares of their most.
const DROOP: f32 = 0.45;
const LEAST_FORCE: f32 = 0.8;
const LEAST_GIRTH: f32 = 0.4;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Vomit {
    /// Seconds until the next heave, once the body is failing.
    wait: Option<f32>,
    /// The step at which the heave in hand began.
    heaving: Option<u64>,
    forced: bool,
    /// The serial number of its running effect.
    stream: Option<u64>,
}

impl Vomit {
    /// Heaves in the next step, whatever the body's health.
    pub fn force(&mut self) {
        self.forced = true;
    }

    /// `body` is alive, and has its head on.
    pub fn step(
        &mut self,
        body: &PosedFigure,
        key: Key,
        context: &Context,
        sprays: &mut Sprays,
        stains: &mut PendingStains,
        cues: &mut Cues,
    ) {
        let fluid = &body.profile.fluid;
        let Some((face, effect)) = body.model.face.zip(fluid.vomit.as_ref()).filter(|_| context.settings.vomit) else {
            return *self = Self::default();
        };
        let roll = |seconds| key.with(context.now).rolls().between(seconds);
        let is_failing = body.health_share() <= body.profile.failing_below;
        self.wait = is_failing.then(|| self.wait.map_or_else(|| roll(FIRST_WAIT), |wait| wait - context.dt()));
        let is_due = self.wait.is_some_and(|wait| wait <= 0.0) && body.velocity(context.dt()).length() < STILL_SPEED;
        let begins = std::mem::take(&mut self.forced) || is_due;
        if begins {
            self.wait = is_failing.then(|| roll(LATER_WAIT));
            self.heaving = Some(context.now);
        }
        let Some(since) = self.heaving else { return };
        let mut mouth = Emitter::new(body, face.mouth, context);
        mouth.color = fluid.vomit_color.unwrap_or(mouth.color);
        if begins {
            cues.sound(CueKind::Heave, mouth.at, LOUDNESS, mouth.color);
            let pool = Pool {
                at: mouth.at + mouth.outward.with_y(0.0) * POOL_LEAD * mouth.scale,
                reach: POOL_REACH * mouth.scale,
                radius: POOL_RADIUS * mouth.scale,
                seconds: POOL_SECONDS,
                color: mouth.color,
            };
            stains.pool(pool, key.with(context.now), POOL_DELAY, context);
        }
        let progress = context.since(since) / HEAVE_SECONDS;
        // It comes in two surges, the second weaker.
        let surge = libm::sinf(progress * TAU).abs() * mix(1.0, LAST_SURGE, progress);
        let factor = sprays.factor(effect, context);
        sprays.stream(effect, &mut self.stream, key, context, |launch| {
            mouth.aim(launch);
            launch.dir = Some((mouth.outward - Vec3::Y * DROOP).normalize_or(mouth.outward));
            launch.force = mix(LEAST_FORCE, 1.0, surge);
            launch.girth = mix(LEAST_GIRTH, 1.0, surge) * libm::cbrtf(factor);
            launch.amount = if progress < 1.0 { 1.0 / factor } else { 0.0 };
        });
        self.heaving.take_if(|_| progress >= 1.0);
    }
}
