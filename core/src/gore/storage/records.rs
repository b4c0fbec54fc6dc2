//! The sections of a save of the cosmetic side. Their records never change: see [`crate::stored::Section`].
//!
//! An age is a count of steps before the header's `now`.

use serde::{Deserialize, Serialize};

use super::authored::SavedAuthored;
use super::liquid::SavedLiquid;
use crate::rules::WoundShape;
use crate::stored::{
    SavedFacet, SavedFigure, SavedModel, SavedSegment, Section, Sections, same_variants, sane, sane_list,
};
use crate::{Error, GibKind, StainKind};

const HEADER: Section<Header> = Section::new("gore");
const MODELS: Section<Vec<SavedModel>> = Section::new("gore/models");
const FIGURES: Section<Vec<SavedFigure>> = Section::new("gore/figures");
const MARKS: Section<Vec<SavedVictim>> = Section::new("gore/marks");
const STAINS: Section<SavedStains> = Section::new("gore/stains");
const GUTS: Section<Vec<SavedGut>> = Section::new("gore/guts");
/// Version 2 adds the brain after the other kinds, and version 3 the part.
const GIBS: Section<Vec<SavedGib>> = Section::revised("gore/gibs", 3, |_, bytes| postcard::from_bytes(bytes));
const FACETS: Section<Vec<SavedFacet>> = Section::new("gore/facets");
const MARK_DETAILS: Section<Vec<SavedMarkDetail>> = Section::new("gore/mark-details");
const LIQUID: Section<SavedLiquid> = Section::new("gore/liquid");
const BODY_BLOOD: Section<Vec<SavedBodyBlood>> = Section::new("gore/body-blood");
const AUTHORED: Section<SavedAuthored> = Section::new("gore/authored");

/// Every section of a save of the cosmetic side.
pub struct GoreSave {
    pub(super) header: Header,
    pub(super) models: Vec<SavedModel>,
    pub(super) figures: Vec<SavedFigure>,
    pub(super) victims: Vec<SavedVictim>,
    pub(super) stains: SavedStains,
    pub(super) guts: Vec<SavedGut>,
    pub(super) gibs: Vec<SavedGib>,
    pub(super) facets: Vec<SavedFacet>,
    pub(super) mark_details: Vec<SavedMarkDetail>,
    pub(super) liquid: SavedLiquid,
    pub(super) body_blood: Vec<SavedBodyBlood>,
    pub(super) authored: SavedAuthored,
}

impl GoreSave {
    /// Adds its sections to a save's.
    pub fn put(&self, sections: &mut Sections) -> Result<(), Error> {
        sections.put(&HEADER, &self.header)?;
        sections.put(&MODELS, &self.models)?;
        sections.put(&FIGURES, &self.figures)?;
        sections.put(&MARKS, &self.victims)?;
        sections.put(&STAINS, &self.stains)?;
        sections.put(&GUTS, &self.guts)?;
        sections.put(&FACETS, &self.facets)?;
        sections.put(&MARK_DETAILS, &self.mark_details)?;
        sections.put(&LIQUID, &self.liquid)?;
        sections.put(&BODY_BLOOD, &self.body_blood)?;
        sections.put(&AUTHORED, &self.authored)?;
        sections.put(&GIBS, &self.gibs)
    }

    /// Takes its sections out of a save's.
    pub fn take(sections: &mut Sections) -> Result<Self, Error> {
        Ok(Self {
            header: sections.take(&HEADER)?,
            models: sections.take(&MODELS)?,
            figures: sections.take(&FIGURES)?,
            victims: sections.take(&MARKS)?,
            stains: sections.take(&STAINS)?,
            guts: sections.take(&GUTS)?,
            gibs: sections.take(&GIBS)?,
            facets: sections.take(&FACETS)?,
            mark_details: sections.take(&MARK_DETAILS)?,
            liquid: sections.take(&LIQUID)?,
            body_blood: sections.take(&BODY_BLOOD)?,
            authored: sections.take(&AUTHORED)?,
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Header {
    /// The catalog's name for the level, and the steps a second. What is not said is not checked.
    pub level: Option<String>,
    pub rate: Option<u32>,
    pub seed: Option<u64>,
    pub now: u64,
    #[serde(deserialize_with = "sane")]
    pub origin: [f32; 3],
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct SavedTransform {
    #[serde(deserialize_with = "sane")]
    pub position: [f32; 3],
    #[serde(deserialize_with = "sane")]
    pub rotation: [f32; 4],
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedVictim {
    pub body: u32,
    pub marks: Vec<SavedMark>,
    /// How black each eye is.
    #[serde(deserialize_with = "sane")]
    pub eyes: [f32; 2],
    pub hit_age: u64,
    pub death_age: Option<u64>,
}

/// A point of the skin, in its model's rest space.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedPoint {
    #[serde(deserialize_with = "sane")]
    pub position: [f32; 3],
    #[serde(deserialize_with = "sane")]
    pub normal: [f32; 3],
    pub segment: SavedSegment,
    pub bones: [u16; 4],
    #[serde(deserialize_with = "sane")]
    pub weights: [f32; 4],
}

#[derive(Serialize, Deserialize)]
pub(super) enum SavedCause {
    Hit,
    Spatter,
    Cut(SavedSegment),
    Gash(u32),
    Old,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedMark {
    pub cause: SavedCause,
    pub point: SavedPoint,
    #[serde(deserialize_with = "sane")]
    pub down: [f32; 3],
    #[serde(deserialize_with = "sane")]
    pub radius: f32,
    /// The length of its longest run or, of spatter, its density.
    #[serde(deserialize_with = "sane")]
    pub run: f32,
    #[serde(deserialize_with = "sane")]
    pub seed: f32,
    pub age: u64,
    pub wet_age: u64,
    pub wound: Option<SavedWound>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum SavedWoundShape {
    Gash,
    Puncture,
    Ragged,
    Crush,
    Belly,
}

impl SavedWoundShape {
    /// A newer shape is stored as a ragged one, and named in its [`SavedDetail`].
    pub fn nearest(shape: WoundShape) -> Self {
        match shape {
            WoundShape::Gash => Self::Gash,
            WoundShape::Puncture => Self::Puncture,
            WoundShape::Ragged | WoundShape::Crater | WoundShape::Bite => Self::Ragged,
            WoundShape::Crush => Self::Crush,
            WoundShape::Belly => Self::Belly,
        }
    }

    pub fn open(self) -> WoundShape {
        WoundShape::ALL[self as usize]
    }
}

/// The blood that is on a body, and that it has lost.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedBodyBlood {
    pub body: u32,
    #[serde(deserialize_with = "sane")]
    pub litres_and_drained: [f32; 2],
    /// For each of its saved marks: the colour, if that is another body's, and whether its runs have stopped.
    pub marks: Vec<(Option<[u8; 3]>, bool)>,
    pub smirches: Vec<SavedSmirch>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedSmirch {
    pub is_trickle: bool,
    pub point: SavedPoint,
    #[serde(deserialize_with = "sane")]
    pub line: [[f32; 3]; 2],
    /// A trickle has zeros.
    #[serde(deserialize_with = "sane")]
    pub down_and_tide: [f32; 4],
    #[serde(deserialize_with = "sane")]
    pub radius_and_seed: [f32; 2],
    pub color: [u8; 3],
    pub age: u64,
    pub wet_age: u64,
}

/// What a mark has beyond its own record.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedMarkDetail {
    pub body: u32,
    /// Its place in its body's list.
    pub mark: u32,
    pub detail: SavedDetail,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum SavedDetail {
    /// Without it, a wound goes straight in as far as is usual for its shape.
    Cavity {
        shape: SavedCavityShape,
        #[serde(deserialize_with = "sane")]
        into: [f32; 3],
        #[serde(deserialize_with = "sane")]
        reach: f32,
    },
    CleanCut,
    TornCut,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum SavedCavityShape {
    Gash,
    Puncture,
    Ragged,
    Crush,
    Belly,
    Crater,
    Bite,
}

same_variants!(WoundShape, SavedCavityShape: Gash, Puncture, Ragged, Crush, Belly, Crater, Bite);

#[derive(Serialize, Deserialize)]
pub(super) struct SavedWound {
    pub shape: SavedWoundShape,
    #[serde(deserialize_with = "sane")]
    pub along: [f32; 3],
    /// Half its length and half its width.
    #[serde(deserialize_with = "sane")]
    pub size: [f32; 2],
    #[serde(deserialize_with = "sane")]
    pub depth: f32,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct SavedStains {
    pub stains: Vec<SavedStain>,
    /// The moving surfaces that have any, each with the transform from its own space to the world.
    pub carriers: Vec<(u32, SavedTransform)>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum SavedStainKind {
    Splat,
    Pool,
    Drips,
    Smear,
    Run,
    Footprint,
}

same_variants!(StainKind, SavedStainKind: Splat, Pool, Drips, Smear, Run, Footprint);

/// On a moving surface, its vectors are in that surface's own space.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedStain {
    pub kind: SavedStainKind,
    #[serde(deserialize_with = "sane")]
    pub centre: [f32; 3],
    #[serde(deserialize_with = "sane")]
    pub normal: [f32; 3],
    #[serde(deserialize_with = "sane")]
    pub along: [f32; 3],
    #[serde(deserialize_with = "sane")]
    pub radius: f32,
    #[serde(deserialize_with = "sane")]
    pub stretch: f32,
    #[serde(deserialize_with = "sane")]
    pub depth: f32,
    #[serde(deserialize_with = "sane")]
    pub seed: f32,
    #[serde(deserialize_with = "sane")]
    pub spread_seconds: f32,
    #[serde(deserialize_with = "sane")]
    pub walls: [[f32; 2]; 2],
    pub color: [u8; 3],
    pub age: u64,
    pub wet_age: u64,
    pub carrier: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGut {
    pub body: u32,
    pub key: u64,
    pub color: [u8; 3],
    pub age: u64,
    pub anchor: SavedPoint,
    /// In the world, from the belly on.
    #[serde(deserialize_with = "sane_list")]
    pub points: Vec<[f32; 3]>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum SavedGibKind {
    Meat,
    LongBone,
    Shaft,
    Rib,
    Shard,
    Kidney,
    Liver,
    Heart,
    Lung,
    Intestine,
    Eye,
    Brain,
    Part,
}

same_variants!(GibKind, SavedGibKind: Meat, LongBone, Shaft, Rib, Shard, Kidney, Liver, Heart, Lung, Intestine, Eye, Brain, Part);

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGib {
    pub kind: SavedGibKind,
    pub key: u64,
    pub color: [u8; 3],
    /// Its flesh, fat, bone and organ. From the lowest byte up, each is the square roots of linear red, green and blue,
    /// and then the gloss.
    pub palette: [u32; 4],
    pub age: u64,
    pub transform: SavedTransform,
    #[serde(deserialize_with = "sane")]
    pub half_size: [f32; 3],
    #[serde(deserialize_with = "sane")]
    pub velocity: [f32; 3],
    pub asleep: bool,
}
