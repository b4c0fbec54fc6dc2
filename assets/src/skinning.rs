//! What the readers of characters share: vertices moved into the rest pose, and a guess at what a material is.

use glam::{Mat3, Mat4, Vec3};
use gristle_core::{Material, Substance, Vertex};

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
    /// Whether its joints mirrored it on the way there.
    pub mirrored: bool,
}

/// Moves a vertex into the rest pose by its four strongest influences, or by the first joint if it has none.
pub(crate) fn rest_vertex(
    position: Vec3,
    normal: Vec3,
    influences: impl Iterator<Item = (usize, f32)>,
    joints: &[Joint],
) -> Result<RestVertex, String> {
    let mut influences: Vec<(usize, f32)> = influences.filter(|&(_, weight)| weight > 0.0).collect();
    influences.sort_by(|a, b| b.1.total_cmp(&a.1));
    influences.truncate(4);
    influences.extend(influences.is_empty().then_some((0, 1.0)));
    let total: f32 = influences.iter().map(|(_, weight)| weight).sum();
    let (mut bones, mut weights, mut transform) = ([0; 4], [0.0; 4], Mat4::ZERO);
    for (slot, (joint, weight)) in influences.into_iter().enumerate() {
        let &(bone, matrix) = joints.get(joint).ok_or("has a vertex with a joint that its skin lacks")?;
        (bones[slot], weights[slot]) = (bone, weight / total);
        transform += matrix * weights[slot];
    }
    let vertex = Vertex::new(transform.transform_point3(position), turn_normal(transform, normal), bones, weights);
    Ok(RestVertex { vertex, mirrored: mirrors(&transform) })
}

/// Says what a material is, by the words in its name. A prop is hard whatever it is called, and a texture with no telling name
/// may hold a whole outfit.
pub(crate) fn guess_substance(material: &mut Material, prop: bool) {
    const CLOTH: &str =
        "cloth short shirt pant trouser jean jacket dress coat hood skirt robe suit uniform top bottom hair";
    const HARD: &str = "eye teeth tooth armor armour helmet metal glass shoe boot belt";
    let name = material.name.to_lowercase();
    let named = |words: &str| words.split(' ').any(|word| name.contains(word));
    material.substance = match (prop || named(HARD), named(CLOTH)) {
        (true, _) => Substance::Hard,
        (_, true) => Substance::Cloth,
        _ => Substance::Skin,
    };
    material.is_mixed = material.substance == Substance::Skin && material.texture.is_some() && !named("skin");
}
