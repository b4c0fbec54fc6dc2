//! Hashes of simulation state.

use xxhash_rust::xxh3::Xxh3Default;

/// Folds numbers into a hash that is the same on every little-endian platform. Saves hold one of their level, so how
/// it folds never changes. What a state adds to it may change in any release.
#[derive(Default)]
pub struct StateHash(Xxh3Default);

impl StateHash {
    /// Adds the exact bits of `values`.
    pub fn floats(&mut self, values: &[f32]) -> &mut Self {
        self.0.update(bytemuck::cast_slice(values));
        self
    }

    /// Adds a whole number.
    pub fn number(&mut self, value: impl Into<u64>) -> &mut Self {
        self.0.update(&value.into().to_le_bytes());
        self
    }

    /// The hash of everything added so far.
    pub fn finish(&self) -> u64 {
        self.0.digest()
    }
}
