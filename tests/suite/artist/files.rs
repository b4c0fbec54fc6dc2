//! The files that an artist writes: their schemas, their mistakes and their reloading.

use gristle::session::Session;
use gristle_core::{Profile, Settings, Weapon};

use super::*;

#[test]
fn each_published_schema_is_the_programs_own() {
    for kind in ["scenario", "effects", "weapon", "profile", "settings"] {
        let printed = gristle(&["schema", kind]).output().unwrap().stdout;
        let path = root().join(format!("docs/{kind}.schema.json"));
        if std::env::var_os("GRISTLE_BLESS").is_some() {
            std::fs::write(&path, &printed).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), text(&printed), "set GRISTLE_BLESS to write it anew");
    }
}

#[test]
fn every_kind_of_file_may_name_its_schema() {
    let scratch = Scratch::new();
    for (kind, keys) in [
        ("scenario", r#""bodies": []"#),
        ("weapon", r#""name": "w", "damage": 1"#),
        ("profile", r#""gut": "none""#),
        ("settings", r#""preset": "none""#),
    ] {
        let file = scratch.write("file.json", format!(r#"{{"$schema": "{kind}.schema.json", {keys}}}"#));
        assert_eq!(report(&["check", &file])["kind"], kind);
    }
}

#[test]
fn a_wrong_key_is_named_with_its_cause() {
    let weapon = |keys: &str| Weapon::from_json(&format!(r#"{{"name": "w", "damage": 1, {keys}}}"#)).unwrap_err();
    let lasting =
        |keys: &str| weapon(&format!(r#""lasts": {{"seconds": 1, "every": 0.1, "hit": {{"name": "h", {keys}}}}}"#));
    let profile = |keys: &str| Profile::from_json(&format!("{{{keys}}}")).unwrap_err();
    for (error, words) in [
        (weapon(r#""cone": {"pellets": 65}"#), "cone.pellets: must be from 1 to 64"),
        (weapon(r#""burn": {"radius": 0, "depth": 1}"#), "burn.radius: must be from 0.01"),
        (weapon(r#""bleeds": false, "pool": 1"#), "pool: is blood"),
        (weapon(r#""pierces": {}, "lodges": {"mesh": "bolt", "depth": 0.1}"#), "lodges: cannot go with `pierces`"),
        (lasting(r#""damage": 0"#), "lasts.hit.damage: must be from"),
        (
            lasting(r#""damage": 1, "lasts": {"seconds": 1, "every": 1, "hit": {"name": "h", "damage": 1}}"#),
            "would never end",
        ),
        (weapon(r#""lasts": {"seconds": 1, "every": 5, "hit": {"name": "h", "damage": 1}}"#), "lasts.every: is longer"),
        (profile(r#""fluid": {"glow": 1}"#), "fluid: needs the profile to have a `color`"),
        (profile(r#""gibs": {"parts": 1}"#), "gibs.parts: needs `gib_meshes`"),
        (profile(r#""gut": "cable""#), "cables"),
        (Settings::default().set("force_color", "blue").unwrap_err(), "write off, red, green or #rrggbb"),
        (Settings::default().set("corpse_time", "-1").unwrap_err(), "corpse_time: must be from 0"),
    ] {
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_wrong_mesh_or_a_wrong_thing_to_follow_is_named_before_anything_is_played() {
    let scratch = Scratch::new();
    scratch.write("parts.glb", creatures::parts_file());
    let refusal = |mesh: &str, from: Value| {
        scratch.write("kind.json", json!({"gib_meshes": [mesh]}).to_string());
        let events = json!([{"t": 0, "hit": {"name": "hole"}}, {"t": 1, "emit": {"effect": "smoke", "from": from}}]);
        let scenario =
            json!({"effects": "gallery", "bodies": [{"name": "a", "profile": "kind.json"}], "events": events});
        failure(&mut gristle(&["check", &scratch.write("scene.json", scenario.to_string())]), 2)
    };
    for (message, words) in [
        (refusal("parts.glb#Smal", json!(0)), "Small"),
        (refusal("lost.glb", json!(0)), "lost.glb"),
        (refusal("scarp", json!(0)), "scrap"),
        (refusal("scrap", json!("b")), "emit.from"),
        (refusal("scrap", json!({"wound": "hoel"})), "hole"),
        (refusal("scrap", json!({"part": "haed"})), "head"),
        (refusal("scrap", json!({"wound": "hole", "part": "head"})), "needs no `body` or `part`"),
    ] {
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_weapon_or_a_profile_is_checked_with_its_meshes() {
    let scratch = Scratch::new();
    for file in [
        json!({"name": "w", "damage": 1, "lodges": {"mesh": "lost.glb", "depth": 0.1}}),
        json!({"gib_meshes": ["lost.glb"]}),
    ] {
        let message = failure(&mut gristle(&["check", &scratch.write("file.json", file.to_string())]), 2);
        assert!(message.contains("lost.glb"), "{message}");
    }
}

#[test]
fn fluids_that_cannot_be_told_apart_get_a_warning() {
    let warnings = |colors: &[u32]| {
        let body = |(color, glow)| json!({"profile": {"color": color, "fluid": {"glow": glow}}});
        authored(json!({"bodies": Vec::from_iter(colors.iter().zip(1..).map(body))}), 0.0).script.warnings.join("\n")
    };
    assert_eq!(warnings(&[1, 2, 3, 4, 5, 6, 7, 8]), "");
    assert!(warnings(&[1, 1]).contains("have one `color`"));
    assert!(warnings(&[1, 2, 3, 4, 5, 6, 7, 8, 9]).contains("past the limit of 8"));
}

#[test]
fn the_viewer_watches_a_profile_a_weapon_and_their_meshes() {
    let scratch = Scratch::new();
    let files = [
        scratch.write("parts.glb", creatures::parts_file()),
        scratch.write("spike.glb", creatures::parts_file()),
        scratch.write("kind.json", r#"{"gib_meshes": ["parts.glb"]}"#),
        scratch
            .write("gun.json", r#"{"name": "gun", "damage": 1, "lodges": {"mesh": "spike.glb#Small", "depth": 0.1}}"#),
    ];
    let scenario = scratch.write("scene.json", r#"{"weapons": ["gun.json"], "bodies": [{"profile": "kind.json"}]}"#);
    let (session, watched) = Session::load(&scenario, &Overrides::default(), &[]);
    session.unwrap();
    assert!(files.iter().all(|file| watched.contains(&file.into())), "{watched:?}");
}

/// It was saved half a second into this scenario, by the first build that had these things.
#[test]
fn the_sample_of_a_save_with_burns_bolts_parts_and_fluids_opens_whole() {
    let scenario = std::fs::read_to_string(root().join("tests/samples/authored-v2.json")).unwrap();
    let mut play = play(&scenario, 0.0);
    let catalog = play.script.catalog();
    let path = root().join("tests/samples/save-authored-v2.bin");
    assert_eq!(play.load_with_report(&std::fs::read(path).unwrap(), &catalog).unwrap().total(), 0);
    let alien = play.bodies[0];
    assert_eq!(play.gore.lodged(alien), 1);
    assert!(play.gore.burnt(alien) > 0.1 && play.frame(1.0).gibs().any(|gib| gib.kind == gristle_core::GibKind::Part));
    let before = health(&play, 0);
    (0..30).for_each(|_| play.simulation.step());
    assert!((before - health(&play, 0) - 5.0 * 1.6).abs() < 0.01);
}
