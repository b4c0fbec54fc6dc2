//! Fills a renderer's mapped memory from a frame, for one view.
//!
//! This is the seam between `gristle-core` and `gristle-render`, which are released together. It is no part of the
//! public interface, and changes in any release.

mod arena;
mod camera;
mod figures;
mod flesh;
pub mod layout;
mod lens;
mod marks;
mod overdraw;
mod particles;
mod quad;
mod sprites;
mod stains;
mod tiles;
mod uniforms;

use std::sync::Arc;

pub use crate::effects::Atlas;
pub use crate::view::Inspection;
pub use arena::{Arena, Span};
pub use camera::{Camera, Viewport};
pub use figures::{FigurePlan, MeshDraw, mesh_indices};
pub use flesh::FleshPlan;
pub use lens::LensPlan;
pub use marks::SkinPlan;
pub use overdraw::Overdraw;
pub use particles::ParticlePlan;
pub use stains::{LEVEL_SHAPES, SMALL_SPLAT, StainPlan};
pub use tiles::Tiles;
pub use uniforms::{Conventions, Shadow, fill_uniforms};

use crate::Frame;

/// The emitters of an effect, in the order of its layers.
pub fn emitters(effects: &crate::Effects, effect: &str) -> Vec<usize> {
    effects.emitters(effect).collect()
}

/// The texture that a frame's particles are drawn from. An authored file's holds the built-in shapes too.
pub fn atlas<'a>(frame: &Frame<'a>) -> Option<&'a Arc<Atlas>> {
    frame.particles().next_back().map(|particles| &particles.effects().atlas)
}

/// The part of the particles pass's work that another engine does in its step: size and colour over life.
pub fn for_each_look(frame: &Frame, mut each: impl FnMut(&crate::effects::Looks)) {
    frame.particles().for_each(|particles| particles.for_each_look(frame.blend, &mut each));
}
