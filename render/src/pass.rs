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
    /// Blood on the level. It writes the G-buffer instead of the colour, if the target has one.
    Stains,
    /// Blood and wounds on bodies, also to the G-buffer. A host whose material calls `gristle_surface` leaves it out.
    Skin,
    /// Intestines. It writes depth.
    Guts,
    /// Chunks. It writes depth.
    Gibs,
    /// Every particle, in one draw.
    Particles,
    /// Blood on the lens.
    Lens,
    /// The bare flesh of every cut, slice and wound, for a host that draws its characters itself. It writes depth,
    /// and is lit by the view's light.
    Interior,
    /// The same into the target's shadow map, after the host has drawn its characters there. It touches no other image.
    InteriorShadows,
}

impl Pass {
    pub(crate) const COUNT: usize = 10;

    /// The passes that [`Renderer::record`](crate::Renderer::record) records, in order.
    pub const GORE: &[Self] = &[Self::Stains, Self::Skin, Self::Guts, Self::Gibs, Self::Particles, Self::Lens];

    /// Those for a host that draws its characters itself, and leaves their wounds to the skin pass.
    pub const INTERIOR_AND_GORE: &[Self] =
        &[Self::Stains, Self::Skin, Self::Interior, Self::Guts, Self::Gibs, Self::Particles, Self::Lens];

    /// The same for a host whose own material draws them, with `gristle_surface`.
    pub const INTERIOR_AND_GORE_BUT_SKIN: &[Self] =
        &[Self::Stains, Self::Interior, Self::Guts, Self::Gibs, Self::Particles, Self::Lens];

    /// Whether it draws from the sun, into the shadow map.
    pub(crate) fn casts_shadows(self) -> bool {
        matches!(self, Self::BodyShadows | Self::InteriorShadows)
    }

    /// Whether it draws meshes into the colour, depth and receiver images.
    pub(crate) fn draws_meshes(self) -> bool {
        matches!(self, Self::Bodies | Self::Interior)
    }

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
            Self::Interior => c"interior",
            Self::InteriorShadows => c"interior_shadows",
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
