//! Animations, and their poses at a time.

use glam::{Affine3A, Quat, Vec3};
use serde::{Deserialize, Serialize};

use crate::anatomy::model::Skeleton;
use crate::anatomy::prepare::rig::ancestors;
use crate::math::{mix, ramp};
use crate::{Bone, Channel, ClipDesc, Keys};

/// The bounds of a bone's scale in a clip, over its scale at rest.
const LEAST_STRETCH: f32 = 1e-3;
const MOST_STRETCH: f32 = 30.0;

/// Names one of a model's clips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClipId(pub(crate) usize);

/// A bone, relative to its parent.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Local {
    pub offset: Vec3,
    pub turn: Quat,
    /// What multiplies its scale at rest.
    pub stretch: Vec3,
}

impl Local {
    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            offset: self.offset.lerp(other.offset, share),
            turn: self.turn.lerp(other.turn, share),
            stretch: self.stretch + (other.stretch - self.stretch) * share,
        }
    }
}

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
        let times =
            self.channels.iter().map(|channel| &channel.times).chain(self.morphs.iter().map(|morph| &morph.times));
        times.filter_map(|times| times.last().copied()).fold(0.0, f32::max)
    }

    /// Writes what it moves of `bones` into `pose`.
    pub(crate) fn sample(&self, time: f32, bones: &[Bone], pose: &mut [Local]) {
        for channel in &self.channels {
            let (before, after, share) = span(&channel.times, time);
            let between = |keys: &[[f32; 3]]| Vec3::from(keys[before]).lerp(keys[after].into(), share);
            let local = &mut pose[channel.bone];
            match &channel.keys {
                Keys::Translation(keys) => local.offset = between(keys),
                Keys::Scale(keys) => local.stretch = (between(keys) / Vec3::from(bones[channel.bone].scale)).abs(),
                Keys::Rotation(keys) => {
                    let [from, to] = [before, after].map(|key| Quat::from_array(keys[key]).normalize());
                    local.turn = from.lerp(to, share);
                }
            }
        }
    }

    /// A warning, if it has scales for `bones` that are not played as they are.
    pub(crate) fn doubt(&self, bones: &[Bone]) -> Option<String> {
        let is_wild = |channel: &&Channel| {
            let Keys::Scale(keys) = &channel.keys else { return false };
            let mut stretches = keys.iter().map(|&key| Vec3::from(key) / Vec3::from(bones[channel.bone].scale));
            stretches.any(|stretch| stretch.element_product() < 0.0 || stretch.abs().max_element() > MOST_STRETCH)
        };
        let (clip, bone) = (&self.name, &bones[self.channels.iter().find(is_wild)?.bone].name);
        Some(format!(
            "clip {clip:?} mirrors bone {bone:?} or enlarges it over {MOST_STRETCH} times, which is not played"
        ))
    }

    /// Writes the weights of the morphs that it plays.
    pub(crate) fn sample_morphs(&self, time: f32, weights: &mut [f32]) {
        for channel in &self.morphs {
            let (before, after, share) = span(&channel.times, time);
            weights[channel.morph] = mix(channel.weights[before], channel.weights[after], share);
        }
    }
}

/// The keys on either side of a time, and its share of the way from one to the other.
fn span(times: &[f32], time: f32) -> (usize, usize, f32) {
    let after = times.partition_point(|&key| key <= time).min(times.len() - 1);
    let before = after.saturating_sub(1);
    let (start, end) = (times[before], times[after]);
    (before, after, if end > start { ramp(start, end, time) } else { 1.0 })
}

/// Keeps the stretch of every bone, with that of the bones above it, within bounds. Artists hide a thing by scaling it to
/// nothing, and a pose that cannot be inverted can be neither shot nor saved.
pub(crate) fn bound_stretches(bones: &[Bone], pose: &mut [Local]) {
    for bone in 0..pose.len() {
        if pose[bone].stretch != Vec3::ONE {
            let above = || ancestors(bones, bone).skip(1).map(|above| pose[above].stretch);
            let least = LEAST_STRETCH / above().map(|stretch| stretch.min_element().min(1.0)).product::<f32>();
            let most = MOST_STRETCH / above().map(|stretch| stretch.max_element().max(1.0)).product::<f32>();
            pose[bone].stretch = pose[bone].stretch.max(Vec3::splat(least)).min(Vec3::splat(most));
        }
    }
}

pub(crate) fn rest_pose(bones: &[Bone]) -> impl Iterator<Item = Local> {
    bones.iter().map(|bone| Local {
        offset: bone.translation.into(),
        turn: Quat::from_array(bone.rotation).normalize(),
        stretch: Vec3::ONE,
    })
}

/// Writes where each bone is in `pose`, with the roots' parent at `root`.
pub(crate) fn chain(bones: &[Bone], pose: &[Local], root: Affine3A, placed: &mut Vec<Affine3A>) {
    placed.clear();
    for (bone, &Local { offset, turn, stretch }) in bones.iter().zip(pose) {
        let parent = bone.parent.map_or(root, |parent| placed[parent]);
        placed.push(parent * Affine3A::from_scale_rotation_translation(Vec3::from(bone.scale) * stretch, turn, offset));
    }
}
