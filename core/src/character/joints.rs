//! Which of a model's bones each of a host's joints is, and the matrices between the two.

use std::collections::BTreeMap;

use glam::{Affine3A, Mat4};

use super::SkinnedMesh;
use super::mesh::{TRANSPOSED, affine_of, is_affine};
use crate::error::{Error, ensure};
use crate::{BoneMatrix, HostSpace, Matrix, Model};

#[derive(Clone, Debug)]
pub(super) struct MappedJoint {
    pub name: String,
    /// The bone that moves it. For a joint that the model lacks, that is the one of the nearest joint above.
    pub bone: usize,
    /// Takes the mesh into rest space, for the skin on this joint.
    pub rest_from_bind: Affine3A,
    pub bind_from_rest: Affine3A,
    joint_from_bind: Affine3A,
}

#[derive(Clone, Debug)]
pub(super) struct JointMap {
    pub joints: Vec<MappedJoint>,
    /// For each bone, the joint of its name.
    pub joint_of_bone: Vec<Option<usize>>,
}

impl JointMap {
    pub fn new(model: &Model, mesh: &SkinnedMesh, place: &str) -> Result<Self, Error> {
        let skeleton = &model.skeleton;
        let bone_named: BTreeMap<&str, usize> = skeleton.bones.iter().map(|bone| &*bone.name).zip(0..).collect();
        let names = mesh.unique_names();
        let bone_of = |joint: usize| Some((joint, *bone_named.get(&*names[joint])?));
        let mut joint_of_bone = vec![None; skeleton.bones.len()];
        (0..names.len()).filter_map(bone_of).for_each(|(joint, bone)| joint_of_bone[bone] = Some(joint));
        let first = joint_of_bone.iter().find_map(|&joint| bone_of(joint?)).ok_or_else(|| {
            let cause = format!(
                "has no joint that is named like a bone of the model: it has {:?}, and the model {:?}",
                names[0], skeleton.bones[skeleton.rig.pelvis].name
            );
            Error::invalid(place, cause)
        })?;
        let joints = (0..names.len()).map(|index| {
            let (known, bone) = mesh.lineage(index).find_map(bone_of).unwrap_or(first);
            let rest_from_bind = skeleton.bone_from_rest[bone].inverse() * mesh.joints[known].joint_from_bind();
            MappedJoint {
                name: names[index].clone(),
                bone,
                rest_from_bind,
                bind_from_rest: rest_from_bind.inverse(),
                joint_from_bind: mesh.joints[index].joint_from_bind(),
            }
        });
        Ok(Self { joints: joints.collect(), joint_of_bone })
    }

    /// Checks that there is a joint for the bone at which each limb starts.
    pub fn check_is_whole(&self, model: &Model, place: &str) -> Result<(), Error> {
        let mut starts = model.cuts.planes.iter().filter_map(|cut| model.skeleton.rig.bone(cut.segment));
        let Some(missing) = starts.find(|&bone| self.joint_of_bone[bone].is_none()) else { return Ok(()) };
        let name = &model.skeleton.bones[missing].name;
        let cause =
            format!("has no joint {name:?}: poses are given for the first mesh, so it must list the whole skeleton");
        Err(Error::invalid(place, cause))
    }

    /// Checks all that can be told of joint matrices one at a time.
    pub fn check_numbers(&self, matrices: &[Matrix]) -> Result<(), Error> {
        let (given, count) = (matrices.len(), self.joints.len());
        if given != count {
            let cause = format!(
                "has {given}, and the first mesh has {count} joints. Give one for each joint of that mesh's skin, \
                 and not one for each node or for another mesh"
            );
            return Err(Error::invalid("the list of joint matrices", cause));
        }
        for (joint, matrix) in self.joints.iter().zip(matrices) {
            let place = format_args!("the matrix of joint {:?}", joint.name);
            let cause =
                "is not finite. The animation has probably divided by 0, or normalised a quaternion of length 0";
            ensure(Mat4::from_cols_array_2d(matrix).is_finite(), place, cause)?;
            ensure(is_affine(matrix), place, TRANSPOSED)?;
        }
        Ok(())
    }

    /// Appends a skinning matrix for each bone. One that has no joint, or whose joint the host has scaled to nothing,
    /// goes with the bone above it.
    pub fn append_pose(&self, model: &Model, space: HostSpace, matrices: &[Matrix], pose: &mut Vec<BoneMatrix>) {
        let world_from_host = space.host_from_world().inverse();
        let own = |bone: usize| {
            let joint = self.joint_of_bone[bone]?;
            let world_from_rest = world_from_host * affine_of(&matrices[joint]) * self.joints[joint].bind_from_rest;
            world_from_rest.inverse().is_finite().then(|| world_from_rest.to_cols_array_2d())
        };
        let first = pose.len();
        let of_roots = own(model.skeleton.rig.pelvis).or_else(|| (0..model.bone_count()).find_map(own));
        for (index, bone) in model.skeleton.bones.iter().enumerate() {
            let above = bone.parent.map(|parent| pose[first + parent]);
            pose.push(own(index).or(above).or(of_roots).unwrap_or_default());
        }
    }

    /// The skinning matrix that a bone would have had, if its joint's matrix had been multiplied by its inverse bind.
    pub fn with_inverse_bind(&self, bone: usize, world_from_rest: Affine3A) -> Affine3A {
        let Some(joint) = self.joint_of_bone[bone].map(|joint| &self.joints[joint]) else { return world_from_rest };
        world_from_rest * joint.rest_from_bind * joint.joint_from_bind * joint.bind_from_rest
    }
}
