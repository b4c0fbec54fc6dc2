//! What is under the skin, and its colours.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::Color;

/// What wounds, caps, guts and gibs are made of. The default is human.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Tissue {
    /// Muscle, and the organs that are dark with blood. By default it takes after the blood.
    pub flesh: Option<Color>,
    /// Fat.
    pub fat: Color,
    /// Bone.
    pub bone: Color,
    /// The wall of a gut or a lung, and the raw layer under the skin.
    pub organ: Color,
    /// How much of the settings' gloss it has, from 0 to 1.
    pub gloss: f32,
    /// Whether it has a skeleton inside.
    pub has_bones: bool,
    /// Whether it has a brain, a heart and the other organs.
    pub has_organs: bool,
    /// Whether it has raw skin and fat under its surface.
    pub has_fat: bool,
    /// Whether its flesh is muscle with a grain. If not, it is plain and dry.
    pub has_muscle: bool,
}

impl Default for Tissue {
    fn default() -> Self {
        Self {
            flesh: None,
            fat: Color([209, 194, 162]),
            bone: Color([215, 203, 179]),
            organ: Color([191, 173, 166]),
            gloss: 1.0,
            has_bones: true,
            has_organs: true,
            has_fat: true,
            has_muscle: true,
        }
    }
}

impl Tissue {
    /// As `common/tissue.glsl` unpacks it: the square root of each linear colour in bytes, with the gloss after the first.
    pub(crate) fn packed(&self, blood: Color) -> [u32; 4] {
        let bloodied = 0.015 + (blood.absorption() * -9.0).map(libm::expf) * Vec3::new(0.5, 0.8, 0.75);
        let colors =
            [self.flesh.map_or(bloodied, Color::linear), self.fat.linear(), self.bone.linear(), self.organ.linear()];
        colors.map(|color| {
            u32::from_le_bytes(
                color.map(f32::sqrt).extend(self.gloss).to_array().map(|share| (share * 255.0 + 0.5) as u8),
            )
        })
    }
}
