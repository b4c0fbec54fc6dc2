//! With `cover` on, the level and the host's obstacles shield from a blast.

use glam::Vec3;
use gristle_core::{BodyId, BodyState, Capsule, Level, Segment};
use gristle_physics::{BodyDesc, Obstacle, World};

use crate::cast::*;
use crate::walls::{case, slab};
use crate::*;

/// A floor, and a wall of this thickness and height whose far face is the plane z = 0. Blasts go off behind that.
fn wall(thickness: f32, height: f32) -> Level {
    let faces = match thickness > 0.0 {
        true => slab(Vec3::new(-4.0, 0.0, 0.0), Vec3::new(4.0, height, thickness)),
        false => vec![face(Vec3::ZERO, Vec3::Z)],
    };
    level_of(faces.into_iter().chain([face(Vec3::ZERO, Vec3::Y)]))
}

fn covered(level: Level, at: [f32; 3]) -> (World, BodyId) {
    let mut world = world(level);
    world.set_cover(true);
    let mut body = BodyDesc::new(&dummy()).at(at);
    body.yaw = std::f32::consts::FRAC_PI_2;
    let body = world.spawn(&body).unwrap();
    (world, body)
}

fn explode(world: &mut World, at: [f32; 3], damage: f32) {
    world.explode(at, 4.0, damage, &blow("explosion", [0.0; 3]).weapon).unwrap();
}

#[test]
fn a_wall_shields_from_a_blast_in_the_air_on_the_floor_or_against_its_face() {
    for thickness in [0.0, 0.02, 0.2, 1.5] {
        let on_face = if thickness == 0.0 { -0.005 } else { 0.0 };
        for at in [[0.0, 1.0, -0.5], [0.3, 0.0, -0.5], [0.3, -0.03, -0.5], [0.0, 1.0, on_face], [0.0, 0.0, on_face]] {
            // The sheltered body stands so close that its arm is in the wall, or through it.
            let (mut world, sheltered) = covered(wall(thickness, 3.0), [0.0, 0.0, thickness + 0.12]);
            let exposed = world.spawn(&BodyDesc::new(&dummy()).at([0.5, 0.0, -1.0])).unwrap();
            explode(&mut world, at, 300.0);
            let [sheltered, exposed] = [sheltered, exposed].map(|body| world.body(body).unwrap());
            assert!(sheltered.health == 100.0 && sheltered.lost.is_empty(), "{thickness} m, {at:?}: {sheltered:?}");
            assert_eq!(exposed.state, BodyState::Gone, "{thickness} m, {at:?}");
        }
    }
}

#[test]
fn a_low_wall_shields_the_legs_and_not_the_head() {
    let lost = |cover: bool| {
        let (mut world, body) = covered(wall(0.1, 1.1), [0.0, 0.0, 0.5]);
        world.set_cover(cover);
        let mut weapon = (*blow("explosion", [0.0; 3]).weapon).clone();
        weapon.sever = 10.0;
        world.explode([0.0, 1.1, -1.0], 6.0, 60.0, &weapon.into()).unwrap();
        [Segment::Head, Segment::LegL, Segment::FootR].map(|segment| world.body(body).unwrap().lost.contains(segment))
    };
    assert_eq!((lost(false), lost(true)), ([true; 3], [true, false, false]));
}

#[test]
fn cover_changes_nothing_in_the_open() {
    let hashes = [false, true].map(|cover| {
        let (mut world, _) = covered(level_of([face(Vec3::ZERO, Vec3::Y)]), [0.0; 3]);
        world.set_cover(cover);
        for at in [[1.0, 0.0, 0.5], [-1.0, 1.0, 0.0], [0.0, 0.1, 1.0]] {
            explode(&mut world, at, 45.0);
            run(&mut world, 30);
        }
        world.hash()
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn an_obstacle_shields_unless_it_holds_the_blast_or_is_the_body_itself() {
    let health = |owner: u32, z: f32| {
        let (mut world, body) = covered(level_of([face(Vec3::ZERO, Vec3::Y)]), [0.0, 0.0, 1.0]);
        let pillar = Capsule { a: [0.0, -1.0, z], b: [0.0, 4.0, z], radius: 0.5 };
        world.set_obstacles(&[Obstacle::new(BodyId(owner), pillar)]).unwrap();
        explode(&mut world, [0.0, 1.0, -1.0], 60.0);
        world.body(body).unwrap().health
    };
    assert_eq!([health(7, 0.0), health(7, -0.5)], [100.0; 2]);
    assert!([health(7, -0.9), health(0, 0.0), health(7, -3.0)].iter().all(|&health| health < 60.0));
}

#[test]
fn corpses_pieces_and_gibs_behind_a_wall_lie_still() {
    let moved = |settings: Value, set: Value| {
        let events = json!([{"lose": {"part": "head"}}, {"gibs": {"at": [1.5, 0.2, 0.5], "count": 6, "speed": 0}},
            {"t": 1, "set": set}, {"t": 8, "explosion": {"at": [1, 0.5, -0.2], "radius": 4, "damage": 40}}]);
        let scenario = json!({"settings": settings, "bodies": [{"at": [0, 0, 1.5]}], "events": events});
        let mut play = staged_on(wall(0.02, 3.0), scenario, 7.5);
        // What a checkpoint holds wins over what was set since.
        let moment = play.moment().unwrap();
        let cover = play.gore.settings().cover;
        play.world.set_cover(!cover);
        play.go_to(&moment).unwrap();
        let places = |play: &Play| {
            let gibs = play.frame(1.0).gibs().map(|gib| gib.transform.position).collect();
            let pieces = play.world.pieces().map(|piece| piece.position).collect();
            [vec![play.world.body(play.bodies[0]).unwrap().position], pieces, gibs]
        };
        let before = places(&play);
        play.run_to(8.5).unwrap();
        [0, 1, 2].map(|kind| places(&play)[kind] != before[kind])
    };
    assert_eq!(moved(json!({}), json!({"gloss": 1})), [true; 3]);
    assert_eq!(moved(json!({"cover": "on"}), json!({"gloss": 1})), [false; 3]);
    assert_eq!(moved(json!({}), json!({"cover": "on"})), [false; 3]);
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn the_reported_blast_goes_through_its_wall_only_without_cover() {
    let body = |settings: &[&str]| case("blast-through-wall", settings).world.body(BodyId(0)).unwrap();
    let sheltered = body(&["cover=on"]);
    assert!(sheltered.health == 100.0 && sheltered.lost.is_empty(), "{sheltered:?}");
    assert_eq!(body(&[]).state, BodyState::Gone);
}
