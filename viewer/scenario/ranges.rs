//! The range of every number in a scenario. The table in `docs/reference/scenarios.md` is tested against this one. A setting's
//! range is that of [`Settings::validate`](gristle_core::Settings::validate).

use std::fmt;

use gristle_core::Pour;
use gristle_core::json::Step;
use gristle_physics::World;

use super::MAX_SECONDS;

/// The numbers that some keys take. Each number of a vector is held to it.
pub struct Range {
    /// Each is a key, after the key of what holds it unless that is the scenario or an event.
    pub keys: &'static [&'static str],
    pub least: f32,
    pub most: f32,
    pub unit: &'static str,
    pub outside: Outside,
}

/// What happens to a number that is out of its range.
#[derive(Clone, Copy, PartialEq)]
pub enum Outside {
    Error,
    /// The scenario still runs, with this result.
    Warning(&'static str),
}

/// Metres from the origin beyond which single precision is too coarse to simulate in.
const FURTHEST: f32 = 1e6;
const BILLION: f32 = 1e9;
const NO_LIMIT: f32 = f32::INFINITY;
const ABOVE_ZERO: f32 = f32::from_bits(1);

const fn error(keys: &'static [&'static str], least: f32, most: f32, unit: &'static str) -> Range {
    Range { keys, least, most, unit, outside: Outside::Error }
}

const fn warning(keys: &'static [&'static str], least: f32, most: f32, unit: &'static str, so: &'static str) -> Range {
    Range { keys, least, most, unit, outside: Outside::Warning(so) }
}

/// What a release has accepted is never made an error: it gets a warning.
pub const RANGES: &[Range] = &[
    error(&["seconds", "t"], 0.0, MAX_SECONDS, "seconds"),
    error(
        &["seed", "emit.seed", "emit.from", "gibs.count", "heal.amount", "emit.life", "slice.reach", "wipe.radius"],
        0.0,
        NO_LIMIT,
        "",
    ),
    error(&["stage"], 1.0, 1e6, "pixels"),
    error(&["bodies.at", "hit.at", "shot.from", "slice.at", "walk.to", "explosion.at"], -FURTHEST, FURTHEST, "metres"),
    error(&["camera.eye", "camera.target"], -FURTHEST, FURTHEST, "metres"),
    error(&["camera.fov"], 0.01, 3.0, "radians"),
    error(&["bodies.yaw"], -1e6, 1e6, "radians"),
    error(&["bodies.height"], 0.05, 15.0, "metres"),
    error(&["bodies.health", "hit.damage", "shot.damage", "explosion.damage"], 0.0, BILLION, ""),
    error(&["hit.dir", "shot.dir", "preview.dir", "slice.normal"], -NO_LIMIT, NO_LIMIT, ""),
    error(&["shot.rewind"], 0.0, World::MAX_REWIND as f32, "steps"),
    error(&["walk.speed", "drag.speed", "gibs.speed"], 0.0, 100.0, "metres a second"),
    error(&["explosion.radius"], 0.0, 1000.0, "metres"),
    error(&["pour.at", "wipe.at", "drag.to"], -FURTHEST, FURTHEST, "metres"),
    error(&["pour.litres"], *Pour::LITRES.start(), *Pour::LITRES.end(), "litres"),
    error(&["pour.seconds"], 0.0, 3600.0, "seconds"),
    error(&["stain.radius"], 1e-4, 100.0, "metres"),
    error(&["stain.length"], 0.0, 1200.0, "metres"),
    error(&["stain.color", "pour.color", "emit.tint"], 0.0, 0xff_ffff as f32, ""),
    error(&["emit.at", "emit.to", "emit.dir", "emit.normal", "emit.floor"], -BILLION, BILLION, ""),
    error(&["emit.scale"], 0.0, 1e6, ""),
    error(&["emit.fly"], ABOVE_ZERO, NO_LIMIT, ""),
    warning(&["land.at"], -BILLION, BILLION, "", "it is not used"),
    warning(&["stain.at", "gibs.at", "bodies.eyes"], -FURTHEST, FURTHEST, "metres", "it is too far away to be seen"),
    warning(&["stain.dir"], -BILLION, BILLION, "", "the stain may point any way"),
    warning(&["lens.at"], -4.0, 4.0, "", "there is no splat"),
    warning(&["lens.radius"], 1e-3, 2.0, "", "there is no splat"),
    warning(&["camera.seconds"], 0.0, MAX_SECONDS, "seconds", "the camera jumps, or never arrives"),
];

impl Range {
    /// The range of the number at `path`, and its name in the table.
    pub fn at(path: &[Step]) -> Option<(&'static Self, &'static str)> {
        let mut keys = path.iter().rev().filter_map(Step::key);
        let key = keys.next()?;
        match keys.next() {
            None | Some("events") => Self::named(|name| name == key),
            Some("add") => Self::within("bodies", key),
            Some("land") => Self::within("land", key).or_else(|| Self::within("emit", key)),
            Some(holder) => Self::within(holder, key),
        }
    }

    fn within(holder: &str, key: &str) -> Option<(&'static Self, &'static str)> {
        Self::named(|name| name.len() == holder.len() + 1 + key.len() && name.split_once('.') == Some((holder, key)))
    }

    fn named(is_it: impl Fn(&str) -> bool) -> Option<(&'static Self, &'static str)> {
        RANGES.iter().find_map(|range| Some((range, *range.keys.iter().find(|name| is_it(name))?)))
    }

    pub fn holds(&self, number: f64) -> bool {
        (self.least..=self.most).contains(&(number as f32))
    }

    /// What to say of a number that it does not hold.
    pub fn complaint(&self) -> String {
        match self.outside {
            Outside::Error => format!("must be {self}"),
            Outside::Warning(result) => format!("is not {self}, so {result}"),
        }
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let figure = |number: f32| match number.abs() {
            1e9 => format!("{} billion", number.signum()),
            1e6 => format!("{} million", number.signum()),
            _ => number.to_string(),
        };
        match (self.least, self.most) {
            (f32::NEG_INFINITY, NO_LIMIT) => f.write_str("any number"),
            (ABOVE_ZERO, NO_LIMIT) => f.write_str("above 0"),
            (least, NO_LIMIT) => write!(f, "{least} or more"),
            (least, most) => write!(f, "from {} to {}", figure(least), figure(most)),
        }?;
        if self.unit.is_empty() { Ok(()) } else { write!(f, " {}", self.unit) }
    }
}
