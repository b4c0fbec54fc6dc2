//! Running effects and their particles, stepped together.

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::birth::Burst;
use super::collide::{Collider, Fate, Landing};
use super::layer::Layer;
use super::library::Effect;
use super::pool::{Cold, Hot, Pool};
use super::running::{Launch, Running};
use super::slack::{room_for, shrink};
use crate::scenery::Probe;
use crate::workers::Crew;
use crate::{Color, Effects, StepRate};

/// What the settings do to particles of blood.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct BloodRule {
    pub is_off: bool,
    pub color: Option<Color>,
}

/// A set of effects that share one cap.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Sim {
    #[serde(with = "crate::named::by_name")]
    pub effects: Arc<Effects>,
    pub rate: StepRate,
    /// One for each emitter of the file.
    pub pools: Vec<Pool>,
    /// In order of serial number.
    pub running: Vec<Running>,
    pub cap: usize,
    pub blood: BloodRule,
    pub dropped: u64,
    /// The particles that landed and leave a stain, since the step began.
    pub landings: Vec<Landing>,
    /// The litres of all the particles that have been thrown, and of those that have landed.
    pub thrown: f64,
    pub landed: f64,
    live: usize,
    /// Emitters, bursts and particles that may still be tried before the next step. It bounds the time that a file of
    /// short-lived particles can take, which the cap alone does not.
    work: usize,
    next_serial: u64,
    /// Effects that have a serial number, and have not yet thrown their first burst.
    starting: Vec<Running>,
    #[serde(skip)]
    collider: Collider,
}

impl Sim {
    pub fn new(effects: Arc<Effects>, rate: StepRate) -> Self {
        let mut sim = Self {
            pools: vec![Pool::default(); effects.layers.len()],
            cap: effects.cap,
            blood: BloodRule::default(),
            effects,
            rate,
            running: Vec::new(),
            dropped: 0,
            landings: Vec::new(),
            thrown: 0.0,
            landed: 0.0,
            live: 0,
            work: 0,
            next_serial: 1,
            starting: Vec::new(),
            collider: Collider::default(),
        };
        sim.refill_work();
        sim
    }

    pub fn len(&self) -> usize {
        self.live
    }

    /// The litres of the particles that are alive.
    pub fn flying(&self) -> f64 {
        let bloody = self.pools.iter().zip(&self.effects.layers).filter(|(_, layer)| layer.ends.stain.is_some());
        let each = bloody.flat_map(|(pool, layer)| {
            let by_size = layer.litres_by_size();
            pool.iter().map(move |(hot, _)| f64::from(litres(hot, by_size)))
        });
        each.sum()
    }

    pub fn clear(&mut self) {
        self.pools.iter_mut().for_each(Pool::clear);
        self.running.clear();
        self.landings.clear();
        self.live = 0;
    }

    /// Takes all that is drawn of `source`.
    pub fn copy_drawn_from(&mut self, source: &Self) {
        self.effects.clone_from(&source.effects);
        self.rate = source.rate;
        self.blood = source.blood;
        self.live = source.live;
        self.dropped = source.dropped;
        self.pools.resize_with(source.pools.len(), Pool::default);
        for ((copy, pool), layer) in self.pools.iter_mut().zip(&source.pools).zip(&source.effects.layers) {
            copy.copy_drawn_from(pool, source.is_tied(layer));
        }
        self.running.clear();
        self.running.reserve(source.running.capacity());
        self.running.extend(source.running.iter().map(|running| Running {
            launch: Launch { layer: running.launch.layer.clone(), land: Vec::new(), ..running.launch },
            ..*running
        }));
    }

    /// Gives back the room that has not been needed since the last call.
    pub fn shed_slack(&mut self) {
        let particles: usize = self.pools.iter_mut().map(Pool::shed_slack).sum();
        let room = room_for(particles + self.running.len());
        self.collider.shed_slack(room);
        shrink(&mut self.landings, room);
        shrink(&mut self.running, room);
        shrink(&mut self.starting, room);
    }

    /// Drops the particles of blood too, if it is to have none.
    pub fn set_blood(&mut self, rule: BloodRule) {
        if std::mem::replace(&mut self.blood, rule).is_off || !rule.is_off {
            return;
        }
        for pool in &mut self.pools {
            for index in (0..pool.len()).rev() {
                if pool.hot(index).is_blood {
                    pool.swap_remove(index);
                    self.live -= 1;
                }
            }
        }
    }

    /// Drops whatever particles are over the cap.
    pub fn trim(&mut self) {
        while self.live > self.cap
            && let Some(pool) = self.pools.iter_mut().max_by_key(|pool| pool.len())
        {
            pool.swap_remove(pool.len() - 1);
            (self.live, self.dropped) = (self.live - 1, self.dropped + 1);
        }
    }

    /// Drops the `count` oldest particles, or all that there are.
    pub fn evict(&mut self, count: usize) {
        let mut left = count.min(self.live);
        let Some(last) = left.checked_sub(1) else { return };
        let mut ages: Vec<f32> = self.pools.iter().flat_map(Pool::iter).map(|(hot, _)| hot.age).collect();
        let youngest = *ages.select_nth_unstable_by(last, |a, b| b.total_cmp(a)).1;
        (self.live, self.dropped) = (self.live - left, self.dropped + left as u64);
        for pool in &mut self.pools {
            for index in (0..pool.len()).rev() {
                if left > 0 && pool.hot(index).age >= youngest {
                    pool.swap_remove(index);
                    left -= 1;
                }
            }
        }
    }

    pub fn shift(&mut self, by: Vec3) {
        self.pools.iter_mut().for_each(|pool| pool.shift(by));
        for running in &mut self.running {
            running.launch.shift(by);
            (running.before, running.now) = (running.before + by, running.now + by);
        }
    }

    pub fn find(&self, serial: u64) -> Option<&Running> {
        self.running.binary_search_by_key(&serial, |running| running.serial).ok().map(|index| &self.running[index])
    }

    pub fn find_mut(&mut self, serial: u64) -> Option<&mut Running> {
        find_in(&mut self.running, serial)
    }

    /// Throws an effect, and returns its serial number.
    pub fn start(&mut self, launch: Launch) -> u64 {
        let serial = self.queue(launch);
        self.start_queued();
        serial
    }

    /// Throws an effect as if that had been done `age` steps ago. Only the steps that can have left something alive
    /// are played, in `scratch`, whose effects and particles then move here.
    pub fn start_late(&mut self, launch: Launch, age: u64, scratch: &mut Self, mut probe: Option<&mut Probe>) -> u64 {
        (scratch.next_serial, scratch.cap) = (self.next_serial, self.cap.saturating_sub(self.live));
        let window = self.rate.steps_in(launch.linger(&self.effects)).saturating_add(2);
        let forgotten = age.saturating_sub(window);
        // A particle that lasts as long as its effect has to be followed from the start, for an hour at most.
        let lasts = self.effects.effects[launch.effect].lasts;
        let first =
            if lasts { forgotten.saturating_sub(self.rate.steps_in(super::compile::MAX_SECONDS)) } else { forgotten };
        let serial = scratch.queue(launch);
        if let Some(running) = scratch.starting.last_mut() {
            running.forgotten = self.rate.time_of(forgotten);
            running.advance(first, self.rate.time_of(first));
        }
        scratch.refill_work();
        scratch.start_queued();
        (first..age).for_each(|_| scratch.step(probe.as_deref_mut(), &Crew::default()));
        for (pool, late) in self.pools.iter_mut().zip(&scratch.pools) {
            pool.append(late);
        }
        self.running.append(&mut scratch.running);
        self.thrown += scratch.flying();
        self.live += scratch.live;
        self.dropped += std::mem::take(&mut scratch.dropped);
        self.next_serial = scratch.next_serial;
        scratch.clear();
        serial
    }

    pub fn step(&mut self, mut probe: Option<&mut Probe>, crew: &Crew) {
        self.landings.clear();
        self.refill_work();
        let effects = self.effects.clone();
        for index in 0..self.pools.len() {
            if self.pools[index].len() > 0 {
                let mut pool = std::mem::take(&mut self.pools[index]);
                self.live -= pool.len();
                self.move_pool(&mut pool, &effects.layers[index], probe.as_deref_mut(), crew);
                self.live += pool.len();
                self.pools[index] = pool;
            }
        }
        let rate = self.rate;
        let mut running = std::mem::take(&mut self.running);
        running.retain_mut(|effect| {
            let (start, end) = (rate.time_of(effect.age), rate.time_of(effect.age + 1));
            effect.advance(effect.age + 1, end);
            self.emit(effect, start, end);
            !effect.has_ended(end - f64::from(effect.linger))
        });
        self.running = running;
        self.start_queued();
    }

    fn refill_work(&mut self) {
        self.work = self.cap * 2 + 65_536;
    }

    fn queue(&mut self, launch: Launch) -> u64 {
        let serial = self.next_serial;
        self.next_serial += 1;
        if self.running.len() + self.starting.len() < self.cap + 4096 {
            self.starting.push(Running::new(serial, launch, &self.effects));
        } else {
            self.dropped += 1;
        }
        serial
    }

    fn start_queued(&mut self) {
        // A first burst can start more effects, which join the end of the queue.
        while !self.starting.is_empty() {
            let first = self.running.len();
            let mut running = std::mem::take(&mut self.running);
            running.append(&mut self.starting);
            for effect in &mut running[first..] {
                let now = self.rate.time_of(effect.age);
                self.emit(effect, if effect.age == 0 { f64::NEG_INFINITY } else { now }, now);
            }
            self.running = running;
        }
    }

    fn move_pool(&mut self, pool: &mut Pool, layer: &Layer, probe: Option<&mut Probe>, crew: &Crew) {
        let dt = self.rate.seconds();
        if layer.birth.life.is_none() {
            self.match_lives(pool);
        }
        let ends = &layer.ends;
        let leaves_something = ends.carry.is_some() || ends.expire.is_some();
        let expire = |hot, cold: &Cold| self.end(layer, hot, cold, ends.expire, Vec3::Y);
        pool.step(&layer.motion, dt, crew, leaves_something.then_some(expire));
        let mut collider = std::mem::take(&mut self.collider);
        collider.run(pool, layer, dt, probe, |hot, cold, fate| match fate {
            Fate::Splashed => self.end(layer, hot, cold, ends.splash, Vec3::Y),
            Fate::Struck(normal, surface) => {
                self.end(layer, hot, cold, ends.impact, normal);
                if let Some((surface, factor)) = surface.zip(ends.stain) {
                    let litres = litres(hot, layer.litres_by_size());
                    self.landed += f64::from(litres);
                    let (Hot { position: at, velocity, size, tint: color, .. }, key) = (hot, cold.key);
                    self.landings.push(Landing {
                        key,
                        at,
                        normal,
                        surface,
                        velocity,
                        size: size * factor,
                        litres,
                        color,
                    });
                }
            }
        });
        self.collider = collider;
        if ends.carry.is_some() {
            for (hot, cold) in pool.iter() {
                let at = self.shown_at(layer, hot, cold);
                if let Some(carried) = find_in(&mut self.running, cold.carried) {
                    carried.launch.at = at;
                    carried.launch.dir = hot.velocity.try_normalize().or(carried.launch.dir);
                }
            }
        }
    }

    /// Where a particle is drawn at the end of the step in hand, which `follow` moves with its effect.
    fn shown_at(&self, layer: &Layer, hot: Hot, cold: &Cold) -> Vec3 {
        let owner = if layer.look.follow { self.find(cold.owner) } else { None };
        let point =
            |owner: &Running| owner.space(self.effects.space).project(owner.point_at(self.rate.time_of(owner.age + 1)));
        owner.map_or(hot.position, |owner| hot.position + point(owner) - cold.anchor)
    }

    /// Gives each particle that lasts as long as its effect the time that the effect has left.
    fn match_lives(&self, pool: &mut Pool) {
        for index in 0..pool.len() {
            let hot = pool.hot(index);
            let left = |owner: &Running| (f64::from(owner.launch.life) - self.rate.time_of(owner.age)) as f32;
            pool.set(index, Hot { life: hot.age + self.find(pool.cold[index].owner).map_or(0.0, left), ..hot });
        }
    }

    /// Stops what a dying particle carries, and throws the effect that it ends in.
    fn end(&mut self, layer: &Layer, hot: Hot, cold: &Cold, effect: Option<usize>, normal: Vec3) {
        let hot = Hot { position: self.shown_at(layer, hot, cold), ..hot };
        if let Some(carried) = find_in(&mut self.running, cold.carried) {
            carried.launch.at = hot.position;
            carried.launch.life = carried.launch.life.min(self.rate.time_of(carried.age + 1) as f32);
        }
        if let Some(effect) = effect {
            let layer = self.find(cold.owner).and_then(|owner| owner.launch.layer.clone());
            self.queue(Launch { normal: Some(normal), layer, ..Launch::of_particle(effect, "end", hot, cold) });
        }
    }

    /// Throws the bursts that are due after `start` seconds and up to `end`, and lands the effect if it is over.
    fn emit(&mut self, effect: &mut Running, start: f64, end: f64) {
        let effects = self.effects.clone();
        let Effect { layers, last_start, .. } = &effects.effects[effect.launch.effect];
        let is_spent = effect.has_ended(start) && start > *last_start;
        let layers = if is_spent || self.work == 0 { &[][..] } else { layers };
        self.work = self.work.saturating_sub(layers.len());
        for (position, &(layer, offset)) in layers.iter().enumerate() {
            let birth = &effects.layers[layer].birth;
            let bursts = effect.bursts(birth, start, end);
            for number in bursts.take(self.work) {
                let due = birth.after + number as f64 * birth.every.unwrap_or(0.0);
                let late = (end - due).max(0.0) as f32;
                let (point, velocity, floor) = effect.origin(effects.space, due, late, self.rate.seconds());
                let burst = Burst {
                    birth,
                    launch: &effect.launch,
                    owner: effect.serial,
                    key: effect.launch.key.with(position as u64).with(number),
                    flat: effects.space.is_flat(),
                    point,
                    offset,
                    velocity,
                    floor,
                    time_left: (f64::from(effect.launch.life) - due) as f32,
                };
                self.throw(&burst, layer, &effects.layers[layer], late);
            }
        }
        if effect.has_ended(end) {
            self.land(effect);
        }
    }

    fn throw(&mut self, burst: &Burst, pool: usize, layer: &Layer, late: f32) {
        let count = if self.blood.is_off && burst.is_blood() { 0 } else { burst.count() };
        let allowed = count.min(self.cap.saturating_sub(self.live)).min(self.work);
        self.dropped += (count - allowed) as u64;
        self.work = self.work.saturating_sub(allowed + 1);
        let by_size = if layer.ends.stain.is_some() { layer.litres_by_size() } else { 0.0 };

        for index in 0..allowed {
            let (mut hot, mut cold, style) = burst.particle(index);

            if late > super::TIME_SLACK / 10.0 {
                hot.step(&layer.motion, cold.anchor, late);
            }
            if !hot.is_alive() {
                self.end(layer, hot, &cold, layer.ends.expire, Vec3::Y);
                continue;
            }
            if let Some(effect) = layer.ends.carry {
                let (life, stage_layer) = (hot.life - hot.age, burst.launch.layer.clone());
                cold.carried =
                    self.queue(Launch { life, layer: stage_layer, ..Launch::of_particle(effect, "carry", hot, &cold) });
            }
            self.thrown += f64::from(litres(hot, by_size));
            self.pools[pool].push(hot, cold, style);
            self.live += 1;
        }
    }

    fn land(&mut self, effect: &mut Running) {
        let ended = self.rate.steps_to_reach(effect.launch.life - super::TIME_SLACK);
        let age = effect.age.saturating_sub(ended);
        for mut landing in std::mem::take(&mut effect.launch.land) {
            landing.at = effect.launch.to.unwrap_or(effect.now);
            landing.layer = landing.layer.or_else(|| effect.launch.layer.clone());
            let serial = self.queue(landing);
            // A late viewer's replay may begin after the landing.
            if let Some(landed) =
                self.starting.last_mut().filter(|landed| landed.serial == serial && effect.forgotten > 0.0)
            {
                landed.advance(age, self.rate.time_of(age));
            }
        }
    }
}

fn litres(hot: Hot, by_size: f32) -> f32 {
    /// A particle that is larger is a picture of something else, such as a cloud.
    const LARGEST: f32 = 0.05;
    let size = hot.size.abs().min(LARGEST);
    size * size * size * by_size
}

fn find_in(running: &mut [Running], serial: u64) -> Option<&mut Running> {
    running.binary_search_by_key(&serial, |running| running.serial).ok().map(|index| &mut running[index])
}

impl Launch {
    /// An effect that a particle starts. It takes the particle's colour, scale, floor and motion.
    fn of_particle(effect: usize, purpose: &str, hot: Hot, cold: &Cold) -> Self {
        Self {
            dir: hot.velocity.try_normalize(),
            velocity: hot.velocity,
            tint: Some(hot.tint),
            is_from_body: hot.is_blood,
            scale: hot.scale,
            floor: hot.floor.is_finite().then_some(hot.floor),
            projected: true,
            ..Self::new(effect, cold.key.named(purpose), hot.position)
        }
    }
}
