//! Pours a splat into a fresh stain that it lands in, so that a steady drip makes one puddle and not a hundred splats.

use serde::{Deserialize, Serialize};

use super::{Stain, StainKind};
use crate::gore::context::Context;
use crate::rolls::Key;

/// The cells of the spatial hash, and the metres along the side of each.
const CELLS: usize = 1 << 14;
const CELL_SIZE: f32 = 0.05;
/// Metres within which a cell's stain is really beside a splat, and not one of another place with the same hash.
const NEIGHBOURHOOD: f32 = 1.75 * CELL_SIZE;
/// The splats that one cell takes before more of them only thicken its largest.
const CROWD: u32 = 3;
/// How many of the latest stains that are larger than a cell are remembered.
const LARGE: usize = 16;
/// Seconds since it was last wetted for which a stain takes more blood.
const FRESH_SECONDS: f32 = 8.0;
/// The least cosine between the normals of two stains on one surface.
const SAME_SURFACE_COSINE: f32 = 0.9;
/// The share of a stain's radius within which a splat has landed inside it.
const INSIDE_RADIUS: f32 = 0.65;
/// The share of a splat's area that it adds to a shallow stain, and the share of that which a full one does not take.
const ADDED_AREA: f32 = 0.25;
const DEPTH_DAMPING: f32 = 0.8;
/// What each splat adds to another's depth, out of 1, and the share of its stretch that the other keeps.
const ADDED_DEPTH: f32 = 0.03;
const KEPT_STRETCH: f32 = 0.97;

/// The largest fresh splat in a small cube of space, and how many others have been laid there since it was.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Cell {
    slot: u32,
    crowd: u32,
}

/// Finds the stain under a splat. It holds only hints: whatever is in a slot now is checked before it is used.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Merger {
    /// By a hash of their place.
    cells: Vec<Cell>,
    /// A ring of the slots of the latest large stains, which reach over many cells.
    large: [usize; LARGE],
    next_large: usize,
}

impl Merger {
    /// Pours a splat into a larger, fresh stain that it landed inside, or beside in a crowded cell. Returns its slot.
    pub fn absorb(&mut self, splat: &Stain, slots: &mut super::Slots, context: &Context) -> Option<usize> {
        (splat.kind == StainKind::Splat).then_some(())?;
        self.cells.resize(CELLS, Cell::default());
        let slot = self.find_host(splat, slots, context)?;
        let stain = slots.edit(slot).as_mut()?;
        stain.litres += splat.litres;
        let added = ADDED_AREA * splat.radius * splat.radius * (1.0 - DEPTH_DAMPING * stain.depth);
        stain.radius = (stain.radius * stain.radius + added).sqrt();
        if stain.kind == StainKind::Splat {
            // As it deepens it rounds out into a puddle.
            stain.depth = (stain.depth + ADDED_DEPTH).min(1.0);
            stain.stretch = 1.0 + (stain.stretch - 1.0) * KEPT_STRETCH;
        }
        stain.wetted = context.now;
        self.note_if_large(slot, stain);
        Some(slot)
    }

    fn find_host(&self, splat: &Stain, slots: &[Option<Stain>], context: &Context) -> Option<usize> {
        let holds = |stain: &Stain| {
            stain.radius >= splat.radius
                && stain.centre.distance(splat.centre) <= stain.radius * INSIDE_RADIUS * stain.spread(context)
        };
        let large = self.large.into_iter().find(|&slot| joinable(slots, slot, splat, context).is_some_and(holds));
        large.or_else(|| {
            let cell = self.cells[cell_of(splat)];
            let near = neighbour(cell, slots, splat, context)?;
            (holds(near) || (cell.crowd >= CROWD && near.radius >= splat.radius)).then_some(cell.slot as usize)
        })
    }

    /// Hears of a stain that [`Self::absorb`] did not take, and that has been given `slot`.
    pub fn note(&mut self, slot: usize, stain: &Stain, slots: &[Option<Stain>], context: &Context) {
        if stain.kind == StainKind::Splat {
            let cell = &mut self.cells[cell_of(stain)];
            *cell = match neighbour(*cell, slots, stain, context).filter(|_| cell.slot as usize != slot) {
                Some(largest) if largest.radius >= stain.radius => Cell { crowd: cell.crowd + 1, ..*cell },
                Some(_) => Cell { slot: slot as u32, crowd: cell.crowd + 1 },
                None => Cell { slot: slot as u32, crowd: 0 },
            };
        }
        self.note_if_large(slot, stain);
    }

    fn note_if_large(&mut self, slot: usize, stain: &Stain) {
        if stain.kind.is_puddle() && stain.radius > CELL_SIZE && !self.large.contains(&slot) {
            self.large[self.next_large] = slot;
            self.next_large = (self.next_large + 1) % LARGE;
        }
    }
}

fn cell_of(stain: &Stain) -> usize {
    let place = (stain.centre / CELL_SIZE).round().as_ivec3().to_array();
    place.into_iter().fold(Key(0), |key, part| key.with(part as u32)).0 as usize % CELLS
}

/// The stain in a slot, if it is fresh blood that `splat` could run into.
fn joinable<'a>(slots: &'a [Option<Stain>], slot: usize, splat: &Stain, context: &Context) -> Option<&'a Stain> {
    slots.get(slot)?.as_ref().filter(|stain| {
        stain.kind.is_puddle()
            && stain.normal.dot(splat.normal) > SAME_SURFACE_COSINE
            && stain.carrier == splat.carrier
            && stain.color == splat.color
            && stain.fading.is_none()
            && !stain.flows
            && context.since(stain.wetted) < FRESH_SECONDS
    })
}

/// A cell's stain, if `splat` is beside it and could run into it.
fn neighbour<'a>(cell: Cell, slots: &'a [Option<Stain>], splat: &Stain, context: &Context) -> Option<&'a Stain> {
    let stain = joinable(slots, cell.slot as usize, splat, context)?;
    (stain.centre.distance(splat.centre) < NEIGHBOURHOOD).then_some(stain)
}
