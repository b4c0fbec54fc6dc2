//! Scenery that a game adds, moves and removes during play.

use glam::Vec3;
use gristle_core::{Error, LevelMesh, Porosity, Region, StateHash, SurfaceId, Transform};
use rapier3d::prelude::Pose;

use super::{Terrain, mesh_surface, pose};
use crate::surfaces::Surface;
use crate::{World, place};

/// Metres round a removed surface within which blood may have been lying on it.
const BLOOD_REACH: f32 = 0.1;

pub(super) struct Added {
    pub porosity: Porosity,
    /// Whether its id can be given out again: it has been removed, and a step has told the blood so.
    is_free: bool,
}

impl World {
    /// Adds a mesh to the level. With a `place` it is in a space of its own, [can be moved](Self::move_scenery), and
    /// carries its blood along. Without one it is fixed, and blood flows between it and its neighbours.
    ///
    /// Neither a checkpoint nor a save holds the mesh. A checkpoint needs the same ones to be there, under the same ids,
    /// and a save treats any difference as an edit to the level. A save knows a moving mesh by its id, and takes a fixed
    /// one to have been added before any shift of the origin.
    pub fn add_scenery(&mut self, mesh: &LevelMesh, place: Option<Transform>) -> Result<SurfaceId, Error> {
        self.terrain.add(mesh, place)
    }

    /// Has the next step take a mesh that was added with a place to another.
    pub fn move_scenery(&mut self, surface: SurfaceId, to: Transform) -> Result<(), Error> {
        let terrain = &mut self.terrain;
        terrain.index_of_added(surface)?;
        let to = terrain.in_own_space(to)?;
        let fixed = || Error::invalid(format!("surface {}", surface.0), "is fixed: add it with a place, to move it");
        terrain.state.movers.get_mut(&surface).ok_or_else(fixed)?[1] = to;
        Ok(())
    }

    /// Takes a mesh that was added away. Its blood goes in the next step, and what lay on it falls. After that step its id
    /// may be given to another.
    pub fn remove_scenery(&mut self, surface: SurfaceId) -> Result<(), Error> {
        let terrain = &mut self.terrain;
        let index = terrain.index_of_added(surface)?;
        let bounds = terrain.surfaces[index].bounds;
        let radius = bounds.half_extents().length() + BLOOD_REACH;
        terrain.state.removals[1].push(Region { centre: bounds.center().into(), radius });
        terrain.state.movers.remove(&surface);
        terrain.surfaces.put(index, Surface::removed());
        Ok(())
    }
}

impl Terrain {
    fn add(&mut self, mesh: &LevelMesh, place: Option<Transform>) -> Result<SurfaceId, Error> {
        mesh.validate("scenery")?;
        mesh.vertices
            .iter()
            .try_for_each(|vertex| crate::place("a vertex of the scenery", vertex.position).map(drop))?;
        let own_place = place.map(|place| self.in_own_space(place)).transpose()?;
        let origin = self.state.origin;
        let mut surface = match place {
            Some(_) => mesh_surface(mesh, place)?,
            // Like the level's own meshes, it is kept in the level's space and placed by the origin.
            None => {
                let mut own = mesh.clone();
                own.vertices.iter_mut().for_each(|at| at.position = (Vec3::from(at.position) - origin).into());
                Surface::new(mesh_surface(&own, None)?.shape, Pose::from_translation(origin))
            }
        };
        let mut hash = StateHash::default();
        hash.number(surface.moves);
        mesh.vertices.iter().for_each(|vertex| _ = hash.floats(&vertex.position));
        mesh.triangles.as_flattened().iter().for_each(|&corner| _ = hash.number(corner));
        surface.version = hash.finish();
        self.lowest = self.lowest.min(surface.bounds.mins.y - origin.y);

        let added = Added { porosity: mesh.porosity, is_free: false };
        let slot = self.added.iter().position(|added| added.is_free).unwrap_or(self.added.len());
        match self.added.get_mut(slot) {
            Some(free) => *free = added,
            None => self.added.push(added),
        }
        let index = self.surfaces.own() + slot;
        self.surfaces.put(index, surface);
        self.state.movers.extend(own_place.map(|place| (SurfaceId(index as u32), [place; 2])));
        Ok(SurfaceId(index as u32))
    }

    fn index_of_added(&self, surface: SurfaceId) -> Result<usize, Error> {
        let index = surface.0 as usize;
        let name = || format!("surface {}", surface.0);
        match self.surfaces.get(index) {
            Some(_) if index < self.surfaces.own() => {
                Err(Error::invalid(name(), "is the level's own, and was not added"))
            }
            Some(surface) if !surface.is_removed => Ok(index),
            _ => Err(Error::stale(name())),
        }
    }

    fn in_own_space(&self, transform: Transform) -> Result<Transform, Error> {
        let position = place("place", transform.position)? - self.state.origin;
        let own = Transform { position: position.into(), ..transform };
        own.is_sound().then_some(own).ok_or_else(|| Error::invalid("place", "needs a unit quaternion"))
    }

    /// Starts a step.
    pub(super) fn advance_added(&mut self) {
        self.state.removals.swap(0, 1);
        self.state.removals[1].clear();
        if !self.state.removals[0].is_empty() {
            let surfaces = &self.surfaces[self.surfaces.own()..];
            self.added.iter_mut().zip(surfaces).for_each(|(added, surface)| added.is_free = surface.is_removed);
        }
        for [now, next] in self.state.movers.values_mut() {
            *now = *next;
            self.lowest = self.lowest.min(pose(*now).translation.y);
        }
    }

    /// Puts the fixed ones where the origin has them.
    pub(super) fn place_added(&mut self) {
        for index in self.surfaces.own()..self.surfaces.len() {
            let mut surface = self.surfaces[index].clone();
            if !surface.moves {
                surface.move_to(Pose::from_translation(self.state.origin));
                self.surfaces.put(index, surface);
            }
        }
    }

    /// A hash of the level and of all that has been added to it. Saves hold this, so what goes into it never changes.
    pub(crate) fn mark(&self) -> u64 {
        let added = (0_u32..).zip(&self.surfaces[self.surfaces.own()..]).filter(|(_, surface)| !surface.is_removed);
        added.fold(self.level_mark, |mark, (slot, surface)| {
            StateHash::default().number(mark).number(slot).number(surface.version).finish()
        })
    }
}
