//! Coarser meshes, with which the skin pass finds the skin of a body that is small on screen.

use std::collections::BTreeMap;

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

/// The coarse meshes, finest first.
pub(crate) fn build(mesh: &PreparedMesh) -> Vec<Lod> {
    let mut first_at = BTreeMap::new();
    let skin = mesh.skin_ranges(crate::SegmentSet::ALL).flatten().map(|index| mesh.indices[index as usize]);
    // The seam between skin and cloth is left open, which keeps it in its place.
    let spot = |vertex: &PreparedVertex| (vertex.place(), vertex.substance);
    let welded: Vec<u32> = skin.map(|v| *first_at.entry(spot(&mesh.vertices[v as usize])).or_insert(v)).collect();
    let bytes = bytemuck::cast_slice(&mesh.vertices);
    let positions = VertexDataAdapter::new(bytes, size_of_val(&mesh.vertices[0]), 0).expect("whole vertices");
    // Sparse leaves out the unused copies along seams, which would otherwise pin their twins in place.
    let options = SimplifyOptions::ErrorAbsolute | SimplifyOptions::Sparse;
    let coarser = TRIANGLES.into_iter().filter(|triangles| triangles * 3 < welded.len()).map(|triangles| {
        let mut error = 0.0;
        let kept = meshopt::simplify(&welded, &positions, triangles * 3, f32::MAX, options, Some(&mut error));
        let mut indices = Vec::new();
        let ranges = SegmentRanges::append(&mut indices, |segment| {
            let touches = move |corners: &[u32; 3]| corners.iter().any(|&c| mesh.segment_of[c as usize] == segment);
            kept.as_chunks().0.iter().copied().filter(touches)
        });
        Lod { indices, ranges, error }
    });
    coarser.collect()
}
