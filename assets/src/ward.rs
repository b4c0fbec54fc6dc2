//! The ward: a tiled room with stairs, a ramp, a table, a drain, a door that swings, and lamps.

use glam::Vec3;
use gristle_core::{Lamp, Level, LevelMesh, Liquid, Prop, Swing, Transform};

use crate::yard::{add_box, add_quad, mesh};

/// The room's inside runs from `-HALF` to `HALF` along x and z. All lengths are in metres.
const HALF: [f32; 2] = [5.0, 4.5];
const HEIGHT: f32 = 3.2;
const WALL: f32 = 0.2;
/// The doorway in the far wall: its sides along x, and its top. A lobby lies behind it.
const DOORWAY: [f32; 3] = [-3.2, -2.1, 2.15];
const LOBBY: f32 = 2.0;
/// The middle of the drain along x and z, half its side, and half the side of the floor that falls to it by `FALL`.
const DRAIN: [f32; 2] = [1.2, 0.8];
const GRATE: f32 = 0.14;
const DISH: f32 = 1.1;
const FALL: f32 = 0.03;
/// The depth of the shaft under the grate, and of the water in it.
const SHAFT: f32 = 0.6;
const SUMP: f32 = 0.15;
/// The landing in the far right corner: where it starts along x, where it ends along z, and its height.
const LANDING: [f32; 3] = [3.0, -2.5, 0.68];
/// The lamps along x and z.
const LAMPS: [[f32; 2]; 4] = [[-2.4, -1.9], [2.4, -1.9], [-2.4, 2.1], [2.4, 2.1]];

pub(crate) fn level() -> Level {
    let mut floor = mesh("floor_tiles", [0.46, 0.47, 0.44]);
    let mut tiles = mesh("wall_tiles", [0.62, 0.69, 0.66]);
    let mut plaster = mesh("plain", [0.72, 0.72, 0.69]);
    let mut steel = mesh("metal", [0.36, 0.38, 0.4]);
    let mut grate = mesh("metal", [0.03; 3]);
    let mut lit = mesh("lamp", [4.0, 3.9, 3.6]);
    add_floor(&mut floor, &mut grate, &mut steel);
    add_walls(&mut tiles, &mut plaster);
    add_landing(&mut floor);
    add_table(&mut steel, [-2.6, -1.2]);
    for [x, z] in LAMPS {
        add_box(&mut steel, [x - 0.65, HEIGHT - 0.06, z - 0.2], [x + 0.65, HEIGHT, z + 0.2]);
        add_box(&mut lit, [x - 0.6, HEIGHT - 0.08, z - 0.15], [x + 0.6, HEIGHT - 0.06, z + 0.15]);
    }
    let [left, right, top] = DOORWAY;
    let mut leaf = mesh("plain", [0.13, 0.27, 0.3]);
    add_box(&mut leaf, [0.03, 0.02, -0.022], [right - left - 0.03, top - 0.02, 0.022]);
    let mut door = Prop::new(leaf, Transform { position: [left, 0.0, -HALF[1] - WALL / 2.0], ..Transform::IDENTITY });
    door.swing = Some(Swing { angle: 0.7, period: 7.0 });

    let mut level = Level::default();
    level.meshes = vec![floor, tiles, plaster, steel, grate, lit];
    level.props = vec![door];
    let [low, high] = [-GRATE, GRATE].map(|half| DRAIN.map(|at| at + half));
    level.liquids = vec![Liquid { min: [low[0], -SHAFT - SUMP, low[1]], max: [high[0], SUMP - SHAFT, high[1]] }];
    level
}

pub(crate) fn lamps() -> Vec<Lamp> {
    const RANGE: f32 = 12.0;
    let lamp =
        |[x, z]: [f32; 2]| Lamp::point([x, HEIGHT - 0.1, z], [1.0, 0.97, 0.9], RANGE).spot(Vec3::NEG_Y, [0.7, 1.57]);
    LAMPS.map(lamp).into()
}

/// Adds a flat face, anticlockwise from outside.
fn add_face(mesh: &mut LevelMesh, corners: [[f32; 3]; 4]) {
    let [a, b, c, d] = corners.map(Vec3::from);
    add_quad(mesh, [a, b, c, d].map(|corner| (corner, (c - a).cross(d - b).normalize())));
}

/// Three squares, one inside the other: the walls, the rim of the dish, and the grate at its bottom, over a shaft.
fn add_floor(floor: &mut LevelMesh, grate: &mut LevelMesh, steel: &mut LevelMesh) {
    const BARS: usize = 6;
    let square = |[low_x, low_z]: [f32; 2], [high_x, high_z]: [f32; 2], y: f32| {
        [[low_x, y, low_z], [low_x, y, high_z], [high_x, y, high_z], [high_x, y, low_z]]
    };
    let round_drain = |half: f32, y: f32| square(DRAIN.map(|at| at - half), DRAIN.map(|at| at + half), y);
    let edge = square([-HALF[0] - WALL, -HALF[1] - WALL - LOBBY], HALF.map(|half| half + WALL), 0.0);
    let bottom = round_drain(GRATE, -FALL);
    for [outer, inner] in [[edge, round_drain(DISH, 0.0)], [round_drain(DISH, 0.0), bottom]] {
        (0..4)
            .for_each(|side| add_face(floor, [outer[side], outer[(side + 1) % 4], inner[(side + 1) % 4], inner[side]]));
    }
    let sump = round_drain(GRATE, -SHAFT);
    add_face(grate, sump);
    (0..4).for_each(|side| add_face(grate, [bottom[side], bottom[(side + 1) % 4], sump[(side + 1) % 4], sump[side]]));
    let pitch = 2.0 * GRATE / (BARS as f32 - 0.5);
    for x in (0..BARS).map(|bar| DRAIN[0] - GRATE + pitch * bar as f32) {
        add_box(steel, [x, -FALL - 0.01, DRAIN[1] - GRATE], [x + pitch / 2.0, -FALL + 0.002, DRAIN[1] + GRATE]);
    }
}

/// They are tiled to the top of the doorway, and plastered above.
fn add_walls(tiles: &mut LevelMesh, plaster: &mut LevelMesh) {
    let ([x, z], [left, right, top]) = (HALF, DOORWAY);
    let back = -z - WALL - LOBBY;
    let walls = [
        [[-x - WALL, back], [-x, z]],
        [[x, back], [x + WALL, z]],
        [[-x - WALL, z], [x + WALL, z + WALL]],
        [[-x - WALL, back - WALL], [x + WALL, back]],
        [[-x, -z - WALL], [left, -z]],
        [[right, -z - WALL], [x, -z]],
    ];
    for [[low_x, low_z], [high_x, high_z]] in walls {
        add_box(tiles, [low_x, -WALL, low_z], [high_x, top, high_z]);
        add_box(plaster, [low_x, top, low_z], [high_x, HEIGHT, high_z]);
    }
    add_box(plaster, [left, top, -z - WALL], [right, HEIGHT, -z]);
    add_box(plaster, [-x - WALL, HEIGHT, back - WALL], [x + WALL, HEIGHT + WALL, z + WALL]);
}

/// The stairs climb to it along the far wall, and the ramp along the right one.
fn add_landing(floor: &mut LevelMesh) {
    const STEPS: usize = 4;
    const TREAD: f32 = 0.3;
    const RAMP: [f32; 2] = [1.3, 3.6]; // its width and its length
    let ([x, z], [start, end, top]) = (HALF, LANDING);
    add_box(floor, [start, -WALL, -z], [x, top, end]);
    for down in 1..STEPS {
        let (near, height) = (start - TREAD * down as f32, top * (1.0 - down as f32 / STEPS as f32));
        add_box(floor, [near, -WALL, -z], [near + TREAD, height, end]);
    }
    let (side, foot) = (x - RAMP[0], end + RAMP[1]);
    add_face(floor, [[side, top, end], [side, 0.0, foot], [x, 0.0, foot], [x, top, end]]);
    add_face(floor, [[side, top, end], [side, -WALL, end], [side, -WALL, foot], [side, 0.0, foot]]);
}

fn add_table(steel: &mut LevelMesh, [x, z]: [f32; 2]) {
    const TOP: Vec3 = Vec3::new(1.0, 0.86, 0.42); // half its length, its height, and half its width
    const LEG: f32 = 0.025;
    add_box(steel, [x - TOP.x, TOP.y - 0.04, z - TOP.z], [x + TOP.x, TOP.y, z + TOP.z]);
    for [along, across] in crate::yard::SQUARE {
        let [x, z] = [x + along * (TOP.x - 0.1), z + across * (TOP.z - 0.07)];
        add_box(steel, [x - LEG, 0.0, z - LEG], [x + LEG, TOP.y - 0.04, z + LEG]);
    }
}
