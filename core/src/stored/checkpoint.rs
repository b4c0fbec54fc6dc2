//! Checkpoints: state exactly as one build holds it.

use std::any::TypeId;
use std::hash::{Hash, Hasher};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Kind;
use crate::error::{OTHER_BUILD, ensure};
use crate::{Catalog, Error};

/// A type's id differs with the compiler, and with the crate's version, features and profile.
fn build() -> u64 {
    let mut hasher = xxhash_rust::xxh3::Xxh3Default::new();
    TypeId::of::<Catalog>().hash(&mut hasher);
    hasher.finish()
}

pub fn seal_checkpoint(kind: Kind, catalog: &Catalog, state: &impl Serialize) -> Result<Vec<u8>, Error> {
    catalog.lend(|| kind.wrap(&((build(), &catalog.level), state)))
}

pub fn open_checkpoint<T: DeserializeOwned>(kind: Kind, catalog: &Catalog, bytes: &[u8]) -> Result<T, Error> {
    let ((made_by, level), state): ((u64, String), _) = kind.take(kind.unwrap(bytes)?)?;
    ensure(made_by == build(), kind.name, OTHER_BUILD)?;
    kind.check_level(&level, &catalog.level)?;
    catalog.lend(|| Ok(kind.take(state)?.0))
}
