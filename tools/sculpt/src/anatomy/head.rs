//! The skull, jaw and hair, about an origin at eye level above the ear canals.

use super::{ear::Ear, face::Face};
use crate::field::{Field, Loft, at, intersect, ramp, spline};
use glam::Vec3;

pub const ORIGIN: Vec3 = at(0, 1682, 0);

const SECTIONS: [[i32; 6]; 9] = [
    [-125, -40, 40, -30, 90, -35],
    [-104, -49, 49, -36, 94, -30],
    [-86, -56, 56, -42, 93, -20],
    [-68, -61, 61, -52, 97, -15],
    [-46, -65, 65, -68, 95, 0],
    [-22, -70, 70, -86, 90, 25],
    [2, -72, 72, -96, 90, 30],
    [22, -74, 74, -100, 94, 28],
    [34, -74, 74, -100, 94, 24],
];

/// The height of the hairline by the angle round the head, in degrees from the front.
const HAIRLINE: [[f32; 2]; 12] = [
    [0.0, 67.0],
    [22.0, 70.0],
    [37.0, 67.0],
    [48.0, 44.0],
    [58.0, 24.0],
    [67.0, -10.0],
    [79.0, -14.0],
    [89.0, 12.0],
    [105.0, 14.0],
    [121.0, -24.0],
    [145.0, -58.0],
    [180.0, -64.0],
];

/// How far a point is inside the hairline.
pub fn hair_depth(p: Vec3) -> f32 {
    let angle = libm::atan2f(p.x.abs(), p.z).to_degrees();
    let height = |angle: f32| spline(&HAIRLINE, angle)[1];
    let slope = (height(angle + 4.0) - height(angle - 4.0)) / 11.0;
    (p.y - height(angle)) / (1.0 + slope * slope * ramp(100.0, 75.0, p.y)).sqrt()
}

pub struct Head {
    skull: Loft,
    face: Face,
    ear: Ear,
}

impl Head {
    pub fn new() -> Self {
        Self { skull: Loft::new(&SECTIONS, [20, 78]), face: Face::new(), ear: Ear::new() }
    }
}

impl Field for Head {
    fn distance(&self, p: Vec3) -> f32 {
        let under_jaw = 0.93 * (-117.0 + 0.36 * (82.0 - p.z) - p.y);
        let behind_jaw = (0.9 * (4.0 - p.z) - 0.3 * (p.y + 60.0)).min(-0.6 * (p.y + 52.0));
        let skull = intersect(self.skull.distance(p), intersect(under_jaw, behind_jaw, 22.0), 16.0);
        let hair = ramp(-4.0, 24.0, hair_depth(p)) * (1.5 + 4.5 * ramp(25.0, 85.0, p.y));
        self.ear.attach(p, self.face.carve(p, skull - hair))
    }
}
