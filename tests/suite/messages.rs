//! What is said of input that is doubtful or wrong.

use gristle_core::{Error, ErrorKind, Gore, Profile, Rules, StainDesc, StainKind, StepRate, Weapon};
use gristle_physics::BodyDesc;

use crate::*;

fn load(text: &str) -> anyhow::Result<Script> {
    Script::from_json("test", text, root(), &Overrides::default())
}

fn refusal(text: &str) -> String {
    load(text).err().unwrap_or_else(|| panic!("{text} is accepted")).to_string()
}

#[test]
fn what_would_pass_in_silence_is_warned_of_and_still_runs() {
    let staged = |keys: &str| format!(r#"{{"stage": [9, 9], {keys}}}"#);
    let event = |event: &str| format!(r#"{{"events": [{event}]}}"#);
    for (text, expected) in [
        ("[]".into(), "line 1, column 2: is a list where an object belongs"),
        ("[1, 7, 0.5]".into(), "taken for `version`, `seed`, `seconds` and so on"),
        (r#"{"camera": [[0, 1, 5]]}"#.into(), "in camera: is a list where an object belongs"),
        (r#"{"settings": []}"#.into(), "in settings: is a list"),
        (event(r#"{"stain": []}"#), "in events[0].stain: is a list"),
        (staged(r#""events": [{"add": {"model": "grub"}}]"#), "in events[0].add: is not shown on a 2D stage"),
        (staged(r#""events": [{"gibs": {}}]"#), "in events[0].gibs: is not shown"),
        (staged(r#""events": [{"set": {"gloss": 0, "max_particles": 9}}]"#), "in events[0].set.gloss: is not shown"),
        (staged(r#""level": "nowhere.glb""#), "in level: is not shown"),
        (staged(r#""light": "dusk""#), "in light: is not shown"),
        (staged(r#""camera": {}"#), "in camera: is not shown"),
        (staged(r#""settings": {"blood": "off", "particles": "off"}"#), "in settings.blood: is not shown"),
        (event(r#"{"lens": {"radius": -1}}"#), "in events[0].lens.radius: is not from 0.001 to 2"),
        (event(r#"{"camera": {"seconds": -1}}"#), "in events[0].camera.seconds: is not from 0"),
        (event(r#"{"gibs": {"at": [3e38, 3e38, 3e38]}}"#), "in events[0].gibs.at: is not from -1 million"),
        (event(r#"{"gibs": {"count": 129}}"#), "in events[0].gibs.count: is cut to 128"),
        (event(r#"{"gibs": {}}, {"set": {"max_gibs": 9}}"#), "in events[0].gibs.count: is cut to 5"),
        (event(r#"{"t": 8, "lens": {}}, {"t": 8.1, "lens": {}}"#), "in events[1].t: comes after the scenario's end"),
        (r#"{"bodies": [{"model": "grub"}], "events": [{"lose": {"part": "armL"}}]}"#.into(), r#""0" has no armL"#),
    ] {
        let mut play = Play::new(load(&text).unwrap()).unwrap();
        play.run_to(0.05).unwrap();
        assert!(matches!(&play.script.warnings[..], [only] if only.contains(expected)), "{:?}", play.script.warnings);
    }
}

#[test]
fn gibs_are_warned_of_exactly_when_some_are_dropped() {
    for counts in [&[5][..], &[6], &[5, 4], &[5, 5], &[3, 3, 3], &[3, 3, 4]] {
        let events: Vec<Value> = counts.iter().map(|count| json!({"gibs": {"count": count}})).collect();
        let play = staged(json!({"settings": {"max_gibs": 9}, "events": events}), 0.05);
        let all_fly = play.frame(1.0).gibs().count() == counts.iter().sum::<usize>();
        assert_eq!(play.script.warnings.is_empty(), all_fly, "{counts:?}");
    }
}

#[test]
fn a_flood_of_warnings_is_summed_up_and_printed_by_every_command() {
    let scratch = Scratch::new();
    let mut events = vec![json!({"t": 9, "lens": {}}); 1000];
    events.push(json!({"lens": {"radius": -1}}));
    let file = scratch.write("late.json", json!({"seconds": 0, "events": events}).to_string());
    let warnings = report(&["check", &file])["warnings"].as_array().unwrap().clone();
    assert!(warnings.len() == 4 && warnings[3].as_str().unwrap().ends_with("(and 997 more like it)"), "{warnings:?}");
    let printed: String =
        warnings.iter().map(|line| format!("warning: {file}: {}\n", line.as_str().unwrap())).collect();
    for command in ["check", "sim"] {
        assert_eq!(text(&gristle(&[command, &file]).output().unwrap().stderr), printed);
    }
}

#[test]
fn a_wrong_value_is_described_in_the_words_of_json() {
    for (text, expected) in [
        (r#"{"seconds": "8"}"#, r#"in seconds: must be a number, not the text "8""#),
        (r#"{"seconds": null}"#, "must be a number, not null"),
        (r#"{"seed": [1]}"#, "must be a number, not a list"),
        (r#"{"seed": 1.5}"#, "1.5 is not a whole number from 0 up"),
        (r#"{"level": 3}"#, "must be text in quotes, not 3"),
        (r#"{"light": true}"#, r#"must be one of "day", "dusk", not true"#),
        (r#"{"bodies": {}}"#, "must be a list, not an object"),
        (r#"{"bodies": [1.5]}"#, "in bodies[0]: must be an object, not 1.5"),
        (r#"{"bodies": [{"at": [1, 2]}]}"#, "must be a list of 3, not a list of 2"),
        (r#"{"bodies": [{"bones": []}]}"#, "must be an object, not a list"),
        (r#"{"events": [{"lose": {}}]}"#, "needs the key `part`"),
        (r#"{"events": [{"lose": []}]}"#, "must be an object, not a list of 0"),
        (r#"{"events": [{"emit": {"seed": 0.5}}]}"#, "must be a whole number, 0 or more, not 0.5"),
        (r#"{"settings": {"color": [1, 2]}}"#, "a list is not a colour"),
        (r#"{"seed": 1, "seed": 2}"#, "has the key `seed` twice"),
        (r#"{"seconds": 1e39}"#, "no number can be over 3.4e38"),
        (r#"{"version": 3e38}"#, "not 3e38"),
        ("7", "must be an object, not 7"),
        ("", "is empty"),
        (r#"{"seed": 1"#, "ends too soon"),
        ("{'seed': 1}", "straight double"),
        ("{} {}", "goes on after its end"),
        (r#"{"bodies": [{"yaw": -2e6}]}"#, "must be from -1 million to 1 million radians"),
        (r#"{"bodies": [{"model": "grub"}], "events": [{"heal": {"amount": -1}}]}"#, "heal.amount: must be 0 or more"),
    ] {
        assert!(refusal(text).contains(expected), "{}", refusal(text));
    }
}

#[test]
fn no_wrong_value_in_any_file_is_described_in_rust_s_words() {
    fn pointers(value: &Value, at: String, found: &mut Vec<String>) {
        let keys = value.as_object().into_iter().flatten().map(|(key, inner)| (key.clone(), inner));
        let items = value.as_array().into_iter().flatten().enumerate().map(|(index, inner)| (index.to_string(), inner));
        keys.chain(items).for_each(|(step, inner)| pointers(inner, format!("{at}/{step}"), found));
        found.push(at);
    }
    type Reader = fn(&str) -> Option<Error>;
    let readers: [(&str, Reader); 6] = [
        ("tests/samples/scenario-v1.json", gristle::scenario::first_error),
        ("tests/samples/weapon-v1.json", |text| Weapon::from_json(text).err()),
        ("tests/samples/profile-v1.json", |text| Profile::from_json(text).err()),
        ("tests/samples/settings-v1.json", |text| gristle_core::json::parse::<gristle_core::Settings>(text).err()),
        ("core/tests/effects/ledger-v1.json", |text| gristle_core::json::parse::<gristle_core::Ledger>(text).err()),
        ("tests/samples/effects-v1.json", |text| {
            gristle_core::Effects::from_json(text, gristle_core::Space::World, |_| Ok(None)).err()
        }),
    ];
    let rust = "f32 f64 u8 u16 u32 u64 usize struct sequence tuple array map string boolean floating integer unit field \
        variant enum invalid";
    for (sample, read) in readers {
        let file: Value = serde_json::from_slice(&std::fs::read(root().join(sample)).unwrap()).unwrap();
        let mut all = Vec::new();
        pointers(&file, String::new(), &mut all);
        for odd in json!([null, true, -1, 0.5, 3e38, "x", [], [[]], {}]).as_array().unwrap() {
            for pointer in &all {
                let mut file = file.clone();
                *file.pointer_mut(pointer).unwrap() = odd.clone();
                let message = read(&file.to_string()).map(|error| error.to_string()).unwrap_or_default();
                let is_rust = |word: &str| rust.split_whitespace().any(|rust| rust == word) || word.len() > 20;
                assert!(!message.split(|letter: char| !letter.is_alphanumeric()).any(is_rust), "{message}");
            }
        }
    }
}

#[test]
fn a_host_is_told_which_value_is_wrong_and_its_true_range() {
    let mut gore = Gore::new(&Rules::builtin(), StepRate::default(), 0);
    type Spoil = fn(&mut StainDesc);
    let faults: [(Spoil, &str); 6] = [
        (|stain| stain.length = -1.0, "length: must be from 0 to 1200"),
        (|stain| stain.radius = 0.0, "radius: must be from 0.0001 to 100"),
        (|stain| stain.normal = [0.0; 3], "normal: "),
        (|stain| stain.at[0] = f32::NAN, "at: "),
        (|stain| stain.direction = Some([f32::NAN; 3]), "direction: "),
        (|stain| stain.spread_time = 4000.0, "spread_time: must be from 0 to 3600"),
    ];
    for (spoil, expected) in faults {
        let mut stain = StainDesc::new(StainKind::Smear, [0.0; 3], [0.0, 1.0, 0.0], 0.1);
        spoil(&mut stain);
        assert!(gore.stain(stain).unwrap_err().to_string().starts_with(expected), "{expected}");
    }
    assert!(gore.throw_gibs([0.0; 3], 1, -1.0, None).unwrap_err().to_string().starts_with("speed: "));
    assert!(gore.throw_gibs([f32::NAN; 3], 1, 1.0, None).unwrap_err().to_string().starts_with("at: "));

    let mut world = cast::world(gristle_assets::builtin::flat());
    let mut desc = BodyDesc::new(&cast::dummy());
    desc.yaw = -3.0;
    let body = world.spawn(&desc).unwrap();
    assert_eq!(world.heal(body, -1.0).unwrap_err().to_string(), "amount: must be a finite number, 0 or more");
    desc.yaw = -2e6;
    assert_eq!(world.spawn(&desc).unwrap_err().to_string(), "yaw: must be from -1000000 to 1000000");
}

#[test]
fn a_limit_is_named_and_is_of_the_kind_capacity() {
    let nested = |depth: usize| {
        let text = format!(r#"{{"color": {}{}}}"#, "[".repeat(depth - 1), "]".repeat(depth - 1));
        Profile::from_json(&text).unwrap_err()
    };
    assert_eq!([nested(127).kind(), nested(128).kind()], [ErrorKind::BadInput, ErrorKind::Capacity]);
    assert!(nested(128).to_string().contains("cannot go 128 deep"));

    let scratch = Scratch::new();
    let json = r#"{"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}], "meta": {"image": "fx.png"}}"#;
    let read_with_width = |width: u32| {
        image::RgbaImage::new(width, 1).save(scratch.path("fx.png")).unwrap();
        gristle_assets::read_sheet(scratch.write("fx.json", json).as_ref())
    };
    assert!(read_with_width(8192).is_ok());
    let error = read_with_width(8193).unwrap_err();
    assert!(error.to_string().contains("is 8193 by 1 pixels, which is past the limit of 8192"), "{error}");
    assert_eq!(error.kind(), ErrorKind::Capacity);

    let crowd = |count: usize| gristle::scenario::first_error(&json!({"bodies": vec![json!({}); count]}).to_string());
    assert!(crowd(10_000).is_none() && crowd(10_001).unwrap().to_string().contains("limit of 10,000 bodies"));
}

#[test]
fn a_single_backslash_in_any_path_is_recognised() {
    for (keys, place) in [
        (r#""level": "PATH""#, "in level"),
        (r#""effects": "PATH""#, "in effects"),
        (r#""weapons": ["PATH"]"#, "in weapons[0]"),
        (r#""bodies": [{"model": "PATH"}]"#, "in bodies[0].model"),
        (r#""bodies": [{"model": "grub", "profile": "PATH"}]"#, "in bodies[0].profile"),
        (r#""events": [{"add": {"model": "grub", "clips": ["PATH"]}}]"#, "in events[0].add.clips[0]"),
    ] {
        let with = |path| refusal(&format!("{{{}}}", keys.replace("PATH", path)));
        for path in [r"models\zombie.glb", r"C:\users\a.glb", r"models\new\tom.glb", r"a\b"] {
            let message = with(path);
            assert!(message.contains(place) && message.contains("single backslash"), "{message}");
            assert!(!message.contains(char::is_control), "{message:?}");
        }
        assert!(with(r"models\new\tom.glb").ends_with(r#"as in "models/new/tom.glb""#));
    }
    let scratch = Scratch::new();
    let sheet = scratch.write("fx.json", r#"{"frames": [], "meta": {"image": "art\fire.png"}}"#);
    let message = gristle_assets::read_sheet(sheet.as_ref()).unwrap_err().to_string();
    assert!(message.contains("art/fire.png") && !message.contains(char::is_control), "{message:?}");
}

#[cfg(unix)]
#[test]
fn a_closed_stream_changes_no_exit_code() {
    let scratch = Scratch::new();
    let doubtful = scratch.write("doubtful.json", r#"{"seconds": 0, "stage": [9, 9], "light": "dusk"}"#);
    let picture = scratch.path("a.png");
    for (arguments, code) in [
        (&["sim", &doubtful][..], 0),
        (&["sim", "missing.json"], 2),
        (&["sim", "--nonsense"], 2),
        (&["--help"], 0),
        (&["check", &doubtful, "missing.json"], 2),
        (&["devices"], 0),
        (&["view", &doubtful], 0),
        (&["particles", "gallery2d", "snow", "--2d", "--size", "9x9", "--out", &picture], 0),
    ] {
        let closed = || std::io::pipe().unwrap().1;
        let status = gristle(arguments).current_dir(scratch.path("")).stdout(closed()).stderr(closed()).status();
        assert_eq!(status.unwrap().code(), Some(code), "{arguments:?}");
    }
}
