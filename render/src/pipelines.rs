//! Describes and builds the passes' pipelines.

use std::cell::RefCell;
use std::sync::OnceLock;

use ash::vk;
use gristle_core::staging::layout::{Format, Layout, MESH_FINE, Member};
use gristle_vulkan::{Bindings, Blend, Depth, Owned, PipelineDesc, PipelineExtras, VertexInput};

use crate::depth_promise::{self, Promise};
use crate::error::{Error, OrError};
use crate::recording::Staging;
use crate::scratch::{FIELD, LOCATED, MASK};
use crate::{Formats, Host, PipelineName};

/// A vertex buffer's stride and members.
#[derive(Clone, Copy)]
pub(crate) struct Input(pub usize, pub &'static [Member]);

pub(crate) const fn input<T: Layout>() -> Input {
    Input(size_of::<T>(), T::MEMBERS)
}

/// What a pipeline draws to, and how. An overlay goes to the host's G-buffer, if it has one, in place of its colour.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Output {
    /// The field's two images, and the mask.
    Field(Blend),
    /// The field without its surfaces, and the mask.
    BareField(Blend),
    /// The host's colour, where the mask says that the field has something. Attachments must have the same samples, so a
    /// multisampled host's pixels are left to the shader to discard.
    Masked(Blend),
    /// The same, and it writes the mask.
    Marking(Blend),
    /// The image of skin points, and the mask.
    Located,
    /// The host's colour.
    Color(Blend),
    /// The host's colour, where its depth allows.
    Tested(Blend),
    /// The host's colour, depth and motion vectors.
    Solid,
    /// The same, and its receivers.
    Body,
    Shadow,
}

/// One pipeline. Each pass lists its own as constants, which the layout tests also read.
#[derive(Clone, Copy)]
pub(crate) struct Program {
    pub vertex: &'static str,
    pub fragment: Option<&'static str>,
    /// The vertices of a mesh. Without one it draws strips.
    pub mesh: Option<Input>,
    pub instances: Input,
    pub output: Output,
    pub cull: vk::CullModeFlags,
    /// Whether it reads the lamps, and so has a second build that leaves them out.
    pub lit: bool,
    /// Whether its instances never share a pixel.
    pub disjoint: bool,
    /// Specialization constant 2, whose meaning is the shader's own.
    pub variant: u32,
}

impl Program {
    pub const fn new<T: Layout>(vertex: &'static str, fragment: &'static str, output: Output) -> Self {
        Self {
            vertex,
            fragment: Some(fragment),
            mesh: None,
            instances: input::<T>(),
            output,
            cull: vk::CullModeFlags::NONE,
            lit: false,
            disjoint: false,
            variant: 0,
        }
    }
}

/// A built [`Program`].
pub(crate) struct Pipeline {
    /// The plainest first.
    builds: Vec<Build>,
    /// Whether each instance must be finished before the next is begun.
    pub one_by_one: bool,
}

/// What a view has that may need a build of its own.
#[derive(Clone, Copy)]
pub(crate) struct ViewKind {
    pub has_lamps: bool,
    pub is_reversed: bool,
}

struct Build {
    serves: ViewKind,
    /// Those to draw with in turn. An overlay has two in a G-buffer, and on a device with no dual-source blending.
    variants: Vec<Variant>,
}

impl Pipeline {
    pub fn variants(&self, view: ViewKind) -> &[Variant] {
        let fits = |Build { serves, .. }: &&Build| {
            (view.has_lamps || !serves.has_lamps) && (view.is_reversed || !serves.is_reversed)
        };
        self.builds.iter().rfind(fits).map_or(&[], |build| &build.variants)
    }
}

/// All that one Vulkan pipeline is built from.
#[derive(Clone)]
pub(crate) struct Recipe {
    pub desc: PipelineDesc<'static>,
    pub extras: PipelineExtras,
    pub promise: Promise,
    cache: vk::PipelineCache,
}

impl Recipe {
    pub fn build(&self, bindings: &Bindings) -> Result<Owned<vk::Pipeline>, Error> {
        let fragment = self.desc.fragment.map(|code| self.promise.apply(code));
        let desc = PipelineDesc { fragment: fragment.as_deref(), ..self.desc.clone() };
        // SAFETY: the layout tests hold every program against its shaders, and `Host::check` the formats.
        unsafe { desc.build_with(self.extras, bindings, self.cache) }.or_error()
    }
}

pub(crate) struct Variant {
    recipe: Recipe,
    built: OnceLock<Owned<vk::Pipeline>>,
}

impl Variant {
    /// Builds it, if that has not been done.
    pub fn handle(&self, bindings: &Bindings) -> Result<vk::Pipeline, Error> {
        match self.built.get() {
            Some(built) => Ok(**built),
            None => self.recipe.build(bindings).map(|built| **self.built.get_or_init(|| built)),
        }
    }
}

/// The pipelines of one job on meshes, each with the [needs](gristle_core::staging::MeshDraw::needs) that it meets.
pub(crate) struct MeshPipelines {
    /// The cheapest first.
    some: Vec<(u32, Pipeline)>,
    /// The one that meets every need that bears on the job.
    all: (u32, Pipeline),
}

impl MeshPipelines {
    pub fn serving(&self, needs: u32) -> &Pipeline {
        let needs = needs & self.all.0;
        // Only a model that has a fine skin can be drawn by a pipeline that reads one.
        &self.some.iter().find(|(met, _)| needs & !met == 0 && (needs ^ met) & MESH_FINE == 0).unwrap_or(&self.all).1
    }
}

pub(crate) struct Builder<'a> {
    pub bindings: &'a Bindings,
    pub cache: vk::PipelineCache,
    pub formats: Formats,
    pub has_dual_source: bool,
    /// A software device gains nothing from conservative depth, so it is spared a second build of those shaders.
    pub is_software: bool,
    /// Whether shaders read staging memory as texels, which only a software device gains by. Some have too few to reach it all.
    pub reads_texels: bool,
    pub defers: bool,
    /// Where to put a copy of each recipe.
    pub listed: Option<&'a RefCell<Vec<(PipelineName, Recipe)>>>,
}

impl<'a> Builder<'a> {
    /// # Safety
    /// The host's handles must be valid.
    pub unsafe fn new(host: &Host, bindings: &'a Bindings, formats: Formats) -> Self {
        // SAFETY: the caller's promise.
        let limits = unsafe { host.instance.get_physical_device_properties(host.physical_device) }.limits;
        // SAFETY: likewise.
        let is_software = unsafe { host.is_software() };
        Self {
            bindings,
            cache: host.pipeline_cache,
            formats,
            has_dual_source: host.features.dual_src_blend,
            is_software,
            reads_texels: is_software
                && limits.max_texel_buffer_elements >= limits.max_storage_buffer_range / Staging::ROW_BYTES as u32,
            defers: host.defers_pipelines,
            listed: None,
        }
    }

    /// A pipeline for each of a program's first `N` variants.
    pub fn variants<const N: usize>(&self, program: Program) -> Result<[Pipeline; N], Error> {
        let mut built =
            (0..N as u32).map(|variant| self.build(Program { variant, ..program })).collect::<Result<Vec<_>, _>>()?;
        Ok(std::array::from_fn(|_| built.remove(0)))
    }

    /// Pipelines for programs whose variants are the needs that they meet: `some` of them, and `all`.
    pub fn for_meshes(&self, some: &[Program], all: Program) -> Result<MeshPipelines, Error> {
        let build = |&program: &Program| Ok((program.variant, self.build(program)?));
        Ok(MeshPipelines { some: some.iter().map(build).collect::<Result<_, Error>>()?, all: build(&all)? })
    }

    pub fn build(&self, program: Program) -> Result<Pipeline, Error> {
        let Formats { color, samples, .. } = self.formats;
        let is_overlay = matches!(
            program.output,
            Output::Masked(Blend::Overlay) | Output::Marking(Blend::Overlay) | Output::Color(Blend::Overlay)
        );
        let gbuffer = self.formats.gbuffer.filter(|_| is_overlay);
        let painted = gbuffer.map_or(vec![color], |gbuffer| gbuffer.images().into_iter().flatten().collect());
        let code = |name| {
            gristle_shaders::spirv(
                name,
                [
                    self.formats.is_multisampled(),
                    self.formats.receivers,
                    self.formats.motion.is_some(),
                    !self.has_dual_source,
                    gbuffer.is_some(),
                    gbuffer.is_some_and(|gbuffer| gbuffer.material.is_some()),
                ],
            )
            .ok_or_else(|| Error::Device(format!("the shader {name} is missing")))
        };
        let depth = self.formats.depth.unwrap_or_default();

        let one = vk::SampleCountFlags::TYPE_1;
        let (colors, blend, depth, samples) = match program.output {
            Output::Field(blend) => (vec![FIELD; 2], blend, Depth::Write(MASK), one),
            Output::BareField(blend) => (vec![FIELD], blend, Depth::Write(MASK), one),
            Output::Masked(blend) if samples == one => (painted, blend, Depth::Test(MASK), one),
            Output::Marking(blend) if samples == one => (painted, blend, Depth::Write(MASK), one),
            Output::Located => (vec![LOCATED], Blend::Replace, Depth::Write(MASK), one),
            Output::Color(blend) | Output::Masked(blend) | Output::Marking(blend) => {
                (painted, blend, Depth::None, samples)
            }
            Output::Tested(blend) => (vec![color], blend, Depth::Test(depth), samples),
            Output::Solid | Output::Body => {
                let receivers =
                    (program.output == Output::Body && self.formats.receivers).then_some(Formats::RECEIVERS);
                (
                    [Some(color), receivers, self.formats.motion].into_iter().flatten().collect(),
                    Blend::Replace,
                    Depth::Write(depth),
                    samples,
                )
            }
            Output::Shadow => (vec![], Blend::Replace, Depth::Write(self.formats.shadow.unwrap_or_default()), one),
        };
        let inputs =
            [(program.mesh, vk::VertexInputRate::VERTEX), (Some(program.instances), vk::VertexInputRate::INSTANCE)];
        let mut desc = PipelineDesc {
            vertex: code(program.vertex)?,
            fragment: program.fragment.map(code).transpose()?,
            inputs: inputs.into_iter().filter_map(|(input, rate)| Some(vertex_input(input?, rate))).collect(),
            constants: Vec::new(),
            strip: program.mesh.is_none(),
            cull: program.cull,
            colors,
            blend,
            depth,
            samples,
        };
        let is_split = is_overlay && (gbuffer.is_some() || !self.has_dual_source);
        // A G-buffer keeps values in its alpha, so that is multiplied too.
        let multiply_all = vk::PipelineColorBlendAttachmentState::default()
            .color_write_mask(vk::ColorComponentFlags::RGBA)
            .blend_enable(true)
            .dst_color_blend_factor(vk::BlendFactor::SRC_COLOR)
            .dst_alpha_blend_factor(vk::BlendFactor::SRC_ALPHA);
        // Over a picture the shader gives the second of the two no alpha, so that adds only colour.
        let blends: &[Blend] = if is_split { &[Blend::Multiply, Blend::Add] } else { &[blend] };
        let has_lit_build = program.lit && gbuffer.is_none();
        let has_reversed_build = !self.is_software && desc.fragment.is_some_and(depth_promise::is_made_by);
        let mut build = |serves: ViewKind| -> Result<Build, Error> {
            let promise = match (self.is_software, serves.is_reversed) {
                (true, _) => Promise::Withdrawn,
                (false, true) => Promise::Reversed,
                (false, false) => Promise::AsWritten,
            };
            let with = |&blend| {
                let multiplies = blend == Blend::Multiply && (is_split || gbuffer.is_none());
                desc.blend = blend;
                desc.constants = vec![
                    self.formats.samples.as_raw(),
                    serves.has_lamps.into(),
                    program.variant,
                    multiplies.into(),
                    self.reads_texels.into(),
                ];
                let blend = (multiplies && gbuffer.is_some()).then_some(multiply_all);
                let extras = PipelineExtras { blend, ..PipelineExtras::default() };
                self.variant(&program, Recipe { desc: desc.clone(), extras, promise, cache: self.cache })
            };
            Ok(Build { serves, variants: blends.iter().map(with).collect::<Result<_, _>>()? })
        };
        let kinds = [false, true].map(|is_reversed| [false, true].map(|has_lamps| ViewKind { has_lamps, is_reversed }));
        let is_needed =
            |kind: &ViewKind| (has_lit_build || !kind.has_lamps) && (has_reversed_build || !kind.is_reversed);
        Ok(Pipeline {
            builds: kinds.into_iter().flatten().filter(is_needed).map(&mut build).collect::<Result<_, _>>()?,
            one_by_one: is_split && !program.disjoint,
        })
    }

    fn variant(&self, &Program { vertex, fragment, .. }: &Program, recipe: Recipe) -> Result<Variant, Error> {
        if let Some(listed) = self.listed {
            listed.borrow_mut().push((PipelineName { vertex, fragment }, recipe.clone()));
        }
        let variant = Variant { recipe, built: OnceLock::new() };
        if !self.defers {
            variant.handle(self.bindings)?;
        }
        Ok(variant)
    }
}

fn vertex_input(Input(stride, members): Input, rate: vk::VertexInputRate) -> VertexInput {
    let format = |format| match format {
        Format::Floats(1) => vk::Format::R32_SFLOAT,
        Format::Floats(2) => vk::Format::R32G32_SFLOAT,
        Format::Floats(3) => vk::Format::R32G32B32_SFLOAT,
        Format::Floats(_) => vk::Format::R32G32B32A32_SFLOAT,
        Format::Uint => vk::Format::R32_UINT,
        Format::Uints => vk::Format::R32G32B32A32_UINT,
        Format::Shorts => vk::Format::R16G16B16A16_UINT,
        Format::Bytes => vk::Format::R8G8B8A8_UNORM,
    };
    VertexInput {
        stride,
        rate,
        attributes: members.iter().map(|member| (format(member.format), member.offset)).collect(),
    }
}
