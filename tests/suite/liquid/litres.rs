//! The count of litres.

use super::*;

#[test]
fn they_add_up_at_every_step_of_a_massacre_a_rollback_and_a_save() {
    let mut play = play("massacre", 0.0);
    let catalog = play.script.catalog();
    let run = |play: &mut Play, steps: u32| {
        for _ in 0..steps {
            let before = play.gore.litres().shed;
            play.step().unwrap();
            assert_adds_up(play.gore.litres());
            assert!(play.gore.litres().shed >= before - 1e-4);
        }
        play.gore.litres()
    };
    let steps = (play.script.seconds * 60.0) as u32;
    let midway = run(&mut play, steps - 60);
    let moment = play.moment().unwrap();
    let end = run(&mut play, 60);
    assert!(end.on_level > 0.7 * end.shed && end.airborne > 0.0 && end.on_bodies > 0.0, "{end:?}");
    let hash = play.gore.hash();

    play.go_to(&moment).unwrap();
    assert_eq!(play.gore.litres(), midway);
    assert!(run(&mut play, 60) == end && play.gore.hash() == hash);

    let save = play.save(&catalog).unwrap();
    play.load(&save, &catalog).unwrap();
    let loaded = play.gore.litres();
    let is_near = |a: f64, b: f64| (a / b - 1.0).abs() < 0.002;
    assert!(
        is_near(loaded.shed, end.shed)
            && is_near(loaded.on_level, end.on_level)
            && is_near(loaded.on_bodies, end.on_bodies),
        "{loaded:?} {end:?}"
    );
    run(&mut play, 30);
}

#[test]
fn they_add_up_whatever_is_switched_off_or_taken_away() {
    for change in [
        json!({"set": {"stains": "off"}}),
        json!({"set": {"blood": "off"}}),
        json!({"set": {"particles": "off", "trails": "off"}}),
        json!({"set": {"flow": "off"}}),
        json!({"set": {"max_blood_mb": 0}}),
        json!({"set": {"lasting": "off", "max_stains": 4, "max_marked_bodies": 1}}),
        json!({"remove": {"body": "0"}}),
        json!({"wipe": {"at": [0, 0, 0], "radius": 1.2}}),
        json!({"explosion": {"at": [0, 0, 0], "damage": 500}}),
    ] {
        let mut change = change;
        change["t"] = json!(2);
        let hits = ["0", "1"].map(|body| json!({"hit": {"body": body, "part": "armL", "weapon": "shotgun"}}));
        let events = json!([hits[0], hits[1], {"pour": {"at": [0.3, 1, 0], "seconds": 3}}, change]);
        let mut play = staged(json!({"level": "yard", "bodies": [{}, {"at": [1, 0, 0]}], "events": events}), 1.9);
        for _ in 0..120 {
            play.step().unwrap();
            assert_adds_up(play.gore.litres());
        }
    }
}

#[test]
fn a_body_holds_about_five_and_the_amount_scales_what_is_shown() {
    let shed = |blood: &str, hits: u32| {
        let shots =
            (0..hits).map(|index| json!({"t": index as f32 * 0.25, "hit": {"weapon": "sniper", "dir": [0, -1, -0.2]}}));
        let settings = json!({"blood": blood, "gibs": "off", "guts": "off"});
        let scenario =
            json!({"seconds": 30, "settings": settings, "bodies": [{}], "events": shots.collect::<Vec<_>>()});
        staged(scenario, 25.0).gore.litres().shed
    };
    let [light, heavy, absurd] = ["light", "heavy", "absurd"].map(|blood| shed(blood, 3));
    assert!(
        (0.35..0.6).contains(&(light / heavy)) && (1.7..2.6).contains(&(absurd / heavy)),
        "{light} {heavy} {absurd}"
    );
    let drained = shed("heavy", 90);
    assert!(heavy < 3.5 && (4.0..6.0).contains(&drained), "{heavy} and {drained}");
}
