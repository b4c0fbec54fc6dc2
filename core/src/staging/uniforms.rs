//! What every shader of a view shares.

use glam::{DMat4, DVec3, Vec3, Vec4Swizzles};

use super::camera::{direction, widen};
use super::layout::{
    VIEW_FLAT, VIEW_GAMMA, VIEW_GAMMA_ALBEDO, VIEW_HAS_RECEIVERS, VIEW_HAS_SHADOW, VIEW_OCTAHEDRAL, VIEW_SMOOTHNESS,
    ViewUniforms,
};
use super::{Arena, Camera, Fidelity};
use crate::gore::FADE_SECONDS;
use crate::{Color, DepthDirection, Frame, Lamp, Light, Matrix, View};

/// Metres over which things fade near the camera, at least. This and the next two keep divides finite.
const MIN_FADE: f32 = 1e-4;
/// Metres that a lamp reaches, at least.
const MIN_LAMP_RANGE: f32 = 1e-3;
/// The least difference between the cosines of a spot light's inner and outer angles.
const MIN_PENUMBRA: f32 = 1e-4;

/// What the shaders need to know of the host's images.
#[derive(Clone, Copy, Default)]
pub struct Conventions {
    pub shadow: Option<Shadow>,
    pub has_receivers: bool,
    /// The colour image can be copied from.
    pub reads_color: bool,
    /// The colour image holds gamma-encoded values that Vulkan does not decode.
    pub gamma: bool,
    pub gbuffer: Option<GBufferLayout>,
}

/// What a deferred host keeps where.
#[derive(Clone, Copy)]
pub struct GBufferLayout {
    pub is_octahedral: bool,
    /// Its normals are stored from 0 to 1, and not from -1 to 1.
    pub is_unsigned: bool,
    pub is_in_view_space: bool,
    pub holds_smoothness: bool,
    pub has_gamma_albedo: bool,
    /// An image and a channel of it.
    pub roughness: Option<[usize; 2]>,
    pub metallic: Option<[usize; 2]>,
}

/// The sun's shadow map. Its matrices start from the host's world space.
#[derive(Clone, Copy)]
pub struct Shadow {
    pub view_from_world: Matrix,
    pub clip_from_view: Matrix,
    pub depth: DepthDirection,
    /// The map's width in texels.
    pub width: u32,
}

/// Writes the uniforms, which must be the first thing in the arena.
pub fn fill_uniforms(frame: &Frame, view: &View, camera: &Camera, conventions: Conventions, arena: &mut Arena) {
    let eye_from_host = camera.host_from_eye.inverse();
    let light = &view.light;
    let exposed = |color: [f32; 3]| Vec3::from(color) * light.exposure;
    let authored = frame.particles().next_back().map(|particles| particles.effects());
    let flags = [
        (VIEW_HAS_SHADOW, conventions.shadow.is_some()),
        (VIEW_HAS_RECEIVERS, conventions.has_receivers),
        (VIEW_GAMMA, conventions.gamma),
        (VIEW_OCTAHEDRAL, conventions.gbuffer.is_some_and(|layout| layout.is_octahedral)),
        (VIEW_SMOOTHNESS, conventions.gbuffer.is_some_and(|layout| layout.holds_smoothness)),
        (VIEW_GAMMA_ALBEDO, conventions.gbuffer.is_some_and(|layout| layout.has_gamma_albedo)),
        (VIEW_FLAT, authored.is_some_and(|effects| effects.space.is_flat())),
    ];
    let rows = |linear: [Vec3; 3]| linear.map(|row| row.extend(0.0).to_array());
    let mut uniforms = ViewUniforms {
        clip_from_eye: camera.clip_from_eye.to_cols_array_2d(),
        ray_origin: rows(camera.ray_origin),
        ray_direction: rows(camera.ray_direction),
        distance_from_depth: camera.distance_from_depth.into(),
        ndc_from_pixel: camera.ndc_from_pixel.into(),
        viewport: camera.viewport.rect.map(f32::from),
        fog: light.fog.map_or([0.0; 4], |fog| exposed(fog.color).extend(fog.density / view.metres_per_unit).into()),
        eye: camera.eye.into(),
        far_depth: if view.depth == DepthDirection::Forward { 1.0 } else { 0.0 },
        forward: camera.forward.into(),
        right: camera.right.into(),
        up: camera.up.into(),
        pixel_size: camera.pixel_size,
        pixel_angle: camera.pixel_angle,
        to_sun: camera.to_sun.into(),
        sun: exposed(light.sun).into(),
        sky: exposed(light.sky).into(),
        ground: exposed(light.ground).into(),
        near_fade: near_fade(view),
        lag: 1.0 - frame.blend,
        alpha_test: authored.map_or(0.0, |effects| effects.alpha_test),
        speck_pixels: Fidelity::of(frame).speck_pixels,
        fade_seconds: FADE_SECONDS,
        flags: flags.into_iter().filter(|(_, on)| *on).map(|(flag, _)| flag).sum(),
        lamp_count: light.lamps.len().min(Light::MAX_LAMPS) as u32,
        ..ViewUniforms::default()
    };
    if let Some(context) = frame.gore.map(|gore| gore.context) {
        uniforms.eye = (camera.eye - context.origin).into();
        uniforms.gloss = context.settings.gloss;
        uniforms.dry_time = context.settings.dry_time;
        uniforms.forced_absorption = context.settings.force_color.map(Color::absorption).unwrap_or_default().into();
        for (row, fluid) in uniforms.fluids.iter_mut().zip(context.fluids.iter()) {
            let drying = fluid.dry_time.map_or(1.0, |seconds| context.settings.dry_time / seconds);
            *row = [fluid.absorption.x, fluid.absorption.y, drying, context.glow(fluid.color)];
            uniforms.fluid_count += 1;
        }
        uniforms.step = context.now as u32;
        uniforms.step_seconds = context.rate.seconds();
    }
    set_motion(&mut uniforms, view, camera);
    if let Some(shadow) = conventions.shadow {
        set_shadow(&mut uniforms, &shadow, camera);
    }
    if let Some(layout) = conventions.gbuffer {
        set_gbuffer(&mut uniforms, &layout, view, camera);
    }
    for (rows, lamp) in uniforms.lamps.as_chunks_mut().0.iter_mut().zip(light.lamps) {
        *rows = lamp_rows(lamp, exposed(lamp.color), eye_from_host, view.metres_per_unit);
    }
    arena.write([uniforms]);
}

/// The metres from the camera at which a thing has faded out, and at which it is whole.
pub(super) fn near_fade(view: &View) -> [f32; 2] {
    let [gone, whole] = view.near_fade;
    [gone, whole.max(gone + MIN_FADE)]
}

/// Sets the two matrices that motion vectors come from. For a view with no motion they are the same.
fn set_motion(uniforms: &mut ViewUniforms, view: &View, camera: &Camera) {
    let across = if view.forward_motion { -0.5 } else { 0.5 };
    let down = if camera.viewport.flipped { -across } else { across };
    let share_from_clip = DMat4::from_scale(DVec3::new(across, down, 1.0));
    let share_from_eye =
        |clip_from_host: &Matrix| (share_from_clip * widen(clip_from_host) * camera.host_from_eye).as_mat4();
    let now = view.motion.map(|motion| share_from_eye(&motion.clip_from_world));
    let previous = view.motion.map(|motion| share_from_eye(&motion.previous_clip_from_world));
    uniforms.unjittered_from_eye = now.unwrap_or(camera.clip_from_eye).to_cols_array_2d();
    uniforms.previous_from_eye = previous.unwrap_or(camera.clip_from_eye).to_cols_array_2d();
}

fn set_shadow(uniforms: &mut ViewUniforms, shadow: &Shadow, camera: &Camera) {
    let map_from_clip =
        DMat4::from_translation(DVec3::new(0.5, 0.5, 0.0)) * DMat4::from_scale(DVec3::new(0.5, 0.5, 1.0));
    let shadow_from_eye =
        map_from_clip * widen(&shadow.clip_from_view) * widen(&shadow.view_from_world) * camera.host_from_eye;
    uniforms.shadow_from_eye = shadow_from_eye.as_mat4().to_cols_array_2d();
    uniforms.shadow_sign = if shadow.depth == DepthDirection::Forward { 1.0 } else { -1.0 };
    uniforms.shadow_texel = (shadow_from_eye.row(0).xyz().length() * f64::from(shadow.width)).recip() as f32;
}

fn set_gbuffer(uniforms: &mut ViewUniforms, layout: &GBufferLayout, view: &View, camera: &Camera) {
    let stored_from_host = if layout.is_in_view_space { widen(&view.view_from_world) } else { DMat4::IDENTITY };
    let stored_from_eye = stored_from_host * camera.host_from_eye;
    let zero = if layout.is_unsigned { 0.5 } else { 0.0 };
    uniforms.stored_from_normal =
        [0, 1, 2].map(|row| stored_from_eye.row(row).xyz().normalize().as_vec3().extend(zero).into());
    let channels = |place| [0, 1, 2].map(|image| [0, 1, 2, 3].map(|at| f32::from(place == Some([image, at]))));
    uniforms.roughness_channels = channels(layout.roughness);
    uniforms.metallic_channels = channels(layout.metallic);
}

/// One lamp, as [`ViewUniforms::lamps`] holds it.
fn lamp_rows(lamp: &Lamp, color: Vec3, eye_from_host: DMat4, metres_per_unit: f32) -> [[f32; 4]; 3] {
    let position = eye_from_host.transform_point3(Vec3::from(lamp.position).as_dvec3()).as_vec3();
    let range = (lamp.range * metres_per_unit).max(MIN_LAMP_RANGE);
    let [inner, outer] = lamp.cone.map(libm::cosf);
    // The share of the light at an angle is its cosine times a scale, plus an offset, held from 0 to 1.
    let scale = if lamp.cone[0] >= std::f32::consts::PI { 0.0 } else { 1.0 / (inner - outer).max(MIN_PENUMBRA) };
    let offset = if scale == 0.0 { 1.0 } else { -outer * scale };
    [
        position.extend(1.0 / (range * range)),
        color.extend(scale),
        direction(eye_from_host, lamp.direction).extend(offset),
    ]
    .map(Into::into)
}
