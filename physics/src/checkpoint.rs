//! Checkpoints of gameplay.

use gristle_core::stored::{Kind, events, open_checkpoint, seal_checkpoint};
use gristle_core::{Catalog, Error, Event};
use serde::{Deserialize, Serialize};

use crate::World;
use crate::body::Body;
use crate::dynamics::Dynamics;
use crate::lasting::Affliction;
use crate::piece::Piece;
use crate::terrain::TerrainState;

const CHECKPOINT: Kind = Kind { tag: *b"GristWc\0", name: "gameplay checkpoint" };

#[derive(Serialize)]
pub(crate) struct LentEvents<'a>(#[serde(with = "events")] pub &'a [Event]);

#[derive(Deserialize)]
pub(crate) struct ReadEvents(#[serde(with = "events")] pub Vec<Event>);

/// A checkpoint that has been read and checked.
#[derive(Deserialize)]
pub(crate) struct Opened {
    level: u64,
    rate: u32,
    counts: (u64, u32, u32, usize, usize),
    cover: bool,
    reactions: (bool, gristle_core::Reactions, u64),
    terrain: TerrainState,
    physics: Dynamics,
    bodies: Vec<Body>,
    pieces: Vec<Piece>,
    afflictions: Vec<Affliction>,
    obstacles: [Vec<crate::Obstacle>; World::MAX_REWIND as usize + 1],
    ledger: gristle_core::Ledger,
    events: [ReadEvents; 2],
    ignored: gristle_core::Ignored,
}

impl World {
    /// All of gameplay, exactly, without the level's geometry, as opaque bytes that only this build can read.
    pub fn checkpoint(&self, catalog: &Catalog) -> Result<Vec<u8>, Error> {
        puffin::profile_function!();
        let Self {
            rate,
            steps,
            terrain,
            physics,
            bodies,
            pieces,
            afflictions,
            obstacles,
            next_body,
            next_piece,
            max_corpses,
            max_pieces,
            cover,
            reactions,
            strengths,
            seed,
            ledger,
            events,
            untold,
            ignored,
            hulls: _,
        } = self;
        let (counts, events) =
            ((steps, next_body, next_piece, max_corpses, max_pieces), [LentEvents(events), LentEvents(untold)]);
        seal_checkpoint(
            CHECKPOINT,
            catalog,
            &(
                terrain.mark(),
                rate,
                counts,
                cover,
                (reactions, strengths, seed),
                &terrain.state,
                physics,
                bodies,
                pieces,
                afflictions,
                obstacles,
                ledger,
                events,
                ignored,
            ),
        )
    }

    /// Goes back, or on, to a checkpoint that was made on the same level. After an error nothing has changed.
    pub fn restore(&mut self, checkpoint: &[u8], catalog: &Catalog) -> Result<(), Error> {
        puffin::profile_function!();
        self.open(checkpoint, catalog).map(|opened| self.take(opened))
    }

    pub(crate) fn open(&self, checkpoint: &[u8], catalog: &Catalog) -> Result<Opened, Error> {
        let opened: Opened = open_checkpoint(CHECKPOINT, catalog, checkpoint)?;
        CHECKPOINT.check_level(opened.level, self.terrain.mark())?;
        CHECKPOINT.check_rate(opened.rate, self.rate).map(|()| opened)
    }

    pub(crate) fn take(&mut self, opened: Opened) {
        self.terrain.restore(opened.terrain);
        (self.steps, self.next_body, self.next_piece, self.max_corpses, self.max_pieces) = opened.counts;
        self.cover = opened.cover;
        self.afflictions = opened.afflictions;
        (self.reactions, self.strengths, self.seed) = opened.reactions;
        (self.physics, self.bodies, self.pieces) = (opened.physics, opened.bodies, opened.pieces);
        (self.obstacles, self.ledger) = (opened.obstacles, opened.ledger);
        [ReadEvents(self.events), ReadEvents(self.untold)] = opened.events;
        self.ignored = opened.ignored;
        self.physics.reattach(&self.terrain);
        self.bodies.iter().for_each(|body| _ = self.hulls.of(&body.model));
    }
}
