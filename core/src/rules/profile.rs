//! Kinds of body, as data.

use std::sync::Arc;

use serde::Deserialize;

use crate::error::{Error, ensure};
use crate::json::{self, SchemaKey, Version1, whole};
use crate::named::Shared;
use crate::{Color, Fluid, GibMix, LimbTable, Reactions, Segment, Tissue};

/// The full health that weapons' damage and joints' strength are stated for. They scale to any other.
pub(crate) const USUAL_HEALTH: f32 = 100.0;

/// How a body ends once it has no health.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// It falls, and stays as a corpse.
    Ragdoll,
    /// It bursts.
    Burst,
}

/// What blackens a body's eyes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum BlackEyes {
    /// Blows to the head, the nearer eye first.
    Blows,
    /// Low health, wherever it was lost.
    Health,
}

/// What comes out of a torn belly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum GutKind {
    /// A length of intestine, if its tissue has organs.
    Intestine,
    /// Three twisted cables, in its tissue's `fat`, `bone` and `organ` colours.
    Cables,
    /// Nothing. The belly never tears.
    None,
}

/// A kind of body. The default is a human.
#[derive(Clone, Debug, Deserialize, PartialEq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Profile {
    /// Its name, which sources of effects can ask for.
    pub name: String,
    #[serde(rename = "version")]
    _version: Version1,
    /// Its blood's colour, if that is not the settings'.
    pub color: Option<Color>,
    /// What it is made of under the skin.
    pub tissue: Tissue,
    /// On a model that is marked [by depth](crate::ModelDesc::by_depth): only pixels of this colour take marks.
    pub skin_color: Option<Color>,
    /// Its full health. Every threshold is a share of this.
    pub health: f32,
    /// How its limbs come off.
    #[cfg_attr(feature = "schema", schemars(with = "super::limb_table::TableKeys"))]
    pub limbs: LimbTable,
    /// Whether shots meet only its joints, and pass through the flesh between them.
    pub joints_only: bool,
    /// Whether its corpse and its pieces can still be cut.
    pub cut_limp: bool,
    /// Whether a blow along a limb wears it through at that place, in place of straining its joint. It reaches gameplay.
    pub wears_through: bool,
    /// The effect that bursts where a piece comes off, thrown the way the piece flies.
    pub sever: Option<String>,
    /// The effect that its wounds, stumps and pieces carry until they run dry.
    pub drip: Option<String>,
    /// The effect that it throws as it falls dead.
    pub death: Option<String>,
    /// The effect that it throws as it bursts.
    pub burst: Option<String>,
    /// How many old wounds it starts with, which never heal.
    #[serde(deserialize_with = "whole")]
    pub wounds: u32,
    /// The share of health below which gashes open, and it leaves drips as it walks.
    pub wounded_below: f32,
    /// What blackens its eyes.
    pub black_eyes: BlackEyes,
    /// The share of health below which its eyes blacken, if they go by health. At 0 they never do, by either rule.
    pub bruised_below: f32,
    /// The share of health at which it throws up, and leaves a smear as it drags itself.
    pub failing_below: f32,
    /// Whether its wounds spurt in time with a heart.
    pub heartbeat: bool,
    /// The share of health below which its deepest wound spurts.
    pub spurt_below: f32,
    /// The share of health below which its belly may tear.
    pub guts_below: f32,
    /// The chance that it is one of the bodies whose belly does.
    pub guts_chance: f32,
    /// What it breaks into.
    pub gibs: GibMix,
    /// Seconds that it is dying before its ending.
    pub dying_time: f32,
    /// How it ends.
    pub ending: Ending,
    /// The strength of each of its reactions, where a game has switched those on.
    pub reactions: Reactions,
    /// How its blood dries, flows and glows, and what it throws up.
    pub fluid: Fluid,
    /// What comes out of its belly.
    pub gut: GutKind,
    /// Up to eight names of meshes that it breaks into: `scrap`, or your own as `file.glb` or `file.glb#Node`. Unless
    /// `gibs.parts` says otherwise, they take the place of all its flesh.
    #[serde(deserialize_with = "json::at_most::<8, _, _>")]
    pub gib_meshes: Vec<String>,
    #[serde(rename = "$schema")]
    _schema: SchemaKey,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            name: "human".into(),
            _version: Version1,
            color: None,
            tissue: Tissue::default(),
            skin_color: None,
            health: USUAL_HEALTH,
            limbs: LimbTable::default(),
            joints_only: false,
            cut_limp: true,
            wears_through: false,
            sever: Some("blood/sever".into()),
            drip: Some("blood/drip".into()),
            death: Some("blood/death".into()),
            burst: Some("blood/burst".into()),
            wounds: 0,
            wounded_below: 2.0 / 3.0,
            black_eyes: BlackEyes::Blows,
            bruised_below: 0.9,
            failing_below: 0.25,
            heartbeat: true,
            spurt_below: 1.0 / 3.0,
            guts_below: 1.0 / 3.0,
            guts_chance: 0.4,
            gibs: GibMix::default(),
            dying_time: 0.0,
            ending: Ending::Ragdoll,
            reactions: Reactions::default(),
            fluid: Fluid::default(),
            gut: GutKind::Intestine,
            gib_meshes: Vec::new(),
            _schema: SchemaKey,
        }
    }
}

impl Shared for Profile {
    const KIND: &str = "profile";

    fn stands_for(&self, other: &Self) -> bool {
        self == other
    }
}

impl Profile {
    pub(crate) const MOST_MESHES: usize = 8;

    /// Reads a profile. Keys that it leaves out are a human's.
    pub fn from_json(text: &str) -> Result<Arc<Self>, Error> {
        json::parse_checked(text, Self::validate).map(Arc::new)
    }

    /// The names of the effects that it throws.
    pub fn effects(&self) -> impl Iterator<Item = &str> {
        [&self.sever, &self.drip, &self.death, &self.burst, &self.fluid.vomit].into_iter().flatten().map(String::as_str)
    }

    /// Whether there is anything to come out of its belly.
    pub(crate) fn has_gut(&self) -> bool {
        self.gut == GutKind::Cables || (self.gut == GutKind::Intestine && self.tissue.has_organs)
    }

    /// Checks that every number is in range.
    pub fn validate(&self) -> Result<(), Error> {
        ensure((1e-3..=1e9).contains(&self.health), "health", "must be from 0.001 to a billion")?;
        ensure((0.0..=3600.0).contains(&self.dying_time), "dying_time", "must be from 0 to 3600 seconds")?;
        ensure(self.gibs.is_sane(), "gibs", "needs weights of 0 or more, not all 0, and a size from 0.1 to 10")?;
        self.fluid.validate()?;
        let is_told_apart = self.color.is_some() || self.fluid.is_plain();
        ensure(
            is_told_apart,
            "fluid",
            "needs the profile to have a `color`, by which its blood is told from any other",
        )?;
        ensure(self.gib_meshes.len() <= Self::MOST_MESHES, "gib_meshes", "has more than the limit of 8 names")?;
        ensure(self.gib_meshes.iter().all(|name| !name.is_empty()), "gib_meshes", "has a name that is empty")?;
        ensure(self.gibs.parts.is_none() || !self.gib_meshes.is_empty(), "gibs.parts", "needs `gib_meshes`")?;
        ensure(self.wounds <= 16, "wounds", "must be at most 16")?;
        for (key, share) in [
            ("wounded_below", self.wounded_below),
            ("bruised_below", self.bruised_below),
            ("failing_below", self.failing_below),
            ("tissue.gloss", self.tissue.gloss),
            ("spurt_below", self.spurt_below),
            ("guts_below", self.guts_below),
            ("guts_chance", self.guts_chance),
        ] {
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
