//! Guts and gibs.

use glam::{Quat, Vec3};
use gristle::scene::{Painter, Quality, Shot};
use gristle_core::{Cast, Gib, GibKind, StainKind};
use gristle_render::Pass;

use crate::cast::*;
use crate::pictures::*;
use crate::*;

fn gibs(play: &Play) -> Vec<Gib> {
    play.frame(1.0).gibs().collect()
}

fn place(gib: &Gib) -> Vec3 {
    gib.transform.position.into()
}

fn gut(play: &Play) -> Vec<Vec3> {
    play.frame(1.0).guts().next().unwrap().points().map(Vec3::from).collect()
}

fn dry_ground() -> Value {
    json!({"particles": "off", "stains": "off", "lens": "off"})
}

#[test]
fn a_thousand_shards_at_any_speed_stay_above_a_floor_of_triangles() {
    let events: Vec<Value> = (1..=100).map(|speed| json!({"gibs": {"at": [speed % 10, 0.6, speed / 10], "count": 10, "speed": speed, "kind": "shard"}})).collect();
    let mut play =
        staged(json!({"settings": {"particles": "off", "stains": "off", "max_gibs": 1000}, "events": events}), 0.0);
    for _ in 0..75 {
        play.step().unwrap();
        let gibs = gibs(&play);
        assert_eq!(
            (gibs.len(), gibs.iter().find(|gib| place(gib).y < 0.0 && place(gib).abs().max_element() < 190.0)),
            (1000, None)
        );
    }
}

#[test]
fn ten_bursts_at_one_point_stay_slow_and_all_sleep_within_ten_seconds() {
    let events = json!([{"t": 0.1, "explosion": {"at": [0, 0.6, 0], "radius": 1, "damage": 200}}]);
    let mut play =
        staged(json!({"settings": dry_ground(), "bodies": vec![json!({"model": "grub"}); 10], "events": events}), 0.12);
    for _ in 0..600 {
        let before = gibs(&play);
        play.step().unwrap();
        assert!(gibs(&play).iter().zip(&before).all(|(now, then)| place(now).distance(place(then)) * 60.0 < 14.0));
    }
    assert!(gibs(&play).len() == 120 && gibs(&play).iter().all(|gib| gib.asleep));
}

#[test]
fn a_moving_prop_comes_to_a_sleeping_gib_and_pushes_it() {
    let heart = json!({"gibs": {"at": [-3.3, 0.15, -2.85], "count": 1, "speed": 0, "kind": "heart"}});
    let mut play = staged(json!({"level": "yard", "settings": dry_ground(), "events": [heart]}), 2.5);
    let before = gibs(&play)[0];
    play.run_to(9.0).unwrap();
    let moved = place(&gibs(&play)[0]).distance(place(&before));
    assert!(before.asleep && (0.05..1.0).contains(&moved), "{moved} from {:?} {:?}", place(&before), before.half_size);
}

#[test]
fn gibs_that_lie_among_limbs_sleep_too() {
    let bodies: Vec<Value> = (0..12).map(|body| json!({"at": [body % 4, 0, body / 4], "clip": "crawl"})).collect();
    let events = json!([{"t": 0.5, "explosion": {"at": [1.5, 0.3, 1], "radius": 8, "damage": 200}}]);
    let play = staged(json!({"settings": dry_ground(), "bodies": bodies, "events": events}), 15.0);
    assert!(gibs(&play).len() > 100 && play.world.pieces().count() >= 60);
    assert_eq!(gibs(&play).iter().find(|gib| !gib.asleep), None);
}

#[test]
fn a_burst_throws_the_profile_s_mix_in_the_stated_numbers() {
    let scratch = Scratch::new();
    let burst = |blood: &str, profile: &str| {
        let events = json!([{"t": 0.1, "explosion": {"at": [0, 1, 0], "damage": 200}}]);
        gibs(&staged(json!({"settings": {"blood": blood}, "bodies": [{"profile": profile}], "events": events}), 0.12))
    };
    assert_eq!(["light", "heavy", "absurd"].map(|blood| burst(blood, "human").len()), [6, 12, 20]);
    let mut kinds: Vec<String> = burst("absurd", "human").iter().map(|gib| format!("{:?}", gib.kind)).collect();
    kinds.sort();
    kinds.dedup();
    assert!(kinds.len() >= 10, "{kinds:?}");
    let giant = burst("heavy", &scratch.write("giant.json", r#"{"gibs": {"bone": 0, "organs": 0, "size": 4}}"#));
    assert!(giant.iter().all(|gib| gib.kind == GibKind::Meat && gib.half_size[0] > 0.13));
}

#[test]
fn gibs_settle_flat_and_hold_on_thirty_degrees_but_not_on_fifty() {
    let play = play("gibs", 4.0);
    for gib in gibs(&play).iter().filter(|gib| !matches!(gib.kind, GibKind::Eye | GibKind::Shaft | GibKind::Heart)) {
        assert!(gib.asleep && (Quat::from_array(gib.transform.rotation) * Vec3::Y).y.abs() > 0.6, "{gib:?}");
    }
    let held = |degrees: f32| {
        let level = level_of([face(Vec3::ZERO, Quat::from_rotation_x(degrees.to_radians()) * Vec3::Y)]);
        let events: Vec<Value> =
            (-3..=3).map(|x| json!({"gibs": {"at": [x, 0.1, 0], "count": 1, "speed": 0, "kind": "liver"}})).collect();
        gibs(&staged_on(level, json!({"events": events}), 5.0)).iter().filter(|gib| gib.asleep).count()
    };
    assert_eq!((held(30.0) >= 5, held(50.0)), (true, 0));
}

#[test]
fn a_later_blast_shatters_flesh_at_its_centre_and_throws_the_rest() {
    let lay = |kind: &str, x: f32| json!({"gibs": {"at": [x, 0.1, 0], "count": 1, "speed": 0, "kind": kind}});
    let events =
        json!([lay("liver", 0.2), lay("shaft", -0.2), lay("heart", 1.2), {"t": 3, "explosion": {"radius": 2}}]);
    let mut play = staged(json!({"events": events}), 2.9);
    assert!(gibs(&play).iter().all(|gib| gib.asleep) && stains(&play, StainKind::Pool) == 3);
    play.run_to(3.2).unwrap();
    assert_eq!(
        gibs(&play).iter().map(|gib| (gib.kind, place(gib).y > 0.1)).collect::<Vec<_>>(),
        [(GibKind::Shaft, true), (GibKind::Heart, true)]
    );
    assert!(play.frame(1.0).counts().particles > 5);
}

#[test]
fn gibs_streak_where_they_slide_sink_in_water_and_fall_when_the_ground_goes() {
    assert!(
        stains(
            &staged(json!({"events": [{"gibs": {"at": [0, 0.3, 0], "count": 12, "speed": 5}}]}), 3.0),
            StainKind::Smear
        ) > 3
    );
    let drop = |at: [f32; 3]| json!({"gibs": {"at": at, "count": 1, "speed": 0, "kind": "shaft"}});
    let mut play = staged(json!({"level": "yard", "events": [drop([-5.5, 1.0, 4.0]), drop([0.0, 0.1, 0.0])]}), 0.9);
    assert!((-0.5..-0.15).contains(&place(&gibs(&play)[0]).y), "it sinks slowly");
    play.run_to(3.0).unwrap();
    play.world.explode([0.0; 3], 3.0, 0.0, &blow("explosion", [0.0; 3]).weapon).unwrap();
    play.run_to(9.0).unwrap();
    assert!(gibs(&play).iter().all(|gib| gib.asleep) && place(&gibs(&play)[0]).y < -0.55);
    assert!(
        play.world
            .terrain()
            .first_hit(&Cast::ray(place(&gibs(&play)[1]), place(&gibs(&play)[1]) - Vec3::Y * 0.05))
            .is_some()
    );
}

#[test]
fn two_bodies_in_five_tear_open_at_a_third_of_their_health() {
    let guts = |health: f32| {
        let settings = json!({"particles": "off", "max_guts": 200});
        staged(json!({"settings": settings, "bodies": vec![json!({"health": health}); 150]}), 0.02)
            .frame(1.0)
            .counts()
            .guts
    };
    assert!(guts(34.0) == 0 && (45..=75).contains(&guts(33.0)));
}

#[test]
fn a_gut_keeps_its_length_stays_out_of_the_ground_smears_it_and_sleeps_on_a_corpse() {
    let hit = |t: f32| json!({"t": t, "hit": {"weapon": "prod", "damage": 1}});
    let events = json!([{"tear": {}}, hit(3.0), hit(3.1), {"t": 5, "walk": {"to": [0, 0, 2]}}, {"t": 7, "kill": {}}]);
    let mut play =
        staged(json!({"level": "yard", "settings": {"particles": "off"}, "bodies": [{}], "events": events}), 0.0);
    let lengths = [2.9, 4.9, 16.0].map(|seconds| {
        play.run_to(seconds).unwrap();
        let (points, length) = (gut(&play), play.frame(1.0).guts().next().unwrap().length());
        let measured: f32 = points.array_windows().map(|[a, b]| a.distance(*b)).sum();
        assert!(points.len() >= 16 && (measured / length - 1.0).abs() < 0.2, "{measured} of {length} at {seconds} s");
        let is_buried = |point: &Vec3| play.world.terrain().first_hit(&Cast::ray(*point + Vec3::Y, *point)).is_some();
        assert_eq!(points[3..].iter().find(|point| is_buried(point)), None, "at {seconds} s");
        length
    });
    assert!(lengths[1] > lengths[0] + 0.25, "{lengths:?}");
    assert!(stains(&play, StainKind::Smear) > 0);
    let before = gut(&play);
    play.run_to(17.0).unwrap();
    assert_eq!(gut(&play), before);
}

#[test]
fn a_gut_is_stopped_by_a_wall() {
    let scenario = json!({"bodies": [{"at": [0, 0, 1.5], "yaw": 3.1}], "events": [{"tear": {}}, {"t": 2, "walk": {"to": [0, 0, -2], "speed": 4}}]});
    let mut play = staged_on(thin_wall(), scenario, 2.0);
    for _ in 0..120 {
        play.step().unwrap();
        assert!(gut(&play).iter().all(|point| point.z > -0.01));
    }
}

#[test]
fn a_ten_deep_heap_loses_no_piece() {
    // Each is further back than the last, and shows only its edge past it.
    let events = |count: u32| {
        (0..count).map(|n| json!({"gibs": {"at": [0.012 * n as f32, 1, -0.22 * n as f32], "count": 1, "speed": 0, "kind": "liver"}}))
    };
    let camera = json!({"eye": [-1.5, 1, 9], "target": [0.05, 1, -1], "fov": 0.04});
    let heap = |count| {
        staged(json!({"settings": dry_ground(), "camera": camera, "events": events(count).collect::<Vec<_>>()}), 0.02)
    };
    painting(&heap(1), Quality::FAST, |painter| {
        let pictures: Vec<_> =
            (0..=10).map(|count| painter.picture(&heap(count), &only(&heap(count), &[Pass::Gibs])).unwrap()).collect();
        assert!(pictures.array_windows().all(|[fewer, more]| changed(fewer, more, 20).len() > 30));
    });
}

#[test]
fn a_gib_half_behind_a_wall_is_cut_at_the_wall() {
    let scenario = json!({"settings": dry_ground(), "camera": {"eye": [0, 1, 0.8], "target": [0, 1, 0]},
        "events": [{"gibs": {"at": [0, 1, -0.4], "count": 1, "speed": 0, "kind": "heart"}}]});
    let [open, walled] = [-9.0, -4.0].map(|x| {
        let play = staged_on(level_of([face(Vec3::new(x, 0.0, 0.0), Vec3::Z)]), scenario.clone(), 0.02);
        let mut pixels = Vec::new();
        painting(&play, Quality::FAST, |painter| pixels = touched(painter, &play, Pass::Gibs));
        pixels
    });
    let right: Vec<_> = open.iter().copied().filter(|&[x, _]| x >= SIZE[0] / 2).collect();
    assert!(right.len() > 60 && right.len() + 60 < open.len() && walled == right);
}

#[test]
fn gibs_give_way_to_the_aim_and_both_can_be_drawn_flat() {
    let events = json!([{"tear": {}}, {"gibs": {"at": [0.5, 0.3, 0.3], "count": 6, "speed": 0.2}}]);
    let play = staged(
        json!({"settings": dry_ground(), "camera": {"eye": [0, 1, 2], "target": [0, 0.5, 0]}, "bodies": [{}], "events": events}),
        3.0,
    );
    validated(|context| {
        let mut painter = Painter::new(context, &play, SIZE, Quality::FAST).unwrap();
        let bare = painter.picture(&play, &only(&play, &[Pass::Bodies])).unwrap();
        let mut pixels = |pass, adjust| {
            changed(&painter.picture(&play, &Shot { adjust, ..only(&play, &[Pass::Bodies, pass]) }).unwrap(), &bare, 40)
        };
        assert!(pixels(Pass::Gibs, |view| view.aim_clearance = 3.0).is_empty());
        let pairs = [
            [pixels(Pass::Gibs, |_| {}), pixels(Pass::Particles, |view| view.flat_gibs = true)],
            [pixels(Pass::Guts, |_| {}), pixels(Pass::Particles, |view| view.flat_guts = true)],
        ];
        for [marched, flat] in pairs {
            assert!(
                (0.5..1.6).contains(&(flat.len() as f32 / marched.len() as f32))
                    && centroid(&flat).distance(centroid(&marched)) < 8.0
            );
        }
    });
}
