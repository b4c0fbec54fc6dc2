//! The command line: its reports, and its failures.

use crate::*;

#[test]
fn sim_reports_the_documented_fields() {
    let report = report(&["sim", root().join("tests/samples/scenario-v1.json").to_str().unwrap()]);
    assert_eq!(report["step"], 480);
    let (body, piece) = (&report["bodies"][0], &report["pieces"][0]);
    assert_eq!((&body["name"], &body["state"], &body["health"]), (&"a".into(), &"dead".into(), &0.0.into()));
    assert_eq!((&body["off"], &piece["kind"]), (&serde_json::json!(["armL", "forearmL", "handL"]), &"arm".into()));
    assert!(report["stains"]["splat"].as_u64() > Some(100) && report["gibs"][0]["kind"].is_string());
    assert_eq!(report["dropped"]["particles"], 0);
}

#[test]
fn bad_input_gets_one_message_and_exit_2() {
    let scratch = Scratch::new();
    for (json, expected) in [
        ("{\"seconds\": 1,\n \"bodies\": [}", "line 2, column 13"),
        (r#"{"secnds": 1}"#, r#"unknown key "secnds": did you mean "seconds"?"#),
        (r#"{"version": 2}"#, "reads version 1"),
        (r#"{"level": "nowhere.glb"}"#, "nowhere.glb: cannot be read"),
        (r#"{"bodies": [{"clip": "idel"}]}"#, r#"bodies[0].clip: unknown clip "idel": did you mean "Idle"?"#),
        (
            r#"{"bodies": [{"name": "a"}], "events": [{"t": 99, "kill": {"body": "b"}}]}"#,
            r#"events[0].kill.body: unknown body "b""#,
        ),
        (
            r#"{"bodies": [{}], "events": [{"t": 99, "hit": {"dir": [0, 0, 0]}}]}"#,
            "events[0].hit.dir: must be finite, and not all zeros",
        ),
        (r#"{"events": [{"shot": {"weapon": "shotgn"}}]}"#, r#"did you mean "shotgun"?"#),
        (r#"{"settings": {"gloss": 3}}"#, "settings.gloss: must be from 0 to 1"),
    ] {
        let message = failure(&mut gristle(&["sim", &scratch.write("bad.json", json)]), 2);
        assert!(message.contains(expected) && message.lines().count() == 1, "{message}");
    }
    assert!(failure(&mut gristle(&["sim", "missing.json"]), 2).starts_with("error: missing.json: cannot be read"));
    assert!(failure(&mut gristle(&["sim", "sevre"]), 2).contains(r#"did you mean "sever"?"#));
    assert!(failure(&mut gristle(&["sim", "sever", "--set", "blod=off"]), 2).contains(r#"did you mean "blood"?"#));
    assert!(
        failure(&mut gristle(&["render", "sever", "--out", "a.png", "--device", "99"]), 2).contains("gristle devices")
    );
}

#[test]
fn no_driver_gets_one_message_and_does_not_stop_sim() {
    let scratch = Scratch::new();
    let without_driver = |arguments: &[&str]| {
        let mut command = gristle(arguments);
        command.env("VK_ICD_FILENAMES", scratch.path("none.json")).env("VK_DRIVER_FILES", scratch.path("none.json"));
        command
    };
    for arguments in
        [&["devices"][..], &["render", "sever", "--out", &scratch.path("a.png")], &["bench", "sever"], &["sever"]]
    {
        let message = failure(&mut without_driver(arguments), 1);
        assert!(message.starts_with("error: there is no Vulkan driver") && message.lines().count() == 1, "{message}");
    }
    assert!(without_driver(&["sim", "sever"]).output().unwrap().status.success());
}

#[test]
fn devices_lists_a_fit_one() {
    assert!(text(&gristle(&["devices"]).output().unwrap().stdout).lines().any(|line| line.ends_with(": fit")));
}

#[test]
fn with_no_display_view_writes_pictures_and_says_where() {
    let scratch = Scratch::new();
    let output = gristle(&["view", "particles"]).current_dir(scratch.path("")).output().unwrap();
    assert!(output.status.success() && text(&output.stderr).contains("no display"));
    assert_eq!(image::open(scratch.path(text(&output.stdout).trim())).unwrap().width(), 1280);
}

#[test]
fn a_profile_has_a_scope_for_each_stage_and_pass() {
    let scratch = Scratch::new();
    let (scenario, profile) = (scratch.write("all.json", conventions::EVERYTHING), scratch.path("a.puffin"));
    report(&[
        "render",
        &scenario,
        "--at",
        "3",
        "--size",
        "160x90",
        "--out",
        &scratch.path("a.png"),
        "--profile",
        &profile,
    ]);
    let frames = puffin::FrameView::read(&mut std::fs::File::open(profile).unwrap()).unwrap();
    let passes = ["body_shadows", "bodies", "stains", "skin", "guts", "gibs", "particles", "lens"];
    let stages = ["rapier", "gore", "gib world", "fill", "device"].into_iter().chain(passes).map(String::from);
    for name in stages.chain(passes.map(|pass| format!("GPU {pass}"))) {
        assert!(frames.scope_collection().fetch_by_name(&name).is_some(), "{name}");
    }
    let tracks = frames
        .all_uniq()
        .map(|frame| frame.unpacked().unwrap())
        .filter_map(|frame| Some(frame.thread_streams.iter().find(|(track, _)| track.name == "GPU")?.1.num_scopes));
    assert!(tracks.max() >= Some(passes.len()));
}

#[test]
fn particles_lists_two_numbers_to_a_vector_in_2d() {
    let scratch = Scratch::new();
    let file = scratch
        .write("fx.json", r#"{"effects": {"e": [{"life": [2, 2], "spread": 0, "speed": [10, 10], "tint": 255}]}}"#);
    let listed = report(&["particles", &file, "e", "--2d", "--at", "0.5", "--spawn", r#"{"dir": [0, -1]}"#]);
    let particle = &listed["particles"][0];
    assert_eq!(
        (&particle["vel"], &particle["color"]),
        (&serde_json::json!([0.0, -10.0]), &serde_json::json!([0.0, 0.0, 1.0, 1.0]))
    );
    assert!((particle["pos"][1].as_f64().unwrap() + 5.0).abs() < 1e-4);
    assert_eq!(
        report(&["check", &file]),
        serde_json::json!({"file": file, "kind": "effects", "effects": ["e"], "warnings": []})
    );
    assert!(failure(&mut gristle(&["particles", &file, "e"]), 2).contains("give the spawn a `dir`"));
}

#[test]
fn every_built_in_scenario_checks() {
    for name in gristle::scenario::builtin_names() {
        let report = report(&["check", name]);
        assert_eq!((&report["kind"], &report["warnings"]), (&"scenario".into(), &serde_json::json!([])), "{name}");
    }
}
