//! A small Vulkan engine that draws its own characters, and two games on it. It skins and shades them with its own
//! shaders, casts its own shadows and records on a second thread. It uses only Gristle's public interface, and never
//! `Pass::Bodies`.
//!
//! `cargo run --example ash_host -- --help` lists what it can do.

mod engine;
mod games;
mod render_thread;
mod swapchain;
mod window;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Parser;

use engine::packet::Style;
use games::Game;
use render_thread::{Instance, RenderThread};

/// The frames that are played before a picture is taken, at 60 a second.
const FRAMES: u32 = 170;

#[derive(Parser)]
struct Options {
    /// A skinned glTF or GLB character to play with [default: a puppet of tubes, with physics of its own]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// Have stains and skin write a G-buffer, which the engine lights
    #[arg(long)]
    deferred: bool,
    #[command(flatten)]
    style: Style,
    /// Write a picture, and open no window
    #[arg(long, value_name = "FILE.png")]
    out: Option<PathBuf>,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let mut game: Box<dyn Game> = match &options.model {
        Some(path) => Box::new(games::fight::Fight::new(engine::loader::load(path)?)?),
        None => Box::new(games::own_physics::OwnPhysics::new()?),
    };
    let Some(path) = &options.out else { return window::run(game, &options) };
    let instance = Instance::new(None)?;
    let mut renderer = RenderThread::start(&instance, None, game.character(), &options);
    let mut packet = renderer.free_packet()?;
    (0..FRAMES).try_for_each(|_| game.frame(Duration::from_secs(1) / 60, &mut packet))?;
    renderer.draw(packet, None);
    Ok(renderer.finish()?.save(path)?)
}
