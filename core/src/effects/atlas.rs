//! One texture that holds every picture, so that any mix of particles is one draw.

use std::sync::{Arc, LazyLock, OnceLock};

use glam::{Vec2, Vec4, Vec4Swizzles};

use super::shapes::Shape;
use crate::{Color, SheetFrame};

/// A place in the atlas: left, top, width and height in pixels.
pub(crate) type Rect = [u16; 4];

/// Pixels along each side of a built-in shape's cell, padding included.
const CELL: u32 = 128;
/// Pixels round each picture that repeat its edge, so that the smallest mip level does not bleed.
const PADDING: u32 = 8;
/// The shapes fill a block this many cells wide and tall, at the top left of every atlas.
const SHAPE_CELLS: [u32; 2] = [8, 4];
/// Every Vulkan device can sample an image this large.
const MAX_SIDE: u32 = 4096;

/// The built-in shapes, and below them the frames of an effects file's sheets.
#[derive(Debug)]
pub struct Atlas {
    size: [u32; 2],
    frames: Vec<(Rect, Vec<[u8; 4]>)>,
    /// Where the next frame goes: its left, and its shelf's top.
    cursor: [u32; 2],
    levels: OnceLock<Vec<Vec<[u8; 4]>>>,
}

impl Default for Atlas {
    fn default() -> Self {
        let size = SHAPE_CELLS.map(|cells| cells * CELL);
        Self { size, frames: Vec::new(), cursor: [0, size[1]], levels: OnceLock::new() }
    }
}

impl Atlas {
    /// The number of mip levels.
    pub const LEVELS: u32 = 5;

    /// The atlas of the built-in shapes alone.
    pub(super) fn shapes() -> Arc<Self> {
        static SHAPES: LazyLock<Arc<Atlas>> = LazyLock::new(Arc::default);
        SHAPES.clone()
    }

    pub(super) fn has_frames(&self) -> bool {
        !self.frames.is_empty()
    }

    pub(crate) fn shape_rect(shape: Shape, variant: u32) -> Rect {
        let cell = Shape::ALL[..shape as usize].iter().map(|shape| shape.variants()).sum::<u32>() + variant;
        let [left, top] = [cell % SHAPE_CELLS[0], cell / SHAPE_CELLS[0]].map(|cells| cells * CELL + PADDING);
        [left, top, CELL - 2 * PADDING, CELL - 2 * PADDING].map(|pixels| pixels as u16)
    }

    /// Finds room for a frame, on shelves from the top down.
    pub(super) fn add(&mut self, frame: &SheetFrame) -> Result<Rect, String> {
        let [width, height] = frame.size;
        if width == 0 || height == 0 || u64::from(width) * u64::from(height) != frame.pixels.len() as u64 {
            return Err(format!("has a frame of {width} x {height} with {} pixels", frame.pixels.len()));
        }
        let room = frame.size.map(|side| (side.min(MAX_SIDE) + 2 * PADDING).next_multiple_of(1 << (Self::LEVELS - 1)));
        if self.cursor[0] + room[0] > MAX_SIDE {
            self.cursor = [0, self.size[1]];
        }
        let [left, top] = self.cursor;
        self.cursor[0] += room[0];
        self.size = [self.size[0].max(left + room[0]), self.size[1].max(top + room[1])];
        if self.size.iter().any(|&side| side > MAX_SIDE) {
            return Err(format!(
                "does not fit: the frames that a file uses share one texture, within the limit of {MAX_SIDE} x {MAX_SIDE}"
            ));
        }
        let rect = [left + PADDING, top + PADDING, width, height].map(|pixels| pixels as u16);
        self.frames.push((rect, frame.pixels.clone()));
        Ok(rect)
    }

    /// The width and height of the first level.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Each mip level's pixels: linear light times opacity, encoded as sRGB.
    pub fn levels(&self) -> &[Vec<[u8; 4]>] {
        self.levels.get_or_init(|| {
            let mut width = self.size[0] as usize;
            let mut image = self.paint();
            let level = |_| {
                let encoded = image.iter().map(|&pixel| encode(pixel)).collect();
                (image, width) = (halve(&image, width), width / 2);
                encoded
            };
            (0..Self::LEVELS).map(level).collect()
        })
    }

    fn paint(&self) -> Vec<Vec4> {
        let mut image = vec![Vec4::ZERO; (self.size[0] * self.size[1]) as usize];
        let mut fill = |rect: Rect, color: &dyn Fn(u32, u32) -> Vec4| {
            let [left, top, width, height] = rect.map(u32::from);
            for y in top - PADDING..top + height + PADDING {
                for x in left - PADDING..left + width + PADDING {
                    let pixel = color(x.saturating_sub(left).min(width - 1), y.saturating_sub(top).min(height - 1));
                    image[(y * self.size[0] + x) as usize] = (pixel.xyz() * pixel.w).extend(pixel.w);
                }
            }
        };
        for (shape, variant) in Shape::ALL.into_iter().flat_map(|shape| (0..shape.variants()).map(move |v| (shape, v)))
        {
            let half = (CELL / 2 - PADDING) as f32;
            let place = |x: u32, y: u32| Vec2::new(x as f32 + 0.5 - half, half - y as f32 - 0.5) / half;
            fill(Self::shape_rect(shape, variant), &|x, y| shape.sample(variant, place(x, y)));
        }
        for (rect, pixels) in &self.frames {
            fill(*rect, &|x, y| {
                let [red, green, blue, alpha] = pixels[(y * u32::from(rect[2]) + x) as usize];
                Color([red, green, blue]).linear().extend(f32::from(alpha) / 255.0)
            });
        }
        image
    }
}

fn encode(pixel: Vec4) -> [u8; 4] {
    let [red, green, blue] = Color::from_linear(pixel.xyz()).0;
    [red, green, blue, (pixel.w * 255.0 + 0.5) as u8]
}

fn halve(image: &[Vec4], width: usize) -> Vec<Vec4> {
    let pairs = image.chunks_exact(width * 2).map(|rows| rows.split_at(width));
    pairs
        .flat_map(|(a, b)| (0..width / 2).map(move |x| (a[2 * x] + a[2 * x + 1] + b[2 * x] + b[2 * x + 1]) / 4.0))
        .collect()
}
