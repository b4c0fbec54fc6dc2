//! The segments of any creature: a person's, a tail's, and those of further limbs.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Error, PieceKind, Segment, SegmentSet};

/// Any segment of any creature. Whatever takes one takes a [`Segment`] too.
///
/// Beyond a person's there are *extra* segments, in chains of up to three that hang from the torso: `tail`, `tailMid` and
/// `tailTip`, and `limb1`, `limb1Mid` and `limb1Tip` up to `limb14`. Odd limbs are on the left. Wherever only a
/// [`Segment`] can be named, an extra segment counts as the torso.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SegmentId(pub(super) u8);

/// The segments in a limb.
const CHAIN: u8 = 3;
const FIRST_LIMB: u8 = Segment::ArmL as u8;
const FIRST_EXTRA: u8 = Segment::ALL.len() as u8;
const FIRST_NUMBERED: u8 = FIRST_EXTRA + CHAIN;

impl SegmentId {
    /// The base of a tail.
    pub const TAIL: Self = Self(FIRST_EXTRA);
    pub(crate) const TORSO: Self = Segment::Torso.id();
    pub(crate) const HEAD: Self = Segment::Head.id();
    pub(crate) const MOST_LIMBS: usize = 14;
    #[doc(hidden)]
    pub const COUNT: usize = FIRST_NUMBERED as usize + Self::MOST_LIMBS * CHAIN as usize;

    /// Every one, each after the one that carries it.
    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// A value for each, in the order of [`Self::index`].
    #[doc(hidden)]
    pub fn table<T>(mut value: impl FnMut(Self) -> T) -> [T; Self::COUNT] {
        std::array::from_fn(|index| value(Self(index as u8)))
    }

    #[doc(hidden)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The first segment of the numbered limb with this index, from 0.
    pub(crate) fn limb(index: usize) -> Option<Self> {
        (index < Self::MOST_LIMBS).then(|| Self(FIRST_NUMBERED + index as u8 * CHAIN))
    }

    /// The same segment of a person, unless it is an extra one.
    pub fn named(self) -> Option<Segment> {
        Segment::ALL.get(self.index()).copied()
    }

    #[doc(hidden)]
    pub fn or_torso(self) -> Segment {
        self.named().unwrap_or_default()
    }

    /// How many segments of its limb come before it. The torso and the head are in no limb.
    pub(crate) fn depth(self) -> Option<u8> {
        self.0.checked_sub(FIRST_LIMB).map(|along| along % CHAIN)
    }

    /// The segment that carries this one.
    pub fn parent(self) -> Option<Self> {
        (self != Self::TORSO).then(|| if self.depth() > Some(0) { Self(self.0 - 1) } else { Self::TORSO })
    }

    /// The next segment out along a limb.
    pub(crate) fn child(self) -> Option<Self> {
        self.depth().filter(|depth| depth + 1 < CHAIN).map(|_| Self(self.0 + 1))
    }

    /// Its parent, then that one's, and so on to the torso.
    pub(crate) fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |above| above.parent())
    }

    /// This segment and all that it carries.
    pub fn subtree(self) -> SegmentSet {
        match self {
            Self::TORSO => SegmentSet::ALL,
            _ => std::iter::successors(Some(self), |segment| segment.child()).collect(),
        }
    }

    /// The kind of piece that a cut here makes, whose rule it comes off by. Extra chains go by those of an arm.
    pub fn piece(self) -> Option<PieceKind> {
        use PieceKind::*;
        let Some(depth) = self.depth() else { return (self == Self::HEAD).then_some(Skull) };
        let is_leg = [Segment::UplegL, Segment::UplegR].into_iter().any(|thigh| thigh as u8 == self.0 - depth);
        Some(if is_leg { [Thigh, Shin, Foot] } else { [Arm, Forearm, Hand] }[usize::from(depth)])
    }

    pub(crate) fn is_right(self) -> bool {
        self.twin() < self
    }

    /// The same segment on the other side. The torso, the head and the tail are their own.
    pub(crate) fn twin(self) -> Self {
        const SIDE: u8 = Segment::ArmR as u8 - FIRST_LIMB;
        let across = |first: u8, side: u8| {
            if ((self.0 - first) / side).is_multiple_of(2) { self.0 + side } else { self.0 - side }
        };
        Self(match self.0 {
            FIRST_LIMB..FIRST_EXTRA => across(FIRST_LIMB, SIDE),
            FIRST_NUMBERED.. => across(FIRST_NUMBERED, CHAIN),
            middle => middle,
        })
    }
}

impl From<Segment> for SegmentId {
    fn from(segment: Segment) -> Self {
        segment.id()
    }
}

impl PartialEq<Segment> for SegmentId {
    fn eq(&self, segment: &Segment) -> bool {
        *self == segment.id()
    }
}

impl fmt::Display for SegmentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let along = ["", "Mid", "Tip"][usize::from(self.depth().unwrap_or(0))];
        match (self.named(), self.0.checked_sub(FIRST_NUMBERED)) {
            (Some(segment), _) => write!(f, "{segment}"),
            (None, None) => write!(f, "tail{along}"),
            (None, Some(place)) => write!(f, "limb{}{along}", place / CHAIN + 1),
        }
    }
}

impl fmt::Debug for SegmentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// The name of each, in order.
static NAMES: std::sync::LazyLock<[String; SegmentId::COUNT]> =
    std::sync::LazyLock::new(|| SegmentId::table(|segment| segment.to_string()));

impl FromStr for SegmentId {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::all().find(|segment| NAMES[segment.index()] == name);
        found.ok_or_else(|| Error::unknown("segment", name, NAMES.iter().map(String::as_str)))
    }
}

impl Serialize for SegmentId {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        if writer.is_human_readable() { writer.collect_str(self) } else { writer.serialize_u8(self.0) }
    }
}

impl<'de> Deserialize<'de> for SegmentId {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        if reader.is_human_readable() {
            return String::deserialize(reader)?.parse().map_err(de::Error::custom);
        }
        Self::all().nth(u8::deserialize(reader)?.into()).ok_or_else(|| de::Error::custom("no segment has that number"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_segment_reads_back_from_its_name_and_has_a_twin_of_its_own_kind() {
        for segment in SegmentId::all() {
            assert_eq!(segment.to_string().parse(), Ok(segment));
            assert_eq!((segment.twin().twin(), segment.twin().piece()), (segment, segment.piece()));
            assert!(segment.parent().is_none_or(|parent| parent < segment && parent.subtree().contains(segment)));
        }
        let [left, right] = ["limb3Mid", "limb4Mid"].map(|name| name.parse::<SegmentId>().unwrap());
        assert!(left.twin() == right && right.is_right() && !left.is_right());
    }
}
