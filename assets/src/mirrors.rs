//! Mirrors that a file has at one limb and its skin was not bound with.
//!
//! A rig that was made by mirroring one side has negative scales, and bind matrices that undo them, so its skin rests
//! as it was modelled. A mirror that only the bone or only the bind matrix has would turn that limb inside out, and
//! pinch the skin to a point where it meets the body. Such a stray mirror is taken off.

use glam::{Mat4, Quat, Vec3};
use gristle_core::{Bone, Channel, Keys};

use crate::skinning::Joint;

/// The four scales that mirror a bone along its own axes.
const MIRRORS: [Vec3; 4] =
    [Vec3::new(-1.0, 1.0, 1.0), Vec3::new(1.0, -1.0, 1.0), Vec3::new(1.0, 1.0, -1.0), Vec3::NEG_ONE];

/// How far a bone may be bound from where the joint above holds it, as a share of the distance between the two. One
/// that is further off is a copy of the other side's limb, which needs its mirror.
const LOOSEST_JOINT: f32 = 0.05;

/// Takes stray mirrors off `bones`, and off the joints of `skins`, which are those of the rest pose. Returns a warning
/// for each.
pub(crate) fn undo_strays(bones: &mut [Bone], skins: &mut [Vec<Joint>]) -> Vec<String> {
    let mut warnings = Vec::new();
    // A model with more is refused, and each mirror costs a pass over all of them.
    if bones.len() > gristle_core::ModelDesc::MAX_BONES {
        return warnings;
    }
    for skin in 0..skins.len() {
        let mirrored = skins[skin].iter().filter(|(_, matrix)| mirrors(matrix)).count();
        if mirrored == 0 || mirrored == skins[skin].len() {
            continue;
        }
        let mut slot_of = vec![None; bones.len()];
        for (slot, &(bone, _)) in skins[skin].iter().enumerate() {
            slot_of[usize::from(bone)] = Some(slot);
        }
        let mut placed = place(bones);
        for (bone, slot) in slot_of.iter().enumerate().filter_map(|(bone, slot)| Some((bone, (*slot)?))) {
            let Some(holder) = lineage(bones, bone).skip(1).find_map(|above| slot_of[above]) else { continue };
            let Some(stray) = Stray::find(bones, &placed, skins[skin][slot], skins[skin][holder]) else { continue };
            if stray.is_in_bone {
                stray.take_off_bone(bones, skins);
                placed = place(bones);
            } else {
                skins[skin][slot].1 = stray.undo * skins[skin][slot].1;
            }
            let name = &bones[stray.bone].name;
            warnings.push(format!("bone {name:?} and its skin disagree about a mirror, so the mirror is left out"));
        }
    }
    warnings.sort();
    warnings.dedup();
    warnings
}

struct Stray {
    bone: usize,
    /// Whether the bone's own scale has it. Otherwise a bind matrix does.
    is_in_bone: bool,
    /// The scale that undoes it in the bone's axes.
    scale: Vec3,
    /// The same in the file's axes.
    undo: Mat4,
}

impl Stray {
    /// The stray mirror between a joint and `holder`, the nearest joint above it, if there is one.
    fn find(bones: &[Bone], placed: &[Mat4], (joint, matrix): Joint, (holder, held): Joint) -> Option<Self> {
        if mirrors(&matrix) == mirrors(&held) {
            return None;
        }
        let [joint, holder] = [joint, holder].map(usize::from);
        let mut between = lineage(bones, joint).take_while(|&bone| bone != holder);
        let scaled = between.find(|&bone| Vec3::from(bones[bone].scale).element_product() < 0.0);
        let bone = scaled.unwrap_or(joint);
        let candidates = MIRRORS.map(|scale| Self {
            bone,
            is_in_bone: scaled.is_some(),
            scale,
            undo: placed[bone] * Mat4::from_scale(scale) * placed[bone].inverse(),
        });
        // At rest the joints of a skin move it alike, so the right one leaves the least turn between these two.
        let likeness = |stray: &Self| (held.inverse() * stray.undo * matrix).diagonal().truncate().element_sum();
        let stray = candidates.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
        let origin = placed[joint].w_axis.truncate();
        let held_at = (held * matrix.inverse()).transform_point3(origin);
        let ends_at = stray.undo.transform_point3(origin);
        // The second term is rounding error, which matters where two joints lie in one place.
        let slack = LOOSEST_JOINT * ends_at.distance(placed[holder].w_axis.truncate()) + 1e-4 * origin.length();
        (held_at.distance(ends_at) <= slack).then_some(stray)
    }

    fn take_off_bone(&self, bones: &mut [Bone], skins: &mut [Vec<Joint>]) {
        let bone = &mut bones[self.bone];
        let scale = Vec3::from(bone.scale) * self.scale;
        // A node that is given as a matrix may have had its mirror put on another axis, with a half turn.
        bone.rotation = (Quat::from_array(bone.rotation) * half_turn(scale.signum())).to_array();
        bone.scale = scale.abs().into();
        let mut moved = vec![false; bones.len()];
        for (index, bone) in bones.iter().enumerate() {
            moved[index] = index == self.bone || bone.parent.is_some_and(|parent| moved[parent]);
        }
        for (_, matrix) in skins.iter_mut().flatten().filter(|(bone, _)| moved[usize::from(*bone)]) {
            *matrix = self.undo * *matrix;
        }
    }
}

/// Makes the rotation keys of `bone` suit its scale at rest, given the scale that its clip has for it.
///
/// A clip cannot change the signs of a scale. But exporters do not always put a mirror on the same axes in a clip as in the node, and
/// then the clip's rotations hold a half turn that makes up for it.
pub(crate) fn match_rest_scale(channel: &mut Channel, bone: &Bone, scale_in_clip: Vec3) {
    let signs = scale_in_clip.signum() * Vec3::from(bone.scale).signum();
    if let Keys::Rotation(keys) = &mut channel.keys
        && scale_in_clip.element_product() < 0.0
        && signs.element_sum() == -1.0
    {
        keys.iter_mut().for_each(|key| *key = (Quat::from_array(*key) * half_turn(signs)).to_array());
    }
}

/// The turn that is the same as scaling by `signs`, of which two or none are negative.
fn half_turn(signs: Vec3) -> Quat {
    if signs == Vec3::ONE { Quat::IDENTITY } else { Quat::from_vec4(signs.max(Vec3::ZERO).extend(0.0)) }
}

pub(crate) fn mirrors(transform: &Mat4) -> bool {
    transform.determinant() < 0.0
}

/// A bone, then its parent, and so on to the root.
fn lineage(bones: &[Bone], bone: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(bone), |&bone| bones[bone].parent)
}

/// Each bone's transform at rest, in the file's axes.
fn place(bones: &[Bone]) -> Vec<Mat4> {
    let mut placed: Vec<Mat4> = Vec::with_capacity(bones.len());
    for bone in bones {
        let rotation = Quat::from_array(bone.rotation).normalize();
        let local = Mat4::from_scale_rotation_translation(bone.scale.into(), rotation, bone.translation.into());
        placed.push(bone.parent.and_then(|parent| placed.get(parent)).map_or(local, |parent| *parent * local));
    }
    placed
}
