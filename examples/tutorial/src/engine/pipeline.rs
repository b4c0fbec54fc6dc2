//! The engine's one pipeline, from WGSL.

use anyhow::{Result, anyhow};
use ash::vk::{self, DescriptorType as Kind, Format};
use naga::back::spv;
use naga::valid::{Capabilities, ValidationFlags, Validator};

use super::{COLOR, DEPTH, EXTENT};

pub const BINDINGS: [Kind; 3] = [Kind::UNIFORM_BUFFER, Kind::STORAGE_BUFFER, Kind::STORAGE_BUFFER];
/// The stride of the last vertex buffer.
pub const REST_BYTES: u32 = 24;
const STRIDES: [u32; 5] = [12, 12, 8, 16, REST_BYTES];
/// Each one's buffer, format and offset.
const ATTRIBUTES: [(u32, Format, u32); 6] = [
    (0, Format::R32G32B32_SFLOAT, 0),
    (1, Format::R32G32B32_SFLOAT, 0),
    (2, Format::R16G16B16A16_UINT, 0),
    (3, Format::R32G32B32A32_SFLOAT, 0),
    (4, Format::R32G32B32_SFLOAT, 0),
    (4, Format::R32G32B32_UINT, 12),
];

pub struct Pipeline {
    pub handle: vk::Pipeline,
    pub layout: vk::PipelineLayout,
    pub set: vk::DescriptorSetLayout,
}

fn compile(wgsl: &str) -> Result<Vec<u32>> {
    let module = naga::front::wgsl::parse_str(wgsl).map_err(|error| anyhow!(error.emit_to_string(wgsl)))?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module)?;
    let options = spv::Options { flags: spv::WriterFlags::empty(), lang_version: (1, 3), ..Default::default() };
    Ok(spv::write_vec(&module, &info, &options, None)?)
}

impl Pipeline {
    pub fn new(device: &ash::Device, wgsl: &str) -> Result<Self> {
        let binding =
            vk::DescriptorSetLayoutBinding::default().descriptor_count(1).stage_flags(vk::ShaderStageFlags::ALL);
        let bindings = [0, 1, 2].map(|at| binding.binding(at).descriptor_type(BINDINGS[at as usize]));
        // SAFETY: the code has been validated, and the layouts are within every device's limits.
        let (module, set, layout) = unsafe {
            let set = device.create_descriptor_set_layout(
                &vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings),
                None,
            )?;
            let layout =
                device.create_pipeline_layout(&vk::PipelineLayoutCreateInfo::default().set_layouts(&[set]), None)?;
            (
                device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(&compile(wgsl)?), None)?,
                set,
                layout,
            )
        };
        let stage = vk::PipelineShaderStageCreateInfo::default().module(module);
        let stages = [
            stage.stage(vk::ShaderStageFlags::VERTEX).name(c"vertex"),
            stage.stage(vk::ShaderStageFlags::FRAGMENT).name(c"fragment"),
        ];
        let buffer = vk::VertexInputBindingDescription::default();
        let buffers: Vec<_> =
            (0..).zip(STRIDES).map(|(binding, stride)| buffer.binding(binding).stride(stride)).collect();
        let attributes = (0..).zip(ATTRIBUTES).map(|(location, (binding, format, offset))| {
            vk::VertexInputAttributeDescription { location, binding, format, offset }
        });
        let attributes: Vec<_> = attributes.collect();
        let input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&buffers)
            .vertex_attribute_descriptions(&attributes);
        let assembly =
            vk::PipelineInputAssemblyStateCreateInfo::default().topology(vk::PrimitiveTopology::TRIANGLE_LIST);
        let viewports =
            [vk::Viewport::default().width(EXTENT.width as f32).height(EXTENT.height as f32).max_depth(1.0)];
        let scissors = [EXTENT.into()];
        let viewport = vk::PipelineViewportStateCreateInfo::default().viewports(&viewports).scissors(&scissors);
        let raster = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
        let samples =
            vk::PipelineMultisampleStateCreateInfo::default().rasterization_samples(vk::SampleCountFlags::TYPE_1);
        let depth = vk::PipelineDepthStencilStateCreateInfo::default()
            .depth_test_enable(true)
            .depth_write_enable(true)
            .depth_compare_op(vk::CompareOp::LESS);
        let blends = [vk::PipelineColorBlendAttachmentState::default().color_write_mask(vk::ColorComponentFlags::RGBA)];
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&blends);
        let mut formats = vk::PipelineRenderingCreateInfo::default()
            .color_attachment_formats(&[COLOR])
            .depth_attachment_format(DEPTH);
        let info = vk::GraphicsPipelineCreateInfo::default()
            .stages(&stages)
            .vertex_input_state(&input)
            .input_assembly_state(&assembly)
            .viewport_state(&viewport)
            .rasterization_state(&raster)
            .multisample_state(&samples)
            .depth_stencil_state(&depth)
            .color_blend_state(&blend)
            .layout(layout)
            .push_next(&mut formats);
        // SAFETY: the description fits the shader.
        let built = unsafe { device.create_graphics_pipelines(vk::PipelineCache::null(), &[info], None) };
        Ok(Self { handle: built.map_err(|(_, error)| error)?[0], layout, set })
    }
}
