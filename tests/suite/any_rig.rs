//! Segments are found from a body's shape, whatever its bones are called and whichever way its file has it.

use std::sync::Arc;

use glam::{Mat3, Quat, Vec3};
use gristle_core::{Bone, EventKind, Model, ModelDesc, Plan, Segment, SegmentId, SegmentSet};
use gristle_physics::{BodyDesc, Struck};

use crate::cast::*;
use crate::*;

/// The same with its bones called `Bone.001`, `Bone.002` and so on, in a shuffled order.
fn nameless(desc: &ModelDesc) -> ModelDesc {
    let mut desc = desc.clone();
    let mut order: Vec<usize> = (0..desc.bones.len()).collect();
    order.sort_by_key(|bone| xxhash_rust::xxh3::xxh3_64(&bone.to_le_bytes()));
    order.into_iter().enumerate().for_each(|(number, bone)| desc.bones[bone].name = format!("Bone.{:03}", number + 1));
    desc.segment_bones.clear();
    desc
}

/// The same under a new root.
fn under(desc: &ModelDesc, turn: Quat, scale: Vec3) -> ModelDesc {
    let mut desc = desc.clone();
    desc.bones.iter_mut().for_each(|bone| bone.parent = Some(bone.parent.map_or(0, |parent| parent + 1)));
    let root =
        Bone { name: "top".into(), parent: None, translation: [0.0; 3], rotation: turn.into(), scale: scale.into() };
    desc.bones.insert(0, root);
    let moved = Mat3::from_quat(turn) * Mat3::from_diagonal(scale);
    for vertex in &mut desc.vertices {
        vertex.bones = vertex.bones.map(|bone| bone + 1);
        vertex.position = (moved * Vec3::from(vertex.position)).into();
        vertex.normal = (moved * Vec3::from(vertex.normal)).normalize().into();
    }
    desc.clips.iter_mut().flat_map(|clip| &mut clip.channels).for_each(|channel| channel.bone += 1);
    desc
}

/// Each segment but the torso, with its joint in rest space as a share of the height.
fn joints(model: &Model) -> Vec<(SegmentId, Vec3)> {
    let limbs = model.parts().iter().filter(|part| part.id != Segment::Torso);
    limbs.map(|part| (part.id, Vec3::from(part.joint) / model.height())).collect()
}

#[track_caller]
fn assert_same_joints(found: &Model, expected: &Model, slack: f32, what: &str) {
    assert_eq!((found.plan(), names(found)), (expected.plan(), names(expected)), "{what}");
    let strays = joints(found).into_iter().zip(joints(expected)).filter(|(a, b)| a.1.distance(b.1) > slack);
    let strays: Vec<String> =
        strays.map(|((id, at), (_, wanted))| format!("{id} at {at:.2}, not {wanted:.2}")).collect();
    assert!(strays.is_empty(), "{what}: {strays:?}");
}

on_every_character!(shuffled_names_give_the_same_segments, and the animals);
fn shuffled_names_give_the_same_segments(desc: &ModelDesc) {
    let found = Model::new(&nameless(desc)).unwrap();
    assert_same_joints(&found, &Model::new(desc).unwrap(), 0.015, "shuffled");
    assert_eq!(found.warnings().iter().find(|warning| warning.contains("bone")), None);
}

on_every_character!(a_nameless_body_stands_and_faces_forward_under_any_root, and the animals);
fn a_nameless_body_stands_and_faces_forward_under_any_root(desc: &ModelDesc) {
    let desc = nameless(desc);
    let expected = Model::new(&desc).unwrap();
    let mirrors = Vec3::AXES.map(|axis| (Quat::IDENTITY, 1.0 - 2.0 * axis));
    let quarter = std::f32::consts::FRAC_PI_2;
    let turns = [Quat::from_rotation_x(quarter), Quat::from_rotation_y(quarter), Quat::from_rotation_y(2.0 * quarter)];
    for (turn, scale) in mirrors.into_iter().chain(turns.map(|turn| (turn, Vec3::splat(100.0)))) {
        let found = Model::new(&under(&desc, turn, scale)).unwrap();
        assert_same_joints(&found, &expected, 0.03, &format!("{turn} and {scale}"));
    }
}

/// The same with the bones of some segments nameless, and their skin on the bone above.
fn without(desc: &ModelDesc, lost: SegmentSet) -> ModelDesc {
    let whole = Model::new(desc).unwrap();
    let part_of = |bone: usize| whole.parts()[whole.bone_parts()[bone]];
    let mut desc = desc.clone();
    for bone in desc.vertices.iter_mut().flat_map(|vertex| &mut vertex.bones) {
        while lost.contains(part_of(usize::from(*bone)).id) {
            *bone = whole.parts()[part_of(usize::from(*bone)).parent.unwrap()].bone as u16;
        }
    }
    for (index, bone) in desc.bones.iter_mut().enumerate().filter(|(index, _)| lost.contains(part_of(*index).id)) {
        bone.name = format!("spare {index}");
    }
    desc
}

on_every_character!(a_nameless_rig_with_fewer_bones_in_its_limbs_has_fewer_segments, and the animals);
fn a_nameless_rig_with_fewer_bones_in_its_limbs_has_fewer_segments(desc: &ModelDesc) {
    let whole = Model::new(desc).unwrap();
    let ends = SegmentSet::from_iter([Segment::HandL, Segment::HandR, Segment::FootL, Segment::FootR]);
    let middles = SegmentSet::from_iter([Segment::ForearmL, Segment::ForearmR, Segment::LegL, Segment::LegR]);
    for lost in [ends, ends | middles] {
        let found = Model::new(&nameless(&without(desc, lost))).unwrap();
        let expected: Vec<_> = joints(&whole).into_iter().filter(|(id, _)| !lost.contains(*id)).collect();
        let is_alike = |(a, b): (&(SegmentId, Vec3), &(SegmentId, Vec3))| a.0 == b.0 && a.1.distance(b.1) < 0.015;
        let found = joints(&found);
        assert!(
            found.len() == expected.len() && found.iter().zip(&expected).all(is_alike),
            "{found:.2?}, not {expected:.2?}"
        );
    }
}

on_every_character!(a_forearm_with_no_hand_hangs_as_one_with_a_hand_does);
fn a_forearm_with_no_hand_hangs_as_one_with_a_hand_does(desc: &ModelDesc) {
    let wrist = Model::new(desc).unwrap().parts().iter().find(|part| part.id == Segment::HandL).unwrap().joint;
    let [with, lacking] = [desc.clone(), without(desc, Segment::HandL.into())].map(|mut desc| {
        desc.clips.clear();
        gristle_assets::builtin::lend_clips(&mut desc);
        let model = Model::new(&desc).unwrap();
        let mut world = world(gristle_assets::builtin::flat());
        world.spawn(&BodyDesc::new(&model)).unwrap();
        run(&mut world, 30);
        let forearm = model.parts().iter().find(|part| part.id == Segment::ForearmL).unwrap();
        moved(&world.figures().next().unwrap().bones[forearm.bone], wrist) / model.height()
    });
    assert!(with.distance(lacking) < 0.06, "{lacking}, not {with}");
}

fn names(model: &Model) -> String {
    model.segment_ids().map(|segment| segment.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn the_fox_is_a_quadruped_whose_forelegs_are_its_arms_and_the_spider_has_eight_limbs() {
    let [fox, spider] = ["fox.glb", "spider.glb"].map(|name| Model::new(&character(name)).unwrap());
    assert_eq!((fox.plan(), spider.plan(), dummy().plan()), (Plan::Quadruped, Plan::Other, Plan::Biped));
    assert!(fox.segments().iter().eq(Segment::ALL) && names(&fox).ends_with("footR tail tailMid"), "{}", names(&fox));
    let ahead = |segment: SegmentId| fox.parts().iter().find(|part| part.id == segment).unwrap().joint[2];
    let from_the_nose = [Segment::Head.id(), Segment::ArmL.id(), Segment::UplegL.id(), SegmentId::TAIL].map(ahead);
    assert!(from_the_nose.is_sorted_by(|a, b| a > b), "{from_the_nose:?}");
    assert!(
        names(&spider).starts_with("torso head tail limb1 ") && names(&spider).ends_with("limb8 limb8Mid limb8Tip")
    );
    assert_eq!(spider.segment_ids().count(), 27);
}

on_every_character!(every_segment_comes_off_and_bleeds, and the animals);
fn every_segment_comes_off_and_bleeds(desc: &ModelDesc) {
    let model: Arc<Model> = Model::new(desc).unwrap();
    for segment in model.segment_ids().skip(1) {
        let mut game = gristle_physics::Simulation::new(
            gristle_assets::builtin::flat(),
            &gristle_core::Rules::builtin(),
            Default::default(),
            0,
        )
        .unwrap();
        let body = game.world.spawn(&BodyDesc::new(&model)).unwrap();
        game.step();
        game.world.lose(body, segment).unwrap().unwrap();
        (0..90).for_each(|_| game.step());
        let lost = game.world.body(body).unwrap().lost;
        assert_eq!((lost, game.world.pieces().next().unwrap().segments), (segment.subtree() & model.segments(), lost));
        assert!(game.gore.frame(1.0).counts().stains() > 0 && game.ignored().total() == 0, "{segment}");
    }
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn a_tail_is_shot_off_and_stays_off_through_a_save_and_a_checkpoint() {
    let events = json!([{"t": 0.5, "lose": {"part": "tailMid"}}]);
    let mut play = staged(json!({"bodies": [{"model": data("models/fox.glb")}], "events": events}), 0.6);
    let figure = play.world.figures().next().unwrap();
    let (_, part, capsule) = figure.capsules().find(|(_, part, _)| part.id == SegmentId::TAIL).unwrap();
    assert_eq!(part.segment, Segment::Torso);
    let mut shot = blow("sniper", [-1.0, 0.0, 0.0]);
    shot.damage = 60.0;
    let struck = play.world.shoot(Vec3::from(capsule.centre()) + Vec3::X, &shot).unwrap();
    assert!(matches!(struck, Some(Struck::Body { segment: Segment::Torso, id: SegmentId::TAIL, .. })), "{struck:?}");
    let catalog = play.script.catalog();
    let checkpoint = play.checkpoint(&catalog).unwrap();
    play.simulation.restore(&checkpoint, &catalog).unwrap();
    play.simulation.step();
    let is_cut = |kind: &EventKind| matches!(kind, EventKind::SeveredExtra { segment: SegmentId::TAIL, .. });
    assert!(play.world.events().iter().any(|event| is_cut(&event.kind)));
    let sets = |play: &Play| play.world.figures().map(|figure| figure.segments).collect::<Vec<_>>();
    let (before, save) = (sets(&play), play.save(&catalog).unwrap());
    assert_eq!(play.load_with_report(&save, &catalog).unwrap().total(), 0);
    assert_eq!(
        (sets(&play), before.len(), before[0]),
        (before.clone(), 3, SegmentSet::ALL - SegmentId::TAIL.subtree())
    );
}

fn assert_insides_are_between_its_legs(model: &str) {
    /// Metres by which a gib may start outside the trunk's capsules, for each metre of the body's height.
    const SLACK: f32 = 0.1;
    let with = |event: Value| staged(json!({"bodies": [{"model": model, "yaw": 1.0}], "events": [event]}), 0.1);
    let mut torn = with(json!({"t": 0.1, "tear": {}}));
    torn.run_to(0.2).unwrap();
    let figure = torn.world.figures().next().unwrap();
    let joint = |segment: Segment| Vec3::from(figure.joints().find(|joint| joint.id == segment.id()).unwrap().at);
    let [shoulders, hips] = [[Segment::ArmL, Segment::ArmR], [Segment::UplegL, Segment::UplegR]]
        .map(|[left, right]| joint(left).midpoint(joint(right)));
    let along = |point: Vec3| (point - hips).dot(shoulders - hips) / shoulders.distance_squared(hips);
    let from_spine = |point: Vec3| point - hips.lerp(shoulders, along(point));
    let root = Vec3::from(torn.frame(1.0).guts().next().unwrap().points().next().unwrap());
    let below = from_spine(root);
    assert!(
        (0.1..0.7).contains(&along(root)) && -below.y > 2.0 * below.with_y(0.0).length(),
        "{} along, and {below}",
        along(root)
    );

    let mut burst = with(json!({"t": 0.1, "explosion": {"at": [0, 0.3, 0], "radius": 4, "damage": 900}}));
    while burst.frame(0.0).gibs().next().is_none() {
        assert!(burst.world.steps() < 60, "it never burst");
        burst.run_to((burst.world.steps() + 1) as f32 / 60.0).unwrap();
    }
    let trunk = figure.capsules().filter(|(_, part, _)| part.id == Segment::Torso.id());
    let reach =
        trunk.map(|(_, _, capsule)| capsule.radius + from_spine(capsule.centre().into()).length()).fold(0.0, f32::max);
    for at in burst.frame(0.0).gibs().map(|gib| Vec3::from(gib.transform.position)) {
        let is_inside = from_spine(at).length() < reach + SLACK * figure.model.height();
        assert!(
            is_inside && (-0.3..1.3).contains(&along(at)),
            "{} along, and {} for {reach}",
            along(at),
            from_spine(at)
        );
    }
}

#[test]
fn the_hound_s_gut_and_organs_are_between_its_legs() {
    assert_insides_are_between_its_legs("hound");
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn the_fox_s_gut_and_organs_are_between_its_legs() {
    assert_insides_are_between_its_legs(&data("models/fox.glb"));
}
