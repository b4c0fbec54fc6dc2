//! The bones and where they rest. No bone is rotated at rest, so all of them share the model's axes.

use crate::anatomy::{face, head};
use crate::field::at;
use glam::{Quat, Vec3};

pub const METRES_PER_MILLIMETRE: f32 = 0.001;

pub const SHOULDER: Vec3 = at(180, 1425, -18);
pub const HANGING_ELBOW: Vec3 = at(0, -298, -8);
pub const HANGING_WRIST: Vec3 = at(0, -560, 25);
pub const KNEE: Vec3 = at(123, 505, 0);
pub const ANKLE: Vec3 = at(150, 80, -30);
pub const BALL_OF_FOOT: Vec3 = at(150, 18, 108);

/// Lifts the left arm from hanging to its rest pose, 45 degrees out.
pub const ARM_LIFT: Quat = Quat::from_xyzw(0.0, 0.0, 0.382_683_43, 0.923_879_5);

/// Takes a point to the frame in which the left arm hangs straight down from the origin.
pub fn to_hanging_arm(p: Vec3) -> Vec3 {
    ARM_LIFT.inverse() * (p - SHOULDER)
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// Takes a point on the left to this side.
    pub fn point(self, p: Vec3) -> Vec3 {
        if self == Self::Left { p } else { p.with_x(-p.x) }
    }

    /// Takes a rotation of something on the left to this side.
    pub fn rotation(self, q: Quat) -> Quat {
        if self == Self::Left { q } else { Quat::from_xyzw(q.x, -q.y, -q.z, q.w) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Bone {
    Hips,
    Spine,
    Spine1,
    Spine2,
    Neck,
    Head,
    HeadTop,
    Eye(Side),
    Shoulder(Side),
    Arm(Side),
    ForeArm(Side),
    Hand(Side),
    UpLeg(Side),
    Leg(Side),
    Foot(Side),
    ToeBase(Side),
}

use Bone::*;
use Side::{Left, Right};

/// Parents come before their children.
#[rustfmt::skip]
pub const BONES: [Bone; 25] = [
    Hips, Spine, Spine1, Spine2, Neck, Head, HeadTop, Eye(Left), Eye(Right),
    Shoulder(Left), Arm(Left), ForeArm(Left), Hand(Left),
    Shoulder(Right), Arm(Right), ForeArm(Right), Hand(Right),
    UpLeg(Left), Leg(Left), Foot(Left), ToeBase(Left),
    UpLeg(Right), Leg(Right), Foot(Right), ToeBase(Right),
];

impl Bone {
    pub fn index(self) -> usize {
        BONES.iter().position(|&bone| bone == self).expect("every bone is listed")
    }

    pub fn parent(self) -> Option<Self> {
        match self {
            Hips => None,
            Eye(_) => Some(Head),
            Shoulder(_) => Some(Spine2),
            UpLeg(_) => Some(Hips),
            _ => Some(BONES[self.index() - 1]),
        }
    }

    pub fn name(self) -> String {
        let (side, name) = match self {
            HeadTop => return "mixamorig:HeadTop_End".into(),
            Hips | Spine | Spine1 | Spine2 | Neck | Head => return format!("mixamorig:{self:?}"),
            Eye(side) => (side, "Eye"),
            Shoulder(side) => (side, "Shoulder"),
            Arm(side) => (side, "Arm"),
            ForeArm(side) => (side, "ForeArm"),
            Hand(side) => (side, "Hand"),
            UpLeg(side) => (side, "UpLeg"),
            Leg(side) => (side, "Leg"),
            Foot(side) => (side, "Foot"),
            ToeBase(side) => (side, "ToeBase"),
        };
        format!("mixamorig:{side:?}{name}")
    }

    /// The joint's place in the rest pose, in metres.
    pub fn rest(self) -> Vec3 {
        let millimetres = match self {
            Hips => at(0, 985, -5),
            Spine => at(0, 1085, -10),
            Spine1 => at(0, 1200, -15),
            Spine2 => at(0, 1325, -20),
            Neck => at(0, 1505, -30),
            Head => at(0, 1620, -8),
            HeadTop => at(0, 1800, 0),
            Eye(side) => side.point(head::ORIGIN + face::EYE),
            Shoulder(side) => side.point(at(45, 1455, -10)),
            Arm(side) => side.point(SHOULDER),
            ForeArm(side) => side.point(SHOULDER + ARM_LIFT * HANGING_ELBOW),
            Hand(side) => side.point(SHOULDER + ARM_LIFT * HANGING_WRIST),
            UpLeg(side) => side.point(at(92, 935, 0)),
            Leg(side) => side.point(KNEE),
            Foot(side) => side.point(ANKLE),
            ToeBase(side) => side.point(BALL_OF_FOOT),
        };
        millimetres * METRES_PER_MILLIMETRE
    }

    /// The joint's place relative to its parent's, in metres.
    pub fn offset(self) -> Vec3 {
        self.rest() - self.parent().map_or(Vec3::ZERO, Self::rest)
    }
}
