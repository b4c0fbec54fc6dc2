//! Blood on the level.
//!
//! [`Stains`] is the store. A [`StainWriter`] lays a stain into it now, which takes casts against the scenery.
//! [`PendingStains`] holds those that are to be laid on the ground later in the step, or after a delay, and [`Falls`] what is
//! poured or spilled. The store also has the sheets that pools flow into, and the tiles that old stains are baked into.

mod baked;
mod falls;
mod lasting;
mod merge;
mod pending;
mod reseat;
mod sample;
mod slots;
mod springs;
mod stain;
mod store;
mod trail;
mod walls;
mod writer;

use super::liquid::{Spaces, Wet};
pub(crate) use baked::{BLOCK, BakedTile, Block, COARSEST, FINEST};
pub use falls::Pour;
pub(super) use falls::{Falls, Parcel, Pouring};
pub(super) use pending::{PendingStains, Pool};
pub use sample::BloodSample;
pub(crate) use slots::Slots;
pub(crate) use stain::Stain;
pub use stain::{StainDesc, StainKind};
pub(crate) use store::Stains;
pub(super) use trail::{Brush, Trail};
pub(super) use writer::StainWriter;
