//! Bodies of any size share one model, and are as they would be on a model of their own.

use std::sync::Arc;

use glam::{Affine3A, Vec3};
use gristle::scene::{Quality, Shot};
use gristle_assets::builtin;
use gristle_core::{BodyId, Catalog, ErrorKind, Model, ModelDesc, Observer, Rules, Segment, Sighting, StepRate};
use gristle_physics::{BodyDesc, World};

use crate::cast::*;
use crate::likeness::assert_alike;
use crate::pictures::painting;
use crate::*;

const BODY: BodyId = BodyId(0);

fn with_height(desc: &ModelDesc, height: f32) -> Arc<Model> {
    let mut desc = desc.clone();
    desc.height = Some(height);
    Model::new(&desc).unwrap()
}

fn alone(model: &Arc<Model>, height: Option<f32>) -> World {
    let mut world = world(builtin::flat());
    let mut body = BodyDesc::new(model).at([1.0, 0.0, 2.0]);
    body.yaw = 0.7;
    body.height = height;
    world.spawn(&body).unwrap();
    world
}

/// The furthest that any capsule's end or radius, or any joint's radius, is from its counterpart in the other world.
fn stray(a: &World, b: &World) -> f32 {
    let numbers = |world: &World| -> Vec<f32> {
        let capsules = world.figures().flat_map(|figure| figure.capsules()).map(|(_, _, it)| it);
        let joints = world.figures().flat_map(|figure| figure.joints()).map(|joint| joint.radius);
        capsules.flat_map(|it| it.centre().into_iter().chain([it.radius, it.half_length()])).chain(joints).collect()
    };
    let [a, b] = [a, b].map(numbers);
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
}

fn a_scaled_body_walks_parts_and_falls_as_one_made_at_that_height(desc: &ModelDesc) {
    let shared = with_height(desc, 1.8);
    for height in [0.6, 1.62, 4.0] {
        let mut worlds = [alone(&shared, Some(height)), alone(&with_height(desc, height), None)];
        let mut both = |what: &str, act: fn(&mut World), steps: u32| {
            for world in &mut worlds {
                act(world);
                run(world, steps);
            }
            let stray = stray(&worlds[0], &worlds[1]);
            assert!(stray < 0.02 * height, "{height} m tall, {what}: {stray} m apart");
        };
        both("walking", |world| world.walk(BODY, [3.0, 0.0, 9.0], 1.0).unwrap(), 60);
        both("losing an arm", |world| _ = world.lose(BODY, Segment::ArmL).unwrap(), 5);
        both("falling", |world| world.kill(BODY).unwrap(), 5);
        run(&mut worlds[0], 300);
        for figure in worlds[0].figures() {
            let lowest = figure.capsules().map(|(_, _, it)| it.a[1].min(it.b[1]) - it.radius).fold(f32::MAX, f32::min);
            assert!(lowest.abs() < 0.03 * height, "{height} m tall: it rests {lowest} m over the floor");
            assert!((figure.size() * 1.8 / height - 1.0).abs() < 1e-2, "{}", figure.size());
        }
    }
}
on_every_character!(a_scaled_body_walks_parts_and_falls_as_one_made_at_that_height: casual "casual.glb");

#[test]
fn a_height_outlasts_a_save_and_is_checked() {
    let model = dummy();
    let mut catalog = Catalog::new(&Rules::builtin(), "flat");
    catalog.add_model("hero", &model);
    let mut saved = alone(&model, Some(2.7));
    saved.lose(BODY, Segment::ArmR).unwrap();
    run(&mut saved, 200);
    let mut opened = world(builtin::flat());
    opened.load(&saved.save(&catalog).unwrap(), &catalog).unwrap();
    [&mut saved, &mut opened].into_iter().for_each(|world| run(world, 30));
    assert!(stray(&saved, &opened) < 0.02, "{}", stray(&saved, &opened));
    for height in [0.0, -1.0, 16.0, f32::NAN] {
        let mut body = BodyDesc::new(&model);
        body.height = Some(height);
        let error = opened.spawn(&body).unwrap_err();
        assert!(error.kind() == ErrorKind::BadInput && error.to_string().starts_with("height: "), "{error}");
    }
}

#[test]
fn a_host_that_scales_its_bones_or_says_a_height_gets_a_body_of_that_size() {
    let desc = builtin::dummy();
    let model = Model::new(&desc).unwrap();
    let mut bones: Vec<Affine3A> = Vec::new();
    for bone in &desc.bones {
        let turn = glam::Quat::from_array(bone.rotation);
        let local = Affine3A::from_scale_rotation_translation(bone.scale.into(), turn, bone.translation.into());
        bones.push(bone.parent.map_or(Affine3A::from_scale(Vec3::splat(2.0)), |parent| bones[parent]) * local);
    }
    let mut driven = alone(&model, None);
    driven.drive(BODY, &bones.iter().map(Affine3A::to_cols_array_2d).collect::<Vec<_>>()).unwrap();
    driven.step();
    let rules = Rules::builtin();
    let mut observer = Observer::new(&rules, StepRate::default()).unwrap();
    let mut seen = Sighting::new(BODY, &model, rules.profile("human").unwrap(), [0.0; 3]);
    seen.height = Some(2.0 * model.height());
    observer.step([seen]);
    for figure in [driven.figures().next().unwrap(), observer.figures().next().unwrap()] {
        assert!(figure.capsules().all(|(_, part, it)| (it.radius / part.capsule.radius - 2.0).abs() < 1e-3));
    }
}

#[test]
fn a_crowd_of_heights_has_one_model_on_the_device_too() {
    let crowd = |heights: fn(u32) -> Value| {
        let body =
            |index| json!({"at": [(index % 6) as f32 - 2.5, 0, -((index / 6) as f32)], "height": heights(index)});
        let camera = json!({"eye": [0, 3, 8], "target": [0, 1, 0]});
        staged(json!({"camera": camera, "bodies": (0..30).map(body).collect::<Vec<_>>()}), 0.0)
    };
    let mixed = crowd(|index| if index == 7 { Value::Null } else { json!(1.5 + 0.02 * f64::from(index)) });
    let first = mixed.world.figures().next().unwrap().model;
    for (index, figure) in mixed.world.figures().enumerate() {
        let wanted = if index == 7 { dummy().height() } else { 1.5 + 0.02 * index as f32 };
        assert!(Arc::ptr_eq(figure.model, first) && (figure.size() * first.height() - wanted).abs() < 2e-3);
    }
    let memory = [mixed, crowd(|_| json!(1.5))].map(|play| {
        let mut bytes = 0;
        painting(&play, Quality::FAST, |painter| bytes = painter.paint(&play, &Shot::of(&play)).unwrap().memory);
        bytes
    });
    assert_eq!(memory[0], memory[1]);
}

#[test]
fn wounds_and_stumps_on_a_scaled_body_look_as_on_one_made_at_that_height() {
    // The far body is out of sight. Being first, it sets the height that the model is prepared at.
    let scene = |prepared: f32, height: f32| {
        let hit =
            |weapon, part| json!({"t": 0.05, "hit": {"body": "near", "weapon": weapon, "part": part, "damage": 15}});
        let scenario = json!({
            "settings": {"particles": "off", "stains": "off", "gibs": "off", "lens": "off"},
            "camera": {"eye": [0.2 * height, 0.75 * height, 0.4 * height], "target": [0, 0.72 * height, 0]},
            "bodies": [{"at": [0, 0, 50], "height": prepared}, {"name": "near", "height": height}],
            "events": [hit("shotgun", "torso"), {"t": 0.1, "lose": {"body": "near", "part": "armL"}}],
        });
        staged(scenario, 1.5)
    };
    painting(&scene(1.8, 1.8), Quality::FAST, |painter| {
        for height in [0.9, 3.6] {
            let [scaled, made] = [1.8, height].map(|prepared| {
                let play = scene(prepared, height);
                painter.picture(&play, &Shot::of(&play)).unwrap()
            });
            // The grain of skin and flesh is fixed to the model as it was prepared, so it differs, and so does the outline of a splash.
            assert_alike(&format!("scaled-{height}"), &scaled, &made, 1.3, 650);
        }
    });
}
