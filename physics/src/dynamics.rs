//! A Rapier world on a terrain, which can be stored without the terrain's shapes.

use std::ops::{Deref, DerefMut};

use glam::Vec3;
use gristle_core::Crowd;
use rapier3d::prelude::{
    Aabb, ColliderBuilder, ColliderHandle, GenericJoint, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle, SharedShape,
};
use serde::{Deserialize, Serialize, Serializer};

use crate::Terrain;
use crate::slack::Slack;
use crate::surfaces::Surface;

/// The tangent of the steepest slope that flesh stays on: 38 degrees.
pub(crate) const FRICTION: f32 = 0.78;

/// Metres in one step from which a prop has been teleported.
pub(crate) const TELEPORT: f32 = 1.0;

/// One of the terrain's surfaces. Its shape is shared with the terrain.
#[derive(Serialize, Deserialize)]
struct Mirrored {
    collider: ColliderHandle,
    /// What moves it, if it is a prop.
    body: Option<RigidBodyHandle>,
    version: u64,
    /// Whether it was added during play, and so may be replaced by another.
    is_added: bool,
    /// Whether it is a prop that has been left behind where it was.
    is_parked: bool,
}

impl Mirrored {
    fn new(surface: &Surface, is_added: bool, rapier: &mut PhysicsWorld) -> Self {
        let body =
            surface.moves.then(|| rapier.insert_body(RigidBodyBuilder::kinematic_position_based().pose(surface.pose)));
        let collider = rapier.insert_collider(collider_of(surface), body);
        Self { collider, body, version: surface.version, is_added, is_parked: false }
    }

    /// Whether a checkpoint holds its shape. The collider of an added prop names a body that a new world would number
    /// differently, so it cannot be taken from one.
    fn is_stored(&self) -> bool {
        self.is_added && self.body.is_some()
    }
}

/// Rapier's serialisation leaves out the changes to joints that it has yet to act on, so they wait here for the next step.
#[derive(Default, Serialize, Deserialize)]
struct Pending {
    joints: Vec<(RigidBodyHandle, RigidBodyHandle, GenericJoint)>,
    removals: Vec<RigidBodyHandle>,
}

/// One that has been deserialised needs [`Self::reattach`].
#[derive(Deserialize)]
pub(crate) struct Dynamics {
    rapier: PhysicsWorld,
    mirror: Vec<Mirrored>,
    pending: Pending,
    #[serde(skip)]
    slack: Slack,
    #[serde(skip)]
    crowd: Crowd,
}

impl Dynamics {
    pub fn new(terrain: &Terrain) -> Self {
        let mut rapier = PhysicsWorld::new();
        let surfaces = terrain.surfaces.iter().enumerate();
        let mirror = surfaces.map(|(at, surface)| Mirrored::new(surface, at >= terrain.surfaces.own(), &mut rapier));
        let mirror = mirror.collect();
        // Only a step clears a collider's mark of having changed, and `reattach` needs them clear.
        rapier.step();
        Self { rapier, mirror, pending: Pending::default(), slack: Slack::default(), crowd: Crowd::default() }
    }

    /// Moves the props, and replaces the chunks that have been dug and the scenery that has changed, which wakes what lay on them.
    pub fn follow(&mut self, terrain: &Terrain) {
        self.follow_near(terrain, |_, _| true);
    }

    /// The same, but a prop is moved only while it `matters`, given the box round where it is and where it should be.
    /// Moving any body has Rapier go through every contact again, the sleeping ones too.
    pub fn follow_near(&mut self, terrain: &Terrain, matters: impl Fn(&PhysicsWorld, Aabb) -> bool) {
        self.follow_added(terrain);
        for (mirrored, surface) in self.mirror.iter_mut().zip(terrain.surfaces.iter()) {
            if let Some(body) = mirrored.body {
                let bounds = surface.shape.compute_swept_aabb(self.rapier.bodies[body].position(), &surface.pose);
                let was_parked = std::mem::replace(&mut mirrored.is_parked, !matters(&self.rapier, bounds));
                let has_jumped = self.rapier.bodies[body].translation().distance(surface.pose.translation) > TELEPORT;
                match (was_parked || has_jumped, mirrored.is_parked) {
                    (_, true) => {}
                    // Catching up is not a motion, and must not throw anything.
                    (true, false) => self.rapier.bodies[body].set_position(surface.pose, true),
                    (false, false) => self.rapier.bodies[body].set_next_kinematic_position(surface.pose),
                }
            }
            if std::mem::replace(&mut mirrored.version, surface.version) != surface.version {
                self.rapier.colliders[mirrored.collider].set_shape(surface.shape.clone());
            }
        }
    }

    fn follow_added(&mut self, terrain: &Terrain) {
        let Self { rapier, mirror, .. } = self;
        // A checkpoint may have places for removed surfaces that this terrain has never had.
        let missing = (mirror.len() > terrain.surfaces.len()).then(Surface::removed);
        let all = terrain
            .surfaces
            .iter()
            .chain(missing.iter().cycle().take(mirror.len().saturating_sub(terrain.surfaces.len())));
        for (index, surface) in all.enumerate().skip(terrain.surfaces.own()) {
            match mirror.get_mut(index) {
                None => mirror.push(Mirrored::new(surface, true, rapier)),
                Some(old) if old.version != surface.version => {
                    rapier.remove_collider(old.collider);
                    old.body.into_iter().for_each(|body| _ = rapier.remove_body(body));
                    *old = Mirrored::new(surface, true, rapier);
                }
                Some(_) => {}
            }
        }
    }

    /// The world, and scratch space for finding its heaps.
    pub fn with_crowd(&mut self) -> (&mut PhysicsWorld, &mut Crowd) {
        (&mut self.rapier, &mut self.crowd)
    }

    pub fn join(&mut self, a: RigidBodyHandle, b: RigidBodyHandle, joint: impl Into<GenericJoint>) {
        self.pending.joints.push((a, b, joint.into()));
    }

    /// Changes the joints by which a body is the second of a pair, given the first. Call it only just before a step.
    pub fn edit_joints(&mut self, body: RigidBodyHandle, mut edit: impl FnMut(RigidBodyHandle, &mut GenericJoint)) {
        let pending = self.pending.joints.iter_mut().filter(|(_, second, _)| *second == body);
        pending.for_each(|(first, _, joint)| edit(*first, joint));
        self.rapier.impulse_joints.map_attached_joints_mut(body, |_, _, _, joint| {
            if joint.body2() == body {
                edit(joint.body1(), &mut joint.data);
            }
        });
    }

    /// Removes a body that may have joints.
    pub fn discard(&mut self, body: RigidBodyHandle) {
        self.pending.removals.push(body);
    }

    pub fn advance(&mut self) {
        let Self { rapier, pending, .. } = self;
        pending.joints.drain(..).for_each(|(a, b, joint)| _ = rapier.insert_impulse_joint(a, b, joint));
        pending.removals.drain(..).for_each(|body| _ = rapier.remove_body(body));
        rapier.step();
        self.slack.review(rapier);
    }

    /// Adds `by` to every position, once the terrain has been moved as far.
    pub fn shift(&mut self, by: Vec3, terrain: &Terrain) {
        for (_, body) in self.rapier.bodies.iter_mut() {
            body.set_translation(body.translation() + by, false);
        }
        self.follow_added(terrain);
        // Rapier keeps the contacts of a pair that has moved together, and those with the level are in the world's space.
        for (mirrored, surface) in
            self.mirror.iter_mut().zip(terrain.surfaces.iter()).filter(|(_, surface)| !surface.moves)
        {
            self.rapier.remove_collider(mirrored.collider);
            mirrored.collider = self.rapier.insert_collider(collider_of(surface), None);
        }
    }

    /// Gives the terrain's colliders their shapes back, with no mark of having changed, which would wake what lies on them.
    pub fn reattach(&mut self, terrain: &Terrain) {
        let fresh = Self::new(terrain);
        for (mirrored, new) in self.mirror.iter().zip(&fresh.mirror) {
            // An added one of another version is replaced before the next step.
            if !mirrored.is_added || (!mirrored.is_stored() && mirrored.version == new.version) {
                self.rapier.colliders[mirrored.collider] = fresh.colliders[new.collider].clone();
            }
        }
    }

    /// Takes the places and shapes of a terrain that has jumped to another time.
    pub fn put_on(&mut self, terrain: &Terrain) {
        for (mirrored, surface) in self.mirror.iter().zip(terrain.surfaces.iter()) {
            match mirrored.body {
                Some(body) => self.rapier.bodies[body].set_position(surface.pose, false),
                None => self.rapier.colliders[mirrored.collider].set_position(surface.pose),
            }
        }
        self.follow(terrain);
    }
}

fn collider_of(surface: &Surface) -> ColliderBuilder {
    let collider = ColliderBuilder::new(surface.shape.clone()).friction(FRICTION).enabled(!surface.is_removed);
    if surface.moves { collider } else { collider.position(surface.pose) }
}

impl Serialize for Dynamics {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        let (mut colliders, stand_in) = (self.colliders.clone(), SharedShape::ball(1.0));
        let left_out = self.mirror.iter().filter(|mirrored| !mirrored.is_stored());
        left_out.for_each(|mirrored| colliders[mirrored.collider].set_shape(stand_in.clone()));
        // These are the fields that `PhysicsWorld` stores, in its order.
        let PhysicsWorld {
            gravity,
            integration_parameters,
            islands,
            broad_phase,
            narrow_phase,
            bodies,
            impulse_joints,
            multibody_joints,
            soft_bodies,
            ..
        } = &self.rapier;
        let rapier = (
            gravity,
            integration_parameters,
            islands,
            broad_phase,
            narrow_phase,
            bodies,
            colliders,
            impulse_joints,
            multibody_joints,
            soft_bodies,
        );
        (rapier, &self.mirror, &self.pending).serialize(writer)
    }
}

impl Deref for Dynamics {
    type Target = PhysicsWorld;

    fn deref(&self) -> &PhysicsWorld {
        &self.rapier
    }
}

impl DerefMut for Dynamics {
    fn deref_mut(&mut self) -> &mut PhysicsWorld {
        &mut self.rapier
    }
}
