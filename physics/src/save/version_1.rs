//! Reads a save of gameplay in version 1, which was one record.
//!
//! Its craters and walkers have the same bytes as the first version of the sections that hold them now. Its strains were
//! a list of fourteen, and it said nothing of its models.

use gristle_core::Error;
use gristle_core::stored::{Kind, SavedSegment, Version1Figure, sane, sane_list};
use serde::Deserialize;

use super::records::*;

#[derive(Deserialize)]
struct OldSave {
    level: String,
    level_vertices: u64,
    rate: u32,
    steps: u64,
    next_body: u32,
    next_piece: u32,
    #[serde(deserialize_with = "sane")]
    origin: [f32; 3],
    gravity: [f32; 3],
    craters: Vec<SavedCrater>,
    ledger: String,
    bodies: Vec<OldBody>,
    pieces: Vec<OldFlesh>,
}

#[derive(Deserialize)]
struct OldFlesh {
    figure: Version1Figure,
    #[serde(deserialize_with = "sane")]
    strains: [f32; 14],
    #[serde(deserialize_with = "sane_list")]
    motions: Vec<[[f32; 3]; 2]>,
}

#[derive(Deserialize)]
struct OldBody {
    flesh: OldFlesh,
    walker: SavedWalker,
    driven: bool,
    step: u64,
}

/// `bytes` are those after the version.
pub(super) fn read(kind: Kind, bytes: &[u8]) -> Result<WorldSave, Error> {
    let old: OldSave = kind.inflate(bytes)?;
    let body = |old: OldBody| {
        Ok(SavedBody { flesh: flesh(old.flesh)?, walker: old.walker, driven: old.driven, step: old.step })
    };
    Ok(WorldSave {
        header: Header {
            level: Some(old.level),
            rate: Some(old.rate),
            level_vertices: Some(old.level_vertices),
            level_layout: None,
            steps: old.steps,
            next_body: old.next_body,
            next_piece: old.next_piece,
            origin: old.origin,
            gravity: Some(old.gravity),
        },
        craters: old.craters,
        ledger: Some(old.ledger),
        models: Vec::new(),
        bodies: old.bodies.into_iter().map(body).collect::<Result<_, Error>>()?,
        facets: Vec::new(),
        lasting: Vec::new(),
        wear: Vec::new(),
        reactions: Default::default(),
        pieces: old.pieces.into_iter().map(flesh).collect::<Result<_, _>>()?,
    })
}

fn flesh(OldFlesh { figure, strains, motions }: OldFlesh) -> Result<SavedFlesh, Error> {
    let strain = |(number, damage)| Ok(SavedStrain { segment: SavedSegment::from_version_1(number)?, damage });
    Ok(SavedFlesh {
        figure: figure.into(),
        strains: (0..).zip(strains).map(strain).collect::<Result<_, Error>>()?,
        motions,
    })
}
