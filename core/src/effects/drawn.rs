//! Particles as they are drawn, eight at a time.

use glam::{Vec3, Vec4};
use wide::{f32x8, i32x8};

use super::layer::{Layer, Look, Picture, Turning};
use super::looks::Looks;
use super::pool::{LANES, Pool, Style};
use super::sim::Sim;
use crate::Color;

impl Sim {
    /// Whether an emitter's particles are drawn by anything of their effect's.
    pub fn is_tied(&self, layer: &Layer) -> bool {
        layer.look.is_tied() || self.effects.space.is_flat()
    }
}

/// One emitter's particles, `blend` of the way through the last step.
#[derive(Clone, Copy)]
pub(crate) struct DrawnPool<'a> {
    pub(super) sim: &'a Sim,
    pub(super) pool: &'a Pool,
    pub layer: &'a Layer,
    pub(super) blend: f32,
}

/// Up to eight of them, in the engine's axes.
pub(crate) struct DrawnBlock<'a> {
    /// The index of the first in its pool.
    first: usize,
    /// One for each that is alive.
    pub styles: &'a [Style],
    pub position: [f32x8; 3],
    pub velocity: &'a [f32x8; 3],
    /// The way that each faces, or for a beam the way to its far end.
    pub axis: [f32x8; 3],
    pub looks: Looks,
    life: &'a f32x8,
    /// As `Trim::tint`.
    born_tint: &'a i32x8,
}

impl<'a> DrawnPool<'a> {
    fn lag(self) -> f32 {
        (1.0 - self.blend) * self.sim.rate.seconds()
    }

    /// Only the size and colour of each block.
    pub fn looks(self) -> impl Iterator<Item = Looks> {
        let lag = self.lag();
        self.pool.blocks().map(move |(ages, trim)| self.layer.look.of(ages, trim, lag))
    }

    #[inline(always)]
    pub fn blocks(self) -> Blocks<'a> {
        Blocks { of: self, lag: self.lag(), next: 0 }
    }

    /// Moves and turns the particles that follow their effect, face its way or span to its target.
    fn tie(self, block: &mut DrawnBlock) {
        let Self { sim, layer, .. } = self;
        for (lane, cold) in self.pool.cold[block.first..][..block.styles.len()].iter().enumerate() {
            let Some(owner) = sim.find(cold.owner) else { continue };
            let space = owner.space(sim.effects.space);
            let point = space.project(owner.before.lerp(owner.now, self.blend));
            let followed = if layer.look.follow { point - cold.anchor } else { Vec3::ZERO };
            let position = vector(&block.position, lane) + followed;
            let (position, axis) = match layer.look.turning {
                Turning::Face => (position, owner.launch.dir.or(layer.birth.dir).unwrap_or(Vec3::X)),
                Turning::Beam => (point, owner.launch.to.map_or(point, |to| space.project(to)) - point),
                _ => (position, vector(&block.axis, lane)),
            };
            for index in 0..3 {
                block.position[index].as_mut_array()[lane] = position[index];
                block.axis[index].as_mut_array()[lane] = axis[index];
            }
        }
    }

    /// The layer of a stage that a particle is on.
    pub fn stage_layer(self, block: &DrawnBlock, lane: usize) -> &'a str {
        let owner = self.sim.is_tied(self.layer).then(|| self.sim.find(self.pool.cold[block.first + lane].owner));
        owner.flatten().and_then(|owner| owner.launch.layer.as_deref()).unwrap_or(&self.sim.effects.stage_layer)
    }

    /// Each particle by itself.
    pub fn particles(self) -> impl Iterator<Item = Drawn<'a>> {
        self.blocks().flat_map(move |block| {
            (0..block.styles.len()).map(move |lane| Drawn {
                picture: block.picture(&self.layer.look, lane),
                position: vector(&block.position, lane),
                velocity: vector(block.velocity, lane),
                size: block.looks.size.as_array()[lane],
                rotation: block.styles[lane].rotation(block.age(lane)),
                age: block.age(lane),
                life: block.life.as_array()[lane],
                color: block.looks.color.map(|lanes| lanes.as_array()[lane]).into(),
            })
        })
    }
}

/// It is a type of its own so that all of a block's work is inlined into the loop that takes it.
pub(crate) struct Blocks<'a> {
    of: DrawnPool<'a>,
    lag: f32,
    next: usize,
}

impl<'a> Iterator for Blocks<'a> {
    type Item = DrawnBlock<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<DrawnBlock<'a>> {
        let DrawnPool { sim, pool, layer, .. } = self.of;
        let (flight, ages, trim) = pool.block(self.next)?;
        let first = self.next * LANES;
        self.next += 1;
        let mut looks = layer.look.of(ages, trim, self.lag);
        if let Some(forced) = sim.blood.color.map(Color::srgb) {
            let is_blood = (trim.tint >> 24_i32).round_float().simd_gt(f32x8::ZERO);
            for (channel, forced) in looks.color.iter_mut().zip(forced.to_array()) {
                *channel = is_blood.select(f32x8::splat(forced), *channel);
            }
        }
        let since = (ages.age - looks.age) * layer.motion.paces(looks.age);
        let back = |axis: usize| flight.position[axis] - flight.velocity[axis] * since;
        let mut block = DrawnBlock {
            first,
            styles: &pool.styles[first..pool.len().min(first + LANES)],
            position: [back(0), back(1), back(2)],
            velocity: &flight.velocity,
            axis: flight.velocity,
            looks,
            life: &ages.life,
            born_tint: &trim.tint,
        };
        if layer.look.is_tied() {
            self.of.tie(&mut block);
        }
        Some(block)
    }
}

fn vector(lanes: &[f32x8; 3], lane: usize) -> Vec3 {
    lanes.map(|axis| axis.as_array()[lane]).into()
}

impl DrawnBlock<'_> {
    #[inline(always)]
    pub fn age(&self, lane: usize) -> f32 {
        self.looks.age.as_array()[lane]
    }

    /// As [`Style::rotation`].
    #[inline(always)]
    pub fn rotations(&self) -> f32x8 {
        let turn = |lane: usize| self.styles[lane.min(self.styles.len() - 1)].turn;
        let turns = [turn(0), turn(1), turn(2), turn(3), turn(4), turn(5), turn(6), turn(7)];
        let part = |part: usize| f32x8::from(std::array::from_fn::<f32, LANES, _>(|lane| turns[lane][part]));
        part(0) + part(1) * self.looks.age
    }

    #[inline(always)]
    pub fn picture<'a>(&self, look: &'a Look, lane: usize) -> &'a Picture {
        look.picture(self.age(lane), self.life.as_array()[lane], self.styles[lane].roll)
    }

    /// The colour that a particle was born with, if it is blood.
    pub fn blood(&self, lane: usize) -> Option<Color> {
        let [red, green, blue, is_blood] = self.born_tint.as_array()[lane].to_le_bytes();
        (is_blood != 0).then_some(Color([red, green, blue]))
    }
}

/// One particle.
pub(crate) struct Drawn<'a> {
    pub picture: &'a Picture,
    pub position: Vec3,
    pub velocity: Vec3,
    pub size: f32,
    pub rotation: f32,
    pub age: f32,
    pub life: f32,
    pub color: Vec4,
}
