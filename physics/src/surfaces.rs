//! A level's shapes, and what casts meet among them.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use glam::Vec3;
use gristle_core::{Cast, Scenery, SurfaceHit, SurfaceId};
use rapier3d::parry::bounding_volume::{Aabb, BoundingVolume};
use rapier3d::parry::partitioning::Bvh;
use rapier3d::parry::query::{Ray, ShapeCastOptions, cast_shapes};
use rapier3d::parry::shape::{Ball, SharedShape};
use rapier3d::prelude::Pose;

/// One mesh, prop or chunk of ground, or a free place for one.
#[derive(Clone)]
pub(crate) struct Surface {
    pub shape: SharedShape,
    pub pose: Pose,
    /// Where it was before it last moved.
    pub before: Pose,
    pub bounds: Aabb,
    pub moves: bool,
    /// A hash of its shape, if that can change: if it is a chunk of ground, or has been added during play.
    pub version: u64,
    pub is_removed: bool,
}

/// Every surface, in order of [`SurfaceId`]: the level's own, and then those that have been added during play.
#[derive(Clone, Default)]
pub(crate) struct Surfaces {
    list: Vec<Surface>,
    /// How many are the level's own.
    own: usize,
    index: Arc<Index>,
}

/// Finds the surfaces that a cast may meet. A level has few, but a game may add thousands.
#[derive(Clone, Default)]
struct Index {
    /// Those that were added and are fixed.
    tree: Bvh,
    /// All the others, in order.
    loose: Vec<usize>,
}

impl Surfaces {
    pub fn new(list: Vec<Surface>) -> Self {
        let index = Index { loose: (0..list.len()).collect(), ..Index::default() };
        Self { own: list.len(), list, index: Arc::new(index) }
    }

    /// How many are the level's own.
    pub fn own(&self) -> usize {
        self.own
    }

    /// Puts an added surface in the next place, or in that of another. Call it whenever a fixed one has moved.
    pub fn put(&mut self, at: usize, surface: Surface) {
        let Index { tree, loose } = Arc::make_mut(&mut self.index);
        match self.list.get(at) {
            Some(old) if old.moves => loose.retain(|&index| index != at),
            Some(old) if !old.is_removed => tree.remove(at as u32),
            _ => {}
        }
        if surface.moves {
            loose.insert(loose.partition_point(|&index| index < at), at);
        } else if !surface.is_removed {
            tree.insert(surface.bounds, at as u32);
        }
        match self.list.get_mut(at) {
            Some(old) => *old = surface,
            None => self.list.push(surface),
        }
    }

    /// What one cast meets first.
    pub fn first_hit(&self, cast: &Cast) -> Option<SurfaceHit> {
        self.first_hit_but(cast, None)
    }

    fn first_hit_but(&self, cast: &Cast, passed_over: Option<usize>) -> Option<SurfaceHit> {
        let (from, to) = (Vec3::from(cast.from), Vec3::from(cast.to));
        (from.is_finite() && to.is_finite() && from != to && (0.0..=1e6).contains(&cast.radius)).then_some(())?;
        let swept = Aabb::new(from.min(to) - cast.radius, from.max(to) + cast.radius);
        let mut first: Option<SurfaceHit> = None;
        let added = self.index.tree.intersect_aabb(&swept).map(|index| index as usize);
        for index in self.index.loose.iter().copied().chain(added) {
            let surface = &self.list[index];
            if surface.bounds.intersects(&swept)
                && passed_over != Some(index)
                && let Some((share, normal)) =
                    surface.meet(from, to - from, cast.radius, first.map_or(1.0, |hit| hit.share))
            {
                first = Some(SurfaceHit::new(share, normal, SurfaceId(index as u32)));
            }
        }
        first
    }

    /// Where a point of the last step is, if a prop that has since swept over it takes it along. No prop takes a
    /// point through anything else.
    pub fn carry(&self, point: Vec3) -> Vec3 {
        let loose = self.index.loose.iter().map(|&index| (index, &self.list[index]));
        let mut props = loose.filter(|(_, surface)| surface.moves && surface.pose != surface.before);
        let carried = props.find_map(|(index, prop)| {
            let carried = prop.pose * prop.before.inverse_transform_point(point);
            prop.bounds.intersects(&Aabb::new(point.min(carried), point.max(carried))).then_some(())?;
            prop.meet(carried, point - carried, 0.0, 1.0)?;
            self.first_hit_but(&Cast::ray(point, carried), Some(index)).is_none().then_some(carried)
        });
        carried.unwrap_or(point)
    }

    /// Becomes a copy of `others`, at no cost for the shapes that are the same already.
    pub fn follow(&mut self, others: &Self) {
        self.list.extend_from_slice(others.get(self.len()..).unwrap_or_default());
        self.own = others.own;
        self.index.clone_from(&others.index);
        for (own, other) in self.iter_mut().zip(others.iter()) {
            if own.moves || own.version != other.version || own.pose != other.pose {
                own.clone_from(other);
            }
        }
    }
}

impl Scenery for Surfaces {
    fn cast(&self, casts: &[Cast], hits: &mut [Option<SurfaceHit>]) {
        for (cast, hit) in casts.iter().zip(hits) {
            *hit = self.first_hit(cast);
        }
    }
}

impl Deref for Surfaces {
    type Target = [Surface];

    fn deref(&self) -> &[Surface] {
        &self.list
    }
}

impl DerefMut for Surfaces {
    fn deref_mut(&mut self) -> &mut [Surface] {
        &mut self.list
    }
}

fn bounds(shape: &SharedShape, pose: &Pose) -> Aabb {
    shape.compute_aabb(pose).loosened(1e-3)
}

impl Surface {
    /// One that is fixed, and is no chunk of ground.
    pub fn new(shape: SharedShape, pose: Pose) -> Self {
        Self { bounds: bounds(&shape, &pose), shape, pose, before: pose, moves: false, version: 0, is_removed: false }
    }

    /// What holds the place of one that has been removed.
    pub fn removed() -> Self {
        Self { is_removed: true, ..Self::new(SharedShape::ball(1.0), Pose::IDENTITY) }
    }

    pub fn move_to(&mut self, pose: Pose) {
        self.before = std::mem::replace(&mut self.pose, pose);
        self.bounds = bounds(&self.shape, &pose);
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
