//! An `emit` as a scenario writes it: a spawn whose `from` may be a name.

use std::fmt;

use gristle_core::{Color, Coordinates, SegmentId, Spawn};
use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// An effect to throw. Its keys are a spawn's.
#[derive(Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct EmitKeys {
    effect: String,
    at: Coordinates,
    life: f32,
    dir: Option<Coordinates>,
    normal: Option<Coordinates>,
    to: Option<Coordinates>,
    tint: Option<Color>,
    scale: f32,
    floor: Option<f32>,
    /// What it follows, and lasts as long as: a body's number or name, or an object.
    pub from: Option<FromKeys>,
    fly: Option<f32>,
    land: Vec<Spawn>,
    layer: Option<String>,
    seed: Option<u64>,
}

impl From<Spawn> for EmitKeys {
    fn from(spawn: Spawn) -> Self {
        let Spawn { effect, at, life, dir, normal, to, tint, scale, floor, from, fly, land, layer, seed, .. } = spawn;
        Self {
            effect,
            at,
            life,
            dir,
            normal,
            to,
            tint,
            scale,
            floor,
            from: from.map(FromKeys::Number),
            fly,
            land,
            layer,
            seed,
        }
    }
}

impl Default for EmitKeys {
    fn default() -> Self {
        Spawn::default().into()
    }
}

impl EmitKeys {
    /// A `from` that is a name stands as 0, until the step in which it is thrown.
    pub fn into_spawn(self) -> Spawn {
        let mut spawn = Spawn::new(self.effect, self.at);
        spawn.life = self.life;
        spawn.dir = self.dir;
        spawn.normal = self.normal;
        spawn.to = self.to;
        spawn.tint = self.tint;
        spawn.scale = self.scale;
        spawn.floor = self.floor;
        spawn.from = self.from.map(|from| if let FromKeys::Number(number) = from { number } else { 0 });
        spawn.fly = self.fly;
        spawn.land = self.land;
        spawn.layer = self.layer;
        spawn.seed = self.seed;
        spawn
    }
}

#[derive(Clone, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum FromKeys {
    Number(u64),
    Body(String),
    Spot(SpotKeys),
}

/// A segment of a body, or a wound.
#[derive(Default, Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct SpotKeys {
    pub body: Option<String>,
    pub part: Option<SegmentId>,
    /// The `name` of an earlier `hit` or `shot`.
    pub wound: Option<String>,
}

// Serde's own reader of an untagged enum does not say what is wrong inside an object.
impl<'de> Deserialize<'de> for FromKeys {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(Self::Number(0))
    }
}

impl<'de> Visitor<'de> for FromKeys {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a body's number or name, or an object with `body` and `part`, or with `wound`")
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self, E> {
        Ok(Self::Number(number))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Self, E> {
        gristle_core::json::whole(number.into_deserializer()).map(Self::Number)
    }

    fn visit_str<E>(self, name: &str) -> Result<Self, E> {
        Ok(Self::Body(name.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, keys: A) -> Result<Self, A::Error> {
        SpotKeys::deserialize(MapAccessDeserializer::new(keys)).map(Self::Spot)
    }
}
