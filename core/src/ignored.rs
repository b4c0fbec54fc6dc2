//! Counts of input that was passed over without an error.

use std::ops::Add;

use serde::{Deserialize, Serialize};

/// Why an input was passed over. A step cannot fail, and in a game some of these are normal, so they are counted instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum IgnoreReason {
    /// An event had the id of one that was acted on before, or was a body's second death. A rollback makes these.
    RepeatedEvent,
    /// It named a body that has no figure, or that has been removed.
    UnknownBody,
    /// It named a segment that neither the body nor any piece of it has, or one that cannot come off.
    MissingSegment,
    /// It was something that only the living do, and the body is dying or dead.
    NotAlive,
    /// A number was not finite or was out of its range, or a direction was all zeros.
    BadValue,
    /// A figure's pose had the wrong number of bones, or a number that is not finite. The figure keeps its last pose.
    BadPose,
    /// A figure was not of the model that its body first had.
    ChangedModel,
    /// It named an effect that no effects file has.
    UnknownEffect,
    /// The host's scenery or gib motion gave an answer that cannot be, such as a normal of zero.
    BadAnswer,
    /// There was no skin or level for it to land on.
    NoSurface,
    /// The settings or the rules have switched off what it asked for.
    SwitchedOff,
    /// There were more of them at once than the limit, as with a ninth lamp.
    OverLimit,
    /// A weapon or a profile named a mesh that [`Gore::add_meshes`](crate::Gore::add_meshes) has not given.
    UnknownMesh,
}

impl IgnoreReason {
    const ALL: [Self; 13] = [
        Self::RepeatedEvent,
        Self::UnknownBody,
        Self::MissingSegment,
        Self::NotAlive,
        Self::BadValue,
        Self::BadPose,
        Self::ChangedModel,
        Self::UnknownEffect,
        Self::BadAnswer,
        Self::NoSurface,
        Self::SwitchedOff,
        Self::OverLimit,
        Self::UnknownMesh,
    ];
}

/// How many inputs have been passed over so far, by reason. Add two together to get the counts of both. What serde makes
/// of it serves one build, as in a rollback.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ignored([u64; IgnoreReason::ALL.len()]);

impl Ignored {
    /// The count for one reason.
    pub fn count(&self, reason: IgnoreReason) -> u64 {
        self.0[reason as usize]
    }

    /// The count for all reasons.
    pub fn total(&self) -> u64 {
        self.0.into_iter().fold(0, u64::saturating_add)
    }

    /// Every reason with its count, which may be 0.
    pub fn iter(&self) -> impl Iterator<Item = (IgnoreReason, u64)> + use<> {
        IgnoreReason::ALL.into_iter().zip(self.0)
    }

    /// Counts one input.
    #[doc(hidden)]
    pub fn note(&mut self, reason: IgnoreReason) {
        self.note_many(reason, 1);
    }

    /// Counts several inputs.
    #[doc(hidden)]
    pub fn note_many(&mut self, reason: IgnoreReason, count: u64) {
        self.0[reason as usize] = self.count(reason).saturating_add(count);
    }

    /// The value of `outcome`, or else nothing, with its reason counted.
    #[doc(hidden)]
    pub fn unless<T>(&mut self, outcome: Result<T, IgnoreReason>) -> Option<T> {
        outcome.map_err(|reason| self.note(reason)).ok()
    }
}

/// The reasons that have a count, by name.
impl std::fmt::Debug for Ignored {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_map().entries(self.iter().filter(|&(_, count)| count > 0)).finish()
    }
}

impl Add for Ignored {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        other.iter().for_each(|(reason, count)| self.note_many(reason, count));
        self
    }
}

/// Gives `reason` unless `holds`.
pub(crate) fn require(holds: bool, reason: IgnoreReason) -> Result<(), IgnoreReason> {
    if holds { Ok(()) } else { Err(reason) }
}
