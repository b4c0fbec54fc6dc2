//! The reference pictures, and proof that comparing with them notices small faults.

use gristle::scene::{Painter, Quality, Shot};
use image::RgbaImage;

use crate::likeness::{DRIVER_NOISE, Difference, assert_like_reference, reference};
use crate::pictures::{SIZE, draw, painting, validated};
use crate::*;

const QUALITY: Quality = Quality { shadow_size: 1024, ..Quality::BEST };
/// Scenarios in `tests/reference`, seen from so near that a wound's layers and a pool's highlights span many pixels.
const CLOSE_UPS: [&str; 5] = ["close_wounds", "close_stump", "close_face", "close_wet", "close_dry"];

fn close_up(name: &str) -> Value {
    serde_json::from_slice(&std::fs::read(root().join(format!("tests/reference/{name}.json"))).unwrap()).unwrap()
}

fn last_picture(painter: &mut Painter, scenario: Value) -> RgbaImage {
    let mut play = staged(scenario, 0.0);
    play.run_to(play.script.seconds).unwrap();
    painter.set_scene(&play).unwrap();
    painter.picture(&play, &Shot::of(&play)).unwrap()
}

#[test]
fn each_showcase_looks_like_its_reference() {
    validated(|context| {
        let mut painter = Painter::new(context, &play("sever", 0.0), SIZE, QUALITY).unwrap();
        for name in
            ["sever", "stains", "trails", "skin", "grub", "guts", "gibs", "particles", "lens", "gallery", "gallery2d"]
        {
            let mut play = play(name, 0.0);
            play.run_to(play.script.seconds).unwrap();
            painter.set_scene(&play).unwrap();
            let picture = match play.script.stage {
                Some(_) => draw(context, &play, QUALITY, &Shot::of(&play)),
                None => painter.picture(&play, &Shot::of(&play)).unwrap(),
            };
            assert_like_reference(name, &picture);
        }
    });
}

#[test]
fn each_close_up_looks_like_its_reference() {
    painting(&staged(close_up(CLOSE_UPS[0]), 0.0), QUALITY, |painter| {
        for name in CLOSE_UPS {
            assert_like_reference(name, &last_picture(painter, close_up(name)));
        }
    });
}

#[test]
fn the_hound_in_the_ward_looks_like_its_reference() {
    painting(&staged(close_up("ward"), 0.0), QUALITY, |painter| {
        assert_like_reference("ward", &last_picture(painter, close_up("ward")));
    });
}

#[test]
fn small_faults_are_well_outside_the_tolerance() {
    /// Times the tolerance by which each must fail, so that it fails on a noisy driver too.
    const MARGIN: f32 = 2.0;
    type Plant = fn(&mut Value);
    // Red, with a fifth more light in each colour.
    let brighten: Plant = |scenario| scenario["settings"]["color"] = json!("#980c0e");
    let dull: Plant = |scenario| scenario["settings"]["gloss"] = json!(0);
    let spare_the_smallest_wound: Plant = |scenario| {
        scenario["events"].as_array_mut().unwrap().retain(|event| event["hit"]["weapon"] != "pistol");
    };
    let move_the_pool: Plant = |scenario| scenario["events"][0]["stain"]["at"] = json!([0.05, 0, 0]);
    let faults = [
        ("blood a fifth brighter", "close_wet", brighten),
        ("blood a fifth brighter", "close_wounds", brighten),
        ("highlights gone", "close_wet", dull),
        ("highlights gone", "close_wounds", dull),
        ("one wound missing", "close_wounds", spare_the_smallest_wound),
        ("a pool moved by 5 cm", "close_wet", move_the_pool),
    ];
    painting(&staged(close_up(CLOSE_UPS[0]), 0.0), QUALITY, |painter| {
        for (fault, name, plant) in faults {
            let mut scenario = close_up(name);
            plant(&mut scenario);
            let found = Difference::between(&last_picture(painter, scenario), &reference(name));
            assert!(found.over(DRIVER_NOISE) > MARGIN, "{name} could pass with {fault}: {found:?}");
        }
    });
}
