//! The commands, one to a module, and how they write their results.

pub mod bench;
pub mod check;
pub mod compare;
pub mod devices;
mod draft;
mod movie;
pub mod particles;
pub mod render;
pub mod schema;
pub mod shaders;
pub mod sim;

use std::fmt::Display;

use anyhow::Result;
use serde::Serialize;

pub use draft::write_file;

/// Prints a report to standard output, as one line of JSON or as text.
pub fn print(report: &(impl Serialize + Display), json: bool) -> Result<()> {
    let text = if json { serde_json::to_string(report)? } else { report.to_string() };
    crate::console::print(text)
}
