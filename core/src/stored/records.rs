//! The records that the saves of gameplay and of gore both have. They never change: see [`super::sections`].

use bytemuck::Pod;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{BodyState, Error, Model, SegmentId, SegmentSet};

fn is_sane<T: Pod>(values: &[T]) -> bool {
    bytemuck::cast_slice::<T, f32>(values).iter().all(|number| number.abs() <= 1e9)
}

/// For `#[serde(deserialize_with)]`: floats that are finite, and within a billion of 0.
pub fn sane<'de, D: Deserializer<'de>, T: Pod + Deserialize<'de>>(reader: D) -> Result<T, D::Error> {
    Some(T::deserialize(reader)?).filter(|value| is_sane(&[*value])).ok_or_else(|| D::Error::custom("out of range"))
}

/// The same for a list.
pub fn sane_list<'de, D: Deserializer<'de>, T: Pod + Deserialize<'de>>(reader: D) -> Result<Vec<T>, D::Error> {
    Some(Vec::deserialize(reader)?).filter(|list| is_sane(list)).ok_or_else(|| D::Error::custom("out of range"))
}

/// The error for a record that reads, but holds what no save can.
pub fn impossible(what: &str) -> Error {
    Error::invalid("save", format!("is damaged: it has {what}"))
}

/// A segment, by the name that scenarios have for it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedSegment(String);

/// The segments in the order of their numbers in version 1.
const VERSION_1_SEGMENTS: [&str; 14] = [
    "torso", "head", "armL", "forearmL", "handL", "uplegL", "legL", "footL", "armR", "forearmR", "handR", "uplegR",
    "legR", "footR",
];

impl SavedSegment {
    pub fn new(segment: SegmentId) -> Self {
        Self(segment.to_string())
    }

    pub fn from_version_1(number: u8) -> Result<Self, Error> {
        let name = VERSION_1_SEGMENTS.get(usize::from(number)).ok_or_else(|| impossible("an unknown segment"))?;
        Ok(Self((*name).into()))
    }

    pub fn open(&self) -> Result<SegmentId, Error> {
        self.0.parse().map_err(|_| impossible("an unknown segment"))
    }

    /// Those of some segments that a model has.
    pub(super) fn list(segments: SegmentSet, model: &Model) -> Vec<Self> {
        model.segment_ids().filter(|&segment| segments.contains(segment)).map(Self::new).collect()
    }

    pub(super) fn open_list(list: &[Self]) -> Result<SegmentSet, Error> {
        list.iter().map(Self::open).collect()
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum SavedState {
    Standing,
    Crawling,
    Dying,
    Dead,
    Gone,
}

/// Converts both ways between an enum and the record of it, whose variants have the same names. A variant that is added
/// to one of them and not to the other does not compile, unless it is named after a semicolon with the one that stands for it.
macro_rules! same_variants {
    ($live:ident, $saved:ident: $($variant:ident),* $(; $other:ident as $stand_in:ident)*) => {
        impl From<$live> for $saved {
            fn from(live: $live) -> Self {
                match live { $($live::$variant => Self::$variant,)* $($live::$other => Self::$stand_in,)* }
            }
        }

        impl $saved {
            pub fn open(self) -> $live {
                match self { $(Self::$variant => $live::$variant),* }
            }
        }
    };
}
pub(crate) use same_variants;

same_variants!(BodyState, SavedState: Standing, Crawling, Dying, Dead, Gone; Fallen as Crawling);

/// A body or a piece.
#[derive(Serialize, Deserialize)]
pub struct SavedFigure {
    pub(super) body: u32,
    pub(super) piece: Option<u32>,
    pub(super) model: String,
    pub(super) profile: String,
    pub(super) segments: Vec<SavedSegment>,
    pub(super) state: SavedState,
    #[serde(deserialize_with = "sane")]
    pub(super) health: f32,
    #[serde(deserialize_with = "sane")]
    pub(super) presence: f32,
    /// Its skinning matrices. Empty for a body that has no pose.
    #[serde(deserialize_with = "sane_list")]
    pub(super) bones: Vec<[[f32; 3]; 4]>,
}

/// Enough of a model to tell whether it has been edited, and to carry a pose and marks over to it if so.
#[derive(Serialize, Deserialize)]
pub struct SavedModel {
    pub(super) name: String,
    /// Hashes of its bones at rest, and of its vertices.
    pub(super) skeleton: u64,
    pub(super) skin: u64,
    #[serde(deserialize_with = "sane")]
    pub(super) height: f32,
    pub(super) segments: Vec<SavedSegment>,
    pub(super) parts: Vec<SavedPart>,
}

/// A rigid part of a model, in its rest space.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedPart {
    pub segment: SavedSegment,
    pub bone: u32,
    #[serde(deserialize_with = "sane")]
    pub joint: [f32; 3],
    #[serde(deserialize_with = "sane")]
    pub centre: [f32; 3],
}

/// A body or a piece, in version 1.
#[derive(Deserialize)]
pub struct Version1Figure {
    body: u32,
    piece: Option<u32>,
    model: String,
    profile: String,
    /// A bit for each segment.
    segments: u16,
    state: SavedState,
    #[serde(deserialize_with = "sane")]
    health: f32,
    #[serde(deserialize_with = "sane")]
    presence: f32,
    #[serde(deserialize_with = "sane_list")]
    bones: Vec<[[f32; 3]; 4]>,
}

impl From<Version1Figure> for SavedFigure {
    fn from(old: Version1Figure) -> Self {
        let Version1Figure { body, piece, model, profile, segments, state, health, presence, bones } = old;
        let present = VERSION_1_SEGMENTS.into_iter().enumerate().filter(|(bit, _)| segments >> bit & 1 == 1);
        let segments = present.map(|(_, name)| SavedSegment(name.into())).collect();
        Self { body, piece, model, profile, segments, state, health, presence, bones }
    }
}

/// One plane that a slice has put through one segment of a figure, in its model's rest space.
#[derive(Serialize, Deserialize)]
pub struct SavedFacet {
    pub body: u32,
    pub piece: Option<u32>,
    pub segment: SavedSegment,
    /// What is kept has a dot product with the normal of at most the offset.
    #[serde(deserialize_with = "sane")]
    pub normal: [f32; 3],
    #[serde(deserialize_with = "sane")]
    pub offset: f32,
    pub is_torn: bool,
}
