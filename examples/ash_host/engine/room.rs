//! The engine's level: a tiled floor and a wall, under a sun and two lamps.

use std::sync::Arc;

use glam::{Mat4, Vec3};
use gristle_core::{Lamp, Level, Light};
use image::{Rgba, RgbaImage};

use super::mesh::{Mesh, MeshVertex};

/// Each plane's normal, and its distance from the origin along that.
pub const PLANES: [(Vec3, f32); 2] = [(Vec3::Y, 0.0), (Vec3::Z, -1.2)];
/// Metres from the middle of each plane to its sides, and across a tile.
const REACH: f32 = 12.0;
const TILE: f32 = 0.6;
/// Metres each way from the origin that the shadow map covers.
const SHADOW_REACH: f32 = 3.0;

pub fn mesh() -> Mesh {
    let tiles = RgbaImage::from_fn(128, 128, |x, y| {
        let is_joint = x % 64 == 0 || y % 64 == 0;
        Rgba([if is_joint { 150 } else { [186, 178][(x / 64 + y / 64) as usize % 2] }; 4])
    });
    let mut mesh = Mesh { material: [1.0, 0.97, 0.92, 0.8], albedo_map: Some(Arc::new(tiles)), ..Mesh::default() };
    for (normal, offset) in PLANES {
        let first = mesh.vertices.len() as u32;
        mesh.vertices.extend([[-REACH, -REACH], [REACH, -REACH], [REACH, REACH], [-REACH, REACH]].map(|[x, y]| {
            MeshVertex {
                position: (normal * offset + Vec3::X * x + normal.cross(Vec3::X) * y).into(),
                normal: normal.into(),
                uv: [x, y].map(|metres| metres / (2.0 * TILE)),
                joints: [0; 4],
                weights: [1.0, 0.0, 0.0, 0.0],
            }
        }));
        mesh.triangles.extend([[0, 1, 2], [0, 2, 3]].map(|corners| corners.map(|corner| first + corner)));
    }
    mesh
}

/// The same triangles, for blood and bodies to land on.
pub fn level() -> Level {
    let room = mesh();
    let mut level = Level::default();
    level.add_mesh(&room.vertices.iter().map(|vertex| vertex.position).collect::<Vec<_>>(), &room.triangles);
    level
}

pub fn lamps() -> [Lamp; 2] {
    [Lamp::point([1.6, 1.9, 1.2], [0.7, 0.5, 0.3], 6.0), Lamp::point([-1.8, 1.2, 0.9], [0.2, 0.3, 0.5], 6.0)]
}

/// The one description of the light, for the engine's shaders and for Gristle's.
pub fn light(lamps: &[Lamp]) -> Light<'_> {
    let mut light = Light::default();
    light.to_sun = Vec3::new(-0.35, 0.75, 0.56).normalize().into();
    light.sun = [0.95, 0.9, 0.82];
    light.sky = [0.26, 0.28, 0.32];
    light.ground = [0.16, 0.15, 0.14];
    light.lamps = lamps;
    light
}

/// The sun's view and its projection.
pub fn sun_matrices(light: &Light) -> [Mat4; 2] {
    let reach = SHADOW_REACH;
    let projection = glam::camera::rh::proj::directx::orthographic(-reach, reach, reach, -reach, 0.0, 4.0 * reach);
    [glam::camera::rh::view::look_at_mat4(Vec3::from(light.to_sun) * 2.0 * reach, Vec3::ZERO, Vec3::Y), projection]
}

/// The uniforms of `light.glsl`.
pub fn uniforms(light: &Light) -> Vec<[f32; 4]> {
    let [view, projection] = sun_matrices(light);
    let row = |[x, y, z]: [f32; 3], w| [x, y, z, w];
    let mut rows = Vec::from((projection * view).to_cols_array_2d());
    rows.extend([light.to_sun, light.sun, light.sky, light.ground].map(|vector| row(vector, 0.0)));
    rows.extend(light.lamps.iter().flat_map(|lamp| [row(lamp.position, lamp.range), row(lamp.color, 0.0)]));
    rows
}
