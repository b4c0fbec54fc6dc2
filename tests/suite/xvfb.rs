//! A display of a test's own, and the programs on it.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::running::{Running, eventually};
use crate::*;

pub struct Display {
    pub name: String,
    _server: Running,
}

impl Display {
    pub fn new() -> Self {
        // By default it resets whenever its last client leaves, and refuses the next meanwhile.
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1400x900x24"])
            .stdout(Stdio::piped())
            .spawn();
        let mut server = Running(server.expect("Xvfb is installed"));
        Self {
            name: format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap()),
            _server: server,
        }
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output =
            Command::new("xdotool").args(arguments).env("DISPLAY", &self.name).output().expect("xdotool is installed");
        text(&output.stdout).trim().to_owned()
    }

    /// The window that has this in its title, once there is one.
    pub fn window(&self, title: &str) -> String {
        eventually(title, || Some(self.xdotool(&["search", "--name", title])).filter(|id| !id.is_empty()))
    }
}
