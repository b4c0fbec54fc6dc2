//! The rules by which limbs come off, and what shots meet.

use std::sync::Arc;

use glam::{Affine3A, Quat, Vec3};
use gristle_assets::builtin;
use gristle_core::Segment::*;
use gristle_core::{BodyId, BodyState, BoneMatrix, Capsule, Level, Model, PieceKind, Profile, Segment, SegmentSet};
use gristle_physics::{Blow, BodyDesc, Obstacle, Struck, World};

use crate::cast::*;
use crate::{Scratch, play, report};

const AWAY: [f32; 3] = [0.0, 0.0, -1.0];

fn one_body(profile: &str) -> (World, BodyId) {
    let (mut world, mut desc) = (world(builtin::flat()), BodyDesc::new(&dummy()));
    desc.profile = Profile::from_json(profile).unwrap();
    let body = world.spawn(&desc).unwrap();
    (world, body)
}

/// A blow whose damage all goes to the joint.
fn chop(damage: f32) -> Blow {
    let mut blow = blow("blade", AWAY);
    (Arc::make_mut(&mut blow.weapon).sever, blow.damage) = (1.0, damage);
    blow
}

fn joint(world: &World, body: BodyId, segment: Segment) -> Vec3 {
    world.joints(body).unwrap().find(|joint| joint.segment == segment).unwrap().at.into()
}

fn segment_struck(struck: Option<Struck>) -> Option<(Segment, bool)> {
    if let Some(Struck::Body { segment, joint, .. }) = struck { Some((segment, joint)) } else { None }
}

#[test]
fn each_joint_parts_at_its_hit_points_with_its_outcome() {
    use BodyState::*;
    let table = [(Head, 45, Dead), (ArmL, 40, Standing), (ForearmR, 30, Standing), (HandL, 20, Standing)];
    for (segment, points, state) in
        [&table[..], &[(UplegR, 60, Crawling), (LegL, 45, Crawling), (FootR, 25, Standing)]].concat()
    {
        let (mut world, body) = one_body("{}");
        world.hit(body, segment, None, &chop(points as f32 - 1.0)).unwrap();
        assert_eq!((world.pieces().count(), world.body(body).unwrap().health), (0, 101.0 - points as f32));
        world.hit(body, segment, None, &chop(1.0)).unwrap();
        let info = world.body(body).unwrap();
        assert_eq!((info.lost, info.state), (segment.subtree(), state));
        assert_eq!(world.joints(body).unwrap().count(), 13 - segment.subtree().iter().count());
    }
}

#[test]
fn a_prod_cannot_behead_and_a_blade_can() {
    for (weapon, lost) in [("prod", SegmentSet::default()), ("blade", Head.into())] {
        let (mut world, body) = one_body("{}");
        (0..6).for_each(|_| world.hit(body, Head, None, &blow(weapon, AWAY)).unwrap());
        assert_eq!(world.body(body).unwrap().lost, lost);
    }
}

#[test]
fn a_piece_carries_only_what_is_still_on_and_can_be_cut_again() {
    let (mut world, body) = one_body("{}");
    [HandL, ArmL, ForearmL].into_iter().for_each(|segment| assert!(world.lose(body, segment).unwrap().is_some()));
    assert!([HandL, ArmL, Torso].into_iter().all(|segment| world.lose(body, segment).unwrap().is_none()));
    let pieces: Vec<_> = world.pieces_of(body).map(|piece| (piece.kind, piece.segments)).collect();
    assert_eq!(
        pieces,
        [(PieceKind::Hand, HandL.into()), (PieceKind::Arm, ArmL.into()), (PieceKind::Forearm, ForearmL.into())]
    );
    world.remove(body).unwrap();
    assert_eq!(world.figures().count(), 0);
}

#[test]
fn a_profile_can_have_the_original_rules() {
    let original = r#"{"joints_only": true, "cut_limp": false, "limbs": {"shin": {"hit_points": 1}}}"#;
    for (profile, is_original) in [("{}", false), (original, true)] {
        let (mut world, body) = one_body(profile);
        let [hip, knee] = [UplegL, LegL].map(|segment| joint(&world, body, segment) + Vec3::Z * 3.0);
        let flesh = segment_struck(world.shoot(hip.midpoint(knee), &chop(1.0)).unwrap());
        assert_eq!(flesh, (!is_original).then_some((UplegL, false)));
        assert_eq!(segment_struck(world.shoot(knee, &chop(1.0)).unwrap()), Some((LegL, true)));
        assert_eq!(world.pieces().count(), usize::from(is_original));
        world.kill(body).unwrap();
        assert_eq!(world.lose(body, ArmR).unwrap().is_none(), is_original);
    }
}

#[test]
fn a_piece_is_pushed_and_spun_in_the_body_s_frame_and_a_beheaded_body_falls_backwards() {
    let turn = Quat::from_rotation_y(1.0);
    let throw = |segment| {
        let (mut world, mut desc) = (world(Level::default()), BodyDesc::new(&dummy()));
        desc.yaw = 1.0;
        desc.profile = Profile::from_json(r#"{"limbs": {"hand": {"spin": [0.3, 0.1, 0.5]}}}"#).unwrap();
        world.set_gravity(Vec3::ZERO).unwrap();
        let body = world.spawn(&desc).unwrap();
        world.lose(body, segment).unwrap();
        let read = |world: &World| {
            let bone = Affine3A::from_cols_array_2d(&world.figures().last().unwrap().bones[0]);
            let places = [world.pieces().next().unwrap().position, world.body(body).unwrap().position];
            (places.map(Vec3::from), bone.to_scale_rotation_translation().1)
        };
        let before = read(&world);
        world.step();
        let after = read(&world);
        [after.0[0] - before.0[0], (after.1 * before.1.inverse()).xyz() * 2.0, after.0[1] - before.0[1]]
            .map(|change| turn.inverse() * change * 60.0)
    };
    for (segment, push, spin) in
        [(HandL, [0.8, 0.6, -0.3], [0.3, 0.1, 0.5]), (HandR, [-0.8, 0.6, -0.3], [0.3, -0.1, -0.5])]
    {
        let [velocity, turning, _] = throw(segment);
        assert!(velocity.distance(push.into()) < 0.06 && turning.distance(spin.into()) < 0.05, "{velocity} {turning}");
    }
    // The blow is 1.5 m/s at 1.4 m, and the pelvis is about 0.95 m up.
    let [.., fall] = throw(Head);
    assert!(fall.distance(Vec3::new(0.0, 0.0, -1.0)) < 0.15, "{fall}");
}

#[test]
fn the_limb_table_scales_with_the_body() {
    let mut giant = builtin::dummy();
    giant.height = Some(3.6);
    let mut world = world(Level::default());
    let body = world.spawn(&BodyDesc::new(&Model::new(&giant).unwrap())).unwrap();
    let head = world.joints(body).unwrap().find(|joint| joint.segment == Head).unwrap();
    assert!((head.radius - 0.26).abs() < 1e-4 && (3.2..3.5).contains(&head.at[1]), "{head:?}");
}

#[test]
fn a_shot_meets_the_nearest_thing_as_it_stood_some_steps_ago() {
    let (mut world, body) = one_body("{}");
    world.walk(body, [50.0, 0.0, 0.0], 6.0).unwrap();
    run(&mut world, 30);
    let (muzzle, tap) = (joint(&world, body, Head) + Vec3::Z * 5.0, chop(1.0));
    run(&mut world, 2);
    let post = Capsule { a: [muzzle.x, 0.0, 2.0], b: [muzzle.x, 3.0, 2.0], radius: 0.2 };
    world.set_obstacles(&[Obstacle::new(BodyId(77), post)]).unwrap();
    run(&mut world, 10);
    let now = world.shoot(muzzle, &tap).unwrap();
    assert!(
        matches!(now, Some(Struck::Obstacle { body: BodyId(77), at, .. }) if (at[2] - 2.2).abs() < 1e-3),
        "{now:?}"
    );
    assert_eq!(segment_struck(world.shoot_rewound(muzzle, &tap, 12).unwrap()), Some((Head, true)));
    assert!(world.shoot_rewound(muzzle, &tap, 13).is_err());
    // One with a body's own id is that body.
    world.set_obstacles(&[Obstacle::new(body, post)]).unwrap();
    assert_eq!(world.shoot(muzzle, &tap).unwrap(), None);
}

#[test]
fn a_host_drives_a_body_which_loses_nothing_until_it_has_a_pose() {
    let (mut world, mut desc) = (world(Level::default()), BodyDesc::new(&dummy()));
    desc.driven = true;
    world.set_gravity(Vec3::ZERO).unwrap();
    let body = world.spawn(&desc).unwrap();
    world.step();
    assert_eq!((world.lose(body, ArmL).unwrap(), world.joints(body).unwrap().count()), (None, 0));
    let standing_at = |x: f32| -> Vec<BoneMatrix> {
        let mut placed: Vec<Affine3A> = Vec::new();
        for bone in builtin::dummy().bones {
            let local = Affine3A::from_rotation_translation(Quat::from_array(bone.rotation), bone.translation.into());
            placed.push(bone.parent.map_or(Affine3A::from_translation(Vec3::X * x), |parent| placed[parent]) * local);
        }
        placed.iter().map(Affine3A::to_cols_array_2d).collect()
    };
    assert!(world.drive(body, &standing_at(0.0)[1..]).is_err());
    for x in [5.0, 5.05] {
        world.drive(body, &standing_at(x)).unwrap();
        world.step();
    }
    assert!((joint(&world, body, Head).x - 5.05).abs() < 0.01);
    world.kill(body).unwrap();
    run(&mut world, 20);
    assert!((world.body(body).unwrap().position[0] - 6.05).abs() < 0.05, "its corpse flies on at 3 m/s");
}

#[test]
fn past_the_capacities_the_oldest_fade_away() {
    let mut world = world(builtin::flat());
    world.set_capacities(1, 1);
    let bodies = [0.0, 4.0].map(|x| {
        let body = world.spawn(&BodyDesc::new(&dummy()).at([x, 0.0, 0.0])).unwrap();
        world.lose(body, Head).unwrap();
        run(&mut world, 30);
        body
    });
    let presence: Vec<f32> = world.figures().map(|figure| (figure.presence * 10.0).round()).collect();
    assert_eq!(presence, [5.0, 10.0, 5.0, 10.0]);
    run(&mut world, 35);
    assert!(world.figures().map(|figure| figure.body).eq([bodies[1]; 2]));
}

#[test]
fn a_blast_takes_off_the_limbs_near_it() {
    let (mut world, body) = one_body("{}");
    let at = joint(&world, body, FootL) + Vec3::X * 0.15;
    world.explode(at, 0.5, 60.0, &blow("explosion", AWAY).weapon).unwrap();
    let lost = world.body(body).unwrap().lost;
    assert!(lost.contains(FootL) && !lost.contains(HandR) && !lost.contains(Head), "{lost:?}");
}

#[test]
fn a_kind_of_body_names_its_own_effects_and_its_drip_runs_dry() {
    let scratch = Scratch::new();
    scratch.write("robot.json", r#"{"sever": "bolts", "drip": "oil", "heartbeat": false}"#);
    scratch.write("fx.json", r#"{"effects": {"bolts": [{"n": [500, 500], "life": [0.5, 0.5]}], "oil": [{"n": [2, 2], "every": 0.1, "life": [1, 1]}]}}"#);
    let text =
        r#"{"effects": "fx.json", "bodies": [{"profile": "robot.json"}], "events": [{"lose": {"part": "armL"}}]}"#;
    let scenario = scratch.write("a.json", text);
    let count = |at: &str| report(&["sim", &scenario, "--at", at])["particles"].as_u64().unwrap();
    let counts = ["0.2", "2", "14"].map(count);
    assert!(counts[0] > 300 && (10..80).contains(&counts[1]) && counts[2] == 0, "{counts:?}");
    assert!(play(r#"{"bodies": [{}], "events": [{"lose": {"part": "armL"}}]}"#, 2.0).frame(1.0).counts().particles > 0);
}
