//! Blows, and the cuts and deaths that follow.

use std::sync::Arc;

use glam::Vec3;
use gristle_core::{
    BodyId, Ending, Error, EventKind, Figure, Hit, IgnoreReason, Limbs, Outcome, PieceDesc, PieceId, SegmentId, Weapon,
    Worn,
};
use rapier3d::prelude::RigidBodyHandle;

use crate::body::Fate;
use crate::extricate::anchor_of_part;
use crate::piece::Piece;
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
    pub(crate) fn check(&self) -> Result<Vec3, Error> {
        amount("damage", self.damage, 1e9)?;
        amount("the weapon's sever factor", self.weapon.sever, 1e6)?;
        amount("the weapon's impulse", self.weapon.impulse, 1e6)?;
        direction("dir", self.direction)
    }
}

/// Who has a segment: the body at an index, or the piece at one.
#[derive(Clone, Copy)]
pub(crate) enum Holder {
    Body(usize),
    Piece(usize),
}

impl World {
    /// Strikes a segment, wherever that now is, at `at` or else in its middle. A segment that is gone takes nothing.
    pub fn hit(
        &mut self,
        body: BodyId,
        segment: impl Into<SegmentId>,
        at: Option<[f32; 3]>,
        blow: &Blow,
    ) -> Result<(), Error> {
        let segment = segment.into();
        let (direction, at) = (blow.check()?, at.map(|at| place("at", at)).transpose()?);
        self.index_of(body)?;
        let figure = self.holder(body, segment).and_then(|holder| self.figure(holder));
        let mut capsules = figure
            .iter()
            .flat_map(Figure::capsules)
            .filter(|(_, part, _)| part.id == segment)
            .map(|(_, _, capsule)| Vec3::from(capsule.centre()) - direction * capsule.radius);
        // The trunk has several parts, and its middle is between the last two.
        let middle = capsules
            .next()
            .map(|first| capsules.fold([first; 2], |[_, last], next| [last, next]))
            .map(|[a, b]| a.midpoint(b));
        match at.or(middle).filter(|_| figure.is_some()) {
            Some(at) => self.hurt(body, segment, at, direction, blow),
            None => self.ignored.note(IgnoreReason::MissingSegment),
        }
        Ok(())
    }

    /// Takes a segment off, with all that it carries. Returns the piece, unless the segment was already off.
    pub fn lose(&mut self, body: BodyId, segment: impl Into<SegmentId>) -> Result<Option<PieceId>, Error> {
        self.index_of(body)?;
        let piece = self.sever(body, segment.into(), Vec3::ZERO);
        Ok(self.ignored.unless(piece.ok_or(IgnoreReason::MissingSegment)))
    }

    /// Takes all of a body's health. It then ends as its profile says.
    pub fn kill(&mut self, body: BodyId) -> Result<(), Error> {
        let index = self.index_of(body)?;
        if self.living(index).is_some() {
            self.die(index);
        }
        Ok(())
    }

    /// Those that have some of a segment, the body first. There is only one unless it has been sliced.
    fn holders(&self, body: BodyId, segment: SegmentId) -> impl Iterator<Item = (Holder, Figure<'_>)> {
        let has = move |figure: &Figure| {
            figure.segments.contains(segment) && figure.model.segment_ids().any(|own| own == segment)
        };
        self.flesh_of(body)
            .filter_map(|holder| Some((holder, self.figure(holder)?)))
            .filter(move |(_, figure)| has(figure))
    }

    /// A body, and then its pieces.
    pub(crate) fn flesh_of(&self, body: BodyId) -> impl Iterator<Item = Holder> {
        let pieces = (0..self.pieces.len()).filter(move |&index| self.pieces[index].body == body).map(Holder::Piece);
        self.index_of(body).ok().map(Holder::Body).into_iter().chain(pieces)
    }

    /// The one that has a segment's joint, or else any of it.
    fn holder(&self, body: BodyId, segment: SegmentId) -> Option<Holder> {
        let is_loose = |figure: &Figure| segment.parent().is_some_and(|parent| !figure.segments.contains(parent));
        self.holders(body, segment).min_by_key(|(_, figure)| is_loose(figure)).map(|(holder, _)| holder)
    }

    pub(crate) fn figure(&self, holder: Holder) -> Option<Figure<'_>> {
        match holder {
            Holder::Body(index) => self.bodies[index].figure(),
            Holder::Piece(index) => Some(self.pieces[index].figure()),
        }
    }

    /// The rigid body that carries a segment, if it is loose.
    fn carrier(&self, holder: Holder, segment: SegmentId) -> Option<RigidBodyHandle> {
        let part = self.figure(holder)?.model.parts().iter().rfind(|part| part.id == segment)?;
        match holder {
            Holder::Body(index) => self.bodies[index].puppet()?.carrier(part.bone),
            Holder::Piece(index) => self.pieces[index].puppet.carrier(part.bone),
        }
    }

    pub(crate) fn hurt(&mut self, body: BodyId, segment: SegmentId, at: Vec3, direction: Vec3, blow: &Blow) {
        let mut hit = Hit::new(body, segment, at, direction, &blow.weapon);
        hit.damage = blow.damage;
        let event = EventKind::Hit(hit);
        self.tell(body, event.clone());
        let nearest = |world: &Self| {
            let gaps = world.holders(body, segment).map(|(holder, figure)| (holder, figure.gap(segment, at.into())));
            gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(holder, _)| holder)
        };
        let holder = nearest(self);
        let struck = holder.filter(|_| blow.weapon.lasts().is_some()).and_then(|holder| self.figure(holder));
        if let Some(affliction) = struck.and_then(|figure| self.affliction_of(&figure, segment, [at, direction], blow))
        {
            self.afflict(affliction);
        }
        if let Some(Holder::Body(index)) = holder {
            self.bodies[index].with_reflexes(|reflexes, figure| reflexes.tell(figure, &event));
            self.bodies[index].jerk(segment, direction, &mut self.physics);
        }
        if let Some(holder) = holder {
            self.wear(body, holder, segment, at, blow.damage * blow.weapon.sever);
        }
        if let Some(Holder::Body(index)) = holder {
            self.bodies[index].health = (self.bodies[index].health - blow.damage).max(0.0);
            if self.bodies[index].health == 0.0 {
                self.die(index);
            }
            self.knock_down(index, false);
        }
        if let Some(handle) = nearest(self).and_then(|holder| self.carrier(holder, segment)) {
            let loose = &mut self.physics.bodies[handle];

            // A light piece would otherwise leave at the round's own speed.
            let impulse = blow.weapon.impulse.min(loose.mass() * 2.2);
            let lever = (at - loose.center_of_mass()).clamp_length_max(0.08);
            loose.apply_impulse_at_point(direction * impulse, loose.center_of_mass() + lever, true);
        }
    }

    /// Puts damage on a limb where it was struck, if its profile asks for that, and otherwise on its joint.
    fn wear(&mut self, body: BodyId, holder: Holder, segment: SegmentId, at: Vec3, damage: f32) {
        let mut limbs = self.limbs(holder).clone();
        let worn = self.figure(holder).map(|figure| limbs.wear(&figure, segment, at, damage));
        *self.limbs(holder) = limbs;
        match worn {
            Some(Worn::Through(slice)) => _ = self.slice_one(holder, &slice),
            Some(Worn::Partly) => {}
            _ => self.strain(body, segment, damage),
        }
    }

    /// Puts damage on a segment's joint, and takes it off if that parts.
    pub(crate) fn strain(&mut self, body: BodyId, segment: SegmentId, damage: f32) {
        let Some(holder) = self.holder(body, segment) else { return };
        let mut limbs = self.limbs(holder).clone();
        let parts = self.figure(holder).is_some_and(|figure| limbs.strain(&figure, segment, damage));
        *self.limbs(holder) = limbs;
        if parts {
            self.sever(body, segment, Vec3::ZERO);
        } else if let Holder::Body(index) = holder {
            self.half_sever(index, segment);
        }
    }

    pub(crate) fn limbs(&mut self, holder: Holder) -> &mut Limbs {
        match holder {
            Holder::Body(index) => &mut self.bodies[index].limbs,
            Holder::Piece(index) => &mut self.pieces[index].limbs,
        }
    }

    pub(crate) fn sever(&mut self, body: BodyId, segment: SegmentId, push: Vec3) -> Option<PieceId> {
        let holder = self.holder(body, segment)?;
        let carried = self.carrier(holder, segment).map(|handle| self.physics.bodies[handle].linvel());
        let mut limbs = self.limbs(holder).clone();
        let (figure, past, velocity, anchor) = match holder {
            Holder::Body(index) => {
                let whole = &self.bodies[index];
                (whole.figure()?, &whole.past, whole.walker.velocity, whole.anchor(&self.terrain))
            }
            Holder::Piece(index) => {
                let whole = &self.pieces[index];
                (whole.figure(), &whole.past, Vec3::ZERO, whole.puppet.anchor())
            }
        };
        let cut = limbs.lose(&figure, segment)?;
        let (PieceDesc { segments, outcome, blow, blow_height, .. }, id) = (&cut.0, PieceId(self.next_piece));
        let (segments, outcome, blow) = (*segments, *outcome, Vec3::from(*blow) / *blow_height);
        let first_part = figure.model.parts().iter().position(|part| segments.contains(part.id));
        let anchor = first_part.map_or(anchor, |part| anchor_of_part(&figure, anchor, part, &self.terrain.surfaces));
        let mut piece = Piece::new(
            id,
            (&figure, past),
            cut,
            carried.unwrap_or(velocity) + push,
            &mut self.hulls,
            &mut self.physics,
        );
        piece.puppet.extricate(anchor, &self.terrain.surfaces, &mut self.physics);
        *self.limbs(holder) = limbs;
        self.pieces.push(piece);
        self.next_piece = self.next_piece.wrapping_add(1);
        self.tell(body, EventKind::severed(body, segment));
        match holder {
            Holder::Piece(index) => self.pieces[index].match_limbs(&mut self.physics),
            Holder::Body(index) => {
                let whole = &mut self.bodies[index];

                whole.walker.crawls |= outcome == Outcome::Crawls;
                whole.with_reflexes(|reflexes, figure| reflexes.tell(figure, &EventKind::severed(body, segment)));
                if let Fate::Dead(puppet, _) | Fate::Fallen(puppet) = &mut whole.fate {
                    puppet.cut(segments, &whole.bones, &mut self.physics);
                }
                match whole.fate {
                    Fate::Dead(..) => {}
                    _ if outcome == Outcome::Dies => self.fell(index, blow),
                    _ => self.knock_down(index, outcome == Outcome::Crawls),
                }
            }
        }
        Some(id)
    }

    /// Kills a body with a blow that adds `push` to its velocity for each metre above its feet.
    fn fell(&mut self, index: usize, push: Vec3) {
        let feet = self.bodies[index].walker.feet.y;
        let was_standing = self.bodies[index].puppet().is_none();
        self.die(index);
        // Reactions have a fall of their own.
        let is_pushed = was_standing && !self.reactions;
        for handle in self.bodies[index].puppet().filter(|_| is_pushed).into_iter().flat_map(|puppet| puppet.handles())
        {
            let part = &mut self.physics.bodies[handle];
            part.set_linvel(part.linvel() + push * (part.center_of_mass().y - feet), true);
        }
    }

    pub(crate) fn die(&mut self, index: usize) {
        let body = &mut self.bodies[index];
        if matches!(body.fate, Fate::Alive | Fate::Fallen(_)) {
            let velocity = body.walker.velocity;
            body.health = 0.0;
            let is_prompt = body.profile.dying_time == 0.0 && body.profile.ending == Ending::Ragdoll;
            let on_feet =
                is_prompt.then(|| body.with_reflexes(|reflexes, figure| reflexes.die(figure, velocity))).flatten();
            // A runner's reactions slow it down.
            body.walker.goal.take_if(|_| on_feet.is_none_or(|seconds| seconds == 0.0));
            match self.rate.steps_in(on_feet.unwrap_or(body.profile.dying_time)) {
                steps if steps == 0 || body.puppet().is_some() => self.end(index),
                steps => body.fate = Fate::Dying(self.steps + steps),
            }
        }
    }
}
