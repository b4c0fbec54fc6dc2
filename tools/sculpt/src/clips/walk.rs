//! Walking on the spot. The left heel strikes at phase 0.

use super::pose::{Pose, turn};
use super::{limb_phase, wave};
use crate::field::{ramp, spline};
use crate::skeleton::{Bone, Side};
use glam::{Quat, Vec3, vec3};

pub const SECONDS: f32 = 1.08;
/// Metres a second.
pub const SPEED: f32 = 1.3;
const TOE_OFF: f32 = 0.61;
/// From the ankle to where the heel rocks on the ground.
const HEEL: Vec3 = vec3(0.0, -0.08, -0.035);
/// Where the ankle would be if the foot were already flat when the heel strikes.
const FOOTPRINT: Vec3 = vec3(0.075, 0.08, 0.325);

/// Scales the extra lift that gets the toes past the ground early in the swing.
const CLEARANCE: f32 = 0.9;

/// By phase: the foot's pitch in degrees, positive with the toes down.
fn pitch(phase: f32) -> f32 {
    const SWING: [[f32; 2]; 5] = [[0.28, 0.0], [0.48, 13.0], [0.65, 58.0], [0.82, 8.0], [1.0, -18.0]];
    if phase < 0.28 { -18.0 * ramp(0.13, 0.0, phase) } else { spline(&SWING, phase)[1] }
}

fn foot_rotation(phase: f32) -> Quat {
    turn(pitch(phase), 5.0, 0.0)
}

/// The ankle of a foot that rocks on its heel, then on its ball, while the ground moves back.
fn planted_ankle(phase: f32) -> Vec3 {
    let pivot = if pitch(phase) < 0.0 { HEEL } else { Bone::ToeBase(Side::Left).offset() };
    FOOTPRINT - Vec3::Z * SPEED * SECONDS * phase + turn(0.0, 5.0, 0.0) * pivot - foot_rotation(phase) * pivot
}

/// A cubic that leaves the ground, and meets it again, in the direction that the planted foot moves.
fn swinging_ankle(phase: f32) -> Vec3 {
    let t = (phase - TOE_OFF) / (1.0 - TOE_OFF);
    let handle = |at: f32| (planted_ankle(at + 0.005) - planted_ankle(at)) / 0.005 * (1.0 - TOE_OFF) / 3.0;
    let (from, to) = (planted_ankle(TOE_OFF), planted_ankle(0.0));
    let (leave, arrive) = (from + handle(TOE_OFF) * vec3(1.0, 1.0, 0.4), to - 0.6 * handle(0.0));
    let s = 1.0 - t;
    from * s * s * s + 3.0 * s * t * (leave * s + arrive * t) + to * t * t * t + Vec3::Y * CLEARANCE * s * s * s * t * t
}

pub fn pose(phase: f32) -> Pose {
    let bob = -0.017 + 0.014 * wave(2.0 * phase, 0.54);
    let hips = Bone::Hips.rest() + vec3(0.018 * wave(phase, 0.28), bob, 0.0);
    let (twist, drop) = (wave(phase, 0.0), wave(phase, 0.17));
    let mut pose = Pose::new(hips, turn(2.0, -5.0 * twist, 2.5 * drop));
    pose.bend_spine(2.0 + 0.6 * wave(2.0 * phase, 0.2), 10.0 * twist, -3.5 * drop);
    pose.look(turn(2.0, 0.8 * twist, 0.0));
    for side in Side::BOTH {
        let phase = limb_phase(side, phase);
        let ankle = if phase < TOE_OFF { planted_ankle(phase) } else { swinging_ankle(phase) };
        pose.place_leg(side, ankle, vec3(0.07, 0.0, 1.0));
        pose.aim(Bone::Foot(side), side.rotation(foot_rotation(phase)));
        let toes = pitch(phase).max(0.0) * ramp(TOE_OFF + 0.22, TOE_OFF, phase);
        pose.bend(Bone::ToeBase(side), turn(-toes, 0.0, 0.0));
        pose.hang_arm(side, -2.0 + 15.0 * wave(phase, 0.51), 10.5, 16.0 + 11.0 * wave(phase, 0.56));
    }
    pose
}
