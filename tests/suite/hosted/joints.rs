//! Joint matrices, to Gristle and back, and those that are in the wrong space.

use glam::Quat;
use gristle_assets::read_model;
use gristle_core::{Model, Segment, SkinnedMesh, Snapshot, UpAxis};

use super::*;

fn times(left: Mat4, matrices: &[Matrix]) -> Vec<Matrix> {
    matrices.iter().map(|matrix| (left * Mat4::from_cols_array_2d(matrix)).to_cols_array_2d()).collect()
}

fn entity() -> Mat4 {
    Mat4::from_scale_rotation_translation(Vec3::splat(1.1), Quat::from_rotation_y(2.0), Vec3::new(3.0, 0.0, 1.0))
}

/// The joint matrices that come back for each mesh of a body that is given some.
fn round_trip(character: &Character, matrices: &[Matrix]) -> Vec<Vec<Matrix>> {
    round_trip_in(HostSpace::default(), character, matrices)
}

fn round_trip_in(space: HostSpace, character: &Character, matrices: &[Matrix]) -> Vec<Vec<Matrix>> {
    let mut gristle = Gristle::in_world(room::level(), space).unwrap();
    gristle.add_body(character, matrices).unwrap();
    let mut snapshot = Snapshot::default();
    gristle.snapshot(&mut snapshot);
    let draw = snapshot.frame().draws().next().unwrap();
    let meshes = character.meshes().iter().map(|mesh| {
        let mut back = Vec::new();
        mesh.joint_matrices(&draw, &mut back).unwrap();
        back
    });
    meshes.collect()
}

#[track_caller]
fn assert_same(actual: &[Matrix], expected: &[Matrix], tolerance: f32) {
    assert_eq!(actual.len(), expected.len());
    for (actual, expected) in actual.iter().zip(expected) {
        let is_same = Mat4::from_cols_array_2d(actual).abs_diff_eq(Mat4::from_cols_array_2d(expected), tolerance);
        assert!(is_same, "{actual:?} is not {expected:?}");
    }
}

on_both!(the_matrices_that_go_in_come_back_for_every_mesh);
fn the_matrices_that_go_in_come_back_for_every_mesh(actor: &'static Actor) {
    let given = actor.stride(entity(), 0.7);
    assert_same(&round_trip(&actor.character, &given[0]).concat(), &given.concat(), 1e-4);
}

/// Gristle's own skin, in the pose that it makes of the host's matrices, lies on the host's.
#[track_caller]
fn assert_follows(space: HostSpace, character: &Character, given: &[Matrix], drawn: &[Vec3]) {
    let mut pose = Vec::new();
    character.pose_in(space, given, &mut pose).unwrap();
    let own = cast::posed(character.model().mesh(), &pose);
    for point in drawn.iter().step_by(drawn.len().div_ceil(60)) {
        let gap = own.iter().map(|own| own.distance(*point)).fold(f32::INFINITY, f32::min);
        assert!(gap < 1e-3, "Gristle's skin is {gap} m from the host's");
    }
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn a_model_follows_the_host_s_loader_whether_it_is_made_from_its_meshes_or_from_the_file() {
    for name in [
        "casual",
        "cesium-man",
        "fox",
        "man",
        "mannequin-mixamo",
        "mannequin-rigify",
        "mannequin-unreal",
        "spider",
        "zombie",
    ] {
        let path = PathBuf::from(cast::data(&format!("models/{name}.glb")));
        let actor = Actor::load(&path);
        let from_file = Model::new(&read_model(&path).unwrap()).unwrap();
        let from_file = Character::with_model(&from_file, &actor.asset.for_gristle().unwrap()).unwrap();
        let segments = |character: &Character| character.model().segment_ids().collect::<Vec<_>>();
        assert_eq!(segments(&actor.character), segments(&from_file), "{name}");
        let scale = Mat4::from_scale(Vec3::splat(1.5 / from_file.model().source_height()));
        let given = &actor.stride(entity() * scale, 0.7)[0];
        for character in [&actor.character, &from_file] {
            assert_follows(HostSpace::default(), character, given, &actor.skin(given));
        }
    }
}

/// The dummy's mesh with its joints in reverse, in a bind space of centimetres with z up.
fn foreign_mesh() -> (SkinnedMesh, Mat4) {
    let mut mesh = DUMMY.asset.for_gristle().unwrap().remove(0);
    let new_from_old =
        Mat4::from_scale_rotation_translation(Vec3::splat(100.0), Quat::from_rotation_x(1.57), Vec3::X * 40.0);
    let last = mesh.joints.len() - 1;
    mesh.joints.reverse();
    for joint in &mut mesh.joints {
        joint.parent = joint.parent.map(|parent| last - parent);
        joint.inverse_bind =
            (Mat4::from_cols_array_2d(&joint.inverse_bind) * new_from_old.inverse()).to_cols_array_2d();
    }
    for vertex in &mut mesh.vertices {
        vertex.position = new_from_old.transform_point3(vertex.position.into()).into();
        vertex.normal = new_from_old.transform_vector3(vertex.normal.into()).into();
        vertex.bones = vertex.bones.map(|joint| last as u16 - joint);
    }
    (mesh, new_from_old.inverse())
}

#[test]
fn any_joint_order_bind_space_and_world_will_do() {
    let (mesh, old_from_new) = foreign_mesh();
    let usual = &DUMMY.stride(entity(), 0.7)[0];
    let host_from_world = Mat4::from_scale(Vec3::splat(100.0)) * Mat4::from_rotation_x(std::f32::consts::FRAC_PI_2);
    let given = usual
        .iter()
        .rev()
        .map(|matrix| (host_from_world * Mat4::from_cols_array_2d(matrix) * old_from_new).to_cols_array_2d());
    let given: Vec<Matrix> = given.collect();
    let meshes = [mesh];
    for character in [Character::new(&meshes), Character::with_model(DUMMY.character.model(), &meshes)] {
        let character = character.unwrap();
        let space = HostSpace::new(UpAxis::Z, 0.01).unwrap();
        assert_follows(space, &character, &given, &DUMMY.skin(usual));
        assert_same(&round_trip_in(space, &character, &given)[0], &given, 0.01);
    }
}

#[test]
fn a_mirrored_body_loses_the_arm_that_is_drawn_on_its_left() {
    let character = Character::mirrored(&DUMMY.asset.for_gristle().unwrap()).unwrap();
    let given = &DUMMY.stride(Mat4::from_scale(Vec3::new(-1.0, 1.0, 1.0)), 0.4)[0];
    let drawn = DUMMY.skin(given);
    assert_follows(HostSpace::default(), &character, given, &drawn);
    assert_same(&round_trip(&character, given)[0], given, 1e-4);
    let mesh = &character.meshes()[0];
    let arm: Vec<u32> = mesh.index_ranges(Segment::ArmL.subtree()).flatten().collect();
    assert!(arm.len() > 300 && arm.iter().all(|&at| drawn[mesh.indices()[at as usize] as usize].x > 0.1));
}

#[test]
fn a_joint_that_the_model_lacks_or_that_is_scaled_away_goes_with_its_parent() {
    let mut meshes = DUMMY.asset.for_gristle().unwrap();
    let joints = &mut meshes[0].joints;
    let head = joints.iter().position(|joint| joint.name.ends_with("Head")).unwrap();
    let neck = joints[head].parent.unwrap();
    joints.push(gristle_core::SkinJoint::new("ponytail", Some(neck), Mat4::IDENTITY.to_cols_array_2d()));
    let character = Character::with_model(DUMMY.character.model(), &meshes).unwrap();
    let mut given = DUMMY.stride(entity(), 0.7).remove(0);
    given.push(Mat4::IDENTITY.to_cols_array_2d());
    given[head] = Mat4::from_scale(Vec3::ZERO).to_cols_array_2d();
    let back = round_trip(&character, &given).remove(0);
    assert_same(&[back[head], back[given.len() - 1]], &[given[neck]; 2], 1e-4);
}

on_both!(matrices_in_the_wrong_space_are_refused_with_their_likely_cause);
fn matrices_in_the_wrong_space_are_refused_with_their_likely_cause(actor: &'static Actor) {
    let nodes = animation::stride(&actor.asset, entity(), 0.7);
    let good = actor.asset.joint_matrices(&nodes).remove(0);
    let of_joints = |matrix: &dyn Fn(usize, Mat4) -> Mat4| -> Vec<Matrix> {
        actor.asset.meshes[0].joints.iter().map(|&(node, bind)| matrix(node, bind).to_cols_array_2d()).collect()
    };
    let mut with_nan = good.clone();
    with_nan[3][1][2] = f32::NAN;
    let cases = [
        (good[1..].to_vec(), "Give one for each joint"),
        (Vec::new(), "has 0, and"),
        (with_nan, "is not finite"),
        (of_joints(&|node, bind| (nodes[node] * bind).transpose()), "transposed"),
        (of_joints(&|node, _| nodes[node]), "multiply each by its inverse bind"),
        (of_joints(&|node, bind| actor.asset.nodes[node].parent_from_node * bind), "relative to their parents"),
        (times(Mat4::from_scale(Vec3::splat(100.0)), &good), "not in metres"),
        (times(Mat4::from_scale(Vec3::splat(0.01)), &good), "not in metres"),
        (times(Mat4::from_scale(Vec3::new(1.0, 1.0, -1.0)), &good), "`Character::mirrored`"),
        (times(Mat4::from_scale(Vec3::ZERO), &good), "to nothing"),
        (times(Mat4::from_translation(Vec3::X * 1e7), &good), "from the origin"),
    ];
    let mut pose = Vec::new();
    actor.character.pose(&good, &mut pose).unwrap();
    let before = pose.clone();
    for (matrices, cause) in cases {
        let message = actor.character.pose(&matrices, &mut pose).err().map(|error| error.to_string());
        assert!(message.as_ref().is_some_and(|message| message.contains(cause)), "{cause}: {message:?}");
        assert_eq!(pose, before);
    }
}

#[test]
fn a_bad_mesh_is_refused_by_its_place() {
    type Fault = fn(&mut SkinnedMesh);
    let cases: [(Fault, &str); 10] = [
        (
            |mesh| {
                mesh.joints.iter_mut().for_each(|joint| {
                    joint.inverse_bind = Mat4::from_cols_array_2d(&joint.inverse_bind).inverse().to_cols_array_2d()
                })
            },
            "give the inverse of each",
        ),
        (|mesh| mesh.joints.clear(), "mesh 1: has no joint"),
        (|mesh| mesh.joints[2].parent = Some(999), "has a parent that does not exist"),
        (|mesh| mesh.joints[0].parent = Some(1), "go round in a loop"),
        (|mesh| mesh.joints[2].inverse_bind = [[0.0; 4]; 4], "cannot be inverted"),
        (|mesh| mesh.joints[2].inverse_bind[0][3] = 0.5, "transposed"),
        (|mesh| mesh.vertices[7].position[0] = f32::NAN, "mesh 1, vertex 7: has a number that is not finite"),
        (|mesh| mesh.vertices[7].bones = [999; 4], "mesh 1, vertex 7: names a joint that does not exist"),
        (|mesh| mesh.triangles[0][0] = u32::MAX, "mesh 1: has an index past its vertices"),
        (|mesh| mesh.joints.iter_mut().for_each(|joint| joint.name.push('?')), "mesh 1: "),
    ];
    let good = DUMMY.asset.for_gristle().unwrap().remove(0);
    for (fault, cause) in cases {
        let mut meshes = [good.clone(), good.clone()];
        fault(&mut meshes[1]);
        for outcome in [Character::new(&meshes), Character::with_model(DUMMY.character.model(), &meshes)] {
            let message = outcome.unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
    let bound = |mesh: SkinnedMesh| Character::with_model(DUMMY.character.model(), &[mesh]).unwrap_err().to_string();
    let mut large = good.clone();
    large.vertices.iter_mut().for_each(|vertex| vertex.position = vertex.position.map(|metres| metres * 100.0));
    assert!(bound(large).contains("other units"));
    let mut partial = good;
    partial.joints.iter_mut().filter(|joint| joint.name.ends_with("Hand")).for_each(|joint| joint.name.push('?'));
    assert!(bound(partial).contains("must list the whole skeleton"));
    assert!(Character::new(&[]).is_err() && HostSpace::new(UpAxis::Y, f32::NAN).is_err());
}

proptest::proptest! {
    #[test]
    fn no_joint_matrix_makes_anything_panic(changes in proptest::collection::vec((0..4096_usize, proptest::num::f32::ANY), 1..6)) {
        let mut game = Game::new(&DUMMY);
        let mut matrices = DUMMY.stride(Mat4::IDENTITY, 0.3).remove(0);
        let numbers = matrices.as_flattened_mut().as_flattened_mut();
        changes.iter().for_each(|&(at, value)| numbers[at % numbers.len()] = value);
        _ = game.gristle.pose(game.body, &DUMMY.character, &matrices);
        game.run(2);
        _ = game.gristle.hit(game.body, Vec3::Y, Vec3::Z, "shotgun");
        game.gristle.sever(game.body, Segment::ArmL).unwrap();
        game.gristle.kill(game.body).unwrap();
        game.run(3);
        game.packet.calls(&DUMMY.character, &mut Vec::new()).unwrap();
    }
}

#[test]
fn a_world_is_driven_by_a_character_s_pose() {
    let mut world = cast::world(room::level());
    let mut desc = gristle_physics::BodyDesc::new(DUMMY.character.model());
    desc.driven = true;
    let body = world.spawn(&desc).unwrap();
    let mut pose = Vec::new();
    DUMMY.character.pose(&DUMMY.stride(entity(), 0.7)[0], &mut pose).unwrap();
    world.drive_pose(body, &pose).unwrap();
    for bad in [&pose[1..], &vec![[[0.0; 3]; 4]; pose.len()], &vec![[[f32::NAN; 3]; 4]; pose.len()]] {
        assert!(world.drive_pose(body, bad).is_err());
    }
    world.step();
    assert_eq!(world.figures().next().unwrap().bones, pose);
}
