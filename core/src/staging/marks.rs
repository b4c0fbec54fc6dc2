//! The marks on skin that a view sees, and the meshes that find the skin under them.

use glam::Vec3;

use super::carving::{CAVITY_ROWS, Cavity, carved_segments, row};
use super::figures::Detail;
use super::layout::{
    BlemishInstance, BurntInstance, CavityInstance, FigureInstance, SoakInstance, TileRun, VolumeInstance,
    WoundInstance,
};
use super::shown_marks::{Blemish, Patch, ShownMark, Soak, burn_rows, smirch_patch};
use super::tiles::Tiles;
use super::{Arena, Camera, Fidelity, FigurePlan, MeshDraw, Span};
use crate::anatomy::affine;
use crate::gore::{Burns, Mark, PosedFigure, Smirch};
use crate::math::{Bounds, ramp};
use crate::{Color, Frame, Receiver, SegmentSet};

/// What the skin pass draws.
#[derive(Default)]
pub struct SkinPlan {
    pub figures: FigurePlan,
    pub volumes: Span,
    /// By `Soak`.
    pub soaks: [Span; 6],
    /// Those that are large on the screen, then the small.
    pub wounds: [Span; 2],
    /// Those that are near enough to look into, with a draw of the model whose anatomy they read.
    pub cavities: Vec<(MeshDraw, Span)>,
    pub bruises: Span,
    pub burns: Span,
    pub burnt: Span,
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
    soaks: [Vec<SoakInstance>; 6],
    wounds: [Vec<WoundInstance>; 2],
    /// The current figure's.
    cavities: Vec<CavityInstance>,
    bruises: Vec<BlemishInstance>,
    burns: Vec<BlemishInstance>,
    burnt: Vec<BurntInstance>,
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

/// Metres across a pixel at which a spray's drops, a few millimetres wide, are gone, and at which they are whole.
const SPRAY_GONE_FOOTPRINT: f32 = 0.0036;
const SPRAY_WHOLE_FOOTPRINT: f32 = 0.0024;
/// A wound is small, and drawn without detail, beyond these metres across a pixel and under these pixels of half width.
const SMALL_WOUND_FOOTPRINT: f32 = 0.003;
const SMALL_WOUND_PIXELS: f32 = 12.0;

/// What the marks of one figure share.
struct MarkedFigure<'a> {
    posed: &'a PosedFigure,
    tag: u32,
    /// As its blood is drawn, and as it is. The field takes the second, by which a fluid is known.
    absorption: Vec3,
    own_absorption: Vec3,
    palette: [u32; 4],
    presence: f32,
    /// That of its marks alone.
    mark_presence: f32,
    /// Metres of rest space across a pixel.
    footprint: f32,
    fidelity: Fidelity,
}

impl MarkedFigure<'_> {
    /// The footprint by which a coarser mesh or a plainer pattern is chosen.
    fn coarse_footprint(&self) -> f32 {
        self.footprint * self.fidelity.coarseness
    }

    fn is_far(&self) -> bool {
        self.coarse_footprint() >= FAR_FOOTPRINT * self.posed.model.scale()
    }
}

/// The cosine between a normal and the way to the eye, at a point of eye space.
fn facing(position: Vec3, normal: Vec3, camera: &Camera) -> f32 {
    camera.to_eye(position).normalize_or_zero().dot(normal)
}

impl SkinPlan {
    /// With `reads_color`, a profile's `skin_color` is looked for in the picture.
    pub fn fill(&mut self, frame: &Frame, camera: &Camera, reads_color: bool, arena: &mut Arena) {
        self.clear();
        self.touched.reset(camera);
        self.read.reset(camera);
        let mut tag = 1;
        for (gore, posed) in frame.figures() {
            let Some(victim) = gore.victim(posed.body).filter(|victim| !victim.marks.is_empty() && tag <= MOST_TAGS)
            else {
                continue;
            };
            let Some(centre) = self.figures.pose(posed, frame.blend, camera) else { continue };
            let blood = gore.context.color_of(&posed.profile);
            let figure = MarkedFigure {
                posed,
                tag,
                absorption: gore.context.shown(blood).absorption(),
                own_absorption: blood.absorption(),
                palette: gore.context.palette_of(&posed.profile),
                presence: frame.presence(victim.fading) * posed.presence,
                mark_presence: frame.presence(victim.fading),
                footprint: camera.footprint(centre) / posed.size,
                fidelity: Fidelity::of(frame),
            };
            self.figures.cavities.clear();
            let mut segments = self.add_burns(&victim.marks.burns, &figure, frame, camera, arena).unwrap_or_default();
            for blemish in Blemish::all(&victim.marks, posed, figure.footprint, frame) {
                segments = segments | self.add_blemish(&blemish, &figure, camera).unwrap_or_default();
            }
            for mark in &victim.marks.list {
                segments = segments | self.add_mark(mark, &figure, frame, camera).unwrap_or_default();
            }
            for smirch in &victim.marks.smirches {
                segments = segments | self.add_smirch(smirch, &figure, frame, camera).unwrap_or_default();
            }
            let Some(rect) = self.figure_rect.take() else { continue };
            if posed.model.by_depth {
                self.add_volume(rect, &figure, posed.profile.skin_color.filter(|_| reads_color));
            } else {
                self.add_mesh(&figure, segments, rect, arena);
            }
            tag += 1;
        }
        self.figures.finish(arena);
        let Pending { volumes, soaks, wounds, bruises, burns, burnt, .. } = &mut self.pending;
        self.volumes = arena.write(volumes.drain(..));
        self.soaks = soaks.each_mut().map(|list| arena.write(list.drain(..)));
        self.wounds = wounds.each_mut().map(|list| arena.write(list.drain(..)));
        self.bruises = arena.write(bruises.drain(..));
        self.burns = arena.write(burns.drain(..));
        self.burnt = arena.write(burnt.drain(..));
        self.tiles = arena.write(self.touched.runs());
    }

    /// Lets go of the models.
    pub fn clear(&mut self) {
        self.figures.clear();
        self.cavities.clear();
    }

    /// The number of figures that it paints.
    pub fn count(&self) -> u32 {
        self.figures.instances.count + self.volumes.count
    }

    /// The parts of the picture that the pass reads. They do not overlap.
    pub fn regions(&self) -> impl Iterator<Item = TileRun> + '_ {
        self.read.runs()
    }

    /// Finds the skin of some segments within a rect, with the coarsest mesh that is close enough.
    fn add_mesh(&mut self, figure: &MarkedFigure, segments: SegmentSet, rect: [u16; 4], arena: &mut Arena) {
        let lods = &figure.posed.model.lods;
        let allowed_pixels = if figure.is_far() { FAR_LOD_PIXELS } else { NEAR_LOD_PIXELS };
        let lod = lods.iter().rposition(|lod| lod.error <= allowed_pixels * figure.footprint);
        let swell = lod.map_or(0.0, |lod| lods[lod].error * SWELL_PER_ERROR) + figure.footprint * SWELL_PIXELS;
        let instance = FigureInstance {
            tag: figure.tag,
            swell_size: [swell, figure.posed.size],
            palette: figure.palette,
            ..FigureInstance::default()
        };
        let posed = figure.posed;
        let is_opened = !self.figures.cavities.is_empty();
        let instance = self.figures.instance(posed, instance, is_opened || !posed.portion.is_whole(), arena);
        let carved = carved_segments(posed, &self.figures.cavities);
        let first = self.figures.skins.len();
        self.figures.add_skin(posed, instance, Detail::Shape(lod), segments, carved);
        self.figures.skins[first..].iter_mut().for_each(|draw| draw.scissor = Some(rect));
        let [_, carving, ..] = instance.receiver_carving_segment_flesh;
        let cavities = arena.write(self.pending.cavities.drain(..).map(|cavity| {
            let [tag, _, row, index] = cavity.tag_carving_row;
            CavityInstance { tag_carving_row: [tag, carving, carving + row, index], ..cavity }
        }));
        let draw = self.figures.skins.last().filter(|_| cavities.count > 0 && !segments.is_empty());
        self.cavities.extend(draw.map(|draw| (draw.clone(), cavities)));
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
            skin_gloss: skin.map(Color::linear).unwrap_or_default().extend(figure.posed.profile.tissue.gloss).into(),
        });
    }

    /// Adds a figure's lasting burns if they show, and returns the segments that they lie on.
    fn add_burns(
        &mut self,
        burns: &Burns,
        figure: &MarkedFigure,
        frame: &Frame,
        camera: &Camera,
        arena: &mut Arena,
    ) -> Option<SegmentSet> {
        let posed = figure.posed;
        let bounds =
            burns.iter().map(|ball| Bounds::around(ball.centre, Vec3::splat(ball.radius))).reduce(Bounds::union)?;
        let (rect, segments) = self.bin(bounds, posed, camera)?;
        let first = arena.write_rows(burns.iter().flat_map(|ball| burn_rows(ball, frame).map(row)));
        let [world_x, world_y, ..] = self.figures.eye_from_rest[posed.trunk()?.bone];
        self.pending.burnt.push(BurntInstance {
            rect,
            tag_rows_inert: [
                figure.tag,
                first,
                first + 3 * burns.iter().count() as u32,
                (!posed.profile.tissue.has_muscle).into(),
            ],
            absorption_presence: figure.absorption.extend(figure.presence).into(),
            scale_size: [posed.model.scale(), posed.size],
            world_x,
            world_y,
        });
        Some(segments)
    }

    /// Adds a black eye or a scorch if it shows, and returns the segments that it lies on.
    fn add_blemish(&mut self, blemish: &Blemish, figure: &MarkedFigure, camera: &Camera) -> Option<SegmentSet> {
        let (position, world_normal) = blemish.point.posed(&self.figures.eye_from_rest);
        (facing(position, world_normal, camera) > BLEMISH_CULL_COSINE).then_some(())?;
        let (rect, segments) = self.bin(blemish.bounds(), figure.posed, camera)?;
        let list = if blemish.is_burn { &mut self.pending.burns } else { &mut self.pending.bruises };
        list.push(BlemishInstance {
            rect,
            tag: figure.tag,
            centre_radius: blemish.point.rest.extend(blemish.radius).into(),
            normal_strength: blemish.point.normal.extend(blemish.strength * figure.presence).into(),
            world_normal_age: world_normal.extend(blemish.age).into(),
            absorption: figure.absorption.into(),
            seed_size: [blemish.seed, figure.posed.size],
        });
        Some(segments)
    }

    /// Adds a mark if it shows on this figure, and returns the segments that it lies on.
    fn add_mark(&mut self, mark: &Mark, figure: &MarkedFigure, frame: &Frame, camera: &Camera) -> Option<SegmentSet> {
        let shown = ShownMark::on(figure.posed, mark, frame)?;
        let (position, world_normal) = mark.point.posed(&self.figures.eye_from_rest);
        let facing = facing(position, world_normal, camera);
        let least_width = figure.fidelity.cavity_pixels * figure.footprint;
        let cavity = Cavity::of(&shown, figure.posed, figure.mark_presence, least_width)
            .filter(|_| !figure.posed.model.by_depth);
        // One that faces away may still be seen through another.
        self.figures.cavities.extend(cavity);
        (mark.is_ring() || facing > SOAK_CULL_COSINE).then_some(())?;
        let segments = match shown.opening() {
            _ if mark.radius > 0.0 => {
                self.add_patch(&shown.patch(), if mark.is_ring() { Vec3::ZERO } else { world_normal }, figure, camera)?
            }
            opening => self.bin(opening?.bounds, figure.posed, camera)?.1,
        };
        match cavity {
            Some(cavity) => return Some(segments | self.add_cavity(mark, &cavity, figure, camera).unwrap_or_default()),
            None if facing > WOUND_CULL_COSINE => self.add_wound(&shown, world_normal, figure, camera),
            None => {}
        }
        Some(segments)
    }

    /// Adds the last of the current figure's cavities if it shows, and returns the segments that it lies on.
    fn add_cavity(
        &mut self,
        mark: &Mark,
        cavity: &Cavity,
        figure: &MarkedFigure,
        camera: &Camera,
    ) -> Option<SegmentSet> {
        let (rect, segments) = self.bin(cavity.bruised, figure.posed, camera)?;
        let [world_x, world_y, world_z] =
            mark.point.world_from_rest(&self.figures.eye_from_rest).matrix3.to_cols_array_2d();
        let row = 1 + (self.figures.cavities.len() - 1) * CAVITY_ROWS;
        self.pending.cavities.push(CavityInstance {
            rect,
            tag_carving_row: [figure.tag, 0, row as u32, self.figures.cavities.len() as u32],
            world_x,
            world_y,
            world_z,
            absorption_presence: figure.absorption.extend(figure.presence).into(),
            palette: figure.palette,
        });
        Some(segments)
    }

    /// Adds a trickle or a touch if it shows, and returns the segments that it lies on.
    fn add_smirch(
        &mut self,
        smirch: &Smirch,
        figure: &MarkedFigure,
        frame: &Frame,
        camera: &Camera,
    ) -> Option<SegmentSet> {
        let (position, world_normal) = smirch.point.posed(&self.figures.eye_from_rest);
        let shows = figure.posed.has(&smirch.point)
            && smirch.radius > figure.fidelity.smirch_pixels * figure.footprint
            && (!smirch.is_trickle() || facing(position, world_normal, camera) > WOUND_CULL_COSINE);
        shows.then_some(())?;
        self.add_patch(&smirch_patch(smirch, figure.posed.model.scale(), frame), world_normal, figure, camera)
    }

    /// Adds some blood, whose normal is `world_normal`.
    fn add_patch(
        &mut self,
        patch: &Patch,
        world_normal: Vec3,
        figure: &MarkedFigure,
        camera: &Camera,
    ) -> Option<SegmentSet> {
        let scale = figure.posed.model.scale();
        let (kind, resolved) = match patch.kind {
            Soak::Spray => (
                Soak::Spray,
                ramp(
                    SPRAY_GONE_FOOTPRINT,
                    SPRAY_WHOLE_FOOTPRINT,
                    figure.footprint.max(figure.coarse_footprint()) / scale,
                ),
            ),
            Soak::RoundWound if figure.is_far() => (Soak::RoundFarWound, 1.0),
            kind => (kind, 1.0),
        };
        (resolved > 0.0).then_some(())?;
        let (rect, segments) = self.bin(patch.bounds, figure.posed, camera)?;
        let [centre_radius, normal_run, down_seed] = patch.rows.map(Into::into);
        self.pending.soaks[kind as usize].push(SoakInstance {
            rect,
            tag: figure.tag,
            centre_radius,
            normal_run,
            down_seed,
            absorption_wetness: patch
                .color
                .map_or(figure.own_absorption, Color::absorption)
                .extend(patch.wetness)
                .into(),
            world_normal_footprint: world_normal.extend(figure.footprint).into(),
            presence_scale: [figure.presence * resolved, scale],
        });
        Some(segments)
    }

    /// Adds a mark's open wound, if it has one that shows.
    fn add_wound(&mut self, shown: &ShownMark, world_normal: Vec3, figure: &MarkedFigure, camera: &Camera) {
        let mark = shown.mark;
        let Some((wound, opening)) = mark.wound.zip(shown.opening()) else { return };
        let Some((rect, _)) = self.bin(opening.bounds, figure.posed, camera) else { return };
        let [length, width] = opening.size.map(|half| half * wound.opened());
        let world_along = mark.point.world_from_rest(&self.figures.eye_from_rest).transform_vector3(wound.along);
        let footprint = figure.coarse_footprint();
        let is_small = footprint > SMALL_WOUND_FOOTPRINT && width < SMALL_WOUND_PIXELS * footprint;
        self.pending.wounds[usize::from(is_small)].push(WoundInstance {
            rect,
            tag: figure.tag,
            centre_depth: mark.point.rest.extend(wound.depth).into(),
            along_length: wound.along.extend(length).into(),
            normal_width: shown.normal().extend(width).into(),
            world_along_seed: (world_along.normalize_or(Vec3::X) * figure.posed.size).extend(mark.seed).into(),
            world_normal_presence: world_normal.extend(figure.presence).into(),
            absorption_dryness: figure.absorption.extend(opening.dryness).into(),
            palette: figure.palette,
            shape: wound.shape.painted() as u32,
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
