//! The field into which stains, blood on skin and lens splats are each merged before they are shaded once.

use ash::vk;
use gristle_core::staging::Tiles;
use gristle_core::staging::layout::TileRun;
use gristle_vulkan::{Blend, Tracked, Usage};

use crate::pipelines::{Output, Program};
use crate::recorder::{Recorder, ScratchImages};
use crate::target::area;

pub const SHADE: Program = Program {
    lit: true,
    disjoint: true,
    ..Program::new::<TileRun>("field/tiles.vert", "field/shade.frag", Output::Masked(Blend::Overlay))
};

/// Where something may be added to the field.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Anywhere,
    /// Where the skin pass has just found skin.
    Skin,
    /// Anywhere, and with no surface under it.
    Lens,
}

#[derive(Default)]
pub struct Field {
    cleared: Vec<vk::ClearRect>,
}

impl Field {
    /// What to clear for some tiles. It reaches one pixel past them, since shading reads its neighbours.
    pub fn rects(&mut self, tiles: &Tiles) -> &[vk::ClearRect] {
        self.cleared.clear();
        self.cleared.extend(tiles.grown_runs(1).map(|run| vk::ClearRect {
            rect: area(run),
            base_array_layer: 0,
            layer_count: 1,
        }));
        &self.cleared
    }

    /// Empties the field in `tiles`, and has `add` draw into it. The rest of it is left undefined.
    pub fn gather(
        &mut self,
        recorder: &mut Recorder,
        scratch: &mut ScratchImages,
        tiles: &Tiles,
        reach: Reach,
        add: impl FnOnce(&Recorder),
    ) {
        let (commands, ScratchImages { field, field_surface, mask, .. }) = (recorder.commands, scratch);
        let drawn = [(&mut *field, Usage::COLOR), (&mut *field_surface, Usage::COLOR), (&mut *mask, Usage::DEPTH)];
        commands.prepare(recorder.scene.read().chain(drawn));
        let (opened, mask) = if reach == Reach::Skin { (None, mask.loaded()) } else { (Some(0.0), mask.overwritten()) };
        commands.set_depth_test(vk::CompareOp::GREATER_OR_EQUAL);
        let draw = |images| {
            commands.clear(images, opened, self.rects(tiles));
            add(recorder);
        };
        match reach {
            Reach::Lens => commands.render(recorder.area, [field.overwritten()], Some(mask), || draw(1)),
            _ => commands
                .render(recorder.area, [field.overwritten(), field_surface.overwritten()], Some(mask), || draw(2)),
        }
    }
}

/// Has `add` draw into a field that has just been gathered, and not into its surfaces.
pub fn add_bare(
    recorder: &Recorder,
    ScratchImages { field, mask, .. }: &mut ScratchImages,
    add: impl FnOnce(&Recorder),
) {
    recorder.commands.prepare([(&mut *field, Usage::COLOR), (&mut *mask, Usage::DEPTH)]);
    recorder.commands.render(recorder.area, [field.loaded()], Some(mask.loaded()), || add(recorder));
}

/// Draws over the host's colour or its G-buffer where the field has something, with the field and `also` ready to be read.
pub fn shade(recorder: &mut Recorder, [field, mask, also]: [&mut Tracked; 3], draw: impl FnOnce(&Recorder)) {
    let commands = recorder.commands;
    let used = [(field, Usage::SAMPLED), (also, Usage::SAMPLED), (&mut *mask, Usage::DEPTH)];
    recorder.prepare_overlay(used);
    commands.set_depth_test(vk::CompareOp::EQUAL);
    commands
        .render(recorder.area, recorder.overlaid(), (!recorder.multisampled).then(|| mask.loaded()), || draw(recorder));
    commands.set_depth_test(recorder.nearer);
}
