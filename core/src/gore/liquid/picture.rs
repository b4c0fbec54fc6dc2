//! A sheet as it is drawn: its cells and those round it, smoothed so that no square shows.

use glam::{Vec2, Vec3};
use wide::f32x8;

use super::{CELL, Cell, OPEN_ROOM, SIDE, Sheet, Tiling};
use crate::Porosity;
use crate::math::{mix, ramp};

/// Nodes along a picture's side. They are at the middles of a sheet's cells, and of one more all round.
pub(crate) const NODES: usize = SIDE + 2;
const GATHERED: usize = NODES + 2;
/// What each neighbour along an axis counts for, out of 1.
const BLUR: f32 = 0.2;
/// The depths at which a cell counts as filled by a film, and wholly, and the share that a film fills.
const FILLING: [f32; 2] = [0.000_1, 0.0007];
const FILM_FILL: f32 = 0.78;
/// Thickness, as `field/write.glsl` has it, for each metre of depth, and the most.
const THICKNESS: f32 = 4700.0;
const MOST_THICKNESS: f32 = 7.0;
/// The share of its thickness that a pool has at its edge, and the cells from there at which it has all.
const SHELF: f32 = 0.5;
const SHELF_CELLS: [f32; 2] = [1.0, 6.0];

#[derive(Clone, Copy, Default)]
pub(crate) struct Node {
    /// From 0, clear of any blood, to 1, well inside.
    pub fill: f32,
    pub thickness: f32,
    /// Metres over the sheet's plane.
    pub rise: f32,
    pub tint: Vec3,
    /// Steps by which it is older than the picture's `wetted`.
    pub age: f32,
    /// The share of it that has soaked in.
    pub soaked: f32,
    /// Cells to the nearest wall, from -1 behind it to 1.
    pub room: f32,
}

pub(crate) struct Picture {
    /// Row by row.
    pub nodes: [Node; NODES * NODES],
    /// The step in which its freshest blood was shed.
    pub wetted: u64,
}

impl Picture {
    /// The fill at which `stains/tile.glsl` draws the outline.
    pub const OUTLINE: f32 = 0.4;

    /// The slots of a sheet and of those round it, row by row.
    pub fn sheets_round(tiles: &Tiling<Sheet>, slot: usize) -> [Option<usize>; 9] {
        let go = |from: Option<usize>, way: Option<usize>| way.map_or(from, |way| tiles[from?].links[way]);
        std::array::from_fn(|index| {
            let across = [Some(2), None, Some(0)][index % 3];
            let along = [Some(3), None, Some(1)][index / 3];
            go(go(Some(slot), across), along).or_else(|| go(go(Some(slot), along), across))
        })
    }

    pub fn of(tiles: &Tiling<Sheet>, slot: usize, now: u64) -> Self {
        let site = tiles[slot].site;
        let sheets = Self::sheets_round(tiles, slot).map(|slot| slot.map(|slot| &tiles[slot]));
        let cells: [(&Cell, f32); GATHERED * GATHERED] = std::array::from_fn(|index| {
            let [x, y] = [index % GATHERED, index / GATHERED].map(|at| at + SIDE - 2);
            let Some(sheet) = sheets[y / SIDE * 3 + x / SIDE] else { return (&Cell::UNKNOWN, 0.0) };
            let cell = &sheet.cells[y % SIDE * SIDE + x % SIDE];
            let place = (Vec2::new(x as f32, y as f32) + 0.5 - SIDE as f32) * CELL;
            (cell, site.rise(place.extend(cell.floor + (sheet.site.base - site.base) as f32)))
        });
        let bloody = cells.iter().filter(|(cell, _)| cell.depth() > 0.0);
        let youngest = bloody.map(|(cell, _)| cell.age(now)).min().unwrap_or(0);
        let own = cells.map(|(cell, rise)| weighted(cell, rise, cell.age(now).wrapping_sub(youngest)));
        let beside = |index: usize| [index.wrapping_sub(1), index + 1, index.wrapping_sub(GATHERED), index + GATHERED];
        let fill = |values: &f32x8| values.as_array()[0];
        // Blood is carried on behind a wall and over an edge, so that it is drawn right up to them.
        let is_beyond = |index: usize| cells[index].0.room < 0;
        let carried: [f32x8; GATHERED * GATHERED] = std::array::from_fn(|index| {
            let others = beside(index).into_iter().filter(|_| is_beyond(index)).filter_map(|other| own.get(other));
            *others.max_by(|a, b| fill(a).total_cmp(&fill(b))).unwrap_or(&own[index])
        });
        let blurred = |values: [f32x8; 3]| (values[0] + values[2]) * BLUR + values[1] * (1.0 - 2.0 * BLUR);
        let total = own.iter().fold(f32x8::ZERO, |sum, values| sum + *values);
        let nodes = std::array::from_fn(|index| {
            let middle = (index / NODES + 1) * GATHERED + index % NODES + 1;
            let rows = [middle - GATHERED, middle, middle + GATHERED];
            let sum = blurred(rows.map(|at| blurred([carried[at - 1], carried[at], carried[at + 1]])));
            let known = if fill(&sum) > 0.0 { sum } else { total };
            let [_, thickness, rise, red, green, blue, age, soaked] =
                (known / fill(&known).max(f32::MIN_POSITIVE)).to_array();
            let is_clear = || beside(middle).into_iter().chain([middle]).all(|other| fill(&own[other]) == 0.0);
            let round = rows.into_iter().flat_map(|at| at - 1..=at + 1).map(|other| cells[other].0.room);
            let is_unknown = cells[middle].0.ground.is_none() && cells[middle].0.room == OPEN_ROOM;
            let behind = round.min().filter(|room| *room < 0 && (is_unknown || is_clear())).map(|_| -OPEN_ROOM);
            let room = f32::from(behind.unwrap_or(cells[middle].0.room)) / f32::from(OPEN_ROOM);
            Node { fill: fill(&sum), thickness, rise, tint: Vec3::new(red, green, blue), age, soaked, room }
        });
        Self { nodes, wetted: now.saturating_sub(youngest.into()) }
    }

    /// The node that is nearest to a place of tile space, with its fill and its room as they are there.
    pub fn at(&self, place: Vec2) -> Node {
        let at = (place / CELL + 0.5).clamp(Vec2::ZERO, Vec2::splat(SIDE as f32 + 0.5));
        let node = |at: Vec2| self.nodes[at.y as usize * NODES + at.x as usize];
        let [a, b, c, d] = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| node(at + corner));
        let share = at.fract();
        let between = |of: fn(Node) -> f32| mix(mix(of(a), of(b), share.x), mix(of(c), of(d), share.x), share.y);
        Node { fill: between(|node| node.fill), room: between(|node| node.room), ..node(at + 0.5) }
    }
}

/// A cell's fill, and then its other values times that.
fn weighted(cell: &Cell, rise: f32, age: u32) -> f32x8 {
    let depth = cell.depth();
    if depth == 0.0 {
        return f32x8::ZERO;
    }
    let fill = FILM_FILL * ramp(0.0, FILLING[0], depth) + (1.0 - FILM_FILL) * ramp(FILLING[0], FILLING[1], depth);
    let shelf = mix(SHELF, 1.0, ramp(SHELF_CELLS[0], SHELF_CELLS[1], cell.shore.into()));
    let thickness = (depth * THICKNESS).min(MOST_THICKNESS) * shelf;
    let soaked = if cell.ground == Some(Porosity::Hard) { 0.0 } else { ramp(FILLING[1], 0.0, cell.liquid) };
    f32x8::from([1.0, thickness, rise, cell.tint.x, cell.tint.y, cell.tint.z, age as f32, soaked]) * fill
}
