//! Draws a glTF level with its own materials and textures.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::Arc;

use anyhow::Result;
use ash::vk::{self, BufferUsageFlags as Use, DescriptorType, Format};
use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3};
use gristle_assets::look::{LevelLook, Mapping, Pbr};
use gristle_core::{Level, Receiver, Sampling, Texture};
use gristle_render::Formats;
use gristle_vulkan::{
    Binding, Bindings, Buffer, Commands, Depth, DescriptorSet, Gpu, Image, ImageDesc, Owned, PipelineDesc,
    TextureSamplers, Usage, VertexInput,
};

use super::programs::{self, DEPTH, HDR, SurfaceConstants};

/// The second descriptor set: a material's uniforms, and its five maps.
pub const BINDINGS: [DescriptorType; 6] = {
    let mut kinds = [DescriptorType::COMBINED_IMAGE_SAMPLER; 6];
    kinds[0] = DescriptorType::UNIFORM_BUFFER;
    kinds
};
/// How each of those maps is stored. The first and the last are colours.
const MAP_FORMATS: [Format; 5] = [
    Format::R8G8B8A8_SRGB,
    Format::R8G8B8A8_UNORM,
    Format::R8G8B8A8_UNORM,
    Format::R8G8B8A8_UNORM,
    Format::R8G8B8A8_SRGB,
];

/// `Material` in `finish.glsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct MaterialUniforms {
    base_color: [f32; 4],
    emission_unlit: [f32; 4],
    metal_roughness_cutoff: [f32; 4],
    mappings: [[[f32; 4]; 2]; 5],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    normal: [f32; 3],
    uvs_tint: [f32; 8],
}

struct Draw {
    vertices: Buffer,
    indices: Buffer,
    index_count: u32,
    set: DescriptorSet,
    _uniforms: Buffer,
    has_holes: bool,
}

/// The level's textures on the device.
#[derive(Default)]
struct Pictures {
    /// By the texture's index in its file, or none for plain white, and by format.
    images: BTreeMap<(Option<usize>, Format), Image>,
    /// The bytes of each, which are kept for one frame after they have been sent.
    unsent: Vec<((Option<usize>, Format), Buffer)>,
    sent: Vec<Buffer>,
}

pub struct Finishes {
    draws: Vec<Draw>,
    pictures: Pictures,
    samplers: TextureSamplers,
    lit: Owned<vk::Pipeline>,
    /// For a mesh that stops all of the sun, and for one with holes or a roof.
    shadows: [Owned<vk::Pipeline>; 2],
}

impl Finishes {
    /// It has none if the look has no materials, as a built-in level's has not.
    pub fn new(
        gpu: &Arc<Gpu>,
        (bindings, cache): (&Bindings, vk::PipelineCache),
        (level, look): (&Level, &LevelLook),
        samples: vk::SampleCountFlags,
    ) -> Result<Option<Self>> {
        if look.finishes.is_empty() {
            return Ok(None);
        }
        let attributes = vec![
            (Format::R32G32B32_SFLOAT, 0),
            (Format::R32G32B32_SFLOAT, 12),
            (Format::R32G32B32A32_SFLOAT, 24),
            (Format::R32G32B32A32_SFLOAT, 40),
        ];
        let inputs = vec![VertexInput { stride: size_of::<Vertex>(), rate: vk::VertexInputRate::VERTEX, attributes }];
        let shadow =
            PipelineDesc { inputs, constants: vec![true.into()], depth: Depth::Write(DEPTH), ..Default::default() };
        let lit = PipelineDesc { constants: vec![], colors: vec![HDR, Formats::RECEIVERS], samples, ..shadow.clone() };
        let build = |fragment, desc| programs::build((bindings, cache), "finish.vert", fragment, desc);
        let mut finishes = Self {
            draws: Vec::new(),
            pictures: Pictures::default(),
            samplers: TextureSamplers::default(),
            lit: build(Some("finish.frag"), lit)?,
            shadows: [build(None, shadow.clone())?, build(Some("holes.frag"), shadow)?],
        };
        for (mesh, finish) in
            level.meshes.iter().zip(&look.finishes).filter(|(_, finish)| !finish.material.is_invisible())
        {
            let corners = mesh.vertices.iter().zip(&finish.vertices);
            let vertices: Vec<Vertex> = corners
                .map(|(corner, &uvs_tint)| Vertex { position: corner.position, normal: corner.normal, uvs_tint })
                .collect();
            let (set, uniforms) = finishes.material(gpu, bindings, &finish.material, look)?;
            finishes.draws.push(Draw {
                vertices: Buffer::filled(gpu, [bytemuck::cast_slice(&vertices)].into_iter(), Use::VERTEX_BUFFER)?,
                indices: Buffer::filled(gpu, [bytemuck::cast_slice(&mesh.triangles)].into_iter(), Use::INDEX_BUFFER)?,
                index_count: 3 * mesh.triangles.len() as u32,
                set,
                _uniforms: uniforms,
                has_holes: finish.material.cutoff > 0.0,
            });
        }
        Ok(Some(finishes))
    }

    fn material(
        &mut self,
        gpu: &Arc<Gpu>,
        bindings: &Bindings,
        pbr: &Pbr,
        look: &LevelLook,
    ) -> Result<(DescriptorSet, Buffer)> {
        let maps = pbr.maps.map(|map| map.filter(|map| look.textures.contains_key(&map.texture)));
        let rows = |Mapping { uv_set, transform, strength, .. }| {
            let [[a, b], [c, d], [x, y]] = transform.to_cols_array_2d();
            [[a, c, x, uv_set as f32], [b, d, y, strength]]
        };
        let values = MaterialUniforms {
            base_color: pbr.base_color,
            emission_unlit: Vec3::from(pbr.emissive).extend(pbr.is_unlit.into()).into(),
            metal_roughness_cutoff: [pbr.metallic, pbr.roughness, pbr.cutoff, 0.0],
            mappings: maps.map(|map| map.map_or([[-1.0; 4], [0.0; 4]], rows)),
        };
        let uniforms = Buffer::filled(gpu, [bytemuck::bytes_of(&values)].into_iter(), Use::UNIFORM_BUFFER)?;
        let mut bound = vec![Binding::Uniforms(uniforms.handle(), size_of::<MaterialUniforms>())];
        for (map, format) in maps.into_iter().zip(MAP_FORMATS) {
            let index = map.map(|map| map.texture);
            let sampling = index.map_or_else(Sampling::default, |index| look.textures[&index].sampling);
            let sampler = self.samplers.get(gpu, sampling.wrap.map(|wrap| wrap as i32), sampling.is_blocky)?;
            let view = self.pictures.view(gpu, (index, format), look)?;
            bound.push(Binding::Image(view, Usage::SAMPLED.layout, sampler));
        }
        let set = bindings.allocate(1)?;
        // SAFETY: the set is new, and the bindings are of the kinds in `BINDINGS`.
        unsafe { set.write(&bound) };
        Ok((set, uniforms))
    }

    pub fn is_sending(&self) -> bool {
        !self.pictures.sent.is_empty()
    }

    /// Sends the textures, the first time. Call it at the start of each frame. While it is sending, no frame may be running.
    pub fn send(&mut self, commands: Commands) {
        let Pictures { images, unsent, sent } = &mut self.pictures;
        sent.clear();
        for (key, bytes) in unsent.drain(..) {
            commands.fill_levels(&bytes, &images[&key]);
            sent.push(bytes);
        }
    }

    pub fn draw_solids(&self, commands: Commands, bindings: &Bindings) {
        let constants = SurfaceConstants {
            world_from_local: Mat4::IDENTITY.to_cols_array(),
            color: [1.0; 3],
            receiver: Receiver::LEVEL.bits(),
        };
        commands.push(bindings, bytemuck::bytes_of(&constants));
        self.draws.iter().for_each(|draw| draw.record(commands, bindings, *self.lit));
    }

    pub fn draw_shadows(&self, commands: Commands, bindings: &Bindings, is_roofed: bool) {
        self.draws
            .iter()
            .for_each(|draw| draw.record(commands, bindings, *self.shadows[usize::from(draw.has_holes || is_roofed)]));
    }
}

impl Draw {
    fn record(&self, commands: Commands, bindings: &Bindings, pipeline: vk::Pipeline) {
        commands.bind_pipeline(pipeline);
        commands.bind_set(bindings, &self.set);
        commands.bind_vertices(0, self.vertices.handle(), 0);
        commands.bind_indices(self.indices.handle(), 0);
        commands.draw_indexed(0..self.index_count, 0);
    }
}

impl Pictures {
    fn view(&mut self, gpu: &Arc<Gpu>, key: (Option<usize>, Format), look: &LevelLook) -> Result<vk::ImageView> {
        let vacant = match self.images.entry(key) {
            Entry::Occupied(known) => return Ok(known.get().discarded().view),
            Entry::Vacant(vacant) => vacant,
        };
        let texture = key
            .0
            .map_or_else(|| Texture::new([1, 1], vec![[255; 4]]), |index| Ok(look.textures[&index].texture.clone()))?;
        let levels = texture.levels();
        self.unsent
            .push((key, Buffer::filled(gpu, levels.iter().map(|level| level.as_flattened()), Use::TRANSFER_SRC)?));
        let desc =
            ImageDesc::new(key.1, texture.size(), vk::ImageUsageFlags::SAMPLED | vk::ImageUsageFlags::TRANSFER_DST);
        // SAFETY: every device can sample these formats, at the largest size of a texture.
        let image = unsafe { Image::new(gpu, ImageDesc { levels: levels.len() as u32, ..desc }) }?;
        Ok(vacant.insert(image).discarded().view)
    }
}
