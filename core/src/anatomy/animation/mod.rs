//! Clips: playing them, and borrowing them from another skeleton.

mod animator;
pub(super) mod clip;
mod retarget;

pub use animator::Animator;
pub use clip::ClipId;
