//! The trunk's own axes, and the organs in it.

use glam::{Mat3, Vec3};

use crate::math::Bounds;

/// What fills part of a body. `interior/anatomy.glsl` has the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OrganKind {
    Heart,
    Lung,
    Liver,
    Kidney,
    Gut,
}

/// Each organ's size and its centre as shares of a person's stature, with x left, y up from the soles and z ahead. The
/// lungs and the stomach are estimates. The rest are measured from the HuBMAP reference organs (CC BY 4.0).
const ORGANS: [(OrganKind, [f32; 3], [f32; 3]); ORGAN_COUNT] = [
    (OrganKind::Heart, [0.068, 0.058, 0.057], [0.010, 0.760, 0.021]),
    (OrganKind::Lung, [0.062, 0.115, 0.095], [0.048, 0.785, -0.002]),
    (OrganKind::Lung, [0.068, 0.110, 0.098], [-0.043, 0.788, 0.0]),
    (OrganKind::Liver, [0.105, 0.095, 0.110], [-0.021, 0.701, 0.006]),
    // The spleen looks much as a liver does.
    (OrganKind::Liver, [0.060, 0.065, 0.048], [0.044, 0.702, -0.020]),
    (OrganKind::Kidney, [0.041, 0.058, 0.045], [0.039, 0.666, -0.015]),
    (OrganKind::Kidney, [0.041, 0.058, 0.045], [-0.039, 0.655, -0.015]),
    (OrganKind::Gut, [0.060, 0.055, 0.055], [0.036, 0.690, 0.028]),
    (OrganKind::Gut, [0.142, 0.145, 0.100], [0.010, 0.607, 0.026]),
];
pub(crate) const ORGAN_COUNT: usize = 9;

/// A person's trunk in the same terms: the middle of it at the hip joints, and its half width, its length up to the
/// shoulder joints, and its half depth.
const USUAL_BASE: Vec3 = Vec3::new(0.0, 0.52, 0.004);
const USUAL_SIZE: Vec3 = Vec3::new(0.088, 0.3, 0.066);
/// The shares of the way up a trunk at which its belly and its chest are measured.
const BELLY_HEIGHT: f32 = 0.25;
const CHEST_HEIGHT: f32 = 0.66;

/// An ellipsoid along the axes of rest space.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ellipsoid {
    pub centre: Vec3,
    pub radii: Vec3,
}

impl Ellipsoid {
    /// It is 0 at the centre, and 1 on the surface.
    pub fn radial(&self, rest: Vec3) -> f32 {
        ((rest - self.centre) / self.radii).length()
    }
}

/// *Trunk space* has x from -1 to 1 across the chest, y from 0 at the hips to 1 at the shoulders, and z from -1 at the
/// back to 1 at the front.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trunk {
    base: Vec3,
    rest_from_trunk: Mat3,
}

impl Trunk {
    /// Fits the points of a torso. `turn` takes an upright trunk to this one, and `ends` are its hips and shoulders, if it has them.
    pub(super) fn fit(
        points: impl Iterator<Item = Vec3> + Clone,
        turn: Mat3,
        ends: [Option<Vec3>; 2],
        cell: f32,
    ) -> Option<Self> {
        let points = points.map(|point| turn.transpose() * point);
        let whole = Bounds::of(points.clone());
        let [hips, shoulders] = ends.map(|end| end.map(|end| (turn.transpose() * end).y));
        let (low, high) =
            hips.zip(shoulders).filter(|(low, high)| high - low > cell).unwrap_or((whole.min.y, whole.max.y));
        let [belly, chest] = [BELLY_HEIGHT, CHEST_HEIGHT].map(|share| {
            let height = low + (high - low) * share;
            Bounds::of(points.clone().filter(|point| (point.y - height).abs() <= cell))
        });
        let rise = (chest.centre() - belly.centre()).with_x(0.0) / (CHEST_HEIGHT - BELLY_HEIGHT);
        let half = chest.half() + cell / 2.0;
        let rest_from_trunk = turn * Mat3::from_cols(Vec3::X * half.x, rise.with_y(high - low), Vec3::Z * half.z);
        let base = turn * (belly.centre() - rise * BELLY_HEIGHT).with_y(low);
        (base.is_finite() && rest_from_trunk.inverse().is_finite()).then_some(Self { base, rest_from_trunk })
    }

    pub fn rest_of(&self, in_trunk: Vec3) -> Vec3 {
        self.base + self.rest_from_trunk * in_trunk
    }

    pub fn trunk_from_rest(&self) -> glam::Affine3A {
        glam::Affine3A::from_mat3_translation(self.rest_from_trunk, self.base).inverse()
    }

    pub(super) fn organs(&self) -> [(OrganKind, Ellipsoid); ORGAN_COUNT] {
        ORGANS.map(|(kind, size, centre)| {
            let centre = self.rest_of((Vec3::from(centre) - USUAL_BASE) / USUAL_SIZE);
            (kind, Ellipsoid { centre, radii: self.rest_from_trunk.abs() * (Vec3::from(size) / USUAL_SIZE / 2.0) })
        })
    }
}
