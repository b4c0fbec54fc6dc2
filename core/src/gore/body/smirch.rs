//! Blood that has come to a body's skin from elsewhere: by running down it, or by touch. It is in rest space, and metres in
//! constants are for a body of the usual height.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Marks;
use crate::Color;
use crate::anatomy::SkinPoint;
use crate::math::nearest_on_segment;

/// The most trickles' stretches on one body, and the most of its touches. Past each, the oldest goes.
const MOST: [usize; 2] = [28, 28];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SmirchKind {
    /// A stretch of a trickle, on skin with its point's normal.
    Trickle,
    /// All the skin round a line that is under a tide mark: `tide` metres against `down` from the line's start.
    Touch { down: Vec3, tide: f32 },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Smirch {
    pub kind: SmirchKind,
    /// Some skin that it is on.
    pub point: SkinPoint,
    /// It lies within `radius` of this line.
    pub line: [Vec3; 2],
    pub radius: f32,
    pub color: Color,
    pub seed: f32,
    pub born: u64,
    /// The step from which it dries.
    pub wetted: u64,
    /// Where in the world it last left a print.
    pub printed: Option<Vec3>,
}

impl Smirch {
    pub fn is_trickle(&self) -> bool {
        self.kind == SmirchKind::Trickle
    }

    pub fn gap(&self, rest: Vec3) -> f32 {
        rest.distance(nearest_on_segment(self.line[0], self.line[1], rest))
    }

    /// Whether it has a point of skin.
    pub fn covers(&self, rest: Vec3) -> bool {
        let is_under = match self.kind {
            SmirchKind::Trickle => true,
            SmirchKind::Touch { down, tide } => (self.line[0] - rest).dot(down) < tide,
        };
        is_under && self.gap(rest) < self.radius
    }
}

impl Marks {
    pub(super) fn smirch(&mut self, new: Smirch) {
        let is_alike = |old: &Smirch| old.is_trickle() == new.is_trickle();
        if self.smirches.iter().filter(|old| is_alike(old)).count() >= MOST[usize::from(!new.is_trickle())]
            && let Some(oldest) = self.smirches.iter().position(is_alike)
        {
            self.smirches.remove(oldest);
        }
        self.smirches.push(new);
    }
}
