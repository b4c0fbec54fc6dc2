//! The blood that gameplay's own wounds lose. It knows nothing of the blood that is drawn.

use serde::{Deserialize, Serialize};

use crate::math::ramp;
use crate::rules::WoundShape;
use crate::{PieceKind, Weapon};

/// Seconds in which a wound has lost about two thirds of all that it will, as it clots.
const CLOTTING: f32 = 30.0;
/// The share of its blood that a body loses in the end, for each share of its health that an open wound has taken.
const OPEN_WOUND: f32 = 0.6;
const BRUISE: f32 = 0.08;
/// The share of its blood that it makes good in a second, and the same once blood loss has been switched off.
const RECOVERY: f32 = 0.0005;
const REPRIEVE: f32 = 0.2;
/// The shares of its blood at whose loss it starts to weaken, collapses and dies.
pub(super) const STAGES: [f32; 3] = [0.15, 0.34, 0.4];

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Bleeding {
    /// The share of its blood that has gone, and the share that its wounds have yet to lose.
    pub lost: f32,
    pub due: f32,
}

impl Bleeding {
    pub fn wound(&mut self, weapon: &Weapon, share_of_health: f32) {
        let is_open = weapon.wound.as_ref().is_some_and(|wound| wound.shape != WoundShape::Crush);
        self.due += share_of_health * if is_open { OPEN_WOUND } else { BRUISE };
    }

    /// `share` is how much of the way it has parted.
    pub fn stump(&mut self, kind: PieceKind, share: f32) {
        self.due += share
            * match kind {
                PieceKind::Skull => 2.0,
                PieceKind::Thigh => 1.0,
                PieceKind::Arm | PieceKind::Shin => 0.6,
                PieceKind::Forearm => 0.33,
                PieceKind::Hand | PieceKind::Foot => 0.2,
            };
    }

    /// Gives back a share of its health. All of it stops all bleeding, and makes the loss good.
    pub fn heal(&mut self, share: f32) {
        let left = (1.0 - share).max(0.0);
        self.due *= left;
        self.lost *= left;
    }

    /// How many of the stages it has reached.
    pub fn stage(&self) -> usize {
        STAGES.iter().filter(|&&stage| self.lost >= stage).count()
    }

    /// From 0 to 1, at which it collapses.
    pub fn weakness(&self) -> f32 {
        ramp(STAGES[0], STAGES[1], self.lost)
    }

    pub fn step(&mut self, dt: f32, strength: f32) {
        let flow = self.due * (dt / CLOTTING).min(1.0);
        let regained = if strength > 0.0 { RECOVERY } else { REPRIEVE } * dt;
        self.due = if self.due > RECOVERY { self.due - flow } else { 0.0 };
        self.lost = (self.lost + flow * strength - regained).clamp(0.0, 1.0);
    }
}
