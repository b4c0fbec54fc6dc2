//! One stain.

use std::f32::consts::PI;

use glam::{Affine3A, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::error::{Error, ensure};
use crate::gore::context::Context;
use crate::gore::liquid::{LITRES_A_CUBIC_METRE, POOL_DEPTH};
use crate::math::tangent;
use crate::rolls::Key;
use crate::{Color, Porosity, SurfaceId};

/// Seconds that a pool, a run and any other stain take to reach their size, unless they are told otherwise.
const POOL_SECONDS: f32 = 2.0;
const RUN_SECONDS: f32 = 4.0;
const SPLAT_SECONDS: f32 = 0.06;
/// The length of a strip in radii, unless it is told otherwise.
const STRIP_RADII: f32 = 12.0;
/// How far a splat's direction is jittered, so that those that fall straight down point every way.
const SPLAT_JITTER: f32 = 0.01;
/// The sine of the lowest angle of impact that still makes a splat longer.
const GRAZING_SINE: f32 = 0.22;
/// How much blood a new splat has, out of 1.
const SPLAT_DEPTH: [f32; 2] = [0.2, 0.5];
/// The sines of the slopes on which a pool runs downhill. On a wall it is left round, and runs come from it.
const RUNNING_SLOPE: std::ops::Range<f32> = 0.05..0.75;
/// What a slope adds to a pool's length over its width: for each unit of sine, and at most.
const STRETCH_PER_SLOPE: f32 = 3.5;
const MOST_SLOPE_STRETCH: f32 = 1.6;
/// A footprint's length over its width.
const FOOT_STRETCH: f32 = 2.6;
/// The share of a pool's radius within which it wets a foot, and the share of the drying time for which it does.
const WET_RADIUS: f32 = 0.85;
const WET_SHARE: f32 = 0.5;
/// Seconds after which a splat may take the place of a pool, and of a strip of trail.
const POOL_KEPT_SECONDS: f32 = 60.0;
const TRAIL_KEPT_SECONDS: f32 = 50.0;
/// How many splats of its size a pool is worth, and a smear while it is younger than `FRESH_SMEAR_SECONDS`.
const POOL_WORTH: f32 = 8.0;
const FRESH_SMEAR_WORTH: f32 = 3.0;
const FRESH_SMEAR_SECONDS: f32 = 8.0;
/// The age in seconds at which a stain is worth half what it was.
const HALF_WORTH_SECONDS: f32 = 5.0;

/// The kinds of stain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum StainKind {
    /// What a drop leaves: round if it fell straight, long with a tail if it came in low.
    Splat,
    /// Deep blood that spreads, downhill on a slope.
    Pool,
    /// A line of beads, as behind a hurt body.
    Drips,
    /// A ridged stripe, as behind something that is dragged.
    Smear,
    /// A trickle that makes its way downhill.
    Run,
    /// A bare foot's print.
    Footprint,
}

impl StainKind {
    pub(crate) const ALL: [Self; 6] = [Self::Splat, Self::Pool, Self::Drips, Self::Smear, Self::Run, Self::Footprint];

    pub(crate) fn is_trail(self) -> bool {
        matches!(self, Self::Drips | Self::Smear)
    }

    /// Whether it is a body of blood, which walls stop and from which more can run.
    pub(super) fn is_puddle(self) -> bool {
        matches!(self, Self::Splat | Self::Pool)
    }

    /// Whether splats leave it alone when the store is full.
    pub(super) fn is_kept(self) -> bool {
        self == Self::Pool || self.is_trail()
    }
}

/// A stain to lay.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StainDesc {
    /// Its kind.
    pub kind: StainKind,
    /// A point on the surface: the start of drips, a smear or a run, and the middle of anything else.
    pub at: [f32; 3],
    /// The surface's normal.
    pub normal: [f32; 3],
    /// Half its width, in metres.
    pub radius: f32,
    /// The length of drips, a smear or a run.
    pub length: f32,
    /// The way that a splat's blood was flying: by default, straight at the surface. Or the way that drips, a smear
    /// or a footprint point.
    pub direction: Option<[f32; 3]>,
    /// Seconds that it takes to reach its size.
    pub spread_time: f32,
    /// Its colour. By default, the settings'.
    pub color: Option<Color>,
    /// The surface that it is on, if that may move or go.
    pub surface: Option<SurfaceId>,
}

impl StainDesc {
    /// A stain that spreads as its kind usually does.
    pub fn new(kind: StainKind, at: impl Into<[f32; 3]>, normal: impl Into<[f32; 3]>, radius: f32) -> Self {
        let spread_time = match kind {
            StainKind::Pool => POOL_SECONDS,
            StainKind::Run => RUN_SECONDS,
            _ => SPLAT_SECONDS,
        };
        Self {
            kind,
            at: at.into(),
            normal: normal.into(),
            radius,
            length: radius * STRIP_RADII,
            direction: None,
            spread_time,
            color: None,
            surface: None,
        }
    }

    /// A stain of one colour that faces up, to be dropped onto the ground.
    pub(crate) fn flat(kind: StainKind, at: Vec3, radius: f32, color: Color) -> Self {
        Self { color: Some(color), ..Self::new(kind, at, Vec3::Y, radius) }
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        let is_finite = |vector: [f32; 3]| Vec3::from(vector).is_finite();
        ensure(is_finite(self.at), "at", "must be finite")?;
        ensure(Vec3::from(self.normal).try_normalize().is_some(), "normal", "must be finite, and not all zeros")?;
        ensure(self.direction.is_none_or(is_finite), "direction", "must be finite")?;
        ensure((1e-4..=100.0).contains(&self.radius), "radius", "must be from 0.0001 to 100 metres")?;
        ensure((0.0..=1200.0).contains(&self.length), "length", "must be from 0 to 1200 metres")?;
        ensure((0.0..=3600.0).contains(&self.spread_time), "spread_time", "must be from 0 to 3600 seconds")
    }
}

/// How far a kind of stain reaches from its centre, in radii.
struct Bounds {
    /// Along it, for each unit of its stretch, and then on top of that.
    per_stretch: f32,
    overhang: f32,
    /// Out of its surface, and across it.
    height: f32,
    width: f32,
}

impl Bounds {
    fn of(kind: StainKind) -> Self {
        match kind {
            StainKind::Splat => Self { per_stretch: 1.3, overhang: 0.55, height: 0.7, width: 1.8 },
            StainKind::Pool => Self { per_stretch: 1.15, overhang: 0.0, height: 0.23, width: 1.15 },
            StainKind::Drips => Self { per_stretch: 1.3, overhang: 1.0, height: 0.9, width: 1.7 },
            StainKind::Smear => Self { per_stretch: 1.25, overhang: 0.2, height: 0.6, width: 1.7 },
            StainKind::Run => Self { per_stretch: 1.25, overhang: 3.0, height: 4.0, width: 6.5 },
            StainKind::Footprint => Self { per_stretch: 0.0, overhang: 3.2, height: 0.7, width: 1.7 },
        }
    }
}

/// One stain. On a moving surface, its vectors are in that surface's own space.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Stain {
    pub kind: StainKind,
    pub centre: Vec3,
    pub normal: Vec3,
    /// The way that it points.
    pub along: Vec3,
    pub radius: f32,
    /// Length over width.
    pub stretch: f32,
    /// How much blood it has, up to 1.
    pub depth: f32,
    pub seed: f32,
    pub color: Color,
    pub absorption: Vec3,
    /// The walls that stop it: each is the way to it from the centre, along and across, over its distance. Zero is none.
    pub walls: [Vec2; 2],
    pub spread_time: f32,
    pub born: u64,
    /// The step from which it dries.
    pub wetted: u64,
    /// The step at which it began to fade out.
    pub fading: Option<u64>,
    /// The moving surface that it is on.
    pub carrier: Option<SurfaceId>,
    pub litres: f32,
    /// Whether it is a spring, which is not drawn, and how its ground then takes blood.
    pub flows: bool,
    pub ground: Porosity,
}

impl Stain {
    /// `desc` must be sane.
    pub(super) fn new(desc: &StainDesc, color: Color, key: Key, now: u64) -> Self {
        let mut rolls = key.named("stain").rolls();
        let normal = Vec3::from(desc.normal).normalize();
        let flight = desc.direction.and_then(|direction| Vec3::from(direction).try_normalize()).unwrap_or(-normal);
        let slope = normal.with_y(0.0).length();
        let (way, stretch) = match desc.kind {
            // Width over length is the sine of the angle of impact.
            StainKind::Splat => {
                (flight + rolls.direction() * SPLAT_JITTER, 1.0 / flight.dot(normal).abs().max(GRAZING_SINE))
            }
            StainKind::Pool if RUNNING_SLOPE.contains(&slope) => {
                (Vec3::NEG_Y, 1.0 + (STRETCH_PER_SLOPE * (slope - RUNNING_SLOPE.start)).min(MOST_SLOPE_STRETCH))
            }
            StainKind::Pool => (rolls.direction(), 1.0),
            StainKind::Run => (Vec3::NEG_Y, desc.length / desc.radius / 2.0),
            StainKind::Drips | StainKind::Smear => (flight, desc.length / desc.radius / 2.0),
            StainKind::Footprint => (flight, FOOT_STRETCH),
        };
        let along = tangent(normal, way);
        let (radius, ahead) = match desc.kind {
            StainKind::Splat | StainKind::Footprint => (desc.radius, 0.0),
            StainKind::Pool => (desc.radius / stretch.sqrt(), stretch - 1.0),
            _ => (desc.radius, stretch),
        };
        Self {
            kind: desc.kind,
            centre: Vec3::from(desc.at) + along * radius * ahead,
            normal,
            along,
            radius,
            stretch,
            depth: if desc.kind == StainKind::Splat { rolls.between(SPLAT_DEPTH) } else { 1.0 },
            seed: rolls.unit(),
            color,
            absorption: color.absorption(),
            walls: [Vec2::ZERO; 2],
            spread_time: desc.spread_time,
            born: now,
            wetted: now,
            fading: None,
            carrier: None,
            litres: 0.0,
            flows: false,
            ground: Porosity::Hard,
        }
    }

    /// The litres of a pool of some radius. Its lobes fall short of that.
    pub fn pool_litres(radius: f32) -> f32 {
        const FILLED: f32 = 0.72;
        PI * radius * radius * FILLED * POOL_DEPTH * LITRES_A_CUBIC_METRE
    }

    /// The litres that one of its kind and its size has.
    pub fn usual_litres(&self) -> f32 {
        let beside_a_pool = match self.kind {
            StainKind::Pool => 1.0,
            StainKind::Splat | StainKind::Run => 0.3,
            StainKind::Smear | StainKind::Footprint => 0.1,
            StainKind::Drips => 0.015,
        };
        Self::pool_litres(self.radius) * self.stretch * beside_a_pool
    }

    /// Where a splat or a pool spreads from.
    pub fn source(&self) -> Vec3 {
        self.centre - self.along * self.radius * if self.kind == StainKind::Pool { self.stretch - 1.0 } else { 0.0 }
    }

    /// Lets a pool run only `share` as far downhill.
    pub(super) fn hold_back(&mut self, share: f32) {
        let source = self.source();
        let stretch = 1.0 + (self.stretch - 1.0) * share;
        self.radius *= (self.stretch / stretch).sqrt();
        self.centre = source + self.along * self.radius * (stretch - 1.0);
        self.stretch = stretch;
    }

    /// Makes a strip `length` long, from the same start.
    pub(super) fn lengthen(&mut self, length: f32) {
        let stretch = length / self.radius / 2.0;
        self.centre += self.along * self.radius * (stretch - self.stretch);
        self.stretch = stretch;
    }

    /// The semi-axes of the ellipsoid that holds it and its satellites, in radii: along, normal and across. They
    /// must hold all that `stains/shapes.glsl` draws of each kind.
    pub fn extent(&self) -> Vec3 {
        let Bounds { per_stretch, overhang, height, width } = Bounds::of(self.kind);
        Vec3::new(per_stretch * self.stretch + overhang, height, width)
    }

    /// The share of its full radius that it has spread to.
    pub(super) fn spread(&self, context: &Context) -> f32 {
        // The floor keeps the divide finite.
        (context.since(self.born) / self.spread_time.max(1e-3)).min(1.0).sqrt()
    }

    /// Whether a point is in a pool that has spread that far and is still wet.
    pub(super) fn wets(&self, point: Vec3, context: &Context) -> bool {
        let offset = point - self.centre;
        let unstretched = Vec3::new(
            offset.dot(self.along) / self.stretch,
            offset.dot(self.along.cross(self.normal)),
            offset.dot(self.normal),
        );
        unstretched.length() < WET_RADIUS * self.radius * self.spread(context)
            && context.since(self.wetted) < self.spread_time + WET_SHARE * context.dry_time(self.color)
    }

    /// Whether a splat may take its place.
    pub(super) fn is_spare(&self, context: &Context) -> bool {
        let kept_for = if self.kind == StainKind::Pool { POOL_KEPT_SECONDS } else { TRAIL_KEPT_SECONDS };
        !self.kind.is_kept() || context.since(self.wetted) > kept_for
    }

    /// What it is worth keeping: its area, falling with age. A pool is worth many splats of its size.
    pub(super) fn value(&self, context: &Context) -> f32 {
        let age = context.since(self.wetted);
        let weight = match self.kind {
            StainKind::Pool => POOL_WORTH,
            StainKind::Smear if age < FRESH_SMEAR_SECONDS => FRESH_SMEAR_WORTH,
            _ => 1.0,
        };
        PI * self.radius * self.radius * self.stretch * weight / (1.0 + age / HALF_WORTH_SECONDS)
    }

    /// Takes its place and its axes into another space.
    pub fn transform(&mut self, new_from_old: Affine3A) {
        self.centre = new_from_old.transform_point3(self.centre);
        self.normal = new_from_old.transform_vector3(self.normal);
        self.along = new_from_old.transform_vector3(self.along);
    }
}
