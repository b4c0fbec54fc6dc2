//! The game's own level: the meshes that it adds and moves, and its own ray casts.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;

use glam::Vec3;
use gristle_core::{
    Cast, Error, HostSpace, LevelMesh, Placement, Porosity, Region, Scenery, SurfaceHit, SurfaceId, Transform,
};
use serde::{Deserialize, Serialize};

use super::Gristle;
use super::actor::MOST_LEAD;
use crate::World;

impl Gristle {
    /// Adds a mesh to the level, as [`World::add_scenery`] does. Give one that will move a `place`.
    pub fn add_scenery(&mut self, mut mesh: LevelMesh, place: Option<Transform>) -> Result<SurfaceId, Error> {
        mesh.convert_from(self.space);
        let own_place = place.map(|place| self.space.transform_to_gristle(place));
        let surface = self.simulation.world.add_scenery(&mesh, own_place)?;
        self.movers.0.extend(place.map(|place| (surface, Mover { last: place, drawn: place })));
        Ok(surface)
    }

    /// Gives the place in which the game draws such a mesh in this frame. Its blood is drawn exactly there.
    pub fn move_scenery(&mut self, surface: SurfaceId, to: Transform) -> Result<(), Error> {
        self.simulation.world.move_scenery(surface, self.space.transform_to_gristle(to))?;
        self.movers.0.entry(surface).or_insert(Mover { last: to, drawn: to }).drawn = to;
        Ok(())
    }

    /// Takes a mesh that was added away, with its blood. After the next step its id may be given to another.
    pub fn remove_scenery(&mut self, surface: SurfaceId) -> Result<(), Error> {
        self.simulation.world.remove_scenery(surface)?;
        self.movers.0.remove(&surface);
        Ok(())
    }

    /// [`Self::step`] for a game that answers the ray casts of blood, guts and gibs itself, in its own world. Corpses,
    /// pieces and shots still meet the level. Keep to one of the two calls, and after each [`Self::snapshot`] tell
    /// [`Snapshot::set_surfaces`](gristle_core::Snapshot::set_surfaces) where the moving surfaces are.
    pub fn step_among(&mut self, elapsed: Duration, scenery: &dyn Scenery) {
        let space = self.space;
        let regions = |regions: &[Region]| {
            let convert = |own: &Region| Region {
                centre: space.to_gristle(own.centre),
                radius: own.radius * space.metres_per_unit(),
            };
            regions.iter().map(convert).collect()
        };
        let converted = Converted {
            scenery,
            space,
            casts: RefCell::default(),
            changes: regions(scenery.changes()),
            removals: regions(scenery.removals()),
        };
        self.step_in(elapsed, Some(if space == HostSpace::default() { scenery } else { &converted }));
    }
}

/// The added meshes that move.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Movers(BTreeMap<SurfaceId, Mover>);

/// Where the game drew a mesh in the last frame, and where it draws it in this one, in its own world.
#[derive(Serialize, Deserialize)]
struct Mover {
    last: Transform,
    drawn: Transform,
}

impl Movers {
    /// Has the next step take each to where it will be in some frames, which may be fewer than 0.
    pub fn drive(&self, frames_ahead: f32, space: HostSpace, world: &mut World) {
        for (&surface, mover) in &self.0 {
            let [last, drawn] = [mover.last, mover.drawn].map(|place| space.transform_to_gristle(place));
            let moved = Vec3::from(last.position).distance(drawn.position.into());
            let frames_ahead = frames_ahead.clamp(-1.0, MOST_LEAD / moved.max(f32::EPSILON));
            // One that has been removed through the world needs no place.
            _ = world.move_scenery(surface, if last == drawn { drawn } else { last.lerp(drawn, 1.0 + frames_ahead) });
        }
    }

    pub fn end_frame(&mut self) {
        self.0.values_mut().for_each(|mover| mover.last = mover.drawn);
    }

    pub fn drawn(&self, surface: SurfaceId) -> Option<Transform> {
        self.0.get(&surface).map(|mover| mover.drawn)
    }

    pub fn shift(&mut self, by: Vec3) {
        let places = self.0.values_mut().flat_map(|Mover { last, drawn }| [last, drawn]);
        places.for_each(|place| place.position = (Vec3::from(place.position) + by).into());
    }
}

/// A game's scenery, as seen from Gristle's world.
struct Converted<'a> {
    scenery: &'a dyn Scenery,
    space: HostSpace,
    casts: RefCell<Vec<Cast>>,
    changes: Vec<Region>,
    removals: Vec<Region>,
}

impl Scenery for Converted<'_> {
    fn cast(&self, casts: &[Cast], hits: &mut [Option<SurfaceHit>]) {
        let space = self.space;
        let mut own = self.casts.borrow_mut();
        own.clear();
        own.extend(casts.iter().map(|cast| Cast {
            from: space.to_host(cast.from),
            to: space.to_host(cast.to),
            radius: cast.radius / space.metres_per_unit(),
        }));
        self.scenery.cast(&own, hits);
        hits.iter_mut().flatten().for_each(|hit| hit.normal = space.direction_to_gristle(hit.normal));
    }

    fn budget(&self) -> usize {
        self.scenery.budget()
    }

    fn placement(&self, surface: SurfaceId) -> Placement {
        match self.scenery.placement(surface) {
            Placement::Moving(place) => Placement::Moving(self.space.transform_to_gristle(place)),
            other => other,
        }
    }

    fn in_liquid(&self, point: [f32; 3]) -> bool {
        self.scenery.in_liquid(self.space.to_host(point))
    }

    fn porosity(&self, surface: SurfaceId, point: [f32; 3]) -> Porosity {
        self.scenery.porosity(surface, self.space.to_host(point))
    }

    fn changes(&self) -> &[Region] {
        &self.changes
    }

    fn removals(&self) -> &[Region] {
        &self.removals
    }
}
