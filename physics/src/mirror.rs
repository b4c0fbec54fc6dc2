//! A terrain's surfaces as colliders in one Rapier world. The shapes themselves are shared.

use rapier3d::prelude::{ColliderBuilder, ColliderHandle, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle};

use crate::Terrain;

struct Mirrored {
    collider: ColliderHandle,
    /// What moves it, if it is a prop.
    body: Option<RigidBodyHandle>,
    dug: usize,
}

pub(crate) struct Mirror(Vec<Mirrored>);

/// The tangent of the steepest slope that flesh stays on: 38 degrees.
pub(crate) const FRICTION: f32 = 0.78;

impl Mirror {
    pub fn new(terrain: &Terrain, physics: &mut PhysicsWorld) -> Self {
        let mirrored = terrain.surfaces.iter().map(|surface| {
            let body = surface
                .moves
                .then(|| physics.insert_body(RigidBodyBuilder::kinematic_position_based().pose(surface.pose)));
            let collider = ColliderBuilder::new(surface.shape.clone()).friction(FRICTION);
            let collider =
                physics.insert_collider(if surface.moves { collider } else { collider.position(surface.pose) }, body);
            Mirrored { collider, body, dug: surface.dug }
        });
        Self(mirrored.collect())
    }

    /// Moves the props, and replaces the chunks that have been dug, which wakes what lay on them.
    pub fn follow(&mut self, terrain: &Terrain, physics: &mut PhysicsWorld) {
        for (mirrored, surface) in self.0.iter_mut().zip(&terrain.surfaces) {
            if let Some(body) = mirrored.body {
                physics.bodies[body].set_next_kinematic_position(surface.pose);
            }
            if std::mem::replace(&mut mirrored.dug, surface.dug) != surface.dug {
                physics.colliders[mirrored.collider].set_shape(surface.shape.clone());
            }
        }
    }
}
