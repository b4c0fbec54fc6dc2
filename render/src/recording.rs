//! What one call to record needs for itself until its frame has finished. They are pooled, so a steady frame makes none.

use std::sync::Arc;

use ash::vk::{self, BufferUsageFlags as Use};
use gristle_vulkan::{Bindings, Buffer, DescriptorSet, Gpu, Memory, Owned};

use crate::error::{Error, OrError};
use crate::{Pass, Timing};

/// How to read a queue's timestamps.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    pub valid_bits: u32,
    pub nanoseconds_a_tick: f32,
}

pub(crate) struct Recording {
    /// The frame that is using it.
    pub frame: Option<u64>,
    pub staging: Buffer,
    pub set: DescriptorSet,
    /// A pair for each of `passes`.
    pub timestamps: Owned<vk::QueryPool>,
    /// What was recorded, each with its number of items.
    pub passes: Vec<(Pass, u32)>,
}

impl Recording {
    pub const TIMESTAMPS: u32 = 2 * Pass::COUNT as u32;

    pub fn new(gpu: &Arc<Gpu>, bindings: &Bindings, staging_bytes: usize) -> Result<Self, Error> {
        Ok(Self {
            frame: None,
            staging: staging(gpu, staging_bytes)?,
            set: bindings.allocate(0).or_error()?,
            timestamps: gpu.timestamps(Self::TIMESTAMPS).or_error()?,
            passes: Vec::with_capacity(Pass::COUNT),
        })
    }

    /// Frees it for another frame, and adds what its passes cost to `timings`.
    ///
    /// # Safety
    /// Its commands must have finished.
    pub unsafe fn finish(&mut self, gpu: &Gpu, clock: Option<Clock>, timings: &mut Vec<Timing>) {
        let Some(frame) = self.frame.take() else { return };
        let mut ticks = [0u64; Self::TIMESTAMPS as usize];
        let ticks = &mut ticks[..2 * self.passes.len()];
        let clock = clock.filter(|_| {
            // SAFETY: the caller's promise means that these queries have been written.

            unsafe { gpu.device.get_query_pool_results(*self.timestamps, 0, ticks, vk::QueryResultFlags::TYPE_64) }
                .is_ok()
        });
        for ((pass, items), [start, end]) in self.passes.drain(..).zip(ticks.as_chunks().0) {
            let milliseconds = clock.map(|clock| {
                // The counter wraps at its number of valid bits.
                let elapsed = end.wrapping_sub(*start) & u64::MAX >> (64 - clock.valid_bits.min(64));
                elapsed as f32 * clock.nanoseconds_a_tick * 1e-6
            });
            timings.push(Timing { frame, pass, items, milliseconds });
        }
    }
}

/// Mapped memory with room for `bytes`, and to spare.
pub(crate) fn staging(gpu: &Arc<Gpu>, bytes: usize) -> Result<Buffer, Error> {
    let usage = Use::UNIFORM_BUFFER | Use::STORAGE_BUFFER | Use::VERTEX_BUFFER | Use::INDEX_BUFFER | Use::TRANSFER_SRC;
    Buffer::new(gpu, bytes.max(256 << 10).next_power_of_two(), usage, Memory::Upload).or_error()
}
