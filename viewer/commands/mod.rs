//! The commands, one to a module, and how they write their results.

pub mod bench;
pub mod check;
mod compare;
pub mod devices;
mod movie;
pub mod particles;
pub mod render;
pub mod sim;

use std::fmt::Display;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;

/// Prints a report to standard output, as one line of JSON or as text.
pub fn print(report: &(impl Serialize + Display), json: bool) -> Result<()> {
    let text = if json { serde_json::to_string(report)? } else { report.to_string() };
    Ok(writeln!(std::io::stdout(), "{text}")?)
}

/// Writes a file whole or not at all, so that a failure never spoils the one that was there.
pub fn write_file(path: &Path, write: impl FnOnce(&mut BufWriter<&mut File>) -> Result<()>) -> Result<()> {
    let attempt = || {
        let mut draft = draft_of(path)?;
        let mut writer = BufWriter::new(draft.as_file_mut());
        write(&mut writer)?;
        writer.flush()?;
        drop(writer);
        draft.persist(path)?;
        anyhow::Ok(())
    };
    attempt().with_context(|| format!("{}: cannot be written", path.display()))
}

/// A temporary file beside `path`, to take its place once it is whole.
fn draft_of(path: &Path) -> std::io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    // Opening it as any other file gives it the usual permissions, instead of a temporary file's.
    tempfile::Builder::new().prefix(".gristle-").make_in(folder, |path| File::create_new(path))
}
