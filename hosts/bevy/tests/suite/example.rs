//! The example can be played, in a real window.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::channel;
use std::time::Duration;

/// It is ended however the test ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn its_targets_are_shot_and_sliced_by_the_mouse_through_a_resize() {
    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-screen", "0", "1280x720x24"]).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = Running(server.spawn().expect("Xvfb must be installed"));
    let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
    let xdotool = |words: &str| {
        let status = Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &display).status().unwrap();
        assert!(status.success(), "xdotool {words}");
    };

    // `cargo test` builds the examples too, unless it is given a target.
    let mut game = Command::new(std::env::current_exe().unwrap().with_file_name("../examples/play"));
    game.env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY").env("NO_COLOR", "1").env("WGPU_VALIDATION", "0");
    let mut game = Running(game.stderr(Stdio::piped()).spawn().unwrap());
    let (sender, lines) = channel();
    let log = BufReader::new(game.0.stderr.take().unwrap());
    std::thread::spawn(move || log.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let mut told = Vec::new();
    let mut wait_for = |words: &str| loop {
        let line = lines.recv_timeout(Duration::from_secs(300)).unwrap_or_else(|_| panic!("no {words:?} in {told:#?}"));
        assert!(!line.contains(" ERROR ") && !line.contains("WARN bevy_gristle"), "{line}");
        if told.push_mut(line).contains(words) {
            break;
        }
    };

    wait_for("is ready");
    xdotool("search --name Gristle windowsize 320 240 mousemove 160 120 click 1");
    wait_for("was hit by shotgun");
    xdotool("click 3");
    wait_for("has been sliced");
}
