//! What all the bodies of one look share: Gristle's character, and the rest vertices of its meshes.
//!
//! Preparing one takes up to a second, so it is done on another thread, and kept for as long as the game's own meshes are.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::storage::ShaderBuffer;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use gristle_core::{Character, Error, Model, ModelDesc, Segment, SkinnedMesh};

use super::describe;
use super::rig::{Rig, RigFinder};
use crate::assets::Lookup;
use crate::skin::{Twins, rest_buffer};

#[derive(Clone)]
pub(super) struct Kit {
    pub character: Character,
    /// One for each of a rig's skins.
    pub rests: Vec<Handle<ShaderBuffer>>,
}

/// All that a kit is made from.
#[derive(Clone)]
pub(super) struct Recipe {
    pub meshes: Vec<AssetId<Mesh>>,
    pub is_mirrored: bool,
    pub segment_joints: BTreeMap<Segment, String>,
    /// The model of a body that is changing its clothes.
    pub model: Option<Arc<Model>>,
}

impl Recipe {
    fn is_same(&self, other: &Self) -> bool {
        self.meshes == other.meshes
            && self.is_mirrored == other.is_mirrored
            && self.segment_joints == other.segment_joints
            && self.model.as_ref().map(Arc::as_ptr) == other.model.as_ref().map(Arc::as_ptr)
    }

    fn make_character(&self, meshes: &[SkinnedMesh]) -> Result<Character, Error> {
        match &self.model {
            Some(model) => Character::with_model(model, meshes),
            None => {
                let describe = if self.is_mirrored { ModelDesc::of_mirrored_meshes } else { ModelDesc::of_meshes };
                let mut desc = describe(meshes)?;
                desc.segment_bones.clone_from(&self.segment_joints);
                Character::with_model(&Model::new(&desc)?, meshes)
            }
        }
    }
}

enum Progress {
    Making(Task<Result<Character, Error>>),
    Done(Result<Kit, String>),
}

#[derive(Resource, Default)]
pub(super) struct Kits(Vec<(Recipe, Progress)>);

/// The game's own assets.
#[derive(SystemParam)]
pub(super) struct Sources<'w> {
    meshes: Lookup<'w, Mesh>,
    materials: Lookup<'w, StandardMaterial>,
    images: Res<'w, Assets<Image>>,
    server: Res<'w, AssetServer>,
}

impl Kits {
    fn progress(&self, recipe: &Recipe) -> Option<&Progress> {
        self.0.iter().find(|(known, _)| known.is_same(recipe)).map(|(_, progress)| progress)
    }

    pub fn has(&self, recipe: &Recipe) -> bool {
        self.progress(recipe).is_some()
    }

    /// It is `None` until the work is done.
    pub fn get(&self, recipe: &Recipe) -> Option<&Result<Kit, String>> {
        match self.progress(recipe)? {
            Progress::Done(outcome) => Some(outcome),
            Progress::Making(_) => None,
        }
    }

    /// Starts on a kit, unless it has been started. Returns `false` if the rig's assets are still loading.
    pub fn start(&mut self, recipe: &Recipe, rig: &Rig, finder: &RigFinder, sources: &Sources) -> Result<bool, String> {
        if self.has(recipe) {
            return Ok(true);
        }
        let mut found = Vec::new();
        for skin in &rig.skins {
            let own = sources.meshes.get(&skin.mesh)?.zip(sources.materials.get(&skin.material)?);
            let is_loading = |texture: &Handle<Image>| sources.server.load_state(texture).is_loading();
            match own.filter(|(_, material)| !material.base_color_texture.as_ref().is_some_and(is_loading)) {
                Some(own) => found.push(own),
                None => return Ok(false),
            }
        }
        let parts = found.into_iter().zip(&rig.skins).enumerate().map(|(index, ((mesh, material), skin))| {
            let texture = material.base_color_texture.as_ref().and_then(|texture| sources.images.get(texture));
            let material = describe::material(&skin.material_name, material, texture);
            describe::skinned_mesh(mesh, finder.joints_for_gristle(rig, index), material)
        });
        let described: Vec<SkinnedMesh> = parts.collect::<Result<_, _>>()?;
        let own = recipe.clone();
        let task = AsyncComputeTaskPool::get().spawn(async move { own.make_character(&described) });
        self.0.push((recipe.clone(), Progress::Making(task)));
        Ok(true)
    }
}

/// Takes in the kits that are ready, and drops those whose meshes have gone or changed.
pub(super) fn tend(
    mut kits: ResMut<Kits>,
    mut buffers: Option<ResMut<Assets<ShaderBuffer>>>,
    mut twins: Twins,
    mut edits: MessageReader<AssetEvent<Mesh>>,
) {
    for edit in edits.read() {
        let (AssetEvent::Unused { id } | AssetEvent::Removed { id } | AssetEvent::Modified { id }) = edit else {
            continue;
        };
        for (_, progress) in kits.0.extract_if(.., |(recipe, _)| recipe.meshes.contains(id)) {
            if let Progress::Done(Ok(kit)) = progress {
                kit.rests.iter().for_each(|rest| twins.forget(rest));
            }
        }
    }
    for (recipe, progress) in &mut kits.0 {
        if let Progress::Making(task) = progress
            && let Some(outcome) = check_ready(task)
        {
            *progress = Progress::Done(outcome.map_err(|error| error.to_string()).map(|character| {
                let warnings = character.model().warnings().iter().filter(|_| recipe.model.is_none());
                warnings.for_each(|warning| warn!("a character: {warning}"));
                let add = |bound| buffers.as_mut().map(|buffers| buffers.add(rest_buffer(bound))).unwrap_or_default();
                Kit { rests: character.meshes().iter().map(add).collect(), character }
            }));
        }
    }
}
