//! Skinned meshes: their bones, and the ranges of indices to draw.

use std::ops::Range;

use glam::{Affine3A, Vec3};

use super::carving::{self, Cavity};
use super::layout::{FLESH_MOUTH, FigureInstance, MESH_CARVED, MESH_HOLES, MESH_RELIEF, MESH_RICH, NEVER};
use super::mesh_draw::first_index;
use super::mouths::Mouths;
use super::{Arena, Camera, Fidelity, MeshDraw, Span};
use crate::anatomy::affine;
use crate::gore::PosedFigure;
use crate::math::Bounds;
use crate::{BoneMatrix, Frame, Receiver, SegmentId, SegmentSet};

/// Metres round a figure's bones, at the usual height, for its capsules' radii, its hair and hat, and its move since
/// the step before.
const CULL_MARGIN: f32 = 0.5;

/// Pixels by which a body's skin may stray from its place, for the sake of fewer triangles.
const FAR_SKIN_PIXELS: f32 = 0.5;

/// Which of a model's meshes to draw.
#[derive(Clone, Copy)]
pub(super) enum Detail {
    Full,
    /// One of its far skins, which has its materials.
    Far(usize),
    /// Its shape alone, whole or as one of the skin pass's coarse meshes.
    Shape(Option<usize>),
}

/// Figures to draw.
#[derive(Default)]
pub struct FigurePlan {
    pub skins: Vec<MeshDraw>,
    /// All that shows bare flesh: caps, the faces of slices and the mouths of wounds.
    pub caps: Vec<MeshDraw>,
    pub instances: Span,
    pending: Vec<FigureInstance>,
    /// The current figure's.
    pub(super) cavities: Vec<Cavity>,
    pub(super) mouths: Mouths,
    /// The skinning matrices of the current figure. They end in eye space, where a frame's own end in world space.
    pub(super) eye_from_rest: Vec<BoneMatrix>,
    /// How far its morphs are from rest.
    morph_changes: Vec<f32>,
    /// As [`PosedFigure::morph_reach`].
    pub(super) morph_reach: f32,
}

impl FigurePlan {
    /// Plans the bare flesh of every figure in view, and `with_skins` the figures themselves.
    pub fn fill(&mut self, frame: &Frame, camera: &Camera, with_skins: bool, arena: &mut Arena) {
        self.clear();
        self.mouths.begin_view();
        let fidelity = Fidelity::of(frame);
        for (gore, posed) in frame.figures() {
            let victim = gore.victim(posed.body);
            let marks = victim.map_or(&[][..], |victim| &victim.marks.list);
            let is_cut = posed.model.mesh.cap_ranges(posed.segments).next().is_some() || !posed.portion.is_whole();
            if !with_skins && !is_cut && marks.is_empty() {
                continue;
            }
            let Some(centre) = self.pose(posed, frame.blend, camera) else { continue };
            let footprint = camera.footprint(centre) / posed.size;
            let allowed = FAR_SKIN_PIXELS * fidelity.coarseness * footprint;
            // A host's own skin is as fine at any quality, and the mouths must fit that.
            let allowed = if with_skins { allowed } else { allowed.min(FAR_SKIN_PIXELS * footprint) };
            let far = posed.model.far_skins.iter().rposition(|far| far.error <= allowed);
            let cut = marks.iter().rfind(|mark| mark.is_ring());
            let color = gore.context.color_of(&posed.profile);
            let blood = gore.context.bleeds().then(|| gore.context.shown(color).absorption());
            let earlier = camera.steps_since(frame);
            let previous_bone = (earlier > 0.0).then(|| {
                let bones = eye_from_rest(posed, frame.blend, earlier, camera);
                write_pose(bones, posed.morph_changes(frame.blend - earlier), arena)
            });
            let instance = FigureInstance {
                previous_bone: previous_bone.unwrap_or(NEVER),
                absorption: blood.unwrap_or_default().into(),
                palette: gore.context.palette_of(&posed.profile),
                dryness_presence: [cut.map_or(0.0, |mark| frame.dryness_of(color, mark.wetted)), posed.presence],
                ..FigureInstance::default()
            };
            // A host's shaders open every wound, however small it is in the picture.
            let least_width = if with_skins { fidelity.cavity_pixels * footprint } else { 0.0 };
            let cavities = gore.context.settings.holes.then(|| Cavity::all(frame, gore, posed, least_width));
            self.cavities.clear();
            self.cavities.extend(cavities.into_iter().flatten());
            if !with_skins && !is_cut && self.cavities.is_empty() {
                continue;
            }
            let instance = self.instance(posed, instance, is_cut || !self.cavities.is_empty(), arena);
            if with_skins {
                let detail = far.map_or(Detail::Full, Detail::Far);
                self.add_skin(posed, instance, detail, posed.segments, carving::carved_segments(posed, &self.cavities));
            }
            let rich_width = fidelity.cavity_pixels * footprint;
            let marks = victim.map(|victim| &victim.marks);
            self.add_cuts(posed, marks, instance, [rich_width, fidelity.cut_pixels * footprint], arena);
            self.add_mouths(posed, instance, far, rich_width, arena);
        }
        self.finish(arena);
    }

    /// Lets go of the models.
    pub fn clear(&mut self) {
        self.skins.clear();
        self.caps.clear();
        self.pending.clear();
    }

    /// Makes a figure the current one, and returns its middle in eye space if any of it may be in view.
    pub(super) fn pose(&mut self, posed: &PosedFigure, blend: f32, camera: &Camera) -> Option<Vec3> {
        let capsules = posed.shown().capsules().flat_map(|(_, _, capsule)| [capsule.a, capsule.b]);
        let bounds = Bounds::of(capsules.map(|end| Vec3::from(end) - camera.eye));
        self.morph_reach = posed.morph_reach();
        let radius = bounds.half().length() + CULL_MARGIN * posed.scale() + self.morph_reach * posed.size;
        camera.sees(bounds.centre(), radius).then_some(())?;
        self.eye_from_rest.clear();
        self.eye_from_rest.extend(eye_from_rest(posed, blend, 0.0, camera).map(|bone| bone.to_cols_array_2d()));
        self.morph_changes.clear();
        self.morph_changes.extend(posed.morph_changes(blend));
        Some(bounds.centre())
    }

    /// Writes the current figure's pose and, if it `is_carved`, its facets and cavities. Returns `instance` with their rows.
    pub(super) fn instance(
        &self,
        posed: &PosedFigure,
        instance: FigureInstance,
        is_carved: bool,
        arena: &mut Arena,
    ) -> FigureInstance {
        let first_bone = write_pose(self.eye_from_rest.iter().map(affine), self.morph_changes.iter().copied(), arena);
        let rows = || carving::rows(posed, self.cavities.iter().copied(), self.cavities.len());
        let carving = if is_carved { arena.write_rows(rows()) } else { NEVER };
        FigureInstance {
            first_bone,
            receiver_carving_segment_flesh: [Receiver::body(posed.body).bits(), carving, NEVER, FLESH_MOUTH],
            ..instance
        }
    }

    /// Adds an instance for one segment, or for any, and one kind of flesh. Returns its index.
    pub(super) fn push(&mut self, mut instance: FigureInstance, segment: Option<SegmentId>, flesh: u32) -> u32 {
        instance.receiver_carving_segment_flesh[2] = segment.map_or(NEVER, |segment| segment.index() as u32);
        instance.receiver_carving_segment_flesh[3] = flesh;
        self.pending.push(instance);
        self.pending.len() as u32 - 1
    }

    /// Adds the skin of some segments of the current figure, in some detail. Only those that are `carved` pay for that.
    pub(super) fn add_skin(
        &mut self,
        posed: &PosedFigure,
        instance: FigureInstance,
        detail: Detail,
        segments: SegmentSet,
        carved: SegmentSet,
    ) {
        let whole = self.push(instance, None, FLESH_MOUTH);
        let sliced = segments & posed.portion.cut_segments();
        self.add_ranges(posed, whole, detail, segments - carved, 0);
        self.add_ranges(posed, whole, detail, (segments & carved) - sliced, MESH_CARVED);
        // The face of a slice is of the full mesh, and must fit the skin round it.
        let detail = if matches!(detail, Detail::Far(_)) { Detail::Full } else { detail };
        for segment in sliced.ids() {
            let own = self.push(instance, Some(segment), FLESH_MOUTH);
            self.add_ranges(posed, own, detail, segment.into(), MESH_CARVED);
        }
    }

    fn add_ranges(&mut self, posed: &PosedFigure, index: u32, detail: Detail, segments: SegmentSet, carving: u32) {
        if segments.is_empty() {
            return;
        }
        let model = &posed.model;
        // Takes a range of one of the copies in `mesh_indices`.
        let draws = |copy: usize, part, needs: u32| {
            let base = first_index(model, copy);
            move |range: Range<u32>| {
                MeshDraw::new(model, base + range.start..base + range.end, index, part, needs | carving)
            }
        };
        let materials = model.mesh.materials().iter().enumerate().map(|(part, material)| {
            let is_open = material.double_sided || material.cutoff > 0.0 || posed.presence < 1.0;
            let needs =
                [(is_open, MESH_HOLES), (material.normal_map.is_some(), MESH_RELIEF), (material.is_rich(), MESH_RICH)];
            (part, needs.into_iter().filter_map(|(has, need)| has.then_some(need)).sum())
        });
        match detail {
            Detail::Shape(None) => self.skins.extend(model.mesh.skin_ranges(segments).map(draws(0, None, 0))),
            Detail::Shape(Some(lod)) => {
                self.skins.extend(model.lods[lod].ranges.of(segments).map(draws(1 + lod, None, 0)))
            }
            Detail::Full => materials.for_each(|(part, needs)| {
                self.skins.extend(model.mesh.part_ranges(part, segments).map(draws(0, Some(part), needs)));
            }),
            Detail::Far(far) => materials.for_each(|(part, needs)| {
                let ranges = model.far_skins[far].parts[part].of(segments);
                self.skins.extend(ranges.map(draws(1 + model.lods.len() + far, Some(part), needs)));
            }),
        }
    }

    /// Puts the draws that share a pipeline together, and within those the draws that share a material.
    pub(super) fn finish(&mut self, arena: &mut Arena) {
        for draws in [&mut self.skins, &mut self.caps] {
            draws.sort_unstable_by_key(|draw| {
                (
                    draw.needs,
                    draw.part,
                    draw.staged_vertices,
                    draw.has_staged_indices,
                    draw.instance,
                    draw.indices.start,
                )
            });
        }
        self.instances = arena.copy(&self.pending);
    }
}

/// Writes a figure's bones with its morphs behind them, and returns the first row.
fn write_pose(
    bones: impl Iterator<Item = Affine3A>,
    morph_changes: impl Iterator<Item = f32>,
    arena: &mut Arena,
) -> u32 {
    let first_bone = arena.write_transforms(bones);
    arena.write(morph_changes);
    first_bone
}

/// A figure's bones in eye space, `earlier` steps before the moment that is drawn.
fn eye_from_rest(posed: &PosedFigure, blend: f32, earlier: f32, camera: &Camera) -> impl Iterator<Item = Affine3A> {
    (0..posed.bones.len()).map(move |bone| posed.bone_at(bone, blend, earlier, camera.eye))
}
