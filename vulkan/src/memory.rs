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
    /// What it counts for in `Gpu::uploads_on_card`.
    upload_on_card: u64,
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
        let is_on_card = allocation.memory_properties().contains(vk::MemoryPropertyFlags::DEVICE_LOCAL);
        let upload_on_card = if is_on_card && matches!(memory, Memory::Upload) { allocation.size() } else { 0 };
        gpu.uploads_on_card.fetch_add(upload_on_card, Ordering::Relaxed);
        Ok(Self { allocation, upload_on_card, gpu: gpu.clone() })
    }
}

impl Drop for Backing {
    fn drop(&mut self) {
        self.gpu.allocated.fetch_sub(self.allocation.size(), Ordering::Relaxed);
        self.gpu.uploads_on_card.fetch_sub(self.upload_on_card, Ordering::Relaxed);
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
            let mut needs = gpu.device.get_buffer_memory_requirements(*handle);
            if matches!(memory, Memory::Upload) {
                let is_read_in_place = usage != vk::BufferUsageFlags::TRANSFER_SRC;
                let total = is_read_in_place.then(|| gpu.uploads_on_card.load(Ordering::Relaxed) + needs.size);
                needs.memory_type_bits = gpu.upload_types.narrow(needs.memory_type_bits, total);
            }
            let backing = Backing::new(gpu, needs, memory, true)?;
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

    /// A view of its first `bytes` as texels of four unsigned numbers.
    ///
    /// # Safety
    /// It must be a uniform texel buffer that outlives the view. `bytes` must be whole texels of it, no more than the device allows.
    #[doc(hidden)]
    pub unsafe fn rows(&self, bytes: usize) -> Result<Owned<vk::BufferView>, Error> {
        let format = vk::Format::R32G32B32A32_UINT;
        let info = vk::BufferViewCreateInfo::default().buffer(self.handle()).format(format).range(bytes as u64);
        // SAFETY: the caller's promise, and every device can read this format from a buffer.
        unsafe { self.handle.gpu.own("create a buffer view", |device| device.create_buffer_view(&info, None)) }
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

    fn image(&self) -> vk::ImageCreateInfo<'static> {
        vk::ImageCreateInfo::default()
            .image_type(vk::ImageType::TYPE_2D)
            .format(self.format)
            .extent(vk::Extent3D { width: self.size[0], height: self.size[1], depth: 1 })
            .mip_levels(self.levels)
            .array_layers(1)
            .samples(self.samples)
            .usage(self.usage)
    }

    fn view(&self, image: vk::Image) -> vk::ImageViewCreateInfo<'static> {
        let aspect = aspects(self.format) & !vk::ImageAspectFlags::STENCIL;
        let range = vk::ImageSubresourceRange::default().aspect_mask(aspect).level_count(self.levels).layer_count(1);
        vk::ImageViewCreateInfo::default()
            .image(image)
            .view_type(vk::ImageViewType::TYPE_2D)
            .format(self.format)
            .subresource_range(range)
    }
}

pub struct Image {
    view: Owned<vk::ImageView>,
    handle: Owned<vk::Image>,
    _backing: Arc<Backing>,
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
        // SAFETY: the caller's promise.
        unsafe { Self::taking_turns(gpu, [(0, desc)]) }.map(|[image]| image)
    }

    /// Images that share memory, each with the number of its turn. Those of one turn can be used together. Using one
    /// spoils those of every other turn, and has to wait for them.
    ///
    /// # Safety
    /// As for [`Self::new`]. Several images must all have colour formats, which allow the same memory types.
    pub unsafe fn taking_turns<const N: usize>(
        gpu: &Arc<Gpu>,
        descs: [(usize, ImageDesc); N],
    ) -> Result<[Self; N], Error> {
        let mut all = vk::MemoryRequirements { size: 0, alignment: 1, memory_type_bits: u32::MAX };
        let mut ends = [0u64; N];
        let mut unbound = Vec::with_capacity(N);
        for (turn, desc) in descs {
            // SAFETY: the caller's promise.
            let (handle, needs) = unsafe {
                let handle = gpu.own("create an image", |device| device.create_image(&desc.image(), None))?;
                let needs = gpu.device.get_image_memory_requirements(*handle);
                (handle, needs)
            };
            let start = ends[turn].next_multiple_of(needs.alignment);
            ends[turn] = start + needs.size;
            all.size = all.size.max(ends[turn]);
            all.alignment = all.alignment.max(needs.alignment);
            all.memory_type_bits &= needs.memory_type_bits;
            unbound.push((handle, start, desc));
        }
        let backing = Arc::new(Backing::new(gpu, all, Memory::Device, false)?);
        let bind = |(handle, start, desc): (Owned<vk::Image>, u64, ImageDesc)| {
            // SAFETY: the image is new, and is bound once, to memory that meets its requirements, before it is viewed.
            let view = unsafe {
                gpu.device
                    .bind_image_memory(*handle, backing.allocation.memory(), backing.allocation.offset() + start)
                    .or_fail_to("bind an image")?;
                gpu.own("create an image view", |device| device.create_image_view(&desc.view(*handle), None))?
            };
            Ok(Self { view, handle, _backing: backing.clone(), desc })
        };
        let mut images = unbound.into_iter().map(bind).collect::<Result<Vec<_>, Error>>()?;
        Ok(std::array::from_fn(|_| images.remove(0)))
    }

    /// Starts tracking it in a state in which its contents no longer matter.
    pub fn discarded(&self) -> Tracked {
        self.tracked(Usage::anything(vk::ImageLayout::UNDEFINED))
    }

    pub fn tracked(&self, usage: Usage) -> Tracked {
        Tracked { image: *self.handle, view: *self.view, format: self.desc.format, usage }
    }
}
