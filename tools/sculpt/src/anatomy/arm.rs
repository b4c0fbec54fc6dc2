//! The arm, modelled hanging from the origin with the palm towards -x.

use super::hand::Hand;
use crate::field::{Clay, Field, Loft, at, join};
use crate::skeleton::HANGING_WRIST;
use glam::Vec3;

const SECTIONS: [[i32; 6]; 10] = [
    [-572, -18, 18, -3, 55, 30],
    [-545, -19, 19, -5, 51, 30],
    [-490, -23, 24, -14, 47, 20],
    [-420, -33, 33, -31, 46, 10],
    [-360, -41, 39, -42, 42, 10],
    [-305, -40, 35, -43, 30, 10],
    [-260, -36, 35, -42, 33, 10],
    [-190, -39, 40, -49, 42, 10],
    [-110, -42, 43, -51, 44, 10],
    [-20, -40, 42, -46, 42, 0],
];

pub struct Arm {
    limb: Loft,
    muscles: Clay,
    hand: Hand,
}

impl Arm {
    pub fn new() -> Self {
        Self { limb: Loft::new(&SECTIONS, [18, 50]), muscles: muscles(), hand: Hand::new() }
    }
}

impl Field for Arm {
    fn distance(&self, p: Vec3) -> f32 {
        let arm = self.muscles.apply(p, self.limb.distance(p));
        if p.y < -470.0 { join(arm, self.hand.distance(p - HANGING_WRIST), 10.0) } else { arm }
    }
}

fn muscles() -> Clay {
    let mut clay = Clay::default();
    // The three heads of the deltoid.
    clay.muscle(at(14, 42, 0), at(28, -145, 2), [36, 46], 12);
    clay.muscle(at(-8, 40, 26), at(18, -125, 20), [34, 29], 12);
    clay.muscle(at(-8, 36, -30), at(18, -120, -22), [34, 30], 12);
    // Biceps and triceps.
    clay.muscle(at(-6, -85, 20), at(-4, -292, 18), [30, 35], 10);
    clay.muscle(at(2, -60, -28), at(4, -260, -24), [35, 33], 10);
    // Brachioradialis and the flexors.
    clay.muscle(at(20, -250, 4), at(6, -460, 32), [25, 26], 12);
    clay.muscle(at(-22, -295, -12), at(-6, -480, 8), [24, 28], 12);
    // The point of the elbow and the head of the ulna.
    clay.ball(at(0, -303, -31), at(16, 22, 15), 14);
    clay.ball(at(12, -548, 5), at(8, 11, 8), 8);
    clay
}
