//! The records of a save of the cosmetic side, in version 1. They never change.

use serde::{Deserialize, Serialize};

use crate::stored::{SavedFigure, sane, sane_list};

/// Each step in it is a count of steps before `now`.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedGore {
    pub rate: u32,
    pub seed: u64,
    pub now: u64,
    #[serde(deserialize_with = "sane")]
    pub origin: [f32; 3],
    pub figures: Vec<SavedFigure>,
    pub victims: Vec<SavedVictim>,
    pub stains: Vec<SavedStain>,
    pub carriers: Vec<(u32, SavedTransform)>,
    pub guts: Vec<SavedGut>,
    pub gibs: Vec<SavedGib>,
}

/// A position, then a quaternion.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedTransform(
    #[serde(deserialize_with = "sane")] pub [f32; 3],
    #[serde(deserialize_with = "sane")] pub [f32; 4],
);

#[derive(Serialize, Deserialize)]
pub(super) struct SavedVictim {
    pub body: u32,
    pub marks: Vec<SavedMark>,
    #[serde(deserialize_with = "sane")]
    pub eyes: [f32; 2],
    pub last_hit: u64,
    pub died: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedPoint {
    #[serde(deserialize_with = "sane")]
    pub rest_normal: [[f32; 3]; 2],
    pub segment: u8,
    pub bones: [u16; 4],
    #[serde(deserialize_with = "sane")]
    pub weights: [f32; 4],
}

#[derive(Serialize, Deserialize)]
pub(super) enum SavedCause {
    Hit,
    Spatter,
    Cut(u8),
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
    pub radius_run_seed: [f32; 3],
    pub born: u64,
    pub wetted: u64,
    pub wound: Option<SavedWound>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedWound {
    pub shape: u8,
    #[serde(deserialize_with = "sane")]
    pub along: [f32; 3],
    #[serde(deserialize_with = "sane")]
    pub length_width_depth: [f32; 3],
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedStain {
    pub kind: u8,
    #[serde(deserialize_with = "sane")]
    pub centre_normal_along: [[f32; 3]; 3],
    #[serde(deserialize_with = "sane")]
    pub radius_stretch_depth_seed_spread: [f32; 5],
    #[serde(deserialize_with = "sane")]
    pub walls: [[f32; 2]; 2],
    pub color: [u8; 3],
    pub born: u64,
    pub wetted: u64,
    pub carrier: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGut {
    pub body: u32,
    pub key: u64,
    pub color: [u8; 3],
    pub born: u64,
    pub anchor: SavedPoint,
    /// From the belly on.
    #[serde(deserialize_with = "sane_list")]
    pub points: Vec<[f32; 3]>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGib {
    pub kind: u8,
    pub key: u64,
    pub color: [u8; 3],
    pub palette: [u32; 4],
    pub born: u64,
    pub transform: SavedTransform,
    #[serde(deserialize_with = "sane")]
    pub half_size_velocity: [[f32; 3]; 2],
    pub asleep: bool,
}
