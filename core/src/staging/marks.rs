//! The marks on skin that a view sees, and the meshes that find the skin under them.

use glam::Vec3;

use super::figures::Detail;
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
    /// By `Soak`.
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
    /// The rect round the marks of the current figure.
    figure_rect: Option<[u16; 4]>,
}

#[derive(Default)]
struct Pending {
    volumes: Vec<VolumeInstance>,
    soaks: [Vec<SoakInstance>; 4],
    wounds: [Vec<WoundInstance>; 2],
    bruises: Vec<BlemishInstance>,
    burns: Vec<BlemishInstance>,
}

/// The variants of `skin/soak.frag`.
#[derive(Clone, Copy)]
enum Soak {
    RoundWound,
    Spray,
    RoundCut,
    RoundFarWound,
}

// Metres here are for a body of the usual height.

/// Metres across a pixel from which a body is far away.
const FAR_FOOTPRINT: f32 = 0.0035;
/// Pixels by which a coarse mesh may stray, near and far. The host's depth corrects each point, but round a bent joint
/// a very coarse one still shifts marks by half a centimetre.
const NEAR_LOD_PIXELS: f32 = 4.0;
const FAR_LOD_PIXELS: f32 = 7.0;
/// A mesh is swollen by this many times its error, and by these pixels, to cover the skin that the host drew.
const SWELL_PER_ERROR: f32 = 1.5;
const SWELL_PIXELS: f32 = 0.7;
/// Metres by which skin may stray from its main bone, since others share it: on a mesh, and on a body found by depth.
const SKINNING_MARGIN: f32 = 0.012;
const VOLUME_MARGIN: f32 = 0.04;
/// A tag has twelve bits, and 0 is none.
const MOST_TAGS: u32 = 4095;

/// Cosines between a normal and the way to the eye, at which a thing is culled. Each wraps a little way round its
/// limb, so it shows until it faces well away.
const SOAK_CULL_COSINE: f32 = -0.6;
const BLEMISH_CULL_COSINE: f32 = -0.5;
const WOUND_CULL_COSINE: f32 = -0.4;

/// A black eye's radius over the span between the eyes: on a mesh, and on a body found by depth.
const BLACK_EYE_RADIUS: f32 = 0.62;
const VOLUME_BLACK_EYE_RADIUS: f32 = 0.95;
/// Its least radius in pixels, so that it can be seen from across the level.
const BLACK_EYE_PIXELS: f32 = 2.5;
/// Bodies' ids seed their black eyes modulo this, which keeps the noise's coordinates small.
const BLACK_EYE_SEEDS: f32 = 97.0;
/// The share of a burn's life for which it is at full strength.
const BURN_HOLD: f32 = 0.4;

/// Metres across a pixel at which a spray's drops, a few millimetres wide, are gone, and at which they are whole.
const SPRAY_GONE_FOOTPRINT: f32 = 0.0036;
const SPRAY_WHOLE_FOOTPRINT: f32 = 0.0024;
/// How fast blood on skin and an open wound dry, as shares of the rate of a stain.
const SOAK_DRYING: f32 = 0.6;
const WOUND_DRYING: f32 = 0.5;
/// Seconds of age that an old wound starts with.
const OLD_WOUND_SECONDS: f32 = 60.0;
/// The share of its radius that a new patch has yet to spread, and the rate, for each second, at which it does.
const PATCH_SPREAD: f32 = 0.6;
const PATCH_SPREAD_RATE: f32 = 3.0;
/// Seconds in which a run gets most of the way to its length.
const RUN_SECONDS: f32 = 2.2;
/// The ages, in seconds, over which a wound opens. It is already part open when it is first drawn.
const OPENING_SECONDS: [f32; 2] = [-0.03, 0.05];
/// A wound is small, and drawn without detail, beyond these metres across a pixel and under these pixels of half width.
const SMALL_WOUND_FOOTPRINT: f32 = 0.003;
const SMALL_WOUND_PIXELS: f32 = 12.0;

/// What the marks of one figure share.
struct MarkedFigure<'a> {
    posed: &'a PosedFigure,
    tag: u32,
    absorption: Vec3,
    palette: [u32; 4],
    presence: f32,
    /// Metres of rest space across a pixel.
    footprint: f32,
}

impl MarkedFigure<'_> {
    fn is_far(&self) -> bool {
        self.footprint >= FAR_FOOTPRINT * self.posed.model.scale()
    }
}

/// A mark at the moment that is drawn.
struct PosedMark<'a> {
    mark: &'a Mark,
    world_normal: Vec3,
    /// The cosine between that and the way to the eye.
    facing: f32,
    /// In seconds.
    age: f32,
    dryness: f32,
}

impl PosedMark<'_> {
    /// The normal of its pattern, in rest space. Round a cut, that is any direction across the limb.
    fn rest_normal(&self) -> Vec3 {
        if self.mark.cut().is_some() { tangent(self.mark.down, Vec3::Z) } else { self.mark.point.normal }
    }

    fn soak(&self, figure: &MarkedFigure, rect: [u16; 4], radius: f32, run: f32, presence: f32) -> SoakInstance {
        let world_normal = if self.mark.cut().is_some() { Vec3::ZERO } else { self.world_normal };
        SoakInstance {
            rect,
            tag: figure.tag,
            centre_radius: self.mark.point.rest.extend(radius).into(),
            normal_run: self.rest_normal().extend(run).into(),
            down_seed: self.mark.down.extend(self.mark.seed).into(),
            absorption_wetness: figure.absorption.extend((1.0 - self.dryness * SOAK_DRYING).max(0.0)).into(),
            world_normal_footprint: world_normal.extend(figure.footprint).into(),
            presence_scale_gloss: [presence, figure.posed.model.scale(), figure.posed.profile.tissue.gloss],
        }
    }
}

/// The cosine between a normal and the way to the eye, at a point of eye space.
fn facing(position: Vec3, normal: Vec3, camera: &Camera) -> f32 {
    camera.to_eye(position).normalize_or_zero().dot(normal)
}

/// The box of rest space that `skin/soak.frag` draws in: the patch with its spatter, and the runs below it.
fn soak_bounds(mark: &Mark, radius: f32, run: f32) -> Bounds {
    /// Radii that a patch reaches round a wound and round a cut, and by which it hangs low.
    const WOUND_REACH: f32 = 1.6;
    const CUT_REACH: f32 = 2.0;
    const SAG: f32 = 0.4;
    /// Radii below the middle at which runs start, and that they reach all round.
    const RUN_START: f32 = 0.7;
    const RUN_REACH: f32 = 1.15;
    /// Metres in and out of the skin's plane that a run may follow the body, for each metre of its length.
    const RUN_DEPTH: f32 = 0.25;
    let centre = mark.point.rest;
    let reach = if mark.cut().is_some() { CUT_REACH } else { WOUND_REACH };
    let patch =
        Bounds::around(centre + mark.down * radius * SAG, Vec3::splat(radius * reach) + mark.down.abs() * radius * SAG);
    let runs = Bounds::around(
        centre + mark.down * (run * 0.5 + radius * RUN_START),
        Vec3::splat(radius * RUN_REACH) + mark.down.abs() * run * 0.5,
    );
    patch.union(Bounds::around(runs.centre(), runs.half() + mark.point.normal.abs() * run * RUN_DEPTH))
}

/// The box of rest space that `skin/wound.glsl` bruises, for a wound of some half length and half width.
fn wound_bounds(centre: Vec3, along: Vec3, normal: Vec3, length: f32, width: f32) -> Bounds {
    /// Half lengths along it.
    const REACH_ALONG: f32 = 1.55;
    /// Half widths across it.
    const REACH_ACROSS: f32 = 2.0;
    /// Half lengths in and out, since a long wound follows the skin round.
    const REACH_DEEP: f32 = 0.7;
    let half = along.abs() * length * REACH_ALONG
        + along.cross(normal).abs() * width * REACH_ACROSS
        + normal.abs() * length * REACH_DEEP;
    Bounds::around(centre, half)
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
            let blood = gore.context.color_of(&posed.profile);
            let figure = MarkedFigure {
                posed,
                tag,
                absorption: blood.absorption(),
                palette: posed.profile.tissue.packed(blood),
                presence: frame.presence(victim.fading) * posed.presence,
                footprint: camera.footprint(centre) / posed.size,
            };
            let blemished = self.add_blemishes(&victim.marks, &figure, frame, camera);
            let marked = victim.marks.list.iter().filter_map(|mark| self.add_mark(mark, &figure, frame, camera));
            let segments = marked.fold(blemished, |all, segments| all | segments);
            let Some(rect) = self.figure_rect.take() else { continue };
            if posed.model.by_depth {
                self.add_volume(rect, &figure, posed.profile.skin_color.filter(|_| reads_color));
            } else {
                self.add_mesh(&figure, segments, arena);
            }
            tag += 1;
        }
        self.figures.finish(arena);
        let Pending { volumes, soaks, wounds, bruises, burns } = &mut self.pending;
        self.volumes = arena.write(volumes.drain(..));
        self.soaks = soaks.each_mut().map(|list| arena.write(list.drain(..)));
        self.wounds = wounds.each_mut().map(|list| arena.write(list.drain(..)));
        self.bruises = arena.write(bruises.drain(..));
        self.burns = arena.write(burns.drain(..));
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

    /// Finds the skin of some segments with the coarsest mesh that is close enough.
    fn add_mesh(&mut self, figure: &MarkedFigure, segments: SegmentSet, arena: &mut Arena) {
        let lods = &figure.posed.model.lods;
        let allowed_pixels = if figure.is_far() { FAR_LOD_PIXELS } else { NEAR_LOD_PIXELS };
        let lod = lods.iter().rposition(|lod| lod.error <= allowed_pixels * figure.footprint);
        let swell = lod.map_or(0.0, |lod| lods[lod].error * SWELL_PER_ERROR) + figure.footprint * SWELL_PIXELS;
        let instance =
            FigureInstance { tag: figure.tag, swell_size: [swell, figure.posed.size], ..FigureInstance::default() };
        self.figures.add(figure.posed, instance, Detail::Shape(lod), segments, arena);
    }

    /// Finds the skin from depth alone, inside the body's capsule.
    fn add_volume(&mut self, rect: [u16; 4], figure: &MarkedFigure, skin: Option<Color>) {
        let part = &figure.posed.model.parts()[0];
        let rest_from_eye = glam::Mat4::from(affine(&self.figures.eye_from_rest[part.bone]).inverse());
        let [rest_x, rest_y, rest_z] = [0, 1, 2].map(|row| rest_from_eye.row(row).into());
        skin.inspect(|_| self.read.add_rect(rect));
        self.pending.volumes.push(VolumeInstance {
            rect,
            tag: figure.tag,
            receiver: Receiver::body(figure.posed.body).bits(),
            rest_x,
            rest_y,
            rest_z,
            a_radius: Vec3::from(part.capsule.a).extend(part.capsule.radius).into(),
            b: part.capsule.b,
            skin: skin.map(Color::linear).unwrap_or_default().into(),
        });
    }

    /// Adds black eyes and a burn, and returns the segments that they lie on.
    fn add_blemishes(&mut self, marks: &Marks, figure: &MarkedFigure, frame: &Frame, camera: &Camera) -> SegmentSet {
        let mut segments = SegmentSet::default();
        let mut blemish = |plan: &mut Self, point: SkinPoint, radius: f32, strength: f32, age: f32, seed: f32| {
            let (position, world_normal) = point.posed(&plan.figures.eye_from_rest);
            (strength > 0.0 && facing(position, world_normal, camera) > BLEMISH_CULL_COSINE).then_some(())?;
            let (rect, on) = plan.bin(Bounds::around(point.rest, Vec3::splat(radius)), figure.posed, camera)?;
            segments = segments | on;
            Some(BlemishInstance {
                rect,
                tag: figure.tag,
                centre_radius: point.rest.extend(radius).into(),
                normal_strength: point.normal.extend(strength * figure.presence).into(),
                world_normal_age: world_normal.extend(age).into(),
                seed_size: [seed, figure.posed.size],
            })
        };
        for face in figure.posed.model.face.iter().filter(|face| figure.posed.segments.contains(face.mouth.segment)) {
            for (eye, strength) in face.eyes.into_iter().zip(marks.eyes) {
                let spans = if figure.posed.model.by_depth { VOLUME_BLACK_EYE_RADIUS } else { BLACK_EYE_RADIUS };
                let radius = (face.span * spans).max(figure.footprint * BLACK_EYE_PIXELS).min(face.span);
                let seed = eye.rest.x + figure.posed.body.0 as f32 % BLACK_EYE_SEEDS;
                let bruise = blemish(self, eye, radius, strength, 0.0, seed);
                self.pending.bruises.extend(bruise);
            }
        }
        if let Some(Burn { point, radius, seed, born }) = marks.burn {
            let age = frame.since(born);
            let strength = ramp(Burn::SECONDS, Burn::SECONDS * BURN_HOLD, age);
            let burn = blemish(self, point, radius, strength, age, seed);
            self.pending.burns.extend(burn);
        }
        segments
    }

    /// Adds a mark if it shows on this figure, and returns the segments that it lies on.
    fn add_mark(&mut self, mark: &Mark, figure: &MarkedFigure, frame: &Frame, camera: &Camera) -> Option<SegmentSet> {
        let is_cut = mark.cut().is_some();
        (!is_cut || figure.posed.segments.contains(mark.point.segment)).then_some(())?;
        let (position, world_normal) = mark.point.posed(&self.figures.eye_from_rest);
        let facing = facing(position, world_normal, camera);
        (is_cut || facing > SOAK_CULL_COSINE).then_some(())?;
        let is_old = mark.cause == Cause::Old;
        let age = frame.since(mark.born) + if is_old { OLD_WOUND_SECONDS } else { 0.0 };
        let dryness = frame.dryness(mark.wetted) + if is_old { 1.0 } else { 0.0 };
        let shown = PosedMark { mark, world_normal, facing, age, dryness };
        if mark.cause == Cause::Spatter {
            return self.add_spray(&shown, figure, camera);
        }
        let segments = self.add_patch(&shown, figure, camera)?;
        self.add_wound(&shown, figure, camera);
        Some(segments)
    }

    /// Adds the drops that a spray has left.
    fn add_spray(&mut self, shown: &PosedMark, figure: &MarkedFigure, camera: &Camera) -> Option<SegmentSet> {
        let mark = shown.mark;
        let resolved = ramp(SPRAY_GONE_FOOTPRINT, SPRAY_WHOLE_FOOTPRINT, figure.footprint / figure.posed.model.scale());
        (resolved > 0.0).then_some(())?;
        let bounds = Bounds::around(mark.point.rest, Vec3::splat(mark.radius));
        let (rect, segments) = self.bin(bounds, figure.posed, camera)?;
        let instance = shown.soak(figure, rect, mark.radius, mark.run, figure.presence * resolved);
        self.pending.soaks[Soak::Spray as usize].push(instance);
        Some(segments)
    }

    /// Adds the blood round a wound or a cut, as far as it has spread and run.
    fn add_patch(&mut self, shown: &PosedMark, figure: &MarkedFigure, camera: &Camera) -> Option<SegmentSet> {
        let mark = shown.mark;
        let is_cut = mark.cut().is_some();
        let spread = if is_cut { 1.0 } else { 1.0 - PATCH_SPREAD * libm::expf(-shown.age * PATCH_SPREAD_RATE) };
        let radius = mark.radius * spread;
        let run = mark.run * (1.0 - libm::expf(-shown.age / RUN_SECONDS));
        let (rect, segments) = self.bin(soak_bounds(mark, radius, run), figure.posed, camera)?;
        let kind = match is_cut {
            true => Soak::RoundCut,
            false if figure.is_far() => Soak::RoundFarWound,
            false => Soak::RoundWound,
        };
        self.pending.soaks[kind as usize].push(shown.soak(figure, rect, radius, run, figure.presence));
        Some(segments)
    }

    /// Adds a mark's open wound, if it has one that shows.
    fn add_wound(&mut self, shown: &PosedMark, figure: &MarkedFigure, camera: &Camera) {
        let mark = shown.mark;
        let Some(wound) = mark.wound.filter(|_| shown.facing > WOUND_CULL_COSINE) else { return };
        let [length, width] = wound.size.map(|half| half * ramp(OPENING_SECONDS[0], OPENING_SECONDS[1], shown.age));
        let normal = shown.rest_normal();
        let bounds = wound_bounds(mark.point.rest, wound.along, normal, length, width);
        let Some((rect, _)) = self.bin(bounds, figure.posed, camera) else { return };
        let world_along = mark.point.world_from_rest(&self.figures.eye_from_rest).transform_vector3(wound.along);
        let is_small = figure.footprint > SMALL_WOUND_FOOTPRINT && width < SMALL_WOUND_PIXELS * figure.footprint;
        self.pending.wounds[usize::from(is_small)].push(WoundInstance {
            rect,
            tag: figure.tag,
            centre_depth: mark.point.rest.extend(wound.depth).into(),
            along_length: wound.along.extend(length).into(),
            normal_width: normal.extend(width).into(),
            world_along_seed: (world_along.normalize_or(Vec3::X) * figure.posed.size).extend(mark.seed).into(),
            world_normal_presence: shown.world_normal.extend(figure.presence).into(),
            absorption_dryness: figure.absorption.extend(shown.dryness * WOUND_DRYING).into(),
            palette: figure.palette,
            shape: wound.shape as u32,
        });
    }

    /// Claims the pixels that the skin inside a box of rest space may be on, in the current pose. Returns them, with
    /// its segments.
    fn bin(&mut self, region: Bounds, posed: &PosedFigure, camera: &Camera) -> Option<([u16; 4], SegmentSet)> {
        let margin = if posed.model.by_depth { VOLUME_MARGIN } else { SKINNING_MARGIN } * posed.model.scale()
            + self.figures.morph_reach;
        let mut pixels = Bounds::default();
        let mut segments = SegmentSet::default();
        for extent in posed.model.extents.iter().filter(|extent| !(extent.segments & posed.segments).is_empty()) {
            let Some(part) = extent.bounds.intersection(region) else { continue };
            let bone = affine(&self.figures.eye_from_rest[extent.bone]);
            let half = part.half() + margin;
            let axes = [0, 1, 2].map(|axis| Vec3::from(bone.matrix3.col(axis)) * half[axis]);
            pixels = pixels.union(camera.box_outline(bone.transform_point3(part.centre()), axes).bounds);
            segments = segments | extent.segments;
        }
        let rect = camera.rect(pixels)?;
        self.touched.add_rect(rect);
        let all = self.figure_rect.unwrap_or(rect);
        self.figure_rect = Some([all[0].min(rect[0]), all[1].min(rect[1]), all[2].max(rect[2]), all[3].max(rect[3])]);
        Some((rect, segments & posed.segments))
    }
}
