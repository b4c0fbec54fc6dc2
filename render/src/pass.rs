//! The passes by name, and what they cost.

use std::ffi::CStr;

/// One of the passes. Each has its own timer, debug label and puffin scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Pass {
    /// Bodies and pieces, into the target's shadow map. It touches no other image.
    BodyShadows,
    /// Bodies, pieces and the caps of their cuts, for a host that does not draw them itself.
    Bodies,
    /// Blood on the level.
    Stains,
    /// Blood and wounds on bodies.
    Skin,
    /// Intestines. It writes depth.
    Guts,
    /// Chunks. It writes depth.
    Gibs,
    /// Every particle, in one draw.
    Particles,
    /// Blood on the lens.
    Lens,
}

impl Pass {
    pub(crate) const COUNT: usize = 8;

    /// The passes that [`Renderer::record`](crate::Renderer::record) records, in order.
    pub const GORE: &[Self] = &[Self::Stains, Self::Skin, Self::Guts, Self::Gibs, Self::Particles, Self::Lens];

    /// Its name in labels and reports.
    pub fn name(self) -> &'static str {
        self.label().to_str().unwrap_or_default()
    }

    pub(crate) fn label(self) -> &'static CStr {
        match self {
            Self::BodyShadows => c"body_shadows",
            Self::Bodies => c"bodies",
            Self::Stains => c"stains",
            Self::Skin => c"skin",
            Self::Guts => c"guts",
            Self::Gibs => c"gibs",
            Self::Particles => c"particles",
            Self::Lens => c"lens",
        }
    }
}

/// What one pass of one view cost. A pass that had nothing to draw has none.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Timing {
    /// The [`Target::frame`](crate::Target::frame) that it was recorded in.
    pub frame: u64,
    /// The pass.
    pub pass: Pass,
    /// How many things it drew: figures, stains, guts, gibs, particles or splats.
    pub items: u32,
    /// Its time on the device, with its uploads and barriers. `None` on a queue with no timestamps.
    pub milliseconds: Option<f32>,
}
