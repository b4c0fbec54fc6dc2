//! A scenario's text, and the errors that point into it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use gristle_core::{Error, json};

use super::format::ScenarioFile;
use super::outline::{self, Findings, Time};
use crate::failure::bad_input;

/// A scenario's text, which errors point into.
#[derive(Clone, Default)]
pub struct Source {
    pub name: String,
    pub(super) text: String,
    /// What the paths in it are relative to.
    folder: PathBuf,
}

impl Source {
    pub(super) fn new(name: &str, text: String, folder: &Path) -> Self {
        Self { name: name.into(), text, folder: folder.into() }
    }

    pub(super) fn outline(&self) -> Result<(ScenarioFile<Time>, Findings)> {
        outline::read(&self.text).map_err(|error| bad_input(format!("{}: {error}", self.name)))
    }

    pub fn error_at(&self, path: &[&str], cause: impl ToString) -> anyhow::Error {
        bad_input(format!("{}: {}", self.name, json::error_at(&self.text, path, cause)))
    }

    /// Points a library's error at the key of the same name below `path`, or else at `path`.
    pub fn blame(&self, path: &[&str], error: Error) -> anyhow::Error {
        match &error {
            Error::Invalid { place, cause } if path.last() == Some(&place.as_str()) => self.error_at(path, cause),
            Error::Invalid { place, cause } if place.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_') => {
                self.error_at(&[path, &[place]].concat(), cause)
            }
            _ => self.error_at(path, error),
        }
    }

    pub(super) fn path(&self, relative: &str) -> PathBuf {
        self.folder.join(relative.replace('\\', "/"))
    }

    /// The path of a file that is about to be read, and whose `name` is at `place`.
    pub(super) fn file(&self, name: &str, place: &[&str]) -> Result<PathBuf> {
        if name.is_empty() {
            return Err(self.error_at(place, "is empty, and should name a file"));
        }
        let path = self.path(name);
        match gristle_assets::escaped_by_mistake(name) {
            Some(cause) if !path.exists() => Err(self.error_at(place, cause)),
            _ => Ok(path),
        }
    }
}
