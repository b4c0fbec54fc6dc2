//! Shows everything that the settings allow on one body, without hurting it.

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::gibs::Throw;
use super::ground::Pool;
use super::marks::Cause;
use super::spill::Spill;
use super::victim::{Tear, Victim};
use super::victim_of;
use crate::error::{Error, ensure};
use crate::math::{mix, ramp};
use crate::{BodyId, Gore, Hit, Segment, StainDesc, StainKind, Weapon};

const WEAPONS: [&str; 16] = [
    "bat",
    "prod",
    "fire_punch",
    "nails",
    "crush",
    "shred",
    "rope",
    "fall",
    "shotgun",
    "sniper",
    "poison_arrow",
    "explosion",
    "pistol",
    "rifle",
    "blade",
    "bite",
];

/// A preview that the next step is to show.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Press {
    body: BodyId,
    way: Vec3,
    #[serde(with = "crate::stored::shared")]
    weapon: Arc<Weapon>,
    number: u64,
}

/// A body's pretending, since this step, to be nearly dead.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Pretence(u64);

impl Pretence {
    /// Seconds after which it starts to recover, and at which it has.
    const RECOVERY: [f32; 2] = [6.0, 12.0];

    pub fn spurts(self, spill: &Spill) -> bool {
        spill.since(self.0) < Self::RECOVERY[0]
    }
}

impl Victim {
    /// Closes what a preview opened as far as is due, and returns the share of health to pretend to.
    pub(super) fn pretend(&mut self, spill: &Spill) -> f32 {
        let Some(Pretence(since)) = self.pretence else { return 1.0 };
        let [from, to] = Pretence::RECOVERY;
        let [before, now] = [spill.rate.seconds(), 0.0].map(|ago| ramp(from, to, spill.since(since) - ago));
        self.marks.heal(Cause::Preview, if now < 1.0 { (now - before) / (1.0 - before) } else { 1.0 });
        self.pretence.take_if(|_| now >= 1.0);
        mix(0.1, 1.0, now)
    }
}

impl Gore {
    /// Shows the next weapon in turn on a body, thrown along `direction`, and returns that weapon. The body also
    /// gets wounds, black eyes, a burn, a gut, spurts, a heave, gibs and a trail. Its wounds close within twelve
    /// seconds, and gameplay knows nothing of it.
    pub fn preview(&mut self, body: BodyId, direction: impl Into<[f32; 3]>) -> Result<Arc<Weapon>, Error> {
        let way = Vec3::from(direction.into()).normalize_or_zero();
        ensure(way != Vec3::ZERO, "dir", "must be finite, and not all zeros")?;
        let weapon = self.rules.weapon(WEAPONS[self.presses as usize % WEAPONS.len()])?.clone();
        self.presses += 1;
        self.pressed.push(Press { body, way, weapon: weapon.clone(), number: self.presses });
        Ok(weapon)
    }

    pub(super) fn show_previews(&mut self) {
        let Self { spill, poses, victims, guts, pressed, .. } = self;
        for Press { body, way, weapon, number } in pressed.drain(..) {
            let Some(on) = poses.holder(body, Segment::Torso).filter(|_| spill.bleeds()) else { continue };
            let (key, scale, color) =
                (spill.seed.named("preview").with(number), on.model.scale(), spill.color_of(&on.profile));
            let (victim, at) = (victim_of(victims, body, spill), on.centre());
            let mut hit = Hit::new(body, Segment::Torso, at + (Vec3::Y * 0.1 - way * 0.2) * scale, way, &weapon);
            hit.damage *= on.profile.health / 100.0;
            victim.hit(&hit, Cause::Preview, key, poses, spill);
            victim.pretence = Some(Pretence(spill.now));
            victim.stomach.turn();
            if victim.torn == Tear::Whole {
                victim.torn = Tear::Due(Cause::Preview);
            }
            if let Some(chest) = on.model.trunk_site([-0.4, 0.7]) {
                victim.scorch(chest, 0.12 * scale, key, spill.now);
            }
            guts.iter_mut().filter(|gut| gut.body == body).for_each(|gut| gut.slide_further());
            let gibs = if number % 3 == 0 {
                Throw::of_burst(on, Vec3::ZERO, key, spill)
            } else {
                Throw::of_hit(on, at + way * 0.2 * scale, way, key, spill)
            };
            spill.throw_gibs(gibs);
            if spill.settings.trails {
                let (reach, across) = (2.5 * scale, way.with_y(0.0).normalize_or(Vec3::X) * 1.6 * scale);
                spill.pool(Pool { at, reach, radius: 0.3 * scale, seconds: 2.0, color }, key.named("feet"), 0.0);
                for (kind, radius, way) in [(StainKind::Drips, 0.07, across), (StainKind::Smear, 0.15, -across)] {
                    let strip = StainDesc { color: Some(color), ..StainDesc::new(kind, at, Vec3::Y, radius * scale) };
                    spill.strip(strip, way, reach, key.with(kind as u64), 0.0);
                }
            }
        }
    }
}
