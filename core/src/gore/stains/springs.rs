//! How blood gets into the sheets. A pool that flows is only a spring: it holds the litres that have yet to come out.

use glam::Vec3;

use super::{Stain, StainDesc, StainKind, StainWriter};
use crate::gore::liquid::{LEVEL_NORMAL, LITRES_A_CUBIC_METRE, POOL_DEPTH, Spaces, Spot};
use crate::rolls::Key;
use crate::{Color, Porosity};

/// The radii of the pools that flow, in metres. A smaller one would be a few cells, and a larger one is scenery.
const FLOWING_RADII: std::ops::RangeInclusive<f32> = 0.055..=1.6;
/// The litres from which a splat that drops have run into is a pool.
const PUDDLE: f32 = 0.02;
/// Metres over and under a sheet within which a drop has landed in it.
const IN_SHEET: f32 = 0.01;
/// The range of the radius of a splat that stands for blood which cannot flow.
const SPLAT_RADII: [f32; 2] = [0.004, 1.0];
/// The steps that one turn for all moving blood may take, before a host's new pools keep their shape and do not flow.
const MOST_BACKLOG: f32 = 2.5;
/// The chance that a part of a stream raises a ring.
const RING_CHANCE: f32 = 0.2;

impl StainWriter<'_, '_> {
    /// Whether blood flows on a surface with this normal.
    pub(super) fn flows_on(&self, normal: Vec3) -> bool {
        self.context.settings.lets_flow() && normal.y > LEVEL_NORMAL
    }

    pub(super) fn is_spring(&self, desc: &StainDesc, normal: Vec3) -> bool {
        desc.kind == StainKind::Pool && self.flows_on(normal) && FLOWING_RADII.contains(&desc.radius)
    }

    fn porosity(&self, desc: &StainDesc) -> Porosity {
        desc.surface.map_or(Porosity::Hard, |surface| self.probe.scenery.porosity(surface, desc.at))
    }

    fn spot_of(&mut self, desc: &StainDesc) -> Option<Spot> {
        let carrier = self.stains.carrier_of(desc.surface, self.placement(desc))?;
        self.stains.spaces(self.context).spot(carrier, desc.at.into(), Vec3::from(desc.normal).normalize())
    }

    /// Whether much more blood is waiting to flow than a step can move.
    fn is_behind(&self) -> bool {
        let waiting: f32 = self.stains.springs.iter().filter_map(|&id| Some(self.stains.get(id)?.litres)).sum();
        self.stains.sheets.backlog(waiting / LITRES_A_CUBIC_METRE / POOL_DEPTH) > MOST_BACKLOG
    }

    /// Lays a stain that a host has asked for. A pool asks for a size, so it brings only what that lacks.
    pub fn place(&mut self, desc: &StainDesc, key: Key) {
        let is_spring = self.is_spring(desc, Vec3::from(desc.normal).normalize());
        let Some(spot) = is_spring.then(|| self.spot_of(desc)).flatten() else {
            self.lay(desc, key);
            return;
        };
        let spaces = self.stains.spaces(self.context);
        let springs = self.stains.springs.iter().filter_map(|&id| self.stains.get(id));
        let coming = springs.filter(|stain| stain.carrier == spot.carrier).map(|stain| {
            let gap = spaces.stored(stain.carrier, stain.source(), stain.normal).at.distance(spot.at) as f32;
            let overlap = (1.0 - gap / (desc.radius + stain.radius)).max(0.0);
            stain.litres * overlap * overlap * (desc.radius * desc.radius / (stain.radius * stain.radius)).min(1.0)
        });
        let there = self.stains.sheets.litres_round(&spot, desc.radius) + coming.sum::<f32>();
        let wanted = Stain::pool_litres(desc.radius) * (1.0 + self.porosity(desc).thirst().0 / POOL_DEPTH);
        let litres = (wanted - there).max(0.0);
        // It would be left far short of its size.
        if litres > wanted / 2.0 && self.is_behind() {
            self.lay_with(desc, None, false, key);
            return;
        }
        self.stains.tally.shed += f64::from(litres);
        self.lay_carried(desc, litres, key);
    }

    /// Adds litres to the sheet at a stain's place. Returns whether it could.
    fn pour_at(&mut self, desc: &StainDesc, litres: f32, color: Color, key: Key) -> bool {
        let ground = self.porosity(desc);
        self.spot_of(desc)
            .and_then(|spot| self.stains.sheets.pour(&spot, ground, litres, color, key, self.context))
            .is_some()
    }

    /// Lets a drop join the pool that it has landed in, if there is one. Returns whether it has.
    pub(super) fn join_pool(&mut self, desc: &StainDesc, litres: f32, key: Key) -> bool {
        let at = Vec3::from(desc.at);
        let spaces = self.stains.spaces(self.context);
        let wet = self.stains.sheets.wet_under(at, -IN_SHEET..IN_SHEET, spaces, self.context);
        let is_pool = |wet: &super::Wet| self.stains.sheets.cell(wet.address).shore > 1;
        let Some(wet) = wet.filter(|wet| is_pool(wet) && self.flows_on(desc.normal.into())) else { return false };
        self.stains.sheets.ripple(at, wet.address, self.context.now);
        self.pour_at(desc, litres, desc.color.unwrap_or(self.context.settings.color), key)
    }

    /// Takes blood that has come down at a splat's place. It flows from there if it can, and else is a splat of its size.
    pub(super) fn land(&mut self, splat: &StainDesc, litres: f32, has_fallen: bool, key: Key) {
        let color = splat.color.unwrap_or(self.context.settings.color);
        let flows = self.flows_on(splat.normal.into()) && !self.probe.scenery.in_liquid(splat.at);
        let rings = has_fallen && key.rolls().unit() < RING_CHANCE;
        if !(flows && (rings && self.join_pool(splat, litres, key) || self.pour_at(splat, litres, color, key))) {
            let radius = (litres / LITRES_A_CUBIC_METRE / POOL_DEPTH / std::f32::consts::PI).sqrt();
            self.lay_carried(
                &StainDesc { radius: radius.clamp(SPLAT_RADII[0], SPLAT_RADII[1]), ..*splat },
                litres,
                key,
            );
        }
    }

    /// Lets a splat that has grown into a puddle overflow.
    pub(super) fn overflow(&mut self, slot: usize, desc: &StainDesc, key: Key) {
        let Some(stain) = self.stains.slots[slot].filter(|stain| stain.kind == StainKind::Splat) else { return };
        if stain.litres > PUDDLE
            && self.flows_on(desc.normal.into())
            && self.pour_at(desc, stain.litres - PUDDLE, stain.color, key)
        {
            self.stains.slots.edit(slot).iter_mut().for_each(|stain| stain.litres = PUDDLE);
        }
    }

    /// Lets each spring give its share for this step, and moves the sheets on.
    pub fn flow(&mut self) {
        let context = self.context;
        let mut springs = std::mem::take(&mut self.stains.springs);
        springs.retain(|&id| {
            let Some(&stain) = self.stains.get(id) else { return false };
            let left = stain.spread_time - context.since(stain.born);
            let litres = if left > context.dt() { stain.litres * context.dt() / left } else { stain.litres };
            let spot = self.stains.spaces(context).stored(stain.carrier, stain.source(), stain.normal);
            let key = Key(stain.seed.to_bits().into()).with(context.now);
            let is_poured = self.stains.sheets.pour(&spot, stain.ground, litres, stain.color, key, context).is_some();
            // With no room, it waits for some to be made.
            let litres = if is_poured { litres } else { 0.0 };
            self.stains.get_mut(id).into_iter().for_each(|stain| stain.litres -= litres);
            litres < stain.litres
        });
        self.stains.springs = springs;
        let spaces = Spaces { origin: context.fine_origin, carriers: &self.stains.carriers };
        self.stains.sheets.step(spaces, context, self.probe);
    }

    /// Makes a pool that is about to be laid into a spring.
    pub(super) fn make_spring(&self, stain: &mut Stain, desc: &StainDesc) {
        stain.flows = true;
        stain.ground = self.porosity(desc);
    }
}
