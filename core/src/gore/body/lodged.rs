//! Things that stick in bodies, such as bolts. Each lives in rest space, so it keeps to its skin through any pose and cut.

use glam::{Affine3A, Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::Impact;
use crate::anatomy::SkinPoint;
use crate::gore::context::Context;
use crate::gore::poses::Poses;
use crate::rigid::{MeshRef, RigidMesh};
use crate::{BodyId, IgnoreReason, StateHash};

/// The most in one body, and in all. Past each, the oldest goes.
const MOST_IN_A_BODY: usize = 24;
const MOST: usize = 1024;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Lodged {
    pub body: BodyId,
    pub mesh: MeshRef,
    pub point: SkinPoint,
    /// Turns the mesh's +z the way that it went in.
    pub turn: Quat,
    /// Metres of the world by which its point is under the skin.
    pub depth: f32,
    pub has_bled: bool,
}

impl Lodged {
    /// Its place on a body that is posed `size` times as large as its model. It keeps its own size.
    pub fn rest_from_mesh(&self, mesh: &RigidMesh, size: f32) -> Affine3A {
        Affine3A::from_scale_rotation_translation(Vec3::splat(size.recip()), self.turn, self.point.rest)
            * Affine3A::from_translation(Vec3::Z * self.depth - mesh.tip())
    }
}

/// Oldest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct LodgedThings(pub Vec<Lodged>);

impl LodgedThings {
    /// Leaves whatever an impact's weapon does.
    pub fn lodge(&mut self, impact: &Impact, context: &Context) -> Result<(), IgnoreReason> {
        let Some(lodging) = &impact.hit.weapon.lodges else { return Ok(()) };
        let body = impact.hit.body;
        let mut rolls = impact.key.named("lodged").rolls();
        let mesh = context.meshes.pick(MeshRef::name(&lodging.mesh), rolls.unit()).ok_or(IgnoreReason::UnknownMesh)?;
        let is_full = self.0.iter().filter(|old| old.body == body).count() >= MOST_IN_A_BODY;
        if let Some(oldest) =
            self.0.iter().position(|old| if is_full { old.body == body } else { self.0.len() >= MOST })
        {
            self.0.remove(oldest);
        }
        let turn = Quat::from_rotation_arc(Vec3::Z, impact.direction_at(impact.entry))
            * Quat::from_rotation_z(rolls.signed() * std::f32::consts::PI);
        let has_bled = impact.hit.weapon.bleeds;
        self.0.push(Lodged { body, mesh, point: impact.entry, turn, depth: lodging.depth, has_bled });
        Ok(())
    }

    /// Forgets those whose body has gone.
    pub fn match_poses(&mut self, poses: &Poses) {
        self.0.retain(|lodged| !poses.of(lodged.body).is_empty());
    }

    pub fn hash(&self, hash: &mut StateHash) {
        self.0.iter().for_each(|lodged| _ = hash.floats(&lodged.point.rest.to_array()));
    }
}
