//! What the readers of characters share: vertices moved into the rest pose, and a guess at what a material is.

use glam::{Mat3, Mat4, Vec3};
use gristle_core::{Bone, ModelDesc, Morph, MorphShift, Vertex};

use crate::mirrors::mirrors;

/// A bone's index, and the transform that takes the mesh into the rest pose for the skin on it.
pub(crate) type Joint = (u16, Mat4);

pub(crate) fn turn_normal(transform: Mat4, normal: Vec3) -> Vec3 {
    (Mat3::from_mat4(transform).inverse().transpose() * normal).normalize_or(Vec3::Y)
}

/// Keeps triangles facing out where a transform has mirrored most of their corners.
pub(crate) fn keep_outward(triangles: &mut [[u32; 3]], is_mirrored: impl Fn(usize) -> bool) {
    for triangle in triangles {
        if triangle.iter().filter(|&&corner| is_mirrored(corner as usize)).count() >= 2 {
            triangle.swap(0, 1);
        }
    }
}

/// A vertex in the rest pose.
pub(crate) struct RestVertex {
    pub vertex: Vertex,
    /// What took it there from its mesh's own space, and the normal that it had there.
    transform: Mat4,
    own_normal: Vec3,
    has_lost_weights: bool,
}

impl RestVertex {
    /// Moves a vertex into the rest pose by its eight strongest influences, or by the first joint if it has none.
    pub fn new(
        position: Vec3,
        normal: Vec3,
        influences: impl Iterator<Item = (usize, f32)>,
        joints: &[Joint],
    ) -> Result<Self, String> {
        let mut influences: Vec<(usize, f32)> = influences.filter(|&(_, weight)| weight > 0.0).collect();
        influences.sort_by(|a, b| b.1.total_cmp(&a.1));
        let has_lost_weights = influences.len() > 8;
        influences.truncate(8);
        influences.extend(influences.is_empty().then_some((0, 1.0)));
        let [of_four, of_all] =
            [4, 8].map(|count| influences.iter().take(count).map(|(_, weight)| weight).sum::<f32>());
        let (mut bones, mut weights, mut transform) = ([[0; 4]; 2], [[0.0; 4]; 2], Mat4::ZERO);
        for (slot, &(joint, weight)) in influences.iter().enumerate() {
            let &(bone, matrix) = joints.get(joint).ok_or("has a vertex with a joint that its skin lacks")?;
            // The first four sum to 1, for a host that reads no more.
            (bones[slot / 4][slot % 4], weights[slot / 4][slot % 4]) = (bone, weight / of_four);
            transform += matrix * (weight / of_all);
        }
        let mut vertex =
            Vertex::new(transform.transform_point3(position), turn_normal(transform, normal), bones[0], weights[0]);
        (vertex.more_bones, vertex.more_weights) = (bones[1], weights[1]);
        Ok(Self { vertex, transform, own_normal: normal, has_lost_weights })
    }

    /// Whether its joints mirrored it on the way there.
    pub fn is_mirrored(&self) -> bool {
        mirrors(&self.transform)
    }

    /// What a morph does to it in the rest pose, given what that does in its mesh's space. `index` is its own.
    pub fn shift(&self, index: usize, position: Vec3, normal: Vec3) -> Option<MorphShift> {
        let turned = || turn_normal(self.transform, self.own_normal + normal) - Vec3::from(self.vertex.normal);
        let moves = position != Vec3::ZERO || normal != Vec3::ZERO;
        moves.then(|| MorphShift::new(index as u32, self.transform.transform_vector3(position), turned()))
    }
}

pub(crate) fn warn_once(desc: &mut ModelDesc, warning: String) {
    if !desc.warnings.contains(&warning) {
        desc.warnings.push(warning);
    }
}

/// Appends a mesh's vertices.
pub(crate) fn add_vertices(desc: &mut ModelDesc, vertices: &[RestVertex]) {
    desc.vertices.extend(vertices.iter().map(|rest| rest.vertex));
    if vertices.iter().any(|rest| rest.has_lost_weights) {
        warn_once(desc, "a vertex has more than eight weights, and keeps the strongest eight".into());
    }
}

/// Counts the shifts of a file's morphs.
#[derive(Default)]
pub(crate) struct ShiftTally(usize);

impl ShiftTally {
    /// Gives a morph the shifts of one mesh, unless they would take the model past its limit.
    pub fn add(&mut self, desc: &mut ModelDesc, morph: usize, shifts: impl Iterator<Item = MorphShift>) {
        let shifts: Vec<MorphShift> = shifts.collect();
        self.0 += shifts.len();
        if self.0 <= Morph::MAX_SHIFTS {
            desc.morphs[morph].shifts.extend(shifts);
        } else {
            warn_once(
                desc,
                format!("morph targets past the limit of {} moved vertices are not played", Morph::MAX_SHIFTS),
            );
        }
    }
}

/// Whether a clip's scales for a bone are other than its scale at rest. Most exporters key every bone's, changed or not.
pub(crate) fn rescales(bone: &Bone, scales: &[[f32; 3]]) -> bool {
    /// The share by which they may differ, as exporters round them.
    const ROUNDING: f32 = 1e-3;
    let at_rest = Vec3::from(bone.scale).abs();
    let is_same = |scale: Vec3| {
        (scale.abs() / at_rest).abs_diff_eq(Vec3::ONE, ROUNDING)
            && scale.element_product().signum() == Vec3::from(scales[0]).element_product().signum()
    };
    !scales.iter().all(|&scale| is_same(scale.into()))
}
