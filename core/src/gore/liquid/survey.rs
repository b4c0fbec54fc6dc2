//! Finds what lies beyond a cell, with two or three rays.

use glam::{DAffine3, IVec2, Vec2, Vec3};

use super::cell::WAYS;
use super::sheets::{Address, SAME_FLOOR};
use super::{CELL, Exit, LEVEL_NORMAL, OPEN_ROOM, Sheets, Site, Spot};
use crate::scenery::Probe;
use crate::{Cast, Placement, Porosity, SurfaceId};

/// Metres over the surface at which a ray looks for a wall. Blood finds its way under anything higher.
const CLEARANCE: f32 = 0.006;
/// The most metres that the surface rises or falls from one cell to the next.
const STEEPEST: f32 = 2.0 * CELL;
/// Metres by which rays miss a cell's middle, where the edges of a tidy level's triangles would be.
pub(super) const ASIDE: Vec2 = Vec2::new(0.000_13, 0.000_29);
/// Metres of height that are put down to a ray's rounding: near the origin, and for each metre from it.
const ROUNDING: f32 = 0.0002;
const ROUNDING_PER_METRE: f32 = 4.0 * f32::EPSILON;

/// Casts rays in one tile's space.
pub(super) struct Surveyor<'a, 'scenery> {
    pub probe: &'a mut Probe<'scenery>,
    pub world_from_tile: DAffine3,
    /// The rays that it may still cast in this step.
    pub rays: &'a mut usize,
    pub now: u64,
}

/// What a ray met, in tile space.
struct Met {
    share: f32,
    normal: Vec3,
    surface: SurfaceId,
}

enum Beyond {
    Wall(Met),
    Floor(Vec3, Vec3, Porosity),
    Nothing,
}

impl Surveyor<'_, '_> {
    pub fn in_world(&self, point: Vec3) -> Vec3 {
        self.world_from_tile.transform_point3(point.as_dvec3()).as_vec3()
    }

    /// It gives `None` if there is no ray left.
    fn cast(&mut self, from: Vec3, to: Vec3) -> Option<Option<Met>> {
        *self.rays = self.rays.checked_sub(1)?;
        let hit = self.probe.one(Cast::ray(self.in_world(from), self.in_world(to)))?;
        let turned_back = |normal: [f32; 3]| self.world_from_tile.matrix3.transpose() * Vec3::from(normal).as_dvec3();
        Some(hit.map(|hit| Met { share: hit.share, normal: turned_back(hit.normal).as_vec3(), surface: hit.surface }))
    }

    fn moves(&self, surface: SurfaceId) -> bool {
        matches!(self.probe.scenery.placement(surface), Placement::Moving(_))
    }

    /// What is one `stride` from a point of a floor.
    fn look(&mut self, from: Vec3, stride: Vec2, carrier: Option<SurfaceId>) -> Option<Beyond> {
        let is_wall = |met: &Met| met.normal.z < LEVEL_NORMAL;
        let start = from + Vec3::Z * CLEARANCE;
        let ahead = start + stride.extend(0.0);
        // One ray overlaps the next, or a wall could lie in the rounding between them.
        let rounding = ROUNDING + ROUNDING_PER_METRE * self.in_world(start).abs().max_element();
        let overlap = stride.extend(0.0) / CELL * rounding;
        let top = match self.cast(start, ahead + overlap)? {
            Some(met) if is_wall(&met) => return Some(Beyond::Wall(met)),
            Some(_) => ahead + Vec3::Z * STEEPEST,
            None => ahead,
        };
        let bottom = ahead.with_z(from.z - STEEPEST);
        let Some(met) = self.cast(top, bottom)? else { return Some(Beyond::Nothing) };
        let found = top.lerp(bottom, met.share);
        if top != ahead
            && let Some(wall) = self.cast(start, found + Vec3::Z * CLEARANCE)?.filter(is_wall)
        {
            return Some(Beyond::Wall(wall));
        }
        let in_world = self.in_world(found);
        let is_own = carrier.map_or(!self.moves(met.surface), |own| own == met.surface);
        if is_wall(&met) || !is_own || self.probe.scenery.in_liquid(in_world.into()) {
            return Some(Beyond::Nothing);
        }
        let expected = from.z - met.normal.truncate().dot(stride) / met.normal.z;
        let is_even = (found.z - expected).abs() < rounding;
        let ground = self.probe.scenery.porosity(met.surface, in_world.into());
        Some(Beyond::Floor(if is_even { found.with_z(expected) } else { found }, met.normal, ground))
    }
}

impl Sheets {
    /// Finds one of a cell's exits. It gives `None` if there is no ray or no room for that now.
    pub(super) fn survey(&mut self, at: Address, way: usize, surveyor: &mut Surveyor) -> Option<()> {
        let site = self.tiles[at.sheet].site;
        let from = self.tiles[at.sheet].floor_of(at.cell) + ASIDE.extend(0.0);
        let stride = IVec2::from(WAYS[way]).as_vec2() * CELL;
        let beyond = surveyor.look(from, stride, site.column.carrier)?;
        let spot = match beyond {
            Beyond::Floor(point, normal, _) => {
                Spot { normal: (site.column.face.axes() * normal.as_dvec3()).as_vec3(), ..site.spot(point) }
            }
            _ => site.spot(from + site.on_plane(stride)),
        };
        let next = self.beside(at, way).or_else(|| self.link(at, way, &spot, surveyor.now))?;
        let sheet = &mut self.tiles[next.sheet];
        let floor = sheet.site.place(spot.at).z;
        let is_taken = sheet.cells[next.cell].ground.is_some();
        let (exit, share) = match beyond {
            Beyond::Floor(.., ground) if !is_taken || (sheet.cells[next.cell].floor - floor).abs() < SAME_FLOOR => {
                if !is_taken {
                    sheet.settle(next.cell, floor, ground);
                }
                sheet.cells[next.cell].exits[way ^ 2] = Exit::Open;
                (Exit::Open, None)
            }
            Beyond::Wall(met) if Some(met.surface) != site.column.carrier && surveyor.moves(met.surface) => {
                (Exit::Door, None)
            }
            Beyond::Wall(met) => (Exit::Wall, Some(met.share)),
            _ => (Exit::Brink, Some(1.0)),
        };
        self.cell_mut(at).exits[way] = exit;
        if let Some(share) = share {
            let room = (share * f32::from(OPEN_ROOM)) as i8;
            self.cell_mut(at).room = self.cell(at).room.min(room);
            if self.cell(next).depth() == 0.0 {
                self.cell_mut(next).room = self.cell(next).room.min(room - OPEN_ROOM).min(-1);
            }
        }
        self.tiles.touch(next.sheet);
        Some(())
    }

    /// Joins a cell's sheet to the one beyond it, which has `spot`.
    fn link(&mut self, at: Address, way: usize, spot: &Spot, now: u64) -> Option<Address> {
        let site = Site::new(self.tiles[at.sheet].site.column.moved(WAYS[way]), spot);
        let slot = self.sheet_for(site, spot, now, |sheet| sheet.links[way ^ 2].is_none())?;
        self.tiles[at.sheet].links[way] = Some(slot);
        self.tiles[slot].links[way ^ 2] = Some(at.sheet);
        self.beside(at, way)
    }
}
