//! Checkpoints of the cosmetic side.

use serde::{Deserialize, Serialize};

use crate::stored::{Kind, json, open_checkpoint, seal_checkpoint};
use crate::{Catalog, Error, Gore, Settings};

const CHECKPOINT: Kind = Kind { tag: *b"GristGc\0", name: "gore checkpoint" };

#[derive(Serialize, Deserialize)]
struct AsJson(#[serde(with = "json")] Settings);

impl Gore {
    fn with_effects(&self, catalog: &Catalog) -> Catalog {
        let mut catalog = catalog.clone();
        catalog.effects.push(("blood".into(), self.rules.effects.clone()));
        catalog
            .effects
            .extend(self.spill.authored.iter().map(|authored| ("authored".into(), authored.effects().clone())));
        catalog
    }

    /// Everything, exactly, as opaque bytes that only this build can read. The state of a lent
    /// [`GibMotion`](crate::GibMotion) is the host's to keep beside it.
    pub fn checkpoint(&self, catalog: &Catalog) -> Result<Vec<u8>, Error> {
        let Self {
            settings,
            spill,
            poses,
            victims,
            guts,
            seen,
            presses,
            pressed,
            laid,
            placed,
            spheres,
            flat_ground,
            rules: _,
            capsules: _,
        } = self;
        let state = (
            AsJson(settings.clone()),
            spill,
            poses,
            victims,
            guts,
            seen,
            presses,
            pressed,
            laid,
            placed,
            spheres,
            flat_ground,
        );
        seal_checkpoint(CHECKPOINT, &self.with_effects(catalog), &state)
    }

    /// Goes back, or on, to a checkpoint of a `Gore` with the same rules and effects. After an error nothing has changed.
    pub fn restore(&mut self, checkpoint: &[u8], catalog: &Catalog) -> Result<(), Error> {
        let (AsJson(settings), spill, poses, victims, guts, seen, presses, pressed, laid, placed, spheres, flat_ground) =
            open_checkpoint(CHECKPOINT, &self.with_effects(catalog), checkpoint)?;
        let (rules, capsules) = (self.rules.clone(), std::mem::take(&mut self.capsules));
        *self = Self {
            settings,
            spill,
            poses,
            victims,
            guts,
            seen,
            presses,
            pressed,
            laid,
            placed,
            spheres,
            flat_ground,
            rules,
            capsules,
        };
        Ok(())
    }
}
