//! A run as a GIF, an MP4 or a folder of frames.

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context as _, Result, anyhow, ensure};
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, RgbaImage};
use indicatif::{ProgressBar, ProgressIterator, ProgressStyle};

use super::draft::{Draft, write_file};
use super::render::save;
use crate::gpu::Context;
use crate::play::Play;
use crate::scene::{Painter, Quality, Shot};

#[derive(Clone, Copy)]
pub enum Container {
    Gif,
    Mp4,
    Folder,
}

pub struct Movie {
    pub container: Container,
    pub size: [u32; 2],
    pub fps: u32,
    /// The seconds of its first frame and of its end.
    pub span: [f32; 2],
}

impl Movie {
    /// Plays to the movie's end, and writes it.
    pub fn write(&self, context: &Context, play: &mut Play, path: &Path) -> Result<()> {
        let ([from, to], mut painter) = (self.span, None);
        let style = ProgressStyle::with_template("{bar:40} {pos}/{len} frames, {eta} left")?;
        let count = (((to - from) * self.fps as f32).round() as u64).max(1);
        let frames = (0..count).progress_with(ProgressBar::new(count).with_style(style)).map(|index| {
            let steps = (f64::from(from) + index as f64 / f64::from(self.fps)) * f64::from(u32::from(play.script.rate));
            let last = (steps - 1e-3).ceil();
            play.run_to(play.script.rate.time_of(last as u64) as f32)?;
            // The pipelines are built only once the file is known to be writable.
            let painter = match &mut painter {
                Some(painter) => painter,
                None => painter.insert(Painter::new(context, play, self.size, Quality::BEST)?),
            };
            painter.picture(play, &Shot { blend: 1.0 - (last - steps) as f32, ..Shot::of(play) })
        });
        match self.container {
            Container::Gif => self.gif(frames, path),
            Container::Mp4 => self.mp4(frames, path),
            Container::Folder => {
                frames.enumerate().try_for_each(|(index, frame)| save(&frame?, &path.join(format!("{index:05}.png"))))
            }
        }?;
        play.run_to(to)
    }

    fn gif(&self, frames: impl Iterator<Item = Result<RgbaImage>>, path: &Path) -> Result<()> {
        write_file(path, |file| {
            let mut encoder = GifEncoder::new_with_speed(file, 10);
            encoder.set_repeat(Repeat::Infinite)?;
            // A GIF counts hundredths of a second, so the rounding is shared out among its frames.
            let hundredths = |index: u32| index * 100 / self.fps;
            (0..).zip(frames).try_for_each(|(index, frame)| {
                let delay = Delay::from_numer_denom_ms(10 * (hundredths(index + 1) - hundredths(index)), 1);
                Ok(encoder.encode_frame(Frame::from_parts(frame?, 0, 0, delay))?)
            })
        })
    }

    fn mp4(&self, mut frames: impl Iterator<Item = Result<RgbaImage>>, path: &Path) -> Result<()> {
        let unwritable = || format!("{}: cannot be written", path.display());
        let (draft, _) = Draft::of(path).with_context(unwritable)?;
        // With `file:`, no name is taken for an option or a protocol.
        let mut output = std::ffi::OsString::from("file:");
        output.push(&draft.path);
        let mut ffmpeg = Command::new("ffmpeg");
        ffmpeg
            .args(["-v", "error", "-y", "-f", "rawvideo", "-pix_fmt", "rgba"])
            .args(["-s", &format!("{}x{}", self.size[0], self.size[1]), "-r", &self.fps.to_string(), "-i", "pipe:0"])
            .args([
                "-vf",
                "pad=ceil(iw/2)*2:ceil(ih/2)*2",
                "-pix_fmt",
                "yuv420p",
                "-movflags",
                "+faststart",
                "-f",
                "mp4",
            ])
            .arg(output);
        let mut pipe = draft.start_writer(&mut ffmpeg).map_err(|error| match error.kind() {
            ErrorKind::NotFound => {
                anyhow!("an .mp4 needs ffmpeg, which is not on the PATH: install it, or write a .gif or a folder")
            }
            _ => anyhow!("ffmpeg could not be started: {error}"),
        })?;
        let fed = frames.try_for_each(|frame| pipe.write_all(&frame?).map_err(|_| anyhow!("ffmpeg stopped reading")));
        drop(pipe);
        let status = draft.wait_for_writer()?;
        ensure!(status.success(), "ffmpeg failed ({status}), so {} is as it was", path.display());
        fed?;
        draft.finish(path).with_context(unwritable)
    }
}
