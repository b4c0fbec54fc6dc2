//! The kind of each error, which a host matches on.

use gristle_assets::{builtin, read_model, read_text};
use gristle_core::{Effects, Error, ErrorKind, Model, Profile, Rules, Settings, Space, Texture, Weapon};
use gristle_physics::BodyDesc;

use crate::*;

fn kind<T>(outcome: Result<T, Error>) -> ErrorKind {
    outcome.err().expect("an error").kind()
}

fn effects(file: Value) -> ErrorKind {
    kind(Effects::from_json(&file.to_string(), Space::World, |_| Ok::<_, Error>(None)))
}

#[test]
fn a_stale_id_has_its_kind_and_keeps_its_released_variant_and_text() {
    let mut world = cast::world(builtin::flat());
    let body = world.spawn(&BodyDesc::new(&cast::dummy())).unwrap();
    world.remove(body).unwrap();
    let errors = [world.kill(body), world.heal(body, 1.0), world.remove(body), world.body(body).map(drop)];
    for error in errors.map(Result::unwrap_err) {
        assert_eq!(error.kind(), ErrorKind::StaleId);
        assert_eq!(
            error,
            Error::Invalid { place: "body 0".into(), cause: "was never spawned, or has been removed".into() }
        );
    }
}

#[test]
fn a_file_from_a_newer_release_is_a_matter_of_version() {
    assert_eq!(kind(Profile::from_json(r#"{"version": 2}"#)), ErrorKind::Version);
    assert_eq!(kind(Weapon::from_json(r#"{"version": 2, "name": "a", "damage": 1}"#)), ErrorKind::Version);
    assert_eq!(effects(json!({"version": 2, "effects": {}})), ErrorKind::Version);
    for never in [0.0, -1.0, 1.5] {
        assert_eq!(kind(Profile::from_json(&json!({"version": never}).to_string())), ErrorKind::BadInput);
    }
}

#[test]
fn input_past_a_limit_is_a_matter_of_capacity() {
    let mut crowded = builtin::grub();
    crowded.bones = vec![crowded.bones[0].clone(); 5000];
    let weapon = json!({"name": "a", "damage": 1, "sprays": vec![json!({"effect": "a"}); 17]});
    let scratch = Scratch::new();
    let deep = format!(r#"{{"skin": {}{}}}"#, "[".repeat(200), "]".repeat(200));
    let kinds = [
        kind(cast::world(builtin::flat()).shoot_rewound([0.0; 3], &cast::blow("pistol", [1.0; 3]), 13)),
        kind(gristle_core::json::parse::<Settings>(&deep)),
        kind(Model::new(&crowded)),
        kind(Texture::new([5000, 1], vec![[0; 4]; 5000])),
        kind(Settings::default().set("max_stains", "2000000")),
        kind(Weapon::from_json(&weapon.to_string())),
        effects(json!({"effects": {"e": vec![json!({"life": [1, 1]}); 1100]}})),
        read_text(scratch.write("long.json", vec![b' '; 33 << 20]).as_ref()).unwrap_err().kind(),
    ];
    assert_eq!(kinds, [ErrorKind::Capacity; 8]);
}

#[test]
fn anything_else_is_bad_input_whatever_the_user_has_written() {
    for words in
        ["shotgn", "the limit of 3", "a\" use a newer Gristle \"", "\\", "was never spawned, or has been removed"]
    {
        let kinds = [
            kind(Rules::builtin().weapon(words)),
            kind(Profile::from_json(&json!({words: 1}).to_string())),
            kind(Profile::from_json(&json!({"health": words}).to_string())),
            kind(Settings::default().set("color", words)),
            read_model(words.as_ref()).unwrap_err().kind(),
        ];
        assert_eq!(kinds, [ErrorKind::BadInput; 5], "{words}");
    }
    assert_eq!(kind(Settings::default().set("gloss", "3")), ErrorKind::BadInput);
}

#[test]
fn the_renderer_tells_the_device_s_faults_from_the_host_s() {
    use gristle_render::Error::{Device, Invalid, Unfit};
    let kinds = [Unfit("a".into()), Device("b".into()), Invalid("c".into())].map(|error| error.kind());
    assert_eq!(kinds, [ErrorKind::Device, ErrorKind::Device, ErrorKind::BadInput]);
}
