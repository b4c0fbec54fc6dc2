//! Reads a save of the cosmetic side in version 1, which was one record.
//!
//! Its stains, gibs, wounds and transforms have the same bytes as the first version of the sections that hold them now.
//! Its segments were numbers, and it said nothing of its models.

use serde::Deserialize;

use super::records::*;
use crate::Error;
use crate::stored::{Kind, SavedSegment, Version1Figure, sane, sane_list};

#[derive(Deserialize)]
struct OldSave {
    level: String,
    rate: u32,
    seed: u64,
    now: u64,
    #[serde(deserialize_with = "sane")]
    origin: [f32; 3],
    figures: Vec<Version1Figure>,
    victims: Vec<OldVictim>,
    stains: SavedStains,
    guts: Vec<OldGut>,
    gibs: Vec<SavedGib>,
}

#[derive(Deserialize)]
struct OldVictim {
    body: u32,
    marks: Vec<OldMark>,
    #[serde(deserialize_with = "sane")]
    eyes: [f32; 2],
    hit_age: u64,
    death_age: Option<u64>,
}

#[derive(Deserialize)]
struct OldPoint {
    #[serde(deserialize_with = "sane")]
    position_and_normal: [[f32; 3]; 2],
    segment: u8,
    bones: [u16; 4],
    #[serde(deserialize_with = "sane")]
    weights: [f32; 4],
}

#[derive(Deserialize)]
enum OldCause {
    Hit,
    Spatter,
    Cut(u8),
    Gash(u32),
    Old,
}

#[derive(Deserialize)]
struct OldMark {
    cause: OldCause,
    point: OldPoint,
    #[serde(deserialize_with = "sane")]
    down: [f32; 3],
    #[serde(deserialize_with = "sane")]
    radius_run_and_seed: [f32; 3],
    age: u64,
    wet_age: u64,
    wound: Option<SavedWound>,
}

#[derive(Deserialize)]
struct OldGut {
    body: u32,
    key: u64,
    color: [u8; 3],
    age: u64,
    anchor: OldPoint,
    #[serde(deserialize_with = "sane_list")]
    points: Vec<[f32; 3]>,
}

/// `bytes` are those after the version.
pub(super) fn read(kind: Kind, bytes: &[u8]) -> Result<GoreSave, Error> {
    let OldSave { level, rate, seed, now, origin, figures, victims, stains, guts, gibs } = kind.inflate(bytes)?;
    Ok(GoreSave {
        header: Header { level: Some(level), rate: Some(rate), seed: Some(seed), now, origin },
        models: Vec::new(),
        figures: figures.into_iter().map(Into::into).collect(),
        victims: victims.into_iter().map(victim).collect::<Result<_, _>>()?,
        stains,
        guts: guts.into_iter().map(gut).collect::<Result<_, _>>()?,
        gibs,
        facets: Vec::new(),
        mark_details: Vec::new(),
        liquid: Default::default(),
        body_blood: Vec::new(),
        authored: Default::default(),
    })
}

fn victim(OldVictim { body, marks, eyes, hit_age, death_age }: OldVictim) -> Result<SavedVictim, Error> {
    Ok(SavedVictim { body, marks: marks.into_iter().map(mark).collect::<Result<_, _>>()?, eyes, hit_age, death_age })
}

fn mark(old: OldMark) -> Result<SavedMark, Error> {
    let cause = match old.cause {
        OldCause::Hit => SavedCause::Hit,
        OldCause::Spatter => SavedCause::Spatter,
        OldCause::Cut(segment) => SavedCause::Cut(SavedSegment::from_version_1(segment)?),
        OldCause::Gash(index) => SavedCause::Gash(index),
        OldCause::Old => SavedCause::Old,
    };
    let OldMark { down, radius_run_and_seed: [radius, run, seed], age, wet_age, wound, .. } = old;
    Ok(SavedMark { cause, point: point(old.point)?, down, radius, run, seed, age, wet_age, wound })
}

fn point(old: OldPoint) -> Result<SavedPoint, Error> {
    let OldPoint { position_and_normal: [position, normal], segment, bones, weights } = old;
    Ok(SavedPoint { position, normal, segment: SavedSegment::from_version_1(segment)?, bones, weights })
}

fn gut(OldGut { body, key, color, age, anchor, points }: OldGut) -> Result<SavedGut, Error> {
    Ok(SavedGut { body, key, color, age, anchor: point(anchor)?, points })
}
