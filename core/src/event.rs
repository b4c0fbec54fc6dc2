//! What gameplay tells the cosmetic side.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rolls::Key;
use crate::{BodyId, Cast, Reaction, Segment, SegmentId, Weapon};

/// Names an event. A step that is played again after a rollback gives its events the same ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EventId {
    /// The gameplay step in which it happened.
    pub step: u64,
    /// What it happened to, such as a body's number.
    pub source: u32,
    /// How many events that source already had in that step.
    pub sequence: u32,
}

impl EventId {
    pub(crate) fn key(self, seed: Key) -> Key {
        seed.with(self.step).with(self.source).with(self.sequence)
    }
}

/// One thing that happened in a step.
#[derive(Clone, Debug)]
pub struct Event {
    /// Its stable name.
    pub id: EventId,
    /// What happened.
    pub kind: EventKind,
}

/// The things that can happen.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum EventKind {
    /// A body, or a piece of one, was hurt.
    Hit(Hit),
    /// A segment came off, with those that it carries.
    Severed {
        /// Whose it was.
        body: BodyId,
        /// The segment at the cut.
        segment: Segment,
    },
    /// A body died.
    Died {
        /// Which one.
        body: BodyId,
    },
    /// A body was blown apart.
    Burst {
        /// Which one.
        body: BodyId,
        /// The velocity of what is left of it.
        velocity: [f32; 3],
    },
    /// A round flew. Any body that it hurt has a hit of its own.
    Shot {
        /// Its path, as far as it got.
        path: Cast,
        /// The normal of the level where it struck that.
        normal: Option<[f32; 3]>,
        /// What fired it.
        weapon: Arc<Weapon>,
    },
    /// A body or a piece came down on the level.
    Landed {
        /// Whose it is.
        body: BodyId,
        /// Where it touched.
        at: [f32; 3],
        /// How fast it was falling.
        speed: f32,
    },
    /// Something exploded. Each body that it hurt has a hit of its own.
    Explosion {
        /// Its centre.
        at: [f32; 3],
        /// How far it reaches.
        radius: f32,
    },
    /// An extra segment came off, with those that it carries.
    SeveredExtra {
        /// Whose it was.
        body: BodyId,
        /// The segment at the cut.
        segment: SegmentId,
    },
    /// A body, or a piece of one, was cut along a plane.
    #[non_exhaustive]
    Sliced {
        /// Whose it is.
        body: BodyId,
        /// The middle of the widest face that was opened.
        at: [f32; 3],
        /// The plane's unit normal.
        normal: [f32; 3],
        /// The radius of that face.
        radius: f32,
        /// How many parts came off that were too small to be pieces.
        slivers: u32,
    },
    /// A body started one of its reactions.
    Reacted(Reacted),
}

/// The start of a reaction, for which a game may play a sound.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reacted {
    /// Whose it is.
    pub body: BodyId,
    /// Which it is.
    pub reaction: Reaction,
    /// The segment that it is about, or the torso.
    pub segment: SegmentId,
    /// Where that segment starts.
    pub at: [f32; 3],
    /// The way that the blow or the body goes. It is all zeros for a reaction that has none.
    pub direction: [f32; 3],
    /// How strong it is. The usual is about 1.
    pub strength: f32,
}

impl EventKind {
    /// [`Self::Severed`] or [`Self::SeveredExtra`], whichever can name the segment.
    pub fn severed(body: BodyId, segment: impl Into<SegmentId>) -> Self {
        let segment = segment.into();
        segment.named().map_or(Self::SeveredExtra { body, segment }, |segment| Self::Severed { body, segment })
    }
}

/// A blow or a shot that landed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hit {
    /// Who was hit.
    pub body: BodyId,
    /// The segment that was struck, or the torso if that was an extra one.
    pub segment: Segment,
    /// The extra segment that was struck, if it was one.
    pub extra: Option<SegmentId>,
    /// A point on or near its skin, as it stood before this step.
    pub at: [f32; 3],
    /// The way the blow was travelling.
    pub direction: [f32; 3],
    /// Health taken.
    pub damage: f32,
    /// What did it.
    pub weapon: Arc<Weapon>,
}

impl Hit {
    /// A hit for the weapon's usual damage.
    pub fn new(
        body: BodyId,
        segment: impl Into<SegmentId>,
        at: impl Into<[f32; 3]>,
        direction: impl Into<[f32; 3]>,
        weapon: &Arc<Weapon>,
    ) -> Self {
        let segment = segment.into();
        Self {
            body,
            segment: segment.or_torso(),
            extra: segment.named().is_none().then_some(segment),
            at: at.into(),
            direction: direction.into(),
            damage: weapon.damage,
            weapon: weapon.clone(),
        }
    }

    /// The segment that was struck, extra or not.
    pub fn segment_id(&self) -> SegmentId {
        self.extra.unwrap_or(self.segment.id())
    }
}

/// The ids of recent events, in order.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Seen(VecDeque<EventId>);

impl Seen {
    /// Steps for which an id is remembered. No rollback reaches this far.
    const MEMORY: u64 = 1024;

    /// Whether `id` is new. It is not new the next time.
    pub fn insert(&mut self, id: EventId) -> bool {
        let Err(place) = self.0.binary_search(&id) else { return false };
        self.0.insert(place, id);
        while self.0.front().is_some_and(|oldest| id.step.saturating_sub(oldest.step) > Self::MEMORY) {
            self.0.pop_front();
        }
        true
    }
}
