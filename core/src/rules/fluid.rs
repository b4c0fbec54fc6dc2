//! What a kind of body has for blood.

use serde::Deserialize;

use super::within;
use crate::Color;
use crate::error::Error;

/// How a profile's blood behaves. The first three keys hold for all blood of the profile's `color`, wherever it lies.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Fluid {
    /// Seconds until a pool is dry, if that is not the settings' time.
    pub dry_time: Option<f32>,
    /// 1 is blood. A thinner liquid runs faster and spreads further, and a thicker one creeps and stands deeper.
    pub thickness: f32,
    /// How brightly it shines while it is wet. At 1 it is as bright as a white wall in full light.
    pub glow: f32,
    /// The effect that the body throws up when it is failing, or null for a body that never does.
    pub vomit: Option<String>,
    /// The colour of that, if it is not the blood's.
    pub vomit_color: Option<Color>,
}

impl Default for Fluid {
    fn default() -> Self {
        Self { dry_time: None, thickness: 1.0, glow: 0.0, vomit: Some("blood/vomit".into()), vomit_color: None }
    }
}

impl Fluid {
    /// Whether it dries, flows and shines as blood does.
    pub(crate) fn is_plain(&self) -> bool {
        self.dry_time.is_none() && self.thickness == 1.0 && self.glow == 0.0
    }

    pub(super) fn validate(&self) -> Result<(), Error> {
        self.dry_time.map_or(Ok(()), |seconds| within("fluid.dry_time", seconds, [0.1, 1e6]))?;
        within("fluid.thickness", self.thickness, [0.25, 16.0])?;
        within("fluid.glow", self.glow, [0.0, 16.0])
    }
}
