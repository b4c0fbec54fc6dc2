//! One wound: the volume of flesh that is gone, and how later blows add to it. Metres in constants are for a body of the
//! usual height.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::math::tangent;
use crate::rules::{WoundDesc, WoundShape};

/// The depth of a usual hit's wound, and of one that crushes.
const WOUND_DEPTH: f32 = 0.6;
const CRUSH_DEPTH: f32 = 0.3;
/// The radius of the patch round a wound: a share of half the wound's length, and a margin.
const PATCH_SHARE: f32 = 0.85;
const PATCH_MARGIN: f32 = 0.024;
/// The margin round a puncture, whose blood runs off below it and leaves its rim in sight.
const PUNCTURE_MARGIN: f32 = 0.009;
/// What a hit in a wound does: the factor by which that grows, the most that it grows to, and the depth that it adds.
pub(super) const GROWTH: f32 = 1.2;
const MOST_WOUND: f32 = 0.08;
const ADDED_DEPTH: f32 = 0.3;
/// The share of its own reach that such a hit adds, and the most that any wound reaches.
const ADDED_REACH: f32 = 0.6;
const MOST_REACH: f32 = 0.45;
/// What the length and the width of two merged wounds are multiplied by, since an ellipse narrows at its ends.
const MERGED_SIZE: [f32; 2] = [1.1, 1.35];
/// Metres that a round's track reaches in from its entry.
const TRACK_REACH: f32 = 0.07;
/// The factor by which a gash grows when it is cut again.
const GASH_GROWTH: f32 = 1.04;
/// The least cosine between the way into a wound and straight in.
const LEAST_INCIDENCE: f32 = 0.5;
/// The share of a blow that must go along the skin for a blade's gash to follow it.
const SLASHING: f32 = 0.3;

/// Half an ellipsoid under the skin, about its mark's point. Its vectors are in rest space.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Wound {
    #[serde(with = "crate::rules::any_shape")]
    pub shape: WoundShape,
    /// The direction of its length.
    pub along: Vec3,
    /// Half its length and half its width.
    pub size: [f32; 2],
    /// How bad it is: from 0, a graze, through 1, where bone is bare, to [`Self::BONE_DEPTH`], where that is broken away.
    pub depth: f32,
    /// The unit direction in which it goes into the body, and how many metres.
    pub into: Vec3,
    pub reach: f32,
}

impl Wound {
    pub const BONE_DEPTH: f32 = 1.6;

    /// One that goes straight in under skin with this `normal`, as far as is usual for its shape.
    pub fn straight(shape: WoundShape, normal: Vec3, along: Vec3, size: [f32; 2], depth: f32, scale: f32) -> Self {
        let reach = match shape {
            WoundShape::Puncture => TRACK_REACH * scale,
            WoundShape::Gash => size[0] * 0.42,
            WoundShape::Crush => size[1] * 0.5,
            WoundShape::Bite => size[0] * 0.9,
            WoundShape::Belly => size[0] * 0.6,
            WoundShape::Ragged | WoundShape::Crater => size[1] * 1.25,
        };
        Self { shape, along, size, depth, into: -normal, reach }
    }

    /// That of a blow which goes `into` skin with this `normal`. It lies `any_way` unless the blow says how.
    pub(super) fn new(desc: WoundDesc, normal: Vec3, into: Vec3, any_way: Vec3, severity: f32, scale: f32) -> Self {
        let WoundDesc { shape, size } = desc;
        let is_slash = shape == WoundShape::Gash && into.reject_from_normalized(normal).length() > SLASHING;
        let along = tangent(normal, if is_slash { into } else { any_way });
        let depth = (if shape == WoundShape::Crush { CRUSH_DEPTH } else { WOUND_DEPTH } * severity).min(1.0);
        let wound = Self::straight(shape, normal, along, size.map(|half| half * scale * severity.sqrt()), depth, scale);
        let has_track = matches!(shape, WoundShape::Puncture | WoundShape::Ragged | WoundShape::Crater);
        let steep_enough = into - normal * (LEAST_INCIDENCE + into.dot(normal)).max(0.0);
        Self { into: if has_track { steep_enough.normalize_or(-normal) } else { -normal }, ..wound }
    }

    /// The radius of the soaked patch round it, on a body of this `scale`.
    pub(super) fn patch_radius(&self, scale: f32) -> f32 {
        let margin = if self.shape == WoundShape::Puncture { PUNCTURE_MARGIN } else { PATCH_MARGIN };
        (self.size[0] * PATCH_SHARE + margin * scale) * self.opened()
    }

    /// The share of its size across which the skin is open. A bruise only splits.
    pub fn opened(&self) -> f32 {
        const LEAST_SPLIT: f32 = 0.3;
        if self.shape == WoundShape::Crush { self.depth.clamp(LEAST_SPLIT, 1.0) } else { 1.0 }
    }

    /// The same wound, once `new` has been made in it. A blow that tears more out gives it its own shape.
    pub(super) fn deepened(self, new: Self, scale: f32) -> Self {
        // An edge that follows its own cut makes it deeper, and hardly wider.
        let growth = if [self.shape, new.shape] == [WoundShape::Gash; 2] { GASH_GROWTH } else { GROWTH };
        let grown = |axis: usize| (self.size[axis] * growth).min(MOST_WOUND * scale).max(self.size[axis]);
        let is_worse = new.size[1] * new.opened() > self.size[1] * self.opened();
        Self {
            shape: if is_worse { new.shape } else { self.shape },
            size: [0, 1].map(|axis| grown(axis).max(new.size[axis])),
            depth: (self.depth.max(new.depth) + ADDED_DEPTH).min(Self::BONE_DEPTH),
            into: (self.into * self.reach + new.into * new.reach).normalize_or(self.into),
            reach: (self.reach + new.reach * ADDED_REACH).min(MOST_REACH * scale).max(self.reach).max(new.reach),
            ..self
        }
    }

    /// One wound in place of this and another that is `offset` from it. Returns it, and the way to its middle.
    pub(super) fn merged(self, other: Self, offset: Vec3, normal: Vec3) -> (Self, Vec3) {
        let gap = offset.length();
        let from = (-self.size[0]).min(gap - other.size[0]);
        let to = self.size[0].max(gap + other.size[0]);
        let wider = if other.size[1] > self.size[1] { other } else { self };
        let merged = Self {
            shape: if wider.shape == WoundShape::Puncture { WoundShape::Ragged } else { wider.shape },
            along: if gap > 0.0 { tangent(normal, offset) } else { self.along },
            size: [(to - from) / 2.0 * MERGED_SIZE[0], (wider.size[1] * MERGED_SIZE[1]).min((to - from) / 2.0)],
            depth: self.depth.max(other.depth),
            reach: self.reach.max(other.reach),
            into: self.into,
        };
        (merged, offset.normalize_or_zero() * (from + to) / 2.0)
    }
}
