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
        let gathered = Gathered::round(tiles, slot, now);
        let Gathered { own, total, rooms, .. } = &gathered;
        let has_walls = rooms.iter().any(|room| *room < 0);
        let carried = has_walls.then(|| gathered.carried());
        let values = carried.as_ref().unwrap_or(own);
        let blurred =
            |before: f32x8, middle: f32x8, after: f32x8| (before + after) * BLUR + middle * (1.0 - 2.0 * BLUR);
        let mut picture = Self { nodes: [Node::default(); _], wetted: now.saturating_sub(gathered.youngest.into()) };
        for x in 0..NODES {
            let across = |y: usize| {
                let row = &values[y * GATHERED + x..][..3];
                blurred(row[0], row[1], row[2])
            };
            let mut rows = [across(0), across(1)];
            for y in 0..NODES {
                let next = across(y + 2);
                let sum = blurred(rows[0], rows[1], next);
                rows = [rows[1], next];
                let known = if fill(&sum) > 0.0 { sum } else { *total };
                let [_, thickness, rise, red, green, blue, age, soaked] =
                    (known / fill(&known).max(f32::MIN_POSITIVE)).to_array();
                let middle = (y + 1) * GATHERED + x + 1;
                let room = if has_walls { gathered.room_at(middle) } else { rooms[middle] };
                let room = f32::from(room) / f32::from(OPEN_ROOM);
                picture.nodes[y * NODES + x] =
                    Node { fill: fill(&sum), thickness, rise, tint: Vec3::new(red, green, blue), age, soaked, room };
            }
        }
        picture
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

/// A sheet's cells and two more all round, row by row.
struct Gathered {
    /// As [`weighted`] gives them, and their sum.
    own: [f32x8; GATHERED * GATHERED],
    total: f32x8,
    rooms: [i8; GATHERED * GATHERED],
    is_unknown: [bool; GATHERED * GATHERED],
    /// Steps since the freshest was wetted.
    youngest: u32,
}

fn fill(values: &f32x8) -> f32 {
    values.as_array()[0]
}

fn beside(index: usize) -> [usize; 4] {
    [index.wrapping_sub(1), index + 1, index.wrapping_sub(GATHERED), index + GATHERED]
}

impl Gathered {
    fn round(tiles: &Tiling<Sheet>, slot: usize, now: u64) -> Self {
        /// For each of three sheets in a line: its first cell that is gathered, how many are, and where they go.
        const PARTS: [(usize, usize, usize); 3] = [(SIDE - 2, 2, 0), (0, SIDE, 2), (0, 2, SIDE + 2)];
        let site = tiles[slot].site;
        let sheets = Picture::sheets_round(tiles, slot);
        // Each is a sheet, some cells of one of its rows, and where the first of them goes.
        let runs = || {
            sheets.iter().enumerate().filter_map(|(index, slot)| Some((index, &tiles[(*slot)?]))).flat_map(
                |(index, sheet)| {
                    let [(left, columns, x), (top, rows, y)] = [PARTS[index % 3], PARTS[index / 3]];
                    (0..rows)
                        .map(move |row| (sheet, &sheet.cells[(top + row) * SIDE + left..][..columns], [x, y + row]))
                },
            )
        };
        let ages = |cells: &[Cell]| cells.iter().filter(|cell| cell.depth() > 0.0).map(|cell| cell.age(now)).min();
        let mut all = Self {
            own: [f32x8::ZERO; _],
            total: f32x8::ZERO,
            rooms: [OPEN_ROOM; _],
            is_unknown: [true; _],
            youngest: runs().filter_map(|(_, cells, _)| ages(cells)).min().unwrap_or(0),
        };
        runs().for_each(|(sheet, cells, [first, y])| {
            let lift = (sheet.site.base - site.base) as f32;
            for (x, cell) in (first..).zip(cells) {
                let index = y * GATHERED + x;
                all.rooms[index] = cell.room;
                all.is_unknown[index] = cell.ground.is_none() && cell.room == OPEN_ROOM;
                if cell.depth() != 0.0 {
                    let place = (Vec2::new(x as i32 as f32, y as i32 as f32) - 1.5) * CELL;
                    let rise = site.rise(place.extend(cell.floor + lift));
                    all.own[index] = weighted(cell, rise, cell.age(now).wrapping_sub(all.youngest));
                    all.total += all.own[index];
                }
            }
        });
        all
    }

    /// Blood is carried on behind a wall and over an edge, so that it is drawn right up to them.
    fn carried(&self) -> [f32x8; GATHERED * GATHERED] {
        let mut carried = self.own;
        for (index, values) in carried.iter_mut().enumerate().filter(|(index, _)| self.rooms[*index] < 0) {
            let others = beside(index).into_iter().filter_map(|other| self.own.get(other));
            *values = *others.max_by(|a, b| fill(a).total_cmp(&fill(b))).unwrap_or(values);
        }
        carried
    }

    /// A cell that is clear of blood, and next to one that is behind a wall, is behind it too.
    fn room_at(&self, middle: usize) -> i8 {
        let has_wall = |at: usize| self.rooms[at - 1..=at + 1].iter().any(|room| *room < 0);
        let is_clear = || beside(middle).into_iter().chain([middle]).all(|other| fill(&self.own[other]) == 0.0);
        let is_by_wall = has_wall(middle - GATHERED) || has_wall(middle) || has_wall(middle + GATHERED);
        if is_by_wall && (self.is_unknown[middle] || is_clear()) { -OPEN_ROOM } else { self.rooms[middle] }
    }
}

/// A cell's fill, and then its other values times that.
fn weighted(cell: &Cell, rise: f32, age: u32) -> f32x8 {
    let depth = cell.depth();
    let fill = FILM_FILL * ramp(0.0, FILLING[0], depth) + (1.0 - FILM_FILL) * ramp(FILLING[0], FILLING[1], depth);
    let shelf = mix(SHELF, 1.0, ramp(SHELF_CELLS[0], SHELF_CELLS[1], cell.shore.into()));
    let thickness = (depth * THICKNESS).min(MOST_THICKNESS) * shelf;
    let soaked = if cell.ground == Some(Porosity::Hard) { 0.0 } else { ramp(FILLING[1], 0.0, cell.liquid) };
    f32x8::from([1.0, thickness, rise, cell.tint.x, cell.tint.y, cell.tint.z, age as f32, soaked]) * fill
}
