//! The fixed step, and how frames of any length turn into steps.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::error::{Error, ensure};

/// Steps a second: 60 by default. Gameplay and cosmetics must share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct StepRate(u32);

impl TryFrom<u32> for StepRate {
    type Error = Error;

    fn try_from(hertz: u32) -> Result<Self, Error> {
        Self::new(hertz)
    }
}

impl From<StepRate> for u32 {
    fn from(rate: StepRate) -> Self {
        rate.0
    }
}

impl Default for StepRate {
    fn default() -> Self {
        Self(60)
    }
}

impl StepRate {
    /// A rate from 20 to 480 steps a second.
    pub fn new(hertz: u32) -> Result<Self, Error> {
        ensure((20..=480).contains(&hertz), "step rate", "must be from 20 to 480 steps a second")?;
        Ok(Self(hertz))
    }

    /// The length of one step.
    pub fn seconds(self) -> f32 {
        1.0 / self.0 as f32
    }

    /// The seconds that `steps` take.
    pub fn time_of(self, steps: u64) -> f64 {
        steps as f64 / f64::from(self.0)
    }

    /// The fewest whole steps that take at least `seconds`.
    pub(crate) fn steps_to_reach(self, seconds: f32) -> u64 {
        (f64::from(seconds) * f64::from(self.0)).ceil() as u64
    }

    /// The whole number of steps that is nearest to `seconds`.
    pub fn steps_in(self, seconds: f32) -> u64 {
        (f64::from(seconds) * f64::from(self.0)).round() as u64
    }
}

/// Turns the host's frame times into whole steps, and a share of one that is left over.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Accumulator {
    rate: StepRate,
    most_steps: u32,
    /// Billionths of a step. Whole numbers keep rounding from drifting.
    owed: u128,
}

const STEP: u128 = 1_000_000_000;

impl Accumulator {
    /// One frame runs at most `most_steps`, and time beyond that is dropped, so a hitch cannot snowball.
    pub fn new(rate: StepRate, most_steps: u32) -> Self {
        Self { rate, most_steps, owed: 0 }
    }

    /// The number of steps to run for a frame that took `elapsed`.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        self.owed += elapsed.as_nanos() * u128::from(self.rate.0);
        let steps = self.owed / STEP;
        self.owed %= STEP;
        steps.min(self.most_steps.into()) as u32
    }

    /// How far to draw from the step before the last towards the last, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed as f32 / STEP as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_of_short_frames_loses_no_step() {
        let mut clock = Accumulator::new(StepRate::default(), 4);
        assert_eq!((0..720_000).map(|_| clock.advance(Duration::from_millis(5))).sum::<u32>(), 216_000);
    }

    #[test]
    fn a_hitch_is_capped_and_not_owed_afterwards() {
        let mut clock = Accumulator::new(StepRate::default(), 4);
        assert_eq!(clock.advance(Duration::from_secs(3)), 4);
        assert_eq!(clock.advance(Duration::from_millis(25)), 1);
        assert_eq!(clock.blend(), 0.5);
    }
}
