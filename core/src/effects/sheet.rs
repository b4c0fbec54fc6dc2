//! A sprite sheet as plain data.

use std::collections::BTreeMap;

/// Frames, and the clips that play them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Sheet {
    /// Every frame, upright and untrimmed.
    pub frames: Vec<SheetFrame>,
    /// The clips, by name.
    pub clips: BTreeMap<String, SheetClip>,
}

/// One picture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SheetFrame {
    /// Its width and height in pixels.
    pub size: [u32; 2],
    /// Its rows from the top down: sRGB, with opacity not multiplied in.
    pub pixels: Vec<[u8; 4]>,
    /// The point that is on a particle's place, as shares of the size, unless the emitter gives an `origin`.
    pub pivot: Option<[f32; 2]>,
    /// How long it shows when a clip plays at the sheet's own times.
    pub seconds: f32,
}

impl SheetFrame {
    /// A frame with no pivot of its own.
    pub fn new(size: [u32; 2], pixels: Vec<[u8; 4]>, seconds: f32) -> Self {
        Self { size, pixels, pivot: None, seconds }
    }
}

/// A run of frames.
#[derive(Clone, Debug, PartialEq)]
pub struct SheetClip {
    /// Indices of frames, in the order in which they show.
    pub frames: Vec<usize>,
    /// Whether it starts again at its end, or holds its last frame.
    pub loops: bool,
}
