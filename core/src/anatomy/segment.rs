//! The torso, and the thirteen segments that can come off a person.

/// A stretch of a body between two cuts. In JSON they are `torso`, `head`, `armL`, `uplegR` and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Segment {
    #[default]
    Torso,
    Head,
    ArmL,
    ForearmL,
    HandL,
    UplegL,
    LegL,
    FootL,
    ArmR,
    ForearmR,
    HandR,
    UplegR,
    LegR,
    FootR,
}

/// What a severed piece is called, after the segment at its cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum PieceKind {
    Skull,
    Arm,
    Forearm,
    Hand,
    Thigh,
    Shin,
    Foot,
}

use Segment::*;
use serde::{Deserialize, Serialize};

use super::segment_id::SegmentId;
use crate::SegmentSet;

impl Segment {
    /// Every segment, each after the one that carries it.
    pub const ALL: [Self; 14] =
        [Torso, Head, ArmL, ForearmL, HandL, UplegL, LegL, FootL, ArmR, ForearmR, HandR, UplegR, LegR, FootR];

    /// The segment that carries this one.
    pub fn parent(self) -> Option<Self> {
        self.id().parent().map(SegmentId::or_torso)
    }

    /// The kind of piece that a cut here makes.
    pub fn piece(self) -> Option<PieceKind> {
        self.id().piece()
    }

    /// This segment and all that it carries.
    pub fn subtree(self) -> SegmentSet {
        self.id().subtree()
    }

    /// Its place among the segments of every kind of body.
    pub const fn id(self) -> SegmentId {
        SegmentId(self as u8)
    }

    pub(crate) fn twin(self) -> Self {
        self.id().twin().or_torso()
    }
}

impl std::fmt::Display for Segment {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}
