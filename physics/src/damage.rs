//! Everything that hurts: blows, shots, explosions, and the cuts and deaths that follow.

use std::sync::Arc;

use glam::Vec3;
use gristle_core::{
    BodyId, Capsule, Cast, Crater, Error, EventKind, Figure, Hit, Outcome, PieceId, Segment, SurfaceId, Weapon,
};
use rapier3d::parry::query::{PointQuery, Ray, RayCast};
use rapier3d::parry::shape;
use rapier3d::prelude::RigidBodyHandle;

use crate::body::Fate;
use crate::piece::Piece;
use crate::world::NOBODY;
use crate::{World, amount, direction, place};

/// A weapon's stroke.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Blow {
    /// What strikes.
    pub weapon: Arc<Weapon>,
    /// The way that it travels.
    pub direction: [f32; 3],
    /// The health that it takes.
    pub damage: f32,
}

impl Blow {
    /// A stroke for the weapon's usual damage.
    pub fn new(weapon: &Arc<Weapon>, direction: impl Into<[f32; 3]>) -> Self {
        Self { weapon: weapon.clone(), direction: direction.into(), damage: weapon.damage }
    }

    /// Checks it, and returns its unit direction.
    fn check(&self) -> Result<Vec3, Error> {
        amount("damage", self.damage, 1e9)?;
        amount("the weapon's sever factor", self.weapon.sever, 1e6)?;
        amount("the weapon's impulse", self.weapon.impulse, 1e6)?;
        direction("dir", self.direction)
    }
}

/// What a shot met.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Struck {
    /// A body, or a piece of one.
    Body {
        /// Whose it is.
        body: BodyId,
        /// The segment.
        segment: Segment,
        /// Where.
        at: [f32; 3],
    },
    /// The level.
    Level {
        /// Which part of it.
        surface: SurfaceId,
        /// Where.
        at: [f32; 3],
    },
}

/// Who has a segment: the body at an index, or the piece at one.
#[derive(Clone, Copy)]
enum Holder {
    Body(usize),
    Piece(usize),
}

/// Metres that a shot carries.
const RANGE: f32 = 1000.0;
/// The most metres a second that one blow adds to anything.
const MOST_KICK: f32 = 8.0;

fn solid(capsule: &Capsule) -> shape::Capsule {
    shape::Capsule::new(capsule.a.into(), capsule.b.into(), capsule.radius)
}

impl World {
    /// Strikes a segment, wherever that now is, at `at` or else in its middle. A segment that is gone takes nothing.
    pub fn hit(&mut self, body: BodyId, segment: Segment, at: Option<[f32; 3]>, blow: &Blow) -> Result<(), Error> {
        let (direction, at) = (blow.check()?, at.map(|at| place("at", at)).transpose()?);
        self.index_of(body)?;
        let Some(holder) = self.holder(body, segment) else { return Ok(()) };
        let capsule = self
            .figure(holder)
            .and_then(|figure| figure.capsules().filter(|(_, part, _)| part.segment == segment).last());
        if let Some(at) =
            at.or(capsule.map(|(_, _, capsule)| Vec3::from(capsule.centre()) - direction * capsule.radius))
        {
            self.hurt(body, segment, at, direction, blow);
        }
        Ok(())
    }

    /// Fires from a point along the blow's direction, and hurts the first thing in the way.
    pub fn shoot(&mut self, from: impl Into<[f32; 3]>, blow: &Blow) -> Result<Option<Struck>, Error> {
        let (from, direction) = (place("from", from)?, blow.check()?);
        let level = self.terrain.first_hit(&Cast::ray(from, from + direction * RANGE));
        let reach = level.map_or(RANGE, |hit| hit.share * RANGE);
        let ray = Ray::new(from, direction);
        let capsules = self
            .figures()
            .flat_map(|figure| figure.capsules().map(move |(_, part, capsule)| (figure.body, part.segment, capsule)));
        let met = capsules.filter_map(|(body, segment, capsule)| {
            Some((solid(&capsule).cast_local_ray(&ray, reach, true)?, body, segment))
        });
        let flesh = met.min_by(|a, b| a.0.total_cmp(&b.0));
        let at = ray.point_at(flesh.map_or(reach, |(distance, ..)| distance));
        let normal = level.filter(|_| flesh.is_none()).map(|hit| hit.normal);
        self.tell(NOBODY, EventKind::Shot { path: Cast::ray(from, at), normal, weapon: blow.weapon.clone() });
        Ok(match flesh {
            Some((_, body, segment)) => {
                self.hurt(body, segment, at, direction, blow);
                Some(Struck::Body { body, segment, at: at.into() })
            }
            None => level.map(|hit| Struck::Level { surface: hit.surface, at: at.into() }),
        })
    }

    /// Takes a segment off, with all that it carries. Returns the piece, unless the segment was already off.
    pub fn lose(&mut self, body: BodyId, segment: Segment) -> Result<Option<PieceId>, Error> {
        self.index_of(body)?;
        Ok(self.sever(body, segment, Vec3::ZERO))
    }

    /// Takes all of a body's health. It then ends as its profile says.
    pub fn kill(&mut self, body: BodyId) -> Result<(), Error> {
        self.index_of(body).map(|index| self.die(index))
    }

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

    fn holder(&self, body: BodyId, segment: Segment) -> Option<Holder> {
        let has = |figure: Figure| figure.body == body && figure.segments.contains(segment);
        let whole = self.index_of(body).ok().filter(|&index| self.bodies[index].figure().is_some_and(has));
        whole.map(Holder::Body).or_else(|| self.pieces.iter().position(|piece| has(piece.figure())).map(Holder::Piece))
    }

    fn figure(&self, holder: Holder) -> Option<Figure<'_>> {
        match holder {
            Holder::Body(index) => self.bodies[index].figure(),
            Holder::Piece(index) => Some(self.pieces[index].figure()),
        }
    }

    /// The rigid body that carries a segment, if it is loose.
    fn carrier(&self, body: BodyId, segment: Segment) -> Option<RigidBodyHandle> {
        let holder = self.holder(body, segment)?;
        let part = self.figure(holder)?.model.parts().iter().rfind(|part| part.segment == segment)?;
        match holder {
            Holder::Body(index) => self.bodies[index].puppet()?.carrier(part.bone),
            Holder::Piece(index) => self.pieces[index].puppet.carrier(part.bone),
        }
    }

    fn hurt(&mut self, body: BodyId, segment: Segment, at: Vec3, direction: Vec3, blow: &Blow) {
        let mut hit = Hit::new(body, segment, at, direction, &blow.weapon);
        hit.damage = blow.damage;
        self.tell(body, EventKind::Hit(hit));
        let holder = self.holder(body, segment);
        self.strain(body, segment, blow.damage * blow.weapon.sever);
        if let Some(Holder::Body(index)) = holder {
            self.bodies[index].health = (self.bodies[index].health - blow.damage).max(0.0);
            if self.bodies[index].health == 0.0 {
                self.die(index);
            }
        }
        if let Some(handle) = self.carrier(body, segment) {
            let loose = &mut self.physics.bodies[handle];
            loose.recompute_mass_properties_from_colliders(&self.physics.colliders);
            // A light piece would otherwise leave at the round's own speed.
            let impulse = blow.weapon.impulse.min(loose.mass() * 2.2);
            let lever = (at - loose.center_of_mass()).clamp_length_max(0.08);
            loose.apply_impulse_at_point(direction * impulse, loose.center_of_mass() + lever, true);
        }
    }

    /// Puts damage on a segment's joint, and takes it off if that parts.
    fn strain(&mut self, body: BodyId, segment: Segment, damage: f32) {
        let Some(holder) = self.holder(body, segment) else { return };
        let Some(profile) = self.figure(holder).map(|figure| figure.profile.clone()) else { return };
        let limbs = match holder {
            Holder::Body(index) => &mut self.bodies[index].limbs,
            Holder::Piece(index) => &mut self.pieces[index].limbs,
        };
        if limbs.strain(&profile.limbs, segment, damage * 100.0 / profile.health) {
            self.sever(body, segment, Vec3::ZERO);
        }
    }

    fn sever(&mut self, body: BodyId, segment: Segment, push: Vec3) -> Option<PieceId> {
        let holder = self.holder(body, segment)?;
        let carried = self.carrier(body, segment).map(|handle| self.physics.bodies[handle].linvel());
        let (mut limbs, figure, velocity) = match holder {
            Holder::Body(index) => {
                (self.bodies[index].limbs.clone(), self.bodies[index].figure()?, self.bodies[index].walker.velocity)
            }
            Holder::Piece(index) => (self.pieces[index].limbs.clone(), self.pieces[index].figure(), Vec3::ZERO),
        };
        let cut = limbs.lose(&figure, segment)?;
        let (segments, outcome, id) = (cut.0.segments, cut.0.outcome, PieceId(self.next_piece));
        let piece = Piece::new(id, &figure, cut, carried.unwrap_or(velocity) + push, &mut self.physics);
        self.pieces.push(piece);
        self.next_piece = self.next_piece.wrapping_add(1);
        self.tell(body, EventKind::Severed { body, segment });
        match holder {
            Holder::Piece(index) => {
                self.pieces[index].limbs = limbs;
                self.pieces[index].match_limbs(&mut self.physics);
            }
            Holder::Body(index) => {
                let whole = &mut self.bodies[index];
                whole.limbs = limbs;
                whole.walker.crawls |= outcome == Outcome::Crawls;
                match &mut whole.fate {
                    Fate::Dead(puppet, _) => puppet.cut(segments, &whole.bones, &mut self.physics),
                    _ if outcome == Outcome::Dies => self.fell(index),
                    _ => {}
                }
            }
        }
        Some(id)
    }

    /// Kills a body with a blow that throws it backwards at 1.5 m/s, 1.4 m up, and less below that.
    fn fell(&mut self, index: usize) {
        self.die(index);
        let body = &self.bodies[index];
        let (sin, cos) = libm::sincosf(body.walker.yaw);
        for handle in body.puppet().into_iter().flat_map(|puppet| puppet.handles()) {
            let part = &mut self.physics.bodies[handle];
            part.recompute_mass_properties_from_colliders(&self.physics.colliders);
            let height = (part.center_of_mass().y - body.walker.feet.y) / (1.4 * body.model.height() / 1.8);
            part.set_linvel(part.linvel() - Vec3::new(sin, 0.0, cos) * 1.5 * height, true);
        }
    }

    fn die(&mut self, index: usize) {
        let body = &mut self.bodies[index];
        if matches!(body.fate, Fate::Alive) {
            (body.health, body.walker.goal) = (0.0, None);
            match self.rate.steps_in(body.profile.dying_time) {
                0 => self.end(index),
                steps => body.fate = Fate::Dying(self.steps + steps),
            }
        }
    }

    /// Blows a body apart: every limb is thrown, and the trunk is gone.
    pub(crate) fn burst(&mut self, index: usize, velocity: Vec3) {
        let body = &mut self.bodies[index];
        let id = body.id;
        body.health = 0.0;
        if matches!(body.fate, Fate::Alive) {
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
