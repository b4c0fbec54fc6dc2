//! Shares the fall of an arm with its collarbone.
//!
//! A person who holds an arm out also lifts that shoulder, and a character in a T-pose is modelled so. A clip that was
//! made for a lower rest pose never lets that shoulder down. Played as it is, the whole turn falls on one joint, and
//! the skin over it stands up square.

use glam::{Quat, Vec3};

use super::standing::Standing;
use crate::Segment;

/// The share of an arm's fall that its collarbone takes. More makes the shoulders slope, and presses the arms into the
/// ribs.
const COLLARBONE_SHARE: f32 = 0.3;

/// Where a collarbone would start in a rig that has none, as a share of the way from the body's middle to the shoulder.
const BREASTBONE: f32 = 0.15;

/// One shoulder of the skeleton that borrows a clip.
pub(super) struct Shoulder {
    pub arm: usize,
    /// The bones between the arm and the chest.
    pub girdle: Vec<usize>,
    chest: usize,
    /// The way that the arm runs at rest.
    direction: Vec3,
    /// From where a collarbone would start to the shoulder joint, at rest.
    collarbone: Vec3,
    /// The radians by which the arm rests higher than the donor's. If the donor has no collarbone, its clips hold no part
    /// of the fall, and this is the arm's whole height.
    higher_by: f32,
}

/// Radians up from hanging straight down.
fn elevation(direction: Vec3) -> f32 {
    direction.angle_between(Vec3::NEG_Y)
}

impl Shoulder {
    pub fn new(arm: Segment, from: &Standing, to: &Standing) -> Option<Self> {
        let direction = to.direction(arm)?;
        let donor_elevation = if from.girdle(arm).is_empty() { 0.0 } else { elevation(from.direction(arm)?) };
        let half_width = (to.joint(arm)? - to.joint(arm.twin())?) / 2.0;
        Some(Self {
            arm: to.rig.bone(arm)?,
            girdle: to.girdle(arm),
            chest: to.chest(),
            direction,
            collarbone: half_width.try_normalize().map(|_| half_width * (1.0 - BREASTBONE))?,
            higher_by: elevation(direction) - donor_elevation,
        })
    }

    /// Adds the collarbone's share to `turns`, which hold each bone's turn from its rest, in the upright body's axes. With
    /// no collarbone, returns how far one would have moved the arm.
    pub fn share(&self, turns: &mut [Option<Quat>]) -> Option<Vec3> {
        let chest = turns[self.chest]?;
        let fall = |direction: Vec3, turn: Quat| elevation(direction) - elevation(chest.inverse() * turn * direction);
        let drop = if self.higher_by >= 0.0 {
            COLLARBONE_SHARE * fall(self.direction, turns[self.arm]?).max(0.0).min(self.higher_by)
        } else {
            // The donor rests higher, so its clips let down a shoulder that is already down here. That much is given back.
            let dropped = fall(self.collarbone, turns[*self.girdle.first()?]?);
            (COLLARBONE_SHARE * self.higher_by).max(-dropped.max(0.0))
        };
        let lowering = Quat::from_rotation_z(-drop * self.collarbone.x.signum());
        for &bone in &self.girdle {
            turns[bone] = turns[bone].map(|turn| chest * lowering * chest.inverse() * turn);
        }
        self.girdle.is_empty().then(|| chest * (lowering * self.collarbone - self.collarbone))
    }
}
