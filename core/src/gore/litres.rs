//! Where all the blood is, and how much a body has left to shed.

use serde::Serialize;

use super::State;
use super::body::Victim;
use super::spray::Sprays;
use super::stains::PendingStains;
use crate::gore::context::Context;
use crate::gore::poses::Poses;
use crate::{BodyId, Gore};

/// The litres in a body of the usual height.
const IN_A_BODY: f32 = 5.0;
/// The share of those that is left when a body starts to bleed less.
const RUNNING_DRY: f32 = 0.35;
/// The share of its usual bleeding that a living body keeps, whatever it has lost. Its health is the game's to judge.
const LIVING_FLOW: f32 = 0.5;

/// The blood that has been shed, and where it is now. The other four add up to `shed`. Dry blood counts as it did wet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Litres {
    /// All that has left a body or been poured or laid, as much as the `blood` setting shows.
    pub shed: f64,
    /// In drops, streams and falls.
    pub airborne: f64,
    /// In stains and pools.
    pub on_level: f64,
    /// On skin and clothes.
    pub on_bodies: f64,
    /// Wiped, in water, given up for room or out of the world.
    pub lost: f64,
}

impl Gore {
    /// Counts all the blood. It takes a pass over every drop, stain and tile.
    pub fn litres(&self) -> Litres {
        self.state.litres()
    }
}

impl State {
    pub(super) fn litres(&self) -> Litres {
        let drops = self.sprays.litres();
        let marks = || self.victims.iter().map(|victim| &victim.marks);
        let tallies = [self.stains.tally, self.victims.tally];
        // An empty sum is minus zero, which adding zero makes plain.
        Litres {
            shed: drops.thrown
                + tallies.iter().map(|tally| tally.shed).sum::<f64>()
                + marks().map(|marks| f64::from(marks.shed)).sum::<f64>(),
            airborne: 0.0 + drops.flying + self.falls.litres(),
            on_level: 0.0 + self.stains.litres(),
            on_bodies: marks().fold(0.0, |sum, marks| sum + f64::from(marks.litres)),
            lost: (drops.thrown - drops.landed - drops.flying).max(0.0)
                + tallies.iter().map(|tally| tally.lost).sum::<f64>(),
        }
    }

    /// Takes `shed` as all that was shed before a save, and whatever of it the save has not brought back as lost.
    pub(super) fn resume_tally(&mut self, shed: f64) {
        let Litres { airborne, on_level, on_bodies, .. } = self.litres();
        let here = airborne + on_level + on_bodies;
        let on_skin: f64 = self.victims.iter().map(|victim| f64::from(victim.marks.shed)).sum();
        self.victims.tally = Default::default();
        self.stains.tally.shed = shed.max(here) - on_skin;
        self.stains.tally.lost = shed.max(here) - here;
    }
}

/// Lets one body's blood out, as far as it has any.
pub(super) struct Tap {
    before: f64,
}

impl Tap {
    /// From now on, sprays and pools are of this body's blood.
    pub fn open(body: BodyId, drained: f32, poses: &Poses, sprays: &mut Sprays, pending: &mut PendingStains) -> Self {
        let flow = poses.of(body).first().map_or(1.0, |figure| {
            let full = IN_A_BODY * figure.scale() * figure.scale() * figure.scale();
            ((1.0 - drained / full) / RUNNING_DRY).clamp(if figure.is_alive() { LIVING_FLOW } else { 0.0 }, 1.0)
        });
        sprays.flow = flow;
        pending.flow = flow;
        Self { before: sprays.promised + pending.promised }
    }

    pub fn close(
        self,
        victim: Option<&mut Victim>,
        sprays: &mut Sprays,
        pending: &mut PendingStains,
        context: &Context,
    ) {
        sprays.flow = 1.0;
        pending.flow = 1.0;
        let shown = (sprays.promised + pending.promised - self.before) as f32;
        if let Some(victim) = victim.filter(|_| shown > 0.0 && context.bleeds()) {
            victim.drained += shown / context.settings.blood.factor();
        }
    }
}
