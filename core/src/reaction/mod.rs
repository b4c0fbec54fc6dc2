//! What a hurt body does of its own accord, as a layer on whatever pose it is given.

mod balance;
mod bleeding;
mod blows;
mod clutch;
mod dying;
mod flinch;
mod footing;
mod injuries;
mod pain;
mod posing;
mod rising;

use glam::{Affine3A, Quat, Vec3};
use serde::{Deserialize, Serialize};

pub(crate) use clutch::Site;
pub use dying::Fall;

use crate::anatomy::affine;
use crate::rolls::{Key, Rolls};
use crate::rules::USUAL_HEALTH;
use crate::scenery::Probe;
use crate::{
    BodyState, BoneMatrix, Expression, Figure, Model, Reacted, Reaction, Reactions, Scenery, SegmentId, SegmentSet,
    StateHash,
};
use balance::Balance;
use bleeding::Bleeding;
use clutch::Clutch;
use dying::Sinking;
use flinch::Flinch;
use footing::Footing;
use injuries::Injuries;
use pain::Pain;
use posing::{Axes, Poser, Stance, posed};
use rising::Rising;

/// The unsteadiness that it gets over in a second.
const RECOVERY: f32 = 1.3;
/// Seconds that it takes to get to its feet, to start to crawl, and to pick up from a save.
const STAND_SECONDS: f32 = 2.1;
const CRAWL_SECONDS: f32 = 0.9;
const RESUME_SECONDS: f32 = 0.3;
/// The most seconds of one step, and the most reactions that are kept for a host that does not take them.
const LONGEST_STEP: f32 = 0.1;
const MOST_UNTAKEN: usize = 64;

/// A hit, as the reactions need it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Blow {
    part: usize,
    segment: SegmentId,
    at: Vec3,
    way: Vec3,
    /// In newton seconds on a body of the usual size.
    impulse: f32,
    /// How hard it is to stand up to. That of a rifle is about 0.7.
    shove: f32,
}

/// The reactions of one body. A `World` keeps one for each, and a host with its own physics can do the same.
///
/// In each fixed step, [`tell`](Self::tell) it what has happened, [`step`](Self::step) it with the pose that the host's
/// animation has made, and [`apply`](Self::apply) it to that pose. What serde makes of it serves one build, as in a rollback.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reflexes {
    /// Strengths that go before those of the body's profile.
    pub strengths: Reactions,
    /// It moves on with each use.
    key: Key,
    flinch: Flinch,
    balance: Balance,
    footing: Footing,
    pub(crate) clutch: Clutch,
    pub(crate) injuries: Injuries,
    pub(crate) bleeding: Bleeding,
    pub(crate) pain: Pain,
    rising: Option<Rising>,
    sinking: Option<Sinking>,
    /// Since the last step.
    last_blow: Option<Blow>,
    unsteadiness: f32,
    is_knocked: bool,
    fall: Option<Fall>,
    started: Vec<Reacted>,
    /// For each part, what the last step does to it. It is empty if that is nothing.
    moves: Vec<Affine3A>,
    #[serde(skip)]
    stance: Stance,
}

impl Reflexes {
    /// Those of an unhurt body. Give each body its own `seed`, so that no two react alike.
    pub fn new(seed: u64) -> Self {
        Self {
            strengths: Reactions::default(),
            key: Key(seed).named("reactions"),
            flinch: Flinch::default(),
            balance: Balance::default(),
            footing: Footing::default(),
            clutch: Clutch::default(),
            injuries: Injuries::default(),
            bleeding: Bleeding::default(),
            pain: Pain::default(),
            rising: None,
            sinking: None,
            last_blow: None,
            unsteadiness: 0.0,
            is_knocked: false,
            fall: None,
            started: Vec::new(),
            moves: Vec::new(),
            stance: Stance::default(),
        }
    }

    /// The strength of a reaction for a body.
    pub fn strength(&self, figure: &Figure, reaction: Reaction) -> f32 {
        self.strengths.strength_or(&figure.profile.reactions, reaction)
    }

    #[doc(hidden)]
    pub fn rolls(&mut self) -> Rolls {
        self.key = self.key.with(1u32);
        self.key.rolls()
    }

    /// Notes that a reaction has started, unless it has no strength. Returns whether it has.
    #[doc(hidden)]
    pub fn announce(
        &mut self,
        figure: &Figure,
        reaction: Reaction,
        segment: SegmentId,
        way: Vec3,
        strength: f32,
    ) -> bool {
        let parts = figure.model.parts();
        let part = parts.iter().rposition(|part| part.id == segment).unwrap_or(0);
        if strength > 0.0 && self.started.len() < MOST_UNTAKEN && figure.bones.len() > parts[part].bone {
            let at = posed(figure, part, parts[part].joint).into();
            self.started.push(Reacted { body: figure.body, reaction, segment, at, direction: way.into(), strength });
        }
        strength > 0.0
    }

    /// Takes the reactions that have started since the last call, in order.
    pub fn take_started(&mut self) -> impl Iterator<Item = Reacted> {
        self.started.drain(..)
    }

    /// Moves on by some seconds. `figure` has the pose that the host's animation has made, with no reaction in it. The scenery
    /// stops a stagger at a wall, and has the ground for feet and hands.
    pub fn step(&mut self, figure: &Figure, seconds: f32, scenery: Option<&dyn Scenery>) {
        if figure.is_posed() {
            self.step_on(figure, seconds, scenery, None, 1.0);
        }
    }

    /// The same for a sound pose, whose `floor` may be known. `life` goes from 1 to 0 as a ragdoll dies.
    #[doc(hidden)]
    pub fn step_on(
        &mut self,
        figure: &Figure,
        seconds: f32,
        scenery: Option<&dyn Scenery>,
        floor: Option<f32>,
        life: f32,
    ) {
        let dt = if seconds > 0.0 { seconds.min(LONGEST_STEP) } else { 0.0 };
        self.last_blow = None;
        self.unsteadiness = (self.unsteadiness - RECOVERY * dt).max(0.0);
        self.moves.clear();
        let injury = (1.0 - figure.health / figure.profile.health).clamp(0.0, 1.0).max(self.bleeding.weakness());
        let life = if figure.state == BodyState::Dead && life == 1.0 { 0.0 } else { life };
        self.pain.step(injury, life, self.strength(figure, Reaction::Wince), dt);
        if figure.state != BodyState::Dead {
            self.bleed(figure, dt);
        }
        if !matches!(figure.state, BodyState::Fallen | BodyState::Dead | BodyState::Gone) {
            self.work_out_moves(figure, dt, scenery.map(Probe::unlimited).as_mut(), floor);
        }
    }

    fn bleed(&mut self, figure: &Figure, dt: f32) {
        if self.bleeding.due + self.bleeding.lost > 0.0 {
            let before = self.bleeding.stage();
            self.bleeding.step(dt, self.strength(figure, Reaction::BloodLoss));
            if self.bleeding.stage() > before {
                let severity = self.bleeding.lost / bleeding::STAGES[2];
                self.announce(figure, Reaction::BloodLoss, SegmentId::TORSO, Vec3::ZERO, severity);
                self.is_knocked |= self.bleeding.stage() == 2;
            }
        }
    }

    fn work_out_moves(&mut self, figure: &Figure, dt: f32, mut probe: Option<&mut Probe>, floor: Option<f32>) {
        let axes = Axes::of(figure);
        let parts = figure.model.parts();
        self.rising.take_if(|rising| !rising.step(dt));
        self.balance.step(figure, &axes, dt, self.rising.is_none() && self.sinking.is_none(), probe.as_deref_mut());
        let own_floor = floor.unwrap_or_else(|| footing::floor_of(figure));
        let floor = own_floor + self.balance.travel.y;
        let probe = probe.filter(|_| self.strength(figure, Reaction::Footing) > 0.0);
        let was_even = self.footing.is_over();
        self.footing.step(figure, &axes, floor, &self.balance, dt, probe);
        if was_even && !self.footing.is_over() {
            self.announce(figure, Reaction::Footing, SegmentId::TORSO, Vec3::ZERO, 1.0);
        }
        let is_whole = self.injuries.is_over() && self.injuries.damage.iter().all(|&(_, damage)| damage == 0.0);
        if is_whole && self.is_calm() {
            return;
        }
        let on_feet = f32::from(figure.state != BodyState::Crawling);
        let strengths = [Reaction::Limp, Reaction::Hang].map(|reaction| self.strength(figure, reaction) * on_feet);
        if on_feet == 0.0 {
            self.clutch.left = 0.0;
        }
        let arms = self.clutch.arms(figure, |arm| self.injuries.can_use(figure, arm));
        let Self { stance, flinch, balance, footing, clutch, injuries, .. } = self;
        stance.clear(parts.len());
        flinch.step(figure, &axes, dt, stance);
        balance.stand(figure, &axes, stance);
        footing.stand(&axes, stance);
        clutch.step(figure, &axes, arms, dt, stance);
        injuries.step(figure, &axes, strengths, dt, stance);
        self.sinking.iter_mut().for_each(|sinking| sinking.step(figure, &axes, dt, stance));
        let squat = self.rising.as_ref().map_or(0.0, Rising::squat);
        stance.crouch(parts, &axes, (squat + 0.22 * self.bleeding.weakness() * on_feet).min(1.0));
        if self.injuries.is_over() && self.is_calm() {
            return;
        }
        let tearing = self.strength(figure, Reaction::HalfSevered);
        let mut poser = Poser::new(figure, axes, &self.stance, &mut self.moves);
        let yaw = if self.stance.yaw == 0.0 { Quat::IDENTITY } else { Quat::from_rotation_y(self.stance.yaw) };
        for (index, chain) in figure.model.chains.iter().enumerate() {
            let (lift, tilt) = self.footing.foot(index);
            if footing::bears(figure, chain) && self.injuries.can_use(figure, chain) {
                let own = axes.pelvis + yaw * (posed(figure, chain.lower, chain.tip) - axes.pelvis);
                let limp = self.injuries.foot(figure, &axes, chain, own_floor);
                poser.reach(chain, own + self.balance.foot(index) + limp + Vec3::Y * lift, Vec3::ZERO);
                poser.level_end(chain, tilt * yaw);
            } else if chain.is_arm() && squat > 0.0 {
                // It pushes itself up from the ground.
                let ground = (poser.joint(chain.upper) + yaw * axes.forward * 0.15 * axes.scale).with_y(floor);
                poser.reach(chain, poser.place(chain.lower, chain.tip).lerp(ground, 0.8 * squat), Vec3::ZERO);
            }
        }
        self.injuries.pose(&mut poser, floor, tearing, dt);
        self.clutch.pose(&mut poser, arms, dt);
    }

    /// Whether nothing but an injury has any say in its pose.
    fn is_calm(&self) -> bool {
        self.flinch.is_over()
            && self.balance.is_over()
            && self.footing.is_over()
            && self.clutch.is_over()
            && self.rising.is_none()
            && self.sinking.is_none()
            && self.bleeding.weakness() == 0.0
    }

    /// Whether the last step changes the pose of a body of this model.
    pub fn is_posing(&self, model: &Model) -> bool {
        !self.moves.is_empty() || (model.face_rig.has_hinges() && self.pain.face != Expression::default())
    }

    /// Lays the last step over the pose that it was given. A pose of another model is left as it is.
    pub fn apply(&mut self, model: &Model, pose: &mut [BoneMatrix]) {
        if self.moves.len() == model.parts().len() && pose.len() == model.bone_count() {
            for (bone, &part) in pose.iter_mut().zip(model.bone_parts()) {
                *bone = (self.moves[part] * affine(bone)).to_cols_array_2d();
            }
            model.fingers.curl(&model.skeleton, self.clutch.grips(), pose);
            self.rising.iter_mut().for_each(|rising| rising.blend(model, pose));
        }
        self.pain.face.apply_to_pose(model, pose);
    }

    /// What its face shows. [`Self::apply`] has moved the bones for that, but not the morphs.
    pub fn expression(&self) -> Expression {
        self.pain.face
    }

    /// Whether that changes a model's morphs.
    #[doc(hidden)]
    pub fn has_morphs(&self, model: &Model) -> bool {
        model.face_rig.has_morphs() && self.pain.face != Expression::default()
    }

    /// The share of its usual speed at which it can walk just now.
    pub fn pace(&self) -> f32 {
        match self.sinking {
            Some(sinking) => sinking.pace(),
            None if self.rising.is_some() || self.balance.is_reeling() => 0.0,
            None => self.injuries.pace() * (1.0 - 0.6 * self.bleeding.weakness()),
        }
    }

    /// The share of its blood that it still has.
    pub fn blood(&self) -> f32 {
        1.0 - self.bleeding.lost
    }

    /// Whether it has lost so much blood that it dies.
    pub fn has_bled_out(&self) -> bool {
        self.bleeding.stage() == bleeding::STAGES.len()
    }

    /// Takes how far a stagger or a fall has carried the body from its pose. Add that to the place of its entity, and give
    /// every later pose from there. If this is never called, the body walks back by itself.
    pub fn take_travel(&mut self) -> [f32; 3] {
        self.balance.take_travel().into()
    }

    /// Takes a segment whose strip of flesh has torn through, for the host to sever.
    pub fn take_torn(&mut self) -> Option<SegmentId> {
        self.injuries.dangling.extract_if(.., |dangling| dangling.wear >= 1.0).next().map(|torn| torn.segment)
    }

    /// Tears a share of any strip of flesh that a segment hangs by.
    #[doc(hidden)]
    pub fn tug(&mut self, segment: SegmentId, share: f32) {
        let bears = |dangling: &&mut injuries::Dangling| {
            dangling.is_half_severed && dangling.segment.subtree().contains(segment)
        };
        self.injuries.dangling.iter_mut().filter(bears).for_each(|dangling| dangling.wear += share);
    }

    /// The segments that hang by a strip.
    pub fn half_severed(&self) -> SegmentSet {
        self.injuries
            .dangling
            .iter()
            .filter(|dangling| dangling.is_half_severed)
            .map(|dangling| dangling.segment)
            .collect()
    }

    /// Whether it should now become a ragdoll, alive: it has been knocked down, has collapsed, or `has_no_leg` to stand on. If so,
    /// step it as [`Fallen`](BodyState::Fallen) until it is to [`get_up`](Self::get_up).
    pub fn take_knockdown(&mut self, figure: &Figure, has_no_leg: bool) -> bool {
        let strength = self.strength(figure, Reaction::Knockdown);
        let is_down = std::mem::take(&mut self.is_knocked) || has_no_leg;
        let is_on_feet = figure.state == BodyState::Standing || (has_no_leg && figure.state == BodyState::Crawling);
        let (segment, way) = self.last_blow.map_or((SegmentId::TORSO, Vec3::ZERO), |blow| (blow.segment, blow.way));
        let falls = is_down
            && is_on_feet
            && figure.is_posed()
            && self.announce(figure, Reaction::Knockdown, segment, way, strength);
        if falls {
            self.fall = Some(self.fall_from_blow(figure, strength.sqrt()));
        }
        falls
    }

    /// How its ragdoll starts. Whatever it was doing on its feet is over.
    #[doc(hidden)]
    pub fn take_fall(&mut self) -> Fall {
        self.interrupt();
        self.fall.take().unwrap_or_default()
    }

    fn interrupt(&mut self) {
        self.flinch = Flinch::default();
        self.balance = Balance::default();
        self.footing = Footing::default();
        self.clutch = Clutch::default();
        self.injuries.interrupt();
        self.rising = None;
        self.sinking = None;
        self.moves.clear();
        self.unsteadiness = 0.0;
    }

    /// Whether it has the strength to get up.
    pub fn can_get_up(&self, figure: &Figure) -> bool {
        self.strength(figure, Reaction::GetUp) > 0.0 && self.bleeding.stage() < 2
    }

    /// Gets up from the pose of `lying`, into whatever the next steps give it: on to its feet, or into a crawl if that figure
    /// is [`Crawling`](BodyState::Crawling). It does so `travel` from where those poses are, and turned from them by `yaw`.
    pub fn get_up(&mut self, lying: &Figure, travel: impl Into<[f32; 3]>, yaw: f32) {
        let travel = Vec3::from(travel.into());
        if lying.is_posed() && travel.is_finite() && yaw.is_finite() {
            let stands = lying.state != BodyState::Crawling || lying.model.is_level();
            let speed = self.strength(lying, Reaction::GetUp).max(0.1);
            let seconds = if stands { STAND_SECONDS } else { CRAWL_SECONDS } * lying.scale().sqrt() / speed;
            self.interrupt();
            self.announce(lying, Reaction::GetUp, SegmentId::TORSO, Vec3::Y, speed);
            self.rising = Some(Rising::new(lying, seconds, stands));
            self.balance = Balance::displaced(lying, travel, yaw);
        }
    }

    /// Fades out of a saved pose, whose passing reactions are not saved.
    pub(crate) fn resume(&mut self, figure: &Figure) {
        self.rising = figure.is_posed().then(|| Rising::new(figure, RESUME_SECONDS, false));
    }

    /// Follows the healing of some of a body's health. `figure` shows it after that. Legs and arms mend, and
    /// bleeding slows, or stops at full health. What is half severed stays so.
    pub fn heal(&mut self, figure: &Figure, health: f32) {
        let share = (health / figure.profile.health).clamp(0.0, 1.0);
        if share > 0.0 {
            self.injuries.heal(share * USUAL_HEALTH);
            self.bleeding.heal(if figure.health >= figure.profile.health { 1.0 } else { share });
        }
    }

    /// Follows a move of everything by `by`, as when the origin is shifted.
    pub fn shift(&mut self, by: impl Into<[f32; 3]>) {
        let by = Vec3::from(by.into());
        self.footing.shift(by);
        self.injuries.shift(by);
        self.rising.iter_mut().for_each(|rising| rising.shift(by));
        self.last_blow.iter_mut().for_each(|blow| blow.at += by);
        self.started.iter_mut().for_each(|started| started.at = (Vec3::from(started.at) + by).into());
        for moved in &mut self.moves {
            *moved = Affine3A::from_translation(by) * *moved * Affine3A::from_translation(-by);
        }
    }

    /// Adds to a hash what of this state does not show in the pose.
    pub fn add_to(&self, hash: &mut StateHash) {
        let Expression { wince, gape, slack } = self.pain.face;
        hash.number(self.key.0).floats(&[self.unsteadiness, self.bleeding.lost, self.bleeding.due, wince, gape, slack]);
        self.injuries.damage.iter().for_each(|&(_, damage)| _ = hash.floats(&[damage]));
    }
}
