//! What gibs and guts leave on the level, and what water does to gibs.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{GibLook, GibRecord, Gibs, Gut, Guts};
use crate::gore::context::Context;
use crate::gore::cues::{CueKind, Cues};
use crate::gore::spray::Priority;
use crate::gore::stains::{Brush, PendingStains, Pool, StainDesc, StainKind, StainWriter, Trail};
use crate::{Cast, Color};

/// Metres a second at which a gib sinks, and the share of any more that water takes in a step.
const SINKING_SPEED: f32 = 0.4;
const WATER_DRAG: f32 = 0.5;
/// The share of a bone's width that counts as its size. Flesh goes by its length.
const BONE_SIZE: f32 = 0.8;
/// Metres a second that a gib must lose at once to leave a splat, and that splat's radius in the gib's size.
const SPLASH_SPEED: f32 = 1.5;
const SPLAT_SIZE: f32 = 0.9;
/// How far from its centre what it struck may be: in half lengths, and metres on top.
const IMPACT_REACH: f32 = 3.0;
const IMPACT_MARGIN: f32 = 0.1;
/// The streak of a sliding gib: its most metres, how much blood it has, and the metres by which the gib may clear the ground.
const STREAK_LENGTH: f32 = 1.2;
const STREAK_LOAD: f32 = 0.8;
const STREAK_MARGIN: f32 = 0.02;
/// The pool under a gib at rest: its radius in the gib's size, and the seconds that it spreads.
const POOL_SIZE: f32 = 1.2;
const POOL_SECONDS: f32 = 3.0;
/// The smear of a dragged gut: its radius and the height at which it still marks, in the gut's radii, and how much blood it has.
const GUT_SMEAR_RADII: f32 = 2.0;
const GUT_REACH_RADII: f32 = 4.0;
const GUT_LOAD: f32 = 0.9;

/// What a gib has left on the level since it was last thrown.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Traces {
    splashed: bool,
    pooled: bool,
    submerged: bool,
    streak: Trail,
}

impl Traces {
    /// A gib that starts at rest has left all that it will.
    pub fn new(is_at_rest: bool) -> Self {
        Self { splashed: is_at_rest, pooled: is_at_rest, ..Self::default() }
    }

    /// Lets a gib that is thrown again leave new ones.
    pub fn restart(&mut self) {
        *self = Self { submerged: self.submerged, ..Self::default() };
    }

    pub fn shift(&mut self, by: Vec3) {
        self.streak.shift(by);
    }
}

/// Follows a gib that has moved on from a velocity of `before`. Returns how water pushes it back.
pub(super) fn follow_gib(
    gib: &mut GibRecord,
    before: Vec3,
    writer: &mut StainWriter,
    pending: &mut PendingStains,
    cues: &mut Cues,
) -> Option<Vec3> {
    let context = writer.context;
    let GibLook { kind, half_size, color, .. } = gib.look;
    let key = gib.look.key.with(context.now);
    let at = gib.position();
    let velocity = Vec3::from(gib.state.velocity);
    let traces = &mut gib.traces;
    let was_submerged = std::mem::replace(&mut traces.submerged, writer.probe.scenery.in_liquid(at.into()));
    if traces.submerged {
        if !was_submerged {
            writer.sprays.spray("blood/plunge", Priority::Hit, key, at, context, |launch| launch.tint = Some(color));
        }
        let is_fast = velocity.length() > SINKING_SPEED;
        return is_fast.then(|| (velocity.clamp_length_max(SINKING_SPEED) - velocity) * WATER_DRAG);
    }
    let size = if kind.is_hard() { half_size.z * BONE_SIZE } else { half_size.x };
    if !traces.splashed && before.distance(velocity) > SPLASH_SPEED && before.length() > velocity.length() {
        traces.splashed = true;
        let mut splat = StainDesc::flat(StainKind::Splat, at, size * SPLAT_SIZE, color);
        splat.direction = Some(before.into());
        // What stopped it lies the way that its velocity was taken from.
        let towards = (before - velocity).normalize_or(Vec3::NEG_Y);
        writer.lay_along(Cast::ray(at, at + towards * (half_size.x * IMPACT_REACH + IMPACT_MARGIN)), splat, key);
        cues.sound(CueKind::GibLanded, at, before.length() * half_size.x * 2.0, color);
    }
    if traces.splashed && traces.streak.travelled < STREAK_LENGTH && context.settings.shows_stains() && !kind.is_hard()
    {
        let reach = half_size.x + STREAK_MARGIN;
        let brush = Brush { kind: StainKind::Smear, radius: half_size.z, load: STREAK_LOAD, reach, color };
        traces.streak.follow(at, brush, key, writer);
    }
    if gib.state.asleep && !std::mem::replace(&mut traces.pooled, true) {
        let pool = Pool { at, reach: half_size.x * 2.0, radius: size * POOL_SIZE, seconds: POOL_SECONDS, color };
        pending.pool(pool, key, 0.0, context);
    }
    None
}

/// Smears the ground where a gut drags.
pub(super) fn follow_gut(gut: &mut Gut, writer: &mut StainWriter) {
    let brush = Brush {
        kind: StainKind::Smear,
        radius: gut.radius() * GUT_SMEAR_RADII,
        load: GUT_LOAD,
        reach: gut.radius() * GUT_REACH_RADII,
        color: gut.color,
    };
    match gut.dragging().filter(|_| writer.context.settings.trails) {
        Some(at) => gut.smear.follow(at, brush, gut.key, writer),
        None => gut.smear.lift(),
    }
}

/// The balls of wet flesh whose turn it is to mark the bodies that they touch: each one's middle, radius and colour.
pub(crate) fn touching<'a>(
    gibs: &'a Gibs,
    guts: &'a Guts,
    context: &'a Context,
) -> impl Iterator<Item = (Vec3, f32, Color)> {
    /// Steps between a gib's turns, the points of a gut from one step's to the next, and the seconds that a gut is wet.
    const GIB_STEPS: u64 = 2;
    const GUT_STRIDE: u64 = 7;
    const GUT_SECONDS: f32 = 20.0;
    /// Seconds before which a gib is still inside the body that it came from.
    const LEAVING_SECONDS: f32 = 0.15;
    let is_on = context.settings.smirches();
    let flying = gibs.lasting().filter(move |gib| {
        is_on
            && !gib.state.asleep
            && context.now.wrapping_add(gib.look.key.0).is_multiple_of(GIB_STEPS)
            && context.since(gib.look.born) > LEAVING_SECONDS
    });
    let hanging = guts.lasting().filter(move |gut| is_on && context.since(gut.born) < GUT_SECONDS).filter_map(|gut| {
        let out = &gut.points[gut.root()..];
        Some((out[(context.now * GUT_STRIDE).checked_rem(out.len() as u64)? as usize], gut.radius(), gut.color))
    });
    flying.map(|gib| (gib.position(), gib.look.half_size.min_element(), gib.look.color)).chain(hanging)
}
