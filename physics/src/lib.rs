//! Gristle's Rapier worlds.
//!
//! [`World`] is gameplay: bodies, shots, severed pieces, ragdolls, craters and the effects ledger. A server runs it
//! alone. [`GibWorld`] moves gibs, which are cosmetic, in a second Rapier world, so that no setting can shift a
//! handle or the solver's order in the first. Both stand on a [`Terrain`], which is also the scenery for blood.
//!
//! ```
//! # use gristle_core::{Gore, Level, Rules, StepRate, Surroundings};
//! # use gristle_physics::{GibWorld, World};
//! let rate = StepRate::default();
//! let mut world = World::new(Level::default(), rate, 7)?;
//! let mut gibs = GibWorld::new(world.terrain());
//! let mut gore = Gore::new(&Rules::builtin(), rate, 7);
//!
//! // Once each step:
//! world.step();
//! gibs.follow(world.terrain());
//! let mut around = Surroundings::default();
//! around.scenery = Some(world.terrain());
//! around.gib_motion = Some(&mut gibs);
//! gore.step(world.events(), world.figures(), around);
//! # Ok::<(), gristle_core::Error>(())
//! ```

#![forbid(unsafe_code)]

mod blast;
mod body;
mod damage;
mod gibs;
mod mirror;
mod past;
mod piece;
mod puppet;
mod ragdoll;
mod shot;
mod terrain;
mod walker;
mod world;

pub use body::{BodyDesc, BodyInfo};
pub use damage::Blow;
pub use gibs::GibWorld;
pub use piece::PieceInfo;
pub use shot::{Obstacle, Struck};
pub use terrain::Terrain;
pub use world::World;

use glam::Vec3;
use gristle_core::Error;

/// Metres from the origin beyond which single precision is too coarse to simulate in.
const FURTHEST: f32 = 1e6;

/// Checks a host's position.
fn place(name: &str, point: impl Into<[f32; 3]>) -> Result<Vec3, Error> {
    let point = Vec3::from(point.into());
    let usable = point.abs().cmple(Vec3::splat(FURTHEST)).all();
    usable.then_some(point).ok_or_else(|| Error::invalid(name, "must be finite, and within 1000 km of the origin"))
}

/// Checks a host's direction, and makes it of unit length.
fn direction(name: &str, vector: impl Into<[f32; 3]>) -> Result<Vec3, Error> {
    Vec3::from(vector.into()).try_normalize().ok_or_else(|| Error::invalid(name, "must be finite, and not all zeros"))
}

/// Checks a host's number.
fn amount(name: &str, value: f32, most: f32) -> Result<f32, Error> {
    (0.0..=most)
        .contains(&value)
        .then_some(value)
        .ok_or_else(|| Error::invalid(name, format!("must be from 0 to {most}")))
}
