//! Weapons, as data.

use std::sync::Arc;

use serde::Deserialize;

use super::{Cone, Lasting, Piercing, within};
use crate::Color;
use crate::error::{Error, ensure};
use crate::json::{self, SchemaKey, Version1, whole};
use crate::named::Shared;

/// What a hit does, to gameplay and to the picture.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Weapon {
    /// Its name.
    pub name: String,
    #[serde(rename = "version", default)]
    _version: Version1,
    /// The health that it usually takes. Its sprays are as written at this damage, and scale with any other.
    pub damage: f32,
    /// The share of its damage that goes to the joint of the segment that it strikes.
    #[serde(default)]
    pub sever: f32,
    /// Newton-seconds that it gives to whatever is loose.
    #[serde(default)]
    pub impulse: f32,
    /// The effects that it throws, at most 16.
    #[serde(default, deserialize_with = "json::at_most::<16, _, _>")]
    pub(crate) sprays: Vec<Spray>,
    /// The wound where it goes in.
    pub(crate) wound: Option<WoundDesc>,
    /// The wound where it comes out, if it goes through.
    pub(crate) exit_wound: Option<WoundDesc>,
    /// The radius of a scorch that fades within three seconds.
    #[serde(default)]
    pub(crate) scorch: f32,
    /// The radius of the pool that it leaves on the ground at once.
    #[serde(default)]
    pub(crate) pool: f32,
    /// The length of the smear that it leaves on the ground, the way the blow went.
    #[serde(default)]
    pub(crate) smear: f32,
    /// Metres from which it splashes a lens.
    #[serde(default)]
    pub(crate) lens: f32,
    /// How an observer recognises it.
    #[serde(default)]
    pub(crate) observed: Observed,
    /// Whether its hits draw blood. If not, they leave no blot, drop or gib, and the health that they take opens no gash.
    #[serde(default = "yes")]
    pub(crate) bleeds: bool,
    /// The burn that it leaves, which stays and adds up.
    pub(crate) burn: Option<BurnDesc>,
    /// What it leaves sticking in the body.
    pub(crate) lodges: Option<Lodging>,
    cone: Option<Cone>,
    pierces: Option<Piercing>,
    lasts: Option<Lasting>,
    #[serde(rename = "$schema", default)]
    _schema: SchemaKey,
}

fn yes() -> bool {
    true
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct BurnDesc {
    /// In metres.
    pub radius: f32,
    /// What one hit adds in the middle. Skin reddens from 0.1, blisters from 0.3 and chars from 1. Wounds seal at 0.6.
    pub depth: f32,
    /// The colour of a wet crust, as acid leaves, in place of char.
    pub color: Option<Color>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Lodging {
    /// `bolt`, `blade`, or a mesh of your own as `file.glb` or `file.glb#Node`. Its point is at its +z end.
    pub mesh: String,
    /// Metres that its point goes in.
    pub depth: f32,
}

/// One effect of a weapon.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Spray {
    /// Its name: one of Gristle's own, or one from the scenario's effects file.
    pub effect: String,
    pub aim: SprayAim,
    /// Seconds for which it emits, following the wound.
    pub life: f32,
    /// How many times it is thrown, `every` seconds apart, each up to `scatter` radians off its aim.
    #[serde(deserialize_with = "whole")]
    pub repeat: u32,
    pub every: f32,
    pub scatter: f32,
    /// The powers of the damage, over the weapon's usual, that multiply its count and its speed.
    pub count_power: f32,
    pub speed_power: f32,
}

impl Default for Spray {
    fn default() -> Self {
        Self {
            effect: String::new(),
            aim: SprayAim::Along,
            life: 0.0,
            repeat: 1,
            every: 0.0,
            scatter: 0.0,
            count_power: 1.0,
            speed_power: 0.25,
        }
    }
}

/// Where a spray leaves from, and which way.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum SprayAim {
    /// Out of the wound.
    Back,
    /// From the wound, the way the blow went.
    Along,
    /// From the far side, the way the blow went.
    Through,
    /// From the ground under the body, the way the blow went.
    Ground,
    /// From the weapon, along each pellet of a shot, whether or not that hits.
    Muzzle,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct WoundDesc {
    pub shape: WoundShape,
    /// Half its length and half its width, in metres.
    pub size: [f32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum WoundShape {
    /// Long, with clean lips.
    Gash,
    /// Round and deep, in a collar of bruise.
    Puncture,
    /// Torn outwards into a star.
    Ragged,
    /// A swollen bruise, whose skin splits under further blows.
    Crush,
    /// The opening that a gut comes out of.
    #[serde(skip)]
    Belly,
    /// Blown out, among the holes of stray pellets.
    Crater,
    /// Torn out between two rows of teeth.
    Bite,
}

impl WoundShape {
    pub const ALL: [Self; 7] =
        [Self::Gash, Self::Puncture, Self::Ragged, Self::Crush, Self::Belly, Self::Crater, Self::Bite];

    /// The nearest of the shapes that `skin/wound.glsl` paints flat.
    pub fn painted(self) -> Self {
        if matches!(self, Self::Crater | Self::Bite) { Self::Ragged } else { self }
    }
}

/// For `#[serde(with)]`: any shape, though a file cannot name the belly.
pub(crate) mod any_shape {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use super::WoundShape;

    pub fn serialize<S: Serializer>(shape: &WoundShape, writer: S) -> Result<S::Ok, S::Error> {
        writer.serialize_u8(*shape as u8)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<WoundShape, D::Error> {
        WoundShape::ALL
            .get(usize::from(u8::deserialize(reader)?))
            .copied()
            .ok_or_else(|| D::Error::custom("no such shape"))
    }
}

/// How an [`Observer`](crate::Observer) recognises a weapon.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Observed {
    pub kind: Delivery,
    /// Seconds after it is fired for which it counts.
    pub window: f32,
    /// The most hits that one firing explains.
    #[serde(deserialize_with = "whole")]
    pub hits: u32,
    /// Metres that a melee weapon reaches.
    pub reach: f32,
}

impl Default for Observed {
    fn default() -> Self {
        Self { kind: Delivery::Other, window: 2.5, hits: 1, reach: 1.8 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Delivery {
    Melee,
    Bullet,
    Blast,
    Other,
}

impl Shared for Weapon {
    const KIND: &str = "weapon";

    fn fingerprint(&self) -> u64 {
        self.sprays.len() as u64
    }
}

impl Weapon {
    /// Reads a weapon. Its sprays may name Gristle's own effects, or those given to
    /// [`Gore::set_effects`](crate::Gore::set_effects).
    pub fn from_json(text: &str) -> Result<Arc<Self>, Error> {
        json::parse_checked(text, Self::validate).map(Arc::new)
    }

    /// The names of the effects that it throws.
    pub fn effects(&self) -> impl Iterator<Item = &str> {
        self.with_further_hits().flat_map(|weapon| &weapon.sprays).map(|spray| spray.effect.as_str())
    }

    /// The names of the meshes that it leaves in a body, which [`Gore::add_meshes`](crate::Gore::add_meshes) gives.
    pub fn meshes(&self) -> impl Iterator<Item = &str> {
        self.with_further_hits().flat_map(|weapon| &weapon.lodges).map(|lodging| lodging.mesh.as_str())
    }

    fn with_further_hits(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(self.lasts.as_ref().map(|lasting| &*lasting.hit))
    }

    /// The pellets of its shots. A game that resolves its own shots reads this, and the next two.
    pub fn cone(&self) -> Cone {
        self.cone.unwrap_or_default()
    }

    /// How its shots pass through bodies, if they do.
    pub fn pierces(&self) -> Option<Piercing> {
        self.pierces
    }

    /// How its hits go on, if they do.
    pub fn lasts(&self) -> Option<&Lasting> {
        self.lasts.as_ref()
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        ensure(!self.name.is_empty(), "name", "must not be empty")?;
        within("damage", self.damage, [0.001, 1e9])?;
        within("sever", self.sever, [0.0, 1e6])?;
        within("impulse", self.impulse, [0.0, 1e6])?;
        within("scorch", self.scorch, [0.0, 1.0])?;
        for (key, metres) in [("pool", self.pool), ("smear", self.smear), ("lens", self.lens)] {
            within(key, metres, [0.0, 20.0])?;
        }
        for (key, wound) in [("wound.size", self.wound), ("exit_wound.size", self.exit_wound)] {
            let fits = |WoundDesc { size: [length, width], .. }| (0.001..=length).contains(&width) && length <= 0.5;
            ensure(wound.is_none_or(fits), key, "must be a length and then a width no greater, from 0.001 to 0.5")?;
        }
        for (index, spray) in self.sprays.iter().enumerate() {
            ensure(!spray.effect.is_empty(), format_args!("sprays.{index}"), "needs an `effect`")?;
            let is_at_once = spray.aim != SprayAim::Muzzle || spray.every == 0.0;
            ensure(is_at_once, format_args!("sprays.{index}.every"), "cannot go with `muzzle`: give it a `life`")?;
            for (key, value, range) in [
                ("life", spray.life, [0.0, 60.0]),
                ("repeat", spray.repeat as f32, [1.0, 16.0]),
                ("every", spray.every, [0.0, 60.0]),
                ("scatter", spray.scatter, [0.0, 3.2]),
                ("count_power", spray.count_power, [0.0, 4.0]),
                ("speed_power", spray.speed_power, [0.0, 4.0]),
            ] {
                within(&format!("sprays.{index}.{key}"), value, range)?;
            }
        }
        if let Some(burn) = self.burn {
            within("burn.radius", burn.radius, [0.01, 0.8])?;
            within("burn.depth", burn.depth, [0.001, 2.5])?;
        }
        if let Some(lodging) = &self.lodges {
            ensure(!lodging.mesh.is_empty(), "lodges.mesh", "must name a mesh")?;
            within("lodges.depth", lodging.depth, [0.0, 2.0])?;
            ensure(self.pierces.is_none(), "lodges", "cannot go with `pierces`: it stays in a body or passes through")?;
        }
        for (key, metres) in [("pool", self.pool), ("smear", self.smear), ("lens", self.lens)] {
            ensure(self.bleeds || metres == 0.0, key, "is blood, so it cannot go with `\"bleeds\": false`")?;
        }
        self.cone.as_ref().map_or(Ok(()), Cone::validate)?;
        self.pierces.as_ref().map_or(Ok(()), Piercing::validate)?;
        self.lasts.as_ref().map_or(Ok(()), Lasting::validate)?;
        within("observed.window", self.observed.window, [0.0, 3600.0])?;
        within("observed.reach", self.observed.reach, [0.0, 1000.0])
    }
}
