//! The real window, under Xvfb.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use crate::*;

/// Kills a process that a failing test would otherwise leave running.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn eventually<T>(what: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = poll() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(180), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

#[test]
fn the_window_opens_resizes_shoots_and_closes() {
    // By default it resets whenever its last client leaves, and refuses the viewer meanwhile.
    let server = Command::new("Xvfb")
        .args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1400x900x24"])
        .stdout(Stdio::piped())
        .spawn();
    let mut server = Running(server.expect("Xvfb is installed"));
    let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
    let xdotool = |arguments: &[&str]| {
        let output =
            Command::new("xdotool").args(arguments).env("DISPLAY", &display).output().expect("xdotool is installed");
        text(&output.stdout).trim().to_owned()
    };
    let scratch = Scratch::new();
    let scenario =
        scratch.write("head.json", r#"{"bodies": [{}], "camera": {"eye": [2, 1.68, 0], "target": [0, 1.68, 0]}}"#);
    let mut viewer = Running(gristle(&["view", &scenario, "--validate"]).env("DISPLAY", &display).spawn().unwrap());

    let window =
        eventually("it has drawn", || Some(xdotool(&["search", "--name", "GPU ms"])).filter(|id| !id.is_empty()));
    let titled = |part: &str| eventually(part, || xdotool(&["getwindowname", &window]).contains(part).then_some(()));
    xdotool(&["windowsize", &window, "301", "203"]);
    titled("301x203");
    xdotool(&["mousemove", "--window", &window, "150", "101", "click", "--repeat", "2", "1"]);
    titled("1 pieces");
    xdotool(&["windowfocus", "--sync", &window, "key", "Escape"]);
    assert!(eventually("it has closed", || viewer.0.try_wait().unwrap()).success());
}
