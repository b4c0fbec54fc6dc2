//! The real window, under Xvfb and under Weston.

use crate::running::{Running, eventually};
use crate::xvfb::Display;
use crate::*;

/// The viewer, with its working folder, its settings and its messages in a scratch folder.
struct Viewer<'a> {
    process: Running,
    display: Display,
    window: String,
    scratch: &'a Scratch,
}

impl<'a> Viewer<'a> {
    fn open(scratch: &'a Scratch, arguments: &[&str]) -> Self {
        let (display, mut command) = (Display::new(), gristle(arguments));
        command
            .current_dir(scratch.path(""))
            .env("DISPLAY", &display.name)
            .env("XDG_CONFIG_HOME", scratch.path("config"));
        let process = Running(command.stderr(std::fs::File::create(scratch.path("log")).unwrap()).spawn().unwrap());
        let viewer = Self { window: display.window("step"), process, display, scratch };
        viewer.display.xdotool(&["windowsize", &viewer.window, "301", "203", "windowfocus", "--sync", &viewer.window]);
        viewer.titled("301x203");
        viewer
    }

    fn title(&self) -> String {
        self.display.xdotool(&["getwindowname", &self.window])
    }

    fn titled(&self, part: &str) {
        eventually(part, || self.title().contains(part).then_some(()));
    }

    fn step(&self) -> u64 {
        self.title().split("step ").nth(1).and_then(|rest| rest.split(' ').next()?.parse().ok()).unwrap()
    }

    fn wait_for_step(&self, step: u64) {
        eventually("time has passed", || (self.step() >= step).then_some(()));
    }

    fn press(&self, key: &str) {
        self.display.xdotool(&["key", key]);
    }

    /// The first line of its messages that has `part` in it.
    fn said(&self, part: &str) -> String {
        eventually(part, || {
            std::fs::read_to_string(self.scratch.path("log"))
                .ok()?
                .lines()
                .find(|line| line.contains(part))
                .map(Into::into)
        })
    }

    fn close(mut self) {
        self.press("Escape");
        let status = eventually("it has closed", || self.process.0.try_wait().unwrap());
        assert!(status.success(), "{}", std::fs::read_to_string(self.scratch.path("log")).unwrap());
    }
}

#[test]
fn what_is_played_in_the_window_replays_to_the_same_hashes() {
    let scratch = Scratch::new();
    scratch.write("head.json", r#"{"bodies": [{}], "camera": {"eye": [2, 1.68, 0], "target": [0, 1.68, 0]}}"#);
    let viewer = Viewer::open(&scratch, &["view", "head.json", "--validate", "--profile", "a.puffin"]);
    // The first run opens with the help.
    viewer.press("Escape");
    viewer.wait_for_step(viewer.step() + 30);
    viewer.display.xdotool(&[
        "mousemove",
        "--window",
        &viewer.window,
        "150",
        "101",
        "click",
        "--repeat",
        "2",
        "--delay",
        "600",
        "1",
    ]);
    viewer.titled("1 pieces");
    viewer.press("b");
    viewer.said("Blood: absurd");
    viewer.wait_for_step(viewer.step() + 130);
    viewer.press("space");
    viewer.titled("paused");
    let paused_at = viewer.step();
    viewer.press("Left");
    viewer.titled(&format!("step {} ", paused_at - 60));
    viewer.press("period");
    viewer.titled(&format!("step {} ", paused_at - 59));
    viewer.press("ctrl+s");
    let saved = viewer.said("Saved gristle-head-1.json");
    viewer.press("F12");
    viewer.said("Saved gristle-head-1.png");
    viewer.close();

    let replayed = report(&["sim", &scratch.path("gristle-head-1.json")]);
    let hashes = ["gameplay_hash", "effects_hash"].map(|key| replayed[key].as_str().unwrap());
    assert!(saved.ends_with(&format!("gameplay {}, effects {}", hashes[0], hashes[1])), "{saved} {hashes:?}");
    assert_eq!((&replayed["step"], &replayed["pieces"][0]["kind"]), (&json!(paused_at - 59), &json!("skull")));
    let read = |name: &str| serde_json::from_slice::<Value>(&std::fs::read(scratch.path(name)).unwrap()).unwrap();
    assert!(
        read("gristle-head-1.json")["events"].as_array().unwrap().iter().any(|event| event["set"]["blood"] == "absurd")
    );
    assert_eq!(read("config/gristle/viewer.json")["settings"], json!({"blood": "absurd"}));
    assert_eq!(image::open(scratch.path("gristle-head-1.png")).unwrap().width(), 301);
    let frames = puffin::FrameView::read(&mut std::fs::File::open(scratch.path("a.puffin")).unwrap()).unwrap();
    assert!(frames.scope_collection().fetch_by_name("GPU bodies").is_some());
}

#[test]
fn a_drag_slices_where_it_goes() {
    let scratch = Scratch::new();
    scratch.write("a.json", r#"{"bodies": [{}], "camera": {"eye": [0, 1.1, 2], "target": [0, 1.1, 0]}}"#);
    let viewer = Viewer::open(&scratch, &["view", "a.json"]);
    viewer.press("Escape");
    viewer.press("8");
    let moves = ["135", "145", "155", "165"].map(|x| vec!["mousemove", "--window", &viewer.window, x, "101"]);
    for (index, command) in moves.into_iter().chain([vec!["mouseup", "1"]]).enumerate() {
        viewer.wait_for_step(viewer.step() + 20);
        viewer.display.xdotool(&command);
        if index == 0 {
            viewer.display.xdotool(&["mousedown", "1"]);
        }
    }
    viewer.titled("1 pieces");
    viewer.press("ctrl+s");
    viewer.said("Saved gristle-a-1.json");
    viewer.close();
    let piece = &report(&["sim", &scratch.path("gristle-a-1.json")])["pieces"][0];
    assert!(piece["kind"] == "slice" && (25.0..50.0).contains(&piece["litres"].as_f64().unwrap()), "{piece}");
}

#[test]
fn a_watched_effects_file_can_be_broken_and_mended() {
    let scratch = Scratch::new();
    let effects =
        |tint: &str| format!(r#"{{"effects": {{"glow": [{{"lasts": true, "size": [400, 400], "tint": "{tint}"}}]}}}}"#);
    scratch.write("fx.json", effects("#0000ff"));
    scratch.write("stage.json", r#"{"stage": [100, 100], "effects": "fx.json", "events": [{"emit": {"effect": "glow", "at": [50, 50], "life": 3000}}]}"#);
    let viewer = Viewer::open(&scratch, &["stage.json"]);
    viewer.press("Escape");
    let mut shots = 0;
    let mut color = || {
        shots += 1;
        viewer.press("F12");
        viewer.said(&format!("Saved gristle-stage-{shots}.png"));
        image::open(scratch.path(&format!("gristle-stage-{shots}.png"))).unwrap().into_rgba8().get_pixel(150, 100).0
    };
    scratch.write("fx.json", effects("#0000ff").replace("size", "sise"));
    viewer.titled("a file is broken");
    assert!(viewer.said("error: ").contains("fx.json: line 1"));
    viewer.wait_for_step(viewer.step() + 5);
    assert_eq!(color(), [0, 0, 255, 255]);
    // Many editors save by renaming.
    std::fs::rename(scratch.write("fx.json~", effects("#00ff00")), scratch.path("fx.json")).unwrap();
    eventually("it is mended", || (!viewer.title().contains("broken")).then_some(()));
    assert_eq!(color(), [0, 255, 0, 255]);
    viewer.close();
}

#[test]
fn acting_after_going_back_forgets_only_what_the_player_did_later() {
    let keys = |event: Value| serde_json::from_value(event).unwrap();
    let mut session = gristle::session::Session::load("sever", &Overrides::default(), &[]).0.unwrap();
    for (step, event) in [
        (70, json!({"add": {"name": "new", "at": [1, 0, 1]}})),
        (130, json!({"hit": {"body": "new"}})),
        (200, json!({"kill": {"body": "new"}})),
    ] {
        session.seek(step).unwrap();
        session.act(keys(event)).unwrap();
    }
    session.seek(150).unwrap();
    assert!(session.act(keys(json!({"heal": {"body": "nobody"}}))).is_err() && session.played().len() == 3);
    session.act(keys(json!({"lose": {"body": "new", "part": "handL"}}))).unwrap();
    session.seek(10).unwrap();
    assert_eq!(session.play.bodies.len(), 1);
    session.seek(240).unwrap();
    let replayed = play(&session.play.script.to_json(4.0, root()).unwrap(), 4.0);
    assert_eq!(
        (replayed.world.hash(), replayed.effects_hash()),
        (session.play.world.hash(), session.play.effects_hash())
    );
    let info = replayed.world.body(replayed.bodies[1]).unwrap();
    assert!(info.health < 100.0 && info.health > 0.0 && !info.lost.is_empty());
}

#[test]
fn it_draws_frame_after_frame_on_wayland() {
    let scratch = Scratch::new();
    let folder = scratch.path("");
    let mut weston = Command::new("weston");
    weston.args(["--backend=headless-backend.so", "--socket=test", "--no-config"]);
    weston.arg(format!("--log={}", scratch.path("weston")));
    let _compositor = Running(weston.env("XDG_RUNTIME_DIR", &folder).spawn().expect("Weston is installed"));
    eventually("Weston listens", || Path::new(&scratch.path("test")).exists().then_some(()));

    let mut command = gristle(&["view", "pistol", "--validate"]);
    command.env("XDG_RUNTIME_DIR", &folder).env("XDG_CONFIG_HOME", &folder).env("WAYLAND_DISPLAY", "test");
    // This has the client library write each request to the compositor.
    command.env("WAYLAND_DEBUG", "client").stderr(std::fs::File::create(scratch.path("log")).unwrap());
    let mut viewer = Running(command.spawn().unwrap());
    eventually("it has shown five frames", || {
        let log = std::fs::read_to_string(scratch.path("log")).unwrap();
        assert_eq!(viewer.0.try_wait().unwrap(), None, "{log}");
        let titles = log.lines().filter(|line| line.contains("set_title") && line.contains("| step "));
        (titles.count() >= 5 && log.matches(".attach(wl_buffer").count() >= 5).then_some(())
    });
}
