//! The game's own level, a floor and a wall, with its own ray casts.

use glam::Vec3;
use gristle_core::{Cast, Scenery, SurfaceHit, SurfaceId};

/// Each plane's normal, and its distance from the origin along that.
pub const PLANES: [(Vec3, f32); 2] = [(Vec3::Y, 0.0), (Vec3::Z, -1.2)];

pub struct Room;

impl Scenery for Room {
    fn cast(&self, casts: &[Cast], hits: &mut [Option<SurfaceHit>]) {
        for (cast, hit) in casts.iter().zip(hits) {
            let met = (0..).zip(PLANES).filter_map(|(id, (normal, offset))| {
                let [start, end] = [cast.from, cast.to].map(|point| normal.dot(point.into()) - offset - cast.radius);
                (end <= 0.0 && end < start)
                    .then(|| SurfaceHit::new((start / (start - end)).max(0.0), normal, SurfaceId(id)))
            });
            *hit = met.min_by(|a, b| a.share.total_cmp(&b.share));
        }
    }
}
