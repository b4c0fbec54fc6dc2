//! What happens on a body: wounds and blood on its skin, its heart, and the blood that keeps leaving it.

mod bleeding;
mod footprints;
mod health_marks;
mod heart;
mod hits;
mod marks;
mod pooling;
mod victim;
mod victims;
mod vomit;

pub(super) use footprints::Footprints;
pub(super) use hits::{Impact, stain_under_burst};
pub(super) use marks::Wound;
pub(crate) use marks::{Burn, Cause, Mark, Marks};
pub(crate) use victim::Victim;
pub(crate) use victims::Victims;
