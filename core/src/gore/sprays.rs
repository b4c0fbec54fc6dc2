//! Throwing blood into the air, with the room for particles shared out fairly.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::spill::Spill;
use crate::Particles;
use crate::effects::Launch;
use crate::rolls::Key;

/// The share of the capacity that bleeding, spurts and vomit may fill.
const STREAM_SHARE: f32 = 0.6;
/// The share of the capacity that the deaths of one step may clear for themselves.
const DEATH_SHARE: f32 = 0.75;
/// The share of the free room that the hits of one step may take.
const HIT_SHARE: f32 = 0.5;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Priority {
    Hit,
    /// It pushes older particles out, and so is never dropped.
    Death,
}

/// A spray that waits to learn how many others want room in its step.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Waiting {
    pub launch: Launch,
    authored: bool,
    priority: Priority,
}

impl Spill {
    fn particles(&mut self, authored: bool) -> &mut Particles {
        self.authored.as_mut().filter(|_| authored).unwrap_or(&mut self.droplets)
    }

    /// An effect's index, and whether it is among the host's, which come before Gristle's own.
    fn find_effect(&self, name: &str) -> Option<(usize, bool)> {
        (self.settings.particles && self.bleeds()).then_some(())?;
        let authored = self.authored.as_ref().and_then(|particles| particles.effects().find(name));
        Some((authored.or_else(|| self.droplets.effects().find(name))?, authored.is_some()))
    }

    fn launch(&self, effect: &str, key: Key, at: Vec3, adjust: impl FnOnce(&mut Launch)) -> Option<(Launch, bool)> {
        let (index, authored) = self.find_effect(effect)?;
        let mut launch = Launch::new(index, key.named(effect), at);
        adjust(&mut launch);
        launch.amount *= self.settings.blood.factor();
        Some((launch, authored))
    }

    fn live_particles(&self) -> usize {
        self.droplets.len() + self.authored.as_ref().map_or(0, Particles::shared_len)
    }

    /// Throws an effect in this step, after `adjust` has had its say, with whatever share of the room it gets.
    pub(super) fn spray(
        &mut self,
        effect: &str,
        priority: Priority,
        key: Key,
        at: Vec3,
        adjust: impl FnOnce(&mut Launch),
    ) {
        let waiting =
            self.launch(effect, key, at, adjust).map(|(launch, authored)| Waiting { launch, authored, priority });
        self.waiting.extend(waiting);
    }

    /// Throws the sprays that are waiting, deaths first. Those of one priority are all thinned alike.
    pub(super) fn release_sprays(&mut self) {
        let (mut waiting, capacity) = (std::mem::take(&mut self.waiting), self.settings.max_particles);
        for priority in [Priority::Death, Priority::Hit] {
            let mut wanted = 0.0;
            for Waiting { launch, authored, .. } in waiting.iter().filter(|spray| spray.priority == priority) {
                wanted += self.particles(*authored).effects().demand(launch.effect, 0.0, launch.amount);
            }
            let free = capacity.saturating_sub(self.live_particles()) as f32;
            let granted =
                wanted.min(if priority == Priority::Death { capacity as f32 * DEATH_SHARE } else { free * HIT_SHARE });
            // Rounding each layer's count up can take a little more than was granted.
            let lacking = if priority == Priority::Death { (granted / 0.8 - free) as usize } else { 0 };
            let own = lacking.min(self.droplets.len());
            self.droplets.evict(own);
            self.authored.iter_mut().for_each(|authored| authored.evict(lacking - own));
            self.droplets.forgo((wanted - granted) as u64);
            for Waiting { mut launch, authored, .. } in waiting.extract_if(.., |spray| spray.priority == priority) {
                launch.amount *= if granted < wanted { granted / wanted } else { 1.0 };
                self.start(launch, authored);
            }
        }
        self.waiting = waiting;
        self.reckon_stream_room();
    }

    pub(super) fn reckon_stream_room(&mut self) {
        self.stream_room = self.settings.max_particles as f32 * STREAM_SHARE - self.live_particles() as f32;
    }

    fn start(&mut self, launch: Launch, authored: bool) -> u64 {
        let free = self.settings.max_particles.saturating_sub(self.live_particles());
        let particles = self.particles(authored);
        particles.limit(particles.shared_len() + free);
        particles.start(launch)
    }

    /// Starts an effect that emits for a while, and returns the serial number by which to [`Self::move_effect`] it.
    pub(super) fn start_effect(
        &mut self,
        effect: &str,
        key: Key,
        at: Vec3,
        adjust: impl FnOnce(&mut Launch),
    ) -> Option<u64> {
        self.launch(effect, key, at, adjust).map(|(launch, authored)| self.start(launch, authored))
    }

    pub(super) fn move_effect(&mut self, effect: &str, serial: u64, at: Vec3) {
        if let Some(launch) = self.find_effect(effect).and_then(|(_, authored)| self.particles(authored).steer(serial))
        {
            launch.at = at;
        }
    }

    /// Takes what a stream would throw in `seconds` out of the streams' share, or silences it if that is spent.
    fn ration(&mut self, launch: &mut Launch, authored: bool, seconds: f32) {
        let wanted = self.particles(authored).effects().demand(launch.effect, seconds, launch.amount);
        if wanted <= self.stream_room {
            self.stream_room -= wanted;
        } else {
            launch.amount = 0.0;
        }
    }

    /// Throws one burst out of the streams' share.
    pub(super) fn wisp(&mut self, effect: &str, key: Key, at: Vec3, adjust: impl FnOnce(&mut Launch)) {
        if let Some((mut launch, authored)) = self.launch(effect, key, at, adjust) {
            let life = launch.life;
            self.ration(&mut launch, authored, life);
            self.start(launch, authored);
        }
    }

    /// Keeps an effect emitting through the next step, as `steer` says. `serial` remembers it between steps.
    pub(super) fn stream(&mut self, effect: &str, serial: &mut Option<u64>, key: Key, steer: impl FnOnce(&mut Launch)) {
        let Some((mut launch, authored)) = self.launch(effect, key.with(self.now), Vec3::ZERO, steer) else { return };
        let dt = self.rate.seconds();
        self.ration(&mut launch, authored, if serial.is_some() { dt } else { 2.0 * dt });
        let running = serial.and_then(|serial| self.particles(authored).prolong(serial));
        match running.filter(|running| running.effect == launch.effect) {
            Some(running) => *running = Launch { key: running.key, life: running.life, ..launch },
            None => *serial = Some(self.start(Launch { life: 2.0 * dt, ..launch }, authored)),
        }
    }
}
