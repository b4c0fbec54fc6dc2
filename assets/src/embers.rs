//! A small sheet of pixel art for the galleries, drawn from formulas.

use std::f32::consts::TAU;

use glam::Vec2;
use gristle_core::{Sheet, SheetClip, SheetFrame};

const SIDE: u32 = 24;
const FRAMES: usize = 8;
/// From the coolest to the hottest.
const PALETTE: [[u8; 4]; 5] =
    [[74, 44, 48, 255], [168, 40, 28, 255], [240, 108, 24, 255], [255, 196, 60, 255], [255, 248, 208, 255]];

pub(crate) fn sheet() -> Sheet {
    let mut sheet = Sheet::default();
    for (name, heat, loops) in [("boom", boom as fn(Vec2, f32) -> f32, false), ("flame", flame, true)] {
        let first = sheet.frames.len();
        sheet.frames.extend((0..FRAMES).map(|index| frame(|at| heat(at, index as f32 / FRAMES as f32))));
        sheet.clips.insert(name.into(), SheetClip { frames: (first..sheet.frames.len()).collect(), loops });
    }
    sheet
}

/// `heat` is from 0, at which nothing is drawn, to 1, at a point from -1 to 1 with y up.
fn frame(heat: impl Fn(Vec2) -> f32) -> SheetFrame {
    let pixels = (0..SIDE * SIDE).map(|index| {
        let at = (Vec2::new((index % SIDE) as f32, (SIDE - 1 - index / SIDE) as f32) + 0.5) / SIDE as f32 * 2.0 - 1.0;
        let heat = heat(at);
        if heat > 0.0 { PALETTE[((heat * PALETTE.len() as f32) as usize).min(PALETTE.len() - 1)] } else { [0; 4] }
    });
    SheetFrame::new([SIDE; 2], pixels.collect(), 0.07)
}

/// A ball that swells, cools and burns hollow.
fn boom(at: Vec2, time: f32) -> f32 {
    let angle = libm::atan2f(at.y, at.x);
    let reach = at.length()
        / ((0.4 + 0.5 * time.sqrt()) * (1.0 + 0.07 * libm::sinf(angle * 7.0) + 0.05 * libm::sinf(angle * 3.0 + 1.0)));
    let hollow = (at - Vec2::new(0.05, -0.15)).length() - (time - 0.35) * 1.6;
    ((1.0 - reach) * 2.2).min(hollow * 2.5 + 0.6 * (1.0 - time)).min(1.15 - time)
}

/// A tongue that leans to the right and flickers.
fn flame(at: Vec2, time: f32) -> f32 {
    let rise = (at.y + 0.95) / 1.85;
    let sway = rise * (0.2 + 0.2 * libm::sinf(rise * 6.0 - time * TAU));
    let width = 1.35 * rise.max(0.0).sqrt() * (1.0 - rise);
    if width > 0.0 { (1.0 - (at.x - sway).abs() / width) * (1.35 - rise) } else { 0.0 }
}
