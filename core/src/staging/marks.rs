//! The marks on skin that a view sees, and the meshes that find the skin under them.

use glam::Vec3;

use super::layout::{BlemishInstance, FigureInstance, SoakInstance, TileRun, VolumeInstance, WoundInstance};
use super::tiles::Tiles;
use super::{Arena, Camera, FigurePlan, Span};
use crate::anatomy::{SkinPoint, affine};
use crate::gore::{Burn, Cause, Mark, Marks, PosedFigure};
use crate::math::{Bounds, ramp, tangent};
use crate::{Color, Frame, Receiver, SegmentSet};

/// What the skin pass draws.
#[derive(Default)]
pub struct SkinPlan {
    pub figures: FigurePlan,
    pub volumes: Span,
    /// Round wounds, of spatter, round cuts, and round wounds that are far away.
    pub soaks: [Span; 4],
    /// Those that are large on the screen, then the small.
    pub wounds: [Span; 2],
    pub bruises: Span,
    pub burns: Span,
    pub tiles: Span,
    pending: Pending,
    pub touched: Tiles,
    /// Where the host's colour is read, to tell skin by it.
    read: Tiles,
    /// The pixels of the marks of the figure in hand.
    reach: Option<[u16; 4]>,
}

#[derive(Default)]
struct Pending {
    volumes: Vec<VolumeInstance>,
    soaks: [Vec<SoakInstance>; 4],
    wounds: [Vec<WoundInstance>; 2],
    bruises: Vec<BlemishInstance>,
    burns: Vec<BlemishInstance>,
}

/// Metres across a pixel from which a body of the usual height is far away.
const FAR: f32 = 0.0035;
/// Pixels by which a coarse mesh may stray, near and far. The host's depth corrects each point, but round a bent joint
/// a very coarse one still shifts marks by half a centimetre.
const LOD_PIXELS: [f32; 2] = [4.0, 7.0];
/// A tag has twelve bits, and 0 is none.
const MOST_TAGS: u32 = 4095;
/// Seconds in which a run gets most of the way to its length.
const RUN_SECONDS: f32 = 2.2;

/// What the marks of one figure share.
struct Canvas<'a> {
    posed: &'a PosedFigure,
    tag: u32,
    absorption: Vec3,
    palette: [u32; 4],
    presence: f32,
    footprint: f32,
}

impl Canvas<'_> {
    fn is_far(&self) -> bool {
        self.footprint >= FAR * self.posed.model.scale()
    }
}

impl SkinPlan {
    /// With `reads_color`, a profile's `skin_color` is looked for in the picture.
    pub fn fill(&mut self, frame: &Frame, camera: &Camera, reads_color: bool, arena: &mut Arena) {
        self.figures.clear();
        self.touched.reset(camera);
        self.read.reset(camera);
        let mut tag = 1;
        for (gore, posed) in frame.gore.into_iter().flat_map(|gore| gore.poses.iter().map(move |posed| (gore, posed))) {
            let Some(victim) =
                gore.shown_victim(posed.body).filter(|victim| !victim.marks.is_empty() && tag <= MOST_TAGS)
            else {
                continue;
            };
            let Some(centre) = self.figures.pose(posed, frame.blend, camera) else { continue };
            let (blood, footprint) = (gore.context.color_of(&posed.profile), camera.footprint(centre));
            let (palette, presence) =
                (posed.profile.tissue.packed(blood), frame.presence(victim.fading) * posed.presence);
            let canvas = Canvas { posed, tag, absorption: blood.absorption(), palette, presence, footprint };
            let blemished = self.add_blemishes(&victim.marks, &canvas, frame, camera);
            let marked = victim.marks.list.iter().filter_map(|mark| self.add_mark(mark, &canvas, frame, camera));
            let segments = marked.fold(blemished, |all, segments| all | segments);
            let Some(rect) = self.reach.take() else { continue };
            if posed.model.by_depth {
                self.add_volume(rect, &canvas, posed.profile.skin_color.filter(|_| reads_color));
            } else {
                let lods = &posed.model.lods;
                let lod =
                    lods.iter().rposition(|lod| lod.error <= LOD_PIXELS[usize::from(canvas.is_far())] * footprint);
                let swell = lod.map_or(0.0, |lod| lods[lod].error * 1.5) + footprint * 0.7;
                self.figures.add(
                    posed,
                    FigureInstance { tag, swell, ..FigureInstance::default() },
                    lod,
                    segments,
                    arena,
                );
            }
            tag += 1;
        }
        self.figures.finish(arena);
        let Pending { volumes, soaks, wounds, bruises, burns } = &mut self.pending;
        self.volumes = arena.write(volumes.drain(..));
        self.soaks = soaks.each_mut().map(|list| arena.write(list.drain(..)));
        self.wounds = wounds.each_mut().map(|list| arena.write(list.drain(..)));
        [self.bruises, self.burns] = [bruises, burns].map(|list| arena.write(list.drain(..)));
        self.tiles = arena.write(self.touched.runs());
    }

    /// The number of figures that it paints.
    pub fn count(&self) -> u32 {
        self.figures.instances.count + self.volumes.count
    }

    /// The parts of the picture that the pass reads. They do not overlap.
    pub fn regions(&self) -> impl Iterator<Item = TileRun> + '_ {
        self.read.runs()
    }

    fn add_volume(&mut self, rect: [u16; 4], canvas: &Canvas, skin: Option<Color>) {
        let part = &canvas.posed.model.parts()[0];
        let rest_from_eye = glam::Mat4::from(affine(&self.figures.bones[part.bone]).inverse());
        let [rest_x, rest_y, rest_z] = [0, 1, 2].map(|row| rest_from_eye.row(row).into());
        skin.inspect(|_| self.read.add_rect(rect));
        self.pending.volumes.push(VolumeInstance {
            rect,
            tag: canvas.tag,
            receiver: Receiver::body(canvas.posed.body).bits(),
            rest_x,
            rest_y,
            rest_z,
            a_radius: Vec3::from(part.capsule.a).extend(part.capsule.radius).into(),
            b: part.capsule.b,
            skin: skin.map(Color::linear).unwrap_or_default().into(),
        });
    }

    /// Adds black eyes and a burn, and returns the segments that they lie on.
    fn add_blemishes(&mut self, marks: &Marks, canvas: &Canvas, frame: &Frame, camera: &Camera) -> SegmentSet {
        let mut segments = SegmentSet::default();
        let mut blemish = |plan: &mut Self, point: SkinPoint, radius: f32, [strength, age, seed]: [f32; 3]| {
            let (at, world_normal) = point.posed(&plan.figures.bones);
            (strength > 0.0 && camera.to_eye(at).normalize_or_zero().dot(world_normal) > -0.5).then_some(())?;
            let (rect, on) = plan.locate(Bounds::around(point.rest, Vec3::splat(radius)), canvas.posed, camera)?;
            segments = segments | on;
            Some(BlemishInstance {
                rect,
                tag: canvas.tag,
                centre_radius: point.rest.extend(radius).into(),
                normal_strength: point.normal.extend(strength * canvas.presence).into(),
                world_normal_age: world_normal.extend(age).into(),
                seed,
            })
        };
        for face in canvas.posed.model.face.iter().filter(|face| canvas.posed.segments.contains(face.mouth.segment)) {
            for (eye, strength) in face.eyes.into_iter().zip(marks.eyes) {
                // It is never so small that it cannot be seen from across the level.
                let radius = (face.span * if canvas.posed.model.by_depth { 0.95 } else { 0.62 })
                    .max(canvas.footprint * 2.5)
                    .min(face.span);
                let bruise =
                    blemish(self, eye, radius, [strength, 0.0, eye.rest.x + canvas.posed.body.0 as f32 % 97.0]);
                self.pending.bruises.extend(bruise);
            }
        }
        if let Some(Burn { point, radius, seed, born }) = marks.burn {
            let age = frame.since(born);
            let burn = blemish(self, point, radius, [ramp(Burn::SECONDS, Burn::SECONDS * 0.4, age), age, seed]);
            self.pending.burns.extend(burn);
        }
        segments
    }

    /// Adds a mark if it shows on this figure, and returns the segments that it lies on.
    fn add_mark(&mut self, mark: &Mark, canvas: &Canvas, frame: &Frame, camera: &Camera) -> Option<SegmentSet> {
        let Canvas { posed, tag, absorption, palette, presence, footprint } = *canvas;
        (mark.cut().is_none() || posed.segments.contains(mark.point.segment)).then_some(())?;
        let world_from_rest = mark.point.world_from_rest(&self.figures.bones);
        let (at, world_normal) = mark.point.posed(&self.figures.bones);
        // A mark wraps a little way round a limb, so it shows until it faces well away.
        (mark.cut().is_some() || camera.to_eye(at).normalize_or_zero().dot(world_normal) > -0.6).then_some(())?;

        let dryness = frame.dryness(mark.wetted) + if mark.cause == Cause::Old { 1.0 } else { 0.0 };
        let soak = |rect, [radius, run]: [f32; 2], normal: Vec3, facing: Vec3, presence: f32| SoakInstance {
            rect,
            tag,
            centre_radius: mark.point.rest.extend(radius).into(),
            normal_run: normal.extend(run).into(),
            down_seed: mark.down.extend(mark.seed).into(),
            absorption_wetness: absorption.extend((1.0 - dryness * 0.6).max(0.0)).into(),
            world_normal_footprint: facing.extend(footprint).into(),
            presence_scale_gloss: [presence, posed.model.scale(), posed.profile.tissue.gloss],
        };
        if mark.cause == Cause::Spatter {
            // Its drops are a few millimetres across, and are gone once they are well under a pixel.
            let seen = Some(ramp(0.0036, 0.0024, footprint / posed.model.scale())).filter(|&seen| seen > 0.0)?;
            let (rect, segments) =
                self.locate(Bounds::around(mark.point.rest, Vec3::splat(mark.radius)), posed, camera)?;
            self.pending.soaks[1].push(soak(
                rect,
                [mark.radius, mark.run],
                mark.point.normal,
                world_normal,
                presence * seen,
            ));
            return Some(segments);
        }
        let age = frame.since(mark.born) + if mark.cause == Cause::Old { 60.0 } else { 0.0 };
        let radius = mark.radius * if mark.cut().is_some() { 1.0 } else { 1.0 - 0.6 * libm::expf(-age * 3.0) };
        let run = mark.run * (1.0 - libm::expf(-age / RUN_SECONDS));
        let centre = mark.point.rest;
        // These reaches are those of `skin/soak.frag`: the patch with its spatter, and the runs below it.
        let reach = if mark.cut().is_some() { 2.0 } else { 1.6 };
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

        let (normal, facing) = if mark.cut().is_some() {
            (tangent(mark.down, Vec3::Z), Vec3::ZERO)
        } else {
            (mark.point.normal, world_normal)
        };
        self.pending.soaks[if mark.cut().is_some() { 2 } else { 3 * usize::from(canvas.is_far()) }].push(soak(
            rect,
            [radius, run],
            normal,
            facing,
            presence,
        ));
        if let Some(wound) = mark.wound {
            let [length, width] = wound.size.map(|half| half * ramp(-0.03, 0.05, age));
            // `skin/wound.glsl` bruises this far. A long wound follows the skin round, so its box is deep too.
            let half = wound.along.abs() * length * 1.55
                + wound.along.cross(normal).abs() * width * 2.0
                + normal.abs() * length * 0.7;
            let faces = camera.to_eye(at).normalize_or_zero().dot(world_normal) > -0.4;
            if let Some((inner, _)) = faces.then(|| self.locate(Bounds::around(centre, half), posed, camera)).flatten()
            {
                let is_small = footprint > 0.003 && width < 12.0 * footprint;
                self.pending.wounds[usize::from(is_small)].push(WoundInstance {
                    palette,
                    shape: wound.shape as u32,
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

    /// Claims the pixels that the skin inside a box of rest space may be on, in the pose in hand. Returns them, with
    /// its segments.
    fn locate(&mut self, region: Bounds, posed: &PosedFigure, camera: &Camera) -> Option<([u16; 4], SegmentSet)> {
        let mut found = (Bounds::default(), SegmentSet::default());
        for extent in posed.model.extents.iter().filter(|extent| !(extent.segments & posed.segments).is_empty()) {
            let Some(part) = extent.bounds.intersection(region) else { continue };
            let bone = affine(&self.figures.bones[extent.bone]);
            // Skin that other bones share does not quite follow this one.
            let half = part.half() + if posed.model.by_depth { 0.04 } else { 0.012 } * posed.model.scale();
            let axes = [0, 1, 2].map(|axis| Vec3::from(bone.matrix3.col(axis)) * half[axis]);
            found = (
                found.0.union(camera.box_outline(bone.transform_point3(part.centre()), axes).bounds),
                found.1 | extent.segments,
            );
        }
        let rect = camera.rect(found.0)?;
        self.touched.add_rect(rect);
        let all = self.reach.unwrap_or(rect);
        self.reach = Some([all[0].min(rect[0]), all[1].min(rect[1]), all[2].max(rect[2]), all[3].max(rect[3])]);
        Some((rect, found.1 & posed.segments))
    }
}
