//! Animations, and their poses at a time.

use glam::{Affine3A, Quat, Vec3};
use serde::{Deserialize, Serialize};

use crate::anatomy::model::Skeleton;
use crate::anatomy::prepare::rig::ancestors;
use crate::math::ramp;
use crate::{Bone, Channel, ClipDesc, Keys};

/// Names one of a model's clips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClipId(pub(crate) usize);

/// A bone's offset and turn from its parent.
pub(crate) type Local = (Vec3, Quat);

#[derive(Debug)]
pub(crate) struct Clip {
    pub desc: ClipDesc,
    pub seconds: f32,
    /// Metres a second that its root travelled, before that was taken out.
    pub speed: f32,
}

impl Clip {
    /// A clip that plays on the spot, whether or not it was made to.
    pub fn new(desc: &ClipDesc, skeleton: &Skeleton) -> Self {
        let (mut desc, seconds) = (desc.clone(), desc.seconds());
        let mut travel = Vec3::ZERO;
        for Channel { bone, times, keys } in desc.channels.iter_mut().filter(|_| seconds > 0.0) {
            let is_root = ancestors(&skeleton.bones, skeleton.rig.pelvis).any(|above| above == *bone);
            let (Keys::Translation(keys), true) = (keys, is_root) else { continue };
            let parent = skeleton.bones[*bone].parent;
            let rest_from_parent = parent.map_or(skeleton.rest_from_source, |at| skeleton.bone_from_rest[at].inverse());
            let moved = Vec3::from(keys[keys.len() - 1]) - Vec3::from(keys[0]);
            let drift = rest_from_parent.transform_vector3(moved).with_y(0.0);
            let each_second = rest_from_parent.inverse().transform_vector3(drift) / seconds;
            keys.iter_mut().zip(times).for_each(|(key, time)| *key = (Vec3::from(*key) - each_second * *time).into());
            travel += drift;
        }
        Self { desc, seconds, speed: travel.length() / seconds.max(f32::MIN_POSITIVE) }
    }
}

impl ClipDesc {
    pub(crate) fn seconds(&self) -> f32 {
        self.channels.iter().filter_map(|channel| channel.times.last().copied()).fold(0.0, f32::max)
    }

    /// Writes what it moves into `pose`.
    pub(crate) fn sample(&self, time: f32, pose: &mut [Local]) {
        for channel in &self.channels {
            let after = channel.times.partition_point(|&key| key <= time).min(channel.times.len() - 1);
            let before = after.saturating_sub(1);
            let (start, end) = (channel.times[before], channel.times[after]);
            let share = if end > start { ramp(start, end, time) } else { 1.0 };
            let local = &mut pose[channel.bone];
            match &channel.keys {
                Keys::Translation(keys) => local.0 = Vec3::from(keys[before]).lerp(keys[after].into(), share),
                Keys::Rotation(keys) => {
                    let [from, to] = [before, after].map(|key| Quat::from_array(keys[key]).normalize());
                    local.1 = from.lerp(to, share);
                }
            }
        }
    }
}

pub(crate) fn rest_pose(bones: &[Bone]) -> impl Iterator<Item = Local> {
    bones.iter().map(|bone| (Vec3::from(bone.translation), Quat::from_array(bone.rotation).normalize()))
}

/// Writes where each bone is in `pose`, with the roots' parent at `root`.
pub(crate) fn chain(bones: &[Bone], pose: &[Local], root: Affine3A, placed: &mut Vec<Affine3A>) {
    placed.clear();
    for (bone, &(offset, turn)) in bones.iter().zip(pose) {
        let parent = bone.parent.map_or(root, |parent| placed[parent]);
        placed.push(parent * Affine3A::from_scale_rotation_translation(bone.scale.into(), turn, offset));
    }
}
