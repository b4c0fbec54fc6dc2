//! How far a weapon's hit goes: in a cone, through bodies, and on in time.

use std::sync::Arc;

use serde::Deserialize;

use super::within;
use crate::Weapon;
use crate::error::{Error, ensure};
use crate::json::whole;

/// Makes one shot several pellets, each of which is a hit for the shot's whole damage.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Cone {
    /// How many there are. The first flies straight.
    #[serde(deserialize_with = "whole")]
    pub pellets: u32,
    /// The most radians that one is off the line of fire.
    pub spread: f32,
    /// Metres that they carry.
    pub range: f32,
}

impl Default for Cone {
    fn default() -> Self {
        Self { pellets: 1, spread: 0.0, range: 1000.0 }
    }
}

impl Cone {
    /// The most pellets in a shot.
    pub const MAX_PELLETS: u32 = 64;

    pub(super) fn validate(&self) -> Result<(), Error> {
        within("cone.pellets", self.pellets as f32, [1.0, Self::MAX_PELLETS as f32])?;
        within("cone.spread", self.spread, [0.0, 3.2])?;
        within("cone.range", self.range, [0.01, 1000.0])
    }
}

/// Lets a shot pass through one body into the next.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Piercing {
    /// How many bodies it passes through. The next stops it.
    #[serde(deserialize_with = "whole")]
    pub bodies: u32,
    /// The share of its damage that is left after each.
    pub keeps: f32,
}

impl Default for Piercing {
    fn default() -> Self {
        Self { bodies: 1, keeps: 0.6 }
    }
}

impl Piercing {
    pub(super) fn validate(&self) -> Result<(), Error> {
        within("pierces.bodies", self.bodies as f32, [0.0, 16.0])?;
        within("pierces.keeps", self.keeps, [0.01, 1.0])
    }
}

/// Makes a hit go on, as further hits on the same body. Another hit from the same weapon starts the time again.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Lasting {
    /// For how long.
    pub seconds: f32,
    /// Seconds from one further hit to the next.
    pub every: f32,
    /// Metres a second at which they spread over the body. At 0 they keep to the spot.
    #[serde(default)]
    pub spreads: f32,
    /// What each of them is: a weapon, which cannot last in its turn.
    pub hit: Arc<Weapon>,
}

impl Lasting {
    pub(super) fn validate(&self) -> Result<(), Error> {
        within("lasts.seconds", self.seconds, [0.0, 600.0])?;
        within("lasts.every", self.every, [0.02, 600.0])?;
        ensure(self.every <= self.seconds, "lasts.every", "is longer than `seconds`, so no further hit would come")?;
        within("lasts.spreads", self.spreads, [0.0, 100.0])?;
        ensure(self.hit.lasts().is_none(), "lasts.hit.lasts", "cannot be given: a hit that lasts would never end")?;
        self.hit.validate().map_err(|error| match error {
            Error::Invalid { place, cause } => Error::invalid(format!("lasts.hit.{place}"), cause),
            other => other,
        })
    }
}
