//! `gristle bench`.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use ash::vk;
use gristle_render::Pass;
use serde::Serialize;

use crate::cli::{self, Shared};
use crate::console;
use crate::file_kind::FileKind;
use crate::gpu::Context;
use crate::play::Play;
use crate::report::{PassReport, Spread};
use crate::scenario::Script;
use crate::scene::{Floor, Painted, Painter, Quality, Shot};

#[derive(clap::Args)]
pub struct Options {
    /// Built-in names or JSON files
    #[arg(default_values = ["skirmish", "massacre"])]
    scenarios: Vec<String>,
    /// The size of the target
    #[arg(long, value_name = "WxH", default_value = "1920x1080", value_parser = cli::size)]
    size: [u32; 2],
    /// Frames to measure, spread over each scenario's last half second
    #[arg(long, value_name = "N", default_value_t = 15, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    frames: u32,
    /// Keep the device busy while the CPU steps, so that its clocks stay up [default: true, but for a software device]
    #[arg(long, value_name = "BOOL")]
    overlap: Option<bool>,
    /// The samples of the target. The floor always has one
    #[arg(long, value_name = "1|4", default_value = "1", value_parser = samples)]
    samples: vk::SampleCountFlags,
    /// Draw as a host that gives no receivers, no shadow map and no dual-source blending
    #[arg(long)]
    plain_host: bool,
    /// Show what has changed since a run with --json
    #[arg(long, value_name = "OLD.json")]
    compare: Option<std::path::PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn samples(text: &str) -> Result<vk::SampleCountFlags, &'static str> {
    match text {
        "1" => Ok(vk::SampleCountFlags::TYPE_1),
        "4" => Ok(vk::SampleCountFlags::TYPE_4),
        _ => Err("write 1 or 4"),
    }
}

/// The passes whose sum is held against the floor.
const IN_RATIO: [Pass; 6] = [Pass::Stains, Pass::Skin, Pass::Interior, Pass::Guts, Pass::Gibs, Pass::Lens];
const MEASURED_SECONDS: f32 = 0.5;
/// Milliseconds of work that a card is given before anything is measured, in which its clocks rise.
const WARM_UP_MS: f32 = 300.0;
/// The most spare runs of the floor in one submission.
const MOST_SPARE_RUNS: u32 = 4096;

#[derive(Serialize)]
struct Report {
    device: String,
    size: [u32; 2],
    samples: u32,
    plain_host: bool,
    scenarios: Vec<ScenarioReport>,
}

#[derive(Serialize)]
struct ScenarioReport {
    name: String,
    floor_ms: f32,
    ratio: f32,
    cpu: Vec<StageReport>,
    passes: Vec<PassReport>,
    /// The megabytes that the renderer holds on the device.
    memory_mb: f32,
}

#[derive(Serialize)]
struct StageReport {
    name: &'static str,
    #[serde(flatten)]
    time: Spread,
}

pub fn run(options: &Options, shared: &Shared) -> Result<()> {
    let old = options
        .compare
        .as_deref()
        .map(|path| FileKind::BenchReport.read(path, super::compare::Report::read))
        .transpose()?;
    let plays = options.scenarios.iter().map(|name| Play::new(Script::load(name, &shared.overrides)?.warn()));
    let plays = plays.collect::<Result<Vec<_>>>()?;
    let mut context = Context::new(&shared.gpu)?.keeping_pipelines()?;
    // A software device takes most of a minute to build them all.
    context.defers_pipelines = context.is_software;
    context.features.dual_src_blend &= !options.plain_host;
    if context.nanoseconds_a_tick.is_none() {
        bail!("{} has no timestamps on its graphics queue, so nothing can be timed", context.name);
    }
    let scenarios = plays.into_iter().map(|play| measure(&context, play, options)).collect::<Result<_>>()?;
    let report = Report {
        device: context.name.clone(),
        size: options.size,
        samples: options.samples.as_raw(),
        plain_host: options.plain_host,
        scenarios,
    };
    context.finish()?;
    super::print(&report, options.json)?;
    if let Some(old) = old {
        let changes = old.changes_to(&serde_json::from_value(serde_json::to_value(&report)?)?)?;
        // With --json, standard output stays one line of JSON.
        if options.json { console::say(changes.trim_end()) } else { console::print(changes.trim_end())? }
    }
    Ok(())
}

fn measure(context: &Context, mut play: Play, options: &Options) -> Result<ScenarioReport> {
    let name = play.script.source.name.clone();
    console::say(format_args!("measuring {name}"));
    play.run_to(play.script.seconds - MEASURED_SECONDS)?;
    let (first, last) = (play.world.steps(), play.script.rate.steps_in(play.script.seconds));
    let shares = !options.plain_host;
    let quality =
        Quality { samples: options.samples, shares_receivers: shares, shares_shadows: shares, ..Quality::MEASURED };
    let mut painter = Painter::new(context, &play, options.size, quality)?;
    let is_multisampled = options.samples != Quality::MEASURED.samples;
    let single = is_multisampled.then(|| Painter::new(context, &play, options.size, Quality::MEASURED));
    let mut single = single.transpose()?;
    let mut floor = Floor::new(context, options.size)?;
    // A software device builds each pipeline in its first draw.
    painter.paint(&play, &Shot::of(&play))?;
    painter.paint(&play, &interior(&play))?;
    let first_floor_ms = floor.time(under_floor(&mut painter, &mut single, &play)?, &play)?;
    // A software device has no clocks to drop, and would take the CPU from the steps that are being timed.
    let overlaps = options.overlap.unwrap_or(!context.is_software);
    let mut steps = Vec::new();
    let mut floors: Vec<f32> = Vec::new();
    let mut idle_ms = WARM_UP_MS;
    // Frame 0 only warms up.
    for frame in u64::from(!overlaps)..=u64::from(options.frames) {
        let start = Instant::now();
        while play.world.steps() < first + (last - first) * frame / u64::from(options.frames) {
            steps.push(play.step()?);
        }
        if frame > 0 {
            // Recording takes about as long again.
            idle_ms = 2e3 * start.elapsed().as_secs_f32();
        }
        for shot in [Shot::of(&play), interior(&play)] {
            painter.queue(&play, &shot)?;
            if !overlaps {
                painter.wait()?;
            }
        }
        if overlaps {
            let spare = (idle_ms / floors.last().unwrap_or(&first_floor_ms)).ceil() as u32;
            floors.extend(floor.queue(
                under_floor(&mut painter, &mut single, &play)?,
                &play,
                spare.min(MOST_SPARE_RUNS),
            )?);
        } else {
            floors.push(floor.time(under_floor(&mut painter, &mut single, &play)?, &play)?);
        }
        puffin::GlobalProfiler::lock().new_frame();
    }
    floors.extend(floor.wait()?);
    floors.drain(..usize::from(overlaps));
    painter.wait()?;
    let mut frames = Vec::new();
    let mut painted = painter.take_painted().skip(2 * usize::from(overlaps));
    while let Some((mut whole, interior)) = painted.next().zip(painted.next()) {
        whole.timings.extend(timing(&interior, Pass::Interior));
        frames.push(whole);
    }
    drop(painted);

    let whole = painter.picture(&play, &Shot::of(&play))?;
    let mut passes = Vec::new();
    let mut sum = 0.0;
    for pass in Shot::of(&play).passes.into_iter().chain([Pass::Interior]) {
        let time = Spread::of(
            frames.iter().map(|frame| timing(frame, pass).and_then(|timing| timing.milliseconds).unwrap_or(0.0)),
        );
        let items = Spread::of(frames.iter().map(|frame| timing(frame, pass).map_or(0.0, |timing| timing.items as f32)))
            .ms as u32;
        let coverage = if pass == Pass::Interior {
            let [level, alone] = [vec![], vec![pass]].map(|passes| Shot { passes, ..Shot::of(&play) });
            let level = painter.picture(&play, &level)?;
            painter.share_changed(&play, &level, &alone)?
        } else {
            painter.coverage(&play, &whole, pass)?
        };
        passes.push(PassReport { name: pass.name(), time, items, coverage });
        sum += if IN_RATIO.contains(&pass) { time.ms } else { 0.0 };
    }
    let stage = |name, times: Vec<Duration>| StageReport {
        name,
        time: Spread::of(times.iter().map(|time| time.as_secs_f32() * 1e3)),
    };
    let cpu = vec![
        stage("physics", steps.iter().map(|step| step.physics).collect()),
        stage("gore", steps.iter().map(|step| step.gore).collect()),
        stage("record", frames.iter().map(|frame| frame.recording).collect()),
    ];
    let memory_mb = frames.iter().map(|frame| frame.memory).max().unwrap_or(0) as f32 / 1e6;
    let floor_ms = Spread::of(floors).ms;
    Ok(ScenarioReport { name, floor_ms, ratio: sum / floor_ms, cpu, passes, memory_mb })
}

/// The painter whose last frame the floor runs over. Where the measured one has several samples, another draws the bare level.
fn under_floor<'a, 'context>(
    measured: &'a mut Painter<'context>,
    single: &'a mut Option<Painter<'context>>,
    play: &Play,
) -> Result<&'a mut Painter<'context>> {
    let Some(single) = single else { return Ok(measured) };
    single.queue(play, &Shot { passes: Vec::new(), ..Shot::of(play) })?;
    Ok(single)
}

/// The bodies pass draws the same flesh, within its own time. A host that draws its own characters pays for it apart.
fn interior(play: &Play) -> Shot {
    Shot { passes: vec![Pass::BodyShadows, Pass::Bodies, Pass::Interior], ..Shot::of(play) }
}

fn timing(frame: &Painted, pass: Pass) -> Option<&gristle_render::Timing> {
    frame.timings.iter().find(|timing| timing.pass == pass)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}x{}", self.device, self.size[0], self.size[1])?;
        if self.samples > 1 {
            write!(f, ", with {} samples", self.samples)?;
        }
        if self.plain_host {
            write!(f, ", as a plain host")?;
        }
        for ScenarioReport { name, floor_ms, ratio, cpu, passes, memory_mb } in &self.scenarios {
            writeln!(
                f,
                "\n\n{name}: ratio {ratio:.3}, against a floor of {floor_ms:.2} ms, with {memory_mb:.0} MB on the device"
            )?;
            write!(f, "{:18}{:>10}{:>10}{:>8}{:>10}", "", "median ms", "p99 ms", "items", "coverage")?;
            for StageReport { name, time } in cpu {
                write!(f, "\n  CPU {name:12}{:10.2}{:10.2}", time.ms, time.p99_ms)?;
            }
            for PassReport { name, time, items, coverage } in passes {
                write!(f, "\n  GPU {name:12}{:10.2}{:10.2}{items:8}{:9.2}%", time.ms, time.p99_ms, coverage * 100.0)?;
            }
        }
        Ok(())
    }
}
