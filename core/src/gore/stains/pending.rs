//! Stains that wait for their time, and then for a ray to find the ground with.

use std::f32::consts::TAU;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Stain, StainDesc, StainKind, StainWriter};
use crate::gore::context::Context;
use crate::rolls::Key;
use crate::{Cast, Color};

/// How many more stains may wait than the store holds.
const SPARE_ROOM: usize = 64;
/// Metres over its place from which a stain looks down for the ground.
const HEADROOM: f32 = 0.05;

/// Seconds after a burst at which its gravestone would have come down.
const GRAVE_DELAY: f32 = 1.1;
/// The pool under a grave. All lengths here are metres, for a body of the usual height.
const GRAVE_POOL_RADIUS: f32 = 0.45;
const GRAVE_POOL_SECONDS: f32 = 2.5;
/// How far under the burst the ground may be.
const GRAVE_REACH: f32 = 3.0;
/// The smears that fan out from a grave: how many for each amount of blood, and the range of their lengths and radii.
const GRAVE_SMEARS: [u32; 3] = [2, 3, 5];
const GRAVE_SMEAR_LENGTH: [f32; 2] = [1.1, 1.8];
const GRAVE_SMEAR_RADIUS: [f32; 2] = [0.09, 0.15];
/// The splats round a grave: how many for each amount of blood, how far out, the least radius, and the most on top of it.
const GRAVE_SPLATS: [u32; 3] = [5, 9, 16];
const GRAVE_SPLAT_DISTANCE: [f32; 2] = [0.5, 1.5];
const GRAVE_SPLAT_RADIUS: f32 = 0.025;
const GRAVE_SPLAT_EXTRA_RADIUS: f32 = 0.08;

/// A pool to start.
#[derive(Clone, Copy)]
pub(crate) struct Pool {
    /// It lies on the ground under here, if that is within `reach` metres.
    pub at: Vec3,
    pub reach: f32,
    /// Its radius on the `heavy` setting.
    pub radius: f32,
    /// How long it spreads.
    pub seconds: f32,
    pub color: Color,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct PendingStain {
    /// The step in which it is to be laid.
    due: u64,
    key: Key,
    desc: StainDesc,
    /// Metres under its place within which the ground must be.
    reach: f32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PendingStains {
    list: Vec<PendingStain>,
    /// The share of its blood that each new pool gets, and the litres that they have been given so far.
    pub flow: f32,
    pub promised: f64,
}

impl Default for PendingStains {
    fn default() -> Self {
        Self { list: Vec::new(), flow: 1.0, promised: 0.0 }
    }
}

impl PendingStains {
    /// Lays `desc` on the ground within `reach` under its place, after `delay` seconds.
    fn push(&mut self, desc: StainDesc, reach: f32, key: Key, delay: f32, context: &Context) {
        if context.settings.shows_stains() && self.list.len() < context.settings.max_stains + SPARE_ROOM {
            self.list.push(PendingStain { due: context.now + context.rate.steps_in(delay), key, desc, reach });
        }
    }

    /// Starts a pool after `delay` seconds.
    pub fn pool(&mut self, pool: Pool, key: Key, delay: f32, context: &Context) {
        let radius = pool.radius * (context.settings.blood.factor() * self.flow).sqrt();
        self.promised += f64::from(Stain::pool_litres(radius));
        let desc =
            StainDesc { spread_time: pool.seconds, ..StainDesc::flat(StainKind::Pool, pool.at, radius, pool.color) };
        self.push(desc, pool.reach, key.named("pool"), delay, context);
    }

    /// Lays drips or a smear on the ground under the line from its place along `path`.
    pub fn strip(&mut self, desc: StainDesc, path: Vec3, reach: f32, key: Key, delay: f32, context: &Context) {
        let desc = StainDesc { direction: Some(path.into()), length: path.length(), ..desc };
        self.push(desc, reach, key.named("strip"), delay, context);
    }

    /// Surrounds the place where a body burst with gore, once its gravestone would have come down.
    pub fn grave(&mut self, at: Vec3, scale: f32, color: Color, key: Key, context: &Context) {
        let mut rolls = key.named("grave").rolls();
        let reach = GRAVE_REACH * scale;
        let pool = Pool { at, reach, radius: GRAVE_POOL_RADIUS * scale, seconds: GRAVE_POOL_SECONDS, color };
        self.pool(pool, key.named("grave"), GRAVE_DELAY, context);
        let outward = |turns: f32| {
            let (sin, cos) = libm::sincosf(turns * TAU);
            Vec3::new(sin, 0.0, cos) * scale
        };
        let smears = context.settings.blood.pick(GRAVE_SMEARS);
        let first_turn = rolls.unit();
        for index in 0..smears {
            let turns = first_turn + (index as f32 + 0.5 * rolls.unit()) / smears as f32;
            let path = outward(turns) * rolls.between(GRAVE_SMEAR_LENGTH);
            let smear = StainDesc::flat(StainKind::Smear, at, rolls.between(GRAVE_SMEAR_RADIUS) * scale, color);
            self.strip(smear, path, reach, key.with(index), GRAVE_DELAY, context);
        }
        for index in 0..context.settings.blood.pick(GRAVE_SPLATS) {
            let offset = outward(rolls.unit()) * rolls.between(GRAVE_SPLAT_DISTANCE);
            let luck = rolls.unit();
            let radius = (GRAVE_SPLAT_RADIUS + GRAVE_SPLAT_EXTRA_RADIUS * luck * luck) * scale;
            let mut splat = StainDesc::flat(StainKind::Splat, at + offset, radius, color);
            splat.direction = Some((offset - Vec3::Y * scale).into());
            self.push(splat, reach, key.named("spatter").with(index), GRAVE_DELAY, context);
        }
    }

    /// Lays the stains whose time has come, as far as the step's casts go.
    pub fn lay_due(&mut self, writer: &mut StainWriter) {
        self.list.retain(|&PendingStain { due, key, desc, reach }| {
            let at = Vec3::from(desc.at);
            let down = Cast::ray(at + Vec3::Y * HEADROOM, at - Vec3::Y * reach);
            due > writer.context.now || writer.lay_along(down, desc, key).is_none()
        });
    }

    pub fn shift(&mut self, by: Vec3) {
        self.list.iter_mut().for_each(|pending| pending.desc.at = (Vec3::from(pending.desc.at) + by).into());
    }
}
