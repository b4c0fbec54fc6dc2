//! Rects that are turned on the screen to fit a long thing, which an upright one would mostly miss.

use glam::{Vec2, Vec3, Vec4Swizzles};

use super::Camera;
use super::layout::CapsuleInstance;
use crate::math::Bounds;

/// Pixels that are added all round, for the edges that a march grazes and the samples beside a pixel's centre.
const MARGIN: f32 = 0.8;

/// In pixels.
pub(super) struct Quad {
    pub middle: [f32; 2],
    /// From the middle to one side, and to the next.
    pub sides: [f32; 4],
}

/// A disc across a unit axis, or a ball if the axis is zero.
#[derive(Clone, Copy)]
pub(super) struct Slice {
    pub centre: Vec3,
    pub axis: Vec3,
}

impl Slice {
    pub fn ball(centre: Vec3) -> Self {
        Self { centre, axis: Vec3::ZERO }
    }
}

impl Quad {
    /// What covers some slices of one radius, if any of it is in view. It runs from the first of them to the last.
    pub fn around<const N: usize>(slices: [Slice; N], radius: f32, camera: &Camera) -> Option<Self> {
        let seen = slices.map(|slice| camera.pixel_from_eye * slice.centre.extend(1.0));
        if seen.iter().any(|point| point.z < camera.near + 6.0 * radius) {
            let rect = camera.rect_around(Bounds::of(slices.map(|slice| slice.centre)), radius)?;
            let [left, top, right, bottom] = rect.map(|edge| f32::from(edge) / 2.0);
            return Some(Self { middle: [left + right, top + bottom], sides: [right - left, 0.0, 0.0, bottom - top] });
        }
        let pixels = seen.map(|point| point.xy() / point.w);
        let along = (pixels[N - 1] - pixels[0]).normalize_or(Vec2::X);
        let [x, y, _, w] = [0, 1, 2, 3].map(|row| camera.pixel_from_eye.row(row).xyz());
        let [(along, length), (across, width)] = [along, along.perp()].map(|way| {
            let (mut least, mut most) = (f32::INFINITY, f32::NEG_INFINITY);
            for ((slice, pixel), point) in slices.iter().zip(pixels).zip(seen) {
                // The pixels that a metre in each direction is worth, at the slice's nearest.
                let rate = (x * way.x + y * way.y - w * way.dot(pixel)) / (point.w - w.length() * radius);
                let reach = (rate - slice.axis * rate.dot(slice.axis)).length() * radius + MARGIN;
                (least, most) = (least.min(way.dot(pixel) - reach), most.max(way.dot(pixel) + reach));
            }
            (way * least.midpoint(most), way * (most - least) / 2.0)
        });
        let quad = Self { middle: (along + across).into(), sides: [length.x, length.y, width.x, width.y] };
        quad.rect(camera).map(|_| quad)
    }

    /// The upright rect round it.
    pub fn rect(&self, camera: &Camera) -> Option<[u16; 4]> {
        let [a, b, c, d] = self.sides.map(f32::abs);
        camera.rect(Bounds::around(Vec2::from(self.middle).extend(0.0), Vec3::new(a + c, b + d, 0.0)))
    }
}

impl CapsuleInstance {
    /// A capsule that is drawn out to `reach` radii from its line, if any of that is in view.
    pub(super) fn seen(ends: [Vec3; 2], radius: f32, reach: f32, strength: f32, camera: &Camera) -> Option<Self> {
        let Quad { middle, sides } = Quad::around(ends.map(Slice::ball), radius * reach, camera)?;
        let [a, b] = ends.map(Into::into);
        Some(Self { middle, sides, a, b, radius, strength })
    }
}
