//! Plays clips.

use glam::{Affine3A, Quat, Vec3};

use crate::math::ramp;
use crate::{BoneMatrix, Channel, ClipDesc, Keys, Model, Transform};

/// Names one of a model's clips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClipId(pub(super) usize);

#[derive(Debug)]
pub(super) struct Clip {
    pub name: String,
    seconds: f32,
    channels: Vec<Channel>,
}

impl Clip {
    pub fn new(desc: &ClipDesc) -> Self {
        let seconds = desc.channels.iter().filter_map(|channel| channel.times.last().copied()).fold(0.0, f32::max);
        Self { name: desc.name.clone(), seconds, channels: desc.channels.clone() }
    }
}

/// A bone's offset and turn from its parent.
type Local = (Vec3, Quat);

/// Plays one clip at a time on one body, and fades from each into the next.
#[derive(Clone, Debug, Default)]
pub struct Animator {
    clip: Option<ClipId>,
    time: f32,
    /// The share of the pose that is still `faded`.
    fade: f32,
    pose: Vec<Local>,
    faded: Vec<Local>,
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

    /// Moves on by `seconds`, with the clip at `rate` times its own speed, and writes the pose of a body whose feet are at `placement` into `bones`.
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
        self.pose.extend(skeleton.bones.iter().map(|b| (Vec3::from(b.translation), Quat::from_array(b.rotation))));
        if let Some(clip) = self.clip.and_then(|clip| model.clips.get(clip.0)) {
            let looped = (self.time + seconds * rate).rem_euclid(clip.seconds);
            self.time = if looped.is_finite() { looped } else { 0.0 };
            for channel in &clip.channels {
                sample(channel, self.time, &mut self.pose[channel.bone]);
            }
        }
        self.fade = (self.fade - seconds.abs() / Self::FADE_SECONDS).max(0.0);
        if self.fade > 0.0 {
            let share = self.fade * self.fade * (3.0 - 2.0 * self.fade);
            for (now, then) in self.pose.iter_mut().zip(&self.faded) {
                *now = (now.0.lerp(then.0, share), now.1.normalize().lerp(then.1.normalize(), share));
            }
        }
        let world_from_source = placement.affine() * skeleton.rest_from_source;
        self.world_from_bone.clear();
        bones.clear();
        for ((bone, &(offset, turn)), &bone_from_rest) in
            skeleton.bones.iter().zip(&self.pose).zip(&skeleton.bone_from_rest)
        {
            let parent = bone.parent.map_or(world_from_source, |parent| self.world_from_bone[parent]);
            let world = parent * Affine3A::from_scale_rotation_translation(bone.scale.into(), turn.normalize(), offset);
            self.world_from_bone.push(world);
            bones.push((world * bone_from_rest).to_cols_array_2d());
        }
    }
}

fn sample(channel: &Channel, time: f32, local: &mut Local) {
    let after = channel.times.partition_point(|&key| key <= time).min(channel.times.len() - 1);
    let before = after.saturating_sub(1);
    let (start, end) = (channel.times[before], channel.times[after]);
    let share = if end > start { ramp(start, end, time) } else { 1.0 };
    match &channel.keys {
        Keys::Translation(keys) => local.0 = Vec3::from(keys[before]).lerp(keys[after].into(), share),
        Keys::Rotation(keys) => {
            let [from, to] = [before, after].map(|key| Quat::from_array(keys[key]).normalize());
            local.1 = from.lerp(to, share);
        }
    }
}
