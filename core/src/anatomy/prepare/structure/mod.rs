//! Finds the segments of any creature from the shape of its skeleton and its skin, whatever its bones are called.

mod branches;
mod flesh;
mod joints;
mod stance;

use glam::{Mat3, Vec3};
use serde::Serialize;

use super::rig::{Starts, ancestors};
use crate::{ModelDesc, Segment, SegmentId};
use branches::{Branches, Plane, is_limb};
use flesh::Flesh;
use joints::{even_joints, joint_of_head, joints_of_extra, joints_of_limb};
use stance::Stance;

/// The most of the skin that a head or a tail has.
const LARGEST_END: f32 = 0.45;
/// How far up the head of a level body is looked for, for each step forward.
const HEAD_RISE: f32 = 0.5;

/// How a body is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Plan {
    /// Upright on two legs.
    Biped,
    /// Level on four. Its forelegs are its arms.
    Quadruped,
    /// Anything else.
    Other,
}

pub(crate) struct Structure {
    pub plan: Plan,
    /// The turn whose rows are its left, up and forward.
    pub axes: Mat3,
    pub starts: Starts,
}

impl Structure {
    /// `desc` must be valid. One with no skin has no structure.
    pub fn of(desc: &ModelDesc) -> Option<Self> {
        let flesh = &Flesh::of(desc)?;
        let plane = Plane::of(flesh);
        let branches = Branches::of(flesh, plane);
        let stance = Stance::of(flesh, plane, &branches);
        let (plan, named) = match (&stance.legs[..], stance.arms.first()) {
            (&[legs], arms) => (if stance.is_upright { Plan::Biped } else { Plan::Other }, [arms.copied(), Some(legs)]),
            (&[fore, hind], _) => (Plan::Quadruped, [Some(fore), Some(hind)]),
            _ => (Plan::Other, [None; 2]),
        };
        let mut found = Self { plan, axes: stance.axes(), starts: [None; SegmentId::COUNT] };
        for (pair, left) in named.into_iter().zip([Segment::ArmL, Segment::UplegL]) {
            for (limb, first) in pair.into_iter().flatten().zip([left, left.twin()]) {
                found.give(first.into(), joints_of_limb(flesh, limb));
            }
        }
        let held: Vec<usize> = named.iter().flatten().chain(&stance.legs).flatten().copied().collect();
        let free: Vec<usize> = branches
            .trunk
            .iter()
            .copied()
            .filter(|&bone| flesh.share(bone) < LARGEST_END && held.iter().all(|&limb| !flesh.carries(bone, limb)))
            .collect();
        let head = find_head(flesh, &branches, &stance, &free);
        found.give(SegmentId::HEAD, head);
        let is_extra = |&limb: &usize| flesh.is_closed(limb) && head.is_none_or(|head| !flesh.carries(head, limb));
        let others = stance.legs.iter().chain(&stance.arms).filter(|&&pair| !named.contains(&Some(pair)));
        let pairs: Vec<[usize; 2]> = others.filter(|pair| pair.iter().all(is_extra)).copied().collect();
        let singles: Vec<usize> = branches.singles.iter().copied().filter(is_extra).collect();
        let limbs = [pairs.as_flattened(), &singles].concat();
        let is_tail = |bone: &usize| {
            (flesh.tip(*bone) - flesh.origins[*bone]).dot(stance.forward) < 0.0
                && (flesh.middle(*bone) - flesh.middle(flesh.root)).dot(stance.forward) < -flesh.reach(*bone) / 4.0
                && is_limb(flesh, *bone)
                && is_extra(bone)
                && limbs.iter().chain(&head).all(|&other| !flesh.carries(*bone, other))
        };
        // The trunk lists each bone after its parent, so this is the whole of a tail.
        found.give(
            SegmentId::TAIL,
            free.into_iter().find(is_tail).into_iter().flat_map(|tail| even_joints(flesh, tail)),
        );
        for (limb, first) in limbs.into_iter().zip((0..).map_while(SegmentId::limb)) {
            found.give(first, joints_of_extra(flesh, limb));
        }
        Some(found)
    }

    /// Starts `first` and the segments out along its limb at these bones.
    fn give(&mut self, first: SegmentId, bones: impl IntoIterator<Item = usize>) {
        for (segment, bone) in first.subtree().ids().zip(bones) {
            self.starts[segment.index()] = Some(bone);
        }
    }
}

/// The bone that starts the head, among those of the trunk that are `free` of limbs.
fn find_head(flesh: &Flesh, branches: &Branches, stance: &Stance, free: &[usize]) -> Option<usize> {
    let way = if stance.is_upright { stance.up } else { stance.forward + stance.up * HEAD_RISE };
    let corners = branches.trunk.iter().flat_map(|&bone| flesh.corners(bone).map(move |corner| (bone, corner)));
    let (crown, tip): (usize, Vec3) = corners.max_by(|a, b| a.1.dot(way).total_cmp(&b.1.dot(way)))?;
    let hips = stance
        .legs
        .last()
        .map_or(flesh.middle(flesh.root), |pair| flesh.origins[pair[0]].midpoint(flesh.origins[pair[1]]));
    let neck: Vec<usize> = ancestors(flesh.bones, crown).take_while(|bone| free.contains(bone)).collect();
    joint_of_head(flesh, &neck, tip, hips)
}
