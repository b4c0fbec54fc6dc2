//! A scenario file as it is written.

use std::collections::BTreeMap;

use gristle_core::json::{Scalar, SchemaKey, Version1, whole};
use gristle_core::{Color, GibKind, Reactions, Segment, SegmentId, Settings, StainKind, Substance};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::emit::EmitKeys;
use crate::camera::Camera;

/// `E` is as much of each event as the reader keeps.
#[derive(Deserialize, Clone, Serialize, JsonSchema)]
#[schemars(rename = "Scenario", description = "A scenario for Gristle's viewer.", bound = "E: JsonSchema + Serialize")]
#[serde(deny_unknown_fields, default, bound(deserialize = "E: Deserialize<'de>"))]
pub struct ScenarioFile<E> {
    #[serde(rename = "version")]
    _version: Version1,
    #[serde(deserialize_with = "whole")]
    pub seed: u64,
    pub seconds: f32,
    pub level: String,
    pub effects: Option<String>,
    /// Files of more weapons.
    pub weapons: Vec<Box<str>>,
    /// Makes it a 2D stage of this width and height.
    pub stage: Option<[f32; 2]>,
    pub light: Sky,
    pub settings: Settings,
    pub camera: Option<Camera>,
    pub bodies: Vec<BodyKeys>,
    pub events: Vec<E>,
    #[serde(rename = "$schema", skip_serializing)]
    _schema: SchemaKey,
}

impl<E> ScenarioFile<E> {
    pub fn with_events<T>(self, events: Vec<T>) -> ScenarioFile<T> {
        let Self { _version, seed, seconds, level, effects, weapons, stage, light, settings, camera, bodies, .. } =
            self;
        ScenarioFile {
            _version,
            seed,
            seconds,
            level,
            effects,
            weapons,
            stage,
            light,
            settings,
            camera,
            bodies,
            events,
            _schema: SchemaKey,
        }
    }
}

impl<E> Default for ScenarioFile<E> {
    fn default() -> Self {
        Self {
            _version: Version1,
            seed: 0,
            seconds: 8.0,
            level: "flat".into(),
            effects: None,
            weapons: Vec::new(),
            stage: None,
            light: Sky::Day,
            settings: Settings::default(),
            camera: None,
            bodies: Vec::new(),
            events: Vec::new(),
            _schema: SchemaKey,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Sky {
    #[default]
    Day,
    Dusk,
}

#[derive(Default, Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct BodyKeys {
    pub name: Option<String>,
    pub model: Option<String>,
    pub profile: Option<String>,
    pub at: [f32; 3],
    pub yaw: f32,
    pub clip: Option<String>,
    pub health: Option<f32>,
    pub height: Option<f32>,
    pub eyes: Option<[[f32; 3]; 2]>,
    pub bones: BTreeMap<Segment, String>,
    /// Files to take more clips from.
    pub clips: Vec<Box<str>>,
    pub materials: BTreeMap<String, Substance>,
    /// For a material, a picture of what it is made of.
    pub masks: BTreeMap<String, String>,
}

/// A time, and exactly one thing that happens at it.
#[derive(Default, Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct EventKeys {
    pub t: f32,
    pub add: Option<BodyKeys>,
    pub set: Option<BTreeMap<String, Scalar>>,
    pub hit: Option<HitKeys>,
    pub shot: Option<ShotKeys>,
    pub lose: Option<LoseKeys>,
    pub slice: Option<SliceKeys>,
    pub walk: Option<WalkKeys>,
    pub heal: Option<HealKeys>,
    pub kill: Option<WhoKeys>,
    pub react: Option<ReactKeys>,
    pub drag: Option<DragKeys>,
    pub remove: Option<WhoKeys>,
    pub explosion: Option<ExplosionKeys>,
    pub emit: Option<EmitKeys>,
    pub tear: Option<WhoKeys>,
    pub preview: Option<PreviewKeys>,
    pub stain: Option<StainKeys>,
    pub pour: Option<PourKeys>,
    pub wipe: Option<WipeKeys>,
    pub gibs: Option<GibsKeys>,
    pub lens: Option<LensKeys>,
    pub camera: Option<MoveKeys>,
}

impl EventKeys {
    pub fn has_action(&self) -> bool {
        !matches!(
            self,
            Self {
                t: _,
                add: None,
                set: None,
                hit: None,
                shot: None,
                lose: None,
                slice: None,
                walk: None,
                heal: None,
                kill: None,
                remove: None,
                explosion: None,
                emit: None,
                tear: None,
                preview: None,
                stain: None,
                pour: None,
                wipe: None,
                react: None,
                drag: None,
                gibs: None,
                lens: None,
                camera: None,
            }
        )
    }
}

#[derive(Default, Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct HitKeys {
    pub body: Option<String>,
    pub part: SegmentId,
    pub weapon: Option<String>,
    pub damage: Option<f32>,
    pub dir: Option<[f32; 3]>,
    pub at: Option<[f32; 3]>,
    /// A name for its wound, by which an effect can follow that.
    pub name: Option<String>,
}

#[derive(Default, Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct ShotKeys {
    #[serde(deserialize_with = "whole")]
    pub rewind: u32,
    pub from: Option<[f32; 3]>,
    pub dir: Option<[f32; 3]>,
    pub weapon: Option<String>,
    pub damage: Option<f32>,
    /// A name for the first wound that it makes, by which an effect can follow that.
    pub name: Option<String>,
}

#[derive(Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LoseKeys {
    pub body: Option<String>,
    pub part: SegmentId,
}

#[derive(Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SliceKeys {
    pub body: Option<String>,
    pub at: [f32; 3],
    pub normal: [f32; 3],
    pub reach: Option<f32>,
}

#[derive(Default, Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct WalkKeys {
    pub body: Option<String>,
    pub to: [f32; 3],
    pub speed: Option<f32>,
}

#[derive(Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HealKeys {
    pub body: Option<String>,
    pub amount: Option<f32>,
}

#[derive(Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WhoKeys {
    pub body: Option<String>,
}

#[derive(Default, Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct ExplosionKeys {
    pub at: [f32; 3],
    pub radius: Option<f32>,
    pub damage: Option<f32>,
}

#[derive(Default, Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct PreviewKeys {
    pub body: Option<String>,
    pub dir: Option<[f32; 3]>,
}

#[derive(Default, Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct StainKeys {
    pub kind: Option<StainKind>,
    pub at: [f32; 3],
    pub dir: Option<[f32; 3]>,
    pub radius: Option<f32>,
    pub length: Option<f32>,
    pub color: Option<Color>,
}

#[derive(Default, Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct PourKeys {
    pub at: Option<[f32; 3]>,
    pub litres: Option<f32>,
    pub seconds: Option<f32>,
    pub color: Option<Color>,
}

#[derive(Default, Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct WipeKeys {
    pub at: [f32; 3],
    pub radius: Option<f32>,
}

#[derive(Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct GibsKeys {
    pub at: [f32; 3],
    #[serde(deserialize_with = "whole")]
    pub count: usize,
    pub speed: f32,
    pub kind: Option<GibKind>,
}

impl Default for GibsKeys {
    fn default() -> Self {
        Self { at: [0.0, 1.0, 0.0], count: 6, speed: 2.0, kind: None }
    }
}

#[derive(Default, Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct LensKeys {
    pub at: [f32; 2],
    pub radius: Option<f32>,
}

#[derive(Default, Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct MoveKeys {
    pub eye: Option<[f32; 3]>,
    pub target: Option<[f32; 3]>,
    pub seconds: f32,
}

#[derive(Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReactKeys {
    pub body: Option<String>,
    pub strengths: Reactions,
}

#[derive(Deserialize, Clone, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DragKeys {
    pub body: Option<String>,
    pub part: Option<SegmentId>,
    pub to: Option<[f32; 3]>,
    pub speed: Option<f32>,
}
