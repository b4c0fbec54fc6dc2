//! Bevy's lights, as those of what Gristle shades itself: caps, guts, gibs, particles and the gloss of pools.

use std::f32::consts::FRAC_1_PI;

use bevy::camera::visibility::RenderLayers;
use bevy::ecs::system::SystemParam;
use bevy::pbr::{ExtractedDirectionalLight, ExtractedPointLight, LightEntity, ShadowView, ViewLightEntities};
use bevy::prelude::*;
use bevy::render::view::ExtractedView;
use gristle_core::{Lamp, Light};

use super::cameras::Ambience;

#[derive(SystemParam)]
pub(super) struct Lights<'w, 's> {
    suns: Query<'w, 's, (Entity, &'static ExtractedDirectionalLight, Option<&'static RenderLayers>)>,
    lamps: Query<'w, 's, (&'static ExtractedPointLight, Option<&'static RenderLayers>)>,
    shadows: Query<'w, 's, (&'static LightEntity, &'static ShadowView, &'static ExtractedView)>,
}

/// The nearest cascade of the sun's shadow map.
pub(super) struct Cascade<'a> {
    light: Entity,
    pub texture: &'a wgpu::TextureView,
    pub view: &'a ExtractedView,
}

fn lights_the_level(layers: Option<&RenderLayers>) -> bool {
    layers.is_none_or(|layers| layers.intersects(&RenderLayers::default()))
}

impl Lights<'_, '_> {
    /// A view's first one is the first layer of Bevy's texture, which is the layer that Gristle reads.
    pub fn cascade(&self, own: Option<&ViewLightEntities>) -> Option<Cascade<'_>> {
        self.shadows.iter_many(&own?.lights).find_map(|(light, shadow, view)| match *light {
            LightEntity::Directional { light_entity, cascade_index: 0 } => {
                Some(Cascade { light: light_entity, texture: &shadow.depth_attachment.view, view })
            }
            _ => None,
        })
    }

    /// The lamps that shine most brightly near a point.
    pub fn lamps_near(&self, point: Vec3, exposure: f32, lamps: &mut Vec<Lamp>) {
        /// The square metres within which a lamp is no brighter for being nearer.
        const NEAR: f32 = 4.0;
        lamps.clear();
        lamps.extend(self.lamps.iter().filter(|(_, layers)| lights_the_level(*layers)).map(|(own, _)| {
            let color = own.color.to_vec3() * own.intensity * FRAC_1_PI * exposure;
            let lamp = Lamp::point(own.transform.translation(), color, own.range);
            own.spot_light_angles.map_or(lamp, |(inner, outer)| lamp.spot(*own.transform.forward(), [inner, outer]))
        }));
        let brightness =
            |lamp: &Lamp| Vec3::from(lamp.color).element_sum() / (point.distance_squared(lamp.position.into()) + NEAR);
        lamps.retain(|lamp| brightness(lamp) > 0.0);
        lamps.sort_unstable_by(|a, b| brightness(b).total_cmp(&brightness(a)));
        lamps.truncate(Light::MAX_LAMPS);
    }

    /// The sun is the directional light that casts the shadows, or else the brightest.
    pub fn light<'a>(
        &self,
        ambience: &Ambience,
        cascade: Option<&Cascade>,
        exposure: f32,
        lamps: &'a [Lamp],
    ) -> Light<'a> {
        let suns = self.suns.iter().filter(|(.., layers)| lights_the_level(*layers));
        let suns = suns.filter(|(entity, ..)| cascade.is_none_or(|cascade| cascade.light == *entity));
        let sun = suns.map(|(_, sun, _)| sun).max_by(|a, b| a.illuminance.total_cmp(&b.illuminance));
        let mut light = Light::default();
        light.to_sun = sun.map_or(Vec3::Y, |sun| *sun.transform.back()).into();
        light.sun = sun.map_or(Vec3::ZERO, |sun| sun.color.to_vec3() * sun.illuminance * FRAC_1_PI * exposure).into();
        light.sky = (ambience.ambient * exposure).into();
        light.ground = light.sky;
        light.lamps = lamps;
        light.fog = ambience.fog;
        light
    }
}
