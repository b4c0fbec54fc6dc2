//! What a step tells the host's sound, and any lens.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::Color;

/// The most cues in one step.
const MOST_CUES: usize = 64;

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
pub(crate) struct Splash {
    pub at: Vec3,
    /// Metres from which it reaches one.
    pub reach: f32,
    pub color: Color,
}

/// The cues and splashes of one step.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Cues {
    pub sounds: Vec<Cue>,
    pub splashes: Vec<Splash>,
}

impl Default for Cues {
    fn default() -> Self {
        Self { sounds: Vec::with_capacity(MOST_CUES), splashes: Vec::new() }
    }
}

impl Cues {
    pub fn clear(&mut self) {
        self.sounds.clear();
        self.splashes.clear();
    }

    pub fn sound(&mut self, kind: CueKind, at: Vec3, strength: f32, color: Color) {
        // The rest come in hundreds, so they leave half the list to deaths.
        let room = if kind == CueKind::Death { MOST_CUES } else { MOST_CUES / 2 };
        if self.sounds.len() < room {
            self.sounds.push(Cue { kind, at: at.into(), strength, color });
        }
    }

    /// Notes blood that reaches any lens within `reach` metres.
    pub fn splash(&mut self, at: Vec3, reach: f32, color: Color) {
        self.splashes.push(Splash { at, reach, color });
    }

    pub fn shift(&mut self, by: Vec3) {
        self.splashes.iter_mut().for_each(|splash| splash.at += by);
        self.sounds.iter_mut().for_each(|cue| cue.at = (Vec3::from(cue.at) + by).into());
    }
}
