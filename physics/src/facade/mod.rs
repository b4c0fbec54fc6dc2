//! One small type for a game that draws and animates its own characters.

mod actor;
mod hits;
mod movers;
mod scenery;
mod storing;

use std::sync::Arc;
use std::time::Duration;

use glam::Vec3;
use gristle_core::{
    Accumulator, BodyId, BodyState, BoneMatrix, Character, Cue, Error, Event, Figure, HostSpace, Ignored, Lens, Level,
    Matrix, Profile, Rules, Scenery, SegmentId, Settings, SkinnedMesh, Snapshot, StepRate, Weapon,
};

use crate::{Blow, BodyDesc, Simulation, Struck, direction, place};
use actor::{Actor, Actors};
use movers::Movers;

/// The most steps in one call. Time beyond them is dropped, so that a hitch cannot snowball.
const MOST_STEPS: u32 = 8;
/// The most warnings that are kept for a game that does not take them.
const MOST_WARNINGS: usize = 16;

/// Gore for a game that draws and animates its own characters. It keeps the fixed step, the health, the ragdolls and the
/// severed pieces. Each frame, [`pose`](Self::pose) every living body, report any [`hit`](Self::hit),
/// [`step`](Self::step), and take a [`snapshot`](Self::snapshot) to draw.
///
/// All that its methods take and give is in the game's own world, but for [`events`](Self::events) and the
/// [`simulation`](Self::simulation), which are in Gristle's.
pub struct Gristle {
    simulation: Simulation,
    rules: Arc<Rules>,
    space: HostSpace,
    clock: Accumulator,
    actors: Actors,
    movers: Movers,
    /// Where the camera is, and the way that it looks.
    camera: Option<[Vec3; 2]>,
    lens: Lens,
    events: Vec<Event>,
    cues: Vec<Cue>,
    warnings: Vec<String>,
    /// Room for the pose that is being given.
    pose: Vec<BoneMatrix>,
}

impl Gristle {
    /// A level with no bodies, in a world of metres with y up. It has the built-in weapons, and 60 steps a second.
    pub fn new(level: Level) -> Result<Self, Error> {
        Self::in_world(level, HostSpace::default())
    }

    /// The same for a world with other axes or units. The level is in that world too.
    pub fn in_world(level: Level, space: HostSpace) -> Result<Self, Error> {
        Self::with_rules(level, space, &Rules::builtin(), StepRate::default(), 0)
    }

    /// The same with other weapons or another rate. `seed` decides every roll.
    pub fn with_rules(
        level: Level,
        space: HostSpace,
        rules: &Arc<Rules>,
        rate: StepRate,
        seed: u64,
    ) -> Result<Self, Error> {
        Ok(Self {
            simulation: Simulation::new(level.converted_from(space), rules, rate, seed)?,
            space,
            warnings: Vec::new(),
            pose: Vec::new(),
            rules: rules.clone(),
            clock: Accumulator::new(rate, MOST_STEPS),
            actors: Actors::default(),
            movers: Movers::default(),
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
        character.pose_in(self.space, joint_matrices, &mut self.pose)?;
        let actor = Actor::new(character.model(), &self.pose);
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

    /// Gives the joint matrices that the game draws a body with in this frame: one for each joint of its character's first
    /// mesh. A dead body ignores them, since it is a ragdoll. After an error the body keeps its last pose. One that jumps
    /// far, or changes its size, is followed with a [warning](Self::take_warnings).
    pub fn pose(&mut self, body: BodyId, character: &Character, joint_matrices: &[Matrix]) -> Result<(), Error> {
        let world = &self.simulation.world;
        let own = &world.bodies[world.index_of(body)?];
        if !Arc::ptr_eq(&own.model, character.model()) {
            return Err(Error::invalid(format!("body {}", body.0), "is of another character"));
        }
        if !actor::is_alive(own.state()) {
            return Ok(());
        }
        character.pose_in(self.space, joint_matrices, &mut self.pose)?;
        let Some(actor) = self.actors.get_mut(&body).filter(|actor| actor.is_of(&own.model)) else {
            self.actors.insert(body, Actor::new(&own.model, &self.pose));
            return Ok(());
        };
        let doubt = Figure::new(body, &own.model, &own.profile, actor.drawn()).check_next_pose(&self.pose).err();
        self.warnings.extend(doubt.filter(|_| self.warnings.len() < MOST_WARNINGS).map(|doubt| doubt.to_string()));
        actor.set_pose(&self.pose);
        Ok(())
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
        let at = place("at", self.space.to_gristle(at))?;
        let blow = Blow { direction: self.space.to_gristle(blow.direction), ..blow.clone() };
        hits::strike(&mut self.simulation.world, &self.actors, body, at, &blow)
    }

    /// Fires a weapon from a point, for a game that has no ray casts against its characters. Returns what it met.
    pub fn shoot(
        &mut self,
        from: impl Into<[f32; 3]>,
        direction: impl Into<[f32; 3]>,
        weapon: &str,
    ) -> Result<Option<Struck>, Error> {
        self.fire(from, &Blow::new(self.rules.weapon(weapon)?, direction))
    }

    /// The same for a blow whose weapon or damage the game has chosen.
    pub fn fire(&mut self, from: impl Into<[f32; 3]>, blow: &Blow) -> Result<Option<Struck>, Error> {
        let blow = Blow { direction: self.space.to_gristle(blow.direction), ..blow.clone() };
        let from = self.space.to_gristle(from);
        let mut struck =
            self.simulation.world.shoot_seen(from, &blow, 0, |figure| actor::drawn(&self.actors, figure))?;
        if let Some(Struck::Body { at, .. } | Struck::Obstacle { at, .. } | Struck::Level { at, .. }) = &mut struck {
            *at = self.space.to_host(*at);
        }
        Ok(struck)
    }

    /// Hurts and throws everything within `radius` of a point, as [`World::explode`](crate::World::explode) does.
    pub fn explode(
        &mut self,
        at: impl Into<[f32; 3]>,
        radius: f32,
        damage: f32,
        weapon: &Arc<Weapon>,
    ) -> Result<(), Error> {
        self.simulation.world.explode(self.space.to_gristle(at), radius * self.space.metres_per_unit(), damage, weapon)
    }

    /// Takes a segment off, with all that it carries. One that is already off stays as it is.
    pub fn sever(&mut self, body: BodyId, segment: impl Into<SegmentId>) -> Result<(), Error> {
        let segment = segment.into();
        let world = &mut self.simulation.world;
        let is_off = world.body(body)?.lost.contains(segment);
        if world.lose(body, segment)?.is_none() && !is_off {
            let cause = format!(
                "has no cut at {segment}. Either its profile has none, or the limb was not found: see `Model::warnings`"
            );
            return Err(Error::invalid(format!("body {}", body.0), cause));
        }
        Ok(())
    }

    /// Cuts a body and its pieces along a plane through `at`, within `reach` of that point, which may be infinite. A plane
    /// that misses does nothing.
    pub fn slice(
        &mut self,
        body: BodyId,
        at: impl Into<[f32; 3]>,
        normal: impl Into<[f32; 3]>,
        reach: f32,
    ) -> Result<(), Error> {
        let slice = gristle_core::Slice::new(self.space.to_gristle(at), self.space.to_gristle(normal));
        self.simulation.world.slice(body, &slice.within(reach * self.space.metres_per_unit())).map(drop)
    }

    /// Takes all of a body's health.
    pub fn kill(&mut self, body: BodyId) -> Result<(), Error> {
        self.simulation.world.kill(body)
    }

    /// How alive a body is. A game plays a crawl for one that has lost a leg, and stops animating one that is dead.
    pub fn state(&self, body: BodyId) -> Result<BodyState, Error> {
        self.simulation.world.body(body).map(|info| info.state)
    }

    /// Sets whether bodies flinch, stagger, clutch their wounds and die by degrees. With that on, draw the living too with
    /// the matrices of [`BoundMesh::joint_matrices`](gristle_core::BoundMesh::joint_matrices), and go on posing them until
    /// they are dead.
    pub fn set_reactions(&mut self, reactions: bool) {
        self.simulation.world.set_reactions(reactions);
    }

    /// Changes every setting, those that reach gameplay too. Whether bodies react is one of them.
    pub fn set_settings(&mut self, settings: &Settings) -> Result<(), Error> {
        self.simulation.set_settings(settings)
    }

    /// Takes how far a stagger or a fall has carried a body from where the game poses it. Add that to its entity's place
    /// before the next pose. If a game never does, the body walks back by itself.
    pub fn take_travel(&mut self, body: BodyId) -> Result<[f32; 3], Error> {
        let travel = self.simulation.world.take_travel(body)?;
        self.actors.get_mut(&body).into_iter().for_each(|actor| actor.shift(travel.into()));
        Ok(self.space.to_host(travel))
    }

    /// Says where the camera is, so that blood can splash its lens. Without this, none does.
    pub fn set_camera(&mut self, eye: impl Into<[f32; 3]>, forward: impl Into<[f32; 3]>) -> Result<(), Error> {
        let eye = place("eye", self.space.to_gristle(eye))?;
        self.camera = Some([eye, direction("forward", self.space.to_gristle(forward))?]);
        Ok(())
    }

    /// Moves on by the time that a frame has taken, in as many fixed steps as are due. That may be none.
    pub fn step(&mut self, elapsed: Duration) {
        self.step_in(elapsed, None);
    }

    fn step_in(&mut self, elapsed: Duration, scenery: Option<&dyn Scenery>) {
        self.events.clear();
        self.cues.clear();
        self.actors.retain(|&body, _| self.simulation.world.index_of(body).is_ok());
        self.actors.values_mut().for_each(|actor| actor.end_frame(elapsed));
        for steps_left in (0..self.clock.advance(elapsed)).rev() {
            // A frame is drawn between the last two steps, so the last one ends after the moment that was posed.
            let steps_ahead = 1.0 - self.clock.blend() - steps_left as f32;
            let seconds_ahead = steps_ahead * self.simulation.world.rate.seconds();
            self.movers.drive(seconds_ahead / elapsed.as_secs_f32(), self.space, &mut self.simulation.world);
            self.step_once(seconds_ahead, scenery);
        }
        self.movers.end_frame();
    }

    /// Makes the step that ends `seconds_ahead` of the poses that the game has given.
    fn step_once(&mut self, seconds_ahead: f32, scenery: Option<&dyn Scenery>) {
        let world = &mut self.simulation.world;
        self.actors.iter().for_each(|(&body, actor)| actor.drive(body, seconds_ahead, world));
        world.step();
        self.actors.iter_mut().for_each(|(&body, actor)| actor.follow(body, world));
        self.events.extend_from_slice(world.events());
        // After a rollback of gameplay the blood waits, and has nothing new to tell.
        let is_new = world.steps() > self.simulation.shown;
        self.simulation.follow_in(scenery);
        if is_new {
            let Simulation { world, gore, .. } = &self.simulation;
            if let Some([eye, forward]) = self.camera {
                self.lens.step_among(gore, eye, forward, scenery.unwrap_or(world.terrain()));
            }
            for cue in gore.cues() {
                self.cues.push_mut(*cue).at = self.space.to_host(cue.at);
            }
        }
    }

    /// What happened in the last call of [`Self::step`], in order. Its points are in Gristle's world.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What a game may want a sound for, from the same call.
    pub fn cues(&self) -> &[Cue] {
        &self.cues
    }

    /// Fills a snapshot with all that there is to draw now. Each living body is exactly as it was last posed, unless it is
    /// reacting.
    pub fn snapshot(&self, snapshot: &mut Snapshot) {
        let Simulation { world, gore, .. } = &self.simulation;
        snapshot.fill(&gore.frame(self.clock.blend()));
        snapshot.space = self.space;
        snapshot.set_surfaces(|surface| self.movers.drawn(surface));
        snapshot.lens.clone_from(&self.lens);
        snapshot.retain_bodies(|body| world.index_of(body).is_ok());
        for mut figure in world.bodies.iter().filter_map(|body| body.figure()) {
            if let Some(pose) = actor::drawn(&self.actors, &figure) {
                figure.bones = pose;
                snapshot.show_living(&figure);
            }
        }
    }

    /// Takes what has been doubtful in the poses since the last call, each with its likely cause. At most 16 are kept.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// What the steps have passed over so far, by reason.
    pub fn ignored(&self) -> Ignored {
        self.simulation.ignored()
    }

    /// Makes the point `to` the origin of everything, the poses that have been given too.
    pub fn shift_origin(&mut self, to: impl Into<[f32; 3]>) -> Result<(), Error> {
        let in_host = to.into();
        let to = Vec3::from(self.space.to_gristle(in_host));
        self.simulation.shift_origin(to)?;
        self.movers.shift(-Vec3::from(in_host), self.space);
        self.actors.values_mut().for_each(|actor| actor.shift(-to));
        self.camera.iter_mut().for_each(|[eye, _]| *eye -= to);
        Ok(())
    }

    /// The game's axes and unit.
    pub fn space(&self) -> HostSpace {
        self.space
    }

    /// What it is made of, for all that it has no method for: health, effects, hashes and saving.
    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    /// The same, to change. Leave stepping, loading and shifting the origin to the methods here.
    pub fn simulation_mut(&mut self) -> &mut Simulation {
        &mut self.simulation
    }
}
