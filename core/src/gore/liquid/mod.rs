//! Blood that lies deep enough to flow.
//!
//! It lives in [`Sheets`]: square tiles of cells on whatever faces up, with no UVs. A cell learns its height and its walls
//! from ray casts when blood first reaches it, so the level's triangles never matter.

mod cell;
mod flow;
mod noise;
mod picture;
mod sheets;
mod site;
mod survey;
mod tiling;

pub(crate) use cell::{CELL, Cell, Exit, OPEN_ROOM, SIDE};
pub(crate) use flow::Spill;
pub(crate) use noise::{cell_rolls, noise, turned};
pub(crate) use picture::{NODES, Picture};
pub(crate) use sheets::{Address, Ripple, Sheet, Sheets, Wet};
pub(crate) use site::{Column, Face, MovingSurface, Site, Spaces, Spot, TILE};
pub(crate) use tiling::{Tile, Tiling, new_stamp};

/// The least height of the normal of a surface that blood flows over. On a steeper one it runs.
pub(crate) const LEVEL_NORMAL: f32 = 0.5;
/// Metres of depth at which a pool on a hard floor comes to rest.
pub(crate) const POOL_DEPTH: f32 = 0.0013;
pub(crate) const LITRES_A_CUBIC_METRE: f32 = 1000.0;
