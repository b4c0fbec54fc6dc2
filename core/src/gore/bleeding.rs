//! Blood that keeps coming from one place on the skin.

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::ground::Pool;
use super::heart::{Jet, Pulse};
use super::poses::Posed;
use super::spill::Spill;
use super::trails::Rest;
use crate::anatomy::SkinPoint;
use crate::effects::Launch;
use crate::math::mix;
use crate::rolls::Key;
use crate::{Color, Segment, Weapon};

/// A point of skin that blood leaves from, as it is in this step.
#[derive(Clone, Copy)]
pub(super) struct Nozzle {
    pub at: Vec3,
    pub outward: Vec3,
    velocity: Vec3,
    color: Color,
    scale: f32,
}

impl Spill {
    pub(super) fn nozzle(&self, on: &Posed, point: SkinPoint) -> Nozzle {
        let ((at, outward), scale) = (point.posed(&on.bones), on.model.scale());
        let velocity = (at - point.posed(&on.previous).0) / self.rate.seconds();
        Nozzle { at: at + outward * 0.006 * scale, outward, velocity, color: self.color_of(&on.profile), scale }
    }
}

impl Nozzle {
    pub fn fit(&self, launch: &mut Launch) {
        (launch.at, launch.dir, launch.velocity) = (self.at, Some(self.outward), self.velocity);
        (launch.tint, launch.scale) = (Some(self.color), self.scale);
    }
}

/// What a bleeder is.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Origin {
    Wound,
    /// One side of this cut.
    Cut(Segment),
}

/// A wound or a cut that drips, and pools where it lies, until it runs dry.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Bleeder {
    pub origin: Origin,
    pub point: SkinPoint,
    /// If it spurts too.
    pub jet: Option<Jet>,
    key: Key,
    started: u64,
    /// Seconds until it runs dry.
    seconds: f32,
    /// The radius of the pool that it makes.
    pool: f32,
    drip: Option<u64>,
    pub rest: Rest,
}

impl Bleeder {
    pub fn new(origin: Origin, point: SkinPoint, key: Key, now: u64, seconds: f32, pool: f32) -> Self {
        Self { origin, point, jet: None, key, started: now, seconds, pool, drip: None, rest: Rest::default() }
    }

    /// Bleeds for a step. Returns whether there is any left.
    pub fn step(&mut self, on: &Posed, pulse: Pulse, spill: &mut Spill) -> bool {
        let flow = 1.0 - spill.since(self.started) / self.seconds;
        if flow <= 0.0 {
            return false;
        }
        let (nozzle, is_cut) = (spill.nozzle(on, self.point), self.origin != Origin::Wound);
        if let Some(drip) = &on.profile.drip {
            let amount = mix(0.55, 1.0, flow) * if is_cut { 1.3 } else { 0.75 } / spill.settings.blood.factor().sqrt();
            spill.stream(drip, &mut self.drip, self.key, |launch| {
                nozzle.fit(launch);
                launch.amount = amount;
            });
        }
        if let Some(jet) = &mut self.jet {
            jet.step(on, self.point, pulse, flow, self.key, spill);
        }
        // A wound pools only near the ground, and a cut from any height.
        if self.rest.has_settled(nozzle.at, 0.25, nozzle.scale, spill.rate.seconds()) && spill.settings.trails {
            let (radius, reach) =
                (self.pool * nozzle.scale * mix(0.6, 1.0, flow), if is_cut { 2.0 } else { 0.4 } * nozzle.scale);
            spill.pool(
                Pool { at: nozzle.at, reach, radius, seconds: 6.0, color: nozzle.color },
                self.key.with(spill.now),
                0.0,
            );
        }
        true
    }
}

/// One of a weapon's sprays that starts late or goes on for a while, and so has to follow its wound.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Leak {
    #[serde(with = "crate::stored::shared")]
    pub weapon: Arc<Weapon>,
    pub spray: usize,
    pub point: SkinPoint,
    pub dir: Vec3,
    pub severity: f32,
    pub key: Key,
    pub start: u64,
    pub serial: Option<u64>,
}

impl Leak {
    /// Returns whether it goes on.
    pub fn step(&mut self, on: &Posed, spill: &mut Spill) -> bool {
        let (spray, nozzle) = (&self.weapon.sprays[self.spray], spill.nozzle(on, self.point));
        match self.serial {
            Some(serial) => spill.move_effect(&spray.effect, serial, nozzle.at),
            None if spill.now == self.start => {
                let factor = spill.settings.blood.factor();
                self.serial = spill.start_effect(&spray.effect, self.key, nozzle.at, |launch| {
                    nozzle.fit(launch);
                    spray.fit(launch, self.dir, self.severity);
                    // A stream of single pieces would be rounded away on `light`, so it gets thinner instead.
                    launch.amount = launch.amount.max(0.55 / factor);
                    launch.girth = libm::cbrtf(factor * self.severity);
                });
            }
            None => {}
        }
        spill.now < self.start || spill.since(self.start) < spray.life
    }
}
