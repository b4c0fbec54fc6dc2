//! The particles that a view sees, in the order in which they are drawn.

use glam::Vec2;

use super::layout::{
    PARTICLE_ADDS, PARTICLE_ALONG, PARTICLE_ALPHA_TEST, PARTICLE_BEAM, PARTICLE_FLIP_X, PARTICLE_FLIP_Y, PARTICLE_LIT,
    PARTICLE_WET, ParticleInstance,
};
use super::{Arena, Camera, Span};
use crate::effects::{Drawn, Turning};
use crate::{Color, Frame, View};

/// Where the bytes that are sorted on lie in an entry of the order. They are the top 24 bits of its key, which tell
/// distances apart to one part in 30,000.
const RADIX_SHIFTS: [u32; 3] = [40, 48, 56];
/// Places in a sprite, in shares of its size, that it may turn about.
const SPRITE_MIDDLE: Vec2 = Vec2::splat(0.5);
const SPRITE_HEAD: Vec2 = Vec2::new(1.0, 0.5);

/// What the particles pass draws.
#[derive(Default)]
pub struct ParticlePlan {
    pub instances: Span,
    pub(super) unsorted: Vec<ParticleInstance>,
    /// Each particle's sort key, above its index.
    order: Vec<u64>,
    /// The other half of the radix sort's double buffer.
    scratch: Vec<u64>,
}

impl ParticlePlan {
    pub fn fill(&mut self, frame: &Frame, view: &View, camera: &Camera, arena: &mut Arena) {
        self.gather(frame, view, camera);
        self.sort();
        self.write(arena);
    }

    /// Works out how each particle looks.
    pub fn gather(&mut self, frame: &Frame, view: &View, camera: &Camera) {
        self.unsorted.clear();
        self.order.clear();
        let context = frame.gore.map(|gore| gore.context);
        let glowing = context.filter(|context| context.fluids.iter().any(|fluid| fluid.glow > 0.0));
        let mut last_glow = (Color::WHITE, 0.0);
        for particles in frame.particles() {
            let effects = particles.effects();
            let flat = effects.space.is_flat();
            let flags = if effects.alpha_test > 0.0 { PARTICLE_ALPHA_TEST } else { 0 };
            let is_shown = |layer| {
                view.inspection
                    .emitter
                    .is_none_or(|only| effects.emitter(only).is_some_and(|only| std::ptr::eq(only, layer)))
            };
            particles.drawn(frame.blend).for_each(|drawn| {
                if drawn.color.w > 0.0
                    && is_shown(drawn.layer)
                    && view.layer.is_none_or(|layer| layer == drawn.stage_layer)
                {
                    let mut instance = instance(&drawn, camera, flat, flags);
                    if let Some((context, color)) = glowing.zip(drawn.blood) {
                        last_glow = if last_glow.0 == color { last_glow } else { (color, context.glow(color)) };
                        make_glow(&mut instance, last_glow.1);
                    }
                    // A world is drawn from the back, and a stage from the oldest.
                    let behind = if flat { drawn.age } else { camera.forward.dot(instance.position.into()) };
                    self.push(instance, behind);
                }
            });
        }
        super::sprites::flat_flesh(frame, view, camera, |instance| {
            self.push(instance, camera.forward.dot(instance.position.into()))
        });
    }

    #[inline]
    fn push(&mut self, instance: ParticleInstance, behind: f32) {
        self.order.push(u64::from(!sortable_bits(behind)) << 32 | self.unsorted.len() as u64);
        self.unsorted.push(instance);
    }

    /// A radix sort, from the least significant byte, so particles with one key keep their order.
    pub fn sort(&mut self) {
        self.scratch.resize(self.order.len(), 0);
        for shift in RADIX_SHIFTS {
            let digit = |entry: u64| usize::from((entry >> shift) as u8);
            let mut starts = [0; 256];
            self.order.iter().for_each(|&entry| starts[digit(entry)] += 1);
            starts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
            for &entry in &self.order {
                self.scratch[starts[digit(entry)]] = entry;
                starts[digit(entry)] += 1;
            }
            std::mem::swap(&mut self.order, &mut self.scratch);
        }
    }

    pub fn write(&mut self, arena: &mut Arena) {
        self.instances = arena.write(self.order.iter().map(|&entry| self.unsorted[entry as u32 as usize]));
    }
}

/// A drop that glows is its own colour in any light.
fn make_glow(instance: &mut ParticleInstance, glow: f32) {
    if glow > 0.0 {
        instance.flags &= !PARTICLE_LIT;
        instance.gain *= 1.0 + glow;
    }
}

/// A whole number that sorts as `value` does.
fn sortable_bits(value: f32) -> u32 {
    let bits = value.to_bits();
    if value.is_sign_negative() { !bits } else { bits | 1 << 31 }
}

#[inline(always)]
fn instance(drawn: &Drawn, camera: &Camera, flat: bool, flags: u32) -> ParticleInstance {
    let look = &drawn.layer.look;
    let (turning, turn, origin) = match look.turning {
        Turning::Spin => (0, drawn.rotation, drawn.picture.pivot.unwrap_or(SPRITE_MIDDLE)),
        Turning::Face => (PARTICLE_ALONG, 0.0, drawn.picture.pivot.unwrap_or(SPRITE_MIDDLE)),
        Turning::Stretch(seconds) => (PARTICLE_ALONG, seconds, SPRITE_HEAD),
        Turning::Beam => (PARTICLE_BEAM, 0.0, SPRITE_MIDDLE),
    };
    let flag = |flag: u32, on: bool| if on { flag } else { 0 };
    // A stage shows nothing brighter than white, so its gain goes into the colour.
    let color = if flat { (drawn.color.truncate() * look.gain).extend(drawn.color.w) } else { drawn.color };
    let gain = if flat { 1.0 } else { look.gain };
    ParticleInstance {
        position: (drawn.position - camera.eye).into(),
        turn,
        axis: drawn.axis.into(),
        gain,
        size: (drawn.picture.size * drawn.size).into(),
        origin: look.origin.unwrap_or(origin).into(),
        picture: drawn.picture.rect,
        color: wide::f32x4::from((color * 255.0).min(glam::Vec4::splat(255.0)).to_array())
            .fast_round_int()
            .to_array()
            .map(|level| level as u8),
        flags: flags
            | turning
            | flag(PARTICLE_ADDS, look.add)
            | flag(PARTICLE_LIT, look.lit)
            | flag(PARTICLE_WET, look.wet)
            | flag(PARTICLE_FLIP_X, drawn.flips[0])
            | flag(PARTICLE_FLIP_Y, drawn.flips[1]),
    }
}
