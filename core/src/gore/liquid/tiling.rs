//! A sparse store of tiles, with a stamp on each so that a copy takes only those that have changed.

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize, Serializer};

use super::{Column, Site};

/// A number that no other call in this process has returned, so that two stores never share one by chance. Nothing that
/// is drawn, stored or hashed depends on its value.
pub(crate) fn new_stamp() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

pub(crate) trait Tile: Clone {
    fn site(&self) -> &Site;

    /// The bytes that it has on the heap.
    fn heap_bytes(&self) -> usize;

    /// Whether it has detail to spare. That changes only when it is replaced.
    fn is_fine(&self) -> bool {
        false
    }

    /// Becomes a copy of `source`, in the memory that it has.
    fn copy_from(&mut self, source: &Self);
}

/// Tiles in slots that stay put. Whoever changes one through its index must [`Self::touch`] it.
#[derive(Clone, Deserialize)]
#[serde(from = "Vec<Option<T>>", bound = "T: Tile + Deserialize<'de>")]
pub(crate) struct Tiling<T> {
    slots: Vec<Option<T>>,
    /// Two slots of one index and one stamp hold the same.
    stamps: Vec<u64>,
    columns: BTreeSet<(Column, usize)>,
    free: BTreeSet<usize>,
    fine: BTreeSet<usize>,
    bytes: usize,
    /// In a copy, the tiles that its source no longer has, for their memory.
    spare: Vec<T>,
}

impl<T> Default for Tiling<T> {
    fn default() -> Self {
        Self {
            slots: Vec::new(),
            stamps: Vec::new(),
            columns: BTreeSet::new(),
            free: BTreeSet::new(),
            fine: BTreeSet::new(),
            bytes: 0,
            spare: Vec::new(),
        }
    }
}

impl<T: Tile> Tiling<T> {
    /// The bytes of a tile's slot, stamp and entry, in lists that may be half empty.
    pub const OVERHEAD: usize = 2 * (size_of::<Option<T>>() + size_of::<(u64, Column, usize)>());

    pub fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    /// One more than its highest slot.
    pub fn slot_count(&self) -> usize {
        self.slots.len()
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn get(&self, slot: usize) -> Option<&T> {
        self.slots.get(slot)?.as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, &T)> {
        self.slots.iter().enumerate().filter_map(|(slot, tile)| Some((slot, tile.as_ref()?)))
    }

    /// The number of tiles that are not fine.
    pub fn coarse_count(&self) -> usize {
        self.columns.len() - self.fine.len()
    }

    /// Every tile, from some slot on and then from the start. `cursor` can be any number.
    pub fn in_turn(&self, cursor: usize) -> impl Iterator<Item = (usize, &T)> {
        let first = cursor % self.slots.len().max(1);
        (first..self.slots.len()).chain(0..first).filter_map(|slot| Some((slot, self.get(slot)?)))
    }

    /// The same for the fine tiles, however few they are among the rest.
    pub fn fine_in_turn(&self, cursor: usize) -> impl Iterator<Item = (usize, &T)> {
        let first = cursor % self.slots.len().max(1);
        self.fine.range(first..).chain(self.fine.range(..first)).map(|&slot| (slot, &self[slot]))
    }

    pub fn in_column(&self, column: Column) -> impl Iterator<Item = (usize, &T)> {
        self.columns.range((column, 0)..=(column, usize::MAX)).map(|&(_, slot)| (slot, &self[slot]))
    }

    pub fn stamp(&self, slot: usize) -> u64 {
        self.stamps[slot]
    }

    pub fn touch(&mut self, slot: usize) {
        self.stamps[slot] = new_stamp();
    }

    pub fn insert(&mut self, tile: T) -> usize {
        let slot = self.free.pop_first().unwrap_or(self.slots.len());
        self.slots.resize_with(self.slots.len().max(slot + 1), || None);
        self.stamps.resize(self.slots.len(), 0);
        self.columns.insert((tile.site().column, slot));
        self.fine.extend(tile.is_fine().then_some(slot));
        self.bytes += tile.heap_bytes() + Self::OVERHEAD;
        self.slots[slot] = Some(tile);
        self.touch(slot);
        slot
    }

    /// Puts a tile of the same column in place of one.
    pub fn replace(&mut self, slot: usize, tile: T) {
        self.bytes = self.bytes + tile.heap_bytes() - self[slot].heap_bytes();
        if tile.is_fine() {
            self.fine.insert(slot);
        } else {
            self.fine.remove(&slot);
        }
        self.slots[slot] = Some(tile);
        self.touch(slot);
    }

    pub fn remove(&mut self, slot: usize) -> Option<T> {
        let tile = self.slots.get_mut(slot)?.take()?;
        self.columns.remove(&(tile.site().column, slot));
        self.free.insert(slot);
        self.fine.remove(&slot);
        self.bytes -= tile.heap_bytes() + Self::OVERHEAD;
        self.touch(slot);
        Some(tile)
    }

    /// Takes all that is drawn of `source`. Its tiles can then be gone through, but not found by column.
    pub fn copy_from(&mut self, source: &Self) {
        let count = self.slots.len().max(source.slots.len());
        self.slots.resize_with(count, || None);
        self.stamps.resize(count, 0);
        for (slot, (copy, own)) in self.slots.iter_mut().zip(&mut self.stamps).enumerate() {
            let stamp = source.stamps.get(slot).copied().unwrap_or(0);
            if std::mem::replace(own, stamp) == stamp {
                continue;
            }
            let Some(tile) = source.get(slot) else {
                self.spare.extend(copy.take());
                continue;
            };
            *copy = copy.take().or_else(|| self.spare.pop());
            copy.get_or_insert_with(|| tile.clone()).copy_from(tile);
        }
    }
}

impl<T> Index<usize> for Tiling<T> {
    type Output = T;

    fn index(&self, slot: usize) -> &T {
        self.slots[slot].as_ref().expect("nothing names a tile that has gone")
    }
}

impl<T> IndexMut<usize> for Tiling<T> {
    fn index_mut(&mut self, slot: usize) -> &mut T {
        self.slots[slot].as_mut().expect("nothing names a tile that has gone")
    }
}

impl<T: Tile> From<Vec<Option<T>>> for Tiling<T> {
    fn from(slots: Vec<Option<T>>) -> Self {
        let tiles = || slots.iter().enumerate().filter_map(|(slot, tile)| Some((slot, tile.as_ref()?)));
        Self {
            stamps: slots.iter().map(|_| new_stamp()).collect(),
            columns: tiles().map(|(slot, tile)| (tile.site().column, slot)).collect(),
            free: (0..slots.len()).filter(|&slot| slots[slot].is_none()).collect(),
            fine: tiles().filter(|(_, tile)| tile.is_fine()).map(|(slot, _)| slot).collect(),
            bytes: tiles().map(|(_, tile)| tile.heap_bytes() + Self::OVERHEAD).sum(),
            slots,
            spare: Vec::new(),
        }
    }
}

impl<T: Serialize> Serialize for Tiling<T> {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        self.slots.serialize(writer)
    }
}
