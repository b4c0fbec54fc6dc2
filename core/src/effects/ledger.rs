//! The gameplay side of effects: a small list that a server sends and any number of viewers follow.

use serde::{Deserialize, Serialize};

use super::running::Launch;
use crate::json::Version1;
use crate::rolls::Key;
use crate::{Coordinates, Effects, Error, Spawn, StateHash, StepRate};

/// The effects that are running, without their particles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    version: Version1,
    rate: StepRate,
    seed: u64,
    /// The fewest seconds that an entry stays, so that every viewer sees it. It does not lengthen emission.
    pub hold: f32,
    next: u64,
    /// In order of id.
    live: Vec<Entry>,
}

/// One effect on a [`Ledger`], or one that a viewer threw for itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    id: u64,
    /// What was thrown. Write its `at`, `dir` or `to` to move the effect, and its `life` to stop it,
    /// unless it has a `from`.
    pub spawn: Spawn,
    pub(super) age: u64,
    linger: f32,
    /// How often it has been teleported.
    pub(super) jumps: u32,
}

impl Entry {
    pub(super) fn new(id: u64, mut spawn: Spawn, launch: &Launch, effects: &Effects) -> Self {
        if launch.flies {
            spawn.life = launch.life;
        }
        Self { id, spawn, age: 0, linger: launch.linger(effects), jumps: 0 }
    }

    /// Its number, which is never used again.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Moves it with no trail of particles along the way.
    pub fn teleport(&mut self, to: impl Into<Coordinates>) {
        self.spawn.at = to.into();
        self.jumps = self.jumps.wrapping_add(1);
    }

    pub(super) fn stop(&mut self, rate: StepRate) {
        let now = rate.time_of(self.age) as f32;
        self.spawn.life = if self.spawn.from.take().is_some() { now } else { self.spawn.life.min(now) };
    }

    /// Follows its `from`, and stops if that is gone.
    pub(super) fn track(&mut self, rate: StepRate, place_of: impl Fn(u64) -> Option<Coordinates>) {
        match self.spawn.from.map(place_of) {
            Some(Some(at)) if self.age == 0 && at != self.spawn.at => self.teleport(at),
            Some(Some(at)) => self.spawn.at = at,
            Some(None) => self.stop(rate),
            None => {}
        }
    }

    /// Ages it by a step. Returns whether anything of it can still be alive, or it is younger than `hold`.
    pub(super) fn age(&mut self, rate: StepRate, hold: f32) -> bool {
        self.age = self.age.saturating_add(1);
        self.spawn.from.is_some() || (rate.time_of(self.age) as f32) < hold.max(self.spawn.life.max(0.0) + self.linger)
    }
}

impl Ledger {
    /// An empty ledger, which holds entries for half a second. `seed` and an entry's id decide its particles.
    pub fn new(rate: StepRate, seed: u64) -> Self {
        Self { version: Version1, rate, seed, hold: 0.5, next: 1, live: Vec::new() }
    }

    /// An empty ledger with this one's rate and seed.
    #[doc(hidden)]
    pub fn emptied(&self) -> Self {
        Self::new(self.rate, self.seed)
    }

    /// Throws an effect.
    pub fn emit(&mut self, effects: &Effects, spawn: Spawn) -> Result<&mut Entry, Error> {
        let launch = Launch::check(effects, &spawn, self.key(self.next))?;
        let entry = Entry::new(self.next, spawn, &launch, effects);
        self.next = self.next.wrapping_add(1);
        Ok(self.live.push_mut(entry))
    }

    /// The entry of this id, until it has left the ledger.
    pub fn entry(&mut self, id: u64) -> Option<&mut Entry> {
        self.live.binary_search_by_key(&id, Entry::id).ok().map(|index| &mut self.live[index])
    }

    /// Ends an effect's emission now, even if it has a `from`. Its particles live on.
    pub fn stop(&mut self, id: u64) {
        let rate = self.rate;
        if let Some(entry) = self.entry(id) {
            entry.stop(rate);
        }
    }

    /// Every entry, oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.live
    }

    /// Ages every entry by one step, and drops those of which nothing can be left. `place_of` says where the thing
    /// that a `from` names is, or `None` once it is gone.
    pub fn step(&mut self, place_of: impl Fn(u64) -> Option<Coordinates>) {
        let (rate, hold) = (self.rate, self.hold);
        self.live.retain_mut(|entry| {
            entry.track(rate, &place_of);
            entry.age(rate, hold)
        });
    }

    /// Makes the point `to` the origin of a 3D ledger's places.
    pub fn shift_origin(&mut self, to: impl Into<[f32; 3]>) -> Result<(), Error> {
        let by = crate::math::origin_shift(to.into())?;
        self.live.iter_mut().for_each(|entry| entry.spawn.shift(by));
        Ok(())
    }

    /// Its JSON, less any entry into which a host has written numbers that JSON does not have.
    pub(crate) fn to_json(&self) -> String {
        let reads_back = |entry: &Entry| serde_json::to_value(entry).and_then(serde_json::from_value::<Entry>).is_ok();
        let live = self.live.iter().filter(|entry| reads_back(entry)).cloned().collect();
        let hold = if self.hold > 0.0 { self.hold.min(f32::MAX) } else { 0.0 };
        serde_json::to_string(&Self { live, hold, ..*self }).unwrap_or_default()
    }

    /// Adds this state to a hash.
    pub fn add_to(&self, hash: &mut StateHash) {
        hash.number(self.next);
        for Entry { id, spawn, age, .. } in &self.live {
            hash.number(*id)
                .number(*age)
                .number(Key(0).named(&spawn.effect).0)
                .floats(&spawn.at)
                .floats(&[spawn.life, spawn.scale]);
            for vector in [&spawn.dir, &spawn.normal, &spawn.to] {
                hash.number(vector.is_some()).floats(vector.as_deref().unwrap_or_default());
            }
            for number in [spawn.from, spawn.seed] {
                hash.number(number.is_some()).number(number.unwrap_or(0));
            }
        }
    }

    pub(super) fn key(&self, id: u64) -> Key {
        Key(self.seed).named("ledger").with(id)
    }
}
