//! How blood moves from cell to cell: as a thin viscous film, whose edge is held until it is deep enough to go on.
//! Depths and heights are in metres.

use glam::{IVec2, Vec3};
use serde::{Deserialize, Serialize};

use super::cell::{FILM, LITRES_A_METRE, WAYS};
use super::sheets::Address;
use super::survey::{ASIDE, Surveyor};
use super::{CELL, Cell, Exit, LEVEL_NORMAL, Ripple, SIDE, Sheets, Spaces};
use crate::Color;
use crate::gore::context::Context;
use crate::math::{GRAVITY, mix, ramp};
use crate::scenery::Probe;

/// The budget of a step: the wet cells that it moves, and the rays that it casts. Sheets that miss out go first in the next.
const CELLS_A_STEP: usize = 14_000;
const RAYS_A_STEP: usize = 500;
/// What a sheet costs beside its wet cells.
const CELLS_A_SHEET: usize = 24;
/// The most steps that one turn of a sheet makes up for.
pub(super) const MOST_STEPS_LATE: u64 = 8;

/// Blood's kinematic viscosity, in square metres a second.
const VISCOSITY: f32 = 4e-6;
/// A level pool settles this many times faster than it would, so that a game need not wait. That ends at about this fall a cell.
const HASTE: f32 = 5.0;
const HASTY_FALL: f32 = 0.0005;
/// The fall a cell that blood's own stiffness holds up.
const YIELD: f32 = 0.000_012;
/// The range of the depth at which an edge moves on, and the factor on that for each number of wet cells round the dry one.
const PINNING: [f32; 2] = [0.001, 0.0019];
const BY_NEIGHBOURS: [f32; 5] = [1.0, 1.0, 0.94, 0.6, 0.3];
/// The share of the ground's fall that helps an edge on, and the most that it helps.
const FALL_HELP: f32 = 0.13;
const MOST_HELP: f32 = 0.0006;
/// A slope is taken to be uneven, which gathers a film into rivulets: by this height for each unit of sine, and at most.
const UNEVENNESS: f32 = 0.075;
const MOST_UNEVENNESS: f32 = 0.02;
/// The range of the depth at which blood first goes over an edge. Most places hold, so a few take it all.
const BRINK: [f32; 2] = [0.001, 0.0046];
/// The depth below which no edge moves, so that there is no need to look beyond it.
const LEAST_PINNING: f32 = 0.0003;
/// The depth that stays at a spout, and the fall that blood has beyond one.
const SPOUT_LIP: f32 = 0.0005;
const SPOUT_FALL: f32 = 0.008;
/// A sheet rests when no cell has given more than this depth in a second.
const RESTING_RATE: f32 = 0.000_25;
/// The shares of the drying time over which blood clots, and the seconds that it stays liquid whatever that time is.
const CLOTTING: [f32; 2] = [0.3, 0.5];
const LEAST_LIQUID_SECONDS: f32 = 15.0;
/// Seconds between the spills of a spout, between the runs under it, and between looks at whether a door has opened.
const SPILL_SECONDS: f32 = 0.1;
const RUN_SECONDS: f32 = 12.0;
const DOOR_SECONDS: f32 = 0.5;
/// The least litres that a spout lets go while it is still being fed.
const DROP: f32 = 0.000_15;
/// The cells from the edge beyond which a pool is all alike.
const OFFSHORE: u8 = 7;

/// A place where blood goes over an edge.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Spout {
    pub at: Address,
    way: usize,
    pub litres: f32,
    tint: Vec3,
    /// The steps in which it was last fed, and in which a run last started under it.
    fed: u64,
    ran: Option<u64>,
}

/// Blood that has gone over an edge. Its places are in the world.
pub(crate) struct Spill {
    /// The middle of the last cell, and a cell further on.
    pub from: Vec3,
    pub beyond: Vec3,
    pub litres: f32,
    pub color: Color,
    /// Whether it is the first there for some time.
    pub is_new: bool,
}

/// The steps after which blood no longer flows.
pub(super) fn clotting_steps(context: &Context) -> u32 {
    steps_to_clot(context.settings.dry_time, context)
}

fn steps_to_clot(dry_time: f32, context: &Context) -> u32 {
    context.rate.steps_in((dry_time * CLOTTING[1]).max(LEAST_LIQUID_SECONDS)).min(1 << 30) as u32
}

/// What holds throughout one turn of a sheet.
struct Turn {
    seconds: f32,
    now: u64,
    clotted: u32,
    /// Straight up, in tile space.
    up: Vec3,
    /// The height by which the hardest cell to wet is taken to stand over the easiest.
    unevenness: f32,
    /// The share of the difference in level that moves, for each cubic metre of the depth cubed.
    fluidity: f32,
    /// The factor on the depth at which an edge moves on.
    hold: f32,
    looks_at_doors: bool,
}

impl Sheets {
    /// Moves blood on by a step, as far as the budget goes.
    pub fn step(&mut self, spaces: Spaces, context: &Context, probe: &mut Probe) {
        self.ripples.retain(|ripple| context.since(ripple.born) < Ripple::SECONDS);
        self.wake_on_tilting(spaces, context);
        let mut rays = RAYS_A_STEP;
        let mut cells = 0;
        for _ in 0..self.awake.len() {
            let Some(slot) = self.awake.pop_front_if(|_| cells < CELLS_A_STEP) else { break };
            let sheet = &mut self.tiles[slot];
            let before = std::mem::replace(&mut sheet.stirred, context.now);
            let seconds = context.now.saturating_sub(before).clamp(1, MOST_STEPS_LATE) as f32 * context.dt();
            let world_from_tile = spaces.world_from_tile(&sheet.site).filter(|_| context.settings.flow);
            let mut goes_on = false;
            if let Some(world_from_tile) = world_from_tile {
                let door_steps = context.rate.steps_in(DOOR_SECONDS).max(1);
                let up = world_from_tile.matrix3.row(1).as_vec3();
                let sine = (-sheet.site.slope).extend(1.0).normalize().cross(up).length();
                // A sheet moves as the fluid of its deepest cell does.
                let deepest = || sheet.cells.iter().max_by(|a, b| a.liquid.total_cmp(&b.liquid));
                let fluid = context.fluids.of(|| deepest().map_or(Vec3::ONE, |cell| cell.tint));
                let thickness = fluid.map_or(1.0, |fluid| fluid.thickness);
                let dry_time = fluid.and_then(|fluid| fluid.dry_time).unwrap_or(context.settings.dry_time);
                let turn = Turn {
                    seconds,
                    now: context.now,
                    clotted: steps_to_clot(dry_time, context),
                    up,
                    unevenness: (sine * UNEVENNESS).min(MOST_UNEVENNESS),
                    fluidity: GRAVITY * seconds / (3.0 * VISCOSITY * thickness * thickness * CELL * CELL),
                    hold: thickness.sqrt(),
                    looks_at_doors: before / door_steps != context.now / door_steps,
                };
                let surveyor = &mut Surveyor { probe, world_from_tile, rays: &mut rays, now: context.now };
                goes_on = turn.up.z >= LEVEL_NORMAL && self.flow(slot, &turn, surveyor, &mut cells);
            }
            self.tiles.touch(slot);
            self.tiles[slot].is_awake = goes_on;
            self.awake.extend(goes_on.then_some(slot));
        }
    }

    /// Wakes the sheets on surfaces that have just tipped, while they have blood that could still flow.
    fn wake_on_tilting(&mut self, spaces: Spaces, context: &Context) {
        const TILT: f32 = 1e-5;
        let up_in = |transform: crate::Transform| transform.quat().inverse() * Vec3::Y;
        let clotted = u64::from(clotting_steps(context));
        for carrier in
            spaces.carriers.iter().filter(|carrier| up_in(carrier.previous).distance(up_in(carrier.now)) > TILT)
        {
            for slot in 0..self.tiles.slot_count() {
                let is_on = |sheet: &super::Sheet| {
                    sheet.site.column.carrier == Some(carrier.surface)
                        && sheet
                            .cells
                            .iter()
                            .any(|cell| cell.liquid > FILM && u64::from(cell.age(context.now)) < clotted)
                };
                if self.tiles.get(slot).is_some_and(is_on) {
                    self.wake(slot, context.now);
                }
            }
        }
    }

    /// One turn of a sheet. Returns whether it needs another.
    fn flow(&mut self, slot: usize, turn: &Turn, surveyor: &mut Surveyor, cost: &mut usize) -> bool {
        // Each turn sweeps from another corner, so that no way is favoured.
        let order = crate::rolls::Key(turn.now).with(slot as u64).0 as usize;
        let flip = [0, SIDE - 1, SIDE * (SIDE - 1), SIDE * SIDE - 1][order % 4];
        let mut goes_on = false;
        *cost += CELLS_A_SHEET;
        for cell in (0..SIDE * SIDE).map(|index| index ^ flip) {
            let at = Address { sheet: slot, cell };
            if self.cell(at).depth() > 0.0 {
                *cost += 1;
                goes_on |= self.move_cell(at, order / 4, turn, surveyor);
            }
        }
        goes_on
    }

    /// Lets a cell give to each neighbour that is lower, from the way `first` on. Returns whether it needs another turn.
    fn move_cell(&mut self, at: Address, first: usize, turn: &Turn, surveyor: &mut Surveyor) -> bool {
        let resting = RESTING_RATE * turn.seconds;
        let cell = self.cell_mut(at);
        let (capacity, rate) = cell.ground.unwrap_or_default().thirst();
        let soaked = cell.liquid.min(rate * turn.seconds).min(capacity - cell.held).max(0.0);
        cell.held += soaked;
        cell.liquid -= soaked;
        let own = *cell;
        let clotted = turn.clotted as f32;
        let fluidity = turn.fluidity * ramp(clotted, clotted * CLOTTING[0] / CLOTTING[1], own.age(turn.now) as f32);
        let mut liquid = own.liquid;
        let mut goes_on = soaked > 0.0;
        let mut shore = OFFSHORE;
        for way in (0..4).map(|turn| (first + turn) % 4) {
            let may_spread = liquid > LEAST_PINNING && fluidity > 0.0;
            let mut next = self.beside(at, way);
            let is_stale = match own.exits[way] {
                Exit::Unknown => true,
                Exit::Door => turn.looks_at_doors,
                Exit::Open => next.is_none_or(|next| self.cell(next).ground.is_none()),
                _ => false,
            };
            let mut exit = own.exits[way];
            if is_stale {
                let is_known = may_spread && self.survey(at, way, surveyor).is_some();
                goes_on |= may_spread && !is_known;
                exit = if is_known { self.cell(at).exits[way] } else { Exit::Unknown };
                next = self.beside(at, way);
            }
            let given = match (exit, next) {
                (Exit::Open, Some(next)) => {
                    shore = shore.min(self.cell(next).shore.saturating_add(1));
                    self.give(&Cell { liquid, ..own }, [at, next], way, fluidity, turn)
                }
                (Exit::Brink | Exit::Spout, _) if may_spread => self.spill(at, way, liquid, fluidity, turn.now),
                (Exit::Door | Exit::Unknown, _) => {
                    goes_on |= exit == Exit::Door && may_spread;
                    shore = 1;
                    0.0
                }
                _ => 0.0,
            };
            liquid -= given;
            goes_on |= given > resting;
        }
        let cell = self.cell_mut(at);
        cell.liquid = liquid;
        cell.shore = shore;
        goes_on || shore != own.shore
    }

    /// Moves liquid from a cell to the next, and returns the depth.
    #[inline]
    fn give(&mut self, own: &Cell, [at, next]: [Address; 2], way: usize, fluidity: f32, turn: &Turn) -> f32 {
        let other = self.cell(next);
        let mut rise =
            other.floor - own.floor + (f32::from(other.grip) - f32::from(own.grip)) / 255.0 * turn.unevenness;
        if next.sheet != at.sheet {
            rise += (self.tiles[next.sheet].site.base - self.tiles[at.sheet].site.base) as f32;
        }
        let fall = -(IVec2::from(WAYS[way]).as_vec2() * CELL).extend(rise).dot(turn.up);
        let is_dry = other.liquid == 0.0 || own.wetted.wrapping_sub(other.wetted) as i32 > turn.clotted as i32;
        let excess = own.liquid + fall - YIELD - if is_dry { 0.0 } else { other.liquid };
        if excess <= 0.0 || own.liquid <= FILM {
            return 0.0;
        }
        if is_dry {
            let help = if fall > 0.0 { (fall * FALL_HELP).min(MOST_HELP) } else { fall };
            let is_wet = |way: &usize| self.beside(next, *way).is_some_and(|beside| self.cell(beside).liquid > 0.0);
            if own.liquid + help < pinning(other) * turn.hold * BY_NEIGHBOURS[(0..4).filter(is_wet).count()] {
                return 0.0;
            }
        }
        let haste = 1.0 + (HASTE - 1.0) * HASTY_FALL / (HASTY_FALL + fall.abs());
        let share = (own.liquid * own.liquid * own.liquid * fluidity * haste).min(0.5);
        let depth = (excess * share).min((own.liquid - FILM) / 2.0);
        if depth > 0.0 {
            self.cell_mut(next).receive(depth, own.tint, own.wetted, turn.clotted);
        }
        if next.sheet != at.sheet {
            if depth > RESTING_RATE * turn.seconds {
                self.wake(next.sheet, turn.now);
            }
            self.tiles.touch(next.sheet);
        }
        depth
    }

    /// Lets liquid over an edge, and returns the depth.
    fn spill(&mut self, at: Address, way: usize, liquid: f32, fluidity: f32, now: u64) -> f32 {
        let cell = self.cell_mut(at);
        // The grip's low bits have no pattern.
        let brink = mix(BRINK[0], BRINK[1], f32::from(cell.grip.reverse_bits()) / 255.0);
        if liquid <= if cell.exits[way] == Exit::Spout { SPOUT_LIP } else { brink } {
            return 0.0;
        }
        cell.exits[way] = Exit::Spout;
        let tint = cell.tint;
        let depth = (SPOUT_FALL * liquid * liquid * liquid * fluidity).min((liquid - SPOUT_LIP) / 2.0);
        let spout = match self.spouts.iter().position(|spout| spout.at == at && spout.way == way) {
            Some(index) => &mut self.spouts[index],
            None => self.spouts.push_mut(Spout { at, way, litres: 0.0, tint, fed: now, ran: None }),
        };
        *spout = Spout { litres: spout.litres + depth * LITRES_A_METRE, tint, fed: now, ..*spout };
        depth
    }

    /// Takes the blood that one of the spouts, counted from 0, lets go in this step. There is `None` past the last.
    pub fn take_spill(&mut self, index: usize, spaces: Spaces, context: &Context) -> Option<Option<Spill>> {
        if index == 0 {
            self.spouts.retain(|spout| spout.litres > 0.0 || context.since(spout.fed) < RUN_SECONDS);
        }
        let spout = self.spouts.get_mut(index)?;
        let is_its_turn =
            (context.now + spout.at.cell as u64).is_multiple_of(context.rate.steps_in(SPILL_SECONDS).max(1));
        let least = if context.since(spout.fed) < 1.0 { DROP } else { f32::MIN_POSITIVE };
        let sheet = &self.tiles[spout.at.sheet];
        let world_from_tile =
            (is_its_turn && spout.litres >= least).then(|| spaces.world_from_tile(&sheet.site)).flatten();
        Some(world_from_tile.map(|world_from_tile| {
            let from = sheet.floor_of(spout.at.cell) + ASIDE.extend(0.0);
            let [from, beyond] = [from, from + (IVec2::from(WAYS[spout.way]).as_vec2() * CELL).extend(0.0)]
                .map(|point| world_from_tile.transform_point3(point.as_dvec3()).as_vec3());
            let is_new = spout.ran.is_none_or(|ran| context.since(ran) > RUN_SECONDS);
            spout.ran = if is_new { Some(context.now) } else { spout.ran };
            Spill {
                from,
                beyond,
                litres: std::mem::take(&mut spout.litres),
                color: Color::from_optical_depth(spout.tint),
                is_new,
            }
        }))
    }
}

/// The depth at which blood goes on into a cell.
fn pinning(cell: &Cell) -> f32 {
    mix(PINNING[0], PINNING[1], f32::from(cell.grip) / 255.0)
}

impl Sheets {
    /// The steps that one turn for every moving tile takes, with so many square metres more.
    pub fn backlog(&self, area: f32) -> f32 {
        ((self.awake.len() * super::SIDE * super::SIDE) as f32 + area / (CELL * CELL)) / CELLS_A_STEP as f32
    }
}
