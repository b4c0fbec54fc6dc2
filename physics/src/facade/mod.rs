//! One small type for a game that draws and animates its own characters.

mod actor;
mod hits;

use std::sync::Arc;
use std::time::Duration;

use gristle_core::{
    Accumulator, BodyId, BodyState, Character, Cue, Error, Event, Lens, Level, Matrix, Profile, Rules, SegmentId,
    SkinnedMesh, Snapshot, StepRate,
};

use crate::{Blow, BodyDesc, Simulation, Struck, direction, place};
use actor::{Actor, Actors};

/// The most steps in one call. Time beyond them is dropped, so that a hitch cannot snowball.
const MOST_STEPS: u32 = 8;

/// Gore for a game that draws and animates its own characters. It keeps the fixed step, the health, the ragdolls and the
/// severed pieces. Each frame, [`pose`](Self::pose) every living body, report any [`hit`](Self::hit),
/// [`step`](Self::step), and take a [`snapshot`](Self::snapshot) to draw.
///
/// Points and directions are in metres, with y up.
pub struct Gristle {
    simulation: Simulation,
    rules: Arc<Rules>,
    clock: Accumulator,
    actors: Actors,
    /// Where the camera is, and the way that it looks.
    camera: Option<[[f32; 3]; 2]>,
    lens: Lens,
    events: Vec<Event>,
    cues: Vec<Cue>,
}

impl Gristle {
    /// A level with no bodies, under the built-in weapons, at 60 steps a second.
    pub fn new(level: Level) -> Result<Self, Error> {
        Self::with_rules(level, &Rules::builtin(), StepRate::default(), 0)
    }

    /// The same with other weapons or another rate. `seed` decides every roll.
    pub fn with_rules(level: Level, rules: &Arc<Rules>, rate: StepRate, seed: u64) -> Result<Self, Error> {
        Ok(Self {
            simulation: Simulation::new(level, rules, rate, seed)?,
            rules: rules.clone(),
            clock: Accumulator::new(rate, MOST_STEPS),
            actors: Actors::default(),
            camera: None,
            lens: Lens::default(),
            events: Vec::new(),
            cues: Vec::new(),
        })
    }

    /// Prepares a character from the game's own meshes, as [`Character::new`] does, and makes the colliders of its
    /// pieces. It is slow, so call it while loading, and once for all the bodies that look alike.
    pub fn register(&mut self, meshes: &[SkinnedMesh]) -> Result<Character, Error> {
        let character = Character::new(meshes)?;
        self.simulation.world.hulls.of(character.model());
        Ok(character)
    }

    /// Adds a human at full health, in the pose of some joint matrices.
    pub fn add_body(&mut self, character: &Character, joint_matrices: &[Matrix]) -> Result<BodyId, Error> {
        self.add_body_of_kind(character, joint_matrices, &Arc::default())
    }

    /// The same for another profile, which gives its health, its blood and how it comes apart.
    pub fn add_body_of_kind(
        &mut self,
        character: &Character,
        joint_matrices: &[Matrix],
        profile: &Arc<Profile>,
    ) -> Result<BodyId, Error> {
        let actor = Actor::new(character, joint_matrices)?;
        let desc = BodyDesc { profile: profile.clone(), driven: true, ..BodyDesc::new(character.model()) };
        let body = self.simulation.world.spawn(&desc)?;
        actor.drive(body, 0.0, &mut self.simulation.world);
        self.actors.insert(body, actor);
        Ok(body)
    }

    /// Clears a body away, with its pieces. Its blood stays on the level.
    pub fn remove_body(&mut self, body: BodyId) -> Result<(), Error> {
        self.simulation.world.remove(body)?;
        self.actors.remove(&body);
        Ok(())
    }

    /// Gives the joint matrices that the game draws a body with in this frame: one for each joint of its first mesh.
    /// A dead body ignores them, since it is a ragdoll. After an error the body keeps its last pose.
    pub fn pose(&mut self, body: BodyId, joint_matrices: &[Matrix]) -> Result<(), Error> {
        self.simulation.world.index_of(body)?;
        let actor = self.actors.get_mut(&body);
        actor
            .ok_or_else(|| Error::invalid(format!("body {}", body.0), "was not added with `add_body`"))?
            .pose(joint_matrices)
    }

    /// Reports that a weapon, such as `"pistol"` or `"blade"`, has struck a body or one of its pieces at a point of its
    /// skin, as it was last posed. It takes health, and may take a limb or kill. Returns the segment that it struck.
    pub fn hit(
        &mut self,
        body: BodyId,
        at: impl Into<[f32; 3]>,
        direction: impl Into<[f32; 3]>,
        weapon: &str,
    ) -> Result<SegmentId, Error> {
        self.strike(body, at, &Blow::new(self.rules.weapon(weapon)?, direction))
    }

    /// The same for a blow whose damage the game has chosen.
    pub fn strike(&mut self, body: BodyId, at: impl Into<[f32; 3]>, blow: &Blow) -> Result<SegmentId, Error> {
        hits::strike(&mut self.simulation.world, &self.actors, body, place("at", at)?, blow)
    }

    /// Fires a weapon from a point, for a game that has no ray casts against its characters. Returns what it met.
    pub fn shoot(
        &mut self,
        from: impl Into<[f32; 3]>,
        direction: impl Into<[f32; 3]>,
        weapon: &str,
    ) -> Result<Option<Struck>, Error> {
        let blow = Blow::new(self.rules.weapon(weapon)?, direction);
        self.simulation.world.shoot_seen(from.into(), &blow, 0, |figure| actor::drawn(&self.actors, figure))
    }

    /// Takes a segment off, with all that it carries. One that is already off stays as it is.
    pub fn sever(&mut self, body: BodyId, segment: impl Into<SegmentId>) -> Result<(), Error> {
        let segment = segment.into();
        let world = &mut self.simulation.world;
        let model = &world.bodies[world.index_of(body)?].model;
        if !model.parts().iter().any(|part| part.id == segment) || segment.parent().is_none() {
            let cause = format!("has no cut at {segment}. `Model::warnings` names the limbs that were not found");
            return Err(Error::invalid(format!("body {}", body.0), cause));
        }
        world.lose(body, segment).map(drop)
    }

    /// Takes all of a body's health.
    pub fn kill(&mut self, body: BodyId) -> Result<(), Error> {
        self.simulation.world.kill(body)
    }

    /// How alive a body is. A game plays a crawl for one that has lost a leg, and stops animating one that is dead.
    pub fn state(&self, body: BodyId) -> Result<BodyState, Error> {
        self.simulation.world.body(body).map(|info| info.state)
    }

    /// Says where the camera is, so that blood can splash its lens. Without this, none does.
    pub fn set_camera(&mut self, eye: impl Into<[f32; 3]>, forward: impl Into<[f32; 3]>) -> Result<(), Error> {
        self.camera = Some([place("eye", eye)?, direction("forward", forward)?].map(Into::into));
        Ok(())
    }

    /// Moves on by the time that a frame has taken, in as many fixed steps as are due. That may be none.
    pub fn step(&mut self, elapsed: Duration) {
        self.events.clear();
        self.cues.clear();
        self.actors.retain(|&body, _| self.simulation.world.index_of(body).is_ok());
        self.actors.values_mut().for_each(|actor| actor.end_frame(elapsed));
        for steps_left in (0..self.clock.advance(elapsed)).rev() {
            // A frame is drawn between the last two steps, so the last one ends after the moment that was posed.
            let steps_ahead = 1.0 - self.clock.blend() - steps_left as f32;
            self.step_once(steps_ahead * self.simulation.world.rate.seconds());
        }
    }

    /// Makes the step that ends `seconds_ahead` of the poses that the game has given.
    fn step_once(&mut self, seconds_ahead: f32) {
        let world = &mut self.simulation.world;
        self.actors.iter().for_each(|(&body, actor)| actor.drive(body, seconds_ahead, world));
        world.step();
        self.simulation.follow();
        let Simulation { world, gore, .. } = &self.simulation;
        if let Some([eye, forward]) = self.camera {
            self.lens.step_among(gore, eye, forward, world.terrain());
        }
        self.events.extend_from_slice(world.events());
        self.cues.extend_from_slice(gore.cues());
    }

    /// What happened in the last call of [`Self::step`], in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What a game may want a sound for, from the same call.
    pub fn cues(&self) -> &[Cue] {
        &self.cues
    }

    /// Fills a snapshot with all that there is to draw now. Each living body is exactly as it was last posed.
    pub fn snapshot(&self, snapshot: &mut Snapshot) {
        let Simulation { world, gore, .. } = &self.simulation;
        snapshot.fill(&gore.frame(self.clock.blend()));
        snapshot.lens.clone_from(&self.lens);
        snapshot.retain_bodies(|body| world.index_of(body).is_ok());
        for mut figure in world.bodies.iter().filter_map(|body| body.figure()) {
            if let Some(actor) = self.actors.get(&figure.body) {
                figure.bones = actor.drawn();
                snapshot.show_living(&figure);
            }
        }
    }

    /// What it is made of, for all that it has no method for: health, explosions, settings, effects and saves.
    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    /// The same, to change. Leave the stepping to [`Self::step`].
    pub fn simulation_mut(&mut self) -> &mut Simulation {
        &mut self.simulation
    }
}
