//! Which tiles of blood the device has, and where they are in its atlas. It is only a cache: when it is full it starts again
//! with those that are in view.

use super::Arena;
use crate::gore::NODES;

/// Texels along a side of a page, which holds pictures of one size, and of the smallest atlas and the largest.
const PAGE: u32 = 128;
const LEAST_SIDE: u32 = 1024;
const MOST_SIDE: u32 = 4096;
/// The sizes of picture: a baked tile's, and last a sheet's two side by side.
const SIZES: [[u32; 2]; 5] = [[8; 2], [16; 2], [32; 2], [64; 2], [2 * NODES as u32, NODES as u32]];

/// Names a tile: 0 for a sheet or 1 for a baked one, and its slot.
pub(super) type TileId = (usize, usize);

/// Texels in staging memory, and the rect of the atlas that they go to.
#[derive(Clone, Copy)]
pub struct PageCopy {
    pub offset: u64,
    pub at: [u32; 2],
    pub size: [u32; 2],
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub at: [u32; 2],
    size: usize,
    /// The stamp of what the device has there, and the step that the ages in it are counted back from.
    sent: Option<u64>,
    pub wetted: u64,
}

pub struct Pages {
    /// Texels along a side of the atlas that it needs.
    pub side: u32,
    pub copies: Vec<PageCopy>,
    used_pages: u32,
    /// By size.
    free: [Vec<[u32; 2]>; SIZES.len()],
    entries: [Vec<Option<Entry>>; 2],
    unsent: Vec<(TileId, u64)>,
}

impl Default for Pages {
    fn default() -> Self {
        let entries = Default::default();
        Self {
            side: LEAST_SIDE,
            copies: Vec::new(),
            used_pages: 0,
            free: Default::default(),
            entries,
            unsent: Vec::new(),
        }
    }
}

impl Pages {
    /// Finds places for some tiles of these sizes. If the largest atlas cannot hold them all, the last get none.
    pub(super) fn admit(&mut self, tiles: impl Iterator<Item = (TileId, [u32; 2])> + Clone) {
        self.copies.clear();
        self.unsent.clear();
        let mut is_fresh = false;
        while tiles.clone().any(|(id, size)| self.place(id, size).is_none()) && !(is_fresh && self.side == MOST_SIDE) {
            self.side *= if is_fresh { 2 } else { 1 };
            self.forget();
            is_fresh = true;
        }
    }

    fn place(&mut self, (kind, slot): TileId, size: [u32; 2]) -> Option<()> {
        let class = SIZES.iter().position(|known| *known == size)?;
        let entries = &mut self.entries[kind];
        entries.resize(entries.len().max(slot + 1), None);
        if let Some(old) = entries[slot].take_if(|entry| entry.size != class) {
            self.free[old.size].push(old.at);
        }
        if entries[slot].is_none() {
            let across = self.side / PAGE;
            if self.free[class].is_empty() && self.used_pages < across * across {
                let corner = [self.used_pages % across * PAGE, self.used_pages / across * PAGE];
                let [columns, rows] = size.map(|texels| PAGE / texels);
                let places = (0..columns * rows)
                    .map(|index| [corner[0] + index % columns * size[0], corner[1] + index / columns * size[1]]);
                self.free[class].extend(places);
                self.used_pages += 1;
            }
            entries[slot] = Some(Entry { at: self.free[class].pop()?, size: class, sent: None, wetted: 0 });
        }
        Some(())
    }

    /// An admitted tile's entry. Unless the device has its `stamp`, `write` stages its texels and returns their offset, and the
    /// step that their ages are counted back from.
    pub(super) fn entry(
        &mut self,
        id: TileId,
        stamp: u64,
        arena: &mut Arena,
        write: impl FnOnce(&mut Arena) -> (u64, u64),
    ) -> Option<Entry> {
        let entry = self.entries[id.0].get_mut(id.1)?.as_mut()?;
        if entry.sent != Some(stamp) {
            let (offset, wetted) = write(arena);
            *entry = Entry { sent: None, wetted, ..*entry };
            self.copies.push(PageCopy { offset, at: entry.at, size: SIZES[entry.size] });
            self.unsent.push((id, stamp));
        }
        Some(*entry)
    }

    /// Notes that the copies have been recorded.
    pub fn mark_sent(&mut self) {
        for ((kind, slot), stamp) in self.unsent.drain(..) {
            self.entries[kind][slot].iter_mut().for_each(|entry| entry.sent = Some(stamp));
        }
    }

    /// Notes that the atlas has nothing in it.
    pub fn forget(&mut self) {
        self.used_pages = 0;
        self.free.iter_mut().for_each(Vec::clear);
        self.entries.iter_mut().for_each(Vec::clear);
    }
}
