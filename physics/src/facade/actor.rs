//! A body that the game animates: its pose in this frame, and where that puts it at the end of a fixed step.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use glam::{Affine3A, Vec3};
use gristle_core::{BodyId, BodyState, BoneMatrix, Figure, Model};
use serde::{Deserialize, Serialize};

use crate::World;

/// Metres a second above which a body has been teleported.
const FASTEST: f32 = 60.0;
/// The most metres by which a step runs ahead of a body. More could put it through a wall that it stops at.
const MOST_LEAD: f32 = 0.25;

pub(super) type Actors = BTreeMap<BodyId, Actor>;

#[derive(Serialize, Deserialize)]
pub(super) struct Actor {
    #[serde(with = "gristle_core::stored::shared")]
    model: Arc<Model>,
    pose: Vec<BoneMatrix>,
    /// Where its pelvis was at the end of the last frame.
    last_place: Vec3,
    velocity: Vec3,
    /// Whether its reactions have changed its pose in either of the last two steps, between which it is drawn.
    reacting: [bool; 2],
}

impl Actor {
    pub fn new(model: &Arc<Model>, pose: &[BoneMatrix]) -> Self {
        let mut actor = Self {
            model: model.clone(),
            pose: pose.into(),
            last_place: Vec3::ZERO,
            velocity: Vec3::ZERO,
            reacting: [false; 2],
        };
        actor.last_place = actor.place();
        actor
    }

    /// `pose` must be of its model.
    pub fn set_pose(&mut self, pose: &[BoneMatrix]) {
        pose.clone_into(&mut self.pose);
    }

    pub fn is_of(&self, model: &Arc<Model>) -> bool {
        Arc::ptr_eq(&self.model, model)
    }

    pub fn shift(&mut self, by: Vec3) {
        crate::past::shift(&mut self.pose, by);
        self.last_place += by;
    }

    pub fn drawn(&self) -> &[BoneMatrix] {
        &self.pose
    }

    /// Call it after each step.
    pub fn follow(&mut self, body: BodyId, world: &World) {
        let is_reacting = world.index_of(body).is_ok_and(|index| world.bodies[index].is_reacting());
        self.reacting = [is_reacting, self.reacting[0]];
    }

    fn place(&self) -> Vec3 {
        let pelvis = &self.model.parts()[0];
        Affine3A::from_cols_array_2d(&self.pose[pelvis.bone]).transform_point3(pelvis.joint.into())
    }

    /// Measures its speed over a frame. A game that is paused keeps the speed that it had.
    pub fn end_frame(&mut self, elapsed: Duration) {
        let place = self.place();
        let moved = place - std::mem::replace(&mut self.last_place, place);
        if !elapsed.is_zero() {
            let velocity = moved / elapsed.as_secs_f32();
            self.velocity = if velocity.length() <= FASTEST { velocity } else { Vec3::ZERO };
        }
    }

    /// Has the next step take a living body to where this will be in some seconds, which may be fewer than 0.
    pub fn drive(&self, body: BodyId, seconds_ahead: f32, world: &mut World) {
        let is_ours = |index: usize| {
            let body = &world.bodies[index];
            is_alive(body.state()) && self.is_of(&body.model)
        };
        if world.index_of(body).is_ok_and(is_ours) {
            let lead = self.velocity * seconds_ahead;
            let lead = if seconds_ahead > 0.0 { lead.clamp_length_max(MOST_LEAD) } else { lead };
            _ = world.drive_by(body, |_, pose| {
                self.pose.clone_into(pose);
                crate::past::shift(pose, lead);
                Ok(())
            });
        }
    }
}

pub(super) fn is_alive(state: BodyState) -> bool {
    !matches!(state, BodyState::Dead | BodyState::Gone)
}

/// The pose that the game draws a figure in, if it is one that the game animates and no reaction has a say in.
pub(super) fn drawn<'a>(actors: &'a Actors, figure: &Figure) -> Option<&'a [BoneMatrix]> {
    let actor = actors.get(&figure.body).filter(|actor| actor.is_of(figure.model))?;
    (figure.piece.is_none() && is_alive(figure.state) && actor.reacting == [false; 2]).then(|| actor.drawn())
}
