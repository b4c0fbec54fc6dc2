//! The viewer's sun, sky and lamps.

use glam::{Mat4, Vec3};
use gristle_core::{Cast, Fog, Frame, Lamp, Light};

use crate::camera::Camera;
use crate::play::Play;
use crate::scenario::Sky;

/// The light that a level's own lamps and sun are scaled to give where the camera first looks. Exporters do not agree on
/// their units.
const EXPOSURE: f32 = 1.0;
/// The share of the light that stands in for a ceiling's, and of the ambient light, that is left beside a level's own lamps.
const BESIDE_LAMPS: [f32; 2] = [0.4, 0.8];

/// The share of the sky that a game's level is taken to hide with walls, and the share of the sun that those send back.
/// Shade that is lit by the sky alone is too blue.
const WALLED_SKY: f32 = 0.5;
const WALL_LIGHT: f32 = 0.22;

/// Metres under a ceiling from which things count as part of it, and over what the camera looks at, from which they do anyway.
/// A tall wall would otherwise shade half of its room.
const ROOF_DEPTH: f32 = 0.3;
const TALLEST_CASTER: f32 = 1.2;

pub struct Lighting {
    light: Light<'static>,
    /// The level's own.
    fixed_lamps: Vec<Lamp>,
    /// Under a roof the sun stands in for a ceiling light, and nothing over this height casts a shadow.
    pub roof: Option<f32>,
}

impl Lighting {
    pub fn new(play: &Play) -> Self {
        let (sky, look, terrain, camera) = (play.script.sky, &play.script.look, play.world.terrain(), &play.camera);
        let ceiling_over = |point: [f32; 3]| {
            let up = Cast::ray(point, Vec3::from(point) + Vec3::Y * 100.0);
            terrain.first_hit(&up).map(|hit| up.point(hit.share)[1])
        };
        let ceilings =
            ceiling_over(camera.eye).zip(ceiling_over(camera.target)).filter(|_| terrain.level().ground.is_none());
        let roof = ceilings.map(|(a, b)| (a.min(b) - ROOF_DEPTH).min(camera.target[1] + TALLEST_CASTER));
        let indoors = roof.is_some();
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
            (Sky::Day, true) => ([0.22, 0.92, 0.33], [0.72, 0.68, 0.61], [0.26, 0.27, 0.3], [0.2, 0.19, 0.18], None),
            (Sky::Day, false) => (
                [-0.56, 0.62, 0.55],
                [1.3, 1.15, 0.94],
                [0.2, 0.255, 0.36],
                [0.17, 0.135, 0.1],
                haze([0.55, 0.64, 0.76]),
            ),
        };
        if sky == Sky::Day && !indoors && !look.finishes.is_empty() {
            light.sky =
                (Vec3::from(light.sky) * (1.0 - WALLED_SKY) + Vec3::from(light.sun) * WALL_LIGHT * WALLED_SKY).into();
        }
        let brightness = |color: [f32; 3]| Vec3::from(color).max_element();
        let sun =
            look.suns.iter().max_by(|a, b| brightness(a.color).total_cmp(&brightness(b.color))).filter(|_| !indoors);
        let arriving = look.lamps.iter().map(|lamp| {
            brightness(lamp.color) / (1.0 + Vec3::from(lamp.position).distance_squared(camera.target.into()))
        });
        let gain = Some(EXPOSURE / (arriving.sum::<f32>() + sun.map_or(0.0, |sun| brightness(sun.color))))
            .filter(|gain| gain.is_finite());
        let scaled = |color: [f32; 3], factor: f32| (Vec3::from(color) * factor).to_array();
        let mut fixed_lamps = look.lamps.clone();
        if let Some(gain) = gain {
            fixed_lamps.iter_mut().for_each(|lamp| lamp.color = scaled(lamp.color, gain));
            let [direct, ambient] = BESIDE_LAMPS;
            (light.to_sun, light.sun) =
                sun.map_or((light.to_sun, scaled(light.sun, direct)), |sun| (sun.to_sun, scaled(sun.color, gain)));
            [light.sky, light.ground] = [light.sky, light.ground].map(|color| scaled(color, ambient));
        }
        light.to_sun = Vec3::from(light.to_sun).normalize().into();
        Self { light, fixed_lamps, roof }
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
        let up = if self.light.to_sun[1].abs() > 0.99 { Vec3::Z } else { Vec3::Y };
        let view = glam::camera::rh::view::look_to_mat4(Vec3::ZERO, -Vec3::from(self.light.to_sun), up);
        let texel = 2.0 * reach / texels as f32;
        let centre = (view.transform_point3(camera.target.into()) / texel).round() * texel;
        let projection =
            glam::camera::rh::proj::directx::orthographic(-reach, reach, -reach, reach, -3.0 * reach, 3.0 * reach);
        [Mat4::from_translation(-centre) * view, Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0)) * projection]
    }

    /// The level's lamps and the lights of particles that matter most to a camera. A lamp falls off with the square of distance,
    /// so one of another `decay` is matched to it at half its range.
    pub fn lamps(&self, frame: &Frame, camera: &Camera) -> Vec<Lamp> {
        let lamp = |light: gristle_core::ParticleLight| {
            let range = if light.distance > 0.0 { light.distance } else { 50.0 };
            let matched = libm::powf((range / 2.0).min(5.0), 2.0 - light.decay);
            Lamp::point(
                light.position,
                Vec3::from(light.color) * light.intensity * matched / std::f32::consts::PI,
                range,
            )
        };
        let mut lamps: Vec<Lamp> = frame.lights().map(lamp).chain(self.fixed_lamps.iter().copied()).collect();
        let weight = |lamp: &Lamp| {
            Vec3::from(lamp.color).max_element()
                / (4.0 + Vec3::from(lamp.position).distance_squared(camera.target.into()))
        };
        lamps.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        lamps.truncate(Light::MAX_LAMPS);
        lamps
    }
}
