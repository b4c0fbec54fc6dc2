//! Where blood goes once it has left a body: the air, the level, gibs, and cues for the host.

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::gibs::{Gibs, Throw};
use super::ground::Chore;
use super::sprays::{Priority, Waiting};
use super::stains::Stains;
use crate::rolls::Key;
use crate::{Amount, Color, Effects, Particles, Profile, Settings, StepRate};

/// Something that happened on the cosmetic side, for the host to play a sound to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cue {
    /// What it was.
    pub kind: CueKind,
    /// Where.
    pub at: [f32; 3],
    /// How much of it there was: about 1 for a lot.
    pub strength: f32,
    /// The blood's colour.
    pub color: Color,
}

/// The kinds of [`Cue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum CueKind {
    /// A hit or a cut threw blood.
    Spray,
    /// A body fell dead, or burst.
    Death,
    /// A heartbeat pushed a jet out.
    Spurt,
    /// A body began to throw up.
    Heave,
    /// A large drop landed.
    Splat,
    /// A gib landed hard.
    GibLanded,
}

/// Blood that was thrown hard enough to reach a lens.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Splash {
    pub at: Vec3,
    pub reach: f32,
    pub color: Color,
}

/// Everything of the cosmetic side that belongs to no one body.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Spill {
    /// With the dependencies between them applied.
    #[serde(with = "crate::stored::json")]
    pub settings: Settings,
    pub rate: StepRate,
    pub(super) seed: Key,
    /// The number of steps made.
    pub now: u64,
    /// Where the first origin now is.
    pub origin: Vec3,
    #[serde(with = "crate::effects::stored_particles")]
    pub droplets: Particles,
    /// The particles of the host's effects file.
    #[serde(with = "crate::effects::stored_particles::optional")]
    pub authored: Option<Particles>,
    pub stains: Stains,
    pub gibs: Gibs,
    pub(super) cues: Vec<Cue>,
    pub(super) splashes: Vec<Splash>,
    pub(super) waiting: Vec<Waiting>,
    /// Particles that streams may still throw in this step.
    pub(super) stream_room: f32,
    /// What is to be laid on the ground, each with its step and its key.
    pub(super) chores: Vec<(u64, Key, Chore)>,
}

impl Spill {
    const MOST_CUES: usize = 64;

    pub(super) fn new(effects: &Arc<Effects>, rate: StepRate, seed: u64) -> Self {
        Self {
            settings: Settings::default(),
            rate,
            seed: Key(seed),
            now: 0,
            origin: Vec3::ZERO,
            droplets: Particles::new(effects, rate, seed),
            authored: None,
            stains: Stains::default(),
            gibs: Gibs::default(),
            cues: Vec::with_capacity(Self::MOST_CUES),
            splashes: Vec::new(),
            waiting: Vec::new(),
            stream_room: 0.0,
            chores: Vec::new(),
        }
    }

    pub fn bleeds(&self) -> bool {
        self.settings.blood != Amount::Off
    }

    pub fn color_of(&self, profile: &Profile) -> Color {
        profile.color.unwrap_or(self.settings.color)
    }

    /// Seconds from the step `then` to now.
    pub fn since(&self, then: u64) -> f32 {
        self.rate.time_of(self.now.saturating_sub(then)) as f32
    }

    pub(super) fn cue(&mut self, kind: CueKind, at: Vec3, strength: f32, color: Color) {
        // The rest come in hundreds, so they leave half the list to deaths.
        let room = if kind == CueKind::Death { Self::MOST_CUES } else { Self::MOST_CUES / 2 };
        if self.cues.len() < room {
            self.cues.push(Cue { kind, at: at.into(), strength, color });
        }
    }

    /// Throws gibs, in a cloud of small bits.
    pub(super) fn throw_gibs(&mut self, throw: Throw) {
        if self.settings.gibs {
            self.bits(throw.at, throw.velocity, throw.count as f32 / 4.0, throw.scatter / 3.0, throw.color, throw.key);
            self.gibs.order(throw);
        }
    }

    pub(super) fn bits(&mut self, at: Vec3, velocity: Vec3, amount: f32, force: f32, color: Color, key: Key) {
        let factor = self.settings.blood.factor();
        self.spray("blood/bits", Priority::Hit, key, at, |launch| {
            (launch.tint, launch.velocity, launch.amount, launch.force) =
                (Some(color), velocity, amount.min(8.0) / factor, force);
        });
    }

    pub(super) fn shift(&mut self, by: Vec3) {
        self.origin += by;
        self.authored.iter_mut().chain([&mut self.droplets]).for_each(|particles| particles.shift(by));
        self.stains.shift(by);
        self.gibs.shift(by);
        self.waiting.iter_mut().for_each(|waiting| waiting.launch.shift(by));
        self.splashes.iter_mut().for_each(|splash| splash.at += by);
        let places = self
            .cues
            .iter_mut()
            .map(|cue| &mut cue.at)
            .chain(self.chores.iter_mut().map(|(.., chore)| &mut chore.stain.at));
        places.for_each(|at| *at = (Vec3::from(*at) + by).into());
    }
}
