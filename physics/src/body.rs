//! One character, from standing to gone.

use std::sync::Arc;

use glam::{Affine3A, Vec3};
use gristle_core::{
    BodyId, BodyState, BoneMatrix, ClipId, Expression, Figure, Limbs, Model, Plan, Profile, Reactions, SegmentSet,
    StateHash, in_the_open,
};
use rapier3d::prelude::PhysicsWorld;
use serde::{Deserialize, Serialize};

use crate::drag::Grip;
use crate::dynamics::Dynamics;
use crate::past::{Past, Presence};
use crate::puppet::Puppet;
use crate::reactions::Reacting;
use crate::walker::Walker;
use crate::{Terrain, ragdoll};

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
    /// Metres from its soles to its crown, from 0.05 to 15. By default, its model's. Bodies of any height share one model.
    /// One that is driven is as large as the host poses it.
    pub height: Option<f32>,
    /// The clip that it plays while it stands. By default, the one named `idle`.
    pub clip: Option<ClipId>,
    /// Its health. By default, full.
    pub health: Option<f32>,
    /// Whether the host poses and moves it, with [`World::drive`](crate::World::drive). Until then it has no pose, and
    /// nothing can touch it.
    pub driven: bool,
}

impl BodyDesc {
    /// A human at the origin.
    pub fn new(model: &Arc<Model>) -> Self {
        Self {
            model: model.clone(),
            profile: Arc::default(),
            at: [0.0; 3],
            yaw: 0.0,
            height: None,
            clip: None,
            health: None,
            driven: false,
        }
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
    /// The volume of the flesh that it still has.
    pub litres: f32,
    /// The share of its blood that it still has, by gameplay's count. It is 1 unless blood loss has been asked for.
    pub blood: f32,
    /// What its face shows.
    pub expression: Expression,
    /// The segments that hang by a strip of flesh.
    pub half_severed: SegmentSet,
}

/// The most metres a second that a driven body is taken to move at.
const FASTEST: f32 = 150.0;

#[derive(Serialize, Deserialize)]
pub(crate) struct Body {
    pub id: BodyId,
    #[serde(with = "gristle_core::stored::shared")]
    pub model: Arc<Model>,
    #[serde(with = "gristle_core::stored::shared")]
    pub profile: Arc<Profile>,
    pub health: f32,
    pub limbs: Limbs,
    pub walker: Walker,
    pub fate: Fate,
    pub bones: Vec<BoneMatrix>,
    pub past: Past,
    pub presence: Presence,
    /// If the host drives it: the pose that it is to have after the next step.
    pub driven: Option<Vec<BoneMatrix>>,
    /// Those that the host has set for it alone.
    pub strengths: Reactions,
    /// It has none until reactions are first switched on.
    pub reacting: Option<Box<Reacting>>,
    pub grip: Option<Grip>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Fate {
    Alive,
    /// A ragdoll that is alive.
    Fallen(Puppet),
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
            Fate::Fallen(_) => BodyState::Fallen,
            Fate::Dying(_) => BodyState::Dying,
            Fate::Dead(..) => BodyState::Dead,
            Fate::Gone => BodyState::Gone,
        }
    }

    pub fn puppet(&self) -> Option<&Puppet> {
        if let Fate::Dead(puppet, _) | Fate::Fallen(puppet) = &self.fate { Some(puppet) } else { None }
    }

    pub fn puppet_mut(&mut self) -> Option<&mut Puppet> {
        if let Fate::Dead(puppet, _) | Fate::Fallen(puppet) = &mut self.fate { Some(puppet) } else { None }
    }

    /// A point that says which side of the level it is on. A living body's clip can lean any of it into a wall, so
    /// its point is over its feet, at the height of its pelvis.
    pub fn anchor(&self, terrain: &Terrain) -> Vec3 {
        let anchor = self.posed_or_not().anchor.map_or(self.walker.feet, Vec3::from);
        if self.puppet().is_some() { anchor } else { in_the_open(terrain, anchor).into() }
    }

    /// The body as it stands, unless it is gone or has no pose yet.
    pub fn figure(&self) -> Option<Figure<'_>> {
        (!self.bones.is_empty()).then(|| self.posed_or_not())
    }

    /// A figure of it with no anchor, which costs more to find than all the rest.
    pub fn plain_figure(&self) -> Figure<'_> {
        let mut figure = Figure::new(self.id, &self.model, &self.profile, &self.bones);
        (figure.segments, figure.health, figure.state) = (self.limbs.present(), self.health, self.state());
        (figure.presence, figure.still) = (self.presence.0, self.past.is_still());
        let acted = self.reacting.as_ref().map(|reacting| &reacting.morphs[..]).filter(|morphs| !morphs.is_empty());
        figure.morphs = acted.unwrap_or(self.walker.morphs());
        figure.portion = self.limbs.portion();
        figure
    }

    pub fn posed_or_not(&self) -> Figure<'_> {
        let mut figure = self.plain_figure();
        let feet = self.walker.feet;
        let over_feet = || {
            let (_, _, pelvis) = (!self.bones.is_empty()).then(|| figure.capsules().next())??;
            Some(feet.with_y(pelvis.centre()[1].max(feet.y)))
        };
        figure.anchor = self.puppet().map(Puppet::anchor).or_else(over_feet).map(Into::into);
        figure
    }

    /// Follows a step of the physics. Returns the speed at which it has just landed, if it has.
    pub fn step(&mut self, terrain: &Terrain, physics: &mut PhysicsWorld) -> Option<f32> {
        let (dt, asleep) =
            (physics.integration_parameters.dt, self.puppet().is_some_and(|puppet| puppet.is_asleep(physics)));
        self.past.keep(&self.bones, asleep);
        let landed = match (&mut self.fate, &self.driven) {
            (Fate::Gone, _) => None,
            (Fate::Dead(puppet, _) | Fate::Fallen(puppet), _) => {
                puppet.follow(&mut self.bones, &terrain.surfaces, physics)
            }
            (_, None) => self.walker.step(&self.model, dt, terrain, &mut self.bones),
            (_, Some(_)) => {
                self.take_driven_pose(dt);
                None
            }
        };
        if !(asleep && matches!(self.fate, Fate::Dead(..))) {
            self.react(terrain, dt);
        }
        landed
    }

    /// Takes the pose that the host last gave, `dt` after the one before.
    pub fn take_driven_pose(&mut self, dt: f32) {
        let Some(pose) = self.driven.as_ref().filter(|pose| !pose.is_empty()) else { return };
        let pelvis = &self.model.parts()[0];
        let place = |pose: &[BoneMatrix]| {
            Affine3A::from_cols_array_2d(&pose[pelvis.bone]).transform_point3(pelvis.joint.into())
        };
        let last = self.reacting.as_mut().and_then(|reacting| reacting.driven_place.replace(place(pose)));
        let moved = if self.bones.is_empty() { Vec3::ZERO } else { place(pose) - last.unwrap_or(place(&self.bones)) };
        // Anything faster is a teleport.
        self.walker.velocity = Some(moved / dt).filter(|velocity| velocity.length() <= FASTEST).unwrap_or_default();
        self.bones.clone_from(pose);
        let lows = self
            .figure()
            .into_iter()
            .flat_map(|figure| figure.capsules())
            .map(|(_, _, c)| c.a[1].min(c.b[1]) - c.radius);
        self.walker.feet = place(&self.bones).with_y(lows.fold(f32::MAX, f32::min));
    }

    /// A ragdoll of it as it stands and moves, out of the level, and falling as its reactions have it.
    pub fn ragdoll(&mut self, terrain: &Terrain, physics: &mut Dynamics) -> Puppet {
        let previous = self.past.pose(&self.bones, 1).unwrap_or(&self.bones);
        let has_reflexes = self.reacting.is_some();
        let mut puppet =
            ragdoll::build_with(&self.posed_or_not(), previous, self.walker.velocity, has_reflexes, physics);
        puppet.extricate(self.anchor(terrain), &terrain.surfaces, physics);
        let feet = self.walker.feet;
        let is_thrown = self.reacting.as_mut().is_some_and(|reacting| reacting.throw(&puppet, feet, physics));
        if !is_thrown && self.model.plan() == Plan::Quadruped {
            ragdoll::keel_over(&puppet, &self.walker, self.id.0.is_multiple_of(2), physics);
        }
        puppet
    }

    /// Gives it a new fate, and takes its ragdoll, if it had one, out of the world.
    pub fn set_fate(&mut self, fate: Fate, physics: &mut Dynamics) {
        self.walker.feet = self.position(physics);
        self.let_go(physics);
        if let Fate::Dead(puppet, _) | Fate::Fallen(puppet) = std::mem::replace(&mut self.fate, fate) {
            puppet.remove(physics);
        }
        if matches!(self.fate, Fate::Gone) {
            (self.bones, self.past) = Default::default();
        }
    }

    pub fn shift(&mut self, by: Vec3) {
        self.driven.iter_mut().chain([&mut self.bones]).for_each(|bones| crate::past::shift(bones, by));
        self.past.shift(by);
        (self.walker.feet, self.walker.goal) =
            (self.walker.feet + by, self.walker.goal.map(|(goal, speed)| (goal + by, speed)));
        self.puppet_mut().into_iter().for_each(|puppet| puppet.shift(by));
        self.reacting.iter_mut().for_each(|reacting| reacting.shift(by));
        self.grip.iter_mut().for_each(|grip| grip.goal += by);
    }

    pub fn position(&self, physics: &PhysicsWorld) -> Vec3 {
        self.puppet().and_then(|puppet| puppet.position(physics)).unwrap_or(self.walker.feet)
    }

    pub fn info(&self, physics: &PhysicsWorld) -> BodyInfo {
        let reflexes = self.reacting.as_ref().map(|reacting| &reacting.reflexes);
        BodyInfo {
            blood: reflexes.map_or(1.0, |reflexes| reflexes.blood()),
            expression: reflexes.map(|reflexes| reflexes.expression()).unwrap_or_default(),
            half_severed: reflexes.map(|reflexes| reflexes.half_severed()).unwrap_or_default() & self.limbs.present(),
            state: self.state(),
            health: self.health,
            position: self.position(physics).into(),
            asleep: matches!(&self.fate, Fate::Dead(puppet, _) if puppet.is_asleep(physics)),
            lost: self.model.segments() - self.limbs.present(),
            litres: if matches!(self.fate, Fate::Gone) { 0.0 } else { self.posed_or_not().litres() },
        }
    }

    pub fn hash(&self, physics: &PhysicsWorld, hash: &mut StateHash) {
        hash.number(self.id.0)
            .number(self.state() as u8)
            .floats(&[self.health, self.walker.yaw])
            .floats(&self.walker.feet.to_array());
        hash.floats(self.bones.as_flattened().as_flattened());
        self.limbs.add_to(hash);
        self.reacting.iter().for_each(|reacting| reacting.reflexes.add_to(hash));
        self.puppet().into_iter().for_each(|puppet| puppet.hash(physics, hash));
    }
}
