//! Explosions, and bodies that burst.

use std::sync::Arc;

use glam::Vec3;
use gristle_core::{Capsule, Crater, Error, EventKind, Segment, Weapon};
use rapier3d::parry::query::PointQuery;

use crate::body::Fate;
use crate::ragdoll::solid;
use crate::world::NOBODY;
use crate::{Blow, World, amount, place};

/// The most metres a second that one blast adds to anything.
const MOST_KICK: f32 = 8.0;

impl World {
    /// Hurts and throws everything within `radius`, and digs the ground. `damage` is whole within a third of the
    /// radius, and falls to nothing at its edge. A body that takes half its full health more than it has bursts.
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
        let force = |distance: f32| if distance < radius { (1.5 * (1.0 - distance / radius)).min(1.0) } else { 0.0 };
        let speed = (damage.sqrt() * 0.5).min(MOST_KICK);
        let throw =
            |point: Vec3| ((point - at).normalize_or_zero() + Vec3::Y * 0.6) * speed * force(point.distance(at));
        for index in 0..self.bodies.len() {
            self.blast_body(index, at, &blow, &force, &throw);
        }
        let puppets =
            self.bodies.iter().filter_map(|body| body.puppet()).chain(self.pieces.iter().map(|piece| &piece.puppet));
        for handle in puppets.flat_map(|puppet| puppet.handles()) {
            let body = &mut self.physics.bodies[handle];
            let kick = throw(body.center_of_mass());
            if kick != Vec3::ZERO {
                body.set_linvel(body.linvel() + kick, true);
            }
        }
        if let Some(ground) = self.terrain.ground_at(at, 0.3, radius * 0.4) {
            self.terrain.dig(Crater { centre: ground.into(), radius: radius * 0.45, depth: radius * 0.1 });
        }
        Ok(())
    }

    fn blast_body(
        &mut self,
        index: usize,
        at: Vec3,
        blow: &Blow,
        force: &impl Fn(f32) -> f32,
        throw: &impl Fn(Vec3) -> Vec3,
    ) {
        let body = &self.bodies[index];
        let Some(figure) = body.figure() else { return };
        let nearest_of = |capsule: &Capsule| solid(capsule).project_local_point(at, true).point;
        let mut exposed: Vec<(Segment, Vec3)> =
            figure.capsules().map(|(_, part, capsule)| (part.segment, nearest_of(&capsule))).collect();
        exposed.sort_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at)));
        let damage_at = |point: Vec3| blow.damage * force(point.distance(at));
        let Some(&(segment, nearest)) = exposed.first().filter(|(_, point)| damage_at(*point) > 0.0) else { return };
        let id = body.id;
        if damage_at(nearest) >= body.health + body.profile.health / 2.0 {
            return self.burst(index, throw(nearest));
        }
        let blow = Blow { damage: damage_at(nearest), ..blow.clone() };
        self.hurt(id, segment, nearest, (nearest - at).normalize_or(Vec3::Y), &blow);
        // The other limbs are partly sheltered by the nearest.
        for &(segment, point) in &exposed[1..] {
            self.strain(id, segment, damage_at(point) * blow.weapon.sever * 0.4);
        }
    }

    /// Blows a body apart: every limb is thrown, and the trunk is gone.
    pub(crate) fn burst(&mut self, index: usize, velocity: Vec3) {
        let body = &mut self.bodies[index];
        let id = body.id;
        body.health = 0.0;
        if body.puppet().is_none() {
            // Losing its head must not also make a ragdoll of it.
            body.fate = Fate::Dying(u64::MAX);
        }
        let Some(figure) = body.figure() else { return };
        let middle_of = |segment| {
            figure.capsules().find(|(_, part, _)| part.segment == segment).map(|(_, _, c)| Vec3::from(c.centre()))
        };
        let pelvis = middle_of(Segment::Torso).unwrap_or_default();
        let limbs = Segment::ALL.into_iter().filter(|segment| segment.parent() == Some(Segment::Torso));
        let throws: Vec<(Segment, Vec3)> =
            limbs.filter_map(|limb| Some((limb, (middle_of(limb)? - pelvis).normalize_or_zero()))).collect();
        for (limb, outward) in throws {
            self.sever(id, limb, velocity * 0.2 + outward * 1.5);
        }
        self.bodies[index].set_fate(Fate::Gone, &mut self.physics);
        self.tell(id, EventKind::Burst { body: id, velocity: velocity.into() });
    }
}
