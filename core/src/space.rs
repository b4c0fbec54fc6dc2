//! A host's axes and units.

use glam::{Affine3A, DMat4, DVec4, Vec3};

use crate::Transform;
use crate::error::{Error, ensure};

/// The axis that points up in the host's world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum UpAxis {
    /// As in Gristle's own space.
    #[default]
    Y,
    /// Gristle's (x, y, z) is the host's (x, -z, y).
    Z,
}

/// The axes and the unit of a host's world. By default they are Gristle's own: metres, with y up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HostSpace {
    up: UpAxis,
    metres_per_unit: f32,
}

impl Default for HostSpace {
    fn default() -> Self {
        Self { up: UpAxis::Y, metres_per_unit: 1.0 }
    }
}

impl HostSpace {
    /// `metres_per_unit` is 1 for a world in metres, and 0.01 for one in centimetres.
    pub fn new(up: UpAxis, metres_per_unit: f32) -> Result<Self, Error> {
        Self::checked("the host's space", up, metres_per_unit)
    }

    /// The same, with an error laid at `place`.
    pub(crate) fn checked(place: &str, up: UpAxis, metres_per_unit: f32) -> Result<Self, Error> {
        /// The least and most metres that one of a host's units may be.
        const UNIT_RANGE: std::ops::RangeInclusive<f32> = 1e-6..=1e6;
        ensure(UNIT_RANGE.contains(&metres_per_unit), place, "needs `metres_per_unit` above 0")?;
        Ok(Self { up, metres_per_unit })
    }

    /// Its up axis.
    pub fn up(self) -> UpAxis {
        self.up
    }

    /// The metres in one of its units.
    pub fn metres_per_unit(self) -> f32 {
        self.metres_per_unit
    }

    /// One of the host's points, offsets or velocities, in Gristle's world. A direction comes out scaled, but points
    /// the right way.
    pub fn to_gristle(self, point: impl Into<[f32; 3]>) -> [f32; 3] {
        let [x, y, z] = point.into().map(|units| units * self.metres_per_unit);
        if self.up == UpAxis::Z { [x, z, -y] } else { [x, y, z] }
    }

    /// The other way.
    pub fn to_host(self, point: impl Into<[f32; 3]>) -> [f32; 3] {
        let [x, y, z] = point.into().map(|metres| metres / self.metres_per_unit);
        if self.up == UpAxis::Z { [x, -z, y] } else { [x, y, z] }
    }

    /// One of the host's unit directions, as one in Gristle's world.
    #[doc(hidden)]
    pub fn direction_to_gristle(self, direction: [f32; 3]) -> [f32; 3] {
        (Vec3::from(self.to_gristle(direction)) / self.metres_per_unit).into()
    }

    /// The place of a thing whose own space has been converted too.
    #[doc(hidden)]
    pub fn transform_to_gristle(self, Transform { position, rotation: [x, y, z, w] }: Transform) -> Transform {
        let [x, y, z] = self.direction_to_gristle([x, y, z]);
        Transform { position: self.to_gristle(position), rotation: [x, y, z, w] }
    }

    pub(crate) fn host_from_world(self) -> Affine3A {
        let [x, y, z] = Vec3::AXES.map(|axis| self.to_host(axis));
        Affine3A::from_cols_array_2d(&[x, y, z, [0.0; 3]])
    }

    /// The same in double precision, for a camera that is far from the origin.
    pub(crate) fn fine_host_from_world(self) -> DMat4 {
        let turn = Self { metres_per_unit: 1.0, ..self };
        let [x, y, z] =
            Vec3::AXES.map(|axis| Vec3::from(turn.to_host(axis)).as_dvec3() / f64::from(self.metres_per_unit));
        DMat4::from_cols(x.extend(0.0), y.extend(0.0), z.extend(0.0), DVec4::W)
    }
}
