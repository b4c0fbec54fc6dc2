//! Makes the skin of a mirrored description agree with its skeleton.

use std::borrow::Cow;

use glam::{Affine3A, Vec3};

use super::cut::SplitMesh;
use crate::ModelDesc;
use crate::anatomy::model::Skeleton;
use crate::math::Bounds;

/// How far a mirror must move some bone, as a share of the body's size, for the skin to show whether it went along.
const CLEAR_SHIFT: f32 = 0.05;

impl ModelDesc {
    /// The same, less any mirror that carries bones away from their skin: one that was put on the skeleton and not
    /// on the vertices. It must be valid.
    pub(crate) fn without_stray_mirrors(&self) -> Cow<'_, Self> {
        let mut desc = Cow::Borrowed(self);
        let is_mirror = |&bone: &usize| Vec3::from(self.bones[bone].scale).element_product() < 0.0;
        let mirrors: Vec<usize> = (0..self.bones.len()).filter(is_mirror).collect();
        if mirrors.is_empty() {
            return desc;
        }
        let skin: Vec<Option<Vec3>> = self.skin_of_bones().into_iter().map(|skin| skin.middle()).collect();
        let size = 2.0 * Bounds::of(self.body_points()).half().max_element();
        let mut placed = self.source_from_bones();
        for bone in mirrors {
            let scale = Vec3::from(self.bones[bone].scale);
            let undo = placed[bone] * Affine3A::from_scale(scale.signum()) * placed[bone].inverse();
            let mut carried = vec![false; self.bones.len()];
            let mut furthest = 0.0f32;
            // Above 0 if the bones come nearer to their skin by over half as much as they move, in squared distances.
            let mut gain = 0.0;
            for (index, each) in self.bones.iter().enumerate().skip(bone) {
                carried[index] = index == bone || each.parent.is_some_and(|parent| carried[parent]);
                let Some(skin) = skin[index].filter(|_| carried[index]) else { continue };
                let with = Vec3::from(placed[index].translation);
                let without = undo.transform_point3(with);
                furthest = furthest.max(with.distance(without));
                gain += skin.distance_squared(with) - skin.distance_squared(without);
                gain -= 0.5 * with.distance_squared(without);
            }
            if furthest > CLEAR_SHIFT * size && gain > 0.0 {
                let mended = desc.to_mut();
                mended.bones[bone].scale = scale.abs().into();
                let name = &self.bones[bone].name;
                mended
                    .warnings
                    .push(format!("bone {name:?} is mirrored and its skin is not, so the mirror is left out"));
                placed = mended.source_from_bones();
            }
        }
        desc
    }
}

/// Turns over the triangles of an uncut mesh that a mirror has left facing against their normals.
///
/// The triangles of one part on mirrored bones are judged together, and so are those on the others, so a few odd
/// normals change nothing.
pub(super) fn face_outward(mesh: &mut SplitMesh, skeleton: &Skeleton, parts: usize) {
    let mirrored: Vec<bool> = skeleton.bone_from_rest.iter().map(|bone| bone.matrix3.determinant() < 0.0).collect();
    if skeleton.rig.crossed.is_empty() && !mirrored.contains(&true) && !skeleton.rig.is_by_shape() {
        return;
    }
    let vertices = &mesh.vertices;
    let group = |corners: [u32; 3]| {
        let on_mirrored = corners.iter().filter(|&&corner| mirrored[usize::from(vertices[corner as usize].bones[0])]);
        usize::from(on_mirrored.count() >= 2)
    };
    let mut agreement = vec![[0.0; 2]; parts];
    for triangle in &mesh.triangles {
        let corners = triangle.corners.map(|corner| &vertices[corner as usize]);
        let [a, b, c] = corners.map(|corner| Vec3::from(corner.position));
        let normal: Vec3 = corners.iter().map(|corner| Vec3::from(corner.normal)).sum();
        agreement[triangle.part][group(triangle.corners)] += (b - a).cross(c - a).dot(normal);
    }
    for triangle in &mut mesh.triangles {
        if agreement[triangle.part][group(triangle.corners)] < 0.0 {
            triangle.corners.swap(0, 1);
        }
    }
}
