//! Which cameras show blood, and what the passes need to know of each.

use bevy::camera::visibility::RenderLayers;
use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;
use bevy::render::Extract;
use bevy::render::render_resource::TextureUsages;
use gristle_core::Fog;

use crate::GristleWorld;

/// How bright an environment map is taken to be, on average. Its pixels are on the GPU.
const ENVIRONMENT_LEVEL: f32 = 0.4;

/// Keeps Gristle's passes off a 3D camera, such as that of a map. Cameras that do not see render layer 0 need none.
/// Characters are still cut and wounded in its picture, but their stumps are open.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct NoGore;

/// What lights a camera's view, beside the lamps and the sun.
#[derive(Clone, Copy)]
pub(super) struct Ambience {
    /// In candelas a square metre.
    pub ambient: Vec3,
    pub fog: Option<Fog>,
    /// Whether blood splashes its lens.
    pub has_lens: bool,
}

/// The cameras that show blood, by their entities in the main world.
#[derive(Resource, Default, Deref)]
pub(super) struct Cameras(EntityHashMap<Ambience>);

type Candidates<'w, 's> =
    Query<'w, 's, (Entity, &'static Camera, Option<&'static RenderLayers>), (With<Camera3d>, Without<NoGore>)>;

fn showing<'a>(cameras: &'a Candidates) -> impl Iterator<Item = (isize, Entity)> + 'a {
    let shows = |(entity, camera, layers): (Entity, &Camera, Option<&RenderLayers>)| {
        (camera.is_active && layers.is_none_or(|layers| layers.intersects(&RenderLayers::default())))
            .then_some((camera.order, entity))
    };
    cameras.iter().filter_map(shows)
}

/// There is one lens. It is that of the first camera to be drawn at an order of 0 or more, since those before it usually draw
/// to textures.
fn with_lens(cameras: &Candidates) -> Option<Entity> {
    showing(cameras).min_by_key(|&(order, entity)| (order < 0, order.abs(), entity.index())).map(|(_, entity)| entity)
}

pub(super) fn make_depth_readable(mut cameras: Query<&mut Camera3d, Changed<Camera3d>>) {
    for mut camera in &mut cameras {
        let usage = TextureUsages::from(camera.depth_texture_usages);
        if !usage.contains(TextureUsages::TEXTURE_BINDING) {
            camera.depth_texture_usages = (usage | TextureUsages::TEXTURE_BINDING).into();
        }
    }
}

pub(super) fn aim_lens(cameras: Candidates, places: Query<&GlobalTransform>, mut world: ResMut<GristleWorld>) {
    if let Some(place) = with_lens(&cameras).and_then(|camera| places.get(camera).ok()) {
        // A camera that is nowhere keeps the lens where it was.
        _ = world.gristle.set_camera(place.translation(), -place.affine().matrix3.z_axis);
    }
}

pub(super) fn extract(
    candidates: Extract<Candidates>,
    surroundings: Extract<Query<(Option<&AmbientLight>, Option<&EnvironmentMapLight>, Option<&DistanceFog>)>>,
    global: Extract<Option<Res<GlobalAmbientLight>>>,
    mut cameras: ResMut<Cameras>,
) {
    let lens = with_lens(&candidates);
    cameras.0.clear();
    for (_, entity) in showing(&candidates) {
        let (own, environment, fog) = surroundings.get(entity).unwrap_or_default();
        let ambient = own.map(|light| (light.color, light.brightness));
        let ambient = ambient.or(global.as_ref().map(|light| (light.color, light.brightness)));
        let ambient = ambient.map_or(Vec3::ZERO, |(color, brightness)| color.to_linear().to_vec3() * brightness)
            + environment.map_or(0.0, |map| map.intensity * ENVIRONMENT_LEVEL);
        cameras.0.insert(entity, Ambience { ambient, fog: fog.map(exponential), has_lens: lens == Some(entity) });
    }
}

/// Gristle's fog is exponential. This one hides half of what is behind it at the same distance as Bevy's does.
fn exponential(fog: &DistanceFog) -> Fog {
    const HALF: f32 = std::f32::consts::LN_2;
    let density = match fog.falloff {
        FogFalloff::Linear { start, end } => HALF / start.midpoint(end).max(f32::EPSILON),
        FogFalloff::Exponential { density } => density,
        FogFalloff::ExponentialSquared { density } => density * HALF.sqrt(),
        FogFalloff::Atmospheric { extinction, .. } => extinction.element_sum() / 3.0,
    };
    Fog::new(fog.color.to_linear().to_f32_array_no_alpha(), density * fog.color.alpha())
}
