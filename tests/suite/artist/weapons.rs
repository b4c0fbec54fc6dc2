//! Weapons that burn, last, spread, pierce and lodge.

use glam::Vec3;
use gristle_core::{EventKind, Segment};
use gristle_render::Pass;

use super::*;

const CHEST: [f32; 3] = [0.0, 1.3, 0.12];

fn close_up() -> Value {
    json!({"eye": [0, 1.3, 1.2], "target": [0, 1.3, 0]})
}

#[test]
fn a_weapon_that_draws_no_blood_sheds_none_even_when_it_kills() {
    let shed = |bleeds: Option<bool>| {
        let mut weapon = json!({"name": "burn", "damage": 12, "scorch": 0.3});
        bleeds.inspect(|&bleeds| weapon["bleeds"] = bleeds.into());
        let hits: Vec<Value> = (0..9).map(|hit| json!({"t": hit, "hit": {"weapon": "burn"}})).collect();
        let play = authored(json!({"seconds": 14, "weapons": [weapon], "bodies": [{}], "events": hits}), 14.0);
        assert_eq!(health(&play, 0), 0.0);
        (play.gore.litres().shed, play.gore.wounds(play.bodies[0]), play.frame(1.0).counts().stains())
    };
    assert_eq!(shed(Some(false)), (0.0, 0, 0));
    assert!(shed(None).0 > 0.5 && shed(None) == shed(Some(true)));
}

#[test]
fn a_dry_hit_that_takes_a_limb_off_opens_no_gash_elsewhere() {
    let laser =
        json!({"name": "laser", "damage": 60, "sever": 9, "bleeds": false, "burn": {"radius": 0.3, "depth": 2}});
    let events = json!([{"t": 0.1, "hit": {"weapon": "laser", "part": "armL"}}]);
    let play = authored(json!({"weapons": [laser], "bodies": [{}], "events": events}), 2.0);
    assert!(health(&play, 0) < 60.0 && play.world.pieces().count() == 1);
    assert_eq!(play.gore.wounds(play.bodies[0]), 0);
}

#[test]
fn burns_add_up_from_red_to_black_stay_and_heal() {
    let weapon = json!({"name": "iron", "damage": 1, "bleeds": false, "burn": {"radius": 0.2, "depth": 0.2}});
    let mut events: Vec<Value> = (1..9).map(|hit| json!({"t": hit, "hit": {"weapon": "iron", "at": CHEST}})).collect();
    events.push(json!({"t": 40, "heal": {}}));
    let scenario = json!({"seconds": 41, "camera": close_up(), "weapons": [weapon], "bodies": [{}], "events": events});
    let mut play = authored(scenario, 0.5);
    let mut loaded = None;
    let mut colors = Vec::new();
    painting(&Play::new(play.script.clone()).unwrap(), Quality::FAST, |painter| {
        for seconds in [0.5, 1.5, 8.5, 39.0, 41.0] {
            play.run_to(seconds).unwrap();
            let picture = picture(painter, &play);
            let middle = picture.enumerate_pixels().filter(|&(x, y, _)| within(&play, [x, y], &[(CHEST.into(), 0.03)]));
            let pixels: Vec<Vec3> =
                middle.map(|(.., pixel)| Vec3::from([0, 1, 2].map(|at| f32::from(pixel[at])))).collect();
            colors.push(pixels.iter().sum::<Vec3>() / pixels.len() as f32);
            if seconds == 8.5 {
                loaded = Some(through_storage(&mut play, 9.0));
            }
        }
    });
    let [unhurt, red, charred, later, healed] = colors[..] else { unreachable!() };
    assert!(red.x > 0.8 * unhurt.x && red.y / red.x < 0.9 * unhurt.y / unhurt.x, "{unhurt} {red}");
    assert!(charred.max_element() < 0.45 * unhurt.x && later.max_element() < 0.45 * unhurt.x, "{charred} {later}");
    assert!(healed.distance(unhurt) < 12.0, "{healed} {unhurt}");
    let loaded = loaded.unwrap();
    assert!((loaded.gore.burnt(loaded.bodies[0]) - 1.6).abs() < 0.1);
}

#[test]
fn a_burn_seals_a_stump() {
    let shed_later = |burns: bool| {
        let weapon = json!({"name": "iron", "damage": 1, "bleeds": false, "burn": {"radius": 0.4, "depth": 1.5}});
        let mut events = vec![json!({"t": 0.1, "lose": {"part": "armL"}})];
        events.extend(burns.then(|| json!({"t": 0.5, "hit": {"weapon": "iron", "at": [0.17, 1.4, 0.06]}})));
        let mut play = authored(json!({"weapons": [weapon], "bodies": [{}], "events": events}), 1.0);
        let mut spurts = 0;
        while play.seconds() < 5.0 {
            play.step().unwrap();
            spurts += play.gore.cues().iter().filter(|cue| cue.kind == gristle_core::CueKind::Spurt).count();
        }
        spurts
    };
    assert!(shed_later(false) > 2);
    assert_eq!(shed_later(true), 0);
}

#[test]
fn a_fire_goes_on_spreads_over_the_body_and_does_not_stack() {
    let events = [0.0, 0.5].map(|t| json!({"t": t, "hit": {"weapon": "flamethrower", "at": CHEST}}));
    let mut play = authored(json!({"bodies": [{}], "events": events}), 0.0);
    let mut struck = Vec::new();
    while play.seconds() < 8.0 {
        play.step().unwrap();
        struck.extend(play.world.events().iter().filter_map(|event| match &event.kind {
            EventKind::Hit(hit) if hit.weapon.name == "burning" => Some(hit.segment),
            _ => None,
        }));
    }
    // One each tenth of a second, until five seconds after the second hit.
    assert_eq!(struck.len(), 55);
    assert!((health(&play, 0) - (100.0 - 2.0 - 55.0 * 1.6)).abs() < 0.01);
    assert_eq!(struck[0], Segment::Torso);
    struck.sort();
    struck.dedup();
    assert!(struck.len() >= 7, "{struck:?}");
}

#[test]
fn a_fire_burns_on_through_a_rollback_and_a_save_until_it_is_put_out() {
    let mut play = staged(json!({"bodies": [{}], "events": [{"t": 0, "hit": {"weapon": "flamethrower"}}]}), 1.0);
    let loaded = through_storage(&mut play, 3.0);
    assert!(health(&play, 0) < 55.0 && health(&loaded, 0) == health(&play, 0));
    assert_eq!(loaded.gore.litres().shed, 0.0);
    let before = health(&play, 0);
    let body = play.bodies[0];
    play.world.end_lasting_hits(body).unwrap();
    play.run_to(5.0).unwrap();
    assert_eq!(health(&play, 0), before);
}

#[test]
fn a_chainsaw_works_through_an_arm() {
    let mut play =
        staged(json!({"bodies": [{}], "events": [{"t": 0, "hit": {"weapon": "chainsaw", "part": "armL"}}]}), 0.1);
    assert_eq!(play.world.pieces().count(), 0);
    play.run_to(1.0).unwrap();
    assert_eq!(play.world.pieces().count(), 1);
}

#[test]
fn pellets_fill_their_cone_and_stop_at_their_range() {
    let weapon = json!({"name": "buck", "damage": 1, "cone": {"pellets": 32, "spread": 0.2, "range": 6}});
    let bodies = json!([{"name": "near", "at": [0, 0, 2]}, {"name": "far", "at": [0.8, 0, -2]}]);
    let shot = json!({"t": 0, "shot": {"weapon": "buck", "from": [0, 1.3, 5]}});
    let play = authored(json!({"weapons": [weapon], "bodies": bodies, "events": [shot]}), 1.0 / 60.0);
    let paths = play.world.events().iter().filter_map(|event| match event.kind {
        EventKind::Shot { path, .. } => Some(Vec3::from(path.to) - Vec3::from(path.from)),
        _ => None,
    });
    let angles: Vec<f32> =
        paths.inspect(|path| assert!(path.length() < 6.001)).map(|path| path.angle_between(Vec3::NEG_Z)).collect();
    assert_eq!(angles.len(), 32);
    assert!(angles[0] < 1e-3 && angles[31] > 0.19 && angles.iter().all(|&angle| angle < 0.201), "{angles:?}");
    assert!((80.0..96.0).contains(&health(&play, 0)) && health(&play, 1) == 100.0);
}

#[test]
fn a_round_passes_through_as_many_bodies_as_it_may_and_weakens() {
    let weapon = json!({"name": "rail", "damage": 40, "pierces": {"bodies": 2, "keeps": 0.5}});
    let bodies = [-2, 0, -1, -3].map(|z| json!({"at": [0, 0, z]}));
    let shot = json!({"t": 0, "shot": {"weapon": "rail", "from": [0, 1.3, 5]}});
    let play = authored(json!({"weapons": [weapon], "bodies": bodies, "events": [shot]}), 0.1);
    assert_eq!([1, 2, 0, 3].map(|body| health(&play, body)), [60.0, 80.0, 90.0, 100.0]);
}

#[test]
fn a_bolt_stays_in_its_limb_through_a_cut_a_fall_and_a_save() {
    let events = json!([
        {"t": 0.1, "hit": {"weapon": "crossbow", "part": "forearmL"}},
        {"t": 1, "lose": {"part": "armL"}},
        {"t": 1.2, "kill": {}},
    ]);
    let camera = json!({"eye": [2.2, 2.4, 2.2], "target": [0.5, 0.5, 0]});
    let mut play =
        staged(json!({"camera": camera, "settings": {"gibs": "off"}, "bodies": [{}], "events": events}), 0.5);
    painting(&Play::new(play.script.clone()).unwrap(), Quality::FAST, |painter| {
        let mut assert_in_forearm = |play: &Play| {
            let capsules = play.world.figures().flat_map(|figure| figure.capsules());
            let forearm = capsules.filter(|(_, part, _)| part.id == Segment::ForearmL).last().unwrap().2;
            let bolt = touched(painter, play, Pass::Gibs);
            let is_within = |metres| move |&pixel: &[u32; 2]| within(play, pixel, &[(forearm.centre().into(), metres)]);
            assert!(bolt.len() > 5 && bolt.iter().all(is_within(0.45)) && bolt.iter().any(is_within(0.12)), "{bolt:?}");
        };
        assert_in_forearm(&play);
        play.run_to(4.0).unwrap();
        assert_in_forearm(&play);
        assert_in_forearm(&through_storage(&mut play, 4.2));
    });
}

#[test]
fn an_effect_follows_a_named_body_segment_or_wound_onto_a_piece() {
    let effects = json!({"effects": {"e": [{"every": 0.1, "life": [0.1, 0.1]}]}});
    let emit = |from| json!({"t": 0.1, "emit": {"effect": "e", "from": from}});
    let events = json!([
        {"t": 0, "hit": {"body": "b", "part": "forearmL", "weapon": "prod", "name": "hole"}},
        emit(json!("b")), emit(json!({"body": "b", "part": "head"})), emit(json!({"wound": "hole"})), emit(json!(0)),
        {"t": 0.5, "lose": {"body": "b", "part": "armL"}},
    ]);
    let bodies = json!([{"name": "a"}, {"name": "b", "at": [3, 0, 0]}]);
    let mut play = authored(json!({"effects": effects, "bodies": bodies, "events": events}), 0.0);
    for seconds in [0.4, 3.0] {
        play.run_to(seconds).unwrap();
        let places = play.world.ledger().entries().iter().map(|entry| Vec3::from_slice(&entry.spawn.at));
        let [body, head, wound, first] = Vec::from_iter(places)[..] else { panic!("an effect has ended") };
        let gap = |segment: Segment, at: Vec3| {
            let own = play.world.figures().filter(|figure| figure.body == play.bodies[1]);
            own.map(|figure| figure.gap(segment.into(), at.into())).fold(f32::MAX, f32::min)
        };
        assert!((body.x - 3.0).abs() < 0.2 && first.x.abs() < 0.2);
        assert!(gap(Segment::Head, head) < 0.01 && gap(Segment::ForearmL, wound) < 0.02, "{head} {wound}");
        assert_eq!(wound.y < 0.3, seconds == 3.0);
    }
}
