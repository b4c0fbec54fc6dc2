//! The engine's pipelines, and the one layout that they share.

use std::io::Cursor;
use std::mem::offset_of;

use anyhow::{Context, Result};
use ash::vk::{self, DescriptorType as Kind, Format};
use gristle_core::RestVertex;

use super::gpu::Gpu;
use super::mesh::MeshVertex;

const SHADERS: &[(&str, &[u8])] = include!("../shaders/spirv/index.rs");
/// The lights, the joints and the wounds. Then the shadow map, the G-buffer with its depth, and a material's two maps.
const BUFFERS: [Kind; 3] = [Kind::UNIFORM_BUFFER, Kind::STORAGE_BUFFER, Kind::STORAGE_BUFFER];
const IMAGES: usize = 6;

/// The push constants of `engine.glsl`.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Pushed {
    pub clip_from_world: gristle_core::Matrix,
    pub eye: [f32; 4],
    pub material: [f32; 4],
    pub draw: [u32; 4],
    pub first_joint: u32,
    pub receiver: u32,
}

/// How much of Gristle's includes a pipeline calls. A body that needs neither pays for neither.
#[derive(Clone, Copy, PartialEq)]
pub struct Includes {
    pub cuts: bool,
    pub wounds: bool,
}

impl Includes {
    pub const NONE: Self = Self { cuts: false, wounds: false };

    pub fn index(self) -> usize {
        usize::from(self.cuts) | usize::from(self.wounds) << 1
    }
}

pub struct Layout {
    set: vk::DescriptorSetLayout,
    pub pipeline: vk::PipelineLayout,
}

fn kinds() -> impl Iterator<Item = Kind> {
    BUFFERS.into_iter().chain([Kind::COMBINED_IMAGE_SAMPLER; IMAGES])
}

impl Layout {
    pub const STAGES: vk::ShaderStageFlags = vk::ShaderStageFlags::ALL_GRAPHICS;

    pub fn new(gpu: &Gpu) -> Result<Self> {
        let binding = vk::DescriptorSetLayoutBinding::default().descriptor_count(1).stage_flags(Self::STAGES);
        let bindings: Vec<_> = (0..).zip(kinds()).map(|(at, kind)| binding.binding(at).descriptor_type(kind)).collect();
        let pushed = [vk::PushConstantRange::default().stage_flags(Self::STAGES).size(size_of::<Pushed>() as u32)];
        // SAFETY: both descriptions are within every device's limits.
        unsafe {
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            let sets = [gpu.device.create_descriptor_set_layout(&info, None)?];
            let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&sets).push_constant_ranges(&pushed);
            Ok(Self {
                set: gpu.keep(sets[0], ash::Device::destroy_descriptor_set_layout),
                pipeline: gpu
                    .keep(gpu.device.create_pipeline_layout(&info, None)?, ash::Device::destroy_pipeline_layout),
            })
        }
    }

    pub fn set(
        &self,
        gpu: &Gpu,
        buffers: [vk::Buffer; BUFFERS.len()],
        images: [(vk::ImageView, vk::Sampler); IMAGES],
    ) -> Result<vk::DescriptorSet> {
        let sizes: Vec<_> = kinds().map(|ty| vk::DescriptorPoolSize { ty, descriptor_count: 1 }).collect();
        let buffers = buffers.map(|buffer| [vk::DescriptorBufferInfo { buffer, offset: 0, range: vk::WHOLE_SIZE }]);
        let image_layout = vk::ImageLayout::GENERAL;
        let images =
            images.map(|(image_view, sampler)| [vk::DescriptorImageInfo { sampler, image_view, image_layout }]);
        // SAFETY: the pool has room for exactly this set, and each value is of its binding's kind.
        unsafe {
            let info = vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes);
            let pool = gpu.keep(gpu.device.create_descriptor_pool(&info, None)?, ash::Device::destroy_descriptor_pool);
            let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool);
            let set = gpu.device.allocate_descriptor_sets(&info.set_layouts(&[self.set]))?[0];
            let write = vk::WriteDescriptorSet::default().dst_set(set);
            let values = buffers.iter().map(|info| write.buffer_info(info));
            let values = values.chain(images.iter().map(|info| write.image_info(info)));
            let writes =
                (0..).zip(kinds()).zip(values).map(|((at, kind), write)| write.dst_binding(at).descriptor_type(kind));
            gpu.device.update_descriptor_sets(&writes.collect::<Vec<_>>(), &[]);
            Ok(set)
        }
    }

    /// The pipelines that draw meshes with one fragment shader, by [`Includes::index`].
    pub fn for_meshes(&self, gpu: &Gpu, fragment: &str, colors: &[Format]) -> Result<Vec<vk::Pipeline>> {
        let all = [false, true].into_iter().flat_map(|wounds| [false, true].map(|cuts| Includes { cuts, wounds }));
        all.map(|includes| self.build(gpu, ["mesh.vert", fragment], colors, Some(includes))).collect()
    }

    /// With no `mesh`, it has no vertex buffer and no depth.
    pub fn build(
        &self,
        gpu: &Gpu,
        shaders: [&str; 2],
        colors: &[Format],
        mesh: Option<Includes>,
    ) -> Result<vk::Pipeline> {
        let Includes { cuts, wounds } = mesh.unwrap_or(Includes::NONE);
        let values = [cuts, wounds].map(u32::from);
        let entries = [0, 1].map(|id| vk::SpecializationMapEntry { constant_id: id, offset: id * 4, size: 4 });
        let constants = vk::SpecializationInfo::default().map_entries(&entries).data(bytemuck::bytes_of(&values));
        let stage = vk::PipelineShaderStageCreateInfo::default().name(c"main").specialization_info(&constants);
        let stages = [
            stage.stage(vk::ShaderStageFlags::VERTEX).module(module(gpu, shaders[0])?),
            stage.stage(vk::ShaderStageFlags::FRAGMENT).module(module(gpu, shaders[1])?),
        ];
        let (buffers, attributes) = vertex_input();
        let mut input = vk::PipelineVertexInputStateCreateInfo::default();
        if mesh.is_some() {
            input = input.vertex_binding_descriptions(&buffers).vertex_attribute_descriptions(&attributes);
        }
        let assembly =
            vk::PipelineInputAssemblyStateCreateInfo::default().topology(vk::PrimitiveTopology::TRIANGLE_LIST);
        let viewport = vk::PipelineViewportStateCreateInfo::default().viewport_count(1).scissor_count(1);
        let raster = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
        let samples =
            vk::PipelineMultisampleStateCreateInfo::default().rasterization_samples(vk::SampleCountFlags::TYPE_1);
        let depth = vk::PipelineDepthStencilStateCreateInfo::default()
            .depth_test_enable(mesh.is_some())
            .depth_write_enable(mesh.is_some())
            .depth_compare_op(vk::CompareOp::LESS);
        let blend = vk::PipelineColorBlendAttachmentState::default().color_write_mask(vk::ColorComponentFlags::RGBA);
        let blends = vec![blend; colors.len()];
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&blends);
        let dynamic = vk::PipelineDynamicStateCreateInfo::default()
            .dynamic_states(&[vk::DynamicState::VIEWPORT, vk::DynamicState::SCISSOR]);
        let mut formats = vk::PipelineRenderingCreateInfo::default()
            .color_attachment_formats(colors)
            .depth_attachment_format(mesh.map_or(Format::UNDEFINED, |_| Format::D32_SFLOAT));
        let info = vk::GraphicsPipelineCreateInfo::default()
            .stages(&stages)
            .vertex_input_state(&input)
            .input_assembly_state(&assembly)
            .viewport_state(&viewport)
            .rasterization_state(&raster)
            .multisample_state(&samples)
            .depth_stencil_state(&depth)
            .color_blend_state(&blend)
            .dynamic_state(&dynamic)
            .layout(self.pipeline)
            .push_next(&mut formats);
        // SAFETY: the description fits the shaders.
        let built = unsafe { gpu.device.create_graphics_pipelines(vk::PipelineCache::null(), &[info], None) };
        Ok(gpu.keep(built.map_err(|(_, error)| error)?[0], ash::Device::destroy_pipeline))
    }
}

fn module(gpu: &Gpu, name: &str) -> Result<vk::ShaderModule> {
    let (_, bytes) = SHADERS.iter().find(|(known, _)| *known == name).context("a shader is missing")?;
    let code = ash::util::read_spv(&mut Cursor::new(bytes))?;
    // SAFETY: the code is the compiler's.
    let module = unsafe { gpu.device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(&code), None) };
    Ok(gpu.keep(module?, ash::Device::destroy_shader_module))
}

/// The engine's own vertices, and Gristle's in a second buffer.
fn vertex_input() -> ([vk::VertexInputBindingDescription; 2], Vec<vk::VertexInputAttributeDescription>) {
    let buffers = [(0, size_of::<MeshVertex>()), (1, size_of::<RestVertex>())]
        .map(|(binding, stride)| vk::VertexInputBindingDescription::default().binding(binding).stride(stride as u32));
    let attributes = [
        (0, Format::R32G32B32_SFLOAT, offset_of!(MeshVertex, position)),
        (0, Format::R32G32B32_SFLOAT, offset_of!(MeshVertex, normal)),
        (0, Format::R32G32_SFLOAT, offset_of!(MeshVertex, uv)),
        (0, Format::R16G16B16A16_UINT, offset_of!(MeshVertex, joints)),
        (0, Format::R32G32B32A32_SFLOAT, offset_of!(MeshVertex, weights)),
        (1, Format::R32G32B32_SFLOAT, offset_of!(RestVertex, position)),
        (1, Format::R32G32B32_UINT, offset_of!(RestVertex, tags)),
    ];
    let located = (0..).zip(attributes).map(|(location, (binding, format, offset))| {
        vk::VertexInputAttributeDescription { location, binding, format, offset: offset as u32 }
    });
    (buffers, located.collect())
}
