//! The command line.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand};

use crate::commands::{bench, check, devices, particles, render, schema, shaders, sim, write_file};
use crate::console::say;
use crate::failure::exit_code;
use crate::gpu::GpuOptions;
use crate::scenario::Overrides;
use crate::window;

/// Blood, wounds, dismemberment and particle effects for games.
#[derive(Parser)]
#[command(name = "gristle", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// A scenario to view: a built-in name or a JSON file [default: demo]
    scenario: Option<String>,
    #[command(flatten)]
    shared: Shared,
}

/// The options that several commands take.
#[derive(Args)]
#[command(next_help_heading = "Shared options")]
pub struct Shared {
    #[command(flatten)]
    pub overrides: Overrides,
    #[command(flatten)]
    pub gpu: GpuOptions,
    /// Write a profile that puffin_viewer opens
    #[arg(long, global = true, value_name = "FILE.puffin")]
    profile: Option<PathBuf>,
    /// Serve the profile to puffin_viewer [default: 127.0.0.1:8585]
    #[arg(long, global = true, value_name = "ADDRESS:PORT", num_args = 0..=1, require_equals = true, default_missing_value = "127.0.0.1:8585")]
    puffin_server: Option<SocketAddr>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the viewer, or with no display render the scenario to files
    View {
        /// A built-in name or a JSON file [default: demo]
        scenario: Option<String>,
    },
    /// Render a scenario with no window
    Render(render::Options),
    /// Simulate a scenario, with no Vulkan
    Sim(sim::Options),
    /// Throw one effect at the origin, and list or draw its particles
    Particles(particles::Options),
    /// Check any file that Gristle reads, and say what it is
    Check(check::Options),
    /// Print the JSON Schema of a kind of file
    Schema { kind: schema::Kind },
    /// Time each stage and each pass
    Bench(bench::Options),
    /// List Vulkan devices, and why any is unfit
    Devices,
    /// List the registers, instructions and spills of each shader, as the device's compiler reports them
    Shaders(shaders::Options),
}

pub fn run() -> ExitCode {
    match dispatch(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            say(format_args!("error: {error:#}"));
            exit_code(&error).into()
        }
    }
}

fn dispatch(Cli { command, scenario, shared }: Cli) -> Result<()> {
    if let Some(stray) = scenario.as_ref().filter(|_| command.is_some()) {
        return Err(crate::failure::bad_input(format!("{stray:?} must come after the command")));
    }
    let profile = shared.profile.as_ref().map(|path| (path, puffin::GlobalFrameView::default()));
    let serve = |address: SocketAddr| {
        puffin_http::Server::new(&address.to_string())
            .with_context(|| format!("--puffin-server: cannot listen on {address}"))
    };
    let server = shared.puffin_server.map(serve).transpose()?;
    shared.puffin_server.inspect(|address| say(format_args!("serving the profile: run puffin_viewer --url {address}")));
    puffin::set_scopes_on(profile.is_some() || server.is_some());
    match command.unwrap_or(Command::View { scenario }) {
        Command::View { scenario } => window::run(scenario.as_deref().unwrap_or(window::FRESH_SCENE), &shared),
        Command::Render(options) => render::run(&options, &shared),
        Command::Sim(options) => sim::run(&options, &shared),
        Command::Particles(options) => particles::run(&options, &shared),
        Command::Check(options) => check::run(&options),
        Command::Schema { kind } => schema::run(kind),
        Command::Bench(options) => bench::run(&options, &shared),
        Command::Devices => devices::run(),
        Command::Shaders(options) => shaders::run(&options, &shared),
    }?;
    if let Some((path, frames)) = profile {
        puffin::GlobalProfiler::lock().new_frame();
        write_file(path, |file| frames.lock().write(file))?;
    }
    Ok(())
}

/// Parses `WxH`.
pub fn size(text: &str) -> Result<[u32; 2], String> {
    const MOST: u32 = 8192;
    let side = |digits: &str| digits.trim().parse().ok().filter(|side| (1..=MOST).contains(side));
    let sides = text.split_once(['x', 'X']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or(format!("write a width and a height from 1 to {MOST}, such as 1280x720"))
}

pub fn point(text: &str) -> Result<[f32; 3], &'static str> {
    let numbers = text.split(',').map(|number| number.trim().parse().ok().filter(|number: &f32| number.is_finite()));
    let point = numbers.collect::<Option<Vec<f32>>>().and_then(|numbers| numbers.try_into().ok());
    point.ok_or("write three numbers with commas between them, such as 1,0,-2.5")
}

pub fn seconds(text: &str) -> Result<f32, String> {
    let most = crate::scenario::MAX_SECONDS;
    text.parse()
        .ok()
        .filter(|seconds| (0.0..=most).contains(seconds))
        .ok_or(format!("write a number of seconds from 0 to {most}"))
}
