//! Blood on the level.
//!
//! [`Stains`] is the store. A [`StainWriter`] lays a stain into it now, which takes casts against the scenery.
//! [`PendingStains`] holds those that are to be laid on the ground later in the step, or after a delay.

mod merge;
mod pending;
mod reseat;
mod slots;
mod stain;
mod store;
mod trail;
mod walls;
mod writer;

pub(super) use pending::{PendingStains, Pool};
pub(crate) use slots::Slots;
pub(crate) use stain::Stain;
pub use stain::{StainDesc, StainKind};
pub(crate) use store::{MovingSurface, Stains};
pub(super) use trail::{Brush, Trail};
pub(super) use writer::StainWriter;
