//! Blood in the air, with the room for particles shared out fairly.
//!
//! There are three ways to throw it. A *spray* comes from a hit or a death, and waits to learn how many others want room
//! in its step. A *stream* goes on from step to step, as a jet does. A *puff* is one small burst out of the streams' room.

mod sources;

use std::sync::{Arc, LazyLock};

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::context::Context;
use crate::effects::{BloodRule, DropLitres, Landing, Launch};
use crate::rolls::Key;
use crate::scenery::Probe;
use crate::{Effects, Error, IgnoreReason, Ignored, Ledger, Particles, Space, StateHash};

/// The share of the capacity that bleeding, spurts and vomit may fill.
const STREAM_SHARE: f32 = 0.6;
/// The share of the capacity that the deaths of one step may clear for themselves.
const DEATH_SHARE: f32 = 0.75;
/// The share of the free room that the hits of one step may take.
const HIT_SHARE: f32 = 0.5;
/// The share of the room that is cleared for deaths that they are granted. Rounding each layer's count up takes the rest.
const GRANTED_SHARE: f32 = 0.8;

/// Gristle's own effects, whose names start with `blood/`, `fire/`, `acid/` or `sparks/`.
static BLOOD_EFFECTS: LazyLock<Arc<Effects>> = LazyLock::new(|| {
    Effects::from_json(include_str!("../../../data/blood.json"), Space::World, |_| Ok::<_, Error>(None))
        .expect("the embedded effects load")
});

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Priority {
    Hit,
    /// It pushes older particles out, and so is never dropped.
    Death,
}

/// Which file an effect is from.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Library {
    Blood,
    Authored,
}

/// An effect that is ready to throw.
#[derive(Clone, Serialize, Deserialize)]
struct Emission {
    launch: Launch,
    library: Library,
}

/// Every particle of a [`Gore`](crate::Gore).
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Sprays {
    /// The particles of Gristle's own effects.
    #[serde(with = "crate::effects::stored_particles")]
    pub droplets: Particles,
    /// The particles of the host's effects file.
    #[serde(with = "crate::effects::stored_particles::optional")]
    pub authored: Option<Particles>,
    /// The sprays of this step that have yet to be thrown.
    pending: Vec<(Priority, Emission)>,
    /// Particles that streams may still throw in this step.
    stream_room: f32,
    ignored: Ignored,
    /// The share of its blood that each new effect gets, and about how many litres they have been given so far.
    pub flow: f32,
    pub promised: f64,
    /// Those of the effects files that have been replaced.
    retired: DropLitres,
}

impl Sprays {
    pub(super) fn new(context: &Context) -> Self {
        Self {
            droplets: Particles::new(&BLOOD_EFFECTS, context.rate, context.seed.0),
            authored: None,
            pending: Vec::new(),
            stream_room: 0.0,
            ignored: Ignored::default(),
            flow: 1.0,
            promised: 0.0,
            retired: DropLitres::default(),
        }
    }

    /// Plays a host's effects beside the blood, in place of any earlier ones.
    pub(super) fn set_authored(&mut self, effects: &Arc<Effects>, context: &Context) {
        self.ignored = self.ignored + self.authored.as_ref().map(Particles::ignored).unwrap_or_default();
        self.retired = self.authored.iter().fold(self.retired, |sum, old| DropLitres { flying: 0.0, ..add(sum, old) });
        self.authored.insert(Particles::new(effects, context.rate, context.seed.0)).shift(context.origin);
        self.follow_settings(context);
    }

    pub(super) fn follow_settings(&mut self, context: &Context) {
        let rule = BloodRule { is_off: !context.bleeds(), color: context.settings.force_color };
        self.authored.iter_mut().chain([&mut self.droplets]).for_each(|particles| particles.set_blood(rule));
    }

    /// The names of the effects that a weapon or a profile may give.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.all().flat_map(|particles| particles.effects().names())
    }

    /// What the `blood` setting multiplies an effect by. One with no blood in it is left as it is.
    pub(super) fn factor(&mut self, effect: &str, context: &Context) -> f32 {
        let found = self.look_up(effect);
        let is_scaled = found.is_some_and(|(index, library)| self.is_scaled(index, library, context));
        if is_scaled { context.settings.blood.factor() } else { 1.0 }
    }

    fn is_scaled(&mut self, effect: usize, library: Library, context: &Context) -> bool {
        context.bleeds() && self.particles(library).effects().has_blood(effect)
    }

    /// The host's particles, if it has any, and then the droplets.
    pub(super) fn all(&self) -> impl Iterator<Item = &Particles> {
        self.authored.iter().chain([&self.droplets])
    }

    pub(super) fn ignored(&self) -> Ignored {
        self.all().fold(self.ignored, |sum, particles| sum + particles.ignored())
    }

    pub(super) fn litres(&self) -> DropLitres {
        self.all().fold(self.retired, add)
    }

    /// Notes the blood of an effect that is to run for `seconds`, with its first bursts if it `is_new`.
    fn promise(&mut self, emission: &Emission, is_new: bool, seconds: f32) {
        let launch = &emission.launch;
        let [once, steadily] = self.particles(emission.library).effects().litres(launch.effect);
        let size = launch.scale * launch.girth;
        self.promised +=
            f64::from((once * f32::from(is_new) + steadily * seconds) * launch.amount * size * size * size);
    }

    fn particles(&mut self, library: Library) -> &mut Particles {
        self.authored.as_mut().filter(|_| library == Library::Authored).unwrap_or(&mut self.droplets)
    }

    fn authored_count(&self) -> usize {
        self.authored.as_ref().map_or(0, Particles::shared_len)
    }

    fn live_count(&self) -> usize {
        self.droplets.len() + self.authored_count()
    }

    /// An effect's index and file. The host's effects come before Gristle's own.
    fn look_up(&self, name: &str) -> Option<(usize, Library)> {
        let authored = self.authored.as_ref().and_then(|particles| particles.effects().find(name));
        let found = authored.map(|index| (index, Library::Authored));
        found.or_else(|| Some((self.droplets.effects().find(name)?, Library::Blood)))
    }

    /// The same, if particles are on.
    fn find_effect(&mut self, name: &str, context: &Context) -> Option<(usize, Library)> {
        context.settings.particles.then_some(())?;
        self.ignored.unless(self.look_up(name).ok_or(IgnoreReason::UnknownEffect))
    }

    /// An effect at `at`, once `adjust` has had its say, with as much blood as the settings ask for.
    fn prepare(
        &mut self,
        effect: &str,
        key: Key,
        at: Vec3,
        context: &Context,
        adjust: impl FnOnce(&mut Launch),
    ) -> Option<Emission> {
        let (index, library) = self.find_effect(effect, context)?;
        let mut launch = Launch { is_from_body: true, ..Launch::new(index, key.named(effect), at) };
        adjust(&mut launch);
        if self.is_scaled(index, library, context) {
            launch.amount *= context.settings.blood.factor() * self.flow;
        }
        Some(Emission { launch, library })
    }

    /// Throws an effect now, and returns its serial number.
    fn start(&mut self, emission: Emission, context: &Context) -> u64 {
        let free = context.settings.max_particles.saturating_sub(self.live_count());
        let particles = self.particles(emission.library);
        particles.limit(particles.shared_len() + free);
        particles.start(emission.launch)
    }

    /// The number of particles that an effect would throw in `seconds`.
    fn demand(&mut self, emission: &Emission, seconds: f32) -> f32 {
        self.particles(emission.library).effects().demand(emission.launch.effect, seconds, emission.launch.amount)
    }

    /// Throws an effect in this step, with whatever share of the room it gets.
    pub(super) fn spray(
        &mut self,
        effect: &str,
        priority: Priority,
        key: Key,
        at: Vec3,
        context: &Context,
        adjust: impl FnOnce(&mut Launch),
    ) {
        if let Some(emission) = self.prepare(effect, key, at, context, adjust) {
            self.promise(&emission, true, emission.launch.life);
            self.pending.push((priority, emission));
        }
    }

    /// Throws the sprays that are waiting, deaths first. Those of one priority are all thinned alike.
    pub(super) fn release(&mut self, context: &Context) {
        let mut pending = std::mem::take(&mut self.pending);
        for priority in [Priority::Death, Priority::Hit] {
            let of_priority = pending.iter().filter(|spray| spray.0 == priority);
            let wanted = of_priority.fold(0.0, |sum, (_, emission)| sum + self.demand(emission, 0.0));
            let granted = self.grant(wanted, priority, context.settings.max_particles);
            self.droplets.forgo((wanted - granted) as u64);
            for (_, mut emission) in pending.extract_if(.., |spray| spray.0 == priority) {
                emission.launch.amount *= if granted < wanted { granted / wanted } else { 1.0 };
                self.start(emission, context);
            }
        }
        self.pending = pending;
        self.refill_stream_room(context);
    }

    /// How many of `wanted` particles may be thrown. For a death, it drops the oldest to make the room.
    fn grant(&mut self, wanted: f32, priority: Priority, capacity: usize) -> f32 {
        let free = capacity.saturating_sub(self.live_count()) as f32;
        if priority == Priority::Hit {
            return wanted.min(free * HIT_SHARE);
        }
        let granted = wanted.min(capacity as f32 * DEATH_SHARE);
        let lacking = (granted / GRANTED_SHARE - free) as usize;
        let from_droplets = lacking.min(self.droplets.len());
        self.droplets.evict(from_droplets);
        self.authored.iter_mut().for_each(|authored| authored.evict(lacking - from_droplets));
        granted
    }

    pub(super) fn refill_stream_room(&mut self, context: &Context) {
        self.stream_room = context.settings.max_particles as f32 * STREAM_SHARE - self.live_count() as f32;
    }

    /// Starts an effect that emits for a while, and returns the serial number by which to [`Self::move_effect`] it.
    pub(super) fn start_effect(
        &mut self,
        effect: &str,
        key: Key,
        at: Vec3,
        context: &Context,
        adjust: impl FnOnce(&mut Launch),
    ) -> Option<u64> {
        let emission = self.prepare(effect, key, at, context, adjust)?;
        self.promise(&emission, true, emission.launch.life);
        Some(self.start(emission, context))
    }

    pub(super) fn move_effect(&mut self, effect: &str, serial: u64, to: Vec3, context: &Context) {
        if let Some((_, library)) = self.find_effect(effect, context)
            && let Some(launch) = self.particles(library).steer(serial)
        {
            launch.at = to;
        }
    }

    /// Takes what an effect would throw in `seconds` out of the streams' room, or silences it if that is spent.
    fn ration(&mut self, emission: &mut Emission, seconds: f32) {
        let wanted = self.demand(emission, seconds);
        if wanted <= self.stream_room {
            self.stream_room -= wanted;
        } else {
            emission.launch.amount = 0.0;
        }
    }

    /// Throws one burst out of the streams' room.
    pub(super) fn puff(
        &mut self,
        effect: &str,
        key: Key,
        at: Vec3,
        context: &Context,
        adjust: impl FnOnce(&mut Launch),
    ) {
        if let Some(mut emission) = self.prepare(effect, key, at, context, adjust) {
            let seconds = emission.launch.life;
            self.ration(&mut emission, seconds);
            self.promise(&emission, true, seconds);
            self.start(emission, context);
        }
    }

    /// Keeps an effect emitting through the next step, as `steer` says. `serial` remembers it between steps.
    pub(super) fn stream(
        &mut self,
        effect: &str,
        serial: &mut Option<u64>,
        key: Key,
        context: &Context,
        steer: impl FnOnce(&mut Launch),
    ) {
        let Some(mut emission) = self.prepare(effect, key.with(context.now), Vec3::ZERO, context, steer) else {
            return;
        };
        // A new stream emits through this step as well as the next.
        let first_life = 2.0 * context.dt();
        self.ration(&mut emission, if serial.is_some() { context.dt() } else { first_life });
        self.promise(&emission, serial.is_none(), context.dt());
        let running = serial.and_then(|serial| self.particles(emission.library).prolong(serial));
        match running.filter(|running| running.effect == emission.launch.effect) {
            Some(running) => *running = Launch { key: running.key, life: running.life, ..emission.launch },
            None => {
                emission.launch.life = first_life;
                *serial = Some(self.start(emission, context));
            }
        }
    }

    /// Throws what is still waiting, and moves every particle on by a step.
    pub(super) fn step(&mut self, ledger: Option<&Ledger>, context: &Context, probe: &mut Probe) {
        self.release(context);
        let is_on = context.settings.particles;
        let capacity = if is_on { context.settings.max_particles } else { 0 };
        if !is_on {
            self.droplets.clear();
        }
        self.droplets.limit(capacity.saturating_sub(self.authored_count()));
        self.droplets.advance(None, Some(probe), &context.crew);
        match &mut self.authored {
            Some(authored) if is_on => {
                authored.limit(capacity.saturating_sub(self.droplets.len()));
                authored.advance(ledger, Some(probe), &context.crew);
                self.droplets.limit(capacity.saturating_sub(authored.shared_len()));
            }
            Some(authored) => authored.clear(),
            None => {}
        }
    }

    /// One of the particles that landed in the last step and leave a stain, counting from 0.
    pub(super) fn landing(&self, index: usize) -> Option<Landing> {
        let droplets = self.droplets.landings();
        droplets.get(index).or_else(|| self.authored.as_ref()?.landings().get(index - droplets.len())).copied()
    }

    pub(super) fn shift(&mut self, by: Vec3) {
        self.authored.iter_mut().chain([&mut self.droplets]).for_each(|particles| particles.shift(by));
        self.pending.iter_mut().for_each(|(_, emission)| emission.launch.shift(by));
    }

    pub(super) fn hash(&self, hash: &mut StateHash) {
        self.droplets.add_to(hash);
        self.authored.iter().for_each(|particles| particles.add_to(hash));
    }
}

fn add(sum: DropLitres, particles: &Particles) -> DropLitres {
    let DropLitres { thrown, landed, flying } = particles.litres();
    DropLitres { thrown: sum.thrown + thrown, landed: sum.landed + landed, flying: sum.flying + flying }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_weapon_and_profile_names_effects_that_exist() {
        let rules = crate::Rules::builtin();
        let of_weapons = rules.weapons().flat_map(|weapon| weapon.effects());
        for name in of_weapons.chain(rules.profiles().flat_map(|profile| profile.effects())) {
            assert!(BLOOD_EFFECTS.find(name).is_some(), "{name}");
        }
    }
}
