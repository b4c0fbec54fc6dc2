//! The field into which stains, blood on skin and lens splats are each merged before they are shaded once.

use ash::vk;
use gristle_core::staging::Span;
use gristle_core::staging::layout::TileRun;
use gristle_vulkan::{Blend, Tracked, Usage};

use crate::Error;
use crate::pipelines::{Builder, Output, Pipeline, Program, TileJob};
use crate::recorder::{Recorder, ScratchImages};

pub const CLEAR: Program = Program {
    tiles: TileJob::OpenMask,
    ..Program::new::<TileRun>("field/tiles.vert", "field/clear.frag", Output::Field(Blend::Replace))
};
pub const SHADE: Program = Program {
    lit: true,
    ..Program::new::<TileRun>("field/tiles.vert", "field/shade.frag", Output::Masked(Blend::Overlay))
};

/// Where something may be added to the field.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Anywhere,
    /// Where the skin pass has just found skin.
    Skin,
}

pub struct Field {
    clear: Pipeline,
    clear_but_mask: Pipeline,
}

impl Field {
    pub fn new(builder: &Builder) -> Result<Self, Error> {
        Ok(Self {
            clear: builder.build(CLEAR)?,
            clear_but_mask: builder.build(Program { output: Output::FieldOnly, ..CLEAR })?,
        })
    }

    /// Empties the field in `tiles`, and has `add` draw into it. The rest of it is left undefined.
    pub fn gather(
        &self,
        recorder: &mut Recorder,
        scratch: &mut ScratchImages,
        tiles: Span,
        reach: Reach,
        add: impl FnOnce(&Recorder),
    ) {
        let (commands, ScratchImages { field, field_surface, mask, .. }) = (recorder.commands, scratch);
        let drawn = [(&mut *field, Usage::COLOR), (&mut *field_surface, Usage::COLOR), (&mut *mask, Usage::DEPTH)];
        commands.prepare(recorder.scene.read().chain(drawn));
        let (clear, mask) = if reach == Reach::Skin {
            (&self.clear_but_mask, mask.loaded())
        } else {
            (&self.clear, mask.overwritten())
        };
        commands.render(recorder.area, [field.overwritten(), field_surface.overwritten()], Some(mask), || {
            commands.set_depth_test(vk::CompareOp::ALWAYS);
            recorder.quads(clear, tiles);
            commands.set_depth_test(vk::CompareOp::GREATER_OR_EQUAL);
            add(recorder);
        });
    }
}

/// Draws over the host's colour where the field has something, with the field and `also` ready to be read.
pub fn shade(recorder: &mut Recorder, [field, mask, also]: [&mut Tracked; 3], draw: impl FnOnce(&Recorder)) {
    let commands = recorder.commands;
    let used = [
        (field, Usage::SAMPLED),
        (also, Usage::SAMPLED),
        (&mut *mask, Usage::DEPTH),
        (&mut recorder.color, Usage::COLOR),
    ];
    commands.prepare(recorder.scene.read().chain(used));
    commands.set_depth_test(vk::CompareOp::EQUAL);
    commands.render(recorder.area, [recorder.color.loaded()], (!recorder.multisampled).then(|| mask.loaded()), || {
        draw(recorder)
    });
    commands.set_depth_test(recorder.nearer);
}
