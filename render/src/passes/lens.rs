//! Blood on the lens. It is the one pass that reads the host's colour, and it copies only what is behind a splat.

use gristle_core::staging::LensPlan;
use gristle_core::staging::layout::{LensInstance, TileRun};
use gristle_vulkan::{Blend, Usage};

use super::field::{self, Field, Reach};
use crate::Error;
use crate::pipelines::{Builder, Output, Pipeline, Program};
use crate::recorder::{Recorder, ScratchImages};
use crate::target::area;

pub const SPLAT: Program =
    Program::new::<LensInstance>("lens/field.vert", "lens/field.frag", Output::Field(Blend::Add));
pub const SHADE: Program = Program::new::<TileRun>("field/tiles.vert", "lens/shade.frag", Output::Masked(Blend::Over));

pub struct Lens {
    splat: Pipeline,
    shade: Pipeline,
}

impl Lens {
    pub fn new(builder: &Builder) -> Result<Self, Error> {
        Ok(Self { splat: builder.build(SPLAT)?, shade: builder.build(SHADE)? })
    }

    pub fn record(&self, recorder: &mut Recorder, scratch: &mut ScratchImages, field: &mut Field, plan: &LensPlan) {
        puffin::profile_scope!("lens");
        recorder
            .commands
            .prepare([(&mut recorder.color, Usage::COPIED_FROM), (&mut scratch.picture, Usage::COPIED_TO)]);
        for run in plan.regions() {
            recorder.commands.copy_image(&recorder.color, &scratch.picture, area(run), recorder.multisampled);
        }
        field.gather(recorder, scratch, &plan.touched, Reach::Anywhere, |recorder| {
            recorder.quads(&self.splat, plan.splats)
        });
        field::shade(recorder, [&mut scratch.field, &mut scratch.mask, &mut scratch.picture], |recorder| {
            recorder.quads(&self.shade, plan.tiles)
        });
    }
}
