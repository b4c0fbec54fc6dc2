//! Gristle's C interface. `include/gristle.h` is written from these modules, so their doc comments are for C programmers,
//! and the top of `cbindgen.toml` has the rules that hold for every function.

#![allow(unsafe_op_in_unsafe_fn, reason = "each function only follows pointers, under the header's one contract")]
#![allow(clippy::missing_safety_doc, reason = "the top of the header has that contract")]

mod blood;
mod bodies;
mod characters;
mod device;
mod events;
mod handles;
mod harm;
mod pointers;
mod ray_casts;
mod renderer;
mod results;
mod scenery;
mod segments;
mod snapshots;
mod storing;
mod view;
mod world;

pub use blood::*;
pub use bodies::*;
pub use characters::*;
pub use device::*;
pub use events::*;
pub use handles::gristle_count_handles;
pub use harm::*;
pub use ray_casts::*;
pub use renderer::*;
pub use results::*;
pub use scenery::*;
pub use segments::*;
pub use snapshots::*;
pub use storing::*;
pub use view::*;
pub use world::*;
