//! Blood and wounds on one body's skin. They live in rest space, so they follow any pose and any cut.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::anatomy::SkinPoint;
use crate::gore::poses::PosedFigure;
use crate::math::tangent;
use crate::rolls::Key;
use crate::rules::{WoundDesc, WoundShape};
use crate::{SegmentId, SegmentSet, StateHash};

/// The most marks that hits leave on one body. Cuts, gashes and the belly have their own on top.
const MOST_MARKS: usize = 24;
/// The depth of a usual hit's wound, and of one that crushes.
const WOUND_DEPTH: f32 = 0.6;
const CRUSH_DEPTH: f32 = 0.3;
/// The radius of the patch of a hit that leaves no wound. All lengths here are metres, for a body of the usual height.
const PATCH_RADIUS: f32 = 0.04;
/// The radius of the patch round a wound: a share of half the wound's length, and a margin.
const PATCH_SHARE: f32 = 0.85;
const PATCH_MARGIN: f32 = 0.024;
/// The range of the length of a mark's longest run.
const RUN_LENGTH: [f32; 2] = [0.24, 0.4];
/// The share of a mark's radius within which a hit deepens it.
const SAME_PLACE: f32 = 0.5;
/// What such a hit does: the factor by which the wound and the patch grow, the most that each grows to, and the depth that it adds.
const GROWTH: f32 = 1.12;
const MOST_WOUND: f32 = 0.08;
const MOST_PATCH: f32 = 0.13;
const ADDED_DEPTH: f32 = 0.3;
/// Half the length at which a healing wound has closed.
const CLOSED: f32 = 0.004;
/// The radius of spatter, the radii within which more of it joins the first, and the share of its density that it then adds.
const SPATTER_RADIUS: f32 = 0.2;
const SPATTER_JOIN: f32 = 1.1;
const SPATTER_GAIN: f32 = 0.5;
/// The runs from a cut, in its radii: on the level, what going straight downhill adds, and the range of a factor on both.
const CUT_RUN: f32 = 0.3;
const CUT_DOWNHILL_RUN: f32 = 2.7;
const CUT_RUN_FACTOR: [f32; 2] = [0.8, 1.2];

/// A patch of blood, perhaps with a wound in it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub cause: Cause,
    pub point: SkinPoint,
    /// The way that blood runs from it.
    pub down: Vec3,
    /// The radius of the soaked patch.
    pub radius: f32,
    /// The length of its longest run. Of spatter, how dense it is, from 0 to 1.
    pub run: f32,
    pub seed: f32,
    pub born: u64,
    /// The step from which it dries.
    pub wetted: u64,
    pub wound: Option<Wound>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Cause {
    Hit,
    /// Drops from a spray, with no patch.
    Spatter,
    /// It rings this cut, and its point is on the limb's axis.
    Cut(SegmentId),
    /// One of the gashes that open in turn as health falls.
    Gash(u32),
    /// The body started with it.
    Old,
    /// It closes as the preview ends.
    Preview,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Wound {
    #[serde(with = "crate::rules::any_shape")]
    pub shape: WoundShape,
    /// The direction of its length.
    pub along: Vec3,
    /// Half its length and half its width.
    pub size: [f32; 2],
    /// From 0, a graze, through 1, a cavity, to [`Marks::BONE_DEPTH`].
    pub depth: f32,
}

/// A blow as the skin takes it.
#[derive(Clone, Copy)]
pub(super) struct Strike {
    pub cause: Cause,
    pub point: SkinPoint,
    pub wound: Option<WoundDesc>,
    /// 1 for a weapon's usual hit.
    pub severity: f32,
    pub key: Key,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Burn {
    pub point: SkinPoint,
    pub radius: f32,
    pub seed: f32,
    pub born: u64,
}

impl Burn {
    pub const SECONDS: f32 = 3.0;
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Marks {
    pub list: Vec<Mark>,
    pub burn: Option<Burn>,
    /// How black each eye is, from 0 to 1.
    pub eyes: [f32; 2],
}

impl Wound {
    /// The radius of the soaked patch round it, on a body of this `scale`.
    fn patch_radius(&self, scale: f32) -> f32 {
        self.size[0] * PATCH_SHARE + PATCH_MARGIN * scale
    }

    /// The same wound, once `new` has been made in it.
    fn deepened(self, new: Self, scale: f32) -> Self {
        let grown = |axis: usize| (self.size[axis] * GROWTH).min(MOST_WOUND * scale).max(self.size[axis]);
        let size = [0, 1].map(|axis| grown(axis).max(new.size[axis]));
        Self { size, depth: (self.depth.max(new.depth) + ADDED_DEPTH).min(Marks::BONE_DEPTH), ..self }
    }
}

impl Mark {
    /// A fresh patch with no wound, which runs downhill as the figure stands.
    fn new(cause: Cause, point: SkinPoint, figure: &PosedFigure, now: u64) -> Self {
        let rest_from_world = point.world_from_rest(&figure.bones).inverse();
        let down = tangent(point.normal, rest_from_world.transform_vector3(Vec3::NEG_Y));
        Self { cause, point, down, radius: 0.0, run: 0.0, seed: 0.0, born: now, wetted: now, wound: None }
    }

    pub fn cut(&self) -> Option<SegmentId> {
        if let Cause::Cut(cut) = self.cause { Some(cut) } else { None }
    }

    fn is_belly(&self) -> bool {
        self.wound.is_some_and(|wound| wound.shape == WoundShape::Belly)
    }

    /// Whether a later hit may take its place.
    fn is_spare(&self) -> bool {
        matches!(self.cause, Cause::Hit | Cause::Spatter | Cause::Preview) && !self.is_belly()
    }
}

impl Marks {
    /// The depth of a wound that has reached bone.
    pub const BONE_DEPTH: f32 = 1.6;

    pub fn is_empty(&self) -> bool {
        self.list.is_empty() && self.burn.is_none() && self.eyes == [0.0; 2]
    }

    pub fn has_open_belly(&self) -> bool {
        self.list.iter().any(Mark::is_belly)
    }

    pub(super) fn close_belly(&mut self) {
        self.list.retain(|mark| !mark.is_belly());
    }

    fn push(&mut self, mark: Mark) {
        if mark.is_spare() && self.list.iter().filter(|mark| mark.is_spare()).count() >= MOST_MARKS {
            let spare = self.list.iter().enumerate().filter(|(_, mark)| mark.is_spare());
            if let Some((least, _)) = spare.min_by_key(|(_, mark)| mark.wound.is_some()) {
                self.list.remove(least);
            }
        }
        self.list.push(mark);
    }

    /// Marks the skin, or deepens the wound that is there.
    pub(super) fn strike(&mut self, figure: &PosedFigure, strike: Strike, now: u64) {
        let Strike { cause, point, severity, .. } = strike;
        let scale = figure.model.scale();
        let mut rolls = strike.key.named("mark").rolls();
        let wound = strike.wound.map(|WoundDesc { shape, size }| Wound {
            shape,
            along: tangent(point.normal, rolls.direction()),
            size: size.map(|half| half * scale * severity.sqrt()),
            depth: (if shape == WoundShape::Crush { CRUSH_DEPTH } else { WOUND_DEPTH } * severity).min(1.0),
        });
        let digs =
            matches!(cause, Cause::Hit | Cause::Preview) && wound.is_none_or(|wound| wound.shape != WoundShape::Belly);
        let is_same_place = |mark: &Mark| {
            mark.cause == cause && !mark.is_belly() && mark.point.rest.distance(point.rest) < mark.radius * SAME_PLACE
        };
        if let Some(mark) = self.list.iter_mut().find(|mark| digs && is_same_place(mark)) {
            mark.wound = match (mark.wound, wound) {
                (Some(old), Some(new)) => Some(old.deepened(new, scale)),
                (old, new) => old.or(new),
            };
            let least = mark.wound.map_or(0.0, |wound| wound.patch_radius(scale));
            mark.radius = (mark.radius * GROWTH).min(MOST_PATCH * scale).max(least);
            mark.wetted = now;
            return;
        }
        let radius = wound.map_or(PATCH_RADIUS * scale * severity.sqrt(), |wound| wound.patch_radius(scale));
        let run = rolls.between(RUN_LENGTH) * scale * severity.sqrt();
        self.push(Mark { radius, run, seed: rolls.unit(), wound, ..Mark::new(cause, point, figure, now) });
    }

    /// Sprinkles drops round a point. `density` is from 0 to 1.
    pub(super) fn spatter(&mut self, figure: &PosedFigure, point: SkinPoint, density: f32, key: Key, now: u64) {
        let radius = SPATTER_RADIUS * figure.model.scale();
        let is_same_place = |mark: &Mark| {
            mark.cause == Cause::Spatter
                && mark.point.rest.distance(point.rest) < radius * SPATTER_JOIN
                && mark.point.normal.dot(point.normal) > 0.0
        };
        if let Some(mark) = self.list.iter_mut().find(|mark| is_same_place(mark)) {
            mark.run = (mark.run + density * SPATTER_GAIN).min(1.0);
            mark.wetted = now;
        } else {
            let seed = key.named("spatter").rolls().unit();
            self.push(Mark { radius, run: density.min(1.0), seed, ..Mark::new(Cause::Spatter, point, figure, now) });
        }
    }

    /// Rings both sides of each of `cuts` with blood, and takes the rings off cuts that have been undone.
    pub(super) fn match_cuts(&mut self, body: &PosedFigure, cuts: SegmentSet, key: Key, now: u64) {
        self.list.retain(|mark| mark.cut().is_none_or(|cut| cuts.contains(cut)));
        let ringed: SegmentSet = self.list.iter().filter_map(Mark::cut).collect();
        for cut in (cuts - ringed).ids() {
            let Some(stump) = body.model.stumps[cut.index()] else { continue };
            let mut rolls = key.named("ring").with(cut.index() as u64).rolls();
            for (segment, side) in [(stump.point.segment, -1.0), (cut, 1.0)] {
                let point = SkinPoint { segment, ..stump.point };
                let down = point.normal * side;
                let seed = rolls.unit();
                // Blood runs far from a cut only where that is downhill.
                let downhill = -point.world_from_rest(&body.bones).transform_vector3(down).y / body.size;
                let run =
                    stump.radius * rolls.between(CUT_RUN_FACTOR) * (CUT_RUN + CUT_DOWNHILL_RUN * downhill).max(0.0);
                self.list.push(Mark {
                    down,
                    radius: stump.radius,
                    run,
                    seed,
                    ..Mark::new(Cause::Cut(cut), point, body, now)
                });
            }
        }
    }

    /// Closes the wounds of one cause by a share of their size. The blood stays.
    pub(super) fn heal(&mut self, cause: Cause, share: f32) {
        for mark in self.list.iter_mut().filter(|mark| mark.cause == cause) {
            mark.wound = mark.wound.map(|wound| Wound { size: wound.size.map(|half| half * (1.0 - share)), ..wound });
            mark.wound.take_if(|wound| wound.size[0] < CLOSED);
        }
    }

    /// The two deepest wounds on some segments, the deeper first. The belly has no artery in it.
    pub(super) fn deepest(&self, segments: SegmentSet) -> [Option<&Mark>; 2] {
        let volume = |mark: &Mark| mark.wound.map_or(0.0, |wound| wound.depth * wound.size[0] * wound.size[1]);
        let wounds = self
            .list
            .iter()
            .filter(|mark| mark.wound.is_some() && !mark.is_belly() && segments.contains(mark.point.segment));
        wounds.fold([None; 2], |[first, second], mark| {
            match [first, second].map(|known| volume(mark) > known.map_or(0.0, volume)) {
                [true, _] => [Some(mark), first],
                [_, true] => [first, Some(mark)],
                _ => [first, second],
            }
        })
    }

    pub(super) fn hash(&self, hash: &mut StateHash) {
        for mark in &self.list {
            hash.floats(&mark.point.rest.extend(mark.radius).to_array()).number(mark.wetted);
        }
        hash.floats(&self.eyes).number(self.burn.map_or(0, |burn| burn.born));
    }
}
