//! The viewer's sun, sky and lamps.

use glam::{Mat4, Vec3};
use gristle_core::{Cast, Fog, Frame, Lamp, Light};
use gristle_physics::Terrain;

use crate::camera::Camera;
use crate::scenario::Sky;

#[derive(Clone, Copy)]
pub struct Lighting {
    light: Light<'static>,
    /// Under a roof the sun stands in for a ceiling light, and the level casts no shadow from it.
    pub indoors: bool,
}

impl Lighting {
    pub fn new(sky: Sky, terrain: &Terrain, camera: &Camera) -> Self {
        let roofed =
            |point: [f32; 3]| terrain.first_hit(&Cast::ray(point, Vec3::from(point) + Vec3::Y * 100.0)).is_some();
        let indoors = terrain.level().ground.is_none() && roofed(camera.eye) && roofed(camera.target);
        let mut light = Light::default();
        let haze = |color| Some(Fog::new(color, 0.0006));
        (light.to_sun, light.sun, light.sky, light.ground, light.fog) = match (sky, indoors) {
            (Sky::Dusk, _) => (
                [-0.5, 0.45, 0.6],
                [0.05, 0.055, 0.08],
                [0.03, 0.04, 0.07],
                [0.012, 0.012, 0.016],
                haze([0.03, 0.035, 0.055]),
            ),
            (Sky::Day, true) => ([0.3, 0.85, 0.45], [0.72, 0.68, 0.61], [0.26, 0.27, 0.3], [0.2, 0.19, 0.18], None),
            (Sky::Day, false) => (
                [-0.56, 0.62, 0.55],
                [1.3, 1.15, 0.94],
                [0.2, 0.255, 0.36],
                [0.17, 0.135, 0.1],
                haze([0.55, 0.64, 0.76]),
            ),
        };
        light.to_sun = Vec3::from(light.to_sun).normalize().into();
        Self { light, indoors }
    }

    pub fn light<'a>(&self, lamps: &'a [Lamp]) -> Light<'a> {
        let mut light: Light<'a> = self.light;
        light.lamps = lamps;
        light
    }

    /// The sun's view and projection, round what the camera looks at, for a map `texels` across.
    pub fn sun_matrices(&self, camera: &Camera, texels: u32) -> [Mat4; 2] {
        // Changing the reach by strides, and the centre by whole texels, keeps shadows from crawling as it moves.
        let reach = libm::powf(1.4, (libm::logf(camera.offset().length() * 1.3 + 5.0) / libm::logf(1.4)).ceil());
        let view = glam::camera::rh::view::look_to_mat4(Vec3::ZERO, -Vec3::from(self.light.to_sun), Vec3::Y);
        let texel = 2.0 * reach / texels as f32;
        let centre = (view.transform_point3(camera.target.into()) / texel).round() * texel;
        let projection =
            glam::camera::rh::proj::directx::orthographic(-reach, reach, -reach, reach, -3.0 * reach, 3.0 * reach);
        [Mat4::from_translation(-centre) * view, Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0)) * projection]
    }
}

/// The lights of particles that matter most to a camera, as lamps. A lamp falls off with the square of distance,
/// so one of another `decay` is matched to it at half its range.
pub fn lamps(frame: &Frame, camera: &Camera) -> Vec<Lamp> {
    let lamp = |light: gristle_core::ParticleLight| {
        let range = if light.distance > 0.0 { light.distance } else { 50.0 };
        let matched = libm::powf((range / 2.0).min(5.0), 2.0 - light.decay);
        Lamp::point(light.position, Vec3::from(light.color) * light.intensity * matched / std::f32::consts::PI, range)
    };
    let mut lamps: Vec<Lamp> = frame.lights().map(lamp).collect();
    let weight = |lamp: &Lamp| {
        Vec3::from(lamp.color).max_element() / (4.0 + Vec3::from(lamp.position).distance_squared(camera.target.into()))
    };
    lamps.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    lamps.truncate(Light::MAX_LAMPS);
    lamps
}
