//! Skinned meshes: their bones, and the ranges of indices to draw.

use std::ops::Range;

use glam::{Affine3A, Vec3};

use super::layout::{FigureInstance, MESH_HOLES, MESH_RELIEF, MESH_RICH, NEVER};
use super::{Arena, Camera, MeshDraw, Span, mesh_indices};
use crate::anatomy::affine;
use crate::gore::PosedFigure;
use crate::math::Bounds;
use crate::{BoneMatrix, Frame, Receiver, SegmentSet};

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
    pub caps: Vec<MeshDraw>,
    pub instances: Span,
    pending: Vec<FigureInstance>,
    /// The skinning matrices of the current figure. They end in eye space, where a frame's own end in world space.
    pub(super) eye_from_rest: Vec<BoneMatrix>,
    /// How far its morphs are from rest.
    morph_changes: Vec<f32>,
    /// As [`PosedFigure::morph_reach`].
    pub(super) morph_reach: f32,
}

impl FigurePlan {
    /// Plans the caps of every figure in view, and `with_skins` the figures themselves.
    pub fn fill(&mut self, frame: &Frame, camera: &Camera, with_skins: bool, arena: &mut Arena) {
        self.clear();
        for (gore, posed) in frame.figures() {
            if !with_skins && posed.model.mesh.cap_ranges(posed.segments).next().is_none() {
                continue;
            }
            let Some(centre) = self.pose(posed, frame.blend, camera) else { continue };
            let allowed = FAR_SKIN_PIXELS * camera.footprint(centre) / posed.size;
            let detail =
                posed.model.far_skins.iter().rposition(|far| far.error <= allowed).map_or(Detail::Full, Detail::Far);
            let cut =
                gore.victim(posed.body).and_then(|victim| victim.marks.list.iter().rfind(|mark| mark.cut().is_some()));
            let blood = gore.context.bleeds().then(|| gore.context.color_of(&posed.profile).absorption());
            let earlier = camera.steps_since(frame);
            let previous_bone = (earlier > 0.0).then(|| {
                let bones = eye_from_rest(posed, frame.blend, earlier, camera);
                write_pose(bones, posed.morph_changes(frame.blend - earlier), arena)
            });
            let instance = FigureInstance {
                previous_bone: previous_bone.unwrap_or(NEVER),
                absorption: blood.unwrap_or_default().into(),
                palette: posed.profile.tissue.packed(gore.context.color_of(&posed.profile)),
                dryness_presence: [cut.map_or(0.0, |mark| frame.dryness(mark.wetted)), posed.presence],
                ..FigureInstance::default()
            };
            let skin = if with_skins { posed.segments } else { SegmentSet::default() };
            let instance = self.add(posed, instance, detail, skin, arena);
            let caps = posed.model.mesh.cap_ranges(posed.segments);
            self.caps.extend(caps.map(|indices| MeshDraw::new(&posed.model, indices, instance, None, MESH_HOLES)));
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

    /// Adds the skin of some segments of the current figure, in some detail. Returns its instance.
    pub(super) fn add(
        &mut self,
        posed: &PosedFigure,
        instance: FigureInstance,
        detail: Detail,
        segments: SegmentSet,
        arena: &mut Arena,
    ) -> u32 {
        let first_bone = write_pose(self.eye_from_rest.iter().map(affine), self.morph_changes.iter().copied(), arena);
        let index = self.pending.len() as u32;
        self.pending.push(FigureInstance { first_bone, receiver: Receiver::body(posed.body).bits(), ..instance });
        let model = &posed.model;
        // Takes a range of one of the copies in `mesh_indices`.
        let draws = |copy: usize, part, needs| {
            let base = mesh_indices(model).take(copy).map(<[u32]>::len).sum::<usize>() as u32;
            move |range: Range<u32>| MeshDraw::new(model, base + range.start..base + range.end, index, part, needs)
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
        index
    }

    pub(super) fn finish(&mut self, arena: &mut Arena) {
        self.instances = arena.write(self.pending.iter().copied());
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
