//! The bones of the fingers, which close on a wound.

use glam::{Affine3A, Quat};

use super::affine;
use super::model::Skeleton;
use super::prepare::names::plain_bone;
use crate::{BoneMatrix, PieceKind};

/// Radians by which each joint bends in a full grip.
const CURL: f32 = 0.42;

#[derive(Debug)]
struct Knuckle {
    bone: usize,
    parent: usize,
    is_right: bool,
}

/// Each comes after the one that it hangs from. Thumbs are left alone.
#[derive(Debug)]
pub(crate) struct Fingers(Vec<Knuckle>);

impl Fingers {
    pub(super) fn find(skeleton: &Skeleton) -> Self {
        let knuckles = skeleton.bones.iter().zip(&skeleton.rig.segment_of).enumerate();
        let knuckles = knuckles.filter(|(_, (_, segment))| segment.piece() == Some(PieceKind::Hand));
        let knuckles = knuckles.filter_map(|(bone, (own, segment))| {
            let name = plain_bone(&own.name);
            let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
            let bends = has(&["index", "mid", "ring", "pinky", "little", "finger"])
                && !has(&["thumb", "finger0", "metacarpal", "palm"]);
            Some(Knuckle { bone, parent: own.parent.filter(|_| bends)?, is_right: segment.is_right() })
        });
        Self(knuckles.collect())
    }

    /// Closes the left and the right hand by a share each, on top of a pose. At rest, palms are taken to face down or in.
    pub fn curl(&self, skeleton: &Skeleton, grips: [f32; 2], pose: &mut [BoneMatrix]) {
        let gripping = || self.0.iter().filter(|knuckle| grips[usize::from(knuckle.is_right)] > 0.0);
        let is_sound = |bone: usize| affine(&pose[bone]).inverse().is_finite();
        if !gripping().all(|knuckle| is_sound(knuckle.parent)) {
            return;
        }
        for &Knuckle { bone, parent, .. } in gripping().rev() {
            pose[bone] = (affine(&pose[parent]).inverse() * affine(&pose[bone])).to_cols_array_2d();
        }
        for &Knuckle { bone, parent, is_right } in gripping() {
            let turn = Quat::from_rotation_z(if is_right { CURL * grips[1] } else { -CURL * grips[0] });
            let origin = skeleton.origins[bone];
            let bend = Affine3A::from_rotation_translation(turn, origin - turn * origin);
            pose[bone] = (affine(&pose[parent]) * affine(&pose[bone]) * bend).to_cols_array_2d();
        }
    }
}
