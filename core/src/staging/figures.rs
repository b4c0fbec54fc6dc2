//! Skinned meshes: their bones, and the ranges of indices to draw.

use std::ops::Range;
use std::sync::Arc;

use glam::{Affine3A, Vec3, Vec3A};

use super::layout::{FigureInstance, NEVER};
use super::{Arena, Camera, Span};
use crate::anatomy::affine;
use crate::gore::PosedFigure;
use crate::math::Bounds;
use crate::{BoneMatrix, Frame, Model, Receiver, SegmentSet};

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
    /// One of the skin pass's meshes, which has only its shape.
    Coarse(usize),
}

/// One draw of part of a model's mesh.
#[derive(Clone)]
pub struct MeshDraw {
    pub model: Arc<Model>,
    /// Of [`mesh_indices`].
    pub indices: Range<u32>,
    pub instance: u32,
    /// The part of the description that it is of, unless it is a cap or a coarse mesh.
    pub part: Option<usize>,
    /// Whether it has holes or is seen from behind, and so needs the slower pipeline.
    pub open: bool,
}

/// A model's whole index buffer: the prepared mesh, then each coarse one, then each far skin.
pub fn mesh_indices(model: &Model) -> impl Iterator<Item = &[u32]> {
    let coarse = model.lods.iter().map(|lod| &lod.indices[..]);
    std::iter::once(model.mesh.indices()).chain(coarse).chain(model.far_skins.iter().map(|far| &far.indices[..]))
}

/// Figures to draw.
#[derive(Default)]
pub struct FigurePlan {
    pub skins: Vec<MeshDraw>,
    pub caps: Vec<MeshDraw>,
    pub instances: Span,
    pending: Vec<FigureInstance>,
    /// The skinning matrices of the current figure. They end in eye space, where a frame's own end in world space.
    pub(super) eye_from_rest: Vec<BoneMatrix>,
}

impl FigurePlan {
    /// Plans the bodies pass: every figure in view, whole.
    pub fn fill(&mut self, frame: &Frame, camera: &Camera, arena: &mut Arena) {
        self.clear();
        for (gore, posed) in frame.gore.into_iter().flat_map(|gore| gore.poses.iter().map(move |posed| (gore, posed))) {
            let Some(centre) = self.pose(posed, frame.blend, camera) else { continue };
            let allowed = FAR_SKIN_PIXELS * camera.footprint(centre) / posed.size;
            let detail =
                posed.model.far_skins.iter().rposition(|far| far.error <= allowed).map_or(Detail::Full, Detail::Far);
            let cut = gore
                .shown_victim(posed.body)
                .and_then(|victim| victim.marks.list.iter().rfind(|mark| mark.cut().is_some()));
            let blood = gore.context.bleeds().then(|| gore.context.color_of(&posed.profile).absorption());
            let earlier = frame.blend - camera.steps_since(frame);
            let previous_bone =
                (earlier < frame.blend).then(|| arena.write_transforms(eye_from_rest(posed, earlier, camera)));
            let instance = FigureInstance {
                previous_bone: previous_bone.unwrap_or(NEVER),
                absorption: blood.unwrap_or_default().into(),
                palette: posed.profile.tissue.packed(gore.context.color_of(&posed.profile)),
                dryness_presence: [cut.map_or(0.0, |mark| frame.dryness(mark.wetted)), posed.presence],
                ..FigureInstance::default()
            };
            let instance = self.add(posed, instance, detail, posed.segments, arena);
            let caps = posed.model.mesh.cap_ranges(posed.segments);
            self.caps.extend(caps.map(|indices| MeshDraw {
                model: posed.model.clone(),
                indices,
                instance,
                part: None,
                open: true,
            }));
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
        let capsules = posed.figure().capsules().flat_map(|(_, _, capsule)| [capsule.a, capsule.b]);
        let bounds = Bounds::of(capsules.map(|end| Vec3::from(end) - camera.eye));
        camera.sees(bounds.centre(), bounds.half().length() + CULL_MARGIN * posed.scale()).then_some(())?;
        self.eye_from_rest.clear();
        self.eye_from_rest.extend(eye_from_rest(posed, blend, camera).map(|bone| bone.to_cols_array_2d()));
        Some(bounds.centre())
    }

    /// Adds the skin of some segments of the current figure, in some detail. Returns its instance.
    pub(super) fn add(
        &mut self,
        posed: &PosedFigure,
        instance: FigureInstance,
        detail: Detail,
        segments: SegmentSet,
        arena: &mut Arena,
    ) -> u32 {
        let first_bone = arena.write_transforms(self.eye_from_rest.iter().map(affine));
        let index = self.pending.len() as u32;
        self.pending.push(FigureInstance { first_bone, receiver: Receiver::body(posed.body).bits(), ..instance });
        let model = &posed.model;
        let draw = |indices, part, open| MeshDraw { model: model.clone(), indices, instance: index, part, open };
        let start_of = |copy: usize| mesh_indices(model).take(copy + 1).map(<[u32]>::len).sum::<usize>() as u32;
        if let Detail::Coarse(lod) = detail {
            let base = start_of(lod);
            let ranges = model.lods[lod].ranges.of(segments);
            self.skins.extend(ranges.map(|range| draw(base + range.start..base + range.end, None, false)));
        } else {
            for (part, material) in model.mesh.materials().iter().enumerate() {
                let open = material.double_sided || material.cutoff > 0.0 || posed.presence < 1.0;
                if let Detail::Far(far) = detail {
                    let (base, ranges) =
                        (start_of(model.lods.len() + far), model.far_skins[far].parts[part].of(segments));
                    self.skins.extend(ranges.map(|range| draw(base + range.start..base + range.end, Some(part), open)));
                } else {
                    self.skins
                        .extend(model.mesh.part_ranges(part, segments).map(|range| draw(range, Some(part), open)));
                }
            }
        }
        index
    }

    pub(super) fn finish(&mut self, arena: &mut Arena) {
        self.instances = arena.write(self.pending.iter().copied());
    }
}

/// A figure's bones in eye space, `blend` of the way through the last step, which may be before its start.
fn eye_from_rest(posed: &PosedFigure, blend: f32, camera: &Camera) -> impl Iterator<Item = Affine3A> {
    posed.previous.iter().zip(&posed.bones).map(move |(before, now)| {
        let [before, now] = [before, now].map(affine).map(|mut bone| {
            bone.translation -= Vec3A::from(camera.eye);
            bone
        });
        let matrix3 = before.matrix3 * (1.0 - blend) + now.matrix3 * blend;
        Affine3A { matrix3, translation: before.translation.lerp(now.translation, blend) }
    })
}
