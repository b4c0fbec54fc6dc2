//! Keeps a twin with wounds for each of the game's materials on each of a character's meshes.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::mesh::MeshTag;
use bevy::prelude::*;
use bevy::render::storage::ShaderBuffer;

use super::{SkinMaterial, WoundBuffer, Wounds};
use crate::Stage;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Known>().add_observer(wear).add_systems(PostUpdate, follow.in_set(Stage::Take));
}

/// Takes the place of `MeshMaterial3d<StandardMaterial>` on the meshes of a [`Body`](crate::Body) and of its pieces, which
/// are drawn with a copy of that material that has wounds in it. Editing the material still shows, and so does inserting
/// another `MeshMaterial3d<StandardMaterial>`.
#[derive(Component, Clone, Debug)]
#[component(immutable)]
pub struct WornMaterial {
    material: Handle<StandardMaterial>,
    rest: Handle<ShaderBuffer>,
}

impl WornMaterial {
    pub(crate) fn new(material: &Handle<StandardMaterial>, rest: &Handle<ShaderBuffer>) -> Self {
        Self { material: material.clone(), rest: rest.clone() }
    }

    /// The game's own material.
    pub fn handle(&self) -> &Handle<StandardMaterial> {
        &self.material
    }

    fn key(&self) -> Key {
        (self.material.id(), self.rest.id())
    }
}

type Key = (AssetId<StandardMaterial>, AssetId<ShaderBuffer>);

struct Twin {
    handle: Handle<SkinMaterial>,
    rest: Handle<ShaderBuffer>,
}

#[derive(Resource, Default)]
struct Known(BTreeMap<Key, Twin>);

#[derive(SystemParam)]
pub(crate) struct Twins<'w> {
    known: ResMut<'w, Known>,
    twins: ResMut<'w, Assets<SkinMaterial>>,
    own: Res<'w, Assets<StandardMaterial>>,
    buffer: Res<'w, WoundBuffer>,
}

impl Twins<'_> {
    /// Returns whether it had to. The twin of a material that has not loaded is filled in when it has.
    pub fn make(&mut self, worn: &WornMaterial) -> bool {
        let is_new = !self.known.0.contains_key(&worn.key());
        if is_new {
            self.known.0.insert(worn.key(), Twin { handle: self.twins.reserve_handle(), rest: worn.rest.clone() });
            self.copy(|key| key == worn.key());
        }
        is_new
    }

    /// Lets go of the twins for a mesh that no new body will have.
    pub fn forget(&mut self, rest: &Handle<ShaderBuffer>) {
        self.known.0.retain(|_, twin| twin.rest != *rest);
    }

    fn copy(&mut self, is_outdated: impl Fn(Key) -> bool) {
        for (&(own, _), twin) in self.known.0.iter().filter(|(key, _)| is_outdated(**key)) {
            let Some(base) = self.own.get(own) else { continue };
            // Bevy draws an opaque material's depth and shadows with no fragment shader, which could not cut it.
            let alpha_mode = if base.alpha_mode == AlphaMode::Opaque { AlphaMode::Mask(0.0) } else { base.alpha_mode };
            let base = StandardMaterial { alpha_mode, ..base.clone() };
            let extension = Wounds { rows: self.buffer.handle.clone(), rest: twin.rest.clone() };
            // Its handle is held here, so it cannot be refused.
            _ = self.twins.insert(&twin.handle, SkinMaterial { base, extension });
        }
    }
}

fn wear(given: On<Insert, WornMaterial>, worn: Query<&WornMaterial>, mut twins: Twins, mut commands: Commands) {
    if let Ok(worn) = worn.get(given.entity) {
        twins.make(worn);
        let twin = MeshMaterial3d(twins.known.0[&worn.key()].handle.clone());
        commands.entity(given.entity).try_remove::<MeshMaterial3d<StandardMaterial>>().try_insert(twin);
    }
}

/// Gives a mesh the game's own material back.
pub(crate) fn take_off(mut mesh: EntityWorldMut) {
    if let Some(worn) = mesh.take::<WornMaterial>() {
        mesh.remove::<(MeshMaterial3d<SkinMaterial>, MeshTag)>().insert_if_new(MeshMaterial3d(worn.material));
    }
}

/// Follows a game that edits a material, or gives a mesh another.
fn follow(
    changed: Query<(Entity, &MeshMaterial3d<StandardMaterial>, &WornMaterial)>,
    mut edits: MessageReader<AssetEvent<StandardMaterial>>,
    mut last_buffer: Local<AssetId<ShaderBuffer>>,
    mut twins: Twins,
    mut commands: Commands,
) {
    for edit in edits.read() {
        match *edit {
            AssetEvent::Added { id } | AssetEvent::Modified { id } => twins.copy(|(own, _)| own == id),
            AssetEvent::Unused { id } | AssetEvent::Removed { id } => twins.known.0.retain(|(own, _), _| *own != id),
            AssetEvent::LoadedWithDependencies { .. } => {}
        }
    }
    if std::mem::replace(&mut *last_buffer, twins.buffer.handle.id()) != twins.buffer.handle.id() {
        twins.copy(|_| true);
    }
    for (entity, given, old) in &changed {
        let worn = WornMaterial::new(&given.0, &old.rest);
        commands.entity(entity).try_insert(worn);
    }
}
