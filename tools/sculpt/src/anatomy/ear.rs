//! The ear, modelled flat in the yz plane with its outside towards +x.

use crate::field::{Clay, at, join};
use glam::{Quat, Vec3};

/// In the head's frame.
const ROOT: Vec3 = at(71, -14, -2);

const RIM: [Vec3; 9] = [
    at(0, 6, 0),
    at(2, 19, 2),
    at(4, 28, -5),
    at(5, 29, -14),
    at(5, 22, -23),
    at(5, 9, -27),
    at(4, -5, -24),
    at(3, -16, -17),
    at(2, -23, -9),
];

/// Turns the flat ear so that it leans back and stands away from the head.
fn tilt() -> Quat {
    Quat::from_rotation_x(-0.2) * Quat::from_rotation_y(-0.36)
}

/// Points near the outline, the crest and the gutter of the rim, in the head's frame.
pub fn landmarks() -> impl Iterator<Item = Vec3> {
    let across = |&p: &Vec3| {
        let outwards = (p - at(0, 4, -10)).with_x(0.0).normalize();
        [p + 3.2 * outwards - Vec3::X, p + 3.2 * Vec3::X, p - 5.0 * outwards]
    };
    RIM[1..].iter().flat_map(across).map(|p| ROOT + tilt() * p)
}

pub struct Ear {
    to_local: Quat,
    shell: Clay,
    bowl: Clay,
}

impl Ear {
    pub fn new() -> Self {
        let mut shell = Clay::default();
        shell.ball(at(0, 8, -11), at(5, 23, 16), 1);
        shell.ball(at(-6, 0, -8), at(9, 17, 13), 4);
        for pair in RIM.windows(2) {
            shell.rod(pair[0], pair[1], [3.2; 2], 2);
        }
        shell.ball(at(0, -19, -7), at(5, 9, 10), 4);
        let mut bowl = Clay::default();
        bowl.ball(at(6, -2, -7), at(8, 10, 7), -3);
        bowl.ball(at(2, -4, 2), at(4, 6, 4), 3);
        Self { to_local: tilt().inverse(), shell, bowl }
    }

    /// The distance to a head, itself `head` away, once it has this ear.
    pub fn attach(&self, p: Vec3, head: f32) -> f32 {
        if p.distance(ROOT) > 70.0 {
            return head;
        }
        let p = self.to_local * (p - ROOT);
        self.bowl.apply(p, join(head, self.shell.apply(p, super::FAR), 4.0))
    }
}
