//! Reads models, levels, effects and sprite sheets into `gristle-core`'s types, and holds the built-in ones.

#![forbid(unsafe_code)]

pub mod builtin;
mod effects;
mod embers;
mod error;
mod gltf_file;
mod level;
mod model;
mod sheet;
mod yard;

pub use effects::read_effects;
pub use error::{Error, read_text};
pub use level::read_level;
pub use model::{has_skin, read_model};
pub use sheet::read_sheet;
