//! What slices have left of a body's segments.

use std::sync::{Arc, OnceLock};

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::SkinPoint;
use super::cut_faces::{CutFace, FaceMesh};
use super::inner::Chunk;
use crate::math::Bounds;
use crate::rolls::Key;
use crate::{Capsule, Model, SegmentId, SegmentSet, StateHash};

/// What is left of a part moves with its neighbour if it is less than this share of the largest that is left beside it.
const SLIGHT_SHARE: f32 = 0.1;
/// A hull's corners are its furthest points along these directions, and against them.
const HULL_DIRECTIONS: [[f32; 3]; 13] = [
    [1.0, 0.0, 0.0],
    [0.0, 1.0, 0.0],
    [0.0, 0.0, 1.0],
    [1.0, 1.0, 0.0],
    [1.0, -1.0, 0.0],
    [1.0, 0.0, 1.0],
    [1.0, 0.0, -1.0],
    [0.0, 1.0, 1.0],
    [0.0, 1.0, -1.0],
    [1.0, 1.0, 1.0],
    [1.0, 1.0, -1.0],
    [1.0, -1.0, 1.0],
    [1.0, -1.0, -1.0],
];

/// The planes by which slices have cut a figure's segments. Hand it from [`Limbs::portion`](crate::Limbs::portion) to
/// [`Figure::portion`](crate::Figure::portion). A clone shares everything. What serde makes of it serves one build.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Portion(Option<Arc<Shape>>);

#[derive(Debug, Serialize, Deserialize)]
struct Shape {
    facets: Vec<Facet>,
    /// One for each part of each segment that has a facet.
    remnants: Vec<Remnant>,
    wounds: Vec<FacetWound>,
    /// They are made when they are first drawn.
    #[serde(skip)]
    faces: OnceLock<Vec<CutFace>>,
}

/// One plane through one segment, in rest space.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Facet {
    pub segment: SegmentId,
    /// It points out of what is kept.
    pub normal: Vec3,
    pub offset: f32,
    /// It was worn through, and not cut.
    pub is_torn: bool,
}

/// The bare flesh that a facet leaves.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct FacetWound {
    /// Tells it from the others of its body, and stays the same through later slices.
    pub key: Key,
    /// Its middle, facing out.
    pub point: SkinPoint,
    pub radius: f32,
}

/// What is left of one part, in rest space.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[doc(hidden)]
pub struct Remnant {
    part: usize,
    pub litres: f32,
    /// It has none if it is too slight to move by itself.
    pub capsule: Option<Capsule>,
    /// The corners of its convex hull.
    pub hull: Vec<[f32; 3]>,
}

impl Facet {
    /// Metres beyond it, on the side that is gone.
    pub fn distance(&self, rest: Vec3) -> f32 {
        self.normal.dot(rest) - self.offset
    }

    /// The same for the other side.
    pub fn opposite(self) -> Self {
        Self { normal: -self.normal, offset: -self.offset, ..self }
    }
}

impl PartialEq for Portion {
    fn eq(&self, other: &Self) -> bool {
        self.facets() == other.facets()
    }
}

impl Portion {
    pub(crate) fn whole() -> &'static Self {
        static WHOLE: Portion = Portion(None);
        &WHOLE
    }

    /// That of a figure which has `segments`. Facets of any others are left out.
    pub(crate) fn new(model: &Model, segments: SegmentSet, mut facets: Vec<Facet>) -> Self {
        facets.retain(|facet| segments.contains(facet.segment));
        if facets.is_empty() {
            return Self::default();
        }
        let mut remnants = Vec::new();
        let mut nearby = vec![(Vec3::ZERO, 0, 0); facets.len()];
        let is_cut = |segment: SegmentId| facets.iter().any(|facet| facet.segment == segment);
        let mut points = Vec::new();
        for (index, _) in model.parts().iter().enumerate().filter(|(_, part)| is_cut(part.id)) {
            points.clear();
            let chunks = model.inner.chunks.iter().filter(|chunk| chunk.part == index);
            chunks.for_each(|chunk| points.extend(kept_points(chunk, &facets)));
            remnants.push(Remnant::new(model, index, &points));
            for (facet, (sum, count, part)) in facets.iter().zip(&mut nearby) {
                let is_on_face = |point: &&Vec3| facet.distance(**point) > -model.inner.solid.cell;
                let own = points.iter().filter(|_| facet.segment == model.parts()[index].id).filter(is_on_face);
                let (own_sum, own_count) = own.fold((Vec3::ZERO, 0), |(sum, count), &point| (sum + point, count + 1));
                *part = if own_count > *count { index } else { *part };
                *sum += own_sum;
                *count += own_count;
            }
        }
        let whole = |chunk: &&Chunk| segments.contains(chunk.segment) && !is_cut(chunk.segment);
        let largest_whole = model.inner.chunks.iter().filter(whole).map(|chunk| chunk.points.len()).max().unwrap_or(0);
        let largest = remnants.iter().map(|remnant| remnant.litres);
        let largest = largest.fold(largest_whole as f32 * model.inner.solid.cell_litres(), f32::max);
        for remnant in &mut remnants {
            let own = model.part_litres(remnant.part).min(largest);
            remnant.capsule.take_if(|_| remnant.litres < SLIGHT_SHARE * own);
        }
        let wounds = facets.iter().zip(nearby).filter(|(_, (_, count, _))| *count > 0);
        let wounds =
            wounds.map(|(facet, (sum, count, part))| FacetWound::new(model, facet, sum / count as f32, count, part));
        Self(Some(Arc::new(Shape { wounds: wounds.collect(), facets, remnants, faces: OnceLock::new() })))
    }

    /// Whether no slice has cut it.
    pub fn is_whole(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn facets(&self) -> &[Facet] {
        self.0.as_ref().map_or(&[], |shape| &shape.facets)
    }

    pub(crate) fn wounds(&self) -> &[FacetWound] {
        self.0.as_ref().map_or(&[], |shape| &shape.wounds)
    }

    /// The segments that have a facet.
    pub(crate) fn cut_segments(&self) -> SegmentSet {
        self.facets().iter().map(|facet| facet.segment).collect()
    }

    /// Whether a point of a segment is on the near side of all its facets.
    pub(crate) fn keeps(&self, segment: SegmentId, rest: Vec3) -> bool {
        keeps(self.facets(), segment, rest)
    }

    /// What is left of a part, if its segment has been cut.
    #[doc(hidden)]
    pub fn remnant(&self, part: usize) -> Option<&Remnant> {
        self.0.as_ref()?.remnants.iter().find(|remnant| remnant.part == part)
    }

    /// The triangles that close each facet.
    pub(crate) fn faces(&self, model: &Model) -> &[CutFace] {
        let make = || self.facets().iter().map(|facet| FaceMesh::of_facet(model, facet)).collect();
        self.0.as_ref().map_or(&[], |shape| shape.faces.get_or_init(make))
    }

    /// For tests: each facet's segment, its plane, and the triangles that close it, in rest space.
    #[doc(hidden)]
    pub fn sections<'a>(
        &'a self,
        model: &Model,
    ) -> impl Iterator<Item = (SegmentId, [f32; 4], Vec<[[f32; 3]; 3]>)> + use<'a> {
        self.facets().iter().zip(self.faces(model)).map(|(facet, CutFace { flat, .. })| {
            let triangles = flat
                .indices
                .as_chunks()
                .0
                .iter()
                .map(|corners| corners.map(|corner| flat.vertices[corner as usize].position));
            (facet.segment, facet.normal.extend(facet.offset).into(), triangles.collect())
        })
    }

    pub(crate) fn add_to(&self, hash: &mut StateHash) {
        for facet in self.facets() {
            hash.number(facet.segment.index() as u64).floats(&facet.normal.extend(facet.offset).to_array());
        }
    }
}

fn keeps(facets: &[Facet], segment: SegmentId, rest: Vec3) -> bool {
    facets.iter().all(|facet| facet.segment != segment || facet.distance(rest) <= 0.0)
}

pub(crate) fn kept_points<'a>(chunk: &'a Chunk, facets: &'a [Facet]) -> impl Iterator<Item = Vec3> + 'a {
    chunk.points.iter().copied().filter(|&point| keeps(facets, chunk.segment, point))
}

impl FacetWound {
    /// From the middle of the `count` points of the grid that lie on it, most of which are in `part`.
    fn new(model: &Model, facet: &Facet, middle: Vec3, count: usize, part: usize) -> Self {
        let bits = facet.normal.extend(facet.offset).to_array().map(f32::to_bits);
        let point = SkinPoint {
            rest: middle,
            normal: facet.normal,
            segment: facet.segment,
            bones: [model.parts()[part].bone as u16; 4],
            weights: [1.0, 0.0, 0.0, 0.0],
        };
        let radius = (count as f32 / std::f32::consts::PI).sqrt() * model.inner.solid.cell;
        Self { key: bits.into_iter().fold(Key(facet.segment.index() as u64), Key::with), point, radius }
    }
}

impl Remnant {
    fn new(model: &Model, part: usize, points: &[Vec3]) -> Self {
        /// Each point of the grid stands for a cube. The hull takes in this share of its side, and so fits both halves side by side.
        const PADDING: f32 = 0.25;
        let cell = model.inner.solid.cell;
        let mut hull = Vec::new();
        for direction in HULL_DIRECTIONS.map(Vec3::from).into_iter().filter(|_| !points.is_empty()) {
            let mut ends = [(f32::MAX, Vec3::ZERO), (f32::MIN, Vec3::ZERO)];
            for &point in points {
                let reach = point.dot(direction);
                ends[0] = if reach < ends[0].0 { (reach, point) } else { ends[0] };
                ends[1] = if reach > ends[1].0 { (reach, point) } else { ends[1] };
            }
            let padding = direction * cell * PADDING;
            hull.extend([ends[0].1 - padding, ends[1].1 + padding].map(<[f32; 3]>::from));
        }
        let bounds = Bounds::of(hull.iter().map(|&corner| corner.into()));
        let whole = model.parts()[part].capsule;
        let axis = (Vec3::from(whole.b) - Vec3::from(whole.a)).normalize_or(Vec3::Y);
        let corners: Vec<Vec3> = hull.iter().map(|&corner| corner.into()).collect();
        let capsule = (!points.is_empty()).then(|| super::parts::capsule_round(&corners, bounds.centre(), axis));
        Self { part, litres: points.len() as f32 * model.inner.solid.cell_litres(), capsule, hull }
    }
}
