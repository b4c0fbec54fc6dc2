//! Particles as they are drawn.

use glam::{Vec3, Vec4};

use super::layer::{Layer, Picture, Turning};
use super::looks::Looks;
use super::pool::{Cold, Hot, LANES, Pool, Style};
use super::running::Running;
use super::sim::Sim;
use crate::Color;

impl Sim {
    /// How each block of one of its pools looks, `blend` of the way through the last step.
    pub fn looks<'a>(&self, pool: &'a Pool, layer: &'a Layer, blend: f32) -> impl Iterator<Item = Looks> + use<'a> {
        let lag = (1.0 - blend) * self.rate.seconds();
        pool.blocks().map(move |(ages, trim)| layer.look.of(ages, trim, lag))
    }

    pub fn drawn<'a>(&'a self, pool: &'a Pool, layer: &'a Layer, blend: f32) -> impl Iterator<Item = Drawn<'a>> {
        let is_tied = self.is_tied(layer);
        self.looks(pool, layer, blend).zip(pool.styles.chunks(LANES)).enumerate().flat_map(
            move |(block, (looks, styles))| {
                styles.iter().enumerate().map(move |(lane, style)| {
                    let index = block * LANES + lane;
                    let cold = is_tied.then(|| &pool.cold[index]);
                    Drawn::new(self, layer, (pool.hot(index), style, cold), (&looks, lane), blend)
                })
            },
        )
    }

    /// Whether an emitter's particles are drawn by anything of their effect's.
    pub fn is_tied(&self, layer: &Layer) -> bool {
        layer.look.is_tied() || self.effects.space.is_flat()
    }
}

/// A particle as it is drawn, in the engine's axes.
pub(crate) struct Drawn<'a> {
    pub layer: &'a Layer,
    pub picture: &'a Picture,
    pub stage_layer: &'a str,
    pub position: Vec3,
    pub velocity: Vec3,
    /// The way that it faces, or for a beam the way to its far end.
    pub axis: Vec3,
    pub size: f32,
    pub rotation: f32,
    pub age: f32,
    pub life: f32,
    pub color: Vec4,
    /// The colour that it was born with, if it is blood.
    pub blood: Option<Color>,
    pub flips: [bool; 2],
}

impl<'a> Drawn<'a> {
    #[inline(always)]
    fn new(
        sim: &'a Sim,
        layer: &'a Layer,
        (hot, style, cold): (Hot, &Style, Option<&Cold>),
        (looks, lane): (&Looks, usize),
        blend: f32,
    ) -> Self {
        let (look, effects) = (&layer.look, &*sim.effects);
        let get = |lanes: &wide::f32x8| lanes.as_array()[lane % LANES];
        let (age, [red, green, blue, opacity]) = (get(&looks.age), &looks.color);
        let mut position = hot.position - hot.velocity * ((hot.age - age) * layer.motion.pace(age));
        let mut axis = hot.velocity;
        let owner: Option<&Running> = cold.and_then(|cold| sim.find(cold.owner));
        if let Some((owner, cold)) = owner.zip(cold) {
            let space = owner.space(effects.space);
            let point = space.project(owner.before.lerp(owner.now, blend));
            if look.follow {
                position += point - cold.anchor;
            }
            match look.turning {
                Turning::Face => axis = owner.launch.dir.or(layer.birth.dir).unwrap_or(Vec3::X),
                Turning::Beam => {
                    (position, axis) = (point, owner.launch.to.map_or(point, |to| space.project(to)) - point)
                }
                _ => {}
            }
        }
        Self {
            layer,
            picture: look.picture(age, hot.life, style.roll),
            stage_layer: owner.and_then(|owner| owner.launch.layer.as_deref()).unwrap_or(&effects.stage_layer),
            position,
            velocity: hot.velocity,
            axis,
            size: get(&looks.size),
            rotation: style.turn[0] + style.turn[1] * age,
            age,
            life: hot.life,
            color: match sim.blood.color {
                Some(forced) if hot.is_blood => forced.srgb().extend(get(opacity)),
                _ => Vec4::new(get(red), get(green), get(blue), get(opacity)),
            },
            blood: hot.is_blood.then_some(hot.tint),
            flips: look.flips(age),
        }
    }
}
