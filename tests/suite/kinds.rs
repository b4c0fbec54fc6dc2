//! Every kind of file: sound, broken, and given in the wrong place.

use crate::*;

const LFS_POINTER: &str = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a2146\nsize 12345\n";

fn sample(name: &str) -> String {
    root().join("tests/samples").join(name).to_str().unwrap().into()
}

fn dummy() -> Vec<u8> {
    std::fs::read(root().join("assets/data/dummy.glb")).unwrap()
}

/// A level of one triangle, with its corners at the origin, at x = 1 and at z = 1.
fn level() -> String {
    let uri = "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAAAAAAIA/";
    let positions =
        json!({"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 0, 1]});
    json!({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], "accessors": [positions],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36, "uri": uri}]})
    .to_string()
}

/// A file of each kind, with that kind as `check` reports it and as a message names it.
fn one_of_each(scratch: &Scratch) -> Vec<(String, &'static str, &'static str)> {
    image::RgbaImage::new(4, 4).save(scratch.path("fx.png")).unwrap();
    let sheet = r#"{"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 4}}], "meta": {"image": "fx.png"}}"#;
    let bench = r#"{"device": "card", "size": [9, 9], "scenarios": []}"#;
    let ledger = root().join("core/tests/effects/ledger-v1.json").to_str().unwrap().into();
    vec![
        (scratch.write("scenario.json", r#"{"seconds": 1}"#), "scenario", "a scenario"),
        (sample("effects-v1.json"), "effects", "an effects file"),
        (sample("weapon-v1.json"), "weapon", "a weapon"),
        (sample("profile-v1.json"), "profile", "a profile"),
        (sample("settings-v1.json"), "settings", "a settings file"),
        (sample("viewer-v1.json"), "viewer_settings", "the viewer's settings"),
        (ledger, "ledger", "a ledger"),
        (scratch.write("sheet.json", sheet), "sheet", "a sprite sheet"),
        (scratch.write("bench.json", bench), "bench", "a benchmark's report"),
        (sample("save-v1.bin"), "save", "a save"),
        (sample("save-v2.bin"), "save", "a save"),
        (sample("mid-fight-v1/world.bin"), "save", "a save"),
        (sample("mid-fight-v1/gore.bin"), "save", "a save"),
        (scratch.write("dummy.glb", dummy()), "model", "a model"),
        (scratch.write("level.gltf", level()), "level", "a level"),
    ]
}

/// What `check` finds in a file, or its error.
fn check(file: &str) -> Result<Value, String> {
    gristle::inspect(file, false).map(|report| serde_json::to_value(report).unwrap()).map_err(|error| error.to_string())
}

#[test]
fn check_knows_every_kind_whatever_the_file_is_called() {
    let scratch = Scratch::new();
    for (file, kind, _) in one_of_each(&scratch) {
        let report = report(&["check", &file]);
        assert_eq!((&report["kind"], &report["warnings"]), (&json!(kind), &json!([])), "{file}");
        for name in ["renamed", "renamed.txt"].into_iter().filter(|_| kind != "model") {
            assert_eq!(check(&scratch.write(name, std::fs::read(&file).unwrap())).unwrap()["kind"], kind);
        }
    }
}

#[test]
fn a_file_of_few_keys_is_the_kind_that_reads_it() {
    let scratch = Scratch::new();
    for (text, kind) in [
        ("{}", "scenario"),
        (r#"{"version": 1}"#, "scenario"),
        (r#"{"seed": 1}"#, "scenario"),
        (r#"{"effects": "yard"}"#, "scenario"),
        (r#"{"settings": {"blood": "off"}}"#, "scenario"),
        (r#"{"effects": {}}"#, "effects"),
        (r#"{"settings": {"gloss": "0.5"}}"#, "viewer_settings"),
        (r#"{"weapon": "bat"}"#, "viewer_settings"),
        (r#"{"gibs": "off"}"#, "settings"),
        (r#"{"gibs": {"meat": 1}}"#, "profile"),
        (r#"{"name": "a", "sever": "blood/sever"}"#, "profile"),
        (r#"{"name": "a", "damage": 1}"#, "weapon"),
    ] {
        assert_eq!(check(&scratch.write("a.json", text)).unwrap()["kind"], kind, "{text}");
    }
}

#[test]
fn a_broken_file_gets_the_error_of_its_kind() {
    let scratch = Scratch::new();
    for (text, expected) in [
        (r#"{"name": "a", "damage": -1}"#, "in damage: must be from 0.001"),
        (r#"{"name": "a", "damge": 1}"#, r#"did you mean "damage"?"#),
        (r#"{"name": "a", "sever": 3}"#, "needs the key `damage`"),
        (r#"{"name": "a", "damage": 1,}"#, "trailing comma"),
        (r#"{"helth": 5}"#, r#"did you mean "health"?"#),
        (r#"{"version": 2, "health": 5}"#, "reads version 1"),
        (r#"{"heartbeat": 1"#, "in heartbeat: must be true or false"),
        (r#"{"gloss": 3}"#, "in gloss: must be from 0 to 1"),
        (r#"{"weapon": "bat", "settings": {"blood": "lots"}}"#, "in settings.blood: "),
        (r#"{"version": 1, "rate": 5, "seed": 0, "live": []}"#, "from 20 to 480"),
        (r#"{"frames": [], "meta": {}}"#, "needs the key `image`"),
        (r#"{"effects": {"a": [{"lief": 1}]}}"#, r#"did you mean "life"?"#),
        (r#"{"efects": {}, "cap": 9}"#, r#"did you mean "effects"?"#),
        (r#"{"asset": {"version": "2.0"}, "nodes": 1}"#, "must be a list, not 1"),
    ] {
        let message = check(&scratch.write("a.json", text)).unwrap_err();
        assert!(message.contains(expected), "{text}: {message}");
    }
    let save = std::fs::read(sample("save-v1.bin")).unwrap();
    assert!(check(&scratch.write("a.sav", &save[..save.len() / 2])).unwrap_err().contains("damaged or cut short"));
    assert!(check(&scratch.write("a.glb", &dummy()[..999])).unwrap_err().contains("cut short"));
}

#[test]
fn a_list_for_an_object_is_warned_of_in_every_kind() {
    let scratch = Scratch::new();
    image::RgbaImage::new(4, 4).save(scratch.path("fx.png")).unwrap();
    for (text, place) in [
        (r#"{"name": "a", "damage": 1, "observed": []}"#, "in observed: is a list"),
        (r#"{"limbs": {"arm": [9]}}"#, "in limbs.arm: is a list"),
        (r#"{"effects": {"e": [{"life": [1, 1], "light": [2]}]}}"#, "in effects.e[0].light: is a list"),
        (r#"{"frames": [{"frame": [0, 0, 4, 4]}], "meta": {"image": "fx.png"}}"#, "in frames[0].frame: is a list"),
    ] {
        assert!(check(&scratch.write("a.json", text)).unwrap()["warnings"][0].as_str().unwrap().contains(place));
    }
}

/// A scenario that names `file` in each place that can name one, and the kind that belongs there.
fn places_for(file: &str) -> [(Value, &'static str); 6] {
    [
        (json!({"effects": file}), "an effects file"),
        (json!({"weapons": [file]}), "a weapon"),
        (json!({"bodies": [{"model": "grub", "profile": file}]}), "a profile"),
        (json!({"bodies": [{"model": file}]}), "a model"),
        (json!({"bodies": [{"model": "grub", "clips": [file]}]}), "a model"),
        (json!({"level": file}), "a level"),
    ]
}

fn refusal(scenario: &Value) -> String {
    let script = Script::from_json("test", &scenario.to_string(), root(), &Overrides::default());
    script.err().unwrap_or_else(|| panic!("{scenario} is accepted")).to_string()
}

#[test]
fn a_file_in_the_wrong_place_is_called_what_it_is() {
    let scratch = Scratch::new();
    let is_geometry = |kind| matches!(kind, "a model" | "a level");
    for (file, _, found) in one_of_each(&scratch) {
        for (scenario, wanted) in places_for(&file) {
            if found != wanted && !(is_geometry(found) && is_geometry(wanted)) {
                let message = refusal(&scenario);
                assert!(message.starts_with(&format!("{file}: is {found}, not {wanted}: ")), "{message}");
            }
        }
        if found != "a scenario" {
            let message = failure(&mut gristle(&["sim", &file]), 2);
            assert!(message.contains(&format!("is {found}, not a scenario: ")), "{message}");
            assert_eq!(message.contains("--model"), found == "a model");
        }
    }
    let unfinished = scratch.write("axe.json", r#"{"name": "axe"}"#);
    assert!(refusal(&json!({"weapons": [unfinished]})).contains("needs the key `damage`"));
}

#[test]
fn what_is_no_file_of_gristle_s_is_called_what_it_is() {
    let scratch = Scratch::new();
    image::RgbaImage::new(4, 4).save(scratch.path("fx.png")).unwrap();
    let picture = std::fs::read(scratch.path("fx.png")).unwrap();
    for (bytes, expected) in
        [(LFS_POINTER.as_bytes(), "git lfs pull"), (&picture, "is a PNG picture"), (b"PK\x03\x04\xff", "is a zip")]
    {
        for file in ["a.glb", "a.fbx", "a.json"].map(|name| scratch.write(name, bytes)) {
            let in_scenarios = places_for(&file).map(|(scenario, _)| refusal(&scenario));
            let given = [check(&file).unwrap_err(), failure(&mut gristle(&["sim", &file]), 2)];
            in_scenarios.iter().chain(&given).for_each(|message| assert!(message.contains(expected), "{message}"));
        }
    }
    assert!(check(&scratch.write("a.bin", [0, 0, 0x80, 0x3f])).unwrap_err().contains("binary data"));

    scratch.write("fx.png", LFS_POINTER);
    let sheet = scratch.write("sheet.json", r#"{"frames": [], "meta": {"image": "fx.png"}}"#);
    let mut level: Value = serde_json::from_str(&level()).unwrap();
    level["buffers"][0]["uri"] = "fx.png".into();
    for file in [sheet, scratch.write("level.gltf", level.to_string())] {
        assert!(check(&file).unwrap_err().contains("fx.png: is a Git LFS pointer"));
    }
}
