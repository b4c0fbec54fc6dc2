//! Blood on the level: each stain adds to the field, and the touched tiles are shaded as one film.

use ash::vk::{self, AccessFlags2 as Access, PipelineStageFlags2 as Stage};
use gristle_core::staging::layout::{
    BloodTileInstance, CapsuleInstance, RippleInstance, StainInstance, StainRecord, TileRun,
};
use gristle_core::staging::{LEVEL_SHAPES, SMALL_SPLAT, StainPlan};
use gristle_vulkan::{Blend, Usage};

use super::field::{self, Field, MASK_FILLED, Reach};
use crate::Error;
use crate::pipelines::{Builder, Output, Pipeline, Program};
use crate::recorder::Recorder;
use crate::scratch::ScratchImages;

pub const SPLAT: Program =
    Program::new::<StainInstance>("stains/field.vert", "stains/field.frag", Output::Field(Blend::Add));
pub const LEVEL: Program =
    Program::new::<StainInstance>("stains/field.vert", "stains/level.frag", Output::BareField(Blend::Add));
pub const TILE: Program =
    Program::new::<BloodTileInstance>("stains/tile.vert", "stains/tile.frag", Output::Field(Blend::Add));
pub const LEVEL_TILE: Program =
    Program::new::<BloodTileInstance>("stains/tile.vert", "stains/level_tile.frag", Output::BareField(Blend::Add));
pub const RIPPLE: Program =
    Program::new::<RippleInstance>("stains/ripple.vert", "stains/ripple.frag", Output::Field(Blend::Add));
pub const MIRROR: Program = Program { fragment: Some("field/mirror.frag"), ..field::SHADE };
pub const MASK: Program =
    Program::new::<CapsuleInstance>("flesh/capsule.vert", "stains/mask.frag", Output::BareField(Blend::Replace));
pub const THICKNESS: Program =
    Program::new::<TileRun>("field/tiles.vert", "stains/thickness.frag", Output::Masked(Blend::Over));

/// The vertices of the outline that one of the shader's variants draws.
fn corners(variant: usize) -> u32 {
    if variant == SMALL_SPLAT { 4 } else { 8 }
}

pub struct Stains {
    /// By kind, and then for small splats.
    shapes: [Pipeline; 7],
    /// For each of [`LEVEL_SHAPES`].
    level_shapes: [Pipeline; 2],
    /// For sheets, and for baked tiles.
    tiles: [Pipeline; 2],
    level_tiles: [Pipeline; 2],
    ripple: Pipeline,
    mask: Pipeline,
    /// Without cracks, and with.
    shades: [Pipeline; 2],
    /// The same with a mirror, which a G-buffer leaves to its host.
    mirrors: Option<[Pipeline; 2]>,
    /// A debug view of the picture, which a G-buffer has no place for.
    thickness: Option<Pipeline>,
    copies: Vec<vk::BufferCopy>,
}

impl Stains {
    pub fn new(builder: &Builder) -> Result<Self, Error> {
        let [pool, splat] = LEVEL_SHAPES.map(|shape| builder.build(Program { variant: shape as u32, ..LEVEL }));
        let films =
            |program| Ok::<_, Error>([builder.build(program)?, builder.build(Program { variant: 1, ..program })?]);
        Ok(Self {
            shapes: builder.variants(SPLAT)?,
            level_shapes: [pool?, splat?],
            mask: builder.build(MASK)?,
            tiles: builder.variants(TILE)?,
            level_tiles: builder.variants(LEVEL_TILE)?,
            ripple: builder.build(RIPPLE)?,
            shades: films(field::SHADE)?,
            mirrors: builder.formats.gbuffer.is_none().then(|| films(MIRROR)).transpose()?,
            thickness: builder.formats.gbuffer.is_none().then(|| builder.build(THICKNESS)).transpose()?,
            copies: Vec::new(),
        })
    }

    pub fn record(
        &mut self,
        recorder: &mut Recorder,
        scratch: &mut ScratchImages,
        field: &mut Field,
        plan: &mut StainPlan,
    ) {
        puffin::profile_scope!("stains");
        self.upload(recorder, plan);
        recorder.resources.send_pages(recorder.commands, recorder.staging, &mut plan.ground.pages);
        let mirrors = self.mirrors.as_ref().filter(|_| plan.mirror_tiles.count > 0);
        if mirrors.is_some() {
            let vk::Rect2D { offset, extent } = recorder.area;
            let [left, top] = [offset.x, offset.y].map(|edge| edge as u16);
            let rect = [left, top, left + extent.width as u16, top + extent.height as u16];
            recorder.copy_color(&mut scratch.picture, [TileRun { rect }].into_iter());
            recorder.commands.prepare([(&mut scratch.picture, Usage::SHADED)]);
        }
        let [tiles, level_tiles] = [0, 1].map(|is_level| plan.ground.tiles.map(|kind| kind[is_level]));
        field.gather(recorder, scratch, &plan.touched, Reach::Level, |recorder| {
            for (shape, (pipeline, stains)) in self.shapes.iter().zip(plan.stains).enumerate() {
                recorder.strips(pipeline, corners(shape), stains);
            }
            self.tiles.iter().zip(tiles).for_each(|(pipeline, tiles)| recorder.quads(pipeline, tiles));
            recorder.quads(&self.ripple, plan.ground.ripples);
        });
        if plan.level_stains.iter().chain(&level_tiles).chain([&plan.masks]).any(|span| span.count > 0) {
            field::add_bare(recorder, scratch, |recorder| {
                for ((pipeline, stains), shape) in self.level_shapes.iter().zip(plan.level_stains).zip(LEVEL_SHAPES) {
                    recorder.strips(pipeline, corners(shape), stains);
                }
                self.level_tiles.iter().zip(level_tiles).for_each(|(pipeline, tiles)| recorder.quads(pipeline, tiles));
                // Bodies are looked for only where something has been added, and empty the mask there too.
                recorder.pin_depth(Some(0.0));
                recorder.commands.set_depth_test(vk::CompareOp::LESS);
                recorder.quads(&self.mask, plan.masks);
                recorder.pin_depth(Some(MASK_FILLED));
            });
        }
        field::shade(recorder, [&mut scratch.field, &mut scratch.mask, &mut scratch.field_surface], |recorder| {
            let film = usize::from(plan.has_cracks);
            recorder.quads(
                self.thickness.as_ref().filter(|_| plan.shows_thickness).unwrap_or(&self.shades[film]),
                plan.tiles,
            );
            mirrors.into_iter().for_each(|mirrors| recorder.quads(&mirrors[film], plan.mirror_tiles));
        });
    }

    /// Copies the stains that have changed into their slots, neighbours together.
    fn upload(&mut self, recorder: &Recorder, plan: &mut StainPlan) {
        const SIZE: u64 = size_of::<StainRecord>() as u64;
        self.copies.clear();
        for (index, slot) in (0..).zip(plan.changed_slots()) {
            let dst_offset = u64::from(slot) * SIZE;
            match self.copies.last_mut().filter(|run| run.dst_offset + run.size == dst_offset) {
                Some(run) => run.size += SIZE,
                None => self.copies.push(vk::BufferCopy {
                    src_offset: plan.uploads.offset + index * SIZE,
                    dst_offset,
                    size: SIZE,
                }),
            }
        }
        if let Some(stains) = recorder.resources.stains.as_ref().filter(|_| !self.copies.is_empty()) {
            recorder.commands.before_copies(Stage::VERTEX_SHADER);
            recorder.commands.copy_buffer(recorder.staging, stains.handle(), &self.copies);
            recorder.commands.after_copies(Stage::VERTEX_SHADER, Access::SHADER_STORAGE_READ);
            plan.mark_sent();
        }
    }
}
