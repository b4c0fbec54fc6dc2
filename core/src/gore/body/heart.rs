//! A heartbeat, and the jets of blood that it pushes out.

use std::f32::consts::PI;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::bleeding::Emitter;
use crate::effects::Launch;
use crate::gore::context::Context;
use crate::gore::poses::PosedFigure;
use crate::gore::spray::Sprays;
use crate::math::{mix, ramp};
use crate::rolls::Key;

/// Beats a second when a body first spurts, and at its lowest health.
const CALM_RATE: f32 = 1.1;
const STRAINED_RATE: f32 = 1.6;
/// The range of the factor by which one beat is longer than the usual.
const IRREGULARITY: [f32; 2] = [0.92, 1.08];
/// Seconds that a pulse lasts.
const PULSE_SECONDS: f32 = 0.2;
/// The weaker second pulse of some beats: their share, the seconds into the beat at which it starts and that it lasts,
/// and its pressure and vigour beside the first's.
const ECHO_CHANCE: f32 = 0.5;
const ECHO_DELAY: f32 = 0.3;
const ECHO_SECONDS: f32 = 0.11;
const ECHO_PRESSURE: f32 = 0.6;
const ECHO_VIGOUR: f32 = 0.7;
/// Seconds of rush after the lightest hit, and after one that takes `HEAVY_HIT` of full health or more.
const LEAST_RUSH: f32 = 1.0;
const MOST_RUSH: f32 = 3.5;
const HEAVY_HIT: f32 = 0.5;
/// Seconds over which a rush ends, and what it adds to the rate and the vigour.
const RUSH_FADE: f32 = 0.25;
const RUSH_RATE: f32 = 0.25;
const RUSH_VIGOUR: f32 = 0.2;
/// Seconds for which a body with no health goes on spurting, and what it has lost of its rate and vigour by then.
const FAILING_SECONDS: f32 = 6.0;
const FAILING_RATE: f32 = 0.5;
const FAILING_VIGOUR: f32 = 0.75;
/// Metres a second, along the ground and up or down, from which a body is being thrown, and does not spurt.
const THROWN_SPEED: f32 = 3.6;
const THROWN_VERTICAL_SPEED: f32 = 3.2;
/// Seconds after a thrown body lands before it spurts again, and what that adds to the first beat's vigour.
const LANDING_SECONDS: f32 = 1.0 / 3.0;
const LANDING_VIGOUR: f32 = 0.25;

/// Metres from the middle of the trunk at which a jet leans fully away from it, for a body of the usual height.
const TRUNK_RADIUS: f32 = 0.2;
/// The weights in a jet's direction: out of the skin, away from the trunk, up, and a roll for each beat.
const LEAN_OUTWARD: f32 = 0.7;
const LEAN_CLEAR: f32 = 0.5;
const LEAN_UP: f32 = 0.55;
const LEAN_WOBBLE: f32 = 0.16;
/// How far it sweeps aside in a second, and how far and how many times a second it wavers.
const SWEEP: f32 = 1.7;
const WAVER: f32 = 0.03;
const WAVERS: f32 = 13.0;
/// The range of the factor on its thickness from step to step.
const SWELLING: [f32; 2] = [0.6, 1.4];
/// Factors of a jet's speed: from the weakest jet to the strongest, through a pulse, and for each amount of blood. Its
/// rise and fall through a pulse, with the sweep, is what draws an arc on a wall.
const FORCE_BY_STRENGTH: [f32; 2] = [0.55, 0.95];
const FORCE_BY_PRESSURE: [f32; 2] = [0.8, 1.06];
const FORCE_BY_AMOUNT: [f32; 3] = [0.9, 1.0, 1.12];
/// The same for its thickness.
const GIRTH_BY_STRENGTH: [f32; 2] = [0.7, 1.1];
const GIRTH_BY_PRESSURE: [f32; 2] = [0.35, 1.0];
const GIRTH_BY_AMOUNT: [f32; 3] = [0.8, 1.0, 1.3];
/// The pressure below which nothing flows.
const LEAST_PRESSURE: f32 = 0.05;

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
    /// Seconds into it.
    time: f32,
    pub begins: bool,
    ends: bool,
}

impl Heart {
    /// Starts a beat now, and makes the next ones stronger, longer and quicker. `share` is of full health.
    pub fn startle(&mut self, share: f32) {
        self.kicked = true;
        self.rush = self.rush.max(mix(LEAST_RUSH, MOST_RUSH, ramp(0.0, HEAVY_HIT, share)));
    }

    /// Lets `seconds` go by, in which it fails unless its body is alive, whether or not anything spurts.
    pub fn fail(&mut self, is_alive: bool, seconds: f32) {
        self.failing = if is_alive { 0.0 } else { (self.failing + seconds).min(FAILING_SECONDS) };
    }

    /// Moves on by `dt`. `strain` is from 0, at the threshold of health, to 1. `velocity` is the body's.
    pub fn step(&mut self, dt: f32, strain: f32, velocity: Vec3, key: Key) -> Pulse {
        self.rush = (self.rush - dt).max(0.0);
        let is_thrown = velocity.with_y(0.0).length() > THROWN_SPEED || velocity.y.abs() > THROWN_VERTICAL_SPEED;
        let was_winded = self.winded > 0.0;
        self.winded = if is_thrown { LANDING_SECONDS } else { (self.winded - dt).max(0.0) };
        if self.winded > 0.0 || self.failing >= FAILING_SECONDS {
            return Pulse::default();
        }
        let rush = ramp(0.0, RUSH_FADE, self.rush);
        let weakness = self.failing / FAILING_SECONDS;
        let rate = mix(CALM_RATE, STRAINED_RATE, strain) * (1.0 + RUSH_RATE * rush) * (1.0 - FAILING_RATE * weakness);
        let interval = key.with(self.beat).rolls().between(IRREGULARITY) / rate;
        self.time += dt;
        let begins = std::mem::take(&mut self.kicked) || was_winded || self.beat == 0 || self.time >= interval;
        if begins {
            self.time = if self.time < interval + dt { (self.time - interval).max(0.0) } else { 0.0 };
            self.beat += 1;
            let landing = if was_winded { LANDING_VIGOUR } else { 0.0 };
            self.vigour = (1.0 + RUSH_VIGOUR * rush + landing) * (1.0 - FAILING_VIGOUR * weakness);
        }
        Pulse { begins, ..self.pulse(dt, key) }
    }

    /// The pulse at this moment of the beat.
    fn pulse(&self, dt: f32, key: Key) -> Pulse {
        let length = PULSE_SECONDS * self.vigour.max(1.0);
        let swell = |time: f32, length: f32| libm::sinf(ramp(0.0, length, time) * PI).max(0.0);
        let echoes = key.with(self.beat).named("echo").rolls().unit() < ECHO_CHANCE;
        let (pressure, vigour) = match self.time - ECHO_DELAY {
            late if late > 0.0 && echoes => (ECHO_PRESSURE * swell(late, ECHO_SECONDS), self.vigour * ECHO_VIGOUR),
            _ => (swell(self.time + dt / 2.0, length), self.vigour),
        };
        Pulse {
            pressure,
            vigour,
            beat: self.beat,
            time: self.time,
            begins: false,
            ends: (length..length + dt).contains(&self.time),
        }
    }
}

/// Where a jet leaves from in this step.
pub(super) struct JetSource {
    emitter: Emitter,
    /// Away from the trunk, up to a unit long. Without it, the jet of a hanging stump would only run down the leg.
    clear: Vec3,
    /// From 0 to 1.
    strength: f32,
}

impl JetSource {
    pub fn new(figure: &PosedFigure, emitter: Emitter, strength: f32) -> Self {
        let clear = ((emitter.at - figure.centre()).with_y(0.0) / (TRUNK_RADIUS * emitter.scale)).clamp_length_max(1.0);
        Self { emitter, clear, strength }
    }
}

/// The serial numbers of the running effects of one jet.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Jet {
    tube: Option<u64>,
    beads: Option<u64>,
}

impl Jet {
    /// Spurts for a step.
    pub fn step(&mut self, source: &JetSource, pulse: Pulse, key: Key, context: &Context, sprays: &mut Sprays) {
        let &JetSource { emitter, clear, strength } = source;
        let blood = context.settings.blood;
        let by = |[weakest, strongest]: [f32; 2], share| mix(weakest, strongest, share);
        let key_of_beat = key.with(pulse.beat);
        let wobble = key_of_beat.rolls().direction();
        let lean = emitter.outward * LEAN_OUTWARD + clear * LEAN_CLEAR + Vec3::Y * LEAN_UP + wobble * LEAN_WOBBLE;
        let aside = lean.cross(Vec3::Y).normalize_or(Vec3::X) * wobble.x.signum();
        let lean = lean
            + aside * SWEEP * (pulse.time % ECHO_DELAY - PULSE_SECONDS / 2.0)
            + lean.cross(aside) * WAVER * libm::sinf(pulse.time * WAVERS * 2.0 * PI);
        let force = by(FORCE_BY_STRENGTH, strength) * pulse.vigour * by(FORCE_BY_PRESSURE, pulse.pressure);
        let aim = |launch: &mut Launch| {
            emitter.aim(launch);
            launch.dir = Some(lean.normalize_or(emitter.outward));
            launch.force = force * blood.pick(FORCE_BY_AMOUNT);
        };
        let flow = if pulse.pressure > LEAST_PRESSURE { 1.0 } else { 0.0 };
        let girth = by(GIRTH_BY_PRESSURE, pulse.pressure) * by(GIRTH_BY_STRENGTH, strength);
        sprays.stream("blood/jet", &mut self.tube, key, context, |launch| {
            aim(launch);
            launch.amount = flow / blood.factor();
            launch.girth = girth * key.with(context.now).rolls().between(SWELLING) * blood.pick(GIRTH_BY_AMOUNT);
        });
        sprays.stream("blood/beads", &mut self.beads, key, context, |launch| {
            aim(launch);
            launch.amount = flow;
        });
        if pulse.begins {
            sprays.puff("blood/spurt", key_of_beat, emitter.at, context, aim);
        }
        if pulse.ends {
            sprays.puff("blood/sputter", key_of_beat, emitter.at, context, aim);
        }
    }
}
