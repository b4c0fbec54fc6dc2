//! Stains that wait to be baked, so that a host's threads can sample many at once. It is empty between steps.

use std::collections::VecDeque;

use super::patch::{Dab, Patch};
use super::{Baked, FINEST};
use crate::gore::liquid::{Column, Spaces};
use crate::gore::stains::Stain;
use crate::workers::Crew;

/// The most columns that are sampled at once.
const BATCH: usize = 32;

/// The part of a stain that is in one column.
#[derive(Clone)]
struct Part {
    stain: Stain,
    wetted: u64,
    patch: Patch,
    column: Column,
    /// The texels along a side that it has been sampled at.
    side: usize,
    is_last: bool,
}

#[derive(Clone, Default)]
pub(in crate::gore::stains) struct Oven {
    waiting: VecDeque<Part>,
    /// The samples of the batch in hand, and the range of those that are yet to be painted.
    dabs: [Vec<Dab>; BATCH],
    sampled: std::ops::Range<usize>,
}

impl Oven {
    /// Takes a stain that dries from the step `wetted`. Returns false for one that is too large.
    pub fn put(&mut self, stain: &Stain, wetted: u64, spaces: Spaces) -> bool {
        let Some(patch) = Patch::of_stain(stain, spaces) else { return false };
        let before = self.waiting.len();
        self.waiting.reserve((4 * BATCH).saturating_sub(before));
        let part = |column| Part { stain: *stain, wetted, patch, column, side: patch.side, is_last: false };
        self.waiting.extend(patch.columns().map(part));
        self.waiting.range_mut(before..).next_back().map(|last| last.is_last = true).is_some()
    }

    pub fn is_full(&self) -> bool {
        self.waiting.len() >= BATCH
    }

    /// Bakes the next stain, if one is waiting, and returns the litres of it that are lost.
    pub fn bake_next(&mut self, baked: &mut Baked, crew: &Crew) -> Option<f32> {
        loop {
            if self.sampled.is_empty() {
                self.sample(baked, crew);
            }
            let (dabs, part) = (&self.dabs[self.sampled.next()?], self.waiting.pop_front()?);
            baked.paint(&part.patch, part.column, part.side, dabs);
            if part.is_last {
                return Some(if baked.finish(&part.patch) { 0.0 } else { part.patch.litres });
            }
        }
    }

    /// A coarse stain is sampled as finely as the tiles under it are, so it shares a batch with none that could change those.
    fn sample(&mut self, baked: &Baked, crew: &Crew) {
        let starts_coarse = |index: &usize| self.waiting[index - 1].is_last && self.waiting[*index].patch.side < FINEST;
        let most = self.waiting.len().min(BATCH);
        self.dabs.iter_mut().filter(|_| most > 0).for_each(Dab::make_room);
        self.sampled = 0..(1..most).find(starts_coarse).unwrap_or(most);
        crew.for_each(self.waiting.range_mut(self.sampled.clone()).zip(&mut self.dabs), |(part, dabs)| {
            part.side = baked.side_for(&part.patch, part.column);
            part.patch.sample_stain(&part.stain, part.wetted, part.column, part.side, dabs);
        });
    }
}
