//! Sets of segments.

use serde::{Deserialize, Serialize};

use super::segment_id::SegmentId;
use crate::Segment;

/// A set of segments.
///
/// [`Segment::Torso`] stands for every [extra segment](SegmentId) too, so a set that is made from it has them all, whether or
/// not a model does. A host that knows only a person's segments therefore draws a tail with the torso, until it is cut off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Bits", into = "Bits")]
pub struct SegmentSet(u64);

const NAMED: u64 = (1 << Segment::ALL.len()) - 1;
const EXTRA: u64 = SegmentSet::ALL.0 - NAMED;

/// A set as a number, in which an extra segment's bit says that it is not where the torso is. A person's set then has the
/// number that it had before there were extra segments.
#[derive(Serialize, Deserialize)]
#[serde(rename = "SegmentSet")]
struct Bits(u64);

fn against_torso(bits: u64) -> u64 {
    if bits & 1 == 1 { bits ^ EXTRA } else { bits }
}

impl From<Bits> for SegmentSet {
    fn from(Bits(bits): Bits) -> Self {
        Self(against_torso(bits)) & Self::ALL
    }
}

impl From<SegmentSet> for Bits {
    fn from(set: SegmentSet) -> Self {
        Self(set.into())
    }
}

impl From<SegmentSet> for u64 {
    fn from(set: SegmentSet) -> Self {
        against_torso(set.0)
    }
}

impl SegmentSet {
    /// A whole body.
    pub const ALL: Self = Self((1 << SegmentId::COUNT) - 1);
    pub(crate) const EXTRA: Self = Self(EXTRA);

    /// Whether `segment` is in the set.
    pub fn contains(self, segment: impl Into<SegmentId>) -> bool {
        self.0 & (1 << segment.into().index()) != 0
    }

    /// A bit for each segment, at its index.
    pub(crate) fn mask(self) -> u64 {
        self.0
    }

    /// Whether the set has no segment.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The segments that a person has too, in the order of [`Segment::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Segment> {
        self.ids().map_while(SegmentId::named)
    }

    /// All of the segments, each after the one that carries it. For a set with the torso in it, go through
    /// [`Model::segment_ids`](crate::Model::segment_ids) instead, which has only those that exist.
    pub fn ids(self) -> impl Iterator<Item = SegmentId> + Clone {
        let rests = std::iter::successors(Some(self.0), |left| Some(left & left.wrapping_sub(1)));
        rests.take_while(|&left| left != 0).map(|left| SegmentId(left.trailing_zeros() as u8))
    }

    /// The cuts that lie open on a figure of these segments, each named by the segment beyond it.
    pub(crate) fn open_cuts(self) -> Self {
        let missing = Self::ALL - self;
        let (few, others) = if self.contains(SegmentId::TORSO) { (missing, self) } else { (self, missing) };
        let hung_from = |segment: &SegmentId| segment.parent().is_some_and(|parent| others.contains(parent));
        let carried = few.ids().filter_map(SegmentId::child).filter(|&child| others.contains(child));
        few.ids().filter(hung_from).chain(carried).collect()
    }
}

impl From<SegmentId> for SegmentSet {
    fn from(segment: SegmentId) -> Self {
        Self(1 << segment.index())
    }
}

impl From<Segment> for SegmentSet {
    fn from(segment: Segment) -> Self {
        Bits(1 << segment as u8).into()
    }
}

impl FromIterator<SegmentId> for SegmentSet {
    fn from_iter<I: IntoIterator<Item = SegmentId>>(segments: I) -> Self {
        segments.into_iter().fold(Self::default(), |set, segment| set | segment.into())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_torso_stands_for_the_extra_segments_and_a_person_s_sets_keep_their_numbers() {
        assert_eq!(Segment::ALL.into_iter().collect::<SegmentSet>(), SegmentSet::ALL);
        assert_eq!([SegmentSet::ALL, Segment::Torso.into(), Segment::Head.into()].map(u64::from), [16383, 1, 2]);
        let docked = SegmentSet::ALL - SegmentId::TAIL.subtree();
        assert_eq!(serde_json::from_str::<SegmentSet>(&serde_json::to_string(&docked).unwrap()).unwrap(), docked);
        for set in [docked, SegmentId::TAIL.subtree()] {
            assert_eq!(set.open_cuts(), SegmentId::TAIL.into());
        }
    }
}
