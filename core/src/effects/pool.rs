//! The particles of one emitter, eight to a block, and the step that moves them.

use glam::Vec3;
use wide::f32x8;

use super::TIME_SLACK;
use super::collide::{Alarm, Watch};
use super::layer::Motion;
use crate::Color;
use crate::rolls::Key;

const LANES: usize = 8;

/// What a step reads and writes of one particle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Hot {
    pub position: Vec3,
    pub velocity: Vec3,
    pub age: f32,
    pub life: f32,
    pub scale: f32,
    /// Minus infinity for none.
    pub floor: f32,
}

/// The rest of a particle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cold {
    pub key: Key,
    /// Where its effect was at its birth.
    pub anchor: Vec3,
    pub size: f32,
    /// Its angle at age 0, and radians a second.
    pub turn: [f32; 2],
    pub tint: Color,
    /// The serial number of its effect.
    pub owner: u64,
    /// The serial number of the effect that it carries.
    pub carried: u64,
    pub watch: Watch,
}

/// [`Hot`] for eight particles, as a structure of arrays.
#[derive(Clone, Copy, Default)]
struct Block {
    position: [f32x8; 3],
    velocity: [f32x8; 3],
    age: f32x8,
    life: f32x8,
    scale: f32x8,
    floor: f32x8,
}

/// Live particles, in no order.
#[derive(Clone, Default)]
pub(super) struct Pool {
    blocks: Vec<Block>,
    pub cold: Vec<Cold>,
    pub alarms: Vec<Alarm>,
}

impl Pool {
    pub fn len(&self) -> usize {
        self.cold.len()
    }

    pub fn hot(&self, index: usize) -> Hot {
        let block = &self.blocks[index / LANES];
        let get = |lanes: &f32x8| lanes.as_array()[index % LANES];
        let vector = |[x, y, z]: &[f32x8; 3]| Vec3::new(get(x), get(y), get(z));
        Hot {
            position: vector(&block.position),
            velocity: vector(&block.velocity),
            age: get(&block.age),
            life: get(&block.life),
            scale: get(&block.scale),
            floor: get(&block.floor),
        }
    }

    pub fn set(&mut self, index: usize, hot: Hot) {
        let block = &mut self.blocks[index / LANES];
        let put = |lanes: &mut f32x8, value| lanes.as_mut_array()[index % LANES] = value;
        for axis in 0..3 {
            put(&mut block.position[axis], hot.position[axis]);
            put(&mut block.velocity[axis], hot.velocity[axis]);
        }
        put(&mut block.age, hot.age);
        put(&mut block.life, hot.life);
        put(&mut block.scale, hot.scale);
        put(&mut block.floor, hot.floor);
    }

    pub fn push(&mut self, hot: Hot, cold: Cold) {
        if self.len() == self.blocks.len() * LANES {
            self.blocks.push(Block::default());
        }
        self.set(self.len(), hot);
        self.cold.push(cold);
        self.alarms.push(Alarm::NOW);
    }

    /// Adds copies of another pool's particles.
    pub fn append(&mut self, other: &Self) {
        let first = self.len();
        other.iter().for_each(|(hot, cold)| self.push(hot, *cold));
        self.alarms[first..].copy_from_slice(&other.alarms);
    }

    /// Removes a particle, and puts the last in its place.
    pub fn swap_remove(&mut self, index: usize) {
        self.set(index, self.hot(self.len() - 1));
        self.cold.swap_remove(index);
        self.alarms.swap_remove(index);
        self.blocks.truncate(self.len().div_ceil(LANES));
    }

    pub fn clear(&mut self) {
        self.blocks.clear();
        self.cold.clear();
        self.alarms.clear();
    }

    pub fn iter(&self) -> impl Iterator<Item = (Hot, &Cold)> {
        self.cold.iter().enumerate().map(|(index, cold)| (self.hot(index), cold))
    }

    /// Moves every particle on by `dt`, and removes those whose life has run out, telling `expired` of each.
    pub fn step(&mut self, motion: &Motion, dt: f32, mut expired: impl FnMut(Hot, &Cold)) {
        // Going backwards, a dead particle's place is taken by one that has already moved, while both are in cache.
        for index in (0..self.blocks.len()).rev() {
            let first = index * LANES;
            let count = (self.len() - first).min(LANES);
            let block = &mut self.blocks[index];
            block.step(motion, dt, &self.cold[first..first + count]);
            let mut dead = (block.age + TIME_SLACK).simd_ge(block.life).to_bitmask() & ((1 << count) - 1);
            while dead != 0 {
                let lane = dead.ilog2();
                dead ^= 1 << lane;
                let index = first + lane as usize;
                expired(self.hot(index), &self.cold[index]);
                self.swap_remove(index);
            }
        }
    }
}

impl Block {
    /// [`Hot::step`] for eight particles. It does the same sums in the same order, so it gives the same bits.
    #[inline]
    fn step(&mut self, motion: &Motion, dt: f32, cold: &[Cold]) {
        let keep = f32x8::splat((1.0 - motion.drag * dt).max(0.0));
        let mut velocity = self.velocity.map(|axis| axis * keep);
        if motion.pull != 0.0 {
            let anchor = |axis: usize| {
                f32x8::from(std::array::from_fn::<f32, LANES, _>(|lane| cold.get(lane).map_or(0.0, |c| c.anchor[axis])))
            };
            let gap: [f32x8; 3] = std::array::from_fn(|axis| anchor(axis) - self.position[axis]);
            let distance =
                (gap[0] * gap[0] + gap[1] * gap[1] + gap[2] * gap[2]).sqrt().max(f32x8::splat(LEAST_DISTANCE));
            let gain = self.scale * (motion.pull * dt) / distance;
            velocity = std::array::from_fn(|axis| velocity[axis] + gap[axis] * gain);
        }
        velocity[1] -= self.scale * (motion.gravity * dt);
        let mut stride = f32x8::splat(dt);
        for &[from, pace] in &motion.pace {
            stride = (self.age + TIME_SLACK).simd_ge(f32x8::splat(from)).select(f32x8::splat(dt * pace), stride);
        }
        self.position = std::array::from_fn(|axis| self.position[axis] + velocity[axis] * stride);
        let under = self.position[1].simd_lt(self.floor);
        if under.any() {
            self.position[1] = under.select(self.floor, self.position[1]);
            let strikes = under & velocity[1].simd_lt(f32x8::ZERO);
            let [x, y, z] = velocity;
            let after = motion.bounce.map_or([x, f32x8::ZERO, z], |bounce| [x * bounce, y * -bounce, z * bounce]);
            velocity = std::array::from_fn(|axis| strikes.select(after[axis], velocity[axis]));
        }
        self.velocity = velocity;
        self.age += f32x8::splat(dt);
    }
}

/// Keeps the pull on a particle that is exactly at its anchor from being 0 over 0.
const LEAST_DISTANCE: f32 = 1e-12;

impl Motion {
    /// How many times its velocity a particle of this age moves at.
    pub fn pace(&self, age: f32) -> f32 {
        self.pace.iter().rfind(|[from, _]| age + TIME_SLACK >= *from).map_or(1.0, |[_, pace]| *pace)
    }
}

impl Hot {
    /// One step of one particle: drag, pull, gravity, movement, the floor, then age.
    pub fn step(&mut self, motion: &Motion, anchor: Vec3, dt: f32) {
        self.velocity *= (1.0 - motion.drag * dt).max(0.0);
        if motion.pull != 0.0 {
            let gap = anchor - self.position;
            let distance = (gap.x * gap.x + gap.y * gap.y + gap.z * gap.z).sqrt().max(LEAST_DISTANCE);
            self.velocity += gap * (self.scale * (motion.pull * dt) / distance);
        }
        self.velocity.y -= self.scale * (motion.gravity * dt);
        self.position += self.velocity * (dt * motion.pace(self.age));
        if self.position.y < self.floor {
            self.position.y = self.floor;
            if self.velocity.y < 0.0 {
                let bounced = |bounce: f32| self.velocity * Vec3::new(bounce, -bounce, bounce);
                self.velocity = motion.bounce.map_or(self.velocity.with_y(0.0), bounced);
            }
        }
        self.age += dt;
    }

    pub fn is_alive(&self) -> bool {
        self.age + TIME_SLACK < self.life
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
        for motion in [
            Motion { gravity: 9.8, drag: 0.7, ..Motion::default() },
            Motion { gravity: 30.0, drag: 90.0, pull: 4.0, pace: pace.clone(), bounce: None },
            Motion { gravity: 9.8, drag: 0.1, pull: -2.0, pace, bounce: Some(0.6) },
        ] {
            let mut pool = Pool::default();
            let mut plain = Vec::new();
            for index in 0..203 {
                let mut rolls = Key(index).rolls();
                let floor = if index % 3 == 0 { f32::NEG_INFINITY } else { -rolls.unit() };
                let (position, velocity) = (rolls.direction() * (index % 5) as f32, rolls.direction() * 5.0);
                let hot =
                    Hot { position, velocity, age: 0.0, life: 3.0 * rolls.unit(), scale: 0.5 + rolls.unit(), floor };
                let (anchor, watch) = (Vec3::ZERO, Watch::new(position));
                pool.push(
                    hot,
                    Cold {
                        key: Key(index),
                        anchor,
                        size: 1.0,
                        turn: [0.0; 2],
                        tint: Color::WHITE,
                        owner: 0,
                        carried: 0,
                        watch,
                    },
                );
                plain.push((index, hot));
            }
            for _ in 0..120 {
                pool.step(&motion, 1.0 / 60.0, |_, _| {});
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
