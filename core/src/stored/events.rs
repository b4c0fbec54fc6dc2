//! For `#[serde(with)]`: a list of events in a checkpoint. They name weapons, so they have no form outside one.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::shared;
use crate::{BodyId, Cast, Event, EventId, EventKind, Hit, Reacted, Segment, SegmentId, Weapon};

#[derive(Serialize, Deserialize)]
struct Stored(EventId, #[serde(with = "KindKeys")] EventKind);

#[derive(Serialize, Deserialize)]
#[serde(remote = "EventKind")]
enum KindKeys {
    Hit(#[serde(with = "HitKeys")] Hit),
    Severed {
        body: BodyId,
        segment: Segment,
    },
    Died {
        body: BodyId,
    },
    Burst {
        body: BodyId,
        velocity: [f32; 3],
    },
    Shot {
        path: Cast,
        normal: Option<[f32; 3]>,
        #[serde(with = "shared")]
        weapon: Arc<Weapon>,
    },
    Landed {
        body: BodyId,
        at: [f32; 3],
        speed: f32,
    },
    Explosion {
        at: [f32; 3],
        radius: f32,
    },
    SeveredExtra {
        body: BodyId,
        segment: SegmentId,
    },
    Sliced {
        body: BodyId,
        at: [f32; 3],
        normal: [f32; 3],
        radius: f32,
        slivers: u32,
    },
    Reacted(Reacted),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Hit")]
struct HitKeys {
    body: BodyId,
    segment: Segment,
    extra: Option<SegmentId>,
    at: [f32; 3],
    direction: [f32; 3],
    damage: f32,
    #[serde(with = "shared")]
    weapon: Arc<Weapon>,
}

pub fn serialize<S: Serializer>(events: &[Event], writer: S) -> Result<S::Ok, S::Error> {
    writer.collect_seq(events.iter().map(|event| Stored(event.id, event.kind.clone())))
}

pub fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<Vec<Event>, D::Error> {
    Ok(Vec::deserialize(reader)?.into_iter().map(|Stored(id, kind)| Event { id, kind }).collect())
}

/// Adds `by` to every place in some events.
pub fn shift(events: &mut [Event], by: glam::Vec3) {
    let shift = |place: &mut [f32; 3]| *place = (glam::Vec3::from(*place) + by).into();
    for event in events {
        match &mut event.kind {
            EventKind::Hit(Hit { at, .. })
            | EventKind::Reacted(Reacted { at, .. })
            | EventKind::Landed { at, .. }
            | EventKind::Explosion { at, .. }
            | EventKind::Sliced { at, .. } => shift(at),
            EventKind::Shot { path, .. } => [&mut path.from, &mut path.to].into_iter().for_each(shift),
            EventKind::Severed { .. }
            | EventKind::SeveredExtra { .. }
            | EventKind::Died { .. }
            | EventKind::Burst { .. } => {}
        }
    }
}
