//! The section of a save that has flowing and baked blood, and the count of litres. Its records never change.

use glam::{DVec3, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::gore::State;
use crate::gore::liquid::{Cell, Column, Exit, Face, SIDE, Sheet, Site, TILE};
use crate::gore::stains::{BLOCK, BakedTile, Block, COARSEST, FINEST, Parcel, Pour, Pouring};
use crate::rolls::Key;
use crate::stored::{impossible, same_variants, sane};
use crate::{Color, Error, Porosity, SurfaceId};

/// The most metres from the origin that a save can have.
const FURTHEST: f64 = 1e9;
const MICROMETRE: f32 = 1e-6;

/// A save from before there was any has none of it.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct SavedLiquid {
    pub shed: f64,
    origin: Option<[f64; 3]>,
    /// One for each saved stain.
    pub stains: Vec<SavedStainBlood>,
    sheets: Vec<Option<SavedSheet>>,
    baked: Vec<SavedBaked>,
    pours: Vec<SavedPour>,
    parcels: Vec<SavedParcel>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct SavedStainBlood {
    #[serde(deserialize_with = "sane")]
    pub litres: f32,
    /// Its ground, if it is a spring.
    pub spring: Option<SavedPorosity>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum SavedPorosity {
    Hard,
    Soil,
    Carpet,
    Snow,
}

same_variants!(Porosity, SavedPorosity: Hard, Soil, Carpet, Snow);

#[derive(Serialize, Deserialize)]
struct SavedSite {
    carrier: Option<u32>,
    face: u8,
    column: [i32; 2],
    base: f64,
    #[serde(deserialize_with = "sane")]
    slope: [f32; 2],
}

#[derive(Serialize, Deserialize)]
struct SavedSheet {
    site: SavedSite,
    /// The places in the list of those beyond its two upper sides.
    links: [Option<u32>; 2],
    /// Steps since its blood first came, and since it last moved.
    ages: [u64; 2],
    cells: Vec<SavedCell>,
}

#[derive(Serialize, Deserialize)]
struct SavedCell {
    room: i8,
    known: Option<SavedFloor>,
}

#[derive(Serialize, Deserialize)]
struct SavedFloor {
    ground: SavedPorosity,
    /// In micrometres: its height over its sheet's plane, and the depths of what is liquid and of what is held.
    rise: i32,
    depths: [u32; 2],
    color: [u8; 3],
    age: u32,
    shore: u8,
    /// A bit for each side that is open.
    open: u8,
}

#[derive(Serialize, Deserialize)]
struct SavedBaked {
    site: SavedSite,
    texels: Vec<u8>,
    blocks: Vec<SavedBlock>,
    #[serde(deserialize_with = "sane")]
    used: [[f32; 2]; 2],
    #[serde(deserialize_with = "sane")]
    thickness: f32,
    age: u64,
}

#[derive(Serialize, Deserialize)]
struct SavedBlock {
    #[serde(deserialize_with = "sane")]
    litres: f32,
    /// Steps by which it is older than its tile.
    age: u32,
    color: [u8; 3],
}

#[derive(Serialize, Deserialize)]
struct SavedPour {
    #[serde(deserialize_with = "sane")]
    at: [f32; 3],
    #[serde(deserialize_with = "sane")]
    litres_and_seconds: [f32; 2],
    color: Option<[u8; 3]>,
    key: u64,
}

#[derive(Serialize, Deserialize)]
struct SavedParcel {
    #[serde(deserialize_with = "sane")]
    at_and_normal: [[f32; 3]; 2],
    surface: u32,
    #[serde(deserialize_with = "sane")]
    litres_and_fall: [f32; 2],
    color: [u8; 3],
    /// Steps until it lands.
    wait: u32,
}

impl SavedLiquid {
    pub fn of(state: &State) -> Self {
        let now = state.context.now;
        let stains = &state.stains;
        let sheets = &stains.sheets.tiles;
        let blood = stains
            .lasting()
            .map(|stain| SavedStainBlood { litres: stain.litres, spring: stain.flows.then(|| stain.ground.into()) });
        let pours = state.falls.pours.iter().map(|&Pouring { pour, key, .. }| SavedPour {
            at: pour.at,
            litres_and_seconds: [pour.litres, pour.seconds],
            color: pour.color.map(|color| color.0),
            key: key.0,
        });
        let parcels = state.falls.parcels.iter().map(|parcel| SavedParcel {
            at_and_normal: [parcel.at.into(), parcel.normal.into()],
            surface: parcel.surface.0,
            litres_and_fall: [parcel.litres, parcel.fall],
            color: parcel.color.0,
            wait: parcel.due.saturating_sub(now) as u32,
        });
        Self {
            shed: state.litres().shed,
            origin: Some(state.context.fine_origin.into()),
            stains: blood.collect(),
            sheets: (0..sheets.slot_count()).map(|slot| Some(SavedSheet::of(sheets.get(slot)?, now))).collect(),
            baked: stains.baked.tiles.iter().map(|(_, tile)| SavedBaked::of(tile, now)).collect(),
            pours: pours.collect(),
            parcels: parcels.collect(),
        }
    }

    pub fn add_to(&self, state: &mut State) -> Result<(), Error> {
        let now = state.context.now;
        let origin = self.origin.map_or(state.context.fine_origin, DVec3::from);
        let is_sane = origin.abs().cmplt(DVec3::splat(FURTHEST)).all() && (0.0..1e18).contains(&self.shed);
        is_sane.then_some(()).ok_or_else(|| impossible("an origin or a count of litres that cannot be"))?;
        state.context.fine_origin = origin;
        let mut sheets = self.sheets.iter().map(|saved| saved.as_ref().map(|saved| saved.open(now)).transpose());
        let mut sheets = sheets.by_ref().collect::<Result<Vec<_>, _>>()?;
        for (slot, saved) in self.sheets.iter().enumerate().filter_map(|(slot, saved)| Some((slot, saved.as_ref()?))) {
            for (way, link) in saved.links.into_iter().enumerate().filter_map(|(way, link)| Some((way, link? as usize)))
            {
                let Ok([Some(own), Some(other)]) = sheets.get_disjoint_mut([slot, link]) else { continue };
                if other.site.column == own.site.column.moved([[1, 0], [0, 1]][way]) && other.links[way + 2].is_none() {
                    own.links[way] = Some(link);
                    other.links[way + 2] = Some(slot);
                }
            }
        }
        state.stains.sheets.resume(sheets.into(), &state.context);
        for saved in &self.baked {
            state.stains.baked.tiles.insert(saved.open(now)?);
        }
        for &SavedPour { at, litres_and_seconds: [litres, seconds], color, key } in &self.pours {
            let pour = Pour { seconds: seconds.max(0.0), color: color.map(Color), ..Pour::new(at, litres) };
            state.falls.pours.extend(pour.validate().is_ok().then_some(Pouring { pour, key: Key(key), stream: None }));
        }
        for &SavedParcel { at_and_normal: [at, normal], surface, litres_and_fall: [litres, fall], color, wait } in
            &self.parcels
        {
            let normal = Vec3::from(normal).normalize_or(Vec3::Y);
            let due = now + u64::from(wait);
            let litres = litres.clamp(0.0, *Pour::LITRES.end());
            state.falls.parcels.push(Parcel {
                at: at.into(),
                normal,
                surface: SurfaceId(surface),
                litres,
                color: Color(color),
                due,
                fall,
            });
        }
        Ok(())
    }
}

impl SavedSite {
    fn of(site: &Site) -> Self {
        let Column { carrier, face, at } = site.column;
        Self {
            carrier: carrier.map(|surface| surface.0),
            face: face.0,
            column: at,
            base: site.base,
            slope: site.slope.into(),
        }
    }

    fn open(&self) -> Result<Site, Error> {
        let column = Column { carrier: self.carrier.map(SurfaceId), face: Face(self.face), at: self.column };
        let site = Site { column, base: self.base, slope: self.slope.into() };
        let is_sane = self.face < Face::COUNT && self.base.abs() < FURTHEST && site.slope.length() < 10.0;
        is_sane.then_some(site).ok_or_else(|| impossible("a tile of blood in a place that cannot be"))
    }
}

impl SavedSheet {
    fn of(sheet: &Sheet, now: u64) -> Self {
        let cells = sheet.cells.iter().enumerate().map(|(index, cell)| SavedCell {
            room: cell.room,
            known: cell.ground.map(|ground| SavedFloor {
                ground: ground.into(),
                rise: (sheet.site.rise(sheet.floor_of(index)) / MICROMETRE).round() as i32,
                depths: [cell.liquid, cell.held].map(|depth| (depth / MICROMETRE).round() as u32),
                color: Color::from_optical_depth(cell.tint).0,
                age: if cell.depth() > 0.0 { cell.age(now) } else { 0 },
                shore: cell.shore,
                open: (0..4).map(|way| u8::from(cell.exits[way] == Exit::Open) << way).sum(),
            }),
        });
        Self {
            site: SavedSite::of(&sheet.site),
            links: [0, 1].map(|way| sheet.links[way].map(|slot| slot as u32)),
            ages: [sheet.born, sheet.stirred].map(|step| now - step),
            cells: cells.collect(),
        }
    }

    fn open(&self, now: u64) -> Result<Sheet, Error> {
        (self.cells.len() == SIDE * SIDE).then_some(()).ok_or_else(|| impossible("a pool of a size that cannot be"))?;
        let mut sheet = Sheet::new(self.site.open()?, now.saturating_sub(self.ages[0]));
        sheet.stirred = now.saturating_sub(self.ages[1]);
        for (index, saved) in self.cells.iter().enumerate() {
            if let Some(SavedFloor { ground, rise, depths, color, age, shore, open }) = saved.known {
                let [liquid, held] = depths.map(|depth| depth as f32 * MICROMETRE);
                sheet.settle(
                    index,
                    sheet.site.on_plane(Cell::centre(index)).z + rise as f32 * MICROMETRE,
                    ground.open(),
                );
                sheet.cells[index] = Cell {
                    liquid,
                    held,
                    tint: Color(color).optical_depth(),
                    wetted: (now as u32).wrapping_sub(age),
                    shore,
                    exits: [0, 1, 2, 3].map(|way| if open >> way & 1 == 1 { Exit::Open } else { Exit::Unknown }),
                    ..sheet.cells[index]
                };
            }
            sheet.cells[index].room = saved.room;
        }
        Ok(sheet)
    }
}

impl SavedBaked {
    fn of(tile: &BakedTile, now: u64) -> Self {
        let blocks = tile.blocks.iter().map(|block| SavedBlock {
            litres: block.litres,
            age: (tile.wetted - tile.wetted_of(block)) as u32,
            color: block.color.0,
        });
        Self {
            site: SavedSite::of(&tile.site),
            texels: tile.texels.to_vec(),
            blocks: blocks.collect(),
            used: tile.used.map(Into::into),
            thickness: tile.thickness,
            age: now - tile.wetted,
        }
    }

    fn open(&self, now: u64) -> Result<BakedTile, Error> {
        let side = self.texels.len().isqrt();
        let is_sane = side.is_power_of_two()
            && (COARSEST..=FINEST).contains(&side)
            && side * side == self.texels.len()
            && self.blocks.len() * BLOCK * BLOCK == self.texels.len();
        is_sane.then_some(()).ok_or_else(|| impossible("a tile of blood of a size that cannot be"))?;
        let wetted = now.saturating_sub(self.age);
        let blocks = self.blocks.iter().map(|block| Block {
            litres: block.litres.max(0.0),
            wetted: (wetted as u32).wrapping_sub(block.age),
            color: Color(block.color),
        });
        Ok(BakedTile {
            site: self.site.open()?,
            side,
            texels: self.texels.as_slice().into(),
            blocks: blocks.collect(),
            used: self.used.map(|corner| Vec2::from(corner).clamp(Vec2::ZERO, Vec2::splat(TILE))),
            thickness: self.thickness,
            wetted,
        })
    }
}
