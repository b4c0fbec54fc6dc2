//! How blood meets the level: where a stain lies, what stops it, and what runs or drips from it.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::spill::Spill;
use super::stain::Stain;
use super::stains::StainId;
use crate::effects::Landing;
use crate::math::tangent;
use crate::rolls::Key;
use crate::scenery::Probe;
use crate::{Cast, Color, CueKind, Placement, StainDesc, StainKind};

/// A pool to start.
#[derive(Clone, Copy)]
pub(super) struct Pool {
    /// It lies on the ground under here, if that is within `reach`.
    pub at: Vec3,
    pub reach: f32,
    /// Its radius on the `heavy` setting.
    pub radius: f32,
    /// How long it spreads.
    pub seconds: f32,
    pub color: Color,
}

/// A stain that waits for its time, and then for a ray to find the ground with.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Chore {
    pub stain: StainDesc,
    reach: f32,
}

impl Spill {
    /// Lays a stain, and whatever runs or drips from it.
    pub(super) fn stain(&mut self, desc: &StainDesc, key: Key, probe: &mut Probe) -> Option<StainId> {
        let (at, color) = (Vec3::from(desc.at), desc.color.unwrap_or(self.settings.color));
        desc.is_sane().then_some(())?;
        if probe.scenery.in_liquid(desc.at) {
            let amount = (desc.radius * 20.0).clamp(1.0, 10.0);
            self.wisp("blood/billow", key, at + Vec3::Y * 0.1, |launch| {
                (launch.tint, launch.amount) = (Some(color), amount)
            });
            return None;
        }
        self.settings.stains.then_some(())?;
        let mut stain = Stain::new(desc, color, key, self.now);
        if desc.kind == StainKind::Pool && stain.stretch > 1.05 {
            // A wall downhill holds it back, so that it banks up there.
            let lifted = [stain.source(), stain.centre + stain.along * stain.radius * 0.3]
                .map(|point| point + stain.normal * 0.03);
            let held = probe.one(Cast::ray(lifted[0], lifted[1])).flatten();
            stain.hold_back(held.map_or(1.0, |hit| hit.share * 0.7));
        }
        if matches!(desc.kind, StainKind::Splat | StainKind::Pool) && stain.radius > 0.028 {
            stain.walls = walls(&stain, probe);
        }
        let placement = desc.surface.map_or(Placement::Fixed, |surface| probe.scenery.placement(surface));
        let id = self.stains.add(stain, desc.surface, placement, &self.settings, self.rate);
        if matches!(desc.kind, StainKind::Splat | StainKind::Pool) {
            self.run_off(desc, stain.normal, color, key.named("run"), probe);
        }
        id
    }

    /// Blood on a wall runs down it, and blood on a ceiling drips.
    fn run_off(&mut self, from: &StainDesc, normal: Vec3, color: Color, key: Key, probe: &mut Probe) {
        let (at, mut rolls) = (Vec3::from(from.at), key.rolls());
        let count = ((from.radius - 0.008) * 30.0 + rolls.unit()).min(5.0) as u32;
        if normal.y < -0.6 && count > 0 {
            let life = rolls.between([1.0, 3.0]) * count as f32;
            self.wisp("blood/ceiling", key, at + normal * 0.01, |launch| {
                (launch.tint, launch.life) = (Some(color), life)
            });
        } else if normal.y < 0.7 {
            let down = tangent(normal, Vec3::NEG_Y);
            for index in 0..count {
                let aside = rolls.signed() * 0.6;
                let start = at + (down.cross(normal) * aside + down * (0.62 - aside * aside)) * from.radius;
                let width = (0.0016 + 0.045 * from.radius * rolls.between([0.6, 1.2])).min(0.006);
                let mut run = StainDesc::new(StainKind::Run, start, normal, width);
                let luck = rolls.unit();
                run.length = from.radius * 0.4 + (from.radius * (2.0 + 16.0 * luck * luck)).min(0.9) * -down.y;
                run.spread_time = 1.5 + run.length * rolls.between([8.0, 16.0]);
                (run.color, run.surface) = (Some(color), from.surface);
                self.stain(&run, key.with(index), probe);
            }
        }
    }

    /// Lays `stain` on whatever `cast` meets. Returns `None` if there is no cast left in this step's budget.
    pub(super) fn stain_along(&mut self, cast: Cast, stain: StainDesc, key: Key, probe: &mut Probe) -> Option<()> {
        if let Some(hit) = probe.one(cast)? {
            let at = cast.point(hit.share);
            self.stain(&StainDesc { at, normal: hit.normal, surface: Some(hit.surface), ..stain }, key, probe);
        }
        Some(())
    }

    /// Lays `stain` on the ground within `reach` under its place, after `delay` seconds.
    pub(super) fn drop_stain(&mut self, stain: StainDesc, reach: f32, key: Key, delay: f32) {
        if self.settings.stains && self.chores.len() < self.settings.max_stains + 64 {
            self.chores.push((self.now + self.rate.steps_in(delay), key, Chore { stain, reach }));
        }
    }

    pub(super) fn pool(&mut self, pool: Pool, key: Key, delay: f32) {
        let mut stain =
            StainDesc::new(StainKind::Pool, pool.at, Vec3::Y, pool.radius * self.settings.blood.factor().sqrt());
        (stain.spread_time, stain.color) = (pool.seconds, Some(pool.color));
        self.drop_stain(stain, pool.reach, key.named("pool"), delay);
    }

    /// Lays a strip on the ground under the line from `from` along `way`.
    pub(super) fn strip(&mut self, mut stain: StainDesc, way: Vec3, reach: f32, key: Key, delay: f32) {
        (stain.direction, stain.length) = (Some(way.into()), way.length());
        self.drop_stain(stain, reach, key.named("strip"), delay);
    }

    /// Surrounds the place where a body burst with gore, once its gravestone would have come down.
    pub(super) fn grave(&mut self, at: Vec3, scale: f32, color: Color, key: Key) {
        const DELAY: f32 = 1.1;
        let (mut rolls, reach, blood) = (key.named("grave").rolls(), 3.0 * scale, self.settings.blood);
        self.pool(Pool { at, reach, radius: 0.45 * scale, seconds: 2.5, color }, key.named("grave"), DELAY);
        let stain = |kind, at: Vec3, radius| StainDesc {
            color: Some(color),
            ..StainDesc::new(kind, at, Vec3::Y, radius * scale)
        };
        let (smears, first) = (blood.pick([2u32, 3, 5]), rolls.unit());
        let outward = |turns: f32| {
            let (sin, cos) = libm::sincosf(turns * TAU);
            Vec3::new(sin, 0.0, cos) * scale
        };
        for index in 0..smears {
            let way = outward(first + (index as f32 + 0.5 * rolls.unit()) / smears as f32) * rolls.between([1.1, 1.8]);
            self.strip(stain(StainKind::Smear, at, rolls.between([0.09, 0.15])), way, reach, key.with(index), DELAY);
        }
        for index in 0..blood.pick([5u32, 9, 16]) {
            let (way, luck) = (outward(rolls.unit()) * rolls.between([0.5, 1.5]), rolls.unit());
            let mut splat = stain(StainKind::Splat, at + way, 0.025 + 0.08 * luck * luck);
            splat.direction = Some((way - Vec3::Y * scale).into());
            self.drop_stain(splat, reach, key.named("spatter").with(index), DELAY);
        }
    }

    /// Lays the stains whose time has come.
    pub(super) fn do_chores(&mut self, probe: &mut Probe) {
        let mut chores = std::mem::take(&mut self.chores);
        chores.retain(|&(due, key, Chore { stain, reach })| {
            let at = Vec3::from(stain.at);
            due > self.now
                || self.stain_along(Cast::ray(at + Vec3::Y * 0.05, at - Vec3::Y * reach), stain, key, probe).is_none()
        });
        self.chores = chores;
    }

    /// Turns the droplets that landed in this step into splats.
    pub(super) fn splat_landings(&mut self, probe: &mut Probe) {
        for index in 0..self.droplets.landings().len() {
            self.splat(self.droplets.landings()[index], probe);
        }
        let mut index = 0;
        while let Some(&landing) = self.authored.as_ref().and_then(|authored| authored.landings().get(index)) {
            self.splat(landing, probe);
            index += 1;
        }
    }

    fn splat(&mut self, landing: Landing, probe: &mut Probe) {
        // Most drops leave about their own size, and a few a good deal more. A fast one breaks up finer.
        let luck = landing.key.named("splat").rolls().unit();
        let fineness = 1.12 - 0.025 * landing.velocity.length().min(14.0);
        let radius = landing.size * 0.5 * (0.55 + 0.5 * luck + 1.3 * libm::powf(luck, 12.0)) * fineness;
        let mut stain = StainDesc::new(StainKind::Splat, landing.at, landing.normal, radius);
        (stain.direction, stain.color, stain.surface) =
            (Some(landing.velocity.into()), Some(landing.color), Some(landing.surface));
        self.stain(&stain, landing.key, probe);
        if radius > 0.025 {
            self.cue(CueKind::Splat, landing.at, radius * 10.0, landing.color);
        }
    }
}

/// The two nearest walls that cross a stain, as [`Stain::walls`] has them.
fn walls(stain: &Stain, probe: &mut Probe) -> [Vec2; 2] {
    const RAYS: usize = 8;
    let axes = [stain.along, stain.along.cross(stain.normal)];
    let (source, reach) = (stain.source() + stain.normal * 0.03, stain.extent().max_element() * stain.radius);
    let casts: [Cast; RAYS] = std::array::from_fn(|index| {
        let (sin, cos) = libm::sincosf(index as f32 * TAU / RAYS as f32);
        Cast::ray(source, stain.centre + stain.normal * 0.03 + (axes[0] * cos + axes[1] * sin) * reach * 1.5)
    });
    let mut hits = [None; RAYS];
    probe.cast(&casts, &mut hits);
    let mut found = [Vec2::ZERO; 2];
    for (index, hit) in hits.iter().enumerate().filter_map(|(index, hit)| Some((index, (*hit)?))) {
        let into = -Vec2::from(axes.map(|axis| axis.dot(hit.normal.into())));
        // Blood flows round a pillar, so only a flat face that two rays meet stops it.
        let is_flat =
            hits[(index + 1) % RAYS].is_some_and(|next| Vec3::from(next.normal).dot(hit.normal.into()) > 0.98);
        if is_flat && into.length() > 0.8 {
            let (into, offset) = (into.normalize(), Vec3::from(casts[index].point(hit.share)) - stain.centre);
            let gap = into.dot(axes.map(|axis| axis.dot(offset)).into());
            let wall = into / gap.max(1e-3);
            if let Some(slot) =
                found.iter_mut().find(|slot| **slot == Vec2::ZERO || slot.normalize().dot(wall.normalize()) > 0.9)
            {
                *slot = wall;
            }
        }
    }
    found
}
