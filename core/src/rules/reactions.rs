//! The ways in which a body reacts, and how strong each is.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::error::{Error, ensure};

/// One thing that a body does of its own accord when it is hurt. In JSON they are `flinch`, `get_up` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reaction {
    /// The struck part is thrown along the blow, and springs back.
    Flinch,
    /// It steps to keep its balance.
    Stagger,
    /// It falls, alive.
    Knockdown,
    /// It gets back on its feet, or starts to crawl. The strength is its speed.
    GetUp,
    /// A hand goes to a wound or a stump.
    Clutch,
    /// It spares a hurt leg.
    Limp,
    /// A ruined arm hangs.
    Hang,
    /// Its face shows pain, and goes slack in death.
    Wince,
    /// It is killed outright, and the blow takes it down at once.
    Drop,
    /// Its knees give way as it dies.
    Buckle,
    /// It dies at a run, and carries on for a step or two.
    RunOn,
    /// Its hands go out to meet a fall.
    Brace,
    /// It curls and writhes on the ground.
    Writhe,
    /// It twitches as the last of its strength goes.
    Twitch,
    /// It weakens, collapses and dies as it bleeds. Only this one is off by default.
    BloodLoss,
    /// A limb hangs by a strip of flesh.
    HalfSevered,
    /// A corpse jerks when it is struck.
    Jerk,
    /// Its feet and hands meet steps and slopes.
    Footing,
}

impl Reaction {
    /// All that this release has.
    pub const ALL: &[Self] = &[
        Self::Flinch,
        Self::Stagger,
        Self::Knockdown,
        Self::GetUp,
        Self::Clutch,
        Self::Limp,
        Self::Hang,
        Self::Wince,
        Self::Drop,
        Self::Buckle,
        Self::RunOn,
        Self::Brace,
        Self::Writhe,
        Self::Twitch,
        Self::BloodLoss,
        Self::HalfSevered,
        Self::Jerk,
        Self::Footing,
    ];
}

impl std::fmt::Display for Reaction {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// Strengths for some reactions, from 0, which is off, to 2. The usual one is 1. In JSON it is `{"flinch": 0.5}`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "BTreeMap<Reaction, f32>", into = "BTreeMap<Reaction, f32>")]
pub struct Reactions([Option<f32>; Reaction::ALL.len()]);

impl Reactions {
    const STRONGEST: f32 = 2.0;

    /// Every one off, but that a body which is down gets up.
    pub fn none() -> Self {
        Self(std::array::from_fn(|index| Some(f32::from(Reaction::ALL[index] == Reaction::GetUp))))
    }

    /// The same with one strength set.
    pub fn with(mut self, reaction: Reaction, strength: f32) -> Result<Self, Error> {
        let place = format_args!("the strength of {reaction}");
        ensure((0.0..=Self::STRONGEST).contains(&strength), place, "must be from 0 to 2")?;
        self.0[reaction as usize] = Some(strength);
        Ok(self)
    }

    /// The strength that is set, or else the default.
    pub fn strength(&self, reaction: Reaction) -> f32 {
        self.0[reaction as usize].unwrap_or(f32::from(reaction != Reaction::BloodLoss))
    }

    /// These strengths, and those of `others` where none is set here.
    pub fn or(&self, others: &Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index].or(others.0[index])))
    }

    /// The same for one reaction.
    pub(crate) fn strength_or(&self, others: &Self, reaction: Reaction) -> f32 {
        self.0[reaction as usize].unwrap_or_else(|| others.strength(reaction))
    }
}

impl TryFrom<BTreeMap<Reaction, f32>> for Reactions {
    type Error = Error;

    fn try_from(strengths: BTreeMap<Reaction, f32>) -> Result<Self, Error> {
        strengths.into_iter().try_fold(Self::default(), |all, (reaction, strength)| all.with(reaction, strength))
    }
}

impl From<Reactions> for BTreeMap<Reaction, f32> {
    fn from(strengths: Reactions) -> Self {
        Reaction::ALL.iter().zip(strengths.0).filter_map(|(&reaction, strength)| Some((reaction, strength?))).collect()
    }
}
