//! `gristle render`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use image::RgbaImage;

use crate::cli::{self, Shared};
use crate::failure::bad_input;
use crate::gpu::Context;
use crate::play::Play;
use crate::report::{PassReport, SimReport, Spread};
use crate::scenario::Script;
use crate::scene::{Painter, Quality, Shot};

#[derive(clap::Args)]
pub struct Options {
    /// A built-in name or a JSON file
    scenario: String,
    /// The .png file to write
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// The moment to show [default: the scenario's end]
    #[arg(long, value_name = "SECONDS", value_parser = cli::seconds)]
    at: Option<f32>,
    /// The picture's size
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = cli::size)]
    size: [u32; 2],
    /// Print JSON, with each pass's time and coverage
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, shared: &Shared) -> Result<()> {
    check_png(&options.out)?;
    let mut play = Play::new(Script::load(&options.scenario, &shared.overrides)?.warn())?;
    let context = Context::new(&shared.gpu, None)?;
    play.run_to(options.at.unwrap_or(play.script.seconds))?;
    let mut painter = Painter::new(&context, &play, options.size, Quality::BEST)?;
    let picture = painter.picture(&play, &Shot::of(&play))?;
    let mut report = SimReport::new(&play);
    if options.json {
        // A software device builds each pipeline in its first draw, so the second frame is the one that is timed.
        let timings = painter.paint(&play, &Shot::of(&play))?.timings;
        let passes = timings.iter().map(|timing| {
            let coverage = painter.coverage(&play, &picture, timing.pass)?;
            Ok(PassReport {
                name: timing.pass.name(),
                time: Spread::of(timing.milliseconds),
                items: timing.items,
                coverage,
            })
        });
        report.passes = Some(passes.collect::<Result<_>>()?);
    }
    drop(painter);
    context.finish()?;
    save(&picture, &options.out)?;
    super::print(&report, options.json)
}

pub fn check_png(path: &Path) -> Result<()> {
    match path.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("png") => Ok(()),
        _ => Err(bad_input(format!("--out {}: only a .png can be written", path.display()))),
    }
}

pub fn save(picture: &RgbaImage, path: &Path) -> Result<()> {
    super::write_file(path, |file| Ok(picture.write_to(file, image::ImageFormat::Png)?))
}

/// The share of the pixels of `whole` that change by more than 2/255 when one pass is left out.
/// What `view` does with no display: writes a picture every two seconds into a new folder.
pub fn stills(mut play: Play, shared: &Shared) -> Result<()> {
    let context = Context::new(&shared.gpu, None)?;
    let name = Path::new(&play.script.source.name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let folder = PathBuf::from(format!("gristle-{name}"));
    eprintln!("There is no display, so the scenario is rendered to pictures in {}", folder.display());
    let mut painter = Painter::new(&context, &play, [1280, 720], Quality::BEST)?;
    let count = (play.script.seconds / 2.0).ceil().clamp(1.0, 30.0) as u32;
    for index in 1..=count {
        play.run_to(play.script.seconds * index as f32 / count as f32)?;
        let path = folder.join(format!("{index:02}.png"));
        save(&painter.picture(&play, &Shot::of(&play))?, &path)?;
        println!("{}", path.display());
    }
    drop(painter);
    context.finish()
}
