//! The field into which stains, blood on skin and lens splats are each merged before they are shaded once.

use ash::vk;
use gristle_core::staging::Tiles;
use gristle_core::staging::layout::TileRun;
use gristle_vulkan::{Blend, Tracked, Usage};

use crate::pipelines::{Output, Program};
use crate::recorder::Recorder;
use crate::scratch::ScratchImages;
use crate::target::area;

pub const SHADE: Program = Program {
    lit: true,
    disjoint: true,
    ..Program::new::<TileRun>("field/tiles.vert", "field/shade.frag", Output::Masked(Blend::Overlay))
};

/// `MASK_FILLED` in `field/mask.glsl`. Whatever writes it or tests for it takes it from the viewport, and not from its own
/// vertices, so that an `EQUAL` test between two pipelines holds on any device.
pub const MASK_FILLED: f32 = 49152.0 / 65535.0;

/// Where something may be added to the field.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Anywhere, with the surface that it lies on.
    Level,
    /// Where the skin pass has just found skin.
    Skin,
    /// Anywhere.
    Lens,
}

#[derive(Default)]
pub struct Field {
    cleared: Vec<vk::ClearRect>,
}

impl Field {
    /// Has `draw` render to some scratch images that are zero in `tiles`, and may be undefined elsewhere. The mask starts
    /// there at the depth that is given with it, or as it was.
    pub fn render_cleared(
        &mut self,
        recorder: &Recorder,
        (tiles, whole): (&Tiles, vk::Rect2D),
        images: &[Tracked],
        (mask, depth): (&Tracked, Option<f32>),
        draw: impl FnOnce(),
    ) {
        let commands = recorder.commands;
        if !recorder.works_by_tile {
            // A card clears a whole image by marking it, and part of one by drawing.
            let mask = depth.map_or(mask.loaded(), |depth| mask.cleared(depth));
            return commands.render(whole, images.iter().map(|image| image.cleared(0.0)), Some(mask), draw);
        }
        // Shading reads one pixel past the tiles.
        let rect = |run| vk::ClearRect { rect: area(run), base_array_layer: 0, layer_count: 1 };
        self.cleared.clear();
        self.cleared.extend(tiles.grown_runs(1).map(rect));
        let mask = if depth.is_some() { mask.overwritten() } else { mask.loaded() };
        commands.render(recorder.area, images.iter().map(Tracked::overwritten), Some(mask), || {
            commands.clear(images.len() as u32, depth, &self.cleared);
            draw();
        });
    }

    /// Empties the field in `tiles`, and has `add` draw into it. Follow it with [`shade`].
    pub fn gather(
        &mut self,
        recorder: &mut Recorder,
        ScratchImages { field, field_surface, mask, area, .. }: &mut ScratchImages,
        tiles: &Tiles,
        reach: Reach,
        add: impl FnOnce(&Recorder),
    ) {
        let surface = (reach == Reach::Level).then_some((&mut *field_surface, Usage::COLOR));
        let drawn = [(&mut *field, Usage::COLOR), (&mut *mask, Usage::DEPTH)];
        recorder.commands.prepare(recorder.scene.read().chain(drawn).chain(surface));
        recorder.commands.set_depth_test(vk::CompareOp::GREATER_OR_EQUAL);
        recorder.pin_depth(Some(MASK_FILLED));
        let images = &[*field, *field_surface][..if reach == Reach::Level { 2 } else { 1 }];
        let opened = (reach != Reach::Skin).then_some(0.0);
        self.render_cleared(recorder, (tiles, *area), images, (mask, opened), || add(recorder));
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
    let used = [(field, Usage::SHADED), (also, Usage::SHADED), (&mut *mask, Usage::DEPTH)];
    recorder.prepare_overlay(used);
    commands.set_depth_test(vk::CompareOp::EQUAL);
    commands
        .render(recorder.area, recorder.overlaid(), (!recorder.multisampled).then(|| mask.loaded()), || draw(recorder));
    commands.set_depth_test(recorder.nearer);
    recorder.pin_depth(None);
}
