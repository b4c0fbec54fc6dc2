//! The particles that a view sees, and the order in which they are drawn.

use glam::Vec2;
use wide::{f32x4, f32x8, i32x8};

use super::camera::dot;
use super::depth_sort::DepthSort;
use super::layout::{
    PARTICLE_ADDS, PARTICLE_ALONG, PARTICLE_ALPHA_TEST, PARTICLE_BEAM, PARTICLE_FLIP_X, PARTICLE_FLIP_Y, PARTICLE_LIT,
    PARTICLE_WET, ParticleRecord,
};
use super::{Arena, Camera, Span};
use crate::effects::{DrawnBlock, DrawnPool, LANES, Picture, Turning};
use crate::gore::Context;
use crate::{Color, Frame, View};

/// Places in a sprite, in shares of its size, that it may turn about.
const SPRITE_MIDDLE: Vec2 = Vec2::splat(0.5);
const SPRITE_HEAD: Vec2 = Vec2::new(1.0, 0.5);

/// What the particles pass draws.
#[derive(Default)]
pub struct ParticlePlan {
    pub instances: Span,
    order: DepthSort,
}

impl ParticlePlan {
    pub fn fill(&mut self, frame: &Frame, view: &View, camera: &Camera, arena: &mut Arena) {
        self.order.clear();
        let first = arena.begin_array::<ParticleRecord>();
        for_each_batch(
            frame,
            view,
            camera,
            #[inline(always)]
            |records, behind| {
                arena.extend(records);
                self.order.extend(behind);
            },
        );
        self.instances = arena.copy(self.order.sorted(first));
    }
}

/// Tells `each` of every particle and sprite, a few at a time, with how far behind the others each is drawn.
pub(super) fn for_each_batch(
    frame: &Frame,
    view: &View,
    camera: &Camera,
    mut each: impl FnMut(&[ParticleRecord], &[f32]),
) {
    let context = frame.gore.map(|gore| gore.context);
    let glowing = context.filter(|context| context.fluids.iter().any(|fluid| fluid.glow > 0.0));
    let forward = camera.forward.to_array().map(f32x8::splat);
    for particles in frame.particles() {
        let effects = particles.effects();
        let is_shown = |pool: &DrawnPool| {
            let is_the_one = |only| effects.emitter(only).is_some_and(|only| std::ptr::eq(only, pool.layer));
            view.inspection.emitter.is_none_or(is_the_one)
        };
        for pool in particles.drawn_pools(frame.blend).filter(is_shown) {
            let emitter = Emitter::new(pool, effects.space.is_flat(), effects.alpha_test > 0.0);
            let look = &pool.layer.look;
            let are_alike =
                look.only_picture().is_some() && !look.has_flips() && view.layer.is_none() && glowing.is_none();
            let mut glows = glowing.map(|context| Glows { context, last: (Color::WHITE, 0.0) });
            for block in pool.blocks() {
                let position = in_eye_space(&block, camera);
                let mut records = emitter.records(&block, position);
                // A world is drawn from the back, and a stage from the oldest.
                let behind = if emitter.is_flat { block.looks.age } else { dot(position, forward) };
                let is_seen = block.looks.color[3].simd_gt(f32x8::ZERO);
                if are_alike && block.styles.len() == LANES && is_seen.all() {
                    each(&records, behind.as_array());
                    continue;
                }
                let is_on_layer = |lane| view.layer.is_none_or(|layer| layer == pool.stage_layer(&block, lane));
                for (lane, record) in records.iter_mut().enumerate().take(block.styles.len()) {
                    if is_seen.to_bitmask() >> lane & 1 == 1 && is_on_layer(lane) {
                        emitter.set_apart(record, &block, lane);
                        if let Some((glows, color)) = glows.as_mut().zip(block.blood(lane)) {
                            glows.light(record, color);
                        }
                        each(&[*record], &[behind.as_array()[lane]]);
                    }
                }
            }
        }
    }
    super::sprites::flat_flesh(frame, view, camera, |record| {
        each(&[record], &[camera.forward.dot(record.position.into())])
    });
}

fn flag(flag: u32, is_on: bool) -> u32 {
    if is_on { flag } else { 0 }
}

/// What the particles of one emitter share.
struct Emitter<'a> {
    pool: DrawnPool<'a>,
    is_flat: bool,
    /// A particle of size 1, with the emitter's picture if it has only one.
    template: ParticleRecord,
}

impl<'a> Emitter<'a> {
    fn new(pool: DrawnPool<'a>, is_flat: bool, has_alpha_test: bool) -> Self {
        let look = &pool.layer.look;
        let (turning, turn) = match look.turning {
            Turning::Spin => (0, 0.0),
            Turning::Face => (PARTICLE_ALONG, 0.0),
            Turning::Stretch(seconds) => (PARTICLE_ALONG, seconds),
            Turning::Beam => (PARTICLE_BEAM, 0.0),
        };
        let flags = turning
            | flag(PARTICLE_ALPHA_TEST, has_alpha_test)
            | flag(PARTICLE_ADDS, look.add)
            | flag(PARTICLE_LIT, look.lit)
            | flag(PARTICLE_WET, look.wet);
        let gain = if is_flat { 1.0 } else { look.gain };
        let template = ParticleRecord { turn, gain, size: [1.0; 2], flags, ..ParticleRecord::default() };
        let mut emitter = Self { pool, is_flat, template };
        if let Some(picture) = look.only_picture() {
            emitter.template = emitter.with_picture(template, picture);
        }
        emitter
    }

    #[inline(always)]
    fn with_picture(&self, record: ParticleRecord, picture: &Picture) -> ParticleRecord {
        let look = &self.pool.layer.look;
        let origin = match look.turning {
            Turning::Spin | Turning::Face => picture.pivot.unwrap_or(SPRITE_MIDDLE),
            Turning::Stretch(_) => SPRITE_HEAD,
            Turning::Beam => SPRITE_MIDDLE,
        };
        let [picture_corner, picture_size] = packed_rect(picture.rect);
        let size = (picture.size * Vec2::from(record.size)).into();
        ParticleRecord { size, origin: look.origin.unwrap_or(origin).into(), picture_corner, picture_size, ..record }
    }

    /// Gives a record what differs among the emitter's particles: its picture, and its flips.
    #[inline(always)]
    fn set_apart(&self, record: &mut ParticleRecord, block: &DrawnBlock, lane: usize) {
        let look = &self.pool.layer.look;
        if look.only_picture().is_none() {
            *record = self.with_picture(*record, block.picture(look, lane));
        }
        if look.has_flips() {
            let [across, down] = look.flips(block.age(lane));
            record.flags |= flag(PARTICLE_FLIP_X, across) | flag(PARTICLE_FLIP_Y, down);
        }
    }

    /// Each field is worked out for eight particles at once, and four fields at a time are turned into rows of their records.
    /// `fields` must therefore be in the order of [`ParticleRecord`]'s own.
    #[inline(always)]
    fn records(&self, block: &DrawnBlock, [x, y, z]: [f32x8; 3]) -> [ParticleRecord; LANES] {
        let look = &self.pool.layer.look;
        let template = &self.template;
        let mut turn = f32x8::splat(template.turn);
        if look.turning == Turning::Spin {
            turn = block.rotations();
        }
        // A stage shows nothing brighter than white, so its gain goes into the colour.
        let gain = if self.is_flat { look.gain } else { 1.0 };
        let [red, green, blue, opacity] = block.looks.color;
        let color: i32x8 =
            level(red * gain) | level(green * gain) << 8_i32 | level(blue * gain) << 16_i32 | level(opacity) << 24_i32;
        let size = block.looks.size;
        let bits = |word: u32| f32x8::splat(f32::from_bits(word));
        let fields = [
            [x, y, z, turn],
            [block.axis[0], block.axis[1], block.axis[2], f32x8::splat(template.gain)],
            [size * template.size[0], size * template.size[1], template.origin[0].into(), template.origin[1].into()],
            [bits(template.picture_corner), bits(template.picture_size), bytemuck::cast(color), bits(template.flags)],
        ];
        let halves: [[[f32x4; 2]; 4]; 4] = bytemuck::cast(fields);
        let mut records = [[f32x4::ZERO; 4]; LANES];
        for (row, [a, b, c, d]) in halves.iter().enumerate() {
            for half in 0..2 {
                for (lane, values) in f32x4::transpose([a[half], b[half], c[half], d[half]]).iter().enumerate() {
                    records[4 * half + lane][row] = *values;
                }
            }
        }
        bytemuck::cast(records)
    }
}

#[inline(always)]
fn in_eye_space(block: &DrawnBlock, camera: &Camera) -> [f32x8; 3] {
    let [x, y, z] = block.position;
    [x - camera.eye.x, y - camera.eye.y, z - camera.eye.z]
}

/// A share as a byte.
#[inline(always)]
fn level(share: f32x8) -> i32x8 {
    (share * 255.0).fast_min(f32x8::splat(255.0)).fast_round_int() & i32x8::splat(255)
}

/// A left, top, width and height, as a record holds them.
#[inline(always)]
pub(super) fn packed_rect(rect: [u16; 4]) -> [u32; 2] {
    let [left, top, width, height] = rect.map(u32::from);
    [left | top << 16, width | height << 16]
}

/// Finds how brightly each colour of blood glows. Neighbours are usually of one colour.
struct Glows<'a> {
    context: &'a Context,
    last: (Color, f32),
}

impl Glows<'_> {
    /// A drop that glows is its own colour in any light.
    fn light(&mut self, record: &mut ParticleRecord, color: Color) {
        if self.last.0 != color {
            self.last = (color, self.context.glow(color));
        }
        if self.last.1 > 0.0 {
            record.flags &= !PARTICLE_LIT;
            record.gain *= 1.0 + self.last.1;
        }
    }
}
