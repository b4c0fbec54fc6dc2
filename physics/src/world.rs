//! The gameplay world and its step.

use std::sync::Arc;

use glam::{Affine3A, Vec3};
use gristle_core::{
    BodyId, BoneMatrix, Ending, Error, Event, EventId, EventKind, Figure, IgnoreReason, Ignored, Joint, Ledger, Level,
    Limbs, Model, PieceId, Profile, Reactions, Settings, StateHash, StepRate,
};
use rapier3d::prelude::PhysicsWorld;

use crate::body::{Body, Fate};
use crate::dynamics::Dynamics;
use crate::hulls::Hulls;
use crate::lasting::Affliction;
use crate::past::{Past, Presence};
use crate::piece::Piece;
use crate::puppet::Puppet;
use crate::walker::Walker;
use crate::{BodyDesc, BodyInfo, Obstacle, PieceInfo, Terrain, amount, heaps, place, within};

/// All of gameplay. What is done to it between two steps takes effect at once, and is told in the next step's events.
pub struct World {
    pub(crate) rate: StepRate,
    pub(crate) steps: u64,
    pub(crate) terrain: Terrain,
    pub(crate) physics: Dynamics,
    pub(crate) hulls: Hulls,
    /// In order of id.
    pub(crate) bodies: Vec<Body>,
    /// Oldest first.
    pub(crate) pieces: Vec<Piece>,
    /// Oldest first.
    pub(crate) afflictions: Vec<Affliction>,
    /// The host's own bodies now, then in each step before.
    pub(crate) obstacles: [Vec<Obstacle>; Self::MAX_REWIND as usize + 1],
    pub(crate) next_body: u32,
    pub(crate) next_piece: u32,
    pub(crate) max_corpses: usize,
    pub(crate) max_pieces: usize,
    pub(crate) cover: bool,
    pub(crate) reactions: bool,
    /// Those that the host has set for all bodies.
    pub(crate) strengths: Reactions,
    pub(crate) seed: u64,
    pub(crate) ledger: Ledger,
    pub(crate) events: Vec<Event>,
    pub(crate) untold: Vec<Event>,
    pub(crate) ignored: Ignored,
}

/// The source of events that happen to no one body.
pub(crate) const NOBODY: BodyId = BodyId(u32::MAX);

pub(crate) fn dynamics(terrain: &Terrain, rate: StepRate) -> Dynamics {
    let mut physics = Dynamics::new(terrain);
    physics.integration_parameters.dt = rate.seconds();
    // Rapier's sweep stops one part of a ragdoll and lets the rest fly on. Each part looks ahead for itself instead.
    physics.integration_parameters.max_ccd_substeps = 0;
    physics
}

impl World {
    /// A world with no bodies. `seed` decides the particles of the ledger's effects, and how bodies fall and die.
    pub fn new(level: Level, rate: StepRate, seed: u64) -> Result<Self, Error> {
        let terrain = Terrain::new(level)?;
        let defaults = Settings::default();
        Ok(Self {
            rate,
            steps: 0,
            physics: dynamics(&terrain, rate),
            hulls: Hulls::default(),
            terrain,
            bodies: Vec::new(),
            pieces: Vec::new(),
            afflictions: Vec::new(),
            obstacles: Default::default(),
            next_body: 0,
            next_piece: 0,
            max_corpses: defaults.max_corpses,
            max_pieces: defaults.max_pieces,
            cover: defaults.cover,
            reactions: defaults.reactions,
            strengths: Reactions::default(),
            seed,
            ledger: Ledger::new(rate, seed),
            events: Vec::new(),
            untold: Vec::new(),
            ignored: Ignored::default(),
        })
    }

    /// Sets how many corpses and pieces there may be. Past that, the oldest fade away over a second.
    pub fn set_capacities(&mut self, corpses: usize, pieces: usize) {
        (self.max_corpses, self.max_pieces) = (corpses, pieces);
    }

    /// Sets whether the level and the [obstacles](Self::set_obstacles) shield each segment from a blast's damage and
    /// push. By default they do not. Like the capacities, it is in a checkpoint and not in a save.
    pub fn set_cover(&mut self, cover: bool) {
        self.cover = cover;
    }

    /// Takes the settings that reach gameplay: the two capacities, cover and reactions.
    pub fn set_settings(&mut self, settings: &Settings) {
        self.set_capacities(settings.max_corpses, settings.max_pieces);
        self.set_cover(settings.cover);
        self.set_reactions(settings.reactions);
    }

    /// Sets the acceleration of ragdolls and pieces. By default it is 9.81 m/s² downwards.
    pub fn set_gravity(&mut self, gravity: impl Into<[f32; 3]>) -> Result<(), Error> {
        let gravity = Vec3::from(gravity.into());
        let too_strong = |_| Error::invalid("gravity", "must be finite, and no stronger than 1000 m/s²");
        amount("gravity", gravity.length(), 1000.0).map_err(too_strong)?;
        self.physics.gravity = gravity;
        Ok(())
    }

    /// Adds a body, already posed unless it is driven.
    pub fn spawn(&mut self, desc: &BodyDesc) -> Result<BodyId, Error> {
        desc.profile.validate()?;
        let at = place("at", desc.at)?;
        within("yaw", desc.yaw, [-1e6, 1e6])?;
        let health = amount("health", desc.health.unwrap_or(desc.profile.health), desc.profile.health)?;
        let size = desc.model.size_for(desc.height)?;
        let id = BodyId(self.next_body);
        self.next_body += 1;
        let feet = self.terrain.ground_at(at, 0.5, 0.5).unwrap_or(at);
        let mut walker = Walker::new(&desc.model, feet, desc.yaw, desc.clip, (id.0 % 16) as f32 * 0.37);
        walker.size = size;
        self.hulls.of(&desc.model);
        let mut bones = Vec::new();
        if !desc.driven {
            walker.step(&desc.model, 0.0, &self.terrain, &mut bones);
        }
        let (model, profile, limbs) = (desc.model.clone(), desc.profile.clone(), Limbs::new(&desc.model));
        self.bodies.push(Body {
            id,
            model,
            profile,
            health,
            limbs,
            walker,
            fate: Fate::Alive,
            bones,
            past: Past::default(),
            presence: Presence::WHOLE,
            driven: desc.driven.then(Vec::new),
            strengths: Reactions::default(),
            reacting: None,
            grip: None,
        });
        self.give_strengths(self.bodies.len() - 1);
        if health == 0.0 {
            self.kill(id)?;
        }
        Ok(id)
    }

    /// Clears a body away, with its pieces. Its id is stale from then on.
    pub fn remove(&mut self, body: BodyId) -> Result<(), Error> {
        let index = self.index_of(body)?;
        self.afflictions.retain(|affliction| affliction.body != body);
        self.bodies.remove(index).set_fate(Fate::Gone, &mut self.physics);
        self.pieces.extract_if(.., |piece| piece.body == body).for_each(|piece| piece.puppet.remove(&mut self.physics));
        Ok(())
    }

    /// Clears one piece away.
    pub fn remove_piece(&mut self, piece: PieceId) -> Result<(), Error> {
        let index = self.pieces.iter().position(|known| known.id == piece);
        let index = index.ok_or_else(|| Error::stale(format!("piece {}", piece.0)))?;
        self.pieces.remove(index).puppet.remove(&mut self.physics);
        Ok(())
    }

    /// Poses a living body from the host's own animation, as [`Model::pose`](gristle_core::Model::pose) does, and stops
    /// Gristle's. The next step takes it there. A corpse ignores it: read its pose from [`Self::figures`].
    pub fn drive(&mut self, body: BodyId, world_from_bones: &[BoneMatrix]) -> Result<(), Error> {
        self.drive_by(body, |model, pose| model.pose(world_from_bones, pose))
    }

    /// The same from a pose, as [`Character::pose`](gristle_core::Character::pose) makes of joint matrices.
    pub fn drive_pose(&mut self, body: BodyId, pose: &[BoneMatrix]) -> Result<(), Error> {
        self.drive_by(body, |model, driven| {
            let is_sound = |bone: &BoneMatrix| {
                let bone = Affine3A::from_cols_array_2d(bone);
                bone.inverse().is_finite() && place("pose", bone.translation).is_ok()
            };
            if pose.len() != model.bone_count() || !pose.iter().all(is_sound) {
                let cause = "needs a matrix for each of the model's bones, that can be inverted and is near the origin";
                return Err(Error::invalid("pose", cause));
            }
            pose.clone_into(driven);
            Ok(())
        })
    }

    /// The same with a function that writes the pose, or fails and leaves it as it was.
    pub(crate) fn drive_by(
        &mut self,
        body: BodyId,
        write: impl FnOnce(&Arc<Model>, &mut Vec<BoneMatrix>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let index = self.index_of(body)?;
        let body = &mut self.bodies[index];
        match &mut body.driven {
            Some(pose) => write(&body.model, pose)?,
            None => {
                let mut pose = Vec::new();
                write(&body.model, &mut pose)?;
                body.driven = Some(pose);
            }
        }
        if matches!(body.fate, Fate::Dead(..) | Fate::Gone) {
            self.ignored.note(IgnoreReason::NotAlive);
        }
        if body.bones.is_empty() && !matches!(body.fate, Fate::Gone) {
            body.take_driven_pose(self.rate.seconds());
        }
        Ok(())
    }

    /// Sends a living body in a straight line to a place, at `speed` metres a second. A wall stops it.
    pub fn walk(&mut self, body: BodyId, to: impl Into<[f32; 3]>, speed: f32) -> Result<(), Error> {
        let (index, to, speed) = (self.index_of(body)?, place("to", to)?, amount("speed", speed, 100.0)?);
        if let Some(body) = self.living(index) {
            body.walker.goal = Some((to, speed)).filter(|_| speed > 0.0);
        }
        Ok(())
    }

    /// Gives a living body health, up to its full. Lost limbs stay lost.
    pub fn heal(&mut self, body: BodyId, health: f32) -> Result<(), Error> {
        let (index, health) = (self.index_of(body)?, amount("amount", health, f32::MAX)?);
        if let Some(body) = self.living(index) {
            body.health = (body.health + health).min(body.profile.health);
            body.with_reflexes(|reflexes, figure| reflexes.heal(figure, health));
        }
        Ok(())
    }

    /// Gives a body and its pieces another profile, as when its file has been edited. It keeps its share of full health.
    pub fn set_profile(&mut self, body: BodyId, profile: &Arc<Profile>) -> Result<(), Error> {
        profile.validate()?;
        let index = self.index_of(body)?;
        let own = &mut self.bodies[index];
        own.health = own.health / own.profile.health * profile.health;
        own.profile = profile.clone();
        self.pieces.iter_mut().filter(|piece| piece.body == body).for_each(|piece| piece.profile = profile.clone());
        Ok(())
    }

    /// Moves on by one step.
    pub fn step(&mut self) {
        puffin::profile_function!();
        self.step_afflictions();
        self.obstacles.rotate_right(1);
        let [now, before, ..] = &mut self.obstacles;
        now.clone_from(before);
        self.terrain.advance(self.rate.time_of(self.steps + 1));
        self.physics.follow(&self.terrain);
        // A joint that starts from its last impulse holds its limit under a body's weight.
        self.physics.integration_parameters.warmstart_joints = self.reactions;
        self.ready_puppets();
        {
            puffin::profile_scope!("rapier");
            self.physics.advance();
        }
        for index in 0..self.bodies.len() {
            let body = &mut self.bodies[index];
            let (id, landed) = (body.id, body.step(&self.terrain, &mut self.physics));
            if let Some(speed) = landed {
                self.tell_landing(id, self.bodies[index].position(&self.physics), speed);
            }
            if matches!(self.bodies[index].fate, Fate::Dying(end) if end <= self.steps + 1) {
                self.end(index);
            }
            self.follow_reactions(index);
        }
        for index in 0..self.pieces.len() {
            if let Some(speed) = self.pieces[index].step(&self.terrain, &mut self.physics) {
                let info = self.pieces[index].info(&self.physics);
                self.tell_landing(info.body, info.position.into(), speed);
            }
        }
        self.clear_excess();
        let empty = self.ledger.emptied();
        let mut ledger = std::mem::replace(&mut self.ledger, empty);
        ledger.step(|from| self.place_of(from).map(|at| at.to_array().into()));
        self.ledger = ledger;
        self.steps += 1;
        self.events.clear();
        self.events.append(&mut self.untold);
    }

    /// Gets the corpses and pieces ready for Rapier's step.
    fn ready_puppets(&mut self) {
        let Self { bodies, pieces, physics, terrain, .. } = self;
        let puppets = bodies.iter_mut().filter_map(Body::puppet_mut);
        for puppet in puppets.chain(pieces.iter_mut().map(|piece| &mut piece.puppet)) {
            puppet.extricate_if_loaded(&terrain.surfaces, physics);
        }
        for body in bodies.iter_mut() {
            body.work_muscles(physics);
            body.pull(physics);
        }
        heaps::CORPSES.apply(bodies, |body| Some(&mut body.puppet_mut()?.heaped), physics);
        heaps::PIECES.apply(pieces, |piece| Some(&mut piece.puppet.heaped), physics);
    }

    /// What happened in the last step, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Every body that is not gone, then every piece.
    pub fn figures(&self) -> impl Iterator<Item = Figure<'_>> {
        self.bodies.iter().filter_map(Body::figure).chain(self.pieces.iter().map(Piece::figure))
    }

    /// Every body that has not been removed, in order, with its model and its profile.
    pub fn bodies(&self) -> impl Iterator<Item = (BodyId, &Arc<Model>, &Arc<Profile>)> {
        self.bodies.iter().map(|body| (body.id, &body.model, &body.profile))
    }

    /// How a body is.
    pub fn body(&self, body: BodyId) -> Result<BodyInfo, Error> {
        Ok(self.bodies[self.index_of(body)?].info(&self.physics))
    }

    /// The joints that a body still has, as it stands now.
    pub fn joints(&self, body: BodyId) -> Result<impl Iterator<Item = Joint>, Error> {
        Ok(self.bodies[self.index_of(body)?].figure().into_iter().flat_map(|figure| figure.joints()))
    }

    /// The pieces that have come off a body, oldest first.
    pub fn pieces_of(&self, body: BodyId) -> impl Iterator<Item = PieceInfo> {
        self.pieces().filter(move |piece| piece.body == body)
    }

    /// Every piece, oldest first.
    pub fn pieces(&self) -> impl Iterator<Item = PieceInfo> {
        self.pieces.iter().map(|piece| piece.info(&self.physics))
    }

    /// The level as it is now.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// The running effects.
    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// The running effects, to throw, move and stop them. An effect's `from` is a body's number, or a [spot](Self::spot).
    pub fn ledger_mut(&mut self) -> &mut Ledger {
        &mut self.ledger
    }

    /// The number of steps made.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The calls that have done nothing so far, by reason: such as a hit on a segment that is gone, or healing a corpse.
    pub fn ignored(&self) -> Ignored {
        self.ignored + self.terrain.ignored()
    }

    /// A hash of all gameplay state.
    pub fn hash(&self) -> u64 {
        let mut hash = StateHash::default();
        hash.number(self.steps);
        self.bodies.iter().for_each(|body| body.hash(&self.physics, &mut hash));
        for piece in &self.pieces {
            piece.limbs.add_to(&mut hash);
            piece.puppet.hash(&self.physics, &mut hash);
        }
        for crater in self.terrain.craters() {
            hash.floats(&crater.centre).floats(&[crater.radius, crater.depth]);
        }
        self.afflictions.iter().for_each(|affliction| affliction.hash(&mut hash));
        self.ledger.add_to(&mut hash);
        hash.finish()
    }

    pub(crate) fn index_of(&self, body: BodyId) -> Result<usize, Error> {
        let found = self.bodies.binary_search_by_key(&body, |body| body.id);
        found.map_err(|_| Error::stale(format!("body {}", body.0)))
    }

    /// The body at an index, for a call that only the living answer.
    pub(crate) fn living(&mut self, index: usize) -> Option<&mut Body> {
        let body = Some(&mut self.bodies[index]).filter(|body| matches!(body.fate, Fate::Alive | Fate::Fallen(_)));
        self.ignored.unless(body.ok_or(IgnoreReason::NotAlive))
    }

    pub(crate) fn tell(&mut self, source: BodyId, kind: EventKind) {
        let earlier = self.untold.iter().rfind(|event| event.id.source == source.0);
        let id = EventId {
            step: self.steps + 1,
            source: source.0,
            sequence: earlier.map_or(0, |event| event.id.sequence + 1),
        };
        self.untold.push(Event { id, kind });
    }

    fn tell_landing(&mut self, body: BodyId, near: Vec3, speed: f32) {
        let at = self.terrain.ground_at(near, 0.05, 0.5).unwrap_or(near).into();
        self.tell(body, EventKind::Landed { body, at, speed });
    }

    /// Gives a body that has no health the ending of its profile, as soon as it has a pose.
    pub(crate) fn end(&mut self, index: usize) {
        let body = &mut self.bodies[index];
        let id = body.id;
        match body.figure() {
            None => body.fate = Fate::Dying(0),
            Some(_) if body.profile.ending == Ending::Ragdoll => {
                let puppet = match std::mem::replace(&mut body.fate, Fate::Dying(0)) {
                    Fate::Fallen(puppet) => puppet,
                    _ => body.ragdoll(&self.terrain, &mut self.physics),
                };
                body.fate = Fate::Dead(puppet, self.steps);
                body.start_muscles(&self.physics);
                self.tell(id, EventKind::Died { body: id });
            }
            Some(_) => self.burst(index, Vec3::ZERO),
        }
    }

    /// Fades the oldest corpses and pieces beyond the capacities, and removes any that have fallen out of the level.
    fn clear_excess(&mut self) {
        let dt = self.rate.seconds();
        let Self { bodies, pieces, physics, terrain, .. } = self;
        let died = |body: &Body| match body.fate {
            Fate::Dead(_, step) if !body.presence.is_fading() => Some(step),
            _ => None,
        };
        // With no room at all, there is no time to fade either.
        let [corpse_fade, piece_fade] =
            [self.max_corpses, self.max_pieces].map(|most| if most == 0 { f32::MAX } else { dt });
        for _ in self.max_corpses..bodies.iter().filter_map(died).count() {
            let oldest = bodies.iter_mut().filter(|body| died(body).is_some()).min_by_key(|body| died(body));
            oldest.into_iter().for_each(|body| body.presence.fade(corpse_fade));
        }
        let excess = pieces.len().saturating_sub(self.max_pieces);
        let is_over = |presence: &mut Presence, puppet: &Puppet, physics: &PhysicsWorld| {
            if presence.is_fading() {
                presence.fade(dt);
            }
            presence.0 <= 0.0 || puppet.root(physics).is_some_and(|root| terrain.has_lost(root.center_of_mass().y))
        };
        for body in bodies {
            if matches!(&body.fate, Fate::Dead(puppet, _) if is_over(&mut body.presence, puppet, physics)) {
                body.set_fate(Fate::Gone, physics);
            }
        }
        for index in (0..pieces.len()).rev() {
            let Piece { presence, puppet, .. } = &mut pieces[index];
            if index < excess && !presence.is_fading() {
                presence.fade(piece_fade);
            }
            if is_over(presence, puppet, physics) {
                pieces.remove(index).puppet.remove(physics);
            }
        }
    }
}
