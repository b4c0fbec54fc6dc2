//! Plays a scenario: gameplay, then cosmetics, one fixed step at a time.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use glam::{Quat, Vec3};
use gristle_core::{
    BodyId, Cast, Error, Frame, IgnoreReason, Ignored, Lens, Particles, Segment, StainDesc, StainKind, StateHash,
    Weapon,
};
use gristle_physics::{Blow, Simulation, World};

use crate::camera::Camera;
use crate::scenario::{Action, Followed, Script};

pub struct Play {
    pub script: Script,
    pub simulation: Simulation,
    pub lens: Lens,
    pub camera: Camera,
    /// The particles of a 2D stage. In 3D they are the gore's.
    pub stage: Option<Particles>,
    /// Those of the script's that have been spawned.
    pub bodies: Vec<BodyId>,
    /// The spot of each wound that has a name.
    wounds: BTreeMap<String, u64>,
    next_event: usize,
    /// The actions that were for bodies that had been removed.
    ignored: Ignored,
    camera_move: Option<CameraMove>,
    /// Whether the user has taken the camera from the script.
    pub camera_is_free: bool,
}

#[derive(Clone)]
struct CameraMove {
    ends: [Camera; 2],
    start: u64,
    steps: u64,
}

/// All that it takes to go back to one step.
pub struct Moment {
    pub step: u64,
    pub checkpoint: Vec<u8>,
    lens: Lens,
    stage: Option<Particles>,
    camera: (Camera, Option<CameraMove>),
    bodies: Vec<BodyId>,
    wounds: BTreeMap<String, u64>,
    next_event: usize,
    ignored: Ignored,
}

impl Deref for Play {
    type Target = Simulation;
    fn deref(&self) -> &Simulation {
        &self.simulation
    }
}

impl DerefMut for Play {
    fn deref_mut(&mut self) -> &mut Simulation {
        &mut self.simulation
    }
}

/// The CPU time of one step's stages.
#[derive(Clone, Copy)]
pub struct StepTimes {
    pub physics: Duration,
    pub gore: Duration,
}

impl Play {
    /// Sets the scene, with whatever happens at time 0 done.
    pub fn new(script: Script) -> Result<Self> {
        let mut play = Self::set_up(script)?;
        let Self { script, simulation, bodies, .. } = &mut play;
        for (index, (_, desc)) in script.bodies[..script.file.bodies.len()].iter().enumerate() {
            let spawned = simulation.world.spawn(desc);
            bodies.push(spawned.map_err(|error| script.source.blame(&["bodies", &index.to_string()], error))?);
        }
        play.camera = play.script.camera.unwrap_or_else(|| framing(&play.world));
        play.act_on_due()?;
        Ok(play)
    }

    /// Finds whatever would stop a script from playing, without playing any of it.
    pub fn check(script: Script) -> Result<Script> {
        Self::set_up(script).map(|play| play.script)
    }

    /// The level, with no bodies yet.
    fn set_up(script: Script) -> Result<Self> {
        let mut simulation = Simulation::new(script.level.clone(), &script.rules, script.rate, script.seed)?;
        let Simulation { world, gore, .. } = &mut simulation;
        world.set_settings(&script.settings);
        gore.set_settings(&script.settings)?;
        script.meshes.add_to(gore)?;
        let staged = script.effects.as_ref().filter(|_| script.stage.is_some());
        let stage = staged.map(|effects| Particles::new(effects, script.rate, script.seed));
        if let Some(effects) = script.effects.as_ref().filter(|_| script.stage.is_none()) {
            gore.set_effects(effects)?;
        }
        for (index, (_, body)) in script.bodies.iter().enumerate() {
            let named = body.profile.effects().try_for_each(|name| gore.check_effect(name));
            named.map_err(|error| script.source.error_at(&["bodies", &index.to_string(), "profile"], error))?;
        }
        for (index, weapon) in script.weapons.iter().enumerate() {
            let named = weapon.effects().try_for_each(|name| gore.check_effect(name));
            named.map_err(|error| script.source.error_at(&["weapons", &index.to_string()], error))?;
        }
        Ok(Self {
            script,
            simulation,
            lens: Lens::default(),
            camera: Camera::default(),
            stage,
            bodies: Vec::new(),
            wounds: BTreeMap::new(),
            next_event: 0,
            ignored: Ignored::default(),
            camera_move: None,
            camera_is_free: false,
        })
    }

    pub fn step(&mut self) -> Result<StepTimes> {
        let start = Instant::now();
        self.world.step();
        let stepped = Instant::now();
        self.step_cosmetics();
        let gore = stepped.elapsed();
        self.move_camera();
        let acting = Instant::now();
        self.act_on_due()?;
        Ok(StepTimes { physics: stepped - start + acting.elapsed(), gore })
    }

    /// Steps on until `seconds` from the start, with each step a frame of the profile.
    pub fn run_to(&mut self, seconds: f32) -> Result<()> {
        while self.world.steps() < self.script.rate.steps_in(seconds) {
            self.step()?;
            puffin::GlobalProfiler::lock().new_frame();
        }
        Ok(())
    }

    /// Starts the script's events again from now, with the last `count` bodies in place of the first ones.
    pub fn repeat(&mut self, count: usize) {
        self.bodies.drain(..self.bodies.len().saturating_sub(count));
        let length = self.script.rate.steps_in(self.script.seconds);
        self.script.events.iter_mut().for_each(|event| event.step += length);
        self.next_event = 0;
    }

    /// The particles of the scenario's effects file.
    pub fn particles(&mut self) -> Option<&mut Particles> {
        self.stage.as_mut().or(self.simulation.gore.effects())
    }

    pub fn frame(&self, blend: f32) -> Frame<'_> {
        self.stage.as_ref().map_or_else(|| self.gore.frame(blend), |particles| particles.frame(blend))
    }

    /// All the input that has been passed over so far.
    pub fn ignored(&self) -> Ignored {
        let of_stage = self.stage.as_ref().map(Particles::ignored).unwrap_or_default();
        self.ignored + self.simulation.ignored() + self.lens.ignored() + of_stage
    }

    pub fn effects_hash(&self) -> u64 {
        let mut hash = StateHash::default();
        self.stage.iter().for_each(|particles| particles.add_to(&mut hash));
        hash.number(self.gore.hash()).finish()
    }

    pub fn seconds(&self) -> f32 {
        self.script.rate.time_of(self.world.steps()) as f32
    }

    pub fn moment(&self) -> Result<Moment> {
        Ok(Moment {
            step: self.world.steps(),
            checkpoint: self.checkpoint(&self.script.catalog())?,
            lens: self.lens.clone(),
            stage: self.stage.clone(),
            camera: (self.camera, self.camera_move.clone()),
            bodies: self.bodies.clone(),
            wounds: self.wounds.clone(),
            next_event: self.next_event,
            ignored: self.ignored,
        })
    }

    pub fn go_to(&mut self, moment: &Moment) -> Result<()> {
        self.simulation.restore(&moment.checkpoint, &self.script.catalog())?;
        (self.lens, self.stage, self.bodies) = (moment.lens.clone(), moment.stage.clone(), moment.bodies.clone());
        (self.camera_move, self.next_event) = (moment.camera.1.clone(), moment.next_event);
        self.ignored = moment.ignored;
        self.wounds = moment.wounds.clone();
        self.camera = if self.camera_is_free { self.camera } else { moment.camera.0 };
        self.act_on_due()
    }

    fn step_cosmetics(&mut self) {
        let Self { simulation, stage, lens, camera, .. } = self;
        if let Some(particles) = stage {
            let settings = simulation.gore.settings();
            particles.set_capacity(if settings.particles { settings.max_particles } else { 0 });
            particles.step(Some(simulation.world.ledger()), None);
        }
        simulation.gore.effects().into_iter().for_each(|particles| particles.set_focus(camera.eye));
        simulation.follow();
        lens.step_among(&simulation.gore, camera.eye, camera.forward(), simulation.world.terrain());
    }

    fn move_camera(&mut self) {
        if let Some(CameraMove { ends: [from, to], start, steps }) =
            self.camera_move.as_ref().filter(|_| !self.camera_is_free)
        {
            let share = ((self.world.steps() - start) as f32 / (*steps).max(1) as f32).min(1.0);
            self.camera = from.lerp(to, share * share * (3.0 - 2.0 * share));
        }
    }

    pub fn act_on_due(&mut self) -> Result<()> {
        while self.script.events.get(self.next_event).is_some_and(|event| event.step <= self.world.steps()) {
            self.act_on(self.next_event)?;
            self.next_event += 1;
        }
        Ok(())
    }

    fn act_on(&mut self, index: usize) -> Result<()> {
        let event = self.script.events[index].clone();
        let (key, action) = self.script.action(&event, self.bodies.len())?;
        self.act(action).map_err(|error| self.script.source.blame(&["events", &event.index.to_string(), key], error))
    }

    pub fn act(&mut self, action: Action) -> Result<(), Error> {
        let Self { simulation: Simulation { world, gore, .. }, bodies, wounds, script, .. } = self;
        if action.body().is_some_and(|body| world.body(bodies[body]).is_err()) {
            self.ignored.note(IgnoreReason::UnknownBody);
            return Ok(());
        }
        match action {
            Action::Add => bodies.push(world.spawn(&script.bodies[bodies.len()].1)?),
            Action::Set(pairs) => {
                let mut settings = gore.settings().clone();
                pairs.iter().try_for_each(|(key, value)| settings.set(key, value))?;
                gore.set_settings(&settings)?;
                world.set_settings(&settings);
            }
            Action::Hit { body, part, at, blow, name } => {
                name_wound(world, name, wounds, |world| world.hit(bodies[body], part, at, &blow))?;
            }
            Action::Shot { from, blow, rewind, name } => {
                name_wound(world, name, wounds, |world| world.shoot_rewound(from, &blow, rewind).map(drop))?;
            }
            Action::Remove { body } => world.remove(bodies[body])?,
            Action::Lose { body, part } => _ = world.lose(bodies[body], part)?,
            Action::Slice { body, slice } => _ = world.slice(bodies[body], &slice)?,
            Action::Walk { body, to, speed } => world.walk(bodies[body], to, speed)?,
            Action::Heal { body, amount } => world.heal(bodies[body], amount)?,
            Action::Kill { body } => world.kill(bodies[body])?,
            Action::Explosion { at, radius, damage, weapon } => world.explode(at, radius, damage, &weapon)?,
            Action::Emit(mut spawn, followed) => {
                let from = followed.map(|followed| match followed {
                    Followed::Body(body) => Some(bodies[body].0.into()),
                    Followed::Segment(body, part) => world.spot(bodies[body], part, None).ok(),
                    Followed::Wound(name) => wounds.get(&name).copied(),
                });
                spawn.from = from.unwrap_or(spawn.from);
                match from {
                    Some(None) => self.ignored.note(IgnoreReason::MissingSegment),
                    _ => _ = world.ledger_mut().emit(script.effects_to_emit()?, spawn)?,
                }
            }
            Action::Tear { body } => {
                gore.tear_belly(bodies[body]);
                feel_belly(world, bodies[body], script.rules.weapon("blade")?)?;
            }
            Action::React { body: Some(body), strengths } => world.set_body_strengths(bodies[body], &strengths)?,
            Action::React { body: None, strengths } => world.set_strengths(&strengths),
            Action::Drag { body, part, to: Some(to), speed } => world.drag(bodies[body], part, to, speed)?,
            Action::Drag { body, to: None, .. } => world.let_go(bodies[body])?,
            Action::Stain(stain) => gore.stain(onto_level(world, stain))?,
            Action::Pour(pour) => gore.pour(pour)?,
            Action::Wipe { at, radius } => gore.wipe(at, radius)?,
            Action::Preview { body, dir } => _ = gore.preview(bodies[body], dir)?,
            Action::Gibs { at, count, speed, kind } => gore.throw_gibs(at, count, speed, kind)?,
            Action::Lens { at, radius } => self.lens.splash(at, radius, gore.settings().color),
            Action::Camera { eye, target, seconds } => {
                let to = self.camera.moved_to(eye, target)?;
                self.camera_move = Some(CameraMove {
                    ends: [self.camera, to],
                    start: world.steps(),
                    steps: script.rate.steps_in(seconds),
                });
            }
        }
        Ok(())
    }
}

/// Gives the first wound that `strike` makes a name, if there is one to give.
fn name_wound(
    world: &mut World,
    name: Option<String>,
    wounds: &mut BTreeMap<String, u64>,
    strike: impl FnOnce(&mut World) -> Result<(), Error>,
) -> Result<(), Error> {
    let Some(name) = name else { return strike(world) };
    let earlier = world.untold_hits().count();
    strike(world)?;
    wounds.remove(&name);
    let spot =
        world.untold_hits().nth(earlier).and_then(|hit| world.spot(hit.body, hit.segment_id(), Some(hit.at)).ok());
    wounds.extend(spot.map(|spot| (name, spot)));
    Ok(())
}

/// A torn belly is cosmetic, but a scenario that tears one wants its owner to notice.
fn feel_belly(world: &mut World, body: BodyId, weapon: &Arc<Weapon>) -> Result<(), Error> {
    let belly = world.figures().find(|figure| figure.body == body).and_then(|figure| {
        let (_, part, capsule) =
            figure.capsules().take_while(|(_, part, _)| part.id == Segment::Torso).take(2).last()?;
        Some((
            Vec3::from(capsule.centre()),
            Vec3::from(figure.bones[part.bone][2]).normalize_or(Vec3::Z),
            capsule.radius,
        ))
    });
    let Some((middle, forward, radius)) = belly else { return Ok(()) };
    world.feel(body, Segment::Torso, middle + forward * radius, &Blow::new(weapon, -forward))
}

/// Moves a stain onto the first surface along its direction, or under it if it lies along that, from half a metre
/// before its place.
fn onto_level(world: &World, mut stain: StainDesc) -> StainDesc {
    let thrown = stain.direction.filter(|_| matches!(stain.kind, StainKind::Splat | StainKind::Pool | StainKind::Run));
    let (at, direction) =
        (Vec3::from(stain.at), thrown.map_or(Vec3::NEG_Y, |dir| Vec3::from(dir).normalize_or(Vec3::NEG_Y)));
    let cast = Cast::ray(at - direction * 0.5, at + direction * 20.0);
    if let Some(hit) = world.terrain().first_hit(&cast) {
        (stain.at, stain.normal, stain.surface) = (cast.point(hit.share), hit.normal, Some(hit.surface));
    }
    stain
}

/// A camera that has every body in view, with the ground round it, from this side of any wall.
fn framing(world: &World) -> Camera {
    let ends = || {
        world
            .figures()
            .flat_map(|figure| figure.capsules())
            .flat_map(|(_, _, capsule)| [capsule.a, capsule.b])
            .map(Vec3::from)
    };
    let Some((low, high)) = ends().reduce(Vec3::min).zip(ends().reduce(Vec3::max)) else { return Camera::default() };
    let mut camera = Camera::framing(
        low.midpoint(high) - Vec3::Y * (high.y - low.y) * 0.06,
        low.distance(high) * 0.5 + 0.35 * (high.y - low.y),
    );
    // Where a wall is in the way, it goes round to the side with the most room, and no further out than that has.
    const TURNS: [f32; 8] = [0.0, -0.8, 0.8, -1.6, 1.6, -2.4, 2.4, 3.1]; // radians
    const WALL_GAP: f32 = 0.15; // metres
    const ROOMY: f32 = 0.7; // the share of the distance that it wanted
    let target = Vec3::from(camera.target);
    let views = TURNS.map(|turn| {
        let offset = Quat::from_rotation_y(turn) * camera.offset();
        let hit = world.terrain().first_hit(&Cast::ray(target, target + offset));
        let share = hit.map_or(1.0, |hit| (hit.share - WALL_GAP / offset.length()).max(hit.share / 2.0));
        (share, target + offset * share)
    });
    let best = views.iter().find(|view| view.0 >= ROOMY).or(views.iter().max_by(|a, b| a.0.total_cmp(&b.0)));
    if let Some(&(_, eye)) = best.filter(|(share, _)| *share < 1.0 || views[0].0 < 1.0) {
        camera = camera.moved_to(Some(eye.into()), None).unwrap_or(camera);
    }
    camera
}
