//! The store of blood on the level: its slots, what gives way when it is full, and the surfaces that move.

use std::collections::VecDeque;
use std::ops::Range;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::baked::{Baked, Oven};
use super::merge::Merger;
use super::{Slots, Stain, StainKind};
use crate::gore::context::{Context, FADE_SECONDS, Tally};
use crate::gore::liquid::{Address, MovingSurface, Sheets, Spaces};
use crate::{Color, Placement, Scenery, StateHash, SurfaceId};

/// How many stains are weighed to find one to give up. Any more would cost time and choose little better.
const CANDIDATES: usize = 24;
/// The store is shared out in this many equal parts.
const PARTS: usize = 32;
/// The parts that trails may take, for each amount of blood.
const TRAIL_PARTS: [usize; 3] = [5, 8, 12];
/// The parts that pools and trails may keep from splats, so that a spray always has the rest.
const KEPT_PARTS: usize = 18;

/// Names a stain for as long as it keeps its slot.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct StainId {
    slot: usize,
    seed: f32,
}

/// What became of a stain that was added.
pub(super) enum Added {
    Kept(StainId),
    /// It ran into the stain of this slot.
    Merged(usize),
    /// It was baked or lost.
    Gone,
}

/// Stains in slots that stay put, so that a renderer sends only those that change.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Stains {
    pub slots: Slots,
    pub carriers: Vec<MovingSurface>,
    pub dropped: u64,
    /// The number of each kind that are not fading.
    pub counts: [usize; StainKind::ALL.len()],
    free: Vec<usize>,
    /// Slots that are fading, the first to be done first.
    fading: VecDeque<usize>,
    merger: Merger,
    /// Where the next search for a stain to give up starts.
    cursor: usize,
    /// The pools that have litres yet to give.
    pub(super) springs: Vec<StainId>,
    pub sheets: Sheets,
    pub baked: Baked,
    #[serde(skip)]
    pub(super) oven: Oven,
    /// Where the next search for a tile to shrink starts, and the place of the latest stain, from which it is far or near.
    pub(super) tile_cursor: usize,
    pub(super) latest: Vec3,
    pub tally: Tally,
}

impl Stains {
    fn count(&self, wanted: impl Fn(StainKind) -> bool) -> usize {
        StainKind::ALL.into_iter().zip(self.counts).filter(|&(kind, _)| wanted(kind)).map(|(_, count)| count).sum()
    }

    /// Adds a stain on a surface that is at `placement`, at the cost of the least valuable if the store is full.
    pub(super) fn add(
        &mut self,
        stain: Stain,
        surface: Option<SurfaceId>,
        placement: Placement,
        context: &Context,
    ) -> Added {
        self.latest = stain.centre;
        let Some(attached) = self.attach(stain, surface, placement) else {
            self.tally.lost += f64::from(stain.litres);
            return Added::Gone;
        };
        if let Some(slot) = self.merger.absorb(&attached, &mut self.slots, context) {
            return Added::Merged(slot);
        }
        if !self.make_room(&attached, context) {
            self.tally.lost += if self.bake(&attached, context) { 0.0 } else { f64::from(stain.litres) };
            return Added::Gone;
        }
        let slot = self.put(attached);
        self.merger.note(slot, &attached, &self.slots, context);
        Added::Kept(StainId { slot, seed: stain.seed })
    }

    pub fn spaces(&self, context: &Context) -> Spaces<'_> {
        Spaces { origin: context.fine_origin, carriers: &self.carriers }
    }

    /// The litres of all its blood.
    pub fn litres(&self) -> f64 {
        self.lasting().map(|stain| f64::from(stain.litres)).sum::<f64>() + self.sheets.litres() + self.baked.litres()
    }

    /// A surface if it moves, which is followed from now on. There is `None` if it has gone.
    pub(super) fn carrier_of(&mut self, surface: Option<SurfaceId>, placement: Placement) -> Option<Option<SurfaceId>> {
        match (placement, surface) {
            (Placement::Gone, _) => None,
            (Placement::Moving(transform), Some(surface)) => {
                if !self.carriers.iter().any(|carrier| carrier.surface == surface) {
                    self.carriers.push(MovingSurface { surface, previous: transform, now: transform });
                }
                Some(Some(surface))
            }
            _ => Some(None),
        }
    }

    /// A stain in the world as the store keeps it: in its surface's own space if that moves, and not at all if it is gone.
    pub fn attach(&mut self, mut stain: Stain, surface: Option<SurfaceId>, placement: Placement) -> Option<Stain> {
        stain.carrier = self.carrier_of(surface, placement)?;
        if let (Placement::Moving(transform), Some(_)) = (placement, surface) {
            stain.transform(transform.affine().inverse());
        }
        Some(stain)
    }

    /// Gives a stain a slot, whether or not there is room.
    pub fn put(&mut self, stain: Stain) -> usize {
        let slot = self.free.pop().unwrap_or_else(|| self.slots.add());
        *self.slots.edit(slot) = Some(stain);
        self.counts[stain.kind as usize] += 1;
        self.springs.extend((stain.flows && stain.litres > 0.0).then_some(StainId { slot, seed: stain.seed }));
        slot
    }

    /// Frees the slot of a stain that is not fading.
    pub(super) fn take(&mut self, slot: usize) {
        if let Some(stain) = self.slots.edit(slot).take() {
            self.counts[stain.kind as usize] -= 1;
            self.free.push(slot);
        }
    }

    pub(super) fn get(&self, id: StainId) -> Option<&Stain> {
        self.slots.get(id.slot)?.as_ref().filter(|stain| stain.seed == id.seed && stain.fading.is_none())
    }

    pub fn get_mut(&mut self, id: StainId) -> Option<&mut Stain> {
        self.slots.get(id.slot)?;
        self.slots.edit(id.slot).as_mut().filter(|stain| stain.seed == id.seed && stain.fading.is_none())
    }

    /// Every stain that is not fading away.
    pub fn lasting(&self) -> impl Iterator<Item = &Stain> {
        self.slots.iter().flatten().filter(|stain| stain.fading.is_none())
    }

    /// Evicts whichever stain has to give way to `new`. Returns whether there is then room for it.
    fn make_room(&mut self, new: &Stain, context: &Context) -> bool {
        let capacity = context.settings.max_stains;
        let most_trails = (capacity * context.settings.blood.pick(TRAIL_PARTS)).div_ceil(PARTS);
        let is_over_trails = new.kind.is_trail() && self.count(StainKind::is_trail) >= most_trails;
        if !is_over_trails && self.count(|_| true) < capacity {
            return true;
        }
        self.dropped += 1;
        let value_if = |stain: &Stain, may_go: bool| may_go.then(|| stain.value(context));
        let loser = match new.kind {
            _ if is_over_trails => self.least(|stain| stain.kind.is_trail().then(|| -context.since(stain.wetted))),
            StainKind::Pool => self.least(|stain| value_if(stain, true)),
            kind if kind.is_trail() => {
                self.least(|stain| value_if(stain, stain.kind != StainKind::Pool || stain.is_spare(context)))
            }
            _ if self.count(StainKind::is_kept) * PARTS > capacity * KEPT_PARTS => {
                self.least(|stain| value_if(stain, stain.kind.is_kept()))
            }
            _ => {
                let spare = self.least(|stain| value_if(stain, stain.is_spare(context)));
                spare.filter(|&(_, value)| value < new.value(context))
            }
        };
        loser.inspect(|&(slot, _)| self.evict(slot, context)).is_some()
    }

    /// The slot with the lowest score, of the next few stains that have one.
    fn least(&mut self, score: impl Fn(&Stain) -> Option<f32>) -> Option<(usize, f32)> {
        let count = self.slots.len();
        self.cursor = (self.cursor + CANDIDATES).checked_rem(count)?;
        let scored = (self.cursor..count).chain(0..self.cursor).filter_map(|slot| {
            let stain = self.slots[slot].as_ref().filter(|stain| stain.fading.is_none())?;
            Some((slot, score(stain)?))
        });
        scored.take(CANDIDATES).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Bakes a stain, or else starts to fade it.
    fn evict(&mut self, slot: usize, context: &Context) {
        let Some(stain) = self.slots[slot] else { return };
        if self.bake(&stain, context) {
            return self.take(slot);
        }
        self.tally.lost += f64::from(stain.litres);
        *self.slots.edit(slot) = Some(Stain { fading: Some(context.now), ..stain });
        self.counts[stain.kind as usize] -= 1;
        self.fading.push_back(slot);
    }

    /// Whether there may be any pool.
    pub fn has_wet_ground(&self) -> bool {
        self.counts[StainKind::Pool as usize] > 0 || !self.sheets.tiles.is_empty()
    }

    /// The wet pool that a point is within a range of heights over: that height, its colour, and its cell if it flows.
    pub fn wet_ground(
        &self,
        at: Vec3,
        heights: Range<f32>,
        context: &Context,
    ) -> Option<(f32, Color, Option<Address>)> {
        if context.settings.lets_flow() {
            let wet = self.sheets.wet_under(at, heights, self.spaces(context), context)?;
            return Some((wet.height, wet.color, Some(wet.address)));
        }
        let pools = self.lasting().filter(|stain| stain.kind == StainKind::Pool);
        let mut fixed = pools.take(self.counts[StainKind::Pool as usize]).filter(|stain| stain.carrier.is_none());
        fixed.find(|stain| !stain.flows && stain.wets(at, context)).map(|stain| (0.0, stain.color, None))
    }

    /// Frees what has faded, fades what is over the capacity, and follows the surfaces that move or go.
    pub fn step(&mut self, scenery: &dyn Scenery, context: &Context) {
        if !context.settings.shows_stains() {
            let tally = Tally { lost: self.tally.lost + self.litres(), ..self.tally };
            *self = Self { dropped: self.dropped, tally, ..Self::default() };
        }
        self.free_faded(context);
        while self.count(|_| true) > context.settings.max_stains
            && let Some((slot, _)) = self.least(|stain| Some(stain.value(context)))
        {
            self.dropped += 1;
            self.evict(slot, context);
        }
        self.finish_baking(context);
        self.follow_carriers(scenery);
        self.trim(context);
    }

    fn free_faded(&mut self, context: &Context) {
        let fade_steps = context.rate.steps_in(FADE_SECONDS);
        while let Some(&slot) = self.fading.front()
            && self.slots[slot].and_then(|stain| stain.fading).is_none_or(|since| context.now - since >= fade_steps)
        {
            self.fading.pop_front();
            *self.slots.edit(slot) = None;
            self.free.push(slot);
        }
    }

    fn follow_carriers(&mut self, scenery: &dyn Scenery) {
        for index in (0..self.carriers.len()).rev() {
            let MovingSurface { surface, now: previous, .. } = self.carriers[index];
            match scenery.placement(surface) {
                Placement::Moving(now) => self.carriers[index] = MovingSurface { surface, previous, now },
                Placement::Fixed => self.carriers[index].previous = previous,
                Placement::Gone => {
                    self.carriers.swap_remove(index);
                    self.remove(|stain| stain.carrier == Some(surface));
                    self.remove_tiles(|site| site.column.carrier == Some(surface));
                }
            }
        }
    }

    pub fn remove(&mut self, doomed: impl Fn(&Stain) -> bool) {
        for index in 0..self.slots.len() {
            if let Some(stain) = self.slots[index].as_ref().filter(|stain| stain.fading.is_none() && doomed(stain)) {
                self.tally.lost += f64::from(stain.litres);
                self.take(index);
            }
        }
    }

    pub fn shift(&mut self, by: Vec3) {
        self.slots.edit_all().filter(|stain| stain.carrier.is_none()).for_each(|stain| stain.centre += by);
        self.latest += by;
        self.sheets.ripples.iter_mut().for_each(|ripple| ripple.at += by);
        for carrier in &mut self.carriers {
            carrier.previous.shift(by);
            carrier.now.shift(by);
        }
    }

    pub fn hash(&self, hash: &mut StateHash) {
        for stain in self.slots.iter().flatten() {
            hash.floats(&stain.centre.extend(stain.radius).to_array());
            hash.floats(&stain.absorption.extend(stain.seed).to_array());
            hash.number(stain.wetted);
        }
        self.sheets.hash(hash);
        self.baked.hash(hash);
    }
}
