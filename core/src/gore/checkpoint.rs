//! Checkpoints of the cosmetic side, and moving its origin.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::stored::{self, Kind, json, open_checkpoint, seal_checkpoint};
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

    /// Makes the point `to` the origin, so that a scene that has strayed far from it gets its precision back. Call it
    /// between steps. The host moves its own scenery, ledger and gib motion as far.
    pub fn shift_origin(&mut self, to: impl Into<[f32; 3]>) -> Result<(), Error> {
        let by = stored::origin_shift(to.into())?;
        self.spill.shift(by);
        self.poses.shift(by);
        self.spheres.shift(by);
        self.victims.iter_mut().for_each(|victim| victim.shift(by));
        self.guts.iter_mut().for_each(|gut| gut.shift(by));
        self.laid.iter_mut().for_each(|stain| stain.at = (Vec3::from(stain.at) + by).into());
        self.flat_ground.feet.iter_mut().for_each(|feet| *feet += by);
        Ok(())
    }
}
