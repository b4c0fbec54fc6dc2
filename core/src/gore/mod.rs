//! The cosmetic side: it reads gameplay, and never writes it.

mod bleeding;
mod checkpoint;
mod gib_kind;
mod gibs;
mod ground;
mod guts;
mod heart;
mod hits;
mod lens;
mod marks;
mod origin;
mod poses;
mod preview;
mod profile;
mod rules;
mod save;
mod saved;
mod settings;
mod sphere_gibs;
mod spill;
mod sprays;
mod stain;
mod stains;
mod step;
mod tissue;
mod traces;
mod trails;
mod victim;
mod vomit;
mod weapon;

use std::sync::Arc;

use glam::Vec3;

pub use gib_kind::{GibKind, GibMix};
pub(crate) use gibs::GibRecord;
pub use gibs::{GibDesc, GibId, GibMotion, GibState};
pub(crate) use guts::{Gut, POINTS as GUT_POINTS};
pub use lens::Lens;
pub(crate) use marks::{Burn, Cause, Mark, Marks};
pub(crate) use poses::Posed;
pub use profile::{Ending, Profile};
pub use rules::Rules;
pub use settings::{Amount, Settings};
pub use spill::{Cue, CueKind};
pub(crate) use stain::Stain;
pub use stain::{StainDesc, StainKind};
pub use step::Surroundings;
pub use tissue::Tissue;
pub use weapon::Weapon;
pub(crate) use weapon::{Delivery, WoundShape};

use crate::error::{Error, ensure};
use crate::event::Seen;
use crate::scenery::FlatGround;
use crate::{BodyId, Capsule, Effects, Frame, Particles, Region, StateHash, StepRate};
use gibs::Throw;
use poses::Poses;
use preview::Press;
use sphere_gibs::SphereGibs;
use spill::Spill;
use victim::{Tear, Victim};

/// Seconds over which something that has to make room fades away.
pub(crate) const FADE_SECONDS: f32 = 0.5;

/// All the blood: particles, stains, marks on skin, guts and gibs.
pub struct Gore {
    settings: Settings,
    pub(crate) spill: Spill,
    pub(crate) poses: Poses,
    /// In order of body.
    pub(crate) victims: Vec<Victim>,
    /// Oldest first.
    pub(crate) guts: Vec<Gut>,
    rules: Arc<Rules>,
    seen: Seen,
    /// The previews that have been asked for: in all, and since the last step.
    presses: u64,
    pressed: Vec<Press>,
    /// Stains that the host laid since the last step.
    laid: Vec<StainDesc>,
    /// The number of things that the host has placed by hand, which keys their rolls.
    placed: u64,
    spheres: SphereGibs,
    flat_ground: FlatGround,
    capsules: Vec<Capsule>,
}

impl Gore {
    /// No blood yet, with the default settings. `seed` decides every roll.
    pub fn new(rules: &Arc<Rules>, rate: StepRate, seed: u64) -> Self {
        Self {
            settings: Settings::default(),
            spill: Spill::new(&rules.effects, rate, seed),
            poses: Poses::default(),
            victims: Vec::new(),
            guts: Vec::new(),
            rules: rules.clone(),
            presses: 0,
            pressed: Vec::new(),
            seen: Seen::default(),
            laid: Vec::new(),
            placed: 0,
            spheres: SphereGibs::default(),
            flat_ground: FlatGround::default(),
            capsules: Vec::new(),
        }
    }

    /// The settings, as they were given.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings. What is switched off is gone by the end of the next step.
    pub fn set_settings(&mut self, settings: &Settings) -> Result<(), Error> {
        settings.validate()?;
        let before = std::mem::replace(&mut self.spill.settings, settings.effective());
        self.settings = settings.clone();
        if before.trails && !self.spill.settings.trails {
            self.spill.stains.remove(|stain| stain.kind.is_trail() || stain.kind == StainKind::Footprint);
        }
        Ok(())
    }

    /// Plays a 3D effects file beside the blood, in place of any earlier one. Its sources hear of shots,
    /// explosions and landings.
    pub fn set_effects(&mut self, effects: &Arc<Effects>) -> Result<(), Error> {
        ensure(!effects.space.is_flat(), "effects", "are 2D, and cannot share a scene with bodies")?;
        self.spill
            .authored
            .insert(Particles::new(effects, self.spill.rate, self.spill.seed.0))
            .shift(self.spill.origin);
        Ok(())
    }

    /// The particles of the file from [`Self::set_effects`], to throw local effects. [`Self::step`] steps them.
    pub fn effects(&mut self) -> Option<&mut Particles> {
        self.spill.authored.as_mut()
    }

    /// Checks that there is an effect of a name that a weapon or a profile gives: one from [`Self::set_effects`], or one
    /// of Gristle's own. One that is missing throws nothing.
    #[doc(hidden)]
    pub fn check_effect(&self, name: &str) -> Result<(), Error> {
        let names = || self.spill.authored.iter().chain([&self.spill.droplets]).flat_map(|each| each.effects().names());
        if names().any(|known| known == name) { Ok(()) } else { Err(Error::unknown("effect", name, names())) }
    }

    /// Lays a stain in the next step.
    pub fn stain(&mut self, stain: StainDesc) -> Result<(), Error> {
        ensure(
            stain.is_sane(),
            "stain",
            "needs finite vectors, a normal that is not zero, and a radius from 0.0001 to 100",
        )?;
        self.laid.push(stain);
        Ok(())
    }

    /// Throws gibs of the settings' colour from a point, at up to `speed` outwards: of one `kind`, or a human's mix.
    pub fn throw_gibs(
        &mut self,
        at: impl Into<[f32; 3]>,
        count: usize,
        speed: f32,
        kind: Option<GibKind>,
    ) -> Result<(), Error> {
        let at = Vec3::from(at.into());
        ensure(
            at.is_finite() && (0.0..=100.0).contains(&speed),
            "gibs",
            "need a finite place, and a speed from 0 to 100",
        )?;
        self.placed += 1;
        let (key, color) = (self.spill.seed.named("placed").with(self.placed), self.settings.color);
        let reach = Vec3::splat(0.08 * libm::cbrtf(count.min(self.settings.max_gibs).saturating_sub(1) as f32));
        self.spill.throw_gibs(Throw {
            can_wait: false,
            lowest: f32::NEG_INFINITY,
            key,
            count,
            at,
            reach,
            velocity: Vec3::ZERO,
            scatter: speed,
            mix: GibMix::default(),
            only: kind,
            color,
            tissue: Tissue::default(),
        });
        Ok(())
    }

    /// Says that the host has dug its ground away: stains whose middle is there go, and what lay there wakes. A
    /// [`Scenery`](crate::Scenery) that lists its changes need not.
    pub fn crater(&mut self, at: impl Into<[f32; 3]>, radius: f32) {
        let region = Region { centre: at.into(), radius };
        self.spill.stains.dig(region);
        self.spill.gibs.blast(region, 0.0);
        self.guts.iter_mut().filter(|gut| gut.is_near(region.centre.into(), radius)).for_each(Gut::wake);
    }

    /// Tears a body's belly open in the next step, whatever its health and its luck.
    pub fn tear_belly(&mut self, body: BodyId) {
        let victim = victim_of(&mut self.victims, body, &self.spill);
        if victim.torn == Tear::Whole {
            victim.torn = Tear::Due(Cause::Hit);
        }
    }

    /// What happened in the last step that a host may want a sound for: at most 64 things.
    pub fn cues(&self) -> &[Cue] {
        &self.spill.cues
    }

    /// The number of open wounds on a body and its pieces.
    pub fn wounds(&self, body: BodyId) -> usize {
        self.victim(body).map_or(0, |victim| victim.marks.list.iter().filter(|mark| mark.wound.is_some()).count())
    }

    /// What to draw, `blend` of the way from the step before the last to the last.
    pub fn frame(&self, blend: f32) -> Frame<'_> {
        Frame::new(Some(self), [Some(&self.spill.droplets), self.spill.authored.as_ref()], blend)
    }

    /// A hash of all the cosmetic state that no camera affects.
    pub fn hash(&self) -> u64 {
        let mut hash = StateHash::default();
        self.spill.droplets.add_to(&mut hash);
        self.spill.authored.iter().for_each(|particles| particles.add_to(&mut hash));
        self.spill.stains.hash(&mut hash);
        self.spill.gibs.hash(&mut hash);
        self.victims.iter().for_each(|victim| victim.marks.hash(&mut hash));
        self.guts.iter().for_each(|gut| gut.hash(&mut hash));
        hash.finish()
    }

    /// A body's marks, if marks are shown.
    pub(crate) fn victim(&self, body: BodyId) -> Option<&Victim> {
        let index = self.victims.binary_search_by_key(&body, |victim| victim.body).ok();
        index.filter(|_| self.spill.settings.skin).map(|index| &self.victims[index])
    }
}

/// A body's record, made if it has none.
fn victim_of<'a>(victims: &'a mut Vec<Victim>, body: BodyId, spill: &Spill) -> &'a mut Victim {
    match victims.binary_search_by_key(&body, |victim| victim.body) {
        Ok(index) => &mut victims[index],
        Err(index) => victims.insert_mut(index, Victim::new(body, spill)),
    }
}
