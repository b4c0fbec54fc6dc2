//! The life that is left in a ragdoll: hands that meet a fall, a body that curls and writhes, and the last twitches.
//!
//! Each joint's motors are springs towards a posture. How stiff they are goes by the weight that the joint carries, so the
//! same figures serve any creature.

use glam::{Mat3, Quat, Vec3};
use gristle_core::{PieceKind, Reaction, Rolls, Segment, SegmentId, SegmentSet};
use rapier3d::prelude::{GenericJoint, MotorModel};
use serde::{Deserialize, Serialize};

use crate::dynamics::Dynamics;
use crate::joints::{AXES, DRAG, angles, ranges, zeros};
use crate::puppet::{Link, MOST_LINKS, Puppet};

/// A joint's stiffness at full tone, in the torque that holds its limb level for each radian. Then its damping, in seconds
/// of that stiffness, and the most torque.
const STIFFNESS: f32 = 3.0;
const DAMPING: f32 = 0.07;
const STRONGEST: f32 = 2.2;
/// The tone below which a joint is limp.
const LIMP: f32 = 0.02;
/// The tone of arms that brace, of the rest of a body that falls, and of one that writhes.
const BRACING: f32 = 1.0;
const FALLING: f32 = 0.14;
const WRITHING: f32 = 0.6;
/// Metres a second of its chest's fall that show a fall has begun, and then that it is over.
const FALLING_SPEED: f32 = 0.9;
const LANDED_SPEED: f32 = 0.3;
/// Seconds after which a body that has hardly fallen is down all the same.
const LONGEST_FALL: f32 = 1.2;
/// The ranges of the seconds for which the dying writhe, for which the living lie, and between two twitches.
const WRITHE_SECONDS: [f32; 2] = [2.5, 5.0];
const LIE_SECONDS: [f32; 2] = [0.7, 1.3];
const TWITCH_GAP: [f32; 2] = [0.35, 1.1];
const MOST_TWITCHES: f32 = 3.0;
/// The seconds, the radians and the tone of a twitch.
const SPASM_SECONDS: f32 = 0.14;
const SPASM_ANGLE: f32 = 0.55;
const SPASM_TONE: f32 = 0.8;
/// Seconds after which one that cannot get up has no more strength to writhe.
const TIRING: f32 = 6.0;
/// Radians a second at which a limit that gave way to the pose comes back, and the seconds that are allowed for that.
const TIGHTENING: f32 = 2.5;
const TIGHTENING_SECONDS: f32 = 1.0;
/// Radians either way of a joint that is half severed.
const LOOSE: f32 = 2.2;

/// The strengths of the reactions that a ragdoll has.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Will {
    pub brace: f32,
    pub writhe: f32,
    pub twitch: f32,
}

/// One link's.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Muscle {
    /// Newton metres that hold it level, with all that it carries.
    burden: f32,
    /// Radians a second, and radians, of its writhing.
    rate: f32,
    phase: f32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Spasm {
    segment: SegmentId,
    strength: f32,
    /// Seconds.
    left: f32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Muscles {
    /// By the link's number.
    muscles: Vec<Muscle>,
    will: Will,
    /// Seconds since it fell, and since it came down.
    age: f32,
    down: Option<f32>,
    has_dropped: bool,
    /// From 0, which is stretched out, to 1, which is a ball.
    curl: f32,
    /// Seconds that it lies before it can get up, and for which it has been still.
    lies: f32,
    still: f32,
    /// For one that is dying: the seconds of that which have gone, and those for which it writhes.
    dying: Option<[f32; 2]>,
    /// The seconds of dying at which each is due, the last first, with a roll that picks its limb.
    twitches: Vec<(f32, f32)>,
    spasm: Option<Spasm>,
    is_spent: bool,
}

fn burdens(puppet: &Puppet, physics: &Dynamics) -> [f32; MOST_LINKS] {
    let mut masses = [0.0; MOST_LINKS];
    let mut burdens = [0.0; MOST_LINKS];
    for (index, link) in puppet.numbered_links().rev() {
        let part = &physics.bodies[link.handle];
        let joint = part.position() * link.joint;
        masses[index] += part.mass();
        burdens[index] += part.mass() * joint.distance(part.center_of_mass()) * 9.81;
        if let Some(parent) = puppet.parent_of(link) {
            let stretch = joint.distance(physics.bodies[parent.handle].position() * parent.joint);
            // The trunk is seldom held out level, and its limbs lie on the ground.
            let share = if parent.segment == Segment::Torso { 0.5 } else { 1.0 };
            masses[link.parent] += masses[index];
            burdens[link.parent] += (burdens[index] + masses[index] * stretch * 9.81) * share;
        }
    }
    burdens
}

impl Muscles {
    pub fn new(puppet: &Puppet, will: Will, rolls: &mut Rolls, physics: &Dynamics) -> Self {
        let count = puppet.numbered_links().next_back().map_or(0, |(index, _)| index + 1);
        let muscle = |&burden| Muscle { burden, rate: rolls.between([1.3, 3.2]), phase: rolls.between([0.0, 6.3]) };
        Self {
            muscles: burdens(puppet, physics)[..count].iter().map(muscle).collect(),
            will,
            age: 0.0,
            down: None,
            has_dropped: false,
            curl: rolls.between([0.35, 1.0]),
            lies: rolls.between(LIE_SECONDS),
            still: 0.0,
            dying: None,
            twitches: Vec::new(),
            spasm: None,
            is_spent: false,
        }
    }

    /// Those of a corpse, which have nothing in them but a spasm.
    pub fn limp(puppet: &Puppet, rolls: &mut Rolls, physics: &Dynamics) -> Self {
        Self { dying: Some([0.0; 2]), down: Some(0.0), ..Self::new(puppet, Will::default(), rolls, physics) }
    }

    pub fn start_dying(&mut self, will: Will, rolls: &mut Rolls) {
        let writhes = if will.writhe > 0.0 { rolls.between(WRITHE_SECONDS) * will.writhe.sqrt() } else { 0.0 };
        let mut due = writhes.max(0.6);
        let count = if will.twitch > 0.0 { 1 + (rolls.unit() * MOST_TWITCHES) as usize } else { 0 };
        self.twitches.clear();
        for _ in 0..count {
            due += rolls.between(TWITCH_GAP);
            self.twitches.insert(0, (due, rolls.unit()));
        }
        self.will = will;
        self.dying = Some([0.0, writhes]);
    }

    /// Follows a change of strengths. What it was not going to do, it does not start.
    pub fn change_will(&mut self, new: Will) {
        let Will { brace, writhe, twitch } = &mut self.will;
        for (own, new) in [(brace, new.brace), (writhe, new.writhe), (twitch, new.twitch)] {
            *own = new * f32::from(*own > 0.0);
        }
        self.twitches.retain(|_| new.twitch > 0.0);
    }

    /// The seconds of its dying that have gone, and those for which it writhes.
    pub fn throes(&self) -> Option<[f32; 2]> {
        self.dying
    }

    /// Goes on from those.
    pub fn resume(&mut self, [gone, writhes]: [f32; 2]) {
        self.dying.iter_mut().for_each(|dying| *dying = [gone, writhes].map(|seconds| seconds.clamp(0.0, 10.0)));
    }

    pub fn spasm(&mut self, segment: SegmentId, strength: f32) {
        self.spasm = Some(Spasm { segment, strength, left: SPASM_SECONDS });
        self.still = 0.0;
    }

    /// From just under 1 down to 0, as it dies.
    pub fn life(&self) -> f32 {
        self.dying
            .map_or(1.0, |[gone, writhes]| if gone < writhes { (2.0 - 2.0 * gone / writhes).min(0.999) } else { 0.0 })
    }

    /// Whether it has been down and still for long enough to get up.
    pub fn has_lain(&self) -> bool {
        self.down.is_some() && self.still > self.lies
    }

    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    /// Sets the motors for the next step. Returns any reaction that starts in it, with its segment and its strength.
    pub fn work(
        &mut self,
        puppet: &mut Puppet,
        is_level: bool,
        loose: SegmentSet,
        physics: &mut Dynamics,
    ) -> Option<(Reaction, SegmentId, f32)> {
        let dt = physics.integration_parameters.dt;
        let chest =
            puppet.links().take_while(|link| link.segment == Segment::Torso).last().or(puppet.links().next())?;
        let velocity = physics.bodies[chest.handle].linvel();
        let started = self.advance(puppet, velocity, dt);
        let down = self.down.unwrap_or(0.0);
        let vigour = if self.dying.is_some() { self.life() } else { (2.0 - 2.0 * down / TIRING).clamp(0.0, 1.0) };
        let bracing = self.will.brace * (1.0 - down / 0.5).max(0.0) * (self.age / 0.15).min(1.0);
        let writhing = self.will.writhe * vigour * (down / 0.6).min(1.0);
        let is_moving = bracing + writhing > 0.0 || self.spasm.is_some();
        let is_settled = !is_moving && self.age > TIGHTENING_SECONDS;
        self.is_spent = self.dying.is_some() && is_settled && self.twitches.is_empty() && vigour == 0.0;
        if is_moving {
            puppet.rouse(physics);
        } else if puppet.is_asleep(physics) && !self.is_spent {
            return started;
        }
        let way_down = (Vec3::NEG_Y + velocity.with_y(0.0).clamp_length_max(1.6) * 0.6).normalize();
        for (index, link) in puppet.numbered_links() {
            let Some((parent, muscle)) = puppet.parent_of(link).zip(self.muscles.get(index)) else { continue };
            let turns = [parent, link].map(|link| *physics.bodies[link.handle].rotation());
            physics.edit_joints(link.handle, |first, joint| {
                if first != parent.handle {
                    return;
                }
                if loose.contains(link.segment) {
                    AXES.into_iter().for_each(|axis| _ = joint.set_limits(axis, [-LOOSE, LOOSE]));
                    return relax(joint);
                }
                let ranges = ranges(link.segment, is_level);
                if self.age <= TIGHTENING_SECONDS + dt {
                    tighten(joint, ranges, TIGHTENING * dt);
                }
                let mut pulls = [
                    (bracing > 0.0).then(|| braced(link, is_level, joint, turns[0].inverse() * way_down, bracing)),
                    (writhing > 0.0).then(|| self.writhed(link, is_level, joint, muscle, writhing)),
                    None,
                ];
                if let Some(spasm) = self.spasm.filter(|spasm| spasm.segment.subtree().contains(link.segment)) {
                    let [twist, swing, bend] = angles(joint, turns);
                    let towards = (ranges[2][0].midpoint(ranges[2][1]) - bend).signum();
                    let share = if spasm.segment == Segment::Torso { 0.4 } else { 1.0 };
                    pulls[2] = Some((
                        Vec3::new(twist, swing, bend + towards * SPASM_ANGLE),
                        SPASM_TONE * spasm.strength * share,
                    ));
                }
                let tone: f32 = pulls.iter().flatten().map(|(_, tone)| tone).sum();
                if tone < LIMP {
                    return relax(joint);
                }
                let goal = pulls.iter().flatten().map(|&(goal, own)| goal * own).sum::<Vec3>() / tone;
                pull(joint, goal, ranges, muscle.burden * tone);
            });
        }
        started
    }

    fn advance(&mut self, puppet: &Puppet, velocity: Vec3, dt: f32) -> Option<(Reaction, SegmentId, f32)> {
        let torso = Segment::Torso.id();
        let is_first = self.age == 0.0;
        self.age += dt;
        self.has_dropped |= velocity.y < -FALLING_SPEED;
        self.spasm.take_if(|spasm| {
            spasm.left -= dt;
            spasm.left < 0.0
        });
        let Some(down) = &mut self.down else {
            let has_landed = velocity.y > -LANDED_SPEED && (self.has_dropped || self.age > LONGEST_FALL);
            self.down = has_landed.then_some(0.0);
            let writhes = has_landed.then_some((Reaction::Writhe, torso, self.will.writhe));
            return writhes.or(is_first.then_some((Reaction::Brace, torso, self.will.brace)));
        };
        *down += dt;
        self.still = if velocity.length() < FALLING_SPEED { self.still + dt } else { 0.0 };
        let [gone, _] = self.dying.as_mut()?;
        *gone += dt;
        let (_, roll) = self.twitches.pop_if(|(due, _)| *due <= *gone)?;
        let limbs = || {
            puppet.links().map(|link| link.segment).filter(|own| own.parent() == Some(torso) && *own != Segment::Head)
        };
        let limb = limbs().nth((roll * limbs().count() as f32) as usize).unwrap_or(torso);
        self.spasm(limb, self.will.twitch);
        Some((Reaction::Twitch, limb, self.will.twitch))
    }

    /// The angles and the tone of a joint in a body that lies and writhes.
    fn writhed(
        &self,
        link: &Link,
        is_level: bool,
        joint: &GenericJoint,
        muscle: &Muscle,
        strength: f32,
    ) -> (Vec3, f32) {
        let ranges = ranges(link.segment, is_level);
        let [wave, other] = <[f32; 2]>::from(libm::sincosf(muscle.rate * self.age + muscle.phase));
        // Shares of its range of bend: stretched out, curled up, and how far it works to and fro.
        let [open, curled, work] = match link.segment.piece() {
            _ if is_level || link.segment.named().is_none() => [0.5, 0.62, 0.3],
            None => [0.35, 0.95, 0.22],
            Some(PieceKind::Skull) => [0.4, 0.8, 0.25],
            // Its arms come in, with their elbows bent across its body.
            Some(PieceKind::Arm) => {
                let side = link.joint.x.signum();
                let along =
                    Vec3::new(side * (0.3 + 0.15 * other), -0.85, 0.35 + 0.3 * self.curl + 0.2 * wave).normalize();
                let across = Vec3::new(-side, 0.2, 0.35).reject_from_normalized(along).normalize();
                let frame = Quat::from_mat3(&Mat3::from_cols(along, across, along.cross(across)));
                return (motor_angles(joint.local_frame1.rotation.inverse() * frame), 1.5 * WRITHING * strength);
            }
            Some(PieceKind::Forearm) => [0.6, 0.75, 0.14],
            Some(PieceKind::Thigh) => [0.3, 0.85, 0.22],
            Some(PieceKind::Shin) => [0.72, 0.25, 0.22],
            Some(PieceKind::Hand | PieceKind::Foot) => [0.5, 0.5, 0.3],
        };
        let share = open + (curled - open) * self.curl + work * wave;
        let bend = ranges[2][0] + (ranges[2][1] - ranges[2][0]) * share;
        let lean = (muscle.phase - 3.15) * 0.2;
        (Vec3::new(ranges[0][1] * (0.4 * other + lean), ranges[1][1] * 0.3 * (other + lean), bend), WRITHING * strength)
    }
}

/// The angles and the tone of a joint in a body that falls towards `way`, which is in the space of the link above.
fn braced(link: &Link, is_level: bool, joint: &GenericJoint, way: Vec3, strength: f32) -> (Vec3, f32) {
    let bend = |angle: f32, tone: f32| (Vec3::Z * angle, tone * strength);
    match link.segment.piece() {
        _ if is_level || link.segment.named().is_none() => bend(0.0, FALLING),
        Some(PieceKind::Arm) => {
            let aim = (way + Vec3::X * link.joint.x.signum() * 0.45).normalize_or(way);
            let turn = Quat::from_rotation_arc(Vec3::X, (joint.local_frame1.rotation.inverse() * aim).normalize());
            (motor_angles(turn), BRACING * strength)
        }
        Some(PieceKind::Forearm) => bend(0.45, 2.5 * BRACING),
        Some(PieceKind::Hand) => bend(0.0, BRACING),
        // The head keeps away from the ground.
        Some(PieceKind::Skull) => bend(-0.5 * way.z, BRACING),
        None => bend(-0.2 * way.z, 2.0 * FALLING),
        // Going over backwards, it sits.
        Some(PieceKind::Thigh) => bend(-0.9 * way.z.min(0.0) - 0.1, 3.0 * FALLING),
        Some(PieceKind::Shin) => bend(-1.1, 8.0 * FALLING),
        Some(PieceKind::Foot) => bend(0.0, FALLING),
    }
}

/// The angles at which motors hold a joint at a turn.
fn motor_angles(turn: Quat) -> Vec3 {
    (turn.xyz() * turn.w.signum()).map(|part| 2.0 * libm::asinf(part.clamp(-1.0, 1.0)))
}

fn pull(joint: &mut GenericJoint, goal: Vec3, ranges: [[f32; 2]; 3], torque: f32) {
    for (index, zero) in zeros(joint).into_iter().enumerate() {
        let axis = AXES[index];
        let angle = goal[index].clamp(ranges[index][0], ranges[index][1]) - zero;
        joint.set_motor_model(axis, MotorModel::ForceBased);
        joint.set_motor(axis, angle, 0.0, torque * STIFFNESS, torque * STIFFNESS * DAMPING);
        joint.set_motor_max_force(axis, torque * STRONGEST);
    }
}

fn relax(joint: &mut GenericJoint) {
    for axis in AXES {
        joint.set_motor_model(axis, MotorModel::AccelerationBased);
        joint.set_motor(axis, 0.0, 0.0, 0.0, DRAG);
        joint.set_motor_max_force(axis, f32::MAX);
    }
}

/// Brings each limit back towards its range by some radians.
fn tighten(joint: &mut GenericJoint, ranges: [[f32; 2]; 3], by: f32) {
    for ((axis, [low, high]), zero) in AXES.into_iter().zip(ranges).zip(zeros(joint)) {
        if let Some([min, max]) = joint.limits(axis).map(|limits| [limits.min, limits.max]) {
            joint.set_limits(axis, [(min + by).min(low - zero), (max - by).max(high - zero)]);
        }
    }
}
