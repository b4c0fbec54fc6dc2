//! A character that the host draws and animates itself, with its own meshes, joints and shaders.

mod bound_mesh;
mod collapse;
mod joints;
mod mesh;
mod plausible;
mod rest;

use std::sync::Arc;

pub use bound_mesh::BoundMesh;
pub use mesh::{SkinJoint, SkinnedMesh};
pub use rest::RestVertex;

use crate::error::{Error, ensure};
use crate::{BoneMatrix, HostSpace, Matrix, Model, ModelDesc};
use collapse::Collapser;
use joints::JointMap;
use rest::Nearest;

/// A [`Model`], with the host's own meshes bound to it. It turns the host's joint matrices into Gristle's poses and
/// back, and says which part of each mesh is on which side of each cut. A clone shares everything.
///
/// A *joint matrix* is what a skinning shader multiplies a vertex by: the joint's transform in the world, times its
/// inverse bind matrix. It must include the transform of the entity itself.
#[derive(Clone, Debug)]
pub struct Character {
    model: Arc<Model>,
    meshes: Arc<[BoundMesh]>,
}

impl Character {
    /// Makes the model from the host's meshes, and binds them to it. The first mesh must list the whole skeleton.
    pub fn new(meshes: &[SkinnedMesh]) -> Result<Self, Error> {
        Self::with_model(&Model::new(&ModelDesc::of_meshes(meshes)?)?, meshes)
    }

    /// The same for bodies that the host draws through a mirror, such as an entity with a negative scale. Their left
    /// arm is the one that is drawn on their left.
    pub fn mirrored(meshes: &[SkinnedMesh]) -> Result<Self, Error> {
        Self::with_model(&Model::new(&ModelDesc::of_mirrored_meshes(meshes)?)?, meshes)
    }

    /// Binds meshes to a model of the same skeleton, whose bones they find by name. They need not be the meshes that it
    /// was made from, so levels of detail and outfits can share one model. The first must list the whole skeleton.
    pub fn with_model(model: &Arc<Model>, meshes: &[SkinnedMesh]) -> Result<Self, Error> {
        ensure(!meshes.is_empty(), "character", "has no mesh")?;
        let nearest = Nearest::new(model);
        let collapser = Arc::new(Collapser::new(model));
        let bind = |(index, mesh): (usize, &SkinnedMesh)| {
            let place = format!("mesh {index}");
            mesh.validate(&place)?;
            let joints = JointMap::new(model, mesh, &place)?;
            if index == 0 {
                joints.check_is_whole(model, &place)?;
            }
            let rest = rest::bake(model, &nearest, mesh, &joints, &place)?;
            Ok(BoundMesh::new(model, &collapser, joints, rest, &mesh.triangles))
        };
        Ok(Self { model: model.clone(), meshes: meshes.iter().enumerate().map(bind).collect::<Result<_, Error>>()? })
    }

    /// The model that its bodies have.
    pub fn model(&self) -> &Arc<Model> {
        &self.model
    }

    /// Its meshes, in the order in which they were given.
    pub fn meshes(&self) -> &[BoundMesh] {
        &self.meshes
    }

    /// Writes the pose in which the host draws it, given a joint matrix for each joint of the first mesh. Matrices that
    /// cannot be a body's are an error that names the likely cause, and `pose` is then as it was.
    pub fn pose(&self, joint_matrices: &[Matrix], pose: &mut Vec<BoneMatrix>) -> Result<(), Error> {
        self.pose_in(HostSpace::default(), joint_matrices, pose)
    }

    /// The same for joint matrices that end in a world with other axes or units than Gristle's.
    pub fn pose_in(
        &self,
        space: HostSpace,
        joint_matrices: &[Matrix],
        pose: &mut Vec<BoneMatrix>,
    ) -> Result<(), Error> {
        let joints = self.meshes[0].joints();
        joints.check_numbers(joint_matrices)?;
        // The new pose is built behind the old, so a steady frame allocates nothing.
        let old = pose.len();
        joints.append_pose(&self.model, space, joint_matrices, pose);
        let outcome = plausible::check(&self.model, joints, &pose[old..]);
        if outcome.is_ok() {
            drop(pose.drain(..old))
        } else {
            pose.truncate(old)
        }
        outcome
    }
}
