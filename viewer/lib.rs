//! The inside of the `gristle` program: one more host of the libraries.
//!
//! These modules are public only so that the tests and benchmarks can reach them. They promise nothing.

#![doc(hidden)]
// They panic when the stream is closed. `console` does not.
#![deny(clippy::print_stdout, clippy::print_stderr)]

pub mod camera;
mod cli;
mod commands;
mod console;
mod failure;
mod file_kind;
pub mod gpu;
pub mod play;
mod readers;
mod report;
pub mod scenario;
pub mod scene;
pub mod session;
mod window;

// The viewer's hashes are then the same on every platform.
use gristle_maths as _;

pub use cli::run;
pub use commands::check::inspect;

/// The guide's code is compiled as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/integration.md")]
struct Guide;

#[cfg(doctest)]
#[doc = include_str!("../docs/own-characters.md")]
struct OwnCharacters;

#[cfg(doctest)]
#[doc = include_str!("../docs/threads.md")]
struct Threads;

#[cfg(doctest)]
#[doc = include_str!("../docs/spaces.md")]
struct Spaces;

#[cfg(doctest)]
#[doc = include_str!("../docs/flesh.md")]
struct Flesh;

#[cfg(doctest)]
#[doc = include_str!("../docs/reactions.md")]
struct Reactions;
