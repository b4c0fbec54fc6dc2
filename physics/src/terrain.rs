//! A level's shapes as they are now, and what casts meet among them.

use glam::{Quat, Vec3};
use gristle_core::stored::origin_shift;
use gristle_core::{
    Cast, Crater, Error, Ground, IgnoreReason, Ignored, Level, LevelMesh, Placement, Region, Scenery, StateHash,
    SurfaceHit, SurfaceId, Transform,
};
use rapier3d::parry::bounding_volume::{Aabb, BoundingVolume};
use rapier3d::parry::query::{Ray, ShapeCastOptions, cast_shapes};
use rapier3d::parry::shape::{Ball, HeightField, HeightFieldFlags, SharedShape};
use rapier3d::parry::utils::Array2;
use rapier3d::prelude::Pose;
use serde::{Deserialize, Serialize};

/// One mesh, prop or chunk of ground.
#[derive(Clone)]
pub(crate) struct Surface {
    pub shape: SharedShape,
    pub pose: Pose,
    pub moves: bool,
    /// A hash of its heights, if it is a chunk of ground.
    pub dug: u64,
}

/// A level that can be cast against, dug and moved.
pub struct Terrain {
    level: Level,
    /// The ground before any crater.
    pub(crate) undug: Option<Ground>,
    /// A hash of the level as it was given.
    pub(crate) mark: u64,
    /// In order of [`SurfaceId`].
    pub(crate) surfaces: Vec<Surface>,
    bounds: Vec<Aabb>,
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
        let bounds: Vec<Aabb> = surfaces.iter().map(Surface::bounds).collect();
        let lowest = bounds.iter().map(|bounds| bounds.mins.y).fold(0.0, f32::min);
        Ok(Self {
            undug: level.ground.clone(),
            mark: mark(&level, &surfaces),
            level,
            surfaces,
            bounds,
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
        let own = Crater { centre: (Vec3::from(crater.centre) - self.state.origin).into(), ..crater };
        if !(Vec3::from(crater.centre).is_finite() && crater.radius >= 0.0 && (0.0..=100.0).contains(&crater.depth)) {
            return self.state.ignored.note(IgnoreReason::BadValue);
        }
        let Some(ground) = &mut self.level.ground else { return };
        let changed = ground.dig(&own);
        if !changed.is_empty() {
            self.state.craters.push(own);
            self.state.changes[1].push(Region { centre: crater.centre, radius: crater.radius });
        }
        changed.into_iter().for_each(|chunk| self.rebuild(chunk));
    }

    /// The craters that it has passed over so far, because their numbers made no sense.
    pub fn ignored(&self) -> Ignored {
        self.state.ignored
    }

    fn rebuild(&mut self, chunk: usize) {
        let (Some(ground), index) = (&self.level.ground, self.level.chunk_surface(chunk).0 as usize) else { return };
        self.surfaces[index] = chunk_surface(ground, chunk, self.state.origin);
        self.bounds[index] = self.surfaces[index].bounds();
    }

    /// Starts a step: moves the props to where they are `seconds` after the start.
    pub fn advance(&mut self, seconds: f64) {
        self.state.changes.swap(0, 1);
        self.state.changes[1].clear();
        self.state.seconds = seconds;
        self.place_props();
    }

    fn place_props(&mut self) {
        for (index, prop) in self.level.props.iter().enumerate() {
            let index = self.level.prop_surface(index).0 as usize;
            self.surfaces[index].pose = pose(prop.transform(self.state.seconds)).append_translation(self.state.origin);
            self.bounds[index] = self.surfaces[index].bounds();
        }
    }

    /// Makes the point `to` the origin of every place that is given or answered from now on.
    pub fn shift_origin(&mut self, to: impl Into<[f32; 3]>) -> Result<(), Error> {
        let (by, mut state) = (origin_shift(to.into())?, self.state.clone());
        state.origin += by;
        state.changes.iter_mut().flatten().for_each(|region| region.centre = (Vec3::from(region.centre) + by).into());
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
            for (surface, bounds) in self.surfaces.iter_mut().zip(&mut self.bounds).take(self.level.meshes.len()) {
                surface.pose = Pose::from_translation(self.state.origin);
                *bounds = surface.bounds();
            }
        }
        self.place_props();
    }

    /// What one cast meets first.
    pub fn first_hit(&self, cast: &Cast) -> Option<SurfaceHit> {
        let (from, to) = (Vec3::from(cast.from), Vec3::from(cast.to));
        (from.is_finite() && to.is_finite() && from != to && (0.0..=1e6).contains(&cast.radius)).then_some(())?;
        let swept = Aabb::new(from.min(to) - cast.radius, from.max(to) + cast.radius);
        let mut first: Option<SurfaceHit> = None;
        for (index, _) in self.bounds.iter().enumerate().filter(|(_, bounds)| bounds.intersects(&swept)) {
            if let Some((share, normal)) =
                self.surfaces[index].meet(from, to - from, cast.radius, first.map_or(1.0, |hit| hit.share))
            {
                first = Some(SurfaceHit::new(share, normal, SurfaceId(index as u32)));
            }
        }
        first
    }

    /// The first ground under `point`, from `above` metres over it to `below` metres under it.
    pub(crate) fn ground_at(&self, point: Vec3, above: f32, below: f32) -> Option<Vec3> {
        let cast = Cast::ray(point + Vec3::Y * above, point - Vec3::Y * below);
        self.first_hit(&cast).map(|hit| cast.point(hit.share).into())
    }

    /// Where `point` comes out of the ground, if it is buried in it.
    pub(crate) fn unearth(&self, point: Vec3) -> Option<Vec3> {
        let first = self.level.chunk_surface(0).0 as usize;
        let mut chunks = self.surfaces.iter().zip(&self.bounds).skip(first);
        chunks.find_map(|(chunk, bounds)| {
            let top = point.with_y(bounds.maxs.y);
            let is_over = point.y < top.y && bounds.contains_local_point(top);
            let (share, _) = is_over.then(|| chunk.meet(top, point - top, 0.0, 1.0))??;
            Some(top.lerp(point, share))
        })
    }

    /// Whether something at this height has fallen out of the level for good.
    pub(crate) fn has_lost(&self, height: f32) -> bool {
        height - self.state.origin.y < self.lowest - 100.0
    }
}

impl Surface {
    fn bounds(&self) -> Aabb {
        self.shape.compute_aabb(&self.pose).loosened(1e-3)
    }

    /// The share of `path` at which a sphere from `from` meets it, if that is below `most`, and the normal there.
    fn meet(&self, from: Vec3, path: Vec3, radius: f32, most: f32) -> Option<(f32, Vec3)> {
        if radius == 0.0 {
            let cast = |from| self.shape.cast_ray_and_get_normal(&self.pose, &Ray::new(from, path), most, false);
            // A plumb line can slip through the edge between two cells of a height field.
            let is_plumb = path.x == 0.0 && path.z == 0.0 && self.shape.as_heightfield().is_some();
            let beside = || from + Vec3::new(1.0, 0.0, 2.0) * (1e-4 + from.abs().max_element() * f32::EPSILON);
            let hit = cast(from).or_else(|| is_plumb.then(|| cast(beside()))?)?;
            return Some((hit.time_of_impact, hit.normal * -hit.normal.dot(path).signum()));
        }
        let options =
            ShapeCastOptions { max_time_of_impact: most, stop_at_penetration: false, ..ShapeCastOptions::default() };
        let hit = cast_shapes(
            &self.pose,
            Vec3::ZERO,
            &*self.shape,
            &Pose::from_translation(from),
            path,
            &Ball::new(radius),
            options,
        );
        hit.ok().flatten().map(|hit| (hit.time_of_impact, self.pose.rotation * hit.normal1))
    }
}

/// Saves hold this, so what goes into it never changes.
fn mark(level: &Level, surfaces: &[Surface]) -> u64 {
    let mut hash = StateHash::default();
    let meshes = level.meshes.iter().chain(level.props.iter().map(|prop| &prop.mesh));
    meshes.flat_map(|mesh| &mesh.vertices).for_each(|vertex| _ = hash.floats(&vertex.position));
    surfaces.iter().fold(&mut hash, |hash, surface| hash.number(surface.dug)).finish()
}

fn mesh_surface(mesh: &LevelMesh, moving: Option<Transform>) -> Result<Surface, Error> {
    let points = mesh.vertices.iter().map(|vertex| vertex.position.into()).collect();
    let shape =
        SharedShape::trimesh(points, mesh.triangles.clone()).map_err(|cause| Error::invalid("level mesh", cause))?;
    Ok(Surface { shape, pose: moving.map_or(Pose::IDENTITY, pose), moves: moving.is_some(), dug: 0 })
}

fn chunk_surface(ground: &Ground, chunk: usize, origin: Vec3) -> Surface {
    const SIDE: usize = Ground::CHUNK_CELLS + 1;
    let points: Vec<Vec3> = ground.chunk_vertices(chunk).map(|vertex| vertex.position.into()).collect();
    let (first, last) = (points[0], points[points.len() - 1]);
    let heights = Array2::from_fn(SIDE, SIDE, |row, column| points[row * SIDE + column].y);
    let field = HeightField::with_flags(heights, (last - first).with_y(1.0), HeightFieldFlags::FIX_INTERNAL_EDGES);
    Surface {
        shape: SharedShape::new(field),
        pose: Pose::from_translation(first.midpoint(last).with_y(0.0) + origin),
        moves: false,
        dug: points.iter().fold(&mut StateHash::default(), |hash, point| hash.floats(&[point.y])).finish(),
    }
}

impl Scenery for Terrain {
    fn cast(&self, casts: &[Cast], hits: &mut [Option<SurfaceHit>]) {
        for (cast, hit) in casts.iter().zip(hits) {
            *hit = self.first_hit(cast);
        }
    }

    fn placement(&self, surface: SurfaceId) -> Placement {
        match self.surfaces.get(surface.0 as usize) {
            Some(surface) if surface.moves => Placement::Moving(transform(&surface.pose)),
            Some(_) => Placement::Fixed,
            None => Placement::Gone,
        }
    }

    fn in_liquid(&self, point: [f32; 3]) -> bool {
        self.level.liquids.iter().any(|liquid| liquid.contains((Vec3::from(point) - self.state.origin).into()))
    }

    fn changes(&self) -> &[Region] {
        &self.state.changes[0]
    }
}
