//! Buffers and images, with their memory.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use ash::vk;
use gpu_allocator::MemoryLocation;
use gpu_allocator::vulkan::{Allocation, AllocationCreateDesc, AllocationScheme};

use crate::{Check, Error, Gpu, Owned, Tracked, Usage};

/// Who reads and writes a buffer. The two that the CPU sees are coherent.
#[derive(Clone, Copy)]
pub enum Memory {
    Device,
    Upload,
    Download,
}

struct Backing {
    allocation: Allocation,
    gpu: Arc<Gpu>,
}

impl Backing {
    fn new(gpu: &Arc<Gpu>, requirements: vk::MemoryRequirements, memory: Memory, linear: bool) -> Result<Self, Error> {
        let location = match memory {
            Memory::Device => MemoryLocation::GpuOnly,
            Memory::Upload => MemoryLocation::CpuToGpu,
            Memory::Download => MemoryLocation::GpuToCpu,
        };
        let desc = AllocationCreateDesc {
            name: "gristle",
            requirements,
            location,
            linear,
            allocation_scheme: AllocationScheme::GpuAllocatorManaged,
        };
        let allocation = gpu.allocator().allocate(&desc)?;
        gpu.allocated.fetch_add(allocation.size(), Ordering::Relaxed);
        Ok(Self { allocation, gpu: gpu.clone() })
    }
}

impl Drop for Backing {
    fn drop(&mut self) {
        self.gpu.allocated.fetch_sub(self.allocation.size(), Ordering::Relaxed);
        // It fails only for an allocation of another allocator.
        _ = self.gpu.allocator().free(std::mem::take(&mut self.allocation));
    }
}

pub struct Buffer {
    handle: Owned<vk::Buffer>,
    backing: Backing,
    size: usize,
}

impl Buffer {
    pub fn new(gpu: &Arc<Gpu>, size: usize, usage: vk::BufferUsageFlags, memory: Memory) -> Result<Self, Error> {
        let info = vk::BufferCreateInfo::default().size(size.max(1) as u64).usage(usage);
        // SAFETY: the buffer is new, and is bound once, to memory that meets its requirements.
        unsafe {
            let handle = gpu.own("create a buffer", |device| device.create_buffer(&info, None))?;
            let backing = Backing::new(gpu, gpu.device.get_buffer_memory_requirements(*handle), memory, true)?;
            gpu.device
                .bind_buffer_memory(*handle, backing.allocation.memory(), backing.allocation.offset())
                .or_fail_to("bind a buffer")?;
            Ok(Self { handle, backing, size })
        }
    }

    /// A buffer that the CPU has filled with `parts`, one after another.
    pub fn filled<'a>(
        gpu: &Arc<Gpu>,
        parts: impl Iterator<Item = &'a [u8]>,
        usage: vk::BufferUsageFlags,
    ) -> Result<Self, Error> {
        let parts: Vec<&[u8]> = parts.collect();
        let mut buffer = Self::new(gpu, parts.iter().map(|part| part.len()).sum(), usage, Memory::Upload)?;
        parts.into_iter().fold(buffer.bytes(), |room, part| {
            let (taken, rest) = room.split_at_mut(part.len());
            taken.copy_from_slice(part);
            rest
        });
        Ok(buffer)
    }

    pub fn handle(&self) -> vk::Buffer {
        *self.handle
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Its memory, which is empty if the CPU cannot see it.
    pub fn bytes(&mut self) -> &mut [u8] {
        self.backing.allocation.mapped_slice_mut().map_or(&mut [], |bytes| &mut bytes[..self.size])
    }
}

#[derive(Clone, Copy)]
pub struct ImageDesc {
    pub format: vk::Format,
    pub size: [u32; 2],
    pub usage: vk::ImageUsageFlags,
    pub samples: vk::SampleCountFlags,
    pub levels: u32,
}

impl ImageDesc {
    pub fn new(format: vk::Format, size: [u32; 2], usage: vk::ImageUsageFlags) -> Self {
        Self { format, size, usage, samples: vk::SampleCountFlags::TYPE_1, levels: 1 }
    }
}

pub struct Image {
    view: Owned<vk::ImageView>,
    handle: Owned<vk::Image>,
    _backing: Backing,
    pub desc: ImageDesc,
}

/// Every aspect that a format has.
pub(crate) fn aspects(format: vk::Format) -> vk::ImageAspectFlags {
    use vk::{Format as F, ImageAspectFlags as Aspect};
    match format {
        F::D16_UNORM | F::D32_SFLOAT | F::X8_D24_UNORM_PACK32 => Aspect::DEPTH,
        F::D16_UNORM_S8_UINT | F::D24_UNORM_S8_UINT | F::D32_SFLOAT_S8_UINT => Aspect::DEPTH | Aspect::STENCIL,
        _ => Aspect::COLOR,
    }
}

impl Image {
    /// # Safety
    /// The device must support the format with that usage, size and number of samples.
    pub unsafe fn new(gpu: &Arc<Gpu>, desc: ImageDesc) -> Result<Self, Error> {
        let info = vk::ImageCreateInfo::default()
            .image_type(vk::ImageType::TYPE_2D)
            .format(desc.format)
            .extent(vk::Extent3D { width: desc.size[0], height: desc.size[1], depth: 1 })
            .mip_levels(desc.levels)
            .array_layers(1)
            .samples(desc.samples)
            .usage(desc.usage);
        let aspect = aspects(desc.format) & !vk::ImageAspectFlags::STENCIL;
        let range = vk::ImageSubresourceRange::default().aspect_mask(aspect).level_count(desc.levels).layer_count(1);
        // SAFETY: the image is new, and is bound once, to memory that meets its requirements, before it is viewed.
        unsafe {
            let handle = gpu.own("create an image", |device| device.create_image(&info, None))?;
            let backing = Backing::new(gpu, gpu.device.get_image_memory_requirements(*handle), Memory::Device, false)?;
            gpu.device
                .bind_image_memory(*handle, backing.allocation.memory(), backing.allocation.offset())
                .or_fail_to("bind an image")?;
            let info = vk::ImageViewCreateInfo::default()
                .image(*handle)
                .view_type(vk::ImageViewType::TYPE_2D)
                .format(desc.format)
                .subresource_range(range);
            let view = gpu.own("create an image view", |device| device.create_image_view(&info, None))?;
            Ok(Self { view, handle, _backing: backing, desc })
        }
    }

    /// Starts tracking it in a state in which its contents no longer matter.
    pub fn discarded(&self) -> Tracked {
        self.tracked(Usage::anything(vk::ImageLayout::UNDEFINED))
    }

    pub fn tracked(&self, usage: Usage) -> Tracked {
        Tracked { image: *self.handle, view: *self.view, format: self.desc.format, usage }
    }
}
