//! The viewer's camera.

use glam::{Mat4, Quat, Vec2, Vec3};
use gristle_core::{DepthDirection, Error};
use serde::{Deserialize, Serialize};

/// A perspective camera with y up.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Camera {
    pub eye: [f32; 3],
    pub target: [f32; 3],
    /// Radians from the top of the picture to the bottom.
    pub fov: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { eye: [0.0, 1.6, 4.0], target: [0.0, 1.0, 0.0], fov: 0.7 }
    }
}

const NEAR: f32 = 0.05;
const FAR: f32 = 500.0;

impl Camera {
    /// Looks at a ball from the front, a little to one side and above.
    pub fn framing(centre: Vec3, radius: f32) -> Self {
        let camera = Self::default();
        let eye = centre + Vec3::new(0.46, 0.27, 0.85).normalize() * radius / libm::sinf(camera.fov / 2.0);
        Self { eye: eye.into(), target: centre.into(), ..camera }
    }

    /// The same with another eye or target, provided that it then looks in some direction.
    pub fn moved_to(&self, eye: Option<[f32; 3]>, target: Option<[f32; 3]>) -> Result<Self, Error> {
        const LEAST_DISTANCE: f32 = 1e-3; // metres
        let moved = Self { eye: eye.unwrap_or(self.eye), target: target.unwrap_or(self.target), ..*self };
        let is_apart = moved.offset().length() > LEAST_DISTANCE;
        if is_apart { Ok(moved) } else { Err(Error::invalid("camera", "needs an `eye` and a `target` that are apart")) }
    }

    /// From the target to the eye.
    pub fn offset(&self) -> Vec3 {
        Vec3::from(self.eye) - Vec3::from(self.target)
    }

    pub fn forward(&self) -> Vec3 {
        -self.offset().normalize_or(Vec3::Z)
    }

    pub fn view_from_world(&self) -> Mat4 {
        let up = if self.forward().y.abs() > 0.9999 { Vec3::NEG_Z } else { Vec3::Y };
        glam::camera::rh::view::look_to_mat4(self.eye.into(), self.forward(), up)
    }

    /// To Vulkan's clip space, whose y points down.
    pub fn clip_from_view(&self, aspect: f32, depth: DepthDirection) -> Mat4 {
        let (near, far) = if depth == DepthDirection::Forward { (NEAR, FAR) } else { (FAR, NEAR) };
        Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0))
            * glam::camera::rh::proj::directx::perspective(self.fov, aspect, near, far)
    }

    /// The direction through a point of the picture, which runs from -1 to 1 across and down.
    pub fn ray(&self, at: Vec2, aspect: f32) -> Vec3 {
        let across = at * Vec2::new(aspect, -1.0) * libm::tanf(self.fov / 2.0);
        self.view_from_world().inverse().transform_vector3(across.extend(-1.0)).normalize()
    }

    /// Swings round the target by two angles, and moves to `zoom` times the distance.
    pub fn orbit(&mut self, [yaw, pitch]: [f32; 2], zoom: f32) {
        let offset = self.offset();
        let pitch = (libm::asinf(-self.forward().y) + pitch).clamp(-1.5, 1.5);
        let turn = Quat::from_rotation_y(libm::atan2f(offset.x, offset.z) + yaw) * Quat::from_rotation_x(-pitch);
        self.eye = (Vec3::from(self.target) + turn * Vec3::Z * (offset.length() * zoom).clamp(0.2, 100.0)).into();
    }

    /// Slides across the picture, by shares of its height.
    pub fn pan(&mut self, [right, down]: [f32; 2]) {
        let height = 2.0 * self.offset().length() * libm::tanf(self.fov / 2.0);
        let shift = self.view_from_world().inverse().transform_vector3(Vec3::new(right, -down, 0.0)) * height;
        [self.eye, self.target] = [self.eye, self.target].map(|point| (Vec3::from(point) + shift).into());
    }

    /// Turns on the spot by two angles.
    pub fn look(&mut self, angles: [f32; 2]) {
        let eye = self.eye;
        self.orbit(angles, 1.0);
        (self.target, self.eye) = ((Vec3::from(eye) - self.offset()).into(), eye);
    }

    /// Moves by metres to its right, straight up and ahead.
    pub fn fly(&mut self, [right, up, ahead]: [f32; 3]) {
        let shift = self.forward().cross(Vec3::Y).normalize_or(Vec3::X) * right + Vec3::Y * up + self.forward() * ahead;
        [self.eye, self.target] = [self.eye, self.target].map(|point| (Vec3::from(point) + shift).into());
    }

    pub fn lerp(&self, to: &Self, share: f32) -> Self {
        let between = |from: [f32; 3], to: [f32; 3]| Vec3::from(from).lerp(to.into(), share).into();
        Self {
            eye: between(self.eye, to.eye),
            target: between(self.target, to.target),
            fov: self.fov + (to.fov - self.fov) * share,
        }
    }
}
