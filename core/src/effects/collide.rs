//! Particles against the scenery.
//!
//! A particle does not cast a ray each step. It scouts one ray along the chord of its next several steps, and casts
//! no other unless that meets something. It then works out where its arc crosses the plane that was met. When it draws
//! level with the chord's end, one short ray checks that the way to that place is open and the surface is really there.
//! If not, two more follow its last step.
//! Every ray starts from a point that is known to be in the open, so nothing passes through a wall, however thin, and a
//! ray that the budget refuses is only late.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::layer::Layer;
use super::pool::{Cold, Hot, Pool};
use crate::scenery::Probe;
use crate::{Cast, Color, Scenery, SurfaceHit, SurfaceId};

/// The most steps that one ray looks ahead. A falling particle strays 20 cm from such a chord at 60 steps a second,
/// and can cut a corner by as much. A chord also ends at the top of an arc, so that no ceiling is missed.
const SCOUT_STEPS: usize = 24;
/// Metres off a surface at which a particle that bounced starts again.
const CLEARANCE: f32 = 1e-3;
/// Metres by which a surface may be off where it was expected.
const SLACK: f32 = 5e-3;
/// Metres a second below which a bouncing particle lies still.
const RESTING_SPEED: f32 = 0.12;
/// The least upward part of the normal of anything that counts as a floor.
const FLOOR_NORMAL: f32 = 0.7;

/// What a particle knows of its way ahead.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Watch {
    /// The last point of its path that is known to be in the open.
    safe: Vec3,
    /// Where it expects to strike something, if its alarm says that it does.
    expected: Vec3,
    /// The normal and the surface there, once a ray has made sure.
    found: (Vec3, SurfaceId),
    /// Whether it was born in a liquid, once that has been asked.
    in_liquid: Option<bool>,
}

impl Watch {
    pub fn new(safe: Vec3) -> Self {
        Self { safe, expected: safe, found: (Vec3::Y, SurfaceId(0)), in_liquid: None }
    }

    pub fn shift(&mut self, by: Vec3) {
        (self.safe, self.expected) = (self.safe + by, self.expected + by);
    }
}

/// When a particle next needs attention. It is kept apart from its [`Watch`], so that passing over it is cheap.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Alarm {
    /// Steps before it need look again. [`u8::MAX`] is never.
    wait: u8,
    /// Whether it may cross a liquid's surface before then.
    near_liquid: bool,
    next: Next,
}

/// What a particle does when its wait is over.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Next {
    Scout,
    /// It makes sure of a surface that it expects to strike this many steps later.
    Check(u8),
    Strike,
}

impl Alarm {
    pub const NOW: Self = Self { wait: 0, near_liquid: true, next: Next::Scout };
}

/// A particle that struck the scenery and leaves a stain.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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
    /// For each scout, its particle's place now and after each step that it looks ahead.
    paths: Vec<Vec3>,
    path_ends: Vec<usize>,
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
                self.look_closely(pool, layer, dt, probe);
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
            if !pool.alarms[index].near_liquid {
                continue;
            }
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
        self.paths.clear();
        self.path_ends.clear();
        for (index, _) in
            pool.alarms.iter().enumerate().filter(|(_, alarm)| alarm.wait == 0 && alarm.next == Next::Scout)
        {
            let (cold, mut ahead) = (&pool.cold[index], pool.hot(index));
            let rises = ahead.velocity.y > 0.0;
            self.paths.push(ahead.position);
            for _ in 0..SCOUT_STEPS {
                ahead.step(&layer.motion, cold.anchor, dt);
                self.paths.push(ahead.position);
                if rises && ahead.velocity.y <= 0.0 {
                    break;
                }
            }
            self.asking.push(index);
            self.path_ends.push(self.paths.len());
            self.casts.push(Cast::ray(cold.watch.safe, ahead.position));
        }
        self.hits.resize(self.casts.len(), None);
        let (scenery, mut start) = (probe.scenery, 0);
        for (scout, hit) in probe.cast(&self.casts, &mut self.hits).iter().enumerate() {
            let (index, cast) = (self.asking[scout], &self.casts[scout]);
            let path = &self.paths[std::mem::replace(&mut start, self.path_ends[scout])..self.path_ends[scout]];
            let (watch, alarm) = (&mut pool.cold[index].watch, &mut pool.alarms[index]);
            let reach = hit.map_or(1.0, |hit| hit.share * 0.98);
            let crosses = |was_in| {
                [0.33, 0.67, 1.0].into_iter().any(|share| scenery.in_liquid(cast.point(share * reach)) != was_in)
            };
            alarm.near_liquid = watch.in_liquid.is_some_and(crosses);
            match hit {
                None => (watch.safe, alarm.wait) = (cast.to.into(), (path.len() - 1) as u8),
                Some(hit) => {
                    let (on_plane, normal) = (Vec3::from(cast.point(hit.share)), Vec3::from(hit.normal));
                    let height = |point: Vec3| (point - on_plane).dot(normal);
                    let crossing = path.iter().position(|&point| height(point) <= 0.0).unwrap_or(path.len() - 1);
                    let [before, after] = [if crossing == 0 { watch.safe } else { path[crossing - 1] }, path[crossing]];
                    watch.expected = before
                        .lerp(after, (height(before) / (height(before) - height(after)).max(1e-9)).clamp(0.0, 1.0));
                    // An arc carries further than its chord, and what lies beyond the chord's end has not been looked at.
                    let onward = watch.expected - on_plane;
                    let level = path[..crossing]
                        .iter()
                        .position(|&point| (point - on_plane).dot(onward) > 1e-6)
                        .unwrap_or(crossing);
                    (alarm.wait, alarm.next) = (level as u8, Next::Check((crossing - level) as u8));
                    // A short ray is a cheap one.
                    if crossing > 0 {
                        watch.safe = cast.point(hit.share * 0.85).into();
                    }
                }
            }
        }
    }

    fn look_closely(&mut self, pool: &mut Pool, layer: &Layer, dt: f32, probe: &mut Probe) {
        self.asking.clear();
        self.casts.clear();
        for index in 0..pool.len() {
            let alarm = &mut pool.alarms[index];
            match (alarm.wait, alarm.next) {
                (0, Next::Check(_)) => {
                    let Watch { safe, expected, .. } = pool.cold[index].watch;
                    self.asking.push(index);
                    self.casts.push(Cast::ray(safe, expected + (expected - safe).normalize_or_zero() * SLACK));
                }
                (0, Next::Strike) => self.ended.extend(strike(pool, index, layer)),
                (0 | u8::MAX, _) => {}
                _ => alarm.wait -= 1,
            }
        }
        self.hits.resize(self.casts.len(), None);
        for (&index, (cast, hit)) in
            self.asking.iter().zip(self.casts.iter().zip(probe.cast(&self.casts, &mut self.hits)))
        {
            let (hot, watch, alarm) = (pool.hot(index), &mut pool.cold[index].watch, &mut pool.alarms[index]);
            let as_expected = hit.filter(|hit| watch.expected.distance(cast.point(hit.share).into()) < 2.0 * SLACK);
            let Some((cast, hit)) =
                as_expected.map(|hit| (*cast, Some(hit))).or_else(|| retrace(watch.safe, hot, layer, dt, probe))
            else {
                continue;
            };
            let Some(hit) = hit else {
                (watch.safe, *alarm) = (hot.position, Alarm::NOW);
                continue;
            };
            (watch.expected, watch.found) = (cast.point(hit.share).into(), (hit.normal.into(), hit.surface));
            match alarm.next {
                Next::Check(steps @ 1..) if as_expected.is_some() => {
                    (alarm.wait, alarm.next) = (steps - 1, Next::Strike)
                }
                _ => self.ended.extend(strike(pool, index, layer)),
            }
        }
    }
}

/// Puts a particle on the surface that it has found. It bounces, or else its end is returned.
fn strike(pool: &mut Pool, index: usize, layer: &Layer) -> Option<(usize, Fate)> {
    let (mut hot, watch) = (pool.hot(index), &mut pool.cold[index].watch);
    let (normal, surface) = watch.found;
    hot.position = watch.expected + normal * CLEARANCE;
    (watch.safe, pool.alarms[index]) = (hot.position, Alarm::NOW);
    let is_floor = normal.y >= FLOOR_NORMAL;
    let bounce = layer.motion.bounce.filter(|_| is_floor || layer.ends.impact.is_none());
    if let Some(bounce) = bounce {
        hot.velocity =
            if hot.velocity.dot(normal) < 0.0 { hot.velocity.reflect(normal) } else { hot.velocity } * bounce;
        if is_floor && layer.motion.gravity > 0.0 && hot.velocity.length() < RESTING_SPEED {
            (hot.velocity, hot.floor, pool.alarms[index].wait) = (Vec3::ZERO, hot.position.y, u8::MAX);
        }
    }
    pool.set(index, hot);
    bounce.is_none().then_some((index, Fate::Struck(normal, Some(surface))))
}

/// Looks from `safe` to where a particle was a step ago, and from there to where it is. Returns the ray that met something, or
/// else the last, unless the budget is spent.
fn retrace(safe: Vec3, hot: Hot, layer: &Layer, dt: f32, probe: &mut Probe) -> Option<(Cast, Option<SurfaceHit>)> {
    let before = hot.position - hot.velocity * (dt * layer.motion.pace(hot.age - dt)).min(hot.age);
    let [join, last] = [Cast::ray(safe, before), Cast::ray(before, hot.position)];
    Some(match probe.one(join)? {
        None => (last, probe.one(last)?),
        hit => (join, hit),
    })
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
