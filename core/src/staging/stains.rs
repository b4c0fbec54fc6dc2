//! The stains that a view sees, and those of them that the device does not have yet.

use glam::{Affine3A, Mat3, Vec3};

use super::ground::{GroundPlan, Sight};
use super::layout::{CapsuleInstance, NEVER, StainInstance, StainRecord};
use super::tiles::Tiles;
use super::{Arena, Camera, Fidelity, Span};
use crate::frame::Shown;
use crate::gore::{PosedFigure, Stain};
use crate::math::ramp;
use crate::{Frame, PieceKind, Receiver, StainKind, View};

/// The dryness before which `field/shade.glsl` draws no crack.
pub(super) const CRACKS_FROM: f32 = 0.6;
const KINDS: usize = StainKind::ALL.len();
/// The radius, in pixels, below which a splat is small.
const SMALL_PIXELS: f32 = 8.0;
/// `stains/field.vert` fades a run out at this share of the radius at which it does any other stain.
const RUN_FADING: f32 = 1.0 / 3.0;
/// A capsule is fitted inside its limb's widest place, so its mask is this many times as wide, and these metres more.
const MASK_WIDENING: f32 = 1.4;
const MASK_MARGIN: f32 = 0.02;
/// The placement of the stains that are on nothing that moves.
const WORLD_PLACEMENT: usize = 0;

/// A stain's shape is its kind, or this for a splat that is small on the screen.
pub const SMALL_SPLAT: usize = KINDS;
/// The shapes that are drawn apart where the ground is level, which are those that a fight leaves most of.
pub const LEVEL_SHAPES: [usize; 2] = [StainKind::Pool as usize, SMALL_SPLAT];
/// The cosine of the steepest slope on which blood is shaded as if it lay level.
pub(super) const LEVEL_COSINE: f32 = 0.995;

/// What the stains pass draws.
#[derive(Default)]
pub struct StainPlan {
    /// By shape.
    pub stains: [Span; KINDS + 1],
    /// For each of [`LEVEL_SHAPES`].
    pub level_stains: [Span; LEVEL_SHAPES.len()],
    /// Whether any pool in view is dry enough to crack.
    pub has_cracks: bool,
    pub shows_thickness: bool,
    /// Capsules that keep blood off bodies where the host has no receiver image.
    pub masks: Span,
    pub ground: GroundPlan,
    /// The runs of the screen to shade: plainly, and with a mirror.
    pub tiles: Span,
    pub mirror_tiles: Span,
    plain: Tiles,
    /// The pools in view that are drawn as sheets.
    springs: u32,
    /// Records to copy to the device, one for each of [`Self::changed_slots`].
    pub uploads: Span,
    /// The number of slots that the device's buffer needs.
    pub slots: usize,
    changed: Vec<(u32, StainRecord)>,
    /// What the device has in each slot.
    on_device: Vec<StainRecord>,
    /// By shape, and then those on level ground.
    visible: [Vec<StainInstance>; KINDS + 1 + LEVEL_SHAPES.len()],
    /// The transforms to eye space: from the world's, and then from that of each moving surface.
    placements: Vec<Affine3A>,
    pub touched: Tiles,
}

impl StainPlan {
    /// With `reads_color`, pools may mirror the picture.
    pub fn fill(
        &mut self,
        frame: &Frame,
        view: &View,
        camera: &Camera,
        has_receivers: bool,
        reads_color: bool,
        arena: &mut Arena,
    ) {
        self.has_cracks = false;
        self.springs = 0;
        self.ground.clear(camera);
        self.shows_thickness = view.inspection.thickness;
        self.visible.iter_mut().for_each(Vec::clear);
        self.changed.clear();
        self.touched.reset(camera);
        let gore = frame.gore.filter(|gore| gore.context.settings.shows_stains());
        if let Some(gore) = gore {
            self.find_visible(gore, frame, !view.inspection.keeps_all_stains, camera, has_receivers, arena);
            let has_extras = Fidelity::of(frame).has_extras;
            let may_mirror = reads_color && has_extras && gore.context.settings.reflections && !self.shows_thickness;
            self.ground.fill(&Sight { gore, frame, camera, has_receivers, may_mirror }, &mut self.touched, arena);
            self.has_cracks = has_extras && (self.has_cracks || self.ground.has_cracks);
        }
        for (span, visible) in self.stains.iter_mut().chain(&mut self.level_stains).zip(&self.visible) {
            *span = arena.write(visible.iter().copied());
        }
        self.plain.set_to_rest(&self.touched, &self.ground.mirrors);
        self.tiles = arena.write(self.plain.runs());
        self.mirror_tiles = arena.write(self.ground.mirrors.runs());
        self.uploads = arena.write(self.changed.iter().map(|(_, record)| *record));
        let figures =
            gore.filter(|_| !has_receivers && self.count() > 0).into_iter().flat_map(|gore| gore.poses.iter());
        self.masks = arena.write(figures.flat_map(|posed| masks(posed, camera)));
    }

    /// The number of stains in view. Tiles count as one if there is none.
    pub fn count(&self) -> u32 {
        let drawn: u32 = self.stains.iter().chain(&self.level_stains).map(|span| span.count).sum();
        (drawn + self.springs).max(self.ground.count().min(1))
    }

    fn find_visible(
        &mut self,
        gore: Shown,
        frame: &Frame,
        culls: bool,
        camera: &Camera,
        has_receivers: bool,
        arena: &mut Arena,
    ) {
        let eye_from_world = Affine3A::from_translation(-camera.eye);
        self.placements.clear();
        self.placements.push(eye_from_world);
        self.placements.extend(
            gore.carriers
                .iter()
                .map(|carrier| eye_from_world * carrier.previous.lerp(carrier.now, frame.blend).affine()),
        );
        let first_row = arena.write_transforms(self.placements.iter().copied());
        if !culls {
            self.touched.add_rect(camera.viewport.rect);
        }
        let speck_pixels = Fidelity::of(frame).speck_pixels;
        self.slots = gore.stains.len();
        // However the stains in view come to be shared among the kinds, none of these grows until the store does.
        self.visible.iter_mut().for_each(|visible| visible.reserve(self.slots));
        self.changed.reserve(self.slots);
        self.on_device.resize(self.slots.max(self.on_device.len()), StainRecord::default());
        for (slot, stain) in gore.stains.iter().enumerate().filter_map(|(slot, stain)| Some((slot, stain.as_ref()?))) {
            let carrier =
                |surface| gore.carriers.iter().position(|carrier| carrier.surface == surface).map(|index| index + 1);
            let Some(placement) = stain.carrier.map_or(Some(WORLD_PLACEMENT), carrier) else { continue };
            if stain.flows {
                let centre = self.placements[placement].transform_point3(stain.centre);
                self.springs += u32::from(camera.sees(centre, stain.radius));
            } else if !culls || self.bin(stain, self.placements[placement], speck_pixels, camera).is_some() {
                let record = record(stain, has_receivers);
                if self.on_device[slot] != record {
                    self.changed.push((slot as u32, record));
                }
                self.has_cracks |= stain.kind == StainKind::Pool && frame.dryness(stain.wetted) > CRACKS_FROM;
                let footprint = || camera.footprint(self.placements[placement].transform_point3(stain.centre));
                let is_small = stain.kind == StainKind::Splat && stain.radius < SMALL_PIXELS * footprint();
                let shape = if is_small { SMALL_SPLAT } else { stain.kind as usize };
                let is_level = placement == WORLD_PLACEMENT && stain.normal.y > LEVEL_COSINE;
                let level_shape = LEVEL_SHAPES.iter().position(|&level| is_level && level == shape);
                self.visible[level_shape.map_or(shape, |index| KINDS + 1 + index)].push(StainInstance {
                    slot: slot as u32,
                    placement: first_row + super::arena::TRANSFORM_ROWS * placement as u32,
                });
            }
        }
    }

    /// Bins a stain into tiles, unless it is culled.
    fn bin(&mut self, stain: &Stain, eye_from_surface: Affine3A, speck_pixels: f32, camera: &Camera) -> Option<()> {
        let centre = eye_from_surface.transform_point3(stain.centre);
        let half = stain.extent() * stain.radius;
        let footprint = camera.footprint(centre);
        let [along, normal] = [stain.along, stain.normal].map(|axis| eye_from_surface.transform_vector3(axis));
        let faded_pixels = speck_pixels * if stain.kind == StainKind::Run { RUN_FADING } else { 1.0 };
        // Seen from behind its own plane it is on the far side of its wall.
        let shows = camera.to_eye(centre).dot(normal) > -half.y && stain.radius > footprint * faded_pixels;
        (shows && camera.sees(centre, half.max_element() + footprint)).then_some(())?;
        let outline =
            camera.ellipsoid_outline(centre, Mat3::from_cols(along, normal, along.cross(normal)), half + footprint);
        self.touched.add_outline(&outline, camera.rect(outline.bounds)?);
        Some(())
    }

    /// The slots that [`Self::uploads`] goes to, in order.
    pub fn changed_slots(&self) -> impl Iterator<Item = u32> + '_ {
        self.changed.iter().map(|(slot, _)| *slot)
    }

    /// Notes that the uploads have been recorded.
    pub fn mark_sent(&mut self) {
        self.changed.drain(..).for_each(|(slot, record)| self.on_device[slot as usize] = record);
    }

    /// Notes that the device's buffer is a new one, with nothing in it.
    pub fn forget_sent(&mut self) {
        self.on_device.clear();
    }
}

/// The capsules that keep stains off a figure.
fn masks(posed: &PosedFigure, camera: &Camera) -> impl Iterator<Item = CapsuleInstance> {
    let figure = posed.shown();
    let root = figure.segments.ids().next().and_then(|root| figure.model.cuts.of(root));
    figure.capsules().filter_map(move |(_, part, capsule)| {
        let mut ends = [capsule.a, capsule.b].map(|end| Vec3::from(end) - camera.eye);
        // A piece's first bone runs on past its cut, where it may lie under the floor.
        if let Some(cut) = root.filter(|cut| cut.segment == part.id) {
            let [a, b] = [part.capsule.a, part.capsule.b].map(|end| cut.distance(end.into()));
            let at_cut = ends[0].lerp(ends[1], ramp(a, b, 0.0));
            ends = [(a, ends[0]), (b, ends[1])].map(|(beyond, end)| if beyond < 0.0 && a != b { at_cut } else { end });
        }
        let radius = capsule.radius * MASK_WIDENING + MASK_MARGIN;
        let has_instep = posed.is_alive() && part.id.piece() == Some(PieceKind::Foot);
        CapsuleInstance::seen(ends, radius, 1.0, if has_instep { capsule.radius / radius } else { 0.0 }, camera)
    })
}

fn record(stain: &Stain, has_receivers: bool) -> StainRecord {
    StainRecord {
        centre: stain.centre.into(),
        radius: stain.radius,
        normal: stain.normal.into(),
        stretch: stain.stretch,
        along: stain.along.into(),
        seed: stain.seed,
        absorption: stain.absorption.into(),
        depth: stain.depth,
        extent: stain.extent().into(),
        spread_time: stain.spread_time,
        walls: [stain.walls[0].x, stain.walls[0].y, stain.walls[1].x, stain.walls[1].y],
        born: stain.born as u32,
        wetted: stain.wetted as u32,
        fading: stain.fading.map_or(NEVER, |step| step as u32),
        receiver: stain.carrier.filter(|_| has_receivers).map_or(Receiver::LEVEL, Receiver::prop).bits(),
    }
}
