//! Reads models, levels, effects and sprite sheets into `gristle-core`'s types, and holds the built-in ones.

#![deny(unsafe_code)]

pub mod builtin;
#[doc(hidden)]
pub mod clay;
mod effects;
mod embers;
mod error;
mod fbx;
mod gltf;
mod grub;
mod hound;
mod meshes;
mod mirrors;
mod model;
mod picture;
mod sheet;
mod signature;
mod skinning;
mod subdivide;
mod tally;
mod ward;
mod yard;

pub use effects::read_effects;
pub use error::{Error, escaped_by_mistake, list_files, read_bytes, read_text};
#[cfg(feature = "look")]
#[doc(hidden)]
pub use gltf::look;
pub use gltf::read_level;
pub use meshes::read_meshes;
pub use model::{is_model, read_model, read_model_with_face, read_model_with_morphs};
pub use picture::read_texture;
pub use sheet::{read_sheet, read_sheet_with_warnings, sheet_keys};
pub use signature::Signature;
