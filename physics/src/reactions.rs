//! Each body's reactions in the world: the layer on its pose, and its falls and risings.

use glam::{Affine3A, Vec3};
use gristle_core::{
    BodyId, BodyState, Error, EventKind, Figure, Hit, Outcome, Reaction, Reactions, Reflexes, Segment, SegmentId,
    StateHash,
};
use serde::{Deserialize, Serialize};

use crate::body::{Body, Fate};
use crate::dynamics::Dynamics;
use crate::muscles::{Muscles, Will};
use crate::puppet::Puppet;
use crate::{Blow, Terrain, World, place};

/// Metres a second that a blow adds to the part of a corpse which it strikes, along itself and upwards.
const JERK: [f32; 2] = [1.1, 0.9];
/// Metres from its pelvis towards its feet at which a body of the usual height gets up from its back.
const SITTING_REACH: f32 = 0.3;

/// What a body has once reactions are on.
#[derive(Serialize, Deserialize)]
pub(crate) struct Reacting {
    pub reflexes: Reflexes,
    /// While its ragdoll has any life in it.
    pub muscles: Option<Muscles>,
    /// Its clip's, with its expression in them. They are empty while that changes nothing.
    pub morphs: Vec<f32>,
    /// Where the host last posed its pelvis.
    pub driven_place: Option<Vec3>,
    is_conscious: bool,
}

pub(crate) fn seed_of(world_seed: u64, body: BodyId) -> u64 {
    StateHash::default().number(world_seed).number(body.0).finish()
}

fn will_of(reflexes: &Reflexes, figure: &Figure, is_awake: bool) -> Will {
    let strength = |reaction| reflexes.strength(figure, reaction);
    Will {
        brace: strength(Reaction::Brace) * f32::from(is_awake),
        writhe: strength(Reaction::Writhe) * f32::from(is_awake),
        twitch: strength(Reaction::Twitch),
    }
}

impl Reacting {
    pub fn new(reflexes: Reflexes) -> Self {
        Self { reflexes, muscles: None, morphs: Vec::new(), driven_place: None, is_conscious: true }
    }

    pub fn shift(&mut self, by: Vec3) {
        self.reflexes.shift(by);
        self.driven_place.iter_mut().for_each(|place| *place += by);
    }

    /// Starts a new ragdoll on its fall. Returns whether it had one.
    pub fn throw(&mut self, puppet: &Puppet, feet: Vec3, physics: &mut Dynamics) -> bool {
        let fall = self.reflexes.take_fall();
        self.is_conscious = fall.is_conscious;
        self.driven_place = None;
        self.muscles = None;
        for link in puppet.links() {
            let part = &mut physics.bodies[link.handle];
            let thrown = fall.thrown.filter(|(segment, _)| segment.subtree().contains(link.segment));
            let velocity = fall.topple * (part.center_of_mass().y - feet.y) + thrown.map_or(Vec3::ZERO, |(_, by)| by);
            part.set_linvel(part.linvel() + velocity, true);
            part.set_angvel(part.angvel() + Vec3::Y.cross(fall.topple), true);
        }
        fall.topple != Vec3::ZERO
    }
}

impl Body {
    /// Calls on its reflexes, if it has them and a pose.
    pub fn with_reflexes<T>(&mut self, call: impl FnOnce(&mut Reflexes, &Figure) -> T) -> Option<T> {
        self.with_reacting(|reacting, figure| call(&mut reacting.reflexes, figure))
    }

    fn with_reacting<T>(&mut self, call: impl FnOnce(&mut Reacting, &Figure) -> T) -> Option<T> {
        let mut reacting = self.reacting.take()?;
        let outcome = (!self.bones.is_empty()).then(|| call(&mut reacting, &self.plain_figure()));
        self.reacting = Some(reacting);
        outcome
    }

    /// Whether its pose is not the one that it was given.
    pub fn is_reacting(&self) -> bool {
        self.puppet().is_some() || self.reacting.as_ref().is_some_and(|own| own.reflexes.is_posing(&self.model))
    }

    /// Lays its reactions over the pose that this step has made.
    pub fn react(&mut self, terrain: &Terrain, dt: f32) {
        if self.reacting.is_none() {
            return;
        }
        let floor = self.driven.is_none().then_some(self.walker.feet.y);
        self.with_reacting(|Reacting { reflexes, muscles, morphs, .. }, figure| {
            let life = muscles.as_ref().filter(|_| figure.state == BodyState::Dead).map_or(1.0, Muscles::life);
            reflexes.step_on(figure, dt, Some(terrain), floor, life);
            morphs.clear();
            if reflexes.has_morphs(figure.model) {
                morphs.extend(figure.morphs);
                reflexes.expression().apply_to_morphs(figure.model, morphs);
            }
        });
        let Some(reflexes) = self.reacting.as_mut().map(|reacting| &mut reacting.reflexes) else { return };
        reflexes.apply(&self.model, &mut self.bones);
        self.walker.pace = reflexes.pace();
        if self.driven.is_none() {
            self.walker.feet += Vec3::from(reflexes.take_travel());
        } else if self.is_reacting() && self.puppet().is_none() {
            self.walker.feet = self.pelvis().with_y(self.walker.feet.y);
        }
    }

    fn pelvis(&self) -> Vec3 {
        let pelvis = &self.model.parts()[0];
        let bone = self.bones.get(pelvis.bone).map(Affine3A::from_cols_array_2d);
        bone.map_or(self.walker.feet, |bone| bone.transform_point3(pelvis.joint.into()))
    }

    /// Gives life to a ragdoll that has just fallen or died.
    pub fn start_muscles(&mut self, physics: &Dynamics) {
        let Some(mut reacting) = self.reacting.take() else { return };
        if let Some(puppet) = self.puppet() {
            let figure = self.plain_figure();
            let Reacting { reflexes, muscles, is_conscious, .. } = &mut *reacting;
            let is_awake = *is_conscious
                && (figure.segments.contains(Segment::Head) || !figure.model.segments().contains(Segment::Head));
            let will = will_of(reflexes, &figure, is_awake);
            let rolls = &mut reflexes.rolls();
            let muscles = muscles.get_or_insert_with(|| Muscles::new(puppet, will, rolls, physics));
            if figure.state == BodyState::Dead {
                muscles.start_dying(will, rolls);
            }
        }
        self.reacting = Some(reacting);
    }

    /// The same for one from a save, with what [`Muscles::throes`] gave.
    pub fn resume_muscles(&mut self, throes: [f32; 2], physics: &Dynamics) {
        if matches!(self.fate, Fate::Fallen(_)) || throes[0] < throes[1] {
            self.start_muscles(physics);
            self.reacting.iter_mut().flat_map(|own| &mut own.muscles).for_each(|muscles| muscles.resume(throes));
        }
    }

    /// Sets the motors of its ragdoll for the next step.
    pub fn work_muscles(&mut self, physics: &mut Dynamics) {
        let (Fate::Dead(puppet, _) | Fate::Fallen(puppet), Some(reacting)) = (&mut self.fate, &mut self.reacting)
        else {
            return;
        };
        let Some(muscles) = &mut reacting.muscles else { return };
        let started = muscles.work(puppet, self.model.is_level(), reacting.reflexes.half_severed(), physics);
        reacting.muscles.take_if(|muscles| muscles.is_spent());
        if let Some((reaction, segment, strength)) = started {
            self.with_reflexes(|reflexes, figure| reflexes.announce(figure, reaction, segment, Vec3::ZERO, strength));
        }
    }

    /// Has a ragdoll start at a blow.
    pub fn jerk(&mut self, segment: SegmentId, direction: Vec3, physics: &mut Dynamics) {
        let Some(mut reacting) = self.reacting.take() else { return };
        let figure = self.plain_figure();
        let Reacting { reflexes, muscles, .. } = &mut *reacting;
        let reaction = if figure.state == BodyState::Dead { Reaction::Jerk } else { Reaction::Flinch };
        let strength = reflexes.strength(&figure, reaction);
        if let Some(puppet) =
            self.puppet().filter(|_| reflexes.announce(&figure, reaction, segment, direction, strength))
        {
            let kick = (direction.with_y(0.0) * JERK[0] + Vec3::Y * JERK[1]) * strength * figure.size().sqrt();
            for link in puppet.links().filter(|link| link.segment == segment) {
                let part = &mut physics.bodies[link.handle];
                part.set_linvel(
                    (part.linvel() + kick).clamp_length_max(part.linvel().length().max(kick.length())),
                    true,
                );
            }
            let rolls = &mut reflexes.rolls();
            muscles.get_or_insert_with(|| Muscles::limp(puppet, rolls, physics)).spasm(segment, strength);
        }
        self.reacting = Some(reacting);
    }

    /// Takes a fallen body off its ragdoll, and starts it getting up where it lies.
    fn get_up(&mut self, terrain: &Terrain, physics: &mut Dynamics) {
        let figure = self.plain_figure();
        let Some((_, part, _)) = figure.capsules().next() else { return };
        let [left, spine, front, _] = figure.bones[part.bone].map(Vec3::from);
        let stands = !self.walker.crawls && !self.model.is_level();
        // From its back it sits up, towards its feet. From its belly it goes up head first.
        let is_supine = stands && front.y > 0.0;
        let facing = match () {
            _ if self.model.is_level() => front,
            _ if spine.y > 0.7 * spine.length() => left.cross(Vec3::Y),
            _ if is_supine => -spine,
            _ => spine,
        };
        let facing = facing.with_y(0.0).normalize_or(Vec3::Z);
        let lying = self.puppet().map_or(self.pelvis(), Puppet::anchor);
        let height = self.model.height() * figure.size();
        let ahead =
            gristle_core::Cast::ray(lying, lying + facing * SITTING_REACH * height / 1.8 * f32::from(is_supine));
        let spot = Vec3::from(ahead.point(terrain.first_hit(&ahead).map_or(1.0, |_| 0.0)));
        let feet = terrain.ground_at(spot, 0.0, height).unwrap_or(spot);
        let yaw = libm::atan2f(facing.x, facing.z);
        self.set_fate(Fate::Alive, physics);
        self.walker.feet = feet;
        let (travel, turn) = match self.driven.as_deref().filter(|pose| !pose.is_empty()) {
            Some(pose) => {
                let mut given = self.plain_figure();
                given.bones = pose;
                let pelvis = &self.model.parts()[0];
                let bone = Affine3A::from_cols_array_2d(&pose[pelvis.bone]);
                let lows = given.capsules().map(|(_, _, capsule)| capsule.a[1].min(capsule.b[1]) - capsule.radius);
                let own = bone.transform_point3(pelvis.joint.into()).with_y(lows.fold(f32::MAX, f32::min));
                let forward = Vec3::from(bone.matrix3.x_axis).cross(Vec3::Y);
                (feet - own, libm::atan2f(forward.cross(facing).y, forward.dot(facing)))
            }
            None => {
                self.walker.yaw = yaw;
                (Vec3::ZERO, 0.0)
            }
        };
        self.with_reacting(|reacting, figure| {
            reacting.muscles = None;
            reacting.reflexes.get_up(figure, travel, turn);
        });
        self.walker.pace = 0.0;
    }
}

impl World {
    /// Sets whether bodies flinch, stagger, clutch their wounds and die by degrees. By default they do not. Like the
    /// capacities, it is in a checkpoint and not in a save.
    pub fn set_reactions(&mut self, reactions: bool) {
        self.reactions = reactions;
        (0..self.bodies.len()).for_each(|index| self.give_strengths(index));
    }

    /// Sets some reactions' strengths for all bodies, in place of their profiles'. The rest stay as they are.
    pub fn set_strengths(&mut self, strengths: &Reactions) {
        self.strengths = strengths.or(&self.strengths);
        self.set_reactions(self.reactions);
    }

    /// The same for one body. These go before all others, and are saved with it.
    pub fn set_body_strengths(&mut self, body: BodyId, strengths: &Reactions) -> Result<(), Error> {
        let index = self.index_of(body)?;
        self.bodies[index].strengths = strengths.or(&self.bodies[index].strengths);
        self.give_strengths(index);
        Ok(())
    }

    /// Has a body react as it would to a blow, which takes no health and leaves no wound.
    pub fn feel(
        &mut self,
        body: BodyId,
        segment: impl Into<SegmentId>,
        at: impl Into<[f32; 3]>,
        blow: &Blow,
    ) -> Result<(), Error> {
        let index = self.index_of(body)?;
        let mut hit = Hit::new(body, segment, place("at", at)?, blow.check()?, &blow.weapon);
        hit.damage = blow.damage;
        self.bodies[index].with_reflexes(|reflexes, figure| reflexes.feel(figure, &hit));
        self.knock_down(index, false);
        Ok(())
    }

    /// Takes how far a stagger or a fall has carried a [driven](Self::drive) body from its pose. Give every later pose from
    /// there. If a host never does, the body walks back by itself.
    pub fn take_travel(&mut self, body: BodyId) -> Result<[f32; 3], Error> {
        let index = self.index_of(body)?;
        let Body { reacting: Some(reacting), driven, .. } = &mut self.bodies[index] else { return Ok([0.0; 3]) };
        let travel = reacting.reflexes.take_travel();
        reacting.driven_place.iter_mut().for_each(|place| *place += Vec3::from(travel));
        driven.iter_mut().for_each(|pose| crate::past::shift(pose, travel.into()));
        Ok(travel)
    }

    pub(crate) fn give_strengths(&mut self, index: usize) {
        let body = &mut self.bodies[index];
        if self.reactions {
            body.reacting.get_or_insert_with(|| Box::new(Reacting::new(Reflexes::new(seed_of(self.seed, body.id)))));
        }
        let strengths = if self.reactions { body.strengths.or(&self.strengths) } else { Reactions::none() };
        body.reacting.iter_mut().for_each(|reacting| reacting.reflexes.strengths = strengths);
        body.with_reacting(|Reacting { reflexes, muscles, .. }, figure| {
            muscles.iter_mut().for_each(|muscles| muscles.change_will(will_of(reflexes, figure, true)));
        });
    }

    /// Makes a ragdoll of a living body, if its reflexes want that or it `has_no_leg`. One that is dying falls at once.
    pub(crate) fn knock_down(&mut self, index: usize, has_no_leg: bool) {
        let body = &mut self.bodies[index];
        let is_sinking = matches!(body.fate, Fate::Dying(_)) && body.profile.dying_time == 0.0;
        let falls = body.with_reflexes(|reflexes, figure| reflexes.take_knockdown(figure, has_no_leg));
        if falls == Some(true) {
            body.fate = Fate::Fallen(body.ragdoll(&self.terrain, &mut self.physics));
            body.start_muscles(&self.physics);
        } else if falls.is_some() && is_sinking && has_no_leg {
            self.end(index);
        }
    }

    /// Lets a limb hang by a strip, if its joint has taken nearly enough.
    pub(crate) fn half_sever(&mut self, index: usize, segment: SegmentId) {
        let body = &mut self.bodies[index];
        let share =
            body.reacting.as_ref().and(body.figure()).map_or(0.0, |figure| body.limbs.strained(&figure, segment));
        let hangs = body.with_reflexes(|reflexes, figure| reflexes.strain(figure, segment, share)) == Some(true);
        if hangs && body.profile.limbs.rule(segment).is_some_and(|rule| rule.outcome == Outcome::Crawls) {
            body.walker.crawls = true;
            self.knock_down(index, true);
        }
    }

    /// Acts on what a body's reflexes have come to in this step, and tells of it.
    pub(crate) fn follow_reactions(&mut self, index: usize) {
        let body = &mut self.bodies[index];
        let id = body.id;
        let Some(reacting) = &mut body.reacting else { return };
        let has_bled_out = reacting.reflexes.has_bled_out();
        let has_lain = reacting.muscles.as_ref().is_none_or(Muscles::has_lain);
        if let Some(segment) = reacting.reflexes.take_torn() {
            self.sever(id, segment, Vec3::ZERO);
        }
        let body = &mut self.bodies[index];
        let is_fallen = matches!(body.fate, Fate::Fallen(_));
        if has_bled_out || (is_fallen && self.terrain.has_lost(body.position(&self.physics).y)) {
            self.die(index);
        } else if !is_fallen {
            self.knock_down(index, false);
        } else if has_lain
            && body.grip.is_none()
            && body.with_reflexes(|own, figure| own.can_get_up(figure)) == Some(true)
        {
            body.get_up(&self.terrain, &mut self.physics);
        }
        let Some(mut reacting) = self.bodies[index].reacting.take() else { return };
        reacting.reflexes.take_started().for_each(|started| self.tell(id, EventKind::Reacted(started)));
        self.bodies[index].reacting = Some(reacting);
    }

    /// For tests: the most radians by which any joint of a body's ragdoll is past its range.
    #[doc(hidden)]
    pub fn joint_excess(&self, body: BodyId) -> Result<f32, Error> {
        let body = &self.bodies[self.index_of(body)?];
        let excesses = body.puppet().into_iter().flat_map(Puppet::links).flat_map(|link| {
            let joints = self.physics.impulse_joints.attached_joints(link.handle).map(|(.., joint)| joint);
            let own = joints.filter(|joint| joint.body2() == link.handle && !joint.data.locked_axes.is_empty());
            own.flat_map(|joint| {
                let turns = [joint.body1(), joint.body2()].map(|handle| *self.physics.bodies[handle].rotation());
                let ranges = crate::joints::ranges(link.segment, body.model.is_level());
                let angles = crate::joints::angles(&joint.data, turns);
                angles.into_iter().zip(ranges).map(|(angle, [low, high])| (low - angle).max(angle - high))
            })
        });
        Ok(excesses.fold(0.0, f32::max))
    }
}
