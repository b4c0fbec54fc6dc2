//! The game's own level: the meshes that it adds and moves, and its own ray casts.

use std::cell::RefCell;
use std::time::Duration;

use gristle_core::{
    BloodSample, Cast, Error, HostSpace, LevelMesh, Placement, Porosity, Region, Scenery, SurfaceHit, SurfaceId,
    Transform,
};

use super::Gristle;

impl Gristle {
    /// Adds a mesh to the level, as [`World::add_scenery`](crate::World::add_scenery) does. Give one that will move a `place`.
    pub fn add_scenery(&mut self, mut mesh: LevelMesh, place: Option<Transform>) -> Result<SurfaceId, Error> {
        mesh.convert_from(self.space);
        let own_place = place.map(|place| self.space.transform_to_gristle(place));
        let surface = self.simulation.world.add_scenery(&mesh, own_place)?;
        self.movers.remove(surface);
        place.into_iter().for_each(|place| self.movers.place(surface, place));
        Ok(surface)
    }

    /// Gives the place in which the game draws such a mesh in this frame. Its blood is drawn exactly there. What lies on it
    /// is carried smoothly, however the frames fall, and is left behind by a jump of over two metres.
    pub fn move_scenery(&mut self, surface: SurfaceId, to: Transform) -> Result<(), Error> {
        self.simulation.world.move_scenery(surface, self.space.transform_to_gristle(to))?;
        self.movers.place(surface, to);
        Ok(())
    }

    /// Takes a mesh that was added away, with its blood. After the next step its id may be given to another.
    pub fn remove_scenery(&mut self, surface: SurfaceId) -> Result<(), Error> {
        self.simulation.world.remove_scenery(surface)?;
        self.movers.remove(surface);
        Ok(())
    }

    /// [`Self::step`] for a game that answers the ray casts of blood, guts and gibs itself, in its own world. Corpses,
    /// pieces and shots still meet the level. Keep to one of the two calls, and after each [`Self::snapshot`] tell
    /// [`Snapshot::set_surfaces`](gristle_core::Snapshot::set_surfaces) where the moving surfaces are.
    pub fn step_among(&mut self, elapsed: Duration, scenery: &dyn Scenery) {
        let converted = Converted::new(scenery, self.space);
        self.step_in(elapsed, Some(if self.space == HostSpace::default() { scenery } else { &converted }));
    }

    /// The blood on the surface that is nearest to a point, within five centimetres. Give it the `scenery` that
    /// [`Self::step_among`] is given, if there is one.
    pub fn blood_at(&self, at: impl Into<[f32; 3]>, scenery: Option<&dyn Scenery>) -> BloodSample {
        let converted = scenery.map(|scenery| Converted::new(scenery, self.space));
        let scenery = converted.as_ref().map_or(self.simulation.world.terrain() as &dyn Scenery, |own| own);
        self.simulation.gore.blood_at(self.space.to_gristle(at), scenery)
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

impl<'a> Converted<'a> {
    fn new(scenery: &'a dyn Scenery, space: HostSpace) -> Self {
        let convert = |own: &Region| Region {
            centre: space.to_gristle(own.centre),
            radius: own.radius * space.metres_per_unit(),
        };
        let [changes, removals] = [scenery.changes(), scenery.removals()].map(|all| all.iter().map(convert).collect());
        Self { scenery, space, casts: RefCell::default(), changes, removals }
    }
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
