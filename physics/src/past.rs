//! A figure's poses in the last few steps, which a shot can be aimed at.

use glam::Vec3;
use gristle_core::BoneMatrix;
use serde::{Deserialize, Serialize};

use crate::World;

const KEPT: usize = World::MAX_REWIND as usize;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Past {
    /// A ring of poses, end to end.
    poses: Vec<BoneMatrix>,
    /// How many have been put in it.
    count: usize,
    /// Steps for which the pose has not changed.
    still: usize,
}

impl Past {
    /// Keeps `pose`, before a step that changes it or leaves it `still`.
    pub fn keep(&mut self, pose: &[BoneMatrix], still: bool) {
        self.still = if still { self.still + 1 } else { 0 };
        if self.count < KEPT {
            self.poses.reserve_exact((KEPT - self.count) * pose.len());
            self.poses.extend_from_slice(pose);
        } else if self.still <= KEPT {
            self.poses[self.count % KEPT * pose.len()..][..pose.len()].copy_from_slice(pose);
        }
        self.count += usize::from(!pose.is_empty());
    }

    /// The pose of `steps` ago, given the one that it has `now`. It had none before it was spawned.
    pub fn pose<'a>(&'a self, now: &'a [BoneMatrix], steps: u32) -> Option<&'a [BoneMatrix]> {
        let slot = self.count.checked_sub(steps as usize)? % KEPT;
        if steps == 0 { Some(now) } else { self.poses.get(slot * now.len()..(slot + 1) * now.len()) }
    }

    pub fn is_still(&self) -> bool {
        self.still > 0
    }

    pub fn shift(&mut self, by: Vec3) {
        shift(&mut self.poses, by);
    }
}

pub(crate) fn shift(bones: &mut [BoneMatrix], by: Vec3) {
    bones.iter_mut().for_each(|bone| bone[3] = (Vec3::from(bone[3]) + by).into());
}

/// How much is left of a corpse or a piece that has to make room.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Presence(pub f32);

impl Presence {
    pub const WHOLE: Self = Self(1.0);
    const FADE_SECONDS: f32 = 1.0;

    pub fn is_fading(self) -> bool {
        self.0 < 1.0
    }

    pub fn fade(&mut self, dt: f32) {
        self.0 -= dt / Self::FADE_SECONDS;
    }
}
