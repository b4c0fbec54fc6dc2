//! Files as people and tools write them.

use gristle_assets::{read_model, read_sheet};
use image::{Rgba, RgbaImage};

use crate::*;

#[test]
fn a_scenario_saved_by_windows_gives_the_same_result() {
    let scratch = Scratch::new();
    let clean = "{\"seed\": 7,\n\"seconds\": 1, \"bodies\": [{\"name\": \"Zoë\"}], \"events\": [{\"hit\": {\"body\": \"Zoë\"}}]}";
    let windows = clean.replace('\n', "\r\n").replace("7,", "7.0,");
    let wide: Vec<u8> = format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = report(&["sim", &scratch.write("clean.json", clean)]);
    assert_eq!(report(&["sim", &scratch.write("with mark.json", format!("\u{feff}{windows}"))]), expected);
    assert_eq!(report(&["sim", &scratch.write("wide.json", wide)]), expected);
}

#[test]
fn a_model_that_is_cut_short_is_an_error() {
    let (scratch, whole) = (Scratch::new(), std::fs::read(root().join("assets/data/dummy.glb")).unwrap());
    for length in [0, 3, 11, 19, 500, whole.len() / 2, whole.len() - 1] {
        let error = read_model(Path::new(&scratch.write("short.glb", &whole[..length]))).unwrap_err();
        assert!(error.to_string().contains("short.glb: is"), "{error}");
    }
}

/// Reads a sheet whose picture is 4 by 4, with each pixel's x in its red and its y in its green.
fn sheet(json: &str) -> Result<gristle_core::Sheet, gristle_assets::Error> {
    let scratch = Scratch::new();
    RgbaImage::from_fn(4, 4, |x, y| Rgba([x as u8, y as u8, 0, 255])).save(scratch.path("fx.png")).unwrap();
    read_sheet(Path::new(&scratch.write("fx.json", json)))
}

#[test]
fn a_texture_packer_frame_is_turned_back_and_untrimmed() {
    let json = r#"{"frames": {"z": {"frame": {"x": 1, "y": 1, "w": 2, "h": 1}, "rotated": true, "trimmed": true, "pivot": {"x": 0.5, "y": 1},
            "spriteSourceSize": {"x": 1, "y": 1, "w": 2, "h": 1}, "sourceSize": {"w": 3, "h": 2}},
        "a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}}, "animations": {"run": ["a", "z"]}, "meta": {"image": "fx.png", "scale": "1"}}"#;
    let sheet = sheet(json).unwrap();
    let (frame, clear) = (&sheet.frames[0], [0; 4]);
    assert_eq!((frame.size, frame.pivot), ([3, 2], Some([0.5, 1.0])));
    assert_eq!(frame.pixels, [clear, clear, clear, clear, [1, 1, 0, 255], [1, 2, 0, 255]]);
    assert_eq!(sheet.clips["run"].frames, [1, 0]);
}

#[test]
fn aseprite_tags_give_their_orders_and_repeats() {
    let frames =
        [0, 1, 2].map(|x| format!(r#"{{"frame": {{"x": {x}, "y": 0, "w": 1, "h": 1}}, "duration": 40}}"#)).join(",");
    let tagged = |keys: &str| {
        sheet(&format!(
            r#"{{"frames": [{frames}], "meta": {{"image": "fx.png", "frameTags": [{{"name": "t", "from": 0, {keys}}}]}}}}"#
        ))
    };
    for (keys, expected, loops) in [
        (r#""direction": "forward""#, &[0, 1, 2][..], true),
        (r#""direction": "reverse", "repeat": "2""#, &[2, 1, 0, 2, 1, 0], false),
        (r#""direction": "pingpong""#, &[0, 1, 2, 1], true),
        (r#""direction": "pingpong_reverse", "repeat": "3""#, &[2, 1, 0, 1, 2, 1, 0], false),
    ] {
        let sheet = tagged(&format!(r#""to": 2, {keys}"#)).unwrap();
        assert_eq!(
            (&sheet.clips["t"].frames[..], sheet.clips["t"].loops, sheet.frames[0].seconds),
            (expected, loops, 0.04)
        );
    }
    assert!(
        tagged(r#""to": 3"#)
            .unwrap_err()
            .to_string()
            .contains("meta.frameTags[0]: runs from frame 0 to 3, but the sheet has 3")
    );
}

#[test]
fn a_sheet_is_found_beside_its_effects_file() {
    let scratch = Scratch::new();
    RgbaImage::new(4, 4).save(scratch.path("fx.png")).unwrap();
    let effects = scratch.write("effects.json", r#"{"ppm": 2, "effects": {"e": [{"life": [1, 1], "sheet": "fx"}]}}"#);
    assert_eq!(report(&["check", &effects])["warnings"].as_array().unwrap().len(), 1);
    scratch
        .write("fx.json", r#"{"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 4}}], "meta": {"image": "fx.png"}}"#);
    assert_eq!(report(&["check", &effects])["warnings"].as_array().unwrap().len(), 0);
    scratch
        .write("fx.json", r#"{"frames": [{"frame": {"x": 2, "y": 0, "w": 4, "h": 4}}], "meta": {"image": "fx.png"}}"#);
    assert!(failure(&mut gristle(&["check", &effects]), 2).contains("fx.json: line 1"));
}

#[test]
fn the_committed_spirv_is_of_the_committed_glsl() {
    for (built, sources) in [
        ("shaders", &["shaders/glsl"][..]),
        ("examples/ash_host/shaders", &["examples/ash_host/shaders/glsl", "shaders/include"]),
        ("tests/shaders", &["tests/shaders/glsl", "shaders/include"]),
        ("viewer/shaders", &["viewer/shaders/glsl", "shaders/glsl/common"]),
    ] {
        let sources: Vec<PathBuf> = sources.iter().map(|folder| root().join(folder)).collect();
        let recorded = std::fs::read_to_string(root().join(built).join("spirv/sources.hash")).unwrap();
        assert_eq!(recorded.trim(), gristle_shaders::sources_hash(&sources).unwrap().trim(), "run `cargo shaders`");
    }
}
