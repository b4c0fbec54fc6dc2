//! The marks on skin that a view sees, and the meshes that find the skin under them.

use glam::Vec3;

use super::layout::{FigureInstance, SoakInstance, WoundInstance};
use super::tiles::Tiles;
use super::{Arena, Camera, FigurePlan, Span};
use crate::anatomy::affine;
use crate::gore::{Mark, Posed};
use crate::math::{Bounds, ramp, tangent};
use crate::{Frame, SegmentSet};

/// What the skin pass draws.
#[derive(Default)]
pub struct SkinPlan {
    pub figures: FigurePlan,
    pub soaks: Span,
    pub wounds: Span,
    pub tiles: Span,
    pending_soaks: Vec<SoakInstance>,
    pending_wounds: Vec<WoundInstance>,
    pub touched: Tiles,
}

/// Pixels by which a coarse mesh may stray. The host's depth corrects each point, so only the normals feel it.
const LOD_PIXELS: f32 = 4.0;
/// A tag has twelve bits, and 0 is none.
const MOST_TAGS: u32 = 4095;
/// Seconds in which a run gets most of the way to its length.
const RUN_SECONDS: f32 = 2.2;

/// What the marks of one figure share.
struct Canvas<'a> {
    posed: &'a Posed,
    tag: u32,
    absorption: Vec3,
    presence: f32,
    footprint: f32,
}

impl SkinPlan {
    pub fn fill(&mut self, frame: &Frame, camera: &Camera, arena: &mut Arena) {
        self.figures.clear();
        self.pending_soaks.clear();
        self.pending_wounds.clear();
        self.touched.reset(camera);
        let mut tag = 1;
        for (gore, posed) in frame.gore.into_iter().flat_map(|gore| gore.poses.iter().map(move |posed| (gore, posed))) {
            let Some(victim) = gore.victim(posed.body).filter(|victim| !victim.marks.0.is_empty() && tag <= MOST_TAGS)
            else {
                continue;
            };
            let Some(centre) = self.figures.pose(posed, frame.blend, camera) else { continue };
            let (absorption, footprint) = (gore.spill.color_of(&posed.profile).absorption(), camera.footprint(centre));
            let canvas =
                Canvas { posed, tag, absorption, presence: frame.presence(victim.fading) * posed.presence, footprint };
            let marked = victim.marks.0.iter().filter_map(|mark| self.add_mark(mark, &canvas, frame, camera));
            let segments = marked.fold(SegmentSet::default(), |all, segments| all | segments);
            if !segments.is_empty() {
                let lods = &posed.model.lods;
                let lod = lods.iter().rposition(|lod| lod.error <= LOD_PIXELS * footprint);
                let swell = lod.map_or(0.0, |lod| lods[lod].error * 1.5) + footprint * 0.7;
                self.figures.add(
                    posed,
                    FigureInstance { tag, swell, ..FigureInstance::default() },
                    lod,
                    segments,
                    arena,
                );
                tag += 1;
            }
        }
        self.figures.finish(arena);
        self.soaks = arena.write(self.pending_soaks.iter().copied());
        self.wounds = arena.write(self.pending_wounds.iter().copied());
        self.tiles = arena.write(self.touched.runs());
    }

    /// Adds a mark if it shows on this figure, and returns the segments that it lies on.
    fn add_mark(&mut self, mark: &Mark, canvas: &Canvas, frame: &Frame, camera: &Camera) -> Option<SegmentSet> {
        let Canvas { posed, tag, absorption, presence, footprint } = *canvas;
        (mark.cut.is_none() || posed.segments.contains(mark.point.segment)).then_some(())?;
        let world_from_rest = mark.point.world_from_rest(&self.figures.bones);
        let (at, world_normal) = mark.point.posed(&self.figures.bones);
        // A mark wraps a little way round a limb, so it shows until it faces well away.
        (mark.cut.is_some() || camera.to_eye(at).normalize_or_zero().dot(world_normal) > -0.6).then_some(())?;

        let age = frame.since(mark.born);
        let radius = mark.radius * if mark.cut.is_some() { 1.0 } else { 1.0 - 0.6 * libm::expf(-age * 3.0) };
        let run = mark.run * (1.0 - libm::expf(-age / RUN_SECONDS));
        let (centre, scale) = (mark.point.rest, posed.model.scale());
        // These reaches are those of `skin/soak.frag`: the patch with its spatter, and the runs below it.
        let reach = if mark.cut.is_some() { 2.0 } else { 1.6 };
        let head = Bounds::around(
            centre + mark.down * radius * 0.4,
            Vec3::splat(radius * reach) + mark.down.abs() * radius * 0.4,
        );
        let tail = Bounds::around(
            centre + mark.down * (run * 0.5 + radius * 0.7),
            Vec3::splat(radius * 1.15) + mark.down.abs() * run * 0.5,
        );
        let tail = Bounds::around(tail.centre(), tail.half() + mark.point.normal.abs() * run * 0.25);
        let (rect, segments) = self.locate(head.union(tail), posed, camera)?;
        self.touched.add_rect(rect);
        let dryness = frame.dryness(mark.wetted);
        let (normal, facing) = if mark.cut.is_some() {
            (tangent(mark.down, Vec3::Z), Vec3::ZERO)
        } else {
            (mark.point.normal, world_normal)
        };
        self.pending_soaks.push(SoakInstance {
            rect,
            tag,
            centre_radius: centre.extend(radius).into(),
            normal_run: normal.extend(run).into(),
            down_seed: mark.down.extend(mark.seed).into(),
            absorption_wetness: absorption.extend((1.0 - dryness * 0.6).max(0.0)).into(),
            world_normal_footprint: facing.extend(footprint).into(),
            presence_scale: [presence, scale],
        });
        if let Some(wound) = mark.wound {
            let [length, width] = wound.size.map(|half| half * ramp(-0.03, 0.05, age));
            if let Some((inner, _)) = self.locate(Bounds::around(centre, Vec3::splat(length * 1.45)), posed, camera) {
                self.touched.add_rect(inner);
                self.pending_wounds.push(WoundInstance {
                    rect: inner,
                    tag,
                    centre_depth: centre.extend(wound.depth).into(),
                    along_length: wound.along.extend(length).into(),
                    normal_width: normal.extend(width).into(),
                    world_along_seed: world_from_rest.transform_vector3(wound.along).extend(mark.seed).into(),
                    world_normal_presence: world_normal.extend(presence).into(),
                    absorption_dryness: absorption.extend(dryness * 0.5).into(),
                });
            }
        }
        Some(segments)
    }

    /// The pixels and the segments that the skin inside a box of rest space may be on, in the pose in hand.
    fn locate(&self, region: Bounds, posed: &Posed, camera: &Camera) -> Option<([u16; 4], SegmentSet)> {
        let mut found = (Bounds::default(), SegmentSet::default());
        for extent in posed.model.extents.iter().filter(|extent| !(extent.segments & posed.segments).is_empty()) {
            let Some(part) = extent.bounds.intersection(region) else { continue };
            let bone = affine(&self.figures.bones[extent.bone]);
            // Skin that other bones share does not quite follow this one.
            let half = part.half() + 0.012 * posed.model.scale();
            let axes = [0, 1, 2].map(|axis| Vec3::from(bone.matrix3.col(axis)) * half[axis]);
            found = (
                found.0.union(camera.box_outline(bone.transform_point3(part.centre()), axes).bounds),
                found.1 | extent.segments,
            );
        }
        Some((camera.rect(found.0)?, found.1 & posed.segments))
    }
}
