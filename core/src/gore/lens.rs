//! Blood on one camera's lens.

use glam::{Vec2, Vec3};

use super::FADE_SECONDS;
use crate::rolls::Key;
use crate::{Color, Gore};

/// The splats on one camera. It belongs to a view, and never reaches a hash.
#[derive(Clone, Debug, Default)]
pub struct Lens {
    pub(crate) splats: Vec<LensSplat>,
    thrown: u64,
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
    /// Moves on by the step that `gore` has just made, for a camera at `eye` that looks along `forward`.
    /// Heavy hits and bursts in front of it, and near enough, splash it.
    pub fn step(&mut self, gore: &Gore, eye: impl Into<[f32; 3]>, forward: impl Into<[f32; 3]>) {
        let (eye, forward) = (Vec3::from(eye.into()), Vec3::from(forward.into()).normalize_or_zero());
        let spill = &gore.spill;
        for splash in &spill.splashes {
            let offset = splash.at - eye;
            let force = (splash.reach - offset.length()) / 3.0;
            if force > 0.0 && offset.normalize_or_zero().dot(forward) > 0.5 {
                for index in 0..(1.0 + force.min(2.0) * 2.0 * spill.settings.blood.factor()) as u64 {
                    let mut rolls = spill.seed.named("lens").with(self.thrown).with(index).rolls();
                    // They keep off the very middle, where the player is looking.
                    let at = rolls.direction().truncate().normalize_or(Vec2::X) * rolls.between([0.45, 0.95]);
                    self.splash(at, rolls.between([0.09, 0.2]) * (1.0 + 0.4 * force.min(2.0)), splash.color);
                }
            }
        }
        let excess = self.splats.len().saturating_sub(spill.settings.max_lens_splats);
        for (index, splat) in self.splats.iter_mut().enumerate() {
            splat.age += spill.rate.seconds() * if index < excess { splat.life / FADE_SECONDS } else { 1.0 };
        }
        self.splats.retain(|splat| spill.settings.lens && splat.age < splat.life);
    }

    /// Puts a splat at `at`, which runs from -1 to 1 across the view and down it. `radius` is in halves of the
    /// view's height. Numbers that make no sense put none.
    pub fn splash(&mut self, at: impl Into<[f32; 2]>, radius: f32, color: Color) {
        let at = Vec2::from(at.into());
        if at.abs().cmple(Vec2::splat(4.0)).all() && (1e-3..=2.0).contains(&radius) {
            let mut rolls = Key(self.thrown).named("splat").rolls();
            self.thrown += 1;
            self.splats.push(LensSplat {
                at,
                radius,
                color,
                seed: rolls.unit(),
                age: 0.0,
                life: rolls.between([3.2, 4.5]),
            });
        }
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
