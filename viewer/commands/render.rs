//! `gristle render`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use image::RgbaImage;

use super::movie::{Container, Movie};
use crate::cli::{self, Shared};
use crate::console;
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
    /// A .png of one moment, or for the whole run a .gif, an .mp4 or a folder
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// The moment to show, or at which a movie ends [default: the scenario's end]
    #[arg(long, value_name = "SECONDS", value_parser = cli::seconds)]
    at: Option<f32>,
    /// The moment at which a movie starts
    #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = cli::seconds)]
    from: f32,
    /// A movie's frames a second
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=240))]
    fps: u32,
    /// The picture's size
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = cli::size)]
    size: [u32; 2],
    /// Report the blood on the nearest surface within 5 cm of a point. It may be given many times
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true, value_parser = cli::point)]
    probe: Vec<[f32; 3]>,
    /// Print JSON, with each pass's time and coverage
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, shared: &Shared) -> Result<()> {
    let container = container(&options.out)?;
    let mut play = Play::new(Script::load(&options.scenario, &shared.overrides)?.warn())?;
    let end = options.at.unwrap_or(play.script.seconds);
    if options.from > end {
        return Err(bad_input(format!("--from {} is after the end, at {end} seconds", options.from)));
    }
    let context = Context::for_pictures(&shared.gpu)?.keeping_pipelines()?;
    if let Some(container) = container {
        // Browsers slow a GIF of more frames a second down.
        let fps = if matches!(container, Container::Gif) { options.fps.min(50) } else { options.fps };
        Movie { container, size: options.size, fps, span: [options.from, end] }.write(
            &context,
            &mut play,
            &options.out,
        )?;
        if !options.json {
            return context.finish().and_then(|()| super::print(&SimReport::probed(&play, &options.probe), false));
        }
    }
    play.run_to(end)?;
    let mut painter = Painter::new(&context, &play, options.size, Quality::BEST)?;
    let picture = painter.picture(&play, &Shot::of(&play))?;
    let mut report = SimReport::probed(&play, &options.probe);
    if options.json {
        // A software device builds each pipeline in its first draw, so the second frame is the one that is timed.
        let timings = painter.paint(&play, &Shot::of(&play))?.timings;
        let passes = Shot::of(&play).passes.into_iter().map(|pass| {
            let timing = timings.iter().find(|timing| timing.pass == pass);
            Ok(PassReport {
                name: pass.name(),
                time: Spread::of([timing.and_then(|timing| timing.milliseconds).unwrap_or(0.0)]),
                items: timing.map_or(0, |timing| timing.items),
                coverage: painter.coverage(&play, &picture, pass)?,
            })
        });
        report.passes = Some(passes.collect::<Result<_>>()?);
    }
    drop(painter);
    context.finish()?;
    if container.is_none() {
        save(&picture, &options.out)?;
    }
    super::print(&report, options.json)
}

/// What kind of movie a path asks for, unless it is a picture.
fn container(path: &Path) -> Result<Option<Container>> {
    let is_folder = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
    match path.extension().filter(|_| !is_folder).map(|extension| extension.to_string_lossy().to_lowercase()).as_deref()
    {
        Some("png") => Ok(None),
        Some("gif") => Ok(Some(Container::Gif)),
        Some("mp4") => Ok(Some(Container::Mp4)),
        None => Ok(Some(Container::Folder)),
        _ => Err(bad_input(format!(
            "--out {}: write a .png, a .gif, an .mp4, or a folder with a / at its end",
            path.display()
        ))),
    }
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

/// What `view` does with no display: writes a picture every two seconds into a new folder.
pub fn stills(mut play: Play, shared: &Shared) -> Result<()> {
    let context = Context::for_pictures(&shared.gpu)?.keeping_pipelines()?;
    let name = Path::new(&play.script.source.name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let folder = PathBuf::from(format!("gristle-{name}"));
    console::say(format_args!("There is no display, so the scenario is rendered to pictures in {}", folder.display()));
    let mut painter = Painter::new(&context, &play, [1280, 720], Quality::BEST)?;
    let count = (play.script.seconds / 2.0).ceil().clamp(1.0, 30.0) as u32;
    for index in 1..=count {
        play.run_to(play.script.seconds * index as f32 / count as f32)?;
        let path = folder.join(format!("{index:02}.png"));
        save(&painter.picture(&play, &Shot::of(&play))?, &path)?;
        console::print(path.display())?;
    }
    drop(painter);
    context.finish()
}
