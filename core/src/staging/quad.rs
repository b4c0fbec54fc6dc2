//! Oriented bounding rects on the screen, which fit a long thing, which an upright one would mostly miss.

use glam::{Vec2, Vec3, Vec4Swizzles};

use super::Camera;
use super::layout::CapsuleInstance;
use crate::math::Bounds;

/// Pixels that are added all round, for the edges that a march grazes and the samples beside a pixel's centre.
const MARGIN: f32 = 0.8;
/// Radii beyond the near plane within which perspective is too strong for a turned rect, so an upright one is used.
const NEAR_RADII: f32 = 6.0;

/// An oriented rect, in pixels.
pub(super) struct Quad {
    pub middle: [f32; 2],
    /// From the middle to one side, and to the next.
    pub sides: [f32; 4],
}

/// In eye space: a disc across a unit axis, or a ball if the axis is zero.
#[derive(Clone, Copy)]
pub(super) struct CrossSection {
    pub centre: Vec3,
    pub axis: Vec3,
}

impl CrossSection {
    pub fn ball(centre: Vec3) -> Self {
        Self { centre, axis: Vec3::ZERO }
    }
}

impl Quad {
    /// What covers some cross-sections of one radius, if any of it is in view. It runs from the first to the last.
    pub fn around<const N: usize>(sections: [CrossSection; N], radius: f32, camera: &Camera) -> Option<Self> {
        let projected = sections.map(|section| camera.pixel_from_eye * section.centre.extend(1.0));
        if projected.iter().any(|point| point.z < camera.near + NEAR_RADII * radius) {
            return camera.rect_around(Bounds::of(sections.map(|section| section.centre)), radius).map(Self::upright);
        }
        let pixels = projected.map(|point| point.xy() / point.w);
        let [x, y, _, w] = [0, 1, 2, 3].map(|row| camera.pixel_from_eye.row(row).xyz());
        // The middle of all that they cover along an axis of the screen, and the way from there to its end.
        let interval = |axis: Vec2| {
            let mut least = f32::INFINITY;
            let mut most = f32::NEG_INFINITY;
            for ((section, pixel), point) in sections.iter().zip(pixels).zip(projected) {
                // The pixels that a metre in each direction is worth, at the section's nearest.
                let rate = (x * axis.x + y * axis.y - w * axis.dot(pixel)) / (point.w - w.length() * radius);
                let reach = (rate - section.axis * rate.dot(section.axis)).length() * radius + MARGIN;
                least = least.min(axis.dot(pixel) - reach);
                most = most.max(axis.dot(pixel) + reach);
            }
            (axis * least.midpoint(most), axis * (most - least) / 2.0)
        };
        let long_axis = (pixels[N - 1] - pixels[0]).normalize_or(Vec2::X);
        let (along, length) = interval(long_axis);
        let (across, width) = interval(long_axis.perp());
        let quad = Self { middle: (along + across).into(), sides: [length.x, length.y, width.x, width.y] };
        quad.rect(camera).map(|_| quad)
    }

    fn upright(rect: [u16; 4]) -> Self {
        let [left, top, right, bottom] = rect.map(|edge| f32::from(edge) / 2.0);
        Self { middle: [left + right, top + bottom], sides: [right - left, 0.0, 0.0, bottom - top] }
    }

    /// The upright rect round it.
    pub fn rect(&self, camera: &Camera) -> Option<[u16; 4]> {
        let [length_x, length_y, width_x, width_y] = self.sides.map(f32::abs);
        let half = Vec3::new(length_x + width_x, length_y + width_y, 0.0);
        camera.rect(Bounds::around(Vec2::from(self.middle).extend(0.0), half))
    }
}

impl CapsuleInstance {
    /// A capsule that is drawn out to `reach` radii from its line, if any of that is in view.
    pub(super) fn seen(ends: [Vec3; 2], radius: f32, reach: f32, strength: f32, camera: &Camera) -> Option<Self> {
        let Quad { middle, sides } = Quad::around(ends.map(CrossSection::ball), radius * reach, camera)?;
        let [a, b] = ends.map(Into::into);
        Some(Self { middle, sides, a, b, radius, strength })
    }
}
