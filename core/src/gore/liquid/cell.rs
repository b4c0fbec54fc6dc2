//! One cell of a sheet. Depths are in metres.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::{LITRES_A_CUBIC_METRE, TILE};
use crate::Porosity;

/// Cells along a tile's side, and metres along a cell's.
pub(crate) const SIDE: usize = 16;
pub(crate) const CELL: f32 = TILE / SIDE as f32;
/// The litres in a cell for each metre of depth.
pub(super) const LITRES_A_METRE: f32 = CELL * CELL * LITRES_A_CUBIC_METRE;
/// The ways out of a cell. That opposite to each is two further on.
pub(super) const WAYS: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
/// A cell's [`Cell::room`] when no wall is within a cell of it.
pub(crate) const OPEN_ROOM: i8 = i8::MAX;
/// The least depth that a liquid leaves behind it.
pub(super) const FILM: f32 = 0.000_14;

/// What lies one way from a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Exit {
    #[default]
    Unknown,
    Open,
    Wall,
    /// A wall that may move away.
    Door,
    /// An edge that blood is held back from, and one that it has gone over.
    Brink,
    Spout,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Cell {
    /// The height of the surface in tile space.
    pub floor: f32,
    pub liquid: f32,
    /// What has soaked in or clotted.
    pub held: f32,
    /// Its colour, as [`crate::Color::optical_depth`].
    pub tint: Vec3,
    /// The low bits of the step from which it dries.
    pub wetted: u32,
    /// It is `None` until a cast has found the surface.
    pub ground: Option<Porosity>,
    pub exits: [Exit; 4],
    /// From its middle to the nearest wall, in 127ths of a cell. It is negative just behind one.
    pub room: i8,
    /// How many cells it is from the edge of its pool.
    pub shore: u8,
    /// How hard it is to wet, from 0 to 255.
    pub grip: u8,
}

impl Cell {
    pub const UNKNOWN: Self = Self {
        floor: 0.0,
        liquid: 0.0,
        held: 0.0,
        tint: Vec3::ZERO,
        wetted: 0,
        ground: None,
        exits: [Exit::Unknown; 4],
        room: OPEN_ROOM,
        shore: 0,
        grip: 0,
    };

    /// The middle of the cell at an index, in tile space.
    pub fn centre(index: usize) -> Vec2 {
        (Vec2::new((index % SIDE) as f32, (index / SIDE) as f32) + 0.5) * CELL
    }

    /// The index of the cell that is nearest to a place in tile space.
    pub fn index_at(place: Vec2) -> usize {
        let [x, y] = (place / CELL).to_array().map(|cells| (cells as usize).min(SIDE - 1));
        y * SIDE + x
    }

    pub fn depth(&self) -> f32 {
        self.liquid + self.held
    }

    pub fn litres(&self) -> f32 {
        self.depth() * LITRES_A_METRE
    }

    /// Steps since it was wetted.
    pub fn age(&self, now: u64) -> u32 {
        (now as u32).wrapping_sub(self.wetted)
    }

    /// Takes some depth of liquid. What it has that is over `clotted` steps older sets first.
    #[inline]
    pub(super) fn receive(&mut self, depth: f32, tint: Vec3, wetted: u32, clotted: u32) {
        /// The share of what is held that counts towards the colour.
        const SHOWING: f32 = 0.3;
        let newer = wetted.wrapping_sub(self.wetted) as i32;
        if newer > clotted as i32 {
            self.held += std::mem::take(&mut self.liquid);
        }
        if self.room < 0 {
            self.room = OPEN_ROOM;
        }
        self.wetted = match self.liquid > 0.0 {
            true => self.wetted.wrapping_add_signed((newer as f32 * depth / (self.liquid + depth) + 0.5) as i32),
            false => wetted,
        };
        self.liquid += depth;
        self.tint += (tint - self.tint) * (depth / (self.liquid + self.held * SHOWING));
    }

    /// Loses all its blood, and returns the litres.
    pub(super) fn wipe(&mut self) -> f32 {
        let litres = self.litres();
        *self = Self { liquid: 0.0, held: 0.0, shore: 0, ..*self };
        litres
    }
}

impl Porosity {
    /// The depth that it can hold, and the depth that it takes in a second.
    pub(crate) fn thirst(self) -> (f32, f32) {
        match self {
            Self::Hard => (0.0, 0.0),
            Self::Soil => (0.005, 0.003),
            Self::Carpet => (0.004, 0.006),
            Self::Snow => (0.012, 0.02),
        }
    }
}
