//! Takes a limb off by its joint matrices alone.
//!
//! A cut lies part of the way along a bone, and one matrix moves all of that bone's skin. The bone is therefore squashed
//! until its skin ends at the cut, and the bones beyond are flattened into the cut's face, under the cap.

use glam::{Affine3A, Mat3, Vec3};

use crate::anatomy::CutPlane;
use crate::{Draw, Model, SegmentId};

/// What is left of a length that is flattened. It keeps the matrix invertible, for the host's normals.
const FLAT: f32 = 1e-3;
/// A bone that would be squashed to less than this share of its length is flattened instead.
const LEAST_KEPT: f32 = 0.15;
/// The share of a cut's radius that flattened skin may fill.
const FILLED: f32 = 0.9;

/// The skin that one bone moves most, as one cut sees it.
#[derive(Clone, Copy, Debug)]
struct Span {
    /// Metres that it reaches before the cut and beyond it. It is `None` on a side where it has no skin.
    reach: [Option<f32>; 2],
    /// The most metres from the cut's axis.
    radius: f32,
}

#[derive(Debug)]
pub(super) struct Collapser {
    /// For each cut, a span for each bone.
    spans: [Vec<Span>; SegmentId::COUNT],
}

impl Collapser {
    pub fn new(model: &Model) -> Self {
        Self { spans: SegmentId::table(|segment| spans(model, segment).unwrap_or_default()) }
    }

    /// What must take the place of a bone's skinning matrix to keep its skin inside what a draw has, if anything must.
    pub fn collapse(&self, draw: &Draw, bone: usize, host_from_rest: Affine3A) -> Option<Affine3A> {
        let mut squashed = None;
        let open = draw.segments.open_cuts();
        for cut in draw.model.cuts.planes.iter().filter(|cut| open.contains(cut.segment)) {
            let Some(stump) = draw.model.stumps[cut.segment.index()] else { continue };
            let span = self.spans[cut.segment.index()][bone];
            let is_piece = draw.segments.contains(cut.segment);
            let [kept, lost] = if is_piece { [span.reach[1], span.reach[0]] } else { span.reach };
            let Some(lost) = lost else { continue };
            match kept.map(|kept| (kept, kept / (kept + lost).max(f32::EPSILON))) {
                Some((kept, share)) if share >= LEAST_KEPT => {
                    let fixed = cut.origin + cut.normal * if is_piece { kept } else { -kept };
                    squashed = Some(squashed.unwrap_or(host_from_rest) * scaled_about(fixed, cut, share, 1.0));
                }
                _ => {
                    let across = (FILLED * stump.radius / span.radius).clamp(FLAT, 1.0);
                    let cap = draw.space.host_from_world() * draw.world_from_rest_at(&stump.point);
                    return Some(cap * scaled_about(stump.point.rest, cut, FLAT, across));
                }
            }
        }
        squashed
    }
}

/// Scales about a point, by one factor along a cut's normal and another across it.
fn scaled_about(point: Vec3, cut: &CutPlane, along: f32, across: f32) -> Affine3A {
    let [x, y, z] = Vec3::AXES.map(|axis| axis * across + cut.normal * axis.dot(cut.normal) * (along - across));
    let scale = Mat3::from_cols(x, y, z);
    Affine3A::from_mat3_translation(scale, point - scale * point)
}

fn spans(model: &Model, segment: SegmentId) -> Option<Vec<Span>> {
    let cut = model.cuts.of(segment)?;
    let centre = model.stumps[segment.index()]?.point.rest;
    let beyond = segment.subtree();
    let mut spans = vec![Span { reach: [None; 2], radius: 0.0 }; model.bone_count()];
    let mut add = |bone: usize, point: Vec3, segment: SegmentId| {
        let is_beyond = beyond.contains(segment);
        let span = &mut spans[bone];
        let reach = span.reach[usize::from(is_beyond)].get_or_insert(0.0);
        *reach = reach.max(if is_beyond { cut.distance(point) } else { -cut.distance(point) });
        span.radius = span.radius.max((point - centre).reject_from_normalized(cut.normal).length());
    };
    let mut has_skin = vec![false; model.bone_count()];
    for (vertex, &segment) in model.mesh.vertices.iter().zip(&model.mesh.segment_of) {
        has_skin[usize::from(vertex.bones[0])] = true;
        add(vertex.bones[0].into(), vertex.position.into(), segment);
    }
    for bone in (0..model.bone_count()).filter(|&bone| !has_skin[bone]) {
        let origin = model.skeleton.origins[bone];
        let segment = model.skeleton.rig.segment_of[bone];
        let is_short_of_cut = segment == cut.segment && cut.distance(origin) < 0.0;
        add(bone, origin, if is_short_of_cut { cut.holder } else { segment });
    }
    Some(spans)
}
