//! What a hit, a cut or a death does to a body at once.

use glam::Vec3;

use super::bleeding::{Bleeder, Leak, Origin};
use super::gibs::Throw;
use super::ground::Pool;
use super::marks::{Burn, Cause, Strike};
use super::poses::{Posed, Poses};
use super::spill::{Spill, Splash};
use super::sprays::Priority;
use super::victim::Victim;
use super::weapon::{Spray, SprayAim};
use crate::anatomy::SkinPoint;
use crate::effects::Launch;
use crate::rolls::Key;
use crate::{CueKind, Ending, Figure, Hit, Segment, StainDesc, StainKind};

/// Seconds that a pool waits, so that it lies in the crater of whatever caused it.
const POOL_DELAY: f32 = 0.4;

/// Blood that flies from one body, and may land on another.
#[derive(Clone, Copy)]
pub(super) struct Shower {
    pub from: Vec3,
    /// With none, it goes every way.
    pub dir: Option<Vec3>,
    pub density: f32,
}

impl Spray {
    pub fn fit(&self, launch: &mut Launch, dir: Vec3, severity: f32) {
        (launch.dir, launch.life) = (Some(dir), self.life);
        (launch.amount, launch.force) =
            (libm::powf(severity, self.count_power), libm::powf(severity, self.speed_power));
    }
}

/// A hit, placed on the skin.
struct Blow<'a> {
    hit: &'a Hit,
    on: &'a Posed,
    way: Vec3,
    entry: SkinPoint,
    exit: SkinPoint,
    severity: f32,
    key: Key,
}

impl Victim {
    pub(super) fn hit(
        &mut self,
        hit: &Hit,
        cause: Cause,
        key: Key,
        poses: &Poses,
        spill: &mut Spill,
    ) -> Option<Shower> {
        let on = poses.holder(self.body, hit.segment)?;
        let way =
            Vec3::from(hit.direction).try_normalize().filter(|_| hit.damage > 0.0 && Vec3::from(hit.at).is_finite())?;
        // The host judged the hit against the pose that the figure had before this step.
        let struck = Figure { bones: &on.previous, ..on.figure() };
        let entry = struck.skin_under(hit.segment, hit.at.into(), way)?;
        let (scale, color, weapon) = (on.model.scale(), spill.color_of(&on.profile), &hit.weapon);
        let at = entry.posed(&on.previous).0;
        let exit = struck.skin_under(hit.segment, at + way * 0.2 * scale, -way).unwrap_or(entry);
        let share = hit.damage / on.profile.health;
        let severity = Some(share * 100.0 / weapon.damage).filter(|severity| !severity.is_nan())?.clamp(0.25, 2.5);
        let blow = Blow { hit, on, way, entry, exit, severity, key };
        self.throw_sprays(&blow, spill);
        self.wound(&blow, cause, spill.now);
        blow.stain_ground(spill);
        spill.cue(CueKind::Spray, at, share * 2.0, color);
        spill.splashes.push(Splash { at, reach: weapon.lens * severity.sqrt(), color });
        let behind = exit.posed(&on.previous).0;
        if cause == Cause::Hit && share >= spill.settings.blood.pick([0.45, 0.45, 0.3]) {
            spill.throw_gibs(Throw::of_hit(on, behind, way, key, spill));
        }
        self.shaken(share, spill.now);
        self.bleed(Bleeder::new(Origin::Wound, entry, key, spill.now, 2.0 + 14.0 * share.min(1.0), 0.12));
        let flies_on = weapon.sprays.iter().any(|spray| matches!(spray.aim, SprayAim::Along | SprayAim::Through));
        Some(Shower { from: behind, dir: Some(if flies_on { way } else { -way }), density: (share * 2.0).min(1.0) })
    }

    fn throw_sprays(&mut self, &Blow { hit, on, way, entry, exit, severity, key }: &Blow, spill: &mut Spill) {
        let (color, scale) = (spill.color_of(&on.profile), on.model.scale());
        for (index, spray) in hit.weapon.sprays.iter().enumerate() {
            let point = if spray.aim == SprayAim::Through { exit } else { entry };
            let (at, outward) = point.posed(&on.previous);
            let (at, aim) = match spray.aim {
                SprayAim::Back => (at + outward * 0.03, (outward - way + Vec3::Y * 0.4).normalize_or(outward)),
                SprayAim::Along | SprayAim::Through => (at, way),
                SprayAim::Ground => (on.feet() + Vec3::Y * 0.08 * scale, way),
            };
            for repeat in 0..spray.repeat {
                let key = key.with(index as u64).with(repeat);
                let dir = key.named("scatter").rolls().cone(aim, spray.scatter);
                let start = spill.now + spill.rate.steps_in(spray.every * repeat as f32);
                if spray.aim == SprayAim::Ground || (start == spill.now && spray.life == 0.0) {
                    spill.spray(&spray.effect, Priority::Hit, key, at, |launch| {
                        spray.fit(launch, dir, severity);
                        (launch.tint, launch.scale) = (Some(color), scale);
                    });
                } else {
                    self.leak(Leak {
                        weapon: hit.weapon.clone(),
                        spray: index,
                        point,
                        dir,
                        severity,
                        key,
                        start,
                        serial: None,
                    });
                }
            }
        }
    }

    fn wound(&mut self, &Blow { hit, on, entry, exit, severity, key, .. }: &Blow, cause: Cause, now: u64) {
        let weapon = &hit.weapon;
        let strike = Strike { cause, point: entry, wound: weapon.wound, severity, key };
        self.marks.strike(on, strike, now);
        self.marks.spatter(on, entry, (hit.damage / on.profile.health * 1.5).min(0.6), key, now);
        if weapon.exit_wound.is_some() {
            self.marks.strike(
                on,
                Strike { point: exit, wound: weapon.exit_wound, key: key.named("exit"), ..strike },
                now,
            );
        }
        if weapon.scorch > 0.0 {
            self.scorch(entry, weapon.scorch * on.model.scale() * severity.sqrt(), key, now);
        }
    }

    pub(super) fn scorch(&mut self, point: SkinPoint, radius: f32, key: Key, now: u64) {
        self.marks.burn = Some(Burn { point, radius, seed: key.named("burn").rolls().unit(), born: now });
    }

    /// Takes the drops of another body's spray.
    pub(super) fn shower(&mut self, on: &Posed, at: Vec3, way: Vec3, density: f32, key: Key, now: u64) {
        let gap = |capsule: &crate::Capsule| capsule.offset(at).length() - capsule.radius;
        let nearest = on.figure().capsules().min_by(|a, b| gap(&a.2).total_cmp(&gap(&b.2)));
        if let Some(point) = nearest.and_then(|(_, part, _)| on.figure().skin_under(part.segment, at, way)) {
            self.marks.spatter(on, point, density, key.with(self.body.0), now);
        }
    }

    pub(super) fn severed(&mut self, segment: Segment, key: Key, poses: &Poses, spill: &mut Spill) -> Option<Shower> {
        let on = poses.holder(self.body, segment.parent()?)?;
        let stump = on.model.stumps[segment as usize]?;
        let ((at, outward), color) = (stump.point.posed(&on.bones), spill.color_of(&on.profile));
        let flown = poses.holder(self.body, segment).map(|piece| stump.point.posed(&piece.bones).0 - at);
        let dir = (flown.unwrap_or_default().normalize_or_zero() + outward * 0.5).normalize_or(outward);
        if let Some(effect) = &on.profile.sever {
            spill.spray(effect, Priority::Hit, key, at, |launch| {
                (launch.dir, launch.tint, launch.scale) = (Some(dir), Some(color), on.model.scale());
                launch.amount = (stump.radius / (0.05 * launch.scale)).min(1.6);
            });
        }
        spill.cue(CueKind::Spray, at, 0.8, color);
        spill.splashes.push(Splash { at, reach: 2.0, color });
        // The trunk beside a cut is drenched by it.
        let inward = (on.centre() - at).with_y(0.0) - Vec3::Y * 0.02;
        let flank = on.figure().skin_under(Segment::Torso, at - Vec3::Y * stump.radius, inward);
        if let Some(point) =
            flank.filter(|flank| flank.segment == Segment::Torso && stump.point.segment == Segment::Torso)
        {
            self.marks.strike(on, Strike { cause: Cause::Hit, point, wound: None, severity: 3.0, key }, spill.now);
        }
        self.shaken(0.3, spill.now);
        Some(Shower { from: at, dir: Some(dir), density: 0.6 })
    }

    /// A body that falls dead coughs blood from its deepest wound, and bleeds out where it comes to lie.
    pub(super) fn died(&mut self, key: Key, poses: &Poses, spill: &mut Spill) {
        let Some(on) = poses.holder(self.body, Segment::Torso).filter(|_| self.died.is_none()) else { return };
        let deepest = self.marks.deepest(Segment::Torso.into())[0].map(|mark| mark.point);
        let Some(point) = deepest.or_else(|| super::victim::belly(on)) else { return };
        (self.died, self.owes_pool) = (Some(spill.now), Some(point));
        let nozzle = spill.nozzle(on, point);
        if let Some(effect) = &on.profile.death {
            spill.spray(effect, Priority::Death, key, nozzle.at, |launch| nozzle.fit(launch));
        }
        spill.cue(CueKind::Death, nozzle.at, 1.0, spill.color_of(&on.profile));
        spill.splashes.push(Splash { at: nozzle.at, reach: 1.5, color: spill.color_of(&on.profile) });
    }

    pub(super) fn burst(&mut self, velocity: Vec3, key: Key, poses: &Poses, spill: &mut Spill) -> Option<Shower> {
        let on = poses.holder(self.body, Segment::Torso).filter(|_| velocity.is_finite() && !self.has_burst)?;
        let (at, scale, color) = (on.centre(), on.model.scale(), spill.color_of(&on.profile));
        (self.has_burst, self.owes_pool) = (true, None);
        if let Some(effect) = &on.profile.burst {
            spill.spray(effect, Priority::Death, key, at, |launch| {
                (launch.tint, launch.scale, launch.velocity) = (Some(color), scale, velocity)
            });
        }
        spill.throw_gibs(Throw::of_burst(on, velocity, key, spill));
        spill.pool(Pool { at, reach: 3.0 * scale + 1.0, radius: 0.55 * scale, seconds: 2.0, color }, key, POOL_DELAY);
        if on.profile.ending == Ending::Burst && spill.settings.trails {
            spill.grave(at, scale, color, key);
        }
        spill.cue(CueKind::Death, at, 2.0, color);
        spill.splashes.push(Splash { at, reach: 6.0, color });
        Some(Shower { from: at, dir: None, density: 1.0 })
    }
}

impl Blow<'_> {
    fn stain_ground(&self, spill: &mut Spill) {
        let (weapon, at, color) = (&self.hit.weapon, self.on.centre(), spill.color_of(&self.on.profile));
        let (size, reach) = (self.on.model.scale() * self.severity.sqrt(), 2.5 * self.on.model.scale());
        if weapon.pool > 0.0 {
            let at = at.midpoint(self.entry.posed(&self.on.bones).0);
            spill.pool(Pool { at, reach, radius: weapon.pool * size, seconds: 2.0, color }, self.key, POOL_DELAY);
        }
        if weapon.smear > 0.0 {
            let smear = StainDesc { color: Some(color), ..StainDesc::new(StainKind::Smear, at, Vec3::Y, 0.11 * size) };
            spill.strip(smear, self.way.with_y(0.0).normalize_or(Vec3::Z) * weapon.smear * size, reach, self.key, 0.0);
        }
    }
}
