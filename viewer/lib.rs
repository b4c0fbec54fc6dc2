//! The inside of the `gristle` program: one more host of the libraries.
//!
//! These modules are public only so that the tests and benchmarks can reach them. They promise nothing.

#![doc(hidden)]

pub mod camera;
mod cli;
mod commands;
mod failure;
pub mod gpu;
pub mod play;
mod report;
pub mod scenario;
pub mod scene;
pub mod session;
mod window;

pub use cli::run;

/// The guide's code is compiled as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/integration.md")]
struct Guide;
