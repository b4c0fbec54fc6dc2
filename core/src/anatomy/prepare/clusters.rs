//! The skin's triangles once more, sorted by place, so that those round a wound can be drawn without the rest.

use std::ops::Range;

use glam::Vec3;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::math::Bounds;
use crate::{PreparedMesh, SegmentId};

/// Clusters along a body's height.
const ALONG_HEIGHT: f32 = 30.0;

#[derive(Debug, Default)]
pub(crate) struct Clusters {
    /// A hash of the mesh, by which a cache knows it.
    pub mark: u64,
    indices: Vec<u32>,
    segments: Vec<OfSegment>,
}

#[derive(Debug)]
struct OfSegment {
    segment: SegmentId,
    bounds: Bounds,
    clusters: Vec<(Bounds, Range<u32>)>,
}

impl Clusters {
    pub fn new(mesh: &PreparedMesh, height: f32) -> Self {
        Self::of(mesh, height, |segment| mesh.skin_ranges(segment.into()).flat_map(|range| mesh.triangles(range)))
    }

    /// Those of a skin on the mesh's vertices, which has these `triangles` in each segment.
    pub fn of<I: Iterator<Item = [u32; 3]>>(
        mesh: &PreparedMesh,
        height: f32,
        triangles: impl Fn(SegmentId) -> I,
    ) -> Self {
        let position = |corner: u32| Vec3::from(mesh.vertices[corner as usize].position);
        let mut all = Self::default();
        for segment in SegmentId::all() {
            let place = |corners: [u32; 3]| (position(corners[0]) * (ALONG_HEIGHT / height)).as_ivec3().to_array();
            let mut placed: Vec<_> = triangles(segment).map(|corners| (place(corners), corners)).collect();
            placed.sort_by_key(|&([x, y, z], _)| [z, y, x]);
            let clusters = placed.chunk_by(|a, b| a.0 == b.0).map(|cluster| {
                let start = all.indices.len();
                all.indices.extend(cluster.iter().flat_map(|(_, corners)| corners));
                let bounds = Bounds::of(all.indices[start..].iter().map(|&corner| position(corner)));
                (bounds, start as u32..all.indices.len() as u32)
            });
            let clusters: Vec<_> = clusters.collect();
            let bounds = clusters.iter().map(|(bounds, _)| *bounds).reduce(Bounds::union);
            all.segments.extend(bounds.map(|bounds| OfSegment { segment, bounds, clusters }));
        }
        all.mark = xxh3_64_with_seed(bytemuck::cast_slice(&all.indices), xxh3_64(bytemuck::cast_slice(&mesh.vertices)));
        all
    }

    /// The segments that have skin in a box.
    pub fn segments_in(&self, region: Bounds) -> impl Iterator<Item = SegmentId> {
        self.segments.iter().filter(move |own| own.bounds.meets(region)).map(|own| own.segment)
    }

    /// Some triangles, with their segments, among which are all that meet a box.
    pub fn triangles_in(&self, region: Bounds) -> impl Iterator<Item = (SegmentId, [u32; 3])> {
        self.segments.iter().filter(move |own| own.bounds.meets(region)).flat_map(move |own| {
            let met = own.clusters.iter().filter(move |(bounds, _)| region.meets(*bounds));
            let corners =
                met.flat_map(|(_, range)| self.indices[range.start as usize..range.end as usize].as_chunks().0);
            corners.map(|corners| (own.segment, *corners))
        })
    }
}
