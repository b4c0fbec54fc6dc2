//! The messages that Gristle sends to a game.

use std::fmt::Display;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gristle_core::{Cue, EventKind, Reaction, SegmentId, Weapon};

use crate::{GristleWorld, Stage};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Wounded>()
        .add_message::<Severed>()
        .add_message::<Sliced>()
        .add_message::<Died>()
        .add_message::<Reacted>()
        .add_message::<Landed>()
        .add_message::<Sound>()
        .add_message::<Refused>()
        .add_systems(PostUpdate, report.in_set(Stage::Show));
}

/// A body, or one of its pieces, was hurt.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct Wounded {
    /// The entity that has the [`Body`](crate::Body).
    pub body: Entity,
    /// The segment that was struck.
    pub segment: SegmentId,
    /// Where.
    pub at: Vec3,
    /// The way that the blow was travelling.
    pub direction: Vec3,
    /// The health that it took.
    pub damage: f32,
    /// What did it.
    pub weapon: Arc<Weapon>,
}

/// A segment came off, with those that it carries. Its entity is now among the body's [`Pieces`](crate::Pieces).
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Severed {
    /// Whose it was.
    pub body: Entity,
    /// The segment at the cut.
    pub segment: SegmentId,
}

/// A body, or one of its pieces, was cut along a plane.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Sliced {
    /// Whose it is.
    pub body: Entity,
    /// The middle of the widest face that was opened.
    pub at: Vec3,
    /// The plane's unit normal.
    pub normal: Vec3,
}

/// A body fell dead or burst. A corpse that is blown apart later has a second one.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Died {
    /// Which one.
    pub body: Entity,
    /// Whether only gibs and pieces are left of it.
    pub has_burst: bool,
}

/// A body began to flinch, to stagger, or to react in some other way.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Reacted {
    /// Which one.
    pub body: Entity,
    /// How.
    pub reaction: Reaction,
    /// How strongly. The usual is about 1.
    pub strength: f32,
}

/// A body or a piece came down on the level.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Landed {
    /// Whose it is.
    pub body: Entity,
    /// Where it touched.
    pub at: Vec3,
    /// How fast it was falling.
    pub speed: f32,
}

/// Something that the blood did, for which a game may play a sound.
#[derive(Message, Clone, Copy, Debug, Deref)]
pub struct Sound(Cue);

/// Gristle could not use something that the game gave it. The same text goes to the log.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct Refused {
    /// The entity that it was about, if there is one.
    pub entity: Option<Entity>,
    /// What it was, and what is wrong with it.
    pub text: String,
}

#[derive(SystemParam)]
pub(crate) struct Refusals<'w>(MessageWriter<'w, Refused>);

impl Refusals<'_> {
    /// Tells the game of an error. `what` names the component or the message that it is about.
    pub fn check<T>(&mut self, entity: Option<Entity>, what: &str, outcome: Result<T, impl Display>) -> Option<T> {
        let tell = |error| {
            let text =
                entity.map_or_else(|| format!("{what}: {error}"), |entity| format!("{what} on {entity}: {error}"));
            warn!("{text}");
            self.0.write(Refused { entity, text });
        };
        outcome.map_err(tell).ok()
    }
}

fn report(
    world: Res<GristleWorld>,
    mut wounded: MessageWriter<Wounded>,
    mut severed: MessageWriter<Severed>,
    mut sliced: MessageWriter<Sliced>,
    mut died: MessageWriter<Died>,
    mut reacted: MessageWriter<Reacted>,
    mut landed: MessageWriter<Landed>,
    mut sounds: MessageWriter<Sound>,
) {
    let mut tell = |event: &EventKind| {
        let entity = |body| world.entity_of(body);
        match *event {
            EventKind::Hit(ref hit) => {
                _ = wounded.write(Wounded {
                    body: entity(hit.body)?,
                    segment: hit.segment_id(),
                    at: hit.at.into(),
                    direction: hit.direction.into(),
                    damage: hit.damage,
                    weapon: hit.weapon.clone(),
                })
            }
            EventKind::Severed { body, segment } => {
                severed.write(Severed { body: entity(body)?, segment: segment.into() });
            }
            EventKind::SeveredExtra { body, segment } => _ = severed.write(Severed { body: entity(body)?, segment }),
            EventKind::Sliced { body, at, normal, .. } => {
                sliced.write(Sliced { body: entity(body)?, at: at.into(), normal: normal.into() });
            }
            EventKind::Died { body } => _ = died.write(Died { body: entity(body)?, has_burst: false }),
            EventKind::Burst { body, .. } => _ = died.write(Died { body: entity(body)?, has_burst: true }),
            EventKind::Reacted(gristle_core::Reacted { body, reaction, strength, .. }) => {
                reacted.write(Reacted { body: entity(body)?, reaction, strength });
            }
            EventKind::Landed { body, at, speed } => {
                landed.write(Landed { body: entity(body)?, at: at.into(), speed });
            }
            _ => {}
        }
        Some(())
    };
    world.gristle.events().iter().for_each(|event| _ = tell(&event.kind));
    sounds.write_batch(world.gristle.cues().iter().copied().map(Sound));
}
