//! Where a new particle starts, and how.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};

use super::collide::Watch;
use super::format::Aim;
use super::layer::{Birth, Scatter};
use super::pool::{Cold, Hot, Style};
use super::running::Launch;
use crate::Color;
use crate::math::tangent;
use crate::rolls::{Key, Rolls};

/// What the particles of one burst share.
pub(super) struct Burst<'a> {
    pub birth: &'a Birth,
    pub launch: &'a Launch,
    pub owner: u64,
    pub key: Key,
    pub flat: bool,
    /// The effect's point when the burst was due.
    pub point: Vec3,
    /// The emitter's own offset from that point, before scaling.
    pub offset: Vec3,
    /// The effect's velocity.
    pub velocity: Vec3,
    pub floor: f32,
    /// The seconds that the effect had left.
    pub time_left: f32,
}

impl Burst<'_> {
    pub fn count(&self) -> usize {
        (self.key.named("count").rolls().between(self.birth.count) * self.launch.amount).round() as usize
    }

    pub fn is_blood(&self) -> bool {
        self.birth.is_blood[usize::from(self.launch.is_from_body)]
    }

    /// The particle at `index`. Every roll is made whether its key is given or not, so that adding one key to an
    /// emitter changes only what that key is for.
    #[inline]
    pub fn particle(&self, index: usize) -> (Hot, Cold, Style) {
        let Self { birth, launch, .. } = *self;
        let key = self.key.with(index as u64);
        let mut rolls = key.rolls();
        let life = rolls.between(birth.life.unwrap_or_default());
        let age = rolls.unit() * birth.skip;
        let size = rolls.between(birth.size) * launch.scale * launch.girth;
        let (angle, rate) = (rolls.unit() * TAU, rolls.signed());
        let [low, high] = birth.start_box;
        let jitter = birth.jitter * Vec3::new(rolls.triangular(), rolls.triangular(), rolls.triangular());
        let stray = jitter + low + (high - low) * Vec3::new(rolls.unit(), rolls.unit(), rolls.unit());
        let (speed, outward) = (rolls.between(birth.speed), rolls.between(birth.outward));
        let heading = self.heading(&mut rolls);
        let away = if outward == 0.0 { Vec3::ZERO } else { stray.normalize_or(heading) * outward };
        let anchor = self.point;
        let hot = Hot {
            position: anchor + (self.offset + stray) * launch.scale,
            velocity: (heading * speed + away) * launch.scale * launch.force + self.velocity * birth.inherit,
            age,
            life: if birth.life.is_some() { life } else { self.time_left + age },
            scale: launch.scale,
            floor: self.floor,
            size,
            tint: birth.tint.or(launch.tint).unwrap_or(Color::WHITE),
            is_blood: self.is_blood(),
        };
        let cold = Cold { key, anchor, owner: self.owner, carried: 0, watch: Watch::new(hot.position) };
        let turn = birth.spin.map_or([0.0; 2], |spin| [angle, rate * spin]);
        (hot, cold, Style { roll: (key.0 >> u32::BITS) as u32, turn })
    }

    fn heading(&self, rolls: &mut Rolls) -> Vec3 {
        let (dir, normal) = (self.launch.dir.unwrap_or(Vec3::Y), self.launch.normal.unwrap_or(Vec3::Y));
        let axis = match self.birth.aim {
            Some(Aim::Ricochet) => dir.reflect(normal),
            Some(Aim::Normal) => normal,
            None => self.birth.dir.unwrap_or(dir),
        };
        let turned = |angle: f32| {
            let (sin, cos) = libm::sincosf(angle);
            Vec2::new(cos, sin).rotate(axis.truncate()).extend(0.0)
        };
        match (self.birth.scatter, self.flat) {
            (Scatter::Cone(spread), true) => turned(rolls.signed() * spread.min(PI)),
            (_, true) => turned(rolls.signed() * PI),
            (Scatter::Everywhere, false) => rolls.direction(),
            (Scatter::Cone(spread), false) => rolls.cone(axis, spread),
            (Scatter::Fan { horizontal, vertical }, false) => {
                let ahead = tangent(Vec3::Y, axis);
                let (side, front) = libm::sincosf(rolls.signed() * horizontal);
                let (up, level) = libm::sincosf(libm::asinf(axis.y.clamp(-1.0, 1.0)) + rolls.signed() * vertical);
                (ahead * front + Vec3::Y.cross(ahead) * side) * level + Vec3::Y * up
            }
        }
    }
}
