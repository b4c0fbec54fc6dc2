//! Limbs that bend in the middle, and so can reach for a place.

use glam::Vec3;

use crate::{Part, PieceKind, Plan, Segment, SegmentId};

/// The share of a body's height below which the tip of a limb stands on the ground.
const STANDING_TIP: f32 = 0.3;
/// The sine of the angle from which a limb is bent at rest, and so shows which way it bends.
const BENT_SINE: f32 = 0.15;

/// An arm, a leg, or any other limb of two segments or more. Its points are in rest space.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chain {
    /// Its first segment.
    pub root: SegmentId,
    /// Its parts: an upper arm, a forearm and a hand, or the like.
    pub upper: usize,
    pub lower: usize,
    pub end: Option<usize>,
    /// Its wrist or ankle.
    pub tip: Vec3,
    /// The axis about which the lower part turns to bend further.
    pub hinge: Vec3,
    /// Whether the body stands on it.
    pub is_leg: bool,
    /// 1 on the left, and -1 on the right.
    pub side: f32,
}

impl Chain {
    /// Whether it is an arm that a body on two legs has free.
    pub fn is_arm(&self) -> bool {
        !self.is_leg && self.root.named().is_some()
    }

    pub fn has(&self, segment: SegmentId) -> bool {
        self.root.subtree().contains(segment)
    }

    pub(super) fn all(parts: &[Part], plan: Plan, is_level: bool, height: f32) -> Vec<Self> {
        let next = |part: usize| parts.iter().position(|other| other.parent == Some(part));
        let is_root = |part: &Part| part.id.depth() == Some(0) && part.id != SegmentId::TAIL;
        let chains = parts.iter().enumerate().filter(|(_, part)| is_root(part)).filter_map(|(upper, part)| {
            let lower = next(upper)?;
            let end = next(lower);
            let start = Vec3::from(part.joint);
            let middle = Vec3::from(parts[lower].joint);
            let far_end = 2.0 * Vec3::from(parts[lower].capsule.centre()) - middle;
            let tip = end.map_or(far_end, |end| parts[end].joint.into());
            let along = (middle - start).try_normalize()?;
            let bend = along.cross((tip - middle).try_normalize()?);
            let is_thigh = part.id.piece() == Some(PieceKind::Thigh);
            let is_human = !is_level && part.segment != Segment::Torso && plan == Plan::Biped;
            let usual = along.cross(if is_thigh { Vec3::NEG_Z } else { Vec3::Z });
            let hinge = if is_human || bend.length() < BENT_SINE { usual } else { bend };
            let lowest = end.map_or(tip.y, |end| parts[end].capsule.a[1].min(parts[end].capsule.b[1]).min(tip.y));
            let is_leg = match plan {
                Plan::Biped => is_thigh,
                Plan::Quadruped => part.id.named().is_some(),
                _ => is_thigh || lowest < STANDING_TIP * height,
            };
            let side = if part.id.is_right() { -1.0 } else { 1.0 };
            Some(Self { root: part.id, upper, lower, end, tip, hinge: hinge.normalize_or(Vec3::X), is_leg, side })
        });
        chains.collect()
    }
}
