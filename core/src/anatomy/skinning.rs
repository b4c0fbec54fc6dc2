//! Poses, and points that follow the skin through them.

use glam::{Affine3A, Mat3A, Vec3, Vec3A};
use serde::{Deserialize, Serialize};

use crate::{PreparedVertex, SegmentId};

/// An affine transform for one bone: three axes, then the translation. It must not mirror:
/// [`Model::pose`](crate::Model::pose) makes such matrices from bones that do.
///
/// It is used for two different things, and each name says which:
///
/// - `bones`, or a *pose*, holds skinning matrices. Each takes the model's rest space to the world, for the skin on one
///   bone, so a body that stands at the origin as it was modelled has the identity for every bone. A
///   [`Figure`](crate::Figure) takes these.
/// - `world_from_bones` holds the bones' own transforms, as an animation system has them. Each takes that bone's space
///   to the world. [`Model::pose`](crate::Model::pose) turns these into a pose.
///
/// A pose may scale the whole body evenly, so that bodies of any size share one model.
///
/// A body that is given one in place of the other is torn apart, with each bone's skin thrown out by its joint's place.
pub type BoneMatrix = [[f32; 3]; 4];

pub(crate) fn affine(matrix: &BoneMatrix) -> Affine3A {
    Affine3A::from_cols_array_2d(matrix)
}

/// The factor by which a skinning matrix enlarges its skin.
pub(crate) fn size_of(world_from_rest: &Affine3A) -> f32 {
    /// A squared factor this close to 1 is the rounding in a chain of turns.
    const ROUNDING: f32 = 1e-3;
    /// Keeps what is divided or multiplied by it finite, whatever a host has posed.
    const RANGE: [f32; 2] = [1e-3, 1e3];
    let Mat3A { x_axis, y_axis, z_axis } = world_from_rest.matrix3;
    let squared = (x_axis * x_axis + y_axis * y_axis + z_axis * z_axis).element_sum() / 3.0;
    if (squared - 1.0).abs() > ROUNDING { squared.sqrt().clamp(RANGE[0], RANGE[1]) } else { 1.0 }
}

/// A point that sticks to the skin through any pose.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct SkinPoint {
    pub rest: Vec3,
    /// In rest space.
    pub normal: Vec3,
    pub segment: SegmentId,
    pub bones: [u16; 4],
    pub weights: [f32; 4],
}

impl SkinPoint {
    pub(super) fn at(vertex: &PreparedVertex, normal: Vec3, segment: SegmentId) -> Self {
        Self { rest: vertex.position.into(), normal, segment, bones: vertex.bones, weights: vertex.weights }
    }

    /// Takes rest space to the world for the skin round this point. `bones` must be a pose of its model.
    pub fn world_from_rest(&self, bones: &[BoneMatrix]) -> Affine3A {
        self.blend(|bone| affine(&bones[bone]))
    }

    /// The same, given each bone's skinning matrix by a function.
    pub fn blend(&self, matrix_of: impl Fn(usize) -> Affine3A) -> Affine3A {
        let mut sum = Affine3A { matrix3: Mat3A::ZERO, translation: Vec3A::ZERO };
        for (bone, weight) in self.bones.into_iter().zip(self.weights) {
            let matrix = matrix_of(bone.into());
            sum.matrix3 += matrix.matrix3 * weight;
            sum.translation += matrix.translation * weight;
        }
        sum
    }

    /// Its position and unit normal in the world.
    pub fn posed(&self, bones: &[BoneMatrix]) -> (Vec3, Vec3) {
        let matrix = self.world_from_rest(bones);
        (matrix.transform_point3(self.rest), matrix.transform_vector3(self.normal).normalize_or(Vec3::Y))
    }
}
