//! The store of gibs, and what it tells whatever moves them.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::sphere_gibs::SphereGibs;
use super::traces::{self, Traces};
use super::{GibDesc, GibId, GibKind, GibMotion, GibSpawn, GibState};
use crate::gore::context::{Context, FADE_SECONDS};
use crate::gore::cues::Cues;
use crate::gore::poses::{PosedFigure, Poses};
use crate::gore::spray::{Priority, Sprays};
use crate::gore::stains::{PendingStains, StainWriter};
use crate::rigid::MeshRef;
use crate::rolls::Key;
use crate::scenery::Probe;
use crate::{Capsule, Color, Crowd, IgnoreReason, Ignored, Region, StateHash, Transform};

/// A gib that falls this many metres a second has left the level.
const LOST_SPEED: f32 = 120.0;
/// More gibs than this in one step would be a hitch, so they leave over `CROWD_STEPS` steps.
const CROWD: usize = 32;
const CROWD_STEPS: usize = 4;
/// The cloud of small bits round thrown gibs: the gibs for each unit of its amount, the most amount, and the metres a
/// second of scatter for each unit of its force.
const GIBS_PER_BITS: f32 = 4.0;
const MOST_BITS: f32 = 8.0;
const SCATTER_PER_FORCE: f32 = 3.0;
/// The share of an explosion's radius in which flesh turns to bits, and the metres a second at which those rise.
const SHATTER_RADIUS: f32 = 0.35;
const SHATTER_SPEED: f32 = 4.0;
/// Metres a second at which an explosion throws a gib in its middle, and how far its push leans up.
const BLAST_SPEED: f32 = 6.0;
const BLAST_LIFT: f32 = 0.8;
/// The radius in metres of the spot that a figure of the usual height takes up, and the most on one that gibs bounce off.
const FIGURE_SPOT: f32 = 0.25;
const MOST_ON_A_SPOT: usize = 8;

/// All that does not change in a gib.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct GibLook {
    pub key: Key,
    pub kind: GibKind,
    /// That of a part.
    pub mesh: Option<MeshRef>,
    pub half_size: Vec3,
    pub color: Color,
    /// As [`Tissue::packed`](crate::Tissue::packed) gives it.
    pub palette: [u32; 4],
    pub born: u64,
}

/// What is known of one gib.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct GibRecord {
    pub id: GibId,
    pub look: GibLook,
    /// The step at which it began to shrink away.
    pub fading: Option<u64>,
    pub previous: Transform,
    pub state: GibState,
    pub(super) traces: Traces,
}

impl GibRecord {
    pub fn position(&self) -> Vec3 {
        self.state.transform.position.into()
    }
}

/// A spawn that has been granted room, and that may take a few steps to leave.
#[derive(Clone, Serialize, Deserialize)]
struct Leaving {
    spawn: GibSpawn,
    gone: usize,
    each_step: usize,
}

/// A push outwards on every gib in a region.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Blast {
    region: Region,
    /// Metres a second in its middle.
    speed: f32,
    /// The point that a gib must be in sight of, if the level gives cover.
    source: Option<Vec3>,
}

impl Blast {
    fn reaches(&self, gib: &GibRecord, probe: &mut Probe) -> bool {
        self.region.contains(gib.position()) && self.source.is_none_or(|source| probe.in_sight(source, gib.position()))
    }

    fn shift(&mut self, by: Vec3) {
        self.region.centre = (Vec3::from(self.region.centre) + by).into();
        self.source = self.source.map(|source| source + by);
    }
}

/// What the motion has yet to be told.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Outbox {
    spawns: Vec<GibSpawn>,
    leaving: Vec<Leaving>,
    removed: Vec<GibId>,
    loaded: Vec<GibDesc>,
    blasts: Vec<Blast>,
}

/// Every gib.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Gibs {
    /// Oldest first.
    pub list: Vec<GibRecord>,
    pub dropped: u64,
    pub ignored: Ignored,
    next_id: u64,
    outbox: Outbox,
    /// What moves them if the host lends nothing to.
    spheres: SphereGibs,
    /// Room for the capsules of every body.
    #[serde(skip)]
    capsules: Vec<Capsule>,
    #[serde(skip)]
    crowd: Crowd,
}

impl Gibs {
    /// Throws gibs in the next step, in a cloud of small bits.
    pub fn spawn(&mut self, mut spawn: GibSpawn, context: &Context, sprays: &mut Sprays) {
        if context.settings.gibs {
            sprays.spray("blood/bits", Priority::Hit, spawn.key, spawn.at, context, |launch| {
                launch.tint = Some(spawn.color);
                launch.velocity = spawn.velocity;
                launch.amount = (spawn.count as f32 / GIBS_PER_BITS).min(MOST_BITS) / context.settings.blood.factor();
                launch.force = spawn.scatter / SCATTER_PER_FORCE;
            });
            self.ignored.note_many(IgnoreReason::UnknownMesh, spawn.lacks_meshes(&context.meshes).into());
            spawn.make_room(&self.outbox.spawns, context.settings.max_gibs);
            self.outbox.spawns.push(spawn);
        }
    }

    /// Throws the gibs near an explosion again, and turns the flesh in the middle of it to bits. Bone stays.
    pub fn explode(&mut self, region: Region, key: Key, context: &Context, sprays: &mut Sprays, probe: &mut Probe) {
        let source = context.settings.cover.then(|| probe.in_the_open(region.centre.into()));
        let blast = Blast { region, speed: BLAST_SPEED, source };
        let middle = Region { radius: region.radius * SHATTER_RADIUS, ..region };
        let shatters = |gib: &mut GibRecord| {
            !gib.look.kind.is_hard() && middle.contains(gib.position()) && blast.reaches(gib, probe)
        };
        for gib in self.list.extract_if(.., shatters) {
            self.outbox.removed.push(gib.id);
            sprays.spray("blood/bits", Priority::Hit, key.with(gib.look.key.0), gib.position(), context, |launch| {
                launch.tint = Some(gib.look.color);
                launch.velocity = Vec3::Y * SHATTER_SPEED;
                launch.amount = 1.0 / context.settings.blood.factor();
            });
        }
        self.outbox.blasts.push(blast);
    }

    /// Wakes the gibs in a region in the next step.
    pub fn wake(&mut self, region: Region) {
        self.outbox.blasts.push(Blast { region, speed: 0.0, source: None });
    }

    /// Adds a gib from a save.
    pub fn put_back(&mut self, look: GibLook, state: GibState) {
        let desc = self.add(look, state);
        self.outbox.loaded.push(desc);
    }

    /// Wakes each gib that has just been put back, and lifts it by the metres that `footing` gives for its place. Returns
    /// how many had no footing, and were dropped.
    pub fn reseat(&mut self, footing: impl Fn(&GibState) -> Option<f32>) -> usize {
        let loaded = std::mem::take(&mut self.list);
        self.outbox.loaded.clear();
        for gib in &loaded {
            if let Some(lift) = footing(&gib.state) {
                let mut state = gib.state;
                state.transform.shift(Vec3::Y * lift);
                let desc = self.add(gib.look, state);
                self.outbox.loaded.push(GibDesc { state: GibState { asleep: false, ..state }, ..desc });
            }
        }
        loaded.len() - self.list.len()
    }

    /// Every gib that is not shrinking away.
    pub fn lasting(&self) -> impl Iterator<Item = &GibRecord> {
        self.list.iter().filter(|gib| gib.fading.is_none())
    }

    /// A store with no gibs, which has yet to tell a lent motion that these have gone.
    pub fn emptied(&self) -> Self {
        let removed = self.list.iter().map(|gib| gib.id).chain(self.outbox.removed.iter().copied()).collect();
        Self { outbox: Outbox { removed, ..Outbox::default() }, next_id: self.next_id, ..Self::default() }
    }

    /// Moves every gib on by a step, with the motion that the host has `lent` or else as spheres, and leaves their traces.
    pub fn step(
        &mut self,
        lent: Option<&mut dyn GibMotion>,
        poses: &Poses,
        writer: &mut StainWriter,
        pending: &mut PendingStains,
        cues: &mut Cues,
    ) {
        let context = writer.context;
        let mut spheres = std::mem::take(&mut self.spheres);
        let motion: &mut dyn GibMotion = match lent {
            Some(motion) => {
                self.sync(motion, context, writer.probe);
                self.capsules.clear();
                if !self.list.is_empty() {
                    self.gather_capsules(poses);
                }
                motion.step(context.dt(), &self.capsules);
                motion
            }
            None => {
                self.sync(&mut spheres, context, writer.probe);
                spheres.fly(context.dt(), writer.probe);
                &mut spheres
            }
        };
        self.follow(motion, |gib, before| traces::follow_gib(gib, before, writer, pending, cues));
        self.spheres = spheres;
    }

    /// Lists the capsules that gibs bounce off. Only the first few figures of a heap give theirs.
    fn gather_capsules(&mut self, poses: &Poses) {
        let radius = |figure: &PosedFigure| FIGURE_SPOT * figure.scale();
        self.crowd.clear(poses.iter().map(radius));
        let solid = poses.iter().filter(|figure| self.crowd.admit(figure.centre(), radius(figure), MOST_ON_A_SPOT));
        self.capsules.extend(solid.flat_map(PosedFigure::capsules));
    }

    /// Tells `motion` of everything since the last step.
    fn sync(&mut self, motion: &mut dyn GibMotion, context: &Context, probe: &mut Probe) {
        let capacity = if context.settings.gibs { context.settings.max_gibs } else { 0 };
        self.outbox.loaded.drain(..).for_each(|desc| motion.insert(&desc));
        self.outbox.removed.drain(..).for_each(|id| motion.remove(id));
        self.apply_blasts(motion, probe);
        self.grant_spawns(capacity);
        self.release(motion, context, probe);
        self.evict(motion, capacity, context);
    }

    fn apply_blasts(&mut self, motion: &mut dyn GibMotion, probe: &mut Probe) {
        for blast @ Blast { region, speed, .. } in self.outbox.blasts.drain(..) {
            for gib in self.list.iter_mut().filter(|gib| blast.reaches(gib, probe)) {
                let away = gib.position() - Vec3::from(region.centre);
                let falloff = 1.0 - away.length() / region.radius;
                motion.push(gib.id, ((away.normalize_or_zero() + Vec3::Y * BLAST_LIFT) * speed * falloff).into());
                if speed > 0.0 {
                    gib.traces.restart();
                }
            }
        }
    }

    /// Shares the store among this step's spawns. One body takes at most half, and the bodies of one blast share all of it.
    fn grant_spawns(&mut self, capacity: usize) {
        let allowed = |spawn: &GibSpawn| spawn.count.min(capacity.div_ceil(2));
        let wanted: usize = self.outbox.spawns.iter().map(allowed).sum();
        let granted = wanted.min(capacity);
        // In `wanted`ths of a gib, so that what is rounded off one spawn goes to the next.
        let mut owed = 0;
        for spawn in self.outbox.spawns.drain(..) {
            owed += allowed(&spawn) * granted;
            let count = owed.checked_div(wanted).unwrap_or(0);
            owed -= count * wanted;
            self.dropped = self.dropped.saturating_add(spawn.count.saturating_sub(count) as u64);
            let steps = if spawn.can_wait && granted > CROWD { CROWD_STEPS } else { 1 };
            let mut leaving = Leaving { spawn, gone: 0, each_step: count.div_ceil(steps) };
            leaving.spawn.count = count;
            self.outbox.leaving.push(leaving);
        }
    }

    /// Hands this step's share of each granted spawn to `motion`.
    fn release(&mut self, motion: &mut dyn GibMotion, context: &Context, probe: &mut Probe) {
        let mut leaving = std::mem::take(&mut self.outbox.leaving);
        leaving.retain_mut(|Leaving { spawn, gone, each_step }| {
            let first = std::mem::replace(gone, spawn.count.min(*gone + *each_step));
            spawn.anchor = probe.in_the_open(spawn.anchor);
            let palette = spawn.tissue.packed(spawn.color);
            for gib in (first..*gone).map(|index| spawn.gib(index, &context.meshes, probe)) {
                let look = GibLook {
                    key: gib.key,
                    kind: gib.kind,
                    mesh: gib.mesh,
                    half_size: gib.half_size,
                    color: spawn.color,
                    palette,
                    born: context.now,
                };
                motion.insert(&GibDesc { spin: gib.spin.into(), ..self.add(look, gib.state) });
            }
            *gone < spawn.count
        });
        self.outbox.leaving = leaving;
    }

    fn add(&mut self, look: GibLook, state: GibState) -> GibDesc {
        let id = GibId(self.next_id);
        self.next_id += 1;
        let traces = Traces::new(state.asleep);
        self.list.push(GibRecord { id, look, fading: None, previous: state.transform, state, traces });
        let GibLook { kind, half_size, .. } = look;
        GibDesc { id, kind, half_size: half_size.into(), state, spin: [0.0; 3], restitution: kind.restitution() }
    }

    /// Lets the oldest beyond `capacity` shrink away, and removes those that have, or that have left the level.
    fn evict(&mut self, motion: &mut dyn GibMotion, capacity: usize, context: &Context) {
        let now = context.now;
        let excess = self.lasting().count().saturating_sub(capacity);
        self.list.iter_mut().filter(|gib| gib.fading.is_none()).take(excess).for_each(|gib| gib.fading = Some(now));
        self.dropped = self.dropped.saturating_add(excess as u64);
        let fade_steps = if capacity == 0 { 0 } else { context.rate.steps_in(FADE_SECONDS) };
        self.list.retain(|gib| {
            let keep = gib.fading.is_none_or(|since| now - since < fade_steps) && gib.state.velocity[1] > -LOST_SPEED;
            if !keep {
                motion.remove(gib.id);
            }
            keep
        });
    }

    /// Reads back where `motion` has moved every gib. `moved` hears of each that was awake, with its velocity before,
    /// and may answer with a push.
    fn follow(&mut self, motion: &mut dyn GibMotion, mut moved: impl FnMut(&mut GibRecord, Vec3) -> Option<Vec3>) {
        self.list.retain_mut(|gib| {
            let Some(state) = motion.state(gib.id) else { return false };
            gib.previous = gib.state.transform;
            if state.asleep && state == gib.state {
                return true;
            }
            let before = std::mem::replace(&mut gib.state, state).velocity;
            if !state.transform.affine().is_finite() {
                self.ignored.note(IgnoreReason::BadAnswer);
                return false;
            }
            if let Some(push) = moved(gib, before.into()) {
                motion.push(gib.id, push.into());
            }
            true
        });
    }

    pub fn shift(&mut self, by: Vec3) {
        for gib in &mut self.list {
            gib.previous.shift(by);
            gib.state.transform.shift(by);
            gib.traces.shift(by);
        }
        let Outbox { spawns, leaving, loaded, blasts, removed: _ } = &mut self.outbox;
        spawns.iter_mut().chain(leaving.iter_mut().map(|leaving| &mut leaving.spawn)).for_each(|spawn| spawn.shift(by));
        loaded.iter_mut().for_each(|desc| desc.state.transform.shift(by));
        blasts.iter_mut().for_each(|blast| blast.shift(by));
        self.spheres.shift(by);
    }

    pub fn hash(&self, hash: &mut StateHash) {
        for gib in &self.list {
            hash.floats(&gib.state.transform.position).floats(&gib.state.transform.rotation);
        }
    }
}
