//! The bloods that dry, flow or glow in a way of their own. Blood keeps only its colour as it moves, so they are known by that.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::{Color, Profile};

/// The distance between two absorptions within which they are of one fluid. `common/fluids.glsl` agrees.
const TOLERANCE: f32 = 0.03;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct KnownFluid {
    pub color: Color,
    pub absorption: Vec3,
    pub dry_time: Option<f32>,
    pub thickness: f32,
    pub glow: f32,
}

/// Those of the profiles that have been seen, the latest first.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Fluids([Option<KnownFluid>; Self::MOST]);

impl Fluids {
    pub const MOST: usize = 8;

    pub fn iter(&self) -> impl Iterator<Item = &KnownFluid> {
        self.0.iter().map_while(Option::as_ref)
    }

    pub fn is_empty(&self) -> bool {
        self.0[0].is_none()
    }

    /// Notes a profile's fluid, in place of any other of its colour, or else of the oldest if there is no room.
    pub fn learn(&mut self, profile: &Profile) {
        let Some(color) = profile.color.filter(|_| !profile.fluid.is_plain()) else { return };
        self.insert(color, profile.fluid.dry_time, profile.fluid.thickness, profile.fluid.glow);
    }

    pub fn insert(&mut self, color: Color, dry_time: Option<f32>, thickness: f32, glow: f32) {
        let known = self.0.iter_mut().flatten().find(|known| known.color == color);
        if known.map(|known| *known = KnownFluid { dry_time, thickness, glow, ..*known }).is_none() {
            self.0.rotate_right(1);
            self.0[0] = Some(KnownFluid { color, absorption: color.absorption(), dry_time, thickness, glow });
        }
    }

    /// The fluid of some optical depth, which is worked out only if any is known.
    pub fn of(&self, depth: impl FnOnce() -> Vec3) -> Option<&KnownFluid> {
        let depth = (!self.is_empty()).then(depth)?;
        let absorption = depth / depth.element_sum();
        self.iter().find(|known| (known.absorption - absorption).truncate().length() < TOLERANCE)
    }
}
