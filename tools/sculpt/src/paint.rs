//! Vertex colours: linear, and multiplied by their material's colour.

use crate::anatomy::{face, head, leg};
use crate::field::{Field, at, bell, ramp, spline};
use crate::shorts::HEM;
use crate::skeleton::{HANGING_ELBOW, HANGING_WRIST, to_hanging_arm};
use glam::{Vec3, vec3};

const PLAIN: Vec3 = Vec3::splat(0.95);
const FLUSH: Vec3 = vec3(0.96, 0.72, 0.72);
const LIP: Vec3 = vec3(0.72, 0.54, 0.58);
const NIPPLE: Vec3 = vec3(0.66, 0.50, 0.49);
const STUBBLE: Vec3 = vec3(0.60, 0.68, 0.76);
const HAIR: Vec3 = vec3(0.06, 0.058, 0.05);
const CREASE: Vec3 = vec3(0.22, 0.12, 0.13);

/// By x: the eyebrow's height and half its thickness.
const BROW: [[f32; 3]; 6] =
    [[7.0, 14.5, -2.0], [15.0, 15.0, 3.0], [28.0, 16.5, 3.8], [43.0, 16.5, 3.2], [55.0, 13.0, 1.5], [62.0, 9.0, -2.5]];

fn spot(p: Vec3, centre: Vec3, radii: Vec3) -> f32 {
    bell(((p - centre) / radii).length_squared())
}

pub fn skin(p: Vec3) -> Vec3 {
    let p = p.with_x(p.x.abs());
    if p.y > 1530.0 { head_colour(p - head::ORIGIN) } else { body_colour(p) }
}

fn body_colour(p: Vec3) -> Vec3 {
    let arm = to_hanging_arm(p);
    let flush = 0.5 * spot(p, at(124, 510, 50), at(65, 80, 60))
        + 0.5 * spot(arm - HANGING_ELBOW, at(0, 0, -40), at(50, 60, 45))
        + 0.5 * spot(arm - HANGING_WRIST, at(14, -96, 0), at(26, 30, 90))
        + 0.5 * spot(arm - HANGING_WRIST, at(-40, -160, 0), at(60, 80, 120))
        + 0.4 * ramp(45.0, 0.0, p.y)
        + 0.2 * spot(p, at(0, 1450, 60), at(130, 80, 80));
    let nipple = ramp(16.0, 9.0, (p - at(104, 1318, 0)).truncate().length()) * ramp(0.0, 50.0, p.z);
    let navel = spot(p, at(0, 1077, 96), at(15, 17, 40));
    PLAIN.lerp(FLUSH, flush).lerp(NIPPLE, nipple).lerp(CREASE, 0.6 * navel + 0.75 * leg::between_toes(p))
}

fn head_colour(p: Vec3) -> Vec3 {
    let ear = ramp(72.0, 77.0, p.x) * ramp(22.0, 17.0, p.y) * ramp(12.0, 2.0, p.z);
    let flush = 0.5 * spot(p, at(44, -30, 72), at(36, 32, 45)) + 0.55 * spot(p, at(0, -34, 110), at(26, 26, 30));
    let beard_line = -48.0 - 10.0 * bell((p.x - 36.0) * (p.x - 36.0) / 500.0) + 28.0 * ramp(48.0, 70.0, p.x);
    let beard = ramp(6.0, -12.0, p.y - beard_line) * ramp(-148.0, -118.0, p.y) * ramp(0.0, 28.0, p.z);
    let colour = PLAIN.lerp(FLUSH, flush + 0.6 * ear).lerp(STUBBLE, 0.5 * beard);
    let colour = colour.lerp(CREASE, 0.75 * spot(p, at(72, -16, -7), at(13, 15, 12)));
    let colour = if p.z > 45.0 { features(p, colour) } else { colour };
    // The crop is closest at the sides, where the scalp shows through.
    let density = 0.9 + 0.1 * ramp(-10.0, 55.0, p.y);
    colour.lerp(HAIR, ramp(-6.0, 7.0, head::hair_depth(p)) * density * (1.0 - ear))
}

fn features(p: Vec3, colour: Vec3) -> Vec3 {
    let (outside_lips, above_line) = face::lips(p);
    let [_, brow_height, brow_radius] = spline(&BROW, p.x);
    let lashes = ramp(2.2, 0.8, face::eye_opening(p)) * (0.3 + 0.65 * ramp(-2.0, 1.0, p.y));
    colour
        .lerp(LIP, ramp(1.2, -1.2, outside_lips))
        .lerp(CREASE * 0.6, 0.95 * ramp(2.0, 0.4, above_line.abs()) * ramp(29.0, 24.0, p.x))
        .lerp(CREASE, spot(p, at(8, -44, 101), at(7, 6, 8)))
        .lerp(vec3(0.74, 0.66, 0.70), 0.6 * spot(p, at(28, -1, 78), at(26, 19, 30)))
        .lerp(CREASE * 0.6, lashes * ramp(14.0, 20.0, p.x) * ramp(50.0, 45.0, p.x))
        .lerp(HAIR, 0.86 * ramp(2.2, -2.0, (p.y - brow_height).abs() - brow_radius))
}

pub fn shorts(p: Vec3) -> Vec3 {
    let side_seam = ramp(22.0, 0.0, p.z.abs()) * ramp(120.0, 140.0, p.x.abs());
    Vec3::splat(0.85 + 0.15 * ramp(HEM, HEM + 25.0, p.y) - 0.15 * side_seam)
}

pub fn waistband(_: Vec3) -> Vec3 {
    Vec3::splat(0.55)
}

/// Scatters a normal in the hair, whose highlight would otherwise be as smooth as a helmet's.
pub fn tousle(p: Vec3, normal: Vec3) -> Vec3 {
    if p.y < 1600.0 {
        return normal;
    }
    let mut state = p.to_array().iter().fold(0, |hash: u32, v| hash.rotate_left(11) ^ v.to_bits());
    let noise = Vec3::from(std::array::from_fn(|_| {
        state = (state ^ state >> 15).wrapping_mul(0x9e37_79b1);
        (state >> 16) as f32 / 32768.0 - 1.0
    }));
    (normal + noise * 0.12 * ramp(6.0, 16.0, head::hair_depth(p - head::ORIGIN))).normalize()
}

/// The share of the sky that nearby surfaces hide.
pub fn occlusion(field: &impl Field, p: Vec3, normal: Vec3) -> f32 {
    let slope = field.gradient(p, 1.0).length().clamp(0.5, 1.0);
    let surface = field.distance(p);
    let hidden = |reach: f32| (1.0 - (field.distance(p + normal * reach) - surface) / (slope * reach)).clamp(0.0, 1.0);
    [3.0, 7.0, 14.0, 26.0].map(hidden).iter().sum::<f32>() / 4.0
}

/// The light left at some occlusion. Skin scatters red into its own shadows.
pub fn ambient(occlusion: f32) -> Vec3 {
    Vec3::ONE - vec3(0.55, 0.68, 0.70) * (1.6 * occlusion).min(1.0)
}
