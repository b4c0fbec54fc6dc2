//! Plays clips.

use glam::Affine3A;
use serde::{Deserialize, Serialize};

use super::clip::{Local, chain, rest_pose};
use crate::{BoneMatrix, ClipId, Model, Transform};

/// Plays one clip at a time on one body, and fades from each into the next. What serde makes of it serves one build, as
/// in a rollback.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Animator {
    clip: Option<ClipId>,
    time: f32,
    /// The share of the pose that is still `faded`.
    fade: f32,
    pose: Vec<Local>,
    faded: Vec<Local>,
    #[serde(skip)]
    world_from_bone: Vec<Affine3A>,
}

impl Animator {
    const FADE_SECONDS: f32 = 0.3;

    /// Fades into `clip` from `seconds` into it, or into the rest pose for `None`. The clip that is already
    /// playing goes on as it was.
    pub fn play(&mut self, clip: Option<ClipId>, seconds: f32) {
        if clip != self.clip {
            self.faded.clone_from(&self.pose);
            (self.clip, self.time, self.fade) = (clip, seconds, 1.0);
        }
    }

    /// Moves on by `seconds`, with the clip at `rate` times its own speed, and writes the pose of a body whose
    /// feet are at `placement` into `bones`.
    pub fn advance(
        &mut self,
        model: &Model,
        seconds: f32,
        rate: f32,
        placement: Transform,
        bones: &mut Vec<BoneMatrix>,
    ) {
        let skeleton = &model.skeleton;
        self.pose.clear();
        self.pose.extend(rest_pose(&skeleton.bones));
        if let Some(clip) = self.clip.and_then(|clip| model.clips.get(clip.0)) {
            let looped = (self.time + seconds * rate).rem_euclid(clip.seconds);
            self.time = if looped.is_finite() { looped } else { 0.0 };
            clip.desc.sample(self.time, &mut self.pose);
        }
        self.fade = (self.fade - seconds.abs() / Self::FADE_SECONDS).max(0.0);
        if self.fade > 0.0 {
            let share = self.fade * self.fade * (3.0 - 2.0 * self.fade);
            for (now, then) in self.pose.iter_mut().zip(&self.faded) {
                *now = (now.0.lerp(then.0, share), now.1.lerp(then.1, share));
            }
        }
        chain(&skeleton.bones, &self.pose, placement.affine() * skeleton.rest_from_source, &mut self.world_from_bone);
        skeleton.skin(self.world_from_bone.iter().copied(), bones);
    }

    /// Seconds into its clip.
    pub fn seconds(&self) -> f32 {
        self.time
    }
}
