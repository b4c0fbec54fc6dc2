//! Blood that stays: stains and sheets that have had to make room, baked into tiles of texels.

mod oven;
mod patch;
mod shapes;
mod tile;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

pub(super) use oven::Oven;
pub(crate) use tile::{BLOCK, BakedTile, Block, COARSEST, FINEST};

use crate::gore::liquid::{Column, Picture, Sheet, Site, Spaces, Spot, TILE, Tiling};
use crate::{Region, StateHash};
use patch::{Dab, Patch};
use tile::{strength_of, texel_of};

/// Metres, and the least cosine between normals, within which a stain is on a tile's plane.
const SAME_PLANE: f32 = 0.008;
const SAME_NORMAL: f32 = 0.97;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Baked {
    pub tiles: Tiling<BakedTile>,
    /// The slot, the block and the strength of each part of the patch in hand.
    #[serde(skip)]
    painted: Vec<(usize, usize, f32)>,
    /// The part of a sheet that is being baked.
    #[serde(skip)]
    sheet_dabs: Vec<Dab>,
}

impl Baked {
    pub fn litres(&self) -> f64 {
        self.tiles.iter().map(|(_, tile)| f64::from(tile.litres())).sum()
    }

    /// Bakes a sheet, which holds some litres. Returns whether any of it is kept.
    pub(super) fn add_sheet(&mut self, sheet: &Sheet, picture: &Picture, litres: f32) -> bool {
        let patch = Patch::of_sheet(sheet, litres);
        let mut dabs = std::mem::take(&mut self.sheet_dabs);
        for column in patch.columns() {
            patch.sample_sheet(picture, column, &mut dabs);
            self.paint(&patch, column, FINEST, &dabs);
        }
        self.sheet_dabs = dabs;
        self.finish(&patch)
    }

    /// The texels along a side at which a patch is painted in a column.
    fn side_for(&self, patch: &Patch, column: Column) -> usize {
        let known = (patch.side < FINEST).then(|| self.tile_for(&patch.corners(column), column)).flatten();
        known.map_or(patch.side, |slot| self.tiles[slot].side)
    }

    fn tile_for(&self, corners: &[Spot; 2], column: Column) -> Option<usize> {
        let fits = |tile: &BakedTile| {
            gap(tile, corners) < SAME_PLANE && tile.site.spot(Vec3::ZERO).normal.dot(corners[0].normal) > SAME_NORMAL
        };
        self.tiles.in_column(column).find(|(_, tile)| fits(tile)).map(|(slot, _)| slot)
    }

    /// Adds one column of a patch, which has been sampled at `side` texels along a side.
    fn paint(&mut self, patch: &Patch, column: Column, side: usize, dabs: &[Dab]) {
        let Some(first) = dabs.first() else { return };
        let corners = patch.corners(column);
        let slot = self.tile_for(&corners, column).unwrap_or_else(|| {
            self.tiles.insert(BakedTile::new(Site::new(column, &patch.spot), side, first.color, first.wetted))
        });
        while self.tiles[slot].side < side {
            self.tiles.replace(slot, self.tiles[slot].finer());
        }
        self.tiles.touch(slot);
        let tile = &mut self.tiles[slot];
        tile.thickness = tile.thickness.max(patch.thickness + gap(tile, &corners));
        let metres = BLOCK as f32 * TILE / side as f32;
        for dab in dabs {
            let corner = Vec2::from(dab.block.map(f32::from)) * metres;
            tile.used = [tile.used[0].min(corner), tile.used[1].max(corner + metres)];
            let block = tile.block_of(dab.block.map(|blocks| usize::from(blocks) * BLOCK));
            self.painted.push((slot, block, add_to_block(tile, block, dab)));
        }
    }

    /// Shares a patch's litres out, once all its columns are painted. Returns whether any of it is kept.
    fn finish(&mut self, patch: &Patch) -> bool {
        let total: f32 = self.painted.iter().map(|(.., strength)| strength).sum();
        for (slot, block, strength) in self.painted.drain(..) {
            self.tiles[slot].blocks[block].litres += patch.litres * strength / total;
        }
        total > 0.0
    }

    /// Makes a tile coarser, or takes it out if it cannot be. Returns the litres that are lost.
    pub(super) fn shrink(&mut self, slot: usize) -> f32 {
        if self.tiles[slot].side > COARSEST {
            self.tiles.replace(slot, self.tiles[slot].coarser());
            return 0.0;
        }
        self.tiles.remove(slot).map_or(0.0, |tile| tile.litres())
    }

    /// Clears the texels in a region, and returns their litres.
    pub(super) fn wipe(&mut self, region: Region, only_fixed: bool, spaces: Spaces) -> f32 {
        let mut litres = 0.0;
        for slot in 0..self.tiles.slot_count() {
            let Some(site) = self.tiles.get(slot).map(|tile| tile.site) else { continue };
            let spot = spaces.spot(site.column.carrier, region.centre.into(), Vec3::Y);
            let centre = spot.filter(|spot| !only_fixed || spot.carrier.is_none()).map(|spot| site.place(spot.at));
            let is_near =
                |centre: &Vec3| centre.distance(site.on_plane(Vec2::splat(TILE / 2.0))) < region.radius + 2.0 * TILE;
            let Some(centre) = centre.filter(is_near) else { continue };
            let tile = &mut self.tiles[slot];
            for block in 0..tile.blocks.len() {
                let texels = tile.texels_of(block);
                let sum = |tile: &BakedTile| texels.iter().map(|&texel| strength_of(tile.texels[texel])).sum::<f32>();
                let before = sum(tile);
                for texel in texels {
                    let is_inside = site.on_plane(tile.place_of(texel)).distance(centre) < region.radius;
                    tile.texels[texel] *= u8::from(!is_inside);
                }
                let wiped = tile.blocks[block].litres * if before > 0.0 { 1.0 - sum(tile) / before } else { 0.0 };
                tile.blocks[block].litres -= wiped;
                litres += wiped;
            }
            self.tiles.touch(slot);
            if self.tiles[slot].texels.iter().all(|&texel| texel == 0) {
                litres += self.tiles.remove(slot).map_or(0.0, |tile| tile.litres());
            }
        }
        litres
    }

    pub(super) fn hash(&self, hash: &mut StateHash) {
        for (_, tile) in self.tiles.iter() {
            hash.floats(&[tile.litres()]);
            hash.number(tile.wetted ^ tile.side as u64);
        }
    }
}

/// The most metres that some spots are off a tile's plane.
fn gap(tile: &BakedTile, spots: &[Spot]) -> f32 {
    spots.iter().map(|spot| tile.site.rise(tile.site.place(spot.at)).abs()).fold(0.0, f32::max)
}

/// Adds strengths to a block's texels, mixes its colour and its age, and returns the sum of what it has added.
fn add_to_block(tile: &mut BakedTile, index: usize, dab: &Dab) -> f32 {
    let texels = tile.texels_of(index);
    let olds = texels.map(|texel| strength_of(tile.texels[texel]));
    for ((texel, old), new) in texels.into_iter().zip(olds).zip(dab.strengths) {
        tile.texels[texel] = texel_of(old + new);
    }
    let added: f32 = dab.strengths.iter().sum();
    let share = added / (added + olds.iter().sum::<f32>());
    let block = tile.blocks[index];
    let old = tile.wetted_of(&block);
    let wetted = old.saturating_add_signed(((dab.wetted as f64 - old as f64) * f64::from(share)) as i64);
    tile.wetted = tile.wetted.max(wetted);
    tile.blocks[index] = Block { wetted: wetted as u32, color: block.color.mixed(dab.color, share), ..block };
    added
}
