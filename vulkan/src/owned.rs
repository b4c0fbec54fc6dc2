//! The device, and handles that destroy themselves.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ash::vk;
use gpu_allocator::vulkan::{Allocator, AllocatorCreateDesc};
use gpu_allocator::{AllocationError, AllocationSizes};

use crate::heaps::UploadTypes;
use crate::version::with_1_3_names;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Vulkan could not {action}: {result:?}")]
    Vulkan { action: &'static str, result: vk::Result },
    #[error("Vulkan could not allocate memory: {0}")]
    Memory(#[from] AllocationError),
}

/// Names what a failed call was for.
pub trait Check<T> {
    fn or_fail_to(self, action: &'static str) -> Result<T, Error>;
}

impl<T> Check<T> for Result<T, vk::Result> {
    fn or_fail_to(self, action: &'static str) -> Result<T, Error> {
        self.map_err(|result| Error::Vulkan { action, result })
    }
}

/// Someone else's device, with an allocator on it.
pub struct Gpu {
    pub device: ash::Device,
    allocator: SharedAllocator,
    /// The bytes of memory that are allocated through this.
    pub(crate) allocated: AtomicU64,
    /// Those of them that the CPU writes in the card's own memory.
    pub(crate) uploads_on_card: AtomicU64,
    pub(crate) upload_types: UploadTypes,
}

pub type SharedAllocator = Arc<Mutex<Allocator>>;

#[derive(Clone, Copy, PartialEq)]
pub enum SamplerKind {
    /// For images that are only fetched or gathered from, whatever their format.
    Nearest,
    Trilinear,
    /// Trilinear, on a picture that repeats.
    Tiled,
}

/// The samplers of materials' textures, each made when it is first asked for.
#[derive(Default)]
pub struct TextureSamplers(BTreeMap<([i32; 2], bool), Owned<vk::Sampler>>);

impl TextureSamplers {
    /// `edges` are the numbers of two address modes.
    pub fn get(&mut self, gpu: &Arc<Gpu>, edges: [i32; 2], is_blocky: bool) -> Result<vk::Sampler, Error> {
        Ok(match self.0.entry((edges, is_blocky)) {
            Entry::Occupied(known) => **known.get(),
            Entry::Vacant(new) => {
                **new.insert(gpu.texture_sampler(edges.map(vk::SamplerAddressMode::from_raw), is_blocky)?)
            }
        })
    }
}

impl Gpu {
    /// # Safety
    /// The handles must be valid until this and everything made from it is dropped. Nothing made from it may be
    /// dropped, or have its memory written, while the device is using it.
    pub unsafe fn new(
        instance: &ash::Instance,
        physical_device: vk::PhysicalDevice,
        device: &ash::Device,
    ) -> Result<Arc<Self>, Error> {
        let allocator = Allocator::new(&AllocatorCreateDesc {
            instance: instance.clone(),
            device: device.clone(),
            physical_device,
            debug_settings: Default::default(),
            buffer_device_address: false,
            // A guest in someone else's engine should not take the default 256 MB at a time.
            allocation_sizes: AllocationSizes::new(16 << 20, 8 << 20),
        })?;
        // SAFETY: the caller's promise.
        Ok(unsafe { Self::with_allocator(instance, physical_device, device, Arc::new(Mutex::new(allocator))) })
    }

    /// # Safety
    /// As for [`Self::new`], and the allocator must be of this device.
    pub unsafe fn with_allocator(
        instance: &ash::Instance,
        physical_device: vk::PhysicalDevice,
        device: &ash::Device,
        allocator: SharedAllocator,
    ) -> Arc<Self> {
        // SAFETY: the caller's promise.
        unsafe {
            let types = UploadTypes::of(&instance.get_physical_device_memory_properties(physical_device));
            Self::of_parts(with_1_3_names(instance, physical_device, device), allocator, types)
        }
    }

    /// The same for a device of Vulkan 1.3, whose memory types are left to the allocator.
    ///
    /// # Safety
    /// As for [`Self::with_allocator`].
    pub unsafe fn sharing(device: &ash::Device, allocator: SharedAllocator) -> Arc<Self> {
        Self::of_parts(device.clone(), allocator, UploadTypes::default())
    }

    fn of_parts(device: ash::Device, allocator: SharedAllocator, upload_types: UploadTypes) -> Arc<Self> {
        Arc::new(Self { device, allocator, allocated: 0.into(), uploads_on_card: 0.into(), upload_types })
    }

    pub fn allocated_bytes(&self) -> u64 {
        self.allocated.load(Ordering::Relaxed)
    }

    pub(crate) fn allocator(&self) -> MutexGuard<'_, Allocator> {
        self.allocator.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes ownership of what `create` makes.
    ///
    /// # Safety
    /// `create` must return a new object of this device, which nothing else destroys.
    pub unsafe fn own<T: Destroy>(
        self: &Arc<Self>,
        action: &'static str,
        create: impl FnOnce(&ash::Device) -> Result<T, vk::Result>,
    ) -> Result<Owned<T>, Error> {
        Ok(Owned { handle: create(&self.device).or_fail_to(action)?, gpu: self.clone() })
    }

    pub fn sampler(self: &Arc<Self>, kind: SamplerKind) -> Result<Owned<vk::Sampler>, Error> {
        let clamped = [vk::SamplerAddressMode::CLAMP_TO_EDGE; 2];
        match kind {
            SamplerKind::Nearest => self.sampler_from(clamped, vk::SamplerCreateInfo::default()),
            SamplerKind::Trilinear => self.texture_sampler(clamped, false),
            SamplerKind::Tiled => self.texture_sampler([vk::SamplerAddressMode::REPEAT; 2], false),
        }
    }

    /// A sampler for an image of one level.
    #[doc(hidden)]
    pub fn bilinear_sampler(self: &Arc<Self>) -> Result<Owned<vk::Sampler>, Error> {
        let info = vk::SamplerCreateInfo::default().mag_filter(vk::Filter::LINEAR).min_filter(vk::Filter::LINEAR);
        self.sampler_from([vk::SamplerAddressMode::CLAMP_TO_EDGE; 2], info)
    }

    /// A trilinear sampler, with a rule for each axis of its picture. A blocky one enlarges pixels into squares.
    fn texture_sampler(
        self: &Arc<Self>,
        edges: [vk::SamplerAddressMode; 2],
        is_blocky: bool,
    ) -> Result<Owned<vk::Sampler>, Error> {
        let info = vk::SamplerCreateInfo::default()
            .mag_filter(if is_blocky { vk::Filter::NEAREST } else { vk::Filter::LINEAR })
            .min_filter(vk::Filter::LINEAR)
            .mipmap_mode(vk::SamplerMipmapMode::LINEAR)
            .max_lod(vk::LOD_CLAMP_NONE);
        self.sampler_from(edges, info)
    }

    fn sampler_from(
        self: &Arc<Self>,
        [u, v]: [vk::SamplerAddressMode; 2],
        info: vk::SamplerCreateInfo,
    ) -> Result<Owned<vk::Sampler>, Error> {
        let info = info.address_mode_u(u).address_mode_v(v).address_mode_w(v);
        // SAFETY: the description is valid on every device.
        unsafe { self.own("create a sampler", |device| device.create_sampler(&info, None)) }
    }

    pub fn timestamps(self: &Arc<Self>, count: u32) -> Result<Owned<vk::QueryPool>, Error> {
        let info = vk::QueryPoolCreateInfo::default().query_type(vk::QueryType::TIMESTAMP).query_count(count.max(1));
        // SAFETY: the description is valid on every device.
        unsafe { self.own("create a query pool", |device| device.create_query_pool(&info, None)) }
    }
}

pub trait Destroy: Copy {
    /// # Safety
    /// The object must be of this device, and no longer in use.
    unsafe fn destroy(self, device: &ash::Device);
}

macro_rules! destroy_with {
    ($($type:ident: $function:ident,)*) => {$(
        impl Destroy for vk::$type {
            unsafe fn destroy(self, device: &ash::Device) {
                // SAFETY: the caller's promise.
                unsafe { device.$function(self, None) }
            }
        }
    )*};
}

destroy_with! {
    Buffer: destroy_buffer,
    BufferView: destroy_buffer_view,
    CommandPool: destroy_command_pool,
    DescriptorPool: destroy_descriptor_pool,
    DescriptorSetLayout: destroy_descriptor_set_layout,
    Fence: destroy_fence,
    Image: destroy_image,
    ImageView: destroy_image_view,
    Pipeline: destroy_pipeline,
    PipelineCache: destroy_pipeline_cache,
    PipelineLayout: destroy_pipeline_layout,
    QueryPool: destroy_query_pool,
    Sampler: destroy_sampler,
    Semaphore: destroy_semaphore,
    ShaderModule: destroy_shader_module,
}

/// A handle that is destroyed when it is dropped.
pub struct Owned<T: Destroy> {
    handle: T,
    pub(crate) gpu: Arc<Gpu>,
}

impl<T: Destroy> Deref for Owned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.handle
    }
}

impl<T: Destroy> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: `Gpu::own` made it this one's alone, and `Gpu::new` was promised that it is no longer in use.
        unsafe { self.handle.destroy(&self.gpu.device) }
    }
}
