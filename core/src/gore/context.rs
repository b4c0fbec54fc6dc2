//! What every subject reads in a step, and none writes.

use glam::{DVec3, Vec3};
use serde::{Deserialize, Serialize};

use crate::rolls::Key;
use crate::{Amount, Color, Profile, Settings, StepRate};

/// Seconds over which something that has to make room fades away.
pub(crate) const FADE_SECONDS: f32 = 0.5;

/// Litres that one subject has seen shed, and lost.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub shed: f64,
    pub lost: f64,
}

/// The clock, the seed and the settings.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Context {
    /// With everything off that depends on something that is off.
    #[serde(with = "crate::rules::stored_settings")]
    pub settings: Settings,
    pub rate: StepRate,
    pub seed: Key,
    /// The number of steps made.
    pub now: u64,
    /// Where the first origin now is.
    pub origin: Vec3,
    /// The same, with no rounding from shift to shift.
    pub fine_origin: DVec3,
}

impl Context {
    pub fn new(rate: StepRate, seed: u64) -> Self {
        Self {
            settings: Settings::default(),
            rate,
            seed: Key(seed),
            now: 0,
            origin: Vec3::ZERO,
            fine_origin: DVec3::ZERO,
        }
    }

    /// The seconds that one step lasts.
    pub fn dt(&self) -> f32 {
        self.rate.seconds()
    }

    /// Seconds from the step `then` to now.
    pub fn since(&self, then: u64) -> f32 {
        self.rate.time_of(self.now.saturating_sub(then)) as f32
    }

    /// Whether there is any gore at all.
    pub fn bleeds(&self) -> bool {
        self.settings.blood != Amount::Off
    }

    /// The colour of a kind of body's blood.
    pub fn color_of(&self, profile: &Profile) -> Color {
        profile.color.unwrap_or(self.settings.color)
    }
}
