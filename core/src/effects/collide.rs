//! Particles against the scenery.
//!
//! A particle does not cast a ray each step. It scouts one ray along the chord of its next several steps, and
//! looks step by step only once that ray has met something. Every ray starts from a point that is known to be in
//! the open, so nothing passes through a wall, however thin, and a ray that the budget refuses is only late.

use glam::Vec3;

use super::layer::Layer;
use super::pool::{Cold, Hot, Pool};
use crate::scenery::Probe;
use crate::{Cast, Color, Scenery, SurfaceHit, SurfaceId};

/// Steps that one ray looks ahead. A falling particle strays 4 cm from such a chord at 60 steps a second.
const SCOUT_STEPS: u8 = 10;
/// Steps that a particle looks one at a time before it scouts again.
const CLOSE_STEPS: u8 = 4;
/// Metres off a surface at which a particle that bounced starts again.
const CLEARANCE: f32 = 1e-3;
/// Metres a second below which a bouncing particle lies still.
const RESTING_SPEED: f32 = 0.12;
/// The least upward part of the normal of anything that counts as a floor.
const FLOOR_NORMAL: f32 = 0.7;

/// What a particle knows of its way ahead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Watch {
    /// The last point of its path that is known to be in the open.
    safe: Vec3,
    /// Steps before it need look again. [`u8::MAX`] is never.
    wait: u8,
    /// Steps for which it still looks one at a time.
    close: u8,
    /// Whether it was born in a liquid, once that has been asked.
    in_liquid: Option<bool>,
}

impl Watch {
    pub fn new(safe: Vec3) -> Self {
        Self { safe, wait: 0, close: 0, in_liquid: None }
    }
}

/// A particle that struck the scenery and leaves a stain.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Landing {
    pub key: crate::rolls::Key,
    pub at: Vec3,
    pub normal: Vec3,
    pub surface: SurfaceId,
    pub velocity: Vec3,
    /// The stain's width.
    pub size: f32,
    pub color: Color,
}

/// How a particle was ended.
#[derive(Clone, Copy)]
pub(super) enum Fate {
    /// It struck a surface of this normal. The effect's own `floor` is no surface of the scenery.
    Struck(Vec3, Option<SurfaceId>),
    /// It crossed the surface of a liquid.
    Splashed,
}

/// Room for one batch of casts.
#[derive(Clone, Default)]
pub(super) struct Collider {
    asking: Vec<usize>,
    casts: Vec<Cast>,
    hits: Vec<Option<SurfaceHit>>,
    ended: Vec<(usize, Fate)>,
}

impl Collider {
    /// Bounces or ends the particles that met something in the step just made, telling `ended` of each that goes.
    pub fn run(
        &mut self,
        pool: &mut Pool,
        layer: &Layer,
        dt: f32,
        probe: Option<&mut Probe>,
        mut ended: impl FnMut(Hot, &Cold, Fate),
    ) {
        self.ended.clear();
        if layer.ends.impact.is_some() && layer.motion.bounce.is_none() {
            let grounded = pool.iter().enumerate().filter(|(_, (hot, _))| hot.position.y <= hot.floor);
            self.ended.extend(grounded.map(|(index, _)| (index, Fate::Struck(Vec3::Y, None))));
        }
        if let Some(probe) = probe {
            if layer.ends.splash.is_some() || layer.ends.stain.is_some() {
                self.cross_liquids(pool, dt, probe.scenery);
            }
            if layer.collides() {
                self.scout(pool, layer, dt, probe);
                self.look_closely(pool, layer, probe);
            }
        }
        // Removing from the back keeps the other indices good. Where a particle has two fates, a splash comes first.
        self.ended.sort_unstable_by_key(|&(index, fate)| (std::cmp::Reverse(index), fate.rank()));
        self.ended.dedup_by_key(|&mut (index, _)| index);
        for &(index, fate) in &self.ended {
            ended(pool.hot(index), &pool.cold[index], fate);
            pool.swap_remove(index);
        }
    }

    fn cross_liquids(&mut self, pool: &mut Pool, dt: f32, scenery: &dyn Scenery) {
        for index in 0..pool.len() {
            let (mut hot, watch) = (pool.hot(index), &mut pool.cold[index].watch);
            let was_in = *watch.in_liquid.get_or_insert_with(|| scenery.in_liquid(watch.safe.into()));
            if scenery.in_liquid(hot.position.into()) != was_in {
                let mut before = hot.position - hot.velocity * dt;
                for _ in 0..8 {
                    let middle = before.midpoint(hot.position);
                    *(if scenery.in_liquid(middle.into()) == was_in { &mut before } else { &mut hot.position }) =
                        middle;
                }
                pool.set(index, hot);
                self.ended.push((index, Fate::Splashed));
            }
        }
    }

    fn scout(&mut self, pool: &mut Pool, layer: &Layer, dt: f32, probe: &mut Probe) {
        self.asking.clear();
        self.casts.clear();
        for index in 0..pool.len() {
            let Cold { watch, anchor, .. } = pool.cold[index];
            if watch.wait == 0 && watch.close == 0 {
                let mut ahead = pool.hot(index);
                (0..SCOUT_STEPS).for_each(|_| ahead.step(&layer.motion, anchor, dt));
                self.asking.push(index);
                self.casts.push(Cast::ray(watch.safe, ahead.position));
            }
        }
        self.hits.resize(self.casts.len(), None);
        for ((&index, cast), hit) in self.asking.iter().zip(&self.casts).zip(probe.cast(&self.casts, &mut self.hits)) {
            let watch = &mut pool.cold[index].watch;
            match hit {
                None => (watch.safe, watch.wait) = (cast.to.into(), SCOUT_STEPS + 1),
                Some(hit) => {
                    // The chord starts one step back, and the arc may reach the surface a step before it does.
                    let steps = (hit.share * f32::from(SCOUT_STEPS + 1)) as u8;
                    (watch.wait, watch.close) = (steps.saturating_sub(1), CLOSE_STEPS);
                }
            }
        }
    }

    fn look_closely(&mut self, pool: &mut Pool, layer: &Layer, probe: &mut Probe) {
        self.asking.clear();
        self.casts.clear();
        for index in 0..pool.len() {
            let watch = &mut pool.cold[index].watch;
            if watch.wait > 0 {
                watch.wait -= u8::from(watch.wait < u8::MAX);
            } else if watch.close > 0 {
                self.asking.push(index);
                self.casts.push(Cast::ray(watch.safe, pool.hot(index).position));
            }
        }
        self.hits.resize(self.casts.len(), None);
        for ((&index, cast), hit) in self.asking.iter().zip(&self.casts).zip(probe.cast(&self.casts, &mut self.hits)) {
            let mut hot = pool.hot(index);
            let watch = &mut pool.cold[index].watch;
            watch.close -= 1;
            if let Some(hit) = hit {
                let normal = Vec3::from(hit.normal);
                hot.position = Vec3::from(cast.point(hit.share)) + normal * CLEARANCE;
                let is_floor = normal.y >= FLOOR_NORMAL;
                match layer.motion.bounce.filter(|_| is_floor || layer.ends.impact.is_none()) {
                    Some(bounce) => {
                        hot.velocity =
                            if hot.velocity.dot(normal) < 0.0 { hot.velocity.reflect(normal) } else { hot.velocity }
                                * bounce;
                        if is_floor && layer.motion.gravity > 0.0 && hot.velocity.length() < RESTING_SPEED {
                            (hot.velocity, hot.floor, watch.wait) = (Vec3::ZERO, hot.position.y, u8::MAX);
                        }
                    }
                    None => self.ended.push((index, Fate::Struck(normal, Some(hit.surface)))),
                }
            }
            watch.safe = hot.position;
            pool.set(index, hot);
        }
    }
}

impl Fate {
    fn rank(self) -> u8 {
        match self {
            Self::Splashed => 0,
            Self::Struck(_, Some(_)) => 1,
            Self::Struck(_, None) => 2,
        }
    }
}
