//! Checkpoints of the cosmetic side.

use crate::stored::{Kind, open_checkpoint, seal_checkpoint};
use crate::{Catalog, Error, Gore};

const CHECKPOINT: Kind = Kind { tag: *b"GristGc\0", name: "gore checkpoint" };

impl Gore {
    /// The host's catalog, with this gore's effects files added.
    fn with_effects(&self, catalog: &Catalog) -> Catalog {
        let mut catalog = catalog.clone();
        let sprays = &self.state.sprays;
        catalog.effects.insert("blood", sprays.droplets.effects());
        sprays.authored.iter().for_each(|authored| catalog.effects.insert("authored", authored.effects()));
        catalog
    }

    /// Everything, exactly, as opaque bytes that only this build can read. The state of a lent
    /// [`GibMotion`](crate::GibMotion) is the host's to keep beside it.
    pub fn checkpoint(&self, catalog: &Catalog) -> Result<Vec<u8>, Error> {
        seal_checkpoint(CHECKPOINT, &self.with_effects(catalog), &self.state)
    }

    /// Goes back, or on, to a checkpoint of a `Gore` with the same rules and effects. After an error nothing has changed.
    pub fn restore(&mut self, checkpoint: &[u8], catalog: &Catalog) -> Result<(), Error> {
        let restored = open_checkpoint(CHECKPOINT, &self.with_effects(catalog), checkpoint)?;
        let old = std::mem::replace(&mut self.state, restored).context;
        (self.state.context.meshes, self.state.context.crew) = (old.meshes, old.crew);
        Ok(())
    }
}
