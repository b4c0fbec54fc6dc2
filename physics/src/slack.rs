//! Rapier's buffers keep the size of the worst pile-up so far. This gives that room back once the pile-up is long over.

use rapier3d::prelude::{PhysicsPipeline, PhysicsWorld};

/// Seconds between two reviews of the room that is kept.
const REVIEW_SECONDS: f32 = 30.0;

/// How much a world has needed, counted in pairs of colliders that are close.
#[derive(Default)]
pub(crate) struct Slack {
    /// Since the last review.
    seconds: f32,
    /// The most since the last review.
    recent_peak: usize,
    /// The most since the buffers were last shrunk.
    room: usize,
}

impl Slack {
    /// Call it after each step. It changes no state, and leaves a world whose load is steady alone.
    pub fn review(&mut self, rapier: &mut PhysicsWorld) {
        self.recent_peak = self.recent_peak.max(rapier.narrow_phase.contact_graph().raw_graph().raw_edges().len());
        self.seconds += rapier.integration_parameters.dt;
        if self.seconds < REVIEW_SECONDS {
            return;
        }
        let peak = std::mem::take(&mut self.recent_peak);
        self.seconds = 0.0;
        self.room = self.room.max(peak);
        if self.room > 2 * peak {
            self.room = peak;
            // The pipeline is only working space, which a checkpoint leaves out too. A clone has no spare capacity.
            rapier.physics_pipeline = PhysicsPipeline::new();
            rapier.islands = rapier.islands.clone();
            rapier.broad_phase = rapier.broad_phase.clone();
            rapier.narrow_phase = rapier.narrow_phase.clone();
            rapier.impulse_joints = rapier.impulse_joints.clone();
        }
    }
}
