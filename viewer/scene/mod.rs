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

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::{Context as _, Result};
use ash::vk::{self, PipelineStageFlags2 as Stage};
use gristle_render::{Pass, Timing};
use gristle_vulkan::{Tracked, Usage};
use image::RgbaImage;

pub use floor::Floor;
pub use shot::{Quality, Shot};
use studio::Studio;

use crate::gpu::{Context, IN_FLIGHT, Semaphores, Submitter};
use crate::play::Play;

/// Draws a scenario's frames. The fields are dropped in this order.
pub struct Painter<'a> {
    submitter: Submitter<'a>,
    studio: Studio,
    /// The frames that may not have finished, the oldest first: each one's number, and how long it took to record.
    queued: VecDeque<(u64, Duration)>,
    /// Those that have, until they are taken.
    painted: Vec<Painted>,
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
        Ok(Self {
            studio,
            submitter: Submitter::new(context)?,
            queued: VecDeque::new(),
            painted: Vec::new(),
            last: None,
        })
    }

    /// Takes the level and the light of another scenario: a stage if its own was one, and else a world.
    pub fn set_scene(&mut self, play: &Play) -> Result<()> {
        self.wait()?;
        self.studio.set_scene(play)
    }

    pub fn size(&self) -> [u32; 2] {
        self.studio.canvas.size
    }

    pub fn resize(&mut self, size: [u32; 2]) -> Result<()> {
        if size != self.size() {
            self.wait()?;
            self.last = None;
            self.studio.resize(size)?;
        }
        Ok(())
    }

    /// Submits a frame, and does not wait for it. The device draws it while the next is stepped and recorded.
    pub fn queue(&mut self, play: &Play, shot: &Shot) -> Result<()> {
        puffin::profile_function!();
        if self.studio.replaces_level(play) {
            self.wait()?;
        }
        let slot = self.submitter.make_room()?;
        self.retire(IN_FLIGHT - 1);
        self.last = None;
        // SAFETY: the last frame in this slot has finished, and all have if the level's buffers are to be replaced.
        let images = unsafe {
            self.submitter.submit(Semaphores::default(), |commands| self.studio.record(commands, slot, play, shot))
        };
        self.queued.push_back(self.studio.last_recorded());
        self.last = Some(images?);
        Ok(())
    }

    /// Waits for every frame.
    pub fn wait(&mut self) -> Result<()> {
        self.submitter.wait()?;
        self.retire(0);
        Ok(())
    }

    /// Reads the timers of all but the last few frames, which alone may be running.
    fn retire(&mut self, running: usize) {
        for (frame, recording) in self.queued.drain(..self.queued.len().saturating_sub(running)) {
            // SAFETY: each caller has waited for that frame.
            let (timings, memory) = unsafe { self.studio.retire(frame) };
            gpu_track::report(&timings);
            self.painted.push(Painted { timings, recording, memory });
        }
    }

    /// What each frame cost that has been seen to finish since the last call, in order.
    pub fn take_painted(&mut self) -> impl Iterator<Item = Painted> {
        self.painted.drain(..)
    }

    /// Draws a frame, and waits for it.
    pub fn paint(&mut self, play: &Play, shot: &Shot) -> Result<Painted> {
        let queued = self.queue(play, shot);
        self.wait().and(queued)?;
        self.take_painted().last().context("the frame was not drawn")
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
        unsafe { self.submitter.run(copy) }?;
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
