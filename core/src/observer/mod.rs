//! Works out hits and deaths for a host that knows only where bodies are and how much health they have.

mod blame;

use std::sync::Arc;

use glam::{Affine3A, Quat, Vec3};

use crate::rules::FALL_SPEED;
use crate::{
    BodyId, BodyState, BoneMatrix, Ending, Error, Event, EventId, EventKind, Figure, Hit, IgnoreReason, Ignored, Model,
    Profile, Rules, Segment, StepRate, Weapon,
};
use blame::Arms;

/// Seconds for which a change in velocity is taken to be the knock of a hit.
const KNOCK_SECONDS: f32 = 0.15;
/// Seconds for which a body may be missing before it has died.
const MISSING_SECONDS: f32 = 1.0 / 3.0;
/// The most seconds that a body is dying for.
const DYING_SECONDS: f32 = 40.0;
/// Seconds for which health stays the same before a game is taken to have counted all its damage off.
const COUNTING_SECONDS: f32 = 0.5;
/// The most damage messages that are shown in one step.
const MOST_MESSAGES: u32 = 64;

/// One body, as a host sees it in one step.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Sighting<'a> {
    /// Which one it is.
    pub body: BodyId,
    /// Its shape, which is held in its rest pose. [`ModelDesc::upright`](crate::ModelDesc::upright) makes one.
    pub model: &'a Arc<Model>,
    /// Its kind.
    pub profile: &'a Arc<Profile>,
    /// Where its feet are.
    pub at: [f32; 3],
    /// The way that it faces: 0 is +z, and a quarter turn is +x.
    pub yaw: f32,
    /// Metres from its soles to its crown, from 0.05 to 15. By default, its model's.
    pub height: Option<f32>,
    /// Its health, which may lag behind the damage.
    pub health: f32,
    /// Its velocity. By default, that is worked out from its place.
    pub velocity: Option<[f32; 3]>,
    /// Whether the game has it as dead.
    pub dead: bool,
}

impl<'a> Sighting<'a> {
    /// A living body at full health.
    pub fn new(body: BodyId, model: &'a Arc<Model>, profile: &'a Arc<Profile>, at: impl Into<[f32; 3]>) -> Self {
        Self {
            body,
            model,
            profile,
            at: at.into(),
            yaw: 0.0,
            height: None,
            health: profile.health,
            velocity: None,
            dead: false,
        }
    }
}

/// Turns damage messages, explosions, the held weapon and motion into the events and figures of a step.
pub struct Observer {
    rate: StepRate,
    steps: u64,
    /// In order of id.
    bodies: Vec<Watched>,
    arms: Arms,
    /// Damage messages and explosions since the last step.
    messages: u32,
    blasts: Vec<Blast>,
    events: Vec<Event>,
    ignored: Ignored,
}

#[derive(Clone, Copy)]
struct Blast {
    at: Vec3,
    radius: f32,
    damage: f32,
}

struct Watched {
    id: BodyId,
    model: Arc<Model>,
    profile: Arc<Profile>,
    bones: Vec<BoneMatrix>,
    feet: Vec3,
    yaw: f32,
    /// Times its model's.
    size: f32,
    velocity: Vec3,
    health: f32,
    /// Damage that has been shown, and that the game has not yet taken off.
    owed: f32,
    /// The step in which the game last took some of that off, until it has finished.
    counted_at: Option<u64>,
    /// Health that it has lost with no hit to show for it.
    unexplained: f32,
    /// Its largest recent change in velocity, and the speed from which it has just been stopped falling.
    knock: Vec3,
    fell: f32,
    knocked_at: u64,
    seen_at: u64,
    dying_since: Option<u64>,
    flagged_dead: bool,
    ended: bool,
}

impl Watched {
    fn height(&self) -> f32 {
        self.model.height() * self.size
    }

    fn middle(&self) -> Vec3 {
        self.feet + Vec3::Y * self.height() * 0.55
    }

    fn can_bleed(&self) -> bool {
        !self.ended && self.dying_since.is_none()
    }

    fn follow(&mut self, seen: &Sighting, step: u64, rate: StepRate) {
        let (feet, is_new) = (Vec3::from(seen.at), self.bones.is_empty());
        let moved = (feet - self.feet) / rate.time_of((step - self.seen_at).max(1)) as f32;
        let velocity = seen.velocity.map(Vec3::from).filter(|velocity| velocity.is_finite()).unwrap_or(moved);
        if rate.time_of(step - self.knocked_at) as f32 > KNOCK_SECONDS {
            (self.knock, self.fell) = (Vec3::ZERO, 0.0);
        }
        let change = velocity - self.velocity;
        if !is_new && change.length() > self.knock.length() {
            let stopped = self.velocity.y < -FALL_SPEED && velocity.y > self.velocity.y * 0.5;
            (self.knock, self.fell, self.knocked_at) = (change, if stopped { -self.velocity.y } else { 0.0 }, step);
        }
        let lost = self.health - seen.health;
        if lost > 0.0 && (self.owed > 0.0 || self.counted_at.is_some()) {
            (self.owed, self.counted_at) = ((self.owed - lost).max(0.0), Some(step));
        } else if lost != 0.0 || self.counted_at.is_some_and(|at| rate.time_of(step - at) as f32 >= COUNTING_SECONDS) {
            (self.unexplained, self.owed, self.counted_at) = (lost, 0.0, None);
        }
        (self.feet, self.yaw, self.velocity, self.health) = (feet, seen.yaw, velocity, seen.health);
        (self.seen_at, self.flagged_dead) = (step, seen.dead);
        self.ended &= seen.dead || seen.health <= 0.0;
        self.dying_since.take_if(|_| seen.health > 0.0);
        self.bones.clear();
        self.size = self.model.size_for(seen.height).unwrap_or(self.size);
        let placed =
            Affine3A::from_scale_rotation_translation(Vec3::splat(self.size), Quat::from_rotation_y(seen.yaw), feet);
        self.bones.resize(self.model.bone_count(), placed.to_cols_array_2d());
    }
}

impl Observer {
    /// An observer that has seen nothing. It takes `blunt`, `fall` and `explosion` from `rules`.
    pub fn new(rules: &Rules, rate: StepRate) -> Result<Self, Error> {
        Ok(Self {
            rate,
            steps: 0,
            bodies: Vec::new(),
            arms: Arms::new(rules)?,
            messages: 0,
            blasts: Vec::new(),
            events: Vec::new(),
            ignored: Ignored::default(),
        })
    }

    /// Says whose turn it is, and what they hold, until it is said again.
    pub fn hold(&mut self, body: BodyId, weapon: Option<&Arc<Weapon>>) {
        self.arms.hold(body, weapon);
    }

    /// Says that a weapon has been fired.
    pub fn fire(&mut self, body: BodyId, weapon: &Arc<Weapon>) {
        self.arms.fire(body, weapon, self.steps);
    }

    /// Says that some body has been damaged.
    pub fn damage(&mut self) {
        self.messages = self.messages.saturating_add(1);
    }

    /// Says that something has exploded.
    pub fn explode(&mut self, at: impl Into<[f32; 3]>, radius: f32, damage: f32) -> Result<(), Error> {
        let at = Vec3::from(at.into());
        let is_sane = at.is_finite() && (1e-3..=1000.0).contains(&radius) && (0.0..=1e9).contains(&damage);
        crate::error::ensure(
            is_sane,
            "explosion",
            "needs a finite place, a radius above 0 and up to 1000, and damage of 0 or more",
        )?;
        self.blasts.push(Blast { at, radius, damage });
        Ok(())
    }

    /// Moves on by one step, given every body that there is. One whose numbers are not finite stays as it was.
    pub fn step<'a>(&mut self, bodies: impl IntoIterator<Item = Sighting<'a>>) {
        self.steps += 1;
        self.events.clear();
        bodies.into_iter().for_each(|seen| self.see(&seen));
        let mut blasts = std::mem::take(&mut self.blasts);
        self.end_lives(&blasts);
        // The damage messages that come with an explosion are that explosion's.
        let messages = if blasts.is_empty() { self.messages } else { 0 };
        self.ignored.note_many(IgnoreReason::OverLimit, messages.saturating_sub(MOST_MESSAGES).into());
        blasts.drain(..).for_each(|blast| self.blast(blast));
        (self.blasts, self.messages) = (blasts, 0);
        for _ in 0..messages.min(MOST_MESSAGES) {
            match self.arms.blame(&self.bodies, self.steps, self.rate) {
                Some(blamed) => self.hit(blamed.victim, blamed.way, &blamed.weapon, blamed.damage),
                None => self.ignored.note(IgnoreReason::UnknownBody),
            }
        }
        for index in 0..self.bodies.len() {
            let body = &mut self.bodies[index];
            let (lost, way) = (std::mem::take(&mut body.unexplained), -blame::facing(body));
            if lost > 0.0 && body.can_bleed() {
                self.hit(index, way, &self.arms.blunt.clone(), lost);
                self.bodies[index].owed = 0.0;
            }
            let body = &mut self.bodies[index];
            if body.health <= 0.0 {
                body.dying_since.get_or_insert(self.steps);
            }
        }
    }

    /// What happened in the last step, for [`Gore::step`](crate::Gore::step).
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The sightings and damage messages that it has passed over so far, by reason.
    pub fn ignored(&self) -> Ignored {
        self.ignored
    }

    /// Every body that has not burst, with the damage that has been shown already taken from its health.
    pub fn figures(&self) -> impl Iterator<Item = Figure<'_>> {
        self.bodies.iter().filter(|body| !body.ended || body.profile.ending != Ending::Burst).map(|body| {
            let mut figure = Figure::new(body.id, &body.model, &body.profile, &body.bones);
            // An estimate must not kill it.
            figure.health = (body.health - body.owed).max(body.health.min(0.01 * body.profile.health));
            if !body.can_bleed() {
                figure.state = if body.ended { BodyState::Dead } else { BodyState::Dying };
            }
            figure
        })
    }

    fn see(&mut self, seen: &Sighting) {
        let is_sane = Vec3::from(seen.at).is_finite()
            && seen.yaw.is_finite()
            && seen.health.is_finite()
            && seen.model.size_for(seen.height).is_ok();
        if !is_sane {
            self.ignored.note(IgnoreReason::BadValue);
        }
        match self.bodies.binary_search_by_key(&seen.body, |body| body.id) {
            Ok(index) if is_sane => self.bodies[index].follow(seen, self.steps, self.rate),
            Ok(index) => self.bodies[index].seen_at = self.steps,
            Err(index) if is_sane => {
                let body = Watched {
                    id: seen.body,
                    model: seen.model.clone(),
                    profile: seen.profile.clone(),
                    bones: Vec::new(),
                    feet: seen.at.into(),
                    yaw: seen.yaw,
                    size: 1.0,
                    velocity: Vec3::ZERO,
                    health: seen.health,
                    owed: 0.0,
                    counted_at: None,
                    unexplained: 0.0,
                    knock: Vec3::ZERO,
                    fell: 0.0,
                    knocked_at: self.steps,
                    seen_at: self.steps,
                    dying_since: None,
                    flagged_dead: seen.dead,
                    ended: seen.dead,
                };
                self.bodies.insert_mut(index, body).follow(seen, self.steps, self.rate);
            }
            Err(_) => {}
        }
    }

    fn end_lives(&mut self, blasts: &[Blast]) {
        let since = |step: u64| self.rate.time_of(self.steps - step) as f32;
        self.bodies.retain(|body| !body.ended || since(body.seen_at) <= MISSING_SECONDS);
        for body in self.bodies.iter_mut().filter(|body| !body.ended) {
            let is_blown_up =
                || blasts.iter().any(|blast| blast.at.distance(body.middle()) < body.height().max(blast.radius * 0.5));
            let has_waited = body.dying_since.is_some_and(|start| since(start) >= DYING_SECONDS || is_blown_up());
            if has_waited || body.flagged_dead || since(body.seen_at) >= MISSING_SECONDS {
                body.ended = true;
                let kind = match body.profile.ending {
                    Ending::Burst => EventKind::Burst { body: body.id, velocity: [0.0; 3] },
                    Ending::Ragdoll => EventKind::Died { body: body.id },
                };
                tell(&mut self.events, self.steps, body.id.0, kind);
            }
        }
    }

    fn blast(&mut self, Blast { at, radius, damage }: Blast) {
        tell(&mut self.events, self.steps, u32::MAX, EventKind::Explosion { at: at.into(), radius });
        let weapon = self.arms.blast_weapon(self.steps, self.rate);
        for index in 0..self.bodies.len() {
            let away = self.bodies[index].middle() - at;
            let damage = damage * (1.5 * (1.0 - away.length() / radius)).min(1.0);
            if damage > 0.0 && self.bodies[index].can_bleed() {
                self.hit(index, away.normalize_or(Vec3::Y), &weapon, damage);
            }
        }
    }

    fn hit(&mut self, index: usize, way: Vec3, weapon: &Arc<Weapon>, damage: f32) {
        let body = &mut self.bodies[index];
        let mut hit = Hit::new(
            body.id,
            Segment::Torso,
            body.middle() - way * body.model.parts()[0].capsule.radius * body.size,
            way,
            weapon,
        );
        hit.damage = damage;
        // Where the health has gone in the same step, the game is not behind.
        body.owed += if std::mem::take(&mut body.unexplained) > 0.0 { 0.0 } else { damage };
        (body.knock, body.fell, body.counted_at) = (Vec3::ZERO, 0.0, None);
        tell(&mut self.events, self.steps, body.id.0, EventKind::Hit(hit));
    }
}

fn tell(events: &mut Vec<Event>, step: u64, source: u32, kind: EventKind) {
    let sequence = events.iter().filter(|event| event.id.source == source).count() as u32;
    events.push(Event { id: EventId { step, source, sequence }, kind });
}
