//! Particles against the scenery.
//!
//! A particle does not cast a ray each step. It scouts one ray along the chord of its next several steps, and casts
//! no other unless that meets something. It then works out where its arc crosses the plane that was met. When it draws
//! level with the chord's end, one short ray checks that the way to that place is open and the surface is really there.
//! If not, two more follow its last step. Most particles land at the height of the ground under their effect, so a chord
//! is aimed at where the arc falls to that height, and one that finds the ground there needs no check.
//!
//! Every ray starts from a point that is known to be in the open, so nothing passes through a wall, however thin, and a
//! ray that the budget refuses is only late.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use wide::f32x8;

use super::layer::Layer;
use super::pool::{Cold, Hot, LANES, Pool};
use crate::scenery::Probe;
use crate::{Cast, Color, Placement, Scenery, SurfaceHit, SurfaceId};

/// The most steps that one ray looks ahead. A falling particle strays 20 cm from such a chord at 60 steps a second,
/// and can cut a corner by as much. A chord also ends at the top of an arc, so that no ceiling is missed.
const SCOUT_STEPS: usize = 24;
/// Metres off a surface at which a particle that bounced starts again.
const CLEARANCE: f32 = 1e-3;
/// Metres by which a surface may be off where it was expected.
const SLACK: f32 = 5e-3;
/// Metres under an effect within which the ground is looked for.
const GROUND_REACH: f32 = 4.0;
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
    /// The height of the ground under its effect: minus infinity for none, and infinity until that has been asked.
    pub ground: f32,
    /// Whether it was born in a liquid, once that has been asked.
    in_liquid: Option<bool>,
}

impl Watch {
    pub fn new(safe: Vec3) -> Self {
        Self { safe, expected: safe, found: (Vec3::Y, SurfaceId(0)), ground: f32::INFINITY, in_liquid: None }
    }

    pub fn shift(&mut self, by: Vec3) {
        (self.safe, self.expected, self.ground) = (self.safe + by, self.expected + by, self.ground + by.y);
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
    pub litres: f32,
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
    /// The particles whose wait is over, and those of them that cast.
    due: Vec<usize>,
    asking: Vec<usize>,
    /// For each eight scouts, their particles' places now and after each step, and for each scout the steps that it looks ahead.
    paths: Vec<[[f32x8; 3]; SCOUT_STEPS + 1]>,
    reaches: Vec<usize>,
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
                self.count_down(pool);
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

    /// Gives back what is far more than a batch of `room` particles needs.
    pub fn shed_slack(&mut self, room: usize) {
        fn cut_to<T>(buffer: &mut Vec<T>, room: usize) {
            buffer.truncate(room);
            super::slack::shrink(buffer, room);
        }
        cut_to(&mut self.due, room);
        cut_to(&mut self.asking, room);
        cut_to(&mut self.paths, room.div_ceil(LANES));
        cut_to(&mut self.reaches, room);
        cut_to(&mut self.casts, room);
        cut_to(&mut self.hits, room);
        cut_to(&mut self.ended, room);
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

    fn count_down(&mut self, pool: &mut Pool) {
        // Which are due is too irregular to branch on, so each is written, and kept only if it is.
        self.due.resize(pool.len(), 0);
        let mut count = 0;
        for (index, alarm) in pool.alarms.iter_mut().enumerate() {
            self.due[count] = index;
            count += usize::from(alarm.wait == 0);
            alarm.wait -= u8::from((1..u8::MAX).contains(&alarm.wait));
        }
        self.due.truncate(count);
        // Reading them all now lets their cache misses overlap.
        self.due.iter().for_each(|&index| _ = std::hint::black_box(pool.cold[index]));
    }

    fn scout(&mut self, pool: &mut Pool, layer: &Layer, dt: f32, probe: &mut Probe) {
        self.asking.clear();
        self.asking.extend(self.due.iter().filter(|&&index| pool.alarms[index].next == Next::Scout));
        self.find_grounds(pool, probe);
        self.reaches.clear();
        self.paths.resize(self.asking.len().div_ceil(LANES).max(self.paths.len()), Default::default());
        for (eight, path) in self.asking.chunks(LANES).zip(&mut self.paths) {
            self.reaches.extend(pool.forecast(eight, &layer.motion, dt, path));
        }
        let place = |scout: usize, step: usize| {
            let ([x, y, z], lane) = (&self.paths[scout / LANES][step], scout % LANES);
            Vec3::new(x.as_array()[lane], y.as_array()[lane], z.as_array()[lane])
        };
        self.casts.clear();
        self.casts.extend(self.asking.iter().zip(&self.reaches).enumerate().map(|(scout, (&index, &steps))| {
            let Watch { safe, ground, .. } = pool.cold[index].watch;
            let [before, end] = [steps - 1, steps].map(|step| place(scout, step));
            if !(end.y <= ground && ground < before.y) {
                return Cast::ray(safe, end);
            }
            let landing = before.lerp(end, (before.y - ground) / (before.y - end.y));
            Cast::ray(safe, landing + (landing - safe).normalize_or_zero() * landing.distance(end).max(SLACK))
        }));
        self.hits.resize(self.casts.len(), None);
        let scenery = probe.scenery;
        for (scout, hit) in probe.cast(&self.casts, &mut self.hits).iter().enumerate() {
            let (index, cast, steps) = (self.asking[scout], &self.casts[scout], self.reaches[scout]);
            let path = |step| place(scout, step);
            let (watch, alarm) = (&mut pool.cold[index].watch, &mut pool.alarms[index]);
            let reach = hit.map_or(1.0, |hit| hit.share * 0.98);
            let crosses = |was_in| {
                [0.33, 0.67, 1.0].into_iter().any(|share| scenery.in_liquid(cast.point(share * reach)) != was_in)
            };
            alarm.near_liquid = watch.in_liquid.is_some_and(crosses);
            match hit {
                None => (watch.safe, alarm.wait) = (cast.to.into(), steps as u8),
                Some(hit) => {
                    let (on_plane, normal) = (Vec3::from(cast.point(hit.share)), Vec3::from(hit.normal));
                    let height = |point: Vec3| (point - on_plane).dot(normal);
                    let crossing =
                        (0..steps).rev().take_while(|&step| height(path(step)) <= 0.0).last().unwrap_or(steps);
                    let [before, after] = [if crossing == 0 { watch.safe } else { path(crossing - 1) }, path(crossing)];
                    watch.expected = before
                        .lerp(after, (height(before) / (height(before) - height(after)).max(1e-9)).clamp(0.0, 1.0));
                    let is_sure = crossing > 0 && watch.expected.distance_squared(on_plane) < SLACK * SLACK;
                    if is_sure && scenery.placement(hit.surface) == Placement::Fixed {
                        (watch.expected, watch.found) = (on_plane, (normal, hit.surface));
                        (alarm.wait, alarm.next) = (crossing as u8, Next::Strike);
                        continue;
                    }
                    // An arc carries further than its chord, and what lies beyond the chord's end has not been looked at.
                    let onward = watch.expected - on_plane;
                    let level = (0..crossing)
                        .rev()
                        .take_while(|&step| (path(step) - on_plane).dot(onward) > 1e-6)
                        .last()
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

    /// Finds the ground for the scouts that are new. Those of one burst are together, and share a ray.
    fn find_grounds(&self, pool: &mut Pool, probe: &mut Probe) {
        let mut last = (Vec3::NAN, 0.0);
        for &index in &self.asking {
            let Cold { anchor, watch, .. } = &mut pool.cold[index];
            if watch.ground == f32::INFINITY {
                if *anchor != last.0 {
                    let plumb = Cast::ray(*anchor, *anchor - Vec3::Y * GROUND_REACH);
                    let hit = probe.one(plumb).flatten();
                    last = (*anchor, hit.map_or(f32::NEG_INFINITY, |hit| plumb.point(hit.share)[1]));
                }
                watch.ground = last.1;
            }
        }
    }

    fn look_closely(&mut self, pool: &mut Pool, layer: &Layer, dt: f32, probe: &mut Probe) {
        self.asking.clear();
        self.casts.clear();
        for &index in &self.due {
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
