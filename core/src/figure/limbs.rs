//! The rules by which limbs come off.

use glam::{Mat3, Vec3};
use serde::{Deserialize, Serialize};

use crate::anatomy::affine;
use crate::math::{Bounds, tangent};
use crate::rules::USUAL_HEALTH;
use crate::{BodyState, Figure, LimbRule, Model, Outcome, PieceKind, Segment, SegmentSet, StateHash};

/// A piece for the host's physics to spawn. It keeps the pose that the figure had when it came off.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PieceDesc {
    /// What it is called.
    pub kind: PieceKind,
    /// The segments in it.
    pub segments: SegmentSet,
    /// Its middle.
    pub centre: [f32; 3],
    /// Its velocity, to which the host adds the body's own and the blow's.
    pub velocity: [f32; 3],
    /// Its angular velocity.
    pub spin: [f32; 3],
    /// For each segment, points about `centre` whose convex hull is its shape.
    pub hulls: Vec<(Segment, Vec<[f32; 3]>)>,
    /// What its loss does to the body.
    pub outcome: Outcome,
    /// If that kills: the velocity that the body falls with at `blow_height`, and in proportion below that.
    pub blow: [f32; 3],
    /// Metres above its feet.
    pub blow_height: f32,
}

/// Which segments a body or a piece still has, and how much their joints have taken. What serde makes of it serves one
/// build, as in a rollback.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limbs {
    present: SegmentSet,
    taken: [f32; Segment::COUNT],
}

impl Limbs {
    /// The limbs of an unhurt body.
    pub fn new(model: &Model) -> Self {
        Self { present: model.segments(), taken: [0.0; Segment::COUNT] }
    }

    /// The limbs of a saved body or piece: the segments that it has, and what [`Self::strains`] gave.
    #[doc(hidden)]
    pub fn resumed(present: SegmentSet, strains: [f32; 14]) -> Self {
        Self { present, taken: strains }
    }

    /// What the joint of each of [`Segment::ALL`] has taken, out of a full health of 100.
    #[doc(hidden)]
    pub fn strains(&self) -> [f32; 14] {
        self.taken
    }

    /// The segments that are still on.
    pub fn present(&self) -> SegmentSet {
        self.present
    }

    /// The rule of a segment that is on `figure`, joined to something, and free to come off it.
    fn rule(&self, figure: &Figure, segment: Segment) -> Option<LimbRule> {
        let joined = self.present.contains(segment) && self.present.contains(segment.parent()?);
        let limp = figure.piece.is_some() || figure.state == BodyState::Dead;
        let parts = joined && figure.model.has_joint(segment) && (figure.profile.cut_limp || !limp);
        figure.profile.limbs.rule(segment).filter(|_| parts && figure.is_posed())
    }

    /// Puts `damage` on the joint of one of `figure`'s segments. Returns whether it should now come off.
    pub fn strain(&mut self, figure: &Figure, segment: Segment, damage: f32) -> bool {
        let Some(rule) = self.rule(figure, segment).filter(|_| damage > 0.0) else { return false };
        self.taken[segment as usize] += damage * USUAL_HEALTH / figure.profile.health;
        self.taken[segment as usize] >= rule.hit_points
    }

    /// Takes a segment off `figure`, with all that it still carries, and returns the piece and the piece's own
    /// limbs. Nothing comes of a segment that is already lost, or of a figure with no pose.
    pub fn lose(&mut self, figure: &Figure, segment: Segment) -> Option<(PieceDesc, Self)> {
        self.rule(figure, segment)?;
        let segments = self.present & segment.subtree();
        let piece = PieceDesc::of(&Figure { segments, ..*figure })?;
        self.present = self.present - segments;
        Some((piece, Self { present: segments, taken: self.taken }))
    }

    /// Adds this state to a hash.
    pub fn add_to(&self, hash: &mut StateHash) {
        hash.number(self.present).floats(&self.taken);
    }
}

impl PieceDesc {
    /// Describes a figure that is a piece, such as one from a save. One with no pose, or with the torso, is none.
    pub fn of(figure: &Figure) -> Option<Self> {
        let (segments, segment) = (figure.segments, figure.segments.iter().next().filter(|_| figure.is_posed())?);
        let rule = figure.profile.limbs.rule(segment)?;
        let hull =
            |segment: Segment| figure.model.hulls[segment as usize].iter().map(|point| point.posed(figure.bones).0);
        let mut hulls: Vec<(Segment, Vec<Vec3>)> =
            segments.iter().map(|segment| (segment, hull(segment).collect())).collect();
        hulls.retain(|(_, points)| !points.is_empty());
        let centre = Bounds::of(hulls.iter().flat_map(|(_, points)| points.iter().copied())).centre();
        if !centre.is_finite() {
            return None;
        }
        let left = tangent(Vec3::Y, affine(&figure.bones[figure.model.parts()[0].bone]).matrix3.x_axis.into());
        let world_from_body = Mat3::from_cols(left, Vec3::Y, left.cross(Vec3::Y));
        Some(Self {
            kind: segment.piece()?,
            segments,
            centre: centre.into(),
            velocity: (world_from_body * Vec3::from(rule.push) * figure.scale().sqrt()).into(),
            spin: (world_from_body * Vec3::from(rule.spin)).into(),
            hulls: hulls
                .iter()
                .map(|(segment, points)| (*segment, points.iter().map(|&point| (point - centre).into()).collect()))
                .collect(),
            outcome: rule.outcome,
            blow: (world_from_body * Vec3::from(rule.blow) * figure.scale().sqrt()).into(),
            blow_height: rule.blow_height * figure.scale(),
        })
    }
}
