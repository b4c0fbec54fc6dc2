//! Owned Vulkan objects, pipelines and barriers, which Gristle's renderer and its viewer share.
//!
//! Nothing here knows of blood, and nothing here is promised: it changes in any release.

#![allow(missing_docs, reason = "the crate is not for direct use")]

mod commands;
mod descriptors;
mod heaps;
mod memory;
mod owned;
mod pipeline;
mod version;

pub use commands::{Attachment, Commands, Tracked, Usage};
pub use descriptors::{Binding, Bindings, DescriptorSet};
pub use memory::{Buffer, Image, ImageDesc, Memory};
pub use owned::{Check, Error, Gpu, Owned, SamplerKind, SharedAllocator, TextureSamplers};
pub use pipeline::{Blend, Depth, PipelineDesc, PipelineExtras, VertexInput};
pub use version::EXTENSIONS_FOR_1_2;
