//! An effect that has been thrown.

use std::ops::Range;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::TIME_SLACK;
use super::layer::Birth;
use super::spawn::within_reason;
use crate::error::ensure;
use crate::rolls::Key;
use crate::{Color, Effects, Error, Space, Spawn};

/// A checked [`Spawn`]. Places are in the caller's terms, and directions in the engine's axes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Launch {
    pub effect: usize,
    pub key: Key,
    pub at: Vec3,
    pub to: Option<Vec3>,
    pub dir: Option<Vec3>,
    pub normal: Option<Vec3>,
    /// The velocity to inherit while the point itself is still.
    pub velocity: Vec3,
    pub life: f32,
    pub flies: bool,
    /// Its places and floor are already the engine's, as those of an effect that a particle starts are.
    pub projected: bool,
    pub tint: Option<Color>,
    /// Whether a body or a weapon threw it, or a drop of blood did.
    pub is_from_body: bool,
    pub scale: f32,
    pub floor: Option<f32>,
    /// Multiplies the number of particles in each burst.
    pub amount: f32,
    /// Multiplies their speed.
    pub force: f32,
    /// Multiplies their size.
    pub girth: f32,
    pub layer: Option<std::sync::Arc<str>>,
    pub land: Vec<Launch>,
}

impl Launch {
    const MAX_LANDINGS: usize = 64;

    /// One plain burst.
    pub fn new(effect: usize, key: Key, at: Vec3) -> Self {
        Self {
            effect,
            key,
            at,
            to: None,
            dir: None,
            normal: None,
            velocity: Vec3::ZERO,
            life: 0.0,
            flies: false,
            projected: false,
            tint: None,
            is_from_body: false,
            scale: 1.0,
            floor: None,
            amount: 1.0,
            force: 1.0,
            girth: 1.0,
            layer: None,
            land: Vec::new(),
        }
    }

    /// Checks a spawn. `key` serves if it has no seed.
    pub(super) fn check(effects: &Effects, spawn: &Spawn, key: Key) -> Result<Self, Error> {
        let at = effects.space.place(&spawn.at).map_err(|cause| Error::invalid("at", cause))?;
        Self::check_at(effects, spawn, key, at, &mut { Self::MAX_LANDINGS })
    }

    fn check_at(effects: &Effects, spawn: &Spawn, key: Key, at: Vec3, room: &mut usize) -> Result<Self, Error> {
        let index = effects.index(&spawn.effect)?;
        let mut launch = Self::new(index, spawn.seed.map_or(key, |seed| Key(seed).named("seed")), at);
        launch.aim(effects.space, spawn)?;
        let (effect, name) = (&effects.effects[index], format_args!("effect {:?}", spawn.effect));
        ensure(
            launch.dir.is_some() || !effect.needs_dir,
            name,
            "has a `spread` but no direction: give the spawn a `dir`",
        )?;
        ensure(launch.normal.is_some() || !effect.needs_normal, name, "has an `aim`: give the spawn a `normal`")?;
        ensure(launch.to.is_some() || !effect.needs_to, name, "has a `beam`: give the spawn a `to`")?;
        ensure((0.0..=1e6).contains(&spawn.scale), "scale", "must be from 0 to a million")?;
        ensure(
            spawn.floor.is_none_or(|floor| within_reason(Vec3::splat(floor))),
            "floor",
            "must be finite, and within a billion of 0",
        )?;
        ensure(spawn.layer.is_none() || effects.space.is_flat(), "layer", "is for 2D only")?;
        (launch.tint, launch.scale, launch.floor) = (spawn.tint, spawn.scale, spawn.floor);
        launch.layer = spawn.layer.as_deref().map(Into::into);
        if let Some(speed) = spawn.fly {
            let to = launch.to.ok_or_else(|| Error::invalid("fly", "needs a `to`"))?;
            ensure(speed > 0.0 && speed.is_finite(), "fly", "must be a speed above 0")?;
            ensure(spawn.from.is_none(), "fly", "cannot go with `from`")?;
            (launch.flies, launch.life) = (true, at.distance(to) / speed);
        }
        for (index, landing) in spawn.land.iter().enumerate() {
            *room = room
                .checked_sub(1)
                .ok_or_else(|| Error::invalid("land", "holds more than the limit of 64 effects in all"))?;
            ensure(landing.from.is_none(), "land", "cannot hold a `from`")?;
            let key = launch.key.named("land").with(index as u64);
            launch.land.push(Self::check_at(effects, landing, key, launch.to.unwrap_or(at), room)?);
        }
        Ok(launch)
    }

    /// Takes the keys, other than `at`, that may be written while an effect runs.
    pub(super) fn aim(&mut self, space: Space, spawn: &Spawn) -> Result<(), Error> {
        let direction = |key: &str, numbers: Option<&[f32]>| {
            let unit =
                |numbers| space.vector(numbers)?.try_normalize().ok_or("has no direction: it is all zeros".to_owned());
            numbers.map(unit).transpose().map_err(|cause| Error::invalid(key, cause))
        };
        let (dir, normal) = (direction("dir", spawn.dir.as_deref())?, direction("normal", spawn.normal.as_deref())?);
        let to = spawn.to.map(|to| space.place(&to)).transpose().map_err(|cause| Error::invalid("to", cause))?;
        ensure((0.0..=f32::MAX).contains(&spawn.life), "life", "must be a finite number of seconds, 0 or more")?;
        (self.dir, self.normal, self.to) = (dir.or(self.dir), normal.or(self.normal), to.or(self.to));
        self.life = if spawn.from.is_some() { f32::INFINITY } else { spawn.life };
        Ok(())
    }

    /// The most seconds after its life ends that anything of it, or of what it lands as, can be alive.
    pub(super) fn linger(&self, effects: &Effects) -> f32 {
        let landings = self.land.iter().map(|landing| landing.life + landing.linger(effects));
        // Each effect that another starts begins on a whole step, so a chain of them runs a little late.
        landings.fold(effects.effects[self.effect].linger, f32::max) + 0.1
    }

    pub(crate) fn shift(&mut self, by: Vec3) {
        (self.at, self.to, self.floor) =
            (self.at + by, self.to.map(|to| to + by), self.floor.map(|floor| floor + by.y));
        self.land.iter_mut().for_each(|landing| landing.shift(by));
    }
}

/// An effect that is emitting, or whose particles may still need it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Running {
    pub serial: u64,
    pub launch: Launch,
    /// Whole steps since it was thrown.
    pub age: u64,
    /// Its point one step ago, in the caller's terms.
    pub before: Vec3,
    /// Its point now.
    pub now: Vec3,
    /// The seconds that its whole flight takes.
    pub flight: f32,
    /// Seconds after its life ends for which it is still needed.
    pub linger: f32,
    /// Bursts that were due before this many seconds have left nothing alive, and are not replayed.
    pub forgotten: f64,
}

impl Running {
    pub fn new(serial: u64, launch: Launch, effects: &Effects) -> Self {
        let effect = &effects.effects[launch.effect];
        // A particle asks its effect for its stage layer, as well as for what ties it to the effect's point.
        let asked_for = if launch.layer.is_some() { effect.longest_life } else { effect.longest_tied_life };
        let (at, flight, linger) = (launch.at, launch.life, effect.last_start as f32 + asked_for + 0.01);
        Self { serial, launch, age: 0, before: at, now: at, flight, linger, forgotten: 0.0 }
    }

    /// Moves on to `age`, at `seconds`.
    pub fn advance(&mut self, age: u64, seconds: f64) {
        (self.age, self.before) = (age, self.now);
        self.now = self.point_at(seconds);
    }

    /// Its point at the end of the step that ends at `seconds`.
    pub fn point_at(&self, seconds: f64) -> Vec3 {
        self.flown(seconds).unwrap_or(self.launch.at)
    }

    /// The space that its places are in.
    pub fn space(&self, of_file: Space) -> Space {
        if self.launch.projected { Space::World } else { of_file }
    }

    /// Its point, velocity and floor, in the engine, for a burst that was `due` and is now `late` seconds old.
    /// Each burst leaves from where the point was at its own moment, so a fast emitter spaces them evenly.
    pub fn origin(&self, space: Space, due: f64, late: f32, dt: f32) -> (Vec3, Vec3, f32) {
        let space = self.space(space);
        let place = self.flown(due).unwrap_or(self.now.lerp(self.before, (late / dt).min(1.0)));
        let velocity = match self.launch.to.filter(|_| self.launch.flies && self.flight > 0.0) {
            Some(to) => (space.project(to) - space.project(self.launch.at)) / self.flight,
            None if self.now == self.before => self.launch.velocity,
            None => (space.project(self.now) - space.project(self.before)) / dt,
        };
        let floor = self.launch.floor.map_or(f32::NEG_INFINITY, |height| space.floor(place, height));
        (space.project(place), velocity, floor)
    }

    /// Its point at `seconds`, if it flies.
    fn flown(&self, seconds: f64) -> Option<Vec3> {
        let to = self.launch.to.filter(|_| self.launch.flies)?;
        let flown = (seconds as f32).min(self.launch.life);
        Some(if flown < self.flight { self.launch.at.lerp(to, flown / self.flight) } else { to })
    }

    pub fn has_ended(&self, seconds: f64) -> bool {
        seconds + f64::from(TIME_SLACK) >= f64::from(self.launch.life)
    }

    /// The numbers of an emitter's bursts that are due after `start` seconds, up to and including `end`.
    pub fn bursts(&self, birth: &Birth, start: f64, end: f64) -> Range<u64> {
        let slack = f64::from(TIME_SLACK) / 10.0;
        let start = if birth.life.is_some() && self.forgotten > 0.0 { start.max(self.forgotten) } else { start };
        let due_by = |seconds: f64| match (seconds - birth.after, birth.every) {
            (..0.0, _) => 0,
            (_, None) => 1,
            (since, Some(every)) => ((since / every) as u64).saturating_add(1),
        };
        // The first burst always fires. Later ones must be due before the effect's life is over.
        let life = f64::from(self.launch.life);
        let in_life = due_by(life * (1.0 - 1e-7) - slack).max(1);
        due_by(start + slack)..due_by(end + slack).min(in_life)
    }
}
