//! `gristle particles`.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use glam::Vec3;
use gristle_core::{Particle, Spawn, json};
use serde::Serialize;

use super::render::{check_png, save};
use crate::camera::Camera;
use crate::cli::{self, Shared};
use crate::console;
use crate::failure::bad_input;
use crate::gpu::Context;
use crate::play::Play;
use crate::scenario::{Script, Sky, load_effects, space};
use crate::scene::{Painter, Quality, Shot};

#[derive(clap::Args)]
pub struct Options {
    /// An effects file, or gallery or gallery2d
    file: String,
    /// The effect's name
    effect: String,
    /// The file is for a 2D stage
    #[arg(long = "2d")]
    flat: bool,
    /// Seconds after it is thrown
    #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = cli::seconds)]
    at: f32,
    /// Spawn keys, such as '{"life": 2, "dir": [0, 1, 0]}'
    #[arg(long, value_name = "JSON", default_value = "{}")]
    spawn: String,
    /// Draw the particles to this .png file
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    /// The picture's size
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = cli::size)]
    size: [u32; 2],
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    particles: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    pos: Vec<f32>,
    vel: Vec<f32>,
    size: f32,
    age: f32,
    life: f32,
    color: [f32; 4],
}

pub fn run(options: &Options, shared: &Shared) -> Result<()> {
    options.out.as_deref().map_or(Ok(()), check_png)?;
    let effects = load_effects(&options.file, Path::new(&options.file), space(options.flat))?;
    let (mut spawn, doubts): (Spawn, _) =
        json::parse_with_warnings(&options.spawn).map_err(|error| bad_input(format!("--spawn: {error}")))?;
    doubts.iter().for_each(|warning| console::say(format_args!("warning: --spawn: {warning}")));
    let seed = shared.overrides.seed.unwrap_or(0);
    (spawn.effect, spawn.seed) = (options.effect.clone(), spawn.seed.or(Some(seed)));
    let (warnings, stage) = (effects.warnings().to_vec(), options.flat.then(Default::default));
    let mut script = Script { effects: Some(effects), seed, stage, sky: Sky::Dusk, warnings, ..Script::default() };
    script.source.name.clone_from(&options.file);
    // Only the file's own cap holds here, unless --set says otherwise.
    script.settings.max_particles = 4_000_000;
    shared.overrides.apply_settings(&mut script.settings)?;
    let mut play = Play::new(script.warn())?;
    if let Some(particles) = play.particles() {
        particles.emit(spawn).map_err(|error| bad_input(format!("{}: {error}", options.file)))?;
    }
    play.run_to(options.at)?;
    let mut particles: Vec<Particle> = play.particles().map(|particles| particles.iter().collect()).unwrap_or_default();
    particles.sort_by(|a, b| b.age.total_cmp(&a.age));
    if let Some(path) = &options.out {
        frame(&mut play, &particles);
        let context = Context::for_pictures(&shared.gpu)?.keeping_pipelines()?;
        let picture = Painter::new(&context, &play, options.size, Quality::BEST)?.picture(&play, &Shot::of(&play))?;
        context.finish()?;
        save(&picture, path)?;
        if !options.json {
            return console::print(format_args!("{} particles", particles.len()));
        }
    }
    let axes = if options.flat { 2 } else { 3 };
    let row = |p: &Particle| Row {
        pos: p.position[..axes].into(),
        vel: p.velocity[..axes].into(),
        size: p.size,
        age: p.age,
        life: p.life,
        color: p.color,
    };
    super::print(&Report { particles: particles.iter().map(row).collect() }, options.json)
}

/// Aims the camera, or the stage, at the origin and all the particles.
fn frame(play: &mut Play, particles: &[Particle]) {
    let reaches = |sign: f32| {
        particles.iter().map(move |p| Vec3::from(p.position) + sign * p.extent[0].abs().max(p.extent[1].abs()) * 0.6)
    };
    let (low, high) =
        (reaches(-1.0).fold(Vec3::splat(-0.1), Vec3::min), reaches(1.0).fold(Vec3::splat(0.1), Vec3::max));
    let size = ((high - low) * 1.2).truncate().max(glam::Vec2::splat(32.0));
    play.camera = Camera::framing(low.midpoint(high), (high - low).max_element() * 0.6);
    play.script.stage = play.script.stage.map(|_| [(low.midpoint(high).truncate() - size / 2.0).into(), size.into()]);
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Row { pos, vel, size, age, life, color } in &self.particles {
            writeln!(f, "pos {pos:.3?} vel {vel:.3?} size {size:.3} age {age:.3} life {life:.3} color {color:.2?}")?;
        }
        write!(f, "{} particles", self.particles.len())
    }
}
