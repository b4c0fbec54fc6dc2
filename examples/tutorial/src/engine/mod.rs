//! Stands in for your engine, and knows nothing of Gristle. It draws one frame, and frees nothing.

mod mesh;
mod pipeline;

use anyhow::{Context, Result};
use ash::vk::{self, BufferUsageFlags as BufferUse, ImageLayout as Layout, ImageUsageFlags as Use};
use glam::Mat4;

pub use mesh::{Mesh, floor, load};
use pipeline::{BINDINGS, Pipeline, REST_BYTES};

pub const SIZE: [u32; 2] = [640, 640];
pub const COLOR: vk::Format = vk::Format::R8G8B8A8_SRGB;
pub const DEPTH: vk::Format = vk::Format::D32_SFLOAT;
const EXTENT: vk::Extent2D = vk::Extent2D { width: SIZE[0], height: SIZE[1] };

/// An instance, a device of Vulkan 1.3, and a queue family of it that can draw.
pub fn find_gpu() -> Result<(ash::Instance, vk::PhysicalDevice, u32)> {
    let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3);
    // SAFETY: the description is valid, and the library is never unloaded.
    unsafe {
        let entry = Box::leak(Box::new(ash::Entry::load()?));
        let mut info = vk::InstanceCreateInfo::default().application_info(&application);
        // The loader hides MoltenVK unless it is asked.
        let layered = [ash::khr::portability_enumeration::NAME.as_ptr()];
        if cfg!(target_vendor = "apple") {
            info = info.enabled_extension_names(&layered).flags(vk::InstanceCreateFlags::ENUMERATE_PORTABILITY_KHR);
        }
        let instance = entry.create_instance(&info, None)?;
        let is_new = |&gpu: &_| instance.get_physical_device_properties(gpu).api_version >= vk::API_VERSION_1_3;
        let gpu =
            instance.enumerate_physical_devices()?.into_iter().find(is_new).context("no device has Vulkan 1.3")?;
        let families = instance.get_physical_device_queue_family_properties(gpu);
        let family = families.iter().position(|family| family.queue_flags.contains(vk::QueueFlags::GRAPHICS));
        Ok((instance, gpu, family.context("no queue can draw")? as u32))
    }
}

/// It is always in the general layout.
#[derive(Default)]
pub struct Image {
    pub image: vk::Image,
    pub view: vk::ImageView,
    pub format: vk::Format,
    pub usage: Use,
}

pub struct Engine {
    device: ash::Device,
    queue: vk::Queue,
    memory: vk::PhysicalDeviceMemoryProperties,
    pipeline: Pipeline,
    /// It is recording from the start.
    pub commands: vk::CommandBuffer,
    pub color: Image,
    pub depth: Image,
}

impl Engine {
    pub fn new(
        instance: &ash::Instance,
        gpu: vk::PhysicalDevice,
        device: ash::Device,
        family: u32,
        wgsl: &str,
    ) -> Result<Self> {
        // SAFETY: the handles belong together.
        let mut engine = unsafe {
            let pool =
                device.create_command_pool(&vk::CommandPoolCreateInfo::default().queue_family_index(family), None)?;
            let info = vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1);
            let commands = device.allocate_command_buffers(&info)?[0];
            device.begin_command_buffer(commands, &Default::default())?;
            Self {
                queue: device.get_device_queue(family, 0),
                memory: instance.get_physical_device_memory_properties(gpu),
                pipeline: Pipeline::new(&device, wgsl)?,
                device,
                commands,
                color: Image::default(),
                depth: Image::default(),
            }
        };
        engine.color = engine.image(COLOR, Use::COLOR_ATTACHMENT | Use::TRANSFER_SRC, vk::ImageAspectFlags::COLOR)?;
        engine.depth =
            engine.image(DEPTH, Use::DEPTH_STENCIL_ATTACHMENT | Use::SAMPLED, vk::ImageAspectFlags::DEPTH)?;
        Ok(engine)
    }

    fn allocate(&self, needs: vk::MemoryRequirements, flags: vk::MemoryPropertyFlags) -> Result<vk::DeviceMemory> {
        let fits = |&kind: &u32| {
            needs.memory_type_bits >> kind & 1 == 1
                && self.memory.memory_types[kind as usize].property_flags.contains(flags)
        };
        let kind = (0..self.memory.memory_type_count).find(fits).context("no memory fits")?;
        let info = vk::MemoryAllocateInfo::default().allocation_size(needs.size).memory_type_index(kind);
        // SAFETY: the type is one of the device's.
        Ok(unsafe { self.device.allocate_memory(&info, None) }?)
    }

    fn image(&self, format: vk::Format, usage: Use, aspect: vk::ImageAspectFlags) -> Result<Image> {
        let info =
            vk::ImageCreateInfo::default().image_type(vk::ImageType::TYPE_2D).format(format).extent(EXTENT.into());
        let info = info.usage(usage).mip_levels(1).array_layers(1).samples(vk::SampleCountFlags::TYPE_1);
        let whole = vk::ImageSubresourceRange::default().aspect_mask(aspect).level_count(1).layer_count(1);
        // SAFETY: the image is new, and is bound before it is used.
        unsafe {
            let image = self.device.create_image(&info, None)?;
            let needs = self.device.get_image_memory_requirements(image);
            self.device.bind_image_memory(image, self.allocate(needs, vk::MemoryPropertyFlags::DEVICE_LOCAL)?, 0)?;
            let barrier =
                vk::ImageMemoryBarrier2::default().image(image).subresource_range(whole).new_layout(Layout::GENERAL);
            let barrier = barrier.dst_stage_mask(vk::PipelineStageFlags2::ALL_COMMANDS);
            let barriers = [barrier.dst_access_mask(vk::AccessFlags2::MEMORY_READ | vk::AccessFlags2::MEMORY_WRITE)];
            self.device
                .cmd_pipeline_barrier2(self.commands, &vk::DependencyInfo::default().image_memory_barriers(&barriers));
            let info =
                vk::ImageViewCreateInfo::default().image(image).view_type(vk::ImageViewType::TYPE_2D).format(format);
            Ok(Image {
                image,
                view: self.device.create_image_view(&info.subresource_range(whole), None)?,
                format,
                usage,
            })
        }
    }

    /// A buffer that starts with some values, and the place where it is mapped.
    fn buffer<T: bytemuck::Pod>(&self, values: &[T], usage: BufferUse) -> Result<(vk::Buffer, *const u8)> {
        let bytes: &[u8] = bytemuck::cast_slice(values);
        let flags = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
        // SAFETY: the buffer is new, and as large as the bytes.
        unsafe {
            let buffer = self
                .device
                .create_buffer(&vk::BufferCreateInfo::default().size(bytes.len() as u64).usage(usage), None)?;
            let memory = self.allocate(self.device.get_buffer_memory_requirements(buffer), flags)?;
            self.device.bind_buffer_memory(buffer, memory, 0)?;
            let mapped: *mut u8 = self.device.map_memory(memory, 0, vk::WHOLE_SIZE, Default::default())?.cast();
            mapped.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
            Ok((buffer, mapped))
        }
    }

    /// Clears both images, and begins to draw to them. `storage` goes in binding 2.
    pub fn begin_scene(&self, clip_from_world: Mat4, storage: &[[u32; 4]]) -> Result<Scene<'_>> {
        let cleared = |image: &Image, value| {
            let attachment =
                vk::RenderingAttachmentInfo::default().image_view(image.view).image_layout(Layout::GENERAL);
            attachment.load_op(vk::AttachmentLoadOp::CLEAR).clear_value(value)
        };
        let colors =
            [cleared(&self.color, vk::ClearValue { color: vk::ClearColorValue { float32: [0.2, 0.25, 0.3, 1.0] } })];
        let far = vk::ClearValue { depth_stencil: vk::ClearDepthStencilValue { depth: 1.0, stencil: 0 } };
        let depth = cleared(&self.depth, far);
        let info = vk::RenderingInfo::default().render_area(EXTENT.into()).layer_count(1);
        // SAFETY: the buffer is recording.
        unsafe {
            self.device.cmd_begin_rendering(self.commands, &info.color_attachments(&colors).depth_attachment(&depth));
            self.device.cmd_bind_pipeline(self.commands, vk::PipelineBindPoint::GRAPHICS, self.pipeline.handle);
        }
        Ok(Scene { engine: self, clip_from_world, storage: self.buffer(storage, BufferUse::STORAGE_BUFFER)?.0 })
    }

    /// Runs all that has been recorded, and returns the colour image.
    pub fn submit_and_wait(&self) -> Result<image::RgbaImage> {
        let mut picture = image::RgbaImage::new(SIZE[0], SIZE[1]);
        let (buffer, mapped) = self.buffer(&picture, BufferUse::TRANSFER_DST)?;
        let layer = vk::ImageSubresourceLayers::default().aspect_mask(vk::ImageAspectFlags::COLOR).layer_count(1);
        let region = vk::BufferImageCopy::default().image_subresource(layer).image_extent(EXTENT.into());
        let written = vk::MemoryBarrier2::default().src_stage_mask(vk::PipelineStageFlags2::ALL_COMMANDS);
        let written =
            written.src_access_mask(vk::AccessFlags2::MEMORY_WRITE).dst_stage_mask(vk::PipelineStageFlags2::COPY);
        let barriers = [written.dst_access_mask(vk::AccessFlags2::TRANSFER_READ)];
        let buffers = [self.commands];
        // SAFETY: the buffer is the picture's size, and is read only once the queue is idle.
        unsafe {
            self.device.cmd_pipeline_barrier2(self.commands, &vk::DependencyInfo::default().memory_barriers(&barriers));
            self.device.cmd_copy_image_to_buffer(self.commands, self.color.image, Layout::GENERAL, buffer, &[region]);
            self.device.end_command_buffer(self.commands)?;
            self.device.queue_submit(
                self.queue,
                &[vk::SubmitInfo::default().command_buffers(&buffers)],
                vk::Fence::null(),
            )?;
            self.device.queue_wait_idle(self.queue)?;
            mapped.copy_to_nonoverlapping(picture.as_mut_ptr(), picture.len());
        }
        Ok(picture)
    }
}

/// The engine's one render pass.
pub struct Scene<'a> {
    engine: &'a Engine,
    clip_from_world: Mat4,
    storage: vk::Buffer,
}

impl Scene<'_> {
    /// `more` is one more vertex buffer, of three floats and three whole numbers for each vertex. Without it they are zeros.
    pub fn draw(&self, mesh: &Mesh, more: Option<&[u8]>, joints: &[[[f32; 4]; 4]], constants: [u32; 4]) -> Result<()> {
        let Engine { device, commands, pipeline, .. } = self.engine;
        let upload = |bytes: &[u8], usage| self.engine.buffer(bytes, usage).map(|(buffer, _)| buffer);
        let zeros = vec![0; mesh.positions.len() * REST_BYTES as usize];
        let streams = [
            bytemuck::cast_slice(&mesh.positions),
            bytemuck::cast_slice(&mesh.normals),
            bytemuck::cast_slice(&mesh.joint_indices),
            bytemuck::cast_slice(&mesh.weights),
            more.unwrap_or(&zeros),
        ];
        let streams =
            streams.into_iter().map(|bytes| upload(bytes, BufferUse::VERTEX_BUFFER)).collect::<Result<Vec<_>>>()?;
        let indices = upload(bytemuck::cast_slice(&mesh.triangles), BufferUse::INDEX_BUFFER)?;
        let uniforms = [&self.clip_from_world.to_cols_array().map(f32::to_bits)[..], &constants].concat();
        let buffers = [
            upload(bytemuck::cast_slice(&uniforms), BufferUse::UNIFORM_BUFFER)?,
            upload(bytemuck::cast_slice(joints), BufferUse::STORAGE_BUFFER)?,
            self.storage,
        ];
        let sizes = BINDINGS.map(|ty| vk::DescriptorPoolSize { ty, descriptor_count: 1 });
        // SAFETY: the pipeline is bound, and these are the buffers that it reads.
        unsafe {
            let pool = device.create_descriptor_pool(
                &vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes),
                None,
            )?;
            let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool);
            let sets = device.allocate_descriptor_sets(&info.set_layouts(&[pipeline.set]))?;
            for ((binding, kind), buffer) in (0..).zip(BINDINGS).zip(buffers) {
                let write =
                    vk::WriteDescriptorSet::default().dst_set(sets[0]).dst_binding(binding).descriptor_type(kind);
                let whole = [vk::DescriptorBufferInfo { buffer, offset: 0, range: vk::WHOLE_SIZE }];
                device.update_descriptor_sets(&[write.buffer_info(&whole)], &[]);
            }
            device.cmd_bind_descriptor_sets(*commands, vk::PipelineBindPoint::GRAPHICS, pipeline.layout, 0, &sets, &[]);
            device.cmd_bind_vertex_buffers(*commands, 0, &streams, &[0; 5]);
            device.cmd_bind_index_buffer(*commands, indices, 0, vk::IndexType::UINT32);
            device.cmd_draw_indexed(*commands, mesh.triangles.len() as u32 * 3, 1, 0, 0, 0);
        }
        Ok(())
    }

    pub fn end(self) {
        // SAFETY: it is rendering.
        unsafe { self.engine.device.cmd_end_rendering(self.engine.commands) };
    }
}
