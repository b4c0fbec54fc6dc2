//! Plays clips.

use glam::Affine3A;
use serde::{Deserialize, Serialize};

use super::clip::{Local, bound_stretches, chain, rest_pose};
use crate::math::mix;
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
    morphs: Vec<f32>,
    faded_morphs: Vec<f32>,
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
            self.faded_morphs.clone_from(&self.morphs);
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
        self.morphs.clear();
        self.morphs.extend(model.rest_morphs());
        if let Some(clip) = self.clip.and_then(|clip| model.clips.get(clip.0)) {
            let looped = (self.time + seconds * rate).rem_euclid(clip.seconds);
            self.time = if looped.is_finite() { looped } else { 0.0 };
            clip.desc.sample(self.time, &skeleton.bones, &mut self.pose);
            clip.desc.sample_morphs(self.time, &mut self.morphs);
        }
        self.fade = (self.fade - seconds.abs() / Self::FADE_SECONDS).max(0.0);
        if self.fade > 0.0 {
            let share = self.fade * self.fade * (3.0 - 2.0 * self.fade);
            self.pose.iter_mut().zip(&self.faded).for_each(|(now, &then)| *now = now.lerp(then, share));
            self.morphs.iter_mut().zip(&self.faded_morphs).for_each(|(now, &then)| *now = mix(*now, then, share));
        }
        bound_stretches(&skeleton.bones, &mut self.pose);
        chain(&skeleton.bones, &self.pose, placement.affine() * skeleton.rest_from_source, &mut self.world_from_bone);
        skeleton.skin(self.world_from_bone.iter().copied(), bones);
    }

    /// The weight of each of the model's morphs after the last [`Self::advance`], for [`Figure::morphs`](crate::Figure::morphs).
    pub fn morphs(&self) -> &[f32] {
        &self.morphs
    }

    /// Seconds into its clip.
    pub fn seconds(&self) -> f32 {
        self.time
    }
}
