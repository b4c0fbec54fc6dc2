//! The rules by which limbs come off.

use glam::{Mat3, Vec3};
use serde::{Deserialize, Serialize};

use super::{SkinPoint, affine};
use crate::math::{Bounds, tangent};
use crate::{Figure, Model, PieceKind, Segment, SegmentSet, StateHash};

/// What losing a segment does to the rest of the body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// Nothing.
    #[default]
    Lives,
    /// It can no longer stand.
    Crawls,
    /// It dies.
    Dies,
}

/// How one kind of piece comes off the left side of a body 1.8 m tall. The right side mirrors it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct LimbRule {
    /// The damage that its joint takes to part, out of a full health of 100.
    pub hit_points: f32,
    /// The velocity that it is thrown at, in the body's frame.
    pub push: [f32; 3],
    /// Radians a second that it turns about each of the body's axes.
    pub spin: [f32; 3],
    /// What losing it does.
    #[serde(default)]
    pub outcome: Outcome,
}

/// A rule for each kind of piece.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub struct LimbTable {
    pub skull: LimbRule,
    pub arm: LimbRule,
    pub forearm: LimbRule,
    pub hand: LimbRule,
    pub thigh: LimbRule,
    pub shin: LimbRule,
    pub foot: LimbRule,
}

impl Default for LimbTable {
    fn default() -> Self {
        let rule = |hit_points, push, spin, outcome| LimbRule { hit_points, push, spin, outcome };
        Self {
            skull: rule(45.0, [0.3, 2.5, -1.2], [4.0, 1.0, 2.0], Outcome::Dies),
            arm: rule(40.0, [0.8, 0.5, -0.3], [2.0, 0.5, 4.0], Outcome::Lives),
            forearm: rule(30.0, [0.8, 0.5, -0.3], [2.0, 0.5, 4.0], Outcome::Lives),
            hand: rule(20.0, [0.8, 0.6, -0.3], [3.0, 1.0, 5.0], Outcome::Lives),
            thigh: rule(60.0, [0.6, 0.3, -0.4], [1.0, 0.3, 2.0], Outcome::Crawls),
            shin: rule(45.0, [0.6, 0.3, -0.4], [1.0, 0.3, 2.0], Outcome::Crawls),
            foot: rule(25.0, [0.5, 0.4, -0.5], [2.0, 0.5, 3.0], Outcome::Lives),
        }
    }
}

impl LimbTable {
    /// The rule for a segment, mirrored if it is on the right. The torso has none.
    pub fn rule(&self, segment: Segment) -> Option<LimbRule> {
        let mut rule = match segment.piece()? {
            PieceKind::Skull => self.skull,
            PieceKind::Arm => self.arm,
            PieceKind::Forearm => self.forearm,
            PieceKind::Hand => self.hand,
            PieceKind::Thigh => self.thigh,
            PieceKind::Shin => self.shin,
            PieceKind::Foot => self.foot,
        };
        if segment.is_right() {
            (rule.push[0], rule.spin[1], rule.spin[2]) = (-rule.push[0], -rule.spin[1], -rule.spin[2]);
        }
        Some(rule)
    }
}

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
}

/// Which segments a body or a piece still has, and how much their joints have taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Limbs {
    present: SegmentSet,
    taken: [f32; Segment::COUNT],
}

impl Limbs {
    /// The limbs of an unhurt body.
    pub fn new(model: &Model) -> Self {
        Self { present: model.segments(), taken: [0.0; Segment::COUNT] }
    }

    /// The segments that are still on.
    pub fn present(&self) -> SegmentSet {
        self.present
    }

    /// Whether `segment` is on, and joined to something that it could come off.
    fn can_part(&self, segment: Segment) -> bool {
        self.present.contains(segment) && segment.parent().is_some_and(|parent| self.present.contains(parent))
    }

    /// Puts `damage`, out of a full health of 100, on a segment's joint. Returns whether it should now come off.
    pub fn strain(&mut self, table: &LimbTable, segment: Segment, damage: f32) -> bool {
        let Some(rule) = table.rule(segment).filter(|_| self.can_part(segment) && damage > 0.0) else { return false };
        self.taken[segment as usize] += damage;
        self.taken[segment as usize] >= rule.hit_points
    }

    /// Takes a segment off `figure`, with all that it still carries, and returns the piece and the piece's own
    /// limbs. Nothing comes of a segment that is already lost, or of a figure with no pose.
    pub fn lose(&mut self, figure: &Figure, segment: Segment) -> Option<(PieceDesc, Self)> {
        let rule = figure.profile.limbs.rule(segment).filter(|_| self.can_part(segment) && figure.is_posed())?;
        let segments = self.present & segment.subtree();
        let mut hulls: Vec<(Segment, Vec<Vec3>)> =
            segments.iter().map(|segment| (segment, hull(figure, segment))).collect();
        hulls.retain(|(_, points)| !points.is_empty());
        let centre = Bounds::of(hulls.iter().flat_map(|(_, points)| points.iter().copied())).centre();
        if !centre.is_finite() {
            return None;
        }
        let left = tangent(Vec3::Y, affine(&figure.bones[figure.model.parts[0].bone]).matrix3.x_axis.into());
        let world_from_body = Mat3::from_cols(left, Vec3::Y, left.cross(Vec3::Y));
        let piece = PieceDesc {
            kind: segment.piece()?,
            segments,
            centre: centre.into(),
            velocity: (world_from_body * Vec3::from(rule.push) * figure.model.scale().sqrt()).into(),
            spin: (world_from_body * Vec3::from(rule.spin)).into(),
            hulls: hulls
                .iter()
                .map(|(segment, points)| (*segment, points.iter().map(|&point| (point - centre).into()).collect()))
                .collect(),
            outcome: rule.outcome,
        };
        self.present = self.present - segments;
        Some((piece, Self { present: segments, taken: self.taken }))
    }

    /// Adds this state to a hash.
    pub fn hash(&self, hash: &mut StateHash) {
        hash.number(self.present).floats(&self.taken);
    }
}

/// The posed points of a segment's skin that reach furthest along each of 26 directions.
fn hull(figure: &Figure, segment: Segment) -> Vec<Vec3> {
    let directions: [Vec3; 27] = std::array::from_fn(|i| Vec3::from([i % 3, i / 3 % 3, i / 9].map(|n| n as f32 - 1.0)));
    let mut furthest: [Option<(f32, Vec3)>; 27] = [None; 27];
    for (vertex, _) in figure.model.mesh.skin_vertices().filter(|&(_, owner)| owner == segment) {
        let (point, _) = SkinPoint::at(vertex, Vec3::Y, segment).posed(figure.bones);
        for (best, direction) in furthest.iter_mut().zip(directions) {
            let reach = point.dot(direction);
            if best.is_none_or(|(record, _)| reach > record) {
                *best = Some((reach, point));
            }
        }
    }
    furthest.into_iter().flatten().map(|(_, point)| point).collect()
}
