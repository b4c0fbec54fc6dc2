//! A failing body throws up now and then.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::ground::Pool;
use super::poses::Posed;
use super::spill::Spill;
use crate::CueKind;
use crate::math::mix;
use crate::rolls::Key;

const HEAVE_SECONDS: f32 = 1.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Stomach {
    /// Seconds until the next heave, once the body is failing.
    wait: Option<f32>,
    /// The step at which the heave in hand began.
    heaving: Option<u64>,
    forced: bool,
    stream: Option<u64>,
}

impl Stomach {
    /// Heaves in the next step, whatever the body's health.
    pub fn turn(&mut self) {
        self.forced = true;
    }

    /// `on` is a living body with its head on.
    pub fn step(&mut self, on: &Posed, key: Key, spill: &mut Spill) {
        let Some(face) = on.model.face.filter(|_| spill.settings.vomit) else { return *self = Self::default() };
        let (dt, roll) = (spill.rate.seconds(), |seconds| key.with(spill.now).rolls().between(seconds));
        let failing = on.health_share() <= on.profile.failing_below;
        self.wait = failing.then(|| self.wait.map_or_else(|| roll([3.0, 8.0]), |wait| wait - dt));
        let is_due = self.wait.is_some_and(|wait| wait <= 0.0) && on.velocity(dt).length() < 0.25;
        if !(is_due || self.forced || self.heaving.is_some()) {
            return;
        }
        let (mouth, scale, color) = (spill.nozzle(on, face.mouth), on.model.scale(), spill.color_of(&on.profile));
        if std::mem::take(&mut self.forced) || is_due {
            (self.wait, self.heaving) = (failing.then(|| roll([12.0, 30.0])), Some(spill.now));
            spill.cue(CueKind::Heave, mouth.at, 0.5, color);
            let at = mouth.at + mouth.outward.with_y(0.0) * 0.5 * scale;
            spill.pool(
                Pool { at, reach: 2.5 * scale, radius: 0.17 * scale, seconds: 2.0, color },
                key.with(spill.now),
                0.5,
            );
        }
        let share = self.heaving.map_or(1.0, |since| spill.since(since) / HEAVE_SECONDS);
        // It comes in two surges, the second weaker.
        let surge = libm::sinf(share * std::f32::consts::TAU).abs() * mix(1.0, 0.6, share);
        let factor = spill.settings.blood.factor();
        spill.stream("blood/vomit", &mut self.stream, key, |launch| {
            mouth.fit(launch);
            launch.dir = Some((mouth.outward - Vec3::Y * 0.45).normalize_or(mouth.outward));
            (launch.force, launch.girth) = (mix(0.8, 1.0, surge), mix(0.4, 1.0, surge) * libm::cbrtf(factor));
            launch.amount = if share < 1.0 { 1.0 / factor } else { 0.0 };
        });
        self.heaving.take_if(|_| share >= 1.0);
    }
}
