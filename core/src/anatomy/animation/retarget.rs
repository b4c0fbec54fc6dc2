//! Carries clips from one skeleton to another.
//!
//! Both are stood upright. A bone then turns from its rest as its counterpart turns from its own, after a first turn
//! that makes the two rest poses alike, such as a T into an A. Collarbones and twist bones take their share of that.

use glam::{Affine3A, Quat, Vec3};

use super::clip::{Local, chain, rest_pose};
use super::shoulder::Shoulder;
use super::standing::{Standing, turn_of};
use super::twist::Twist;
use crate::anatomy::prepare::names::{plain_bone, plain_clip};
use crate::anatomy::prepare::rig::ancestors;
use crate::anatomy::prepare::sides::twins;
use crate::error::{Error, ensure};
use crate::{Channel, ClipDesc, Keys, ModelDesc, MorphChannel, PieceKind, Plan, Segment};

const KEYS_A_SECOND: f32 = 30.0;
/// A longer clip gets fewer keys a second.
const MOST_KEYS: f32 = 3600.0;
/// In hip heights, how far apart a bone may lie in two files of one rig.
const SAME_OFFSET: f32 = 0.01;
const ARMS: [Segment; 2] = [Segment::ArmL, Segment::ArmR];

impl ModelDesc {
    /// Adds each of `donor`'s clips for whose name it has none, fitted to its own skeleton. The donor needs no mesh.
    /// Set [`Self::segment_bones`] first. It fails if the two skeletons are not both upright on thighs.
    pub fn borrow_clips(&mut self, donor: &Self) -> Result<(), Error> {
        donor.validate()?;
        self.validate()?;
        let donor = donor.without_stray_mirrors();
        let borrower = self.without_stray_mirrors();
        let from = Standing::new(&donor)?;
        let to = Standing::new(&borrower)?;
        let has_thighs = [&from, &to].iter().all(|rig| rig.joint(Segment::UplegL).is_some() && rig.hip_height > 0.0);
        ensure(
            has_thighs,
            "clips",
            "cannot be carried over, as one skeleton has no thigh: name the segments in `bones`",
        )?;
        let are_upright = [&from, &to].iter().all(|standing| standing.rig.plan == Plan::Biped);
        ensure(are_upright, "clips", "can be carried over only between bodies that stand upright on two legs")?;
        let fit = Fit::new(from, to);
        let lacks = |clip: &&ClipDesc| self.clips.iter().all(|own| plain_clip(&own.name) != plain_clip(&clip.name));
        let borrowed: Vec<ClipDesc> = donor.clips.iter().filter(lacks).map(|clip| fit.carry(clip)).collect();
        let played = |clips: &mut dyn Iterator<Item = &ClipDesc>| clips.map(|clip| clip.morphs.len()).sum::<usize>();
        if played(&mut borrowed.iter()) < played(&mut donor.clips.iter().filter(lacks)) {
            self.warnings.push("a borrowed clip plays morph targets that the body lacks".into());
        }
        self.clips.extend(borrowed);
        Ok(())
    }
}

/// For each bone of `to`, the bone of `from` that does the same job, if there is one.
fn pair_bones(from: &Standing, to: &Standing) -> Vec<Option<usize>> {
    let names: Vec<String> = from.desc.bones.iter().map(|bone| plain_bone(&bone.name)).collect();
    let origins: Vec<Vec3> = (0..from.rest.len()).map(|bone| from.origin(bone)).collect();
    let twins = twins(&from.desc.bones, &from.rig, &origins);
    let namesake = |bone: usize| {
        let segment = Some(to.rig.segment_of[bone]).filter(|&segment| segment.or_torso() != Segment::Torso)?;
        let name = plain_bone(&to.desc.bones[bone].name);
        let other = names.iter().position(|other| *other == name)?;
        // Where only one of the two is mirrored, a name is on the other side.
        if from.rig.segment_of[other].is_right() == segment.is_right() { Some(other) } else { twins[other] }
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
    pairs
}

/// Whether the two are one rig, in whatever poses they rest.
fn is_same_rig(from: &Standing, to: &Standing) -> bool {
    pair_bones(from, to).into_iter().enumerate().filter_map(|(own, other)| Some((own, other?))).all(|(own, other)| {
        let lies_alike = own == to.rig.pelvis || to.offset(own).distance(from.offset(other)) < SAME_OFFSET;
        lies_alike && to.is_mirrored(own) == from.is_mirrored(other)
    })
}

struct Fit<'a> {
    from: Standing<'a>,
    to: Standing<'a>,
    /// For each bone of `to`: the bone that it follows, and what to put after that one's turn to get its own turn from rest.
    follows: Vec<Option<(usize, Quat)>>,
    /// Bones that move with another than their parent, as the foot of an IK rig does, each with that other.
    adopted: Vec<Option<usize>>,
    shoulders: Vec<Shoulder>,
    twists: Vec<Twist>,
    is_same_rig: bool,
}

impl<'a> Fit<'a> {
    fn new(from: Standing<'a>, to: Standing<'a>) -> Self {
        // A file of clips may rest in any pose. Where it has the very same rig, its turns need no rest to go by, and a
        // mirrored character plays them as it plays its own.
        let same_rig = [from.clone(), from.reflected()].into_iter().find(|from| is_same_rig(from, &to));
        let is_same_rig = same_rig.is_some();
        let from = same_rig.unwrap_or(from);
        let mut pairs = pair_bones(&from, &to);
        let mut shoulders = Vec::new();
        let mut twists = Vec::new();
        if !is_same_rig {
            shoulders.extend(ARMS.into_iter().filter_map(|arm| Shoulder::new(arm, &from, &to)));
            for arm in ARMS {
                let collarbone = from.link_above(arm).unwrap_or(from.chest());
                to.girdle(arm).into_iter().for_each(|bone| pairs[bone] = Some(collarbone));
            }
            let skin =
                to.desc.skin_of_bones().into_iter().map(|skin| Some(to.upright.transform_point3(skin.middle()?)));
            let skin: Vec<Option<Vec3>> = skin.collect();
            let twist = |segment| Twist::new(segment, &to, &skin, |bone| pairs[bone].is_some());
            twists.extend(Segment::ALL.into_iter().filter_map(twist));
            for twist in &twists {
                twist.bones.iter().for_each(|&(bone, _)| pairs[bone] = pairs[twist.start]);
            }
        }
        let follows = pairs.iter().enumerate().map(|(own, &other)| {
            let other = other?;
            let segment = to.rig.segment_of[own].or_torso();
            // A stretch with no bone at its end turns with the one above it.
            let mut limb = std::iter::successors(Some(segment), |segment| segment.parent());
            let is_foot = segment.piece() == Some(PieceKind::Foot);
            let directions =
                limb.find_map(|segment| to.direction(segment).zip(from.direction(segment))).filter(|_| !is_foot);
            let align = directions.map_or(Quat::IDENTITY, |(own, other)| Quat::from_rotation_arc(own, other));
            let from_rest = if is_same_rig {
                turn_of(&to.rest[own]).inverse()
            } else {
                turn_of(&from.rest[other]).inverse() * align
            };
            Some((other, from_rest))
        });
        let mut adopted = vec![None; pairs.len()];
        for (segment, bone) in Segment::ALL.into_iter().filter_map(|segment| Some((segment, to.rig.bone(segment)?))) {
            let holder = to.rig.bone(to.rig.holder(segment));
            adopted[bone] = holder.filter(|&holder| ancestors(&to.desc.bones, bone).all(|above| above != holder));
        }
        Self { follows: follows.collect(), adopted, shoulders, twists, is_same_rig, from, to }
    }

    fn carry(&self, clip: &ClipDesc) -> ClipDesc {
        let seconds = clip.seconds();
        let spans = (seconds * KEYS_A_SECOND).round().clamp(1.0, MOST_KEYS);
        let times: Vec<f32> = (0..=spans as u32).map(|key| key as f32 * seconds / spans).collect();
        let poses: Vec<Vec<Local>> = times.iter().map(|&time| self.pose(clip, time)).collect();
        let mut channels = Vec::new();
        for bone in (0..self.follows.len()).filter(|&bone| self.follows[bone].is_some()) {
            let mut add = |keys| channels.push(Channel { bone, times: times.clone(), keys });
            add(Keys::Rotation(poses.iter().map(|pose| pose[bone].turn.to_array()).collect()));
            let slides = self.shoulders.iter().any(|shoulder| shoulder.arm == bone && shoulder.girdle.is_empty());
            if bone == self.to.rig.pelvis || self.adopted[bone].is_some() || slides {
                add(Keys::Translation(poses.iter().map(|pose| pose[bone].offset.into()).collect()));
            }
        }
        channels.extend(clip.channels.iter().filter_map(|channel| self.carry_scale(channel)));
        let morphs = clip.morphs.iter().filter_map(|channel| {
            let name = &self.from.desc.morphs[channel.morph].name;
            Some(MorphChannel {
                morph: self.to.desc.morphs.iter().position(|own| own.name == *name)?,
                ..channel.clone()
            })
        });
        ClipDesc { name: clip.name.clone(), channels, morphs: morphs.collect() }
    }

    /// A channel of scales, for the first bone that follows its own. Another rig's bones have other axes, so they grow evenly.
    fn carry_scale(&self, channel: &Channel) -> Option<Channel> {
        let Keys::Scale(keys) = &channel.keys else { return None };
        let bone = self.follows.iter().position(|follows| follows.is_some_and(|(other, _)| other == channel.bone))?;
        let scales = keys.iter().map(|&key| {
            let stretch = (Vec3::from(key) / Vec3::from(self.from.desc.bones[channel.bone].scale)).abs();
            let even = Vec3::splat(libm::cbrtf(stretch.element_product()));
            (Vec3::from(self.to.desc.bones[bone].scale) * if self.is_same_rig { stretch } else { even }).into()
        });
        Some(Channel { bone, times: channel.times.clone(), keys: Keys::Scale(scales.collect()) })
    }

    fn pose(&self, clip: &ClipDesc, time: f32) -> Vec<Local> {
        let Self { from, to, .. } = self;
        let mut donor_pose: Vec<Local> = rest_pose(&from.desc.bones).collect();
        let mut theirs = Vec::new();
        clip.sample(time, &from.desc.bones, &mut donor_pose);
        // Scales are carried over by themselves.
        donor_pose.iter_mut().for_each(|local| local.stretch = Vec3::ONE);
        chain(&from.desc.bones, &donor_pose, from.upright, &mut theirs);
        let hips = (theirs[from.rig.pelvis] * from.rest[from.rig.pelvis].inverse()).transform_point3(from.hips());
        let hips = (hips - from.hips().with_y(from.ground)) * (to.hip_height / from.hip_height);
        let hips = hips + to.hips().with_y(to.ground);

        let turn = |&(other, from_rest): &(usize, Quat)| turn_of(&theirs[other]) * from_rest;
        let mut turns: Vec<Option<Quat>> = self.follows.iter().map(|follows| follows.as_ref().map(turn)).collect();
        let mut slides = vec![Vec3::ZERO; turns.len()];
        for shoulder in &self.shoulders {
            slides[shoulder.arm] = shoulder.share(&mut turns).unwrap_or_default();
        }
        self.twists.iter().for_each(|twist| twist.share(&mut turns));
        self.local_pose(&turns, &slides, hips)
    }

    /// The pose in which each bone has its turn from rest and slides from its place, and the hips are at `hips`. All three
    /// are in the upright body's axes.
    fn local_pose(&self, turns: &[Option<Quat>], slides: &[Vec3], hips: Vec3) -> Vec<Local> {
        let to = &self.to;
        let mut pose: Vec<Local> = rest_pose(&to.desc.bones).collect();
        let mut ours: Vec<Affine3A> = Vec::new();
        for (index, bone) in to.desc.bones.iter().enumerate() {
            let parent = bone.parent.map_or(to.upright, |parent| ours[parent]);
            let Local { offset, turn: local_turn, .. } = &mut pose[index];
            if let Some(turn) = turns[index] {
                // A scale with negative axes holds a half turn of its own.
                let in_scale = turn_of(&Affine3A::from_scale(Vec3::from(bone.scale).signum()));
                *local_turn =
                    (turn_of(&parent).inverse() * turn * turn_of(&to.rest[index]) * in_scale.inverse()).normalize();
                if index == to.rig.pelvis {
                    *offset = parent.inverse().transform_point3(hips - turn * (to.hips() - to.origin(index)));
                } else if slides[index] != Vec3::ZERO {
                    *offset += parent.inverse().transform_vector3(slides[index]);
                }
            }
            ours.push(parent * Affine3A::from_scale_rotation_translation(bone.scale.into(), *local_turn, *offset));
        }
        for (bone, holder) in self.adopted.iter().enumerate().filter_map(|(bone, holder)| Some((bone, (*holder)?))) {
            let place = (ours[holder] * to.rest[holder].inverse()).transform_point3(to.origin(bone));
            let parent = to.desc.bones[bone].parent.map_or(to.upright, |parent| ours[parent]);
            pose[bone].offset = parent.inverse().transform_point3(place);
            chain(&to.desc.bones, &pose, to.upright, &mut ours);
        }
        pose
    }
}
