//! Where blood goes once it has left a body: the air, the level, gibs, and cues for the host.

use std::sync::Arc;

use glam::Vec3;

use super::gibs::{Gibs, Throw};
use super::stains::Stains;
use crate::effects::Launch;
use crate::rolls::Key;
use crate::scenery::Probe;
use crate::{Amount, Cast, Color, Particles, Placement, Profile, Rules, Settings, StainDesc, StainKind, StepRate};

/// Something that happened on the cosmetic side, for the host to play a sound to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cue {
    /// What it was.
    pub kind: CueKind,
    /// Where.
    pub at: [f32; 3],
    /// How much of it there was: about 1 for a lot.
    pub strength: f32,
    /// The blood's colour.
    pub color: Color,
}

/// The kinds of [`Cue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CueKind {
    /// A hit, a cut or a burst threw blood.
    Spray,
    /// A heartbeat pushed a jet out.
    Spurt,
    /// A large drop landed.
    Splat,
    /// A gib landed hard.
    GibLanded,
}

/// Everything of the cosmetic side that belongs to no one body.
#[derive(Clone)]
pub(crate) struct Spill {
    /// With the dependencies between them applied.
    pub settings: Settings,
    pub rate: StepRate,
    pub(super) seed: Key,
    /// The number of steps made.
    pub now: u64,
    pub droplets: Particles,
    /// The particles of the host's effects file.
    pub authored: Option<Particles>,
    pub stains: Stains,
    pub gibs: Gibs,
    pub(super) cues: Vec<Cue>,
}

impl Spill {
    const MOST_CUES: usize = 64;

    pub(super) fn new(rules: &Arc<Rules>, rate: StepRate, seed: u64) -> Self {
        Self {
            settings: Settings::default(),
            rate,
            seed: Key(seed),
            now: 0,
            droplets: Particles::new(&rules.effects, rate, seed),
            authored: None,
            stains: Stains::default(),
            gibs: Gibs::default(),
            cues: Vec::with_capacity(Self::MOST_CUES),
        }
    }

    pub fn bleeds(&self) -> bool {
        self.settings.blood != Amount::Off
    }

    pub fn color_of(&self, profile: &Profile) -> Color {
        profile.color.unwrap_or(self.settings.color)
    }

    /// Seconds from the step `then` to now.
    pub fn since(&self, then: u64) -> f32 {
        self.rate.time_of(self.now.saturating_sub(then)) as f32
    }

    pub(super) fn cue(&mut self, kind: CueKind, at: Vec3, strength: f32, color: Color) {
        // Splats come in hundreds, so they leave half the list to the rest.
        let room = if kind == CueKind::Splat { Self::MOST_CUES / 2 } else { Self::MOST_CUES };
        if self.cues.len() < room {
            self.cues.push(Cue { kind, at: at.into(), strength, color });
        }
    }

    /// The particles that have an effect of this name: the host's, or else Gristle's own.
    fn particles_with(&mut self, effect: &str) -> Option<(&mut Particles, usize)> {
        let mut both = self.authored.iter_mut().chain([&mut self.droplets]);
        both.find_map(|particles| particles.effects().find(effect).map(|index| (particles, index)))
    }

    /// Throws an effect, after `adjust` has had its say, and returns its serial number.
    pub(super) fn spray(&mut self, effect: &str, key: Key, at: Vec3, adjust: impl FnOnce(&mut Launch)) -> Option<u64> {
        let (shown, factor) = (self.settings.particles && self.bleeds(), self.settings.blood.factor());
        let (particles, index) = self.particles_with(effect).filter(|_| shown)?;
        let mut launch = Launch::new(index, key.named(effect), at);
        adjust(&mut launch);
        launch.amount *= factor;
        Some(particles.start(launch))
    }

    /// Keeps an effect emitting through the next step, as `steer` says. `serial` remembers it between steps.
    pub(super) fn stream(&mut self, effect: &str, serial: &mut Option<u64>, key: Key, steer: impl Fn(&mut Launch)) {
        let (factor, dt) = (self.settings.blood.factor(), self.rate.seconds());
        match self.particles_with(effect).zip(*serial).and_then(|((particles, _), serial)| particles.prolong(serial)) {
            Some(launch) => {
                steer(launch);
                launch.amount *= factor;
            }
            None => {
                *serial = self.spray(effect, key.with(self.now), Vec3::ZERO, |launch| {
                    launch.life = 2.0 * dt;
                    steer(launch)
                })
            }
        }
    }

    pub(super) fn stain(&mut self, desc: &StainDesc, key: Key, probe: &Probe) {
        if !self.settings.stains || !desc.is_sane() || probe.scenery.in_liquid(desc.at) {
            return;
        }
        let placement = desc.surface.map_or(Placement::Fixed, |surface| probe.scenery.placement(surface));
        if let Some(stain) =
            self.stains.shape(desc, desc.color.unwrap_or(self.settings.color), key, placement, self.now)
        {
            self.stains.add(stain, self.settings.max_stains, self.rate);
        }
    }

    /// Lays `stain` on whatever `cast` meets. Returns `None` if there is no cast left in this step's budget,
    /// and otherwise whether it met anything.
    pub(super) fn stain_along(&mut self, cast: Cast, stain: StainDesc, key: Key, probe: &mut Probe) -> Option<bool> {
        let Some(hit) = probe.one(cast)? else { return Some(false) };
        self.stain(
            &StainDesc { at: cast.point(hit.share), normal: hit.normal, surface: Some(hit.surface), ..stain },
            key,
            probe,
        );
        Some(true)
    }

    /// Starts a pool on the ground under `pool.at`, if that is within `reach`. Returns as [`Self::stain_along`] does.
    pub(super) fn pool(&mut self, pool: Pool, reach: f32, key: Key, probe: &mut Probe) -> Option<bool> {
        if !self.settings.trails {
            return Some(false);
        }
        let mut stain =
            StainDesc::new(StainKind::Pool, pool.at, Vec3::Y, pool.radius * self.settings.blood.factor().sqrt());
        (stain.spread_time, stain.color) = (pool.seconds, Some(pool.color));
        self.stain_along(
            Cast::ray(pool.at + Vec3::Y * 0.05, pool.at - Vec3::Y * reach),
            stain,
            key.named("pool"),
            probe,
        )
    }

    pub(super) fn throw_gibs(&mut self, throw: Throw) {
        if self.settings.gibs {
            // One death takes at most half the store, so that a blast among many leaves some of each.
            let count = throw.count.min(self.settings.max_gibs.div_ceil(2));
            self.gibs.dropped = self.gibs.dropped.saturating_add((throw.count - count) as u64);
            self.gibs.throw(Throw { count, ..throw }, self.now);
        }
    }

    /// Turns the droplets that landed in this step into splats.
    pub(super) fn splat_landings(&mut self, probe: &Probe) {
        for index in 0..self.droplets.landings().len() {
            self.splat(self.droplets.landings()[index], probe);
        }
        let authored = self.authored.take();
        authored.iter().flat_map(Particles::landings).for_each(|&landing| self.splat(landing, probe));
        self.authored = authored;
    }

    fn splat(&mut self, landing: crate::effects::Landing, probe: &Probe) {
        // Most drops leave about their own size, and a few a good deal more.
        let luck = landing.key.named("splat").rolls().unit();
        let radius = landing.size * 0.5 * (0.55 + 0.5 * luck + 1.3 * libm::powf(luck, 12.0));
        let mut stain = StainDesc::new(StainKind::Splat, landing.at, landing.normal, radius);
        (stain.direction, stain.color, stain.surface) =
            (Some(landing.velocity.into()), Some(landing.color), Some(landing.surface));
        self.stain(&stain, landing.key, probe);
        if radius > 0.025 {
            self.cue(CueKind::Splat, landing.at, radius * 10.0, landing.color);
        }
    }
}

/// A pool to start.
#[derive(Clone, Copy)]
pub(super) struct Pool {
    pub at: Vec3,
    /// Its radius on the `heavy` setting.
    pub radius: f32,
    /// How long it spreads.
    pub seconds: f32,
    pub color: Color,
}
