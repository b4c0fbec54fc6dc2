//! The sections of a save of gameplay. Their records never change: see [`Section`].

use gristle_core::Error;
use gristle_core::stored::{
    SavedFacet, SavedFigure, SavedModel, SavedReflexes, SavedSegment, SavedStrengths, Section, Sections, sane,
    sane_list,
};
use serde::{Deserialize, Serialize};

const HEADER: Section<Header> = Section::new("gameplay");
const CRATERS: Section<Vec<SavedCrater>> = Section::new("gameplay/craters");
/// The ledger's JSON, which has a version of its own.
const LEDGER: Section<Option<String>> = Section::new("gameplay/ledger");
const MODELS: Section<Vec<SavedModel>> = Section::new("gameplay/models");
const BODIES: Section<Vec<SavedBody>> = Section::new("gameplay/bodies");
const PIECES: Section<Vec<SavedFlesh>> = Section::new("gameplay/pieces");
const FACETS: Section<Vec<SavedFacet>> = Section::new("gameplay/facets");
const WEAR: Section<Vec<SavedWear>> = Section::new("gameplay/wear");
const REACTIONS: Section<SavedReactions> = Section::new("gameplay/reactions");
const LASTING: Section<Vec<SavedLasting>> = Section::new("gameplay/lasting");

/// Every section of a save of gameplay.
pub(crate) struct WorldSave {
    pub(super) header: Header,
    pub(super) craters: Vec<SavedCrater>,
    pub(super) ledger: Option<String>,
    pub(super) models: Vec<SavedModel>,
    pub(super) bodies: Vec<SavedBody>,
    pub(super) pieces: Vec<SavedFlesh>,
    pub(super) facets: Vec<SavedFacet>,
    pub(super) wear: Vec<SavedWear>,
    pub(super) reactions: SavedReactions,
    pub(super) lasting: Vec<SavedLasting>,
}

impl WorldSave {
    pub fn put(&self, sections: &mut Sections) -> Result<(), Error> {
        sections.put(&HEADER, &self.header)?;
        sections.put(&CRATERS, &self.craters)?;
        sections.put(&LEDGER, &self.ledger)?;
        sections.put(&MODELS, &self.models)?;
        sections.put(&BODIES, &self.bodies)?;
        sections.put(&FACETS, &self.facets)?;
        sections.put(&WEAR, &self.wear)?;
        sections.put(&REACTIONS, &self.reactions)?;
        sections.put(&LASTING, &self.lasting)?;
        sections.put(&PIECES, &self.pieces)
    }

    pub fn take(sections: &mut Sections) -> Result<Self, Error> {
        Ok(Self {
            header: sections.take(&HEADER)?,
            craters: sections.take(&CRATERS)?,
            ledger: sections.take(&LEDGER)?,
            models: sections.take(&MODELS)?,
            bodies: sections.take(&BODIES)?,
            pieces: sections.take(&PIECES)?,
            facets: sections.take(&FACETS)?,
            wear: sections.take(&WEAR)?,
            reactions: sections.take(&REACTIONS)?,
            lasting: sections.take(&LASTING)?,
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Header {
    /// The catalog's name for the level, and the steps a second. What is not said is not checked.
    pub level: Option<String>,
    pub rate: Option<u32>,
    /// Hashes of the level's vertices, and of its triangles and the places of its props, which tell if it has been edited.
    pub level_vertices: Option<u64>,
    pub level_layout: Option<u64>,
    pub steps: u64,
    pub next_body: u32,
    pub next_piece: u32,
    #[serde(deserialize_with = "sane")]
    pub origin: [f32; 3],
    pub gravity: Option<[f32; 3]>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedCrater {
    #[serde(deserialize_with = "sane")]
    pub centre: [f32; 3],
    #[serde(deserialize_with = "sane")]
    pub radius: f32,
    #[serde(deserialize_with = "sane")]
    pub depth: f32,
}

/// What a body and a piece both have.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedFlesh {
    pub figure: SavedFigure,
    /// Only of the joints that have taken any.
    pub strains: Vec<SavedStrain>,
    /// The velocity and the spin of each rigid body that carries it.
    #[serde(deserialize_with = "sane_list")]
    pub motions: Vec<[[f32; 3]; 2]>,
}

/// The damage that a segment's joint has taken, out of a full health of 100.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedStrain {
    pub segment: SavedSegment,
    #[serde(deserialize_with = "sane")]
    pub damage: f32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedBody {
    pub flesh: SavedFlesh,
    pub walker: SavedWalker,
    pub driven: bool,
    /// The step in which a dying body ends, or in which a corpse fell.
    pub step: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedWalker {
    #[serde(deserialize_with = "sane")]
    pub feet: [f32; 3],
    #[serde(deserialize_with = "sane")]
    pub goal: [f32; 3],
    #[serde(deserialize_with = "sane")]
    pub yaw: f32,
    /// With none it has no goal.
    #[serde(deserialize_with = "sane")]
    pub speed: f32,
    /// Seconds into the clip that it is playing.
    #[serde(deserialize_with = "sane")]
    pub phase: f32,
    pub idle_clip: Option<String>,
    pub crawls: bool,
}

/// The damage that one place on a limb has taken, out of a full health of 100.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedWear {
    pub body: u32,
    pub piece: Option<u32>,
    pub segment: SavedSegment,
    /// The share of the way along its bone.
    #[serde(deserialize_with = "sane")]
    pub along: f32,
    #[serde(deserialize_with = "sane")]
    pub damage: f32,
}

/// Only of the bodies that have reacted, or have strengths of their own.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct SavedReactions {
    pub bodies: Vec<SavedReacting>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedReacting {
    pub body: u32,
    pub strengths: SavedStrengths,
    pub reflexes: Option<SavedReflexes>,
    /// Whether it is a ragdoll that is alive.
    pub is_fallen: bool,
    /// For a corpse that still moves: the seconds of that which have gone, and how many there are in all.
    #[serde(deserialize_with = "sane")]
    pub throes: [f32; 2],
}

/// A hit that is still going on.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedLasting {
    pub body: u32,
    /// The catalog's name for it.
    pub weapon: String,
    pub segment: SavedSegment,
    /// In rest space.
    #[serde(deserialize_with = "sane")]
    pub at_and_direction: [[f32; 3]; 2],
    #[serde(deserialize_with = "sane")]
    pub strength: f32,
    /// The steps in which it began, in which it next strikes, and after which it is over.
    pub steps: [u64; 3],
}
