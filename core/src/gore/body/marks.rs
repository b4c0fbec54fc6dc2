//! Blood and wounds on one body's skin. They live in rest space, so they follow any pose and any cut.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::burns::Burns;
use super::smirch::Smirch;
use super::trickle::down_at;
use super::wound::{GROWTH, Wound};
use crate::anatomy::{FacetWound, SkinPoint};
use crate::gore::poses::PosedFigure;
use crate::math::tangent;
use crate::rolls::{Key, Rolls};
use crate::rules::{WoundDesc, WoundShape};
use crate::{Color, SegmentId, SegmentSet, StateHash};

/// The most wounds that hits leave on one body, past which near ones merge, and the most patches of blood beside those.
/// Cuts, gashes and the belly have their own on top.
const MOST_WOUNDS: usize = 32;
const MOST_PATCHES: usize = 16;
/// The radius of the patch of a hit that leaves no wound. All lengths here are metres, for a body of the usual height.
const PATCH_RADIUS: f32 = 0.04;
/// The range of the length of a mark's longest run.
const RUN_LENGTH: [f32; 2] = [0.24, 0.4];
/// Seconds in which a run gets most of the way to its length, and the ages at which a change of pose can stop it.
const RUN_SECONDS: f32 = 2.2;
const GROWING_SECONDS: std::ops::Range<f32> = 0.2..8.0;
/// The cosine between a run and the way down below which it stops.
const UPHILL: f32 = 0.25;
/// The litres of a patch for each square metre of its radius squared, and the share of that which the densest spatter has.
const PATCH_LITRES: f32 = 1.2;
const SPATTER_COVER: f32 = 0.03;
/// The share of a mark's radius within which a hit deepens it.
const SAME_PLACE: f32 = 0.5;
/// The most that the radius of its patch then grows to.
const MOST_PATCH: f32 = 0.13;
/// Half the length at which a healing wound has closed.
const CLOSED: f32 = 0.004;
/// The radius of spatter, the radii within which more of it joins the first, and the share of its density that it then adds.
const SPATTER_RADIUS: f32 = 0.2;
const SPATTER_JOIN: f32 = 1.1;
const SPATTER_GAIN: f32 = 0.5;
/// A cut's radii within which a gash is of the stroke that made it.
const STROKE_RADII: f32 = 3.0;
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
    /// The radius of the soaked patch. It is 0 round a wound that has not bled.
    pub radius: f32,
    /// The length of its longest run. Of spatter, how dense it is, from 0 to 1.
    pub run: f32,
    /// Whether its runs grow no more.
    pub is_stopped: bool,
    pub seed: f32,
    pub born: u64,
    /// The step from which it dries.
    pub wetted: u64,
    pub wound: Option<Wound>,
    /// That of its blood, if it is another body's.
    pub color: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Cause {
    Hit,
    /// Drops from a spray, with no patch.
    Spatter,
    /// It rings this cut, and its point is on the limb's axis.
    Cut(SegmentId, Edge),
    /// It rings the face of a slice, and its point is in the middle of that.
    Facet(Key),
    /// One of the gashes that open in turn as health falls.
    Gash(u32),
    /// The body started with it.
    Old,
    /// It closes as the preview ends.
    Preview,
}

/// How a limb parted, which its stumps show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Edge {
    #[default]
    Rough,
    Clean,
    Torn,
}

/// A blow as the skin takes it.
#[derive(Clone, Copy)]
pub(super) struct Strike {
    pub cause: Cause,
    pub point: SkinPoint,
    pub wound: Option<WoundDesc>,
    /// The unit direction in which it goes in, in rest space.
    pub into: Vec3,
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
    pub burns: Burns,
    /// How black each eye is, from 0 to 1.
    pub eyes: [f32; 2],
    pub smirches: Vec<Smirch>,
    /// The blood that is on the body, and all that has been shed straight onto it.
    pub litres: f32,
    pub shed: f32,
}

impl Mark {
    /// A fresh patch with no wound, which runs downhill as the figure stands.
    fn new(cause: Cause, point: SkinPoint, figure: &PosedFigure, now: u64) -> Self {
        let rest_from_world = point.world_from_rest(&figure.bones).inverse();
        let down = tangent(point.normal, rest_from_world.transform_vector3(Vec3::NEG_Y));
        Self {
            cause,
            point,
            down,
            radius: 0.0,
            run: 0.0,
            is_stopped: false,
            seed: 0.0,
            born: now,
            wetted: now,
            wound: None,
            color: None,
        }
    }

    /// The length of its longest run at an age in seconds.
    pub fn run_after(&self, age: f32) -> f32 {
        if self.is_stopped { self.run } else { self.run * (1.0 - libm::expf(-age / RUN_SECONDS)) }
    }

    pub fn cut(&self) -> Option<SegmentId> {
        if let Cause::Cut(cut, _) = self.cause { Some(cut) } else { None }
    }

    /// Whether it goes round a cut of either kind.
    pub fn is_ring(&self) -> bool {
        matches!(self.cause, Cause::Cut(..) | Cause::Facet(_))
    }

    /// The blood that runs from the rim of a cut whose middle is `point`, the way `down` that the flesh goes.
    fn ring(
        cause: Cause,
        point: SkinPoint,
        down: Vec3,
        radius: f32,
        figure: &PosedFigure,
        rolls: &mut Rolls,
        now: u64,
    ) -> Self {
        let seed = rolls.unit();
        // Blood runs far from a cut only where that is downhill.
        let downhill = -point.world_from_rest(&figure.bones).transform_vector3(down).y / figure.size;
        let run = radius * rolls.between(CUT_RUN_FACTOR) * (CUT_RUN + CUT_DOWNHILL_RUN * downhill).max(0.0);
        Self { down, radius, run, seed, ..Self::new(cause, point, figure, now) }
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
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
            && self.smirches.is_empty()
            && self.burn.is_none()
            && self.burns.is_empty()
            && self.eyes == [0.0; 2]
    }

    pub fn has_open_belly(&self) -> bool {
        self.list.iter().any(Mark::is_belly)
    }

    pub(super) fn has_room_for_patch(&self) -> bool {
        self.list.iter().filter(|mark| mark.is_spare() && mark.wound.is_none()).count() < MOST_PATCHES
    }

    pub(super) fn close_belly(&mut self) {
        self.list.retain(|mark| !mark.is_belly());
    }

    pub(super) fn bleed(&mut self, litres: f32) {
        self.litres += litres;
        self.shed += litres;
    }

    /// Stops the runs whose way is no longer down, as long as they are now.
    pub(super) fn stop_runs(&mut self, figures: &[PosedFigure], context: &crate::gore::Context) {
        for mark in self.list.iter_mut().filter(|mark| mark.cause != Cause::Spatter && !mark.is_stopped) {
            let age = context.since(mark.born);
            let holder = figures
                .iter()
                .find(|figure| GROWING_SECONDS.contains(&age) && !figure.still && figure.has(&mark.point));
            if holder.is_some_and(|figure| !mark.is_ring() && down_at(mark.point, figure).dot(mark.down) < UPHILL) {
                mark.run = mark.run_after(age);
                mark.is_stopped = true;
            }
        }
    }

    fn push(&mut self, mark: Mark) {
        let cover = if mark.cause == Cause::Spatter { mark.run * SPATTER_COVER } else { 1.0 };
        self.bleed(mark.radius * mark.radius * cover * PATCH_LITRES);
        self.list.push(mark);
        let count =
            |has_wound| self.list.iter().filter(|mark| mark.is_spare() && mark.wound.is_some() == has_wound).count();
        if count(true) > MOST_WOUNDS {
            self.merge_nearest_wounds();
        } else if count(false) > MOST_PATCHES
            && let Some(oldest) = self.list.iter().position(|mark| mark.is_spare() && mark.wound.is_none())
        {
            self.list.remove(oldest);
        }
    }

    /// Makes one of the two wounds that have the least skin between them, of those that face the same way.
    fn merge_nearest_wounds(&mut self) {
        /// Metres that count against two wounds for each unit between their normals.
        const TURN_COST: f32 = 0.1;
        let wounds = || {
            self.list
                .iter()
                .enumerate()
                .filter_map(|(index, mark)| Some((index, mark, mark.wound.filter(|_| mark.is_spare())?)))
        };
        let pairs = wounds()
            .flat_map(|first| wounds().filter(move |second| second.0 > first.0).map(move |second| [first, second]));
        let cost = |[(_, a, first), (_, b, second)]: &[(usize, &Mark, Wound); 2]| {
            let length = a.point.rest.distance(b.point.rest) + first.size[0] + second.size[0];
            length + TURN_COST * a.point.normal.distance(b.point.normal)
        };
        let Some([(kept, _, first), (taken, _, second)]) = pairs.min_by(|a, b| cost(a).total_cmp(&cost(b))) else {
            return;
        };
        let other = self.list.remove(taken);
        let mark = &mut self.list[kept];
        let (wound, shift) = first.merged(second, other.point.rest - mark.point.rest, mark.point.normal);
        mark.point.rest += shift;
        mark.wound = Some(wound);
        let has_bled = mark.radius.max(other.radius) > 0.0;
        mark.radius = if has_bled { mark.radius.max(other.radius).max(wound.size[0]) } else { 0.0 };
        mark.wetted = mark.wetted.max(other.wetted);
    }

    /// Takes a whole part of the body away, such as a jaw.
    pub(super) fn tear_out(&mut self, figure: &PosedFigure, point: SkinPoint, wound: Wound, key: Key, now: u64) {
        let mut rolls = key.named("torn out").rolls();
        let scale = figure.model.scale();
        self.push(Mark {
            radius: wound.patch_radius(scale).max(wound.reach),
            run: rolls.between(RUN_LENGTH) * scale,
            seed: rolls.unit(),
            wound: Some(wound),
            ..Mark::new(Cause::Hit, point, figure, now)
        });
    }

    /// Marks the skin, or deepens the wound that is there. Returns the wound that is there now.
    pub(super) fn strike(&mut self, figure: &PosedFigure, strike: Strike, now: u64) -> Option<Wound> {
        let Strike { cause, point, severity, .. } = strike;
        let scale = figure.model.scale();
        let mut rolls = strike.key.named("mark").rolls();
        let wound =
            strike.wound.map(|desc| Wound::new(desc, point.normal, strike.into, rolls.direction(), severity, scale));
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
            return mark.wound;
        }
        let radius = wound.map_or(PATCH_RADIUS * scale * severity.sqrt(), |wound| wound.patch_radius(scale));
        let run = rolls.between(RUN_LENGTH) * scale * severity.sqrt();
        self.push(Mark { radius, run, seed: rolls.unit(), wound, ..Mark::new(cause, point, figure, now) });
        wound
    }

    /// Makes a wound that does not bleed, or deepens such a wound that is there.
    pub(super) fn strike_dry(&mut self, figure: &PosedFigure, strike: Strike, now: u64) {
        let Strike { cause, point, severity, into, key, .. } = strike;
        let Some(desc) = strike.wound else { return };
        let scale = figure.model.scale();
        let mut rolls = key.named("mark").rolls();
        let wound = Wound::new(desc, point.normal, into, rolls.direction(), severity, scale);
        let is_same_place =
            |mark: &&mut Mark| mark.radius == 0.0 && mark.point.rest.distance(point.rest) < wound.size[0];
        match self.list.iter_mut().find(is_same_place) {
            Some(mark) => mark.wound = Some(mark.wound.map_or(wound, |old| old.deepened(wound, scale))),
            None => self.push(Mark { seed: rolls.unit(), wound: Some(wound), ..Mark::new(cause, point, figure, now) }),
        }
    }

    /// Stops the runs that a burn has sealed.
    pub(super) fn seal(&mut self, context: &crate::gore::Context) {
        for mark in self.list.iter_mut().filter(|mark| self.burns.seals(mark.point.rest)) {
            if mark.cause != Cause::Spatter {
                mark.run = mark.run_after(context.since(mark.born));
            }
            mark.is_stopped = true;
        }
    }

    /// Soaks the skin round a point with blood that is not its own, unless there is no room for a patch. Returns the litres.
    pub(super) fn drench(
        &mut self,
        figure: &PosedFigure,
        point: SkinPoint,
        radius: f32,
        color: Color,
        key: Key,
        now: u64,
    ) -> f32 {
        let radius = radius * figure.model.scale();
        let is_patch = |mark: &&mut Mark| mark.is_spare() && mark.wound.is_none();
        let near = self.list.iter_mut().filter(is_patch).find(|mark| mark.point.rest.distance(point.rest) < radius);
        if near.map(|mark| mark.wetted = now).is_some() || !self.has_room_for_patch() {
            return 0.0;
        }
        let mut rolls = key.rolls();
        let run = rolls.between(RUN_LENGTH) * figure.model.scale();
        let before = self.shed;
        self.push(Mark {
            radius,
            run,
            seed: rolls.unit(),
            color: Some(color),
            ..Mark::new(Cause::Hit, point, figure, now)
        });
        self.shed - before
    }

    /// Sprinkles drops round a point, of its own blood unless they have a colour. `density` is from 0 to 1.
    pub(super) fn spatter(
        &mut self,
        figure: &PosedFigure,
        point: SkinPoint,
        density: f32,
        color: Option<Color>,
        key: Key,
        now: u64,
    ) {
        let radius = SPATTER_RADIUS * figure.model.scale();
        let is_same_place = |mark: &Mark| {
            mark.cause == Cause::Spatter
                && mark.color == color
                && mark.point.rest.distance(point.rest) < radius * SPATTER_JOIN
                && mark.point.normal.dot(point.normal) > 0.0
        };
        if let Some(mark) = self.list.iter_mut().find(|mark| is_same_place(mark)) {
            mark.run = (mark.run + density * SPATTER_GAIN).min(1.0);
            mark.wetted = now;
        } else {
            let seed = key.named("spatter").rolls().unit();
            self.push(Mark {
                radius,
                run: density.min(1.0),
                seed,
                color,
                ..Mark::new(Cause::Spatter, point, figure, now)
            });
        }
    }

    /// Rings both sides of each of `cuts` with blood, and takes the rings off cuts that have been undone.
    pub(super) fn match_cuts(&mut self, body: &PosedFigure, cuts: SegmentSet, edge: Edge, key: Key, now: u64) {
        self.list.retain(|mark| mark.cut().is_none_or(|cut| cuts.contains(cut)));
        let ringed: SegmentSet = self.list.iter().filter_map(Mark::cut).collect();
        for cut in (cuts - ringed).ids() {
            let Some(stump) = body.model.stumps[cut.index()] else { continue };
            // The stroke that has made a clean section leaves no gash beside it.
            let is_stroke = |mark: &Mark| {
                mark.born == now
                    && mark.wound.is_some_and(|wound| wound.shape == WoundShape::Gash)
                    && mark.point.rest.distance(stump.point.rest) < STROKE_RADII * stump.radius
            };
            self.list.retain(|mark| edge != Edge::Clean || !is_stroke(mark));
            let mut rolls = key.named("ring").with(cut.index() as u64).rolls();
            for (segment, side) in [(stump.point.segment, -1.0), (cut, 1.0)] {
                let point = SkinPoint { segment, ..stump.point };
                self.list.push(Mark::ring(
                    Cause::Cut(cut, edge),
                    point,
                    point.normal * side,
                    stump.radius,
                    body,
                    &mut rolls,
                    now,
                ));
            }
        }
    }

    pub(super) fn has_ring(&self, facet: &FacetWound) -> bool {
        self.list.iter().any(|mark| mark.cause == Cause::Facet(facet.key))
    }

    /// Rings the face of a slice with blood.
    pub(super) fn ring_facet(&mut self, figure: &PosedFigure, facet: &FacetWound, now: u64) {
        let FacetWound { key, point, radius } = *facet;
        self.list.push(Mark::ring(Cause::Facet(key), point, -point.normal, radius, figure, &mut key.rolls(), now));
    }

    /// Closes the wounds of one cause by a share of their size. The blood stays.
    pub(super) fn heal(&mut self, cause: Cause, share: f32) {
        for mark in self.list.iter_mut().filter(|mark| mark.cause == cause) {
            mark.wound = mark.wound.map(|wound| Wound {
                size: wound.size.map(|half| half * (1.0 - share)),
                reach: wound.reach * (1.0 - share),
                ..wound
            });
            mark.wound.take_if(|wound| wound.size[0] < CLOSED);
        }
        if cause == Cause::Hit {
            self.eyes = self.eyes.map(|blackness| blackness * (1.0 - share));
        }
    }

    /// The two deepest wounds on some of the body, the deeper first. The belly has no artery in it.
    pub(super) fn deepest(&self, is_wanted: impl Fn(&SkinPoint) -> bool) -> [Option<&Mark>; 2] {
        let volume = |mark: &Mark| mark.wound.map_or(0.0, |wound| wound.depth * wound.size[0] * wound.size[1]);
        let bleeds = |mark: &Mark| mark.radius > 0.0 && !mark.is_belly() && !self.burns.seals(mark.point.rest);
        let wounds = self.list.iter().filter(|mark| mark.wound.is_some() && bleeds(mark) && is_wanted(&mark.point));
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
        self.burns.hash(hash);
        hash.floats(&self.eyes).number(self.burn.map_or(0, |burn| burn.born));
    }
}
