//! The store of hurt bodies.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Mark, Marks, Victim};
use crate::gore::context::{Context, FADE_SECONDS};
use crate::gore::poses::{PosedFigure, Poses};
use crate::{BodyId, StateHash};

/// Steps for which one body goes first, before the next takes its turn.
const TURN_STEPS: u64 = 32;

/// Every body that has been hurt or bloodied, in order of body.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Victims(Vec<Victim>);

impl Victims {
    pub fn iter(&self) -> impl Iterator<Item = &Victim> + Clone {
        self.0.iter()
    }

    fn find(&self, body: BodyId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&body, |victim| victim.body)
    }

    pub fn get(&self, body: BodyId) -> Option<&Victim> {
        self.find(body).ok().map(|index| &self.0[index])
    }

    /// A body's record, unless the settings hide marks on skin.
    pub fn shown(&self, body: BodyId, context: &Context) -> Option<&Victim> {
        self.get(body).filter(|_| context.settings.shows_skin())
    }

    /// Takes all that is drawn of `source`, and nothing else. Lists of marks are kept in `spare` between uses.
    pub fn copy_marks_from(&mut self, source: &Self, context: &Context, spare: &mut Vec<Vec<Mark>>) {
        spare.extend(self.0.drain(..).rev().map(|victim| victim.marks.list));
        self.0.extend(source.iter().map(|victim| {
            let mut list = spare.pop().unwrap_or_default();
            list.clear();
            // With as much room as the original, it grows no more often.
            list.reserve(victim.marks.list.capacity());
            list.extend_from_slice(&victim.marks.list);
            let mut copy = Victim::new(victim.body, context);
            copy.marks = Marks { list, ..victim.marks };
            copy.fading = victim.fading;
            copy
        }));
        spare.reserve(self.0.len());
    }

    /// A body's record, made if it has none.
    pub fn entry(&mut self, body: BodyId, context: &Context) -> &mut Victim {
        match self.find(body) {
            Ok(index) => &mut self.0[index],
            Err(index) => self.0.insert_mut(index, Victim::new(body, context)),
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
        poses.iter().filter(is_unwell).for_each(|posed| _ = self.entry(posed.body, context));
        self.0.retain(|victim| context.bleeds() && !poses.of(victim.body).is_empty());
    }

    /// Every record. They take turns to go first, so that all of them spurt when there is not room for all at once.
    pub fn in_turn(&mut self, now: u64) -> impl Iterator<Item = &mut Victim> {
        let first = (now / TURN_STEPS) as usize % self.0.len().max(1);
        let (later, sooner) = self.0.split_at_mut(first);
        sooner.iter_mut().chain(later)
    }

    pub fn marked_count(&self) -> usize {
        self.0.iter().filter(|victim| victim.is_marked()).count()
    }

    /// Clears the marks that have faded, and starts to fade those of the body hit longest ago if too many have any.
    pub fn evict(&mut self, context: &Context) {
        for victim in &mut self.0 {
            if victim.fading.take_if(|since| context.since(*since) >= FADE_SECONDS).is_some() {
                victim.marks = Marks::default();
            }
        }
        // With no room none is shown. They are kept all the same, because a gut hangs only from an open belly.
        let capacity = context.settings.max_marked_bodies;
        if capacity > 0 && self.marked_count() > capacity {
            let stalest = self.0.iter_mut().filter(|victim| victim.is_marked()).min_by_key(|victim| victim.last_hit);
            stalest.into_iter().for_each(|victim| victim.fading = Some(context.now));
        }
    }

    pub fn shift(&mut self, by: Vec3) {
        self.0.iter_mut().for_each(|victim| victim.shift(by));
    }

    pub fn hash(&self, hash: &mut StateHash) {
        self.0.iter().for_each(|victim| victim.marks.hash(hash));
    }
}
