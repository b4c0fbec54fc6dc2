//! What a body that lives does.

use gristle_core::{Cast, ModelDesc, Plan};

use super::*;
use crate::cast::on_every_character;

fn same_pose(a: &Scene, b: &Scene) -> bool {
    a.figure().bones == b.figure().bones
}

on_every_character!(a_flinch_goes_with_the_blow_keeps_its_feet_and_leaves_nothing, and the animals);
fn a_flinch_goes_with_the_blow_keeps_its_feet_and_leaves_nothing(desc: &ModelDesc) {
    let model = Model::new(desc).unwrap();
    let size = model.height() / 1.8;
    for way in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
        let [mut hit, mut spared] = [(); 2].map(|()| Scene::of(&model).only(&[Reaction::Flinch]));
        hit.strike(Segment::Torso, "rifle", 30.0, way.into());
        [&mut hit, &mut spared].into_iter().for_each(|scene| scene.run(0.12));
        let thrown = hit.middle(Segment::Torso) - spared.middle(Segment::Torso);
        assert!(thrown.dot(way) > 0.04 * size, "{way}: {thrown}");
        for foot in [Segment::FootL, Segment::FootR]
            .into_iter()
            .filter(|&foot| model.parts().iter().any(|part| part.id == foot))
        {
            let slip = hit.joint(foot).distance(spared.joint(foot));
            assert!(slip < 0.03 * size, "{way}: {foot} slips {slip}");
        }
        [&mut hit, &mut spared].into_iter().for_each(|scene| scene.run(1.2));
        let gaps = hit.middles().into_iter().zip(spared.middles()).map(|(a, b)| a.distance(b));
        assert!(gaps.fold(0.0, f32::max) < 1e-5);
    }
}

#[test]
fn the_struck_part_goes_furthest_over_a_walk() {
    for segment in [Segment::Head, Segment::ArmL, Segment::ForearmR] {
        let [mut hit, mut spared] = [(); 2].map(|()| Scene::man().only(&[Reaction::Flinch]));
        for scene in [&mut hit, &mut spared] {
            scene.world.walk(scene.body, [0.0, 0.0, 20.0], 1.3).unwrap();
            scene.run(1.0);
        }
        hit.strike(segment, "pistol", 10.0, BACKWARD);
        [&mut hit, &mut spared].into_iter().for_each(|scene| scene.run(0.12));
        let [own, chest] = [segment, Segment::Torso].map(|segment| (spared.middle(segment) - hit.middle(segment)).z);
        assert!(own > 1.3 * chest && chest > 0.0, "{segment}: {own} and {chest}");
        [&mut hit, &mut spared].into_iter().for_each(|scene| scene.run(1.2));
        assert!(same_pose(&hit, &spared));
    }
}

#[test]
fn a_stagger_takes_steps_with_one_foot_down_and_stops_at_a_wall() {
    let mut scene = Scene::man().only(&[Reaction::Stagger]);
    scene.strike(Segment::Torso, "sniper", 48.0, BACKWARD);
    let feet = |scene: &Scene| [Segment::FootL, Segment::FootR].map(|foot| scene.joint(foot));
    for _ in 0..120 {
        let before = feet(&scene);
        scene.step();
        let slips = [0, 1].map(|foot| feet(&scene)[foot].distance(before[foot]));
        assert!(slips[0].min(slips[1]) < 0.015, "{slips:?}");
    }
    let place = scene.world.body(scene.body).unwrap().position;
    assert!(place[2] < -0.4 && feet(&scene).iter().all(|foot| (foot.z - place[2]).abs() < 0.15), "{place:?}");

    let level = cast::level_of([cast::face(Vec3::ZERO, Vec3::Y), cast::face(Vec3::NEG_Z * 0.45, Vec3::Z)]);
    let mut walled = Scene::new(level, &BodyDesc::new(&cast::dummy()), 0);
    walled.strike(Segment::Torso, "sniper", 48.0, BACKWARD);
    walled.run(2.0);
    assert!(walled.world.body(walled.body).unwrap().position[2] > -0.25);
}

on_every_character!(a_heavy_blow_knocks_it_down_and_it_gets_up_with_no_pop, and the animals);
fn a_heavy_blow_knocks_it_down_and_it_gets_up_with_no_pop(desc: &ModelDesc) {
    let model = Model::new(desc).unwrap();
    for way in [Vec3::X, Vec3::Z, Vec3::NEG_Z] {
        let mut scene = Scene::of(&model);
        let standing = scene.middle(Segment::Torso).y;
        let mut blow = blow("explosion", way.into());
        blow.damage = 55.0;
        scene.world.hit(scene.body, Segment::Torso, None, &blow).unwrap();
        scene.world.hit(scene.body, Segment::Torso, None, &cast::blow("bat", way.into())).unwrap();
        assert_eq!(scene.state(), BodyState::Fallen);
        scene.until(8.0, |scene| scene.state() == BodyState::Standing);
        assert!(model.plan() == Plan::Other || scene.middle(Segment::Torso).y < 0.6 * standing);
        scene.biggest_move = 0.0;
        scene.run(4.0);
        let span = cast::span(&model);
        assert!(scene.biggest_move < 0.06 * span, "{way}: {} of {span}", scene.biggest_move);
        assert!(scene.middle(Segment::Torso).y > 0.85 * standing && scene.has(Reaction::GetUp));
    }
}

#[test]
fn without_a_leg_it_falls_and_then_crawls_on() {
    let mut scene = Scene::man();
    scene.world.walk(scene.body, [0.0, 0.0, 9.0], 1.0).unwrap();
    scene.world.lose(scene.body, Segment::LegL).unwrap();
    assert_eq!(scene.state(), BodyState::Fallen);
    scene.until(5.0, |scene| scene.state() == BodyState::Crawling);
    let from = scene.middle(Segment::Torso).z;
    scene.biggest_move = 0.0;
    scene.run(6.0);
    assert!(scene.biggest_move < 0.11 && scene.middle(Segment::Torso).z > from + 1.0, "{}", scene.biggest_move);
}

on_every_character!(a_hand_goes_to_a_wound_and_to_a_stump);
fn a_hand_goes_to_a_wound_and_to_a_stump(desc: &ModelDesc) {
    let model = Model::new(desc).unwrap();
    let has = |segment: Segment| model.parts().iter().any(|part| part.id == segment);
    let gap = |scene: &Scene, to: Vec3| {
        let tips = [[Segment::HandL, Segment::ForearmL], [Segment::HandR, Segment::ForearmR]];
        let tips = tips.map(|[hand, forearm]| if has(hand) { hand } else { forearm });
        let gaps = tips.into_iter().filter(|&tip| scene.figure().segments.contains(tip));
        gaps.map(|tip| scene.figure().gap(tip.into(), to.into())).fold(f32::MAX, f32::min) * 1.8 / model.height()
    };
    for segment in [Segment::Torso, Segment::Head, Segment::UplegL] {
        let mut scene = Scene::of(&model);
        scene.strike(segment, "pistol", 18.0, BACKWARD);
        scene.run(1.2);
        let radius = scene.figure().capsules().filter(|(_, part, _)| part.id == segment).last().unwrap().2.radius;
        let gap = gap(&scene, scene.middle(segment)) - radius * 1.8 / model.height();
        assert!(gap < 0.13 && scene.has(Reaction::Clutch), "{segment}: {gap}");
    }
    for side in [1.0, -1.0] {
        let mut scene = Scene::of(&model);
        scene.strike(Segment::Torso, "pistol", 18.0, [side, 0.0, 0.0]);
        scene.run(1.2);
        for forearm in [Segment::ForearmL, Segment::ForearmR] {
            let gap = scene.figure().gap(Segment::Torso.into(), scene.middle(forearm).into());
            assert!(gap > 0.0, "{forearm} is {gap} in the trunk");
        }
    }
    let mut scene = Scene::of(&model);
    scene.world.lose(scene.body, Segment::ForearmL).unwrap();
    scene.run(1.5);
    assert!(gap(&scene, scene.joint(Segment::ForearmL)) < 0.12);
    scene.run(12.0);
    assert!(gap(&scene, scene.joint(Segment::ForearmL)) > 0.2);
}

#[test]
fn a_hurt_leg_limps_until_it_is_healed() {
    let mut scene = Scene::man().only(&[Reaction::Limp]);
    scene.world.walk(scene.body, [0.0, 0.0, 90.0], 1.3).unwrap();
    // Its speed, and how high each foot is lifted.
    let gait = |scene: &mut Scene| {
        scene.run(1.0);
        let from = scene.middle(Segment::Torso).z;
        let mut lifts = [0.0f32; 2];
        for _ in 0..240 {
            scene.step();
            lifts = [lifts[0].max(scene.joint(Segment::FootL).y), lifts[1].max(scene.joint(Segment::FootR).y)];
        }
        ((scene.middle(Segment::Torso).z - from) / 4.0, lifts[1] - lifts[0])
    };
    scene.strike(Segment::UplegL, "rifle", 30.0, BACKWARD);
    let (speed, unevenness) = gait(&mut scene);
    assert!(speed < 0.9 && speed > 0.4 && unevenness > 0.02, "{speed} {unevenness}");
    scene.world.heal(scene.body, 100.0).unwrap();
    let (speed, unevenness) = gait(&mut scene);
    assert!(speed > 1.25 && unevenness.abs() < 0.01, "{speed} {unevenness}");
}

#[test]
fn a_ruined_arm_hangs_and_the_other_holds_the_next_wound() {
    let mut scene = Scene::man();
    scene.strike(Segment::ArmR, "blunt", 30.0, BACKWARD);
    scene.strike(Segment::Torso, "pistol", 50.0, BACKWARD);
    scene.until(9.0, |scene| scene.state() == BodyState::Standing && scene.has(Reaction::Hang));
    scene.run(3.0);
    scene.strike(Segment::Head, "pistol", 15.0, BACKWARD);
    scene.run(1.8);
    let hangs = (scene.middle(Segment::HandR) - scene.joint(Segment::ArmR)).normalize();
    let to_head = scene.middle(Segment::HandL).distance(scene.middle(Segment::Head));
    assert!(hangs.y < -0.95 && to_head < 0.25, "{hangs}, {to_head}");
}

#[test]
fn a_half_severed_limb_swings_and_tears_off_at_a_run_but_not_at_rest() {
    let mut scene = Scene::man();
    scene.strike(Segment::ForearmL, "blade", 8.0, BACKWARD);
    assert!(scene.world.body(scene.body).unwrap().half_severed.is_empty());
    scene.strike(Segment::ForearmL, "blade", 4.0, BACKWARD);
    scene.run(10.0);
    assert_eq!(scene.world.body(scene.body).unwrap().half_severed, Segment::ForearmL.into());
    let [upper, lower] = [[Segment::ArmL, Segment::ForearmL], [Segment::ForearmL, Segment::HandL]]
        .map(|[from, to]| (scene.joint(to) - scene.joint(from)).normalize());
    assert!(lower.y < -0.97 && upper.y > -0.92, "{upper} {lower}");
    let mut lap = 0.0;
    while scene.world.pieces().count() == 0 && lap < 30.0 {
        lap += 1.0;
        scene.world.walk(scene.body, [0.0, 0.0, (lap % 2.0 - 0.5) * 50.0], 4.5).unwrap();
        scene.run(1.0);
    }
    assert!(scene.world.body(scene.body).unwrap().lost.contains(Segment::HandL));
}

#[test]
fn blood_loss_weakens_and_kills_only_where_it_is_asked_for_and_ignores_the_cosmetics() {
    let bleed = |asks: bool, blood: &str| {
        let ask = json!({"react": {"strengths": {"blood_loss": u8::from(asks)}}});
        let events = json!([ask, {"lose": {"part": "armL"}}]);
        let mut play =
            staged(json!({"settings": {"reactions": "on", "blood": blood}, "bodies": [{}], "events": events}), 0.0);
        let mut states = Vec::new();
        for _ in 0..45 * 60 {
            if blood == "off" {
                play.world.step()
            } else {
                play.simulation.step()
            }
            states.push(play.world.body(play.bodies[0]).unwrap().state);
        }
        states.dedup();
        (states, play.world.body(play.bodies[0]).unwrap().blood, play.world.hash())
    };
    let bled = bleed(true, "off");
    assert!(bled.0 == [BodyState::Standing, BodyState::Fallen, BodyState::Dead] && bled.1 < 0.61, "{bled:?}");
    assert_eq!(bleed(true, "light"), bled);
    let spared = bleed(false, "off");
    assert!(spared.0 == [BodyState::Standing] && spared.1 == 1.0);
}

/// The least and the most metres from the lowest of some segments to the ground under it, as a body goes somewhere.
fn clearances(scene: &mut Scene, segments: &[Segment], to: [f32; 3], seconds: f32) -> [f32; 2] {
    scene.world.walk(scene.body, to, 0.8).unwrap();
    let gaps = (0..(seconds * 60.0) as u32).map(|_| {
        scene.step();
        let gap = |end: Vec3| {
            let cast = Cast::ray(end + Vec3::Y, end - Vec3::Y * 2.0);
            end.y - cast.point(scene.world.terrain().first_hit(&cast).unwrap().share)[1]
        };
        let capsules = scene.figure().capsules().filter(|(_, part, _)| segments.contains(&part.segment));
        capsules.flat_map(|(_, _, capsule)| [capsule.a, capsule.b]).map(|end| gap(end.into())).fold(f32::MAX, f32::min)
    });
    let mut gaps: Vec<f32> = gaps.collect();
    gaps.sort_by(f32::total_cmp);
    [gaps[gaps.len() / 20], gaps[gaps.len() * 19 / 20]]
}

#[test]
fn feet_and_hands_meet_stairs_and_slopes() {
    let stairs = ([1.6, 0.0, -3.4], [3.9, 0.0, -3.4], 1.57);
    let ramp = ([4.3, 0.1, 0.6], [4.3, 0.0, -2.0], std::f32::consts::PI);
    let down = ([3.4, 0.68, -3.4], [1.0, 0.0, -3.4], -1.57);
    for (from, to, yaw) in [stairs, ramp, down] {
        let scene = |has_footing: bool| {
            let mut desc = BodyDesc::new(&cast::dummy()).at(from);
            desc.yaw = yaw;
            Scene::new(ward(), &desc, 0).only(&[Reaction::Footing][..usize::from(has_footing)])
        };
        let feet = [Segment::FootL, Segment::FootR];
        let [with, without] = [true, false].map(|on| clearances(&mut scene(on), &feet, to, 2.8));
        assert!(with[0] > -0.01 && with[1] < 0.17 && without[0] < with[0] - 0.01, "{from:?}: {with:?} and {without:?}");
        let [with, without] = [true, false].map(|on| {
            let mut crawler = scene(on);
            crawler.world.lose(crawler.body, Segment::LegL).unwrap();
            crawler.run(0.6);
            clearances(&mut crawler, &[Segment::HandL, Segment::HandR, Segment::Torso], to, 4.5)
        });
        assert!(with[0] > -0.02 && with[1] < 0.17, "{from:?}: {with:?}");
        // Going down, its trunk lies on the steps either way.
        assert!(without[0] < -0.05 || without[1] > 0.25 || from == down.0, "{from:?}: {without:?}");
    }
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn a_face_of_morphs_winces_and_goes_slack() {
    let desc = gristle_assets::read_model_with_face(cast::data("models/casual.glb").as_ref()).unwrap();
    let morph =
        |name: &str| desc.morphs.iter().position(|morph| morph.label.as_ref().unwrap().ends_with(name)).unwrap();
    let [squint, mouth, lid] = ["Lsquint_h", ".MouthOpen_h", "ReyeClose_h"].map(morph);
    let mut scene = Scene::of(&Model::new(&desc).unwrap());
    scene.strike(Segment::Torso, "rifle", 30.0, BACKWARD);
    scene.run(0.3);
    assert!(desc.morphs.len() < 30 && scene.figure().morphs[squint] > 0.6 && scene.figure().morphs[mouth] > 0.3);
    scene.world.kill(scene.body).unwrap();
    scene.run(12.0);
    let morphs = scene.figure().morphs;
    assert!(morphs[squint] == 0.0 && morphs[mouth] > 0.3 && morphs[lid] > 0.5, "{morphs:?}");
}

#[test]
fn a_jaw_bone_drops_and_closes_again() {
    let mut desc = cast::character("dummy");
    let jaw = desc.bones.iter().position(|bone| bone.name.ends_with("LeftEye")).unwrap();
    desc.bones[jaw].name = "CC_Base_JawRoot".into();
    let head = desc.bones[jaw].parent.unwrap();
    let mut scene = Scene::of(&Model::new(&desc).unwrap());
    let drop = |scene: &Scene| Vec3::from(scene.figure().bones[jaw][2]).dot(scene.figure().bones[head][1].into());
    scene.strike(Segment::Torso, "rifle", 30.0, BACKWARD);
    scene.run(0.3);
    assert!(drop(&scene) < -0.12, "{}", drop(&scene));
    scene.world.heal(scene.body, 100.0).unwrap();
    scene.run(16.0);
    assert!(drop(&scene).abs() < 1e-3);
    scene.strike(Segment::Head, "blunt", 100.0, BACKWARD);
    scene.run(10.0);
    assert!((-0.2..-0.1).contains(&drop(&scene)), "{}", drop(&scene));
}

#[test]
fn one_that_is_gravely_hurt_keeps_hold_of_its_wound_until_it_is_healed() {
    let mut desc = BodyDesc::new(&cast::dummy());
    desc.health = Some(40.0);
    let mut scene = Scene::new(flat(), &desc, 0).only(&[Reaction::Clutch]);
    let reach = |scene: &Scene| {
        let [left, right] = [Segment::HandL, Segment::HandR].map(|hand| scene.middle(hand));
        [left, right].map(|hand| hand.distance(scene.middle(Segment::Torso))).into_iter().fold(f32::MAX, f32::min)
    };
    scene.strike(Segment::Torso, "pistol", 18.0, BACKWARD);
    scene.run(15.0);
    assert!(reach(&scene) < 0.3, "{}", reach(&scene));
    scene.world.heal(scene.body, 50.0).unwrap();
    scene.run(3.0);
    assert!(reach(&scene) > 0.4, "{}", reach(&scene));
}

#[test]
fn an_eyelid_bone_comes_down_and_fingers_close_on_a_wound() {
    let mut desc = cast::character("dummy");
    let find = |desc: &ModelDesc, name: &str| desc.bones.iter().position(|bone| bone.name.ends_with(name)).unwrap();
    let lid = find(&desc, "LeftEye");
    desc.bones[lid].name = "Eyelid_Upper.L".into();
    let hand = find(&desc, "RightHand");
    let finger = desc.bones.len();
    desc.bones.push(desc.bones[hand].clone());
    desc.bones[finger].name = "RightHandIndex1".into();
    desc.bones[finger].parent = Some(hand);
    let mut scene = Scene::of(&Model::new(&desc).unwrap());
    let bend = |scene: &Scene, bone: usize| {
        let [own, parent] = [bone, desc.bones[bone].parent.unwrap()].map(|bone| scene.figure().bones[bone][1]);
        Vec3::from(own).angle_between(parent.into())
    };
    assert!(bend(&scene, lid) < 0.01 && bend(&scene, finger) < 0.01);
    scene.world.lose(scene.body, Segment::ForearmL).unwrap();
    scene.run(0.8);
    assert!(bend(&scene, lid) > 0.25 && bend(&scene, finger) > 0.3, "{}", bend(&scene, lid));
}

#[test]
fn a_stump_doubles_a_body_up() {
    let mut scene = Scene::man();
    let head = scene.middle(Segment::Head).y;
    scene.world.lose(scene.body, Segment::ArmL).unwrap();
    scene.run(2.0);
    for _ in 0..6 {
        scene.run(0.5);
        assert!(scene.middle(Segment::Head).y < head - 0.12);
    }
}

#[test]
fn a_blow_that_is_only_felt_moves_a_body_and_leaves_nothing_behind() {
    let mut scene = Scene::man();
    scene.world.set_strengths(&strength(Reaction::BloodLoss, 2.0));
    for segment in [Segment::Torso, Segment::UplegL, Segment::ArmR] {
        scene.world.feel(scene.body, segment, scene.middle(segment), &blow("rifle", BACKWARD)).unwrap();
        scene.run(4.0);
    }
    assert!(scene.has(Reaction::Flinch) && !scene.has(Reaction::Limp) && !scene.has(Reaction::Hang));
    assert_eq!(scene.world.body(scene.body).unwrap().blood, 1.0);
}

#[test]
fn blood_loss_follows_its_strength_as_that_changes_and_a_body_gets_over_it() {
    let collapsed = |segment: Segment, rate: f32| {
        let mut scene = Scene::man();
        scene.world.lose(scene.body, segment).unwrap();
        scene.run(0.2);
        scene.world.set_strengths(&strength(Reaction::BloodLoss, rate));
        scene.until(200.0, |scene| scene.state() == BodyState::Fallen);
        scene
    };
    let stands = |scene: &Scene| scene.state() == BodyState::Standing;
    let mut reprieved = collapsed(Segment::ArmL, 2.0);
    reprieved.world.set_reactions(false);
    reprieved.until(6.0, stands);
    let mut healed = collapsed(Segment::ArmL, 2.0);
    healed.world.heal(healed.body, 5.0).unwrap();
    healed.until(6.0, stands);
    healed.run(20.0);
    assert_eq!(healed.world.body(healed.body).unwrap().blood, 1.0);
    assert!(collapsed(Segment::ForearmL, 1.3).until(200.0, stands) > 20.0);
}
