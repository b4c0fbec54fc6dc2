//! Headless Bevy games, on a real Vulkan device under the validation layer.

mod assets;
mod cameras;
mod characters;
mod despawning;
mod example;
mod game;
mod logs;
mod picture;
mod scenery;
#[path = "../../examples/play/unpack.rs"]
mod unpack;
mod warehouse;
