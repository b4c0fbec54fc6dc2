//! What a player or a host may switch and size.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{Error, ensure};
use crate::json::whole;
use crate::{Color, json};

/// How much blood there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Amount {
    /// No gore at all. Limbs still come off, with caps of a neutral colour, and a weapon keeps its fire, smoke and sparks.
    Off,
    /// About half as much as `Heavy`.
    Light,
    /// The usual.
    Heavy,
    /// Over twice as much.
    Absurd,
}

impl Amount {
    /// Picks the value for this amount from those for light, heavy and absurd.
    pub(crate) fn pick<T: Default>(self, [light, heavy, absurd]: [T; 3]) -> T {
        match self {
            Self::Off => T::default(),
            Self::Light => light,
            Self::Heavy => heavy,
            Self::Absurd => absurd,
        }
    }

    /// Multiplies the number of droplets and the area of pools.
    pub(crate) fn factor(self) -> f32 {
        self.pick([0.45, 1.0, 2.2])
    }
}

/// A ceiling on the violence that is shown. No other setting can go past it, and each can still go lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Preset {
    /// No ceiling.
    Full,
    /// Light blood on whole bodies, with no vomit and nothing on the lens. Corpses fade within 30 seconds.
    Reduced,
    /// No blood or mark at all, on whole bodies. Corpses fade within 5 seconds.
    None,
}

/// How much a frame may cost on the device. It changes only how things are drawn, and neither hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Quality {
    /// Only wounds and cuts that are close show their depth and layers. Pools mirror nothing, and the finest specks are left out.
    Low,
    /// The usual.
    Medium,
    /// Wounds and cuts show their depth and layers from twice as far away, and distant bodies keep more triangles.
    High,
}

/// Every setting. In JSON a switch is `"on"` or `"off"`. Only `max_corpses`, `max_pieces`, `cover` and `reactions` reach
/// gameplay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Settings {
    #[serde(rename = "version")]
    _version: json::Version1,
    /// How much gore there is.
    pub blood: Amount,
    /// The blood of profiles that name no colour.
    pub color: Color,
    /// Blood and wounds on bodies. Guts need it.
    #[serde(with = "switch")]
    #[cfg_attr(feature = "schema", schemars(with = "super::schema::Switch"))]
    pub skin: bool,
    /// Wounds that take flesh away, so that outlines break and holes see through. Off keeps every outline whole.
    #[serde(with = "switch")]
    #[cfg_attr(feature = "schema", schemars(with = "super::schema::Switch"))]
    pub holes: bool,
    /// The heaving of nearly dead bodies.
    #[serde(with = "switch")]
    #[cfg_attr(feature = "schema", schemars(with = "super::schema::Switch"))]
    pub vomit: bool,
    /// Intestines.
    #[serde(with = "switch")]
    #[cfg_attr(feature = "schema", schemars(with = "super::schema::Switch"))]
    pub guts: bool,
    /// Chunks thrown by bursts and very big hits.
    #[serde(with = "switch")]
    #[cfg_attr(feature = "schema", schemars(with = "super::schema::Switch"))]
    pub gibs: bool,
    /// Blood on the level.
    #[serde(with = "switch")]
    #[cfg_attr(feature = "schema", schemars(with = "super::schema::Switch"))]
    pub stains: bool,
    /// Trails, footprints, pools under hurt bodies and pieces, and the gore round a grave. They need `stains`.
    #[serde(with = "switch")]
    #[cfg_attr(feature = "schema", schemars(with = "super::schema::Switch"))]
    pub trails: bool,
    /// Blood that flows over the level and down bodies, and marks what touches it. Off leaves it where it lands.
    #[serde(with = "switch")]
    #[cfg_attr(feature = "schema", schemars(with = "super::schema::Switch"))]
    pub flow: bool,
    /// Stains that have to make room are baked, and stay. Off lets them fade.
    #[serde(with = "switch")]
    #[cfg_attr(feature = "schema", schemars(with = "super::schema::Switch"))]
    pub lasting: bool,
    /// Pools mirror the picture at a grazing angle. That takes a copy of it.
    #[serde(with = "switch")]
    #[cfg_attr(feature = "schema", schemars(with = "super::schema::Switch"))]
    pub reflections: bool,
    /// Blood on the lens.
    #[serde(with = "switch")]
    #[cfg_attr(feature = "schema", schemars(with = "super::schema::Switch"))]
    pub lens: bool,
    /// Every particle, authored ones too, and the splats that droplets would leave.
    #[serde(with = "switch")]
    #[cfg_attr(feature = "schema", schemars(with = "super::schema::Switch"))]
    pub particles: bool,
    /// Seconds until a pool is dry.
    pub dry_time: f32,
    /// How strongly wet blood reflects, from 0 to 1.
    pub gloss: f32,
    /// The most particles. Past it, new ones are dropped.
    #[serde(deserialize_with = "whole")]
    pub max_particles: usize,
    /// The most stains. Past it, the least valuable is baked or fades.
    #[serde(deserialize_with = "whole")]
    pub max_stains: usize,
    /// The most megabytes of flowing and baked blood. Past it, the oldest and farthest gets coarser, and at last goes.
    #[serde(deserialize_with = "whole")]
    pub max_blood_mb: usize,
    /// The most gibs. Past it, the oldest shrinks away.
    #[serde(deserialize_with = "whole")]
    pub max_gibs: usize,
    /// The most guts. Past it, the oldest shrinks away.
    #[serde(deserialize_with = "whole")]
    pub max_guts: usize,
    /// The most bodies with marks. Past it, those of the body hit longest ago fade.
    #[serde(deserialize_with = "whole")]
    pub max_marked_bodies: usize,
    /// The most splats on one lens. Past it, the oldest drains away.
    #[serde(deserialize_with = "whole")]
    pub max_lens_splats: usize,
    /// The most corpses. Past it, the oldest fades away.
    #[serde(deserialize_with = "whole")]
    pub max_corpses: usize,
    /// The most severed pieces. Past it, the oldest fades away.
    #[serde(deserialize_with = "whole")]
    pub max_pieces: usize,
    /// Whether the level and the host's obstacles shield bodies from a blast. The level then shields gibs too.
    #[serde(with = "switch")]
    #[cfg_attr(feature = "schema", schemars(with = "super::schema::Switch"))]
    pub cover: bool,
    /// Whether bodies flinch, stagger, clutch their wounds and die by degrees.
    #[serde(with = "switch")]
    #[cfg_attr(feature = "schema", schemars(with = "super::schema::Switch"))]
    pub reactions: bool,
    /// The colour of all blood, flesh and bruises, whatever their profile says, and of the stains that are there already.
    #[serde(with = "color_or_off")]
    #[cfg_attr(feature = "schema", schemars(with = "super::schema::ColorOrOff"))]
    pub force_color: Option<Color>,
    /// Off draws every body whole, with no pieces, holes, guts or gibs. Gameplay still cuts it.
    #[serde(with = "switch")]
    #[cfg_attr(feature = "schema", schemars(with = "super::schema::Switch"))]
    pub dismemberment: bool,
    /// Seconds after which a corpse or a piece fades from the picture, or 0 for never. Gameplay keeps it.
    pub corpse_time: f32,
    /// A ceiling on all of these.
    pub preset: Preset,
    /// How much a frame may cost on the device.
    pub quality: Quality,
    #[serde(rename = "$schema", skip_serializing)]
    _schema: json::SchemaKey,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            _version: json::Version1,
            blood: Amount::Heavy,
            color: Color::RED,
            skin: true,
            holes: true,
            vomit: true,
            guts: true,
            gibs: true,
            stains: true,
            trails: true,
            flow: true,
            lasting: true,
            reflections: true,
            lens: true,
            particles: true,
            dry_time: 60.0,
            gloss: 0.8,
            max_particles: 65_536,
            max_stains: 4096,
            max_blood_mb: 64,
            max_gibs: 256,
            max_guts: 32,
            max_marked_bodies: 256,
            max_lens_splats: 16,
            max_corpses: 128,
            max_pieces: 256,
            cover: false,
            reactions: false,
            force_color: None,
            dismemberment: true,
            corpse_time: 0.0,
            preset: Preset::Full,
            quality: Quality::Medium,
            _schema: json::SchemaKey,
        }
    }
}

/// A capacity of 0 is the same as the switch off: nothing is made, and what there is goes at once.
impl Settings {
    pub(crate) fn shows_stains(&self) -> bool {
        self.stains && self.max_stains > 0
    }

    pub(crate) fn lets_flow(&self) -> bool {
        self.flow && self.shows_stains() && self.max_blood_mb > 0
    }

    pub(crate) fn keeps_blood(&self) -> bool {
        self.lasting && self.max_blood_mb > 0
    }

    /// Whether blood runs down bodies, and marks those that touch it.
    pub(crate) fn smirches(&self) -> bool {
        self.flow && self.shows_skin()
    }

    pub(crate) fn max_blood_bytes(&self) -> usize {
        self.max_blood_mb * 1_000_000
    }

    pub(crate) fn shows_skin(&self) -> bool {
        self.skin && self.max_marked_bodies > 0
    }

    pub(crate) fn shows_guts(&self) -> bool {
        self.guts && self.max_guts > 0
    }

    pub(crate) fn shows_lens(&self) -> bool {
        self.lens && self.max_lens_splats > 0
    }
}

impl Settings {
    /// Sets one setting from text, as in `set("blood", "absurd")`.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        let Ok(Value::Object(mut all)) = serde_json::to_value(&*self) else { unreachable!("settings are an object") };
        if !all.contains_key(key) {
            return Err(Error::unknown("setting", key, all.keys().map(String::as_str)));
        }
        all.insert(key.into(), value.parse().map_or_else(|_| value.into(), Value::Number));
        let changed: Self = json::parse(&Value::Object(all).to_string()).map_err(|error| match error {
            Error::Json { cause, .. } => Error::invalid(key, cause),
            other => other,
        })?;
        changed.validate()?;
        *self = changed;
        Ok(())
    }

    /// Checks that every number is in range.
    pub fn validate(&self) -> Result<(), Error> {
        ensure((0.1..=1e6).contains(&self.dry_time), "dry_time", "must be from 0.1 to a million seconds")?;
        ensure((0.0..=1.0).contains(&self.gloss), "gloss", "must be from 0 to 1")?;
        ensure((0.0..=1e6).contains(&self.corpse_time), "corpse_time", "must be from 0 to a million seconds")?;
        let capacities = [
            ("max_particles", self.max_particles, 4_000_000),
            ("max_stains", self.max_stains, 1_000_000),
            ("max_blood_mb", self.max_blood_mb, 2048),
            ("max_gibs", self.max_gibs, 65_536),
            ("max_guts", self.max_guts, 4096),
            ("max_marked_bodies", self.max_marked_bodies, 4096),
            ("max_lens_splats", self.max_lens_splats, 256),
            ("max_corpses", self.max_corpses, 65_536),
            ("max_pieces", self.max_pieces, 65_536),
        ];
        let over = capacities.into_iter().find(|(_, value, most)| value > most);
        over.map_or(Ok(()), |(key, _, most)| Err(Error::invalid(key, format!("is over the limit of {most}"))))
    }

    /// These settings held under their preset, with everything off that depends on something that is off.
    pub(crate) fn effective(&self) -> Self {
        let within = |most: f32| if self.corpse_time > 0.0 { self.corpse_time.min(most) } else { most };
        let (blood, corpse_time) = match self.preset {
            Preset::Full => (self.blood, self.corpse_time),
            Preset::Reduced => (if self.blood == Amount::Off { Amount::Off } else { Amount::Light }, within(30.0)),
            Preset::None => (Amount::Off, within(5.0)),
        };
        let is_full = self.preset == Preset::Full;
        let dismemberment = is_full && self.dismemberment;
        let bleeds = blood != Amount::Off;
        let skin = bleeds && self.skin;
        let stains = bleeds && self.stains;
        Self {
            blood,
            corpse_time,
            dismemberment,
            skin,
            stains,
            holes: dismemberment && self.holes,
            vomit: bleeds && is_full && self.vomit,
            guts: skin && dismemberment && self.guts,
            gibs: bleeds && dismemberment && self.gibs,
            trails: stains && self.trails,
            lens: bleeds && is_full && self.lens,
            ..self.clone()
        }
    }
}

/// For `#[serde(with)]` in a checkpoint, which cannot hold a switch's several spellings: the settings as JSON text.
pub(crate) mod as_json {
    use serde::{Deserialize, Deserializer, Serializer, de, ser};

    use super::Settings;

    pub fn serialize<S: Serializer>(settings: &Settings, writer: S) -> Result<S::Ok, S::Error> {
        writer.serialize_str(&serde_json::to_string(settings).map_err(ser::Error::custom)?)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<Settings, D::Error> {
        serde_json::from_str(Deserialize::deserialize(reader)?).map_err(de::Error::custom)
    }
}

mod color_or_off {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use crate::Color;
    use crate::json::Scalar;

    pub fn serialize<S: Serializer>(color: &Option<Color>, writer: S) -> Result<S::Ok, S::Error> {
        match color {
            Some(color) => color.serialize(writer),
            None => writer.serialize_str("off"),
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<Option<Color>, D::Error> {
        match Scalar::deserialize(reader)? {
            Scalar(word) if word == "off" || word == false => Ok(None),
            other => Color::deserialize(&other.0)
                .map(Some)
                .map_err(|_| de::Error::custom(format!("{other} is not a colour: write off, red, green or #rrggbb"))),
        }
    }
}

mod switch {
    use serde::{Deserialize, Deserializer, Serializer, de};
    use serde_json::Value;

    use crate::json::Scalar;

    pub fn serialize<S: Serializer>(on: &bool, writer: S) -> Result<S::Ok, S::Error> {
        writer.serialize_str(if *on { "on" } else { "off" })
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<bool, D::Error> {
        match Scalar::deserialize(reader)? {
            Scalar(Value::Bool(on)) => Ok(on),
            Scalar(word) if word == "on" || word == "off" => Ok(word == "on"),
            other => Err(de::Error::custom(format!("{other} is neither \"on\" nor \"off\""))),
        }
    }
}
