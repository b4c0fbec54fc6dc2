//! Takes a pose from a host's own animation, which may mirror the body or a limb.
//!
//! Skin that is posed through a mirror is inside out, and a rigid body cannot follow it. So no pose that leaves here
//! has one.

use glam::{Affine3A, Quat, Vec3};

use crate::anatomy::affine;
use crate::anatomy::model::Skeleton;
use crate::anatomy::prepare::rig::Rig;
use crate::anatomy::prepare::sides::{ACROSS, twins};
use crate::{Bone, BoneMatrix, SegmentId};

/// The four scales that mirror a bone along its own axes.
const MIRRORS: [Vec3; 4] =
    [Vec3::new(-1.0, 1.0, 1.0), Vec3::new(1.0, -1.0, 1.0), Vec3::new(1.0, 1.0, -1.0), Vec3::NEG_ONE];

/// The bone whose place another takes when the whole body is posed through a mirror.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Counterpart {
    bone: usize,
    /// Lays the other's skin over this bone's, in rest space. It is itself a mirror.
    overlay: Affine3A,
}

/// The counterpart of each bone, given where they start in rest space.
pub(crate) fn counterparts(bones: &[Bone], rig: &Rig, origins: &[Vec3]) -> Vec<Counterpart> {
    let direction =
        |segment: SegmentId| (origins[rig.bone(segment.child()?)?] - origins[rig.bone(segment)?]).try_normalize();
    // The two sides need not rest alike. A hand or a foot turns with the stretch above it.
    let turns = SegmentId::table(|segment| {
        let arc = |segment: SegmentId| {
            Some(Quat::from_rotation_arc(direction(segment)? * ACROSS, direction(segment.twin())?))
        };
        std::iter::once(segment).chain(segment.ancestors()).find_map(arc).unwrap_or_default()
    });
    let mut counterparts: Vec<Counterpart> = Vec::with_capacity(bones.len());
    for (index, twin) in twins(bones, rig, origins).into_iter().enumerate() {
        let onto = |bone: usize| {
            let overlay =
                Affine3A::from_scale_rotation_translation(ACROSS, turns[rig.segment_of[index].index()], origins[bone]);
            Counterpart { bone, overlay: overlay * Affine3A::from_translation(-origins[index]) }
        };
        let of_parent = bones[index].parent.map(|parent| counterparts[parent]);
        counterparts.push(twin.map(onto).or(of_parent).unwrap_or_else(|| onto(index)));
    }
    counterparts
}

fn mirrors(transform: Affine3A) -> bool {
    transform.matrix3.determinant() < 0.0
}

impl Skeleton {
    /// Writes the pose for a host's bones, which must be one for each of these, and invertible.
    pub fn skin_for_host(&self, world_from_bones: &[BoneMatrix], pose: &mut Vec<BoneMatrix>) {
        self.skin(world_from_bones.iter().map(affine), pose);
        let is_mirrored = mirrors(affine(&pose[self.rig.pelvis]));
        if pose.iter().any(|bone| mirrors(affine(bone)) != is_mirrored) {
            self.undo_limb_mirrors(world_from_bones, pose);
        }
        if is_mirrored {
            // The new pose is built behind the old, so a steady frame allocates nothing.
            for &Counterpart { bone, overlay } in &self.counterparts {
                pose.push((affine(&pose[bone]) * overlay).to_cols_array_2d());
            }
            pose.drain(..self.bones.len());
        }
    }

    /// Mirrors each bone back, with all that it carries, that is mirrored against the pelvis.
    fn undo_limb_mirrors(&self, world_from_bones: &[BoneMatrix], pose: &mut [BoneMatrix]) {
        let given = |bone: usize| affine(&world_from_bones[bone]) * self.bone_from_rest[bone];
        let pelvis = given(self.rig.pelvis);
        for (index, bone) in self.bones.iter().enumerate().filter(|&(index, _)| index != self.rig.pelvis) {
            let holder = bone.parent.map_or(pelvis, |parent| affine(&pose[parent]));
            let mut skin = bone.parent.map_or(given(index), |parent| holder * given(parent).inverse() * given(index));
            if mirrors(skin) != mirrors(pelvis) {
                let bone_from_rest = self.bone_from_rest[index];
                let world_from_bone = skin * bone_from_rest.inverse();
                let undone = MIRRORS.map(|scale| world_from_bone * Affine3A::from_scale(scale) * bone_from_rest);
                // A matrix does not say which axis was mirrored. The likeliest leaves the joint least bent.
                let straightness = |skin: &Affine3A| (holder.matrix3.inverse() * skin.matrix3).diagonal().element_sum();
                skin = undone.into_iter().max_by(|a, b| straightness(a).total_cmp(&straightness(b))).unwrap_or(skin);
            }
            pose[index] = skin.to_cols_array_2d();
        }
    }
}
