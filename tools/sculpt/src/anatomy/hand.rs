//! A relaxed hand hanging from the origin: palm towards -x, thumb towards +z.

use crate::field::{Clay, Field, Loft, at, join};
use glam::{Quat, Vec3};

const PALM: [[i32; 6]; 4] =
    [[-88, -12, 13, -41, 42, 60], [-62, -15, 14, -42, 40, 55], [-28, -19, 16, -36, 33, 40], [0, -17, 17, -28, 28, 30]];

struct Finger {
    knuckle: Vec3,
    length: f32,
    radius: f32,
    /// Radians towards the thumb.
    spread: f32,
    /// Radians at each joint.
    curl: f32,
}

const FINGERS: [Finger; 4] = [
    Finger { knuckle: at(3, -93, 33), length: 92.0, radius: 10.6, spread: 0.06, curl: 0.26 },
    Finger { knuckle: at(5, -96, 10), length: 100.0, radius: 10.6, spread: 0.01, curl: 0.31 },
    Finger { knuckle: at(3, -93, -13), length: 95.0, radius: 10.1, spread: -0.04, curl: 0.35 },
    Finger { knuckle: at(-1, -85, -33), length: 78.0, radius: 9.2, spread: -0.11, curl: 0.38 },
];

impl Finger {
    fn clay(&self) -> Clay {
        let mut clay = Clay::default();
        let mut joint = self.knuckle;
        let mut turn = Quat::from_rotation_x(-self.spread);
        for (share, radii) in [(0.47, [1.08, 0.97]), (0.28, [0.97, 0.88]), (0.19, [0.88, 0.8])] {
            turn *= Quat::from_rotation_z(-self.curl);
            let next = joint + turn * Vec3::NEG_Y * share * self.length;
            clay.rod(joint, next, radii.map(|r| r * self.radius), 1);
            joint = next;
        }
        clay
    }
}

pub struct Hand {
    palm: Loft,
    pads: Clay,
    fingers: [Clay; 4],
}

impl Hand {
    pub fn new() -> Self {
        Self { palm: Loft::new(&PALM, [20, 16]), pads: thumb_and_pads(), fingers: FINGERS.each_ref().map(Finger::clay) }
    }
}

impl Field for Hand {
    fn distance(&self, p: Vec3) -> f32 {
        // Fingers blend with the palm but not with one another.
        let fingers = self.fingers.iter().map(|finger| finger.apply(p, super::FAR)).fold(super::FAR, f32::min);
        join(self.pads.apply(p, self.palm.distance(p)), fingers, 9.0)
    }
}

fn thumb_and_pads() -> Clay {
    let mut clay = Clay::default();
    clay.ball(at(-26, -62, 0), at(15, 28, 22), -10);
    clay.muscle(at(-8, -5, -18), at(-9, -88, -32), [13, 13], 8);
    clay.muscle(at(-8, -2, 10), at(-22, -68, 40), [16, 19], 10);
    clay.rod(at(-4, -18, 20), at(-18, -56, 47), [14.0, 12.0], 12);
    clay.muscle(at(2, -78, 26), at(-14, -42, 48), [9, 14], 10);
    clay.rod(at(-18, -56, 47), at(-29, -86, 56), [11.5, 10.5], 3);
    clay.rod(at(-29, -86, 56), at(-38, -109, 57), [10.5, 8.6], 1);
    clay
}
