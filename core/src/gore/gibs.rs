//! Chunks of a body, and the trait through which something else moves them.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::FADE_SECONDS;
use super::poses::Posed;
use super::spill::Spill;
use super::trails::Trail;
use crate::rolls::Key;
use crate::{Capsule, Color, GibKind, GibMix, Region, StateHash, StepRate, Tissue, Transform};

/// Names a gib. Later gibs have greater ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GibId(u64);

/// Where a gib is and how it moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GibState {
    /// Its centre and orientation.
    pub transform: Transform,
    /// Its velocity.
    pub velocity: [f32; 3],
    /// Whether it has come to rest.
    pub asleep: bool,
}

impl GibState {
    /// A gib that is here, and moves so.
    pub fn new(transform: Transform, velocity: impl Into<[f32; 3]>, asleep: bool) -> Self {
        Self { transform, velocity: velocity.into(), asleep }
    }
}

/// A gib to start moving.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GibDesc {
    /// Its name.
    pub id: GibId,
    /// What it is.
    pub kind: GibKind,
    /// Half the sides of the box that it fills. Y is the thinnest.
    pub half_size: [f32; 3],
    /// How it starts.
    pub state: GibState,
    /// Its angular velocity.
    pub spin: [f32; 3],
    /// The share of its speed into a surface that it keeps.
    pub restitution: f32,
}

impl GibDesc {
    /// The points, in its own space, whose convex hull is its collider.
    pub fn hull(&self) -> impl Iterator<Item = [f32; 3]> {
        let corners = self.kind.outline().iter().flat_map(|&[x, y, z]| [Vec3::new(x, y, z), Vec3::new(x, -y, z)]);
        corners.map(|corner| (corner * Vec3::from(self.half_size)).into())
    }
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
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct GibRecord {
    pub id: GibId,
    pub key: Key,
    pub kind: GibKind,
    pub half_size: Vec3,
    pub color: Color,
    /// As [`Tissue::packed`] gives it.
    pub palette: [u32; 4],
    pub born: u64,
    pub fading: Option<u64>,
    pub previous: Transform,
    pub state: GibState,
    pub(super) traces: Traces,
}

/// What a gib has left on the level since it was last thrown.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Traces {
    pub splashed: bool,
    pub pooled: bool,
    pub submerged: bool,
    pub streak: Trail,
}

/// Every gib, oldest first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Gibs {
    pub list: Vec<GibRecord>,
    pub dropped: u64,
    next_id: u64,
    /// What the motion has yet to be told.
    orders: Vec<Throw>,
    /// Orders that have been granted, each with how many of its gibs have gone and how many go in a step.
    leaving: Vec<(Throw, usize, usize)>,
    shattered: Vec<GibId>,
    loaded: Vec<GibDesc>,
    blasts: Vec<(Region, f32)>,
}

/// A handful of gibs to throw.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Throw {
    pub key: Key,
    pub count: usize,
    pub at: Vec3,
    /// Metres round `at` in which they start.
    pub reach: Vec3,
    /// The least height at which they start, which keeps those of a body that is lying down out of the floor.
    pub lowest: f32,
    pub velocity: Vec3,
    /// Their most speed outwards.
    pub scatter: f32,
    pub mix: GibMix,
    /// One kind for all of them, in place of the mix.
    pub only: Option<GibKind>,
    pub color: Color,
    pub tissue: Tissue,
    /// Whether they may leave over a few steps.
    pub can_wait: bool,
}

impl Throw {
    /// Everything that a body breaks into.
    pub fn of_burst(on: &Posed, velocity: Vec3, key: Key, spill: &Spill) -> Self {
        let scale = on.model.scale();
        Self {
            key,
            count: spill.settings.blood.pick([6, 12, 20]),
            at: on.centre(),
            reach: Vec3::new(0.2, 0.35, 0.2) * scale,
            lowest: on.centre().y.min(on.feet().y + 0.08 * scale),
            velocity: velocity * 0.4,
            scatter: 3.6,
            mix: GibMix { size: on.profile.gibs.size * scale, ..on.profile.gibs },
            only: None,
            color: spill.color_of(&on.profile),
            tissue: on.profile.tissue,
            can_wait: true,
        }
    }

    /// What a very big hit tears out of a body at `exit`.
    pub fn of_hit(on: &Posed, exit: Vec3, way: Vec3, key: Key, spill: &Spill) -> Self {
        let (whole, scale) = (Self::of_burst(on, Vec3::ZERO, key, spill), on.model.scale());
        Self {
            count: spill.settings.blood.pick([2, 3, 5]),
            at: exit + way * 0.08 * scale,
            reach: Vec3::splat(0.07 * scale),
            velocity: way * 2.0,
            scatter: 1.6,
            mix: GibMix { size: whole.mix.size * 0.7, organs: whole.mix.organs * 0.2, ..whole.mix },
            ..whole
        }
    }
}

impl Gibs {
    /// A gib that falls this many metres a second has left the level.
    const LOST_SPEED: f32 = 120.0;
    /// More gibs than this in one step would be a hitch, so they leave over `CROWD_STEPS` steps.
    const CROWD: usize = 32;
    const CROWD_STEPS: usize = 4;

    pub(super) fn order(&mut self, throw: Throw) {
        self.orders.push(throw);
    }

    /// Throws what was ordered. One body takes at most half the store, and the bodies of one blast share all of it.
    fn fill_orders(&mut self, motion: &mut dyn GibMotion, capacity: usize, now: u64) {
        let mut orders = std::mem::take(&mut self.orders);
        let allowed = |order: &Throw| order.count.min(capacity.div_ceil(2));
        let wanted: usize = orders.iter().map(allowed).sum();
        let mut owed = 0;
        for order in orders.drain(..) {
            owed += allowed(&order) * capacity.min(wanted);
            let count = owed.checked_div(wanted).unwrap_or(0);
            owed -= count * wanted;
            self.dropped = self.dropped.saturating_add(order.count.saturating_sub(count) as u64);
            let steps = if order.can_wait && wanted.min(capacity) > Self::CROWD { Self::CROWD_STEPS } else { 1 };
            self.leaving.push((Throw { count, ..order }, 0, count.div_ceil(steps)));
        }
        self.orders = orders;
        let mut leaving = std::mem::take(&mut self.leaving);
        leaving.retain_mut(|(throw, gone, each_step)| {
            let first = std::mem::replace(gone, throw.count.min(*gone + *each_step));
            (first..*gone).for_each(|index| self.throw(throw, index, motion, now));
            *gone < throw.count
        });
        self.leaving = leaving;
    }

    fn throw(&mut self, throw: &Throw, index: usize, motion: &mut dyn GibMotion, now: u64) {
        let key = throw.key.named("gib").with(index as u64);
        let mut rolls = key.rolls();
        let (share, turn) = ((index as f32 + rolls.unit()) / throw.count as f32, (throw.key.0 >> 56) as usize + index);
        let kind = throw.only.unwrap_or(throw.mix.kind(share, turn));
        let half_size = kind.half_size(&mut rolls) * throw.mix.size;
        let away = rolls.direction();
        let rotation = Quat::from_axis_angle(rolls.direction(), rolls.signed() * std::f32::consts::PI);
        let at = throw.at + away * throw.reach * rolls.between([0.4, 1.0]);
        let transform = Transform::new(at.with_y(at.y.max(throw.lowest)), rotation);
        let velocity = throw.velocity + (away + Vec3::Y * 0.5) * throw.scatter * rolls.between([0.3, 1.0]);
        let state = GibState { transform, velocity: velocity.into(), asleep: false };
        let spin = (rolls.direction() * rolls.between([3.0, 14.0]) * throw.scatter.min(1.0)).into();
        let desc = self.add(kind, key, half_size, (throw.color, throw.tissue.packed(throw.color)), now, state);
        motion.insert(&GibDesc { spin, ..desc });
    }

    fn add(
        &mut self,
        kind: GibKind,
        key: Key,
        half_size: Vec3,
        (color, palette): (Color, [u32; 4]),
        born: u64,
        state: GibState,
    ) -> GibDesc {
        let (id, traces) =
            (GibId(self.next_id), Traces { splashed: state.asleep, pooled: state.asleep, ..Traces::default() });
        self.next_id += 1;
        self.list.push(GibRecord {
            id,
            key,
            kind,
            half_size,
            color,
            palette,
            born,
            fading: None,
            previous: state.transform,
            state,
            traces,
        });
        GibDesc { id, kind, half_size: half_size.into(), state, spin: [0.0; 3], restitution: kind.restitution() }
    }

    /// Adds a gib from a save.
    pub(super) fn put_back(
        &mut self,
        kind: GibKind,
        key: Key,
        half_size: Vec3,
        look: (Color, [u32; 4]),
        born: u64,
        state: GibState,
    ) {
        let desc = self.add(kind, key, half_size, look, born, state);
        self.loaded.push(desc);
    }

    /// A store with no gibs, which has yet to tell the motion that these have gone.
    pub(super) fn emptied(&self) -> Self {
        let shattered = self.list.iter().map(|gib| gib.id).chain(self.shattered.iter().copied()).collect();
        Self { shattered, next_id: self.next_id, ..Self::default() }
    }

    pub(super) fn shift(&mut self, by: Vec3) {
        for gib in &mut self.list {
            gib.previous.shift(by);
            gib.state.transform.shift(by);
            gib.traces.streak.shift(by);
        }
        self.orders
            .iter_mut()
            .chain(self.leaving.iter_mut().map(|(order, ..)| order))
            .for_each(|order| (order.at, order.lowest) = (order.at + by, order.lowest + by.y));
        self.loaded.iter_mut().for_each(|desc| desc.state.transform.shift(by));
        self.blasts.iter_mut().for_each(|(region, _)| region.centre = (Vec3::from(region.centre) + by).into());
    }

    /// Throws the gibs in `region` outwards, at `speed` in its middle, in the next step.
    pub(super) fn blast(&mut self, region: Region, speed: f32) {
        self.blasts.push((region, speed));
    }

    /// Takes out the flesh in a region, and tells `each` of it. Bone stays.
    pub(super) fn shatter(&mut self, region: Region, mut each: impl FnMut(&GibRecord)) {
        for gib in
            self.list.extract_if(.., |gib| !gib.kind.is_bone() && region.contains(gib.state.transform.position.into()))
        {
            self.shattered.push(gib.id);
            each(&gib);
        }
    }

    /// Tells `motion` of everything since the last step, and lets the oldest beyond `capacity` shrink away.
    pub(super) fn sync(&mut self, motion: &mut dyn GibMotion, capacity: usize, now: u64, rate: StepRate) {
        self.loaded.drain(..).for_each(|desc| motion.insert(&desc));
        self.shattered.drain(..).for_each(|id| motion.remove(id));
        for (region, speed) in self.blasts.drain(..) {
            for gib in self.list.iter_mut().filter(|gib| region.contains(gib.state.transform.position.into())) {
                let away = Vec3::from(gib.state.transform.position) - Vec3::from(region.centre);
                let push = (away.normalize_or_zero() + Vec3::Y * 0.8) * speed * (1.0 - away.length() / region.radius);
                motion.push(gib.id, push.into());
                if speed > 0.0 {
                    gib.traces = Traces { submerged: gib.traces.submerged, ..Traces::default() };
                }
            }
        }
        self.fill_orders(motion, capacity, now);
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

    /// Reads back where `motion` has moved every gib. `moved` hears of each that was awake, with its velocity before,
    /// and may answer with a push.
    pub(super) fn follow(
        &mut self,
        motion: &mut dyn GibMotion,
        mut moved: impl FnMut(&mut GibRecord, Vec3) -> Option<Vec3>,
    ) {
        self.list.retain_mut(|gib| {
            let Some(state) = motion.state(gib.id) else { return false };
            gib.previous = gib.state.transform;
            if state.asleep && state == gib.state {
                return true;
            }
            let before = std::mem::replace(&mut gib.state, state).velocity;
            let is_sane = state.transform.affine().is_finite();
            if let Some(push) = is_sane.then(|| moved(gib, before.into())).flatten() {
                motion.push(gib.id, push.into());
            }
            is_sane
        });
    }

    pub fn hash(&self, hash: &mut StateHash) {
        for gib in &self.list {
            hash.floats(&gib.state.transform.position).floats(&gib.state.transform.rotation);
        }
    }
}
