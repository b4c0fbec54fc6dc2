//! Standing at ease: one breath and one shift of weight.

use super::pose::{Pose, turn};
use super::wave;
use crate::skeleton::{Bone, Side};
use glam::{Vec3, vec3};

pub fn pose(phase: f32) -> Pose {
    let (sway, breath) = (wave(phase, 0.25), wave(phase, 0.4));
    let hips = Bone::Hips.rest() + vec3(0.013 * sway, -0.004, 0.004 + 0.003 * wave(phase, 0.0));
    let mut pose = Pose::new(hips, turn(0.0, 1.2 * sway, 1.0 * sway));
    pose.bend_spine(1.0, -1.5 * sway, -1.8 * sway);
    pose.bend(Bone::Spine2, turn(0.5 - 1.1 * breath, 0.0, -0.4 * sway));
    pose.look(turn(1.0 - 0.5 * breath, 2.5 * wave(phase, 0.6), 0.0));
    for (side, ahead, elbow) in [(Side::Left, 0.015, 11.0), (Side::Right, -0.015, 8.0)] {
        let splay = turn(0.0, 8.0, 0.0);
        pose.place_leg(side, Bone::Foot(Side::Left).rest() + vec3(-0.025, 0.0, ahead), splay * Vec3::Z);
        pose.aim(Bone::Foot(side), side.rotation(splay));
        pose.hang_arm(side, -2.0 + 0.8 * wave(phase, 0.55), 10.0 + 0.5 * breath, elbow + breath);
    }
    pose
}
