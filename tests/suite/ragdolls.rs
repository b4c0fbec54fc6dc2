//! Corpses and pieces obey physics on any character.

use std::sync::Arc;

use glam::{Affine3A, Quat, Vec3};
use gristle_assets::builtin;
use gristle_core::{BodyId, BoneMatrix, Level, LevelMesh, LevelVertex, Model, ModelDesc, Profile, Segment};
use gristle_physics::{BodyDesc, World};
use rapier3d::parry::mass_properties::MassProperties;

use crate::cast::*;

/// A floor of triangles `cell` metres across, that steps up by `rise` at z = 0.
fn floor(cell: f32, reach: f32, rise: f32) -> Level {
    let mut mesh = LevelMesh::default();
    let mut quad = |corners: [[f32; 3]; 4]| {
        let first = mesh.vertices.len() as u32;
        mesh.vertices.extend(corners.map(|position| LevelVertex { position, normal: [0.0, 1.0, 0.0] }));
        mesh.triangles.extend([[0, 1, 2], [0, 2, 3]].map(|corners| corners.map(|corner| first + corner)));
    };
    let starts = || (0..(2.0 * reach / cell) as u32).map(|index| index as f32 * cell - reach);
    for (x, z) in starts().flat_map(|x| starts().map(move |z| (x, z))) {
        let y = if z >= 0.0 { rise } else { 0.0 };
        quad([[x, y, z], [x, y, z + cell], [x + cell, y, z + cell], [x + cell, y, z]]);
        if z == 0.0 && rise > 0.0 {
            quad([[x, 0.0, z], [x, y, z], [x + cell, y, z], [x + cell, 0.0, z]]);
        }
    }
    let mut level = Level::default();
    level.meshes.push(mesh);
    level
}

/// A body that has played some clip for some time, chosen by `seed`.
fn playing(world: &mut World, desc: &ModelDesc, model: &Arc<Model>, seed: u32) -> BodyId {
    let mut body = BodyDesc::new(model);
    body.clip = model.clip(&desc.clips[seed as usize % desc.clips.len()].name).ok();
    body.yaw = seed as f32;
    let id = world.spawn(&body).unwrap();
    run(world, 20 + seed * 37 % 101);
    id
}

fn pose(world: &World) -> Vec<BoneMatrix> {
    world.figures().next().unwrap().bones.to_vec()
}

on_every_character!(a_hundred_deaths_all_sleep_within_six_seconds, and the animals);
fn a_hundred_deaths_all_sleep_within_six_seconds(desc: &ModelDesc) {
    let (model, level) = (Model::new(desc).unwrap(), floor(4.0, 16.0, 0.0));
    for seed in 0..100 {
        let mut world = world(level.clone());
        let body = playing(&mut world, desc, &model, seed);
        // One in three has lost something, which may be its head.
        if seed % 3 == 0 {
            world.lose(body, model.segment_ids().skip(1).cycle().nth(seed as usize / 3).unwrap()).unwrap();
        }
        world.kill(body).unwrap();
        run(&mut world, 360);
        let corpse = world.body(body).unwrap();
        assert!(corpse.asleep && (0.0..0.4 * span(&model)).contains(&corpse.position[1]), "seed {seed}: {corpse:?}");
    }
}

/// The joules that it takes to go from one pose to the next in a step.
fn energy(model: &Model, from: &[BoneMatrix], to: &[BoneMatrix]) -> f32 {
    let turn = |bone: &BoneMatrix| Affine3A::from_cols_array_2d(bone).to_scale_rotation_translation().1;
    let each = model.parts().iter().map(|part| {
        let (capsule, [from, to]) = (part.capsule, [from, to].map(|pose| &pose[part.bone]));
        let solid = MassProperties::from_capsule(1000.0, capsule.a.into(), capsule.b.into(), capsule.radius);
        let velocity = (moved(to, capsule.centre()) - moved(from, capsule.centre())) * 60.0;
        let spin = Quat::xyz(turn(from).inverse() * turn(to)) * 120.0;
        (solid.mass() * velocity.length_squared() + spin.dot(solid.reconstruct_inertia_matrix() * spin)) / 2.0
    });
    each.sum()
}

on_every_character!(a_hundred_deaths_gain_no_energy_with_gravity_off);
fn a_hundred_deaths_gain_no_energy_with_gravity_off(desc: &ModelDesc) {
    let model = Model::new(desc).unwrap();
    for seed in 0..100 {
        let mut world = world(Level::default());
        world.set_gravity(Vec3::ZERO).unwrap();
        let body = playing(&mut world, desc, &model, seed);
        let mut last = pose(&world);
        let mut step = |world: &mut World| {
            world.step();
            energy(&model, &std::mem::replace(&mut last, pose(world)), &pose(world))
        };
        let alive = step(&mut world);
        world.kill(body).unwrap();
        let most = (0..45).map(|_| step(&mut world)).fold(0.0, f32::max);
        // A hundredth of a joule would lift a body by a fiftieth of a millimetre.
        assert!(most <= alive * 1.02 + 0.01, "seed {seed}: {alive} J alive, and {most} J dead");
    }
}

on_every_character!(joints_hold_against_a_step_at_thirty_metres_a_second);
fn joints_hold_against_a_step_at_thirty_metres_a_second(desc: &ModelDesc) {
    let model = Model::new(desc).unwrap();
    for rise in [0.17, 0.3, 0.45] {
        let mut world = world(floor(4.0, 64.0, rise));
        let body = world.spawn(&BodyDesc::new(&model).at([0.3, 0.0, -7.0 - rise])).unwrap();
        world.walk(body, [0.3, 0.0, 60.0], 30.0).unwrap();
        run(&mut world, 10);
        world.kill(body).unwrap();
        let start = pose(&world);
        let mut widest = 0.0f32;
        for _ in 0..90 {
            world.step();
            let now = pose(&world);
            for (part, parent) in model.parts().iter().filter_map(|part| Some((part, model.parts()[part.parent?]))) {
                let held = Affine3A::from_cols_array_2d(&start[parent.bone]).inverse();
                let held = held.transform_point3(moved(&start[part.bone], part.joint));
                widest = widest.max(moved(&now[parent.bone], held.into()).distance(moved(&now[part.bone], part.joint)));
            }
        }
        let [_, y, z] = world.body(body).unwrap().position;
        assert!(y > 0.0 && (-1.0..43.0).contains(&z), "it has struck the step, and is at {y}, {z}");
        assert!(widest < 0.03, "a joint opened by {widest} m on a step of {rise} m");
    }
}

on_every_character!(no_piece_falls_through_a_floor_of_triangles);
fn no_piece_falls_through_a_floor_of_triangles(desc: &ModelDesc) {
    let model = Model::new(desc).unwrap();
    for level in [floor(0.25, 4.0, 0.0), builtin::flat()] {
        for speed in [10.0, 33.0, 61.0, 100.0] {
            let mut profile = Profile::default();
            let limbs = &mut profile.limbs;
            let (arms, legs) = ([&mut limbs.arm, &mut limbs.forearm], [&mut limbs.thigh, &mut limbs.shin]);
            for rule in [&mut limbs.skull, &mut limbs.hand, &mut limbs.foot].into_iter().chain(arms).chain(legs) {
                rule.push = [0.0, -speed / (model.height() / 1.8).sqrt(), 0.0];
            }
            let mut body = BodyDesc::new(&model);
            body.profile = Arc::new(profile);
            let mut world = world(level.clone());
            for (index, &segment) in Segment::ALL[1..8].iter().enumerate() {
                let id = world.spawn(&body.clone().at([index as f32 * 0.9 - 2.7, 0.6 * index as f32, 0.0])).unwrap();
                world.lose(id, segment).unwrap();
            }
            run(&mut world, 40);
            assert_eq!(world.pieces().count(), 7);
            for piece in world.pieces() {
                let [x, y, z] = piece.position;
                assert!(y > 0.0 || x.abs().max(z.abs()) > 4.0, "at {speed} m/s: {piece:?}");
            }
        }
    }
}

#[test]
fn shots_and_blasts_move_a_sleeping_corpse_and_piece() {
    let mut world = world(builtin::flat());
    let body = world.spawn(&BodyDesc::new(&dummy())).unwrap();
    world.lose(body, Segment::Head).unwrap();
    run(&mut world, 360);
    let places = |world: &World| [world.body(body).unwrap().position, world.pieces().next().unwrap().position];
    assert!(world.figures().all(|figure| figure.still));
    let [corpse, skull] = places(&world).map(Vec3::from);
    world.shoot(skull + Vec3::new(-0.3, 0.05, 0.0), &blow("shotgun", [1.0, -0.1, 0.0])).unwrap();
    world.explode(corpse - Vec3::X * 0.4, 0.9, 40.0, &blow("explosion", [0.0; 3]).weapon).unwrap();
    run(&mut world, 40);
    let [thrown, shot] = places(&world).map(Vec3::from);
    assert!(thrown.x > corpse.x + 0.1 && shot.x > skull.x + 0.1, "{corpse} {thrown} {skull} {shot}");
}
