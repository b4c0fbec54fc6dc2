//! The engine's device, and the Vulkan objects that it makes. All of them last as long as it does, and every image is
//! kept in the general layout.

use std::cell::RefCell;

use anyhow::{Context, Result};
use ash::vk::{self, ImageLayout as Layout, ImageUsageFlags as Use};
use gristle_render::{Host, TargetImage};
use image::{RgbaImage, imageops};

type Destroy = Box<dyn FnOnce(&ash::Device)>;

pub struct Gpu {
    pub instance: ash::Instance,
    pub physical_device: vk::PhysicalDevice,
    pub device: ash::Device,
    pub queue: vk::Queue,
    pub host: Host,
    pub commands: vk::CommandBuffer,
    made: RefCell<Vec<Destroy>>,
}

/// A buffer that the CPU reads and writes.
pub struct Buffer<'a> {
    pub handle: vk::Buffer,
    pub bytes: &'a mut [u8],
}

impl Buffer<'_> {
    pub fn write<T: bytemuck::Pod>(&mut self, values: &[T]) -> Result<()> {
        let bytes = bytemuck::cast_slice(values);
        self.bytes.get_mut(..bytes.len()).context("a buffer is full")?.copy_from_slice(bytes);
        Ok(())
    }
}

impl Gpu {
    /// Opens the first device that Gristle can use. The instance must outlive it.
    pub fn new(instance: &ash::Instance, presents: bool) -> Result<Self> {
        // SAFETY: each call is given valid descriptions, and handles from the calls before it.
        unsafe {
            let mut devices = instance.enumerate_physical_devices()?.into_iter();
            // Gristle can do with less, but this engine calls the functions of 1.3 itself.
            let is_new =
                |&device: &_| instance.get_physical_device_properties(device).api_version >= vk::API_VERSION_1_3;
            let physical_device = devices.find(is_new).context("no device has Vulkan 1.3")?;
            let families = instance.get_physical_device_queue_family_properties(physical_device);
            let family = families.iter().position(|family| family.queue_flags.contains(vk::QueueFlags::GRAPHICS));
            let family = family.context("no queue can draw")? as u32;

            let queues = [vk::DeviceQueueCreateInfo::default().queue_family_index(family).queue_priorities(&[1.0])];
            let extensions = Vec::from_iter(presents.then_some(ash::khr::swapchain::NAME.as_ptr()));
            let mut info =
                vk::DeviceCreateInfo::default().queue_create_infos(&queues).enabled_extension_names(&extensions);
            let (device, host) = Host::create_device(instance, physical_device, &mut info)?;

            let queue = device.get_device_queue(family, 0);
            let commands = vk::CommandBuffer::null();
            let mut gpu = Self {
                instance: instance.clone(),
                physical_device,
                device,
                queue,
                host,
                commands,
                made: RefCell::default(),
            };
            let info = vk::CommandPoolCreateInfo::default()
                .queue_family_index(family)
                .flags(vk::CommandPoolCreateFlags::RESET_COMMAND_BUFFER);
            let pool = gpu.keep(gpu.device.create_command_pool(&info, None)?, ash::Device::destroy_command_pool);
            let info = vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1);
            gpu.commands = gpu.device.allocate_command_buffers(&info)?[0];
            Ok(gpu)
        }
    }

    /// Has an object destroyed with the device.
    pub fn keep<T: Copy + 'static>(
        &self,
        handle: T,
        destroy: unsafe fn(&ash::Device, T, Option<&vk::AllocationCallbacks>),
    ) -> T {
        // SAFETY: the device is idle by then.
        self.made.borrow_mut().push(Box::new(move |device| unsafe { destroy(device, handle, None) }));
        handle
    }

    fn allocate(&self, needs: vk::MemoryRequirements, flags: vk::MemoryPropertyFlags) -> Result<vk::DeviceMemory> {
        // SAFETY: the type is one of the device's.
        unsafe {
            let kinds = self.instance.get_physical_device_memory_properties(self.physical_device).memory_types;
            let kind = (0..32).find(|&kind| {
                needs.memory_type_bits >> kind & 1 == 1 && kinds[kind as usize].property_flags.contains(flags)
            });
            let info = vk::MemoryAllocateInfo::default()
                .allocation_size(needs.size)
                .memory_type_index(kind.context("no memory fits")?);
            Ok(self.keep(self.device.allocate_memory(&info, None)?, ash::Device::free_memory))
        }
    }

    pub fn buffer(&self, size: usize, usage: vk::BufferUsageFlags) -> Result<Buffer<'_>> {
        // SAFETY: the buffer is new, and its memory stays mapped for as long as the device lasts.
        unsafe {
            let info = vk::BufferCreateInfo::default().size(size.max(1) as u64).usage(usage);
            let handle = self.keep(self.device.create_buffer(&info, None)?, ash::Device::destroy_buffer);
            let flags = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
            let memory = self.allocate(self.device.get_buffer_memory_requirements(handle), flags)?;
            self.device.bind_buffer_memory(handle, memory, 0)?;
            let bytes = self.device.map_memory(memory, 0, vk::WHOLE_SIZE, Default::default())?;
            Ok(Buffer { handle, bytes: std::slice::from_raw_parts_mut(bytes.cast(), size) })
        }
    }

    pub fn buffer_of<T: bytemuck::Pod>(&self, values: &[T], usage: vk::BufferUsageFlags) -> Result<vk::Buffer> {
        let mut buffer = self.buffer(size_of_val(values), usage)?;
        buffer.write(values)?;
        Ok(buffer.handle)
    }

    pub fn image(&self, format: vk::Format, size: vk::Extent2D, usage: Use, levels: u32) -> Result<TargetImage> {
        let info = vk::ImageCreateInfo::default()
            .image_type(vk::ImageType::TYPE_2D)
            .format(format)
            .extent(size.into())
            .usage(usage)
            .mip_levels(levels)
            .array_layers(1)
            .samples(vk::SampleCountFlags::TYPE_1);
        // SAFETY: the image is new, and is bound before it is viewed.
        unsafe {
            let image = self.keep(self.device.create_image(&info, None)?, ash::Device::destroy_image);
            let needs = self.device.get_image_memory_requirements(image);
            self.device.bind_image_memory(image, self.allocate(needs, vk::MemoryPropertyFlags::DEVICE_LOCAL)?, 0)?;
            let info =
                vk::ImageViewCreateInfo::default().image(image).view_type(vk::ImageViewType::TYPE_2D).format(format);
            let view = self.device.create_image_view(&info.subresource_range(whole(format)), None)?;
            self.keep(view, ash::Device::destroy_image_view);
            self.run(|| {
                self.change_layout(image, format, [Layout::UNDEFINED, Layout::GENERAL]);
                Ok(())
            })?;
            Ok(TargetImage::new(image, view, format, usage, Layout::GENERAL))
        }
    }

    /// Uploads a picture with its mipmaps.
    pub fn texture(&self, picture: &RgbaImage, format: vk::Format) -> Result<vk::ImageView> {
        let halved = |level: &RgbaImage| {
            (level.width().min(level.height()) > 1)
                .then(|| imageops::thumbnail(level, level.width() / 2, level.height() / 2))
        };
        let levels: Vec<RgbaImage> = std::iter::successors(Some(picture.clone()), halved).collect();
        let size = |level: &RgbaImage| vk::Extent2D { width: level.width(), height: level.height() };
        let image = self.image(format, size(picture), Use::SAMPLED | Use::TRANSFER_DST, levels.len() as u32)?;
        self.run(|| {
            for (mip_level, level) in (0..).zip(&levels) {
                let buffer = self.buffer_of(level, vk::BufferUsageFlags::TRANSFER_SRC)?;
                let layer = vk::ImageSubresourceLayers { mip_level, ..COLOR_LAYER };
                let region = vk::BufferImageCopy::default().image_subresource(layer).image_extent(size(level).into());
                // SAFETY: the buffer holds that level.
                unsafe {
                    self.device.cmd_copy_buffer_to_image(self.commands, buffer, image.image, Layout::GENERAL, &[region])
                };
            }
            Ok(())
        })?;
        Ok(image.view)
    }

    /// Takes an image from one layout to another. Call it inside [`Self::run`].
    pub fn change_layout(&self, image: vk::Image, format: vk::Format, [from, to]: [Layout; 2]) {
        let barrier = vk::ImageMemoryBarrier2::default().old_layout(from).new_layout(to).image(image);
        let barrier = barrier.src_stage_mask(ALL).src_access_mask(ANY).dst_stage_mask(ALL).dst_access_mask(ANY);
        let barriers = [barrier.subresource_range(whole(format))];
        let info = vk::DependencyInfo::default().image_memory_barriers(&barriers);
        // SAFETY: the buffer is recording.
        unsafe { self.device.cmd_pipeline_barrier2(self.commands, &info) };
    }

    /// Waits for everything before it. Call it inside [`Self::run`].
    pub fn barrier(&self) {
        let barrier = vk::MemoryBarrier2::default().src_stage_mask(ALL).src_access_mask(ANY);
        let barriers = [barrier.dst_stage_mask(ALL).dst_access_mask(ANY)];
        let info = vk::DependencyInfo::default().memory_barriers(&barriers);
        // SAFETY: the buffer is recording.
        unsafe { self.device.cmd_pipeline_barrier2(self.commands, &info) };
    }

    /// Records into [`Self::commands`], submits and waits.
    pub fn run(&self, record: impl FnOnce() -> Result<()>) -> Result<()> {
        // SAFETY: the last submission has been waited for.
        unsafe {
            self.device.begin_command_buffer(self.commands, &Default::default())?;
            self.barrier();
            record()?;
            self.device.end_command_buffer(self.commands)?;
            let buffers = [self.commands];
            self.device.queue_submit(
                self.queue,
                &[vk::SubmitInfo::default().command_buffers(&buffers)],
                vk::Fence::null(),
            )?;
            Ok(self.device.queue_wait_idle(self.queue)?)
        }
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        self.made.take().into_iter().rev().for_each(|destroy| destroy(&self.device));
        // SAFETY: whatever else was made from the device borrows this, and so is gone.
        unsafe { self.device.destroy_device(None) };
    }
}

const ALL: vk::PipelineStageFlags2 = vk::PipelineStageFlags2::ALL_COMMANDS;
const ANY: vk::AccessFlags2 =
    vk::AccessFlags2::from_raw(vk::AccessFlags2::MEMORY_READ.as_raw() | vk::AccessFlags2::MEMORY_WRITE.as_raw());

pub const COLOR_LAYER: vk::ImageSubresourceLayers = vk::ImageSubresourceLayers {
    aspect_mask: vk::ImageAspectFlags::COLOR,
    mip_level: 0,
    base_array_layer: 0,
    layer_count: 1,
};

fn whole(format: vk::Format) -> vk::ImageSubresourceRange {
    let aspect =
        if format == vk::Format::D32_SFLOAT { vk::ImageAspectFlags::DEPTH } else { vk::ImageAspectFlags::COLOR };
    vk::ImageSubresourceRange::default().aspect_mask(aspect).level_count(vk::REMAINING_MIP_LEVELS).layer_count(1)
}
