//! The settings that a ratings board asks for.

use gristle_core::{Rules, Segment};
use gristle_render::Pass;

use super::*;

/// One body of each built-in profile, in a row. If there is a weapon, it hits each in the head and the chest, and then kills.
fn line_up(weapon: Option<&str>, setting: &str) -> Play {
    let rules = Rules::builtin();
    let names = || rules.profiles().map(|profile| profile.name.as_str());
    let bodies = (-2..).zip(names()).map(|(place, name)| {
        json!({"name": name, "profile": name, "model": if name == "grub" { name } else { "dummy" }, "at": [f64::from(place) * 0.7, 0, 0]})
    });
    let blows = |name| {
        [(0.05, "head", 20), (0.1, "torso", 50), (0.15, "armL", 200)].map(|(t, part, damage)| {
        json!({"t": t, "hit": {"body": name, "weapon": weapon, "part": part, "damage": damage, "dir": [0.2, 0, -1]}})
    })
    };
    let events: Vec<Value> = names().filter(|_| weapon.is_some()).flat_map(blows).collect();
    let camera = json!({"eye": [0, 1.5, 2.9], "target": [0, 0.9, 0]});
    play_with(
        &json!({"level": "flat", "camera": camera, "bodies": Vec::from_iter(bodies), "events": events}).to_string(),
        &[setting],
        0.0,
    )
}

/// Its place and its colour.
type RedPixel = (u32, u32, Rgba<u8>);

fn red_in(picture: &RgbaImage) -> Vec<RedPixel> {
    picture.enumerate_pixels().filter(|(.., pixel)| is_blood_red(pixel)).map(|(x, y, &pixel)| (x, y, pixel)).collect()
}

/// The blood-red pixels of a line-up, when it is wounded and when it has been cut and has fallen.
fn red_pixels(painter: &mut Painter, weapon: Option<&str>, setting: &str) -> [Vec<RedPixel>; 2] {
    let mut play = line_up(weapon, setting);
    [0.14, 1.2].map(|seconds| {
        play.run_to(seconds).unwrap();
        red_in(&picture(painter, &play))
    })
}

fn assert_no_red_under(setting: &str) {
    let rules = Rules::builtin();
    painting(&line_up(None, setting), Quality::FAST, |painter| {
        assert!(red_pixels(painter, Some("pistol"), "preset=full").iter().all(|red| red.len() > 20));
        assert_eq!(red_pixels(painter, None, setting), [[], []]);
        let each = rules.weapons().map(|weapon| (&weapon.name, red_pixels(painter, Some(&weapon.name), setting)));
        let red: Vec<_> = each.filter(|(_, red)| *red != [[], []]).collect();
        assert!(red.is_empty(), "{red:?}");
    });
}

#[test]
fn no_weapon_leaves_a_red_pixel_on_any_profile_when_green_is_forced() {
    assert_no_red_under("force_color=green");
}

#[test]
fn no_weapon_leaves_a_red_pixel_on_any_profile_under_the_preset_none() {
    assert_no_red_under("preset=none");
}

#[test]
fn a_forced_colour_recolours_all_that_is_there_at_once_and_changes_no_state() {
    let events = json!([
        {"t": 0, "pour": {"at": [0.5, 0.2, 0], "litres": 1}},
        {"t": 0, "tear": {"body": "a"}},
        {"t": 0.2, "explosion": {"at": [-1, 1, 0], "radius": 0.5, "damage": 500}},
        {"t": 0.5, "slice": {"body": "c", "at": [1, 1.15, 0], "normal": [0, 1, 0.6]}},
        {"t": 1, "lose": {"body": "a", "part": "armL"}},
        {"t": 1, "lens": {"at": [0.6, 0.4]}},
    ]);
    let bodies =
        json!([{"name": "a", "profile": "zombie"}, {"name": "b", "at": [-1, 0, 0]}, {"name": "c", "at": [1, 0, 0]}]);
    let camera = json!({"eye": [0, 1.7, 2.6], "target": [0, 0.7, 0]});
    let scenario =
        json!({"level": "flat", "camera": camera, "settings": {"max_stains": 64}, "bodies": bodies, "events": events})
            .to_string();
    let mut play = play(&scenario, 1.3);
    assert_eq!(play_with(&scenario, &["force_color=green"], 1.3).effects_hash(), play.effects_hash());
    painting(&Play::new(play.script.clone()).unwrap(), Quality::BEST, |painter| {
        let [red, green, again] = ["off", "green", "off"].map(|color| {
            let mut settings = play.gore.settings().clone();
            settings.set("force_color", color).unwrap();
            play.set_settings(&settings).unwrap();
            picture(painter, &play)
        });
        assert!(count(&red, is_blood_red) > 1500);
        assert_eq!(red_in(&green), []);
        assert_eq!(changed(&red, &again, 0).len(), 0);
    });
}

#[test]
fn a_bolt_stays_with_no_blood_but_not_under_the_preset_none() {
    let plays = ["blood=off", "preset=none"].map(|setting| play_with("crossbow", &[setting], 1.0));
    painting(&plays[0], Quality::FAST, |painter| {
        let [bloodless, none] = plays.each_ref().map(|play| {
            let [with, without] = with_and_without(painter, play, Pass::Gibs);
            changed(&with, &without, 0).len()
        });
        assert!(bloodless > 20 && none == 0, "{bloodless} and {none}");
    });
}

#[test]
fn no_preset_or_switch_of_low_violence_reaches_gameplay() {
    let hash = |setting| play_with("robot", &[setting], 2.2).world.hash();
    for setting in ["dismemberment=off", "preset=reduced", "preset=none", "corpse_time=0.5", "force_color=green"] {
        assert_eq!(hash(setting), hash("preset=full"), "{setting}");
    }
}

#[test]
fn with_dismemberment_off_bodies_are_drawn_whole_and_a_burst_one_fades() {
    let events = json!([
        {"t": 0.1, "lose": {"body": "cut", "part": "armL"}},
        {"t": 0.1, "hit": {"body": "cut", "weapon": "shotgun", "damage": 60}},
        {"t": 0.1, "tear": {"body": "cut"}},
        {"t": 0.1, "slice": {"body": "sliced", "at": [2, 1.1, 0], "normal": [0, 1, 0]}},
        {"t": 0.1, "explosion": {"at": [6, 1, 0], "radius": 1, "damage": 500}},
    ]);
    let bodies = json!([{"name": "cut"}, {"name": "sliced", "at": [2, 0, 0]}, {"name": "burst", "at": [6, 0, 0]}]);
    let mut play = staged(json!({"settings": {"dismemberment": "off"}, "bodies": bodies, "events": events}), 0.3);
    assert!(play.world.pieces().count() > 2);
    assert!((0.1..0.9).contains(&play.frame(1.0).draws().nth(2).unwrap().presence));
    play.run_to(3.0).unwrap();
    let frame = play.frame(1.0);
    assert_eq!((frame.draws().count(), frame.counts().gibs, frame.counts().guts), (2, 0, 0));
    for draw in frame.draws() {
        assert!(draw.is_whole() && draw.piece.is_none() && draw.segments.contains(Segment::HandL));
    }
    let mut settings = play.gore.settings().clone();
    settings.dismemberment = true;
    play.set_settings(&settings).unwrap();
    play.step().unwrap();
    assert_eq!(play.frame(1.0).draws().count(), play.world.figures().count());
}

#[test]
fn with_no_blood_a_weapon_keeps_its_fire_smoke_and_sparks() {
    let layer = |keys: Value| {
        let mut layer = json!({"n": [1, 1], "life": [2, 2]});
        layer.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
        layer
    };
    let kept =
        [json!({"tint": "#ff3000", "add": true}), json!({"tint": "#404040"}), json!({"shape": "drop", "blood": false})];
    let bloody = [
        json!({}),
        json!({"tint": "#8c0a0c"}),
        json!({"shape": "drop", "tint": "#2050e0"}),
        json!({"tint": "#404040", "blood": true}),
    ];
    let particles = |layers: &[Value]| {
        let effects = json!({"effects": {"e": Vec::from_iter(layers.iter().cloned().map(layer))}});
        let weapon = json!({"name": "w", "damage": 1, "sprays": [{"effect": "e"}, {"effect": "e", "life": 1}, {"effect": "e", "aim": "muzzle"}]});
        let events = json!([{"t": 0.1, "shot": {"weapon": "w"}}]);
        let scenario = json!({"settings": {"blood": "off"}, "effects": effects, "weapons": [weapon], "bodies": [{}], "events": events});
        authored(scenario, 0.5).frame(1.0).counts().particles
    };
    assert_eq!((particles(&kept), particles(&bloody)), (9, 0));
    let play = play_with("flamethrower", &["preset=none"], 3.0);
    painting(&play, Quality::FAST, |painter| assert!(touched(painter, &play, Pass::Particles).len() > 300));
}

#[test]
fn corpses_and_pieces_fade_after_their_time_and_stay_gone_through_a_save() {
    let events = json!([{"t": 0.1, "lose": {"body": "a", "part": "armL"}}, {"t": 2, "kill": {"body": "a"}}]);
    let bodies = json!([{"name": "a"}, {"name": "b", "at": [2, 0, 0]}]);
    let mut play = staged(json!({"settings": {"corpse_time": 3}, "bodies": bodies, "events": events}), 0.0);
    let shown = [3.0, 4.5, 5.5, 6.5].map(|seconds| {
        play.run_to(seconds).unwrap();
        Vec::from_iter(play.frame(1.0).draws().map(|draw| (draw.presence * 2.0).round() as u8))
    });
    assert_eq!(shown, [vec![2, 2, 2], vec![2, 2], vec![1, 2], vec![2]]);
    assert_eq!(play.world.figures().count(), 3);
    assert_eq!(through_storage(&mut play, 7.0).frame(1.0).draws().count(), 1);
}

#[test]
fn a_preset_is_a_ceiling_that_no_other_setting_lifts() {
    let reduced = play_with("sever", &["preset=reduced", "blood=absurd", "dismemberment=on"], 4.0);
    let light = play_with("sever", &["blood=light", "dismemberment=off", "vomit=off", "lens=off"], 4.0);
    assert_eq!(reduced.effects_hash(), light.effects_hash());
    assert!(reduced.gore.litres().shed > 0.0);
    assert_eq!(play_with("sever", &["preset=reduced", "blood=off"], 4.0).gore.litres().shed, 0.0);
}
