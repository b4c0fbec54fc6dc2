//! Blood that has come to a body's skin from elsewhere: by running down it, or by touch. It is in rest space, and metres in
//! constants are for a body of the usual height.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Marks;
use crate::Color;
use crate::anatomy::SkinPoint;
use crate::math::nearest_on_segment;

/// The most trickles' stretches on one body, and the most of its touches. Past each, the oldest on the most
/// crowded bone goes, so that no limb that has been bloodied comes clean again.
const MOST: [usize; 2] = [28, 44];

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
        let alike = || self.smirches.iter().enumerate().filter(|(_, old)| is_alike(old));
        let crowd = |one: &Smirch| alike().filter(|(_, other)| other.point.bones[0] == one.point.bones[0]).count();
        if alike().count() >= MOST[usize::from(!new.is_trickle())]
            && let Some((spare, _)) = alike().min_by_key(|(_, old)| std::cmp::Reverse(crowd(old)))
        {
            self.smirches.remove(spare);
        }
        self.smirches.push(new);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limb_with_one_touch_keeps_it_however_many_another_gets() {
        let on = |bone| {
            let (segment, weights) = (crate::SegmentId::TORSO, [1.0, 0.0, 0.0, 0.0]);
            let point = SkinPoint { rest: Vec3::ZERO, normal: Vec3::Y, segment, bones: [bone; 4], weights };
            let (kind, line) = (SmirchKind::Touch { down: Vec3::NEG_Y, tide: 0.1 }, [Vec3::ZERO; 2]);
            Smirch { kind, point, line, radius: 0.1, color: Color::RED, seed: 0.0, born: 0, wetted: 0, printed: None }
        };
        let mut marks = Marks::default();
        [1].into_iter().chain([2; 100]).for_each(|bone| marks.smirch(on(bone)));
        assert_eq!((marks.smirches.len(), marks.smirches[0].point.bones[0]), (MOST[1], 1));
    }
}
