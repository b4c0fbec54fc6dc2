//! A handful of gibs to throw, and how each of them starts.

use std::f32::consts::PI;

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::{GibKind, GibState};
use crate::anatomy::affine;
use crate::gore::context::Context;
use crate::gore::poses::PosedFigure;
use crate::rigid::{MeshRef, Meshes};
use crate::rolls::Key;
use crate::scenery::Probe;
use crate::{Cast, Color, GibMix, Profile, Tissue, Transform};

/// The gibs of a burst, for each amount of blood.
const BURST_COUNT: [usize; 3] = [6, 12, 20];
/// Metres round its centre in which a burst's gibs start. All lengths here are for a body of the usual height.
const BURST_REACH: Vec3 = Vec3::new(0.2, 0.35, 0.2);
/// The same across a level spine.
const LEVEL_REACH: f32 = 0.2;
/// The share of the body's velocity that they take, and their most metres a second outwards.
const BURST_CARRY: f32 = 0.4;
const BURST_SCATTER: f32 = 3.6;
/// Metres beyond the exit wound at which a hit's gibs start, and round that point.
const HIT_LEAD: f32 = 0.08;
const HIT_REACH: f32 = 0.07;
/// Their metres a second along the blow, and their most outwards.
const HIT_SPEED: f32 = 2.0;
const HIT_SCATTER: f32 = 1.6;
/// Their size beside a burst's.
const HIT_SIZE: f32 = 0.7;
/// Metres round their point in which two gibs that a host throws start. More take more room.
const PLACED_REACH: f32 = 0.08;
/// The most earlier throws of a step that one makes room for.
const MOST_THROWS: usize = 1024;
/// The range of a gib's distance from the middle and of its speed outwards, as shares of the most.
const DISTANCE: [f32; 2] = [0.4, 1.0];
const SPEED: [f32; 2] = [0.3, 1.0];
/// How far its direction leans up.
const LIFT: f32 = 0.5;
/// Radians a second.
const SPIN: [f32; 2] = [3.0, 14.0];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct GibSpawn {
    pub key: Key,
    pub count: usize,
    pub at: Vec3,
    /// Metres round `at` in which they start.
    reach: Vec3,
    /// They start on the side of the level that this point is on.
    pub anchor: Vec3,
    pub velocity: Vec3,
    /// Their most speed outwards.
    pub scatter: f32,
    mix: GibMix,
    /// The names of the meshes that are in that.
    meshes: [Option<u64>; Profile::MOST_MESHES],
    /// One kind for all of them, in place of the mix.
    only: Option<GibKind>,
    pub color: Color,
    pub tissue: Tissue,
    /// Whether they may leave over a few steps.
    pub can_wait: bool,
}

/// How one gib of a [`GibSpawn`] starts.
pub(super) struct SpawnedGib {
    pub key: Key,
    pub kind: GibKind,
    pub mesh: Option<MeshRef>,
    pub half_size: Vec3,
    pub state: GibState,
    pub spin: Vec3,
}

/// Metres round their point in which so many gibs start.
fn room_for(count: usize) -> f32 {
    PLACED_REACH * libm::cbrtf(count.saturating_sub(1) as f32)
}

/// That of a body with a level spine is long the way that its trunk lies, and not upwards.
fn burst_reach(body: &PosedFigure) -> Vec3 {
    let Some(trunk) = body.trunk().filter(|_| body.model.is_level()) else { return BURST_REACH };
    let spine = affine(&body.bones[trunk.bone]).transform_vector3(Vec3::Z).normalize_or_zero();
    LEVEL_REACH + spine.abs() * (BURST_REACH.y - LEVEL_REACH)
}

impl GibSpawn {
    /// Everything that a body breaks into.
    pub fn of_burst(body: &PosedFigure, velocity: Vec3, key: Key, context: &Context) -> Self {
        let scale = body.scale();
        Self {
            key,
            count: context.settings.blood.pick(BURST_COUNT),
            at: body.centre(),
            reach: burst_reach(body) * scale,
            anchor: body.anchor(),
            velocity: velocity * BURST_CARRY,
            scatter: BURST_SCATTER,
            mix: GibMix { size: body.profile.gibs.size * scale, ..body.profile.gibs },
            meshes: std::array::from_fn(|index| body.profile.gib_meshes.get(index).map(|name| MeshRef::name(name))),
            only: None,
            color: context.color_of(&body.profile),
            tissue: body.profile.tissue,
            can_wait: true,
        }
    }

    /// One thing that a very big hit along `direction` tears out of a body at `exit`.
    pub fn torn_out(
        body: &PosedFigure,
        kind: GibKind,
        exit: Vec3,
        direction: Vec3,
        key: Key,
        context: &Context,
    ) -> Self {
        let whole = Self::of_burst(body, Vec3::ZERO, key, context);
        Self {
            count: 1,
            only: Some(kind),
            at: exit + direction * HIT_LEAD * body.scale(),
            reach: Vec3::splat(HIT_REACH * body.scale()),
            velocity: direction * HIT_SPEED,
            scatter: HIT_SCATTER,
            mix: GibMix { size: whole.mix.size * HIT_SIZE, ..whole.mix },
            ..whole
        }
    }

    /// Gibs that a host throws from a point, at up to `speed`: of one kind, or a human's mix.
    pub fn placed(at: Vec3, count: usize, speed: f32, only: Option<GibKind>, key: Key, context: &Context) -> Self {
        Self {
            key,
            count,
            at,
            reach: Vec3::splat(room_for(count.min(context.settings.max_gibs))),
            anchor: at,
            velocity: Vec3::ZERO,
            scatter: speed,
            mix: GibMix::default(),
            meshes: Default::default(),
            only,
            color: context.settings.color,
            tissue: Tissue::default(),
            can_wait: false,
        }
    }

    /// Whether it names a mesh that the host has not given.
    pub(super) fn lacks_meshes(&self, meshes: &Meshes) -> bool {
        self.meshes.iter().flatten().any(|&name| meshes.pick(name, 0.0).is_none())
    }

    /// The mesh of one of its gibs, if that is a part. They come in turn, so that a burst has some of each.
    fn mesh(&self, index: usize, key: Key, meshes: &Meshes) -> Option<MeshRef> {
        /// The golden ratio's fraction, whose multiples are spread evenly.
        const STRIDE: f32 = 0.618_034;
        let count = self.meshes.iter().flatten().count();
        let is_part = count > 0 && key.named("part").rolls().unit() < self.mix.share_of_parts();
        (is_part || self.only == Some(GibKind::Part)).then_some(())?;
        let share = (self.key.named("mesh").rolls().unit() + index as f32 * STRIDE).fract();
        let own = self.meshes[index % count.max(1)].and_then(|name| meshes.pick(name, share));
        own.or_else(|| meshes.pick(MeshRef::name("scrap"), share))
    }

    pub(super) fn gib(&self, index: usize, meshes: &Meshes, probe: &mut Probe) -> SpawnedGib {
        let key = self.key.named("gib").with(index as u64);
        let mut rolls = key.rolls();
        let share = (index as f32 + rolls.unit()) / self.count as f32;
        let first_turn = usize::from(self.key.0.to_be_bytes()[0]);
        let kind = self.only.unwrap_or(GibKind::from_mix(&self.mix, share, first_turn + index));
        let kind = if self.tissue.has(kind) { kind } else { GibKind::Meat };
        let mesh = self.mesh(index, key, meshes);
        let kind = if mesh.is_some() { GibKind::Part } else { kind };
        let own_size = mesh.and_then(|mesh| meshes.get(mesh)).map(|mesh| mesh.half_size());
        let half_size = own_size.unwrap_or_else(|| kind.half_size(&mut rolls)) * self.mix.size;
        let away = rolls.direction();
        let rotation = Quat::from_axis_angle(rolls.direction(), rolls.signed() * PI);
        let at = self.at + away * self.reach * rolls.between(DISTANCE);
        let tip = rotation * Vec3::X * (half_size.x - half_size.y);
        let shape = [at + tip, at - tip].map(|end| Cast { radius: half_size.y, ..Cast::ray(at, end) });
        let transform = Transform::new(at + Vec3::from(probe.way_out(self.anchor, &shape).shift), rotation);
        let velocity = self.velocity + (away + Vec3::Y * LIFT) * self.scatter * rolls.between(SPEED);
        let spin = rolls.direction() * rolls.between(SPIN) * self.scatter.min(1.0);
        SpawnedGib { key, kind, mesh, half_size, state: GibState::new(transform, velocity, false), spin }
    }

    /// Starts far enough out for its gibs to have room beside those of the `earlier` throws of the same step and spot. Rapier
    /// takes the square of the time for things that are all inside one another.
    pub(super) fn make_room(&mut self, earlier: &[Self], capacity: usize) {
        let on_the_spot =
            earlier.iter().rev().take(MOST_THROWS).filter(|other| other.at.distance(self.at) < PLACED_REACH);
        let count = on_the_spot.fold(self.count, |count, other| count.saturating_add(other.count));
        if count > self.count {
            self.reach = self.reach.max(Vec3::splat(room_for(count.min(capacity))));
        }
    }

    pub(super) fn shift(&mut self, by: Vec3) {
        self.at += by;
        self.anchor += by;
    }
}
