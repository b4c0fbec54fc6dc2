//! The weapons and kinds of body that a game has.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use crate::{Effects, Error, Profile, Space, Weapon, json};

/// The weapons and profiles that a game has, and the effects that they bleed with.
#[derive(Clone, Debug)]
pub struct Rules {
    weapons: BTreeMap<String, Arc<Weapon>>,
    profiles: BTreeMap<String, Arc<Profile>>,
    pub(super) effects: Arc<Effects>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesFile {
    weapons: Vec<Weapon>,
    profiles: Vec<Profile>,
}

impl Default for Rules {
    fn default() -> Self {
        Self::clone(&Self::builtin())
    }
}

impl Rules {
    /// Gristle's own.
    pub fn builtin() -> Arc<Self> {
        static BUILTIN: LazyLock<Arc<Rules>> =
            LazyLock::new(|| Arc::new(Rules::embedded().expect("the embedded rules load")));
        BUILTIN.clone()
    }

    fn embedded() -> Result<Self, Error> {
        let effects =
            Effects::from_json(include_str!("../../data/blood.json"), Space::World, |_| Ok::<_, Error>(None))?;
        let file: RulesFile = json::parse(include_str!("../../data/rules.json"))?;
        for weapon in &file.weapons {
            weapon.validate()?;
            weapon.effects().try_for_each(|effect| effects.index(effect).map(drop))?;
        }
        let weapons = file.weapons.into_iter().map(|weapon| (weapon.name.clone(), Arc::new(weapon)));
        let profiles = file.profiles.into_iter().map(|profile| (profile.name.clone(), Arc::new(profile)));
        Ok(Self { weapons: weapons.collect(), profiles: profiles.collect(), effects })
    }

    /// Adds a weapon, in place of any of its name.
    pub fn add_weapon(&mut self, weapon: Arc<Weapon>) {
        self.weapons.insert(weapon.name.clone(), weapon);
    }

    /// The weapon of this name.
    pub fn weapon(&self, name: &str) -> Result<&Arc<Weapon>, Error> {
        self.weapons.get(name).ok_or_else(|| Error::unknown("weapon", name, self.weapons.keys().map(String::as_str)))
    }

    /// Every weapon, in alphabetical order.
    pub fn weapons(&self) -> impl Iterator<Item = &Arc<Weapon>> {
        self.weapons.values()
    }

    /// Every profile, in alphabetical order.
    pub fn profiles(&self) -> impl Iterator<Item = &Arc<Profile>> {
        self.profiles.values()
    }

    /// The profile of this name.
    pub fn profile(&self, name: &str) -> Result<&Arc<Profile>, Error> {
        self.profiles.get(name).ok_or_else(|| Error::unknown("profile", name, self.profiles.keys().map(String::as_str)))
    }
}
