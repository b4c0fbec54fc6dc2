//! The store of sheets: finding one, adding blood to it and taking blood away.

use std::collections::VecDeque;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::cell::{FILM, LITRES_A_METRE, WAYS};
use super::flow::{Spout, clotting_steps};
use super::{CELL, Cell, SIDE, Site, Spaces, Spot, TILE, Tile, Tiling, noise, turned};
use crate::gore::context::Context;
use crate::rolls::Key;
use crate::{Color, Porosity, Region, StateHash};

/// Metres within which a surface is one that a cell has found, and within which it is in a sheet's plane.
pub(super) const SAME_FLOOR: f32 = 0.012;
const SAME_PLANE: f32 = 0.025;
/// The depth from which a drop raises a ring.
const RIPPLING_DEPTH: f32 = 0.0007;

/// One tile of cells, on one connected surface.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Sheet {
    pub site: Site,
    /// Row by row.
    pub cells: Box<[Cell]>,
    /// The slots of the sheets that it runs on into, each way.
    pub links: [Option<usize>; 4],
    /// The least and the most that its cells are over its plane.
    pub relief: [f32; 2],
    /// The least and the greatest column and row of the cells that it has found, and whether any of those soaks blood up.
    found: [[u8; 2]; 2],
    pub soaks: bool,
    /// The steps in which it was made, and in which its blood last moved.
    pub born: u64,
    pub stirred: u64,
    pub(super) is_awake: bool,
}

impl Sheet {
    pub const BYTES: usize = SIDE * SIDE * size_of::<Cell>() + Tiling::<Self>::OVERHEAD;

    pub fn new(site: Site, now: u64) -> Self {
        let cells = vec![Cell::UNKNOWN; SIDE * SIDE].into();
        Self {
            site,
            cells,
            links: [None; 4],
            relief: [0.0; 2],
            found: [[SIDE as u8; 2], [0; 2]],
            soaks: false,
            born: now,
            stirred: now,
            is_awake: false,
        }
    }

    pub fn litres(&self) -> f32 {
        self.cells.iter().map(Cell::litres).sum()
    }

    pub fn is_awake(&self) -> bool {
        self.is_awake
    }

    /// The least and the greatest corner of what is drawn of it. Blood may reach in from any sheet that it is linked to.
    pub fn used(&self) -> [Vec2; 2] {
        const MARGIN: f32 = 1.5 * CELL;
        let [low, high] = self.found.map(|corner| (Vec2::from(corner.map(f32::from)) + 0.5) * CELL);
        let is_linked = |ways: [usize; 2]| glam::BVec2::from(ways.map(|way| self.links[way].is_some()));
        let low = Vec2::select(is_linked([2, 3]), Vec2::ZERO, low - MARGIN).max(Vec2::ZERO);
        let high = Vec2::select(is_linked([0, 1]), Vec2::splat(TILE), high + MARGIN).min(Vec2::splat(TILE));
        if self.found[0][0] > self.found[1][0] { [Vec2::ZERO, Vec2::splat(TILE)] } else { [low, high] }
    }

    /// The middle of a cell's floor, in tile space.
    pub fn floor_of(&self, cell: usize) -> Vec3 {
        Cell::centre(cell).extend(self.cells[cell].floor)
    }

    /// Metres that a point of tile space is over its surface, if it has found that there.
    pub fn height_of(&self, point: Vec3) -> Option<f32> {
        let cell = Cell::index_at(point.truncate());
        self.cells[cell].ground.map(|_| self.site.rise(point) - self.site.rise(self.floor_of(cell)))
    }

    /// Gives a cell its surface.
    pub fn settle(&mut self, cell: usize, floor: f32, ground: Porosity) {
        /// Cycles a metre of the lobes of a pool's edge and of its beads, and the share of the grip that is theirs.
        const PATTERNS: [(f32, f32); 3] = [(4.5, 0.42), (12.0, 0.44), (31.0, 0.14)];
        const CONTRAST: f32 = 1.7;
        /// Metres after which the pattern repeats, which keeps its numbers small.
        const PERIOD: f64 = 81.92;
        let place = (self.site.column.corner() % PERIOD).as_vec2() + Cell::centre(cell);
        let grip: f32 = PATTERNS.iter().map(|(cycles, share)| noise(turned(place * *cycles)) * share).sum();
        let grip = ((grip - 0.5) * CONTRAST + 0.5) * 255.0;
        self.cells[cell] = Cell { floor, ground: Some(ground), grip: grip as u8, ..self.cells[cell] };
        let rise = self.site.rise(self.floor_of(cell));
        self.relief = [self.relief[0].min(rise), self.relief[1].max(rise)];
        let at = [cell % SIDE, cell / SIDE].map(|cells| cells as u8);
        self.found = [
            [0, 1].map(|axis| self.found[0][axis].min(at[axis])),
            [0, 1].map(|axis| self.found[1][axis].max(at[axis])),
        ];
        self.soaks |= ground != Porosity::Hard;
    }
}

impl Tile for Sheet {
    fn site(&self) -> &Site {
        &self.site
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.cells)
    }

    fn copy_from(&mut self, source: &Self) {
        self.cells.clone_from(&source.cells);
        *self = Self { cells: std::mem::take(&mut self.cells), ..*source };
    }
}

/// Names a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Address {
    pub sheet: usize,
    pub cell: usize,
}

/// A ring that spreads where a drop has landed in a pool.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Ripple {
    pub at: Vec3,
    pub born: u64,
}

impl Ripple {
    pub const SECONDS: f32 = 0.55;
    /// The most that spread at once.
    pub const MOST: usize = 24;
}

/// Wet blood that something may touch.
#[derive(Clone, Copy)]
pub(crate) struct Wet {
    pub address: Address,
    /// Metres that the point is over it.
    pub height: f32,
    pub color: Color,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Sheets {
    pub tiles: Tiling<Sheet>,
    /// The slots of those whose blood is moving, the next to be stepped first.
    pub(super) awake: VecDeque<usize>,
    pub(super) spouts: Vec<Spout>,
    pub ripples: Vec<Ripple>,
    /// The most bytes that its tiles may take.
    pub most_bytes: usize,
}

impl Sheets {
    pub fn litres(&self) -> f64 {
        let in_spouts = self.spouts.iter().map(|spout| spout.litres);
        self.tiles.iter().map(|(_, sheet)| sheet.litres()).chain(in_spouts).map(f64::from).sum()
    }

    /// Takes saved sheets, and wakes those whose blood may not have stopped.
    pub fn resume(&mut self, tiles: Tiling<Sheet>, context: &Context) {
        self.tiles = tiles;
        for slot in 0..self.tiles.slot_count() {
            if self.tiles.get(slot).is_some_and(|sheet| context.now - sheet.stirred <= super::flow::MOST_STEPS_LATE * 8)
            {
                self.wake(slot, context.now);
            }
        }
    }

    pub fn wake_all(&mut self, now: u64) {
        for slot in 0..self.tiles.slot_count() {
            if self.tiles.get(slot).is_some() {
                self.wake(slot, now);
            }
        }
    }

    pub fn is_flowing(&self) -> bool {
        !self.awake.is_empty()
    }

    #[inline]
    pub fn cell(&self, at: Address) -> &Cell {
        &self.tiles[at.sheet].cells[at.cell]
    }

    #[inline]
    pub(super) fn cell_mut(&mut self, at: Address) -> &mut Cell {
        &mut self.tiles[at.sheet].cells[at.cell]
    }

    /// The index of the cell one way from another, and whether it is in the next tile.
    #[inline]
    pub(super) fn index_beside(cell: usize, way: usize) -> (usize, bool) {
        let [x, y] = [(cell % SIDE) as i32 + WAYS[way][0], (cell / SIDE) as i32 + WAYS[way][1]];
        (y as usize % SIDE * SIDE + x as usize % SIDE, (x | y) as usize >= SIDE)
    }

    #[inline]
    pub(super) fn beside(&self, at: Address, way: usize) -> Option<Address> {
        let (cell, is_outside) = Self::index_beside(at.cell, way);
        Some(Address { sheet: if is_outside { self.tiles[at.sheet].links[way]? } else { at.sheet }, cell })
    }

    pub fn wake(&mut self, slot: usize, now: u64) {
        self.tiles.touch(slot);
        let sheet = &mut self.tiles[slot];
        if !std::mem::replace(&mut sheet.is_awake, true) {
            sheet.stirred = now.saturating_sub(1);
            self.awake.push_back(slot);
        }
    }

    /// The sheet of a site's column that has the surface of a spot and `suits`, or else a new one if there is room.
    pub(super) fn sheet_for(
        &mut self,
        site: Site,
        spot: &Spot,
        now: u64,
        suits: impl Fn(&Sheet) -> bool,
    ) -> Option<usize> {
        let fits = |sheet: &Sheet| {
            let point = sheet.site.place(spot.at);
            sheet.height_of(point).map_or(sheet.site.rise(point).abs() < SAME_PLANE, |height| height.abs() < SAME_FLOOR)
        };
        let known = self.tiles.in_column(site.column).find(|(_, sheet)| fits(sheet) && suits(sheet));
        let has_room = self.tiles.bytes() + Sheet::BYTES <= self.most_bytes;
        known.map(|(slot, _)| slot).or_else(|| has_room.then(|| self.tiles.insert(Sheet::new(site, now))))
    }

    /// The cell whose surface a spot is within a range of heights over, and that height.
    pub fn under(&self, spot: &Spot, heights: std::ops::Range<f32>) -> Option<(Address, f32)> {
        let found = self.tiles.in_column(spot.column()).filter_map(|(slot, sheet)| {
            let point = sheet.site.place(spot.at);
            let address = Address { sheet: slot, cell: Cell::index_at(point.truncate()) };
            Some((address, sheet.height_of(point).filter(|height| heights.contains(height))?))
        });
        found.max_by(|a, b| self.cell(a.0).depth().total_cmp(&self.cell(b.0).depth()))
    }

    /// The wet blood that a point of the world is within a range of heights over.
    pub fn wet_under(&self, at: Vec3, heights: std::ops::Range<f32>, spaces: Spaces, context: &Context) -> Option<Wet> {
        /// The share of the drying time for which blood comes off on what touches it.
        const WET_SHARE: f32 = 0.6;
        (!self.tiles.is_empty()).then_some(())?;
        spaces.spots(at, Vec3::Y).find_map(|spot| {
            let (address, height) = self.under(&spot, heights.clone())?;
            let cell = self.cell(address);
            let is_wet = cell.age(context.now) as f32 * context.dt() < WET_SHARE * context.dry_time_of(|| cell.tint);
            (is_wet && cell.depth() > FILM).then(|| Wet {
                address,
                height,
                color: Color::from_optical_depth(cell.tint),
            })
        })
    }

    /// Adds blood at a spot. It gives `None` if there is no room.
    pub fn pour(
        &mut self,
        spot: &Spot,
        ground: Porosity,
        litres: f32,
        color: Color,
        key: Key,
        context: &Context,
    ) -> Option<()> {
        /// The depth that is put into one cell at a time, and the most cells that share one pour.
        const PORTION: f32 = 0.0008;
        const MOST_PORTIONS: f32 = 48.0;
        let slot = self.sheet_for(Site::new(spot.column(), spot), spot, context.now, |_| true)?;
        let sheet = &mut self.tiles[slot];
        let own = Site::new(sheet.site.column, spot);
        let source = Address { sheet: slot, cell: Cell::index_at(sheet.site.place(spot.at).truncate()) };
        if sheet.cells[source.cell].ground.is_none() {
            let floor = own.on_plane(Cell::centre(source.cell)).z + (own.base - sheet.site.base) as f32;
            sheet.settle(source.cell, floor, ground);
        }
        let depth = litres / LITRES_A_METRE;
        let portions = (depth / PORTION).ceil().min(MOST_PORTIONS) as u32;
        let tint = color.optical_depth();
        let mut rolls = key.rolls();
        for index in 0..portions {
            let heading = rolls.direction().truncate();
            let at = if index == 0 { source } else { self.pushed_out(source, heading, rolls.unit(), tint) };
            self.cell_mut(at).receive(depth / portions as f32, tint, context.now as u32, clotting_steps(context));
            self.wake(at.sheet, context.now);
        }
        Some(())
    }

    /// A cell some way from `source` towards the edge of its pool. A real pool passes a push on at once, and cells that only
    /// give to their neighbours would heap up instead.
    fn pushed_out(&self, source: Address, heading: Vec2, luck: f32, tint: Vec3) -> Address {
        const MOST_CELLS: usize = 96;
        /// Metres of height, and the difference of colour, at which the pool is taken to end.
        const LEVEL: f32 = 0.0015;
        const ALIKE: f32 = 0.5;
        let height = |at: Address| self.tiles[at.sheet].site.base + f64::from(self.cell(at).floor);
        let mut path = [source; MOST_CELLS];
        let mut gone = Vec2::ZERO;
        let mut length = 1;
        while length < MOST_CELLS {
            let axis = usize::from(gone.x * heading.y.abs() >= (gone.y + 0.5) * heading.x.abs());
            let way = axis + if heading[axis] < 0.0 { 2 } else { 0 };
            let is_pool = |next: &Address| {
                let cell = self.cell(*next);
                self.cell(path[length - 1]).exits[way] == super::Exit::Open
                    && cell.liquid > FILM
                    && cell.tint.distance(tint) < ALIKE
                    && (height(*next) - height(source)).abs() < f64::from(LEVEL)
            };
            let Some(next) = self.beside(path[length - 1], way).filter(is_pool) else { break };
            path[length] = next;
            gone[axis] += 1.0;
            length += 1;
        }
        path[((luck.sqrt() * length as f32) as usize).min(length - 1)]
    }

    /// Starts a ring at a point of the world, if the cell there is deep enough.
    pub fn ripple(&mut self, at: Vec3, address: Address, now: u64) {
        if self.ripples.len() < Ripple::MOST && self.cell(address).liquid > RIPPLING_DEPTH {
            self.ripples.reserve(Ripple::MOST - self.ripples.len());
            self.ripples.push(Ripple { at, born: now });
        }
    }

    /// Takes up to some litres from a cell, and returns how many it got.
    pub fn draw(&mut self, at: Address, litres: f32, now: u64) -> f32 {
        let cell = self.cell_mut(at);
        let depth = (litres / LITRES_A_METRE).min(cell.liquid - FILM).max(0.0);
        cell.liquid -= depth;
        self.wake(at.sheet, now);
        depth * LITRES_A_METRE
    }

    /// The litres within `radius` of a spot, on its own surface.
    pub fn litres_round(&self, spot: &Spot, radius: f32) -> f32 {
        /// Metres off the spot's plane, for each metre from it, within which a cell is on its surface.
        const SLACK: f32 = 0.2;
        let reach = (radius / TILE).ceil() as i32;
        let columns = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| spot.column().moved([x, y])));
        let sheets = columns.flat_map(|column| self.tiles.in_column(column));
        let each = sheets.flat_map(|(_, sheet)| {
            let centre = sheet.site.place(spot.at);
            let is_near = move |cell: &usize| {
                let offset = sheet.floor_of(*cell) - centre;
                offset.length_squared() < radius * radius && sheet.site.rise(offset).abs() < SLACK * radius
            };
            (0..SIDE * SIDE).filter(is_near).map(|cell| sheet.cells[cell].litres())
        });
        each.sum()
    }

    /// Empties the cells in a region, and returns their litres. Those of ground that `is_dug` forget their surface too.
    pub fn wipe(&mut self, region: Region, is_dug: bool, spaces: Spaces, now: u64) -> f32 {
        let mut litres = 0.0;
        for slot in 0..self.tiles.slot_count() {
            let Some(sheet) = self.tiles.get(slot).filter(|sheet| !is_dug || sheet.site.column.carrier.is_none())
            else {
                continue;
            };
            let Some(spot) = spaces.spot(sheet.site.column.carrier, region.centre.into(), Vec3::Y) else { continue };
            let centre = sheet.site.place(spot.at);
            if centre.distance(sheet.site.on_plane(Vec2::splat(TILE / 2.0))) > region.radius + 2.0 * TILE {
                continue;
            }
            let sheet = &mut self.tiles[slot];
            for cell in 0..SIDE * SIDE {
                // A pool is drawn out to nearly a cell beyond its last.
                if sheet.cells[cell].ground.is_some()
                    && sheet.floor_of(cell).distance(centre) < region.radius + CELL / 2.0
                {
                    litres += sheet.cells[cell].wipe();
                    sheet.cells[cell] = if is_dug { Cell::UNKNOWN } else { sheet.cells[cell] };
                }
            }
            self.wake(slot, now);
        }
        litres
    }

    /// Takes a sheet out, and returns the litres that were in it.
    pub fn remove(&mut self, slot: usize) -> f32 {
        let Some(sheet) = self.tiles.remove(slot) else { return 0.0 };
        for (way, link) in sheet.links.into_iter().enumerate().filter_map(|(way, link)| Some((way, link?))) {
            self.tiles[link].links[way ^ 2] = None;
            self.tiles.touch(link);
        }
        self.awake.retain(|&awake| awake != slot);
        let spilling: f32 = self.spouts.extract_if(.., |spout| spout.at.sheet == slot).map(|spout| spout.litres).sum();
        sheet.litres() + spilling
    }

    pub fn hash(&self, hash: &mut StateHash) {
        for (_, sheet) in self.tiles.iter() {
            let depths = sheet.cells.iter().fold(Key(0), |key, cell| key.with(cell.depth().to_bits()));
            hash.number(depths.0);
        }
    }
}
