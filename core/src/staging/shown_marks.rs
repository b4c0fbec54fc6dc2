//! Marks on skin as they are at the moment that is drawn: how far each has spread, opened and dried, in rest space.
//! Metres in constants are for a body of the usual height.

use glam::{Vec3, Vec4};

use crate::anatomy::SkinPoint;
use crate::gore::{Ball, Burn, Cause, Mark, Marks, PosedFigure, Smirch, SmirchKind};
use crate::math::{Bounds, ramp, tangent};
use crate::{Color, Frame};

/// A black eye's radius over the span between the eyes: on a mesh, and on a body found by depth.
const BLACK_EYE_RADIUS: f32 = 0.62;
const VOLUME_BLACK_EYE_RADIUS: f32 = 0.95;
/// Its least radius in pixels, so that it can be seen from across the level.
const BLACK_EYE_PIXELS: f32 = 2.5;
/// Bodies' ids seed their black eyes modulo this, which keeps the noise's coordinates small.
const BLACK_EYE_SEEDS: f32 = 97.0;
/// The share of a burn's life for which it is at full strength.
const BURN_HOLD: f32 = 0.4;

/// How fast blood on skin and an open wound dry, as shares of the rate of a stain.
const SOAK_DRYING: f32 = 0.6;
const WOUND_DRYING: f32 = 0.5;
/// Seconds of age that an old wound starts with.
const OLD_WOUND_SECONDS: f32 = 60.0;
/// The share of its radius that a new patch has yet to spread, and the rate, for each second, at which it does.
const PATCH_SPREAD: f32 = 0.6;
const PATCH_SPREAD_RATE: f32 = 3.0;
/// The ages, in seconds, over which a wound opens. It is already part open when it is first drawn.
const OPENING_SECONDS: [f32; 2] = [-0.03, 0.05];

/// The kinds of blood on skin, as `skin/soak.glsl` numbers them.
#[derive(Clone, Copy)]
pub(super) enum Soak {
    RoundWound,
    Spray,
    RoundCut,
    RoundFarWound,
    Trickle,
    Touch,
}

/// The blood of one mark or smirch.
pub(super) struct Patch {
    pub kind: Soak,
    /// Its middle and its radius, its normal and its run, and the way down and its seed.
    pub rows: [Vec4; 3],
    pub wetness: f32,
    /// Its colour, if that may not be its body's.
    pub color: Option<Color>,
    pub bounds: Bounds,
}

fn wetness(dryness: f32) -> f32 {
    (1.0 - dryness * SOAK_DRYING).max(0.0)
}

/// A smirch as `skin/smirch.glsl` takes it, on a model of some `scale`.
pub(super) fn smirch_patch(smirch: &Smirch, scale: f32, frame: &Frame) -> Patch {
    /// Metres beyond its radius that a trickle, and a touch, may reach, and that a touch may over its tide.
    const TRICKLE_MARGIN: f32 = 0.022;
    const TOUCH_MARGIN: f32 = 0.02;
    const TIDE_MARGIN: f32 = 0.09;
    let [start, end] = smirch.line;
    let (kind, direction, tide, margin) = match smirch.kind {
        SmirchKind::Trickle => (Soak::Trickle, smirch.point.normal, f32::MAX, TRICKLE_MARGIN),
        SmirchKind::Touch { down, tide } => (Soak::Touch, down, tide, TOUCH_MARGIN),
    };
    let round = |point: Vec3| Bounds::around(point, Vec3::splat(smirch.radius + margin * scale));
    // Of a limb that only dips an end, the other end is clean.
    let [first, last] =
        smirch.line.map(|point| (start - point).dot(direction) - tide - smirch.radius - TIDE_MARGIN * scale);
    let at_tide = start.lerp(end, ramp(first, last, 0.0));
    let [from, to] =
        [(start, first), (end, last)].map(|(point, over)| if over > 0.0 && first != last { at_tide } else { point });
    Patch {
        kind,
        rows: [start.extend(smirch.radius), (end - start).extend(tide), direction.extend(smirch.seed)],
        wetness: wetness(frame.dryness_of(smirch.color, smirch.wetted)),
        color: Some(smirch.color),
        bounds: round(from).union(round(to)),
    }
}

/// A mark's open wound.
pub(super) struct Opening {
    /// Half its length and half its width.
    pub size: [f32; 2],
    pub dryness: f32,
    pub bounds: Bounds,
}

pub(super) struct ShownMark<'a> {
    pub mark: &'a Mark,
    /// In seconds.
    age: f32,
    dryness: f32,
}

impl<'a> ShownMark<'a> {
    /// The mark, unless it rings a cut of another figure's.
    pub fn on(posed: &PosedFigure, mark: &'a Mark, frame: &Frame) -> Option<Self> {
        (!mark.is_ring() || posed.has(&mark.point)).then_some(())?;
        let is_old = mark.cause == Cause::Old;
        let age = frame.since(mark.born) + if is_old { OLD_WOUND_SECONDS } else { 0.0 };
        let gore = frame.gore?;
        let color = mark.color.unwrap_or(gore.context.color_of(&posed.profile));
        let is_sealed = gore.victim(posed.body).is_some_and(|victim| victim.marks.burns.seals(mark.point.rest));
        let head_start = if is_sealed { 1.0 / WOUND_DRYING } else { f32::from(is_old) };
        Some(Self { mark, age, dryness: frame.dryness_of(color, mark.wetted) + head_start })
    }

    /// The normal of its pattern. Round a cut, that is any direction across the limb.
    pub fn normal(&self) -> Vec3 {
        if self.mark.is_ring() { tangent(self.mark.down, Vec3::Z) } else { self.mark.point.normal }
    }

    pub fn patch(&self) -> Patch {
        let mark = self.mark;
        let spread = 1.0 - PATCH_SPREAD * libm::expf(-self.age * PATCH_SPREAD_RATE);
        let (kind, radius, run) = match mark.cause {
            Cause::Spatter => (Soak::Spray, mark.radius, mark.run),
            _ if mark.is_ring() => (Soak::RoundCut, mark.radius, mark.run_after(self.age)),
            _ => (Soak::RoundWound, mark.radius * spread, mark.run_after(self.age)),
        };
        let bounds = match kind {
            Soak::Spray => Bounds::around(mark.point.rest, Vec3::splat(radius)),
            _ => soak_bounds(mark, radius, run),
        };
        let rows = [mark.point.rest.extend(radius), self.normal().extend(run), mark.down.extend(mark.seed)];
        Patch { kind, rows, wetness: wetness(self.dryness), color: mark.color, bounds }
    }

    pub fn opening(&self) -> Option<Opening> {
        let wound = self.mark.wound?;
        let size = wound.size.map(|half| half * ramp(OPENING_SECONDS[0], OPENING_SECONDS[1], self.age));
        let bounds = wound_bounds(self.mark.point.rest, wound.along, self.normal(), size[0], size[1]);
        Some(Opening { size, dryness: self.dryness * WOUND_DRYING, bounds })
    }
}

/// The box of rest space that `skin/soak.glsl` draws in: the patch with its spatter, and the runs below it.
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
    let reach = if mark.is_ring() { CUT_REACH } else { WOUND_REACH };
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

/// One ball of a lasting burn, as `skin/burnt.glsl` takes it: its middle and its radius, its crust's colour and its depth,
/// and then how bright its embers are and how wet its crust is.
pub(super) fn burn_rows(ball: &Ball, frame: &Frame) -> [Vec4; 3] {
    const CHAR: Vec3 = Vec3::new(0.022, 0.019, 0.017);
    /// Seconds over which embers die.
    const EMBER_SECONDS: f32 = 2.5;
    let is_forced = frame.gore.is_some_and(|gore| gore.context.settings.force_color.is_some());
    let crust = ball.color.filter(|color| !(is_forced && color.is_blood_red()));
    let embers = ramp(EMBER_SECONDS, 0.0, frame.since(ball.heated)) * f32::from(ball.color.is_none());
    let state = Vec4::new(embers, f32::from(crust.is_some()), 0.0, 0.0);
    [ball.centre.extend(ball.radius), crust.map_or(CHAR, Color::linear).extend(ball.depth), state]
}

/// A black eye or a scorch.
pub(super) struct Blemish {
    pub is_burn: bool,
    pub point: SkinPoint,
    pub radius: f32,
    /// Above 0, and up to 1.
    pub strength: f32,
    /// In seconds.
    pub age: f32,
    pub seed: f32,
}

impl Blemish {
    /// Those of a figure that is seen at `footprint` metres of rest space a pixel.
    pub fn all(marks: &Marks, posed: &PosedFigure, footprint: f32, frame: &Frame) -> impl Iterator<Item = Self> {
        let face = posed.model.face.iter().filter(|face| posed.segments.contains(face.mouth.segment));
        let spans = if posed.model.by_depth { VOLUME_BLACK_EYE_RADIUS } else { BLACK_EYE_RADIUS };
        let eyes = face.flat_map(move |face| {
            face.eyes.into_iter().zip(marks.eyes).map(move |(point, strength)| Self {
                is_burn: false,
                point,
                radius: (face.span * spans).max(footprint * BLACK_EYE_PIXELS).min(face.span),
                strength,
                age: 0.0,
                seed: point.rest.x + posed.body.0 as f32 % BLACK_EYE_SEEDS,
            })
        });
        let burn = marks.burn.map(|Burn { point, radius, seed, born }| {
            let age = frame.since(born);
            Self {
                is_burn: true,
                point,
                radius,
                strength: ramp(Burn::SECONDS, Burn::SECONDS * BURN_HOLD, age),
                age,
                seed,
            }
        });
        eyes.chain(burn).filter(|blemish| blemish.strength > 0.0)
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.point.rest, Vec3::splat(self.radius))
    }
}
