//! Carries clips from one skeleton to another.
//!
//! Both are stood upright. A bone then turns from its rest as its counterpart turns from its own, after a first turn
//! that makes the two rest poses alike, such as a T into an A.

use glam::{Affine3A, Quat, Vec3};

use super::clip::{Local, chain, rest_pose};
use crate::anatomy::prepare::names::{plain_bone, plain_clip};
use crate::anatomy::prepare::rig::{Rig, ancestors};
use crate::error::{Error, ensure};
use crate::{Channel, ClipDesc, Keys, ModelDesc, PieceKind, Segment};

const KEYS_A_SECOND: f32 = 30.0;
/// A longer clip gets fewer keys a second.
const MOST_KEYS: f32 = 3600.0;

impl ModelDesc {
    /// Adds each of `donor`'s clips for whose name it has none, fitted to its own skeleton. The donor needs no mesh.
    /// Set [`Self::segment_bones`] first. It fails if the two skeletons do not both have thighs.
    pub fn borrow_clips(&mut self, donor: &Self) -> Result<(), Error> {
        let (from, to) = (Standing::new(donor)?, Standing::new(self)?);
        let has_thighs = [&from, &to].iter().all(|rig| rig.joint(Segment::UplegL).is_some() && rig.hip_height > 0.0);
        ensure(
            has_thighs,
            "clips",
            "cannot be carried over, as one skeleton has no thigh: name the segments in `bones`",
        )?;
        let fit = Fit::new(from, to);
        let lacks = |clip: &&ClipDesc| self.clips.iter().all(|own| plain_clip(&own.name) != plain_clip(&clip.name));
        let borrowed: Vec<ClipDesc> = donor.clips.iter().filter(lacks).map(|clip| fit.carry(clip)).collect();
        self.clips.extend(borrowed);
        Ok(())
    }
}

/// A skeleton at rest, stood upright.
struct Standing<'a> {
    desc: &'a ModelDesc,
    rig: Rig,
    upright: Affine3A,
    rest: Vec<Affine3A>,
    ground: f32,
    hip_height: f32,
}

fn turn_of(transform: &Affine3A) -> Quat {
    transform.to_scale_rotation_translation().1.normalize()
}

impl<'a> Standing<'a> {
    fn new(desc: &'a ModelDesc) -> Result<Self, Error> {
        desc.validate()?;
        let (rig, placed) = (Rig::recognise(desc)?, desc.source_from_bones());
        let upright = Affine3A::from_mat3(rig.upright(&placed));
        let rest: Vec<Affine3A> = placed.iter().map(|&bone| upright * bone).collect();
        let soles = desc.body_points().map(|point| upright.transform_point3(point).y).reduce(f32::min);
        let ground = soles.unwrap_or_else(|| rest.iter().map(|bone| bone.translation.y).fold(f32::MAX, f32::min));
        let hip_height = rig.bone(Segment::UplegL).map_or(0.0, |hip| rest[hip].translation.y - ground);
        Ok(Self { desc, rig, upright, rest, ground, hip_height })
    }

    fn joint(&self, segment: Segment) -> Option<Vec3> {
        self.rig.bone(segment).map(|bone| self.rest[bone].translation.into())
    }

    /// The point between the hips.
    fn hips(&self) -> Vec3 {
        let left = self.joint(Segment::UplegL).unwrap_or_default();
        left.midpoint(self.joint(Segment::UplegR).unwrap_or(left))
    }

    /// The way that a stretch of a limb runs. A hand is taken to go on as its forearm does.
    fn direction(&self, segment: Segment) -> Option<Vec3> {
        let segment = if segment.piece()? == PieceKind::Hand { segment.parent()? } else { segment };
        (self.joint(segment.child()?)? - self.joint(segment)?).try_normalize()
    }

    /// The neck or a collar bone: what lies between a segment and the chest.
    fn link_above(&self, segment: Segment) -> Option<usize> {
        let parent = self.desc.bones[self.rig.bone(segment)?].parent;
        parent.filter(|parent| !self.rig.spine.contains(parent) && *parent > self.rig.pelvis)
    }

    /// A bone's offset in its parent's axes, in hip heights.
    fn offset(&self, bone: usize) -> Vec3 {
        let Some(parent) = self.desc.bones[bone].parent.map(|parent| &self.rest[parent]) else { return Vec3::ZERO };
        turn_of(parent).inverse() * Vec3::from(self.rest[bone].translation - parent.translation) / self.hip_height
    }
}

struct Fit<'a> {
    from: Standing<'a>,
    to: Standing<'a>,
    /// For each bone of `to`: the bone that it follows, and its own turn in that one's axes.
    follows: Vec<Option<(usize, Quat)>>,
    /// Bones that move with another than their parent, as the foot of an IK rig does, each with that other.
    adopted: Vec<Option<usize>>,
}

impl<'a> Fit<'a> {
    fn new(from: Standing<'a>, to: Standing<'a>) -> Self {
        let names: Vec<String> = from.desc.bones.iter().map(|bone| plain_bone(&bone.name)).collect();
        let namesake = |bone: usize| {
            let name = plain_bone(&to.desc.bones[bone].name);
            names.iter().position(|other| *other == name).filter(|_| to.rig.segment_of[bone] != Segment::Torso)
        };
        let mut pairs: Vec<Option<usize>> = (0..to.rest.len()).map(namesake).collect();
        pairs[to.rig.pelvis] = Some(from.rig.pelvis);
        for (index, &bone) in to.rig.spine.iter().enumerate() {
            let place = ((index + 1) * from.rig.spine.len()).div_ceil(to.rig.spine.len());
            pairs[bone] = place.checked_sub(1).map(|place| from.rig.spine[place]);
        }
        let links = [Segment::Head, Segment::ArmL, Segment::ArmR].map(|s| to.link_above(s).zip(from.link_above(s)));
        let joints = Segment::ALL.map(|segment| to.rig.bone(segment).zip(from.rig.bone(segment)));
        links.into_iter().chain(joints).flatten().for_each(|(own, other)| pairs[own] = Some(other));
        // A file of clips may rest in any pose. Where it has the very same rig, its turns need no rest to go by.
        let same_rig = pairs.iter().enumerate().all(|(own, other)| {
            own == to.rig.pelvis || other.is_none_or(|other| to.offset(own).distance(from.offset(other)) < 0.01)
        });
        let follows = pairs.iter().enumerate().map(|(own, &other)| {
            let (other, segment) = (other?, to.rig.segment_of[own]);
            let directions = to.direction(segment).zip(from.direction(segment));
            let align = directions.map_or(Quat::IDENTITY, |(own, other)| Quat::from_rotation_arc(own, other));
            let turn = turn_of(&from.rest[other]).inverse() * align * turn_of(&to.rest[own]);
            Some((other, if same_rig { Quat::IDENTITY } else { turn }))
        });
        let mut adopted = vec![None; pairs.len()];
        for (segment, bone) in Segment::ALL.into_iter().filter_map(|segment| Some((segment, to.rig.bone(segment)?))) {
            let holder = to.rig.bone(to.rig.holder(segment));
            adopted[bone] = holder.filter(|&holder| ancestors(&to.desc.bones, bone).all(|above| above != holder));
        }
        Self { follows: follows.collect(), adopted, from, to }
    }

    fn carry(&self, clip: &ClipDesc) -> ClipDesc {
        let seconds = clip.seconds();
        let spans = (seconds * KEYS_A_SECOND).round().clamp(1.0, MOST_KEYS);
        let times: Vec<f32> = (0..=spans as u32).map(|key| key as f32 * seconds / spans).collect();
        let poses: Vec<Vec<Local>> = times.iter().map(|&time| self.pose(clip, time)).collect();
        let mut channels = Vec::new();
        for bone in (0..self.follows.len()).filter(|&bone| self.follows[bone].is_some()) {
            let mut add = |keys| channels.push(Channel { bone, times: times.clone(), keys });
            add(Keys::Rotation(poses.iter().map(|pose| pose[bone].1.to_array()).collect()));
            if bone == self.to.rig.pelvis || self.adopted[bone].is_some() {
                add(Keys::Translation(poses.iter().map(|pose| pose[bone].0.into()).collect()));
            }
        }
        ClipDesc { name: clip.name.clone(), channels }
    }

    fn pose(&self, clip: &ClipDesc, time: f32) -> Vec<Local> {
        let Self { from, to, .. } = self;
        let (mut pose, mut theirs): (Vec<Local>, _) = (rest_pose(&from.desc.bones).collect(), Vec::new());
        clip.sample(time, &mut pose);
        chain(&from.desc.bones, &pose, from.upright, &mut theirs);
        let hips = (theirs[from.rig.pelvis] * from.rest[from.rig.pelvis].inverse()).transform_point3(from.hips());
        let hips = (hips - from.hips().with_y(from.ground)) * (to.hip_height / from.hip_height);
        let hips = hips + to.hips().with_y(to.ground);

        let (mut pose, mut ours): (Vec<Local>, _) = (rest_pose(&to.desc.bones).collect(), Vec::<Affine3A>::new());
        for (index, bone) in to.desc.bones.iter().enumerate() {
            let parent = bone.parent.map_or(to.upright, |parent| ours[parent]);
            if let Some((other, turn)) = self.follows[index] {
                let turn = turn_of(&theirs[other]) * turn;
                pose[index].1 = (turn_of(&parent).inverse() * turn).normalize();
                if index == to.rig.pelvis {
                    let to_hips = to.hips() - Vec3::from(to.rest[index].translation);
                    let place = hips - turn * turn_of(&to.rest[index]).inverse() * to_hips;
                    pose[index].0 = parent.inverse().transform_point3(place);
                }
            }
            ours.push(
                parent * Affine3A::from_scale_rotation_translation(bone.scale.into(), pose[index].1, pose[index].0),
            );
        }
        for (bone, holder) in self.adopted.iter().enumerate().filter_map(|(bone, holder)| Some((bone, (*holder)?))) {
            let place = (ours[holder] * to.rest[holder].inverse()).transform_point3(to.rest[bone].translation.into());
            let parent = to.desc.bones[bone].parent.map_or(to.upright, |parent| ours[parent]);
            pose[bone].0 = parent.inverse().transform_point3(place);
            chain(&to.desc.bones, &pose, to.upright, &mut ours);
        }
        pose
    }
}
