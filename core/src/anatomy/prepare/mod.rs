//! What is done to a character once, at load: its skeleton is recognised, and its mesh is cut, capped and indexed.

pub(super) mod caps;
pub(super) mod clusters;
pub(super) mod cut;
pub(super) mod cut_planes;
pub(super) mod face;
pub(super) mod far_skin;
pub(super) mod fine_skin;
pub(super) mod lod;
mod mirrored_skin;
pub(super) mod names;
pub(super) mod patches;
pub(super) mod rig;
mod shells;
pub(super) mod sides;
pub(super) mod structure;
mod substances;
