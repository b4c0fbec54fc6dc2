//! Gristle's Vulkan passes, recorded into a host's command buffer.
//!
//! The host owns the instance, the device, the queue, the images and submission. A [`Renderer`] only records: it
//! never submits, waits or starts a thread.
//!
//! ```no_run
//! # use gristle_render::{ash::vk, Error, Renderer, Target};
//! # fn frame(renderer: &mut Renderer, cmd: vk::CommandBuffer, target: Target, view: gristle_core::View,
//! #     gore: &gristle_core::Gore, finished: u64) -> Result<(), Error> {
//! // SAFETY: the host has waited for that frame's fence, and `cmd` is recording outside any render pass.
//! unsafe {
//!     renderer.retire(finished);
//!     renderer.record(cmd, &target, &view, &gore.frame(1.0))?;
//! }
//! for timing in renderer.timings() {
//!     println!("{}: {:?} ms", timing.pass.name(), timing.milliseconds);
//! }
//! # Ok(()) }
//! ```

mod depth_promise;
mod device;
mod error;
mod gbuffer;
mod host;
#[cfg(test)]
mod layout_tests;
mod listing;
mod pass;
mod passes;
mod pipelines;
mod recorder;
mod recording;
mod renderer;
mod resource_cache;
mod scratch;
mod target;

pub use ash;
pub use error::Error;
pub use gbuffer::{GBuffer, GBufferChannel, GBufferFormats, NormalEncoding};
pub use host::{Features, Formats, Host};
#[doc(hidden)]
pub use listing::PipelineName;
pub use pass::{Pass, Timing};
pub use renderer::Renderer;
pub use target::{ShadowMap, Target, TargetImage};
