//! Gameplay, gibs and blood, stepped and stored together.

use std::collections::BTreeSet;
use std::sync::Arc;

use gristle_core::stored::{Contents, Kind, Sections, events, open_checkpoint, origin_shift, seal_checkpoint};
use gristle_core::{
    Catalog, Error, Event, GibMotion, Gore, GoreSave, Ignored, Level, LoadReport, Rules, Scenery, Settings, StepRate,
    Surroundings,
};

use crate::checkpoint::{LentEvents, ReadEvents};
use crate::save::{self, WorldSave};
use crate::{GibWorld, World};

const CHECKPOINT: Kind = Kind { tag: *b"GristSc\0", name: "checkpoint" };
/// It has the sections of gameplay and those of the gore. In version 1 it held a whole save of each.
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
    pub(crate) shown: u64,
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
        self.follow_in(None);
    }

    /// The same, with blood, guts and gibs that meet the host's own ray casts in place of the level. Each gib is then a
    /// sphere, so keep to one of the two calls for as long as there are any.
    pub fn follow_among(&mut self, scenery: &dyn Scenery) {
        self.follow_in(Some(scenery));
    }

    pub(crate) fn follow_in(&mut self, scenery: Option<&dyn Scenery>) {
        puffin::profile_scope!("gore");
        let Self { world, gore, gibs, shown, replayed } = self;
        replayed.extend_from_slice(world.events());
        if world.steps() > *shown {
            *shown = world.steps();
            gibs.follow(world.terrain());
            let mut around = Surroundings::default();
            around.scenery = Some(scenery.unwrap_or(world.terrain()));
            around.gib_motion = scenery.is_none().then_some(gibs as &mut dyn GibMotion);
            around.ledger = Some(world.ledger());
            gore.step(replayed, world.figures(), around);
            replayed.clear();
        }
    }

    /// Changes the settings of the blood, and gives gameplay the four that reach it.
    pub fn set_settings(&mut self, settings: &Settings) -> Result<(), Error> {
        self.gore.set_settings(settings)?;
        self.world.set_settings(settings);
        Ok(())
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
        let mut sections = Sections::new(SAVE);
        WorldSave::of(&self.world, catalog)?.put(&mut sections)?;
        GoreSave::of(&self.gore, catalog)?.put(&mut sections)?;
        sections.seal()
    }

    /// Takes a save in place of all that it has: [`Self::load_with_report`], without the report.
    pub fn load(&mut self, save: &[u8], catalog: &Catalog) -> Result<(), Error> {
        self.load_with_report(save, catalog).map(drop)
    }

    /// Takes a save from the level of the same name in place of all that it has. The level and the models may have been
    /// edited since, and the report says how much no longer had a place. After an error nothing has changed.
    pub fn load_with_report(&mut self, save: &[u8], catalog: &Catalog) -> Result<LoadReport, Error> {
        let (world, gore) = open_save(save)?;
        let world = world.build(&self.world, catalog)?;
        let (gore, mut report) = gore.build(&self.gore, catalog)?;
        let is_level_edited = world.is_level_edited;
        self.gore = gore;
        // The gore's pieces are gameplay's, which counts them.
        report.pieces = 0;
        report = report + self.world.adopt(world);
        if is_level_edited {
            let kept: BTreeSet<_> = self.world.figures().map(|figure| (figure.body, figure.piece)).collect();
            report = report + self.gore.keep_figures(|body, piece| kept.contains(&(body, piece)));
            report = report + self.gore.fit_to_level(self.world.terrain());
        }
        self.gore.count_dropped(report);
        self.gibs = GibWorld::new(self.world.terrain());
        self.shown = self.world.steps();
        self.replayed.clear();
        Ok(report)
    }
}

fn open_save(save: &[u8]) -> Result<(WorldSave, GoreSave), Error> {
    match SAVE.open_save(save)? {
        Contents::Version1(bytes) => {
            let ([world, gore], _): ([Vec<u8>; 2], _) = SAVE.take(bytes)?;
            Ok((WorldSave::open(&world)?, GoreSave::open(&gore)?))
        }
        Contents::Sections(sections) => sections.read(|all| Ok((WorldSave::take(all)?, GoreSave::take(all)?))),
    }
}

/// Reads every record of a save without its level or its models, and says what kind it is. Other bytes give `None`.
#[doc(hidden)]
pub fn check_save(bytes: &[u8]) -> Option<Result<&'static str, Error>> {
    match bytes.first_chunk()? {
        tag if *tag == SAVE.tag => Some(open_save(bytes).map(|_| SAVE.name)),
        tag if *tag == save::SAVE.tag => Some(WorldSave::open(bytes).map(|_| save::SAVE.name)),
        tag if *tag == GoreSave::KIND.tag => Some(GoreSave::open(bytes).map(|_| GoreSave::KIND.name)),
        _ => None,
    }
}
