//! How checkpoints and saves are wrapped, checked and read.
//!
//! This is the seam between `gristle-core` and `gristle-physics`, which are released together. It is no part of the
//! public interface, and changes in any release.
#![allow(missing_docs, reason = "it is not for direct use")]

mod checkpoint;
pub mod events;
mod figures;
mod records;
mod refit;
mod reflexes;
mod sections;

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

pub use crate::math::origin_shift;
pub use crate::named::by_name as shared;
pub use checkpoint::{open_checkpoint, seal_checkpoint};
pub use figures::{FigureReader, OpenedFigure};
pub(crate) use records::same_variants;
pub use records::{SavedFacet, SavedFigure, SavedModel, SavedSegment, Version1Figure, impossible, sane, sane_list};
pub(crate) use refit::ModelFit;
pub use refit::{LYING_SPEED, LoadReport, footing};
pub use reflexes::{SavedReflexes, SavedStrengths};
pub use sections::{Contents, Section, Sections};

use crate::error::ensure;
use crate::{Catalog, Error, Ledger, StepRate};

/// What some bytes say that they are. Each has its tag, then its body, then a hash of both.
#[derive(Clone, Copy)]
pub struct Kind {
    pub tag: [u8; 8],
    /// What it is called in a message.
    pub name: &'static str,
}

impl Kind {
    pub fn wrap(self, content: &impl Serialize) -> Result<Vec<u8>, Error> {
        let mut bytes = postcard::to_extend(content, self.tag.to_vec()).map_err(|cause| self.error(cause))?;
        bytes.extend(xxh3_64(&bytes).to_le_bytes());
        Ok(bytes)
    }

    /// The body, if it is whole.
    pub fn unwrap(self, bytes: &[u8]) -> Result<&[u8], Error> {
        ensure(bytes.starts_with(&self.tag), self.name, "these bytes are not one")?;
        let whole = bytes.split_last_chunk().filter(|(rest, hash)| xxh3_64(rest) == u64::from_le_bytes(**hash));
        whole.and_then(|(rest, _)| rest.get(self.tag.len()..)).ok_or_else(|| self.error("is damaged or cut short"))
    }

    /// The first value in `bytes`, and what follows it.
    pub fn take<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<(T, &[u8]), Error> {
        postcard::take_from_bytes(bytes).map_err(|cause| self.error(format!("is damaged: {cause}")))
    }

    pub fn error(self, cause: impl ToString) -> Error {
        Error::invalid(self.name, cause)
    }

    pub fn check_level<T: PartialEq>(self, stored: T, here: T) -> Result<(), Error> {
        ensure(stored == here, self.name, "is from another level")
    }

    pub fn check_rate(self, stored: u32, here: StepRate) -> Result<(), Error> {
        ensure(stored == u32::from(here), self.name, "is from another step rate")
    }

    /// Checks the name of the level and the step rate, as far as a save gives them.
    pub fn check_header(
        self,
        level: Option<&str>,
        rate: Option<u32>,
        catalog: &Catalog,
        here: StepRate,
    ) -> Result<(), Error> {
        level.map_or(Ok(()), |level| self.check_level(level, &catalog.level))?;
        rate.map_or(Ok(()), |rate| self.check_rate(rate, here))
    }
}

pub fn ledger_json(ledger: &Ledger) -> String {
    ledger.to_json()
}
