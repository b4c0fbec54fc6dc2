//! The body, levels, effects and scenarios that are embedded in the crate.

use std::sync::LazyLock;

use glam::Vec3;
use gristle_core::{Lamp, Level, ModelDesc, Sheet};

use crate::yard::{SQUARE, add_quad, mesh};

/// The dummy: a man in shorts, 1.8 m tall, with Mixamo bone names and the clips `Idle`, `Walk` and `Crawl`.
pub fn dummy() -> ModelDesc {
    crate::gltf::model::parse(include_bytes!("../data/dummy.glb"), None, crate::model::KeptMorphs::Played)
        .expect("the embedded dummy loads")
}

/// The grub: an upright creature of one bone, with eyes and a hat, whose marks are painted by depth.
pub fn grub() -> ModelDesc {
    crate::grub::grub()
}

/// The hound: a dog with a tail, and the clips `Idle` and `Walk`.
pub fn hound() -> ModelDesc {
    crate::hound::hound()
}

/// The dummy with four times the triangles.
fn fine_dummy() -> ModelDesc {
    let mut desc = dummy();
    crate::subdivide::subdivide(&mut desc);
    desc
}

/// What makes the built-in model of this name, if there is one: `dummy`, `fine_dummy`, `grub` or `hound`.
#[doc(hidden)]
pub fn model(name: &str) -> Option<fn() -> ModelDesc> {
    match name {
        "dummy" => Some(dummy),
        "fine_dummy" => Some(fine_dummy),
        "grub" => Some(grub),
        "hound" => Some(hound),
        _ => None,
    }
}

/// Gives a character whichever of the dummy's three clips it lacks. One that has no legs to carry them over to is left
/// as it is.
pub fn lend_clips(desc: &mut ModelDesc) {
    static DUMMY: LazyLock<ModelDesc> = LazyLock::new(dummy);
    // Anything else that is wrong with it is `Model::new`'s to report.
    _ = desc.borrow_clips(&DUMMY);
}

/// A yard 32 m across, with ground that explosions dig, a wall, a door, a pillar, steps, an overhang and a pond.
pub fn yard() -> Level {
    crate::yard::level()
}

/// A tiled room 10 by 9 m, with stairs, a ramp, a table, a drain that the floor falls to, and a door that swings.
pub fn ward() -> Level {
    crate::ward::level()
}

/// The lamps in the ward's ceiling, each as bright as 1 from a metre away.
pub fn ward_lamps() -> Vec<Lamp> {
    crate::ward::lamps()
}

/// The plane y = 0, out to 200 m each way.
pub fn flat() -> Level {
    // Contacts with triangles much larger than this lose precision.
    const HALF_TILE: f32 = 8.0;
    let mut floor = mesh("concrete", [0.42, 0.41, 0.39]);
    for (x, z) in (-12..=12).flat_map(|x| (-12..=12).map(move |z| (x as f32, z as f32))) {
        add_quad(&mut floor, SQUARE.map(|[a, b]| (Vec3::new(2.0 * x + b, 0.0, 2.0 * z + a) * HALF_TILE, Vec3::Y)));
    }
    let mut level = Level::default();
    level.meshes.push(floor);
    level
}

/// The sheet of this name that the built-in effects use. There is one: `embers`, with the clips `boom` and `flame`.
#[doc(hidden)]
pub fn sheet(name: &str) -> Option<Sheet> {
    (name == "embers").then(crate::embers::sheet)
}

macro_rules! embed {
    ($folder:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!("../data/", $folder, "/", $name, ".json")))),*]
    };
}

/// Each built-in scenario's name and JSON.
#[doc(hidden)]
pub const SCENARIOS: &[(&str, &str)] = embed!("scenarios":
    "demo", "sever", "stains", "trails", "skin", "grub", "guts", "gibs", "particles", "lens", "gallery", "gallery2d",
    "skirmish", "massacre", "blunt", "bat", "prod", "fire_punch", "nails", "crush", "shred", "rope", "fall",
    "shotgun", "sniper", "poison_arrow", "explosion", "pistol", "rifle", "blade", "bite", "reactions",
    "flamethrower", "chainsaw", "crossbow", "acid", "robot", "alien"
);

/// Each built-in effects file's name and JSON. `gallery2d` is for a stage.
#[doc(hidden)]
pub const EFFECTS: &[(&str, &str)] = embed!("effects": "yard", "gallery", "gallery2d");
