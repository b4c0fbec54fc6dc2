//! How a character becomes a body, changes its clothes or its profile, and stops being one.
//!
//! An entity with a [`Body`] gains a [`Rig`] and a [`Recipe`] once its scene has been spawned. When its kit is ready it is
//! [`Dressed`] in that, and gains [`Vitals`]. A change to its meshes takes it back to the start, with the same vitals.

use std::sync::Arc;

use bevy::camera::visibility::{DynamicSkinnedMeshBounds, NoFrustumCulling};
use bevy::ecs::entity::EntityHashSet;
use bevy::mesh::MeshTag;
use bevy::mesh::skinning::SkinnedMesh;
use bevy::prelude::*;
use gristle_core::{Model, Profile};

use super::kit::{Kit, Kits, Recipe, Sources};
use super::pose::{joint_matrices, vitals_of};
use super::rig::{Rig, RigFinder, Skin};
use super::{Body, Pieces, Vitals};
use crate::assets::Lookup;
use crate::reports::Refusals;
use crate::skin::{SkinMaterial, Twins, UNTOUCHED, Worn};
use crate::{GristleWorld, ProfileAsset};

/// On a body whose meshes are drawn with its kit.
#[derive(Component, Deref)]
pub(super) struct Dressed(pub Kit);

/// What a body is in Gristle's world. It outlasts a change of clothes.
#[derive(Component)]
pub(super) struct Kind {
    model: Arc<Model>,
    profile: Arc<Profile>,
}

/// On a body that cannot be one. It is tried again when it or its meshes change.
#[derive(Component)]
pub(crate) struct Rejected;

pub(super) fn notice_changes(
    new_skins: Query<Entity, (Changed<SkinnedMesh>, With<Mesh3d>)>,
    retried: Query<Entity, (Changed<Body>, With<Rejected>)>,
    rigs: Query<(Entity, &Rig, &Recipe)>,
    meshes: Query<&Mesh3d, With<SkinnedMesh>>,
    kits: Res<Kits>,
    finder: RigFinder,
    mut commands: Commands,
) {
    let is_outdated = |skin: &Skin| !meshes.get(skin.entity).is_ok_and(|mesh| mesh.0 == skin.mesh);
    let outdated = rigs.iter().filter(|(_, rig, recipe)| !kits.has(recipe) || rig.skins.iter().any(is_outdated));
    let changed = new_skins.iter().filter_map(|skin| finder.body_over(skin)).chain(&retried);
    for body in changed.chain(outdated.map(|(body, ..)| body)).collect::<EntityHashSet>() {
        commands.entity(body).try_remove::<Dressed>().try_remove::<(Rig, Recipe, Rejected)>();
    }
}

pub(super) fn find_rigs(
    bodies: Query<(Entity, &Body, &GlobalTransform, Option<&Kind>), (Without<Rig>, Without<Rejected>)>,
    finder: RigFinder,
    sources: Sources,
    mut kits: ResMut<Kits>,
    mut refusals: Refusals,
    mut commands: Commands,
) {
    for (entity, body, place, kind) in &bodies {
        let started = finder.find(entity).and_then(|rig| {
            let Some(rig) = rig else { return Ok(None) };
            let recipe = Recipe {
                meshes: rig.skins.iter().map(|skin| skin.mesh.id()).collect(),
                is_mirrored: place.affine().matrix3.determinant() < 0.0,
                segment_joints: body.segment_joints.clone(),
                model: kind.map(|kind| kind.model.clone()),
            };
            Ok::<_, String>(kits.start(&recipe, &rig, &finder, &sources)?.then_some((rig, recipe)))
        });
        match refusals.check(Some(entity), "Body", started) {
            Some(Some(started)) => _ = commands.entity(entity).insert(started),
            Some(None) => {}
            None => _ = commands.entity(entity).insert(Rejected),
        }
    }
}

/// What each of a rig's meshes is to wear.
fn outfit(rig: &Rig, kit: &Kit) -> impl Iterator<Item = (Entity, Worn)> {
    let skins = rig.skins.iter().zip(&kit.rests);
    skins.map(|(skin, rest)| (skin.entity, Worn { material: skin.material.clone(), rest: rest.clone() }))
}

pub(super) fn dress(
    bodies: Query<(Entity, &Body, &Rig, &Recipe, Has<Vitals>), (Without<Dressed>, Without<Rejected>)>,
    places: Query<&GlobalTransform>,
    followed: Query<(), With<DynamicSkinnedMeshBounds>>,
    kits: Res<Kits>,
    profiles: Lookup<ProfileAsset>,
    mut twins: Twins,
    mut world: ResMut<GristleWorld>,
    mut refusals: Refusals,
    mut commands: Commands,
) {
    let mut matrices = Vec::new();
    // A new material reaches the device in the next frame. Until then a body would not be drawn.
    let kits_in_use = bodies.iter().filter_map(|(_, _, rig, recipe, _)| Some((rig, kits.get(recipe)?.as_ref().ok()?)));
    if kits_in_use.flat_map(|(rig, kit)| outfit(rig, kit)).filter(|(_, worn)| twins.make(worn)).count() > 0 {
        return;
    }
    for (entity, body, rig, recipe, has_vitals) in &bodies {
        let Some(kit) = kits.get(recipe) else { continue };
        let ready = kit.clone().and_then(|kit| {
            if !has_vitals {
                let Some(profile) = profiles.find(&body.profile, &world.rules)? else { return Ok(None) };
                joint_matrices(rig, &places, &mut matrices)?;
                let id =
                    world.add_body_of_kind(&kit.character, &matrices, &profile).map_err(|error| error.to_string())?;
                world.bodies.insert(id, entity);
                let mut own = commands.entity(entity);
                own.insert(Kind { model: kit.character.model().clone(), profile });
                vitals_of(id, &world).into_iter().for_each(|vitals| _ = own.insert(vitals));
            }
            Ok(Some(kit))
        });
        match refusals.check(Some(entity), "Body", ready) {
            Some(Some(kit)) => {
                for (skin, worn) in outfit(rig, &kit) {
                    let mut own = commands.entity(skin);
                    own.try_insert((worn, MeshTag(UNTOUCHED)));
                    // Bounds that do not follow the joints would cull a corpse by where it stood.
                    if !followed.contains(skin) {
                        own.try_insert(NoFrustumCulling);
                    }
                }
                commands.entity(entity).insert(Dressed(kit));
            }
            Some(None) => {}
            None => _ = commands.entity(entity).insert(Rejected),
        }
    }
}

pub(super) fn follow_profiles(
    mut bodies: Query<(Entity, Ref<Body>, &Vitals, &mut Kind)>,
    assets: Res<Assets<ProfileAsset>>,
    profiles: Lookup<ProfileAsset>,
    mut world: ResMut<GristleWorld>,
    mut refusals: Refusals,
) {
    for (entity, body, vitals, mut kind) in
        bodies.iter_mut().filter(|(_, body, ..)| assets.is_changed() || body.is_changed())
    {
        let wanted = refusals.check(Some(entity), "Body", profiles.find(&body.profile, &world.rules)).flatten();
        if let Some(profile) = wanted.filter(|profile| !Arc::ptr_eq(profile, &kind.profile)) {
            refusals.check(Some(entity), "Body", world.simulation_mut().world.set_profile(vitals.id, &profile));
            kind.profile = profile;
        }
    }
}

/// Gives a body's meshes the game's own materials back.
pub(super) fn undress(gone: On<Remove, Dressed>, rigs: Query<&Rig>, worn: Query<&Worn>, mut commands: Commands) {
    for skin in rigs.get(gone.entity).into_iter().flat_map(|rig| &rig.skins) {
        if let Ok(worn) = worn.get(skin.entity) {
            let mut own = commands.entity(skin.entity);
            own.try_remove::<(Worn, MeshMaterial3d<SkinMaterial>, MeshTag)>();
            own.try_insert_if_new(MeshMaterial3d(worn.material.clone()));
        }
    }
}

pub(super) fn release(
    gone: On<Remove, Body>,
    vitals: Query<&Vitals>,
    mut world: ResMut<GristleWorld>,
    mut commands: Commands,
) {
    if let Ok(vitals) = vitals.get(gone.entity) {
        world.bodies.remove(&vitals.id);
        // It is stale only if the game has removed it from the world itself.
        _ = world.remove_body(vitals.id);
    }
    commands.entity(gone.entity).queue_silenced(|mut body: EntityWorldMut| {
        body.despawn_related::<Pieces>().remove::<Dressed>().remove::<(Rig, Recipe, Kind, Vitals, Rejected)>();
    });
}
