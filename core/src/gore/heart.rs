//! A heartbeat, and the jets of blood that it pushes out.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::poses::Posed;
use super::spill::Spill;
use crate::anatomy::SkinPoint;
use crate::effects::Launch;
use crate::math::{mix, ramp};
use crate::rolls::Key;

/// Seconds for which a body with no health goes on spurting.
const FAILING_SECONDS: f32 = 6.0;
/// Seconds after a thrown body lands before it spurts again.
const LANDING_SECONDS: f32 = 1.0 / 3.0;
/// Seconds into a beat at which its weaker second pulse starts.
const ECHO_SECONDS: f32 = 0.3;

/// A heart: 1.1 beats a second when a body first spurts, and 1.6 at its lowest.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Heart {
    beat: u64,
    /// Seconds into this beat.
    time: f32,
    /// Whether a beat is to start at once.
    kicked: bool,
    /// How strong this beat is: 1 as a rule.
    vigour: f32,
    /// Seconds left of the rush after a hit.
    rush: f32,
    /// Seconds left before it spurts again, after its body was thrown.
    winded: f32,
    /// Seconds for which its body has had no health.
    failing: f32,
}

/// What a heart does in one step.
#[derive(Clone, Copy, Default)]
pub(super) struct Pulse {
    /// From 0 between pulses to 1 at the top of one.
    pressure: f32,
    vigour: f32,
    beat: u64,
    pub begins: bool,
    ends: bool,
}

impl Heart {
    /// Starts a beat now, and makes the next ones stronger, longer and quicker. `share` is of full health.
    pub fn startle(&mut self, share: f32) {
        (self.kicked, self.rush) = (true, self.rush.max(mix(1.0, 3.5, ramp(0.0, 0.5, share))));
    }

    /// Lets `seconds` go by, in which it fails unless its body is alive, whether or not anything spurts.
    pub fn fail(&mut self, is_alive: bool, seconds: f32) {
        self.failing = if is_alive { 0.0 } else { (self.failing + seconds).min(FAILING_SECONDS) };
    }

    /// Moves on by `dt`. `strain` is from 0, at the threshold of health, to 1. `velocity` is the body's.
    pub fn step(&mut self, dt: f32, strain: f32, velocity: Vec3, key: Key) -> Pulse {
        self.rush = (self.rush - dt).max(0.0);
        let (thrown, was_winded) = (velocity.with_y(0.0).length() > 3.6 || velocity.y.abs() > 3.2, self.winded > 0.0);
        self.winded = if thrown { LANDING_SECONDS } else { (self.winded - dt).max(0.0) };
        if self.winded > 0.0 || self.failing >= FAILING_SECONDS {
            return Pulse::default();
        }
        let (rush, weakness) = (ramp(0.0, 0.25, self.rush), self.failing / FAILING_SECONDS);
        let rate = mix(1.1, 1.6, strain) * (1.0 + 0.25 * rush) * (1.0 - 0.5 * weakness);
        let interval = key.with(self.beat).rolls().between([0.92, 1.08]) / rate;
        self.time += dt;
        let begins = std::mem::take(&mut self.kicked) || was_winded || self.beat == 0 || self.time >= interval;
        if begins {
            self.time = if self.time < interval + dt { (self.time - interval).max(0.0) } else { 0.0 };
            self.beat += 1;
            self.vigour = (1.0 + 0.2 * rush + if was_winded { 0.25 } else { 0.0 }) * (1.0 - 0.75 * weakness);
        }
        let length = 0.2 * self.vigour.max(1.0);
        let swell = |time: f32, length: f32| libm::sinf(ramp(0.0, length, time) * std::f32::consts::PI).max(0.0);
        let echoes = key.with(self.beat).named("echo").rolls().unit() < 0.5;
        let (pressure, vigour) = match self.time - ECHO_SECONDS {
            late if late > 0.0 && echoes => (0.6 * swell(late, 0.11), self.vigour * 0.7),
            _ => (swell(self.time + dt / 2.0, length), self.vigour),
        };
        Pulse { pressure, vigour, beat: self.beat, begins, ends: (length..length + dt).contains(&self.time) }
    }
}

/// The running effects of one jet.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Jet {
    tube: Option<u64>,
    beads: Option<u64>,
}

impl Jet {
    /// Spurts from `point` for a step. `strength` is from 0 to 1.
    pub fn step(&mut self, on: &Posed, point: SkinPoint, pulse: Pulse, strength: f32, key: Key, spill: &mut Spill) {
        let (blood, scale) = (spill.settings.blood, on.model.scale());
        let nozzle = spill.nozzle(on, point);
        // A jet leans away from the trunk, or that of a hanging stump would only run down the leg.
        let clear = ((nozzle.at - on.centre()).with_y(0.0) / (0.2 * scale)).clamp_length_max(1.0);
        let key_of_beat = key.with(pulse.beat);
        let lean = nozzle.outward * 0.7 + clear * 0.5 + Vec3::Y * 0.55 + key_of_beat.rolls().direction() * 0.16;
        // The speed holds nearly steady through a pulse, so that its pieces follow one another along one arc.
        let force =
            mix(0.55, 0.95, strength) * pulse.vigour * mix(0.97, 1.0, pulse.pressure) * blood.pick([0.9, 1.0, 1.12]);
        let aim = |launch: &mut Launch| {
            nozzle.fit(launch);
            (launch.dir, launch.force) = (Some(lean.normalize_or(nozzle.outward)), force);
        };
        let flowing = if pulse.pressure > 0.05 { 1.0 } else { 0.0 };
        spill.stream("blood/jet", &mut self.tube, key, |launch| {
            aim(launch);
            launch.amount = flowing / blood.factor();
            launch.girth = mix(0.35, 1.0, pulse.pressure) * mix(0.7, 1.1, strength) * blood.pick([0.8, 1.0, 1.3]);
        });
        spill.stream("blood/beads", &mut self.beads, key, |launch| {
            aim(launch);
            launch.amount = flowing;
        });
        for (due, effect) in [(pulse.begins, "blood/spurt"), (pulse.ends, "blood/sputter")] {
            if due {
                spill.wisp(effect, key_of_beat, nozzle.at, aim);
            }
        }
    }
}
