//! Posing by forward and inverse kinematics. Limbs are described as if on the left, and mirrored for the right.

use crate::skeleton::{ARM_LIFT, BONES, Bone, Side};
use glam::{EulerRot, Mat3, Quat, Vec3};

pub struct Pose {
    pub hips: Vec3,
    /// Relative to the parent, by bone index.
    pub rotations: [Quat; BONES.len()],
}

/// A rotation in degrees: pitch tips an upright bone forwards, yaw turns it to its left, roll leans it to its right.
pub fn turn(pitch: f32, yaw: f32, roll: f32) -> Quat {
    Quat::from_euler(EulerRot::YXZ, yaw.to_radians(), pitch.to_radians(), roll.to_radians())
}

/// The rotation that takes x to `hinge` and y to `along`.
fn frame(along: Vec3, hinge: Vec3) -> Quat {
    let y = along.normalize();
    let x = hinge.reject_from_normalized(y).normalize();
    Quat::from_mat3(&Mat3::from_cols(x, y, x.cross(y))).normalize()
}

impl Pose {
    pub fn new(hips: Vec3, rotation: Quat) -> Self {
        let mut pose = Self { hips, rotations: [Quat::IDENTITY; BONES.len()] };
        pose.bend(Bone::Hips, rotation);
        pose
    }

    /// A joint's position and rotation in the model's frame.
    pub fn joint(&self, bone: Bone) -> (Vec3, Quat) {
        let local = self.rotations[bone.index()];
        bone.parent().map_or((self.hips, local), |parent| {
            let (position, rotation) = self.joint(parent);
            (position + rotation * bone.offset(), rotation * local)
        })
    }

    /// Sets a rotation relative to the parent.
    pub fn bend(&mut self, bone: Bone, rotation: Quat) {
        self.rotations[bone.index()] = rotation;
    }

    /// Sets a rotation in the model's frame.
    pub fn aim(&mut self, bone: Bone, rotation: Quat) {
        let parent = bone.parent().map_or(Quat::IDENTITY, |parent| self.joint(parent).1);
        self.bend(bone, parent.inverse() * rotation);
    }

    /// Shares a rotation equally among the bones of the back.
    pub fn bend_spine(&mut self, pitch: f32, yaw: f32, roll: f32) {
        for bone in [Bone::Spine, Bone::Spine1, Bone::Spine2] {
            self.bend(bone, turn(pitch / 3.0, yaw / 3.0, roll / 3.0));
        }
    }

    /// Points the head, with the neck taking half of the turn.
    pub fn look(&mut self, rotation: Quat) {
        self.aim(Bone::Neck, self.joint(Bone::Spine2).1.lerp(rotation, 0.5));
        self.aim(Bone::Head, rotation);
    }

    /// Lets an arm hang, by degrees forwards, out from the body, and of bend at the elbow.
    pub fn hang_arm(&mut self, side: Side, forwards: f32, out: f32, elbow: f32) {
        let lifted = |rotation: Quat| side.rotation(ARM_LIFT * rotation * ARM_LIFT.inverse());
        self.bend(Bone::Shoulder(side), side.rotation(turn(0.0, -0.15 * forwards, -4.0)));
        let hanging = turn(-forwards, 0.0, out + 4.0) * turn(0.0, -6.0, 0.0);
        self.bend(Bone::Arm(side), side.rotation(hanging * ARM_LIFT.inverse()));
        self.bend(Bone::ForeArm(side), lifted(turn(-elbow, 0.0, 0.0) * turn(0.0, -6.0, 0.0)));
        self.bend(Bone::Hand(side), lifted(turn(0.0, -6.0, -4.0)));
    }

    /// Puts the ankle at `ankle`, with the knee towards `knee`.
    pub fn place_leg(&mut self, side: Side, ankle: Vec3, knee: Vec3) {
        let bones = [Bone::UpLeg(side), Bone::Leg(side), Bone::Foot(side)];
        self.reach(bones, Vec3::Z, side.point(ankle), side.point(knee));
    }

    /// Puts the wrist at `wrist`, with the elbow towards `elbow`.
    pub fn place_arm(&mut self, side: Side, wrist: Vec3, elbow: Vec3) {
        let bones = [Bone::Arm(side), Bone::ForeArm(side), Bone::Hand(side)];
        self.reach(bones, Vec3::NEG_Z, side.point(wrist), side.point(elbow));
    }

    /// Two-bone inverse kinematics. The middle joint juts towards `rest_jut` at rest, and will towards `jut`.
    fn reach(&mut self, [upper, lower, end]: [Bone; 3], rest_jut: Vec3, target: Vec3, jut: Vec3) {
        let (a, b) = (lower.offset().length(), end.offset().length());
        let to_target = (target - self.joint(upper).0).clamp_length_max(0.9995 * (a + b));
        let (direction, distance) = to_target.normalize_and_length();
        let along = (a * a - b * b + distance * distance) / (2.0 * distance);
        let across = jut.reject_from_normalized(direction).normalize();
        let to_middle = direction * along + across * (a * a - along * along).sqrt();
        let (hinge, rest_hinge) = (direction.cross(across), (lower.offset() + end.offset()).cross(rest_jut));
        self.aim(upper, frame(to_middle, hinge) * frame(lower.offset(), rest_hinge).inverse());
        self.aim(lower, frame(to_target - to_middle, hinge) * frame(end.offset(), rest_hinge).inverse());
    }
}
