//! The viewer's own shaders, and the uniforms that they read.

use anyhow::{Context, Result};
use ash::vk;
use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3};
use gristle_core::Light;
use gristle_vulkan::{Bindings, Owned, PipelineDesc};

const SHADERS: &[(&str, &[u8])] = include!("../shaders/spirv/index.rs");

pub const HDR: vk::Format = vk::Format::R16G16B16A16_SFLOAT;
pub const DEPTH: vk::Format = vk::Format::D32_SFLOAT;
pub const OUTPUT: vk::Format = vk::Format::R8G8B8A8_SRGB;

/// Uniforms and two images. A program that needs fewer takes the first few.
pub const BINDINGS: [vk::DescriptorType; 3] = [
    vk::DescriptorType::UNIFORM_BUFFER,
    vk::DescriptorType::COMBINED_IMAGE_SAMPLER,
    vk::DescriptorType::COMBINED_IMAGE_SAMPLER,
];

pub fn build(
    (bindings, cache): (&Bindings, vk::PipelineCache),
    vertex: &str,
    fragment: Option<&str>,
    desc: PipelineDesc,
) -> Result<Owned<vk::Pipeline>> {
    let code = |name: &str| {
        SHADERS
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, code)| *code)
            .with_context(|| format!("the shader {name} is missing"))
    };
    let desc = PipelineDesc { vertex: code(vertex)?, fragment: fragment.map(code).transpose()?, ..desc };
    // SAFETY: each caller describes its own shaders, and the tests run them all under the validation layer.
    Ok(unsafe { desc.build(bindings, cache) }?)
}

/// `Scene` in `scene.glsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct SceneUniforms {
    clip_from_world: [f32; 16],
    world_from_clip: [f32; 16],
    sun_clip_from_world: [f32; 16],
    eye_seconds: [f32; 4],
    to_sun_far_depth: [f32; 4],
    sun_lamp_count: [f32; 4],
    sky: [f32; 4],
    ground: [f32; 4],
    fog: [f32; 4],
    lamps: [[[f32; 4]; 3]; Light::MAX_LAMPS],
}

impl SceneUniforms {
    pub fn new(
        clip_from_world: Mat4,
        sun_clip_from_world: Mat4,
        eye: [f32; 3],
        (light, roof): (&Light, Option<f32>),
        far_depth: f32,
        seconds: f32,
    ) -> Self {
        let with = |three: [f32; 3], fourth: f32| Vec3::from(three).extend(fourth).to_array();
        let mut lamps = [[[0.0; 4]; 3]; Light::MAX_LAMPS];
        for (rows, lamp) in lamps.iter_mut().zip(light.lamps) {
            /// Keeps the fade at the edge of a cone from dividing by 0, and a lamp with no cone from having one.
            const LEAST_FADE: f32 = 1e-3;
            let [inner, outer] = lamp.cone.map(libm::cosf);
            *rows = [
                with(lamp.position, lamp.range),
                with(lamp.color, outer.min(inner - LEAST_FADE)),
                with(lamp.direction, inner),
            ];
        }
        Self {
            clip_from_world: clip_from_world.to_cols_array(),
            world_from_clip: clip_from_world.as_dmat4().inverse().as_mat4().to_cols_array(),
            sun_clip_from_world: sun_clip_from_world.to_cols_array(),
            eye_seconds: with(eye, seconds),
            to_sun_far_depth: with(light.to_sun, far_depth),
            sun_lamp_count: with(light.sun, light.lamps.len() as f32),
            sky: with(light.sky, roof.unwrap_or(f32::MAX)),
            ground: with(light.ground, 0.0),
            fog: light.fog.map_or([0.0; 4], |fog| with(fog.color, fog.density)),
            lamps,
        }
    }
}

/// `Surface` in `surface.glsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct SurfaceConstants {
    pub world_from_local: [f32; 16],
    pub color: [f32; 3],
    pub receiver: u32,
}
