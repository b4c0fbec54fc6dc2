//! The effects file as it is written. The comments here are also the JSON Schema's descriptions.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};

use super::shapes::Shape;
use crate::Color;
use crate::json::{Version1, unique_keys};

/// Gristle's effects file.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct EffectsFile {
    /// Where an editor finds this schema.
    #[serde(rename = "$schema")]
    _schema: Option<String>,
    /// The format's version.
    #[serde(rename = "version")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<u32>", range(min = 1, max = 1)))]
    _version: Option<Version1>,
    /// The most particles at once. Past it, new ones are dropped. Default 65536.
    pub cap: Option<f64>,
    /// 2D: the stage layer that particles are on, unless a spawn names another.
    pub layer: Option<String>,
    /// Pixels of a sheet to one stage pixel (2D) or one metre (3D).
    pub ppm: Option<f32>,
    /// 3D: parts of a particle with less opacity than this are not drawn.
    #[serde(rename = "alphaTest")]
    pub alpha_test: Option<f32>,
    /// Each effect's layers, by its name.
    #[serde(deserialize_with = "layers_by_effect")]
    pub effects: BTreeMap<String, Vec<LayerKeys>>,
    /// What sets effects off, each under a name of your choice.
    #[serde(default, deserialize_with = "unique_keys")]
    pub sources: BTreeMap<String, SourceKeys>,
}

/// Stops at the first layer that has no life, since `{}` takes hundreds of times its text's memory.
fn layers_by_effect<'de, D: Deserializer<'de>>(reader: D) -> Result<BTreeMap<String, Vec<LayerKeys>>, D::Error> {
    #[derive(Deserialize)]
    #[serde(try_from = "LayerKeys")]
    struct Living(LayerKeys);

    impl TryFrom<LayerKeys> for Living {
        type Error = &'static str;

        fn try_from(keys: LayerKeys) -> Result<Self, Self::Error> {
            let lives = keys.life.is_some() || keys.lasts == Some(true) || keys.effect.is_some();
            if lives { Ok(Self(keys)) } else { Err("has no life: give `life` or `lasts`") }
        }
    }
    let effects: BTreeMap<String, Vec<Living>> = unique_keys(reader)?;
    Ok(effects.into_iter().map(|(name, layers)| (name, layers.into_iter().map(|layer| layer.0).collect())).collect())
}

/// An emitter, or with `effect` every layer of another effect.
#[derive(Default, Deserialize, PartialEq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct LayerKeys {
    /// Stands for every layer of this effect. Only `at` may go with it.
    pub effect: Option<String>,
    /// How far off the point the nested `effect` is thrown.
    pub at: Option<Vec<f32>>,

    /// [min, max] particles in a burst. Default 1.
    pub n: Option<[f32; 2]>,
    /// Seconds between bursts, while the effect lasts.
    pub every: Option<f64>,
    /// Seconds into the effect of the first burst.
    pub after: Option<f64>,
    /// [min, max] seconds that a particle lives. Give this or `lasts`.
    pub life: Option<[f32; 2]>,
    /// A particle lives as long as its effect.
    pub lasts: Option<bool>,
    /// A particle starts up to this many seconds into its life.
    pub skip: Option<f32>,

    /// The sprite sheet to draw from.
    pub sheet: Option<String>,
    /// The clip of that sheet. Default: all its frames.
    pub clip: Option<String>,
    /// Plays the clip at the sheet's own times, instead of evenly over a particle's life.
    pub play: Option<bool>,
    /// A built-in picture, in place of a sheet.
    pub shape: Option<Shape>,
    /// [min, max] size. Default 1.
    pub size: Option<[f32; 2]>,
    /// What the size has been multiplied by at death. Default 1.
    pub grow: Option<f32>,
    /// Stops of [share of life, size factor], in place of `grow`.
    pub grows: Option<Vec<[f32; 2]>>,

    /// The direction thrown along. Default: the spawn's.
    pub dir: Option<Vec<f32>>,
    /// Takes the direction from the surface that was struck.
    pub aim: Option<Aim>,
    /// The most radians off the direction. With neither this nor `variance`, every direction.
    pub spread: Option<f32>,
    /// 3D: [horizontal, vertical] most radians off the direction, in place of `spread`.
    pub variance: Option<[f32; 2]>,
    /// [min, max] speed. Default 0.
    pub speed: Option<[f32; 2]>,
    /// [min, max] further speed away from the effect's point.
    pub outward: Option<[f32; 2]>,
    /// The share of its effect's velocity that a particle starts with.
    pub inherit: Option<f32>,
    /// How far off the point a particle may start, on each axis.
    pub jitter: Option<Vec<f32>>,
    /// A particle starts anywhere in this box: its least corner, then its greatest.
    #[serde(rename = "box")]
    pub start_box: Option<Vec<f32>>,

    /// Acceleration downwards. Negative rises.
    pub g: Option<f32>,
    /// The share of speed lost in a second.
    pub drag: Option<f32>,
    /// Acceleration towards where the effect was at the particle's birth. Negative pushes away.
    pub pull: Option<f32>,
    /// [[seconds, k], ...]: from that age on, a particle moves k times as far.
    pub pace: Option<Vec<[f32; 2]>>,
    /// A particle keeps its place about the effect's point as that moves.
    pub follow: Option<bool>,
    /// 0 to 1: what the speed is multiplied by at each strike on the floor or the scenery.
    pub bounce: Option<f32>,

    /// An effect that each particle carries until it dies, such as a contrail.
    pub carry: Option<String>,
    /// An effect thrown where a particle strikes something, which ends it. With `bounce`, floors do not count.
    pub impact: Option<String>,
    /// An effect thrown where a particle's life runs out.
    pub expire: Option<String>,
    /// An effect thrown where a particle crosses the surface of a liquid, which ends it.
    pub splash: Option<String>,
    /// 3D: a particle ends where it strikes the scenery, and leaves a stain this many times its size.
    pub stain: Option<f32>,

    /// Colour at birth. Default: the spawn's, else white.
    pub tint: Option<Color>,
    /// Colour at death.
    pub tint1: Option<Color>,
    /// Stops of [share of life, colour], in place of `tint` and `tint1`.
    pub tints: Option<Vec<(f32, Color)>>,
    /// Multiplies the colour's light. Default 1.
    pub gain: Option<f32>,
    /// Opacity at birth. Default 1.
    pub a0: Option<f32>,
    /// Opacity at death. Default 1.
    pub a1: Option<f32>,
    /// The seconds before death over which opacity changes. Default: the whole life.
    pub fade: Option<f32>,
    /// Stops of [share of life, opacity], in place of `a0`, `a1` and `fade`.
    pub alphas: Option<Vec<[f32; 2]>>,
    /// Adds light instead of covering.
    pub add: Option<bool>,
    /// 3D: takes the scene's light, as smoke does.
    pub lit: Option<bool>,
    /// 3D: gives each particle a point light in its colour.
    pub light: Option<LightKeys>,

    /// The most radians a second that a particle turns, either way.
    pub spin: Option<f32>,
    /// [x, y] as shares of its width and height: the point of the particle that is on its place.
    pub origin: Option<[f32; 2]>,
    /// [[seconds, x, y], ...]: from that age on, mirrored across if x is 1, and upside down if y is 1.
    pub flips: Option<Vec<[f32; 3]>>,
    /// Turns a particle along the way that it moves, head on its place.
    pub stretch: Option<bool>,
    /// Like `stretch`, and also lengthens it by the distance that it covers in this many seconds.
    pub streak: Option<f32>,
    /// Turns a particle along the effect's `dir`.
    pub face: Option<bool>,
    /// Draws a particle from the effect's point to its `to`.
    pub beam: Option<bool>,

    /// Whether it is blood, which `blood=off` removes and `force_color` recolours. By default it is only where a weapon or a
    /// body throws it, and then only if it stains, is a drop, takes the blood's colour or is blood red.
    pub blood: Option<bool>,
}

/// A direction that comes from a surface.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(super) enum Aim {
    /// The spawn's `dir`, reflected off its `normal`.
    Ricochet,
    /// The spawn's `normal`.
    Normal,
}

/// A point light.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub(super) struct LightKeys {
    /// Its brightness, in candelas.
    pub intensity: f32,
    /// Metres at which it ends, or 0 for no end.
    pub distance: f32,
    /// The power of distance by which it falls off.
    pub decay: f32,
}

impl Default for LightKeys {
    fn default() -> Self {
        Self { intensity: 1.0, distance: 0.0, decay: 2.0 }
    }
}

/// Ties an event or a place to an effect.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct SourceKeys {
    /// What sets it off.
    pub on: SourceKind,
    /// The effect that it throws.
    pub effect: String,
    /// detonation, contrail, landing: only for the weapon or kind of body of this name.
    pub of: Option<String>,
    /// contrail: the speed at which a round flies. landing: the least speed that counts.
    pub speed: Option<f32>,
    /// point: where it is.
    pub at: Option<Vec<f32>>,
    /// area, liquid: its least corner, then its greatest.
    #[serde(rename = "box")]
    pub area: Option<Vec<f32>>,
    /// point, area, liquid: seconds between effects.
    pub every: Option<f64>,
    /// area, liquid: throws only within this distance of the viewer's focus.
    pub near: Option<f32>,
    /// The effect's direction.
    pub dir: Option<Vec<f32>>,
    /// Seconds for which each effect emits.
    pub life: Option<f32>,
    /// The effect's size.
    pub scale: Option<f32>,
}

/// What sets a source off.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(super) enum SourceKind {
    /// A round strikes the level, or something explodes.
    Detonation,
    /// A round flies.
    Contrail,
    /// A body comes down on the level.
    Landing,
    /// A fixed place, again and again.
    Point,
    /// Random places in a box.
    Area,
    /// Random places in a box that are inside a liquid.
    Liquid,
}
