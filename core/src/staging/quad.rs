//! Oriented bounding rects on the screen, which fit a long thing, which an upright one would mostly miss.

use glam::{Vec2, Vec3, Vec4, Vec4Swizzles};
use wide::f32x8;

use super::Camera;
use super::camera::{dot, range};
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
    /// What covers up to eight cross-sections of one radius, if any of it is in view. It runs from the first to the last.
    pub fn around<const N: usize>(sections: [CrossSection; N], radius: f32, camera: &Camera) -> Option<Self> {
        const { assert!(N > 0 && N <= 8) };
        // The last section fills the spare lanes.
        let [mut centres, mut axes] = [[f32x8::ZERO; 3]; 2];
        for lane in 0..8 {
            let section = &sections[lane.min(N - 1)];
            for axis in 0..3 {
                centres[axis].as_mut_array()[lane] = section.centre[axis];
                axes[axis].as_mut_array()[lane] = section.axis[axis];
            }
        }
        let row = |row: usize| camera.pixel_from_eye.row(row);
        let project = |row: Vec4| centres[0] * row.x + centres[1] * row.y + centres[2] * row.z + row.w;
        if project(row(2)).simd_lt(f32x8::splat(camera.near + NEAR_RADII * radius)).any() {
            return camera.rect_around(Bounds::of(sections.map(|section| section.centre)), radius).map(Self::upright);
        }
        let (x, y, w) = (row(0), row(1), row(3));
        let depths = project(w);
        let (pixel_xs, pixel_ys) = (project(x) / depths, project(y) / depths);
        let nearness = 1.0 / (depths - w.xyz().length() * radius);
        // The middle of all that they cover along an axis of the screen, and the way from there to its end.
        let interval = |axis: Vec2| {
            let places = pixel_xs * axis.x + pixel_ys * axis.y;
            // The pixels that a metre in each direction is worth, at the section's nearest.
            let flat = x * axis.x + y * axis.y;
            let rate = [
                (flat.x - places * w.x) * nearness,
                (flat.y - places * w.y) * nearness,
                (flat.z - places * w.z) * nearness,
            ];
            let lengthwise = dot(rate, axes);
            let reach = (dot(rate, rate) - lengthwise * lengthwise).fast_max(f32x8::ZERO).sqrt() * radius + MARGIN;
            let ([least, _], [_, most]) = (range(places - reach), range(places + reach));
            (axis * least.midpoint(most), axis * (most - least) / 2.0)
        };
        let pixel = |lane: usize| Vec2::new(pixel_xs.as_array()[lane], pixel_ys.as_array()[lane]);
        let long_axis = (pixel(N - 1) - pixel(0)).normalize_or(Vec2::X);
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
