//! What a kind of body breaks into.

use serde::{Deserialize, Serialize};

/// What a kind of body breaks into. The weights are relative to one another.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// The weight of the profile's `gib_meshes`. Without it, they are all that there is.
    pub parts: Option<f32>,
}

impl Default for GibMix {
    fn default() -> Self {
        Self { meat: 5.0, bone: 3.0, organs: 3.0, size: 1.0, parts: None }
    }
}

impl GibMix {
    /// The share of a body's gibs that are its meshes, if it has any.
    pub(crate) fn share_of_parts(&self) -> f32 {
        self.parts.map_or(1.0, |parts| parts / (parts + self.meat + self.bone + self.organs))
    }

    pub(crate) fn is_sane(&self) -> bool {
        let weights = [self.meat, self.bone, self.organs, self.parts.unwrap_or(0.0)];
        weights.iter().all(|weight| (0.0..=1e6).contains(weight))
            && weights != [0.0; 4]
            && (0.1..=10.0).contains(&self.size)
    }
}
