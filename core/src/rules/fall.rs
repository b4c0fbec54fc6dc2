//! How much a fall seems to hurt.

use crate::math::{mix, ramp};

/// Metres a second downwards from which stopping is a fall.
pub(crate) const FALL_SPEED: f32 = 9.2;
/// Metres a second from which a fall is as bad as it gets.
const WORST_SPEED: f32 = 2.5 * FALL_SPEED;
/// The damage of the gentlest fall and of the worst, out of a full health of 100.
const LEAST_DAMAGE: f32 = 8.0;
const MOST_DAMAGE: f32 = 40.0;

/// The damage that a fall from this speed seems to do.
pub(crate) fn fall_damage(speed: f32) -> f32 {
    mix(LEAST_DAMAGE, MOST_DAMAGE, ramp(FALL_SPEED, WORST_SPEED, speed))
}
