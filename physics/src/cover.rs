//! What the level and the host's obstacles hide from a blast.

use glam::Vec3;
use gristle_core::{Capsule, Cast, Figure, confine, in_sight, in_the_open};
use rapier3d::parry::query::{PointQuery, Ray, RayCast};
use rapier3d::parry::shape;

use crate::World;
use crate::extricate::anchor_of_part;
use crate::ragdoll::solid;
use crate::surfaces::Surfaces;

/// Metres inside an obstacle within which a blast is still on its surface, and so is stopped by it.
const OBSTACLE_SKIN: f32 = 0.01;

/// All that can shield something from one blast.
pub(crate) struct Cover {
    blast: Vec3,
    obstacles: Vec<shape::Capsule>,
}

impl Cover {
    pub fn new(at: Vec3, world: &World) -> Self {
        let blast = Vec3::from(in_the_open(&world.terrain.surfaces, at));
        let obstacles = world.obstacles[0].iter().filter(|obstacle| world.index_of(obstacle.body).is_err());
        let cores = obstacles.map(|obstacle| {
            solid(&Capsule { radius: (obstacle.capsule.radius - OBSTACLE_SKIN).max(0.0), ..obstacle.capsule })
        });
        // A blast that goes off inside an obstacle, such as its thrower's own capsule, is not kept in by it.
        Self { blast, obstacles: cores.filter(|core| !core.contains_local_point(blast)).collect() }
    }

    fn reaches(&self, point: Vec3, level: &Surfaces) -> bool {
        let ray = Ray::new(self.blast, point - self.blast);
        let shields = |core: &shape::Capsule| core.intersects_local_ray(&ray, 1.0) && !core.contains_local_point(point);
        in_sight(level, self.blast, point) && !self.obstacles.iter().any(shields)
    }

    /// The share of some points that the blast reaches.
    pub fn exposure(&self, points: impl Iterator<Item = Vec3>, level: &Surfaces) -> f32 {
        let (reached, all) =
            points.fold((0u8, 0u8), |(reached, all), point| (reached + u8::from(self.reaches(point, level)), all + 1));
        f32::from(reached) / f32::from(all.max(1))
    }

    /// The exposure of one part of a figure, whose `capsule` it is. An arm that pokes through a wall counts as being
    /// on the side of the figure's `anchor`.
    pub fn exposure_of_part(
        &self,
        (figure, anchor): (&Figure, Vec3),
        part: usize,
        capsule: &Capsule,
        level: &Surfaces,
    ) -> f32 {
        let middle = anchor_of_part(figure, anchor, part, level);
        let ends = [capsule.a, capsule.b].map(|end| Vec3::from(confine(level, Cast::ray(middle, end)).at));
        self.exposure(ends.into_iter().chain([middle]), level)
    }
}
