//! A blow throws the part that it strikes, and springs bring everything back.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Blow;
use super::posing::{Axes, Stance, posed};
use crate::anatomy::affine;
use crate::{Figure, SegmentId};

/// Radians a second of each spring, and its share of critical damping.
const RATE: f32 = 10.0;
const DAMPING: f32 = 0.5;
/// The first speed of a spring, for each unit of its furthest swing.
const KICK: f32 = 2.0 * RATE;
/// Radians by which a blow of force 1 throws a part of the trunk, the head and a limb, and the most that each turns.
const THROW: [f32; 3] = [0.17, 0.6, 0.75];
const FURTHEST: [f32; 3] = [0.4, 0.75, 1.1];
/// The share of that which reaches each part on the way to the pelvis, and with which the other parts lag behind.
const CARRY: f32 = 0.7;
const LAG: f32 = 0.5;
/// Radians by which the elbows start.
const STARTLE: f32 = 0.8;
/// Metres by which the pelvis goes with the blow and dips, and dips more on a leg that is struck.
const PUSH: f32 = 0.07;
const DIP: f32 = 0.03;
const LEG_DIP: f32 = 0.13;
/// Metres from a joint within which a blow has less leverage.
const SHORT_LEVER: f32 = 0.12;
/// Seconds after which nothing of it shows.
const LASTS: f32 = 1.1;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Spring {
    at: Vec3,
    speed: Vec3,
}

impl Spring {
    /// A backward Euler step, which is stable at any rate of steps.
    fn step(&mut self, dt: f32) {
        self.speed = (self.speed - self.at * (RATE * RATE * dt)) / (1.0 + (2.0 * DAMPING + RATE * dt) * RATE * dt);
        self.at += self.speed * dt;
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Flinch {
    turns: Vec<Spring>,
    push: Spring,
    /// Seconds.
    left: f32,
}

fn class_of(segment: SegmentId) -> usize {
    segment.index().min(2)
}

impl Flinch {
    pub fn is_over(&self) -> bool {
        self.left <= 0.0
    }

    pub fn start(&mut self, figure: &Figure, axes: &Axes, blow: &Blow, force: f32) {
        let parts = figure.model.parts();
        let chains = &figure.model.chains;
        if self.is_over() {
            self.turns.clear();
            self.push = Spring::default();
        }
        self.turns.resize(parts.len(), Spring::default());
        self.left = LASTS;
        let kick = force * KICK;
        let lineage = || std::iter::successors(Some(blow.part), |&part| parts[part].parent);
        let leverage = |part: usize, at: Vec3| {
            let lever = at - posed(figure, part, parts[part].joint);
            lever.cross(blow.way) / lever.length().max(SHORT_LEVER * axes.scale)
        };
        let mut share = 1.0;
        for part in lineage().filter(|&part| chains.iter().all(|chain| chain.lower != part)) {
            self.turns[part].speed += leverage(part, blow.at) * THROW[class_of(parts[part].id)] * share * kick;
            share *= if parts[part].id == SegmentId::TORSO { 1.0 } else { CARRY };
        }
        let leg = chains.iter().find(|chain| chain.is_leg && chain.has(blow.segment));
        let on_trunk = if blow.segment == SegmentId::TORSO || leg.is_some() { 1.0 } else { CARRY * CARRY };
        let hangs_from_trunk = |part: usize| parts[part].parent.is_some_and(|up| parts[up].id == SegmentId::TORSO);
        for part in (0..parts.len()).filter(|&part| hangs_from_trunk(part) && lineage().all(|own| own != part)) {
            let middle = posed(figure, part, parts[part].capsule.centre());
            let lag = if parts[part].id == SegmentId::TORSO { 1.0 } else { LAG };
            self.turns[part].speed -= leverage(part, middle) * THROW[class_of(parts[part].id)] * lag * on_trunk * kick;
        }
        for chain in chains.iter().filter(|chain| chain.is_arm()) {
            let hinge = affine(&figure.bones[parts[chain.upper].bone]).transform_vector3(chain.hinge);
            self.turns[chain.lower].speed += hinge.normalize_or_zero() * STARTLE * kick;
        }
        let dip = if leg.is_some() { LEG_DIP } else { DIP };
        self.push.speed += (blow.way.with_y(0.0) * PUSH * on_trunk - Vec3::Y * dip) * axes.scale * kick;
        if let Some(leg) = leg {
            self.turns[0].speed += Vec3::Y.cross(axes.left * leg.side) * THROW[0] * kick;
        }
    }

    pub fn step(&mut self, figure: &Figure, axes: &Axes, dt: f32, stance: &mut Stance) {
        if self.is_over() {
            return;
        }
        self.left -= dt;
        // What is left of the last swing is taken out, so that it ends at nothing.
        let fade = (4.0 * self.left / LASTS).clamp(0.0, 1.0);
        for ((spring, turn), part) in self.turns.iter_mut().zip(&mut stance.turns).zip(figure.model.parts()) {
            if spring.speed != Vec3::ZERO {
                spring.step(dt);
                spring.at = spring.at.clamp_length_max(FURTHEST[class_of(part.id)]);
                *turn += spring.at * fade;
            }
        }
        // An elbow does not swing back past where it was.
        for chain in figure.model.chains.iter().filter(|chain| chain.is_arm()) {
            let spring = self.turns.get_mut(chain.lower).filter(|spring| spring.at.dot(spring.speed) < 0.0);
            spring
                .into_iter()
                .for_each(|spring| spring.speed = spring.speed.clamp_length_max(spring.at.length() * RATE * 0.6));
        }
        self.push.step(dt);
        self.push.at = self.push.at.clamp_length_max(2.0 * LEG_DIP * axes.scale);
        stance.offset += self.push.at.with_y(self.push.at.y.min(0.0)) * fade;
    }
}
