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
    pub staging: Staging,
    pub set: DescriptorSet,
    /// A pair for each of `passes`.
    pub timestamps: Owned<vk::QueryPool>,
    /// What was recorded, each with its number of items.
    pub passes: Vec<(Pass, u32)>,
}

impl Recording {
    pub const TIMESTAMPS: u32 = 2 * Pass::COUNT as u32;

    pub fn new(gpu: &Arc<Gpu>, bindings: &Bindings, staging: Staging) -> Result<Self, Error> {
        Ok(Self {
            frame: None,
            staging,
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

/// Mapped memory, which shaders can also read as rows of four numbers.
pub(crate) struct Staging {
    /// It comes first, so that it is dropped before its buffer.
    pub rows: Owned<vk::BufferView>,
    pub buffer: Buffer,
}

impl Staging {
    pub const ROW_BYTES: usize = 16;
    const LEAST_BYTES: usize = 256 << 10;

    /// It has room for `bytes`, and to spare. `most_rows` is the device's `maxTexelBufferElements`.
    pub fn new(gpu: &Arc<Gpu>, bytes: usize, most_rows: u32) -> Result<Self, Error> {
        let usage = Use::UNIFORM_BUFFER
            | Use::UNIFORM_TEXEL_BUFFER
            | Use::STORAGE_BUFFER
            | Use::VERTEX_BUFFER
            | Use::INDEX_BUFFER
            | Use::TRANSFER_SRC;
        let size = bytes.max(Self::LEAST_BYTES).next_power_of_two();
        let buffer = Buffer::new(gpu, size, usage, Memory::Upload).or_error()?;
        // SAFETY: the usage and the size are as they must be, and the two are kept together.
        let rows =
            unsafe { buffer.rows((size / Self::ROW_BYTES).min(most_rows as usize) * Self::ROW_BYTES) }.or_error()?;
        Ok(Self { rows, buffer })
    }
}
