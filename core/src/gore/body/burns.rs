//! Burns that stay, and add up. Each is a ball of heat in rest space, and `skin/burnt.glsl` sums them as this does.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::math::ramp;
use crate::{Color, StateHash};

/// The depth at which a burn stops a wound's bleeding, and the most that a ball has.
const SEALING_DEPTH: f32 = 0.6;
const MOST_DEPTH: f32 = 2.5;
/// The share of a ball's radius that is at its full depth, and within which more heat joins it.
const CORE: f32 = 0.25;
const SAME_PLACE: f32 = 0.45;
/// The most radius of a ball, for a body of the usual height. The wound buffer's boxes hold no more than a metre.
const MOST_RADIUS: f32 = 0.9;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Ball {
    pub centre: Vec3,
    pub radius: f32,
    pub depth: f32,
    /// That of its crust, if that is not char.
    pub color: Option<Color>,
    /// The step in which it was last added to.
    pub heated: u64,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Burns([Option<Ball>; 12]);

impl Burns {
    pub fn iter(&self) -> impl Iterator<Item = &Ball> + Clone {
        self.0.iter().map_while(Option::as_ref)
    }

    pub fn is_empty(&self) -> bool {
        self.0[0].is_none()
    }

    /// Adds a ball to a body of some `scale`. It joins the nearest if that is close, or if there is no room.
    pub fn add(&mut self, new: Ball, scale: f32) {
        let is_full = self.0.iter().all(Option::is_some);
        let gap = |old: &Ball| old.centre.distance(new.centre);
        let joins = |old: &&mut Ball| is_full || (old.color == new.color && gap(old) < SAME_PLACE * old.radius);
        let Some(old) = self.0.iter_mut().flatten().filter(joins).min_by(|a, b| gap(a).total_cmp(&gap(b))) else {
            return self.put_back(new);
        };
        let share = new.depth / (old.depth + new.depth);
        let radius = old.radius + (gap(old) + new.radius - old.radius).max(0.0) * share;
        *old = Ball {
            centre: old.centre.lerp(new.centre, share / 2.0),
            radius: radius.min(MOST_RADIUS * scale),
            depth: (old.depth + new.depth).min(MOST_DEPTH),
            color: if share > 0.5 { new.color } else { old.color },
            heated: new.heated,
        };
    }

    /// Adds a ball as it is, if there is room.
    pub fn put_back(&mut self, ball: Ball) {
        self.0.iter_mut().find(|place| place.is_none()).into_iter().for_each(|place| *place = Some(ball));
    }

    /// How deep the burn is at a point.
    pub fn depth_at(&self, rest: Vec3) -> f32 {
        let falloff = |ball: &Ball| ramp(1.0, CORE, ball.centre.distance(rest) / ball.radius);
        self.iter().map(|ball| (ball.depth, falloff(ball))).map(|(depth, t)| depth * t * t * (3.0 - 2.0 * t)).sum()
    }

    pub fn seals(&self, rest: Vec3) -> bool {
        self.depth_at(rest) >= SEALING_DEPTH
    }

    /// Takes a share of each one's depth away.
    pub(super) fn heal(&mut self, share: f32) {
        const HEALED: f32 = 0.001;
        let healed = self.iter().map(|ball| Ball { depth: ball.depth * (1.0 - share), ..*ball });
        let mut left = healed.filter(|ball| ball.depth > HEALED);
        let balls = std::array::from_fn(|_| left.next());
        drop(left);
        self.0 = balls;
    }

    pub(super) fn hash(&self, hash: &mut StateHash) {
        self.iter().for_each(|ball| _ = hash.floats(&ball.centre.extend(ball.depth).to_array()));
    }
}
