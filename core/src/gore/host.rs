//! What a host may ask of the gore between steps.

use std::sync::Arc;

use glam::Vec3;

use super::body::Cause;
use super::flesh::GibSpawn;
use super::stains::Pouring;
use super::{BloodSample, Cue, GibKind, Gore, Lens, Pour, StainDesc, StainKind, State};
use crate::error::{Error, ensure};
use crate::math::origin_shift;
use crate::workers::{Crew, Workers};
use crate::{
    BodyId, Color, Effects, IgnoreReason, Ignored, Particles, Region, RigidMesh, Scenery, Settings, StateHash,
};

impl Gore {
    /// The settings, as they were given.
    pub fn settings(&self) -> &Settings {
        &self.state.settings
    }

    /// Changes the settings. What is switched off is gone by the end of the next step.
    pub fn set_settings(&mut self, settings: &Settings) -> Result<(), Error> {
        settings.validate()?;
        let state = &mut self.state;
        state.settings = settings.clone();
        let before = std::mem::replace(&mut state.context.settings, settings.effective());
        state.sprays.follow_settings(&state.context);
        if !before.flow && state.context.settings.flow {
            state.stains.sheets.wake_all(state.context.now);
        }
        if before.trails && !state.context.settings.trails {
            state.stains.remove(|stain| stain.kind.is_trail() || stain.kind == StainKind::Footprint);
        }
        Ok(())
    }

    /// Plays a 3D effects file beside the blood, in place of any earlier one. Its sources hear of shots,
    /// explosions and landings.
    pub fn set_effects(&mut self, effects: &Arc<Effects>) -> Result<(), Error> {
        ensure(!effects.space.is_flat(), "effects", "are 2D, and cannot share a scene with bodies")?;
        self.state.sprays.set_authored(effects, &self.state.context);
        Ok(())
    }

    /// The particles of the file from [`Self::set_effects`], to throw local effects. [`Self::step`] steps them.
    pub fn effects(&mut self) -> Option<&mut Particles> {
        self.state.sprays.authored.as_mut()
    }

    /// Checks that there is an effect of a name that a weapon or a profile gives: one from [`Self::set_effects`], or one
    /// of Gristle's own. One that is missing throws nothing.
    #[doc(hidden)]
    pub fn check_effect(&self, name: &str) -> Result<(), Error> {
        let names = || self.state.sprays.names();
        if names().any(|known| known == name) { Ok(()) } else { Err(Error::unknown("effect", name, names())) }
    }

    /// Gives the meshes that a name in a profile's `gib_meshes` or a weapon's `lodges` stands for, in place of any that it
    /// had. Each use takes one of them by chance. Checkpoints and saves hold only the name.
    pub fn add_meshes(&mut self, name: &str, meshes: &[Arc<RigidMesh>]) -> Result<(), Error> {
        ensure(!meshes.is_empty(), format_args!("the meshes {name:?}"), "must be at least one")?;
        self.state.context.meshes.insert(name, meshes);
        Ok(())
    }

    /// Lends threads to every step from now on, or takes them back. They change no result.
    pub fn set_workers(&mut self, workers: Option<Arc<dyn Workers>>) {
        self.state.context.crew = Crew::new(workers);
    }

    /// The number of things that stick in a body and its pieces.
    pub fn lodged(&self, body: BodyId) -> usize {
        self.state.lodged.0.iter().filter(|lodged| lodged.body == body).count()
    }

    /// The depth of a body's deepest burn, as a weapon's `burn` counts it: 0 for none, and 1 or more where it is charred.
    pub fn burnt(&self, body: BodyId) -> f32 {
        let burns = self.state.victims.shown(body, &self.state.context).map(|victim| &victim.marks.burns);
        burns.into_iter().flat_map(|burns| burns.iter().map(|ball| burns.depth_at(ball.centre))).fold(0.0, f32::max)
    }

    /// Lays a stain in the next step.
    pub fn stain(&mut self, stain: StainDesc) -> Result<(), Error> {
        stain.validate()?;
        self.state.laid.push(stain);
        Ok(())
    }

    /// Lets blood fall from a point, from the next step on. The `blood` setting does not scale it.
    pub fn pour(&mut self, pour: Pour) -> Result<(), Error> {
        pour.validate()?;
        let State { context, falls, placed, ignored, .. } = &mut self.state;
        if !context.settings.shows_stains() {
            ignored.note(IgnoreReason::SwitchedOff);
        }
        *placed += 1;
        falls.pours.push(Pouring { pour, key: context.seed.named("placed").with(*placed), stream: None });
        Ok(())
    }

    /// Wipes the blood in a ball off the level and off bodies. Wounds stay open, and blood that is still wet may flow back.
    pub fn wipe(&mut self, at: impl Into<[f32; 3]>, radius: f32) -> Result<(), Error> {
        let region = Region { centre: at.into(), radius };
        ensure(region.centre.iter().all(|metres| metres.abs() <= 1e6), "at", "must be finite, and within 1000 km")?;
        ensure(radius >= 0.0, "radius", "must be 0 or more")?;
        let State { context, poses, victims, stains, .. } = &mut self.state;
        stains.wipe(region, context);
        victims.wipe(region, poses);
        Ok(())
    }

    /// Casts a line of drops off something bloody, such as a blade's tip, that has moved between two points in the last step.
    /// Call it in each step of the swing. The drops are of the settings' colour unless one is given.
    pub fn cast_off(
        &mut self,
        from: impl Into<[f32; 3]>,
        to: impl Into<[f32; 3]>,
        color: Option<Color>,
    ) -> Result<(), Error> {
        /// Metres that no swing covers in one step.
        const LONGEST: f32 = 10.0;
        let [from, to] = [from.into(), to.into()].map(Vec3::from);
        ensure(from.distance(to) <= LONGEST, "to", "must be finite, and within 10 metres of `from`")?;
        let State { context, sprays, placed, .. } = &mut self.state;
        *placed += 1;
        sprays.puff("blood/cast", context.seed.named("placed").with(*placed), from, context, |launch| {
            launch.to = Some(to);
            launch.flies = true;
            launch.life = context.dt();
            launch.tint = Some(color.unwrap_or(context.settings.color));
        });
        Ok(())
    }

    /// The blood on the surface of `scenery` that is nearest to a point, within five centimetres. It takes 26 rays, and a
    /// pass over the stains.
    pub fn blood_at(&self, at: impl Into<[f32; 3]>, scenery: &dyn Scenery) -> BloodSample {
        let at = Vec3::from(at.into());
        if at.is_finite() { self.state.stains.sample(at, scenery, &self.state.context) } else { BloodSample::default() }
    }

    /// About the share of a body's surface that has blood on it, from 0 to 1. Its pieces do not count.
    pub fn bloodied(&self, body: BodyId) -> f32 {
        let State { context, poses, victims, .. } = &self.state;
        let marked = victims.shown(body, context).zip(poses.of(body).first().filter(|figure| !figure.is_piece()));
        let [bloody, all] = marked.map_or([0.0; 2], |(victim, figure)| victim.marks.bloodied(figure));
        if all > 0.0 { bloody / all } else { 0.0 }
    }

    /// The bytes of flowing and baked blood, which the setting `max_blood_mb` holds down.
    pub fn blood_memory(&self) -> usize {
        self.state.stains.bytes()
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
        ensure(at.is_finite(), "at", "must be finite")?;
        ensure((0.0..=100.0).contains(&speed), "speed", "must be from 0 to 100 metres a second")?;
        let State { context, gibs, sprays, placed, ignored, .. } = &mut self.state;
        if !context.settings.gibs {
            ignored.note(IgnoreReason::SwitchedOff);
        }
        *placed += 1;
        let key = context.seed.named("placed").with(*placed);
        gibs.spawn(GibSpawn::placed(at, count, speed, kind, key, context), context, sprays);
        Ok(())
    }

    /// Says that the host has dug its ground away: stains whose middle is there go, and what lay there wakes. A
    /// [`Scenery`](crate::Scenery) that lists its changes need not.
    pub fn crater(&mut self, at: impl Into<[f32; 3]>, radius: f32) {
        self.state.dig(Region { centre: at.into(), radius });
    }

    /// Tears a body's belly open in the next step, whatever its health and its luck.
    pub fn tear_belly(&mut self, body: BodyId) {
        let State { context, victims, torn, .. } = &mut self.state;
        victims.entry(body, context).tear_belly(Cause::Hit);
        torn.push(body);
    }

    /// Makes the point `to` the origin, so that a scene that has strayed far from it gets its precision back. Call it
    /// between steps. The host moves its own scenery, ledger and gib motion as far.
    pub fn shift_origin(&mut self, to: impl Into<[f32; 3]>) -> Result<(), Error> {
        origin_shift(to.into()).map(|by| self.state.shift(by))
    }

    /// What happened in the last step that a host may want a sound for: at most 64 things.
    pub fn cues(&self) -> &[Cue] {
        &self.state.cues.sounds
    }

    /// The number of open wounds on a body and its pieces.
    pub fn wounds(&self, body: BodyId) -> usize {
        let marks =
            self.state.victims.shown(body, &self.state.context).into_iter().flat_map(|victim| &victim.marks.list);
        marks.filter(|mark| mark.wound.is_some()).count()
    }

    /// The events, figures and calls that it has passed over so far, by reason. What was lost to a capacity is in
    /// [`Counts::dropped`](crate::Counts::dropped) instead.
    pub fn ignored(&self) -> Ignored {
        self.state.ignored + self.state.sprays.ignored() + self.state.gibs.ignored
    }

    /// A hash of all the cosmetic state that no camera affects.
    pub fn hash(&self) -> u64 {
        let mut hash = StateHash::default();
        self.state.sprays.hash(&mut hash);
        self.state.stains.hash(&mut hash);
        self.state.gibs.hash(&mut hash);
        self.state.victims.hash(&mut hash);
        self.state.guts.hash(&mut hash);
        self.state.lodged.hash(&mut hash);
        hash.finish()
    }
}

impl Lens {
    /// Moves on by the step that `gore` has just made, for a camera at `eye` that looks along `forward`.
    /// Heavy hits and bursts in front of it, and near enough, splash it.
    pub fn step(&mut self, gore: &Gore, eye: impl Into<[f32; 3]>, forward: impl Into<[f32; 3]>) {
        self.follow(gore, eye.into().into(), forward.into().into(), None);
    }

    /// The same, but nothing splashes it from behind a wall of `scenery`. That takes one ray for each near splash.
    pub fn step_among(
        &mut self,
        gore: &Gore,
        eye: impl Into<[f32; 3]>,
        forward: impl Into<[f32; 3]>,
        scenery: &dyn Scenery,
    ) {
        self.follow(gore, eye.into().into(), forward.into().into(), Some(scenery));
    }

    fn follow(&mut self, gore: &Gore, eye: Vec3, forward: Vec3, scenery: Option<&dyn Scenery>) {
        self.advance(&gore.state.cues.splashes, eye, forward.normalize_or_zero(), scenery, &gore.state.context);
    }
}

impl State {
    /// Follows the loss of the ground in a region.
    pub(super) fn dig(&mut self, region: Region) {
        if !region.is_sane() {
            return self.ignored.note(IgnoreReason::BadValue);
        }
        self.stains.dig(region, &self.context);
        self.gibs.wake(region);
        self.guts.wake(region);
    }

    pub(super) fn shift(&mut self, by: Vec3) {
        self.context.origin += by;
        self.context.fine_origin += by.as_dvec3();
        self.falls.shift(by);
        self.poses.shift(by);
        self.victims.shift(by);
        self.sprays.shift(by);
        self.stains.shift(by);
        self.pending_stains.shift(by);
        self.gibs.shift(by);
        self.guts.shift(by);
        self.cues.shift(by);
        self.laid.iter_mut().for_each(|stain| stain.at = (Vec3::from(stain.at) + by).into());
        self.flat_ground.feet.iter_mut().for_each(|feet| *feet += by);
    }
}
