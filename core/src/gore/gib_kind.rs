//! The kinds of gib: their sizes and shapes, and how a body's are chosen.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::rolls::Rolls;

/// What a gib is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GibKind {
    /// A torn chunk of muscle: lean, fatty or dark.
    Meat,
    /// A bone with a knobbed joint at one end and a break at the other.
    LongBone,
    /// A bone that is snapped at both ends.
    Shaft,
    /// A curved rib.
    Rib,
    /// A splinter of bone.
    Shard,
    /// A kidney, with the stubs of its vessels.
    Kidney,
    /// A lobe of liver.
    Liver,
    /// A heart.
    Heart,
    /// A lobe of lung.
    Lung,
    /// A loop of intestine.
    Intestine,
    /// An eyeball on its stump of nerve.
    Eye,
}

use GibKind::*;

impl GibKind {
    pub(crate) const ALL: [Self; 11] = [Meat, LongBone, Shaft, Rib, Shard, Kidney, Liver, Heart, Lung, Intestine, Eye];

    pub(crate) fn is_bone(self) -> bool {
        matches!(self, LongBone | Shaft | Rib | Shard)
    }

    /// Half the sides of its box, from a body of the usual height. But for meat, `gibs/` has the same proportions.
    pub(super) fn half_size(self, rolls: &mut Rolls) -> Vec3 {
        let (length, [thickness, width]) = match self {
            Meat => (
                0.04 + 0.055 * rolls.unit() * rolls.unit().sqrt(),
                [rolls.between([0.36, 0.52]), rolls.between([0.55, 0.8])],
            ),
            LongBone => (0.15, [0.17, 0.25]),
            Shaft => (0.09, [0.2, 0.26]),
            Rib => (0.105, [0.11, 0.42]),
            Shard => (0.05, [0.17, 0.3]),
            Kidney => (0.06, [0.38, 0.78]),
            Liver => (0.105, [0.32, 0.7]),
            Heart => (0.075, [0.52, 0.6]),
            Lung => (0.105, [0.33, 0.6]),
            Intestine => (0.095, [0.24, 0.72]),
            Eye => (0.032, [0.47, 0.47]),
        };
        Vec3::new(1.0, thickness, width) * length * rolls.between([0.88, 1.12])
    }

    pub(super) fn restitution(self) -> f32 {
        match self {
            _ if self.is_bone() => 0.35,
            Eye => 0.4,
            Heart | Kidney => 0.18,
            Meat => 0.12,
            _ => 0.04,
        }
    }

    /// Its outline from above, as shares of its box, each corner with its share of the thickness.
    pub(super) fn outline(self) -> &'static [[f32; 3]] {
        match self {
            LongBone => &[
                [-0.98, 0.5, 0.0],
                [-0.8, 0.55, 0.45],
                [-0.8, 0.55, -0.45],
                [0.8, 0.9, 0.8],
                [0.8, 0.9, -0.8],
                [1.0, 0.3, 0.0],
            ],
            Shaft | Shard => &[
                [-1.0, 0.1, 0.0],
                [-0.65, 0.75, 0.65],
                [-0.65, 0.75, -0.65],
                [0.65, 0.75, 0.65],
                [0.65, 0.75, -0.65],
                [1.0, 0.1, 0.0],
            ],
            Rib => &[[-0.95, 0.6, -0.8], [-0.5, 0.7, 0.5], [0.0, 0.7, 0.85], [0.5, 0.7, 0.5], [0.95, 0.6, -0.8]],
            Eye => &[
                [-1.0, 0.1, 0.0],
                [0.5, 0.1, 0.95],
                [0.5, 0.1, -0.95],
                [0.98, 0.1, 0.0],
                [0.75, 0.9, 0.0],
                [0.3, 0.9, 0.35],
                [0.3, 0.9, -0.35],
            ],
            // The drawn lump is rounder than its box. Its ends are edges, so that it cannot stand on one.
            _ => &[
                [-0.92, 0.0, 0.0],
                [0.92, 0.0, 0.0],
                [0.0, 0.0, 0.88],
                [0.0, 0.0, -0.88],
                [-0.5, 0.8, 0.5],
                [-0.5, 0.8, -0.5],
                [0.5, 0.8, 0.5],
                [0.5, 0.8, -0.5],
            ],
        }
    }
}

/// What a kind of body breaks into. The three weights are relative to one another.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct GibMix {
    /// The weight of meat.
    pub meat: f32,
    /// The weight of bone.
    pub bone: f32,
    /// The weight of organs.
    pub organs: f32,
    /// Multiplies the size of each.
    pub size: f32,
}

impl Default for GibMix {
    fn default() -> Self {
        Self { meat: 5.0, bone: 3.0, organs: 3.0, size: 1.0 }
    }
}

impl GibMix {
    pub(super) fn is_sane(&self) -> bool {
        let weights = [self.meat, self.bone, self.organs];
        weights.iter().all(|weight| (0.0..=1e6).contains(weight))
            && weights != [0.0; 3]
            && (0.1..=10.0).contains(&self.size)
    }

    /// The kind that is `share` of the way through the mix. Each `turn` gives another bone or organ than the last.
    pub(super) fn kind(&self, share: f32, turn: usize) -> GibKind {
        match share * (self.meat + self.bone + self.organs) {
            at if at < self.meat => Meat,
            at if at < self.meat + self.bone => [Shard, Rib, LongBone, Shaft][turn % 4],
            _ => [Heart, Intestine, Liver, Eye, Lung, Kidney][turn % 6],
        }
    }
}
