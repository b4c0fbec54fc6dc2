//! What every subject reads in a step, and none writes.

use glam::{DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::fluids::Fluids;
use crate::rigid::Meshes;
use crate::rolls::Key;
use crate::workers::Crew;
use crate::{Amount, Color, Profile, Settings, StepRate, Tissue};

/// Seconds over which something that has to make room fades away.
pub(crate) const FADE_SECONDS: f32 = 0.5;

/// Litres that one subject has seen shed, and lost.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub shed: f64,
    pub lost: f64,
}

/// The clock, the seed and the settings.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Context {
    /// With everything off that depends on something that is off.
    #[serde(with = "crate::rules::stored_settings")]
    pub settings: Settings,
    pub rate: StepRate,
    pub seed: Key,
    /// The number of steps made.
    pub now: u64,
    /// Where the first origin now is.
    pub origin: Vec3,
    /// The same, with no rounding from shift to shift.
    pub fine_origin: DVec3,
    pub fluids: Fluids,
    /// A checkpoint leaves these two as the host gave them.
    #[serde(skip)]
    pub meshes: Meshes,
    #[serde(skip)]
    pub crew: Crew,
}

impl Context {
    pub fn new(rate: StepRate, seed: u64) -> Self {
        Self {
            settings: Settings::default(),
            rate,
            seed: Key(seed),
            now: 0,
            origin: Vec3::ZERO,
            fine_origin: DVec3::ZERO,
            fluids: Fluids::default(),
            meshes: Meshes::default(),
            crew: Crew::default(),
        }
    }

    /// The seconds that one step lasts.
    pub fn dt(&self) -> f32 {
        self.rate.seconds()
    }

    /// Seconds from the step `then` to now.
    pub fn since(&self, then: u64) -> f32 {
        self.rate.time_of(self.now.saturating_sub(then)) as f32
    }

    /// Whether there is any gore at all.
    pub fn bleeds(&self) -> bool {
        self.settings.blood != Amount::Off
    }

    /// The colour of a kind of body's blood.
    pub fn color_of(&self, profile: &Profile) -> Color {
        profile.color.unwrap_or(self.settings.color)
    }

    /// Seconds until blood of a colour is dry.
    pub fn dry_time(&self, color: Color) -> f32 {
        self.dry_time_of(|| color.optical_depth())
    }

    /// The same by its optical depth.
    pub fn dry_time_of(&self, depth: impl FnOnce() -> Vec3) -> f32 {
        self.fluids.of(depth).and_then(|fluid| fluid.dry_time).unwrap_or(self.settings.dry_time)
    }

    /// The colour that blood is drawn in. `force_color` changes no state, so it holds for what is there already.
    pub fn shown(&self, blood: Color) -> Color {
        self.settings.force_color.unwrap_or(blood)
    }

    /// The same for a [packed](Tissue::packed) palette.
    pub fn shown_palette(&self, palette: [u32; 4]) -> [u32; 4] {
        let gloss = f32::from(palette[0].to_le_bytes()[3]) / 255.0;
        self.settings.force_color.map_or(palette, |color| Tissue { gloss, ..Tissue::default() }.packed(color))
    }

    /// The palette that a kind of body's inside is drawn in.
    pub fn palette_of(&self, profile: &Profile) -> [u32; 4] {
        self.shown_palette(profile.tissue.packed(self.color_of(profile)))
    }

    /// How brightly wet blood of a colour is drawn to shine.
    pub fn glow(&self, blood: Color) -> f32 {
        let fluid = self.fluids.of(|| blood.optical_depth()).filter(|_| self.settings.force_color.is_none());
        fluid.map_or(0.0, |fluid| fluid.glow)
    }
}
