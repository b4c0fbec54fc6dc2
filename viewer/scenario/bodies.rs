//! A scenario's bodies, and the models that they share.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use gristle_assets::{builtin, read_model, read_model_with_face, read_model_with_morphs};
use gristle_core::{Error, Model, Profile, Rules};
use gristle_physics::BodyDesc;

use super::Script;
use super::format::BodyKeys;
use crate::file_kind::FileKind;
use crate::readers::read_profile;

/// Whether a model was prepared at another height than its file has.
fn is_resized(model: &Model) -> bool {
    const ROUNDING: f32 = 1e-4;
    (model.source_height() / model.height() - 1.0).abs() > ROUNDING
}

/// What makes two bodies' models the same. Height does not: that is in each body's pose.
fn recipe(model: &Path, keys: &BodyKeys) -> String {
    let BodyKeys { eyes, bones, clips, materials, masks, .. } = keys;
    let is_plain = eyes.is_none() && bones.is_empty() && clips.is_empty() && materials.is_empty();
    let changes = serde_json::json!([eyes, bones, clips, materials]);
    let name = if is_plain { model.display().to_string() } else { format!("{} {changes}", model.display()) };
    // Saves hold this name, so one without masks stays as it was.
    if masks.is_empty() { name } else { format!("{name} {masks:?}") }
}

impl Script {
    /// Adds the body whose keys are at `place` in the file.
    pub(super) fn add_body(&mut self, keys: &BodyKeys, place: &[&str]) -> Result<()> {
        let name = keys.name.clone().unwrap_or_else(|| self.bodies.len().to_string());
        if self.body_names.contains_key(&name) {
            return Err(self.source.error_at(&[place, &["name"]].concat(), format!("another body is called {name:?}")));
        }
        let file: PathBuf = match (&self.overrides.model, keys.model.as_deref().unwrap_or("dummy")) {
            (Some(model), _) => model.into(),
            (None, name) if builtin::model(name).is_some() => name.into(),
            (None, "") => {
                return Err(self.source.error_at(&[place, &["model"]].concat(), "is empty: name a model or a file"));
            }
            (None, file) => self.source.file(file, &[place, &["model"]].concat())?,
        };
        let mut recipe = recipe(&file, keys);
        // A file that is not in metres is too far from a body's size for one preparation to serve as both.
        let is_unfit = |model: &Arc<Model>| {
            !Model::LIKELY_HEIGHTS.contains(&model.source_height()) && is_resized(model) != keys.height.is_some()
        };
        if self.models.get(&recipe).is_some_and(is_unfit) {
            recipe.push_str(" at another scale");
        }
        let model = match self.models.get(&recipe) {
            Some(model) => model.clone(),
            None => self.prepare_model(&file, keys, place, false)?,
        };
        let mut desc = BodyDesc::new(&model).at(keys.at);
        desc.yaw = keys.yaw;
        desc.health = keys.health;
        // The model has the height of the first body that needed it, which may not be the file's own.
        desc.height = keys.height.or(is_resized(&model).then(|| model.source_height()));
        let usual = if file == Path::new("grub") { "grub" } else { "human" };
        let profile = keys.profile.as_deref().unwrap_or(usual);
        desc.profile = self.profile(profile, place)?;
        if keys.health.is_some_and(|health| health > desc.profile.health) {
            let cause = format!("must be from 0 to {}, the full health of its profile", desc.profile.health);
            return Err(self.source.error_at(&[place, &["health"]].concat(), cause));
        }
        desc.clip = match keys.clip.as_deref().map(|clip| (clip, model.clip(clip))) {
            // Every body can idle: one with no such clip stands in its rest pose.
            Some((clip, Err(_))) if clip.eq_ignore_ascii_case("idle") => None,
            Some((_, found)) => Some(found.map_err(|error| self.source.error_at(&[place, &["clip"]].concat(), error))?),
            None => None,
        };
        self.models.insert(recipe, model);
        self.body_names.insert(name.clone(), self.bodies.len());
        self.bodies.push((name, desc));
        Ok(())
    }

    /// Forgets all but the first `count` bodies.
    pub(super) fn keep_bodies(&mut self, count: usize) {
        self.bodies.truncate(count);
        self.body_names.retain(|_, index| *index < count);
    }

    /// The place in the list of the body that an event names, among the first `present`.
    pub(super) fn find_body(&self, name: Option<&str>, present: usize) -> Result<usize, String> {
        let known = self.bodies[..present].iter().map(|(known, _)| known.as_str());
        match name.map(|name| (name, self.body_names.get(name))) {
            Some((_, Some(&index))) if index < present => Ok(index),
            Some((name, _)) => Err(Error::unknown("body", name, known).to_string()),
            None if present == 1 => Ok(0),
            None => Err("is missing: it can be left out only where there is exactly one body".into()),
        }
    }

    /// It starts again `with_morphs`, and keeps all of the file's, if a file of clips turns out to play some.
    fn prepare_model(&mut self, file: &Path, keys: &BodyKeys, place: &[&str], with_morphs: bool) -> Result<Arc<Model>> {
        let name = file.to_string_lossy();
        let wrong =
            |below: &[&str], error: Error| self.source.error_at(&[place, below].concat(), format!("{name}: {error}"));
        let usual = if self.settings.reactions { read_model_with_face } else { read_model };
        let read = if with_morphs { read_model_with_morphs } else { usual };
        let mut desc = builtin::model(&name).map_or_else(|| FileKind::Model.read(file, read), |make| Ok(make()))?;
        (desc.height, desc.eyes) = (keys.height, keys.eyes.or(desc.eyes));
        desc.segment_bones.extend(keys.bones.clone());
        let given =
            keys.materials.keys().map(|name| ("materials", name)).chain(keys.masks.keys().map(|name| ("masks", name)));
        for (key, material) in given {
            let names = || desc.parts.iter().map(|part| part.material.name.as_str());
            if names().all(|known| known != material) {
                return Err(wrong(&[key, material], Error::unknown("material", material, names())));
            }
        }
        for (name, file) in &keys.masks {
            let mask = gristle_assets::read_texture(&self.source.file(file, &[place, &["masks", name]].concat())?)?;
            let materials = desc.parts.iter_mut().map(|part| &mut part.material);
            materials.filter(|material| material.name == *name).for_each(|material| material.mask = Some(mask.clone()));
        }
        for material in desc.parts.iter_mut().map(|part| &mut part.material) {
            if let Some(&substance) = keys.materials.get(&material.name) {
                (material.substance, material.is_mixed) = (substance, false);
            }
        }
        for (index, clips) in keys.clips.iter().enumerate() {
            let path = self.source.file(clips, &[place, &["clips", &index.to_string()]].concat())?;
            let mut donor = FileKind::Model.read(&path, read_model)?;
            if !with_morphs && !donor.morphs.is_empty() {
                return self.prepare_model(file, keys, place, true);
            }
            let has = |bone: &String| donor.bones.iter().any(|own| own.name == *bone);
            donor
                .segment_bones
                .extend(keys.bones.clone().into_iter().filter(|(_, bone)| has(bone)).collect::<Vec<_>>());
            desc.clips.retain(|own| donor.clips.iter().all(|clip| clip.name.to_lowercase() != own.name.to_lowercase()));
            desc.borrow_clips(&donor).map_err(|error| wrong(&["clips", &index.to_string()], error))?;
        }
        builtin::lend_clips(&mut desc);
        let model = Model::new(&desc).map_err(|error| wrong(&[], error))?;
        self.warnings.extend(model.warnings().iter().map(|warning| format!("{name}: {warning}")));
        Ok(model)
    }

    fn profile(&mut self, name: &str, place: &[&str]) -> Result<Arc<Profile>> {
        if let Some(profile) = self.profiles.get(name) {
            return Ok(profile.clone());
        }
        let path = self.source.file(name, &[place, &["profile"]].concat())?;
        match Rules::builtin().profile(name) {
            Ok(profile) => Ok(profile.clone()),
            Err(error) if path.extension().is_none() => {
                Err(self.source.error_at(&[place, &["profile"]].concat(), error))
            }
            Err(_) => {
                let (profile, warnings) = FileKind::Profile.read(&path, read_profile)?;
                self.warnings.extend(warnings.iter().map(|warning| format!("{}: {warning}", path.display())));
                self.meshes.read(profile.gib_meshes.iter().map(String::as_str), &path)?;
                Ok(self.profiles.entry(name.into()).or_insert(profile).clone())
            }
        }
    }
}
