//! One character, from standing to gone.

use std::sync::Arc;

use glam::Vec3;
use gristle_core::{BodyId, BodyState, BoneMatrix, ClipId, Figure, Limbs, Model, Profile, SegmentSet, StateHash};
use rapier3d::prelude::PhysicsWorld;

use crate::puppet::Puppet;
use crate::walker::Walker;

/// A body to spawn.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BodyDesc {
    /// Its shape.
    pub model: Arc<Model>,
    /// Its kind. By default, a human.
    pub profile: Arc<Profile>,
    /// Where its feet are. It is moved onto the ground if that is within half a metre.
    pub at: [f32; 3],
    /// The way that it faces: 0 is +z, and a quarter turn is +x.
    pub yaw: f32,
    /// The clip that it plays while it stands. By default, the one named `idle`.
    pub clip: Option<ClipId>,
    /// Its health. By default, full.
    pub health: Option<f32>,
}

impl BodyDesc {
    /// A human at the origin.
    pub fn new(model: &Arc<Model>) -> Self {
        Self { model: model.clone(), profile: Arc::default(), at: [0.0; 3], yaw: 0.0, clip: None, health: None }
    }

    /// The same, somewhere else.
    pub fn at(self, at: impl Into<[f32; 3]>) -> Self {
        Self { at: at.into(), ..self }
    }
}

/// How a body is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BodyInfo {
    /// How alive it is.
    pub state: BodyState,
    /// Its health, which is never below 0.
    pub health: f32,
    /// Where its feet are or, once it has fallen, its pelvis.
    pub position: [f32; 3],
    /// Whether it is a corpse that has come to rest.
    pub asleep: bool,
    /// The segments that have come off it.
    pub lost: SegmentSet,
}

pub(crate) struct Body {
    pub id: BodyId,
    pub model: Arc<Model>,
    pub profile: Arc<Profile>,
    pub health: f32,
    pub limbs: Limbs,
    pub walker: Walker,
    pub fate: Fate,
    pub bones: Vec<BoneMatrix>,
    pub previous: Vec<BoneMatrix>,
}

pub(crate) enum Fate {
    Alive,
    /// It ends in this step.
    Dying(u64),
    /// A ragdoll since this step.
    Dead(Puppet, u64),
    Gone,
}

impl Body {
    pub fn state(&self) -> BodyState {
        match self.fate {
            Fate::Alive if self.walker.crawls => BodyState::Crawling,
            Fate::Alive => BodyState::Standing,
            Fate::Dying(_) => BodyState::Dying,
            Fate::Dead(..) => BodyState::Dead,
            Fate::Gone => BodyState::Gone,
        }
    }

    pub fn puppet(&self) -> Option<&Puppet> {
        if let Fate::Dead(puppet, _) = &self.fate { Some(puppet) } else { None }
    }

    /// The body as it stands, unless it is gone.
    pub fn figure(&self) -> Option<Figure<'_>> {
        let mut figure = Figure::new(self.id, &self.model, &self.profile, &self.bones);
        (figure.segments, figure.health, figure.state) = (self.limbs.present(), self.health, self.state());
        (figure.state != BodyState::Gone).then_some(figure)
    }

    /// Gives it a new fate, and takes its ragdoll, if it had one, out of the world.
    pub fn set_fate(&mut self, fate: Fate, physics: &mut PhysicsWorld) {
        self.walker.feet = self.position(physics);
        if let Fate::Dead(puppet, _) = std::mem::replace(&mut self.fate, fate) {
            puppet.remove(physics);
        }
    }

    pub fn position(&self, physics: &PhysicsWorld) -> Vec3 {
        self.puppet().and_then(|puppet| puppet.root(physics)).map_or(self.walker.feet, |pelvis| pelvis.center_of_mass())
    }

    pub fn info(&self, physics: &PhysicsWorld) -> BodyInfo {
        BodyInfo {
            state: self.state(),
            health: self.health,
            position: self.position(physics).into(),
            asleep: self.puppet().is_some_and(|puppet| puppet.is_asleep(physics)),
            lost: self.model.segments() - self.limbs.present(),
        }
    }

    pub fn hash(&self, physics: &PhysicsWorld, hash: &mut StateHash) {
        hash.number(self.id.0)
            .number(self.state() as u8)
            .floats(&[self.health, self.walker.yaw])
            .floats(&self.walker.feet.to_array());
        hash.floats(self.bones.as_flattened().as_flattened());
        self.limbs.hash(hash);
        self.puppet().into_iter().for_each(|puppet| puppet.hash(physics, hash));
    }
}
