//! Keeps a hit on the point of skin that the game saw it strike.
//!
//! The game aims at the pose that it drew, gameplay has the pose of the last step, and the wound is made in the pose of
//! the next. On a running body the three are a hand's breadth apart, so the point is carried from each to the next.

use glam::{Affine3A, Vec3};
use gristle_core::{BodyId, BoneMatrix, Error, EventId, EventKind, Figure, Hit, Part, SegmentId};

use super::actor::{Actors, drawn};
use crate::{Blow, World};

/// The share of a body's height by which a hit may miss its capsules, which are only roughly its shape.
const WIDEST_MISS: f32 = 0.4;

fn affine(bone: &BoneMatrix) -> Affine3A {
    Affine3A::from_cols_array_2d(bone)
}

/// Each part of a figure, with the metres from its surface to a point.
fn gaps<'a>(figure: &Figure<'a>, point: Vec3) -> impl Iterator<Item = (&'a Part, f32)> + use<'a> {
    figure.capsules().map(move |(_, part, capsule)| (part, capsule.distance(point.into())))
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
        gaps(&seen, at).map(move |(part, gap)| (gap, part, seen, now))
    });
    let nearest = candidates.min_by(|a, b| a.0.total_cmp(&b.0));
    let place = || format!("the hit on body {}", body.0);
    let (gap, part, seen, now) = nearest.ok_or_else(|| Error::invalid(place(), "finds nothing left of it"))?;
    if gap > WIDEST_MISS * seen.model.height() * seen.size() {
        let cause = format!(
            "is {gap:.1} m from it. Either the point is not in metres with y up, or the body's joint matrices leave out \
             the transform of its entity"
        );
        return Err(Error::invalid(place(), cause));
    }
    let now_from_seen = affine(&now.bones[part.bone]) * affine(&seen.bones[part.bone]).inverse();
    let segment = part.id;
    let turned = now_from_seen.transform_vector3(direction).normalize_or(direction);
    world.hurt(body, segment, now_from_seen.transform_point3(at), turned, blow);
    Ok(segment)
}

/// The hits since the last step, each with the bone that it struck and the inverse of that bone's pose.
#[derive(Default)]
pub(super) struct PinnedHits(Vec<(EventId, usize, Affine3A)>);

fn holder<'a>(world: &'a World, hit: &Hit) -> Option<Figure<'a>> {
    world.figures().find(|figure| figure.body == hit.body && figure.segments.contains(hit.segment_id()))
}

impl PinnedHits {
    /// Notes where each hit is on its body, before a step.
    pub fn pin(&mut self, world: &World) {
        self.0.extend(world.untold.iter().filter_map(|event| {
            let EventKind::Hit(hit) = &event.kind else { return None };
            let figure = holder(world, hit)?;
            let parts = gaps(&figure, hit.at.into()).filter(|(part, _)| part.id == hit.segment_id());
            let (part, _) = parts.min_by(|a, b| a.1.total_cmp(&b.1))?;
            Some((event.id, part.bone, affine(&figure.bones[part.bone]).inverse()))
        }));
    }

    /// Moves each to the same place on its body, after the step.
    pub fn release(&mut self, world: &mut World) {
        let mut events = std::mem::take(&mut world.events);
        for (id, bone, rest_from_before) in self.0.drain(..) {
            let kind = events.iter_mut().find(|event| event.id == id).map(|event| &mut event.kind);
            let Some(EventKind::Hit(hit)) = kind else { continue };
            let Some(figure) = holder(world, hit) else { continue };
            let now_from_before = affine(&figure.bones[bone]) * rest_from_before;
            hit.at = now_from_before.transform_point3(hit.at.into()).into();
            hit.direction =
                now_from_before.transform_vector3(hit.direction.into()).normalize_or(hit.direction.into()).into();
        }
        world.events = events;
    }
}
