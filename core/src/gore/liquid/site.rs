//! Where a tile lies.
//!
//! Tiles are laid out in *grid space*. For fixed surfaces that is the world as it was before any shift of the origin, and
//! for a moving one it is its own. *Tile space* is in metres from a tile's corner: along its two sides, then out of its face.

use glam::{DAffine3, DMat3, DVec2, DVec3, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::{SurfaceId, Transform};

/// Metres along a tile's side.
pub(crate) const TILE: f32 = 0.32;

/// A moving surface that has blood on it, with the transforms from its own space to the world.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct MovingSurface {
    pub surface: SurfaceId,
    pub previous: Transform,
    pub now: Transform,
}

/// The axis that a surface most nearly faces along: twice its number, and one more for the negative way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Face(pub u8);

impl Face {
    pub const COUNT: u8 = 6;

    /// Any slope that blood flows over counts as ground.
    pub fn of(normal: Vec3) -> Self {
        const GROUND_WEIGHT: f32 = 1.8;
        let axis = (normal.abs() * Vec3::new(1.0, GROUND_WEIGHT, 1.01)).max_position();
        Self(2 * axis as u8 + u8::from(normal[axis] < 0.0))
    }

    /// Its columns are the axes of tile space, which are right-handed.
    pub fn axes(self) -> DMat3 {
        let axis = |turn: usize| DVec3::AXES[(usize::from(self.0 / 2) + turn) % 3];
        let sign = if self.0.is_multiple_of(2) { 1.0 } else { -1.0 };
        DMat3::from_cols(axis(1) * sign, axis(2), axis(0) * sign)
    }
}

/// A square of the grid. It may hold several tiles, one over another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Column {
    pub carrier: Option<SurfaceId>,
    pub face: Face,
    pub at: [i32; 2],
}

impl Column {
    pub fn corner(self) -> DVec2 {
        glam::IVec2::from(self.at).as_dvec2() * f64::from(TILE)
    }

    pub fn moved(self, by: [i32; 2]) -> Self {
        Self { at: [0, 1].map(|axis| self.at[axis].wrapping_add(by[axis])), ..self }
    }
}

/// A point of a surface, in grid space.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub carrier: Option<SurfaceId>,
    pub at: DVec3,
    pub normal: Vec3,
}

impl Spot {
    pub fn column_on(&self, face: Face) -> Column {
        let along = (face.axes().transpose() * self.at).truncate() / f64::from(TILE);
        Column { carrier: self.carrier, face, at: along.floor().as_ivec2().into() }
    }

    pub fn column(&self) -> Column {
        self.column_on(Face::of(self.normal))
    }
}

/// A tile's column, and the plane that its surface is near.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Site {
    pub column: Column,
    /// The height of its corner along its face's axis.
    pub base: f64,
    /// The plane's rise for each metre along each side.
    pub slope: Vec2,
}

impl Site {
    /// That of a column, in the plane of a spot.
    pub fn new(column: Column, spot: &Spot) -> Self {
        /// Keeps the slope of a surface that is nearly side-on finite.
        const LEAST_FACING: f32 = 0.3;
        let tile_from_grid = column.face.axes().transpose();
        let normal = (tile_from_grid * spot.normal.as_dvec3()).as_vec3();
        let slope = -normal.truncate() / normal.z.max(LEAST_FACING);
        let at = tile_from_grid * spot.at;
        Self { column, base: at.z - slope.as_dvec2().dot(at.truncate() - column.corner()), slope }
    }

    pub fn grid_from_tile(&self) -> DAffine3 {
        let axes = self.column.face.axes();
        DAffine3::from_mat3_translation(axes, axes * self.column.corner().extend(self.base))
    }

    /// A point of grid space in tile space.
    pub fn place(&self, at: DVec3) -> Vec3 {
        (self.column.face.axes().transpose() * at - self.column.corner().extend(self.base)).as_vec3()
    }

    /// The point of its plane over a place, in tile space.
    pub fn on_plane(&self, place: Vec2) -> Vec3 {
        place.extend(self.slope.dot(place))
    }

    /// Metres that a point of tile space is over its plane.
    pub fn rise(&self, point: Vec3) -> f32 {
        point.z - self.slope.dot(point.truncate())
    }

    /// A point of tile space, with the plane's normal.
    pub fn spot(&self, point: Vec3) -> Spot {
        let grid_from_tile = self.grid_from_tile();
        let normal = grid_from_tile.transform_vector3((-self.slope).extend(1.0).normalize().as_dvec3()).as_vec3();
        Spot { carrier: self.column.carrier, at: grid_from_tile.transform_point3(point.as_dvec3()), normal }
    }
}

/// Where every grid is in the world.
#[derive(Clone, Copy)]
pub(crate) struct Spaces<'a> {
    pub origin: DVec3,
    pub carriers: &'a [MovingSurface],
}

impl Spaces<'_> {
    /// `blend` of the way through the last step. A carrier that has gone has none.
    pub fn world_from_grid_at(&self, carrier: Option<SurfaceId>, blend: f32) -> Option<DAffine3> {
        let Some(surface) = carrier else { return Some(DAffine3::from_translation(self.origin)) };
        let MovingSurface { previous, now, .. } = *self.carriers.iter().find(|known| known.surface == surface)?;
        Some(if blend < 1.0 { previous.lerp(now, blend) } else { now }.affine().as_daffine3())
    }

    pub fn world_from_tile(&self, site: &Site) -> Option<DAffine3> {
        Some(self.world_from_grid_at(site.column.carrier, 1.0)? * site.grid_from_tile())
    }

    /// A point and a normal of the world, in one grid.
    pub fn spot(&self, carrier: Option<SurfaceId>, at: Vec3, normal: Vec3) -> Option<Spot> {
        let world_from_grid = self.world_from_grid_at(carrier, 1.0)?;
        let turn_back = world_from_grid.matrix3.transpose();
        let at = turn_back * (at.as_dvec3() - world_from_grid.translation);
        Some(Spot { carrier, at, normal: (turn_back * normal.as_dvec3()).as_vec3() })
    }

    /// The same in each grid.
    pub fn spots(&self, at: Vec3, normal: Vec3) -> impl Iterator<Item = Spot> {
        let carriers = self.carriers.iter().map(|carrier| Some(carrier.surface));
        [None].into_iter().chain(carriers).filter_map(move |carrier| self.spot(carrier, at, normal))
    }

    /// A point as a stain keeps it: in the world, or in its carrier's own space.
    pub fn stored(&self, carrier: Option<SurfaceId>, at: Vec3, normal: Vec3) -> Spot {
        Spot { carrier, at: at.as_dvec3() - if carrier.is_none() { self.origin } else { DVec3::ZERO }, normal }
    }
}
