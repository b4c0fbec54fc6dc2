//! A host's matrices, boiled down to rays and to bounds on the screen.

use glam::{DMat4, DVec3, DVec4, Mat3, Mat4, Vec3, Vec4, Vec4Swizzles};
use wide::{f32x4, f32x8};

use crate::error::{Error, ensure};
use crate::math::Bounds;
use crate::{DepthDirection, HostSpace, Matrix, View};

/// A pixel's angle, in radians, up to which a view is orthographic. `is_perspective` in `common/view.glsl` agrees.
const MIN_PIXEL_ANGLE: f32 = 1e-9;
/// Any depth between the planes gives a ray its second point. This one is finite even if the far plane is not.
const MIDDLE_DEPTH: f64 = 0.5;
/// Seconds since the last frame above which a host's figure is taken for nonsense, and nothing has moved.
const MAX_FRAME_SECONDS: f32 = 3600.0;

/// The part of the target that a view fills.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    /// Left, top, right and bottom.
    pub rect: [u16; 4],
    /// Whether it has a negative height.
    pub flipped: bool,
}

/// A value that is linear in a pixel's x and y: the two rates, then the value at 0.
pub(super) type Linear = [Vec3; 3];

/// One view, in eye space: Gristle's axes and units, with the camera at the origin.
pub struct Camera {
    pub(super) viewport: Viewport,
    /// Where the camera is in world space. Take it from a world position to get one in eye space.
    pub(super) eye: Vec3,
    pub(super) clip_from_eye: Mat4,
    /// The x, y and z of the unit normals of the frustum's four sides, and then their offsets.
    sides: [f32x4; 4],
    pub(super) host_from_eye: DMat4,
    pub(super) ndc_from_pixel: Vec4,
    pub(super) ray_origin: Linear,
    pub(super) ray_direction: Linear,
    pub(super) distance_from_depth: Vec4,
    pub(super) forward: Vec3,
    pub(super) right: Vec3,
    pub(super) up: Vec3,
    /// Metres across a pixel at distance 0.
    pub(super) pixel_size: f32,
    /// Metres that a pixel widens by for each metre of distance.
    pub(super) pixel_angle: f32,
    /// Whether down the view is down the target.
    pub(super) upright: bool,
    /// Whether a triangle that is anticlockwise from outside is anticlockwise to Vulkan.
    pub keeps_winding: bool,
    /// To a pixel's x and y times w, its distance, and w.
    pub(super) pixel_from_eye: Mat4,
    /// Metres along `forward` to the near plane.
    pub(super) near: f32,
    pub(super) to_sun: Vec3,
    /// The seconds since the last frame, if the view has motion vectors.
    pub(super) elapsed: f32,
}

pub(super) fn widen(matrix: &Matrix) -> DMat4 {
    Mat4::from_cols_array_2d(matrix).as_dmat4()
}

/// One of the host's directions, as a unit vector in eye space.
pub(super) fn direction(eye_from_host: DMat4, vector: [f32; 3]) -> Vec3 {
    eye_from_host.transform_vector3(Vec3::from(vector).as_dvec3()).as_vec3().normalize_or(Vec3::Y)
}

impl Viewport {
    /// The scale, then the offset, that take a pixel to normalised device coordinates.
    fn ndc_from_pixel(self) -> ([f64; 2], [f64; 2]) {
        let [left, top, right, bottom] = self.rect.map(f64::from);
        let scale = [2.0 / (right - left), 2.0 / (bottom - top) * if self.flipped { -1.0 } else { 1.0 }];
        (scale, [-(left + right) / 2.0 * scale[0], -(top + bottom) / 2.0 * scale[1]])
    }
}

impl Camera {
    pub fn new(view: &View, viewport: Viewport) -> Result<Self, Error> {
        Self::of(view, viewport).map_err(|error| {
            // Taken the wrong way round, an infinite projection has its near plane at infinity.
            let other =
                if view.depth == DepthDirection::Forward { DepthDirection::Reversed } else { DepthDirection::Forward };
            match Self::of(&View { depth: other, ..*view }, viewport) {
                Ok(_) => Error::invalid(
                    "view",
                    format!(
                        "has a projection whose depth runs against its `depth`: set that to `DepthDirection::{other:?}`"
                    ),
                ),
                Err(_) => error,
            }
        })
    }

    fn of(view: &View, viewport: Viewport) -> Result<Self, Error> {
        let host_from_world = HostSpace::checked("view", view.up, view.metres_per_unit)?.fine_host_from_world();
        let view_from_world = widen(&view.view_from_world) * host_from_world;
        // Rounding the eye first keeps what is subtracted from positions equal to what the matrices add back.
        let eye = view_from_world.inverse().w_axis.xyz().as_vec3();
        let world_from_eye = DMat4::from_translation(eye.as_dvec3());
        let clip_from_eye = widen(&view.clip_from_view) * view_from_world * world_from_eye;
        let eye_from_clip = clip_from_eye.inverse();

        let (scale, offset) = viewport.ndc_from_pixel();
        let unproject = |x: f64, y: f64, depth: f64| {
            eye_from_clip.project_point3(DVec3::new(x * scale[0] + offset[0], y * scale[1] + offset[1], depth))
        };
        let near_depth = if view.depth == DepthDirection::Forward { 0.0 } else { 1.0 };
        let corner = unproject(0.0, 0.0, near_depth);
        let across = unproject(1.0, 0.0, near_depth) - corner;
        let down = unproject(0.0, 1.0, near_depth) - corner;
        let facing = across.cross(down).normalize();
        let keeps_winding = facing.dot(unproject(0.0, 0.0, MIDDLE_DEPTH) - corner) > 0.0;
        let forward = if keeps_winding { facing } else { -facing };
        // A pixel's ray: its origin at distance 0, then the way that it goes in one metre of distance.
        let ray = |x, y| {
            let near = unproject(x, y, near_depth);
            let far = unproject(x, y, MIDDLE_DEPTH);
            let direction = (far - near) / forward.dot(far - near);
            [near - direction * forward.dot(near), direction]
        };
        let linear = |part: usize| {
            let at_zero = ray(0.0, 0.0)[part];
            [ray(1.0, 0.0)[part] - at_zero, ray(0.0, 1.0)[part] - at_zero, at_zero].map(|value| value.as_vec3())
        };
        let ray_origin = linear(0);
        let ray_direction = linear(1);
        let deeper = eye_from_clip.z_axis;
        let base = eye_from_clip.w_axis;
        let distance_from_depth =
            DVec4::new(forward.dot(deeper.xyz()), forward.dot(base.xyz()), deeper.w, base.w).as_vec4();
        let usable =
            distance_from_depth.is_finite() && ray_origin.iter().chain(&ray_direction).all(|value| value.is_finite());
        ensure(usable, "view", "has matrices that are not finite or cannot be inverted")?;
        let perspective = ray_direction[1].length() > MIN_PIXEL_ANGLE;
        ensure(
            !perspective || forward.dot(corner) > 0.0,
            "view",
            "has a projection whose depth runs against its `depth`",
        )?;

        let w = clip_from_eye.row(3);
        let pixel_row = |axis: usize| (clip_from_eye.row(axis) - w * offset[axis]) / scale[axis];
        let [x, y] = [0, 1].map(|row| clip_from_eye.row(row));
        let sides =
            DMat4::from_cols_array_2d(&[w - x, w + x, w - y, w + y].map(|plane| (plane / plane.xyz().length()).into()));
        let view_up = view_from_world.row(1).xyz();
        let upright = view_up.dot(down) < 0.0;
        Ok(Self {
            viewport,
            eye,
            clip_from_eye: clip_from_eye.as_mat4(),
            sides: sides.transpose().as_mat4().to_cols_array_2d().map(f32x4::from),
            host_from_eye: host_from_world * world_from_eye,
            ndc_from_pixel: DVec4::new(scale[0], scale[1], offset[0], offset[1]).as_vec4(),
            ray_origin,
            ray_direction,
            distance_from_depth,
            forward: forward.as_vec3(),
            right: across.normalize().as_vec3(),
            up: (down.normalize() * if upright { -1.0 } else { 1.0 }).as_vec3(),
            pixel_size: ray_origin[1].length(),
            pixel_angle: ray_direction[1].length(),
            upright,
            keeps_winding,
            pixel_from_eye: DMat4::from_cols(pixel_row(0), pixel_row(1), forward.extend(0.0), w).transpose().as_mat4(),
            near: forward.dot(corner) as f32,
            to_sun: direction(host_from_world.inverse(), view.light.to_sun),
            elapsed: view
                .motion
                .map(|motion| motion.seconds)
                .filter(|seconds| (0.0..=MAX_FRAME_SECONDS).contains(seconds))
                .unwrap_or(0.0),
        })
    }

    /// The steps that have gone by since the last frame.
    pub(super) fn steps_since(&self, frame: &crate::Frame) -> f32 {
        frame.gore.map_or(0.0, |gore| self.elapsed / gore.context.rate.seconds())
    }

    /// Metres across a pixel at a point of eye space.
    pub(super) fn footprint(&self, point: Vec3) -> f32 {
        self.pixel_size + self.pixel_angle * point.dot(self.forward).max(self.near)
    }

    pub(super) fn is_perspective(&self) -> bool {
        self.pixel_angle > MIN_PIXEL_ANGLE
    }

    /// The way to the camera from a point of eye space. It is not of unit length.
    pub(super) fn to_eye(&self, point: Vec3) -> Vec3 {
        if self.is_perspective() { -point } else { -self.forward }
    }

    /// Frustum culling: whether any of a ball in eye space may be in view.
    pub(super) fn sees(&self, centre: Vec3, radius: f32) -> bool {
        let [x, y, z, w] = self.sides;
        let depths = x * centre.x + y * centre.y + z * centre.z + w;
        centre.dot(self.forward) + radius > self.near && (depths + radius).simd_ge(f32x4::ZERO).all()
    }

    /// Where the box `centre` ± `axes` is on the screen.
    pub(super) fn box_outline(&self, centre: Vec3, axes: [Vec3; 3]) -> Outline {
        let middle = self.pixel_from_eye * centre.extend(1.0);
        let mut corners = splat(middle);
        for (axis, signs) in axes.iter().zip(BOX_SIGNS) {
            add(&mut corners, self.pixel_from_eye * axis.extend(0.0), signs);
        }
        self.outline(corners, &BOX_EDGES)
    }

    /// Where a flat quad is on the screen, as an octagon with each corner twice.
    pub(super) fn quad_outline(&self, [a, b, c, d]: [Vec3; 4]) -> Outline {
        let mut corners = splat(self.pixel_from_eye.w_axis);
        for axis in 0..3 {
            let weights = [a[axis], a[axis], b[axis], b[axis], c[axis], c[axis], d[axis], d[axis]];
            add(&mut corners, self.pixel_from_eye.col(axis), weights);
        }
        self.outline(corners, &OCTAGON_EDGES)
    }

    /// Where an ellipsoid is on the screen, as the octagon that `stains/field.vert` draws.
    pub(super) fn ellipsoid_outline(&self, centre: Vec3, axes: Mat3, extent: Vec3) -> Outline {
        /// Half the side of the octagon round a unit circle: tan(pi / 8), rounded up.
        const HALF_SIDE: f32 = 0.41422;
        /// Metres to an orthographic view's eye: far enough for its rays to be parallel.
        const ORTHOGRAPHIC_DISTANCE: f32 = 1e4;
        /// The squared distance, in radii, within which it fills the view. The shader's is a little less.
        const INSIDE_SQUARED: f32 = 1.25;
        /// Pixels that are more than any target has.
        const EVERYWHERE: f32 = 1e5;
        /// Nearer to y than this cosine, the silhouette's right is found from x.
        const POLE_COSINE: f32 = 0.9;
        let eye =
            axes.transpose() * self.to_eye(centre) * if self.is_perspective() { 1.0 } else { ORTHOGRAPHIC_DISTANCE }
                / extent;
        if eye.length_squared() < INSIDE_SQUARED {
            return Outline { bounds: Bounds::around(Vec3::ZERO, Vec3::splat(EVERYWHERE)), corners: None };
        }
        let facing = eye.normalize();
        let right = facing.cross(if facing.y.abs() < POLE_COSINE { Vec3::Y } else { Vec3::X }).normalize();
        let scale = extent / (1.0 - eye.length_squared().recip()).sqrt();
        let projected = |axis: Vec3| self.pixel_from_eye * (axes * (axis * scale)).extend(0.0);
        let mut corners = splat(self.pixel_from_eye * centre.extend(1.0));
        add(&mut corners, projected(right), [HALF_SIDE, 1.0, 1.0, HALF_SIDE, -HALF_SIDE, -1.0, -1.0, -HALF_SIDE]);
        add(
            &mut corners,
            projected(facing.cross(right)),
            [1.0, HALF_SIDE, -HALF_SIDE, -1.0, -1.0, -HALF_SIDE, HALF_SIDE, 1.0],
        );
        self.outline(corners, &OCTAGON_EDGES)
    }

    /// Projects corners from [`Self::pixel_from_eye`], cutting the `edges` between them at the near plane.
    #[inline(always)]
    fn outline(&self, corners: Corners, edges: &[[usize; 2]]) -> Outline {
        let [x, y, z, w] = corners;
        if !z.simd_ge(f32x8::splat(self.near)).all() {
            let corner = |lane: usize| Vec4::from(corners.map(|lanes| lanes.as_array()[lane]));
            return self.cut_outline(std::array::from_fn(corner), edges);
        }
        let pixels = [x / w, y / w];
        let [least_x, most_x] = range(pixels[0]);
        let [least_y, most_y] = range(pixels[1]);
        let bounds = Bounds { min: Vec3::new(least_x, least_y, 0.0), max: Vec3::new(most_x, most_y, 0.0) };
        Outline { bounds, corners: Some(pixels) }
    }

    #[cold]
    fn cut_outline(&self, corners: [Vec4; 8], edges: &[[usize; 2]]) -> Outline {
        let project = |point: Vec4| point.xy() / point.w;
        let crossings = edges
            .iter()
            .map(|&[a, b]| (corners[a], corners[b]))
            .filter(|(a, b)| (a.z < self.near) != (b.z < self.near));
        let on_near_plane = crossings.map(|(a, b)| a.lerp(b, (self.near - a.z) / (b.z - a.z)));
        let in_front = corners.into_iter().filter(|corner| corner.z >= self.near);
        Outline {
            bounds: Bounds::of(in_front.chain(on_near_plane).map(|point| project(point).extend(0.0))),
            corners: None,
        }
    }

    /// The pixels that everything within `margin` of a box may cover.
    pub(super) fn rect_around(&self, bounds: Bounds, margin: f32) -> Option<[u16; 4]> {
        self.rect(self.box_outline(bounds.centre(), Vec3::AXES.map(|axis| axis * (bounds.half() + margin))).bounds)
    }

    /// The whole pixels of the viewport that `bounds` touches, if there are any.
    pub(super) fn rect(&self, bounds: Bounds) -> Option<[u16; 4]> {
        let [left, top, right, bottom] = self.viewport.rect;
        let min = bounds.min;
        let max = bounds.max + 1.0;
        let rect =
            [(min.x as u16).max(left), (min.y as u16).max(top), (max.x as u16).min(right), (max.y as u16).min(bottom)];
        (rect[0] < rect[2] && rect[1] < rect[3]).then_some(rect)
    }
}

/// The x, y, z and w of eight corners.
type Corners = [f32x8; 4];

#[inline(always)]
fn splat(point: Vec4) -> Corners {
    [point.x.into(), point.y.into(), point.z.into(), point.w.into()]
}

/// Moves each corner by its own multiple of `way`.
#[inline(always)]
fn add(corners: &mut Corners, way: Vec4, multiples: [f32; 8]) {
    corners.iter_mut().zip(way.to_array()).for_each(|(lanes, way)| *lanes += f32x8::from(multiples) * way);
}

/// Eight dot products.
#[inline(always)]
pub(super) fn dot(a: [f32x8; 3], b: [f32x8; 3]) -> f32x8 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// The least of eight numbers, and the greatest.
#[inline(always)]
pub(super) fn range(lanes: f32x8) -> [f32; 2] {
    let [low, high]: [f32x4; 2] = bytemuck::cast(lanes);
    let ([a, b, c, d], [e, f, g, h]) = (low.fast_min(high).to_array(), low.fast_max(high).to_array());
    [a.min(b).min(c.min(d)), e.max(f).max(g.max(h))]
}

/// Which way each corner of a box lies along each axis.
const BOX_SIGNS: [[f32; 8]; 3] = [
    [-1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0],
    [-1.0, -1.0, 1.0, 1.0, -1.0, -1.0, 1.0, 1.0],
    [-1.0, -1.0, -1.0, -1.0, 1.0, 1.0, 1.0, 1.0],
];
/// The corners at the ends of each of its edges.
const BOX_EDGES: [[usize; 2]; 12] =
    [[0, 1], [2, 3], [4, 5], [6, 7], [0, 2], [1, 3], [4, 6], [5, 7], [0, 4], [1, 5], [2, 6], [3, 7]];

pub(super) const OCTAGON_EDGES: [[usize; 2]; 8] = [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7], [7, 0]];

/// A silhouette of eight corners on the screen, in pixels.
pub(super) struct Outline {
    pub bounds: Bounds,
    /// The x and the y of its corners, unless the near plane cuts it.
    pub corners: Option<[f32x8; 2]>,
}
