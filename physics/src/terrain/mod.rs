//! A level as it is now: its craters, its props and its origin.

mod added;

use std::collections::BTreeMap;

use glam::{Quat, Vec3};
use gristle_core::stored::origin_shift;
use gristle_core::{
    Cast, Crater, Error, Ground, IgnoreReason, Ignored, Level, LevelMesh, Placement, Region, Scenery, StateHash,
    SurfaceHit, SurfaceId, Transform,
};
use rapier3d::parry::shape::{HeightField, HeightFieldFlags, SharedShape};
use rapier3d::parry::utils::Array2;
use rapier3d::prelude::Pose;
use serde::{Deserialize, Serialize};

use crate::surfaces::{Surface, Surfaces};

/// A level that can be cast against, dug and moved.
pub struct Terrain {
    level: Level,
    /// The ground before any crater.
    pub(crate) undug: Option<Ground>,
    /// A hash of the level as it was given.
    level_mark: u64,
    /// What goes with each of the surfaces that follow the level's own.
    added: Vec<added::Added>,
    pub(crate) surfaces: Surfaces,
    pub(crate) state: TerrainState,
    /// In the level's own space.
    lowest: f32,
}

/// All that has happened to a level.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct TerrainState {
    pub craters: Vec<Crater>,
    pub origin: Vec3,
    pub seconds: f64,
    /// Where it was dug before the last [`Terrain::advance`], and since.
    pub changes: [Vec<Region>; 2],
    /// The same for where added surfaces were removed.
    pub removals: [Vec<Region>; 2],
    /// Where each added surface that moves is, and where the next step takes it, in the level's own space.
    pub movers: BTreeMap<SurfaceId, [Transform; 2]>,
    pub ignored: Ignored,
}

pub(crate) fn pose(transform: Transform) -> Pose {
    Pose::from_parts(transform.position.into(), Quat::from_array(transform.rotation))
}

pub(crate) fn transform(pose: &Pose) -> Transform {
    Transform { position: pose.translation.into(), rotation: pose.rotation.to_array() }
}

impl Terrain {
    /// Builds the shapes of a level.
    pub fn new(level: Level) -> Result<Self, Error> {
        level.validate()?;
        let fixed = level.meshes.iter().map(|mesh| mesh_surface(mesh, None));
        let props = level.props.iter().map(|prop| mesh_surface(&prop.mesh, Some(prop.transform(0.0))));
        let chunks = level
            .ground
            .iter()
            .flat_map(|ground| (0..ground.chunk_count()).map(|chunk| Ok(chunk_surface(ground, chunk, Vec3::ZERO))));
        let surfaces: Vec<Surface> = fixed.chain(props).chain(chunks).collect::<Result<_, _>>()?;
        let lowest = surfaces.iter().map(|surface| surface.bounds.mins.y).fold(0.0, f32::min);
        Ok(Self {
            undug: level.ground.clone(),
            level_mark: mark(&level, &surfaces),
            added: Vec::new(),
            level,
            surfaces: Surfaces::new(surfaces),
            state: TerrainState::default(),
            lowest,
        })
    }

    /// The level, in its own space, with its ground as the craters have left it.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Where the level's own origin is, after every [`Self::shift_origin`].
    pub fn origin(&self) -> [f32; 3] {
        self.state.origin.into()
    }

    /// Every crater so far, in order, in the level's own space.
    pub fn craters(&self) -> &[Crater] {
        &self.state.craters
    }

    /// Digs a crater, if there is ground there. [`Scenery::changes`] tells of it after the next [`Self::advance`].
    pub fn dig(&mut self, crater: Crater) {
        if !(Vec3::from(crater.centre).is_finite() && crater.radius >= 0.0 && (0.0..=100.0).contains(&crater.depth)) {
            self.state.ignored.note(IgnoreReason::BadValue);
        } else if !self.dig_ground(crater) {
            self.state.ignored.note(IgnoreReason::NoSurface);
        }
    }

    /// Returns whether there was any ground to take away.
    pub(crate) fn dig_ground(&mut self, crater: Crater) -> bool {
        let own = Crater { centre: (Vec3::from(crater.centre) - self.state.origin).into(), ..crater };
        let changed = self.level.ground.as_mut().map(|ground| ground.dig(&own)).unwrap_or_default();
        if !changed.is_empty() {
            self.state.craters.push(own);
            self.state.changes[1].push(Region { centre: crater.centre, radius: crater.radius });
        }
        changed.iter().for_each(|&chunk| self.rebuild(chunk));
        !changed.is_empty()
    }

    /// The craters that it has passed over so far, because their numbers made no sense or there was nothing to dig.
    pub fn ignored(&self) -> Ignored {
        self.state.ignored
    }

    fn rebuild(&mut self, chunk: usize) {
        let (Some(ground), index) = (&self.level.ground, self.level.chunk_surface(chunk).0 as usize) else { return };
        self.surfaces[index] = chunk_surface(ground, chunk, self.state.origin);
    }

    /// Starts a step: moves the props to where they are `seconds` after the start.
    pub fn advance(&mut self, seconds: f64) {
        self.state.changes.swap(0, 1);
        self.state.changes[1].clear();
        self.state.seconds = seconds;
        self.advance_added();
        self.place_props();
    }

    fn place_props(&mut self) {
        for (index, prop) in self.level.props.iter().enumerate() {
            let index = self.level.prop_surface(index).0 as usize;
            self.surfaces[index]
                .move_to(pose(prop.transform(self.state.seconds)).append_translation(self.state.origin));
        }
        for (surface, &[now, _]) in &self.state.movers {
            self.surfaces[surface.0 as usize].move_to(pose(now).append_translation(self.state.origin));
        }
    }

    /// Makes the point `to` the origin of every place that is given or answered from now on.
    pub fn shift_origin(&mut self, to: impl Into<[f32; 3]>) -> Result<(), Error> {
        let (by, mut state) = (origin_shift(to.into())?, self.state.clone());
        state.origin += by;
        let regions = state.changes.iter_mut().chain(&mut state.removals).flatten();
        regions.for_each(|region| region.centre = (Vec3::from(region.centre) + by).into());
        self.restore(state);
        Ok(())
    }

    pub(crate) fn restore(&mut self, state: TerrainState) {
        let old = std::mem::replace(&mut self.state, state);
        if (&old.craters, old.origin) != (&self.state.craters, self.state.origin) {
            self.level.ground.clone_from(&self.undug);
            if let Some(ground) = &mut self.level.ground {
                self.state.craters.iter().for_each(|crater| _ = ground.dig(crater));
            }
            (0..self.undug.as_ref().map_or(0, Ground::chunk_count)).for_each(|chunk| self.rebuild(chunk));
            for surface in self.surfaces.iter_mut().take(self.level.meshes.len()) {
                surface.move_to(Pose::from_translation(self.state.origin));
            }
        }
        if old.origin != self.state.origin {
            self.place_added();
        }
        self.place_props();
    }

    /// What one cast meets first.
    pub fn first_hit(&self, cast: &Cast) -> Option<SurfaceHit> {
        self.surfaces.first_hit(cast)
    }

    /// The first ground under `point`, from `above` metres over it to `below` metres under it.
    pub(crate) fn ground_at(&self, point: Vec3, above: f32, below: f32) -> Option<Vec3> {
        let cast = Cast::ray(point + Vec3::Y * above, point - Vec3::Y * below);
        self.first_hit(&cast).map(|hit| cast.point(hit.share).into())
    }

    /// Whether something at this height has fallen out of the level for good.
    pub(crate) fn has_lost(&self, height: f32) -> bool {
        height - self.state.origin.y < self.lowest - 100.0
    }
}

/// Saves hold this, so what goes into it never changes.
fn mark(level: &Level, surfaces: &[Surface]) -> u64 {
    let mut hash = StateHash::default();
    let meshes = level.meshes.iter().chain(level.props.iter().map(|prop| &prop.mesh));
    meshes.flat_map(|mesh| &mesh.vertices).for_each(|vertex| _ = hash.floats(&vertex.position));
    surfaces.iter().fold(&mut hash, |hash, surface| hash.number(surface.version)).finish()
}

fn mesh_surface(mesh: &LevelMesh, moving: Option<Transform>) -> Result<Surface, Error> {
    let points = mesh.vertices.iter().map(|vertex| vertex.position.into()).collect();
    let shape =
        SharedShape::trimesh(points, mesh.triangles.clone()).map_err(|cause| Error::invalid("level mesh", cause))?;
    Ok(Surface { moves: moving.is_some(), ..Surface::new(shape, moving.map_or(Pose::IDENTITY, pose)) })
}

fn chunk_surface(ground: &Ground, chunk: usize, origin: Vec3) -> Surface {
    const SIDE: usize = Ground::CHUNK_CELLS + 1;
    let points: Vec<Vec3> = ground.chunk_vertices(chunk).map(|vertex| vertex.position.into()).collect();
    let (first, last) = (points[0], points[points.len() - 1]);
    let heights = Array2::from_fn(SIDE, SIDE, |row, column| points[row * SIDE + column].y);
    let field = HeightField::with_flags(heights, (last - first).with_y(1.0), HeightFieldFlags::FIX_INTERNAL_EDGES);
    Surface {
        version: points.iter().fold(&mut StateHash::default(), |hash, point| hash.floats(&[point.y])).finish(),
        ..Surface::new(SharedShape::new(field), Pose::from_translation(first.midpoint(last).with_y(0.0) + origin))
    }
}

impl Scenery for Terrain {
    fn cast(&self, casts: &[Cast], hits: &mut [Option<SurfaceHit>]) {
        self.surfaces.cast(casts, hits);
    }

    fn placement(&self, surface: SurfaceId) -> Placement {
        match self.surfaces.get(surface.0 as usize) {
            Some(surface) if surface.moves => Placement::Moving(transform(&surface.pose)),
            Some(surface) if !surface.is_removed => Placement::Fixed,
            _ => Placement::Gone,
        }
    }

    fn in_liquid(&self, point: [f32; 3]) -> bool {
        self.level.liquids.iter().any(|liquid| liquid.contains((Vec3::from(point) - self.state.origin).into()))
    }

    fn porosity(&self, surface: SurfaceId, _point: [f32; 3]) -> gristle_core::Porosity {
        let added = (surface.0 as usize).checked_sub(self.surfaces.own()).and_then(|index| self.added.get(index));
        added.map_or_else(|| self.level.porosity(surface), |added| added.porosity)
    }

    fn changes(&self) -> &[Region] {
        &self.state.changes[0]
    }

    fn removals(&self) -> &[Region] {
        &self.state.removals[0]
    }
}
