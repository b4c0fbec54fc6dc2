//! Sources: data that ties an event or a place to an effect.

use glam::Vec3;

use super::compile::{Checked, Compiler, MAX_SECONDS, MAX_VALUE, blame, bounded, require};
use super::format::{SourceKeys, SourceKind};
use super::library::Effect;
use super::running::Launch;
use crate::math::Bounds;
use crate::rolls::Key;
use crate::{Coordinates, Scenery, Space};

/// Something that happened in the game, which the file's sources may answer with an effect.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Trigger {
    /// A round struck, or something exploded.
    Detonation {
        /// Where.
        at: Coordinates,
        /// The way the round was flying.
        dir: Coordinates,
        /// The normal of what it struck.
        normal: Coordinates,
    },
    /// A round flew.
    Contrail {
        /// Where from.
        at: Coordinates,
        /// Where to.
        to: Coordinates,
    },
    /// Something came down on the ground.
    Landing {
        /// Where.
        at: Coordinates,
        /// How fast it was falling.
        speed: f32,
    },
}

impl Trigger {
    /// Whether its places are ones that a space has.
    pub(super) fn is_sane(&self, space: Space) -> bool {
        match self {
            Self::Detonation { at, .. } => space.place(at).is_ok(),
            Self::Contrail { at, to } => space.place(at).is_ok() && space.place(to).is_ok(),
            Self::Landing { at, speed } => space.place(at).is_ok() && !speed.is_nan(),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Source {
    kind: SourceKind,
    of: Option<String>,
    speed: Option<f32>,
    /// In the caller's terms. A point is a box of no size.
    area: Bounds,
    every: f64,
    near: Option<f32>,
    /// Its effect, and what that is always thrown with.
    launch: Launch,
}

/// Metres a second at which a contrail flies unless its source says otherwise.
const ROUND_SPEED: f32 = 120.0;

impl Source {
    pub fn new(name: &str, keys: &SourceKeys, compiler: &Compiler, effects: &[Effect]) -> Checked<Self> {
        use SourceKind::*;
        let (is_area, is_place) = (matches!(keys.on, Area | Liquid), matches!(keys.on, Point | Area | Liquid));
        let needed = [
            ("at", keys.at.is_some(), keys.on == Point),
            ("box", keys.area.is_some(), is_area),
            ("every", keys.every.is_some(), is_place),
        ];
        let allowed = [
            ("of", keys.of.is_some(), !is_place),
            ("speed", keys.speed.is_some(), matches!(keys.on, Contrail | Landing)),
            ("near", keys.near.is_some(), is_area),
        ];
        needed.iter().try_for_each(|&(key, given, fits)| {
            require(given || !fits, key, "is missing, and this kind of source needs it")
        })?;
        needed
            .iter()
            .chain(&allowed)
            .try_for_each(|&(key, given, fits)| require(!given || fits, key, "has no use in this kind of source"))?;
        bounded("every", &keys.every.map(|seconds| seconds as f32), 1e-3, MAX_SECONDS)?;
        bounded("life", &keys.life, 0.0, MAX_SECONDS)?;
        bounded("scale", &keys.scale, 0.0, 1e6)?;
        bounded("speed", &keys.speed, 1e-3, MAX_VALUE)?;
        bounded("near", &keys.near, 0.0, MAX_VALUE)?;
        let space = compiler.space;
        let area = match (&keys.at, &keys.area) {
            (Some(at), _) => Bounds::of([space.place(at).map_err(blame("at"))?]),
            (_, Some(area)) => Bounds::of(space.corners(area).map_err(blame("box"))?.map(|corner| space.flip(corner))),
            _ => Bounds::default(),
        };
        let index = compiler.effect("effect", &keys.effect)?;
        require(
            keys.on == Contrail || !effects[index].needs_to,
            "effect",
            "has a `beam`, which only a contrail can aim",
        )?;
        require(
            !is_place || keys.dir.is_some() || !effects[index].needs_dir,
            "dir",
            "is missing, and the effect has a `spread`",
        )?;
        let launch = Launch {
            dir: compiler.direction("dir", keys.dir.as_ref())?,
            life: keys.life.unwrap_or(0.0),
            scale: keys.scale.unwrap_or(1.0),
            ..Launch::new(index, Key(0).named(name), Vec3::ZERO)
        };
        let every = keys.every.unwrap_or(f64::INFINITY);
        Ok(Self { kind: keys.on, of: keys.of.clone(), speed: keys.speed, area, every, near: keys.near, launch })
    }

    /// Whether it depends on the viewer's focus, so that what it throws belongs to that viewer alone.
    pub fn follows_focus(&self) -> bool {
        self.near.is_some()
    }

    /// The effect that answers a trigger of something named `of`, if this source listens for it.
    pub fn answer(&self, space: Space, of: &str, trigger: Trigger, seed: u64) -> Option<Launch> {
        if self.of.as_deref().is_some_and(|wanted| wanted != of) {
            return None;
        }
        let unit = |numbers: &[f32]| space.vector(numbers).ok()?.try_normalize();
        let mut launch = Launch { key: self.launch.key.with(seed), ..self.launch.clone() };
        match (self.kind, trigger) {
            (SourceKind::Detonation, Trigger::Detonation { at, dir, normal }) => {
                (launch.at, launch.dir, launch.normal) =
                    (space.place(&at).ok()?, launch.dir.or(unit(&dir)), unit(&normal));
            }
            (SourceKind::Contrail, Trigger::Contrail { at, to }) => {
                let (at, to) = (space.place(&at).ok()?, space.place(&to).ok()?);
                (launch.at, launch.to, launch.flies) = (at, Some(to), true);
                launch.life = at.distance(to) / self.speed.unwrap_or(ROUND_SPEED);
                launch.dir = launch.dir.or((space.project(to) - space.project(at)).try_normalize());
            }
            (SourceKind::Landing, Trigger::Landing { at, speed }) if speed >= self.speed.unwrap_or(0.0) => {
                launch.at = space.place(&at).ok()?;
            }
            _ => return None,
        }
        Some(launch)
    }

    /// The effects that a place throws from `start` seconds up to, but not including, `end`.
    pub fn due<'a>(
        &'a self,
        [start, end]: [f64; 2],
        seed: u64,
        origin: Vec3,
        focus: Option<Vec3>,
        scenery: Option<&'a dyn Scenery>,
    ) -> impl Iterator<Item = Launch> + 'a {
        let count_by = |seconds: f64| (seconds / self.every - 1e-6).ceil() as u64;
        (count_by(start)..count_by(end)).filter_map(move |number| {
            let key = self.launch.key.with(seed).with(number);
            let mut rolls = key.named("place").rolls();
            let area = Bounds { min: self.area.min + origin, max: self.area.max + origin };
            let reach = match self.near {
                Some(near) => area.intersection(Bounds::around(focus?, Vec3::splat(near)))?,
                None => area,
            };
            let at = reach.min + (reach.max - reach.min) * Vec3::new(rolls.unit(), rolls.unit(), rolls.unit());
            let near_enough = self.near.zip(focus).is_none_or(|(near, focus)| at.distance(focus) <= near);
            let in_medium = self.kind != SourceKind::Liquid || scenery?.in_liquid(at.into());
            (near_enough && in_medium).then(|| Launch { key, at, ..self.launch.clone() })
        })
    }
}
