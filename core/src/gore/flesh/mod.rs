//! Flesh that has left a body: gibs, which something else may move, and guts, which are solved here.

mod gib_motion;
mod gib_spawn;
mod gibs;
mod gut;
mod guts;
mod sphere_gibs;
mod traces;

use super::gib_kind::GibKind;
pub use gib_motion::{GibDesc, GibId, GibMotion, GibState};
pub(super) use gib_spawn::GibSpawn;
pub(super) use gibs::GibLook;
pub(crate) use gibs::{GibRecord, Gibs};
pub(crate) use gut::{Gut, POINTS as GUT_POINTS};
pub(crate) use guts::Guts;
pub(super) use traces::touching;
