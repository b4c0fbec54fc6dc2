//! What each value of the setting `quality` draws.

use crate::{Frame, Quality};

/// Where a view stops paying for detail.
#[derive(Clone, Copy)]
pub(super) struct Fidelity {
    /// The pixels of half width from which a wound is looked into. A smaller one is painted flat.
    pub cavity_pixels: f32,
    /// The pixels of radius from which a cut shows its layers, and how it was made.
    pub cut_pixels: f32,
    /// The pixels of radius below which a trickle or a touch is not drawn.
    pub smirch_pixels: f32,
    /// The pixels of radius at which a stain has faded out.
    pub speck_pixels: f32,
    /// Multiplies a pixel's size wherever a coarser mesh or a plainer pattern is chosen by it.
    pub coarseness: f32,
    /// Whether pools mirror the picture and crack, the lens bends it, and guts and gibs cast contact shadows.
    pub has_extras: bool,
}

impl Fidelity {
    const MEDIUM: Self = Self {
        cavity_pixels: 3.5,
        cut_pixels: 7.0,
        smirch_pixels: 0.5,
        speck_pixels: 0.3,
        coarseness: 1.0,
        has_extras: true,
    };
    const LOW: Self = Self {
        cavity_pixels: 16.0,
        cut_pixels: 32.0,
        smirch_pixels: 3.0,
        speck_pixels: 1.2,
        coarseness: 2.5,
        has_extras: false,
    };
    const HIGH: Self = Self { cavity_pixels: 1.75, cut_pixels: 3.5, coarseness: 0.5, ..Self::MEDIUM };

    pub fn of(frame: &Frame) -> Self {
        match frame.gore.map_or(Quality::Medium, |gore| gore.context.settings.quality) {
            Quality::Low => Self::LOW,
            Quality::Medium => Self::MEDIUM,
            Quality::High => Self::HIGH,
        }
    }
}
