//! Blood and wounds on one body's skin. They live in rest space, so they follow any pose and any cut.

use glam::Vec3;

use super::poses::Posed;
use crate::anatomy::SkinPoint;
use crate::math::tangent;
use crate::rolls::Key;
use crate::{Segment, SegmentSet, StateHash};

/// A patch of blood, perhaps with a wound in it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    pub point: SkinPoint,
    /// The way that blood runs from it.
    pub down: Vec3,
    /// The radius of the soaked patch.
    pub radius: f32,
    /// The length of its longest run.
    pub run: f32,
    pub seed: f32,
    pub born: u64,
    /// The step from which it dries.
    pub wetted: u64,
    pub wound: Option<Wound>,
    /// The cut that it rings. `point` is then on the limb's axis.
    pub cut: Option<Segment>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wound {
    /// The direction of its length.
    pub along: Vec3,
    /// Half its length and half its width.
    pub size: [f32; 2],
    /// From 0, a graze, to 1, a cavity.
    pub depth: f32,
}

#[derive(Clone, Default)]
pub(crate) struct Marks(pub Vec<Mark>);

impl Marks {
    /// The most that hits leave on one body. Cuts have their own on top.
    const MOST: usize = 24;

    /// Marks the skin at `point`, or deepens the wound that is there. `severity` is 1 for a weapon's usual hit.
    pub(super) fn strike(
        &mut self,
        on: &Posed,
        point: SkinPoint,
        size: Option<[f32; 2]>,
        severity: f32,
        key: Key,
        now: u64,
    ) {
        let scale = on.model.scale();
        let mut rolls = key.named("mark").rolls();
        let size = size.map(|size| size.map(|half| half * scale * severity.sqrt()));
        let same_place =
            |mark: &&mut Mark| mark.cut.is_none() && mark.point.rest.distance(point.rest) < mark.radius * 0.5;
        if let Some(mark) = self.0.iter_mut().find(same_place).filter(|mark| mark.wound.is_some() || size.is_none()) {
            if let Some(wound) = &mut mark.wound {
                let grown =
                    |axis: usize| (wound.size[axis] * 1.12).max(size.map_or(0.0, |size| size[axis])).min(0.08 * scale);
                (wound.size, wound.depth) = ([grown(0), grown(1)], (wound.depth + 0.25).min(1.0));
            }
            (mark.radius, mark.wetted) = ((mark.radius * 1.12).min(0.13 * scale), now);
            return;
        }
        if self.0.iter().filter(|mark| mark.cut.is_none()).count() >= Self::MOST
            && let Some(oldest) = self.0.iter().position(|mark| mark.cut.is_none())
        {
            self.0.remove(oldest);
        }
        let gravity = point.world_from_rest(&on.bones).inverse().transform_vector3(Vec3::NEG_Y);
        let wound = size.map(|size| Wound {
            along: tangent(point.normal, rolls.direction()),
            size,
            depth: (0.55 * severity).min(1.0),
        });
        let radius = size.map_or(0.04 * scale * severity.sqrt(), |[length, _]| length * 0.85 + 0.024 * scale);
        let run = rolls.between([0.24, 0.4]) * scale * severity.sqrt();
        let down = tangent(point.normal, gravity);
        self.0.push(Mark { point, down, radius, run, seed: rolls.unit(), born: now, wetted: now, wound, cut: None });
    }

    /// Rings both sides of each of `cuts` with blood, and takes the rings off cuts that have been undone.
    pub(super) fn match_cuts(&mut self, body: &Posed, cuts: SegmentSet, key: Key, now: u64) {
        self.0.retain(|mark| mark.cut.is_none_or(|cut| cuts.contains(cut)));
        let ringed: SegmentSet = self.0.iter().filter_map(|mark| mark.cut).collect();
        for cut in (cuts - ringed).iter() {
            let Some(stump) = body.model.stumps[cut as usize] else { continue };
            let mut rolls = key.named("ring").with(cut as u64).rolls();
            for (segment, side) in [(stump.point.segment, -1.0), (cut, 1.0)] {
                let mut point = stump.point;
                point.segment = segment;
                let (down, seed) = (point.normal * side, rolls.unit());
                // Blood runs far from a cut only where that is downhill.
                let downhill = -point.world_from_rest(&body.bones).transform_vector3(down).y;
                let run = stump.radius * rolls.between([0.8, 1.2]) * (0.3 + 2.7 * downhill).max(0.0);
                self.0.push(Mark {
                    point,
                    down,
                    radius: stump.radius,
                    run,
                    seed,
                    born: now,
                    wetted: now,
                    wound: None,
                    cut: Some(cut),
                });
            }
        }
    }

    /// Closes wounds by the share of the damage that has healed. The blood stays.
    pub(super) fn heal(&mut self, share: f32) {
        for mark in &mut self.0 {
            mark.wound = mark.wound.map(|wound| Wound { size: wound.size.map(|half| half * (1.0 - share)), ..wound });
            mark.wound.take_if(|wound| wound.size[0] < 0.004);
        }
    }

    pub(super) fn deepest(&self) -> Option<&Mark> {
        let volume = |mark: &Mark| mark.wound.map_or(0.0, |wound| wound.depth * wound.size[0] * wound.size[1]);
        self.0.iter().filter(|mark| mark.wound.is_some()).max_by(|a, b| volume(a).total_cmp(&volume(b)))
    }

    pub(super) fn hash(&self, hash: &mut StateHash) {
        for mark in &self.0 {
            hash.floats(&mark.point.rest.extend(mark.radius).to_array()).number(mark.wetted);
        }
    }
}
