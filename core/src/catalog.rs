//! The names by which checkpoints and saves refer to what they do not hold.

#![allow(missing_docs, reason = "`Shared` is not for direct use")]

use std::sync::Arc;

use crate::{Effects, Error, Model, Profile, Rules, Weapon};

/// Names for a game's models, profiles and weapons. A checkpoint or a save holds only these names, so it is read with a
/// catalog that has the same ones.
#[derive(Clone, Debug)]
pub struct Catalog {
    pub(crate) level: String,
    models: Vec<(String, Arc<Model>)>,
    profiles: Vec<(String, Arc<Profile>)>,
    weapons: Vec<(String, Arc<Weapon>)>,
    pub(crate) effects: Vec<(String, Arc<Effects>)>,
}

impl Catalog {
    /// The weapons and profiles of `rules`, under their own names. What was stored with another `level` is refused.
    pub fn new(rules: &Rules, level: &str) -> Self {
        Self {
            level: level.into(),
            models: Vec::new(),
            profiles: rules.profiles().map(|profile| (profile.name.clone(), profile.clone())).collect(),
            weapons: rules.weapons().map(|weapon| (weapon.name.clone(), weapon.clone())).collect(),
            effects: Vec::new(),
        }
    }

    /// Names a model, in place of any other of that name.
    pub fn add_model(&mut self, name: &str, model: &Arc<Model>) {
        self.models.retain(|(known, _)| known != name);
        self.models.push((name.into(), model.clone()));
    }

    /// Names a profile, in place of any other of that name.
    pub fn add_profile(&mut self, name: &str, profile: &Arc<Profile>) {
        self.profiles.retain(|(known, _)| known != name);
        self.profiles.push((name.into(), profile.clone()));
    }

    /// Names a weapon, in place of any other of that name.
    pub fn add_weapon(&mut self, name: &str, weapon: &Arc<Weapon>) {
        self.weapons.retain(|(known, _)| known != name);
        self.weapons.push((name.into(), weapon.clone()));
    }
}

/// Something that is stored by its name in a catalog.
pub trait Shared: Sized + 'static {
    /// What it is called in a message.
    const KIND: &str;

    fn all(catalog: &Catalog) -> &[(String, Arc<Self>)];

    /// Tells it from another of its name that a checkpoint could not go on with.
    fn mark(&self) -> u64 {
        0
    }

    /// Whether it can stand for another that is not the same allocation.
    fn stands_for(&self, _other: &Self) -> bool {
        false
    }

    fn name_in<'a>(this: &Arc<Self>, catalog: &'a Catalog) -> Result<&'a str, Error> {
        let all = || Self::all(catalog).iter();
        let found = all()
            .find(|(_, known)| Arc::ptr_eq(known, this))
            .or_else(|| all().find(|(_, known)| known.stands_for(this)));
        let missing = || Error::invalid("catalog", format!("lacks a {} that is in use: add it", Self::KIND));
        found.map(|(name, _)| name.as_str()).ok_or_else(missing)
    }

    fn named(name: &str, catalog: &Catalog) -> Result<Arc<Self>, Error> {
        let all = Self::all(catalog);
        let found = all.iter().find(|(known, _)| known == name).map(|(_, found)| found.clone());
        found.ok_or_else(|| Error::unknown(Self::KIND, name, all.iter().map(|(known, _)| known.as_str())))
    }
}

impl Shared for Model {
    const KIND: &str = "model";

    fn all(catalog: &Catalog) -> &[(String, Arc<Self>)] {
        &catalog.models
    }

    fn mark(&self) -> u64 {
        let counts = [self.bone_count(), self.parts().len(), self.mesh.vertices.len()];
        counts
            .into_iter()
            .fold(crate::rolls::Key(self.height().to_bits().into()), |key, count| key.with(count as u64))
            .0
    }
}

impl Shared for Profile {
    const KIND: &str = "profile";

    fn all(catalog: &Catalog) -> &[(String, Arc<Self>)] {
        &catalog.profiles
    }

    fn stands_for(&self, other: &Self) -> bool {
        self == other
    }
}

impl Shared for Weapon {
    const KIND: &str = "weapon";

    fn all(catalog: &Catalog) -> &[(String, Arc<Self>)] {
        &catalog.weapons
    }

    fn mark(&self) -> u64 {
        self.sprays.len() as u64
    }
}

impl Shared for Effects {
    const KIND: &str = "effects file";

    fn all(catalog: &Catalog) -> &[(String, Arc<Self>)] {
        &catalog.effects
    }

    fn mark(&self) -> u64 {
        self.mark
    }
}
