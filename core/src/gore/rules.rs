//! Weapons and kinds of body, as data.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use crate::error::{Error, ensure};
use crate::json::{self, Version1};
use crate::{Color, Effects, LimbTable, Segment, Space};

/// What a hit does, to gameplay and to the picture.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Weapon {
    /// Its name.
    #[serde(skip)]
    pub name: String,
    /// The health that it usually takes. Its sprays are as written at this damage, and scale with any other.
    pub damage: f32,
    /// The share of its damage that goes to the joint of the segment that it strikes.
    pub sever: f32,
    /// Newton-seconds that it gives to whatever is loose.
    pub impulse: f32,
    pub(super) sprays: Vec<Spray>,
    /// Half the length and half the width of its wound, in metres.
    #[serde(default)]
    pub(super) wound: Option<[f32; 2]>,
    /// The same for the wound where it comes out, if it goes through.
    #[serde(default)]
    pub(super) exit_wound: Option<[f32; 2]>,
    /// The radius of the pool that it leaves on the ground at once.
    #[serde(default)]
    pub(super) pool: f32,
}

/// One effect of a weapon.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Spray {
    pub effect: String,
    pub aim: SprayAim,
    /// Seconds for which it emits.
    #[serde(default)]
    pub life: f32,
}

/// Where a spray leaves from, and which way.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum SprayAim {
    /// Out of the wound.
    Back,
    /// From the wound, the way the blow went.
    Along,
    /// From the far side, the way the blow went.
    Through,
}

/// How a body ends once it has no health.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// It falls, and stays as a corpse.
    Ragdoll,
    /// It bursts.
    Burst,
}

/// A kind of body. The default is a human.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Profile {
    /// Its name, which sources of effects can ask for.
    pub name: String,
    #[serde(rename = "version")]
    _version: Version1,
    /// Its blood's colour, if that is not the settings'.
    pub color: Option<Color>,
    /// Its full health. Every threshold is a share of this.
    pub health: f32,
    /// How its limbs come off.
    pub limbs: LimbTable,
    /// Whether shots meet only its joints, and pass through the flesh between them.
    pub joints_only: bool,
    /// Whether its corpse and its pieces can still be cut.
    pub cut_limp: bool,
    /// The effect that bursts where a piece comes off, thrown the way the piece flies.
    pub sever: Option<String>,
    /// The effect that its wounds, stumps and pieces carry until they run dry.
    pub drip: Option<String>,
    /// Whether its wounds spurt in time with a heart.
    pub heartbeat: bool,
    /// The share of health below which its deepest wound spurts.
    pub spurt_below: f32,
    /// The share of health below which its belly may tear.
    pub guts_below: f32,
    /// The chance that it is one of the bodies whose belly does.
    pub guts_chance: f32,
    /// Seconds that it is dying before its ending.
    pub dying_time: f32,
    /// How it ends.
    pub ending: Ending,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            name: "human".into(),
            _version: Version1,
            color: None,
            health: 100.0,
            limbs: LimbTable::default(),
            joints_only: false,
            cut_limp: true,
            sever: Some("blood/sever".into()),
            drip: Some("blood/drip".into()),
            heartbeat: true,
            spurt_below: 1.0 / 3.0,
            guts_below: 1.0 / 3.0,
            guts_chance: 0.4,
            dying_time: 0.0,
            ending: Ending::Ragdoll,
        }
    }
}

impl Profile {
    /// Reads a profile. Keys that it leaves out are a human's.
    pub fn from_json(text: &str) -> Result<Arc<Self>, Error> {
        let profile: Self = json::parse(text)?;
        profile.validate().map_err(|error| match error {
            Error::Invalid { place, cause } => json::error_at(text, &[&place], cause),
            other => other,
        })?;
        Ok(Arc::new(profile))
    }

    /// Checks that every number is in range.
    pub fn validate(&self) -> Result<(), Error> {
        ensure((1e-3..=1e9).contains(&self.health), "health", "must be above 0, and at most a billion")?;
        ensure((0.0..=3600.0).contains(&self.dying_time), "dying_time", "must be from 0 to 3600 seconds")?;
        for (key, share) in
            [("spurt_below", self.spurt_below), ("guts_below", self.guts_below), ("guts_chance", self.guts_chance)]
        {
            ensure((0.0..=1.0).contains(&share), key, "must be from 0 to 1")?;
        }
        let mut rules = Segment::ALL.into_iter().filter_map(|segment| self.limbs.rule(segment));
        let sane = rules.all(|rule| {
            let mut speeds = rule.push.iter().chain(&rule.spin).chain(&rule.blow);
            rule.hit_points > 0.0
                && (0.0..=1.0).contains(&rule.radius)
                && rule.blow_height >= 0.1
                && speeds.all(|n| n.abs() <= 1000.0)
        });
        ensure(
            sane,
            "limbs",
            "needs hit points above 0, radii from 0 to 1, blows 0.1 m up or more, and speeds within 1000",
        )
    }
}

/// The weapons and profiles that a game has, and the effects that they bleed with.
#[derive(Debug)]
pub struct Rules {
    weapons: BTreeMap<String, Arc<Weapon>>,
    profiles: BTreeMap<String, Arc<Profile>>,
    pub(super) effects: Arc<Effects>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesFile {
    weapons: BTreeMap<String, Weapon>,
    profiles: Vec<Profile>,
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
        for spray in file.weapons.values().flat_map(|weapon| &weapon.sprays) {
            effects.index(&spray.effect)?;
        }
        let weapons =
            file.weapons.into_iter().map(|(name, weapon)| (name.clone(), Arc::new(Weapon { name, ..weapon })));
        let profiles = file.profiles.into_iter().map(|profile| (profile.name.clone(), Arc::new(profile)));
        Ok(Self { weapons: weapons.collect(), profiles: profiles.collect(), effects })
    }

    /// The weapon of this name.
    pub fn weapon(&self, name: &str) -> Result<&Arc<Weapon>, Error> {
        self.weapons.get(name).ok_or_else(|| Error::unknown("weapon", name, self.weapons.keys().map(String::as_str)))
    }

    /// Every weapon, in alphabetical order.
    pub fn weapons(&self) -> impl Iterator<Item = &Arc<Weapon>> {
        self.weapons.values()
    }

    /// The profile of this name.
    pub fn profile(&self, name: &str) -> Result<&Arc<Profile>, Error> {
        self.profiles.get(name).ok_or_else(|| Error::unknown("profile", name, self.profiles.keys().map(String::as_str)))
    }
}
