//! Puts back a rigid body that has gone through the level, as a fast or a thin one can.

use glam::Vec3;
use gristle_core::{Cast, confine};
use rapier3d::parry::shape::ConvexPolyhedron;
use rapier3d::prelude::{Collider, PhysicsWorld, RigidBodyHandle};
use serde::{Deserialize, Serialize};

use crate::surfaces::Surfaces;

/// How far from the middle of a hull to its tips its spine reaches. The rest keeps a resting spine off the floor.
const SPINE_SHARE: f32 = 0.7;
const GIB_SPINE_SHARE: f32 = 0.5;
/// The share of the depth of those ends in the hull that is its margin.
const MARGIN_SHARE: f32 = 0.6;

/// The line along the inside of one of a body's shapes. While neither end crosses a surface, Rapier pushes the shape
/// out on the right side.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Spine {
    /// Its ends, in the body's own space.
    pub ends: [Vec3; 2],
    /// Half the thickness of a capsule. A hull has none that holds all along it.
    pub radius: f32,
    /// Metres that its ends are kept clear of a surface. A hull that sinks further can catch on a thin wall's far face.
    margin: f32,
    /// Where each end last was on the right side of the level.
    pub anchors: [Vec3; 2],
}

/// The spines of one rigid body.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Guard {
    pub spines: Vec<Spine>,
}

/// The ends of a shape's spine, in the shape's own space.
fn spine_of(collider: &Collider) -> [Vec3; 2] {
    if let Some(capsule) = collider.shape().as_capsule() {
        return [capsule.segment.a, capsule.segment.b];
    }
    let corners = collider.shape().as_convex_polyhedron().map_or(&[Vec3::ZERO][..], |hull| hull.points());
    let middle = corners.iter().sum::<Vec3>() / corners.len() as f32;
    let furthest_from = |point: Vec3| {
        let by_distance = |a: &Vec3, b: &Vec3| a.distance_squared(point).total_cmp(&b.distance_squared(point));
        corners.iter().copied().max_by(by_distance).unwrap_or(middle)
    };
    let tip = furthest_from(middle);
    [tip, furthest_from(tip)].map(|tip| middle.lerp(tip, SPINE_SHARE))
}

/// Metres from the nearer of two points inside a hull to its surface.
fn depth_in(hull: &ConvexPolyhedron, points: [Vec3; 2]) -> f32 {
    let depths = hull.faces().iter().flat_map(|face| {
        let corner = hull.points()[hull.vertices_adj_to_face()[face.first_vertex_or_edge as usize] as usize];
        points.map(|point| (corner - point).dot(face.normal))
    });
    depths.fold(f32::MAX, f32::min).max(0.0)
}

impl Guard {
    /// Guards a body that is taken to be on the right side where it is now.
    pub fn new(handle: RigidBodyHandle, physics: &PhysicsWorld) -> Self {
        Self::along(spine_of, handle, physics)
    }

    /// The same for a gib. Its spine goes through its middle, which the line between the tips of a rib would miss.
    pub fn of_gib(half_length: f32, handle: RigidBodyHandle, physics: &PhysicsWorld) -> Self {
        Self::along(|_| [Vec3::X, Vec3::NEG_X].map(|way| way * half_length * GIB_SPINE_SHARE), handle, physics)
    }

    fn along(spine_of: impl Fn(&Collider) -> [Vec3; 2], handle: RigidBodyHandle, physics: &PhysicsWorld) -> Self {
        let body = &physics.bodies[handle];
        let spines = body.colliders().iter().map(|&collider| {
            let collider = &physics.colliders[collider];
            let own_ends = spine_of(collider);
            let ends = own_ends.map(|end| collider.position_wrt_parent().map_or(end, |place| place * end));
            Spine {
                ends,
                radius: collider.shape().as_capsule().map_or(0.0, |capsule| capsule.radius),
                margin: collider
                    .shape()
                    .as_convex_polyhedron()
                    .map_or(0.0, |hull| depth_in(hull, own_ends) * MARGIN_SHARE),
                anchors: ends.map(|end| body.position() * end),
            }
        });
        Self { spines: spines.collect() }
    }

    /// Points of the body that are on the right side of the level.
    pub fn anchors(&self) -> impl Iterator<Item = Vec3> + '_ {
        self.spines.iter().flat_map(|spine| spine.anchors)
    }

    /// Call it after each step.
    pub fn check(&mut self, handle: RigidBodyHandle, level: &Surfaces, physics: &mut PhysicsWorld) {
        if physics.bodies[handle].is_sleeping() {
            return;
        }
        self.spines.iter_mut().flat_map(|spine| &mut spine.anchors).for_each(|anchor| *anchor = level.carry(*anchor));
        // Putting one end back moves the others, which are then looked at again.
        if self.put_back(handle, level, physics) {
            self.put_back(handle, level, physics);
        }
    }

    /// Returns whether it had to move the body.
    fn put_back(&mut self, handle: RigidBodyHandle, level: &Surfaces, physics: &mut PhysicsWorld) -> bool {
        let mut moved = false;
        let ends = self
            .spines
            .iter_mut()
            .flat_map(|spine| spine.ends.map(|end| (end, spine.margin)).into_iter().zip(&mut spine.anchors));
        for ((end, radius), anchor) in ends {
            let now = physics.bodies[handle].position() * end;
            let confined = confine(level, Cast { radius, ..Cast::ray(*anchor, now) });
            *anchor = confined.at.into();
            if let Some(normal) = confined.normal.map(Vec3::from) {
                let body = &mut physics.bodies[handle];
                body.set_translation(body.translation() + (*anchor - now), false);
                body.set_linvel(body.linvel() - normal * body.linvel().dot(normal).min(0.0), false);
                moved = true;
            }
        }
        moved
    }

    pub fn shift(&mut self, by: Vec3) {
        self.spines.iter_mut().flat_map(|spine| &mut spine.anchors).for_each(|anchor| *anchor += by);
    }
}
