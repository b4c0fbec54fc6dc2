//! The particle engine. Authored effects and blood both run on it.

mod atlas;
mod birth;
mod collide;
mod compile;
mod drawn;
mod format;
mod layer;
mod ledger;
mod left_out;
mod library;
mod looks;
mod motion;
mod particles;
mod pool;
mod running;
mod shapes;
mod sheet;
mod sheet_layout;
mod sim;
mod slack;
mod sources;
mod spawn;

pub use atlas::Atlas;
pub(crate) use collide::Landing;
pub(crate) use drawn::{DrawnBlock, DrawnPool};
pub(crate) use layer::{Picture, Turning};
pub use ledger::{Entry, Ledger};
pub use library::Effects;
pub use looks::Looks;
pub(crate) use particles::DropLitres;
pub(crate) use particles::stored as stored_particles;
pub use particles::{EffectId, Particle, ParticleLight, Particles};
pub(crate) use pool::LANES;
pub(crate) use running::Launch;
pub(crate) use shapes::Shape;
pub use sheet::{Sheet, SheetClip, SheetFrame};
pub use sheet_layout::SheetLayout;
pub(crate) use sim::BloodRule;
pub use sources::Trigger;
pub use spawn::{Coordinates, Space, Spawn, Stage};

/// Seconds by which a time may fall short of a threshold and still have reached it: 60 steps of 1/60 s do not
/// add up to exactly 1.
const TIME_SLACK: f32 = 5e-5;
