//! Blood on the lens. It copies only what is behind a splat, or blends flat where the host's colour cannot be read.

use gristle_core::staging::LensPlan;
use gristle_core::staging::layout::{LensInstance, TileRun};
use gristle_vulkan::Blend;

use super::field::{self, Field, Reach};
use crate::Error;
use crate::pipelines::{Builder, Output, Pipeline, Program};
use crate::recorder::Recorder;
use crate::scratch::ScratchImages;

pub const SPLAT: Program =
    Program::new::<LensInstance>("lens/field.vert", "lens/field.frag", Output::BareField(Blend::Add));
pub const SHADE: Program = Program::new::<TileRun>("field/tiles.vert", "lens/shade.frag", Output::Masked(Blend::Over));

pub const FLAT: Program =
    Program::new::<TileRun>("field/tiles.vert", "lens/flat.frag", Output::Masked(Blend::Multiply));

pub struct Lens {
    flat: Pipeline,
    splat: Pipeline,
    shade: Pipeline,
}

impl Lens {
    pub fn new(builder: &Builder) -> Result<Self, Error> {
        Ok(Self { flat: builder.build(FLAT)?, splat: builder.build(SPLAT)?, shade: builder.build(SHADE)? })
    }

    pub fn record(&self, recorder: &mut Recorder, scratch: &mut ScratchImages, field: &mut Field, plan: &LensPlan) {
        puffin::profile_scope!("lens");
        if plan.refracts {
            recorder.copy_color(&mut scratch.picture, plan.regions());
        }
        field
            .gather(recorder, scratch, &plan.touched, Reach::Lens, |recorder| recorder.quads(&self.splat, plan.splats));
        field::shade(recorder, [&mut scratch.field, &mut scratch.mask, &mut scratch.picture], |recorder| {
            recorder.quads(if plan.refracts { &self.shade } else { &self.flat }, plan.tiles)
        });
    }
}
