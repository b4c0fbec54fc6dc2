//! A level's shapes as they are now, and what casts meet among them.

use glam::{Quat, Vec3};
use gristle_core::{
    Cast, Crater, Error, Ground, Level, LevelMesh, Placement, Region, Scenery, SurfaceHit, SurfaceId, Transform,
};
use rapier3d::parry::bounding_volume::{Aabb, BoundingVolume};
use rapier3d::parry::query::{Ray, ShapeCastOptions, cast_shapes};
use rapier3d::parry::shape::{Ball, HeightField, HeightFieldFlags, SharedShape};
use rapier3d::parry::utils::Array2;
use rapier3d::prelude::Pose;

/// One mesh, prop or chunk of ground.
#[derive(Clone)]
pub(crate) struct Surface {
    pub shape: SharedShape,
    pub pose: Pose,
    pub moves: bool,
    /// The number of craters that there were when its shape last changed.
    pub dug: usize,
}

/// A level that can be cast against, dug and moved.
pub struct Terrain {
    level: Level,
    /// In order of [`SurfaceId`].
    pub(crate) surfaces: Vec<Surface>,
    bounds: Vec<Aabb>,
    craters: Vec<Crater>,
    /// Where it was dug before the last [`Self::advance`], and since.
    changes: Vec<Region>,
    fresh_changes: Vec<Region>,
    lowest: f32,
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
            .flat_map(|ground| (0..ground.chunk_count()).map(|chunk| Ok(chunk_surface(ground, chunk, 0))));
        let surfaces: Vec<Surface> = fixed.chain(props).chain(chunks).collect::<Result<_, _>>()?;
        let bounds: Vec<Aabb> = surfaces.iter().map(Surface::bounds).collect();
        let lowest = bounds.iter().map(|bounds| bounds.mins.y).fold(0.0, f32::min);
        Ok(Self {
            level,
            surfaces,
            bounds,
            craters: Vec::new(),
            changes: Vec::new(),
            fresh_changes: Vec::new(),
            lowest,
        })
    }

    /// The level, with its ground as the craters have left it.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Every crater so far, in order.
    pub fn craters(&self) -> &[Crater] {
        &self.craters
    }

    /// Digs a crater, if there is ground there. [`Scenery::changes`] tells of it after the next [`Self::advance`].
    pub fn dig(&mut self, crater: Crater) {
        let first = self.level.chunk_surface(0).0 as usize;
        let Some(ground) = self.level.ground.as_mut().filter(|_| (0.0..=100.0).contains(&crater.depth)) else { return };
        let changed = ground.dig(&crater);
        if !changed.is_empty() {
            self.craters.push(crater);
            self.fresh_changes.push(Region { centre: crater.centre, radius: crater.radius });
        }
        for chunk in changed {
            self.surfaces[first + chunk] = chunk_surface(ground, chunk, self.craters.len());
            self.bounds[first + chunk] = self.surfaces[first + chunk].bounds();
            self.lowest = self.lowest.min(self.bounds[first + chunk].mins.y);
        }
    }

    /// Starts a step: moves the props to where they are `seconds` after the start.
    pub fn advance(&mut self, seconds: f64) {
        self.changes.clear();
        self.changes.append(&mut self.fresh_changes);
        for (index, prop) in self.level.props.iter().enumerate() {
            let index = self.level.prop_surface(index).0 as usize;
            self.surfaces[index].pose = pose(prop.transform(seconds));
            self.bounds[index] = self.surfaces[index].bounds();
        }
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
                first = Some(SurfaceHit { share, normal: normal.into(), surface: SurfaceId(index as u32) });
            }
        }
        first
    }

    /// The first ground under `point`, from `above` metres over it to `below` metres under it.
    pub(crate) fn ground_at(&self, point: Vec3, above: f32, below: f32) -> Option<Vec3> {
        let cast = Cast::ray(point + Vec3::Y * above, point - Vec3::Y * below);
        self.first_hit(&cast).map(|hit| cast.point(hit.share).into())
    }

    /// Whether something at this height has fallen out of the level for good.
    pub(crate) fn has_lost(&self, height: f32) -> bool {
        height < self.lowest - 100.0
    }
}

impl Surface {
    fn bounds(&self) -> Aabb {
        self.shape.compute_aabb(&self.pose).loosened(1e-3)
    }

    /// The share of `path` at which a sphere from `from` meets it, if that is below `most`, and the normal there.
    fn meet(&self, from: Vec3, path: Vec3, radius: f32, most: f32) -> Option<(f32, Vec3)> {
        if radius == 0.0 {
            let hit = self.shape.cast_ray_and_get_normal(&self.pose, &Ray::new(from, path), most, false)?;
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

fn mesh_surface(mesh: &LevelMesh, moving: Option<Transform>) -> Result<Surface, Error> {
    let points = mesh.vertices.iter().map(|vertex| vertex.position.into()).collect();
    let shape =
        SharedShape::trimesh(points, mesh.triangles.clone()).map_err(|cause| Error::invalid("level mesh", cause))?;
    Ok(Surface { shape, pose: moving.map_or(Pose::IDENTITY, pose), moves: moving.is_some(), dug: 0 })
}

fn chunk_surface(ground: &Ground, chunk: usize, dug: usize) -> Surface {
    const SIDE: usize = Ground::CHUNK_CELLS + 1;
    let points: Vec<Vec3> = ground.chunk_vertices(chunk).map(|vertex| vertex.position.into()).collect();
    let (first, last) = (points[0], points[points.len() - 1]);
    let heights = Array2::from_fn(SIDE, SIDE, |row, column| points[row * SIDE + column].y);
    let field = HeightField::with_flags(heights, (last - first).with_y(1.0), HeightFieldFlags::FIX_INTERNAL_EDGES);
    Surface {
        shape: SharedShape::new(field),
        pose: Pose::from_translation(first.midpoint(last).with_y(0.0)),
        moves: false,
        dug,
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
        self.level.liquids.iter().any(|liquid| liquid.contains(point))
    }

    fn changes(&self) -> &[Region] {
        &self.changes
    }
}
