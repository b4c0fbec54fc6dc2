//! `gristle bench`.

use std::fmt;
use std::time::Duration;

use anyhow::{Result, bail};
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
    /// Show what has changed since a run with --json
    #[arg(long, value_name = "OLD.json")]
    compare: Option<std::path::PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// The passes whose sum is held against the floor.
const IN_RATIO: [Pass; 6] = [Pass::Stains, Pass::Skin, Pass::Interior, Pass::Guts, Pass::Gibs, Pass::Lens];
const MEASURED_SECONDS: f32 = 0.5;

#[derive(Serialize)]
struct Report {
    device: String,
    size: [u32; 2],
    scenarios: Vec<ScenarioReport>,
}

#[derive(Serialize)]
struct ScenarioReport {
    name: String,
    floor_ms: f32,
    ratio: f32,
    cpu: Vec<StageReport>,
    passes: Vec<PassReport>,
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
    let context = Context::new(&shared.gpu, None)?;
    if context.nanoseconds_a_tick.is_none() {
        bail!("{} has no timestamps on its graphics queue, so nothing can be timed", context.name);
    }
    let scenarios = plays.into_iter().map(|play| measure(&context, play, options)).collect::<Result<_>>()?;
    let report = Report { device: context.name.clone(), size: options.size, scenarios };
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
    let mut painter = Painter::new(context, &play, options.size, Quality::MEASURED)?;
    let mut floor = Floor::new(context, options.size)?;
    // A software device builds each pipeline in its first draw.
    painter.paint(&play, &Shot::of(&play))?;
    painter.paint(&play, &interior(&play))?;
    floor.time(&mut painter, &play)?;
    let (mut steps, mut frames, mut floors) = (Vec::new(), Vec::new(), Vec::new());
    for frame in 1..=u64::from(options.frames) {
        while play.world.steps() < first + (last - first) * frame / u64::from(options.frames) {
            steps.push(play.step()?);
        }
        let mut painted = painter.paint(&play, &Shot::of(&play))?;
        painted.timings.extend(timing(&painter.paint(&play, &interior(&play))?, Pass::Interior));
        frames.push(painted);
        floors.push(floor.time(&mut painter, &play)?);
        puffin::GlobalProfiler::lock().new_frame();
    }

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
    let floor_ms = Spread::of(floors).ms;
    Ok(ScenarioReport { name, floor_ms, ratio: sum / floor_ms, cpu, passes })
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
        for ScenarioReport { name, floor_ms, ratio, cpu, passes } in &self.scenarios {
            writeln!(f, "\n\n{name}: ratio {ratio:.3}, against a floor of {floor_ms:.2} ms")?;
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
