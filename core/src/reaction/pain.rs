//! How much it hurts, and the face that goes with that.

use serde::{Deserialize, Serialize};

use crate::Expression;

/// Seconds in which most of an ache, and of the shock that opens the mouth, has passed.
const ACHE_SECONDS: f32 = 2.5;
const SHOCK_SECONDS: f32 = 0.9;
/// The ache that stays, for each share of health that has gone.
const LASTING_ACHE: f32 = 0.85;
/// Radians a second of its gasps.
const GASPING: f32 = 4.5;
/// The shares of the way a second at which a face changes in life, and in death.
const LIVING_RATE: f32 = 16.0;
const DEAD_RATE: f32 = 5.0;
/// A face that is this close to its goal is there.
const SETTLED: f32 = 4e-3;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Pain {
    pub ache: f32,
    shock: f32,
    phase: f32,
    pub face: Expression,
}

impl Pain {
    pub fn add(&mut self, force: f32) {
        self.ache = (self.ache + force).min(1.6);
        self.shock = self.shock.max(force * force * 0.8).min(1.5);
    }

    /// `injury` is the share of its health that it has lost, and `life` goes from 1 to 0 as it dies.
    pub fn step(&mut self, injury: f32, life: f32, strength: f32, dt: f32) {
        let fade = |value: f32, seconds: f32| if value > SETTLED { value / (1.0 + dt / seconds) } else { 0.0 };
        self.ache = fade(self.ache, ACHE_SECONDS);
        self.shock = fade(self.shock, SHOCK_SECONDS);
        let ache = self.ache.max(injury * LASTING_ACHE * strength).min(1.0) * life;
        if ache == 0.0 && life == 1.0 && self.face == Expression::default() {
            return;
        }
        self.phase = (self.phase + GASPING * dt) % std::f32::consts::TAU;
        let gasp = ache * ache * (0.3 + 0.2 * libm::sinf(self.phase));
        let share = (if life > 0.0 { LIVING_RATE } else { DEAD_RATE } * dt).min(1.0);
        let follow = |value: &mut f32, goal: f32| {
            *value = if (goal - *value).abs() < SETTLED { goal } else { *value + (goal - *value) * share };
        };
        follow(&mut self.face.wince, ache);
        follow(&mut self.face.gape, (self.shock * life).max(gasp).min(1.0));
        follow(&mut self.face.slack, (1.0 - life) * strength.min(1.0));
    }
}
