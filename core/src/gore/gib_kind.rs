//! The kinds of gib: their sizes and shapes, and how a body's are chosen.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::GibMix;
use crate::rolls::Rolls;

/// Half the length of a chunk of meat in metres: the least, and the most on top of that. Small ones are the commonest.
const MEAT_HALF_LENGTH: f32 = 0.04;
const MEAT_EXTRA_HALF_LENGTH: f32 = 0.055;
/// Its thickness and its width, as shares of its length.
const MEAT_THICKNESS: [f32; 2] = [0.36, 0.52];
const MEAT_WIDTH: [f32; 2] = [0.55, 0.8];
/// The range of the factor by which any one gib is larger than its kind.
const SIZE_VARIATION: [f32; 2] = [0.88, 1.12];
/// The order in which a body's bones and organs come.
const BONES: [GibKind; 4] = [Shard, Rib, LongBone, Shaft];
const ORGANS: [GibKind; 6] = [Heart, Intestine, Liver, Eye, Lung, Kidney];

/// What a gib is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// A lump of brain.
    Brain,
    /// One of a profile's own meshes, or else a piece of scrap.
    Part,
}

use GibKind::*;

impl GibKind {
    /// The kinds that are marched, which is all but a part.
    pub(crate) const MARCHED: [Self; 12] =
        [Meat, LongBone, Shaft, Rib, Shard, Kidney, Liver, Heart, Lung, Intestine, Eye, Brain];

    /// The kind that is `share` of the way through a mix. Each `turn` gives another bone or organ than the last.
    pub(super) fn from_mix(mix: &GibMix, share: f32, turn: usize) -> Self {
        match share * (mix.meat + mix.bone + mix.organs) {
            at if at < mix.meat => Meat,
            at if at < mix.meat + mix.bone => BONES[turn % BONES.len()],
            _ => ORGANS[turn % ORGANS.len()],
        }
    }

    pub(crate) fn is_bone(self) -> bool {
        matches!(self, LongBone | Shaft | Rib | Shard)
    }

    /// Whether it holds no blood, bounces, and comes through a blast.
    pub(crate) fn is_hard(self) -> bool {
        self.is_bone() || self == Part
    }

    /// Half the sides of its box, from a body of the usual height. But for meat, `gibs/` has the same proportions.
    pub(super) fn half_size(self, rolls: &mut Rolls) -> Vec3 {
        // Half its length in metres, and its thickness and width as shares of its length.
        let (length, [thickness, width]) = match self {
            Meat => (
                MEAT_HALF_LENGTH + MEAT_EXTRA_HALF_LENGTH * rolls.unit() * rolls.unit().sqrt(),
                [rolls.between(MEAT_THICKNESS), rolls.between(MEAT_WIDTH)],
            ),
            LongBone => (0.15, [0.17, 0.25]),
            Shaft => (0.09, [0.2, 0.26]),
            Rib => (0.105, [0.11, 0.42]),
            Shard | Part => (0.05, [0.17, 0.3]),
            Kidney => (0.06, [0.38, 0.78]),
            Liver => (0.105, [0.32, 0.7]),
            Heart => (0.075, [0.52, 0.6]),
            Lung => (0.105, [0.33, 0.6]),
            Intestine => (0.095, [0.24, 0.72]),
            Brain => (0.06, [0.52, 0.72]),
            Eye => (0.032, [0.47, 0.47]),
        };
        Vec3::new(1.0, thickness, width) * length * rolls.between(SIZE_VARIATION)
    }

    /// The share of its speed into a surface that it keeps.
    pub(super) fn restitution(self) -> f32 {
        match self {
            _ if self.is_hard() => 0.35,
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
