//! Joints: from Bevy's animation to Gristle, and back for a flinch, a ragdoll or a piece.
//!
//! Gristle writes only `GlobalTransform`s, after Bevy has propagated them. The `Transform`s stay the game's, and are marked
//! as changed so that the next propagation brings the game's own pose back.

use bevy::ecs::entity::EntityHashSet;
use bevy::ecs::system::SystemParam;
use bevy::math::Affine3A;
use bevy::mesh::MeshTag;
use bevy::prelude::*;
use gristle_core::{BodyId, BodyState, Draw, Matrix};

use super::life::{Dressed, Examined, Fitting};
use super::pieces::{Limb, Piece};
use super::rig::{Joint, Rig};
use super::{Body, Pieces, Vitals};
use crate::GristleWorld;
use crate::reports::Refusals;
use crate::skin::{NOTHING, tag_of};
use crate::world::Shown;

pub(super) fn joint_matrices(
    rig: &Rig,
    places: &Query<&GlobalTransform>,
    matrices: &mut Vec<Matrix>,
) -> Result<(), String> {
    matrices.clear();
    for joint in &rig.joints {
        let place = places.get(joint.entity).map_err(|_| format!("its joint {} has been despawned", joint.entity))?;
        matrices.push((place.affine() * joint.joint_from_bind).to_cols_array_2d());
    }
    Ok(())
}

pub(super) fn vitals_of(id: BodyId, world: &GristleWorld) -> Option<Vitals> {
    let info = world.simulation().world.body(id).ok()?;
    Some(Vitals { id, state: info.state, health: info.health, position: info.position.into(), lost: info.lost })
}

pub(super) fn take_poses(
    bodies: Query<(Entity, &Rig, &Dressed, &Vitals, Has<Examined>, Has<Fitting>)>,
    places: Query<&GlobalTransform>,
    mut matrices: Local<Vec<Matrix>>,
    mut failing: Local<EntityHashSet>,
    mut world: ResMut<GristleWorld>,
    mut refusals: Refusals,
) {
    failing.retain(|&entity| bodies.contains(entity));
    for (entity, rig, dressed, vitals, is_examined, is_fitting) in &bodies {
        let posed = joint_matrices(rig, &places, &mut matrices).and_then(|()| {
            world.gristle.pose(vitals.id, &dressed.character, &matrices).map_err(|error| error.to_string())
        });
        // A fault that lasts is told once. A body whose scene is being spawned again has lost its joints for a moment.
        if posed.is_ok() {
            failing.remove(&entity);
        } else if is_examined && !is_fitting && failing.insert(entity) {
            refusals.check(Some(entity), "Body", posed);
        }
    }
    // Games teleport their characters, so a jump is no fault.
    world.gristle.take_warnings().iter().for_each(|warning| debug!("{warning}"));
}

pub(super) fn hide_bodies(bodies: Query<(&Vitals, &InheritedVisibility)>, mut shown: ResMut<Shown>) {
    bodies.iter().filter(|(_, shows)| !shows.get()).for_each(|(vitals, _)| shown.snapshot.hide_body(vitals.id));
}

#[derive(SystemParam)]
pub(super) struct Placer<'w, 's> {
    places: Query<'w, 's, (&'static mut GlobalTransform, Option<&'static mut Transform>)>,
    children: Query<'w, 's, &'static Children>,
}

impl Placer<'_, '_> {
    fn put(&mut self, entity: Entity, place: Affine3A) {
        if let Ok((mut global, own)) = self.places.get_mut(entity) {
            global.set_if_neq(place.into());
            own.into_iter().for_each(|mut own| own.set_changed());
        }
    }

    /// Takes along what the game has hung from a joint, such as a sword.
    fn put_attachments(&mut self, parent: Entity, place: Affine3A, rig: &Rig) {
        for index in 0..self.children.get(parent).map_or(0, |children| children.len()) {
            let Some(&child) = self.children.get(parent).ok().and_then(|children| children.get(index)) else {
                continue;
            };
            let is_joint = rig.joints.iter().any(|joint| joint.entity == child);
            if let Some(own) = self.places.get(child).ok().and_then(|(_, own)| own).filter(|_| !is_joint) {
                let place = place * own.compute_affine();
                self.put(child, place);
                self.put_attachments(child, place, rig);
            }
        }
    }
}

fn place_of(joint: &Joint, matrix: &Matrix) -> Affine3A {
    Affine3A::from_mat4(Mat4::from_cols_array_2d(matrix) * joint.bind_from_joint)
}

/// Gives each body's and each piece's meshes their draw, and their joints its pose.
pub(super) fn show_draws(
    shown: Res<Shown>,
    bodies: Query<(&Rig, &Dressed, &Vitals, Option<&Pieces>)>,
    pieces: Query<(&Piece, &Limb)>,
    mut tags: Query<&mut MeshTag>,
    mut placer: Placer,
    mut matrices: Local<Vec<Matrix>>,
) {
    let draws: Vec<(usize, Draw)> = shown.snapshot.frame().draws().enumerate().collect();
    let mut set_tag =
        |skin: Entity, tag: u32| tags.get_mut(skin).into_iter().for_each(|mut own| _ = own.set_if_neq(MeshTag(tag)));
    for (rig, dressed, vitals, own_pieces) in &bodies {
        let from = draws.partition_point(|(_, draw)| draw.body < vitals.id);
        let own = &draws[from..from + draws[from..].partition_point(|(_, draw)| draw.body == vitals.id)];
        let main = own.iter().find(|(_, draw)| draw.piece.is_none());
        rig.skins.iter().for_each(|skin| set_tag(skin.entity, main.map_or(NOTHING, |(index, _)| tag_of(*index))));
        let is_untouched = main.is_some_and(|(_, draw)| draw.is_as_posed()) && vitals.lost.is_empty() && own.len() == 1;
        if is_untouched {
            continue;
        }
        let bound = &dressed.character.meshes()[0];
        for (index, draw) in own {
            if bound.joint_matrices(draw, &mut matrices).is_err() {
                continue;
            }
            let mut limbs = own_pieces.into_iter().flat_map(|all| pieces.iter_many(all.iter()));
            let limb = limbs.find(|(piece, _)| Some(piece.id) == draw.piece).map(|(_, limb)| limb);
            limb.iter().flat_map(|limb| &limb.skins).for_each(|&skin| set_tag(skin, tag_of(*index)));
            for (at, (joint, matrix)) in rig.joints.iter().zip(matrices.iter()).enumerate() {
                let place = place_of(joint, matrix);
                match limb {
                    Some(limb) => placer.put(limb.joints[at], place),
                    None if draw.piece.is_none() && !draw.is_as_posed() => placer.put(joint.entity, place),
                    None => {}
                }
                if !draw.is_as_posed() && bound.has_joint(draw, at) {
                    placer.put_attachments(joint.entity, place, rig);
                }
            }
        }
        if main.is_none() && vitals.state != BodyState::Gone {
            continue;
        }
        // What hung from a joint that has burst or faded away shrinks to nothing.
        for (at, joint) in rig.joints.iter().enumerate() {
            if !own.iter().any(|(_, draw)| bound.has_joint(draw, at)) {
                const NOTHING_LEFT: f32 = 1e-6;
                let vanished =
                    Affine3A::from_translation(vitals.position) * Affine3A::from_scale(Vec3::splat(NOTHING_LEFT));
                placer.put_attachments(joint.entity, vanished, rig);
            }
        }
    }
}

pub(super) fn update_vitals(
    mut bodies: Query<(&Body, &mut Vitals, &mut Transform, Option<&ChildOf>)>,
    places: Query<&GlobalTransform>,
    mut world: ResMut<GristleWorld>,
) {
    for (body, mut vitals, mut transform, parent) in &mut bodies {
        let id = vitals.id;
        vitals_of(id, &world).into_iter().for_each(|now| _ = vitals.set_if_neq(now));
        if body.moves_entity
            && let Some(travel) =
                world.gristle.take_travel(id).ok().map(Vec3::from).filter(|travel| *travel != Vec3::ZERO)
        {
            let above = parent.and_then(|parent| places.get(parent.parent()).ok());
            transform.translation += above.map_or(travel, |above| above.affine().inverse().transform_vector3(travel));
        }
    }
}
