//! One stain.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::math::tangent;
use crate::rolls::Key;
use crate::{Color, StepRate, SurfaceId};

/// The kinds of stain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    pub(super) fn is_trail(self) -> bool {
        matches!(self, Self::Drips | Self::Smear)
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
            StainKind::Pool => 2.0,
            StainKind::Run => 4.0,
            _ => 0.06,
        };
        let (at, normal) = (at.into(), normal.into());
        Self {
            kind,
            at,
            normal,
            radius,
            length: radius * 12.0,
            direction: None,
            spread_time,
            color: None,
            surface: None,
        }
    }

    pub(super) fn is_sane(&self) -> bool {
        let vectors = [self.at, self.normal, self.direction.unwrap_or_default()].map(Vec3::from);
        vectors.iter().all(|vector| vector.is_finite())
            && vectors[1].try_normalize().is_some()
            && (1e-4..=100.0).contains(&self.radius)
            && (0.0..=1200.0).contains(&self.length)
            && (0.0..=3600.0).contains(&self.spread_time)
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
            StainKind::Splat => (flight + rolls.direction() * 0.01, 1.0 / flight.dot(normal).abs().max(0.22)),
            // On a wall it would not pool at all, so it is left round and runs come from it.
            StainKind::Pool if (0.05..0.75).contains(&slope) => (Vec3::NEG_Y, 1.0 + (3.5 * (slope - 0.05)).min(1.6)),
            StainKind::Pool => (rolls.direction(), 1.0),
            StainKind::Run => (Vec3::NEG_Y, desc.length / desc.radius / 2.0),
            StainKind::Drips | StainKind::Smear => (flight, desc.length / desc.radius / 2.0),
            StainKind::Footprint => (flight, 2.6),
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
            depth: if desc.kind == StainKind::Splat { rolls.between([0.2, 0.5]) } else { 1.0 },
            seed: rolls.unit(),
            color,
            absorption: color.absorption(),
            walls: [Vec2::ZERO; 2],
            spread_time: desc.spread_time,
            born: now,
            wetted: now,
            fading: None,
            carrier: None,
        }
    }

    /// Where a splat or a pool spreads from.
    pub(super) fn source(&self) -> Vec3 {
        self.centre - self.along * self.radius * if self.kind == StainKind::Pool { self.stretch - 1.0 } else { 0.0 }
    }

    /// Lets a pool run only `share` as far downhill.
    pub(super) fn hold_back(&mut self, share: f32) {
        let (source, stretch) = (self.source(), 1.0 + (self.stretch - 1.0) * share);
        self.radius *= (self.stretch / stretch).sqrt();
        (self.centre, self.stretch) = (source + self.along * self.radius * (stretch - 1.0), stretch);
    }

    /// Makes a strip `length` long, from the same start.
    pub(super) fn lengthen(&mut self, length: f32) {
        let stretch = length / self.radius / 2.0;
        self.centre += self.along * self.radius * (stretch - self.stretch);
        self.stretch = stretch;
    }

    /// The semi-axes of the ellipsoid that holds it and its satellites, in radii: along, normal and across.
    pub fn extent(&self) -> Vec3 {
        match self.kind {
            StainKind::Splat => Vec3::new(1.3 * self.stretch + 0.55, 0.7, 1.8),
            StainKind::Pool => Vec3::new(1.15 * self.stretch, 0.23, 1.15),
            StainKind::Drips => Vec3::new(1.3 * self.stretch + 1.0, 0.9, 1.7),
            StainKind::Smear => Vec3::new(1.25 * self.stretch + 0.2, 0.6, 1.7),
            StainKind::Run => Vec3::new(1.25 * self.stretch + 3.0, 4.0, 6.5),
            StainKind::Footprint => Vec3::new(3.2, 0.7, 1.7),
        }
    }

    /// Whether a point is in a pool that has spread that far and is still wet.
    pub(super) fn wets(&self, point: Vec3, now: u64, rate: StepRate, dry_time: f32) -> bool {
        let (offset, age) = (point - self.centre, rate.time_of(now - self.born) as f32);
        let flat = Vec3::new(
            offset.dot(self.along) / self.stretch,
            offset.dot(self.along.cross(self.normal)),
            offset.dot(self.normal),
        );
        flat.length() < 0.85 * self.radius * (age / self.spread_time.max(1e-3)).min(1.0).sqrt()
            && (rate.time_of(now - self.wetted) as f32) < self.spread_time + 0.5 * dry_time
    }

    /// Whether a splat may take its place: a pool after a minute, and a piece of trail after fifty seconds.
    pub(super) fn is_spare(&self, now: u64, rate: StepRate) -> bool {
        !self.kind.is_kept() || rate.time_of(now - self.wetted) > if self.kind == StainKind::Pool { 60.0 } else { 50.0 }
    }

    /// What it is worth keeping: its area, falling with age. A pool is worth many splats of its size.
    pub(super) fn value(&self, now: u64, rate: StepRate) -> f32 {
        let age = rate.time_of(now - self.wetted) as f32;
        let weight = match self.kind {
            StainKind::Pool => 8.0,
            StainKind::Smear if age < 8.0 => 3.0,
            _ => 1.0,
        };
        PI * self.radius * self.radius * self.stretch * weight / (1.0 + age / 5.0)
    }
}
