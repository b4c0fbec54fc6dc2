//! Clips: playing them, and borrowing them from another skeleton.

mod animator;
pub(super) mod clip;
pub(super) mod host_pose;
mod retarget;
mod shoulder;
mod standing;
mod twist;

pub use animator::Animator;
pub use clip::ClipId;
