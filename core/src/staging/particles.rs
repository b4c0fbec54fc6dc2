//! The particles that a view sees, and the order in which they are drawn.

use glam::{Vec2, Vec3};
use wide::{f32x8, i32x8};

use super::depth_sort::DepthSort;
use super::layout::{
    PARTICLE_ADDS, PARTICLE_ALONG, PARTICLE_ALPHA_TEST, PARTICLE_BEAM, PARTICLE_FLIP_X, PARTICLE_FLIP_Y, PARTICLE_LIT,
    PARTICLE_WET, ParticleRecord,
};
use super::{Arena, Camera, Span};
use crate::effects::{DrawnBlock, DrawnPool, Picture, Turning};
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
        for_each_record(frame, view, camera, |record, behind| {
            arena.push(&record);
            self.order.push(behind);
        });
        self.instances = arena.copy(self.order.sorted(first));
    }
}

/// Tells `each` of every particle and sprite, with how far behind the others it is drawn.
pub(super) fn for_each_record(frame: &Frame, view: &View, camera: &Camera, mut each: impl FnMut(ParticleRecord, f32)) {
    let context = frame.gore.map(|gore| gore.context);
    let glowing = context.filter(|context| context.fluids.iter().any(|fluid| fluid.glow > 0.0));
    for particles in frame.particles() {
        let effects = particles.effects();
        let is_shown = |pool: &DrawnPool| {
            let is_the_one = |only| effects.emitter(only).is_some_and(|only| std::ptr::eq(only, pool.layer));
            view.inspection.emitter.is_none_or(is_the_one)
        };
        for pool in particles.drawn_pools(frame.blend).filter(is_shown) {
            let emitter = Emitter::new(pool, effects.space.is_flat(), effects.alpha_test > 0.0);
            if view.layer.is_none() && glowing.is_none() && !pool.layer.look.has_flips() {
                emitter.for_each_record(camera, |_, _, record, behind| each(record, behind));
                continue;
            }
            let mut glows = glowing.map(|context| Glows { context, last: (Color::WHITE, 0.0) });
            emitter.for_each_record(camera, |block, lane, mut record, behind| {
                if view.layer.is_none_or(|layer| layer == pool.stage_layer(block, lane)) {
                    let [across, down] = pool.layer.look.flips(block.age(lane));
                    record.flags |= flag(PARTICLE_FLIP_X, across) | flag(PARTICLE_FLIP_Y, down);
                    if let Some((glows, color)) = glows.as_mut().zip(block.blood(lane)) {
                        glows.light(&mut record, color);
                    }
                    each(record, behind);
                }
            });
        }
    }
    super::sprites::flat_flesh(frame, view, camera, |record| each(record, camera.forward.dot(record.position.into())));
}

fn flag(flag: u32, is_on: bool) -> u32 {
    if is_on { flag } else { 0 }
}

/// What the particles of one emitter share.
struct Emitter<'a> {
    pool: DrawnPool<'a>,
    is_flat: bool,
    flags: u32,
}

impl<'a> Emitter<'a> {
    fn new(pool: DrawnPool<'a>, is_flat: bool, has_alpha_test: bool) -> Self {
        let look = &pool.layer.look;
        let turning = match look.turning {
            Turning::Spin => 0,
            Turning::Face | Turning::Stretch(_) => PARTICLE_ALONG,
            Turning::Beam => PARTICLE_BEAM,
        };
        let flags = turning
            | flag(PARTICLE_ALPHA_TEST, has_alpha_test)
            | flag(PARTICLE_ADDS, look.add)
            | flag(PARTICLE_LIT, look.lit)
            | flag(PARTICLE_WET, look.wet);
        Self { pool, is_flat, flags }
    }

    /// All of a record that its picture decides, at a size of 1.
    #[inline(always)]
    fn template(&self, picture: &Picture) -> ParticleRecord {
        let look = &self.pool.layer.look;
        let (turn, origin) = match look.turning {
            Turning::Spin | Turning::Face => (0.0, picture.pivot.unwrap_or(SPRITE_MIDDLE)),
            Turning::Stretch(seconds) => (seconds, SPRITE_HEAD),
            Turning::Beam => (0.0, SPRITE_MIDDLE),
        };
        let [picture_corner, picture_size] = packed_rect(picture.rect);
        ParticleRecord {
            turn,
            gain: if self.is_flat { 1.0 } else { look.gain },
            size: picture.size.into(),
            origin: look.origin.unwrap_or(origin).into(),
            picture_corner,
            picture_size,
            flags: self.flags,
            ..ParticleRecord::default()
        }
    }

    /// All that can be is worked out for eight particles at once.
    #[inline(always)]
    fn for_each_record(&self, camera: &Camera, mut each: impl FnMut(&DrawnBlock, usize, ParticleRecord, f32)) {
        let look = &self.pool.layer.look;
        let only = look.only_picture().map(|picture| self.template(picture));
        let spins = look.turning == Turning::Spin;
        // A stage shows nothing brighter than white, so its gain goes into the colour.
        let gain = if self.is_flat { look.gain } else { 1.0 };
        for block in self.pool.blocks() {
            let position: [f32x8; 3] = std::array::from_fn(|axis| block.position[axis] - camera.eye[axis]);
            // A world is drawn from the back, and a stage from the oldest.
            let behind = if self.is_flat { block.looks.age } else { dot(position, camera.forward) };
            let [red, green, blue, opacity] = block.looks.color;
            let [red, green, blue] = [level(red * gain), level(green * gain), level(blue * gain)];
            let color: i32x8 = red | green << 8_i32 | blue << 16_i32 | level(opacity) << 24_i32;
            for (lane, style) in block.styles.iter().enumerate().take(8) {
                let get = |lanes: &f32x8| lanes.as_array()[lane];
                if get(&opacity) > 0.0 {
                    let template = only.unwrap_or_else(|| self.template(block.picture(look, lane)));
                    let record = ParticleRecord {
                        position: [get(&position[0]), get(&position[1]), get(&position[2])],
                        turn: if spins { style.rotation(block.age(lane)) } else { template.turn },
                        axis: [get(&block.axis[0]), get(&block.axis[1]), get(&block.axis[2])],
                        size: (Vec2::from(template.size) * get(&block.looks.size)).into(),
                        color: color.as_array()[lane] as u32,
                        ..template
                    };
                    each(&block, lane, record, get(&behind));
                }
            }
        }
    }
}

#[inline(always)]
fn dot([x, y, z]: [f32x8; 3], other: Vec3) -> f32x8 {
    x * other.x + y * other.y + z * other.z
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
