//! A skeleton stood upright, as retargeting sees it.

use glam::{Affine3A, Quat, Vec3};

use crate::anatomy::prepare::rig::{Rig, ancestors};
use crate::anatomy::prepare::sides::ACROSS;
use crate::{Error, ModelDesc, PieceKind, Segment};

/// A skeleton at rest, with +y up and +x on its left.
#[derive(Clone)]
pub(super) struct Standing<'a> {
    pub desc: &'a ModelDesc,
    pub rig: Rig,
    pub upright: Affine3A,
    pub rest: Vec<Affine3A>,
    pub ground: f32,
    pub hip_height: f32,
}

/// The turn in a transform. One that mirrors is taken to reverse all three axes, because that alone is the same mirror
/// whichever way a bone is turned: the turn of a chain of bones is then the product of their turns.
pub(super) fn turn_of(transform: &Affine3A) -> Quat {
    let unmirrored = transform.matrix3 * transform.matrix3.determinant().signum();
    Affine3A { matrix3: unmirrored, ..*transform }.to_scale_rotation_translation().1.normalize()
}

impl<'a> Standing<'a> {
    /// `desc` must be valid.
    pub fn new(desc: &'a ModelDesc) -> Result<Self, Error> {
        let rig = Rig::recognise(desc)?;
        let placed = desc.source_from_bones();
        let upright = Affine3A::from_mat3(rig.upright(&placed));
        let rest: Vec<Affine3A> = placed.iter().map(|&bone| upright * bone).collect();
        let soles = desc.body_points().map(|point| upright.transform_point3(point).y).reduce(f32::min);
        let ground = soles.unwrap_or_else(|| rest.iter().map(|bone| bone.translation.y).fold(f32::MAX, f32::min));
        let hip_height = rig.bone(Segment::UplegL).map_or(0.0, |hip| rest[hip].translation.y - ground);
        Ok(Self { desc, rig, upright, rest, ground, hip_height })
    }

    /// The same skeleton as it stands in a mirror.
    pub fn reflected(&self) -> Self {
        let mirror = Affine3A::from_scale(ACROSS);
        let mut rig = self.rig.clone();
        [Segment::ArmL, Segment::UplegL].into_iter().for_each(|limb| rig.change_sides(limb));
        let rest = self.rest.iter().map(|&bone| mirror * bone).collect();
        Self { rig, upright: mirror * self.upright, rest, ..*self }
    }

    pub fn is_mirrored(&self, bone: usize) -> bool {
        self.rest[bone].matrix3.determinant() < 0.0
    }

    pub fn origin(&self, bone: usize) -> Vec3 {
        self.rest[bone].translation.into()
    }

    pub fn joint(&self, segment: Segment) -> Option<Vec3> {
        self.rig.bone(segment).map(|bone| self.origin(bone))
    }

    /// The point between the hips.
    pub fn hips(&self) -> Vec3 {
        let left = self.joint(Segment::UplegL).unwrap_or_default();
        left.midpoint(self.joint(Segment::UplegR).unwrap_or(left))
    }

    /// The bone that carries both arms.
    pub fn chest(&self) -> usize {
        self.rig.spine.last().copied().unwrap_or(self.rig.pelvis)
    }

    /// The way that a stretch of a limb runs. A hand is taken to go on as its forearm does.
    pub fn direction(&self, segment: Segment) -> Option<Vec3> {
        let segment = if segment.piece()? == PieceKind::Hand { segment.parent()? } else { segment };
        (self.joint(segment.id().child()?.named()?)? - self.joint(segment)?).try_normalize()
    }

    /// The neck or a collarbone: the bone above a segment, unless that is of the spine.
    pub fn link_above(&self, segment: Segment) -> Option<usize> {
        let parent = self.desc.bones[self.rig.bone(segment)?].parent;
        parent.filter(|parent| !self.rig.spine.contains(parent) && *parent > self.rig.pelvis)
    }

    /// The bones between an arm and the chest, from the arm inward: usually one collarbone.
    pub fn girdle(&self, arm: Segment) -> Vec<usize> {
        let Some((own, other)) = self.rig.bone(arm).zip(self.rig.bone(arm.twin())) else { return Vec::new() };
        let bones = &self.desc.bones;
        ancestors(bones, own).skip(1).take_while(|&bone| ancestors(bones, other).all(|above| above != bone)).collect()
    }

    /// A bone's offset in its parent's axes, in hip heights.
    pub fn offset(&self, bone: usize) -> Vec3 {
        let Some(parent) = self.desc.bones[bone].parent else { return Vec3::ZERO };
        turn_of(&self.rest[parent]).inverse() * (self.origin(bone) - self.origin(parent)) / self.hip_height
    }
}
