//! The features of the face, in the head's frame.

use crate::field::{Clay, Relief, at, bell, intersect, join, ramp, spline};
use glam::{Vec2, Vec3, vec2, vec3};

pub const EYE: Vec3 = vec3(32.0, 0.0, 67.5);
pub const EYE_RADIUS: f32 = 14.5;

/// By x: the heights of the lower and the upper eyelid's edge.
const LIDS: [[f32; 3]; 7] = [
    [13.0, 0.0, -4.0],
    [18.0, -2.0, -1.6],
    [23.0, -3.6, 2.2],
    [30.0, -4.7, 4.5],
    [38.0, -4.3, 4.0],
    [45.5, -1.2, 0.0],
    [50.0, 2.5, -3.0],
];

/// By x: the heights of the lower lip's border, the line between the lips, and the upper lip's border.
const LIPS: [[f32; 4]; 6] = [
    [0.0, -78.0, -68.4, -62.2],
    [6.0, -77.8, -67.8, -60.8],
    [13.0, -76.2, -67.8, -62.4],
    [20.0, -72.6, -68.0, -65.2],
    [26.0, -68.4, -67.8, -67.4],
    [32.0, -67.0, -67.6, -68.2],
];

/// How far a point is outside the gap between the eyelids, as seen from the front.
pub fn eye_opening(p: Vec3) -> f32 {
    let [_, lower, upper] = spline(&LIDS, p.x);
    (lower - p.y).max(p.y - upper)
}

/// How far a point is outside the lips, and how far above the line between them, as seen from the front.
pub fn lips(p: Vec3) -> (f32, f32) {
    let [_, lower, line, upper] = spline(&LIPS, p.x);
    ((lower - p.y).max(p.y - upper).max(p.x - 26.0), p.y - line)
}

/// Points along the lips and the rims of the eyelids, as seen from the front.
pub fn landmarks() -> Vec<Vec2> {
    let mut points = vec![vec2(25.5, -67.8), vec2(15.5, -1.8), vec2(47.5, -0.6)];
    for x in [0.0, 6.0, 13.0, 20.0] {
        let [_, lower, line, upper] = spline(&LIPS, x);
        points.extend([lower - 1.4, lower + 1.3, line, upper - 0.9, upper + 1.4].map(|y| vec2(x, y)));
        points.extend((x < 15.0).then_some(vec2(x, line - 2.9)));
    }
    for x in [21.0, 26.0, 31.5, 37.0, 42.5] {
        let [_, lower, upper] = spline(&LIDS, x);
        points.extend([lower - 0.7, upper + 0.7, upper + 3.2].map(|y| vec2(x, y)));
    }
    points
}

pub struct Face {
    planes: Relief,
    nose: Clay,
}

impl Face {
    pub fn new() -> Self {
        Self { planes: planes(), nose: nose() }
    }

    /// The distance to a head, itself `head` away, once it has this face.
    pub fn carve(&self, p: Vec3, head: f32) -> f32 {
        if p.z < 10.0 {
            return head;
        }
        let relief = (self.planes.mirrored_height(p.truncate()) + mouth(p)) * ramp(10.0, 60.0, p.z);
        eyelids(p, self.nose.apply(p, head - relief))
    }
}

/// Strokes on the centre line count twice.
fn planes() -> Relief {
    let mut relief = Relief::default();
    // Eye socket and brow.
    relief.dab([30, 0], [30, 23], -9.5);
    relief.dab([19, 1], [12, 15], -3.5);
    relief.stroke([[6, 17], [32, 19], [58, 12]], 15, 3.0);
    relief.dab([51, -1], [12, 15], 2.5);
    // Cheekbone, the hollow under it, and the pad beside the nose.
    relief.dab([50, -22], [26, 20], 2.5);
    relief.dab([52, -56], [20, 26], -2.2);
    relief.stroke([[18, -24], [29, -40], [38, -58]], 13, 1.8);
    relief.stroke([[19, -42], [28, -54], [33, -70]], 6, -0.8);
    // Philtrum, the corner of the mouth, the crease under the lip, and the chin.
    relief.dab([0, -56], [7, 10], -0.4);
    relief.dab([27, -68], [10, 10], -1.2);
    relief.stroke([[-4, -84], [8, -84], [20, -84]], 9, -1.6);
    relief.dab([12, -104], [25, 19], 3.6);
    relief
}

fn nose() -> Clay {
    let mut clay = Clay::default();
    // The bridge, the slopes beside it, the tip, the wing and the strip between the nostrils.
    clay.rod(at(0, 3, 86), at(0, -30, 106), [6.0, 7.5], 9);
    clay.muscle(at(0, -2, 82), at(0, -47, 95), [14, 12], 9);
    clay.ball(at(0, -35, 107), at(10, 9, 10), 5);
    clay.ball(at(11, -40, 96), at(8, 7, 9), 5);
    clay.rod(at(0, -40, 108), at(0, -45, 96), [3.8, 3.8], 4);
    clay.ball(at(8, -47, 101), vec3(3.4, 4.0, 4.6), -3);
    clay
}

/// The height of the lips above the face.
fn mouth(p: Vec3) -> f32 {
    if p.x > 32.0 || (p.y + 68.0).abs() > 24.0 {
        return 0.0;
    }
    let [_, lower, line, upper] = spline(&LIPS, p.x);
    let fullness = ramp(30.0, 4.0, p.x);
    let pout = match p.y > line {
        true => 4.2 * ramp(upper + 13.0, upper - 2.0, p.y),
        false => 4.6 * ramp(lower - 5.0, lower + 4.5, p.y),
    };
    let gap = (1.0 - (p.y - line).abs() / 6.0).max(0.0);
    fullness * pout - gap * gap * (1.2 * ramp(31.0, 24.0, p.x) + 3.6 * fullness)
}

fn eyelids(p: Vec3, face: f32) -> f32 {
    let ball = p.distance(EYE) - EYE_RADIUS;
    if ball > 30.0 {
        return face;
    }
    let thickness = 1.6 + 1.0 * ramp(-4.0, 4.0, p.y);
    let fold = 1.6 * bell(((p.truncate() - vec2(36.0, 11.0)) / vec2(20.0, 6.0)).length_squared());
    let closed = join(face - fold, ball - thickness, 5.0);
    let gap = eye_opening(p).max(-ball - 2.0).max(EYE.z - p.z);
    intersect(closed, -gap, 1.5)
}
