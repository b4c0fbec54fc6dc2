//! The store of blood on the level.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::FADE_SECONDS;
use super::stain::Stain;
use crate::rolls::Key;
use crate::{Color, Placement, Region, Scenery, Settings, StainKind, StateHash, StepRate, SurfaceId, Transform};

/// Names a stain for as long as it keeps its slot.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct StainId {
    slot: usize,
    seed: f32,
}

/// The largest fresh splat in a small cube of space, and how many others have been laid there since it was.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Spot {
    slot: u32,
    crowd: u32,
}

/// A moving surface that has stains.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Carrier {
    pub surface: SurfaceId,
    pub previous: Transform,
    pub now: Transform,
}

/// Stains in slots that stay put, so that a renderer sends only those that change.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Stains {
    pub slots: Vec<Option<Stain>>,
    pub carriers: Vec<Carrier>,
    pub dropped: u64,
    /// The number of each kind that are not fading.
    pub counts: [usize; StainKind::ALL.len()],
    free: Vec<usize>,
    /// Slots that are fading, the first to be done first.
    fading: std::collections::VecDeque<usize>,
    /// By a hash of their place.
    spots: Vec<Spot>,
    /// The slots of the latest large stains, which reach over many spots.
    large: [usize; 16],
    next_large: usize,
    /// Where the next search for a stain to give up starts.
    cursor: usize,
}

impl Stains {
    /// How many stains are weighed to find one to give up. Any more would cost time and choose little better.
    const CANDIDATES: usize = 24;

    const SPOTS: usize = 1 << 14;
    /// Metres along the side of a spot.
    const SPOT_SIZE: f32 = 0.05;
    /// The splats that one spot takes before more of them only thicken its largest.
    const CROWD: u32 = 3;

    fn count(&self, wanted: impl Fn(StainKind) -> bool) -> usize {
        StainKind::ALL.into_iter().zip(self.counts).filter(|&(kind, _)| wanted(kind)).map(|(_, count)| count).sum()
    }

    pub fn clear(&mut self) {
        *self = Self { dropped: self.dropped, ..Self::default() };
    }

    /// Adds a stain on a surface that is at `placement`, at the cost of the least valuable if the store is full.
    pub(super) fn add(
        &mut self,
        mut stain: Stain,
        surface: Option<SurfaceId>,
        placement: Placement,
        settings: &Settings,
        rate: StepRate,
    ) -> Option<StainId> {
        match (placement, surface) {
            (Placement::Gone, _) => return None,
            (Placement::Moving(transform), Some(surface)) => {
                let local_from_world = transform.affine().inverse();
                stain.centre = local_from_world.transform_point3(stain.centre);
                [stain.normal, stain.along] =
                    [stain.normal, stain.along].map(|axis| local_from_world.transform_vector3(axis));
                stain.carrier = Some(surface);
                if !self.carriers.iter().any(|carrier| carrier.surface == surface) {
                    self.carriers.push(Carrier { surface, previous: transform, now: transform });
                }
            }
            _ => {}
        }
        self.spots.resize(Self::SPOTS, Spot::default());
        let cell = (stain.centre / Self::SPOT_SIZE).round().as_ivec3().to_array();
        let spot = cell.into_iter().fold(Key(0), |key, part| key.with(part as u32)).0 as usize % Self::SPOTS;
        if (stain.kind == StainKind::Splat && self.thicken(&stain, spot, rate))
            || !self.make_room(&stain, settings, rate)
        {
            return None;
        }
        let slot = self.put(stain);
        if stain.kind == StainKind::Splat {
            self.spots[spot] = match self.in_spot(spot, &stain, rate).filter(|_| self.spots[spot].slot as usize != slot)
            {
                Some(first) if first.radius >= stain.radius => {
                    Spot { crowd: self.spots[spot].crowd + 1, ..self.spots[spot] }
                }
                first => Spot { slot: slot as u32, crowd: first.map_or(0, |_| self.spots[spot].crowd + 1) },
            };
        }
        if matches!(stain.kind, StainKind::Splat | StainKind::Pool) && stain.radius > Self::SPOT_SIZE {
            self.note_large(slot);
        }
        Some(StainId { slot, seed: stain.seed })
    }

    /// Gives a stain a slot, whether or not there is room.
    pub(super) fn put(&mut self, stain: Stain) -> usize {
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        self.slots[slot] = Some(stain);
        self.counts[stain.kind as usize] += 1;
        slot
    }

    pub(super) fn shift(&mut self, by: Vec3) {
        self.slots.iter_mut().flatten().filter(|stain| stain.carrier.is_none()).for_each(|stain| stain.centre += by);
        self.carriers
            .iter_mut()
            .flat_map(|carrier| [&mut carrier.previous, &mut carrier.now])
            .for_each(|at| at.shift(by));
    }

    fn note_large(&mut self, slot: usize) {
        if !self.large.contains(&slot) {
            self.large[self.next_large] = slot;
            self.next_large = (self.next_large + 1) % self.large.len();
        }
    }

    pub(super) fn get_mut(&mut self, id: StainId) -> Option<&mut Stain> {
        self.slots.get_mut(id.slot)?.as_mut().filter(|stain| stain.seed == id.seed && stain.fading.is_none())
    }

    /// The stain in a slot, if it is fresh blood that `drop` could run into.
    fn kin(&self, slot: usize, drop: &Stain, rate: StepRate) -> Option<&Stain> {
        self.slots.get(slot)?.as_ref().filter(|stain| {
            matches!(stain.kind, StainKind::Splat | StainKind::Pool)
                && stain.normal.dot(drop.normal) > 0.9
                && (stain.carrier, stain.color, stain.fading) == (drop.carrier, drop.color, None)
                && rate.time_of(drop.born - stain.wetted) < 8.0
        })
    }

    fn in_spot(&self, spot: usize, drop: &Stain, rate: StepRate) -> Option<&Stain> {
        self.kin(self.spots[spot].slot as usize, drop, rate)
            .filter(|stain| stain.centre.distance(drop.centre) < 1.75 * Self::SPOT_SIZE)
    }

    /// Pours a splat into a larger, fresh one that it landed inside, or beside in a crowded spot.
    fn thicken(&mut self, drop: &Stain, spot: usize, rate: StepRate) -> bool {
        let holds = |stain: &Stain| {
            let spread = rate.time_of(drop.born - stain.born) as f32 / stain.spread_time.max(1e-3);
            stain.radius >= drop.radius
                && stain.centre.distance(drop.centre) <= stain.radius * 0.65 * spread.min(1.0).sqrt()
        };
        let Spot { slot, crowd } = self.spots[spot];
        let near = self
            .in_spot(spot, drop, rate)
            .filter(|stain| holds(stain) || (crowd >= Self::CROWD && stain.radius >= drop.radius));
        let large = || self.large.into_iter().find(|&slot| self.kin(slot, drop, rate).is_some_and(holds));
        let Some(slot) = large().or(near.map(|_| slot as usize)) else { return false };
        let Some(stain) = &mut self.slots[slot] else { return false };
        stain.radius =
            (stain.radius * stain.radius + 0.25 * drop.radius * drop.radius * (1.0 - 0.8 * stain.depth)).sqrt();
        if stain.kind == StainKind::Splat {
            // As it deepens it rounds out into a puddle.
            (stain.depth, stain.stretch) = ((stain.depth + 0.03).min(1.0), 1.0 + (stain.stretch - 1.0) * 0.97);
        }
        stain.wetted = drop.born;
        if stain.radius > Self::SPOT_SIZE {
            self.note_large(slot);
        }
        true
    }

    /// Fades whichever stain has to give way to `new`. Returns whether there is then room for it.
    fn make_room(&mut self, new: &Stain, settings: &Settings, rate: StepRate) -> bool {
        let (now, capacity) = (new.born, settings.max_stains);
        let most_trails = (capacity * settings.blood.pick([5, 8, 12])).div_ceil(32);
        let is_over_trails = new.kind.is_trail() && self.count(StainKind::is_trail) >= most_trails;
        if !is_over_trails && self.count(|_| true) < capacity {
            return true;
        }
        self.dropped += 1;
        let loser = match new.kind {
            _ if is_over_trails => {
                self.least(|stain| stain.kind.is_trail().then(|| -(rate.time_of(now - stain.wetted) as f32)))
            }
            StainKind::Pool => self.least(|stain| Some(stain.value(now, rate))),
            kind if kind.is_trail() => self.least(|stain| {
                (stain.kind != StainKind::Pool || stain.is_spare(now, rate)).then(|| stain.value(now, rate))
            }),
            // The spray always has 14 parts in 32 of the store.
            _ if self.count(StainKind::is_kept) * 32 > capacity * 18 => {
                self.least(|stain| stain.kind.is_kept().then(|| stain.value(now, rate)))
            }
            _ => self
                .least(|stain| stain.is_spare(now, rate).then(|| stain.value(now, rate)))
                .filter(|&(_, value)| value < new.value(now, rate)),
        };
        loser.inspect(|&(slot, _)| self.fade(slot, now)).is_some()
    }

    /// The slot with the lowest score, of the next few stains that have one.
    fn least(&mut self, score: impl Fn(&Stain) -> Option<f32>) -> Option<(usize, f32)> {
        let count = self.slots.len();
        self.cursor = (self.cursor + Self::CANDIDATES).checked_rem(count)?;
        let scored = (self.cursor..count)
            .chain(0..self.cursor)
            .filter_map(|slot| Some((slot, score(self.slots[slot].as_ref().filter(|stain| stain.fading.is_none())?)?)));
        scored.take(Self::CANDIDATES).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn fade(&mut self, slot: usize, now: u64) {
        if let Some(stain) = &mut self.slots[slot] {
            stain.fading = Some(now);
            self.counts[stain.kind as usize] -= 1;
            self.fading.push_back(slot);
        }
    }

    /// The colour of a wet pool that a point is in.
    pub(super) fn pool_at(&self, point: Vec3, now: u64, rate: StepRate, dry_time: f32) -> Option<Color> {
        let pools = self.slots.iter().flatten().filter(|stain| stain.kind == StainKind::Pool && stain.fading.is_none());
        let mut fixed = pools.take(self.counts[StainKind::Pool as usize]).filter(|stain| stain.carrier.is_none());
        fixed.find(|stain| stain.wets(point, now, rate, dry_time)).map(|stain| stain.color)
    }

    /// Frees what has faded, follows moving surfaces, and removes stains whose surface is gone.
    pub fn step(&mut self, scenery: &dyn Scenery, capacity: usize, now: u64, rate: StepRate) {
        let done = |slot: &mut usize| {
            self.slots[*slot].and_then(|s| s.fading).is_none_or(|since| now - since >= rate.steps_in(FADE_SECONDS))
        };
        let mut faded = self.free.len();
        while let Some(slot) = self.fading.pop_front_if(done) {
            self.free.push(slot);
        }
        while let Some(&slot) = self.free.get(faded) {
            self.slots[slot] = None;
            faded += 1;
        }
        while self.count(|_| true) > capacity
            && let Some((slot, _)) = self.least(|stain| Some(stain.value(now, rate)))
        {
            self.dropped += 1;
            self.fade(slot, now);
        }
        for index in (0..self.carriers.len()).rev() {
            let Carrier { surface, now: previous, .. } = self.carriers[index];
            match scenery.placement(surface) {
                Placement::Moving(now) => self.carriers[index] = Carrier { surface, previous, now },
                Placement::Fixed => self.carriers[index].previous = previous,
                Placement::Gone => {
                    self.carriers.swap_remove(index);
                    self.remove(|stain| stain.carrier == Some(surface));
                }
            }
        }
    }

    /// Removes the stains on fixed surfaces whose middle is in a region.
    pub(super) fn dig(&mut self, region: Region) {
        self.remove(|stain| stain.carrier.is_none() && region.contains(stain.centre));
    }

    pub(super) fn remove(&mut self, doomed: impl Fn(&Stain) -> bool) {
        for (index, slot) in self.slots.iter_mut().enumerate() {
            if let Some(stain) = slot.take_if(|stain| stain.fading.is_none() && doomed(stain)) {
                self.counts[stain.kind as usize] -= 1;
                self.free.push(index);
            }
        }
    }

    pub fn hash(&self, hash: &mut StateHash) {
        for stain in self.slots.iter().flatten() {
            hash.floats(&stain.centre.extend(stain.radius).to_array())
                .floats(&stain.absorption.extend(stain.seed).to_array());
            hash.number(stain.wetted);
        }
    }
}
