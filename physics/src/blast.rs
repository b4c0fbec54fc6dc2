//! Explosions, and bodies that burst.

use std::sync::Arc;

use glam::Vec3;
use gristle_core::{Crater, Error, EventKind, Segment, SegmentId, Weapon};
use rapier3d::parry::query::PointQuery;

use crate::body::{Body, Fate};
use crate::cover::Cover;
use crate::ragdoll::solid;
use crate::world::NOBODY;
use crate::{Blow, World, amount, place};

/// The most metres a second that one blast adds to anything.
const MOST_KICK: f32 = 8.0;

/// One explosion.
struct Blast {
    at: Vec3,
    radius: f32,
    blow: Blow,
    /// What shields from it, if anything may.
    cover: Option<Cover>,
}

/// What a blast does to one part of a body.
struct Wound {
    segment: SegmentId,
    /// The part's nearest point.
    at: Vec3,
    damage: f32,
    /// The share of the part that is not behind cover.
    exposure: f32,
}

impl Blast {
    /// The share of its strength that it has at a point in the open.
    fn force(&self, point: Vec3) -> f32 {
        let distance = point.distance(self.at);
        if distance < self.radius { (1.5 * (1.0 - distance / self.radius)).min(1.0) } else { 0.0 }
    }

    /// The velocity that it adds at a point in the open.
    fn kick(&self, point: Vec3) -> Vec3 {
        let speed = (self.blow.damage.sqrt() * 0.5).min(MOST_KICK);
        ((point - self.at).normalize_or_zero() + Vec3::Y * 0.6) * speed * self.force(point)
    }
}

impl World {
    /// Hurts and throws everything within `radius`, and digs the ground. `damage` is whole within a third of the
    /// radius, and falls to nothing at its edge. A body that takes half its full health more than it has bursts.
    /// Nothing shields from it without [`Self::set_cover`].
    pub fn explode(
        &mut self,
        at: impl Into<[f32; 3]>,
        radius: f32,
        damage: f32,
        weapon: &Arc<Weapon>,
    ) -> Result<(), Error> {
        let (at, radius) = (place("at", at)?, amount("radius", radius, 1000.0)?);
        let blow = Blow { damage, ..Blow::new(weapon, Vec3::Y) };
        blow.check()?;
        self.tell(NOBODY, EventKind::Explosion { at: at.into(), radius });
        let blast = Blast { at, radius, blow, cover: self.cover.then(|| Cover::new(at, self)) };
        (0..self.bodies.len()).for_each(|index| self.blast_body(index, &blast));
        let puppets =
            self.bodies.iter().filter_map(|body| body.puppet()).chain(self.pieces.iter().map(|piece| &piece.puppet));
        for link in puppets.flat_map(|puppet| puppet.links()) {
            let body = &mut self.physics.bodies[link.handle];
            let mut kick = blast.kick(body.center_of_mass());
            if let Some(cover) = blast.cover.as_ref().filter(|_| kick != Vec3::ZERO) {
                kick *= cover.exposure(link.guard.anchors(), &self.terrain.surfaces);
            }
            if kick != Vec3::ZERO {
                body.set_linvel(body.linvel() + kick, true);
            }
        }
        if let Some(ground) = self.terrain.ground_at(at, 0.3, radius * 0.4) {
            self.terrain.dig_ground(Crater { centre: ground.into(), radius: radius * 0.45, depth: radius * 0.1 });
        }
        Ok(())
    }

    /// What a blast does to each of a body's parts that it reaches, the worst first.
    fn wounds(&self, body: &Body, blast: &Blast) -> Vec<Wound> {
        let Some(figure) = body.figure() else { return Vec::new() };
        let mut anchor = None;
        let wounds = figure.capsules().filter_map(|(index, part, capsule)| {
            let at = solid(&capsule).project_local_point(blast.at, true).point;
            let damage = Some(blast.blow.damage * blast.force(at)).filter(|&damage| damage > 0.0)?;
            let exposure = blast.cover.as_ref().map_or(1.0, |cover| {
                let anchor = *anchor.get_or_insert_with(|| body.anchor(&self.terrain));
                cover.exposure_of_part((&figure, anchor), index, &capsule, &self.terrain.surfaces)
            });
            (exposure > 0.0).then_some(Wound { segment: part.id, at, damage: damage * exposure, exposure })
        });
        let mut wounds: Vec<Wound> = wounds.collect();
        let distance = |wound: &Wound| wound.at.distance(blast.at);
        wounds.sort_by(|a, b| b.damage.total_cmp(&a.damage).then(distance(a).total_cmp(&distance(b))));
        wounds
    }

    fn blast_body(&mut self, index: usize, blast: &Blast) {
        let body = &self.bodies[index];
        let id = body.id;
        let wounds = self.wounds(body, blast);
        let Some((worst, others)) = wounds.split_first() else { return };
        if worst.damage >= body.health + body.profile.health / 2.0 {
            return self.burst(index, blast.kick(worst.at) * worst.exposure);
        }
        let blow = Blow { damage: worst.damage, ..blast.blow.clone() };
        self.hurt(id, worst.segment, worst.at, (worst.at - blast.at).normalize_or(Vec3::Y), &blow);
        // The other limbs are partly sheltered by the nearest.
        for wound in others {
            self.strain(id, wound.segment, wound.damage * blow.weapon.sever * 0.4);
        }
    }

    /// Blows a body apart: every limb is thrown, and the trunk is gone.
    pub(crate) fn burst(&mut self, index: usize, velocity: Vec3) {
        let body = &mut self.bodies[index];
        let id = body.id;
        body.health = 0.0;
        // Losing its head must not also kill it, nor losing a leg knock it down.
        body.reacting = None;
        body.fate = match std::mem::replace(&mut body.fate, Fate::Gone) {
            Fate::Dead(puppet, _) | Fate::Fallen(puppet) => Fate::Dead(puppet, self.steps),
            _ => Fate::Dying(u64::MAX),
        };
        let Some(figure) = body.figure() else { return };
        let middle_of = |segment: SegmentId| {
            figure.capsules().find(|(_, part, _)| part.id == segment).map(|(_, _, c)| Vec3::from(c.centre()))
        };
        let pelvis = middle_of(Segment::Torso.into()).unwrap_or_default();
        let limbs = figure.model.segment_ids().filter(|segment| segment.parent() == Some(Segment::Torso.into()));
        let throws: Vec<(SegmentId, Vec3)> =
            limbs.filter_map(|limb| Some((limb, (middle_of(limb)? - pelvis).normalize_or_zero()))).collect();
        for (limb, outward) in throws {
            self.sever(id, limb, velocity * 0.2 + outward * 1.5);
        }
        self.bodies[index].set_fate(Fate::Gone, &mut self.physics);
        self.tell(id, EventKind::Burst { body: id, velocity: velocity.into() });
    }
}
