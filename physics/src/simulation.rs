//! Gameplay, gibs and blood, stepped and stored together.

use std::sync::Arc;

use gristle_core::stored::{Kind, events, open_checkpoint, origin_shift, seal_checkpoint};
use gristle_core::{Catalog, Error, Event, Gore, Ignored, Level, Rules, StepRate, Surroundings};

use crate::checkpoint::{LentEvents, ReadEvents};
use crate::{GibWorld, World};

const CHECKPOINT: Kind = Kind { tag: *b"GristSc\0", name: "checkpoint" };
/// Its body is the save of gameplay and then that of the gore, each with its own version.
const SAVE: Kind = Kind { tag: *b"GristSs\0", name: "save" };

/// Everything that a player's machine steps.
///
/// To roll back, [restore](World::restore) `world` alone and step again. The blood waits until gameplay has caught up
/// with it, and then shows only the events that it has not seen.
pub struct Simulation {
    /// Gameplay.
    pub world: World,
    /// The blood.
    pub gore: Gore,
    gibs: GibWorld,
    /// The last step of gameplay that the blood has followed.
    shown: u64,
    /// The events of steps that were played again since.
    replayed: Vec<Event>,
}

impl Simulation {
    /// A level with no bodies. `seed` decides every roll.
    pub fn new(level: Level, rules: &Arc<Rules>, rate: StepRate, seed: u64) -> Result<Self, Error> {
        let world = World::new(level, rate, seed)?;
        Ok(Self {
            gibs: GibWorld::new(world.terrain()),
            gore: Gore::new(rules, rate, seed),
            world,
            shown: 0,
            replayed: Vec::new(),
        })
    }

    /// Moves on by one step.
    pub fn step(&mut self) {
        self.world.step();
        self.follow();
    }

    /// The second half of [`Self::step`], for a host that steps `world` itself.
    pub fn follow(&mut self) {
        puffin::profile_scope!("gore");
        let Self { world, gore, gibs, shown, replayed } = self;
        replayed.extend_from_slice(world.events());
        if world.steps() > *shown {
            *shown = world.steps();
            gibs.follow(world.terrain());
            let mut around = Surroundings::default();
            around.scenery = Some(world.terrain());
            around.gib_motion = Some(gibs);
            around.ledger = Some(world.ledger());
            gore.step(replayed, world.figures(), around);
            replayed.clear();
        }
    }

    /// All that [`World::ignored`] and [`Gore::ignored`] count, together.
    pub fn ignored(&self) -> Ignored {
        self.world.ignored() + self.gore.ignored()
    }

    /// Makes the point `to` the origin of everything.
    pub fn shift_origin(&mut self, to: impl Into<[f32; 3]>) -> Result<(), Error> {
        let to = to.into();
        events::shift(&mut self.replayed, origin_shift(to)?);
        self.world.shift_origin(to)?;
        self.gibs.shift_origin(to, self.world.terrain())?;
        self.gore.shift_origin(to)
    }

    /// Everything, exactly, without the level's geometry, as opaque bytes that only this build can read.
    pub fn checkpoint(&self, catalog: &Catalog) -> Result<Vec<u8>, Error> {
        let parts = (self.world.checkpoint(catalog)?, self.gore.checkpoint(catalog)?);
        seal_checkpoint(CHECKPOINT, catalog, &(parts, &self.gibs.0, self.shown, LentEvents(&self.replayed)))
    }

    /// Goes back, or on, to a checkpoint from the same level, rules and effects. After an error nothing has changed.
    pub fn restore(&mut self, checkpoint: &[u8], catalog: &Catalog) -> Result<(), Error> {
        let ([world, gore], gibs, shown, ReadEvents(replayed)): ([Vec<u8>; 2], _, _, _) =
            open_checkpoint(CHECKPOINT, catalog, checkpoint)?;
        let world = self.world.open(&world, catalog)?;
        self.gore.restore(&gore, catalog)?;
        self.world.take(world);
        (self.gibs, self.shown, self.replayed) = (GibWorld(gibs), shown, replayed);
        self.gibs.0.physics.reattach(self.world.terrain());
        Ok(())
    }

    /// What [`World::save`] and [`Gore::save`] keep, together.
    pub fn save(&self, catalog: &Catalog) -> Result<Vec<u8>, Error> {
        SAVE.wrap_versioned(&[self.world.save(catalog)?, self.gore.save(catalog)?])
    }

    /// Takes a save from the same level in place of all that it has. After an error nothing has changed.
    pub fn load(&mut self, save: &[u8], catalog: &Catalog) -> Result<(), Error> {
        let [world, gore]: [Vec<u8>; 2] = SAVE.unwrap_versioned(save)?;
        let world = self.world.read(&world, catalog)?;
        self.gore.load(&gore, catalog)?;
        self.world.adopt(world);
        (self.gibs, self.shown) = (GibWorld::new(self.world.terrain()), self.world.steps());
        self.replayed.clear();
        Ok(())
    }
}
