//! Spreads the roll of a limb along its twist bones, so the skin is not wrung at one joint.

use glam::{Quat, Vec3};

use super::standing::Standing;
use crate::anatomy::prepare::names::plain_bone;
use crate::anatomy::prepare::rig::ancestors;
use crate::{PieceKind, Segment};

/// The twist bones of one stretch of a limb.
pub(super) struct Twist {
    /// The bone that starts the stretch.
    pub start: usize,
    /// The bones above and below the joint that rolls: a shoulder or a hip at the start, a wrist or an ankle at the end.
    joint: [usize; 2],
    /// The way that the stretch runs at rest.
    axis: Vec3,
    /// Each bone, with the share of the joint's roll to add to it.
    pub bones: Vec<(usize, f32)>,
}

impl Twist {
    /// `skin` is the middle of each bone's skin in the upright body, and `is_driven` says which bones the donor has too.
    pub fn new(
        segment: Segment,
        to: &Standing,
        skin: &[Option<Vec3>],
        is_driven: impl Fn(usize) -> bool,
    ) -> Option<Self> {
        let bones = &to.desc.bones;
        let start = to.rig.bone(segment)?;
        let end = to.rig.bone(segment.id().child()?)?;
        let stretch = to.origin(end) - to.origin(start);
        let is_in_chain = |bone: usize| ancestors(bones, end).any(|above| above == bone);
        let is_named = |bone: usize| ["twist", "roll"].iter().any(|word| plain_bone(&bones[bone].name).contains(word));
        let of_stretch = (0..bones.len()).filter(|&bone| to.rig.segment_of[bone] == segment && bone != start);
        let mut twisting: Vec<usize> = of_stretch
            .filter(|&bone| skin[bone].is_some() && !is_driven(bone) && (is_named(bone) || is_in_chain(bone)))
            .collect();
        let along = |bone: usize| {
            let middle = skin[bone].unwrap_or(to.origin(bone));
            ((middle - to.origin(start)).dot(stretch) / stretch.length_squared()).clamp(0.0, 1.0)
        };
        let rolls_at_start = matches!(segment.piece()?, PieceKind::Arm | PieceKind::Thigh);
        // Where the twist bones have the far end of an upper arm, its own bone is the one that must lag.
        if rolls_at_start && twisting.iter().map(|&bone| along(bone)).reduce(f32::min)? > along(start) {
            twisting.push(start);
        }
        let holder = match segment.piece()? {
            PieceKind::Arm => to.girdle(segment).first().copied().unwrap_or(to.chest()),
            _ => to.rig.pelvis,
        };
        // Every bone of the stretch comes with all of a roll at its start, and with none of one at its end.
        let share = |bone| along(bone) - if rolls_at_start { 1.0 } else { 0.0 };
        Some(Self {
            start,
            joint: if rolls_at_start { [holder, start] } else { [start, end] },
            axis: stretch.try_normalize()?,
            bones: twisting.into_iter().map(|bone| (bone, share(bone))).collect(),
        })
    }

    /// Rolls its bones in `turns`, which hold each bone's turn from its rest, in the upright body's axes.
    pub fn share(&self, turns: &mut [Option<Quat>]) {
        let [Some(above), Some(below)] = self.joint.map(|bone| turns[bone]) else { return };
        // The twist of a swing-twist decomposition, the short way round.
        let bend = above.inverse() * below;
        let roll = 2.0 * libm::atan2f(bend.xyz().dot(self.axis) * bend.w.signum(), bend.w.abs());
        for &(bone, share) in &self.bones {
            turns[bone] = turns[bone].map(|turn| turn * Quat::from_axis_angle(self.axis, roll * share));
        }
    }
}
