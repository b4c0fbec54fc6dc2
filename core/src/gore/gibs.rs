//! Chunks of a body, and the trait through which something else moves them.

use glam::{Quat, Vec3};
use serde::Serialize;

use super::FADE_SECONDS;
use crate::rolls::Key;
use crate::{Capsule, Color, Region, StateHash, StepRate, Transform};

/// What a gib is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum GibKind {
    /// A torn chunk of muscle.
    Meat,
}

/// Names a gib. Later gibs have greater ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GibId(u64);

/// Where a gib is and how it moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GibState {
    /// Its centre and orientation.
    pub transform: Transform,
    /// Its velocity.
    pub velocity: [f32; 3],
    /// Whether it has come to rest.
    pub asleep: bool,
}

/// A gib to start moving.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GibDesc {
    /// Its name.
    pub id: GibId,
    /// Half the sides of the rounded box that it fills. Y is the thinnest.
    pub half_size: [f32; 3],
    /// How it starts.
    pub state: GibState,
    /// Its angular velocity.
    pub spin: [f32; 3],
    /// The share of its speed into a surface that it keeps.
    pub restitution: f32,
}

/// Moves gibs. It must never push anything of gameplay.
pub trait GibMotion {
    /// Starts moving a gib.
    fn insert(&mut self, gib: &GibDesc);

    /// Forgets a gib.
    fn remove(&mut self, gib: GibId);

    /// Adds to a gib's velocity, and wakes it.
    fn push(&mut self, gib: GibId, velocity: [f32; 3]);

    /// Moves on by one step, among `bodies`, which gibs bounce off.
    fn step(&mut self, seconds: f32, bodies: &[Capsule]);

    /// How a gib is now, or `None` if it is lost.
    fn state(&self, gib: GibId) -> Option<GibState>;
}

/// What is known of one gib.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GibRecord {
    pub id: GibId,
    pub key: Key,
    pub half_size: Vec3,
    pub color: Color,
    pub born: u64,
    pub fading: Option<u64>,
    pub previous: Transform,
    pub state: GibState,
    has_splashed: bool,
    has_pooled: bool,
}

/// What a gib did to the ground.
pub(super) enum Trace {
    /// It landed at this velocity.
    Landed(Vec3),
    Settled,
}

/// Every gib, oldest first.
#[derive(Clone, Default)]
pub(crate) struct Gibs {
    pub list: Vec<GibRecord>,
    pub dropped: u64,
    next_id: u64,
    /// What the motion has yet to be told.
    thrown: Vec<GibDesc>,
    blasts: Vec<(Region, f32)>,
}

/// A handful of gibs to throw.
#[derive(Clone, Copy)]
pub(super) struct Throw {
    pub key: Key,
    pub count: usize,
    pub at: Vec3,
    /// Metres round `at` in which they start.
    pub reach: Vec3,
    pub velocity: Vec3,
    /// Their most speed outwards.
    pub scatter: f32,
    pub scale: f32,
    pub color: Color,
}

impl Gibs {
    /// A gib that falls this many metres a second has left the level.
    const LOST_SPEED: f32 = 120.0;

    pub(super) fn throw(&mut self, throw: Throw, now: u64) {
        for index in 0..throw.count {
            let key = throw.key.named("gib").with(index as u64);
            let mut rolls = key.rolls();
            let length = (0.035 + 0.05 * rolls.unit() * rolls.unit().sqrt()) * throw.scale;
            let half_size = Vec3::new(1.0, rolls.between([0.36, 0.52]), rolls.between([0.55, 0.8])) * length;
            let away = rolls.direction();
            let rotation = Quat::from_axis_angle(rolls.direction(), rolls.signed() * std::f32::consts::PI);
            let transform = Transform::new(throw.at + away * throw.reach * rolls.between([0.4, 1.0]), rotation);
            let velocity = throw.velocity + (away + Vec3::Y * 0.5) * throw.scatter * rolls.between([0.3, 1.0]);
            let state = GibState { transform, velocity: velocity.into(), asleep: false };
            let id = GibId(self.next_id);
            self.next_id += 1;
            let spin = (rolls.direction() * rolls.between([3.0, 14.0])).into();
            self.thrown.push(GibDesc { id, half_size: half_size.into(), state, spin, restitution: 0.12 });
            let color = throw.color;
            self.list.push(GibRecord {
                id,
                key,
                half_size,
                color,
                born: now,
                fading: None,
                previous: transform,
                state,
                has_splashed: false,
                has_pooled: false,
            });
        }
    }

    /// Throws the gibs in `region` outwards, at `speed` in its middle, in the next step.
    pub(super) fn blast(&mut self, region: Region, speed: f32) {
        self.blasts.push((region, speed));
    }

    /// Tells `motion` of everything since the last step, and lets the oldest beyond `capacity` shrink away.
    pub(super) fn sync(&mut self, motion: &mut dyn GibMotion, capacity: usize, now: u64, rate: StepRate) {
        for (region, speed) in self.blasts.drain(..) {
            for gib in self
                .list
                .iter_mut()
                .filter(|gib| gib.born < now && region.contains(gib.state.transform.position.into()))
            {
                let away = Vec3::from(gib.state.transform.position) - Vec3::from(region.centre);
                let push = (away.normalize_or_zero() + Vec3::Y * 0.8) * speed * (1.0 - away.length() / region.radius);
                motion.push(gib.id, push.into());
                (gib.has_splashed, gib.has_pooled) = (gib.has_splashed && speed == 0.0, gib.has_pooled && speed == 0.0);
            }
        }
        self.thrown.drain(..).for_each(|desc| motion.insert(&desc));
        let excess = self.list.iter().filter(|gib| gib.fading.is_none()).count().saturating_sub(capacity);
        self.list.iter_mut().filter(|gib| gib.fading.is_none()).take(excess).for_each(|gib| gib.fading = Some(now));
        self.dropped += excess as u64;
        self.list.retain(|gib| {
            let faded = gib.fading.is_some_and(|since| capacity == 0 || now - since >= rate.steps_in(FADE_SECONDS));
            let keep = !faded && gib.state.velocity[1] > -Self::LOST_SPEED;
            if !keep {
                motion.remove(gib.id);
            }
            keep
        });
    }

    /// Reads back where `motion` has moved every gib, and reports the traces that they leave.
    pub(super) fn follow(&mut self, motion: &dyn GibMotion, mut traced: impl FnMut(&GibRecord, Trace)) {
        self.list.retain_mut(|gib| {
            let sane = |state: &GibState| state.transform.affine().is_finite();
            let Some(state) = motion.state(gib.id).filter(sane) else { return false };
            let before = Vec3::from(gib.state.velocity);
            (gib.previous, gib.state) = (gib.state.transform, state);
            if !gib.has_splashed && before.distance(state.velocity.into()) > 1.5 {
                gib.has_splashed = true;
                traced(gib, Trace::Landed(before));
            }
            if !gib.has_pooled && state.asleep {
                gib.has_pooled = true;
                traced(gib, Trace::Settled);
            }
            true
        });
    }

    pub fn hash(&self, hash: &mut StateHash) {
        for gib in &self.list {
            hash.floats(&gib.state.transform.position).floats(&gib.state.transform.rotation);
        }
    }
}
