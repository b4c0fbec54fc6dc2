//! Which memory a buffer that the CPU writes may take.
//!
//! Many cards let the CPU write to only 256 MB of their own memory, and the host's engine and the driver need that too.

use ash::vk::{self, MemoryPropertyFlags as Property};

/// Buffers that shaders read in place may take one part in this many of that memory.
const SHARE: u64 = 8;

/// The memory types that the CPU can write to, as bits.
#[derive(Clone, Copy, Default)]
pub(crate) struct UploadTypes {
    on_card: u32,
    in_system: u32,
    /// The bytes that may be taken on the card.
    allowance: u64,
}

impl UploadTypes {
    pub fn of(memory: &vk::PhysicalDeviceMemoryProperties) -> Self {
        let mut types = Self { allowance: u64::MAX, ..Self::default() };
        let numbered = memory.memory_types_as_slice().iter().enumerate();
        let writable = Property::HOST_VISIBLE | Property::HOST_COHERENT;
        for (index, kind) in numbered.filter(|(_, kind)| kind.property_flags.contains(writable)) {
            if kind.property_flags.contains(Property::DEVICE_LOCAL) {
                types.on_card |= 1 << index;
                types.allowance = types.allowance.min(memory.memory_heaps[kind.heap_index as usize].size / SHARE);
            } else {
                types.in_system |= 1 << index;
            }
        }
        types
    }

    /// Narrows the types that a buffer can have. `total` is the bytes that would be on the card with it, and is `None` for
    /// one that is only copied from, which gains nothing there.
    pub fn narrow(self, possible: u32, total: Option<u64>) -> u32 {
        let is_welcome = total.is_some_and(|total| total <= self.allowance);
        if is_welcome || possible & self.in_system == 0 { possible } else { possible & !self.on_card }
    }
}
