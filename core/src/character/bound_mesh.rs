//! One of a character's meshes, and the three ways to draw only a part of it.

use std::ops::Range;
use std::sync::Arc;

use glam::Mat4;

use super::RestVertex;
use super::collapse::Collapser;
use super::joints::JointMap;
use super::mesh::affine_of;
use crate::error::{Error, ensure};
use crate::{Draw, Matrix, Model, SegmentId, SegmentSet};

/// A [`SkinnedMesh`](crate::SkinnedMesh) that has been bound to a model. There are three ways to leave out what a body
/// has lost, and the `Interior` pass closes the stumps of each.
///
/// | Way | The host changes | The edge |
/// |---|---|---|
/// | [`Self::rest_vertices`] and the includes | Its shaders | Exactly at the cut |
/// | [`Self::indices`] and [`Self::index_ranges`] | Its index buffer | Up to one triangle past the cut |
/// | [`Self::collapse_joints`] | Nothing | The stump is squashed to end at the cut |
#[derive(Clone, Debug)]
pub struct BoundMesh {
    model: Arc<Model>,
    collapser: Arc<Collapser>,
    joints: JointMap,
    rest_vertices: Vec<RestVertex>,
    /// The segment of each vertex.
    segments: Vec<SegmentId>,
    indices: Vec<u32>,
    /// Runs of `indices`, in order, each with the segments that its triangles reach into.
    runs: Vec<(SegmentSet, Range<u32>)>,
}

impl BoundMesh {
    pub(super) fn new(
        model: &Arc<Model>,
        collapser: &Arc<Collapser>,
        joints: JointMap,
        rest: Vec<(RestVertex, SegmentId)>,
        triangles: &[[u32; 3]],
    ) -> Self {
        let reach = |corners: &[u32; 3]| corners.iter().map(|&at| rest[at as usize].1).collect::<SegmentSet>();
        let mut sorted = triangles.to_vec();
        sorted.sort_by_cached_key(|corners| reach(corners).mask());
        let mut end = 0;
        let runs = sorted.chunk_by(|a, b| reach(a) == reach(b)).map(|run| {
            let start = end;
            end += run.as_flattened().len() as u32;
            (reach(&run[0]), start..end)
        });
        Self {
            model: model.clone(),
            collapser: collapser.clone(),
            joints,
            runs: runs.collect(),
            indices: sorted.into_flattened(),
            segments: rest.iter().map(|(_, segment)| *segment).collect(),
            rest_vertices: rest.into_iter().map(|(vertex, _)| vertex).collect(),
        }
    }

    pub(super) fn joints(&self) -> &JointMap {
        &self.joints
    }

    /// Writes the joint matrices with which this mesh shows a body, a corpse or a piece as Gristle has it in a frame. A
    /// joint that the first mesh lacks, such as one of a cape's, goes stiffly with its parent.
    pub fn joint_matrices(&self, draw: &Draw, matrices: &mut Vec<Matrix>) -> Result<(), Error> {
        self.check(draw)?;
        let host_from_world = draw.space.host_from_world();
        matrices.clear();
        matrices.extend(self.joints.joints.iter().map(|joint| {
            Mat4::from(host_from_world * draw.world_from_rest(joint.bone) * joint.rest_from_bind).to_cols_array_2d()
        }));
        Ok(())
    }

    /// Shrinks every joint that a draw has lost into its cut, so that the whole mesh can be drawn as it is. The matrices
    /// may be the host's own, or those from [`Self::joint_matrices`].
    pub fn collapse_joints(&self, draw: &Draw, matrices: &mut [Matrix]) -> Result<(), Error> {
        self.check(draw)?;
        let joints = &self.joints.joints;
        ensure(matrices.len() == joints.len(), "the list of joint matrices", "needs one for each joint of this mesh")?;
        for (joint, matrix) in joints.iter().zip(matrices) {
            let own = affine_of(matrix) * joint.bind_from_rest;
            if let Some(host_from_rest) = self.collapser.collapse(draw, joint.bone, own) {
                *matrix = Mat4::from(host_from_rest * joint.rest_from_bind).to_cols_array_2d();
            }
        }
        Ok(())
    }

    /// Whether a draw has one of this mesh's joints. What a host hangs from a joint, such as a sword, goes with the draw
    /// that has it.
    pub fn has_joint(&self, draw: &Draw, joint: usize) -> bool {
        let skeleton = &self.model.skeleton;
        self.joints.joints.get(joint).is_some_and(|joint| {
            let segment = skeleton.rig.segment_of[joint.bone];
            Arc::ptr_eq(draw.model, &self.model)
                && draw.segments.contains(segment)
                && draw.portion().keeps(segment, skeleton.origins[joint.bone])
        })
    }

    fn check(&self, draw: &Draw) -> Result<(), Error> {
        let place = format_args!("body {}", draw.body.0);
        ensure(Arc::ptr_eq(draw.model, &self.model), place, "is of another character than this mesh")
    }

    /// One for each of the mesh's vertices, to go in a vertex buffer beside its own.
    pub fn rest_vertices(&self) -> &[RestVertex] {
        &self.rest_vertices
    }

    /// The mesh's own triangles, sorted by segment, to take the place of its index buffer.
    pub fn indices(&self) -> &[u32] {
        &self.indices
    }

    /// Writes the triangles that draw a body or a piece which has been sliced, for a host whose shaders have no
    /// includes. One that a cut crosses is drawn on both sides. It takes a pass over the mesh, so keep the list.
    pub fn sliced_indices(&self, draw: &Draw, indices: &mut Vec<u32>) -> Result<(), Error> {
        self.check(draw)?;
        let is_kept = |&vertex: &u32| {
            let segment = self.segments[vertex as usize];
            draw.segments.contains(segment)
                && draw.portion().keeps(segment, self.rest_vertices[vertex as usize].position.into())
        };
        indices.clear();
        indices.extend(self.indices.as_chunks::<3>().0.iter().filter(|corners| corners.iter().any(is_kept)).flatten());
        Ok(())
    }

    /// The ranges of [`Self::indices`] that draw some segments. A triangle that a cut crosses is drawn on both sides.
    /// A whole body is one range.
    pub fn index_ranges(&self, segments: SegmentSet) -> impl Iterator<Item = Range<u32>> + '_ {
        let wanted = self.runs.iter().filter(move |(reach, _)| !(*reach & segments).is_empty());
        crate::anatomy::joined(wanted.map(|(_, range)| range.clone()))
    }
}
