//! Checkpoints: state exactly as one build holds it.

use std::any::TypeId;
use std::cell::RefCell;
use std::hash::{Hash, Hasher};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Kind;
use crate::error::ensure;
use crate::{Catalog, Error};

thread_local! {
    /// The catalog of the checkpoint in hand, which serde has no way to pass down, and the first thing that it lacked.
    static IN_HAND: RefCell<Option<(Catalog, Option<Error>)>> = const { RefCell::new(None) };
}

fn with_catalog<T>(catalog: &Catalog, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    IN_HAND.set(Some((catalog.clone(), None)));
    let outcome = work();
    IN_HAND.take().and_then(|(_, lacked)| lacked).map_or(outcome, Err)
}

/// A type's id differs with the compiler, and with the crate's version, features and profile.
fn build() -> u64 {
    let mut hasher = xxhash_rust::xxh3::Xxh3Default::new();
    TypeId::of::<Catalog>().hash(&mut hasher);
    hasher.finish()
}

pub fn seal_checkpoint(kind: Kind, catalog: &Catalog, state: &impl Serialize) -> Result<Vec<u8>, Error> {
    with_catalog(catalog, || kind.wrap(&((build(), &catalog.level), state)))
}

pub fn open_checkpoint<T: DeserializeOwned>(kind: Kind, catalog: &Catalog, bytes: &[u8]) -> Result<T, Error> {
    let ((made_by, level), state): ((u64, String), _) = kind.take(kind.unwrap(bytes)?)?;
    ensure(made_by == build(), kind.name, "was made by another build of Gristle: only a save outlasts its build")?;
    kind.check_level(&level, &catalog.level)?;
    with_catalog(catalog, || Ok(kind.take(state)?.0))
}

/// For `#[serde(with)]`: a model, a profile, a weapon or an effects file, by its name in the catalog.
pub mod shared {
    use std::sync::Arc;

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

    use super::{Catalog, Error, IN_HAND, ensure};
    use crate::catalog::Shared;

    fn look_up<T>(find: impl FnOnce(&Catalog) -> Result<T, Error>) -> Option<T> {
        IN_HAND.with_borrow_mut(|in_hand| {
            let (catalog, lacked) = in_hand.as_mut()?;
            find(catalog).map_err(|error| lacked.get_or_insert(error)).ok()
        })
    }

    pub fn serialize<T: Shared, S: Serializer>(this: &Arc<T>, writer: S) -> Result<S::Ok, S::Error> {
        let written = look_up(|catalog| Ok((T::name_in(this, catalog)?, this.mark()).serialize(writer)));
        written.unwrap_or_else(|| Err(ser::Error::custom("not in the catalog")))
    }

    pub fn deserialize<'de, T: Shared, D: Deserializer<'de>>(reader: D) -> Result<Arc<T>, D::Error> {
        let (name, mark): (&str, u64) = Deserialize::deserialize(reader)?;
        let found = look_up(|catalog| {
            let (found, place) = (T::named(name, catalog)?, format_args!("{} {name:?}", T::KIND));
            ensure(found.mark() == mark, place, "is not the one that the checkpoint was made with").map(|()| found)
        });
        found.ok_or_else(|| de::Error::custom("not in the catalog"))
    }
}

/// For `#[serde(with)]`: a value that can be read only from JSON.
pub mod json {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

    pub fn serialize<T: Serialize, S: Serializer>(value: &T, writer: S) -> Result<S::Ok, S::Error> {
        writer.serialize_str(&serde_json::to_string(value).map_err(ser::Error::custom)?)
    }

    pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(reader: D) -> Result<T, D::Error> {
        serde_json::from_str(Deserialize::deserialize(reader)?).map_err(de::Error::custom)
    }
}
