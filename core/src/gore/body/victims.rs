//! The store of hurt bodies.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Mark, Marks, Smirch, Victim};
use crate::gore::context::{Context, FADE_SECONDS, Tally};
use crate::gore::poses::{PosedFigure, Poses};
use crate::{BodyId, Region, StateHash};

/// Steps for which one body goes first, before the next takes its turn.
const TURN_STEPS: u64 = 32;

/// Every body that has been hurt or bloodied, in order of body.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Victims {
    list: Vec<Victim>,
    /// That of the marks that have gone.
    pub tally: Tally,
}

/// The lists of a body's marks that are not in use.
pub(crate) type SpareMarks = (Vec<Mark>, Vec<Smirch>);

impl Tally {
    fn retire(&mut self, marks: &Marks) {
        self.shed += f64::from(marks.shed);
        self.lost += f64::from(marks.litres);
    }
}

impl Victims {
    pub fn iter(&self) -> impl Iterator<Item = &Victim> + Clone {
        self.list.iter()
    }

    fn find(&self, body: BodyId) -> Result<usize, usize> {
        self.list.binary_search_by_key(&body, |victim| victim.body)
    }

    pub fn get(&self, body: BodyId) -> Option<&Victim> {
        self.find(body).ok().map(|index| &self.list[index])
    }

    pub fn get_mut(&mut self, body: BodyId) -> Option<&mut Victim> {
        self.find(body).ok().map(|index| &mut self.list[index])
    }

    /// Wipes the blood in a region off every body.
    pub fn wipe(&mut self, region: Region, poses: &Poses) {
        for victim in &mut self.list {
            self.tally.lost += f64::from(victim.marks.wipe(region, poses.of(victim.body)));
        }
    }

    /// A body's record, unless the settings hide marks on skin.
    pub fn shown(&self, body: BodyId, context: &Context) -> Option<&Victim> {
        self.get(body).filter(|_| context.settings.shows_skin())
    }

    /// Takes all that is drawn of `source`, and nothing else. Lists of marks are kept in `spare` between uses.
    pub fn copy_marks_from(&mut self, source: &Self, context: &Context, spare: &mut Vec<SpareMarks>) {
        fn refilled<T: Copy>(mut list: Vec<T>, source: &Vec<T>) -> Vec<T> {
            list.clear();
            // With as much room as the original, it grows no more often.
            list.reserve(source.capacity());
            list.extend_from_slice(source);
            list
        }
        spare.extend(self.list.drain(..).rev().map(|victim| (victim.marks.list, victim.marks.smirches)));
        self.list.extend(source.iter().map(|victim| {
            let (list, smirches) = spare.pop().unwrap_or_default();
            let mut copy = Victim::new(victim.body, context);
            let smirches = refilled(smirches, &victim.marks.smirches);
            copy.marks = Marks { list: refilled(list, &victim.marks.list), smirches, ..victim.marks };
            copy.fading = victim.fading;
            copy
        }));
        spare.reserve(self.list.len());
    }

    /// A body's record, made if it has none.
    pub fn entry(&mut self, body: BodyId, context: &Context) -> &mut Victim {
        match self.find(body) {
            Ok(index) => &mut self.list[index],
            Err(index) => self.list.insert_mut(index, Victim::new(body, context)),
        }
    }

    /// Makes a record for each body that needs one, and forgets those whose body has gone.
    pub fn match_poses(&mut self, poses: &Poses, context: &Context) {
        // A body can be hurt or cut with no event: it may have been so from the start, or have been restored.
        let is_unwell = |posed: &&PosedFigure| {
            posed.health_share() < 1.0
                || posed.profile.wounds > 0
                || !posed.segments.open_cuts().is_empty()
                || !posed.portion.is_whole()
        };
        if context.bleeds() {
            poses.iter().filter(is_unwell).for_each(|posed| _ = self.entry(posed.body, context));
        } else {
            self.list.iter_mut().for_each(|victim| self.tally.retire(&victim.strip(context)));
        }
        let is_idle = |victim: &Victim| !context.bleeds() && !victim.has_sprays();
        let gone = self.list.extract_if(.., |victim| is_idle(victim) || poses.of(victim.body).is_empty());
        gone.for_each(|victim| self.tally.retire(&victim.marks));
    }

    /// Every record. They take turns to go first, so that all of them spurt when there is not room for all at once.
    pub fn in_turn(&mut self, now: u64) -> impl Iterator<Item = &mut Victim> {
        let first = (now / TURN_STEPS) as usize % self.list.len().max(1);
        let (later, sooner) = self.list.split_at_mut(first);
        sooner.iter_mut().chain(later)
    }

    pub fn marked_count(&self) -> usize {
        self.list.iter().filter(|victim| victim.is_marked()).count()
    }

    /// Clears the marks that have faded, and starts to fade those of the body hit longest ago if too many have any.
    pub fn evict(&mut self, context: &Context) {
        for victim in &mut self.list {
            if victim.fading.take_if(|since| context.since(*since) >= FADE_SECONDS).is_some() {
                self.tally.retire(&std::mem::take(&mut victim.marks));
            }
        }
        // With no room none is shown. They are kept all the same, because a gut hangs only from an open belly.
        let capacity = context.settings.max_marked_bodies;
        if capacity > 0 && self.marked_count() > capacity {
            let stalest = self.list.iter_mut().filter(|victim| victim.is_marked()).min_by_key(|victim| victim.last_hit);
            stalest.into_iter().for_each(|victim| victim.fading = Some(context.now));
        }
    }

    pub fn shift(&mut self, by: Vec3) {
        self.list.iter_mut().for_each(|victim| victim.shift(by));
    }

    pub fn hash(&self, hash: &mut StateHash) {
        self.list.iter().for_each(|victim| victim.marks.hash(hash));
    }
}
