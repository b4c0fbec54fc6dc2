//! What a caller says when it throws an effect, and the space that it says it in.

use glam::{Mat2, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::Color;

/// Whether effects are flat or solid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Space {
    /// Metres, with y up. Vectors have three numbers.
    World,
    /// Stage pixels, with y down. Vectors have two numbers, and a place may have a height as its third.
    Stage(Stage),
}

/// How places in a flat world land on its stage. The default is seen from the side, with height up the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// Where the world's x and y axes go, in stage pixels.
    pub axes: [[f32; 2]; 2],
    /// Where one unit of height goes.
    pub up: [f32; 2],
}

impl Default for Stage {
    fn default() -> Self {
        Self { axes: [[1.0, 0.0], [0.0, 1.0]], up: [0.0, -1.0] }
    }
}

// The engine keeps y up in both spaces, so a stage's y is negated on the way in and on the way out.
impl Space {
    pub(crate) fn is_flat(self) -> bool {
        self != Self::World
    }

    /// Turns a vector between this space's axes and the engine's, either way.
    pub(super) fn flip(self, vector: Vec3) -> Vec3 {
        if self.is_flat() { Vec3::new(vector.x, 0.0 - vector.y, 0.0) } else { vector }
    }

    /// Where a caller's place is in the engine.
    pub(super) fn project(self, place: Vec3) -> Vec3 {
        let Self::Stage(stage) = self else { return place };
        self.flip(
            (Mat2::from_cols_array_2d(&stage.axes) * place.truncate() + Vec2::from(stage.up) * place.z).extend(0.0),
        )
    }

    /// The engine's y for a floor at `height` under a caller's place.
    pub(super) fn floor(self, place: Vec3, height: f32) -> f32 {
        if self.is_flat() { self.project(place.with_z(height)).y } else { height }
    }

    /// A direction or an offset, in the engine's axes.
    pub(super) fn vector(self, numbers: &[f32]) -> Result<Vec3, String> {
        let vector = match (self, numbers) {
            (Self::World, &[x, y, z]) => Vec3::new(x, y, z),
            (Self::Stage(_), &[x, y]) => Vec3::new(x, y, 0.0),
            (Self::World, [_, _]) => return Err("has 2 numbers, but 3D needs 3: if this is 2D, use --2d".into()),
            (Self::World, _) => return Err(format!("has {} numbers, but 3D needs 3", numbers.len())),
            (Self::Stage(_), _) => return Err(format!("has {} numbers, but 2D needs 2", numbers.len())),
        };
        if !within_reason(vector) {
            return Err("must be finite, and within a billion of 0".into());
        }
        Ok(self.flip(vector))
    }

    /// A place, still in the caller's terms.
    pub(super) fn place(self, numbers: &[f32]) -> Result<Vec3, String> {
        match numbers {
            &[x, y] if self.is_flat() => Self::World.vector(&[x, y, 0.0]),
            _ => Self::World.vector(numbers),
        }
    }

    /// The two corners of a box, in the engine's axes.
    pub(super) fn corners(self, numbers: &[f32]) -> Result<[Vec3; 2], String> {
        match (self, numbers.len()) {
            (Self::World, 6) | (Self::Stage(_), 4) => {
                let (first, second) = numbers.split_at(numbers.len() / 2);
                Ok([self.vector(first)?, self.vector(second)?])
            }
            (Self::World, 4) => Err("has 4 numbers, but 3D needs 6: if this is 2D, use --2d".into()),
            (Self::World, count) => Err(format!("has {count} numbers, but 3D needs 6")),
            (Self::Stage(_), count) => Err(format!("has {count} numbers, but 2D needs 4")),
        }
    }
}

pub(super) fn within_reason(vector: Vec3) -> bool {
    vector.abs().cmple(Vec3::splat(1e9)).all()
}

/// Two or three numbers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<f32>", into = "Vec<f32>")]
pub struct Coordinates {
    numbers: [f32; 3],
    count: u8,
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Coordinates {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Coordinates".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 3})
    }
}

impl std::ops::Deref for Coordinates {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.numbers[..self.count.into()]
    }
}

impl From<[f32; 2]> for Coordinates {
    fn from([x, y]: [f32; 2]) -> Self {
        Self { numbers: [x, y, 0.0], count: 2 }
    }
}

impl From<[f32; 3]> for Coordinates {
    fn from(numbers: [f32; 3]) -> Self {
        Self { numbers, count: 3 }
    }
}

impl From<Coordinates> for Vec<f32> {
    fn from(coordinates: Coordinates) -> Self {
        coordinates.to_vec()
    }
}

impl TryFrom<Vec<f32>> for Coordinates {
    type Error = String;

    fn try_from(numbers: Vec<f32>) -> Result<Self, String> {
        match numbers[..] {
            [x, y] => Ok([x, y].into()),
            [x, y, z] => Ok([x, y, z].into()),
            _ => Err(format!("has {} numbers, but needs 2 or 3", numbers.len())),
        }
    }
}

/// An effect to throw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Spawn {
    /// Its name in the effects file.
    pub effect: String,
    /// Its point. Write it to move the effect.
    pub at: Coordinates,
    /// Seconds for which it emits: 0 is a single burst. Lower it to stop the effect.
    pub life: f32,
    /// The direction for layers that give none.
    pub dir: Option<Coordinates>,
    /// The normal of the surface that was struck, for layers that `aim`.
    pub normal: Option<Coordinates>,
    /// Where beams end, and where it flies and lands.
    pub to: Option<Coordinates>,
    /// The colour for layers that give none.
    pub tint: Option<Color>,
    /// Multiplies every length, but no time.
    pub scale: f32,
    /// The height at which particles come to rest.
    pub floor: Option<f32>,
    /// The host's number for a thing that it follows, and lasts as long as.
    pub from: Option<u64>,
    /// The speed at which its point flies to `to`. Its life is the time that takes.
    pub fly: Option<f32>,
    /// Effects thrown at `to`, or at its point, when its life ends. Their own `at` is not used.
    pub land: Vec<Spawn>,
    /// The stage layer for its particles, in place of the file's.
    pub layer: Option<String>,
    /// Gives the same particles wherever it is thrown.
    pub seed: Option<u64>,
}

impl Default for Spawn {
    fn default() -> Self {
        Self::new("", [0.0; 3])
    }
}

impl Spawn {
    /// One burst of `effect`.
    pub fn new(effect: impl Into<String>, at: impl Into<Coordinates>) -> Self {
        Self {
            effect: effect.into(),
            at: at.into(),
            life: 0.0,
            dir: None,
            normal: None,
            to: None,
            tint: None,
            scale: 1.0,
            floor: None,
            from: None,
            fly: None,
            land: Vec::new(),
            layer: None,
            seed: None,
        }
    }

    pub(super) fn shift(&mut self, by: Vec3) {
        for place in self.to.iter_mut().chain([&mut self.at]) {
            place.numbers = (Vec3::from(place.numbers) + by).into();
        }
        self.floor = self.floor.map(|floor| floor + by.y);
        self.land.iter_mut().for_each(|landing| landing.shift(by));
    }
}
