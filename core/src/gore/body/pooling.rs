//! What a hurt body leaves on the ground: pools where it keeps still, and a trail where it moves.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Victim;
use crate::gore::context::Context;
use crate::gore::poses::PosedFigure;
use crate::gore::stains::{Brush, PendingStains, Pool, StainKind, StainWriter};
use crate::math::{mix, ramp};
use crate::{BodyState, Segment};

/// Metres a second below which something is at rest.
const RESTING_SPEED: f32 = 0.12;
/// Metres from its last resting place at which it is somewhere new. All lengths here are for a body of the usual height.
const NEW_PLACE: f32 = 0.4;

/// Metres under a body within which it pools.
const POOL_REACH: f32 = 2.0;
/// A corpse pools after the first of these many seconds if it is slower than `FALLEN_SPEED`, and after the second anyway.
const FALLING_SECONDS: [f32; 2] = [0.5, 4.0];
const FALLEN_SPEED: f32 = 0.1;
/// The radius of the pool under a corpse and under a dying body, and the seconds that they spread.
const CORPSE_POOL: f32 = 0.62;
const DYING_POOL: f32 = 0.65;
const DEATH_POOL_SECONDS: f32 = 6.0;
/// A living body pools below this many times the health at which it is failing, once it has kept still for these seconds.
const WEAK_HEALTH: f32 = 1.2;
const WEAK_REST_SECONDS: f32 = 1.5;
/// That pool's radius at that health and at none, and the seconds that it spreads.
const WEAK_POOL: [f32; 2] = [0.24, 0.5];
const WEAK_POOL_SECONDS: f32 = 8.0;

/// Metres after a hit over which a trail thins, and the shares of its width and its blood that are then left.
const THINNING_LENGTH: f32 = 20.0;
const THINNED_WIDTH: f32 = 0.6;
const THINNED_LOAD: f32 = 0.45;
/// Seconds after its last hit, or its death, for which a corpse that slides leaves a mark.
const WET_SECONDS: f32 = 20.0;
/// Half the width of the smear of dragged feet, of a dragged body, and of drips.
const FEET_SMEAR: f32 = 0.11;
const BODY_SMEAR: f32 = 0.18;
const DRIPS: f32 = 0.07;
/// For each amount of blood: the factor of a smear's width, and how dense drips are.
const SMEAR_BY_AMOUNT: [f32; 3] = [0.8, 1.0, 1.25];
const DRIPS_BY_AMOUNT: [f32; 3] = [0.55, 0.85, 1.0];
/// Metres under the middle of an upright body, and of one that is down, within which it leaves a trail.
const UPRIGHT_REACH: f32 = 1.6;
const LYING_REACH: f32 = 0.45;

/// Tells when something has come to rest somewhere new.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct RestTimer {
    last: Vec3,
    /// Seconds for which it has not moved.
    still: f32,
    settled_at: Option<Vec3>,
}

impl RestTimer {
    /// True once for each place where it stays for `seconds`.
    pub fn has_settled(&mut self, at: Vec3, seconds: f32, scale: f32, dt: f32) -> bool {
        self.still = if at.distance(self.last) < RESTING_SPEED * dt { self.still + dt } else { 0.0 };
        self.last = at;
        let is_new = self.still >= seconds && self.settled_at.is_none_or(|last| last.distance(at) > NEW_PLACE * scale);
        self.settled_at = if is_new { Some(at) } else { self.settled_at };
        is_new
    }

    pub fn shift(&mut self, by: Vec3) {
        self.last += by;
        self.settled_at.iter_mut().for_each(|at| *at += by);
    }
}

impl Victim {
    /// Starts the pool under a corpse, a dying body, or a weak one that keeps still.
    pub(super) fn pool(&mut self, body: &PosedFigure, context: &Context, stains: &mut PendingStains) {
        let scale = body.scale();
        let color = context.color_of(&body.profile);
        let pool =
            |at, radius: f32, seconds| Pool { at, reach: POOL_REACH * scale, radius: radius * scale, seconds, color };
        let has_fallen = |seconds: f32| {
            let [least, most] = FALLING_SECONDS;
            seconds > least && (body.velocity(context.dt()).length() < FALLEN_SPEED || seconds > most)
        };
        let owed = self.owes_pool.take_if(|_| self.died.is_some_and(|died| has_fallen(context.since(died))));
        let weak_below = body.profile.failing_below * WEAK_HEALTH;
        let started = if let Some(wound) = owed {
            Some(pool(wound.posed(&body.bones).0.midpoint(body.centre()), CORPSE_POOL, DEATH_POOL_SECONDS))
        } else if !context.settings.trails || body.is_sinking() || body.is_bloodless() {
            None
        } else if body.state == BodyState::Dying {
            let is_first = !std::mem::replace(&mut self.has_pooled_dying, true);
            is_first.then(|| pool(body.centre(), DYING_POOL, DEATH_POOL_SECONDS))
        } else if body.is_alive() && body.health_share() < weak_below {
            let radius = mix(WEAK_POOL[0], WEAK_POOL[1], ramp(weak_below, 0.0, body.health_share()));
            let has_settled = self.rest.has_settled(body.centre(), WEAK_REST_SECONDS, scale, context.dt());
            has_settled.then(|| pool(body.centre(), radius, WEAK_POOL_SECONDS))
        } else {
            None
        };
        if let Some(pool) = started {
            stains.pool(pool, self.key.with(context.now), 0.0, context);
        }
    }

    /// Draws the body's trail on for a step.
    pub fn leave_trail(&mut self, body: &PosedFigure, writer: &mut StainWriter) {
        match self.brush(body, writer.context).filter(|_| writer.context.settings.trails && !body.still) {
            Some(brush) => self.trail.follow(body.centre(), brush, self.key.named("trail"), writer),
            None => self.trail.lift(),
        }
    }

    /// What the body leaves behind it as it moves, if anything.
    fn brush(&self, body: &PosedFigure, context: &Context) -> Option<Brush> {
        let last_wetted = self.last_hit.max(self.died.unwrap_or(0));
        let is_dry = body.state == BodyState::Dead && context.since(last_wetted) > WET_SECONDS;
        if body.is_sinking() || body.is_bloodless() || is_dry {
            return None;
        }
        let blood = context.settings.blood;
        let is_upright = !matches!(body.state, BodyState::Crawling | BodyState::Fallen) && body.is_alive();
        let thinned = ramp(0.0, THINNING_LENGTH, self.trail.travelled);
        let (kind, radius, load) =
            if body.health_share() < body.profile.failing_below || body.state == BodyState::Crawling {
                // One that is on its feet drags only those.
                let radius = if is_upright && body.segments.contains(Segment::FootL) { FEET_SMEAR } else { BODY_SMEAR };
                (StainKind::Smear, radius * blood.pick(SMEAR_BY_AMOUNT) * mix(1.0, THINNED_WIDTH, thinned), 1.0)
            } else if body.health_share() < body.profile.wounded_below {
                (StainKind::Drips, DRIPS, blood.pick(DRIPS_BY_AMOUNT))
            } else {
                return None;
            };
        Some(Brush {
            kind,
            radius: radius * body.scale(),
            load: load * mix(1.0, THINNED_LOAD, thinned),
            reach: if is_upright { UPRIGHT_REACH } else { LYING_REACH } * body.scale(),
            color: context.color_of(&body.profile),
        })
    }
}
