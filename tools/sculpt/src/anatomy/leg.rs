//! The leg and foot.

use crate::field::{Clay, Field, Loft, Relief, at, join, ramp};
use crate::skeleton::ANKLE;
use glam::{Vec3, vec3};

const LEG: [[i32; 6]; 13] = [
    [70, 123, 177, -68, 8, 10],
    [125, 121, 174, -64, 0, 10],
    [200, 110, 179, -72, 5, 5],
    [290, 92, 188, -90, 16, 5],
    [370, 80, 192, -98, 26, 5],
    [440, 79, 180, -78, 34, 10],
    [500, 69, 176, -62, 48, 25],
    [560, 61, 177, -61, 58, 15],
    [640, 44, 184, -68, 75, 10],
    [730, 25, 189, -80, 89, 10],
    [815, 12, 187, -88, 91, 10],
    [880, 10, 181, -86, 84, 10],
    [930, 14, 174, -78, 74, 10],
];

/// Sections from heel to ball, below the ankle, with height in the place of depth.
const FOOT: [[i32; 6]; 6] = [
    [-22, -30, 31, -6, 66, 30],
    [15, -32, 34, -6, 90, 15],
    [55, -35, 39, -6, 76, 15],
    [95, -41, 46, -6, 53, 30],
    [130, -47, 50, -4, 37, 45],
    [140, -47, 49, -4, 34, 45],
];

pub struct Leg {
    limb: Loft,
    muscles: Clay,
    front: Relief,
    back: Relief,
    foot: Loft,
    toes: Clay,
}

impl Leg {
    pub fn new() -> Self {
        let (limb, foot) = (Loft::new(&LEG, [30, 100]), Loft::new(&FOOT, [32, 24]));
        Self { limb, muscles: muscles(), front: front(), back: back(), foot, toes: toes() }
    }

    fn foot(&self, p: Vec3) -> f32 {
        let p = p - ANKLE.with_y(0.0);
        // The instep is highest above the big toe.
        let tilt = 0.22 * p.x * ramp(10.0, 50.0, p.y) * ramp(0.0, 50.0, p.z);
        self.toes.apply(p, self.foot.distance(vec3(p.x, p.z, p.y + tilt)))
    }
}

impl Field for Leg {
    fn distance(&self, p: Vec3) -> f32 {
        let relief = match p.z > -15.0 {
            true => self.front.height(p.truncate()) * ramp(-15.0, 20.0, p.z),
            false => self.back.height(p.truncate()) * ramp(-15.0, -45.0, p.z),
        };
        let limb = self.muscles.apply(p, self.limb.distance(p)) - relief;
        if p.y < 200.0 { join(limb, self.foot(p), 30.0) + 0.9 * between_toes(p) } else { limb }
    }
}

fn muscles() -> Clay {
    let mut clay = Clay::default();
    // Inner and outer quadriceps, and the kneecap.
    clay.muscle(at(96, 520, 20), at(78, 700, 34), [34, 39], 12);
    clay.muscle(at(146, 545, 14), at(150, 860, 18), [39, 52], 14);
    clay.ball(at(124, 514, 40), at(24, 27, 18), 14);
    // The two heads of the calf.
    clay.muscle(at(116, 265, -58), at(106, 490, -44), [35, 42], 12);
    clay.muscle(at(160, 295, -60), at(148, 490, -42), [31, 37], 12);
    // Ankle bones.
    clay.ball(at(130, 88, -24), at(11, 16, 15), 12);
    clay.ball(at(171, 76, -35), at(10, 17, 13), 12);
    clay
}

fn front() -> Relief {
    let mut relief = Relief::default();
    // The tendon under the kneecap with a hollow on each side, then the shin.
    relief.stroke([[125, 495], [127, 465], [129, 435]], 18, 3.5);
    relief.dab([101, 484], [18, 24], -2.5);
    relief.dab([151, 486], [18, 24], -2.5);
    relief.stroke([[130, 440], [134, 310], [144, 160]], 20, 2.5);
    relief.stroke([[98, 420], [108, 320], [126, 210]], 16, -2.0);
    relief
}

fn back() -> Relief {
    let mut relief = Relief::default();
    // The hollow of the knee, and those beside the Achilles tendon.
    relief.dab([124, 520], [36, 60], -4.0);
    relief.dab([127, 95], [22, 70], -5.0);
    relief.dab([171, 95], [22, 70], -5.0);
    relief
}

/// 1 in the creases between the toes, falling to 0 on top of them.
pub fn between_toes(p: Vec3) -> f32 {
    let p = p - ANKLE.with_y(0.0);
    let crease = |(x, root): (f32, f32)| ramp(5.5, 0.0, (p.x - x).abs()) * ramp(root - 10.0, root + 10.0, p.z);
    [(-16.0, 162.0), (1.5, 165.0), (17.0, 158.0), (32.0, 147.0)].map(crease).iter().sum::<f32>() * ramp(50.0, 40.0, p.y)
}

fn toes() -> Clay {
    let mut clay = Clay::default();
    // The arch.
    clay.ball(at(-42, -4, 52), at(30, 22, 52), -14);
    clay.rod(at(-30, 18, 140), at(-30, 13, 194), [16.0, 14.0], 8);
    for (x, tip, radius) in [(-7, 194, 10.5), (9, 187, 10.0), (24, 177, 9.8), (38, 163, 9.5)] {
        let knuckle = at(x, 14, tip - 16);
        clay.rod(at(x - 2, 17, tip - 52), knuckle, [radius + 1.0, radius], 4);
        clay.rod(knuckle, at(x, 9, tip), [radius, radius], 3);
    }
    clay
}
