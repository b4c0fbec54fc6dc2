//! Coarser meshes, with which the skin pass finds the skin of a body that is small on screen.

use std::collections::BTreeMap;

use glam::Vec3;
use meshopt::{SimplifyOptions, VertexDataAdapter};

use crate::anatomy::mesh::SegmentRanges;
use crate::{PreparedMesh, PreparedVertex};

/// One coarse copy of the skin, over the prepared mesh's own vertices.
#[derive(Debug)]
pub(crate) struct Lod {
    pub indices: Vec<u32>,
    /// A triangle that spans a cut is in the ranges of both sides.
    pub ranges: SegmentRanges,
    /// Metres by which it may stray from the skin.
    pub error: f32,
}

const TRIANGLES: [usize; 3] = [2400, 800, 300];

/// What a metre between the bones of a triangle's corners counts for, beside a metre off the skin. Without it one triangle
/// could span a straight elbow, and leave the skin when that bends.
const JOINT_WEIGHT: f32 = 3.0;

/// The coarse meshes of a body of some `height`, finest first. `origins` are those of its bones.
pub(crate) fn build(mesh: &PreparedMesh, origins: &[Vec3], height: f32) -> Vec<Lod> {
    let mut first_at = BTreeMap::new();
    let skin = mesh.skin_ranges(crate::SegmentSet::ALL).flatten().map(|index| mesh.indices[index as usize]);
    // The seam between skin and cloth is left open, which keeps it in its place.
    let spot = |vertex: &PreparedVertex| (vertex.place(), vertex.substance);
    let welded: Vec<u32> = skin.map(|v| *first_at.entry(spot(&mesh.vertices[v as usize])).or_insert(v)).collect();
    let bytes = bytemuck::cast_slice(&mesh.vertices);
    let positions = VertexDataAdapter::new(bytes, size_of_val(&mesh.vertices[0]), 0).expect("whole vertices");
    // Sparse leaves out the unused copies along seams, which would otherwise pin their twins in place.
    let options = SimplifyOptions::ErrorAbsolute | SimplifyOptions::Sparse;
    let pivot = |vertex: &PreparedVertex| {
        let pulls = vertex.bones.into_iter().zip(vertex.weights);
        pulls.map(|(bone, weight)| origins[usize::from(bone)] * weight).sum::<Vec3>().to_array()
    };
    let pivots: Vec<[f32; 3]> = mesh.vertices.iter().map(pivot).collect();
    // The simplifier measures positions in heights.
    let (weights, locks) = ([JOINT_WEIGHT / height; 3], vec![false; mesh.vertices.len()]);
    let coarser = TRIANGLES.into_iter().filter(|triangles| triangles * 3 < welded.len()).map(|triangles| {
        let mut error = 0.0;
        let kept = meshopt::simplify_with_attributes_and_locks(
            &welded,
            &positions,
            pivots.as_flattened(),
            &weights,
            size_of_val(&weights),
            &locks,
            triangles * 3,
            f32::MAX,
            options,
            Some(&mut error),
        );
        let mut indices = Vec::new();
        let ranges = SegmentRanges::append(&mut indices, |segment| {
            let touches = move |corners: &[u32; 3]| corners.iter().any(|&c| mesh.segment_of[c as usize] == segment);
            kept.as_chunks().0.iter().copied().filter(touches)
        });
        Lod { indices, ranges, error }
    });
    coarser.collect()
}
