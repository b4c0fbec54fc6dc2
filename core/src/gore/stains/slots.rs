//! The places that stains are kept in, with a stamp on each so that a copy takes only those that have changed.

use std::ops::Deref;

use serde::{Deserialize, Serialize, Serializer};

use super::Stain;
use crate::gore::liquid::new_stamp;

#[derive(Clone, Default, Deserialize)]
#[serde(from = "Vec<Option<Stain>>")]
pub(crate) struct Slots {
    stains: Vec<Option<Stain>>,
    /// Two slots of one index and one stamp hold the same.
    stamps: Vec<u64>,
}

impl Slots {
    /// Adds an empty slot, and returns its index.
    pub fn add(&mut self) -> usize {
        self.stains.push(None);
        self.stamps.push(0);
        self.stains.len() - 1
    }

    /// A slot, to change.
    pub fn edit(&mut self, slot: usize) -> &mut Option<Stain> {
        self.stamps[slot] = new_stamp();
        &mut self.stains[slot]
    }

    /// Every stain, to change.
    pub fn edit_all(&mut self) -> impl Iterator<Item = &mut Stain> {
        self.stamps.fill(new_stamp());
        self.stains.iter_mut().flatten()
    }

    /// Becomes a copy of `source`.
    pub fn copy_from(&mut self, source: &Self) {
        self.stains.resize(source.len(), None);
        self.stamps.resize(source.len(), 0);
        for (slot, (own, stamp)) in self.stamps.iter_mut().zip(&source.stamps).enumerate() {
            if own != stamp {
                *own = *stamp;
                self.stains[slot] = source.stains[slot];
            }
        }
    }
}

impl Deref for Slots {
    type Target = [Option<Stain>];

    fn deref(&self) -> &Self::Target {
        &self.stains
    }
}

impl From<Vec<Option<Stain>>> for Slots {
    fn from(stains: Vec<Option<Stain>>) -> Self {
        Self { stamps: vec![new_stamp(); stains.len()], stains }
    }
}

impl Serialize for Slots {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        self.stains.serialize(writer)
    }
}
