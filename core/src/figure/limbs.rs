//! The rules by which limbs come off.

use std::collections::BTreeMap;

use glam::{Mat3, Vec3};
use serde::{Deserialize, Serialize};

use super::Wear;
use crate::anatomy::affine;
use crate::math::{Bounds, tangent};
use crate::rules::USUAL_HEALTH;
use crate::{Figure, LimbRule, Model, Outcome, PieceKind, Portion, Segment, SegmentId, SegmentSet, StateHash};

/// A piece for the host's physics to spawn. It keeps the pose that the figure had when it came off.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PieceDesc {
    /// What it is called. One with some of the torso in it is called a thigh.
    pub kind: PieceKind,
    /// The segments in it.
    pub segments: SegmentSet,
    /// Its middle.
    pub centre: [f32; 3],
    /// Its velocity, to which the host adds the body's own and the blow's.
    pub velocity: [f32; 3],
    /// Its angular velocity.
    pub spin: [f32; 3],
    /// For each segment, points about `centre` whose convex hull is its shape. An extra one is called the torso.
    /// A sliced torso has up to three.
    pub hulls: Vec<(Segment, Vec<[f32; 3]>)>,
    /// What its loss does to the body.
    pub outcome: Outcome,
    /// If that kills: the velocity that the body falls with at `blow_height`, and in proportion below that.
    pub blow: [f32; 3],
    /// Metres above its feet.
    pub blow_height: f32,
    /// Its volume.
    pub litres: f32,
}

/// Which segments a body or a piece still has, and how much their joints have taken. What serde makes of it serves one
/// build, as in a rollback.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limbs {
    present: SegmentSet,
    /// In order, for those that have taken any.
    taken: Vec<(SegmentId, f32)>,
    portion: Portion,
    pub(super) wear: Vec<Wear>,
}

impl Limbs {
    /// The limbs of an unhurt body.
    pub fn new(model: &Model) -> Self {
        Self { present: model.segments(), taken: Vec::new(), portion: Portion::default(), wear: Vec::new() }
    }

    /// The limbs of a saved body or piece, with what [`Self::strains`] and [`Self::worn_places`] gave.
    #[doc(hidden)]
    pub fn resumed(figure: &Figure, strains: BTreeMap<SegmentId, f32>, wear: Vec<Wear>) -> Self {
        Self { present: figure.segments, taken: strains.into_iter().collect(), portion: figure.portion.clone(), wear }
    }

    /// The same damage on some of its flesh.
    pub(super) fn with_portion(&self, present: SegmentSet, portion: Portion) -> Self {
        Self { present, portion, ..self.clone() }
    }

    #[doc(hidden)]
    pub fn worn_places(&self) -> &[Wear] {
        &self.wear
    }

    /// What slices have left of the segments that are still on.
    pub fn portion(&self) -> &Portion {
        &self.portion
    }

    /// What each joint that has taken any damage has taken, out of a full health of 100.
    #[doc(hidden)]
    pub fn strains(&self) -> &[(SegmentId, f32)] {
        &self.taken
    }

    /// The segments that are still on.
    pub fn present(&self) -> SegmentSet {
        self.present
    }

    /// The rule of a segment that is on `figure`, joined to something, and free to come off it.
    fn rule(&self, figure: &Figure, segment: SegmentId) -> Option<LimbRule> {
        let joined = self.present.contains(segment) && self.present.contains(segment.parent()?);
        let parts = joined && figure.model.has_joint(segment) && figure.may_be_cut();
        figure.profile.limbs.rule(segment).filter(|_| parts && figure.is_posed())
    }

    /// Puts `damage` on the joint of one of `figure`'s segments. Returns whether it should now come off.
    pub fn strain(&mut self, figure: &Figure, segment: impl Into<SegmentId>, damage: f32) -> bool {
        let segment = segment.into();
        let Some(rule) = self.rule(figure, segment).filter(|_| damage > 0.0) else { return false };
        let place = self.taken.partition_point(|(known, _)| *known < segment);
        if self.taken.get(place).is_none_or(|(known, _)| *known != segment) {
            self.taken.insert(place, (segment, 0.0));
        }
        self.taken[place].1 += damage * USUAL_HEALTH / figure.profile.health;
        self.taken[place].1 >= rule.hit_points
    }

    /// The share of the damage that would part a segment's joint which it has taken.
    pub fn strained(&self, figure: &Figure, segment: impl Into<SegmentId>) -> f32 {
        let segment = segment.into();
        let taken = self.taken.iter().find(|(known, _)| *known == segment);
        taken.zip(self.rule(figure, segment)).map_or(0.0, |((_, taken), rule)| taken / rule.hit_points)
    }

    /// Takes a segment off `figure`, with all that it still carries, and returns the piece and the piece's own
    /// limbs. Nothing comes of a segment that is already lost, or of a figure with no pose.
    pub fn lose(&mut self, figure: &Figure, segment: impl Into<SegmentId>) -> Option<(PieceDesc, Self)> {
        let segment = segment.into();
        self.rule(figure, segment)?;
        let segments = self.present & segment.subtree();
        let [lost, kept] = [segments, self.present - segments].map(|segments| {
            self.with_portion(segments, Portion::new(figure.model, segments, self.portion.facets().to_vec()))
        });
        let piece = PieceDesc::of(&Figure { segments, portion: &lost.portion, ..*figure })?;
        *self = kept;
        Some((piece, lost))
    }

    /// Adds this state to a hash.
    pub fn add_to(&self, hash: &mut StateHash) {
        hash.number(self.present);
        self.portion.add_to(hash);
        self.wear.iter().for_each(|wear| _ = hash.floats(&[wear.along, wear.damage]));
        self.taken.iter().for_each(|&(segment, taken)| _ = hash.number(segment.index() as u64).floats(&[taken]));
    }
}

impl PieceDesc {
    /// Describes a figure that is a piece, such as one from a save. One with no pose, or with the whole torso, is none.
    pub fn of(figure: &Figure) -> Option<Self> {
        let (segments, segment) = (figure.segments, figure.segments.ids().next().filter(|_| figure.is_posed())?);
        let sliced = figure.portion.cut_segments();
        let named_after =
            if sliced.contains(segment) && segment == SegmentId::TORSO { Segment::UplegL.id() } else { segment };
        let rule = figure.profile.limbs.rule(named_after)?;
        let hull =
            |segment: SegmentId| figure.model.hulls[segment.index()].iter().map(|point| point.posed(figure.bones).0);
        let whole = (segments - sliced).ids().map(|segment| (segment, hull(segment).collect()));
        let remnants = figure.rest_capsules().filter_map(|(index, part, _)| {
            let corners = figure.portion.remnant(index)?.hull.iter();
            Some((
                part.id,
                corners.map(|&corner| affine(&figure.bones[part.bone]).transform_point3(corner.into())).collect(),
            ))
        });
        let mut hulls: Vec<(SegmentId, Vec<Vec3>)> = remnants.chain(whole).collect();
        hulls.retain(|(_, points)| !points.is_empty());
        let centre = Bounds::of(hulls.iter().flat_map(|(_, points)| points.iter().copied())).centre();
        if !centre.is_finite() {
            return None;
        }
        let left = tangent(Vec3::Y, affine(&figure.bones[figure.model.parts()[0].bone]).matrix3.x_axis.into());
        let world_from_body = Mat3::from_cols(left, Vec3::Y, left.cross(Vec3::Y));
        Some(Self {
            kind: named_after.piece()?,
            litres: figure.litres(),
            segments,
            centre: centre.into(),
            velocity: (world_from_body * Vec3::from(rule.push) * figure.scale().sqrt()).into(),
            spin: (world_from_body * Vec3::from(rule.spin)).into(),
            hulls: hulls
                .iter()
                .map(|(segment, points)| {
                    (segment.or_torso(), points.iter().map(|&point| (point - centre).into()).collect())
                })
                .collect(),
            outcome: rule.outcome,
            blow: (world_from_body * Vec3::from(rule.blow) * figure.scale().sqrt()).into(),
            blow_height: rule.blow_height * figure.scale(),
        })
    }
}
