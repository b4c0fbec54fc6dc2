//! A snapshot to draw.

use serde::Serialize;

use crate::gore::{FADE_SECONDS, GibRecord};
use crate::math::ramp;
use crate::{GibKind, Gore, ParticleLight, Particles, StainKind, Transform};

/// Everything that there is to draw at one moment. It knows no camera, so any number of views can share it.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub(crate) gore: Option<&'a Gore>,
    particles: [Option<&'a Particles>; 2],
    /// From 0, at the step before the last, to 1, at the last.
    pub(crate) blend: f32,
}

/// How much of each thing there is. What is fading out to make room is not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Particles, of blood and of authored effects.
    pub particles: usize,
    /// Stains of [`StainKind::Splat`].
    pub splats: usize,
    /// Stains of [`StainKind::Pool`].
    pub pools: usize,
    /// Bodies with blood or wounds on them.
    pub marked_bodies: usize,
    /// Guts.
    pub guts: usize,
    /// Gibs.
    pub gibs: usize,
    /// What has been lost to the capacities so far.
    pub dropped: Dropped,
}

/// How many things found no room, or had to give theirs up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Dropped {
    pub particles: u64,
    pub stains: u64,
    pub gibs: u64,
}

/// A gib, for a host that draws its own meshes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gib {
    /// What it is.
    pub kind: GibKind,
    /// Where it is.
    pub transform: Transform,
    /// Half the sides of the box that it fills.
    pub half_size: [f32; 3],
    /// Whether it has come to rest.
    pub asleep: bool,
}

impl<'a> Frame<'a> {
    pub(crate) fn new(gore: Option<&'a Gore>, particles: [Option<&'a Particles>; 2], blend: f32) -> Self {
        Self { gore, particles, blend: if blend.is_nan() { 1.0 } else { blend.clamp(0.0, 1.0) } }
    }

    /// How much of each thing there is.
    pub fn counts(&self) -> Counts {
        let mut counts = Counts { particles: self.particles().map(Particles::len).sum(), ..Counts::default() };
        counts.dropped.particles = self.particles().map(Particles::dropped).sum();
        if let Some(gore) = self.gore {
            let (stains, gibs) = (&gore.spill.stains, &gore.spill.gibs);
            [counts.splats, counts.pools] =
                [StainKind::Splat, StainKind::Pool].map(|kind| stains.live().filter(|s| s.kind == kind).count());
            let marked = gore.victims.iter().filter(|victim| victim.fading.is_none() && !victim.marks.0.is_empty());
            counts.marked_bodies = if gore.spill.settings.skin { marked.count() } else { 0 };
            counts.guts = gore.guts.iter().filter(|gut| gut.fading.is_none()).count();
            counts.gibs = gibs.list.iter().filter(|gib| gib.fading.is_none()).count();
            (counts.dropped.stains, counts.dropped.gibs) = (stains.dropped, gibs.dropped);
        }
        counts
    }

    /// Every gib, oldest first.
    pub fn gibs(&self) -> impl Iterator<Item = Gib> + use<'a> {
        self.gibs_with_records().map(|(gib, _)| gib)
    }

    /// The point lights that particles carry.
    pub fn lights(&self) -> impl Iterator<Item = ParticleLight> + use<'a> {
        let blend = self.blend;
        self.particles().flat_map(move |particles| particles.lights(blend))
    }

    pub(crate) fn gibs_with_records(&self) -> impl Iterator<Item = (Gib, &'a GibRecord)> + use<'a> {
        let frame = *self;
        self.gore.into_iter().flat_map(|gore| &gore.spill.gibs.list).map(move |record| {
            let transform = record.previous.lerp(record.state.transform, frame.blend);
            let half_size = (record.half_size * frame.presence(record.fading)).into();
            (Gib { kind: GibKind::Meat, transform, half_size, asleep: record.state.asleep }, record)
        })
    }

    pub(crate) fn particles(&self) -> impl DoubleEndedIterator<Item = &'a Particles> + use<'a> {
        self.particles.into_iter().flatten()
    }

    /// Seconds from the step `then` to the moment that is drawn.
    pub(crate) fn since(&self, then: u64) -> f32 {
        self.gore.map_or(0.0, |gore| (gore.spill.since(then) - (1.0 - self.blend) * gore.spill.rate.seconds()).max(0.0))
    }

    /// How much is left of something that began to fade at a step, from 1 to 0.
    pub(crate) fn presence(&self, fading: Option<u64>) -> f32 {
        fading.map_or(1.0, |since| ramp(FADE_SECONDS, 0.0, self.since(since)))
    }

    /// How dry something that was wetted at a step is: 1 after the settings' `dry_time`.
    pub(crate) fn dryness(&self, wetted: u64) -> f32 {
        self.gore.map_or(0.0, |gore| self.since(wetted) / gore.spill.settings.dry_time)
    }
}
