//! How a character becomes a body, changes its clothes or its profile, and stops being one.
//!
//! An entity with a [`Body`] has a [`Fitting`] from when its scene has been spawned until its kit is ready. It is then
//! [`Dressed`] in that, and gains [`Vitals`]. A change to its meshes starts another fitting, during which it wears what it had.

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
use crate::skin::{Twins, UNTOUCHED, WornMaterial, take_off};
use crate::{GristleWorld, ProfileAsset};

/// On a body whose kit is being made.
#[derive(Component)]
pub(super) struct Fitting {
    rig: Rig,
    recipe: Recipe,
}

/// On a body whose meshes are drawn with a kit. It has a [`Rig`] too.
#[derive(Component, Deref)]
pub(super) struct Dressed {
    #[deref]
    kit: Kit,
    recipe: Recipe,
}

/// On a body whose meshes have been looked at since they last changed.
#[derive(Component)]
pub(super) struct Examined;

/// On one that was refused then.
#[derive(Component)]
pub(crate) struct Rejected;

/// What a body is in Gristle's world. It outlasts a change of clothes.
#[derive(Component)]
pub(super) struct Kind {
    model: Arc<Model>,
    profile: Arc<Profile>,
}

pub(super) fn notice_changes(
    new_skins: Query<Entity, (With<SkinnedMesh>, With<Mesh3d>, Changed<SkinnedMesh>)>,
    rejected: Query<(Entity, Ref<Body>), With<Rejected>>,
    bodies: Query<(Entity, Option<&Fitting>, Option<(&Rig, &Dressed)>), (With<Examined>, Without<Rejected>)>,
    meshes: Query<&Mesh3d, With<SkinnedMesh>>,
    mut profile_edits: MessageReader<AssetEvent<ProfileAsset>>,
    kits: Res<Kits>,
    finder: RigFinder,
    mut commands: Commands,
) {
    let has_new_profile = profile_edits.read().count() > 0;
    let retried = rejected.iter().filter(|(_, body)| has_new_profile || body.is_changed()).map(|(entity, _)| entity);
    let mut changed: EntityHashSet =
        new_skins.iter().filter_map(|skin| finder.body_over(skin)).chain(retried).collect();
    let is_outdated = |skin: &&Skin| !meshes.get(skin.entity).is_ok_and(|mesh| mesh.0 == skin.mesh);
    for (body, fitting, dressed) in &bodies {
        let latest = fitting.map(|own| (&own.rig, &own.recipe)).or(dressed.map(|(rig, own)| (rig, &own.recipe)));
        let Some((rig, recipe)) = latest else { continue };
        // Another mesh's rest vertices would cut it at random.
        for skin in rig.skins.iter().filter(is_outdated) {
            commands.entity(skin.entity).queue_silenced(take_off);
            changed.insert(body);
        }
        changed.extend((!kits.has(recipe)).then_some(body));
    }
    changed.into_iter().for_each(|body| _ = commands.entity(body).try_remove::<(Examined, Fitting, Rejected)>());
}

pub(super) fn find_rigs(
    bodies: Query<(Entity, &Body, &GlobalTransform, Option<&Kind>), Without<Examined>>,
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
            Ok::<_, String>(kits.start(&recipe, &rig, &finder, &sources)?.then_some(Fitting { rig, recipe }))
        });
        match refusals.check(Some(entity), "Body", started) {
            Some(Some(fitting)) => _ = commands.entity(entity).insert((Examined, fitting)),
            Some(None) => {}
            None => _ = commands.entity(entity).insert((Examined, Rejected)),
        }
    }
}

/// What each of a rig's meshes is to wear. The game may have changed their materials since the rig was found.
fn outfit(rig: &Rig, kit: &Kit, finder: &RigFinder) -> impl Iterator<Item = (Entity, WornMaterial)> {
    rig.skins.iter().zip(&kit.rests).map(|(skin, rest)| {
        (skin.entity, WornMaterial::new(finder.material_of(skin.entity).unwrap_or(&skin.material), rest))
    })
}

pub(super) fn dress(
    bodies: Query<(Entity, &Body, &Fitting, Option<&Rig>)>,
    places: Query<&GlobalTransform>,
    followed: Query<(), With<DynamicSkinnedMeshBounds>>,
    finder: RigFinder,
    kits: Res<Kits>,
    profiles: Lookup<ProfileAsset>,
    mut twins: Twins,
    mut world: ResMut<GristleWorld>,
    mut refusals: Refusals,
    mut commands: Commands,
) {
    // A new material reaches the device in the next frame. Until then a body would not be drawn.
    let ready = bodies.iter().filter_map(|(_, _, own, _)| Some((&own.rig, kits.get(&own.recipe)?.as_ref().ok()?)));
    if ready.flat_map(|(rig, kit)| outfit(rig, kit, &finder)).filter(|(_, worn)| twins.make(worn)).count() > 0 {
        return;
    }
    let mut matrices = Vec::new();
    for (entity, body, Fitting { rig, recipe }, old) in &bodies {
        let Some(kit) = kits.get(recipe) else { continue };
        let ready = kit.clone().and_then(|kit| {
            if old.is_none() {
                let Some(profile) = profiles.find(&body.profile, &world.rules)? else { return Ok(None) };
                joint_matrices(rig, &places, &mut matrices)?;
                let added = world.gristle.add_body_of_kind(&kit.character, &matrices, &profile);
                let id = added.map_err(|error| error.to_string())?;
                world.bodies.insert(id, entity);
                let mut own = commands.entity(entity);
                own.insert(Kind { model: kit.character.model().clone(), profile });
                vitals_of(id, &world).into_iter().for_each(|vitals| _ = own.insert(vitals));
            }
            Ok(Some(kit))
        });
        match refusals.check(Some(entity), "Body", ready) {
            Some(Some(kit)) => {
                let is_shed = |skin: &&Skin| rig.skins.iter().all(|kept| kept.entity != skin.entity);
                for skin in old.iter().flat_map(|old| &old.skins).filter(is_shed) {
                    commands.entity(skin.entity).queue_silenced(take_off);
                }
                for (skin, worn) in outfit(rig, &kit, &finder) {
                    let mut own = commands.entity(skin);
                    own.try_insert((worn, MeshTag(UNTOUCHED)));
                    // Bounds that do not follow the joints would cull a corpse by where it stood.
                    if !followed.contains(skin) {
                        own.try_insert(NoFrustumCulling);
                    }
                }
                commands
                    .entity(entity)
                    .remove::<Fitting>()
                    .insert((rig.clone(), Dressed { kit, recipe: recipe.clone() }));
            }
            Some(None) => {}
            None => _ = commands.entity(entity).remove::<Fitting>().insert(Rejected),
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

pub(super) fn release(
    gone: On<Remove, Body>,
    bodies: Query<(&Vitals, &Rig)>,
    mut world: ResMut<GristleWorld>,
    mut commands: Commands,
) {
    if let Ok((vitals, rig)) = bodies.get(gone.entity) {
        world.bodies.remove(&vitals.id);
        // It is stale only if the game has removed it from the world itself.
        _ = world.gristle.remove_body(vitals.id);
        rig.skins.iter().for_each(|skin| _ = commands.entity(skin.entity).queue_silenced(take_off));
    }
    commands.entity(gone.entity).queue_silenced(|mut body: EntityWorldMut| {
        body.despawn_related::<Pieces>().remove::<(Fitting, Rig, Dressed, Examined, Rejected, Kind, Vitals)>();
    });
}
