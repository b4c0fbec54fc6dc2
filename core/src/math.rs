//! Small pieces of geometry that several modules share.

use glam::{Affine3A, Quat, Vec3};
use serde::{Deserialize, Serialize};

use crate::error::{Error, ensure};

/// Metres a second squared.
pub(crate) const GRAVITY: f32 = 9.81;

/// A position and an orientation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transform {
    /// Where the origin goes.
    pub position: [f32; 3],
    /// A unit quaternion: x, y, z, w.
    pub rotation: [f32; 4],
}

impl Transform {
    /// Leaves everything where it is.
    pub const IDENTITY: Self = Self { position: [0.0; 3], rotation: [0.0, 0.0, 0.0, 1.0] };

    pub(crate) fn new(position: Vec3, rotation: Quat) -> Self {
        Self { position: position.into(), rotation: rotation.to_array() }
    }

    /// Whether its position is finite, and its rotation a unit quaternion.
    #[doc(hidden)]
    pub fn is_sound(self) -> bool {
        Vec3::from(self.position).is_finite() && self.quat().is_normalized()
    }

    pub(crate) fn quat(self) -> Quat {
        Quat::from_array(self.rotation)
    }

    pub(crate) fn affine(self) -> Affine3A {
        Affine3A::from_rotation_translation(self.quat(), self.position.into())
    }

    #[doc(hidden)]
    pub fn lerp(self, to: Self, share: f32) -> Self {
        Self::new(Vec3::from(self.position).lerp(to.position.into(), share), self.quat().lerp(to.quat(), share))
    }

    pub(crate) fn shift(&mut self, by: Vec3) {
        self.position = (Vec3::from(self.position) + by).into();
    }
}

/// An axis-aligned box. The default one is empty.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY }
    }
}

impl Bounds {
    pub fn around(centre: Vec3, half: Vec3) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    pub fn of(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self::default(), Self::with)
    }

    pub fn with(self, point: Vec3) -> Self {
        Self { min: self.min.min(point), max: self.max.max(point) }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let (min, max) = (self.min.max(other.min), self.max.min(other.max));
        min.cmple(max).all().then_some(Self { min, max })
    }

    pub fn meets(self, other: Self) -> bool {
        self.intersection(other).is_some()
    }

    pub fn centre(self) -> Vec3 {
        (self.min + self.max) * 0.5
    }

    pub fn half(self) -> Vec3 {
        (self.max - self.min) * 0.5
    }
}

/// The point of the line segment from `a` to `b` that is nearest to `point`.
pub(crate) fn nearest_on_segment(a: Vec3, b: Vec3, point: Vec3) -> Vec3 {
    let along = b - a;
    a + along * ((point - a).dot(along) / along.length_squared().max(f32::MIN_POSITIVE)).clamp(0.0, 1.0)
}

/// The direction of `vector` within the plane across `normal`, or any such direction if it has none.
pub(crate) fn tangent(normal: Vec3, vector: Vec3) -> Vec3 {
    let flat = vector.reject_from_normalized(normal);
    // Anything shorter is rounding error, which has no direction worth keeping.
    if flat.length_squared() > 1e-8 { flat.normalize() } else { normal.any_orthonormal_vector() }
}

pub(crate) fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// How far `value` has come from `from` to `to`, held between 0 and 1.
pub(crate) fn ramp(from: f32, to: f32, value: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// The same, eased at both ends.
pub(crate) fn ease(from: f32, to: f32, value: f32) -> f32 {
    let share = ramp(from, to, value);
    share * share * (3.0 - 2.0 * share)
}

/// What to add to every place so that `to` becomes the origin.
pub fn origin_shift(to: [f32; 3]) -> Result<Vec3, Error> {
    ensure(to.iter().all(|coordinate| coordinate.abs() <= 1e6), "origin", "must be finite, and within 1000 km")?;
    Ok(-Vec3::from(to))
}
