//! Keeps a hit on the point of skin that the game saw it strike.
//!
//! The game aims at the pose that it drew, and gameplay has the pose of the last step. On a running body the two are a
//! hand's breadth apart, so the point is carried from the one to the other.

use glam::{Affine3A, Vec3};
use gristle_core::{BodyId, BoneMatrix, Error, SegmentId};

use super::actor::{Actors, drawn};
use crate::{Blow, World};

/// The share of a body's height by which a hit may miss its capsules, which are only roughly its shape.
const WIDEST_MISS: f32 = 0.4;

fn affine(bone: &BoneMatrix) -> Affine3A {
    Affine3A::from_cols_array_2d(bone)
}

/// Strikes whichever part of a body, or of its pieces, is drawn nearest to a point.
pub(super) fn strike(
    world: &mut World,
    actors: &Actors,
    body: BodyId,
    at: Vec3,
    blow: &Blow,
) -> Result<SegmentId, Error> {
    let direction = blow.check()?;
    world.index_of(body)?;
    let candidates = world.figures().filter(|figure| figure.body == body).flat_map(|now| {
        let mut seen = now;
        seen.bones = drawn(actors, &now).unwrap_or(now.bones);
        seen.capsules().map(move |(_, part, capsule)| (capsule.distance(at.into()), part, seen, now))
    });
    let nearest = candidates.min_by(|a, b| a.0.total_cmp(&b.0));
    let place = || format!("the hit on body {}", body.0);
    let (gap, part, seen, now) = nearest.ok_or_else(|| Error::invalid(place(), "finds nothing left of it"))?;
    if gap > WIDEST_MISS * seen.model.height() * seen.size() {
        let cause = format!(
            "is {gap:.1} m from it. Either the `HostSpace` is not that of the point and the joint matrices, or those leave \
             out the transform of its entity"
        );
        return Err(Error::invalid(place(), cause));
    }
    let now_from_seen = affine(&now.bones[part.bone]) * affine(&seen.bones[part.bone]).inverse();
    let segment = part.id;
    let turned = now_from_seen.transform_vector3(direction).normalize_or(direction);
    world.hurt(body, segment, now_from_seen.transform_point3(at), turned, blow);
    Ok(segment)
}
