//! `gristle sim`.

use std::time::Duration;

use anyhow::Result;
use gristle_core::Accumulator;

use crate::cli::{self, Shared};
use crate::play::Play;
use crate::report::SimReport;
use crate::scenario::Script;

#[derive(clap::Args)]
pub struct Options {
    /// A built-in name or a JSON file
    scenario: String,
    /// When to stop [default: the scenario's end]
    #[arg(long, value_name = "SECONDS", value_parser = cli::seconds)]
    at: Option<f32>,
    /// Feed the clock this many frames a second. Several, such as 30,144,7, take turns
    #[arg(long, value_name = "N", value_delimiter = ',', default_value = "60", value_parser = frame_length)]
    fps: Vec<Duration>,
    /// Report the blood on the nearest surface within 5 cm of a point. It may be given many times
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true, value_parser = cli::point)]
    probe: Vec<[f32; 3]>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn frame_length(text: &str) -> Result<Duration, &'static str> {
    let rate = text.parse::<f64>().ok().filter(|rate| (0.01..=100_000.0).contains(rate));
    rate.map(|rate| Duration::from_secs_f64(1.0 / rate)).ok_or("write a number from 0.01 to 100000")
}

pub fn run(options: &Options, shared: &Shared) -> Result<()> {
    let mut play = Play::new(Script::load(&options.scenario, &shared.overrides)?.warn())?;
    let end = play.script.rate.steps_in(options.at.unwrap_or(play.script.seconds));
    let mut clock = Accumulator::new(play.script.rate, u32::MAX);
    for &length in options.fps.iter().cycle() {
        if play.world.steps() >= end {
            break;
        }
        for _ in 0..u64::from(clock.advance(length)).min(end - play.world.steps()) {
            play.step()?;
        }
        puffin::GlobalProfiler::lock().new_frame();
    }
    super::print(&SimReport::probed(&play, &options.probe), options.json)
}
