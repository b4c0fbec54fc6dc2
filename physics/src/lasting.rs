//! Hits that go on over time, as further hits on the same body.

use std::sync::Arc;

use glam::{Affine3A, Vec3};
use gristle_core::{BodyId, Error, Figure, Rolls, SegmentId, StateHash, Weapon};
use serde::{Deserialize, Serialize};

use crate::{Blow, World};

/// A hit of a weapon that [lasts](Weapon::lasts). A body has at most one from each weapon.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Affliction {
    pub body: BodyId,
    #[serde(with = "gristle_core::stored::shared")]
    pub weapon: Arc<Weapon>,
    pub segment: SegmentId,
    /// Where it last struck and which way, in rest space.
    pub at: Vec3,
    pub direction: Vec3,
    /// Its damage over its weapon's usual, which the further hits share.
    pub strength: f32,
    /// The steps in which it began, in which it next strikes, and after which it is over.
    pub started: u64,
    pub next: u64,
    pub ends: u64,
}

/// Takes rest space to the world for the part of a segment that `gap` finds nearest.
fn world_from_rest(
    figure: &Figure,
    segment: SegmentId,
    gap: impl Fn(Affine3A, gristle_core::Capsule) -> f32,
) -> Option<Affine3A> {
    let parts = figure.rest_capsules().filter(|(_, part, _)| part.id == segment);
    let placed = parts
        .filter_map(|(_, part, capsule)| Some((Affine3A::from_cols_array_2d(figure.bones.get(part.bone)?), capsule)));
    placed.min_by(|a, b| gap(a.0, a.1).total_cmp(&gap(b.0, b.1))).map(|(bone, _)| bone)
}

impl Affliction {
    /// A spot within `reach` metres of its own: a segment, and a point and a direction in rest space.
    fn spread(&self, figure: &Figure, reach: f32, rolls: &mut Rolls) -> (SegmentId, Vec3, Vec3) {
        let reach = reach / figure.size();
        let near = || figure.rest_capsules().filter(|(.., capsule)| capsule.distance(self.at.into()) < reach);
        // Each part is taken as often as its share of the skin.
        let area = |capsule: gristle_core::Capsule| capsule.radius * (capsule.radius + capsule.half_length());
        let mut left = rolls.unit() * near().map(|(.., capsule)| area(capsule)).sum::<f32>();
        let taken = near().find(|&(.., capsule)| {
            left -= area(capsule);
            left <= 0.0
        });
        let Some((_, part, capsule)) = taken else { return (self.segment, self.at, self.direction) };
        let outward = rolls.direction();
        let at = Vec3::from(capsule.a).lerp(capsule.b.into(), rolls.unit()) + outward * capsule.radius;
        if at.distance(self.at) < reach { (part.id, at, -outward) } else { (self.segment, self.at, self.direction) }
    }

    pub fn hash(&self, hash: &mut StateHash) {
        hash.number(self.body.0).number(self.next).number(self.ends).floats(&self.at.extend(self.strength).to_array());
    }
}

impl World {
    /// Ends every hit that is still going on in a body, as water puts out a fire.
    pub fn end_lasting_hits(&mut self, body: BodyId) -> Result<(), Error> {
        self.index_of(body)?;
        self.afflictions.retain(|affliction| affliction.body != body);
        Ok(())
    }

    /// Starts a blow that lasts on the figure that it struck, or starts its time again.
    pub(crate) fn affliction_of(
        &self,
        figure: &Figure,
        segment: SegmentId,
        [at, direction]: [Vec3; 2],
        blow: &Blow,
    ) -> Option<Affliction> {
        let lasting = blow.weapon.lasts()?;
        let gap = |bone: Affine3A, capsule: gristle_core::Capsule| {
            capsule.distance(bone.inverse().transform_point3(at).into())
        };
        let rest_from_world = world_from_rest(figure, segment, gap)?.inverse();
        Some(Affliction {
            body: figure.body,
            weapon: blow.weapon.clone(),
            segment,
            at: rest_from_world.transform_point3(at),
            direction: rest_from_world.transform_vector3(direction).try_normalize()?,
            strength: (blow.damage / blow.weapon.damage).clamp(0.0, 1e3),
            started: self.steps,
            next: self.steps + self.rate.steps_in(lasting.every).max(1),
            ends: self.steps + self.rate.steps_in(lasting.seconds),
        })
        .filter(|affliction| affliction.strength > 0.0)
    }

    pub(crate) fn afflict(&mut self, new: Affliction) {
        match self.afflictions.iter_mut().find(|old| old.body == new.body && old.weapon.name == new.weapon.name) {
            Some(old) => *old = Affliction { started: old.started, next: old.next, ..new },
            None => self.afflictions.push(new),
        }
    }

    /// Strikes the further hits that are due.
    pub(crate) fn step_afflictions(&mut self) {
        let now = self.steps;
        let mut afflictions = std::mem::take(&mut self.afflictions);
        afflictions.retain_mut(|affliction| {
            affliction.next <= affliction.ends && (now < affliction.next || self.strike_again(affliction).is_some())
        });
        self.afflictions = afflictions;
    }

    /// There is `None` once nothing is left to strike.
    fn strike_again(&mut self, affliction: &mut Affliction) -> Option<()> {
        let lasting = affliction.weapon.lasts()?;
        affliction.next = self.steps + self.rate.steps_in(lasting.every).max(1);
        let gap_to = |point: Vec3| move |_, capsule: gristle_core::Capsule| capsule.distance(point.into());
        let holders = self.flesh_of(affliction.body).filter_map(|holder| self.figure(holder));
        let gap = |figure: &Figure| {
            let own = figure.rest_capsules().filter(|(_, part, _)| part.id == affliction.segment);
            own.map(|(.., capsule)| capsule.distance(affliction.at.into())).fold(f32::MAX, f32::min)
        };
        let figure = holders.min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
        let mut rolls =
            Rolls::seeded(StateHash::default().number(self.seed).number(affliction.body.0).number(self.steps).finish());
        let reach = lasting.spreads * self.rate.time_of(self.steps.saturating_sub(affliction.started)) as f32;
        let (segment, at, direction) = match lasting.spreads > 0.0 {
            true => affliction.spread(&figure, reach, &mut rolls),
            false => (affliction.segment, affliction.at, affliction.direction),
        };
        let bone = world_from_rest(&figure, segment, gap_to(at))?;
        let mut blow = Blow::new(&lasting.hit, bone.transform_vector3(direction));
        blow.damage *= affliction.strength;
        let direction = blow.check().ok()?;
        self.hurt(affliction.body, segment, bone.transform_point3(at), direction, &blow);
        Some(())
    }
}
