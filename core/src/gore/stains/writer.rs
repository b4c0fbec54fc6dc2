//! How blood meets the level: where a stain lies, and what runs or drips from it.

use glam::Vec3;

use super::store::{Added, StainId};
use super::{Stain, StainDesc, StainKind, Stains, walls};
use crate::effects::Landing;
use crate::gore::context::Context;
use crate::gore::cues::{CueKind, Cues};
use crate::gore::spray::Sprays;
use crate::math::tangent;
use crate::rolls::Key;
use crate::scenery::Probe;
use crate::{Cast, Color, Placement};

/// Blood that lands in water billows instead: the amount for each metre of the stain's radius, the most, and the metres
/// over its place at which the cloud starts.
const BILLOW_PER_METRE: f32 = 20.0;
const MOST_BILLOW: f32 = 10.0;
const BILLOW_HEIGHT: f32 = 0.1;
/// The length over width from which a pool counts as running downhill.
const SLOPED_STRETCH: f32 = 1.05;
/// Metres of radius from which a stain is worth the rays that look for walls.
const WALLED_RADIUS: f32 = 0.028;

/// The height of a surface's normal below which it is a ceiling, and below which it is steep enough for runs.
const CEILING_NORMAL: f32 = -0.6;
const WALL_NORMAL: f32 = 0.7;
/// Metres of radius below which nothing runs or drips from a stain, the runs for each metre beyond, and the most.
const DRY_RADIUS: f32 = 0.008;
const RUNS_PER_METRE: f32 = 30.0;
const MOST_RUNS: f32 = 5.0;
/// Seconds that a ceiling drips for each run that a wall would have had, and metres under it that the drips start.
const DRIP_SECONDS: [f32; 2] = [1.0, 3.0];
const DRIP_CLEARANCE: f32 = 0.01;
/// Radii to either side of a stain's middle that a run may start, and radii below the middle that the central one does.
const RUN_SPREAD: f32 = 0.6;
const RUN_START: f32 = 0.62;
/// Half a run's width in metres: the least, what each metre of the stain's radius adds, give or take a factor, and the most.
const RUN_RADIUS: f32 = 0.0016;
const RUN_RADIUS_PER_METRE: f32 = 0.045;
const RUN_RADIUS_FACTOR: [f32; 2] = [0.6, 1.2];
const MOST_RUN_RADIUS: f32 = 0.006;
/// A run's length in the stain's radii: the stub that it has on any slope, and the least and the extra on an upright wall.
const RUN_STUB: f32 = 0.4;
const RUN_LENGTH: f32 = 2.0;
const RUN_EXTRA_LENGTH: f32 = 16.0;
/// The most metres that a run goes beyond its stub.
const MOST_RUN_LENGTH: f32 = 0.9;
/// Seconds that a run takes: the least, and the range of what each metre adds.
const RUN_SECONDS: f32 = 1.5;
const RUN_SECONDS_PER_METRE: [f32; 2] = [8.0, 16.0];

/// A splat's width over its drop's: the least, what luck usually adds, and what it rarely does, with the power that
/// makes that rare.
const SPLAT_SPREAD: f32 = 0.55;
const SPLAT_USUAL_SPREAD: f32 = 0.5;
const SPLAT_RARE_SPREAD: f32 = 1.3;
const SPLAT_RARITY: f32 = 12.0;
/// A fast drop breaks up finer: the factor at rest, what each metre a second takes off, and the speed where that ends.
const SLOW_SPLAT_FACTOR: f32 = 1.12;
const BREAK_UP_PER_SPEED: f32 = 0.025;
const BREAK_UP_SPEED: f32 = 14.0;
/// Metres of radius from which a splat can be heard, and its cue's strength for each metre.
const AUDIBLE_RADIUS: f32 = 0.025;
const LOUDNESS_PER_METRE: f32 = 10.0;

/// All that laying a stain reads and writes.
pub(crate) struct StainWriter<'a, 'scenery> {
    pub context: &'a Context,
    pub stains: &'a mut Stains,
    /// For the cloud in water, and the drips from a ceiling.
    pub sprays: &'a mut Sprays,
    pub probe: &'a mut Probe<'scenery>,
}

impl StainWriter<'_, '_> {
    /// Lays a stain of blood that is shed for it, and whatever runs or drips from it.
    pub fn lay(&mut self, desc: &StainDesc, key: Key) -> Option<StainId> {
        self.lay_with(desc, None, true, key)
    }

    /// The same with litres that have come from somewhere else.
    pub fn lay_carried(&mut self, desc: &StainDesc, litres: f32, key: Key) -> Option<StainId> {
        self.lay_with(desc, Some(litres), true, key)
    }

    pub(super) fn placement(&self, desc: &StainDesc) -> Placement {
        desc.surface.map_or(Placement::Fixed, |surface| self.probe.scenery.placement(surface))
    }

    pub(super) fn lay_with(
        &mut self,
        desc: &StainDesc,
        carried: Option<f32>,
        may_flow: bool,
        key: Key,
    ) -> Option<StainId> {
        let color = desc.color.unwrap_or(self.context.settings.color);
        if desc.validate().is_err() || self.billows(desc, color, key) || !self.context.settings.shows_stains() {
            self.stains.tally.lost += f64::from(carried.unwrap_or(0.0));
            return None;
        }
        let mut stain = Stain::new(desc, color, key, self.context.now);
        stain.litres = carried.unwrap_or_else(|| stain.usual_litres());
        self.stains.tally.shed += if carried.is_none() { f64::from(stain.litres) } else { 0.0 };
        if may_flow && self.is_spring(desc, stain.normal) {
            self.make_spring(&mut stain, desc);
        }
        if desc.kind == StainKind::Pool && stain.stretch > SLOPED_STRETCH && !stain.flows {
            stain.hold_back(walls::downhill_share(&stain, self.probe));
        }
        if desc.kind.is_puddle() && stain.radius > WALLED_RADIUS && !stain.flows {
            stain.walls = walls::find(&stain, self.probe);
        }
        let added = self.stains.add(stain, desc.surface, self.placement(desc), self.context);
        if desc.kind.is_puddle() && !stain.flows {
            self.run_off(desc, stain.normal, color, key.named("run"));
        }
        match added {
            Added::Kept(id) => return Some(id),
            Added::Merged(slot) => self.overflow(slot, desc, key),
            Added::Gone => {}
        }
        None
    }

    /// Clouds the water that a stain would be in. Returns whether there is any.
    fn billows(&mut self, desc: &StainDesc, color: Color, key: Key) -> bool {
        let is_in_water = self.probe.scenery.in_liquid(desc.at);
        if is_in_water {
            let at = Vec3::from(desc.at) + Vec3::Y * BILLOW_HEIGHT;
            self.sprays.puff("blood/billow", key, at, self.context, |launch| {
                launch.tint = Some(color);
                launch.amount = (desc.radius * BILLOW_PER_METRE).clamp(1.0, MOST_BILLOW);
            });
        }
        is_in_water
    }

    /// Blood on a wall runs down it, and blood on a ceiling drips.
    fn run_off(&mut self, from: &StainDesc, normal: Vec3, color: Color, key: Key) {
        let at = Vec3::from(from.at);
        let mut rolls = key.rolls();
        let count = ((from.radius - DRY_RADIUS) * RUNS_PER_METRE + rolls.unit()).min(MOST_RUNS) as u32;
        if normal.y < CEILING_NORMAL && count > 0 {
            self.sprays.puff("blood/ceiling", key, at + normal * DRIP_CLEARANCE, self.context, |launch| {
                launch.tint = Some(color);
                launch.life = rolls.between(DRIP_SECONDS) * count as f32;
            });
        } else if normal.y < WALL_NORMAL {
            let down = tangent(normal, Vec3::NEG_Y);
            for index in 0..count {
                let aside = rolls.signed() * RUN_SPREAD;
                let start = at + (down.cross(normal) * aside + down * (RUN_START - aside * aside)) * from.radius;
                let radius = RUN_RADIUS + RUN_RADIUS_PER_METRE * from.radius * rolls.between(RUN_RADIUS_FACTOR);
                let luck = rolls.unit();
                let upright_length = (from.radius * (RUN_LENGTH + RUN_EXTRA_LENGTH * luck * luck)).min(MOST_RUN_LENGTH);
                let length = from.radius * RUN_STUB + upright_length * -down.y;
                let run = StainDesc {
                    length,
                    spread_time: RUN_SECONDS + length * rolls.between(RUN_SECONDS_PER_METRE),
                    color: Some(color),
                    surface: from.surface,
                    ..StainDesc::new(StainKind::Run, start, normal, radius.min(MOST_RUN_RADIUS))
                };
                self.lay_carried(&run, 0.0, key.with(index));
            }
        }
    }

    /// Lays a stain on whatever `cast` meets. Returns `None` if there is no cast left in this step's budget.
    pub fn lay_along(&mut self, cast: Cast, desc: StainDesc, key: Key) -> Option<()> {
        if let Some(hit) = self.probe.one(cast)? {
            self.lay(
                &StainDesc { at: cast.point(hit.share), normal: hit.normal, surface: Some(hit.surface), ..desc },
                key,
            );
        }
        Some(())
    }

    /// Turns the droplets that landed in this step into splats.
    pub fn splat_landings(&mut self, cues: &mut Cues) {
        for index in 0.. {
            let Some(landing) = self.sprays.landing(index) else { break };
            let radius = splat_radius(&landing);
            let splat = StainDesc {
                direction: Some(landing.velocity.into()),
                color: Some(landing.color),
                surface: Some(landing.surface),
                ..StainDesc::new(StainKind::Splat, landing.at, landing.normal, radius)
            };
            if landing.size > 0.0 && !self.join_pool(&splat, landing.litres, landing.key) {
                self.lay_carried(&splat, landing.litres, landing.key);
            }
            if radius > AUDIBLE_RADIUS {
                cues.sound(CueKind::Splat, landing.at, radius * LOUDNESS_PER_METRE, landing.color);
            }
        }
    }
}

/// Most drops leave about their own size, and a few a good deal more.
fn splat_radius(landing: &Landing) -> f32 {
    let luck = landing.key.named("splat").rolls().unit();
    let spread = SPLAT_SPREAD + SPLAT_USUAL_SPREAD * luck + SPLAT_RARE_SPREAD * libm::powf(luck, SPLAT_RARITY);
    let fineness = SLOW_SPLAT_FACTOR - BREAK_UP_PER_SPEED * landing.velocity.length().min(BREAK_UP_SPEED);
    landing.size * 0.5 * spread * fineness
}
