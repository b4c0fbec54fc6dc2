//! Brings down a corpse that has stopped half way, propped on its own legs, and a severed limb that stands on end.
//!
//! Rigid shapes and friction can hold such a pose for good, where slack muscle would give. So it is made slippery until it
//! is down, and what is all one shape is tipped over too. One that lies on something, such as a table, is left there.

use glam::{Quat, Vec3};
use gristle_core::{Cast, Segment};
use rapier3d::prelude::{CoefficientCombineRule, PhysicsWorld};
use serde::{Deserialize, Serialize};

use crate::dynamics::FRICTION;
use crate::puppet::Link;
use crate::surfaces::Surfaces;

/// Metres a second below which its pelvis has stopped, and the seconds for which it may stay so.
const STOPPED_SPEED: f32 = 0.2;
const PATIENCE: f32 = 0.3;
/// Seconds for which it is kept from settling while it starts to slip. One that is wedged settles after them.
const SLIP_SECONDS: f32 = 3.0;
/// How far its pelvis is over its lowest part when it is propped up, and how near under its trunk a surface carries it.
/// Both are in sides of a cube of its volume.
const PROPPED_HEIGHT: f32 = 0.6;
const CARRYING_GAP: f32 = 0.55;
/// How far its pelvis is over its chest when it is arched up on that, and so does not lie on it.
const ARCHED_HEIGHT: f32 = 0.25;
/// The height, in the same sides, from which something rigid stands on end.
const STANDING_HEIGHT: f32 = 1.5;
/// Radians a second at which that is tipped, and the seconds between tries. Each try turns further round, to find a way
/// out of a corner.
const TIPPING_SPIN: f32 = 3.0;
const TIPPING_PERIOD: f32 = 0.5;
const TIPPING_TURN: f32 = 2.4;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Slump {
    /// Seconds since it was found propped up and still.
    propped: f32,
}

impl Slump {
    /// Call it after each step of a puppet whose volume is a cube of side `size`. Returns whether to keep it from settling.
    pub fn watch(&mut self, links: &[Option<Link>], size: f32, level: &Surfaces, physics: &mut PhysicsWorld) -> bool {
        let links = || links.iter().flatten();
        let Some(pelvis) = links().next().map(|link| &physics.bodies[link.handle]) else { return false };
        let centre = |link: &Link| physics.bodies[link.handle].center_of_mass();
        let is_rigid = links().nth(1).is_none();
        let is_high = |link: &Link| match is_rigid {
            true => height(link) > STANDING_HEIGHT * size,
            false => pelvis.center_of_mass().y - centre(link).y > PROPPED_HEIGHT * size,
        };
        let is_carried = |link: &Link| {
            pelvis.center_of_mass().y - centre(link).y < ARCHED_HEIGHT * size
                && level.first_hit(&Cast::ray(centre(link), centre(link) - Vec3::Y * CARRYING_GAP * size)).is_some()
        };
        let was_slipping = self.is_slipping();
        let is_propped = (was_slipping || pelvis.linvel().length() < STOPPED_SPEED)
            && links().any(is_high)
            && !links().filter(|link| link.segment == Segment::Torso).any(is_carried);
        let tries = self.tries();
        self.propped = if is_propped { self.propped + physics.integration_parameters.dt } else { 0.0 };
        if is_rigid && self.tries() > tries && self.propped < SLIP_SECONDS {
            links().for_each(|link| tip(link, tries * TIPPING_TURN, physics));
        }
        if self.is_slipping() != was_slipping {
            links().for_each(|link| set_slippery(link, !was_slipping, physics));
        }
        is_propped && self.propped < SLIP_SECONDS
    }

    fn tries(self) -> f32 {
        ((self.propped - PATIENCE) / TIPPING_PERIOD).ceil().max(0.0)
    }

    fn is_slipping(self) -> bool {
        self.propped > PATIENCE
    }
}

/// Metres from the lowest end of its spines to the highest.
fn height(link: &Link) -> f32 {
    let heights = || link.guard.anchors().map(|anchor| anchor.y);
    heights().fold(f32::MIN, f32::max) - heights().fold(f32::MAX, f32::min)
}

/// Starts it falling the way that it leans, turned by `turn` radians about the vertical.
fn tip(link: &Link, turn: f32, physics: &mut PhysicsWorld) {
    let body = &mut physics.bodies[link.handle];
    let foot = link.guard.anchors().min_by(|a, b| a.y.total_cmp(&b.y)).unwrap_or_default();
    let lean = (body.center_of_mass() - foot).with_y(0.0).normalize_or(Vec3::Z);
    body.set_angvel(Quat::from_rotation_y(turn) * Vec3::Y.cross(lean) * TIPPING_SPIN, true);
}

fn set_slippery(link: &Link, is_slippery: bool, physics: &mut PhysicsWorld) {
    let (friction, rule) =
        if is_slippery { (0.0, CoefficientCombineRule::Min) } else { (FRICTION, CoefficientCombineRule::Average) };
    for &handle in physics.bodies[link.handle].colliders() {
        physics.colliders[handle].set_friction(friction);
        physics.colliders[handle].set_friction_combine_rule(rule);
    }
}
