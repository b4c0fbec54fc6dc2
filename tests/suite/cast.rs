//! The characters that tests run on, and their meshes as triangles.

use std::ops::Range;
use std::sync::Arc;

use glam::{Affine3A, Vec3};
use gristle::{play::Play, scenario::Script};
use gristle_assets::{builtin, read_model};
use gristle_core::{BoneMatrix, Level, LevelMesh, LevelVertex, Model, ModelDesc, PreparedMesh, Rules, StepRate};
use gristle_physics::{Blow, World};
use serde_json::Value;

pub fn data(name: &str) -> String {
    format!("{}/{name}", std::env::var("GRISTLE_TEST_DATA").expect("GRISTLE_TEST_DATA names the folder of test files"))
}

/// The dummy, or one of other people's characters, with the clips that it lacks.
pub fn character(name: &str) -> ModelDesc {
    let mut desc = match builtin::model(name) {
        Some(make) => make(),
        None => read_model(data(&format!("models/{name}")).as_ref()).unwrap(),
    };
    builtin::lend_clips(&mut desc);
    desc
}

/// Makes a function of a character's description into a test on each character.
macro_rules! on_every_character {
    ($check:ident) => {
        on_every_character!($check: cesium "cesium-man.glb", man "man.glb", zombie "zombie.glb",
            mixamo "mannequin-mixamo.glb", fbx "mannequin-mixamo.fbx", rigify "mannequin-rigify.glb",
            unreal "mannequin-unreal.glb");
    };
    ($check:ident, and the animals) => {
        on_every_character!($check: cesium "cesium-man.glb", man "man.glb", zombie "zombie.glb",
            mixamo "mannequin-mixamo.glb", fbx "mannequin-mixamo.fbx", rigify "mannequin-rigify.glb",
            unreal "mannequin-unreal.glb", casual "casual.glb", uniform "uniform.glb", fox "fox.glb", spider "spider.glb";
            hound);
    };
    ($check:ident: $($test:ident $file:literal),* $(; $builtin:ident)?) => {
        mod $check {
            $(
                #[test]
                fn $builtin() {
                    super::$check(&crate::cast::character(stringify!($builtin)));
                }
            )?
            #[test]
            fn dummy() {
                super::$check(&crate::cast::character("dummy"));
            }
            $(
                #[test]
                #[ignore = "needs GRISTLE_TEST_DATA"]
                fn $test() {
                    super::$check(&crate::cast::character($file));
                }
            )*
        }
    };
}
pub(crate) use on_every_character;

/// A level of flat faces, each given by its corners, anticlockwise from outside.
pub fn level_of(faces: impl IntoIterator<Item = [Vec3; 4]>) -> Level {
    let (mut level, mut mesh) = (Level::default(), LevelMesh::default());
    mesh.color = [0.45; 3];
    for corners in faces {
        let (first, normal) =
            (mesh.vertices.len() as u32, (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize().into());
        mesh.vertices.extend(corners.map(|corner| LevelVertex { position: corner.into(), normal }));
        mesh.triangles.extend([[0, 1, 2], [0, 2, 3]].map(|corners| corners.map(|corner| first + corner)));
    }
    level.meshes.push(mesh);
    level
}

/// A square 8 m across, round `centre`, that faces along `normal`.
pub fn face(centre: Vec3, normal: Vec3) -> [Vec3; 4] {
    let (u, v) = normal.any_orthonormal_pair();
    [-u - v, u - v, u + v, v - u].map(|corner| centre + corner * 4.0)
}

/// A floor, with a wall 5 cm thick whose front is the plane z = 0.
pub fn thin_wall() -> Level {
    level_of([face(Vec3::ZERO, Vec3::Y), face(Vec3::ZERO, Vec3::Z), face(Vec3::Z * -0.05, Vec3::NEG_Z)])
}

/// A scenario on another level, at `seconds`.
pub fn staged_on(level: Level, scenario: Value, seconds: f32) -> Play {
    let script = Script::from_json("test", &scenario.to_string(), "".as_ref(), &Default::default()).unwrap();
    let mut play = Play::new(Script { level, ..script }).unwrap();
    play.run_to(seconds).unwrap();
    play
}

pub fn dummy() -> Arc<Model> {
    static DUMMY: std::sync::LazyLock<Arc<Model>> = std::sync::LazyLock::new(|| Model::new(&builtin::dummy()).unwrap());
    DUMMY.clone()
}

pub fn world(level: Level) -> World {
    World::new(level, StepRate::default(), 0).unwrap()
}

pub fn run(world: &mut World, steps: u32) {
    (0..steps).for_each(|_| world.step());
}

pub fn blow(weapon: &str, direction: [f32; 3]) -> Blow {
    Blow::new(Rules::builtin().weapon(weapon).unwrap(), direction)
}

pub fn moved(bone: &BoneMatrix, point: [f32; 3]) -> Vec3 {
    Affine3A::from_cols_array_2d(bone).transform_point3(point.into())
}

/// Every vertex in a pose.
pub fn posed(mesh: &PreparedMesh, bones: &[BoneMatrix]) -> Vec<Vec3> {
    let vertices = mesh.vertices().iter();
    vertices.map(|v| (0..4).map(|i| moved(&bones[usize::from(v.bones[i])], v.position) * v.weights[i]).sum()).collect()
}

pub fn at_rest(mesh: &PreparedMesh) -> Vec<Vec3> {
    mesh.vertices().iter().map(|vertex| vertex.position.into()).collect()
}

pub fn triangles(mesh: &PreparedMesh, points: &[Vec3], ranges: impl Iterator<Item = Range<u32>>) -> Vec<[Vec3; 3]> {
    let corners: Vec<Vec3> = ranges.flatten().map(|index| points[mesh.indices()[index as usize] as usize]).collect();
    corners.as_chunks().0.to_vec()
}

pub fn area(triangles: &[[Vec3; 3]]) -> f32 {
    triangles.iter().map(|&[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum()
}

/// The middle of a surface, by area.
pub fn middle(triangles: &[[Vec3; 3]]) -> Vec3 {
    triangles.iter().map(|corners| corners.iter().sum::<Vec3>() / 3.0 * area(&[*corners])).sum::<Vec3>()
        / area(triangles)
}

/// Metres from a body's feet to the furthest of it: a person's height, and more for what is long or wide.
pub fn span(model: &Model) -> f32 {
    at_rest(model.mesh()).into_iter().map(Vec3::length).fold(0.0, f32::max)
}
