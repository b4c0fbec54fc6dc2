//! Cuts along any plane.
//!
//! A plane in the world becomes one in rest space for each segment that it crosses. The halves of those segments, and the
//! segments that it misses, then fall into groups that still hold together at their joints.

use glam::Vec3;

use crate::anatomy::{Chunk, Facet, OrganKind, affine, kept_points};
use crate::error::{Error, ensure};
use crate::{EventKind, Figure, Limbs, Model, Outcome, PieceDesc, Portion, SegmentId, SegmentSet};

/// The most times that one segment is cut. A further slice leaves it on one side.
const MOST_FACETS: usize = 12;
/// What comes off is a gib, and no piece, below this share of its whole body's volume.
const SLIVER_SHARE: f32 = 0.0012;
/// Metres a second at which a piece leaves the plane, on a body of the usual height.
const PARTING_SPEED: f32 = 0.7;
/// The share of a limb's segment, and of a head, whose loss counts as that of all of it.
const MAIMING_SHARE: f32 = 0.25;
const BRAINING_SHARE: f32 = 0.1;
/// Where a joint is looked at to see what holds it: the points round its middle, and their distance in its radii.
const JOINT_SAMPLES: usize = 8;
const JOINT_REACH: f32 = 0.75;

/// A stroke along a plane, in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slice {
    /// A point of the plane.
    pub at: [f32; 3],
    /// The direction across it, of any length but zero.
    pub normal: [f32; 3],
    /// The radius of the disc about `at` that cuts. A segment that the disc meets is cut right through. By default it is infinite.
    pub reach: f32,
    /// The one segment that it tears through, if it is no stroke but a limb that has been worn away.
    pub(super) tears: Option<SegmentId>,
}

/// What a slice has done to one figure.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sliced {
    /// What has come off, each with its own limbs. Slivers are not here: the event turns them into gibs.
    pub pieces: Vec<(PieceDesc, Limbs)>,
    /// What that does to the figure, if it is a living body.
    pub outcome: Outcome,
    /// What to tell the cosmetic side.
    pub event: EventKind,
}

impl Slice {
    /// A whole plane.
    pub fn new(at: impl Into<[f32; 3]>, normal: impl Into<[f32; 3]>) -> Self {
        Self { at: at.into(), normal: normal.into(), reach: f32::INFINITY, tears: None }
    }

    /// The same within `reach` metres of its point.
    pub fn within(self, reach: f32) -> Self {
        Self { reach, ..self }
    }

    /// Checks that it is a plane.
    pub fn validate(&self) -> Result<(), Error> {
        ensure(self.at.iter().all(|metres| metres.abs() <= 1e6), "at", "must be finite, and within 1000 km")?;
        ensure(
            self.unit_normal().is_some(),
            "normal",
            "must be finite, and not zero: it is the direction across the plane",
        )?;
        ensure(self.reach >= 0.0, "reach", "must be 0 or more")
    }

    fn unit_normal(&self) -> Option<Vec3> {
        let normal = Vec3::from(self.normal);
        (normal / normal.abs().max_element()).try_normalize().filter(|_| normal.is_finite())
    }

    /// Its plane in the rest space of one chunk, with how many of the chunk's points it goes through.
    fn through(&self, figure: &Figure, chunk: &Chunk) -> Option<(Facet, usize)> {
        let world_from_rest = affine(&figure.bones[figure.model.parts()[chunk.mover].bone]);
        let at = world_from_rest.inverse().transform_point3(self.at.into());
        let normal = (world_from_rest.matrix3.transpose() * self.unit_normal()?).try_normalize()?;
        let facet = Facet { segment: chunk.segment, normal, offset: normal.dot(at), is_torn: self.tears.is_some() };
        let near = figure.model.inner.solid.cell / 2.0;
        (facet.distance(chunk.bounds.centre()).abs() <= chunk.bounds.half().dot(normal.abs()) + near).then_some(())?;
        let reach = self.reach / figure.size() + near;
        let is_met = |point: &&Vec3| {
            facet.distance(**point).abs() <= near
                && point.distance(at) <= reach
                && figure.portion.keeps(chunk.segment, **point)
        };
        Some((facet, chunk.points.iter().filter(is_met).count())).filter(|(_, met)| *met > 0)
    }
}

/// A whole segment, or one side of one.
struct Half {
    segment: SegmentId,
    /// The new facet that bounds it, and the side of the slice that it is then on.
    cut: Option<(Facet, bool)>,
    /// How many points of the grid it has.
    points: usize,
    /// The first half of the group that it holds together with.
    group: usize,
}

/// The halves of all a figure's segments, each after those that it hangs from.
struct Division<'a> {
    figure: &'a Figure<'a>,
    halves: Vec<Half>,
}

fn chunks_of(model: &Model, segment: SegmentId) -> impl Iterator<Item = &Chunk> {
    model.inner.chunks.iter().filter(move |chunk| chunk.segment == segment)
}

impl<'a> Division<'a> {
    fn new(figure: &'a Figure<'a>, slice: &Slice) -> Option<Self> {
        let old = figure.portion.facets();
        let mut division = Self { figure, halves: Vec::new() };
        let has_part = |segment: &SegmentId| figure.model.parts().iter().any(|part| part.id == *segment);
        for segment in figure.segments.ids().filter(has_part) {
            let may_cut = slice.tears.is_none_or(|only| only == segment)
                && old.iter().filter(|facet| facet.segment == segment).count() < MOST_FACETS;
            let met =
                chunks_of(figure.model, segment).filter(|_| may_cut).filter_map(|chunk| slice.through(figure, chunk));
            let facet = met.max_by_key(|(_, met)| *met).map(|(facet, _)| facet);
            let mut sides = [0; 2];
            for point in chunks_of(figure.model, segment).flat_map(|chunk| kept_points(chunk, old)) {
                sides[usize::from(facet.is_some_and(|facet| facet.distance(point) > 0.0))] += 1;
            }
            match facet.filter(|_| !sides.contains(&0)) {
                Some(facet) => division
                    .add(segment, &[(Some((facet, false)), sides[0]), (Some((facet.opposite(), true)), sides[1])]),
                None => division.add(segment, &[(None, sides[0] + sides[1])]),
            }
        }
        division.halves.iter().any(|half| half.cut.is_some()).then_some(division)
    }

    /// Adds a segment's halves, and joins each to the half that it still hangs from.
    fn add(&mut self, segment: SegmentId, halves: &[(Option<(Facet, bool)>, usize)]) {
        let first = self.halves.len();
        self.halves.extend((first..).zip(halves).map(|(group, &(cut, points))| Half { segment, cut, points, group }));
        let holder = segment.ancestors().find(|&above| self.halves.iter().any(|half| half.segment == above));
        let pairs = (0..first).filter(|&above| Some(self.halves[above].segment) == holder);
        let pairs = pairs.flat_map(|above| (first..first + halves.len()).map(move |own| [above, own]));
        let grips: Vec<([usize; 2], usize)> = pairs.map(|pair| (pair, self.grip(pair))).collect();
        let are_both_cut = grips.len() == 4;
        let side = |index: usize| self.halves[index].cut.map(|(_, side)| side);
        let joined: Vec<[usize; 2]> = if are_both_cut {
            grips
                .iter()
                .filter(|([above, own], grip)| side(*above) == side(*own) && *grip > 0)
                .map(|(pair, _)| *pair)
                .collect()
        } else {
            grips.iter().max_by_key(|(_, grip)| *grip).map(|(pair, _)| *pair).into_iter().collect()
        };
        joined.into_iter().for_each(|[above, own]| self.halves[own].group = self.halves[above].group);
    }

    /// How many points of the joint between two halves both of them have.
    fn grip(&self, pair: [usize; 2]) -> usize {
        let model = self.figure.model;
        let segment = self.halves[pair[1]].segment;
        let unknown = || (model.skeleton.joint(segment).unwrap_or_default(), Vec3::Y, 0.0);
        let (middle, normal, radius) = model.stumps[segment.index()]
            .map_or_else(unknown, |stump| (stump.point.rest, stump.point.normal, stump.radius));
        let (u, v) = normal.any_orthonormal_pair();
        let round =
            (0..JOINT_SAMPLES).map(|index| libm::sincosf(index as f32 * std::f32::consts::TAU / JOINT_SAMPLES as f32));
        let points = round.map(|(sin, cos)| middle + (u * cos + v * sin) * radius * JOINT_REACH).chain([middle]);
        points.filter(|&point| pair.iter().all(|&half| self.has(&self.halves[half], point))).count()
    }

    fn has(&self, half: &Half, rest: Vec3) -> bool {
        self.figure.portion.keeps(half.segment, rest) && half.cut.is_none_or(|(facet, _)| facet.distance(rest) <= 0.0)
    }

    fn members(&self, group: usize) -> impl Iterator<Item = &Half> {
        self.halves.iter().filter(move |half| half.group == group)
    }

    fn points(&self, group: usize) -> usize {
        self.members(group).map(|half| half.points).sum()
    }

    fn groups(&self) -> impl Iterator<Item = usize> {
        (0..self.halves.len()).filter(|&index| self.halves[index].group == index)
    }

    /// The group that goes on as the figure itself: of a body, that with the most of its chest, and otherwise the largest.
    fn heir(&self) -> usize {
        let model = self.figure.model;
        let chest =
            self.figure.capsules().filter(|(_, part, _)| part.id == SegmentId::TORSO).last().map(|(index, ..)| index);
        let chunks = || model.inner.chunks.iter().filter(|chunk| Some(chunk.part) == chest);
        let of_chest =
            |half: &&Half| chunks().flat_map(|chunk| &chunk.points).filter(|&&point| self.has(half, point)).count();
        let torsos = self.halves.iter().filter(|half| half.segment == SegmentId::TORSO && self.figure.piece.is_none());
        torsos
            .max_by_key(of_chest)
            .map(|half| half.group)
            .or(self.groups().max_by_key(|&group| self.points(group)))
            .unwrap_or(0)
    }

    fn limbs(&self, group: usize, whole: &Limbs) -> Limbs {
        let own: SegmentSet = self.members(group).map(|half| half.segment).collect();
        // A segment with no part of its own goes with the one above it.
        let has_half = |segment: &SegmentId| self.halves.iter().any(|half| half.segment == *segment);
        let carrier = |segment: SegmentId| [segment].into_iter().chain(segment.ancestors()).find(has_half);
        let segments =
            self.figure.segments.ids().filter(|&segment| carrier(segment).is_some_and(|by| own.contains(by))).collect();
        let new = self.members(group).filter_map(|half| Some(half.cut?.0));
        let facets = self.figure.portion.facets().iter().copied().chain(new).collect();
        whole.with_portion(segments, Portion::new(self.figure.model, segments, facets))
    }

    /// The worst that the limb rules make of what the group has lost. No body with a heartbeat outlives its heart.
    fn outcome(&self, heir: usize, kept: &Limbs) -> Outcome {
        let Figure { model, profile, .. } = self.figure;
        let is_maimed = |half: &&Half| {
            let whole: usize = chunks_of(model, half.segment).map(|chunk| chunk.points.len()).sum();
            let share = if half.segment == SegmentId::HEAD { BRAINING_SHARE } else { MAIMING_SHARE };
            half.group != heir && half.points as f32 >= share * whole as f32
        };
        let outcomes =
            self.halves.iter().filter(is_maimed).filter_map(|half| Some(profile.limbs.rule(half.segment)?.outcome));
        let heart = model.inner.organs.iter().find(|(kind, _)| *kind == OrganKind::Heart).filter(|_| profile.heartbeat);
        let is_in_heart = |(_, heart): &(_, crate::anatomy::Ellipsoid)| {
            let cuts = kept.portion().facets().iter().filter(|facet| facet.segment == SegmentId::TORSO);
            cuts.into_iter().any(|facet| facet.distance(heart.centre) > -heart.radii.min_element())
        };
        let outcomes = outcomes.chain(heart.is_some_and(is_in_heart).then_some(Outcome::Dies));
        outcomes.max_by_key(|outcome| *outcome as u8).unwrap_or_default()
    }

    /// The way that a group leaves a slice: 1 along its normal, and -1 against it.
    fn way(&self, group: usize) -> f32 {
        self.members(group).find_map(|half| half.cut).map_or(0.0, |(_, is_ahead)| if is_ahead { 1.0 } else { -1.0 })
    }
}

impl Limbs {
    /// Cuts `figure`, whose limbs these are, along a plane. They keep the side with the most of a body's chest, or the
    /// largest side of a piece. A plane that misses gives `None`, and changes nothing.
    pub fn slice(&mut self, figure: &Figure, slice: &Slice) -> Result<Option<Sliced>, Error> {
        slice.validate()?;
        let portion = self.portion().clone();
        let figure = &Figure { segments: self.present(), portion: &portion, ..*figure };
        let division = Some(figure).filter(|figure| figure.is_posed() && figure.may_be_cut());
        let Some(division) = division.and_then(|figure| Division::new(figure, slice)) else { return Ok(None) };
        let normal = slice.unit_normal().unwrap_or(Vec3::Y);
        let whole: usize = figure.model.inner.chunks.iter().map(|chunk| chunk.points.len()).sum();
        let heir = division.heir();
        let others = division.groups().filter(|&group| group != heir);
        let (slivers, groups): (Vec<_>, Vec<_>) =
            others.partition(|&group| (division.points(group) as f32) < SLIVER_SHARE * whole as f32);
        let pieces = groups.into_iter().filter_map(|group| {
            let limbs = division.limbs(group, self);
            let piece = PieceDesc::of(&Figure { segments: limbs.present(), portion: limbs.portion(), ..*figure })?;
            let velocity = normal * division.way(group) * PARTING_SPEED * figure.scale().sqrt();
            Some((PieceDesc { velocity: velocity.into(), spin: [0.0; 3], ..piece }, limbs))
        });
        let pieces = pieces.collect();
        let kept = division.limbs(heir, self);
        let newest = kept.portion().wounds().iter().filter(|new| portion.wounds().iter().all(|old| old.key != new.key));
        let widest = newest.max_by(|a, b| a.radius.total_cmp(&b.radius));
        let event = EventKind::Sliced {
            body: figure.body,
            at: widest.map_or(slice.at, |wound| wound.point.posed(figure.bones).0.into()),
            normal: normal.into(),
            radius: widest.map_or(0.0, |wound| wound.radius * figure.size()),
            slivers: slivers.len() as u32,
        };
        let outcome = division.outcome(heir, &kept);
        *self = kept;
        Ok(Some(Sliced { pieces, outcome, event }))
    }
}
