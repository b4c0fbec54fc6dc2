//! Spends the triangle budget where it shows: on the face, the hands, the joints and changes of colour.

use super::Mesh;
use crate::anatomy::{Body, head};
use crate::field::{Field, at, bell, ramp};
use crate::paint;
use crate::skeleton::{ANKLE, ARM_LIFT, HANGING_ELBOW, HANGING_WRIST, KNEE, SHOULDER, to_hanging_arm};
use glam::Vec3;
use meshopt::{SimplifyOptions, VertexDataAdapter};

const NORMAL_WEIGHT: f32 = 0.05;
const COLOUR_WEIGHT: f32 = 0.16;
const JOINT_WEIGHT: f32 = 0.05;

/// The simplifier aims at triangles of one size, so it is shown a body with a swollen head, hands and feet.
fn caricature(p: Vec3) -> Vec3 {
    let face = ramp(1500.0, 1600.0, p.y) * (0.25 + 0.6 * ramp(0.0, 80.0, p.z));
    p + (p - at(0, 1560, 0)) * face
        + (p - SHOULDER - ARM_LIFT * HANGING_WRIST) * 0.35 * ramp(560.0, 620.0, p.x)
        + (p - ANKLE) * 0.15 * ramp(140.0, 60.0, p.y)
}

/// How much more the shading matters at small features: the ears, the middle of the face and the fingers.
fn emphasis(p: Vec3) -> f32 {
    let near = |centre: Vec3, radii: Vec3| bell(((p - head::ORIGIN - centre) / radii).length_squared());
    1.0 + 1.3 * near(at(80, -10, -12), at(50, 80, 60))
        + 1.2 * near(at(10, -30, 90), at(80, 110, 70))
        + 0.5 * ramp(580.0, 630.0, p.x)
}

/// Ripples across the joints that bend most; following them takes extra rings of triangles.
fn joint_ripple(p: Vec3) -> f32 {
    let arm = to_hanging_arm(p);
    let joints = [(p - KNEE, 150.0), (arm - HANGING_ELBOW, 120.0), (arm, 150.0)];
    joints.iter().map(|&(q, reach)| bell((q / reach).length_squared()) * libm::sinf(q.y / 14.0)).sum()
}

fn attributes(body: &Body, p: Vec3) -> [f32; 7] {
    let normal = body.gradient(p, 1.2).normalize_or_zero() * NORMAL_WEIGHT * emphasis(p);
    let colour = paint::skin(p) * COLOUR_WEIGHT;
    [normal.x, normal.y, normal.z, colour.x, colour.y, colour.z, joint_ripple(p) * JOINT_WEIGHT]
}

/// Returns triangles over the vertices of `dense`.
pub fn simplify(dense: &Mesh, pinned: &[bool], body: &Body, triangles: usize) -> Vec<[u32; 3]> {
    let shown: Vec<[f32; 3]> = dense.positions.iter().map(|&p| caricature(p).into()).collect();
    let attributes: Vec<_> = dense.positions.iter().map(|&p| attributes(body, p)).collect();
    let indices = meshopt::simplify_with_attributes_and_locks(
        dense.triangles.as_flattened(),
        &VertexDataAdapter::new(bytemuck::cast_slice(&shown), size_of::<[f32; 3]>(), 0).expect("whole vertices"),
        attributes.as_flattened(),
        &[1.0; 7],
        size_of::<[f32; 7]>(),
        pinned,
        3 * triangles,
        1.0,
        SimplifyOptions::Regularize,
        None,
    );
    without_fins(indices.as_chunks().0, dense)
}

/// Drops what collapses leave without volume: back-to-back pairs, and triangles flat on the plane of symmetry.
fn without_fins(triangles: &[[u32; 3]], dense: &Mesh) -> Vec<[u32; 3]> {
    let key = |mut triangle: [u32; 3]| {
        triangle.sort_unstable();
        triangle
    };
    let mut counts = std::collections::BTreeMap::new();
    for &triangle in triangles {
        *counts.entry(key(triangle)).or_insert(0) += 1;
    }
    let has_volume = |&t: &[u32; 3]| counts[&key(t)] == 1 && dense.corners(t).iter().any(|p| p.x != 0.0);
    triangles.iter().copied().filter(has_volume).collect()
}
