//! The mesh after its cuts are prepared.

use std::collections::BTreeMap;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::Vec3;

use crate::{Material, SegmentId, SegmentSet};

/// A body's triangles, sorted so that any set of segments is a few ranges of one index buffer.
#[derive(Debug, Default)]
pub struct PreparedMesh {
    pub(crate) vertices: Vec<PreparedVertex>,
    pub(crate) indices: Vec<u32>,
    pub(super) sources: Vec<VertexSource>,
    pub(super) materials: Vec<Material>,
    /// Whether each vertex of the skin is of a prop.
    pub(super) of_prop: Vec<bool>,
    /// A segment that each vertex of the skin belongs to. The caps' vertices come after these.
    pub(crate) segment_of: Vec<SegmentId>,
    /// One for each part of the description.
    pub(super) skin: Vec<SegmentRanges>,
    /// For each cut, the cap on the side nearer the torso.
    pub(super) stump_caps: SegmentRanges,
    /// For each cut, the cap on the side that comes off.
    pub(super) piece_caps: SegmentRanges,
}

/// A vertex in rest space, laid out for a vertex buffer.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct PreparedVertex {
    /// Where it is.
    pub position: [f32; 3],
    /// Its unit normal.
    pub normal: [f32; 3],
    /// The four bones that move it most, the strongest first.
    pub bones: [u16; 4],
    /// How much each does. They sum to 1.
    pub weights: [f32; 4],
    /// Its sRGB colour, then its roughness.
    pub color: [u8; 4],
    /// On a cap: x and y from the bone's centre, in radii of the bone, then 0 at the cap's middle to 1 at its rim.
    /// On skin: the mean normal of every vertex at this place, along which the mesh swells without cracking.
    pub cap: [f32; 3],
    /// Its [`Substance`](crate::Substance), as a number.
    pub substance: u32,
    /// Its place in its material's texture.
    pub uv: [f32; 2],
}

/// Where a prepared vertex came from, so that a host can carry its own attributes over.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct VertexSource {
    /// A triangle of the description, counted through its parts in order.
    pub triangle: u32,
    /// The share of each of that triangle's corners. A cap's vertices take those of a point on its rim.
    pub weights: [f32; 3],
}

/// The range of indices of each segment that has any, in order.
#[derive(Clone, Debug, Default)]
pub(crate) struct SegmentRanges(Vec<(SegmentId, Range<u32>)>);

impl SegmentRanges {
    /// Appends each segment's triangles to `indices`, in order.
    pub fn append<I: Iterator<Item = [u32; 3]>>(indices: &mut Vec<u32>, triangles: impl Fn(SegmentId) -> I) -> Self {
        let ranges = SegmentId::all().map(|segment| {
            let start = indices.len() as u32;
            indices.extend(triangles(segment).flatten());
            (segment, start..indices.len() as u32)
        });
        Self(ranges.filter(|(_, range)| !range.is_empty()).collect())
    }

    /// The ranges of `segments`, with neighbours joined.
    pub fn of(&self, segments: SegmentSet) -> impl Iterator<Item = Range<u32>> + '_ {
        let wanted = self.0.iter().filter(move |(segment, _)| segments.contains(*segment));
        joined(wanted.map(|(_, range)| range.clone()))
    }
}

/// The same ranges, with each that starts where the last ended joined to it.
pub(crate) fn joined(ranges: impl Iterator<Item = Range<u32>>) -> impl Iterator<Item = Range<u32>> {
    let mut ranges = ranges.peekable();
    std::iter::from_fn(move || {
        let mut run = ranges.next()?;
        while let Some(next) = ranges.next_if(|next| next.start == run.end) {
            run.end = next.end;
        }
        Some(run)
    })
}

impl PreparedMesh {
    /// The skin's vertices, then the caps'.
    pub fn vertices(&self) -> &[PreparedVertex] {
        &self.vertices
    }

    /// The material of each part of the description.
    pub fn materials(&self) -> &[Material] {
        &self.materials
    }

    /// Where each vertex came from.
    pub fn sources(&self) -> &[VertexSource] {
        &self.sources
    }

    /// Three for each triangle, anticlockwise from outside.
    pub fn indices(&self) -> &[u32] {
        &self.indices
    }

    /// The ranges of indices that draw the skin of `segments`.
    pub fn skin_ranges(&self, segments: SegmentSet) -> impl Iterator<Item = Range<u32>> + '_ {
        self.skin.iter().flat_map(move |part| part.of(segments))
    }

    /// Those of [`Self::skin_ranges`] that are of one part of the description.
    pub fn part_ranges(&self, part: usize, segments: SegmentSet) -> impl Iterator<Item = Range<u32>> + '_ {
        self.skin.get(part).into_iter().flat_map(move |part| part.of(segments))
    }

    /// The ranges of indices that close every cut on a figure of `segments`.
    pub fn cap_ranges(&self, segments: SegmentSet) -> impl Iterator<Item = Range<u32>> + '_ {
        let cuts = segments.open_cuts();
        self.stump_caps.of(cuts - segments).chain(self.piece_caps.of(cuts & segments))
    }

    /// The range of indices of one cut's cap, on the side that comes off or on the other.
    pub(crate) fn cap_of(&self, cut: SegmentId, is_piece: bool) -> impl Iterator<Item = Range<u32>> + '_ {
        if is_piece { &self.piece_caps } else { &self.stump_caps }.of(cut.into())
    }

    pub(crate) fn triangles(&self, range: Range<u32>) -> impl Iterator<Item = [u32; 3]> + '_ {
        self.indices[range.start as usize..range.end as usize].as_chunks().0.iter().copied()
    }

    /// Gives every vertex so far the mean normal of those at its place.
    pub(super) fn weld_normals(&mut self) {
        let mut sums: BTreeMap<Place, Vec3> = BTreeMap::new();
        self.vertices.iter().for_each(|vertex| *sums.entry(vertex.place()).or_default() += Vec3::from(vertex.normal));
        self.vertices.iter_mut().for_each(|vertex| vertex.cap = sums[&vertex.place()].normalize_or_zero().into());
    }

    /// The vertices of the skin, but for those of props, each with its segment.
    pub(super) fn skin_vertices(&self) -> impl Iterator<Item = (&PreparedVertex, SegmentId)> + Clone {
        let all = self.vertices.iter().zip(self.segment_of.iter().copied());
        all.zip(&self.of_prop).filter(|(_, prop)| !**prop).map(|(vertex, _)| vertex)
    }
}

/// The `N` strongest of `influences`, which may name a bone more than once, with weights that sum to 1.
pub(super) fn strongest<const N: usize>(influences: impl Iterator<Item = (u16, f32)>) -> ([u16; N], [f32; N]) {
    let mut summed: Vec<(u16, f32)> = Vec::new();
    for (bone, weight) in influences.filter(|&(_, weight)| weight > 0.0) {
        match summed.iter_mut().find(|(known, _)| *known == bone) {
            Some((_, total)) => *total += weight,
            None => summed.push((bone, weight)),
        }
    }
    summed.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    summed.truncate(N);
    let total: f32 = summed.iter().map(|(_, weight)| weight).sum();
    let (mut bones, mut weights) = ([0; N], [0.0; N]);
    weights[0] = 1.0;
    for (slot, (bone, weight)) in summed.into_iter().enumerate() {
        (bones[slot], weights[slot]) = (bone, weight / total);
    }
    (bones, weights)
}

/// The exact bits of a position, by which the copies of a vertex along a seam find each other.
pub(super) type Place = [u32; 3];

impl PreparedVertex {
    pub(super) fn place(&self) -> Place {
        // Adding zero turns -0 into 0, which mirrored halves of a model differ by.
        self.position.map(|coordinate| (coordinate + 0.0).to_bits())
    }

    /// Takes the four strongest of `influences`, which may name a bone more than once.
    pub(crate) fn set_weights(&mut self, influences: impl Iterator<Item = (u16, f32)>) {
        (self.bones, self.weights) = strongest(influences);
    }

    /// Each bone with its weight, times `share`.
    pub(super) fn influences(&self, share: f32) -> impl Iterator<Item = (u16, f32)> + use<> {
        self.bones.into_iter().zip(self.weights.map(|weight| weight * share))
    }
}
