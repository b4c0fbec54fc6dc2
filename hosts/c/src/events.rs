//! What happened in the last call that stepped.

use std::ffi::c_char;

use gristle_core::{CueKind, EventKind};

use crate::pointers::{Growable, Out, growable};
use crate::results::Failure;
use crate::segments::number_of;
use crate::world::Game;
use crate::{GRISTLE_NONE, GristleBody, GristleResult, GristleSegment, GristleWorld};

/// What an event is. Pass over any kind that is not here.
pub type GristleEventKind = u32;
/// A body was hurt, in a segment, at a point and in a direction. `amount` is the damage, and `name` the weapon.
pub const GRISTLE_EVENT_HIT: GristleEventKind = 1;
/// A segment came off a body.
pub const GRISTLE_EVENT_SEVERED: GristleEventKind = 2;
/// A body was cut along a plane, through a point. `direction` is its normal, and `amount` the radius of the widest face.
pub const GRISTLE_EVENT_SLICED: GristleEventKind = 3;
/// A body fell dead.
pub const GRISTLE_EVENT_DIED: GristleEventKind = 4;
/// A body was blown apart. `direction` is the velocity of what is left.
pub const GRISTLE_EVENT_BURST: GristleEventKind = 5;
/// A round flew as far as a point. `direction` is its whole path, and `name` the weapon.
pub const GRISTLE_EVENT_SHOT: GristleEventKind = 6;
/// A body or a piece came down at a point. `amount` is its speed.
pub const GRISTLE_EVENT_LANDED: GristleEventKind = 7;
/// Something exploded at a point. `amount` is its radius.
pub const GRISTLE_EVENT_EXPLOSION: GristleEventKind = 8;
/// A body began a reaction, in a segment. `name` is the reaction, such as "flinch", and `amount` its strength.
pub const GRISTLE_EVENT_REACTED: GristleEventKind = 9;
/// For sound: a hit or a cut threw blood at a point. For this and those below, `amount` is about 1 for a lot.
pub const GRISTLE_EVENT_SPRAY: GristleEventKind = 10;
/// For sound: a body fell dead, or burst.
pub const GRISTLE_EVENT_DEATH: GristleEventKind = 11;
/// For sound: a heartbeat pushed a jet out.
pub const GRISTLE_EVENT_SPURT: GristleEventKind = 12;
/// For sound: a body began to throw up.
pub const GRISTLE_EVENT_HEAVE: GristleEventKind = 13;
/// For sound: a large drop landed.
pub const GRISTLE_EVENT_SPLAT: GristleEventKind = 14;
/// For sound: a gib landed hard.
pub const GRISTLE_EVENT_GIB_LANDED: GristleEventKind = 15;

/// One thing that happened. Its kind says which fields it has, and the rest are 0.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleEvent {
    /// Its sizeof.
    pub size: u32,
    /// What it is.
    pub kind: GristleEventKind,
    /// The body, or GRISTLE_NONE.
    pub body: GristleBody,
    /// The segment.
    pub segment: GristleSegment,
    /// The point.
    pub at: [f32; 3],
    /// The direction. It may be of any length.
    pub direction: [f32; 3],
    /// How much.
    pub amount: f32,
    /// A name, which lasts as long as the world. It is never null.
    pub name: *const c_char,
}

growable!(GristleEvent);

impl GristleEvent {
    fn new(kind: GristleEventKind, body: GristleBody) -> Self {
        Self {
            size: Self::SIZE,
            kind,
            body,
            segment: 0,
            at: [0.0; 3],
            direction: [0.0; 3],
            amount: 0.0,
            name: c"".as_ptr(),
        }
    }
}

/// A reaction's name as a profile has it.
fn snake_case(name: &str) -> String {
    let words = name
        .chars()
        .enumerate()
        .flat_map(|(at, letter)| [(at > 0 && letter.is_uppercase()).then_some('_'), Some(letter)]);
    words.flatten().collect::<String>().to_lowercase()
}

impl Game {
    fn describe(&mut self, event: EventKind) -> GristleEvent {
        let space = self.gristle.space();
        let in_units = |metres: f32| metres / space.metres_per_unit();
        let new = GristleEvent::new;
        let own = match event {
            EventKind::Hit(hit) => GristleEvent {
                segment: number_of(hit.segment_id()),
                at: hit.at,
                direction: hit.direction,
                amount: hit.damage,
                name: self.lend_name(&hit.weapon.name),
                ..new(GRISTLE_EVENT_HIT, hit.body.0)
            },
            EventKind::Severed { body, segment } => {
                GristleEvent { segment: number_of(segment), ..new(GRISTLE_EVENT_SEVERED, body.0) }
            }
            EventKind::SeveredExtra { body, segment } => {
                GristleEvent { segment: number_of(segment), ..new(GRISTLE_EVENT_SEVERED, body.0) }
            }
            EventKind::Sliced { body, at, normal, radius, .. } => {
                GristleEvent { at, direction: normal, amount: in_units(radius), ..new(GRISTLE_EVENT_SLICED, body.0) }
            }
            EventKind::Died { body } => new(GRISTLE_EVENT_DIED, body.0),
            EventKind::Burst { body, velocity } => {
                GristleEvent { direction: velocity, ..new(GRISTLE_EVENT_BURST, body.0) }
            }
            EventKind::Shot { path, weapon, .. } => GristleEvent {
                at: path.to,
                direction: std::array::from_fn(|axis| path.to[axis] - path.from[axis]),
                name: self.lend_name(&weapon.name),
                ..new(GRISTLE_EVENT_SHOT, GRISTLE_NONE)
            },
            EventKind::Landed { body, at, speed } => {
                GristleEvent { at, amount: in_units(speed), ..new(GRISTLE_EVENT_LANDED, body.0) }
            }
            EventKind::Explosion { at, radius } => {
                GristleEvent { at, amount: in_units(radius), ..new(GRISTLE_EVENT_EXPLOSION, GRISTLE_NONE) }
            }
            EventKind::Reacted(own) => GristleEvent {
                segment: number_of(own.segment),
                at: own.at,
                direction: own.direction,
                amount: own.strength,
                name: self.lend_name(&snake_case(&format!("{:?}", own.reaction))),
                ..new(GRISTLE_EVENT_REACTED, own.body.0)
            },
            _ => new(0, GRISTLE_NONE),
        };
        GristleEvent { at: space.to_host(own.at), direction: space.to_host(own.direction), ..own }
    }
}

/// Writes how many things happened in the last call that stepped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_event_count(world: GristleWorld, count: *mut usize) -> GristleResult {
    world.call(|game| Out::new(count, "count")?.put(game.gristle.events().len() + game.gristle.cues().len()))
}

/// Writes one of them. Those of gameplay come first, in order, and then those for sound.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_event(world: GristleWorld, index: usize, event: *mut GristleEvent) -> GristleResult {
    world.call(|game| {
        let out = Out::sized(event, "event")?;
        let events = game.gristle.events();
        if let Some(own) = events.get(index) {
            return out.put(game.describe(own.kind.clone()));
        }
        let past = || Failure::bad("index", format_args!("is {index}, which is past the last one"));
        let cue = game.gristle.cues().get(index - events.len()).ok_or_else(past)?;
        let kind = match cue.kind {
            CueKind::Spray => GRISTLE_EVENT_SPRAY,
            CueKind::Death => GRISTLE_EVENT_DEATH,
            CueKind::Spurt => GRISTLE_EVENT_SPURT,
            CueKind::Heave => GRISTLE_EVENT_HEAVE,
            CueKind::Splat => GRISTLE_EVENT_SPLAT,
            CueKind::GibLanded => GRISTLE_EVENT_GIB_LANDED,
            _ => 0,
        };
        out.put(GristleEvent { at: cue.at, amount: cue.strength, ..GristleEvent::new(kind, GRISTLE_NONE) })
    })
}
