//! Coarser copies of a detailed skin, with which a body that is small on screen, and the mouths of its wounds, are drawn.
//!
//! Unlike those of the skin pass, they keep the seams of textures, the borders between materials and the rim of every cut.

use meshopt::{SimplifyOptions, VertexDataAdapter};

use super::clusters::Clusters;
use crate::anatomy::mesh::SegmentRanges;
use crate::{PreparedMesh, PreparedVertex};

/// The vertices, not counting those of props, below which a skin is cheap enough as it is.
const FEWEST_VERTICES: usize = 20_000;
/// The share of the body's height by which each copy may stray from the skin, finest first.
const ERRORS: [f32; 2] = [0.0008, 0.003];
/// What changes of normal and of place in the texture count for beside a move. Without them, a shallow crease loses its
/// shading and a face slides.
const WEIGHTS: [f32; 5] = [0.05, 0.05, 0.05, 2.0, 2.0];

#[derive(Debug)]
pub(crate) struct FarSkin {
    /// Of the prepared mesh's own vertices.
    pub indices: Vec<u32>,
    /// One for each part of the description.
    pub parts: Vec<SegmentRanges>,
    /// Metres by which it may stray.
    pub error: f32,
    pub clusters: Clusters,
}

pub(crate) fn build(mesh: &PreparedMesh, height: f32) -> Vec<FarSkin> {
    let bytes = bytemuck::cast_slice(&mesh.vertices);
    let positions = VertexDataAdapter::new(bytes, size_of_val(&mesh.vertices[0]), 0).expect("whole vertices");
    let options = SimplifyOptions::ErrorAbsolute | SimplifyOptions::Sparse | SimplifyOptions::LockBorder;
    let looks = mesh.vertices.iter().map(|&PreparedVertex { normal: [x, y, z], uv: [u, v], .. }| [x, y, z, u, v]);
    let looks: Vec<[f32; 5]> = looks.collect();
    let locks = vec![false; mesh.vertices.len()];
    let coarser = |error: f32| {
        let mut indices = Vec::new();
        let parts = mesh.skin.iter().map(|part| {
            SegmentRanges::append(&mut indices, |segment| {
                let fine =
                    part.of(segment.into()).next().map(|range| &mesh.indices[range.start as usize..range.end as usize]);
                let kept = fine.map(|fine| {
                    meshopt::simplify_with_attributes_and_locks(
                        fine,
                        &positions,
                        looks.as_flattened(),
                        &WEIGHTS,
                        size_of_val(&WEIGHTS),
                        &locks,
                        0,
                        error,
                        options,
                        None,
                    )
                });
                kept.unwrap_or_default().as_chunks().0.to_vec().into_iter()
            })
        });
        let parts: Vec<SegmentRanges> = parts.collect();
        let clusters = Clusters::of(mesh, height, |segment| {
            let ranges = parts.iter().flat_map(move |part| part.of(segment.into()));
            ranges.flat_map(|range| indices[range.start as usize..range.end as usize].as_chunks().0.iter().copied())
        });
        FarSkin { parts, indices, error, clusters }
    };
    let is_detailed = mesh.skin_vertices().count() > FEWEST_VERTICES;
    ERRORS.into_iter().filter(|_| is_detailed).map(|share| coarser(share * height)).collect()
}
