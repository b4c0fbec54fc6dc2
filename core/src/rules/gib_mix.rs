//! What a kind of body breaks into.

use serde::{Deserialize, Serialize};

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
    pub(crate) fn is_sane(&self) -> bool {
        let weights = [self.meat, self.bone, self.organs];
        weights.iter().all(|weight| (0.0..=1e6).contains(weight))
            && weights != [0.0; 3]
            && (0.1..=10.0).contains(&self.size)
    }
}
