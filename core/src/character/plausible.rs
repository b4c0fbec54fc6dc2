//! Tells a pose that is in the wrong space, and guesses why.

use glam::Affine3A;

use super::joints::JointMap;
use crate::anatomy::{affine, size_of};
use crate::error::{Error, ensure};
use crate::{BoneMatrix, Model};

const PLACE: &str = "the joint matrices";
/// The share of a body's height by which the two sides of a joint may part before it counts as torn.
const LOOSEST_JOINT: f32 = 0.04;
/// Metres from the origin beyond which single precision is too coarse to simulate in.
const FURTHEST: f32 = 1e6;

/// Checks a pose that was made from a host's joint matrices.
pub(super) fn check(model: &Model, joints: &JointMap, pose: &[BoneMatrix]) -> Result<(), Error> {
    let given = |bone: usize| affine(&pose[bone]);
    let pelvis = given(model.skeleton.rig.pelvis);
    ensure(
        pelvis.inverse().is_finite(),
        PLACE,
        "they all scale the body to nothing. They may not have been written yet",
    )?;
    if is_torn(model, joints, given) {
        let cause = match is_torn(model, joints, |bone| joints.with_inverse_bind(bone, given(bone))) {
            false => "They look like the joints' own transforms: multiply each by its inverse bind matrix",
            true => "They may be in another order than the first mesh's joints, or be relative to their parents",
        };
        return Err(Error::invalid(PLACE, format!("they tear the body apart. {cause}")));
    }
    let mirror = "they mirror the body, or leave out a mirror that it has. Bodies with a negative scale need \
                  `Character::mirrored`, and others `Character::new`";
    ensure(pelvis.matrix3.determinant() > 0.0, PLACE, mirror)?;
    let height = model.height() * size_of(&pelvis);
    if !crate::ModelDesc::HEIGHTS.contains(&height) {
        let cause = format!(
            "they make the body {height:.3} m tall. If the world is not in metres, give its `HostSpace`. \
             Otherwise a scale has been left out, or applied twice"
        );
        return Err(Error::invalid(PLACE, cause));
    }
    let is_near = pose.iter().all(|bone| affine(bone).translation.length() <= FURTHEST);
    ensure(is_near, PLACE, "they put the body over 1000 km from the origin: shift the origin to it")
}

/// Whether most limbs have come away at their joints. A few do in rigs whose feet hang from the root.
fn is_torn(model: &Model, joints: &JointMap, world_from_rest: impl Fn(usize) -> Affine3A) -> bool {
    let skeleton = &model.skeleton;
    let allowed = LOOSEST_JOINT * model.height() * size_of(&world_from_rest(skeleton.rig.pelvis));
    let gaps = model.parts().iter().filter_map(|part| {
        let mut above = std::iter::successors(skeleton.bones[part.bone].parent, |&bone| skeleton.bones[bone].parent);
        let parent = above.find(|&bone| joints.joint_of_bone[bone].is_some())?;
        let [own, held] = [part.bone, parent].map(|bone| world_from_rest(bone).transform_point3(part.joint.into()));
        Some(own.distance(held))
    });
    gaps.map(|gap| if gap <= allowed { -1 } else { 1 }).sum::<i32>() > 0
}
