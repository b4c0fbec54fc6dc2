//! Blood on one camera's lens.

use glam::{Vec2, Vec3};

use super::context::{Context, FADE_SECONDS};
use super::cues::Splash;
use crate::rolls::Key;
use crate::{Color, IgnoreReason, Ignored, Scenery, in_sight};

/// The cosine of the widest angle from the camera's axis at which blood reaches its lens.
const FACING_COSINE: f32 = 0.5;
/// A splash's force is 1 for each of these metres that it would have carried past the lens, up to `MOST_FORCE`.
const METRES_PER_FORCE: f32 = 3.0;
const MOST_FORCE: f32 = 2.0;
/// What each unit of force adds: splats beyond the first, and a share of their radius.
const SPLATS_PER_FORCE: f32 = 2.0;
const GROWTH_PER_FORCE: f32 = 0.4;
/// How far from the middle of the view they land, where the edge is 1. They keep off where the player is looking.
const DISTANCE: [f32; 2] = [0.45, 0.95];
/// Their radius, in halves of the view's height.
const RADIUS: [f32; 2] = [0.09, 0.2];
/// Seconds that one takes to drain away.
const LIFE: [f32; 2] = [3.2, 4.5];
/// The furthest place, and the range of radii, that make sense for a splat.
const FURTHEST: f32 = 4.0;
const SANE_RADIUS: std::ops::RangeInclusive<f32> = 1e-3..=2.0;

/// The splats on one camera. It belongs to a view, and never reaches a hash.
#[derive(Debug, Default)]
pub struct Lens {
    pub(crate) splats: Vec<LensSplat>,
    thrown: u64,
    /// Splats that the host has put on it since the last step.
    placed: u64,
    ignored: Ignored,
}

impl Clone for Lens {
    fn clone(&self) -> Self {
        Self { splats: self.splats.clone(), ..*self }
    }

    /// Keeps its memory, so a copy for another thread can be refilled every frame.
    fn clone_from(&mut self, source: &Self) {
        self.splats.clone_from(&source.splats);
        *self = Self { splats: std::mem::take(&mut self.splats), ..*source };
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct LensSplat {
    /// From -1 to 1 across the view and down it.
    pub at: Vec2,
    /// In halves of the view's height.
    pub radius: f32,
    pub color: Color,
    pub seed: f32,
    pub age: f32,
    pub life: f32,
}

impl Lens {
    /// Whether there is no blood on it.
    pub fn is_clean(&self) -> bool {
        self.splats.is_empty()
    }

    /// Moves on by a step that had these splashes, for a camera at `eye` that looks along a unit `forward`.
    pub(super) fn advance(
        &mut self,
        splashes: &[Splash],
        eye: Vec3,
        forward: Vec3,
        scenery: Option<&dyn Scenery>,
        context: &Context,
    ) {
        if !eye.is_finite() || forward == Vec3::ZERO {
            self.ignored.note(IgnoreReason::BadValue);
        }
        let placed = std::mem::take(&mut self.placed);
        if !context.settings.shows_lens() {
            self.ignored.note_many(IgnoreReason::SwitchedOff, placed);
        }
        for splash in splashes {
            let offset = splash.at - eye;
            let force = (splash.reach - offset.length()) / METRES_PER_FORCE;
            if force > 0.0
                && offset.normalize_or_zero().dot(forward) > FACING_COSINE
                && scenery.is_none_or(|scenery| in_sight(scenery, splash.at, eye))
            {
                self.scatter(force.min(MOST_FORCE), splash.color, context);
            }
        }
        let excess = self.splats.len().saturating_sub(context.settings.max_lens_splats);
        for (index, splat) in self.splats.iter_mut().enumerate() {
            splat.age += context.dt() * if index < excess { splat.life / FADE_SECONDS } else { 1.0 };
        }
        self.splats.retain(|splat| context.settings.shows_lens() && splat.age < splat.life);
    }

    fn scatter(&mut self, force: f32, color: Color, context: &Context) {
        for index in 0..(1.0 + force * SPLATS_PER_FORCE * context.settings.blood.factor()) as u64 {
            let mut rolls = context.seed.named("lens").with(self.thrown).with(index).rolls();
            let at = rolls.direction().truncate().normalize_or(Vec2::X) * rolls.between(DISTANCE);
            self.add(at, rolls.between(RADIUS) * (1.0 + GROWTH_PER_FORCE * force), color);
        }
    }

    /// Puts a splat at `at`, which runs from -1 to 1 across the view and down it. `radius` is in halves of the
    /// view's height. Numbers that make no sense put none.
    pub fn splash(&mut self, at: impl Into<[f32; 2]>, radius: f32, color: Color) {
        let at = Vec2::from(at.into());
        if !(at.abs().cmple(Vec2::splat(FURTHEST)).all() && SANE_RADIUS.contains(&radius)) {
            return self.ignored.note(IgnoreReason::BadValue);
        }
        self.placed += 1;
        self.add(at, radius, color);
    }

    fn add(&mut self, at: Vec2, radius: f32, color: Color) {
        let mut rolls = Key(self.thrown).named("splat").rolls();
        self.thrown += 1;
        self.splats.push(LensSplat { at, radius, color, seed: rolls.unit(), age: 0.0, life: rolls.between(LIFE) });
    }

    /// The splats and cameras that it has passed over so far, by reason.
    pub fn ignored(&self) -> Ignored {
        self.ignored
    }

    /// The number of splats.
    pub fn len(&self) -> usize {
        self.splats.len()
    }

    /// Whether the lens is clean.
    pub fn is_empty(&self) -> bool {
        self.splats.is_empty()
    }
}
