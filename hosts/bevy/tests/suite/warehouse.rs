//! A real character in a real level.

use std::path::{Path, PathBuf};

use bevy::animation::{AnimatedBy, AnimationTargetId, animated_field};
use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy_gristle::prelude::*;
use gristle_render::ash::vk;

use crate::game::Game;
use crate::unpack;

const FLOOR: f32 = 0.03;

fn data(name: &str) -> PathBuf {
    let folder = std::env::var_os("GRISTLE_TEST_DATA").expect("GRISTLE_TEST_DATA must name the folder of test data");
    unpack::readable(&Path::new(&folder).join(name), Path::new(env!("CARGO_TARGET_TMPDIR"))).unwrap()
}

/// Has Bevy lower a character's arms and hold them there, and then bend it sideways from its first second to its second.
fn animate(game: &mut Game, body: Entity) {
    let mut clip = AnimationClip::default();
    let turns = [("LeftArm", [-1.0, -1.0, -1.0]), ("RightArm", [1.0, 1.0, 1.0]), ("Spine", [0.0, 0.0, 0.45])];
    for (name, angles) in turns {
        let joint = game.named(body, name);
        let own = game.get::<Transform>(joint).rotation;
        let axis = game.get::<GlobalTransform>(joint).rotation().inverse() * Vec3::Z;
        let keys = [0.0, 1.0, 2.0].into_iter().zip(angles.map(|angle| own * Quat::from_axis_angle(axis, angle)));
        let target = AnimationTargetId::from_name(&Name::new(name));
        let curve = AnimatableKeyframeCurve::new(keys).unwrap();
        clip.add_curve_to_target(target, AnimatableCurve::new(animated_field!(Transform::rotation), curve));
        game.world().entity_mut(joint).insert((target, AnimatedBy(body)));
    }
    let (graph, node) = AnimationGraph::from_clip(game.world().add_asset(clip));
    let graph = AnimationGraphHandle(game.world().add_asset(graph));
    let mut player = AnimationPlayer::default();
    player.play(node);
    game.world().entity_mut(body).insert((player, graph));
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn a_clothed_man_has_a_wound_that_follows_his_animation_a_closed_stump_a_piece_and_a_pool() {
    let mut game = Game::new();
    game.world().resource_mut::<GristleSettings>().reactions = false;
    game.sun();
    let level = game.scene(&data("levels/warehouse.glb"));
    let level = game.spawn((level, Scenery::default()));
    let man = game.character(&data("models/casual.glb"), Transform::from_xyz(0.0, FLOOR, 0.0));
    game.wait_until(|world| world.get::<Children>(level).is_some());
    animate(&mut game, man);
    game.play(0.3);
    let camera = game.camera([640, 480], [0.3, 1.45, 1.6], [0.0, 1.2, 0.0], ());

    let chest = game.named(man, "Spine2");
    let struck = Vec3::new(0.06, 1.38, 0.12);
    let on_chest = game.get::<GlobalTransform>(chest).affine().inverse().transform_point3(struck);
    game.send(Hit::new(man, struck, Vec3::NEG_Z, "rifle").with_damage(20.0));
    game.play(0.6);
    let upright = game.picture(&[camera]).keep("warehouse-upright");
    game.play(1.3);
    let bent = game.picture(&[camera]).keep("warehouse-bent");
    let before = game.on_screen(camera, struck);
    let after = game.on_screen(camera, game.get::<GlobalTransform>(chest).transform_point(on_chest));
    let shares = [&upright, &bent].map(|picture| [before, after].map(|place| picture.blood_near(place, 8.0)));
    assert!(
        shares[0][0].min(shares[1][1]) > 0.15 && shares[0][1].max(shares[1][0]) == 0.0,
        "{shares:?} at {before} and {after}"
    );

    let [shoulder, elbow] = ["LeftArm", "LeftForeArm"].map(|joint| game.place_of(game.named(man, joint)));
    game.send(Sever::new(man, Segment::ArmL));
    game.play(5.0);
    // From where the hand was, an open stump would show the inside of the shirt, or what is behind the man.
    game.aim(camera, shoulder + (elbow - shoulder).normalize() * 0.7, shoulder);
    let stump = game.picture(&[camera]).keep("warehouse-stump");
    game.world().entity_mut(camera).insert(NoGore);
    let open = game.picture(&[camera]).keep("warehouse-stump-open");
    game.world().entity_mut(camera).remove::<NoGore>();
    let middle = game.on_screen(camera, shoulder);
    let flesh = [&stump, &open].map(|picture| picture.flesh_near(middle, 22.0));
    assert!(flesh[0] > 0.9 && flesh[1] < 0.6, "{flesh:?}");

    let arm = game.pieces_of(man)[0];
    assert!(
        game.get::<Piece>(arm).is_asleep && (FLOOR..FLOOR + 0.1).contains(&game.place_of(arm).y),
        "{}",
        game.place_of(arm)
    );
    game.send(Kill::new(man));
    game.play(12.0);
    game.aim(camera, Vec3::new(1.5, 1.4, 1.7), Vec3::new(0.2, 0.1, 0.0));
    let last = game.picture(&[camera]).keep("warehouse");
    let where_arm_lay = game.on_screen(camera, game.place_of(arm));
    let body = game.get::<Vitals>(man).position;
    game.world().despawn(man);
    let left = game.picture(&[camera]).keep("warehouse-pool");
    let arm_pixels = last.near(where_arm_lay, 30.0).filter(|&at| last.differs_at(&left, at)).count();
    let pool = left.blood_near(game.on_screen(camera, body.with_y(FLOOR)), 60.0);
    assert!(
        arm_pixels > 400 && pool > 0.5,
        "the arm has {arm_pixels} pixels, and {pool} of the floor under the body is blood"
    );

    assert_eq!(game.logs.take(), [""; 0]);
    assert_layer_is_listening(&mut game);
    game.end();
}

/// Makes a mistake of Gristle's kind, behind wgpu's back, which only the validation layer can see.
fn assert_layer_is_listening(game: &mut Game) {
    let device = game.world().resource::<RenderDevice>().wgpu_device().clone();
    // SAFETY: the layer reports the missing usage, and no driver minds it. The buffer is destroyed at once.
    unsafe {
        let raw = device.as_hal::<wgpu::hal::api::Vulkan>().unwrap();
        let buffer = raw.raw_device().create_buffer(&vk::BufferCreateInfo::default().size(16), None);
        buffer.into_iter().for_each(|buffer| raw.raw_device().destroy_buffer(buffer, None));
    }
    let lines = game.logs.take();
    assert!(
        lines.iter().any(|line| line.contains("VUID-VkBufferCreateInfo")),
        "there is no validation layer: {lines:?}"
    );
}
