//! Finds the walls that stop a stain from spreading.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::Stain;
use crate::Cast;
use crate::scenery::Probe;

/// Metres over a stain's surface at which rays look for walls, so that they clear small bumps.
const RAY_HEIGHT: f32 = 0.03;
/// The rays that are cast round a stain, and how far they go, in its greatest semi-axis.
const RAYS: usize = 8;
const RAY_REACH: f32 = 1.5;
/// The least cosine between the normals that two neighbouring rays find on one flat face.
const FLAT_COSINE: f32 = 0.98;
/// The least sine of the angle between a wall and the stain's surface.
const UPRIGHT_SINE: f32 = 0.8;
/// The least cosine between the directions of two finds that are the same wall.
const SAME_WALL_COSINE: f32 = 0.9;
/// Metres. It keeps the divide finite for a wall through the stain's centre.
const LEAST_GAP: f32 = 1e-3;
/// Radii past its centre that a pool on a slope looks downhill for a wall.
const DOWNHILL_SIGHT: f32 = 0.3;
/// The share of the way to that wall that it then runs.
const DOWNHILL_RUN: f32 = 0.7;

/// The share of its way downhill that a pool on a slope runs. A wall holds it back, so that it banks up there.
pub(super) fn downhill_share(pool: &Stain, probe: &mut Probe) -> f32 {
    let ends = [pool.source(), pool.centre + pool.along * pool.radius * DOWNHILL_SIGHT];
    let [from, to] = ends.map(|point| point + pool.normal * RAY_HEIGHT);
    probe.one(Cast::ray(from, to)).flatten().map_or(1.0, |hit| hit.share * DOWNHILL_RUN)
}

/// The two nearest walls that cross a stain, as [`Stain::walls`] has them.
pub(super) fn find(stain: &Stain, probe: &mut Probe) -> [Vec2; 2] {
    let axes = [stain.along, stain.along.cross(stain.normal)];
    let in_plane = |vector: Vec3| Vec2::from(axes.map(|axis| axis.dot(vector)));
    let lift = stain.normal * RAY_HEIGHT;
    let source = stain.source() + lift;
    let reach = stain.extent().max_element() * stain.radius;
    let casts: [Cast; RAYS] = std::array::from_fn(|index| {
        let (sin, cos) = libm::sincosf(index as f32 * TAU / RAYS as f32);
        Cast::ray(source, stain.centre + lift + (axes[0] * cos + axes[1] * sin) * reach * RAY_REACH)
    });
    let mut hits = [None; RAYS];
    probe.cast(&casts, &mut hits);
    let mut walls = [Vec2::ZERO; 2];
    for (index, hit) in hits.iter().enumerate().filter_map(|(index, hit)| Some((index, (*hit)?))) {
        let into = -in_plane(hit.normal.into());
        // Blood flows round a pillar, so only a flat face that two rays meet stops it.
        let next = hits[(index + 1) % RAYS];
        let is_flat = next.is_some_and(|next| Vec3::from(next.normal).dot(hit.normal.into()) > FLAT_COSINE);
        if !is_flat || into.length() <= UPRIGHT_SINE {
            continue;
        }
        let into = into.normalize();
        let gap = into.dot(in_plane(Vec3::from(casts[index].point(hit.share)) - stain.centre));
        let wall = into / gap.max(LEAST_GAP);
        let is_its_slot =
            |slot: &Vec2| *slot == Vec2::ZERO || slot.normalize().dot(wall.normalize()) > SAME_WALL_COSINE;
        if let Some(slot) = walls.iter_mut().find(|slot| is_its_slot(slot)) {
            *slot = wall;
        }
    }
    walls
}
