//! Random numbers in streams that are keyed by what they are for, so that one use never shifts another.

use std::f32::consts::TAU;

use glam::Vec3;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde::{Deserialize, Serialize};

use crate::math::mix;

/// Names a stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Key(pub u64);

impl Key {
    /// The key of one numbered thing under this one. The mixer is SplitMix64's finaliser.
    pub fn with(self, part: impl Into<u64>) -> Self {
        let mut z = self.0.rotate_left(23) ^ part.into().wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(z ^ (z >> 31))
    }

    /// The key of one named purpose under this one.
    pub fn named(self, purpose: &str) -> Self {
        self.with(xxhash_rust::xxh3::xxh3_64(purpose.as_bytes()))
    }

    pub fn rolls(self) -> Rolls {
        Rolls(Pcg32::new(self.0, self.0.rotate_left(32)))
    }
}

/// One stream.
pub struct Rolls(Pcg32);

impl Rolls {
    /// The stream of a hash.
    pub fn seeded(hash: u64) -> Self {
        Key(hash).rolls()
    }

    /// Uniform from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// Uniform within a range.
    pub fn between(&mut self, [low, high]: [f32; 2]) -> f32 {
        mix(low, high, self.unit())
    }

    /// Uniform from -1 to 1.
    pub fn signed(&mut self) -> f32 {
        self.between([-1.0, 1.0])
    }

    /// From -1 to 1, most often near 0.
    pub fn triangular(&mut self) -> f32 {
        self.unit() - self.unit()
    }

    /// Uniform over the solid angle within `spread` radians of the unit vector `axis`.
    pub fn cone(&mut self, axis: Vec3, spread: f32) -> Vec3 {
        let along = mix(1.0, libm::cosf(spread.min(TAU / 2.0)), self.unit());
        let (sin, cos) = libm::sincosf(self.unit() * TAU);
        let (u, v) = axis.any_orthonormal_pair();
        axis * along + (u * cos + v * sin) * (1.0 - along * along).max(0.0).sqrt()
    }

    /// Uniform over all directions.
    pub fn direction(&mut self) -> Vec3 {
        self.cone(Vec3::Y, TAU / 2.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbouring_keys_give_unrelated_uniform_rolls() {
        let mut cells = [[0u32; 4]; 4];
        for index in 0..16_000u32 {
            let [a, b] = [index, index + 1].map(|i| (Key(7).with(i).rolls().unit() * 4.0) as usize);
            cells[a][b] += 1;
        }
        assert!(cells.as_flattened().iter().all(|count| count.abs_diff(1000) < 130), "{cells:?}");
    }

    #[test]
    fn the_order_of_a_key_s_parts_matters() {
        assert_ne!(Key(0).with(1u32).with(2u32), Key(0).with(2u32).with(1u32));
    }
}
