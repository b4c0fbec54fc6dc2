//! A severed piece. One that parted at a joint is one rigid body, which keeps the pose that it came off in. One that a
//! slice made is a ragdoll of what it has.

use std::sync::Arc;

use glam::Vec3;
use gristle_core::{
    BodyId, BodyState, BoneMatrix, Figure, Limbs, Model, PieceDesc, PieceId, PieceKind, Profile, Segment, SegmentId,
    SegmentSet,
};
use rapier3d::prelude::{ColliderBuilder, ColliderHandle, PhysicsWorld, Pose, RigidBodyBuilder};
use serde::{Deserialize, Serialize};

use crate::Terrain;
use crate::dynamics::{Dynamics, FRICTION};
use crate::hulls::Hulls;
use crate::past::{Past, Presence};
use crate::puppet::{Link, Puppet, weigh};
use crate::ragdoll::{self, SIGHT, pose_of};

/// How a piece is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PieceInfo {
    /// Its name.
    pub id: PieceId,
    /// The body that it came from.
    pub body: BodyId,
    /// What it is called. One with some of the torso in it is called a thigh.
    pub kind: PieceKind,
    /// Whether a slice made it, or has cut it since.
    pub is_slice: bool,
    /// The volume of its flesh.
    pub litres: f32,
    /// The segments in it.
    pub segments: SegmentSet,
    /// Its centre of mass.
    pub position: [f32; 3],
    /// Whether it has come to rest.
    pub asleep: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Piece {
    pub id: PieceId,
    pub body: BodyId,
    kind: PieceKind,
    pub limbs: Limbs,
    pub bones: Vec<BoneMatrix>,
    morphs: Vec<f32>,
    pub past: Past,
    pub presence: Presence,
    pub puppet: Puppet,
    #[serde(with = "gristle_core::stored::shared")]
    model: Arc<Model>,
    #[serde(with = "gristle_core::stored::shared")]
    pub profile: Arc<Profile>,
    colliders: Vec<(SegmentId, ColliderHandle)>,
}

impl Piece {
    /// Spawns what has come off `from`, with `velocity` on top of its own.
    pub fn new(
        id: PieceId,
        (from, past): (&Figure, &Past),
        (desc, limbs): (PieceDesc, Limbs),
        velocity: Vec3,
        hulls: &mut Hulls,
        physics: &mut Dynamics,
    ) -> Self {
        let mut figure = *from;
        figure.segments = limbs.present();
        figure.portion = limbs.portion();
        let (puppet, colliders) = match limbs.portion().is_whole() {
            true => rigid(&figure, &desc, velocity, hulls, physics),
            false => (ragdoll::build(&figure, figure.bones, velocity + Vec3::from(desc.velocity), physics), Vec::new()),
        };
        let (model, profile) = (from.model.clone(), from.profile.clone());
        Self {
            id,
            body: from.body,
            kind: desc.kind,
            limbs,
            bones: from.bones.to_vec(),
            morphs: from.morphs.to_vec(),
            past: past.clone(),
            presence: Presence::WHOLE,
            puppet,
            model,
            profile,
            colliders,
        }
    }

    pub fn figure(&self) -> Figure<'_> {
        let mut figure = Figure::new(self.body, &self.model, &self.profile, &self.bones);
        (figure.piece, figure.segments, figure.health, figure.state) =
            (Some(self.id), self.limbs.present(), 0.0, BodyState::Dead);
        (figure.presence, figure.still) = (self.presence.0, self.past.is_still());
        figure.morphs = &self.morphs;
        figure.portion = self.limbs.portion();
        figure.anchor = Some(self.puppet.anchor().into());
        figure
    }

    /// Follows a step of the physics. Returns the speed at which it has just landed, if it has.
    pub fn step(&mut self, terrain: &Terrain, physics: &mut PhysicsWorld) -> Option<f32> {
        self.past.keep(&self.bones, self.puppet.is_asleep(physics));
        self.puppet.follow(&mut self.bones, &terrain.surfaces, physics)
    }

    /// Takes the shapes of segments that are no longer on it away.
    pub fn match_limbs(&mut self, physics: &mut Dynamics) {
        if self.colliders.is_empty() {
            return self.puppet.cut(SegmentSet::ALL - self.limbs.present(), &self.bones, physics);
        }
        for (_, collider) in self.colliders.extract_if(.., |(segment, _)| !self.limbs.present().contains(*segment)) {
            physics.remove_collider(collider);
        }
        self.puppet.reshape(physics);
    }

    /// Takes a new puppet, for what a slice has left of it.
    pub fn replace_puppet(&mut self, puppet: Puppet, physics: &mut Dynamics) {
        std::mem::replace(&mut self.puppet, puppet).remove(physics);
        self.colliders.clear();
    }

    pub fn info(&self, physics: &PhysicsWorld) -> PieceInfo {
        let position = self.puppet.position(physics).unwrap_or_default().into();
        PieceInfo {
            id: self.id,
            body: self.body,
            kind: self.kind,
            is_slice: !self.limbs.portion().is_whole(),
            litres: self.figure().litres(),
            segments: self.limbs.present(),
            position,
            asleep: self.puppet.is_asleep(physics),
        }
    }

    pub fn shift(&mut self, by: Vec3) {
        crate::past::shift(&mut self.bones, by);
        self.past.shift(by);
        self.puppet.shift(by);
    }
}

/// One rigid body for all of a piece, with the collider of each of its segments.
fn rigid(
    from: &Figure,
    desc: &PieceDesc,
    velocity: Vec3,
    hulls: &mut Hulls,
    physics: &mut PhysicsWorld,
) -> (Puppet, Vec<(SegmentId, ColliderHandle)>) {
    let body = RigidBodyBuilder::dynamic().pose(Pose::from_translation(desc.centre.into())).soft_ccd_prediction(SIGHT);
    let handle = physics.insert_body(body.linvel(velocity + Vec3::from(desc.velocity)).angvel(desc.spin.into()));
    let hulls = hulls.of(from.model);
    let size = from.size();
    let colliders = from.model.parts().iter().filter(|part| desc.segments.contains(part.id)).filter_map(|part| {
        let hull = hulls[part.id.index()].as_ref()?.enlarged(size);
        let pose = (pose_of(from.bones, part, size) * Pose::from_translation(hull.centre))
            .append_translation(-Vec3::from(desc.centre));
        let shape = ColliderBuilder::new(hull.shape).position(pose).mass_properties(hull.mass);
        Some((part.id, physics.insert_collider(shape.friction(FRICTION).restitution(0.1), Some(handle))))
    });
    let colliders = colliders.collect();
    weigh(handle, physics);
    let puppet = Puppet::new(
        vec![Some(Link::new(handle, Segment::Torso.into(), 0, Vec3::ZERO, physics))],
        vec![0; from.bones.len()],
        from.bones,
        physics,
    );
    (puppet, colliders)
}
