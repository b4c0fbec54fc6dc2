//! The store of blood on the level.

use std::f32::consts::PI;

use glam::Vec3;

use super::FADE_SECONDS;
use crate::math::tangent;
use crate::rolls::Key;
use crate::{Color, Placement, Region, Scenery, StateHash, StepRate, SurfaceId, Transform};

/// The kinds of stain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StainKind {
    /// What a drop leaves: round if it fell straight, long with a tail if it came in low.
    Splat,
    /// Deep blood that spreads.
    Pool,
}

/// A stain to lay.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct StainDesc {
    /// Its kind.
    pub kind: StainKind,
    /// Its middle, on the surface.
    pub at: [f32; 3],
    /// The surface's normal.
    pub normal: [f32; 3],
    /// Half its width, in metres.
    pub radius: f32,
    /// The way that the blood was flying. By default, straight at the surface.
    pub direction: Option<[f32; 3]>,
    /// Seconds that it takes to reach its size.
    pub spread_time: f32,
    /// Its colour. By default, the settings'.
    pub color: Option<Color>,
    /// The surface that it is on, if that may move or go.
    pub surface: Option<SurfaceId>,
}

impl StainDesc {
    /// A stain that spreads as its kind usually does.
    pub fn new(kind: StainKind, at: impl Into<[f32; 3]>, normal: impl Into<[f32; 3]>, radius: f32) -> Self {
        let spread_time = if kind == StainKind::Pool { 2.0 } else { 0.06 };
        Self {
            kind,
            at: at.into(),
            normal: normal.into(),
            radius,
            direction: None,
            spread_time,
            color: None,
            surface: None,
        }
    }

    pub(super) fn is_sane(&self) -> bool {
        let vectors = [self.at, self.normal, self.direction.unwrap_or_default()].map(Vec3::from);
        vectors.iter().all(|vector| vector.is_finite())
            && vectors[1].try_normalize().is_some()
            && (1e-4..=100.0).contains(&self.radius)
            && (0.0..=3600.0).contains(&self.spread_time)
    }
}

/// One stain. On a moving surface, its vectors are in that surface's own space.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stain {
    pub kind: StainKind,
    pub centre: Vec3,
    pub normal: Vec3,
    /// The way that its tail points.
    pub along: Vec3,
    pub radius: f32,
    /// Length over width.
    pub stretch: f32,
    /// How deep it lies, from 0 for a smear to 1 for a pool.
    pub depth: f32,
    pub seed: f32,
    pub absorption: Vec3,
    pub spread_time: f32,
    pub born: u64,
    /// The step from which it dries.
    pub wetted: u64,
    /// The step at which it began to fade out.
    pub fading: Option<u64>,
    /// The moving surface that it is on.
    pub carrier: Option<SurfaceId>,
}

/// A moving surface that has stains.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Carrier {
    pub surface: SurfaceId,
    pub previous: Transform,
    pub now: Transform,
}

/// Stains in slots that stay put, so that a renderer sends only those that change.
#[derive(Clone, Default)]
pub(crate) struct Stains {
    pub slots: Vec<Option<Stain>>,
    pub carriers: Vec<Carrier>,
    pub dropped: u64,
    /// Stains that are not fading.
    live: usize,
    free: Vec<usize>,
    /// Slots that are fading, the first to be done first.
    fading: std::collections::VecDeque<usize>,
    /// The slots that blood last landed in, where more of it is likely to.
    recent: [usize; 32],
    next_recent: usize,
    /// Where the next search for a stain to give up starts.
    cursor: usize,
}

impl Stains {
    /// How many stains are weighed to find one to give up. Any more would cost time and choose little better.
    const CANDIDATES: usize = 64;

    pub fn live(&self) -> impl Iterator<Item = &Stain> {
        self.slots.iter().flatten().filter(|stain| stain.fading.is_none())
    }

    pub fn clear(&mut self) {
        *self = Self { dropped: self.dropped, ..Self::default() };
    }

    /// Makes a stain from a sane description, on a surface that is at `placement`.
    pub fn shape(&mut self, desc: &StainDesc, color: Color, key: Key, placement: Placement, now: u64) -> Option<Stain> {
        let mut rolls = key.named("stain").rolls();
        let normal = Vec3::from(desc.normal).normalize();
        let flight = desc.direction.and_then(|direction| Vec3::from(direction).try_normalize()).unwrap_or(-normal);
        let mut stain = Stain {
            kind: desc.kind,
            centre: desc.at.into(),
            normal,
            along: tangent(normal, flight + rolls.direction() * 0.01),
            radius: desc.radius,
            // Width over length is the sine of the angle of impact.
            stretch: 1.0 / flight.dot(normal).abs().max(0.22),
            depth: if desc.kind == StainKind::Pool { 1.0 } else { rolls.between([0.2, 0.5]) },
            seed: rolls.unit(),
            absorption: color.absorption(),
            spread_time: desc.spread_time,
            born: now,
            wetted: now,
            fading: None,
            carrier: None,
        };
        match (placement, desc.surface) {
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
        Some(stain)
    }

    /// Adds a stain, at the cost of the least valuable if there are `capacity` already.
    pub fn add(&mut self, stain: Stain, capacity: usize, rate: StepRate) {
        if self.thicken(&stain, rate) {
            return;
        }
        if self.live >= capacity {
            self.dropped += 1;
            match self.least_valuable(stain.born, rate) {
                Some((slot, value)) if value < stain.value(stain.born, rate) => self.fade(slot, stain.born),
                _ => return,
            }
        }
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        self.slots[slot] = Some(stain);
        self.live += 1;
        self.recent[self.next_recent] = slot;
        self.next_recent = (self.next_recent + 1) % self.recent.len();
    }

    /// Pours a splat into a larger, fresh one that it landed inside, if there is one.
    fn thicken(&mut self, drop: &Stain, rate: StepRate) -> bool {
        let takes = |stain: &Stain| {
            drop.kind == StainKind::Splat
                && stain.radius >= drop.radius
                && stain.centre.distance(drop.centre) < stain.radius * 0.7
                && stain.normal.dot(drop.normal) > 0.9
                && (stain.carrier, stain.absorption, stain.fading) == (drop.carrier, drop.absorption, None)
                && rate.time_of(drop.born - stain.wetted) < 3.0
        };
        let slot =
            self.recent.iter().find(|&&slot| self.slots.get(slot).is_some_and(|s| s.as_ref().is_some_and(takes)));
        let Some(stain) = slot.and_then(|&slot| self.slots[slot].as_mut()) else { return false };
        stain.radius = (stain.radius * stain.radius + 0.3 * drop.radius * drop.radius).sqrt();
        stain.depth = (stain.depth + 0.04).min(1.0);
        stain.wetted = drop.born;
        true
    }

    fn least_valuable(&mut self, now: u64, rate: StepRate) -> Option<(usize, f32)> {
        let count = self.slots.len();
        self.cursor = (self.cursor + Self::CANDIDATES).checked_rem(count)?;
        let live = (0..count).map(|offset| (self.cursor + offset) % count).filter_map(|slot| {
            self.slots[slot].filter(|stain| stain.fading.is_none()).map(|stain| (slot, stain.value(now, rate)))
        });
        live.take(Self::CANDIDATES).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn fade(&mut self, slot: usize, now: u64) {
        if let Some(stain) = &mut self.slots[slot] {
            stain.fading = Some(now);
            self.live -= 1;
            self.fading.push_back(slot);
        }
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
        while self.live > capacity
            && let Some((slot, _)) = self.least_valuable(now, rate)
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
        let changes: &[Region] = scenery.changes();
        if !changes.is_empty() {
            self.remove(|stain| stain.carrier.is_none() && changes.iter().any(|region| region.contains(stain.centre)));
        }
    }

    fn remove(&mut self, doomed: impl Fn(&Stain) -> bool) {
        for (index, slot) in self.slots.iter_mut().enumerate() {
            if slot.take_if(|stain| stain.fading.is_none() && doomed(stain)).is_some() {
                self.live -= 1;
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

impl Stain {
    /// What it is worth keeping: its area, falling with age. A pool is worth many splats of its size.
    fn value(&self, now: u64, rate: StepRate) -> f32 {
        let weight = if self.kind == StainKind::Pool { 8.0 } else { 1.0 };
        PI * self.radius * self.radius * self.stretch * weight / (1.0 + rate.time_of(now - self.wetted) as f32 / 5.0)
    }
}
