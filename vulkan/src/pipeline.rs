//! Graphics pipelines for dynamic rendering. The viewport, scissor, winding and depth comparison are dynamic.

use std::io::Cursor;

use ash::vk;

use crate::{Bindings, Check, Error, Owned};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Blend {
    #[default]
    Replace,
    Add,
    /// Over, with the opacity multiplied in. The target's alpha is kept.
    Over,
    /// Multiplies by the shader's second output and adds its first. The target's alpha is kept.
    Overlay,
    /// Multiplies. The target's alpha is kept.
    Multiply,
}

#[derive(Clone, Copy, Default)]
pub enum Depth {
    #[default]
    None,
    Test(vk::Format),
    Write(vk::Format),
}

/// One vertex buffer. Locations run on from the buffer before.
#[derive(Clone)]
pub struct VertexInput {
    pub stride: usize,
    pub rate: vk::VertexInputRate,
    /// Each attribute's format and offset.
    pub attributes: Vec<(vk::Format, usize)>,
}

#[derive(Clone, Default)]
pub struct PipelineDesc<'a> {
    pub vertex: &'a [u8],
    pub fragment: Option<&'a [u8]>,
    pub inputs: Vec<VertexInput>,
    /// Specialization constants, from id 0 on.
    pub constants: Vec<u32>,
    pub strip: bool,
    pub cull: vk::CullModeFlags,
    pub colors: Vec<vk::Format>,
    pub blend: Blend,
    pub depth: Depth,
    /// Left empty, it is one.
    pub samples: vk::SampleCountFlags,
}

/// What a pipeline rarely needs.
#[derive(Clone, Copy, Default)]
#[doc(hidden)]
pub struct PipelineExtras {
    /// A blend that [`Blend`] does not name, in place of the description's own.
    pub blend: Option<vk::PipelineColorBlendAttachmentState>,
    pub flags: vk::PipelineCreateFlags,
}

impl Blend {
    fn state(self) -> vk::PipelineColorBlendAttachmentState {
        use vk::BlendFactor as Factor;
        let state = vk::PipelineColorBlendAttachmentState::default().color_write_mask(vk::ColorComponentFlags::RGBA);
        let added = if self == Self::Multiply { Factor::ZERO } else { Factor::ONE };
        let (kept, alpha_added) = match self {
            Self::Replace => return state,
            Self::Add => (Factor::ONE, Factor::ONE),
            Self::Over => (Factor::ONE_MINUS_SRC_ALPHA, Factor::ZERO),
            Self::Overlay => (Factor::SRC1_COLOR, Factor::ZERO),
            Self::Multiply => (Factor::SRC_COLOR, Factor::ZERO),
        };
        let state = state.blend_enable(true).src_color_blend_factor(added).dst_color_blend_factor(kept);
        state.src_alpha_blend_factor(alpha_added).dst_alpha_blend_factor(Factor::ONE)
    }
}

impl PipelineDesc<'_> {
    /// # Safety
    /// The shaders must be valid SPIR-V that fits the rest of the description, the bindings and the device's
    /// features. `cache` must be null, or of that device.
    pub unsafe fn build(&self, bindings: &Bindings, cache: vk::PipelineCache) -> Result<Owned<vk::Pipeline>, Error> {
        // SAFETY: the caller's promise.
        unsafe { self.build_with(PipelineExtras::default(), bindings, cache) }
    }

    /// # Safety
    /// As for [`Self::build`].
    #[doc(hidden)]
    pub unsafe fn build_with(
        &self,
        extras: PipelineExtras,
        bindings: &Bindings,
        cache: vk::PipelineCache,
    ) -> Result<Owned<vk::Pipeline>, Error> {
        let gpu = &bindings.layout.gpu;
        let module = |bytes: &[u8]| {
            let code = ash::util::read_spv(&mut Cursor::new(bytes))
                .map_err(|_| vk::Result::ERROR_INITIALIZATION_FAILED)
                .or_fail_to("read a shader")?;
            // SAFETY: the caller vouches for the code.
            unsafe {
                gpu.own("create a shader", |device| {
                    device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(&code), None)
                })
            }
        };
        let modules = [
            (vk::ShaderStageFlags::VERTEX, Some(module(self.vertex)?)),
            (vk::ShaderStageFlags::FRAGMENT, self.fragment.map(module).transpose()?),
        ];
        let entry = |id| vk::SpecializationMapEntry { constant_id: id, offset: id * 4, size: 4 };
        let entries: Vec<_> = (0..self.constants.len() as u32).map(entry).collect();
        let data: Vec<u8> = self.constants.iter().flat_map(|constant| constant.to_ne_bytes()).collect();
        let constants = vk::SpecializationInfo::default().map_entries(&entries).data(&data);
        let stage = vk::PipelineShaderStageCreateInfo::default().name(c"main").specialization_info(&constants);
        let stages: Vec<_> =
            modules.iter().filter_map(|(kind, module)| Some(stage.stage(*kind).module(**module.as_ref()?))).collect();

        let (buffers, attributes) = self.vertex_state();
        let vertex = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&buffers)
            .vertex_attribute_descriptions(&attributes);
        let topology =
            if self.strip { vk::PrimitiveTopology::TRIANGLE_STRIP } else { vk::PrimitiveTopology::TRIANGLE_LIST };
        let assembly = vk::PipelineInputAssemblyStateCreateInfo::default().topology(topology);
        let viewport = vk::PipelineViewportStateCreateInfo::default().viewport_count(1).scissor_count(1);
        let raster = vk::PipelineRasterizationStateCreateInfo::default().cull_mode(self.cull).line_width(1.0);
        let samples = vk::PipelineMultisampleStateCreateInfo::default()
            .rasterization_samples(self.samples.max(vk::SampleCountFlags::TYPE_1));
        let (depth_format, writes) = match self.depth {
            Depth::None => (vk::Format::UNDEFINED, false),
            Depth::Test(format) => (format, false),
            Depth::Write(format) => (format, true),
        };
        let depth = vk::PipelineDepthStencilStateCreateInfo::default()
            .depth_test_enable(depth_format != vk::Format::UNDEFINED)
            .depth_write_enable(writes);
        let blends = vec![extras.blend.unwrap_or(self.blend.state()); self.colors.len()];
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&blends);
        let states = [
            vk::DynamicState::VIEWPORT,
            vk::DynamicState::SCISSOR,
            vk::DynamicState::FRONT_FACE,
            vk::DynamicState::DEPTH_COMPARE_OP,
        ];
        let dynamic = vk::PipelineDynamicStateCreateInfo::default().dynamic_states(&states);
        let mut formats = vk::PipelineRenderingCreateInfo::default()
            .color_attachment_formats(&self.colors)
            .depth_attachment_format(depth_format);
        let info = vk::GraphicsPipelineCreateInfo::default()
            .flags(extras.flags)
            .stages(&stages)
            .vertex_input_state(&vertex)
            .input_assembly_state(&assembly)
            .viewport_state(&viewport)
            .rasterization_state(&raster)
            .multisample_state(&samples)
            .depth_stencil_state(&depth)
            .color_blend_state(&blend)
            .dynamic_state(&dynamic)
            .layout(*bindings.layout)
            .push_next(&mut formats);
        // SAFETY: the caller's promise.
        unsafe {
            gpu.own("create a pipeline", |device| {
                device
                    .create_graphics_pipelines(cache, &[info], None)
                    .map(|built| built[0])
                    .map_err(|(_, result)| result)
            })
        }
    }

    fn vertex_state(&self) -> (Vec<vk::VertexInputBindingDescription>, Vec<vk::VertexInputAttributeDescription>) {
        let numbered = || (0..).zip(&self.inputs);
        let buffers = numbered().map(|(binding, input)| vk::VertexInputBindingDescription {
            binding,
            stride: input.stride as u32,
            input_rate: input.rate,
        });
        let attributes =
            numbered().flat_map(|(binding, input)| input.attributes.iter().map(move |attribute| (binding, attribute)));
        let located = (0..).zip(attributes).map(|(location, (binding, &(format, offset)))| {
            vk::VertexInputAttributeDescription { location, binding, format, offset: offset as u32 }
        });
        (buffers.collect(), located.collect())
    }
}
