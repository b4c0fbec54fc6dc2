//! The particles of one emitter, eight to a block, and the order in which they are stepped.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use wide::{f32x8, i32x8};

use super::TIME_SLACK;
use super::collide::{Alarm, Watch};
use super::layer::Motion;
use super::slack::{room_for, shrink};
use crate::Color;
use crate::rolls::Key;
use crate::workers::Crew;

pub(crate) const LANES: usize = 8;
/// The blocks that are stepped before their dead are removed. They fit in the nearest cache.
const STRETCH: usize = 64;
/// The blocks that are worth handing to another thread.
const SHARE: usize = 1024;

/// The part of a particle that is worked on eight at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Hot {
    pub position: Vec3,
    pub velocity: Vec3,
    pub age: f32,
    pub life: f32,
    pub scale: f32,
    /// Minus infinity for none.
    pub floor: f32,
    pub size: f32,
    pub tint: Color,
    pub is_blood: bool,
}

/// The part of a particle that only its drawing reads.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Style {
    /// Chooses among its emitter's pictures.
    pub roll: u32,
    /// Its angle at age 0, and radians a second.
    pub turn: [f32; 2],
}

impl Style {
    #[inline(always)]
    pub fn rotation(&self, age: f32) -> f32 {
        self.turn[0] + self.turn[1] * age
    }
}

/// The rest of a particle.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Cold {
    pub key: Key,
    /// Where its effect was at its birth.
    pub anchor: Vec3,
    /// The serial number of its effect.
    pub owner: u64,
    /// The serial number of the effect that it carries.
    pub carried: u64,
    pub watch: Watch,
}

// [`Hot`] for eight particles is in four parts, each in an array of its own, so that no loop fetches what it does not
// read. With a million particles, memory sets the pace.

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Flight {
    pub position: [f32x8; 3],
    pub velocity: [f32x8; 3],
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Ages {
    pub age: f32x8,
    pub life: f32x8,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Bounds {
    pub scale: f32x8,
    pub floor: f32x8,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Trim {
    pub size: f32x8,
    /// As `0xBBGGRR`, under a byte that is 1 for blood.
    pub tint: i32x8,
}

impl Bounds {
    const NONE: Self = Self { scale: f32x8::ONE, floor: f32x8::NEG_INFINITY };
}

/// Live particles, in no order.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Pool {
    flights: Vec<Flight>,
    ages: Vec<Ages>,
    /// It ends after the last block that has had a particle with a scale or a floor.
    bounds: Vec<Bounds>,
    trims: Vec<Trim>,
    pub styles: Vec<Style>,
    pub cold: Vec<Cold>,
    pub alarms: Vec<Alarm>,
    /// The most particles that it has held since the last review of its room.
    #[serde(skip)]
    peak: usize,
    /// A bit for each particle that has died in the step in hand.
    #[serde(skip)]
    deaths: Vec<u8>,
}

/// Copies a list. With as much room as the original, the copy grows no more often.
fn copy<T: Copy>(into: &mut Vec<T>, source: &Vec<T>) {
    into.clear();
    into.reserve_exact(source.capacity());
    into.extend_from_slice(source);
}

impl Pool {
    pub fn len(&self) -> usize {
        self.styles.len()
    }

    /// Takes all that is drawn of `source`. Only particles that are `tied` to their effects read their cold parts.
    pub fn copy_drawn_from(&mut self, source: &Self, tied: bool) {
        copy(&mut self.flights, &source.flights);
        copy(&mut self.ages, &source.ages);
        copy(&mut self.trims, &source.trims);
        copy(&mut self.styles, &source.styles);
        if tied {
            copy(&mut self.cold, &source.cold);
        }
    }

    #[inline]
    pub fn hot(&self, index: usize) -> Hot {
        let (block, lane) = (index / LANES, index % LANES);
        let get = |lanes: &f32x8| lanes.as_array()[lane];
        let vector = |[x, y, z]: &[f32x8; 3]| Vec3::new(get(x), get(y), get(z));
        let (flight, ages, trim) = (&self.flights[block], &self.ages[block], &self.trims[block]);
        let bounds = self.bounds.get(block).unwrap_or(&Bounds::NONE);
        let [red, green, blue, is_blood] = trim.tint.as_array()[lane].to_le_bytes();
        Hot {
            position: vector(&flight.position),
            velocity: vector(&flight.velocity),
            age: get(&ages.age),
            life: get(&ages.life),
            scale: get(&bounds.scale),
            floor: get(&bounds.floor),
            size: get(&trim.size),
            tint: Color([red, green, blue]),
            is_blood: is_blood != 0,
        }
    }

    #[inline]
    pub fn set(&mut self, index: usize, hot: Hot) {
        let (block, lane) = (index / LANES, index % LANES);
        let put = |lanes: &mut f32x8, value| lanes.as_mut_array()[lane] = value;
        let (flight, ages, trim) = (&mut self.flights[block], &mut self.ages[block], &mut self.trims[block]);
        for axis in 0..3 {
            put(&mut flight.position[axis], hot.position[axis]);
            put(&mut flight.velocity[axis], hot.velocity[axis]);
        }
        put(&mut ages.age, hot.age);
        put(&mut ages.life, hot.life);
        put(&mut trim.size, hot.size);
        let [red, green, blue] = hot.tint.0;
        trim.tint.as_mut_array()[lane] = i32::from_le_bytes([red, green, blue, hot.is_blood.into()]);
        if block >= self.bounds.len() && (hot.scale, hot.floor) != (1.0, f32::NEG_INFINITY) {
            self.bounds.resize(block + 1, Bounds::NONE);
        }
        if let Some(bounds) = self.bounds.get_mut(block) {
            put(&mut bounds.scale, hot.scale);
            put(&mut bounds.floor, hot.floor);
        }
    }

    #[inline]
    pub fn push(&mut self, hot: Hot, cold: Cold, style: Style) {
        if self.len().is_multiple_of(LANES) {
            self.flights.push(Flight::default());
            self.ages.push(Ages::default());
            self.trims.push(Trim::default());
        }
        self.set(self.len(), hot);
        self.styles.push(style);
        self.cold.push(cold);
        self.alarms.push(Alarm::NOW);
    }

    /// Adds copies of another pool's particles.
    pub fn append(&mut self, other: &Self) {
        let first = self.len();
        other.iter().zip(&other.styles).for_each(|((hot, cold), style)| self.push(hot, *cold, *style));
        self.alarms[first..].copy_from_slice(&other.alarms);
    }

    /// Removes a particle, and puts the last in its place.
    pub fn swap_remove(&mut self, index: usize) {
        self.set(index, self.hot(self.len() - 1));
        self.styles.swap_remove(index);
        self.cold.swap_remove(index);
        self.alarms.swap_remove(index);
        self.drop_empty_blocks();
    }

    pub fn clear(&mut self) {
        self.peak = self.peak.max(self.len());
        self.styles.clear();
        self.cold.clear();
        self.alarms.clear();
        self.drop_empty_blocks();
    }

    /// Gives back the room that it has not needed since the last call, and returns the most that it held in that time.
    pub fn shed_slack(&mut self) -> usize {
        let peak = std::mem::take(&mut self.peak).max(self.len());
        let room = room_for(peak);
        let blocks = room.div_ceil(LANES);
        shrink(&mut self.flights, blocks);
        shrink(&mut self.ages, blocks);
        shrink(&mut self.bounds, blocks);
        shrink(&mut self.trims, blocks);
        shrink(&mut self.deaths, self.flights.capacity() + 8);
        shrink(&mut self.styles, room);
        shrink(&mut self.cold, room);
        shrink(&mut self.alarms, room);
        peak
    }

    fn drop_empty_blocks(&mut self) {
        let blocks = self.len().div_ceil(LANES);
        self.flights.truncate(blocks);
        self.ages.truncate(blocks);
        self.bounds.truncate(blocks);
        self.trims.truncate(blocks);
    }

    /// What decides how each block of particles looks.
    pub fn blocks(&self) -> impl Iterator<Item = (&Ages, &Trim)> {
        self.ages.iter().zip(&self.trims)
    }

    #[inline(always)]
    pub fn block(&self, index: usize) -> Option<(&Flight, &Ages, &Trim)> {
        Some((self.flights.get(index)?, self.ages.get(index)?, self.trims.get(index)?))
    }

    pub fn shift(&mut self, by: Vec3) {
        for index in 0..self.len() {
            let hot = self.hot(index);
            self.set(index, Hot { position: hot.position + by, floor: hot.floor + by.y, ..hot });
            self.cold[index].anchor += by;
            self.cold[index].watch.shift(by);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Hot, &Cold)> {
        self.cold.iter().enumerate().map(|(index, cold)| (self.hot(index), cold))
    }

    /// Moves every particle on by `dt`, and removes those whose life has run out, telling `expired` of each.
    pub fn step(&mut self, motion: &Motion, dt: f32, crew: &Crew, mut expired: Option<impl FnMut(Hot, &Cold)>) {
        self.peak = self.peak.max(self.len());
        let blocks = self.flights.len();
        let mut deaths = std::mem::take(&mut self.deaths);
        deaths.reserve((self.flights.capacity() + 8).saturating_sub(deaths.len()));
        deaths.resize(blocks.next_multiple_of(8), 0);
        let is_shared = crew.is_lent() && blocks > SHARE;
        if is_shared {
            let Self { flights, ages, bounds, cold, .. } = self;
            let shares = flights.chunks_mut(SHARE).zip(ages.chunks_mut(SHARE)).zip(deaths.chunks_mut(SHARE));
            crew.for_each(shares.enumerate(), |(share, ((flights, ages), deaths))| {
                Stretch { start: share * SHARE, flights, ages, bounds, cold }.step(motion, dt, deaths);
            });
        }
        // Going backwards, a dead particle's place is taken by one that has already moved, while both are in cache.
        for (stretch, deaths) in deaths.chunks_mut(STRETCH).enumerate().rev() {
            let start = stretch * STRETCH;
            if !is_shared {
                let Self { flights, ages, bounds, cold, .. } = self;
                Stretch { start, flights: &mut flights[start..], ages: &mut ages[start..], bounds, cold }
                    .step(motion, dt, deaths);
            }
            for (word, bytes) in deaths.as_chunks_mut().0.iter_mut().enumerate().rev() {
                let mut dead = u64::from_le_bytes(std::mem::take(bytes));
                while let Some(bit) = dead.checked_ilog2() {
                    dead ^= 1 << bit;
                    let index = (start + 8 * word) * LANES + bit as usize;
                    if index < self.len() {
                        expired.iter_mut().for_each(|expired| expired(self.hot(index), &self.cold[index]));
                        self.swap_remove(index);
                    }
                }
            }
        }
        self.deaths = deaths;
    }

    /// Writes where from one to eight particles are now and will be after each step, if nothing is in their way. Returns for
    /// each the step at which it stops rising or falls to its ground, or else the last.
    pub fn forecast(&self, indices: &[usize], motion: &Motion, dt: f32, path: &mut [[f32x8; 3]]) -> [usize; LANES] {
        let (mut flight, mut ages, mut bounds) = (Flight::default(), Ages::default(), Bounds::NONE);
        for (lane, &index) in indices.iter().enumerate() {
            let (block, from) = (index / LANES, index % LANES);
            let copy = |to: &mut f32x8, source: &f32x8| to.as_mut_array()[lane] = source.as_array()[from];
            for axis in 0..3 {
                copy(&mut flight.position[axis], &self.flights[block].position[axis]);
                copy(&mut flight.velocity[axis], &self.flights[block].velocity[axis]);
            }
            copy(&mut ages.age, &self.ages[block].age);
            if let Some(own) = self.bounds.get(block) {
                copy(&mut bounds.scale, &own.scale);
                copy(&mut bounds.floor, &own.floor);
            }
        }
        let anchor = |lane: usize| indices.get(lane).map_or(Vec3::ZERO, |&index| self.cold[index].anchor);
        let ground = |lane: usize| indices.get(lane).map_or(0.0, |&index| self.cold[index].watch.ground);
        let ground = f32x8::from(std::array::from_fn::<f32, LANES, _>(ground));
        let (rises, is_over) = (flight.velocity[1].simd_gt(f32x8::ZERO), flight.position[1].simd_gt(ground));
        let mut ends = f32x8::splat((path.len() - 1) as f32);
        path[0] = flight.position;
        for (step, place) in path.iter_mut().enumerate().skip(1) {
            flight.step(motion, dt, &ages, Some(&bounds), anchor);
            ages.age += f32x8::splat(dt);
            *place = flight.position;
            let stops = rises & flight.velocity[1].simd_le(f32x8::ZERO) | is_over & flight.position[1].simd_le(ground);
            ends = stops.select(ends.fast_min(f32x8::splat(step as f32)), ends);
        }
        ends.to_array().map(|end| end as usize)
    }
}

/// The blocks of a pool from `start` on, with the whole of what their step only reads.
struct Stretch<'a> {
    start: usize,
    flights: &'a mut [Flight],
    ages: &'a mut [Ages],
    bounds: &'a [Bounds],
    cold: &'a [Cold],
}

impl Stretch<'_> {
    /// Steps a block for each of `deaths`, and sets in that a bit for each lane whose life has run out.
    fn step(self, motion: &Motion, dt: f32, deaths: &mut [u8]) {
        let Self { start, flights, ages, bounds, cold } = self;
        let all = flights.iter_mut().zip(ages).zip(deaths).enumerate().rev();
        let grow_older = |ages: &mut Ages| {
            ages.age += f32x8::splat(dt);
            (ages.age + TIME_SLACK).simd_ge(ages.life).to_bitmask() as u8
        };
        if bounds.is_empty() && motion.pull == 0.0 && motion.pace.is_empty() {
            // With these constants the same step compiles to a third of the work.
            let plain = Motion { gravity: motion.gravity, drag: motion.drag, ..Motion::default() };
            for (_, ((flight, ages), dead)) in all {
                flight.step(&plain, dt, ages, None, |_| Vec3::ZERO);
                *dead = grow_older(ages);
            }
            return;
        }
        for (block, ((flight, ages), dead)) in all {
            let anchor = |lane: usize| cold.get((start + block) * LANES + lane).map_or(Vec3::ZERO, |cold| cold.anchor);
            flight.step(motion, dt, ages, bounds.get(start + block), anchor);
            *dead = grow_older(ages);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bits(hot: &Hot) -> [[u32; 4]; 2] {
        [hot.position.extend(hot.age), hot.velocity.extend(hot.life)].map(|four| four.to_array().map(f32::to_bits))
    }

    #[test]
    fn the_vector_step_gives_the_bits_of_the_scalar_one() {
        let pace = vec![[0.2, 0.5], [0.9, 2.0]];
        for (bounded, motion) in [
            (0, Motion { gravity: 9.8, drag: 0.7, ..Motion::default() }),
            (100, Motion { gravity: 9.8, drag: 0.7, ..Motion::default() }),
            (203, Motion { gravity: 30.0, drag: 90.0, pull: 4.0, pace: pace.clone(), bounce: None }),
            (203, Motion { gravity: 9.8, drag: 0.1, pull: -2.0, pace, bounce: Some(0.6) }),
        ] {
            let mut pool = Pool::default();
            let mut plain = Vec::new();
            for index in 0..203 {
                let mut rolls = Key(index).rolls();
                let scale = if index < bounded { 0.5 + rolls.unit() } else { 1.0 };
                let floor = if index % 3 == 0 || index >= bounded { f32::NEG_INFINITY } else { -rolls.unit() };
                let (position, velocity) = (rolls.direction() * (index % 5) as f32, rolls.direction() * 5.0);
                let hot = Hot {
                    is_blood: index % 2 == 0,
                    position,
                    velocity,
                    age: 0.0,
                    life: 3.0 * rolls.unit(),
                    scale,
                    floor,
                    size: 1.0,
                    tint: Color::WHITE,
                };
                let (anchor, watch) = (Vec3::ZERO, Watch::new(position));
                pool.push(hot, Cold { key: Key(index), anchor, owner: 0, carried: 0, watch }, Style::default());
                plain.push((index, hot));
            }
            for _ in 0..120 {
                pool.step(&motion, 1.0 / 60.0, &Crew::default(), Some(|_, _: &Cold| {}));
                plain.iter_mut().for_each(|(_, hot)| hot.step(&motion, Vec3::ZERO, 1.0 / 60.0));
                plain.retain(|(_, hot)| hot.is_alive());
                let mut vector: Vec<_> = pool.iter().map(|(hot, cold)| (cold.key.0, bits(&hot))).collect();
                vector.sort_unstable();
                assert_eq!(vector, plain.iter().map(|(index, hot)| (*index, bits(hot))).collect::<Vec<_>>());
            }
            assert!((30..120).contains(&pool.len()));
        }
    }
}
