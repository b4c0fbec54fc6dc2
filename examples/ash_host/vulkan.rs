//! The game's own Vulkan objects. They all last until the process ends.

use anyhow::{Context, Result};
use ash::vk;
use gristle_render::{Features, Host, TargetImage};
use raw_window_handle::RawDisplayHandle;

pub struct Gpu {
    pub entry: ash::Entry,
    pub instance: ash::Instance,
    pub physical_device: vk::PhysicalDevice,
    pub device: ash::Device,
    pub queue: vk::Queue,
    pub host: Host,
    commands: vk::CommandBuffer,
}

impl Gpu {
    pub fn new(display: Option<RawDisplayHandle>) -> Result<Self> {
        // SAFETY: each call is given valid descriptions, and handles from the calls before it.
        unsafe {
            let (entry, application) =
                (ash::Entry::load()?, vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3));
            let extensions = display.map(ash_window::enumerate_required_extensions).transpose()?.unwrap_or_default();
            let instance = entry.create_instance(
                &vk::InstanceCreateInfo::default().application_info(&application).enabled_extension_names(extensions),
                None,
            )?;
            let fit = instance
                .enumerate_physical_devices()?
                .into_iter()
                .find(|&device| Host::check_device(&instance, device).is_ok());
            let physical_device = fit.context("no device has Vulkan 1.3")?;
            let families = instance.get_physical_device_queue_family_properties(physical_device);
            let family = families
                .iter()
                .position(|family| family.queue_flags.contains(vk::QueueFlags::GRAPHICS))
                .context("no queue can draw")? as u32;

            let dual_src_blend = instance.get_physical_device_features(physical_device).dual_src_blend;
            let base = vk::PhysicalDeviceFeatures { dual_src_blend, ..Default::default() };
            let mut newer =
                vk::PhysicalDeviceVulkan13Features::default().dynamic_rendering(true).synchronization2(true);
            let features = Features::of(&base, &newer);
            let queues = [vk::DeviceQueueCreateInfo::default().queue_family_index(family).queue_priorities(&[1.0])];
            let extensions = Vec::from_iter(display.map(|_| ash::khr::swapchain::NAME.as_ptr()));
            let info = vk::DeviceCreateInfo::default().queue_create_infos(&queues).enabled_extension_names(&extensions);
            let device =
                instance.create_device(physical_device, &info.enabled_features(&base).push_next(&mut newer), None)?;
            let info = vk::CommandPoolCreateInfo::default()
                .queue_family_index(family)
                .flags(vk::CommandPoolCreateFlags::RESET_COMMAND_BUFFER);
            let info = vk::CommandBufferAllocateInfo::default()
                .command_pool(device.create_command_pool(&info, None)?)
                .command_buffer_count(1);
            let (commands, host) = (
                device.allocate_command_buffers(&info)?[0],
                Host::new(&instance, physical_device, &device, family, features),
            );
            Ok(Self {
                queue: device.get_device_queue(family, 0),
                entry,
                instance,
                physical_device,
                device,
                host,
                commands,
            })
        }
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
            Ok(self.device.allocate_memory(&info, None)?)
        }
    }

    /// A buffer that the CPU reads and writes.
    pub fn buffer(&self, size: usize, usage: vk::BufferUsageFlags) -> Result<(vk::Buffer, &'static mut [u8])> {
        // SAFETY: the buffer is new, and its memory stays mapped for good.
        unsafe {
            let buffer =
                self.device.create_buffer(&vk::BufferCreateInfo::default().size(size as u64).usage(usage), None)?;
            let flags = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
            let memory = self.allocate(self.device.get_buffer_memory_requirements(buffer), flags)?;
            self.device.bind_buffer_memory(buffer, memory, 0)?;
            let bytes = self.device.map_memory(memory, 0, vk::WHOLE_SIZE, Default::default())?;
            Ok((buffer, std::slice::from_raw_parts_mut(bytes.cast(), size)))
        }
    }

    /// An image that is kept in the general layout, once [`Self::barrier`] has put it there.
    pub fn image(&self, format: vk::Format, size: vk::Extent2D, usage: vk::ImageUsageFlags) -> Result<TargetImage> {
        let info = vk::ImageCreateInfo::default()
            .image_type(vk::ImageType::TYPE_2D)
            .format(format)
            .extent(size.into())
            .usage(usage);
        // SAFETY: the image is new, and is bound before it is viewed.
        unsafe {
            let image = self
                .device
                .create_image(&info.mip_levels(1).array_layers(1).samples(vk::SampleCountFlags::TYPE_1), None)?;
            let memory =
                self.allocate(self.device.get_image_memory_requirements(image), vk::MemoryPropertyFlags::DEVICE_LOCAL)?;
            self.device.bind_image_memory(image, memory, 0)?;
            let info =
                vk::ImageViewCreateInfo::default().image(image).view_type(vk::ImageViewType::TYPE_2D).format(format);
            let view = self.device.create_image_view(&info.subresource_range(whole(format)), None)?;
            Ok(TargetImage::new(image, view, format, usage, vk::ImageLayout::GENERAL))
        }
    }

    /// Waits for everything before it, and takes an image from one layout to another. Call it inside [`Self::run`].
    pub fn barrier(&self, image: vk::Image, format: vk::Format, [from, to]: [vk::ImageLayout; 2]) {
        let (all, access) =
            (vk::PipelineStageFlags2::ALL_COMMANDS, vk::AccessFlags2::MEMORY_READ | vk::AccessFlags2::MEMORY_WRITE);
        let barrier = vk::ImageMemoryBarrier2::default()
            .src_stage_mask(all)
            .src_access_mask(access)
            .dst_stage_mask(all)
            .dst_access_mask(access);
        let barriers = [barrier.old_layout(from).new_layout(to).image(image).subresource_range(whole(format))];
        // SAFETY: the buffer is recording.
        unsafe {
            self.device
                .cmd_pipeline_barrier2(self.commands, &vk::DependencyInfo::default().image_memory_barriers(&barriers))
        };
    }

    /// Records, submits and waits.
    pub fn run(&self, record: impl FnOnce(vk::CommandBuffer) -> Result<()>) -> Result<()> {
        // SAFETY: the last submission has been waited for.
        unsafe {
            self.device.begin_command_buffer(self.commands, &Default::default())?;
            record(self.commands)?;
            self.device.end_command_buffer(self.commands)?;
            self.device.queue_submit(
                self.queue,
                &[vk::SubmitInfo::default().command_buffers(&[self.commands])],
                vk::Fence::null(),
            )?;
            Ok(self.device.queue_wait_idle(self.queue)?)
        }
    }
}

pub const COLOR_LAYER: vk::ImageSubresourceLayers = vk::ImageSubresourceLayers {
    aspect_mask: vk::ImageAspectFlags::COLOR,
    mip_level: 0,
    base_array_layer: 0,
    layer_count: 1,
};

fn whole(format: vk::Format) -> vk::ImageSubresourceRange {
    let aspect =
        if format == vk::Format::D32_SFLOAT { vk::ImageAspectFlags::DEPTH } else { vk::ImageAspectFlags::COLOR };
    vk::ImageSubresourceRange::default().aspect_mask(aspect).level_count(1).layer_count(1)
}
