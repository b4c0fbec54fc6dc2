//! The torso, the thirteen segments that can come off it, and sets of them.

/// A stretch of a body between two cuts. In JSON they are `torso`, `head`, `armL`, `uplegR` and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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

impl Segment {
    pub(crate) const COUNT: usize = 14;

    /// Every segment, each after the one that carries it.
    pub const ALL: [Self; Self::COUNT] =
        [Torso, Head, ArmL, ForearmL, HandL, UplegL, LegL, FootL, ArmR, ForearmR, HandR, UplegR, LegR, FootR];

    /// The segment that carries this one.
    pub fn parent(self) -> Option<Self> {
        match self {
            Torso => None,
            Head | ArmL | ArmR | UplegL | UplegR => Some(Torso),
            _ => Some(Self::ALL[self as usize - 1]),
        }
    }

    /// The kind of piece that a cut here makes.
    pub fn piece(self) -> Option<PieceKind> {
        Some(match self {
            Torso => return None,
            Head => PieceKind::Skull,
            ArmL | ArmR => PieceKind::Arm,
            ForearmL | ForearmR => PieceKind::Forearm,
            HandL | HandR => PieceKind::Hand,
            UplegL | UplegR => PieceKind::Thigh,
            LegL | LegR => PieceKind::Shin,
            FootL | FootR => PieceKind::Foot,
        })
    }

    /// This segment and all that it carries.
    pub fn subtree(self) -> SegmentSet {
        let count = match self {
            Torso => return SegmentSet::ALL,
            Head => 1,
            // Each limb is three segments in a row.
            _ => 3 - (self as u16 - ArmL as u16) % 3,
        };
        SegmentSet(((1 << count) - 1) << self as u16)
    }

    /// Its parent, then that one's, and so on to the torso.
    pub(crate) fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |above| above.parent())
    }

    pub(crate) fn is_right(self) -> bool {
        self >= ArmR
    }

    /// The same segment on the other side. The torso and the head are their own.
    pub(crate) fn twin(self) -> Self {
        const SIDE: usize = ArmR as usize - ArmL as usize;
        match self {
            Torso | Head => self,
            _ if self.is_right() => Self::ALL[self as usize - SIDE],
            _ => Self::ALL[self as usize + SIDE],
        }
    }

    /// The next segment out along a limb.
    pub(crate) fn child(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied().filter(|next| self != Torso && next.parent() == Some(self))
    }
}

impl std::fmt::Display for Segment {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// A set of segments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SegmentSet(u16);

impl SegmentSet {
    /// A whole body.
    pub const ALL: Self = Self((1 << Segment::COUNT) - 1);

    /// Whether `segment` is in the set.
    pub fn contains(self, segment: Segment) -> bool {
        self.0 & (1 << segment as u16) != 0
    }

    /// Whether the set has no segment.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The segments, in the order of [`Segment::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Segment> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let segment = *Segment::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(segment)
        })
    }

    /// The cuts that lie open on a figure of these segments, each named by the segment beyond it.
    pub(crate) fn open_cuts(self) -> Self {
        let open = |s: &Segment| s.parent().is_some_and(|parent| self.contains(parent) != self.contains(*s));
        if self == Self::ALL { Self::default() } else { Self::ALL.iter().filter(open).collect() }
    }
}

impl From<Segment> for SegmentSet {
    fn from(segment: Segment) -> Self {
        Self(1 << segment as u16)
    }
}

impl From<SegmentSet> for u64 {
    fn from(set: SegmentSet) -> Self {
        set.0.into()
    }
}

impl FromIterator<Segment> for SegmentSet {
    fn from_iter<I: IntoIterator<Item = Segment>>(segments: I) -> Self {
        segments.into_iter().fold(Self::default(), |set, segment| set | segment.into())
    }
}

impl std::ops::BitOr for SegmentSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl std::ops::BitAnd for SegmentSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl std::ops::Sub for SegmentSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
