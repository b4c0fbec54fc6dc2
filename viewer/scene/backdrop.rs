//! Draws the level, its water and the sky.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use ash::vk;
use glam::{Mat4, Quat, Vec3};
use gristle_core::{Ground, LevelVertex, Placement, Receiver, Scenery, SurfaceId};
use gristle_physics::Terrain;
use gristle_render::Formats;
use gristle_vulkan::{Bindings, Blend, Buffer, Commands, Depth, Gpu, Owned, PipelineDesc, VertexInput};

use super::finishes::Finishes;
use super::programs::{self, DEPTH, HDR, SurfaceConstants};
use crate::play::Play;

/// The materials of `level.frag`, in the order of its constants. A mesh of any other is plain.
const MATERIALS: [&str; 8] = ["plain", "concrete", "blocks", "wood", "ground", "floor_tiles", "wall_tiles", "lamp"];

struct Draw {
    indices: Range<u32>,
    /// `None` for water.
    material: Option<usize>,
    color: [f32; 3],
    surface: SurfaceId,
}

/// A level's triangles on the device.
struct Mesh {
    vertices: Buffer,
    indices: Buffer,
    draws: Vec<Draw>,
    craters: Vec<gristle_core::Crater>,
}

pub struct Backdrop {
    /// A glTF level has finishes, and any other has a mesh with patterns.
    finishes: Option<Finishes>,
    mesh: Option<Mesh>,
    samples: vk::SampleCountFlags,
    cache: vk::PipelineCache,
    materials: Vec<Owned<vk::Pipeline>>,
    /// For a level in the open, and for one with a roof.
    shadows: [Owned<vk::Pipeline>; 2],
    water: Owned<vk::Pipeline>,
    sky: Owned<vk::Pipeline>,
}

impl Backdrop {
    /// It has no level yet.
    pub fn new(bindings: &Bindings, cache: vk::PipelineCache, samples: vk::SampleCountFlags) -> Result<Self> {
        let attributes = vec![(vk::Format::R32G32B32_SFLOAT, 0), (vk::Format::R32G32B32_SFLOAT, 12)];
        let inputs = vec![VertexInput { stride: 24, rate: vk::VertexInputRate::VERTEX, attributes }];
        let solid = PipelineDesc {
            inputs,
            colors: vec![HDR, Formats::RECEIVERS],
            depth: Depth::Write(DEPTH),
            samples,
            ..Default::default()
        };
        let material = |index: usize| {
            programs::build(
                (bindings, cache),
                "level.vert",
                Some("level.frag"),
                PipelineDesc { constants: vec![index as u32], ..solid.clone() },
            )
        };
        let shadow = PipelineDesc { colors: vec![], samples: Default::default(), ..solid.clone() };
        let water = PipelineDesc { colors: vec![HDR], depth: Depth::Test(DEPTH), blend: Blend::Over, ..solid.clone() };
        let sky = PipelineDesc { inputs: vec![], depth: Depth::Test(DEPTH), ..solid.clone() };
        Ok(Self {
            finishes: None,
            mesh: None,
            samples,
            cache,
            materials: (0..MATERIALS.len()).map(material).collect::<Result<_>>()?,
            shadows: [
                programs::build((bindings, cache), "shadow.vert", None, shadow.clone())?,
                programs::build((bindings, cache), "shadow.vert", Some("roofless.frag"), shadow)?,
            ],
            water: programs::build((bindings, cache), "level.vert", Some("water.frag"), water)?,
            sky: programs::build((bindings, cache), "sky.vert", Some("sky.frag"), sky)?,
        })
    }

    /// Whether [`Self::follow`] has buffers to drop.
    pub fn is_stale(&self, terrain: &Terrain) -> bool {
        self.mesh.as_ref().is_some_and(|mesh| mesh.craters != terrain.craters())
            || self.finishes.as_ref().is_some_and(Finishes::is_sending)
    }

    /// Makes the mesh again if the ground has been dug, and sends new textures. If it is stale, no frame may be running.
    pub fn follow(&mut self, gpu: &Arc<Gpu>, commands: Commands, terrain: &Terrain) -> Result<()> {
        if let Some(mesh) = self.mesh.as_mut().filter(|mesh| mesh.craters != terrain.craters()) {
            *mesh = Mesh::new(gpu, terrain)?;
        }
        self.finishes.iter_mut().for_each(|finishes| finishes.send(commands));
        Ok(())
    }

    pub fn set_level(&mut self, gpu: &Arc<Gpu>, bindings: &Bindings, play: &Play) -> Result<()> {
        let terrain = play.world.terrain();
        self.finishes = Finishes::new(gpu, (bindings, self.cache), (terrain.level(), &play.script.look), self.samples)?;
        self.mesh = self.finishes.is_none().then(|| Mesh::new(gpu, terrain)).transpose()?;
        Ok(())
    }

    pub fn draw_solids(&self, commands: Commands, bindings: &Bindings, terrain: &Terrain) {
        self.finishes.iter().for_each(|finishes| finishes.draw_solids(commands, bindings));
        self.draw(commands, bindings, terrain, |draw| Some(*self.materials[draw.material?]));
        commands.bind_pipeline(*self.sky);
        commands.draw(3, 0..1);
    }

    pub fn draw_shadows(&self, commands: Commands, bindings: &Bindings, terrain: &Terrain, is_roofed: bool) {
        self.finishes.iter().for_each(|finishes| finishes.draw_shadows(commands, bindings, is_roofed));
        self.draw(commands, bindings, terrain, |draw| draw.material.map(|_| *self.shadows[usize::from(is_roofed)]));
    }

    pub fn draw_water(&self, commands: Commands, bindings: &Bindings, terrain: &Terrain) {
        self.draw(commands, bindings, terrain, |draw| draw.material.is_none().then_some(*self.water));
    }

    fn draw(
        &self,
        commands: Commands,
        bindings: &Bindings,
        terrain: &Terrain,
        pipeline: impl Fn(&Draw) -> Option<vk::Pipeline>,
    ) {
        self.mesh.iter().for_each(|mesh| mesh.draw(commands, bindings, terrain, &pipeline));
    }
}

impl Mesh {
    fn new(gpu: &Arc<Gpu>, terrain: &Terrain) -> Result<Self> {
        let level = terrain.level();
        let (mut vertices, mut indices, mut draws) = (Vec::<[[f32; 3]; 2]>::new(), Vec::<u32>::new(), Vec::new());
        let mut add = |corners: &[LevelVertex], triangles: &[[u32; 3]], material: Option<&str>, color, surface| {
            let (first_vertex, first_index) = (vertices.len() as u32, indices.len() as u32);
            vertices.extend(corners.iter().map(|vertex| [vertex.position, vertex.normal]));
            indices.extend(triangles.as_flattened().iter().map(|corner| first_vertex + corner));
            let material = material.map(|name| MATERIALS.iter().position(|known| *known == name).unwrap_or(0));
            draws.push(Draw { indices: first_index..indices.len() as u32, material, color, surface });
        };
        for (id, mesh) in (0..).zip(level.meshes.iter().chain(level.props.iter().map(|prop| &prop.mesh))) {
            add(&mesh.vertices, &mesh.triangles, Some(&mesh.material), mesh.color, SurfaceId(id));
        }
        let cells = grid(Ground::CHUNK_CELLS as u32);
        for (ground, chunk) in
            level.ground.iter().flat_map(|ground| (0..ground.chunk_count()).map(move |chunk| (ground, chunk)))
        {
            add(
                &ground.chunk_vertices(chunk).collect::<Vec<_>>(),
                &cells,
                Some("ground"),
                [0.37, 0.315, 0.245],
                level.chunk_surface(chunk),
            );
        }
        for liquid in &level.liquids {
            let ([left, _, back], [right, top, front]) = (liquid.min, liquid.max);
            let corners = [[left, back], [right, back], [left, front], [right, front]];
            let corners = corners.map(|[x, z]| LevelVertex { position: [x, top, z], normal: Vec3::Y.into() });
            add(&corners, &grid(1), None, [0.03, 0.07, 0.06], SurfaceId(u32::MAX));
        }
        Ok(Self {
            vertices: Buffer::filled(
                gpu,
                [bytemuck::cast_slice(&vertices)].into_iter(),
                vk::BufferUsageFlags::VERTEX_BUFFER,
            )?,
            indices: Buffer::filled(
                gpu,
                [bytemuck::cast_slice(&indices)].into_iter(),
                vk::BufferUsageFlags::INDEX_BUFFER,
            )?,
            draws,
            craters: terrain.craters().to_vec(),
        })
    }

    /// Draws each part for which `pipeline` has one.
    fn draw(
        &self,
        commands: Commands,
        bindings: &Bindings,
        terrain: &Terrain,
        pipeline: impl Fn(&Draw) -> Option<vk::Pipeline>,
    ) {
        commands.bind_vertices(0, self.vertices.handle(), 0);
        commands.bind_indices(self.indices.handle(), 0);
        let mut bound = None;
        for (draw, pipeline) in self.draws.iter().filter_map(|draw| Some((draw, pipeline(draw)?))) {
            if bound.replace(pipeline) != Some(pipeline) {
                commands.bind_pipeline(pipeline);
            }
            let (matrix, receiver) = match terrain.placement(draw.surface) {
                Placement::Moving(at) => (
                    Mat4::from_rotation_translation(Quat::from_array(at.rotation), at.position.into()),
                    Receiver::prop(draw.surface),
                ),
                _ => (Mat4::IDENTITY, Receiver::LEVEL),
            };
            let constants = SurfaceConstants {
                world_from_local: matrix.to_cols_array(),
                color: draw.color,
                receiver: receiver.bits(),
            };
            commands.push(bindings, bytemuck::bytes_of(&constants));
            commands.draw_indexed(draw.indices.clone(), 0);
        }
    }
}

/// The triangles of a square of cells, split along the same diagonal as a Rapier height field's.
fn grid(cells: u32) -> Vec<[u32; 3]> {
    let side = cells + 1;
    let corners = (0..cells).flat_map(|row| (0..cells).map(move |column| row * side + column));
    corners.flat_map(|at| [[at, at + side, at + 1], [at + side, at + side + 1, at + 1]]).collect()
}
