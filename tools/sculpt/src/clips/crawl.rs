//! Dragging itself along on its belly, hand over hand. The left hand plants at phase 0.

use super::pose::{Pose, turn};
use super::{limb_phase, wave};
use crate::field::{bell, ramp};
use crate::skeleton::{ARM_LIFT, Bone, Side};
use glam::{Quat, Vec3, vec3};

pub const SECONDS: f32 = 1.5;
/// Metres a second.
pub const SPEED: f32 = 0.4;
const RELEASE: f32 = 0.58;
const PLANT: Vec3 = vec3(0.25, 0.036, 0.90);

/// The wrist, and how far through its lift it is, from 0 on the ground to 1.
fn wrist(phase: f32) -> (Vec3, f32) {
    let recovery = ramp(RELEASE, 1.0, phase);
    let middle = (2.0 * phase - 1.0 - RELEASE) / (1.0 - RELEASE);
    let lift = bell(middle * middle);
    (PLANT + vec3(0.04 * lift, 0.06 * lift, SPEED * SECONDS * (recovery - phase)), lift)
}

pub fn pose(phase: f32) -> Pose {
    let (reach, heave) = (wave(phase, 0.0), wave(2.0 * phase, 0.5));
    let mut pose = Pose::new(vec3(0.0, 0.12, 0.0), turn(0.0, 4.0 * reach, 0.0) * turn(87.0, 0.0, 0.0));
    pose.bend(Bone::Hips, pose.joint(Bone::Hips).1 * turn(0.0, 4.0 * wave(phase, 0.4), 0.0));
    pose.bend_spine(-24.0 - 2.5 * heave, -6.0 * wave(phase, 0.95), 12.0 * reach);
    pose.look(turn(20.0 - 2.0 * heave, -5.0 * reach, 0.0));
    for side in Side::BOTH {
        let phase = limb_phase(side, phase);
        let (wrist, lift) = wrist(phase);
        pose.bend(Bone::Shoulder(side), side.rotation(turn(0.0, -14.0, 14.0 + 8.0 * wave(phase, 0.0))));
        pose.place_arm(side, wrist, vec3(1.0, -0.45, -0.35));
        // Palm down, with the fingers forwards and their curled tips on the ground.
        let hand = turn(-3.0 + 6.0 * lift, -14.0, 0.0) * turn(-90.0, 0.0, 0.0) * turn(0.0, -90.0, 0.0);
        let hand = side.rotation(hand * ARM_LIFT.inverse());
        share_twist(&mut pose, side, hand);
        let drag = 0.5 + 0.5 * wave(phase, 0.5);
        pose.place_leg(side, vec3(0.14 + 0.02 * drag, 0.088, -0.905 + 0.018 * drag), vec3(0.7, -0.7, 0.0));
        pose.bend(Bone::Foot(side), side.rotation(turn(54.0, 0.0, 0.0)));
    }
    pose
}

/// Aims the hand, with the forearm taking half of its twist so that the wrist keeps its girth.
fn share_twist(pose: &mut Pose, side: Side, hand: Quat) {
    pose.aim(Bone::Hand(side), hand);
    let (wrist, axis) = (pose.rotations[Bone::Hand(side).index()], Bone::Hand(side).offset().normalize());
    let half = Quat::from_axis_angle(axis, libm::atanf(wrist.xyz().dot(axis) / wrist.w));
    pose.bend(Bone::ForeArm(side), pose.rotations[Bone::ForeArm(side).index()] * half);
    pose.aim(Bone::Hand(side), hand);
}
