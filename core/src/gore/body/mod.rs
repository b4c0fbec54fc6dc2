//! What happens on a body: wounds and blood on its skin, its heart, and the blood that keeps leaving it.

mod bleeding;
mod bloodied;
mod burns;
mod debris;
mod footprints;
mod head;
mod health_marks;
mod heart;
mod hits;
mod lodged;
mod marks;
mod partings;
mod pooling;
mod smirch;
mod spatter;
mod touch;
mod trickle;
mod victim;
mod victims;
mod vomit;
mod wound;

pub(crate) use burns::{Ball, Burns};
pub(super) use footprints::Footprints;
pub(super) use hits::Impact;
pub(crate) use lodged::{Lodged, LodgedThings};
pub(crate) use marks::{Burn, Cause, Edge, Mark, Marks};
pub(super) use partings::{announce_cut, stain_under_burst};
pub(crate) use smirch::{Smirch, SmirchKind};
pub(crate) use victim::Victim;
pub(crate) use victims::{SpareMarks, Victims};
pub(crate) use wound::Wound;
