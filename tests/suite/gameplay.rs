//! Shots, cuts, deaths and craters.

use glam::Vec3;
use gristle_core::{BodyState, Cast, PieceKind, Segment};
use gristle_physics::Struck;

use crate::cast::blow;
use crate::*;

const ONE_BODY: &str = r#"{"bodies": [{}]}"#;

#[test]
fn a_shot_takes_an_arm_off_and_the_piece_comes_to_rest() {
    let mut play = play(ONE_BODY, 0.5);
    let (_, _, arm) =
        play.world.figures().next().unwrap().capsules().find(|(_, part, _)| part.segment == Segment::ArmL).unwrap();
    assert!(arm.centre()[0] > 0.1, "the left is +x");
    let struck = play
        .world
        .shoot(Vec3::from(arm.centre()) + Vec3::new(0.02, 0.0, 5.0), &blow("shotgun", [0.0, 0.0, -1.0]))
        .unwrap();
    assert!(matches!(struck, Some(Struck::Body { segment: Segment::ArmL, .. })), "{struck:?}");
    play.run_to(6.0).unwrap();
    let (body, piece) = (play.world.body(play.bodies[0]).unwrap(), play.world.pieces().next().unwrap());
    assert_eq!((body.state, body.health, body.lost), (BodyState::Standing, 78.0, Segment::ArmL.subtree()));
    assert_eq!((piece.kind, piece.segments, piece.asleep), (PieceKind::Arm, body.lost, true));
    assert!((0.01..0.1).contains(&piece.position[1]) && piece.position[2] < -0.3, "{:?}", piece.position);
}

#[test]
fn a_wall_stops_a_shot() {
    let mut play = play(r#"{"level": "yard", "bodies": [{"at": [0, 0, -5]}]}"#, 0.1);
    let struck = play.world.shoot([0.0, 1.3, 2.0], &blow("sniper", [0.0, 0.0, -1.0])).unwrap();
    assert!(matches!(struck, Some(Struck::Level { at: [_, _, z], .. }) if (z + 3.0).abs() < 1e-3), "{struck:?}");
}

#[test]
fn a_lost_shin_makes_a_crawler_and_a_lost_head_a_corpse_that_sleeps() {
    let text = r#"{"bodies": [{"name": "a"}, {"name": "b", "at": [3, 0, 0]}],
        "events": [{"lose": {"body": "a", "part": "legR"}}, {"lose": {"body": "b", "part": "head"}}]}"#;
    let play = play(text, 7.0);
    let [crawler, corpse] = [0, 1].map(|index| play.world.body(play.bodies[index]).unwrap());
    assert_eq!((crawler.state, corpse.state, corpse.asleep), (BodyState::Crawling, BodyState::Dead, true));
    assert!((0.05..0.3).contains(&corpse.position[1]), "{:?}", corpse.position);
}

#[test]
fn a_great_blast_bursts_a_body_digs_the_ground_and_its_gibs_settle() {
    let play = play(
        r#"{"level": "yard", "bodies": [{}], "events": [{"t": 0.1, "explosion": {"at": [0, 0.2, 0.3], "radius": 2, "damage": 200}}]}"#,
        10.0,
    );
    assert_eq!(play.world.body(play.bodies[0]).unwrap().state, BodyState::Gone);
    assert_eq!(play.world.pieces().count(), 5);
    let down = Cast::ray([0.0, 1.0, 0.3], [0.0, -1.0, 0.3]);
    assert!(down.point(play.world.terrain().first_hit(&down).unwrap().share)[1] < -0.15);
    let gibs: Vec<_> = play.frame(1.0).gibs().collect();
    assert!(gibs.len() == 12 && gibs.iter().all(|gib| gib.asleep && gib.transform.position[1] > -0.75), "{gibs:?}");
}

#[test]
fn nonsense_is_refused_and_changes_nothing() {
    let mut play = play(ONE_BODY, 0.1);
    let (before, body, world) = (play.world.hash(), play.bodies[0], &mut play.world);
    let mut endless = blow("blade", [0.0, 0.0, 1.0]);
    endless.damage = f32::INFINITY;
    assert!(world.shoot([f32::NAN; 3], &blow("rifle", [0.0, 0.0, 1.0])).is_err());
    assert!(world.shoot([0.0; 3], &blow("rifle", [0.0; 3])).is_err());
    assert!(world.hit(body, Segment::Head, None, &endless).is_err());
    assert!(world.walk(body, [0.0; 3], -1.0).is_err());
    assert!(world.kill(gristle_core::BodyId(9)).is_err());
    assert_eq!(world.hash(), before);
    world.remove(body).unwrap();
    assert!(world.body(body).is_err());
}

#[test]
fn corpses_and_pieces_that_pile_up_all_sleep_above_the_floor() {
    let bodies = (0..6).map(|index| format!(r#"{{"at": [{}, 0, {}], "yaw": {index}}}"#, index % 2, index as f32 * 0.3));
    let events = (0..6).flat_map(|index| {
        ["armR", "head"]
            .map(|part| format!(r#"{{"t": {}, "lose": {{"body": "{index}", "part": "{part}"}}}}"#, index as f32 * 0.7))
    });
    let [bodies, events] = [bodies.collect::<Vec<_>>(), events.collect()].map(|list| list.join(","));
    let play = play(&format!(r#"{{"bodies": [{bodies}], "events": [{events}]}}"#), 12.0);
    let corpses =
        play.bodies.iter().map(|&body| play.world.body(body).unwrap()).map(|body| (body.asleep, body.position[1]));
    let all: Vec<(bool, f32)> =
        corpses.chain(play.world.pieces().map(|piece| (piece.asleep, piece.position[1]))).collect();
    assert!(all.len() == 18 && all.iter().all(|&(asleep, height)| asleep && height > 0.0), "{all:?}");
}

#[test]
fn no_shot_passes_through_the_middle_of_a_trunk() {
    let pistol = gristle_core::Rules::builtin().weapon("pistol").unwrap().clone();
    let mut blow = gristle_physics::Blow::new(&pistol, [0.0, 0.0, -1.0]);
    blow.damage = 0.0;
    let mut play = staged(json!({"bodies": [{}]}), 0.0);
    for (across, height) in [0.0, 0.05].into_iter().flat_map(|across| (95..150).map(move |height| (across, height))) {
        let struck = play.world.shoot([across, height as f32 / 100.0, 3.0], &blow).unwrap();
        assert!(matches!(struck, Some(gristle_physics::Struck::Body { .. })), "{across} m across, {height} cm up");
    }
}
