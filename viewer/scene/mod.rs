//! The viewer as a host: it draws its own level, shadows and sky, and has Gristle record the rest in between.

mod backdrop;
mod canvas;
mod finishes;
mod floor;
mod gpu_track;
mod lighting;
mod occlusion;
mod programs;
mod shot;
mod studio;

use std::time::Duration;

use anyhow::{Context as _, Result};
use ash::vk::{self, PipelineStageFlags2 as Stage};
use gristle_render::{Pass, Timing};
use gristle_vulkan::{Tracked, Usage};
use image::RgbaImage;

pub use floor::Floor;
pub use shot::{Quality, Shot};
use studio::Studio;

use crate::gpu::{Context, Submitter};
use crate::play::Play;

/// Draws a scenario's frames, one at a time, and waits for each.
pub struct Painter<'a> {
    studio: Studio,
    submitter: Submitter<'a>,
    /// The colour and depth of the last frame, until something else takes them.
    last: Option<[Tracked; 2]>,
}

/// What a frame cost.
pub struct Painted {
    pub timings: Vec<Timing>,
    /// The CPU time that Gristle took to fill its staging memory and record.
    pub recording: Duration,
    /// The bytes that Gristle's renderer holds on the device.
    pub memory: u64,
}

impl<'a> Painter<'a> {
    /// A painter for `play`'s level and light.
    pub fn new(context: &'a Context, play: &Play, size: [u32; 2], quality: Quality) -> Result<Self> {
        // SAFETY: the submitter borrows the context for as long as the studio lives, and waits for every frame.
        let studio = unsafe { Studio::new(context, play, size, quality) }?;
        Ok(Self { studio, submitter: Submitter::new(context)?, last: None })
    }

    /// Takes the level and the light of another scenario: a stage if its own was one, and else a world.
    pub fn set_scene(&mut self, play: &Play) -> Result<()> {
        self.studio.set_scene(play)
    }

    pub fn resize(&mut self, size: [u32; 2]) -> Result<()> {
        self.last = None;
        self.studio.resize(size)
    }

    pub fn paint(&mut self, play: &Play, shot: &Shot) -> Result<Painted> {
        puffin::profile_function!();
        // SAFETY: the frame before has been waited for, and so has this one by the time that it is retired.
        unsafe {
            self.last = Some(self.submitter.run(&[], |commands| self.studio.record(commands, play, shot))?);
            let painted = self.studio.retire();
            gpu_track::report(&painted.timings);
            Ok(painted)
        }
    }

    /// Paints a frame, and reads it back.
    pub fn picture(&mut self, play: &Play, shot: &Shot) -> Result<RgbaImage> {
        self.paint(play, shot)?;
        let (output, canvas) = (self.output(), &mut self.studio.canvas);
        let copy = |commands: gristle_vulkan::Commands| {
            commands.copy_to_buffer(&output, canvas.download.handle(), canvas.size);
            commands.fence_memory(Stage::ALL_TRANSFER, Stage::HOST);
            Ok(())
        };
        // SAFETY: the output has just been drawn, and the buffer is its size.
        unsafe { self.submitter.run(&[], copy) }?;
        RgbaImage::from_raw(canvas.size[0], canvas.size[1], canvas.download.bytes().to_vec())
            .context("the picture could not be read back")
    }

    /// The share of the pixels of `whole` that change by more than 2/255 when `pass` alone is switched off.
    pub fn coverage(&mut self, play: &Play, whole: &RgbaImage, pass: Pass) -> Result<f32> {
        self.share_changed(play, whole, &Shot::of(play).without(pass))
    }

    /// The share of pixels in which a shot differs from a picture by more than 2/255.
    pub fn share_changed(&mut self, play: &Play, whole: &RgbaImage, shot: &Shot) -> Result<f32> {
        let without = self.picture(play, shot)?;
        let changed = whole
            .pixels()
            .zip(without.pixels())
            .filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 2));
        Ok(changed.count() as f32 / whole.pixels().len() as f32)
    }

    /// The last frame's tone-mapped picture.
    pub fn output(&self) -> Tracked {
        self.studio.canvas.output.tracked(Usage::COPIED_FROM)
    }

    fn last_frame(&mut self) -> Option<(vk::Rect2D, [Tracked; 2])> {
        Some((self.studio.canvas.area(), self.last.take()?))
    }
}
