//! What happens to blood on the level in the long run: it is baked, grows coarser as memory runs out, or is wiped away.

use glam::Vec3;

use super::baked::BakedTile;
use super::{Stain, Stains};
use crate::Region;
use crate::gore::context::Context;
use crate::gore::liquid::{Picture, Sheet, Site, Spaces, Tile, Tiling};

/// How many tiles are weighed to find one to shrink.
const CANDIDATES: usize = 48;
/// How many sheets are looked through for those.
const MOST_SEARCHED: usize = 256;
/// The share of the memory that the coarsest tiles may fill. With all of it, no new blood could flow or keep its detail.
const MOST_COARSE_SHARE: f32 = 0.7;
/// The share of the memory that is kept clear for blood to flow into.
const SPARE_SHARE: f32 = 0.1;
/// The most tiles that one step shrinks.
const MOST_SHRUNK: usize = 256;

/// A tile that could be made smaller.
#[derive(Clone, Copy)]
enum Shrinkable {
    Sheet(usize),
    Baked(usize),
}

impl Stains {
    /// The bytes of its sheets and its baked tiles.
    pub fn bytes(&self) -> usize {
        self.sheets.tiles.bytes() + self.baked.tiles.bytes()
    }

    /// Takes a stain that has no slot for baking, if the settings keep blood. Returns whether it has.
    pub(super) fn bake(&mut self, stain: &Stain, context: &Context) -> bool {
        // It dries from the end of its spreading.
        let wetted = (stain.wetted + context.rate.steps_in(stain.spread_time)).min(context.now);
        let spaces = Spaces { origin: context.fine_origin, carriers: &self.carriers };
        let is_kept = context.settings.keeps_blood() && !stain.flows && self.oven.put(stain, wetted, spaces);
        if self.oven.is_full() {
            self.finish_baking(context);
        }
        is_kept
    }

    /// It is due before tiles are taken away, and at the end of a step.
    pub fn finish_baking(&mut self, context: &Context) {
        while let Some(lost) = self.oven.bake_next(&mut self.baked, &context.crew) {
            self.tally.lost += f64::from(lost);
            self.keep_within(context.settings.max_blood_bytes(), usize::MAX, context);
        }
    }

    /// Makes room for the blood of the next step.
    pub(super) fn trim(&mut self, context: &Context) {
        let most = context.settings.max_blood_bytes();
        if !context.settings.keeps_blood() && !self.baked.tiles.is_empty() {
            self.tally.lost += std::mem::take(&mut self.baked).litres();
        }
        self.keep_within(most - (most as f32 * SPARE_SHARE) as usize, MOST_SHRUNK, context);
        self.keep_within(most, usize::MAX, context);
        self.sheets.most_bytes = most.saturating_sub(self.baked.tiles.bytes());
    }

    fn keep_within(&mut self, bytes: usize, most_shrunk: usize, context: &Context) {
        for _ in 0..most_shrunk {
            let Some(tile) = (self.bytes() > bytes).then(|| self.least_needed(context)).flatten() else { return };
            let lost = match tile {
                Shrinkable::Baked(slot) => self.baked.shrink(slot),
                Shrinkable::Sheet(slot) => {
                    let picture = Picture::of(&self.sheets.tiles, slot, context.now);
                    let sheet = self.sheets.tiles[slot].clone();
                    let litres = self.sheets.remove(slot);
                    let is_kept = context.settings.keeps_blood() && self.baked.add_sheet(&sheet, &picture, litres);
                    if is_kept { 0.0 } else { litres }
                }
            };
            self.tally.lost += f64::from(lost);
        }
        self.sheets.most_bytes = context.settings.max_blood_bytes().saturating_sub(self.baked.tiles.bytes());
    }

    /// The largest, oldest and farthest of the next few tiles that are at rest and can be made coarser. Failing those, it
    /// is one that is still flowing, and only then one that would go, unless those have more than their share.
    fn least_needed(&mut self, context: &Context) -> Option<Shrinkable> {
        self.tile_cursor = self.tile_cursor.wrapping_add(CANDIDATES);
        let spaces = self.spaces(context);
        let score = |site: &Site, bytes: usize, wetted: u64| {
            let place = spaces
                .world_from_tile(site)
                .map_or(Vec3::ZERO, |world_from_tile| world_from_tile.translation.as_vec3());
            bytes as f32 * (1.0 + context.since(wetted)) * (1.0 + place.distance(self.latest))
        };
        let cursor = self.tile_cursor;
        let sheets = |is_awake: bool| {
            let near = self.sheets.tiles.in_turn(cursor).take(MOST_SEARCHED);
            let scored = near.filter(move |(_, sheet)| sheet.is_awake() == is_awake).take(CANDIDATES);
            scored.map(|(slot, sheet)| (Shrinkable::Sheet(slot), score(&sheet.site, Sheet::BYTES, sheet.stirred)))
        };
        let baked = &self.baked.tiles;
        let scored = |(slot, tile): (usize, &BakedTile)| {
            (Shrinkable::Baked(slot), score(&tile.site, tile.heap_bytes(), tile.wetted))
        };
        let by_score = |a: &(Shrinkable, f32), b: &(Shrinkable, f32)| a.1.total_cmp(&b.1);
        let resting = || sheets(false).chain(baked.fine_in_turn(cursor).take(CANDIDATES).map(scored)).max_by(by_score);
        let coarsest =
            || baked.in_turn(cursor).filter(|(_, tile)| !tile.is_fine()).take(CANDIDATES).map(scored).max_by(by_score);
        let coarse_bytes = baked.coarse_count() * (BakedTile::LEAST_BYTES + Tiling::<BakedTile>::OVERHEAD);
        let is_clogged = coarse_bytes as f32 > MOST_COARSE_SHARE * context.settings.max_blood_bytes() as f32;
        let worst =
            if is_clogged { coarsest() } else { resting().or_else(|| sheets(true).max_by(by_score)).or_else(coarsest) };
        worst.map(|(tile, _)| tile)
    }

    /// Takes all the blood in a region away. A stain that it only cuts is baked first, so that its other part stays. One
    /// that cannot be baked goes if most of it is there.
    pub fn wipe(&mut self, region: Region, context: &Context) {
        for slot in 0..self.slots.len() {
            let Some(stain) = self.slots[slot].filter(|stain| stain.fading.is_none()) else { continue };
            let spaces = self.spaces(context);
            let Some(spot) = spaces.spot(stain.carrier, region.centre.into(), Vec3::Y) else { continue };
            let offset = (spot.at - spaces.stored(stain.carrier, stain.centre, stain.normal).at).as_vec3();
            let extent = stain.extent() * stain.radius;
            let lengthwise = offset.dot(stain.along).clamp(-extent.x, extent.x);
            let is_met = offset.distance(stain.along * lengthwise) < region.radius + extent.z;
            let is_covered = offset.length() + extent.max_element() < region.radius;
            if is_met && !is_covered && self.bake(&stain, context) {
                self.take(slot);
            } else if offset.length() + stain.radius / 2.0 < region.radius {
                self.tally.lost += f64::from(stain.litres);
                self.take(slot);
            }
        }
        self.wipe_tiles(region, false, context);
    }

    /// Removes the blood on fixed surfaces in a region. A stain goes if its middle is there.
    pub fn dig(&mut self, region: Region, context: &Context) {
        self.remove(|stain| stain.carrier.is_none() && region.contains(stain.centre));
        self.wipe_tiles(region, true, context);
    }

    fn wipe_tiles(&mut self, region: Region, is_dug: bool, context: &Context) {
        self.finish_baking(context);
        let spaces = Spaces { origin: context.fine_origin, carriers: &self.carriers };
        let litres = self.sheets.wipe(region, is_dug, spaces, context.now) + self.baked.wipe(region, is_dug, spaces);
        self.tally.lost += f64::from(litres);
    }

    /// Removes the tiles whose sites are `doomed`.
    pub(super) fn remove_tiles(&mut self, doomed: impl Fn(&Site) -> bool) {
        for slot in 0..self.sheets.tiles.slot_count() {
            if self.sheets.tiles.get(slot).is_some_and(|sheet| doomed(&sheet.site)) {
                self.tally.lost += f64::from(self.sheets.remove(slot));
            }
        }
        for slot in 0..self.baked.tiles.slot_count() {
            if self.baked.tiles.get(slot).is_some_and(|tile| doomed(&tile.site)) {
                self.tally.lost += f64::from(self.baked.tiles.remove(slot).map_or(0.0, |tile| tile.litres()));
            }
        }
    }
}
