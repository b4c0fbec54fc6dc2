//! Dragging a ragdoll by a hand, a foot or any other part.

use glam::Vec3;
use gristle_core::{BodyId, Error, IgnoreReason, SegmentId};
use rapier3d::prelude::{GenericJointBuilder, JointAxesMask, JointAxis, MotorModel, RigidBodyBuilder, RigidBodyHandle};
use serde::{Deserialize, Serialize};

use crate::body::{Body, Fate};
use crate::dynamics::Dynamics;
use crate::{World, amount, place};

/// Metres by which a grip gets ahead of the part that it holds, and the body's weights with which it then pulls.
const LEASH: f32 = 0.25;
const PULL: f32 = 2.5;
/// Seconds of its stiffness.
const DAMPING: f32 = 0.08;
/// Seconds of pulling that part a strip of flesh.
const TEARING_SECONDS: f32 = 1.2;
/// The solver's further steps for a body that is held. A hand is far lighter than what hangs from it.
const FINER_STEPS: usize = 8;

/// A point that pulls one part of a ragdoll.
#[derive(Serialize, Deserialize)]
pub(crate) struct Grip {
    pub goal: Vec3,
    speed: f32,
    held: RigidBodyHandle,
    point: RigidBodyHandle,
}

impl Body {
    pub fn let_go(&mut self, physics: &mut Dynamics) {
        self.grip.take().into_iter().for_each(|grip| physics.discard(grip.point));
    }

    /// Moves its grip on, for the next step.
    pub fn pull(&mut self, physics: &mut Dynamics) {
        let Some(&Grip { goal, speed, held, point }) = self.grip.as_ref() else { return };
        let Some(puppet) = self.puppet_mut().filter(|puppet| puppet.handles().any(|own| own == held)) else {
            return self.let_go(physics);
        };
        let now = physics.bodies[point].translation();
        let part = physics.bodies[held].center_of_mass();
        let next = now + (goal - now).clamp_length_max(speed * physics.integration_parameters.dt);
        if next != now {
            puppet.rouse(physics);
            physics.bodies[point].set_next_kinematic_translation(part + (next - part).clamp_length_max(LEASH));
        }
        if !puppet.is_asleep(physics) {
            physics.bodies[held].set_additional_solver_iterations(FINER_STEPS);
        }
        let tugged = puppet.links().find(|link| link.handle == held && next != now).map(|link| link.segment);
        if let Some((segment, reacting)) = tugged.zip(self.reacting.as_mut()) {
            reacting.reflexes.tug(segment, physics.integration_parameters.dt / TEARING_SECONDS);
        }
    }
}

impl World {
    /// Takes hold of a segment of a corpse or a fallen body, and pulls it towards a place at `speed` metres a second. Call it
    /// again to move that place. The hold lasts until [`Self::let_go`], and is in a checkpoint but not in a save. One whose knees
    /// are giving way falls at once. For any other that is on its feet, the call is passed over.
    pub fn drag(
        &mut self,
        body: BodyId,
        segment: impl Into<SegmentId>,
        to: impl Into<[f32; 3]>,
        speed: f32,
    ) -> Result<(), Error> {
        let index = self.index_of(body)?;
        let goal = place("to", to)?;
        let speed = amount("speed", speed, 100.0)?;
        let segment = segment.into();
        if matches!(self.bodies[index].fate, Fate::Dying(_)) && self.bodies[index].profile.dying_time == 0.0 {
            self.end(index);
        }
        let Self { bodies, physics, ignored, .. } = self;
        let body = &mut bodies[index];
        let link = body.puppet().and_then(|puppet| puppet.links().filter(|link| link.segment == segment).last());
        let reason = if body.puppet().is_some() { IgnoreReason::MissingSegment } else { IgnoreReason::SwitchedOff };
        let Some(held) = ignored.unless(link.map(|link| link.handle).ok_or(reason)) else {
            return Ok(());
        };
        if let Some(grip) = body.grip.as_mut().filter(|grip| grip.held == held) {
            *grip = Grip { goal, speed, ..*grip };
            return Ok(());
        }
        body.let_go(physics);
        let mass: f32 =
            body.puppet().into_iter().flat_map(|own| own.handles()).map(|own| physics.bodies[own].mass()).sum();
        let stiffness = PULL * mass * physics.gravity.length().max(9.81) / LEASH;
        let part = &physics.bodies[held];
        let spring = GenericJointBuilder::new(JointAxesMask::empty()).local_anchor2(part.local_center_of_mass());
        let spring = [JointAxis::LinX, JointAxis::LinY, JointAxis::LinZ].into_iter().fold(spring, |spring, axis| {
            spring.motor_model(axis, MotorModel::ForceBased).motor_position(axis, 0.0, stiffness, stiffness * DAMPING)
        });
        let point = RigidBodyBuilder::kinematic_position_based().translation(part.center_of_mass());
        let point = physics.insert_body(point);
        physics.join(point, held, spring);
        body.grip = Some(Grip { goal, speed, held, point });
        Ok(())
    }

    /// Lets go of a body that is being dragged. One that is not stays as it is.
    pub fn let_go(&mut self, body: BodyId) -> Result<(), Error> {
        let index = self.index_of(body)?;
        let body = &mut self.bodies[index];
        if body.grip.is_some() {
            body.let_go(&mut self.physics);
            body.puppet_mut().into_iter().for_each(|puppet| puppet.rouse(&mut self.physics));
        }
        Ok(())
    }
}
