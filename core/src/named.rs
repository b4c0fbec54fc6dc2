//! Things that are stored by name: models, profiles, weapons and effects files, which many bodies share.

#![allow(missing_docs, reason = "it is not for direct use")]

use std::any::Any;
use std::cell::RefCell;
use std::sync::Arc;

use crate::Error;

/// Something that a checkpoint or a save names, and does not hold.
pub trait Shared: Sized + 'static {
    /// What it is called in a message.
    const KIND: &str;

    /// Tells it from another of its name that a checkpoint could not go on with.
    fn fingerprint(&self) -> u64 {
        0
    }

    /// Whether it can stand for another that is not the same allocation.
    fn stands_for(&self, _other: &Self) -> bool {
        false
    }
}

/// The names of all the things of one kind.
#[derive(Debug)]
pub(crate) struct Names<T>(Vec<(String, Arc<T>)>);

impl<T> Clone for Names<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Default for Names<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Shared> Names<T> {
    /// Names a thing, in place of any other of that name.
    pub fn insert(&mut self, name: &str, thing: &Arc<T>) {
        self.0.retain(|(known, _)| known != name);
        self.0.push((name.into(), thing.clone()));
    }

    pub fn name_of(&self, thing: &Arc<T>) -> Result<&str, Error> {
        let same = self.0.iter().find(|(_, known)| Arc::ptr_eq(known, thing));
        let found = same.or_else(|| self.0.iter().find(|(_, known)| known.stands_for(thing)));
        let missing = || Error::invalid("catalog", format!("lacks a {} that is in use: add it", T::KIND));
        found.map(|(name, _)| name.as_str()).ok_or_else(missing)
    }

    pub fn get(&self, name: &str) -> Result<&Arc<T>, Error> {
        let found = self.0.iter().find(|(known, _)| known == name).map(|(_, thing)| thing);
        found.ok_or_else(|| Error::unknown(T::KIND, name, self.0.iter().map(|(known, _)| known.as_str())))
    }
}

/// The names for the checkpoint that is being written or read, which serde has no way to pass down.
struct Scope {
    /// A [`Names`] for each kind of thing.
    names: Vec<Box<dyn Any>>,
    /// The first thing that they lacked.
    lacked: Option<Error>,
}

thread_local! {
    static SCOPE: RefCell<Option<Scope>> = const { RefCell::new(None) };
}

/// Does `work`, in which [`by_name`] has these lists of [`Names`] to go by.
pub(crate) fn with_names<T>(names: Vec<Box<dyn Any>>, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    SCOPE.set(Some(Scope { names, lacked: None }));
    let outcome = work();
    SCOPE.take().and_then(|scope| scope.lacked).map_or(outcome, Err)
}

/// For `#[serde(with)]` in a checkpoint: something `Shared`, by its name.
pub mod by_name {
    use std::sync::Arc;

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

    use super::{Names, SCOPE, Scope, Shared};
    use crate::error::{Error, ensure};

    fn look_up<T: Shared, Found>(find: impl FnOnce(&Names<T>) -> Result<Found, Error>) -> Option<Found> {
        SCOPE.with_borrow_mut(|scope| {
            let Scope { names, lacked } = scope.as_mut()?;
            let names = names.iter().find_map(|list| list.downcast_ref())?;
            find(names).map_err(|error| lacked.get_or_insert(error)).ok()
        })
    }

    pub fn serialize<T: Shared, S: Serializer>(thing: &Arc<T>, writer: S) -> Result<S::Ok, S::Error> {
        let written = look_up(|names| Ok((names.name_of(thing)?, thing.fingerprint()).serialize(writer)));
        written.unwrap_or_else(|| Err(ser::Error::custom("not in the catalog")))
    }

    pub fn deserialize<'de, T: Shared, D: Deserializer<'de>>(reader: D) -> Result<Arc<T>, D::Error> {
        let (name, fingerprint): (&str, u64) = Deserialize::deserialize(reader)?;
        let found = look_up(|names: &Names<T>| {
            let thing = names.get(name)?;
            let place = format_args!("{} {name:?}", T::KIND);
            ensure(thing.fingerprint() == fingerprint, place, "is not the one that the checkpoint was made with")?;
            Ok(thing.clone())
        });
        found.ok_or_else(|| de::Error::custom("not in the catalog"))
    }
}
