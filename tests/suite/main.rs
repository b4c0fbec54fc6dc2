//! The whole product: simulation, pictures, the program and its window. Every picture is drawn under the
//! validation layer.

mod anatomy;
mod any_rig;
mod artist;
mod bleeding;
mod body_looks;
mod budget;
mod capacities;
mod cards;
mod cast;
mod contract;
mod conventions;
mod cosmetics;
mod cover;
mod creatures;
mod crowds;
mod deformation;
mod determinism;
mod edited_saves;
mod endurance;
mod error_kinds;
mod examples;
mod exporters;
mod files;
mod flesh;
mod gameplay;
mod glb;
mod heap;
mod heaps;
mod host;
mod hosted;
mod hostile;
mod hostile_games;
mod ignored;
mod import;
mod kinds;
mod large_files;
mod layers;
mod level_looks;
mod likeness;
mod limb_rules;
mod liquid;
mod manual;
mod messages;
mod mirrors;
mod observer;
mod outfits;
mod passed_over;
mod passes;
mod pictures;
mod program;
mod ragdolls;
mod ranges;
mod reactions;
mod real_files;
mod recording;
mod references;
mod released;
mod rigging;
mod rollback;
#[cfg(unix)]
mod running;
mod save_sections;
mod saves;
mod shoulders;
mod signatures;
mod sizes;
mod skin;
mod slices;
mod sprites;
mod stain_pictures;
mod stain_rules;
mod switches;
mod walls;
#[cfg(target_os = "linux")]
mod window;
mod workers;
mod wounds;
#[cfg(target_os = "linux")]
mod xvfb;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use gristle::play::Play;
use gristle::scenario::{Overrides, Script};
use serde_json::{Value, json};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A built-in scenario, or one given as JSON, at `seconds`, with some settings changed.
fn play_with(scenario: &str, settings: &[&str], seconds: f32) -> Play {
    let overrides = Overrides { settings: settings.iter().map(|&pair| pair.into()).collect(), ..Overrides::default() };
    let script = match scenario.starts_with('{') {
        true => Script::from_json("test", scenario, root(), &overrides),
        false => Script::load(scenario, &overrides),
    };
    let mut play = Play::new(script.unwrap()).unwrap();
    play.run_to(seconds).unwrap();
    play
}

fn play(scenario: &str, seconds: f32) -> Play {
    play_with(scenario, &[], seconds)
}

/// A scenario that is built as JSON, at `seconds`.
fn staged(scenario: Value, seconds: f32) -> Play {
    play(&scenario.to_string(), seconds)
}

fn stains(play: &Play, kind: gristle_core::StainKind) -> usize {
    play.frame(1.0).counts().stains_of(kind)
}

fn gristle(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gristle"));
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

/// The JSON that a command prints, which must succeed.
fn report(arguments: &[&str]) -> Value {
    let Output { status, stdout, stderr } = gristle(arguments).arg("--json").output().unwrap();
    assert!(status.success(), "{}", text(&stderr));
    serde_json::from_slice(&stdout).unwrap()
}

/// The message of a command that must fail with `code`, and print no result.
fn failure(command: &mut Command, code: i32) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert_eq!((status.code(), text(&stdout)), (Some(code), ""), "{}", text(&stderr));
    text(&stderr).into()
}

/// A folder that goes when it is dropped.
struct Scratch(tempfile::TempDir);

impl Scratch {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        let path: PathBuf = self.0.path().join(name);
        path.to_str().unwrap().into()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }
}
