//! Gristle's Rapier worlds.
//!
//! Start with [`Gristle`], which serves a game that draws and animates its own characters. The [`prelude`] has the few
//! names that go with it. The rest is what it is made of.
//!
//! [`World`] is gameplay: bodies, shots, severed pieces, ragdolls, craters and the effects ledger. A server runs it
//! alone. [`GibWorld`] moves gibs, which are cosmetic, in a second Rapier world, so that no setting can shift a
//! handle or the solver's order in the first. Both stand on a [`Terrain`], which is also the scenery for blood.
//! A [`Simulation`] steps both, and the blood.
//!
//! ```
//! # use gristle_core::{Level, Rules, StepRate};
//! # use gristle_physics::Simulation;
//! let mut simulation = Simulation::new(Level::default(), &Rules::builtin(), StepRate::default(), 7)?;
//! simulation.step();
//! assert_eq!(simulation.gore.frame(1.0).counts().stains(), 0);
//! # Ok::<(), gristle_core::Error>(())
//! ```
#![forbid(unsafe_code)]

mod blast;
mod body;
mod checkpoint;
mod cover;
mod damage;
mod drag;
mod dynamics;
mod extricate;
mod facade;
mod gibs;
mod guard;
mod heaps;
mod hulls;
mod joints;
mod lasting;
mod muscles;
mod origin;
mod past;
mod piece;
mod puppet;
mod ragdoll;
mod reactions;
mod save;
mod shot;
mod simulation;
mod slack;
mod slice;
mod slump;
mod spots;
mod surfaces;
mod terrain;
mod walker;
mod world;

pub use body::{BodyDesc, BodyInfo};
pub use damage::Blow;
pub use facade::Gristle;
pub use gibs::GibWorld;
pub use piece::PieceInfo;
pub use shot::{Obstacle, Struck};
pub use simulation::{Simulation, check_save};
pub use terrain::Terrain;
pub use world::World;

/// The names that a game meets in the common case, beside the renderer's.
pub mod prelude {
    pub use gristle_core::{
        BodyId, BodyState, Character, DepthDirection, Draw, HostSpace, Level, Matrix, Segment, SkinJoint, SkinnedMesh,
        Snapshot, UpAxis, Vertex, View,
    };

    pub use crate::Gristle;
}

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
    let vector = Vec3::from(vector.into());
    // The square of its length may be out of range when it is not.
    let unit = vector.try_normalize().or_else(|| (vector / vector.abs().max_element()).try_normalize());
    unit.ok_or_else(|| Error::invalid(name, "must be finite, and not all zeros"))
}

/// Checks a host's number that cannot be negative.
fn amount(name: &str, value: f32, most: f32) -> Result<f32, Error> {
    within(name, value, [0.0, most])
}

/// Checks a host's number.
fn within(name: &str, value: f32, [least, most]: [f32; 2]) -> Result<f32, Error> {
    match most {
        _ if (least..=most).contains(&value) => Ok(value),
        f32::MAX => Err(Error::invalid(name, format!("must be a finite number, {least} or more"))),
        _ => Err(Error::invalid(name, format!("must be from {least} to {most}"))),
    }
}
