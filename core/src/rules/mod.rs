//! The data that a game is played by: weapons, profiles and settings.

mod fall;
mod fluid;
mod gib_mix;
mod limb_table;
mod profile;
mod reach;
mod reactions;
#[cfg(feature = "schema")]
mod schema;
mod settings;
mod tissue;
mod weapon;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

pub(crate) use fall::{FALL_SPEED, fall_damage};
pub use fluid::Fluid;
pub use gib_mix::GibMix;
pub use limb_table::{LimbRule, LimbTable, Outcome};
pub(crate) use profile::USUAL_HEALTH;
pub use profile::{BlackEyes, Ending, GutKind, Profile};
pub use reach::{Cone, Lasting, Piercing};
pub use reactions::{Reaction, Reactions};
pub(crate) use settings::as_json as stored_settings;
pub use settings::{Amount, Preset, Quality, Settings};
pub use tissue::Tissue;
pub use weapon::Weapon;
pub(crate) use weapon::{BurnDesc, Delivery, Spray, SprayAim, WoundDesc, WoundShape, any_shape};

use crate::error::ensure;
use crate::{Error, json};

fn within(key: &str, value: f32, [least, most]: [f32; 2]) -> Result<(), Error> {
    ensure((least..=most).contains(&value), key, &format!("must be from {least} to {most}"))
}

/// The weapons and profiles that a game has.
#[derive(Clone, Debug)]
pub struct Rules {
    weapons: BTreeMap<String, Arc<Weapon>>,
    profiles: BTreeMap<String, Arc<Profile>>,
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
        let file: RulesFile = json::parse(include_str!("../../data/rules.json"))?;
        file.weapons.iter().try_for_each(Weapon::validate)?;
        file.profiles.iter().try_for_each(Profile::validate)?;
        let weapons = file.weapons.into_iter().map(|weapon| (weapon.name.clone(), Arc::new(weapon)));
        let profiles = file.profiles.into_iter().map(|profile| (profile.name.clone(), Arc::new(profile)));
        Ok(Self { weapons: weapons.collect(), profiles: profiles.collect() })
    }

    /// Adds a weapon, in place of any of its name.
    pub fn add_weapon(&mut self, weapon: Arc<Weapon>) {
        self.weapons.insert(weapon.name.clone(), weapon);
    }

    /// Adds a profile, in place of any of its name.
    pub fn add_profile(&mut self, profile: Arc<Profile>) {
        self.profiles.insert(profile.name.clone(), profile);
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
