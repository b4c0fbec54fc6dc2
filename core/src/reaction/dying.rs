//! How a body goes down: what it does on its feet first, and how it is moving when a ragdoll takes over.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::posing::{Axes, Stance};
use super::{Blow, Reflexes};
use crate::math::ease;
use crate::rolls::Rolls;
use crate::{BodyState, Figure, Reaction, SegmentId};

/// Metres a second from which a body is running.
const RUNNING: f32 = 2.2;
/// The impulse, in newton seconds, from which a killing blow throws a body down.
const THROWING: f32 = 35.0;
/// The ranges of the seconds for which the knees buckle, and for which a runner carries on.
const BUCKLE_SECONDS: [f32; 2] = [0.85, 1.35];
const RUN_SECONDS: [f32; 2] = [0.45, 0.75];
/// The range of the share of their height that the hips have lost by then.
const SAG: [f32; 2] = [0.25, 0.42];
/// Radians by which a fall may stray from the blow.
const STRAY: f32 = 0.4;

/// How a ragdoll starts. It is a hint for the physics, and changes in any release.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Fall {
    /// The velocity that is added for each metre above its feet.
    pub topple: Vec3,
    /// A segment that is thrown, with all that it carries, and the velocity that is added to it.
    pub thrown: Option<(SegmentId, Vec3)>,
    /// Whether it has the wits to put its hands out, and to writhe.
    pub is_conscious: bool,
}

/// A dying body that is still on its feet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Sinking {
    seconds: f32,
    /// The share of that time which has gone.
    progress: f32,
    /// The level direction in which it will fall.
    way: Vec3,
    sag: f32,
    /// Radians by which its trunk folds forward, and twists.
    fold: f32,
    twist: f32,
    pub runs: bool,
}

impl Sinking {
    pub fn pace(&self) -> f32 {
        if self.runs { 1.0 - 0.35 * self.progress } else { 0.0 }
    }

    pub fn step(&mut self, figure: &Figure, axes: &Axes, dt: f32, stance: &mut Stance) {
        self.progress = (self.progress + dt / self.seconds).min(1.0);
        let parts = figure.model.parts();
        let late = self.progress * self.progress;
        let sunk = if self.runs { late } else { 0.35 * ease(0.2, 0.7, self.progress) + 0.65 * late * self.progress };
        stance.offset += (self.way * 0.1 * late - Vec3::Y * self.sag * sunk) * axes.hip_height;
        stance.turns[0] += Vec3::Y.cross(self.way) * 0.3 * late;
        stance.nod(parts, axes.forward * 0.4 * late);
        if axes.is_upright {
            stance.lean(parts, axes.forward * self.fold * sunk);
            stance.twist(parts, Vec3::Y * self.twist * sunk);
        }
    }
}

/// The level direction in which a blow takes a body, give or take a little. With no blow, any will do.
fn way_of(blow: Option<&Blow>, rolls: &mut Rolls) -> Vec3 {
    let level = blow.and_then(|blow| blow.way.with_y(0.0).try_normalize());
    let stray = if level.is_some() { STRAY } else { std::f32::consts::PI };
    Quat::from_rotation_y(stray * rolls.signed()) * level.unwrap_or(Vec3::Z)
}

impl Reflexes {
    /// The fall from the last blow: over backwards from one to the trunk, or off the leg that it has taken away.
    pub(super) fn fall_from_blow(&mut self, figure: &Figure, strength: f32) -> Fall {
        let axes = Axes::of(figure);
        let rolls = &mut self.rolls();
        let blow = self.last_blow.as_ref();
        let way = way_of(blow, rolls);
        let speed = rolls.between([0.85, 1.15]) * strength * axes.scale.sqrt();
        let leg =
            figure.model.chains.iter().find(|chain| chain.is_leg && blow.is_some_and(|blow| chain.has(blow.segment)));
        let (topple, thrown) = match (leg, blow) {
            (Some(leg), _) => {
                (axes.left * leg.side * 0.55 + axes.forward * 0.2, Some((leg.root, way * 3.2 + Vec3::Y * 0.6)))
            }
            (_, Some(blow)) if blow.segment == SegmentId::HEAD => (way * 0.75, Some((SegmentId::HEAD, way * 3.5))),
            _ => (way * blow.map_or(0.4, |blow| (0.6 + 0.35 * blow.shove).min(1.6)), None),
        };
        // What stands on four legs goes over on its side.
        let aside = axes.left * topple.dot(axes.left).signum() * f32::from(!axes.is_upright) * 1.2;
        Fall {
            topple: (topple + aside) * speed / axes.scale,
            thrown: thrown.map(|(segment, velocity)| (segment, velocity * speed)),
            is_conscious: true,
        }
    }

    /// Chooses how a body that has just lost the last of its health dies, given its `velocity`. Returns the seconds for which
    /// it stays on its feet. Go on stepping it for that long, and then make it a ragdoll.
    pub fn die(&mut self, figure: &Figure, velocity: impl Into<[f32; 3]>) -> f32 {
        if !figure.is_posed() {
            return 0.0;
        }
        let axes = Axes::of(figure);
        let rolls = &mut self.rolls();
        let velocity = Vec3::from(velocity.into()).with_y(0.0);
        let blow = self.last_blow;
        let segment = blow.map_or(SegmentId::TORSO, |blow| blow.segment);
        let is_brained = segment == SegmentId::HEAD
            || (figure.model.segments().contains(SegmentId::HEAD) && !figure.segments.contains(SegmentId::HEAD));
        let is_felled = blow.is_some_and(|blow| blow.impulse >= THROWING)
            || figure.model.chains.iter().any(|chain| chain.is_leg && chain.has(segment));
        let is_standing = figure.state == BodyState::Standing && self.rising.is_none();
        let runs = velocity.is_finite() && velocity.length() > RUNNING * axes.scale.sqrt();
        let reaction = match () {
            _ if is_brained || is_felled || !is_standing => Reaction::Drop,
            _ if runs => Reaction::RunOn,
            _ => Reaction::Buckle,
        };
        let strength = if is_standing { self.strength(figure, reaction) } else { 0.0 };
        let way = if runs { velocity.normalize() } else { way_of(blow.as_ref(), rolls) };
        self.announce(figure, reaction, segment, way, strength);
        if reaction == Reaction::Drop || strength == 0.0 {
            let fall = self.fall_from_blow(figure, strength);
            self.fall = Some(Fall { is_conscious: !is_brained, ..self.fall.unwrap_or(fall) });
            return 0.0;
        }
        let aside = axes.left * rolls.signed().signum();
        let way = if axes.is_upright { way } else { (aside + way * 0.5).normalize_or(aside) };
        let seconds = rolls.between(if runs { RUN_SECONDS } else { BUCKLE_SECONDS }) * strength * axes.scale.sqrt();
        self.sinking = Some(Sinking {
            seconds,
            progress: 0.0,
            way,
            sag: rolls.between(SAG) * if runs { 0.5 } else { 1.0 },
            fold: if runs { 0.5 } else { rolls.between([-0.15, 0.3]) },
            twist: 0.6 * rolls.signed(),
            runs,
        });
        self.clutch.left = self.clutch.left.max(seconds);
        let topple = way * rolls.between([0.9, 1.4]) / axes.scale.sqrt();
        self.fall = Some(Fall { topple, thrown: None, is_conscious: true });
        seconds
    }
}
