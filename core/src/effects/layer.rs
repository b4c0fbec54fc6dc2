//! An emitter with its defaults filled in.

use glam::{Vec2, Vec3};

use super::TIME_SLACK;
use super::atlas::Rect;
use super::format::{Aim, LightKeys};
use super::looks::Stops;
use crate::Color;

/// One emitter. Vectors are in the engine's axes, and effects are named by their index.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub(super) birth: Birth,
    pub(super) motion: Motion,
    pub(super) ends: Ends,
    pub look: Look,
}

/// When particles are thrown, where and how fast.
#[derive(Clone, Debug)]
pub(super) struct Birth {
    pub count: [f32; 2],
    pub after: f64,
    pub every: Option<f64>,
    /// `None` lasts as long as the effect.
    pub life: Option<[f32; 2]>,
    pub skip: f32,
    pub size: [f32; 2],
    pub spin: Option<f32>,
    pub dir: Option<Vec3>,
    pub aim: Option<Aim>,
    pub scatter: Scatter,
    pub speed: [f32; 2],
    pub outward: [f32; 2],
    pub inherit: f32,
    pub jitter: Vec3,
    pub start_box: [Vec3; 2],
    pub tint: Option<Color>,
    /// Whether its particles are blood: where a scene throws it, and where a body or a weapon does.
    pub is_blood: [bool; 2],
}

/// How far off its direction a particle may go, in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Scatter {
    Everywhere,
    Cone(f32),
    Fan { horizontal: f32, vertical: f32 },
}

/// What happens to a particle in each step.
#[derive(Clone, Debug, Default)]
pub(super) struct Motion {
    pub gravity: f32,
    pub drag: f32,
    pub pull: f32,
    pub pace: Vec<[f32; 2]>,
    pub bounce: Option<f32>,
}

/// What a particle leaves behind.
#[derive(Clone, Debug, Default)]
pub(super) struct Ends {
    pub carry: Option<usize>,
    pub impact: Option<usize>,
    pub expire: Option<usize>,
    pub splash: Option<usize>,
    pub stain: Option<f32>,
}

impl Ends {
    /// The effects that a particle can start, each with its key.
    pub fn effects(&self) -> impl Iterator<Item = (&'static str, usize)> {
        let named = [("carry", self.carry), ("impact", self.impact), ("expire", self.expire), ("splash", self.splash)];
        named.into_iter().filter_map(|(key, effect)| Some((key, effect?)))
    }
}

/// How a particle is drawn.
#[derive(Clone, Debug)]
pub(crate) struct Look {
    pub(super) pictures: Pictures,
    pub(super) growth: Stops<1>,
    pub(super) tint: Tint,
    pub(super) opacity: Opacity,
    pub(super) flips: Vec<[f32; 3]>,
    pub(super) light: Option<LightKeys>,
    pub(super) follow: bool,
    pub origin: Option<Vec2>,
    pub turning: Turning,
    pub gain: f32,
    pub add: bool,
    pub lit: bool,
    pub wet: bool,
}

/// What turns a particle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Turning {
    Spin,
    Face,
    /// Along its velocity, and longer by this many seconds of it.
    Stretch(f32),
    Beam,
}

/// One picture of a particle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Picture {
    pub rect: Rect,
    /// Its drawn width and height at size 1.
    pub size: Vec2,
    pub pivot: Option<Vec2>,
    /// Seconds into its clip at which it ends.
    pub(super) until: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Pictures {
    /// At least one.
    pub list: Vec<Picture>,
    pub order: Order,
}

/// Which picture shows when.
#[derive(Clone, Copy, Debug)]
pub(super) enum Order {
    /// Each particle keeps one.
    Random,
    OverLife,
    Timed {
        loops: bool,
    },
}

#[derive(Clone, Debug)]
pub(super) enum Tint {
    /// From the colour of its birth, to this sRGB one if there is one.
    Towards(Option<Vec3>),
    Stops(Box<Stops<3>>),
}

#[derive(Clone, Debug)]
pub(super) enum Opacity {
    Fade { from: f32, to: f32, seconds: f32 },
    Stops(Stops<1>),
}

impl Look {
    /// Whether drawing a particle needs its effect's point or direction as they are now.
    pub(super) fn is_tied(&self) -> bool {
        self.follow || matches!(self.turning, Turning::Face | Turning::Beam)
    }

    #[inline]
    pub(super) fn picture(&self, age: f32, life: f32, roll: u32) -> &Picture {
        let list = &self.pictures.list;
        let last = list.len() - 1;
        let index = match self.pictures.order {
            _ if last == 0 => 0,
            Order::Random => roll as usize % list.len(),
            Order::OverLife => (age / life * list.len() as f32) as usize,
            Order::Timed { loops } => {
                let time = if loops { (age + TIME_SLACK) % list[last].until } else { age + TIME_SLACK };
                list.partition_point(|picture| picture.until <= time)
            }
        };
        &list[index.min(last)]
    }

    /// The picture that every particle has, if there is only one.
    pub fn only_picture(&self) -> Option<&Picture> {
        self.pictures.list.first().filter(|_| self.pictures.list.len() == 1)
    }

    pub fn has_flips(&self) -> bool {
        !self.flips.is_empty()
    }

    /// Whether it is mirrored across, and whether it is upside down.
    #[inline]
    pub fn flips(&self, age: f32) -> [bool; 2] {
        let reached = self.flips.iter().rfind(|[from, ..]| age + TIME_SLACK >= *from);
        reached.map_or([false; 2], |&[_, x, y]| [x != 0.0, y != 0.0])
    }
}

impl Layer {
    /// The litres of blood in one of its particles, for each cubic metre of its size cubed. Only one that stains has
    /// any. It is taken at the size that it ends with, so a jet that thins away leaves its blood to its beads.
    pub(super) fn litres_by_size(&self) -> f32 {
        /// A ball's share of its cube, in litres, for a picture that is drawn a third wider than its drop.
        const LITRES: f32 = 220.0;
        let [growth] = self.look.growth.last().map(|growth| growth.min(1.0));
        if self.ends.stain.is_some_and(|size| size > 0.0) { LITRES * growth * growth * growth } else { 0.0 }
    }

    /// Whether its particles ask the scenery what they have struck.
    pub(super) fn collides(&self) -> bool {
        self.motion.bounce.is_some() || self.ends.impact.is_some() || self.ends.stain.is_some()
    }
}
