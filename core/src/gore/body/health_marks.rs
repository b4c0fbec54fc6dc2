//! The marks that come from a body's health and its kind, and not from any one hit.

use super::marks::{Cause, Marks, Strike};
use super::wound::Wound;
use crate::BlackEyes;
use crate::gore::poses::PosedFigure;
use crate::math::{mix, ramp, tangent};
use crate::rolls::Key;
use crate::rules::{WoundDesc, WoundShape};

/// The wounds that a profile starts a body with, which take turns, and the range of their severity.
const OLD_WOUNDS: [WoundDesc; 2] = [
    WoundDesc { shape: WoundShape::Ragged, size: [0.036, 0.026] },
    WoundDesc { shape: WoundShape::Gash, size: [0.055, 0.014] },
];
const OLD_SEVERITY: [f32; 2] = [0.7, 1.8];
/// How far from the threshold of bruising to no health each eye starts to blacken, and is black. For a human, one is
/// black at 70 of 100, and both at 55.
const FIRST_EYE: [f32; 2] = [0.0, 2.0 / 9.0];
const SECOND_EYE: [f32; 2] = [0.04, 7.0 / 18.0];
/// The gashes that open in turn as health falls.
/// No two are alike. Sizes are half the length and the width in metres, on a body of the usual height.
const GASHES: [WoundDesc; 5] = [
    WoundDesc { shape: WoundShape::Gash, size: [0.06, 0.008] },
    WoundDesc { shape: WoundShape::Ragged, size: [0.03, 0.011] },
    WoundDesc { shape: WoundShape::Gash, size: [0.04, 0.012] },
    WoundDesc { shape: WoundShape::Ragged, size: [0.046, 0.009] },
    WoundDesc { shape: WoundShape::Gash, size: [0.026, 0.006] },
];
/// The factor of its size, and its depth, as it opens and at no health.
const GASH_GROWTH: [f32; 2] = [0.7, 1.35];
const GASH_DEPTH: [f32; 2] = [0.5, 1.0];
/// Places on the trunk: radians round from the front, and the share of the way up. Most are at the front, and no two are
/// in one place or one row.
const SITES: [[f32; 2]; 6] = [[0.55, 0.85], [-0.65, 0.4], [2.9, 0.7], [0.35, 0.1], [-1.0, 0.9], [-2.3, 0.25]];
/// How far a wound may be from its place, in the same terms.
const SITE_JITTER: [f32; 2] = [0.25, 0.12];
/// A threshold of health is at least this, which keeps the divide by it finite.
const LEAST_THRESHOLD: f32 = 1e-6;

impl Marks {
    /// Gives a body the wounds that its profile starts it with.
    pub(super) fn open_old_wounds(&mut self, body: &PosedFigure, key: Key, now: u64) {
        for (index, wound) in (0..body.profile.wounds).zip(OLD_WOUNDS.into_iter().cycle()) {
            let key = key.named("old").with(index);
            let Some(point) = body.model.trunk_site(site_of(index + 1, key)) else { continue };
            let severity = key.rolls().between(OLD_SEVERITY);
            self.strike(
                body,
                Strike { cause: Cause::Old, point, into: -point.normal, wound: Some(wound), severity, key },
                now,
            );
        }
    }

    /// Opens or closes gashes, and blackens or clears the eyes, to suit a share of health.
    pub(super) fn match_health(&mut self, body: &PosedFigure, health: f32, key: Key, now: u64) {
        if body.profile.black_eyes == BlackEyes::Health {
            self.eyes = black_eyes(body, health, key);
        }
        for index in 0..GASHES.len() as u32 {
            self.match_gash(index, body, health, key.named("gash").with(index), now);
        }
    }

    fn match_gash(&mut self, index: u32, body: &PosedFigure, health: f32, key: Key, now: u64) {
        let cause = Cause::Gash(index);
        let threshold = body.profile.wounded_below * (1.0 - index as f32 / GASHES.len() as f32);
        let is_open = health < threshold;
        let opened = ramp(threshold.max(LEAST_THRESHOLD), 0.0, health);
        let WoundDesc { shape, size } = GASHES[index as usize];
        let size = size.map(|half| half * mix(GASH_GROWTH[0], GASH_GROWTH[1], opened));
        if let Some(mark) = self.list.iter_mut().find(|mark| mark.cause == cause) {
            if is_open && mark.wound.is_none() {
                mark.wetted = now;
            }
            let any_way = || tangent(mark.point.normal, key.rolls().direction());
            mark.wound = is_open.then(|| {
                let along = mark.wound.map_or_else(any_way, |wound| wound.along);
                let scale = body.model.scale();
                let depth = mix(GASH_DEPTH[0], GASH_DEPTH[1], opened);
                Wound::straight(shape, mark.point.normal, along, size.map(|half| half * scale), depth, scale)
            });
        } else if is_open && let Some(point) = body.model.trunk_site(site_of(index, key)) {
            let wound = Some(WoundDesc { shape, size });
            self.strike(body, Strike { cause, point, into: -point.normal, wound, severity: 1.0, key }, now);
        }
    }
}

/// How black each eye is, from 0 to 1.
fn black_eyes(body: &PosedFigure, health: f32, key: Key) -> [f32; 2] {
    if body.model.face.is_none() || body.profile.bruised_below == 0.0 {
        return [0.0; 2];
    }
    let bruised = 1.0 - health / body.profile.bruised_below.max(LEAST_THRESHOLD);
    let first = ramp(FIRST_EYE[0], FIRST_EYE[1], bruised);
    let second = ramp(SECOND_EYE[0], SECOND_EYE[1], bruised).sqrt();
    if key.named("eye").rolls().unit() < 0.5 { [first, second] } else { [second, first] }
}

/// Where one of a series of wounds is on the trunk.
fn site_of(index: u32, key: Key) -> [f32; 2] {
    let site = SITES[index as usize % SITES.len()];
    let mut rolls = key.named("site").rolls();
    [0, 1].map(|axis| site[axis] + SITE_JITTER[axis] * rolls.signed())
}
