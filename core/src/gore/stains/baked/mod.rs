//! Blood that stays: stains and sheets that have had to make room, baked into tiles of texels.

mod shapes;
mod tile;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

pub(crate) use tile::{BLOCK, BakedTile, Block, COARSEST, FINEST};

use super::Stain;
use crate::gore::liquid::{CELL, Column, Picture, Sheet, Site, Spaces, Spot, TILE, Tiling};
use crate::{Color, Region, StateHash};
use tile::{strength_of, texel_of};

/// A stain over the first of these square metres is baked coarsely, and one over the second not at all.
const LARGE_AREAS: [f32; 2] = [2.5, 500.0];
/// Metres, and the least cosine between normals, within which a stain is on a tile's plane.
const SAME_PLANE: f32 = 0.008;
const SAME_NORMAL: f32 = 0.97;
/// Metres off its plane that a stain shows on: the least, for each metre of its radius, and the most.
const LEAST_THICKNESS: f32 = 0.004;
const THICKNESS_PER_RADIUS: f32 = 0.35;
const MOST_THICKNESS: f32 = 0.02;
/// The strength below which nothing shows.
const FAINT: f32 = 0.02;

/// Something flat to bake.
struct Patch {
    spot: Spot,
    /// Half the sides of the rect of the grid that holds it.
    half: Vec2,
    side: usize,
    thickness: f32,
    litres: f32,
}

/// The blood at one point of a patch.
struct Sample {
    strength: f32,
    color: Color,
    wetted: u64,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Baked {
    pub tiles: Tiling<BakedTile>,
    /// The slot, the block and the strength of each part of the patch in hand.
    #[serde(skip)]
    painted: Vec<(usize, usize, f32)>,
}

impl Baked {
    pub fn litres(&self) -> f64 {
        self.tiles.iter().map(|(_, tile)| f64::from(tile.litres())).sum()
    }

    /// Bakes a stain as it is once it has spread. Returns whether any of it is kept.
    pub(super) fn add_stain(&mut self, stain: &Stain, wetted: u64, spaces: Spaces) -> bool {
        let spot = spaces.stored(stain.carrier, stain.centre, stain.normal);
        let across = stain.along.cross(stain.normal);
        let extent = stain.extent() * stain.radius;
        let area = extent.x * extent.z * std::f32::consts::PI;
        let side = if area < LARGE_AREAS[0] { FINEST } else { COARSEST };
        let reach = Vec2::new(extent.x, extent.z) + TILE / side as f32;
        let axes = spot.column().face.axes().as_mat3();
        let half = [axes.x_axis, axes.y_axis]
            .map(|axis| (Vec2::new(stain.along.dot(axis), across.dot(axis)) * reach).length());
        let thickness = (LEAST_THICKNESS + THICKNESS_PER_RADIUS * stain.radius).min(MOST_THICKNESS);
        let patch = Patch { spot, half: half.into(), side, thickness, litres: stain.litres };
        area < LARGE_AREAS[1]
            && self.paint(&patch, |offset, texel| {
                let place = Vec2::new(offset.dot(stain.along), offset.dot(across));
                let strength = if (place / reach).length_squared() < 1.0 { stain.strength(place, texel) } else { 0.0 };
                Sample { strength, color: stain.color, wetted }
            })
    }

    /// The same for a sheet, which holds some litres.
    pub(super) fn add_sheet(&mut self, sheet: &Sheet, picture: &Picture, litres: f32) -> bool {
        const FALLOFF: f32 = 0.005;
        let middle = Vec2::splat(TILE / 2.0);
        let [low, high] = sheet.relief;
        let spot = sheet.site.spot(sheet.site.on_plane(middle) + Vec3::Z * low.midpoint(high));
        let thickness = LEAST_THICKNESS + (high - low) / 2.0;
        let tile_from_grid = sheet.site.column.face.axes().as_mat3().transpose();
        self.paint(&Patch { spot, half: middle - CELL / 8.0, side: FINEST, thickness, litres }, |offset, _| {
            let node = picture.at(middle + (tile_from_grid * offset).truncate());
            let inside = (2.0 * (node.fill - Picture::OUTLINE)).min(node.room) * CELL;
            Sample {
                strength: shapes::strength_at(inside, FALLOFF, node.thickness),
                color: Color::from_optical_depth(node.tint),
                wetted: picture.wetted.saturating_sub(node.age as u64),
            }
        })
    }

    /// `sample` takes an offset from the patch's spot, and the metres across a texel.
    fn paint(&mut self, patch: &Patch, sample: impl Fn(Vec3, f32) -> Sample) -> bool {
        let home = Site::new(patch.spot.column(), &patch.spot);
        let centre = home.place(patch.spot.at).truncate();
        let [first, last] = [centre - patch.half, centre + patch.half].map(|corner| (corner / TILE).floor().as_ivec2());
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                self.paint_column(home.column.moved([x, y]), patch, &sample);
            }
        }
        let total: f32 = self.painted.iter().map(|(.., strength)| strength).sum();
        for (slot, block, strength) in self.painted.drain(..) {
            self.tiles[slot].blocks[block].litres += patch.litres * strength / total;
        }
        total > 0.0
    }

    fn paint_column(&mut self, column: Column, patch: &Patch, sample: &impl Fn(Vec3, f32) -> Sample) {
        let site = Site::new(column, &patch.spot);
        let centre = site.place(patch.spot.at);
        let corners =
            [-patch.half, patch.half].map(|half| (centre.truncate() + half).clamp(Vec2::ZERO, Vec2::splat(TILE)));
        let spots = corners.map(|corner| site.spot(site.on_plane(corner)));
        let gap = |tile: &BakedTile| {
            spots.iter().map(|spot| tile.site.rise(tile.site.place(spot.at)).abs()).fold(0.0, f32::max)
        };
        let fits = |tile: &BakedTile| {
            gap(tile) < SAME_PLANE && tile.site.spot(Vec3::ZERO).normal.dot(spots[0].normal) > SAME_NORMAL
        };
        let mut slot = self.tiles.in_column(column).find(|(_, tile)| fits(tile)).map(|(slot, _)| slot);
        let side = slot.map_or(0, |slot| self.tiles[slot].side).max(patch.side);
        let texel = TILE / side as f32;
        let blocks = side / BLOCK;
        let [first, last] =
            corners.map(|corner| (corner / texel).to_array().map(|texels| (texels as usize / BLOCK).min(blocks - 1)));
        let axes = column.face.axes().as_mat3();
        for [x, y] in (first[1]..=last[1]).flat_map(|y| (first[0]..=last[0]).map(move |x| [x, y])) {
            let corner = Vec2::new(x as f32, y as f32) * BLOCK as f32 * texel;
            let samples: [Sample; BLOCK * BLOCK] = std::array::from_fn(|index| {
                let place = corner + (Vec2::new((index % BLOCK) as f32, (index / BLOCK) as f32) + 0.5) * texel;
                sample(axes * (site.on_plane(place) - centre), texel)
            });
            let strongest = samples.iter().max_by(|a, b| a.strength.total_cmp(&b.strength));
            let Some(strongest) = strongest.filter(|sample| sample.strength > FAINT) else { continue };
            let slot = *slot.get_or_insert_with(|| {
                self.tiles.insert(BakedTile::new(site, side, strongest.color, strongest.wetted))
            });
            while self.tiles[slot].side < side {
                self.tiles.replace(slot, self.tiles[slot].finer());
            }
            let tile = &mut self.tiles[slot];
            tile.thickness = tile.thickness.max(patch.thickness + gap(tile));
            tile.used = [tile.used[0].min(corner), tile.used[1].max(corner + BLOCK as f32 * texel)];
            let added = add_to_block(tile, y * blocks + x, &samples, strongest);
            self.painted.push((slot, y * blocks + x, added));
        }
        slot.into_iter().for_each(|slot| self.tiles.touch(slot));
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

/// Adds strengths to a block's texels, mixes its colour and its age, and returns the sum of what it has added.
fn add_to_block(tile: &mut BakedTile, index: usize, samples: &[Sample; BLOCK * BLOCK], strongest: &Sample) -> f32 {
    let mut before = 0.0;
    for (texel, sample) in tile.texels_of(index).into_iter().zip(samples) {
        let strength = strength_of(tile.texels[texel]);
        before += strength;
        tile.texels[texel] = texel_of(strength + sample.strength);
    }
    let added: f32 = samples.iter().map(|sample| sample.strength).sum();
    let share = added / (added + before);
    let block = tile.blocks[index];
    let old = tile.wetted_of(&block);
    let wetted = old.saturating_add_signed(((strongest.wetted as f64 - old as f64) * f64::from(share)) as i64);
    tile.wetted = tile.wetted.max(wetted);
    tile.blocks[index] = Block { wetted: wetted as u32, color: block.color.mixed(strongest.color, share), ..block };
    added
}
