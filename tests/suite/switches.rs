//! The settings, the preview and the lens.

use gristle::scene::{Painter, Quality, Shot};
use gristle_core::{BodyId, CueKind, StainKind};
use gristle_render::Pass;

use crate::pictures::*;
use crate::*;

/// The things that there have been, of a preview with the camera close by.
fn seen(settings: &[&str]) -> Vec<&'static str> {
    let scenario =
        r#"{"camera": {"eye": [0, 1.3, 1]}, "bodies": [{}], "events": [{"preview": {}}, {"hit": {"weapon": "fall"}}]}"#;
    let mut play = play_with(scenario, settings, 0.02);
    let heaves = play.gore.cues().iter().any(|cue| cue.kind == CueKind::Heave);
    play.run_to(1.0).unwrap();
    let counts = play.frame(1.0).counts();
    let amounts = [
        ("marks", counts.marked_bodies),
        ("vomit", heaves.into()),
        ("guts", counts.guts),
        ("gibs", counts.gibs),
        ("splats", (counts.stains_of(StainKind::Splat) > 5).into()),
        ("pools", counts.stains_of(StainKind::Pool)),
        ("trails", counts.stains_of(StainKind::Drips)),
        ("lens", play.lens.len()),
        ("particles", counts.particles),
    ];
    amounts.into_iter().filter(|&(_, amount)| amount > 0).map(|(name, _)| name).collect()
}

#[test]
fn each_switch_removes_its_own_effect_and_what_depends_on_it() {
    let all = seen(&[]);
    assert_eq!(all.len(), 9, "{all:?}");
    let removed: [(&str, &[&str]); 9] = [
        ("skin=off", &["marks", "guts"]),
        ("vomit=off", &["vomit"]),
        ("guts=off", &["guts"]),
        ("gibs=off", &["gibs"]),
        ("stains=off", &["splats", "pools", "trails"]),
        ("trails=off", &["trails"]),
        ("lens=off", &["lens"]),
        ("particles=off", &["splats", "particles"]),
        ("blood=off", &all),
    ];
    for (setting, gone) in removed {
        assert_eq!(
            seen(&[setting]),
            all.iter().copied().filter(|name| !gone.contains(name)).collect::<Vec<_>>(),
            "{setting}"
        );
    }
}

#[test]
fn blood_off_leaves_the_picture_as_if_gristle_were_not_there_even_mid_scene() {
    let scenario = r#"{"camera": {"eye": [0, 1.3, 2]}, "bodies": [{"profile": "zombie"}], "events": [{"preview": {}}, {"hit": {"weapon": "sniper"}}]}"#;
    let (never, mut stopped) = (play_with(scenario, &["blood=off"], 0.5), play(scenario, 0.5));
    painting(&never, Quality::FAST, |painter| {
        let mut gore = |play: &Play| {
            let bare = painter.picture(play, &only(play, &[Pass::BodyShadows, Pass::Bodies])).unwrap();
            changed(&painter.picture(play, &Shot::of(play)).unwrap(), &bare, 0).len()
        };
        assert!(gore(&never) == 0 && gore(&stopped) > 500);
        stopped.gore.set_settings(never.gore.settings()).unwrap();
        stopped.step().unwrap();
        assert_eq!(gore(&stopped), 0);
    });
}

#[test]
fn a_preview_steps_through_the_weapons_and_wears_off() {
    let (mut play, body) = (play(r#"{"bodies": [{}]}"#, 0.1), BodyId(0));
    let mut gibs = Vec::new();
    let names: Vec<String> = (0..17)
        .map(|_| {
            let (before, weapon) = (play.frame(1.0).counts().gibs, play.gore.preview(body, [1.0, 0.0, 0.0]).unwrap());
            play.step().unwrap();
            gibs.push(play.frame(1.0).counts().gibs - before);
            weapon.name.clone()
        })
        .collect();
    assert_eq!(
        names[..12].join(" "),
        "bat prod fire_punch nails crush shred rope fall shotgun sniper poison_arrow explosion"
    );
    assert_eq!((names[16].as_str(), &gibs[..6]), ("bat", &[3, 3, 12, 3, 3, 12][..]));
    assert!(play.gore.wounds(body) > 5 && play.frame(1.0).counts().guts == 1);
    let mut last_spurt = 0.0;
    for step in 0..780 {
        play.step().unwrap();
        last_spurt =
            if play.gore.cues().iter().any(|cue| cue.kind == CueKind::Spurt) { step as f32 / 60.0 } else { last_spurt };
    }
    assert!((5.2..6.0).contains(&last_spurt), "{last_spurt}");
    assert_eq!(
        (play.gore.wounds(body), play.frame(1.0).counts().guts, play.world.body(body).unwrap().health),
        (0, 0, 100.0)
    );
}

#[test]
fn only_heavy_hits_near_the_camera_splash_its_lens() {
    let splats = |weapon: &str, eye: [f32; 3]| {
        staged(json!({"camera": {"eye": eye}, "bodies": [{}], "events": [{"hit": {"weapon": weapon}}]}), 0.1).lens.len()
    };
    assert!(splats("sniper", [0.0, 1.3, 2.0]) > 0);
    assert_eq!((splats("sniper", [0.0, 1.3, 6.0]), splats("prod", [0.0, 1.3, 1.0])), (0, 0));
}

#[test]
fn a_lens_splat_keeps_its_shape_at_any_aspect_and_blended_flat_and_drains_to_its_core() {
    let mut play = play(r#"{"events": [{"lens": {"radius": 0.3}}]}"#, 1.0);
    validated(|context| {
        let area = |play: &Play, size, shares_color| {
            let [with, without] = with_and_without(
                &mut Painter::new(context, play, size, Quality { shares_color, ..Quality::FAST }).unwrap(),
                play,
                Pass::Lens,
            );
            [8, 70].map(|tolerance| changed(&with, &without, tolerance).len() as f32)
        };
        let [plain, _] = area(&play, SIZE, true);
        for [other, _] in [area(&play, [100, SIZE[1]], true), area(&play, SIZE, false)] {
            assert!(plain > 1000.0 && (other / plain - 1.0).abs() < 0.05, "{other} against {plain}");
        }
        play.run_to(2.3).unwrap();
        let [late, dark] = area(&play, SIZE, true);
        assert!(late < plain * 0.8 && dark > late * 0.5, "{late} pixels, of which {dark} are dark");
    });
}

#[test]
fn the_sample_of_settings_opens_whole_and_is_written_back_the_same() {
    let sample: Value = serde_json::from_str(include_str!("../samples/settings-v1.json")).unwrap();
    let settings: gristle_core::Settings = serde_json::from_value(sample.clone()).unwrap();
    let written = serde_json::to_value(settings).unwrap();
    sample.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&written[key], value, "{key}"));
}

#[test]
fn a_stage_follows_the_settings_for_particles() {
    let live = |setting: &str| play_with("gallery2d", &[setting], 2.0).frame(1.0).live_particles().count();
    assert!(live("particles=on") > 50);
    assert!(live("particles=off") == 0 && (1..=20).contains(&live("max_particles=20")));
}
