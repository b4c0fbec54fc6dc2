//! The names by which checkpoints and saves refer to what they do not hold.

use std::sync::Arc;

use crate::named::{Names, with_names};
use crate::{Effects, Error, Model, Profile, Rules, Weapon};

/// Names for a game's models, profiles and weapons. A checkpoint or a save holds only these names, so it is read with a
/// catalog that has the same ones.
#[derive(Clone, Debug)]
pub struct Catalog {
    pub(crate) level: String,
    pub(crate) models: Names<Model>,
    pub(crate) profiles: Names<Profile>,
    weapons: Names<Weapon>,
    pub(crate) effects: Names<Effects>,
}

impl Catalog {
    /// The weapons and profiles of `rules`, under their own names. What was stored with another `level` is refused.
    pub fn new(rules: &Rules, level: &str) -> Self {
        let mut catalog = Self {
            level: level.into(),
            models: Names::default(),
            profiles: Names::default(),
            weapons: Names::default(),
            effects: Names::default(),
        };
        rules.profiles().for_each(|profile| catalog.add_profile(&profile.name, profile));
        rules.weapons().for_each(|weapon| catalog.add_weapon(&weapon.name, weapon));
        catalog
    }

    /// Names a model, in place of any other of that name.
    pub fn add_model(&mut self, name: &str, model: &Arc<Model>) {
        self.models.insert(name, model);
    }

    /// Names a profile, in place of any other of that name.
    pub fn add_profile(&mut self, name: &str, profile: &Arc<Profile>) {
        self.profiles.insert(name, profile);
    }

    /// Names a weapon, in place of any other of that name.
    pub fn add_weapon(&mut self, name: &str, weapon: &Arc<Weapon>) {
        self.weapons.insert(name, weapon);
        if let Some(lasting) = weapon.lasts() {
            self.weapons.insert(&format!("{name}/lasts"), &lasting.hit);
        }
    }

    #[doc(hidden)]
    pub fn weapon(&self, name: &str) -> Result<&Arc<Weapon>, Error> {
        self.weapons.get(name)
    }

    #[doc(hidden)]
    pub fn name_of_weapon(&self, weapon: &Arc<Weapon>) -> Result<&str, Error> {
        self.weapons.name_of(weapon)
    }

    /// The name of its level.
    #[doc(hidden)]
    pub fn level(&self) -> &str {
        &self.level
    }

    /// Does `work`, which writes or reads a checkpoint, with these names.
    pub(crate) fn lend<T>(&self, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        let Self { models, profiles, weapons, effects, level: _ } = self.clone();
        with_names(vec![Box::new(models), Box::new(profiles), Box::new(weapons), Box::new(effects)], work)
    }
}
