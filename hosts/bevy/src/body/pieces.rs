//! Severed pieces, as entities that draw the same meshes as their body with joints of their own.

use bevy::camera::visibility::{DynamicSkinnedMeshBounds, NoFrustumCulling, RenderLayers, VisibilityRange};
use bevy::light::{NotShadowCaster, NotShadowReceiver};
use bevy::mesh::MeshTag;
use bevy::mesh::morph::MeshMorphWeights;
use bevy::mesh::skinning::SkinnedMesh;
use bevy::prelude::*;
use gristle_core::{PieceId, PieceKind, SegmentSet};
use gristle_physics::PieceInfo;

use super::life::Dressed;
use super::rig::Rig;
use crate::GristleWorld;
use crate::skin::{NOTHING, WornMaterial};

/// A part that has come off a body. Gristle spawns its entity, and keeps its `Transform` at its centre of mass. Despawn it
/// to clear it away. Gristle does that itself once it has faded, or has fallen out of the level.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[component(clone_behavior = Ignore)]
#[require(Transform, Visibility)]
#[non_exhaustive]
pub struct Piece {
    /// Its name in the [`GristleWorld`].
    pub id: PieceId,
    /// What it is called, after the segment at its cut.
    pub kind: PieceKind,
    /// The segments in it.
    pub segments: SegmentSet,
    /// Whether it has come to rest.
    pub is_asleep: bool,
}

impl Piece {
    fn new(info: &PieceInfo) -> Self {
        Self { id: info.id, kind: info.kind, segments: info.segments, is_asleep: info.asleep }
    }
}

/// The body that a [`Piece`] came from.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[relationship(relationship_target = Pieces)]
pub struct PieceOf(pub Entity);

/// The pieces that have come off a body. They are despawned with it.
#[derive(Component, Debug, Deref)]
#[relationship_target(relationship = PieceOf, linked_spawn)]
pub struct Pieces(Vec<Entity>);

/// The entities that draw a piece, in the order of its body's rig. They are its children.
#[derive(Component)]
pub(super) struct Limb {
    pub skins: Vec<Entity>,
    pub joints: Vec<Entity>,
}

/// What a piece's mesh takes from its body's.
type Inherited = (
    WornMaterial,
    Visibility,
    VisibilityRange,
    RenderLayers,
    NotShadowCaster,
    NotShadowReceiver,
    MeshMorphWeights,
    DynamicSkinnedMeshBounds,
    NoFrustumCulling,
);

pub(super) fn spawn_and_despawn(
    world: Res<GristleWorld>,
    bodies: Query<(&Rig, Ref<Dressed>, Option<&Pieces>)>,
    pieces: Query<(Entity, &Piece, Option<&Limb>)>,
    mut commands: Commands,
) {
    let all = || world.simulation().world.pieces();
    let mut ids: Vec<PieceId> = all().map(|info| info.id).collect();
    ids.sort_unstable();
    for (entity, ..) in pieces.iter().filter(|(_, piece, _)| ids.binary_search(&piece.id).is_err()) {
        commands.entity(entity).despawn();
    }
    for info in all() {
        let Some(body) = world.entity_of(info.body) else { continue };
        let Ok((rig, dressed, own)) = bodies.get(body) else { continue };
        let known =
            own.into_iter().flat_map(|own| pieces.iter_many(own.iter())).find(|(_, piece, _)| piece.id == info.id);
        let entity = match known {
            None => commands.spawn((Piece::new(&info), PieceOf(body), Name::new(format!("{:?}", info.kind)))).id(),
            Some((entity, _, limb)) if dressed.is_changed() => {
                let outdated = limb.into_iter().flat_map(|limb| limb.skins.iter().chain(&limb.joints));
                outdated.for_each(|&part| commands.entity(part).try_despawn());
                entity
            }
            Some(_) => continue,
        };
        let limb = spawn_limb(entity, rig, &mut commands);
        commands.entity(entity).insert(limb);
    }
}

fn spawn_limb(piece: Entity, rig: &Rig, commands: &mut Commands) -> Limb {
    // With no `Transform`, Bevy leaves a joint where Gristle puts it.
    let joints: Vec<Entity> =
        rig.joints.iter().map(|_| commands.spawn((GlobalTransform::IDENTITY, ChildOf(piece))).id()).collect();
    let skins = rig.skins.iter().map(|skin| {
        let skinned = SkinnedMesh {
            inverse_bindposes: skin.inverse_binds.clone(),
            joints: skin.joints.iter().map(|&(index, _)| joints[index]).collect(),
        };
        let entity = commands.spawn((Mesh3d(skin.mesh.clone()), skinned, MeshTag(NOTHING), ChildOf(piece))).id();
        // The body's mesh may have been despawned, and the body be waiting for its new kit.
        commands
            .entity(skin.entity)
            .queue_silenced(move |mut own: EntityWorldMut| _ = own.clone_components::<Inherited>(entity));
        entity
    });
    Limb { skins: skins.collect(), joints }
}

pub(super) fn follow(
    world: Res<GristleWorld>,
    mut pieces: Query<(&mut Piece, &mut Transform, &mut GlobalTransform, &Limb)>,
    mut skins: Query<&mut GlobalTransform, Without<Piece>>,
) {
    let mut all: Vec<PieceInfo> = world.simulation().world.pieces().collect();
    all.sort_unstable_by_key(|info| info.id);
    for (mut piece, mut transform, mut global, limb) in &mut pieces {
        let Ok(index) = all.binary_search_by_key(&piece.id, |info| info.id) else { continue };
        piece.set_if_neq(Piece::new(&all[index]));
        let place = Transform::from_translation(all[index].position.into());
        if transform.set_if_neq(place) {
            *global = place.into();
            limb.skins.iter().for_each(|&skin| skins.get_mut(skin).into_iter().for_each(|mut own| *own = place.into()));
        }
    }
}

pub(super) fn release(gone: On<Remove, Piece>, pieces: Query<&Piece>, mut world: ResMut<GristleWorld>) {
    // It is stale if it was Gristle that removed it.
    pieces.get(gone.entity).into_iter().for_each(|piece| _ = world.simulation_mut().world.remove_piece(piece.id));
}
