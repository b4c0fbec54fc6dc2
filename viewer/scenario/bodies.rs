//! A scenario's bodies, and the models that they share.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use gristle_assets::{builtin, read_model, read_text};
use gristle_core::{Error, Model, Profile, Rules, Segment, Substance};
use gristle_physics::BodyDesc;

use super::format::BodyKeys;
use super::{Overrides, Script};

/// What makes two bodies' models the same.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Recipe<'a> {
    /// A built-in name, or a file.
    model: PathBuf,
    height_bits: Option<u32>,
    eye_bits: Option<[[u32; 3]; 2]>,
    bones: &'a BTreeMap<Segment, String>,
    clips: &'a [String],
    materials: &'a BTreeMap<String, Substance>,
}

impl Script {
    pub(super) fn add_bodies(&mut self, bodies: &[BodyKeys], overrides: &Overrides) -> Result<()> {
        let mut models: BTreeMap<Recipe, Arc<Model>> = BTreeMap::new();
        for (index, keys) in bodies.iter().enumerate() {
            let place = index.to_string();
            let name = keys.name.clone().unwrap_or_else(|| place.clone());
            if self.bodies.iter().any(|(known, _)| *known == name) {
                return Err(self
                    .source
                    .error_at(&["bodies", &place, "name"], format!("another body is called {name:?}")));
            }
            let model = match (&overrides.model, keys.model.as_deref().unwrap_or("dummy")) {
                (Some(model), _) => model.into(),
                (None, name) if builtin::model(name).is_some() => name.into(),
                (None, file) => self.source.path(file),
            };
            let BodyKeys { bones, clips, materials, .. } = keys;
            let recipe = Recipe {
                model,
                eye_bits: keys.eyes.map(|eyes| eyes.map(|eye| eye.map(f32::to_bits))),
                height_bits: keys.height.map(f32::to_bits),
                bones,
                clips,
                materials,
            };
            let model = match models.get(&recipe) {
                Some(model) => model.clone(),
                None => self.prepare_model(&recipe.model, keys, &place)?,
            };
            let mut desc = BodyDesc::new(&model).at(keys.at);
            (desc.yaw, desc.health) = (keys.yaw, keys.health);
            let usual = if recipe.model == Path::new("grub") { "grub" } else { "human" };
            desc.profile = self.profile(keys.profile.as_deref().unwrap_or(usual), &place)?;
            desc.clip = match keys.clip.as_deref().map(|clip| (clip, model.clip(clip))) {
                // Every body can idle: one with no such clip stands in its rest pose.
                Some((clip, Err(_))) if clip.eq_ignore_ascii_case("idle") => None,
                Some((_, found)) => {
                    Some(found.map_err(|error| self.source.error_at(&["bodies", &place, "clip"], error))?)
                }
                None => None,
            };
            models.insert(recipe, model);
            self.bodies.push((name, desc));
        }
        Ok(())
    }

    fn prepare_model(&mut self, file: &Path, keys: &BodyKeys, place: &str) -> Result<Arc<Model>> {
        let name = file.to_string_lossy();
        let wrong = |below: &[&str], error: Error| {
            self.source.error_at(&[&["bodies", place], below].concat(), format!("{name}: {error}"))
        };
        let mut desc = builtin::model(&name).map_or_else(|| read_model(file), |make| Ok(make()))?;
        (desc.height, desc.eyes) = (keys.height, keys.eyes.or(desc.eyes));
        desc.segment_bones.extend(keys.bones.clone());
        for (material, &substance) in &keys.materials {
            let names = || desc.parts.iter().map(|part| part.material.name.as_str());
            if names().all(|known| known != material) {
                return Err(wrong(&["materials", material], Error::unknown("material", material, names())));
            }
            desc.parts
                .iter_mut()
                .filter(|part| part.material.name == *material)
                .for_each(|part| part.material.substance = substance);
        }
        for (index, file) in keys.clips.iter().enumerate() {
            let mut donor = read_model(&self.source.path(file))?;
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

    fn profile(&self, name: &str, place: &str) -> Result<Arc<Profile>> {
        let path = self.source.path(name);
        match Rules::builtin().profile(name) {
            Ok(profile) => Ok(profile.clone()),
            Err(error) if path.extension().is_none() => Err(self.source.error_at(&["bodies", place, "profile"], error)),
            Err(_) => Ok(Profile::from_json(&read_text(&path)?).map_err(gristle_assets::Error::in_file(&path))?),
        }
    }
}
