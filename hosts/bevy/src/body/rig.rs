//! The entities that a character is made of: its skinned meshes, and the joints that move them.

use bevy::ecs::system::SystemParam;
use bevy::gltf::GltfMaterialName;
use bevy::mesh::skinning::{SkinnedMesh, SkinnedMeshInverseBindposes};
use bevy::prelude::*;
use gristle_core::SkinJoint;

use super::Body;
use crate::assets::Lookup;
use crate::skin::WornMaterial;

/// A character's entities, as the game made them.
#[derive(Component, Clone)]
#[component(clone_behavior = Ignore)]
pub(super) struct Rig {
    /// The one with the most joints is first.
    pub skins: Vec<Skin>,
    /// Those of the first skin, in its order, and then any that only other skins have.
    pub joints: Vec<Joint>,
}

#[derive(Clone)]
pub(super) struct Skin {
    pub entity: Entity,
    pub mesh: Handle<Mesh>,
    pub material: Handle<StandardMaterial>,
    pub material_name: String,
    pub inverse_binds: Handle<SkinnedMeshInverseBindposes>,
    /// For each of its own joints, the index in the rig's and its own inverse bind matrix.
    pub joints: Vec<(usize, Mat4)>,
}

#[derive(Clone)]
pub(super) struct Joint {
    pub entity: Entity,
    name: String,
    /// From the first skin's bind space.
    pub joint_from_bind: Mat4,
    pub bind_from_joint: Mat4,
}

#[derive(SystemParam)]
pub(super) struct RigFinder<'w, 's> {
    children: Query<'w, 's, &'static Children>,
    parents: Query<'w, 's, &'static ChildOf>,
    bodies: Query<'w, 's, (), With<Body>>,
    names: Query<'w, 's, (Option<&'static Name>, Option<&'static GltfMaterialName>)>,
    skins: Query<'w, 's, (&'static SkinnedMesh, &'static Mesh3d)>,
    materials: Query<'w, 's, AnyOf<(&'static MeshMaterial3d<StandardMaterial>, &'static WornMaterial)>>,
    meshes: Query<'w, 's, (), With<Mesh3d>>,
    inverse_binds: Lookup<'w, SkinnedMeshInverseBindposes>,
}

impl RigFinder<'_, '_> {
    /// The nearest entity with a body, from one upwards.
    pub fn body_over(&self, entity: Entity) -> Option<Entity> {
        std::iter::once(entity).chain(self.parents.iter_ancestors(entity)).find(|&above| self.bodies.contains(above))
    }

    /// The material that the game has last given a mesh.
    pub fn material_of(&self, mesh: Entity) -> Option<&Handle<StandardMaterial>> {
        let (given, worn) = self.materials.get(mesh).ok()?;
        given.map(|given| &given.0).or(worn.map(WornMaterial::handle))
    }

    /// It is `None` until the character has been spawned.
    pub fn find(&self, body: Entity) -> Result<Option<Rig>, String> {
        let own = || {
            let below = std::iter::once(body).chain(self.children.iter_descendants(body));
            below.filter(|&entity| self.body_over(entity) == Some(body))
        };
        let mut found: Vec<_> = own().filter_map(|entity| Some((entity, self.skins.get(entity).ok()?))).collect();
        if found.is_empty() && own().any(|entity| self.meshes.contains(entity)) {
            return Err("has meshes, but none is skinned. A character needs a skeleton".into());
        }
        found.sort_by_key(|(_, (skin, ..))| std::cmp::Reverse(skin.joints.len()));
        let mut rig = Rig { skins: Vec::new(), joints: Vec::new() };
        for (entity, (skin, mesh)) in found {
            let Some(inverse_binds) = self.inverse_binds.get(&skin.inverse_bindposes)? else { return Ok(None) };
            let material =
                self.material_of(entity).ok_or_else(|| format!("the mesh {entity} has no `StandardMaterial`"))?;
            if inverse_binds.len() < skin.joints.len() {
                return Err(format!("the mesh {entity} has more joints than inverse bind matrices"));
            }
            let material_name = match self.names.get(entity) {
                Ok((_, Some(GltfMaterialName(name)))) => name.clone(),
                Ok((Some(name), _)) => name.to_string(),
                _ => String::new(),
            };
            let joints = self.add_joints(&mut rig.joints, &skin.joints, inverse_binds);
            rig.skins.push(Skin {
                entity,
                mesh: mesh.0.clone(),
                material: material.clone(),
                material_name,
                inverse_binds: skin.inverse_bindposes.clone(),
                joints,
            });
        }
        Ok((!rig.skins.is_empty()).then_some(rig))
    }

    /// Adds those of a skin's joints that are new. Its bind space is tied to the first skin's by a joint that they share.
    fn add_joints(&self, all: &mut Vec<Joint>, entities: &[Entity], inverse_binds: &[Mat4]) -> Vec<(usize, Mat4)> {
        let is_first = all.is_empty();
        let own = || entities.iter().copied().zip(inverse_binds.iter().copied());
        let own_from_first = own().find_map(|(entity, joint_from_own)| {
            Some(joint_from_own.inverse() * all.iter().find(|joint| joint.entity == entity)?.joint_from_bind)
        });
        let mut add = |(entity, joint_from_own): (Entity, Mat4)| {
            // The first skin's vertices name joints by their places in its own list, even if that repeats one.
            let known = all.iter().position(|joint| joint.entity == entity).filter(|_| !is_first);
            let index = known.unwrap_or_else(|| {
                let name = self.names.get(entity).ok().and_then(|(name, _)| name).map_or("joint", Name::as_str);
                let is_taken = all.iter().any(|joint| joint.name == name);
                let name = if is_taken { format!("{name} ({})", all.len()) } else { name.into() };
                let joint_from_bind = joint_from_own * own_from_first.unwrap_or(Mat4::IDENTITY);
                all.push(Joint { entity, name, joint_from_bind, bind_from_joint: joint_from_bind.inverse() });
                all.len() - 1
            });
            (index, joint_from_own)
        };
        own().map(&mut add).collect()
    }

    /// The joints of one of a rig's skins, as Gristle takes them. The first is given the whole skeleton.
    pub fn joints_for_gristle(&self, rig: &Rig, skin: usize) -> Vec<SkinJoint> {
        let own: Vec<(&Joint, Mat4)> = match skin {
            0 => rig.joints.iter().map(|joint| (joint, joint.joint_from_bind)).collect(),
            _ => rig.skins[skin].joints.iter().map(|&(index, matrix)| (&rig.joints[index], matrix)).collect(),
        };
        let index_of = |entity| own.iter().position(|(joint, _)| joint.entity == entity);
        let describe = |(joint, inverse_bind): &(&Joint, Mat4)| {
            let parent = self.parents.iter_ancestors(joint.entity).find_map(index_of);
            SkinJoint::new(&joint.name, parent, inverse_bind.to_cols_array_2d())
        };
        own.iter().map(describe).collect()
    }
}
