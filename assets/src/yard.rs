//! The yard: uneven ground, a wall with a swinging door, a pillar, steps, an overhang and a pond.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use gristle_core::{Ground, Level, LevelMesh, LevelVertex, Liquid, Prop, Swing, Transform};

const POND: Vec2 = Vec2::new(-5.5, 4.0);
const POND_RADIUS: f32 = 1.7;
const WATER_LEVEL: f32 = -0.14;

pub(crate) fn level() -> Level {
    let mut concrete = mesh("concrete", [0.46, 0.44, 0.41]);
    let mut blocks = mesh("blocks", [0.44, 0.42, 0.385]);
    // The wall, with a doorway from x = -4 to -3.
    add_box(&mut blocks, [-8.0, -0.5, -3.3], [-4.0, 3.0, -3.0]);
    add_box(&mut blocks, [-4.0, 2.2, -3.3], [-3.0, 3.0, -3.0]);
    add_box(&mut blocks, [-3.0, -0.5, -3.3], [8.0, 3.0, -3.0]);
    add_box(&mut concrete, [-8.05, 3.0, -3.36], [8.05, 3.1, -2.94]);
    // The overhang, on its pillar.
    add_box(&mut concrete, [2.2, 2.6, -3.0], [8.0, 2.82, -0.5]);
    add_pillar(&mut concrete, Vec2::new(2.7, -0.95), 0.22, [-0.5, 2.6]);
    // The steps, up to a landing.
    for step in 0..4 {
        let (rise, run) = (0.17 * step as f32, 0.32 * step as f32);
        add_box(&mut concrete, [4.0 + run, if step == 0 { -0.5 } else { rise }, -3.0], [8.0, rise + 0.17, -0.6]);
    }
    let mut panel = mesh("metal", [0.16, 0.19, 0.2]);
    add_box(&mut panel, [-2.55, 1.25, -3.0], [-2.15, 1.8, -2.88]);

    let mut door = mesh("wood", [0.3, 0.2, 0.11]);
    add_box(&mut door, [0.02, 0.06, -0.025], [0.97, 2.17, 0.025]);
    let mut door = Prop::new(door, Transform { position: [-4.0, 0.0, -3.15], ..Transform::IDENTITY });
    door.swing = Some(Swing { angle: 0.7, period: 7.0 });

    let mut level = Level::default();
    level.meshes = vec![concrete, blocks, panel];
    level.props = vec![door];
    level.ground = Ground::new(10, 0.2, height).ok();
    let (low, high) = (POND - POND_RADIUS, POND + POND_RADIUS);
    level.liquids = vec![Liquid { min: [low.x, -1.0, low.y], max: [high.x, WATER_LEVEL, high.y] }];
    level
}

/// Nearly level in the middle, rolling further out, and banked up round the edge.
fn height(x: f32, z: f32) -> f32 {
    let wave = |along_x: f32, along_z: f32, phase: f32| libm::sinf(x * along_x + z * along_z + phase);
    let ease = |from: f32, to: f32, at: f32| {
        let t = ((at - from) / (to - from)).clamp(0.0, 1.0);
        t * t * (3.0 - 2.0 * t)
    };
    let (out, from_pond) = (Vec2::new(x, z).length(), POND.distance(Vec2::new(x, z)));
    let ripples = 0.012 * wave(1.3, 0.7, 0.0) * wave(-0.6, 1.7, 0.0) + 0.004 * wave(3.1, -2.3, 0.0);
    let rolls = (0.16 * wave(0.5, 0.3, 1.0) + 0.1 * wave(-0.4, 0.8, 2.5)) * ease(4.0, 10.0, out);
    let clear_of_things = ease(0.6, 3.0, (z + 3.0).abs()) * ease(POND_RADIUS, POND_RADIUS + 2.0, from_pond);
    let bank = (1.7 + 0.5 * wave(0.35, -0.27, 0.7)) * ease(10.5, 16.0, out);
    ripples + rolls * clear_of_things + bank - 0.7 * ease(POND_RADIUS + 0.2, 0.2, from_pond)
}

pub(crate) fn mesh(material: &str, color: [f32; 3]) -> LevelMesh {
    let mut mesh = LevelMesh::default();
    (mesh.material, mesh.color) = (material.into(), color);
    mesh
}

/// Adds four corners, anticlockwise from outside, each with its normal.
pub(crate) fn add_quad(mesh: &mut LevelMesh, corners: [(Vec3, Vec3); 4]) {
    let first = mesh.vertices.len() as u32;
    mesh.vertices
        .extend(corners.map(|(position, normal)| LevelVertex { position: position.into(), normal: normal.into() }));
    mesh.triangles.extend([[first, first + 1, first + 2], [first, first + 2, first + 3]]);
}

/// The corners of a square, anticlockwise.
pub(crate) const SQUARE: [[f32; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];

pub(crate) fn add_box(mesh: &mut LevelMesh, min: [f32; 3], max: [f32; 3]) {
    let (centre, half) = (Vec3::from(min).midpoint(max.into()), (Vec3::from(max) - Vec3::from(min)) / 2.0);
    for (axis, sign) in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
        let (normal, u, v) = (Vec3::AXES[axis] * sign, Vec3::AXES[(axis + 1) % 3] * sign, Vec3::AXES[(axis + 2) % 3]);
        add_quad(mesh, SQUARE.map(|[a, b]| (centre + (normal + u * a + v * b) * half, normal)));
    }
}

fn add_pillar(mesh: &mut LevelMesh, at: Vec2, radius: f32, [bottom, top]: [f32; 2]) {
    const SIDES: usize = 40;
    let corner = |side: usize, height: f32| {
        let (sin, cos) = libm::sincosf((side % SIDES) as f32 / SIDES as f32 * TAU);
        (Vec3::new(at.x + sin * radius, height, at.y + cos * radius), Vec3::new(sin, 0.0, cos))
    };
    (0..SIDES).for_each(|side| {
        add_quad(mesh, [corner(side, bottom), corner(side + 1, bottom), corner(side + 1, top), corner(side, top)])
    });
}
