//! A body that is pushed off its place, and the steps that its feet take to stay under it.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::posing::{Axes, Stance};
use crate::math::ease;
use crate::scenery::Probe;
use crate::{Cast, Figure};

/// The share of its speed that it loses in a second, and the metres a second below which it has stopped.
const DRAG: f32 = 3.0;
const STOPPED: f32 = 0.08;
/// Seconds of one step, metres that a foot lags before it takes one, and the most metres that it is lifted.
const STEP_SECONDS: f32 = 0.23;
const LAG: f32 = 0.04;
const LIFT: f32 = 0.11;
/// Seconds of the body's travel by which a foot lands ahead of it.
const LEAD: f32 = 0.17;
/// Radians of lean, and metres of dip, for each metre a second.
const LEAN: f32 = 0.17;
const DIP: f32 = 0.045;
/// Seconds after which it goes back to a pose that has not followed it, and the metres and radians a second of that.
const PATIENCE: f32 = 0.4;
const RETURN_SPEED: f32 = 0.7;
const RETURN_TURN: f32 = 2.5;
/// Metres that it keeps between its pelvis and a wall.
const ELBOW_ROOM: f32 = 0.28;

/// Its places are from where the pose has it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Foot {
    at: Vec3,
    from: Vec3,
    /// The share of a step that is left. It is 0 on the ground.
    swing: f32,
    lift: f32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Balance {
    /// From the pose to the body.
    pub travel: Vec3,
    pub yaw: f32,
    velocity: Vec3,
    /// It follows the velocity smoothly.
    sway: Vec3,
    /// One for each of the model's chains, or none when all is still.
    feet: Vec<Foot>,
    /// Seconds since it stopped.
    stopped: f32,
}

impl Balance {
    pub fn is_over(&self) -> bool {
        self.feet.is_empty()
    }

    pub fn is_reeling(&self) -> bool {
        self.velocity != Vec3::ZERO
    }

    pub fn shove(&mut self, figure: &Figure, velocity: Vec3, fastest: f32) {
        self.velocity = (self.velocity + velocity).clamp_length_max(fastest);
        self.feet.resize(figure.model.chains.len(), Foot::default());
    }

    /// A body that stands somewhere else than its pose does.
    pub fn displaced(figure: &Figure, travel: Vec3, yaw: f32) -> Self {
        let feet = vec![Foot { at: travel, ..Foot::default() }; figure.model.chains.len()];
        Self { travel, yaw, feet, ..Self::default() }
    }

    /// Forgets its travel, which the pose has from now on.
    pub fn take_travel(&mut self) -> Vec3 {
        let travel = std::mem::take(&mut self.travel);
        for foot in &mut self.feet {
            foot.at -= travel;
            foot.from -= travel;
        }
        travel
    }

    /// From where the pose has a chain's foot, to where it is.
    pub fn foot(&self, chain: usize) -> Vec3 {
        self.feet.get(chain).map_or(Vec3::ZERO, |foot| foot.at + Vec3::Y * foot.lift)
    }

    /// It goes back to its pose only if it `may_return`.
    pub fn step(&mut self, figure: &Figure, axes: &Axes, dt: f32, may_return: bool, probe: Option<&mut Probe>) {
        if self.is_over() {
            return;
        }
        self.velocity /= 1.0 + DRAG * dt;
        let from = axes.pelvis + self.travel;
        let ahead =
            Cast::ray(from, from + self.velocity * dt + self.velocity.normalize_or_zero() * ELBOW_ROOM * axes.scale);
        let is_slow = self.velocity.length() < STOPPED * axes.scale;
        if is_slow || probe.is_some_and(|probe| probe.one(ahead).flatten().is_some()) {
            self.velocity = Vec3::ZERO;
        }
        self.stopped = if self.is_reeling() || !may_return { 0.0 } else { self.stopped + dt };
        let mut velocity = self.velocity;
        self.travel += velocity * dt;
        if self.stopped > PATIENCE {
            let speed = RETURN_SPEED * axes.scale * ease(PATIENCE, 2.0 * PATIENCE, self.stopped);
            velocity = (-self.travel / LEAD).clamp_length_max(speed);
            self.travel -= self.travel.clamp_length_max(speed * dt);
            self.yaw -= self.yaw.clamp(-RETURN_TURN * dt, RETURN_TURN * dt);
        }
        self.sway = self.sway.lerp(self.velocity, (12.0 * dt).min(1.0));
        self.step_feet(figure, axes, velocity, dt);
        let is_home = self.feet.iter().all(|foot| foot.at == Vec3::ZERO && foot.swing == 0.0);
        if is_home && self.travel == Vec3::ZERO && self.yaw == 0.0 && !self.is_reeling() && self.sway.length() < 1e-2 {
            self.sway = Vec3::ZERO;
            self.feet.clear();
        }
    }

    fn step_feet(&mut self, figure: &Figure, axes: &Axes, velocity: Vec3, dt: f32) {
        let goal = self.travel + velocity * LEAD;
        let chains = &figure.model.chains;
        let mut swinging = 0;
        for (foot, chain) in self.feet.iter_mut().zip(chains) {
            if !chain.is_leg {
                foot.at = self.travel;
            } else if foot.swing > 0.0 {
                foot.swing = (foot.swing - dt / (STEP_SECONDS * axes.scale.sqrt())).max(0.0);
                foot.at = goal.lerp(foot.from, ease(0.0, 1.0, foot.swing));
                foot.lift =
                    (goal.distance(foot.from) * 0.4).min(LIFT * axes.scale) * 4.0 * foot.swing * (1.0 - foot.swing);
                swinging += usize::from(foot.swing > 0.0);
            }
        }
        let least = if velocity == Vec3::ZERO { 0.0 } else { LAG * axes.scale };
        let legs = chains.iter().filter(|chain| chain.is_leg).count();
        let feet = self.feet.iter_mut().zip(chains).filter(|(_, chain)| chain.is_leg).map(|(foot, _)| foot);
        let lagging = feet.filter(|foot| foot.swing == 0.0 && foot.at.distance(goal) > least);
        let furthest = lagging.max_by(|a, b| a.at.distance(goal).total_cmp(&b.at.distance(goal)));
        if let Some(foot) = furthest.filter(|_| swinging < (legs / 2).max(1)) {
            foot.from = foot.at;
            foot.swing = 1.0;
        }
    }

    pub fn stand(&self, figure: &Figure, axes: &Axes, stance: &mut Stance) {
        if self.is_over() {
            return;
        }
        let spread = self.feet.iter().map(|foot| foot.at.distance_squared(self.travel)).fold(0.0, f32::max);
        let dip = DIP * self.sway.length() * axes.scale.sqrt() + 0.5 * spread / axes.hip_height.max(0.01);
        stance.offset += self.travel - Vec3::Y * dip.min(0.3 * axes.hip_height);
        stance.yaw = self.yaw;
        stance.lean(figure.model.parts(), self.sway * LEAN / axes.scale.sqrt());
        // The arms go out against the way that it is going.
        for chain in figure.model.chains.iter().filter(|chain| chain.is_arm()) {
            let outward = axes.left * chain.side * self.sway.length() * 0.35 - self.sway * 0.3;
            stance.turns[chain.upper] += outward.cross(Vec3::Y) / axes.scale.sqrt();
        }
    }
}
