//! Blood and wounds on one body's skin. They live in rest space, so they follow any pose and any cut.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::poses::Posed;
use super::weapon::{WoundDesc, WoundShape};
use crate::anatomy::SkinPoint;
use crate::math::{mix, ramp, tangent};
use crate::rolls::Key;
use crate::{Segment, SegmentSet, StateHash};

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
    Cut(Segment),
    /// One of the gashes that open in turn as health falls.
    Gash(u32),
    /// The body started with it.
    Old,
    /// It closes as the preview ends.
    Preview,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Wound {
    #[serde(with = "super::weapon::any_shape")]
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

impl Mark {
    pub fn cut(&self) -> Option<Segment> {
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
    /// The most that hits leave on one body. Cuts, gashes and the belly have their own on top.
    const MOST: usize = 24;
    const GASHES: u32 = 5;
    pub const BONE_DEPTH: f32 = 1.6;

    pub fn is_empty(&self) -> bool {
        self.list.is_empty() && self.burn.is_none() && self.eyes == [0.0; 2]
    }

    pub(super) fn has_open_belly(&self) -> bool {
        self.list.iter().any(Mark::is_belly)
    }

    pub(super) fn close_belly(&mut self) {
        self.list.retain(|mark| !mark.is_belly());
    }

    fn push(&mut self, mark: Mark) {
        if mark.is_spare() && self.list.iter().filter(|mark| mark.is_spare()).count() >= Self::MOST {
            let spare = self.list.iter().enumerate().filter(|(_, mark)| mark.is_spare());
            if let Some((least, _)) = spare.min_by_key(|(_, mark)| mark.wound.is_some()) {
                self.list.remove(least);
            }
        }
        self.list.push(mark);
    }

    /// Marks the skin, or deepens the wound that is there.
    pub(super) fn strike(&mut self, on: &Posed, Strike { cause, point, wound, severity, key }: Strike, now: u64) {
        let (scale, mut rolls) = (on.model.scale(), key.named("mark").rolls());
        let wound = wound.map(|WoundDesc { shape, size }| Wound {
            shape,
            along: tangent(point.normal, rolls.direction()),
            size: size.map(|half| half * scale * severity.sqrt()),
            depth: (if shape == WoundShape::Crush { 0.3 } else { 0.6 } * severity).min(1.0),
        });
        let digs =
            matches!(cause, Cause::Hit | Cause::Preview) && wound.is_none_or(|wound| wound.shape != WoundShape::Belly);
        let same_place = |mark: &&mut Mark| {
            digs && mark.cause == cause && !mark.is_belly() && mark.point.rest.distance(point.rest) < mark.radius * 0.5
        };
        if let Some(mark) = self.list.iter_mut().find(same_place) {
            mark.wound = match (mark.wound, wound) {
                (Some(old), Some(new)) => {
                    let size = [0, 1]
                        .map(|axis| (old.size[axis] * 1.12).min(0.08 * scale).max(old.size[axis]).max(new.size[axis]));
                    Some(Wound { size, depth: (old.depth.max(new.depth) + 0.3).min(Self::BONE_DEPTH), ..old })
                }
                (old, new) => old.or(new),
            };
            let least = mark.wound.map_or(0.0, |wound| wound.size[0] * 0.85 + 0.024 * scale);
            (mark.radius, mark.wetted) = ((mark.radius * 1.12).min(0.13 * scale).max(least), now);
            return;
        }
        let radius = wound.map_or(0.04 * scale * severity.sqrt(), |wound| wound.size[0] * 0.85 + 0.024 * scale);
        let run = rolls.between([0.24, 0.4]) * scale * severity.sqrt();
        self.push(Mark {
            cause,
            point,
            down: downhill(on, point),
            radius,
            run,
            seed: rolls.unit(),
            born: now,
            wetted: now,
            wound,
        });
    }

    /// Sprinkles drops round a point. `density` is from 0 to 1.
    pub(super) fn spatter(&mut self, on: &Posed, point: SkinPoint, density: f32, key: Key, now: u64) {
        let (cause, radius) = (Cause::Spatter, 0.2 * on.model.scale());
        match self.list.iter_mut().find(|mark| {
            mark.cause == cause
                && mark.point.rest.distance(point.rest) < radius * 1.1
                && mark.point.normal.dot(point.normal) > 0.0
        }) {
            Some(mark) => (mark.run, mark.wetted) = ((mark.run + density * 0.5).min(1.0), now),
            None => {
                let (down, seed) = (downhill(on, point), key.named("spatter").rolls().unit());
                self.push(Mark {
                    cause,
                    point,
                    down,
                    radius,
                    run: density.min(1.0),
                    seed,
                    born: now,
                    wetted: now,
                    wound: None,
                });
            }
        }
    }

    /// Gives a body the wounds that its profile starts it with.
    pub(super) fn open_old_wounds(&mut self, on: &Posed, key: Key, now: u64) {
        for index in 0..on.profile.wounds {
            let key = key.named("old").with(index);
            let Some(point) = on.model.trunk_site(site_of(index + 1, key)) else { continue };
            let (shape, size) =
                if index % 2 == 0 { (WoundShape::Ragged, [0.036, 0.026]) } else { (WoundShape::Gash, [0.055, 0.014]) };
            let severity = key.rolls().between([0.7, 1.8]);
            self.strike(
                on,
                Strike { cause: Cause::Old, point, wound: Some(WoundDesc { shape, size }), severity, key },
                now,
            );
        }
    }

    /// Opens or closes gashes, and blackens or clears the eyes, to suit a share of health.
    pub(super) fn match_health(&mut self, on: &Posed, health: f32, key: Key, now: u64) {
        let bruised = 1.0 - health / on.profile.bruised_below.max(1e-6);
        // For a human, one eye is black at 70 of 100, and both at 55.
        let eyes = [ramp(0.0, 2.0 / 9.0, bruised), ramp(0.04, 7.0 / 18.0, bruised).sqrt()];
        self.eyes = if key.named("eye").rolls().unit() < 0.5 { eyes } else { [eyes[1], eyes[0]] };
        if on.model.face.is_none() || on.profile.bruised_below == 0.0 {
            self.eyes = [0.0; 2];
        }
        for index in 0..Self::GASHES {
            let threshold = on.profile.wounded_below * (1.0 - index as f32 / Self::GASHES as f32);
            let (cause, key, opened) =
                (Cause::Gash(index), key.named("gash").with(index), ramp(threshold.max(1e-6), 0.0, health));
            let size = [0.04, 0.012].map(|half| half * mix(0.7, 1.35, opened));
            let wound = (health < threshold).then_some(WoundDesc { shape: WoundShape::Gash, size });
            match self.list.iter_mut().find(|mark| mark.cause == cause) {
                Some(mark) => {
                    let along = mark
                        .wound
                        .map_or_else(|| tangent(mark.point.normal, key.rolls().direction()), |wound| wound.along);
                    let (size, depth) = (size.map(|half| half * on.model.scale()), mix(0.5, 1.0, opened));
                    mark.wetted = if wound.is_some() && mark.wound.is_none() { now } else { mark.wetted };
                    mark.wound = wound.map(|wound| Wound { shape: wound.shape, along, size, depth });
                }
                None if wound.is_some() => {
                    if let Some(point) = on.model.trunk_site(site_of(index, key)) {
                        self.strike(on, Strike { cause, point, wound, severity: 1.0, key }, now);
                    }
                }
                None => {}
            }
        }
    }

    /// Rings both sides of each of `cuts` with blood, and takes the rings off cuts that have been undone.
    pub(super) fn match_cuts(&mut self, body: &Posed, cuts: SegmentSet, key: Key, now: u64) {
        self.list.retain(|mark| mark.cut().is_none_or(|cut| cuts.contains(cut)));
        let ringed: SegmentSet = self.list.iter().filter_map(Mark::cut).collect();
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
                self.list.push(Mark {
                    cause: Cause::Cut(cut),
                    point,
                    down,
                    radius: stump.radius,
                    run,
                    seed,
                    born: now,
                    wetted: now,
                    wound: None,
                });
            }
        }
    }

    /// Closes the wounds of one cause by a share of their size. The blood stays.
    pub(super) fn heal(&mut self, cause: Cause, share: f32) {
        for mark in self.list.iter_mut().filter(|mark| mark.cause == cause) {
            mark.wound = mark.wound.map(|wound| Wound { size: wound.size.map(|half| half * (1.0 - share)), ..wound });
            mark.wound.take_if(|wound| wound.size[0] < 0.004);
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

/// Where one of a series of wounds is on the trunk: most are at the front, and no two are in one place or one row.
fn site_of(index: u32, key: Key) -> [f32; 2] {
    let [turn, rise] =
        [[0.55, 0.85], [-0.65, 0.4], [2.9, 0.7], [0.35, 0.1], [-1.0, 0.9], [-2.3, 0.25]][index as usize % 6];
    let mut rolls = key.named("site").rolls();
    [turn + 0.25 * rolls.signed(), rise + 0.12 * rolls.signed()]
}

fn downhill(on: &Posed, point: SkinPoint) -> Vec3 {
    tangent(point.normal, point.world_from_rest(&on.bones).inverse().transform_vector3(Vec3::NEG_Y))
}
