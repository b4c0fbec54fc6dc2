//! The meshes of a level.

use gristle_core::{LevelMesh, Porosity, Receiver, Scenery, SurfaceId, Transform};

use crate::handles::{new_id, stale};
use crate::pointers::{Out, choice, growable, read, read_optional, strided, triangles};
use crate::results::Outcome;
use crate::world::Game;
use crate::{GristleResult, GristleWorld};

/// One mesh of a world's level.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleScenery {
    /// It is opaque, and is never 0.
    pub id: u64,
}

/// How a surface takes blood.
pub type GristlePorosity = u32;
/// It takes none, so blood spreads over it.
pub const GRISTLE_POROSITY_HARD: GristlePorosity = 0;
/// It soaks up 5 mm, slowly.
pub const GRISTLE_POROSITY_SOIL: GristlePorosity = 1;
/// It soaks up 4 mm.
pub const GRISTLE_POROSITY_CARPET: GristlePorosity = 2;
/// It soaks up 12 mm, at once.
pub const GRISTLE_POROSITY_SNOW: GristlePorosity = 3;

/// A position and an orientation.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristlePlace {
    /// Its sizeof.
    pub size: u32,
    /// Where the origin goes.
    pub position: [f32; 3],
    /// A unit quaternion: x, y, z, w. All zeros are no turn.
    pub rotation: [f32; 4],
}

/// Triangles that take blood and stop shots, and that corpses, pieces and gibs rest on.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleSceneryDesc {
    /// Its sizeof.
    pub size: u32,
    /// How it takes blood.
    pub porosity: GristlePorosity,
    /// Three floats for each vertex.
    pub positions: *const f32,
    /// The bytes from one vertex to the next. By default they are packed.
    pub stride: usize,
    /// How many vertices there are.
    pub vertex_count: usize,
    /// Three for each triangle, anticlockwise from outside.
    pub indices: *const u32,
    /// How many indices there are.
    pub index_count: usize,
    /// Where it starts, if it will move. Its positions are then in a space of its own. Null makes it fixed.
    pub place: *const GristlePlace,
}

growable!(GristlePlace, GristleSceneryDesc);

impl From<GristlePlace> for Transform {
    fn from(GristlePlace { position, rotation, .. }: GristlePlace) -> Self {
        Self { position, rotation: if rotation == [0.0; 4] { Self::IDENTITY.rotation } else { rotation } }
    }
}

pub(crate) fn porosity_of(number: GristlePorosity) -> Outcome<Porosity> {
    choice(&[Porosity::Hard, Porosity::Soil, Porosity::Carpet, Porosity::Snow], number, "porosity")
}

impl Game {
    fn surface(&self, scenery: GristleScenery) -> Outcome<SurfaceId> {
        self.scenery.get(&scenery.id).copied().ok_or_else(|| stale("scenery", scenery.id))
    }

    pub fn scenery_of(&self, surface: SurfaceId) -> GristleScenery {
        GristleScenery { id: self.scenery.iter().find(|(_, own)| **own == surface).map_or(0, |(&id, _)| id) }
    }
}

/// Adds a mesh to the level. Neither a save nor a checkpoint holds it. Before either is opened in a new world, add and
/// remove the same meshes in the same order, with a step after each removal, and where they were before any shift of the
/// origin. A save opens without that too, but may then have a moving mesh's blood on another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_scenery_add(
    world: GristleWorld,
    desc: *const GristleSceneryDesc,
    scenery: *mut GristleScenery,
) -> GristleResult {
    world.call(|game| {
        let desc = read(desc, "desc")?;
        let out = Out::new(scenery, "scenery")?;
        let positions = strided(desc.positions.cast(), desc.vertex_count, desc.stride, "positions")?;
        let mut mesh = LevelMesh::new(&positions, triangles(desc.indices, desc.index_count, "indices")?);
        mesh.porosity = porosity_of(desc.porosity)?;
        let surface = game.gristle.add_scenery(mesh, read_optional(desc.place, "place")?.map(Into::into))?;
        let id = new_id();
        game.scenery.insert(id, surface);
        out.put(GristleScenery { id })
    })
}

/// Gives the place that a moving mesh is drawn in, in this frame. Its blood, and what lies on it, go with it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_scenery_move(
    world: GristleWorld,
    scenery: GristleScenery,
    place: *const GristlePlace,
) -> GristleResult {
    world.call(|game| Ok(game.gristle.move_scenery(game.surface(scenery)?, read(place, "place")?.into())?))
}

/// Takes a mesh away, with its blood. What lay on it falls.
#[unsafe(no_mangle)]
pub extern "C" fn gristle_scenery_remove(world: GristleWorld, scenery: GristleScenery) -> GristleResult {
    world.call(|game| {
        game.gristle.remove_scenery(game.surface(scenery)?)?;
        game.scenery.remove(&scenery.id);
        Ok(())
    })
}

/// Writes the number that a mesh's pixels have in a receiver image.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_scenery_receiver(
    world: GristleWorld,
    scenery: GristleScenery,
    receiver: *mut u32,
) -> GristleResult {
    world.call(|game| {
        let surface = game.surface(scenery)?;
        let is_fixed = game.gristle.simulation().world.terrain().placement(surface) == gristle_core::Placement::Fixed;
        Out::new(receiver, "receiver")?.put(if is_fixed { Receiver::LEVEL } else { Receiver::prop(surface) }.bits())
    })
}
