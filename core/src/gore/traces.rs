//! What gibs and guts leave on the level, and what water and blasts do to gibs.

use glam::Vec3;

use super::gibs::GibRecord;
use super::ground::Pool;
use super::guts::Gut;
use super::spill::Spill;
use super::sprays::Priority;
use super::trails::Brush;
use crate::scenery::Probe;
use crate::{Cast, CueKind, Region, StainDesc, StainKind};

/// Metres a second at which a gib sinks.
const SINKING_SPEED: f32 = 0.4;

impl Spill {
    /// Throws the gibs near an explosion again, and turns the flesh in the middle of it to bits.
    pub(super) fn blast_gibs(&mut self, region: Region, key: crate::rolls::Key) {
        let mut gibs = std::mem::take(&mut self.gibs);
        gibs.shatter(Region { radius: region.radius * 0.35, ..region }, |gib| {
            self.bits(gib.state.transform.position.into(), Vec3::Y * 4.0, 1.0, 1.0, gib.color, key.with(gib.key.0));
        });
        gibs.blast(region, 6.0);
        self.gibs = gibs;
    }

    /// Follows a gib that has moved on from a velocity of `before`. Returns how water pushes it back.
    pub(super) fn trace_gib(&mut self, gib: &mut GibRecord, before: Vec3, probe: &mut Probe) -> Option<Vec3> {
        let (at, velocity) = (Vec3::from(gib.state.transform.position), Vec3::from(gib.state.velocity));
        let (key, color, traces) = (gib.key.with(self.now), gib.color, &mut gib.traces);
        let was_submerged = std::mem::replace(&mut traces.submerged, probe.scenery.in_liquid(at.into()));
        if traces.submerged {
            if !was_submerged {
                self.spray("blood/plunge", Priority::Hit, key, at, |launch| launch.tint = Some(color));
            }
            return (velocity.length() > SINKING_SPEED)
                .then(|| (velocity.clamp_length_max(SINKING_SPEED) - velocity) * 0.5);
        }
        let size = if gib.kind.is_bone() { gib.half_size.z * 0.8 } else { gib.half_size.x };
        if !traces.splashed && before.distance(velocity) > 1.5 && before.length() > velocity.length() {
            traces.splashed = true;
            let mut splat = StainDesc::new(StainKind::Splat, at, Vec3::Y, size * 0.9);
            (splat.direction, splat.color) = (Some(before.into()), Some(color));
            // What stopped it lies the way that its velocity was taken from.
            let towards = (before - velocity).normalize_or(Vec3::NEG_Y);
            self.stain_along(Cast::ray(at, at + towards * (gib.half_size.x * 3.0 + 0.1)), splat, key, probe);
            self.cue(CueKind::GibLanded, at, before.length() * gib.half_size.x * 2.0, color);
        }
        if traces.splashed && traces.streak.travelled < 1.2 && self.settings.stains && !gib.kind.is_bone() {
            let brush = Brush {
                kind: StainKind::Smear,
                radius: gib.half_size.z,
                load: 0.8,
                reach: gib.half_size.x + 0.02,
                color,
            };
            traces.streak.follow(at, brush, key, self, probe);
        }
        if gib.state.asleep && !std::mem::replace(&mut traces.pooled, true) {
            self.pool(Pool { at, reach: gib.half_size.x * 2.0, radius: size * 1.2, seconds: 3.0, color }, key, 0.0);
        }
        None
    }

    /// Smears the ground where a gut drags.
    pub(super) fn trace_gut(&mut self, gut: &mut Gut, probe: &mut Probe) {
        let brush = Brush {
            kind: StainKind::Smear,
            radius: gut.radius() * 2.0,
            load: 0.9,
            reach: gut.radius() * 4.0,
            color: gut.color,
        };
        match gut.dragging().filter(|_| self.settings.trails) {
            Some(at) => gut.smear.follow(at, brush, gut.key, self, probe),
            None => gut.smear.lift(),
        }
    }
}
