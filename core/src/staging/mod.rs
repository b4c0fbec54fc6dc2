//! Fills a renderer's mapped memory from a frame, for one view.
//!
//! This is the seam between `gristle-core` and `gristle-render`, which are released together. It is no part of the
//! public interface, and changes in any release.
//!
//! # Spaces
//!
//! A transform is named for both of its spaces, as in `clip_from_eye`.
//!
//! - **Rest space** is a model as it was bound, in metres. Marks on skin live here. Its directions do not turn with
//!   the body, so they cannot be lit.
//! - **World space** is Gristle's own: metres, with y up. A frame is in it. Far from the origin, single precision is
//!   too coarse to draw with.
//! - **Host space** is the host's world, in its own units and with its own up. A `View`'s matrices and lamps are in
//!   it, though a `View` calls it "world".
//! - **View space** is the host's camera space, between its two matrices. Its axes and handedness are the host's, so
//!   nothing is staged in it.
//! - **Eye space** is camera-relative world space: the world's axes, with the camera at the origin. Shaders work in
//!   it. It does not turn with the camera, so a direction is the same here as in the world.
//! - **Pixels** are the target's, from its top left and not from the viewport's.
//!
//! A *footprint* is the metres across a pixel at some point, and a *presence* goes from 1 to 0 as a thing fades away.

mod anatomy;
mod arena;
mod camera;
mod carving;
mod depth_sort;
mod fidelity;
mod figures;
mod flesh;
mod ground;
mod interior;
pub mod layout;
mod lens;
mod marks;
mod mesh_draw;
mod mouths;
mod overdraw;
mod pages;
mod particles;
mod quad;
mod rigid;
mod shown_marks;
mod sprites;
mod stains;
mod texels;
mod tiles;
mod uniforms;
mod wound_buffer;

use std::sync::Arc;

pub use crate::effects::Atlas;
pub use crate::rigid::RigidPart;
pub use crate::view::Inspection;
pub use anatomy::anatomy_words;
pub use arena::{Arena, Span};
pub use camera::{Camera, Viewport};
use fidelity::Fidelity;
pub use figures::FigurePlan;
pub use flesh::FleshPlan;
pub use ground::GroundPlan;
pub use lens::LensPlan;
pub use marks::SkinPlan;
pub use mesh_draw::{MeshDraw, fine_rows, mesh_indices, model_draws};
pub use overdraw::Overdraw;
pub use pages::{PageCopy, Pages};
pub use particles::ParticlePlan;
pub use rigid::RigidPlan;
pub use stains::{LEVEL_SHAPES, SMALL_SPLAT, StainPlan};
pub use tiles::Tiles;
pub use uniforms::{Conventions, GBufferLayout, Shadow, fill_uniforms};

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
