//! One viewer's particles.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::drawn::DrawnPool;
use super::looks::Looks;
use super::running::Launch;
use super::sim::{BloodRule, Sim};
use super::slack::REVIEW_SECONDS;
use crate::color::linear_from_srgb;
use crate::ignored::require;
use crate::rolls::Key;
use crate::scenery::Probe;
use crate::workers::{Crew, Workers};
use crate::{
    Coordinates, Effects, Entry, Error, IgnoreReason, Ignored, Ledger, Scenery, Spawn, StateHash, StepRate, Trigger,
};

/// Names an effect that a viewer threw for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EffectId(u64);

/// A particle as it is now, in its effects' own space. In 2D each vector's third number is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Particle {
    /// Where it is drawn.
    pub position: [f32; 3],
    /// Its velocity.
    pub velocity: [f32; 3],
    /// What its picture's size is multiplied by.
    pub size: f32,
    /// Its drawn width and height.
    pub extent: [f32; 2],
    /// Radians that `spin` has turned it.
    pub rotation: f32,
    /// Seconds that it has lived.
    pub age: f32,
    /// Seconds that it will live.
    pub life: f32,
    /// Its sRGB colour and its opacity, before `gain`.
    pub color: [f32; 4],
}

/// The point light of one particle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ParticleLight {
    /// Where it is.
    pub position: [f32; 3],
    /// Its linear colour.
    pub color: [f32; 3],
    /// Candelas, times the particle's opacity.
    pub intensity: f32,
    /// Metres at which it ends, or 0 for no end.
    pub distance: f32,
    /// The power of distance by which it falls off.
    pub decay: f32,
}

/// The litres in particles that stain. What is neither flying nor has landed has been lost.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct DropLitres {
    pub thrown: f64,
    pub landed: f64,
    pub flying: f64,
}

/// A running effect that an entry steers.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Link {
    id: u64,
    serial: u64,
    jumps: u32,
}

/// Which of a viewer's two sets an effect is in.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Set {
    /// The same for every viewer, and hashed.
    Shared,
    /// Unseeded effects, and sources near the focus. It never takes room from the shared set.
    Own,
}

/// The particles that one viewer shows: of a [`Ledger`]'s effects, of the file's sources, and of its own.
#[derive(Clone)]
pub struct Particles {
    sims: [Sim; 2],
    /// Where a late effect is replayed.
    scratch: Sim,
    followed: Vec<Link>,
    thrown: Vec<(Entry, Set, Link)>,
    next_id: u64,
    seed: u64,
    steps: u64,
    focus: Option<Vec3>,
    /// Where the origin of the file's sources now is.
    origin: Vec3,
    ignored: Ignored,
    crew: Crew,
}

impl Particles {
    /// No particles yet. `seed` decides what the file's sources throw.
    pub fn new(effects: &Arc<Effects>, rate: StepRate, seed: u64) -> Self {
        let scratch = Sim::new(effects.clone(), rate);
        let sims = [scratch.clone(), scratch.clone()];
        Self {
            sims,
            scratch,
            followed: Vec::new(),
            thrown: Vec::new(),
            next_id: 0,
            seed,
            steps: 0,
            focus: None,
            origin: Vec3::ZERO,
            ignored: Ignored::default(),
            crew: Crew::default(),
        }
    }

    /// Lends threads to every [`Self::step`] from now on, or takes them back. They change no result.
    pub fn set_workers(&mut self, workers: Option<Arc<dyn Workers>>) {
        self.crew = Crew::new(workers);
    }

    /// Throws an effect for this viewer alone. Without a seed its rolls are random.
    pub fn emit(&mut self, spawn: Spawn) -> Result<EffectId, Error> {
        let effects = self.effects().clone();
        let launch = Launch::check(&effects, &spawn, Key(RandomState::new().hash_one(self.next_id)))?;
        let set = if spawn.seed.is_some() { Set::Shared } else { Set::Own };
        self.next_id += 1;
        let entry = Entry::new(self.next_id, spawn, &launch, &effects);
        let serial = self.sim(set).start(launch);
        self.thrown.push((entry, set, Link { id: self.next_id, serial, jumps: 0 }));
        Ok(EffectId(self.next_id))
    }

    /// An effect that this viewer threw, to move or stop it, while anything of it can be alive.
    pub fn entry(&mut self, id: EffectId) -> Option<&mut Entry> {
        self.thrown.iter_mut().map(|(entry, ..)| entry).find(|entry| entry.id() == id.0)
    }

    /// Ends the emission of an effect that this viewer threw, even if it has a `from`. Its particles live on.
    pub fn stop(&mut self, id: EffectId) {
        let rate = self.scratch.rate;
        self.entry(id).into_iter().for_each(|entry| entry.stop(rate));
    }

    /// Moves this viewer's own effects to the things that their `from` names, and stops those whose thing is gone.
    pub fn track(&mut self, place_of: impl Fn(u64) -> Option<Coordinates>) {
        self.thrown.iter_mut().for_each(|(entry, ..)| entry.track(self.scratch.rate, &place_of));
    }

    /// Tells the file's sources that something happened to a weapon or a kind of body named `of`. Viewers that give
    /// the same `seed` see the same particles.
    pub fn trigger(&mut self, of: &str, trigger: Trigger, seed: u64) {
        let effects = self.effects().clone();
        if !trigger.is_sane(effects.space) {
            return self.ignored.note(IgnoreReason::BadValue);
        }
        for launch in effects.sources.iter().filter_map(|source| source.answer(effects.space, of, trigger, seed)) {
            self.start(launch);
        }
    }

    /// Sets the point, usually the camera, that sources with `near` stay close to. Until then they throw nothing.
    pub fn set_focus(&mut self, focus: impl Into<Coordinates>) {
        self.focus = self.effects().space.place(&focus.into()).ok();
        self.ignored.unless(require(self.focus.is_some(), IgnoreReason::BadValue));
    }

    /// Moves on by one step, to where `ledger` stands. A viewer that has had no new ledger gives the last one, or
    /// none. An entry that is new to it appears as it would be had it been followed from its start.
    pub fn step(&mut self, ledger: Option<&Ledger>, scenery: Option<&dyn Scenery>) {
        let mut probe = scenery.map(Probe::new);
        self.advance(ledger, probe.as_mut(), &self.crew.clone());
        self.ignored.note_many(IgnoreReason::BadAnswer, probe.map_or(0, |probe| probe.bad_answers));
    }

    pub(crate) fn advance(&mut self, ledger: Option<&Ledger>, mut probe: Option<&mut Probe>, crew: &Crew) {
        let rate = self.scratch.rate;
        self.thrown.retain_mut(|(entry, set, link)| {
            self.ignored.unless(link.steer(&mut self.sims[*set as usize], Some(entry)));
            entry.age(rate, 0.0)
        });
        if let Some(entries) = ledger.map(Ledger::entries) {
            self.followed.retain_mut(|link| {
                let entry = entries.binary_search_by_key(&link.id, Entry::id).ok().map(|index| &entries[index]);
                self.ignored.unless(link.steer(&mut self.sims[Set::Shared as usize], entry));
                entry.is_some()
            });
        }
        self.sim(Set::Shared).step(probe.as_deref_mut(), crew);
        if let Some(ledger) = ledger {
            self.adopt(ledger, probe.as_deref_mut());
        }
        self.sim(Set::Own).step(probe.as_deref_mut(), crew);
        let (effects, span) = (self.effects().clone(), [self.steps, self.steps + 1].map(|steps| rate.time_of(steps)));
        for source in &effects.sources {
            for launch in
                source.due(span, self.seed, self.origin, self.focus, probe.as_deref().map(|probe| probe.scenery))
            {
                self.sim(if source.follows_focus() { Set::Own } else { Set::Shared }).start(launch);
            }
        }
        self.sim(Set::Own).trim();
        self.steps += 1;
        if self.steps.is_multiple_of(rate.steps_in(REVIEW_SECONDS)) {
            self.sims.iter_mut().chain([&mut self.scratch]).for_each(Sim::shed_slack);
        }
    }

    fn adopt(&mut self, ledger: &Ledger, mut probe: Option<&mut Probe>) {
        for entry in ledger.entries() {
            let Err(place) = self.followed.binary_search_by_key(&entry.id(), |link| link.id) else { continue };
            let shared = &mut self.sims[Set::Shared as usize];
            // An entry that this viewer's file cannot play is passed over, once.
            let launch = Launch::check(&shared.effects, &entry.spawn, ledger.key(entry.id())).map_err(|_| {
                shared.effects.find(&entry.spawn.effect).map_or(IgnoreReason::UnknownEffect, |_| IgnoreReason::BadValue)
            });
            let serial = self.ignored.unless(launch).map_or(0, |launch| {
                shared.start_late(launch, entry.age.min(u64::MAX / 2), &mut self.scratch, probe.as_deref_mut())
            });
            let mut link = Link { id: entry.id(), serial, jumps: entry.jumps };
            self.ignored.unless(link.steer(shared, Some(entry)));
            self.followed.insert(place, link);
        }
    }

    fn sim(&mut self, set: Set) -> &mut Sim {
        let [shared, own] = &mut self.sims;
        own.cap = shared.cap.saturating_sub(shared.len());
        &mut self.sims[set as usize]
    }

    /// The number of live particles.
    pub fn len(&self) -> usize {
        self.sims.iter().map(Sim::len).sum()
    }

    /// Whether no particle is alive.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number of particles that found no room.
    pub fn dropped(&self) -> u64 {
        self.sims.iter().map(|sim| sim.dropped).sum()
    }

    /// The ledger entries, triggers and answers of the scenery that it has passed over so far, by reason.
    pub fn ignored(&self) -> Ignored {
        self.ignored
    }

    /// Every live particle, in no order.
    pub fn iter(&self) -> impl Iterator<Item = Particle> {
        let space = self.effects().space;
        self.drawn_pools(1.0).flat_map(DrawnPool::particles).map(move |drawn| Particle {
            position: space.flip(drawn.position).into(),
            velocity: space.flip(drawn.velocity).into(),
            size: drawn.size,
            extent: (drawn.picture.size * drawn.size).into(),
            rotation: drawn.rotation,
            age: drawn.age,
            life: drawn.life,
            color: drawn.color.into(),
        })
    }

    /// Adds the particles that every viewer has to a hash, whatever order they are kept in.
    pub fn add_to(&self, hash: &mut StateHash) {
        let particles = self.sims[Set::Shared as usize].pools.iter().flat_map(|pool| pool.iter());
        let each = particles.map(|(hot, cold)| {
            let numbers = [hot.position.extend(hot.age).to_array(), hot.velocity.extend(hot.size).to_array()];
            numbers.as_flattened().iter().fold(cold.key, |key, n| key.with(n.to_bits())).0
        });
        hash.number(each.fold(0, u64::wrapping_add));
    }

    pub(crate) fn effects(&self) -> &Arc<Effects> {
        &self.scratch.effects
    }

    /// Takes all that is drawn of `source`. What it then holds can be drawn, and not stepped.
    pub(crate) fn copy_drawn_from(&mut self, source: &Self) {
        self.scratch.effects.clone_from(source.effects());
        self.sims.iter_mut().zip(&source.sims).for_each(|(copy, source)| copy.copy_drawn_from(source));
    }

    pub(crate) fn set_blood(&mut self, rule: BloodRule) {
        self.sims.iter_mut().chain([&mut self.scratch]).for_each(|sim| sim.set_blood(rule));
    }

    /// Throws an effect that every viewer has, and returns its serial number.
    pub(crate) fn start(&mut self, launch: Launch) -> u64 {
        self.sim(Set::Shared).start(launch)
    }

    /// Keeps an effect from [`Self::start`] emitting through the next step, and lends it out to be steered.
    pub(crate) fn prolong(&mut self, serial: u64) -> Option<&mut Launch> {
        let rate = self.scratch.rate;
        let running = self.sim(Set::Shared).find_mut(serial)?;
        running.launch.life = rate.time_of(running.age + 2) as f32;
        Some(&mut running.launch)
    }

    /// Lends out an effect from [`Self::start`] to be steered.
    pub(crate) fn steer(&mut self, serial: u64) -> Option<&mut Launch> {
        Some(&mut self.sim(Set::Shared).find_mut(serial)?.launch)
    }

    /// Drops up to `count` of the oldest particles that every viewer has.
    pub(crate) fn evict(&mut self, count: usize) {
        self.sim(Set::Shared).evict(count);
    }

    /// Counts particles that were never thrown for want of room.
    pub(crate) fn forgo(&mut self, count: u64) {
        self.sim(Set::Shared).dropped += count;
    }

    /// Holds the number of particles to `most`, or to the file's own cap if that is lower, and drops any beyond it. A
    /// [`Gore`](crate::Gore) does this for its own, from its settings.
    pub fn set_capacity(&mut self, most: usize) {
        self.limit(most);
        self.sim(Set::Shared).trim();
    }

    /// Holds new particles to `most`, or to the file's own cap if that is lower.
    pub(crate) fn limit(&mut self, most: usize) {
        self.sims[Set::Shared as usize].cap = most.min(self.effects().cap);
    }

    /// The number of particles that every viewer has.
    pub(crate) fn shared_len(&self) -> usize {
        self.sims[Set::Shared as usize].len()
    }

    pub(crate) fn clear(&mut self) {
        self.sims.iter_mut().for_each(Sim::clear);
        self.followed.clear();
    }

    /// The blood of the particles that every viewer has.
    pub(crate) fn litres(&self) -> DropLitres {
        let sim = &self.sims[Set::Shared as usize];
        DropLitres { thrown: sim.thrown, landed: sim.landed, flying: sim.flying() }
    }

    /// The particles that landed in the last step and leave a stain.
    pub(crate) fn landings(&self) -> &[super::Landing] {
        &self.sims[Set::Shared as usize].landings
    }

    pub(crate) fn lights(&self, blend: f32) -> impl Iterator<Item = ParticleLight> {
        let lit = self.drawn_pools(blend).filter_map(|pool| Some((pool, pool.layer.look.light?)));
        lit.flat_map(|(pool, light)| {
            pool.particles().map(move |drawn| ParticleLight {
                position: drawn.position.into(),
                color: linear_from_srgb(drawn.color.truncate()).into(),
                intensity: light.intensity * drawn.color.w,
                distance: light.distance,
                decay: light.decay,
            })
        })
    }

    /// Those of each emitter that has any.
    pub(crate) fn drawn_pools(&self, blend: f32) -> impl Iterator<Item = DrawnPool<'_>> {
        self.sims.iter().flat_map(move |sim| {
            let pools = sim.pools.iter().zip(&sim.effects.layers).filter(|(pool, _)| pool.len() > 0);
            pools.map(move |(pool, layer)| DrawnPool { sim, pool, layer, blend })
        })
    }

    /// Works out only the size and colour of every particle, for the benchmarks.
    pub(crate) fn for_each_look(&self, blend: f32, mut each: impl FnMut(&Looks)) {
        self.drawn_pools(blend).for_each(|pool| pool.looks().for_each(|looks| each(&looks)));
    }

    /// Adds `by` to every place of a 3D file's particles, effects and sources.
    pub(crate) fn shift(&mut self, by: Vec3) {
        self.sims.iter_mut().for_each(|sim| sim.shift(by));
        self.thrown.iter_mut().for_each(|(entry, ..)| entry.spawn.shift(by));
        (self.focus, self.origin) = (self.focus.map(|focus| focus + by), self.origin + by);
    }
}

/// For `#[serde(with)]`, which keeps the layout of a checkpoint out of the public interface.
pub(crate) mod stored {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Particles;

    pub fn serialize<S: Serializer>(all: &Particles, writer: S) -> Result<S::Ok, S::Error> {
        let Particles { sims, scratch, followed, thrown, next_id, seed, steps, focus, origin, ignored, crew: _ } = all;
        (sims, scratch, followed, thrown, next_id, seed, steps, focus, origin, ignored).serialize(writer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<Particles, D::Error> {
        let (sims, scratch, followed, thrown, next_id, seed, steps, focus, origin, ignored) =
            Deserialize::deserialize(reader)?;
        let crew = Default::default();
        Ok(Particles { sims, scratch, followed, thrown, next_id, seed, steps, focus, origin, ignored, crew })
    }

    pub mod optional {
        use super::*;

        pub fn serialize<S: Serializer>(all: &Option<Particles>, writer: S) -> Result<S::Ok, S::Error> {
            #[derive(Serialize)]
            struct Lent<'a>(#[serde(with = "super")] &'a Particles);
            all.as_ref().map(Lent).serialize(writer)
        }

        pub fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<Option<Particles>, D::Error> {
            #[derive(Deserialize)]
            struct Read(#[serde(with = "super")] Particles);
            Ok(Option::deserialize(reader)?.map(|Read(all)| all))
        }
    }
}

impl Link {
    /// Passes on what has been written to an entry. An effect whose entry has gone stops.
    fn steer(&mut self, sim: &mut Sim, entry: Option<&Entry>) -> Result<(), IgnoreReason> {
        let (space, rate) = (sim.effects.space, sim.rate);
        let Some(running) = sim.find_mut(self.serial) else { return Ok(()) };
        let Some(entry) = entry else {
            running.launch.life = running.launch.life.min(rate.time_of(running.age) as f32);
            return Ok(());
        };
        // Nonsense that a host has written leaves the effect as it was.
        let aimed = running.launch.aim(space, &entry.spawn).ok();
        let at = aimed.and(space.place(&entry.spawn.at).ok()).ok_or(IgnoreReason::BadValue)?;
        running.launch.at = at;
        // Nothing in a game moves this fast, in metres or in stage pixels a second, except by teleporting.
        let fastest = if space.is_flat() { 30_000.0 } else { 600.0 };
        let jumped = std::mem::replace(&mut self.jumps, entry.jumps) != entry.jumps;
        if !running.launch.flies && (jumped || at.distance(running.now) > fastest * rate.seconds()) {
            running.now = at;
        }
        Ok(())
    }
}
