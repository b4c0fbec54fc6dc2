//! The value noise of `common/noise.glsl`, number for number.

use glam::{Vec2, Vec4};

use crate::math::mix;

const STRIDES: [u32; 3] = [0x9e37_79b1, 0x85eb_ca77, 0xc2b2_ae3d];

fn strided(parts: [f32; 3]) -> u32 {
    let each = parts.into_iter().zip(STRIDES).map(|(part, stride)| (part as i32 as u32).wrapping_mul(stride));
    each.fold(0, u32::wrapping_add)
}

fn stirred(hash: u32) -> u32 {
    (hash ^ hash >> 15).wrapping_mul(0x2c1b_3c6d)
}

/// Four numbers from 0 to 1 for one cell of a grid.
pub(crate) fn cell_rolls(cell: Vec2, seed: f32) -> Vec4 {
    let hash = stirred(strided([cell.x, cell.y, seed * 65_536.0]));
    Vec4::from((hash ^ hash >> 12).wrapping_mul(0x297a_2d39).to_le_bytes().map(f32::from)) / 255.0
}

/// The portable `floor` is a long call, which was much of the cost of a noise.
#[inline]
fn floor(value: f32) -> f32 {
    /// From here on, every float is whole.
    const WHOLE: f32 = 8_388_608.0;
    let truncated = value as i32 as f32;
    if value.abs() < WHOLE { truncated - f32::from(truncated > value) } else { value }
}

/// From 0 to 1.
#[inline]
pub(crate) fn noise(point: Vec2) -> f32 {
    let cell = point.map(floor);
    let first = strided([cell.x, cell.y, 0.0]);
    let corner = |stride: u32| (stirred(first.wrapping_add(stride)) >> 8) as i32 as f32 / 16_777_216.0;
    let [a, b, c, d] = [corner(0), corner(STRIDES[0]), corner(STRIDES[1]), corner(STRIDES[0].wrapping_add(STRIDES[1]))];
    let share = point - cell;
    let share = share * share * (3.0 - 2.0 * share);
    mix(mix(a, b, share.x), mix(c, d, share.x), share.y)
}

/// Turns a lattice off the axes.
pub(crate) fn turned(point: Vec2) -> Vec2 {
    Vec2::new(0.8, 0.6).rotate(point)
}
