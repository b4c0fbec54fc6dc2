//! The field into which stains, blood on skin and lens splats are each merged before they are shaded once.

use gristle_core::staging::Span;
use gristle_core::staging::layout::TileRun;
use gristle_vulkan::{Blend, Usage};

use crate::Error;
use crate::pipelines::{Builder, Output, Pipeline, Program};
use crate::recorder::{Recorder, ScratchImages};

pub const CLEAR: Program = Program {
    margin: 1,
    ..Program::new::<TileRun>("field/tiles.vert", "field/clear.frag", Output::Field(Blend::Replace))
};
pub const SHADE: Program = Program {
    lit: true,
    ..Program::new::<TileRun>("field/tiles.vert", "field/shade.frag", Output::Color(Blend::Overlay))
};

pub struct Field {
    clear: Pipeline,
}

impl Field {
    pub fn new(builder: &Builder) -> Result<Self, Error> {
        Ok(Self { clear: builder.build(CLEAR)? })
    }

    /// Empties the field in `tiles`, and has `add` draw into it. The rest of it is left undefined.
    pub fn gather(
        &self,
        recorder: &mut Recorder,
        scratch: &mut ScratchImages,
        tiles: Span,
        add: impl FnOnce(&Recorder),
    ) {
        let ScratchImages { field, field_surface, .. } = scratch;
        recorder
            .commands
            .prepare(recorder.scene.read().chain([(&mut *field, Usage::COLOR), (&mut *field_surface, Usage::COLOR)]));
        recorder.commands.render(recorder.area, [field.overwritten(), field_surface.overwritten()], None, || {
            recorder.quads(&self.clear, tiles);
            add(recorder);
        });
    }
}
