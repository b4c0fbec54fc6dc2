//! Blood that keeps coming: drips, jets in time with a heart, and the pools under them.

use glam::Vec3;

use super::poses::Posed;
use super::spill::{Pool, Spill};
use crate::anatomy::SkinPoint;
use crate::math::{mix, ramp};
use crate::rolls::Key;
use crate::scenery::Probe;
use crate::{BodyState, CueKind, Segment};

/// A heart: 1.1 beats a second when a body first spurts, and 1.6 at its lowest.
#[derive(Clone, Default)]
pub(super) struct Heart {
    beat: u64,
    /// Seconds into this beat.
    time: f32,
}

impl Heart {
    const PULSE_SECONDS: f32 = 0.26;

    /// Moves on by `dt`. `strain` is from 0, at the threshold of health, to 1.
    pub fn step(&mut self, dt: f32, strain: f32, key: Key) {
        self.time += dt;
        let interval = key.with(self.beat).rolls().between([0.92, 1.08]) / mix(1.1, 1.6, strain);
        if self.time >= interval {
            self.kick();
        }
    }

    /// Starts a beat now.
    pub fn kick(&mut self) {
        (self.beat, self.time) = (self.beat + 1, 0.0);
    }

    /// From 0 between pulses to 1 at the top of one. About half the beats have a weaker second pulse.
    fn pressure(&self, key: Key) -> f32 {
        let pulse = |time: f32| libm::sinf(ramp(0.0, Self::PULSE_SECONDS, time) * std::f32::consts::PI).max(0.0);
        let echoes = key.with(self.beat).named("echo").rolls().unit() < 0.5;
        pulse(self.time).max(if echoes { 0.5 * pulse(self.time - 0.28) } else { 0.0 })
    }
}

/// What a bleeder is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Wound,
    /// One side of this cut.
    Cut(Segment),
}

/// One place that blood comes from.
#[derive(Clone)]
pub(super) struct Bleeder {
    pub origin: Origin,
    pub point: SkinPoint,
    key: Key,
    started: u64,
    /// Seconds until it runs dry.
    seconds: f32,
    /// The radius of the pool that it makes where it lies.
    pool: f32,
    spurts: bool,
    /// The serial numbers of its running effects.
    drip: Option<u64>,
    jet: Option<u64>,
    last_at: Vec3,
    /// Seconds for which it has not moved.
    still: f32,
    pooled_at: Option<Vec3>,
}

impl Bleeder {
    pub fn new(origin: Origin, point: SkinPoint, key: Key, now: u64, seconds: f32, pool: f32) -> Self {
        let (drip, jet, pooled_at) = (None, None, None);
        Self {
            origin,
            point,
            key,
            started: now,
            seconds,
            pool,
            spurts: false,
            drip,
            jet,
            last_at: Vec3::ZERO,
            still: 0.0,
            pooled_at,
        }
    }

    /// The same, with a jet at each heartbeat.
    pub fn spurting(self, spurts: bool) -> Self {
        Self { spurts, ..self }
    }

    pub fn is_spurting(&self) -> bool {
        self.spurts
    }

    /// Bleeds for a step. Returns whether there is any left.
    pub fn step(&mut self, on: &Posed, heart: &Heart, spill: &mut Spill, probe: &mut Probe) -> bool {
        let flow = 1.0 - spill.since(self.started) / self.seconds;
        if flow <= 0.0 {
            return false;
        }
        let (at, outward) = self.point.posed(&on.bones);
        let velocity = (at - self.point.posed(&on.previous).0) / spill.rate.seconds();
        let (color, scale, key) = (spill.color_of(&on.profile), on.model.scale(), self.key);
        let factor = spill.settings.blood.factor();
        let run = |spill: &mut Spill, serial: &mut Option<u64>, effect: &str, dir: Vec3, amount: f32, force: f32| {
            spill.stream(effect, serial, key, |launch| {
                (launch.at, launch.dir, launch.velocity) = (at + outward * 0.012 * scale, Some(dir), velocity);
                (launch.tint, launch.scale, launch.amount, launch.force) = (Some(color), scale, amount, force);
            });
        };
        let weight = if self.origin == Origin::Wound { 0.75 } else { 1.3 };
        if let Some(drip) = &on.profile.drip {
            run(spill, &mut self.drip, drip, outward, (0.55 + 0.45 * flow) * weight / factor.sqrt(), 1.0);
        }
        if self.spurts {
            let weakness = if on.state == BodyState::Dead { 0.7 } else { 1.0 };
            // The speed holds nearly steady through a pulse, so that its pieces follow one another along one arc.
            let (pulse, head) = (heart.pressure(key), mix(0.35, 1.0, flow) * weakness);
            let pressure = head * mix(0.62, 0.85, ramp(0.3, 0.7, pulse));
            let tilt = key.with(heart.beat).rolls().direction() * 0.16;
            // A jet leans away from the trunk, or that of a hanging stump would only run down the leg.
            let clear = ((at - on.centre()).with_y(0.0) / (0.2 * scale)).clamp_length_max(1.0);
            let amount = if pulse > 0.3 { (0.6 / factor).max(1.0) } else { 0.0 };
            run(
                spill,
                &mut self.jet,
                "blood/jet",
                (outward * 0.55 + clear * 0.6 + Vec3::Y * 0.6 + tilt).normalize_or(outward),
                amount,
                pressure,
            );
            if heart.time == 0.0 {
                spill.cue(CueKind::Spurt, at, flow, color);
            }
        }
        self.pool_if_lying(
            Pool { at, radius: self.pool * scale * mix(0.6, 1.0, flow), seconds: 6.0, color },
            scale,
            spill,
            probe,
        );
        true
    }

    /// Starts one pool in each place where it stays still: a wound only near the ground, and a cut from any height.
    fn pool_if_lying(&mut self, pool: Pool, scale: f32, spill: &mut Spill, probe: &mut Probe) {
        let dt = spill.rate.seconds();
        self.still = if pool.at.distance(self.last_at) < 0.1 * dt { self.still + dt } else { 0.0 };
        self.last_at = pool.at;
        if self.still > 0.25
            && self.pooled_at.is_none_or(|last| last.distance(pool.at) > 0.4 * scale)
            && spill
                .pool(
                    pool,
                    if self.origin == Origin::Wound { 0.4 } else { 2.0 } * scale,
                    self.key.with(spill.now),
                    probe,
                )
                .is_some()
        {
            self.pooled_at = Some(pool.at);
        }
    }
}
