//! Which weapon a damage message was for, and which body it struck.

use std::sync::Arc;

use glam::Vec3;

use super::Watched;
use crate::rules::{Delivery, fall_damage};

use crate::{BodyId, Error, Rules, StepRate, Weapon};

/// The least change in velocity, in metres a second, that counts as a knock.
const KNOCK_SPEED: f32 = 0.5;

/// What is known of the weapons in play.
pub(super) struct Arms {
    pub blunt: Arc<Weapon>,
    fall: Arc<Weapon>,
    explosion: Arc<Weapon>,
    active: Option<BodyId>,
    held: Option<Arc<Weapon>>,
    /// The last weapon to be fired, and the last that explodes.
    fired: Option<Firing>,
    lobbed: Option<Firing>,
}

struct Firing {
    by: BodyId,
    weapon: Arc<Weapon>,
    step: u64,
    hits: u32,
}

impl Firing {
    fn is_recent(&self, now: u64, rate: StepRate) -> bool {
        now - self.step <= rate.steps_in(self.weapon.observed.window)
    }
}

pub(super) struct Blamed {
    pub victim: usize,
    pub way: Vec3,
    pub weapon: Arc<Weapon>,
    pub damage: f32,
}

pub(super) fn facing(body: &Watched) -> Vec3 {
    let (sin, cos) = libm::sincosf(body.yaw);
    Vec3::new(sin, 0.0, cos)
}

fn is_knocked(body: &Watched) -> bool {
    body.knock.length() > KNOCK_SPEED
}

/// Whether a weapon in the hands of `attacker` can have struck `body`.
fn can_strike(weapon: &Weapon, attacker: &Watched, body: &Watched) -> bool {
    let offset = body.feet - attacker.feet;
    let ahead = offset.dot(facing(attacker));
    match weapon.observed.kind {
        _ if attacker.id == body.id => false,
        Delivery::Melee => offset.length() <= weapon.observed.reach,
        // A margin of fixed width, and a little more: as an angle, it narrows with distance.
        Delivery::Bullet => {
            ahead > 0.0 && (offset - facing(attacker) * ahead).with_y(0.0).length() <= 0.8 + 0.12 * ahead
        }
        Delivery::Blast | Delivery::Other => true,
    }
}

/// The candidate that was knocked hardest or, if none was, the one nearest to the attacker.
fn choose(bodies: &[Watched], attacker: Option<&Watched>, fits: impl Fn(&Watched) -> bool) -> Option<usize> {
    let candidates = || bodies.iter().enumerate().filter(|(_, body)| body.can_bleed() && fits(body));
    let knocked = candidates()
        .filter(|(_, body)| is_knocked(body))
        .max_by(|a, b| a.1.knock.length().total_cmp(&b.1.knock.length()));
    let lost = || candidates().find(|(_, body)| body.unexplained > 0.0);
    let nearest = || {
        let from = attacker?;
        candidates()
            .filter(|(_, body)| body.id != from.id)
            .min_by(|a, b| a.1.feet.distance(from.feet).total_cmp(&b.1.feet.distance(from.feet)))
    };
    knocked.or_else(lost).or_else(nearest).map(|(index, _)| index)
}

impl Arms {
    pub fn new(rules: &Rules) -> Result<Self, Error> {
        let [blunt, fall, explosion] = ["blunt", "fall", "explosion"].map(|name| rules.weapon(name).cloned());
        Ok(Self {
            blunt: blunt?,
            fall: fall?,
            explosion: explosion?,
            active: None,
            held: None,
            fired: None,
            lobbed: None,
        })
    }

    pub fn hold(&mut self, body: BodyId, weapon: Option<&Arc<Weapon>>) {
        (self.active, self.held) = (Some(body), weapon.cloned());
    }

    pub fn fire(&mut self, by: BodyId, weapon: &Arc<Weapon>, step: u64) {
        let slot = if weapon.observed.kind == Delivery::Blast { &mut self.lobbed } else { &mut self.fired };
        *slot = Some(Firing { by, weapon: weapon.clone(), step, hits: 0 });
    }

    pub fn blast_weapon(&self, now: u64, rate: StepRate) -> Arc<Weapon> {
        self.lobbed
            .as_ref()
            .filter(|firing| firing.is_recent(now, rate))
            .map_or(&self.explosion, |firing| &firing.weapon)
            .clone()
    }

    /// Explains one damage message, by the first rule that fits.
    pub fn blame(&mut self, bodies: &[Watched], now: u64, rate: StepRate) -> Option<Blamed> {
        let body = |id: BodyId| bodies.iter().find(|body| body.id == id);
        let blamed = |victim: usize, attacker: Option<&Watched>, weapon: &Arc<Weapon>| {
            let struck = &bodies[victim];
            let from = attacker.map(|attacker| (struck.feet - attacker.feet).normalize_or_zero()).unwrap_or_default();
            let knock = if is_knocked(struck) { struck.knock.normalize() } else { Vec3::ZERO };
            Blamed {
                victim,
                way: (from + knock).normalize_or(-facing(struck)),
                weapon: weapon.clone(),
                damage: weapon.damage,
            }
        };
        if let Some(firing) = self.fired.as_mut().filter(|firing| firing.is_recent(now, rate) && firing.hits < firing.weapon.observed.hits)
            && let Some(attacker) = body(firing.by)
            // A blow may have thrown its victim out of reach already.
            && let Some(victim) = choose(bodies, Some(attacker), |body| {
                can_strike(&firing.weapon, attacker, body) || (firing.weapon.observed.kind == Delivery::Melee && body.id != attacker.id && is_knocked(body))
            })
        {
            firing.hits += 1;
            return Some(blamed(victim, Some(attacker), &firing.weapon));
        }
        let active = self.active.and_then(body);
        if let Some((attacker, weapon)) = active.zip(self.held.as_ref()) {
            let fits = |body: &Watched| match weapon.observed.kind {
                Delivery::Melee => is_knocked(body) && body.fell == 0.0 && can_strike(weapon, attacker, body),
                Delivery::Bullet => body.fell == 0.0 && can_strike(weapon, attacker, body),
                Delivery::Blast | Delivery::Other => false,
            };
            if let Some(victim) = choose(bodies, active, fits) {
                return Some(blamed(victim, active, weapon));
            }
        }
        if let Some(victim) = choose(bodies, None, |body| body.fell > 0.0) {
            let damage = fall_damage(bodies[victim].fell);
            return Some(Blamed { victim, way: Vec3::NEG_Y, weapon: self.fall.clone(), damage });
        }
        choose(bodies, active, |_| true).map(|victim| blamed(victim, active, &self.blunt))
    }
}
