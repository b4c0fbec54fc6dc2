//! The keys that only change how a particle is drawn, on pixels.

use gristle::gpu::Context;
use gristle::scenario::{Sky, space};
use gristle::scene::{Painter, Quality, Shot};
use gristle_core::{Effects, Error, Sheet, SheetFrame, json};
use image::RgbaImage;

use crate::pictures::*;
use crate::*;

const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const WHITE: [u8; 3] = [255; 3];

/// Plays layers for a few steps, once for each spawn. Their sheet `s` is red and green above blue and white.
fn scene(flat: bool, top: &str, layers: &str, spawns: &[&str]) -> Play {
    let mut sheet = Sheet::default();
    let pixels = [RED, GREEN, BLUE, WHITE].map(|[r, g, b]| [r, g, b, 255]).to_vec();
    sheet.frames.push(SheetFrame::new([2, 2], pixels, 1.0));
    let text = format!(r#"{{"ppm": 0.1, {top} "effects": {{"e": [{layers}]}}}}"#);
    let effects = Effects::from_json(&text, space(flat), |_| Ok::<_, Error>(Some(sheet.clone()))).unwrap();
    let script = Script {
        effects: Some(effects),
        stage: flat.then_some([[-32.0; 2], [64.0; 2]]),
        sky: Sky::Dusk,
        ..Script::default()
    };
    let mut play = Play::new(Script {
        level: if flat { script.level.clone() } else { gristle_assets::builtin::flat() },
        ..script
    })
    .unwrap();
    for keys in spawns {
        play.particles()
            .unwrap()
            .emit(json::parse(&format!(r#"{{"effect": "e", "seed": 1 {keys}}}"#)).unwrap())
            .unwrap();
        play.step().unwrap();
    }
    play
}

fn picture(context: &Context, play: &Play, layers: &[&str]) -> RgbaImage {
    let shot = Shot { layers: layers.iter().map(|&layer| layer.into()).collect(), ..Shot::of(play) };
    Painter::new(context, play, [64, 64], Quality::FAST).unwrap().picture(play, &shot).unwrap()
}

/// The colour at a place, from the picture's middle.
fn at(picture: &RgbaImage, [x, y]: [i32; 2]) -> [u8; 3] {
    let [red, green, blue, _] = picture.get_pixel((x + 32) as u32, (y + 32) as u32).0;
    [red, green, blue]
}

/// The left, top, right and bottom of what is drawn, from the picture's middle.
fn bounds(picture: &RgbaImage) -> [i32; 4] {
    let drawn = changed(picture, &RgbaImage::from_pixel(64, 64, *picture.get_pixel(0, 0)), 8);
    let along = |axis: usize| drawn.iter().map(move |pixel| pixel[axis] as i32 - 32);
    [along(0).min().unwrap(), along(1).min().unwrap(), along(0).max().unwrap() + 1, along(1).max().unwrap() + 1]
}

#[test]
fn origin_flips_stretch_face_and_beam_place_and_turn_the_picture() {
    let cases = [
        ("", "", [-10, -10, 10, 10], [RED, GREEN]),
        (r#", "origin": [0.5, 1]"#, "", [-10, -20, 10, 0], [RED, GREEN]),
        (r#", "flips": [[0, 1, 0], [5, 0, 1]]"#, "", [-10, -10, 10, 10], [GREEN, RED]),
        (r#", "flips": [[0, 1, 0], [0.01, 0, 1]]"#, "", [-10, -10, 10, 10], [BLUE, WHITE]),
        // Turned to point down, the picture's top is on the right.
        (r#", "face": true, "spin": 9"#, r#", "dir": [0, 1]"#, [-10, -10, 10, 10], [BLUE, RED]),
        (
            r#", "stretch": true, "face": true, "dir": [0, 1], "spread": 0, "speed": [60, 60]"#,
            r#", "dir": [1, 0]"#,
            [-10, -19, 10, 1],
            [BLUE, RED],
        ),
        (r#", "streak": 0.1, "dir": [1, 0], "spread": 0, "speed": [60, 60]"#, "", [-25, -10, 1, 10], [RED, GREEN]),
        (r#", "beam": true, "stretch": true"#, r#", "to": [0, -30]"#, [-10, -30, 10, 0], [GREEN, WHITE]),
    ];
    validated(|context| {
        for (keys, spawn, expected, top_corners) in cases {
            let picture = picture(
                context,
                &scene(true, "", &format!(r#"{{"life": [9, 9], "sheet": "s"{keys}}}"#), &[spawn]),
                &[],
            );
            let [left, top, right, _] = bounds(&picture);
            assert_eq!(
                (bounds(&picture), [at(&picture, [left + 2, top + 2]), at(&picture, [right - 3, top + 2])]),
                (expected, top_corners),
                "{keys}"
            );
        }
    });
}

#[test]
fn a_stage_covers_adds_and_clamps_its_gain() {
    let square = |keys: &str| format!(r#"{{"life": [9, 9], "size": [8, 8], {keys}}}"#);
    let red = square(r##""tint": "#ff0000""##);
    let cases = [
        (format!("{red}, {}", square(r##""tint": "#0000ff""##)), BLUE),
        (format!("{red}, {}", square(r##""tint": "#0000ff", "add": true"##)), [255, 0, 255]),
        // Half of each, in linear light.
        (format!("{red}, {}", square(r##""tint": "#0000ff", "a0": 0.5, "a1": 0.5"##)), [187, 0, 188]),
        (square(r##""tint": "#c04010", "gain": 2"##), [255, 128, 32]),
    ];
    validated(|context| {
        for (layers, expected) in cases {
            let picture = picture(context, &scene(true, "", &layers, &[""]), &[]);
            assert_eq!(bounds(&picture), [-4, -4, 4, 4]);
            assert!(
                at(&picture, [0, 0]).iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 1),
                "{layers}: {:?}",
                at(&picture, [0, 0])
            );
        }
    });
}

#[test]
fn a_host_records_a_stage_s_layers_one_at_a_time() {
    let spawns = [r##", "tint": "#ff0000", "layer": "front""##, r##", "tint": "#00ff00""##];
    let play = scene(true, r#""layer": "back","#, r#"{"life": [9, 9], "size": [8, 8]}"#, &spawns);
    let orders = [&[][..], &["back", "front"], &["front", "back"], &["front"]];
    assert_eq!(
        validated(|context| orders.map(|layers| at(&picture(context, &play, layers), [0, 0]))),
        [GREEN, RED, GREEN, RED]
    );
}

/// The middle of a world's picture, in which the camera looks at (0, 1, 0) from (0, 1.6, 4).
/// Returns a function from a file's top keys and its layers to the colour in the middle of their picture.
fn middle(context: &Context) -> impl FnMut(&str, &str) -> [u8; 3] {
    let mut painter = None;
    move |top, layers| {
        let play = scene(false, top, layers, &[r#", "at": [0, 1, 0]"#]);
        let painter = painter.get_or_insert_with(|| Painter::new(context, &play, [64, 64], Quality::FAST).unwrap());
        at(&painter.picture(&play, &Shot::of(&play)).unwrap(), [0, 0])
    }
}

#[test]
fn a_world_sorts_covering_and_adding_particles_together() {
    let pair = |near: &str, far: &str| {
        format!(r#"{{"life": [9, 9], "box": [0, 0, 0.3, 0, 0, 0.3], {near}}}, {{"life": [9, 9], {far}}}"#)
    };
    let (covers, adds) = (r##""tint": "#ff0000""##, r##""tint": "#00ff00", "add": true"##);
    validated(|context| {
        let mut middle = middle(context);
        let (hidden, seen) = (middle("", &pair(covers, adds)), middle("", &pair(adds, covers)));
        assert!(hidden[0] > 200 && hidden[1] == 0 && seen[0] > 200 && seen[1] > 200, "{hidden:?} {seen:?}");
    });
}

#[test]
fn gain_lit_and_the_alpha_test_in_a_world() {
    validated(|context| {
        let mut middle = middle(context);
        let mut with = |top, keys: &str| middle(top, &format!(r#"{{"life": [9, 9]{keys}}}"#));
        // Four times a quarter of white's light is white's, and more goes past it.
        assert!(with("", r##", "tint": "#898989", "gain": 4"##)[0].abs_diff(with("", "")[0]) <= 1);
        assert!(with("", r#", "gain": 4"#)[0] > with("", "")[0] + 15);
        assert!(with("", r#", "lit": true"#)[0] < with("", "")[0] / 2, "it is dusk");
        let faint = r#", "a0": 0.3, "a1": 0.3"#;
        assert_eq!(with(r#""alphaTest": 0.4,"#, faint), with("", r#", "n": [0, 0]"#));
        assert_eq!(with(r#""alphaTest": 0.2,"#, faint), with("", faint));
    });
}

#[test]
fn a_particle_thins_out_where_it_meets_the_floor() {
    let play = scene(false, "", r#"{"life": [9, 9], "size": [2.4, 2.4]}"#, &[""]);
    let picture = validated(|context| picture(context, &play, &[]));
    let column: Vec<u8> = (0..30).map(|y| at(&picture, [0, y])[0]).collect();
    let between = column.iter().filter(|&&red| (column[29] + 20..column[0] - 5).contains(&red)).count();
    assert!(column[0] > 200 && between >= 2, "{column:?}");
}

#[test]
fn the_galleries_use_every_key_and_shape_of_the_published_schema() {
    let schema = Effects::json_schema();
    let path = root().join("docs/effects.schema.json");
    if std::env::var_os("GRISTLE_BLESS").is_some() {
        std::fs::write(&path, &schema).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), schema, "set GRISTLE_BLESS to write it anew");
    let schema: Value = serde_json::from_str(&schema).unwrap();
    let galleries: String = gristle_assets::builtin::EFFECTS
        .iter()
        .filter(|(name, _)| name.starts_with("gallery"))
        .map(|(_, text)| *text)
        .collect();
    let manual = std::fs::read_to_string(root().join("docs/reference/effects.md")).unwrap();
    let shapes =
        schema["$defs"]["Shape"]["oneOf"][0]["enum"].as_array().unwrap().iter().map(|shape| shape.as_str().unwrap());
    for name in schema["$defs"]["LayerKeys"]["properties"].as_object().unwrap().keys().map(String::as_str).chain(shapes)
    {
        assert!(galleries.contains(&format!("\"{name}\"")), "no gallery uses {name}");
        assert!(manual.contains(&format!("`{name}`")), "the manual lacks {name}");
    }
}
