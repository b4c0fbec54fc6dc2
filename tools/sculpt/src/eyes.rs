//! Eyeballs: closed spheres whose rings of vertices fall on the edges of the pupil and the iris.

use crate::anatomy::{face, head};
use crate::field::ramp;
use crate::model::{Material, Primitive, Vertex};
use crate::skeleton::{Bone, METRES_PER_MILLIMETRE, Side};
use crate::weights::Influences;
use glam::{Quat, Vec3, vec3};
use std::f32::consts::TAU;

const SEGMENTS: u32 = 12;
const PUPIL: Vec3 = Vec3::splat(0.004);
const WHITE: Vec3 = vec3(0.6, 0.54, 0.5);
const CORNER: Vec3 = vec3(0.55, 0.36, 0.33);

/// Degrees from the line of sight, and colour.
const RINGS: [(f32, Vec3); 7] = [
    (8.5, PUPIL),
    (10.0, vec3(0.12, 0.065, 0.025)),
    (21.5, vec3(0.07, 0.045, 0.022)),
    (25.0, vec3(0.02, 0.018, 0.016)),
    (27.5, WHITE),
    (46.0, WHITE),
    (75.0, CORNER),
];

fn vertex(side: Side, normal: Vec3, colour: Vec3) -> Vertex {
    let position = (side.point(head::ORIGIN + face::EYE) + normal * face::EYE_RADIUS) * METRES_PER_MILLIMETRE;
    let under_lid = 1.0 - 0.5 * ramp(-0.05, 0.35, normal.y);
    Vertex { position, normal, colour: colour * under_lid, influences: Influences::only(Bone::Eye(side)) }
}

fn add_eye(eyes: &mut Primitive, side: Side) {
    let front = eyes.vertices.len() as u32;
    eyes.vertices.extend([vertex(side, Vec3::Z, PUPIL), vertex(side, Vec3::NEG_Z, CORNER)]);
    for (degrees, colour) in RINGS {
        let tilted = Quat::from_rotation_y(degrees.to_radians()) * Vec3::Z;
        let round = |i| Quat::from_rotation_z(TAU * i as f32 / SEGMENTS as f32) * tilted;
        eyes.vertices.extend((0..SEGMENTS).map(|i| vertex(side, round(i), colour)));
    }
    let last = RINGS.len() as u32 - 1;
    for i in 0..SEGMENTS {
        let pair = |ring: u32| [i, (i + 1) % SEGMENTS].map(|i| front + 2 + ring * SEGMENTS + i);
        eyes.triangles.extend([[front, pair(0)[0], pair(0)[1]], [front + 1, pair(last)[1], pair(last)[0]]]);
        for ([a, b], [c, d]) in (0..last).map(|ring| (pair(ring), pair(ring + 1))) {
            eyes.triangles.extend([[a, c, d], [a, d, b]]);
        }
    }
}

pub fn primitive(material: Material) -> Primitive {
    let mut eyes = Primitive::new(material);
    for side in Side::BOTH {
        add_eye(&mut eyes, side);
    }
    eyes
}
