//! Checkpoints and saves of the small type, which has a clock and the game's poses beside its simulation.

use gristle_core::stored::{Kind, open_checkpoint, seal_checkpoint};
use gristle_core::{Catalog, Error, Lens, LoadReport};

use super::Gristle;

const CHECKPOINT: Kind = Kind { tag: *b"GristGc\0", name: "checkpoint" };

impl Gristle {
    /// All that [`Simulation::checkpoint`](crate::Simulation::checkpoint) holds, with the poses that have been given and
    /// the part of a step that is owed. Only this build can read it.
    pub fn checkpoint(&self, catalog: &Catalog) -> Result<Vec<u8>, Error> {
        let Self { simulation, clock, actors, movers, .. } = self;
        seal_checkpoint(CHECKPOINT, catalog, &(simulation.checkpoint(catalog)?, clock, actors, movers))
    }

    /// Goes back, or on, to one of its own checkpoints. The same frames then give the same hashes. After an error nothing
    /// has changed.
    pub fn restore(&mut self, checkpoint: &[u8], catalog: &Catalog) -> Result<(), Error> {
        let (simulation, clock, actors, movers): (Vec<u8>, _, _, _) = open_checkpoint(CHECKPOINT, catalog, checkpoint)?;
        self.simulation.restore(&simulation, catalog)?;
        self.clock = clock;
        self.actors = actors;
        self.movers = movers;
        Ok(())
    }

    /// Takes a save from [`Simulation::save`](crate::Simulation::save) in place of all that it has. Bodies keep their ids,
    /// and the living stay as they were saved until they are posed.
    pub fn load(&mut self, save: &[u8], catalog: &Catalog) -> Result<LoadReport, Error> {
        let report = self.simulation.load_with_report(save, catalog)?;
        self.actors.clear();
        self.lens = Lens::default();
        Ok(report)
    }
}
