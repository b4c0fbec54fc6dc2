//! Puts saved stains back on a level that has been edited.

use glam::{Affine3A, Vec3};

use super::{Stain, Stains};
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

impl Stains {
    /// Moves each stain onto the surface that is under it now. Returns how many had none, and were dropped.
    pub fn reseat(&mut self, scenery: &dyn Scenery) -> usize {
        let old = std::mem::take(self);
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
        dropped
    }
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
