//! Fits blood to a level that has been edited, since it was saved or during play.

use glam::{Affine3A, Vec3};

use super::{BakedTile, Stain, Stains};
use crate::gore::context::Context;
use crate::gore::liquid::{Sheet, Site, Spaces};
use crate::scenery::Probe;
use crate::{Cast, Placement, Scenery, SurfaceId};

/// Metres that the surface under a stain may have moved, for the stain to follow it.
const REACH: f32 = 0.05;
/// Metres within which a stain counts as lying on a surface already.
const TOUCHING: f32 = 0.005;
/// The least cosine between a stain's normal and that of a surface that it lies on.
const FACING_COSINE: f32 = 0.5;
/// Where rays look for a stain's surface: along it, as shares of half its length, and across it, in radii. A stain may
/// hang over an edge, so its middle alone will not do.
const SAMPLES: [[f32; 2]; 7] = [[0.0, 0.0], [-0.5, 0.0], [-1.0, 0.0], [0.5, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0]];
/// The most points of one tile that are tried.
const TRIES: usize = 8;

impl Stains {
    /// Moves each stain and each tile onto the surface that is under it now. Returns how many of each had none, and
    /// were dropped.
    pub fn reseat(&mut self, scenery: &dyn Scenery, context: &Context) -> (usize, usize) {
        let mut old = std::mem::take(self);
        self.sheets = std::mem::take(&mut old.sheets);
        self.baked = std::mem::take(&mut old.baked);
        let tiles = self.reseat_tiles(old.spaces(context), scenery);
        let mut dropped = 0;
        for stain in old.lasting() {
            // A prop may have been moved by the edit, or have been given another id.
            let own_place = stain.carrier.and_then(|surface| match scenery.placement(surface) {
                Placement::Moving(transform) => Some(transform.affine()),
                _ => None,
            });
            let on_own = own_place.and_then(|place| seat(stain, place, scenery));
            let saved_place = old.carriers.iter().find(|carrier| Some(carrier.surface) == stain.carrier);
            let seated = on_own
                .filter(|(_, surface)| Some(*surface) == stain.carrier)
                .or_else(|| seat(stain, saved_place.map_or(Affine3A::IDENTITY, |saved| saved.now.affine()), scenery));
            match seated.and_then(|(stain, surface)| self.attach(stain, Some(surface), scenery.placement(surface))) {
                Some(stain) => _ = self.put(stain),
                None => dropped += 1,
            }
        }
        (dropped, tiles)
    }

    /// Removes the fixed stains and tiles, where the scenery has taken surfaces away, that now lie on nothing.
    pub fn drop_unsupported(&mut self, scenery: &dyn Scenery, context: &Context) {
        let is_near = |point: Vec3| scenery.removals().iter().any(|region| region.contains(point));
        self.remove(|stain| {
            stain.carrier.is_none() && is_near(stain.centre) && seat(stain, Affine3A::IDENTITY, scenery).is_none()
        });
        let spaces = Spaces { origin: context.fine_origin, carriers: &self.carriers };
        let is_adrift = |site: &Site, points: Vec<Vec3>| {
            let world_from_tile = spaces.world_from_tile(site).filter(|_| site.column.carrier.is_none());
            world_from_tile.is_some_and(|placed| {
                points.iter().any(|point| is_near(placed.transform_point3(point.as_dvec3()).as_vec3()))
            }) && rise_of(site, points.into_iter(), spaces, scenery).is_none()
        };
        for slot in 0..self.sheets.tiles.slot_count() {
            if self.sheets.tiles.get(slot).is_some_and(|sheet| is_adrift(&sheet.site, wet_points(sheet).collect())) {
                self.tally.lost += f64::from(self.sheets.remove(slot));
            }
        }
        for slot in 0..self.baked.tiles.slot_count() {
            if self.baked.tiles.get(slot).is_some_and(|tile| is_adrift(&tile.site, baked_points(tile).collect())) {
                self.tally.lost += f64::from(self.baked.tiles.remove(slot).map_or(0.0, |tile| tile.litres()));
            }
        }
    }

    fn reseat_tiles(&mut self, saved: Spaces, scenery: &dyn Scenery) -> usize {
        let mut dropped = 0;
        for slot in 0..self.sheets.tiles.slot_count() {
            let Some(sheet) = self.sheets.tiles.get(slot) else { continue };
            let is_empty = wet_points(sheet).next().is_none();
            match rise_of(&sheet.site, wet_points(sheet), saved, scenery).or(is_empty.then_some(0.0)) {
                Some(rise) => self.sheets.tiles[slot].site.base += f64::from(rise),
                None => dropped += usize::from(self.sheets.remove(slot) > 0.0),
            }
        }
        for slot in 0..self.baked.tiles.slot_count() {
            let Some(tile) = self.baked.tiles.get(slot) else { continue };
            match rise_of(&tile.site, baked_points(tile), saved, scenery) {
                Some(rise) if rise.abs() < tile.thickness => {}
                Some(rise) => self.baked.tiles[slot].site.base += f64::from(rise),
                None => dropped += usize::from(self.baked.tiles.remove(slot).is_some()),
            }
        }
        for carrier in saved.carriers {
            self.carrier_of(Some(carrier.surface), Placement::Moving(carrier.now));
        }
        dropped
    }
}

/// A few points of a tile's own space that have blood on them.
fn wet_points(sheet: &Sheet) -> impl Iterator<Item = Vec3> {
    let known = || (0..sheet.cells.len()).filter(|&cell| sheet.cells[cell].depth() > 0.0);
    known().step_by(known().count() / TRIES + 1).map(|cell| sheet.floor_of(cell))
}

fn baked_points(tile: &BakedTile) -> impl Iterator<Item = Vec3> {
    let used = || (0..tile.texels.len()).filter(|&texel| tile.texels[texel] > 0);
    used().step_by(used().count() / TRIES + 1).map(|texel| tile.site.on_plane(tile.place_of(texel)))
}

/// Metres by which a tile's surface has risen, as the first of some points of tile space that find it say.
fn rise_of(site: &Site, points: impl Iterator<Item = Vec3>, saved: Spaces, scenery: &dyn Scenery) -> Option<f32> {
    let placement = site.column.carrier.map(|surface| scenery.placement(surface));
    let world_from_tile = match placement {
        Some(Placement::Moving(transform)) => transform.affine().as_daffine3() * site.grid_from_tile(),
        _ => saved.world_from_tile(site)?,
    };
    let rises = points.filter_map(|point| {
        let [from, to] =
            [REACH, -REACH].map(|rise| world_from_tile.transform_point3((point + Vec3::Z * rise).as_dvec3()).as_vec3());
        Some(REACH * (1.0 - 2.0 * Probe::unlimited(scenery).one(Cast::ray(from, to))??.share))
    });
    let least = rises.min_by(|a, b| a.abs().total_cmp(&b.abs()))?;
    Some(if least.abs() < TOUCHING { 0.0 } else { least })
}

/// A stain in the world, on the surface that it finds there.
fn seat(stain: &Stain, world_from_stored: Affine3A, scenery: &dyn Scenery) -> Option<(Stain, SurfaceId)> {
    let mut stain = Stain { carrier: None, ..*stain };
    stain.transform(world_from_stored);
    let across = stain.along.cross(stain.normal);
    let find = |reach: f32, [ahead, aside]: [f32; 2]| {
        let at = stain.centre + (stain.along * stain.stretch * ahead + across * aside) * stain.radius;
        let cast = Cast::ray(at + stain.normal * reach, at - stain.normal * reach);
        let hit = Probe::unlimited(scenery).one(cast).flatten()?;
        (Vec3::from(hit.normal).dot(stain.normal) > FACING_COSINE)
            .then(|| (Vec3::from(cast.point(hit.share)) - at, hit.surface))
    };
    // A stain shows on whatever is within its ellipsoid, so on uneven ground one that touches anywhere stays put.
    let touching = SAMPLES.into_iter().find_map(|sample| find(TOUCHING, sample));
    let (moved, surface) = match touching {
        Some((_, surface)) => (Vec3::ZERO, surface),
        None => SAMPLES.into_iter().find_map(|sample| find(REACH, sample))?,
    };
    Some((Stain { centre: stain.centre + moved, ..stain }, surface))
}
