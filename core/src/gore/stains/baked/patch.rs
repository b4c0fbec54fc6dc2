//! Something flat that is to be baked, and its sampling. That reads no tile, so any thread can do it.

use glam::{Vec2, Vec3};

use super::{BLOCK, COARSEST, FINEST, shapes};
use crate::Color;
use crate::gore::liquid::{CELL, Column, Picture, Sheet, Site, Spaces, Spot, TILE};
use crate::gore::stains::Stain;

/// A stain over the first of these square metres is baked coarsely, and one over the second not at all.
const LARGE_AREAS: [f32; 2] = [2.5, 500.0];
/// Metres off its plane that a stain shows on: the least, for each metre of its radius, and the most.
const LEAST_THICKNESS: f32 = 0.004;
const THICKNESS_PER_RADIUS: f32 = 0.35;
const MOST_THICKNESS: f32 = 0.02;
/// The strength below which nothing shows.
const FAINT: f32 = 0.02;

#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub spot: Spot,
    /// Half the sides of the rect of the grid that holds it.
    half: Vec2,
    /// The least texels along the side of a tile that it is painted on.
    pub side: usize,
    pub thickness: f32,
    pub litres: f32,
}

/// What a patch adds to one block of a tile.
#[derive(Clone, Copy)]
pub(super) struct Dab {
    /// The block's column and row.
    pub block: [u8; 2],
    pub strengths: [f32; BLOCK * BLOCK],
    pub color: Color,
    pub wetted: u64,
}

impl Dab {
    /// Empties a list, and gives it room for a whole tile.
    pub fn make_room(dabs: &mut Vec<Self>) {
        dabs.clear();
        dabs.reserve_exact((FINEST / BLOCK).pow(2));
    }
}

/// Half the length and the width of the ellipse that a stain is sampled in.
fn reach(stain: &Stain, side: usize) -> Vec2 {
    let extent = stain.extent() * stain.radius;
    Vec2::new(extent.x, extent.z) + TILE / side as f32
}

impl Patch {
    /// A stain as it is once it has spread, unless that is too large.
    pub fn of_stain(stain: &Stain, spaces: Spaces) -> Option<Self> {
        let spot = spaces.stored(stain.carrier, stain.centre, stain.normal);
        let across = stain.along.cross(stain.normal);
        let extent = stain.extent() * stain.radius;
        let area = extent.x * extent.z * std::f32::consts::PI;
        let side = if area < LARGE_AREAS[0] { FINEST } else { COARSEST };
        let axes = spot.column().face.axes().as_mat3();
        let half = [axes.x_axis, axes.y_axis]
            .map(|axis| (Vec2::new(stain.along.dot(axis), across.dot(axis)) * reach(stain, side)).length());
        let thickness = (LEAST_THICKNESS + THICKNESS_PER_RADIUS * stain.radius).min(MOST_THICKNESS);
        (area < LARGE_AREAS[1]).then_some(Self { spot, half: half.into(), side, thickness, litres: stain.litres })
    }

    pub fn of_sheet(sheet: &Sheet, litres: f32) -> Self {
        let middle = Vec2::splat(TILE / 2.0);
        let [low, high] = sheet.relief;
        let spot = sheet.site.spot(sheet.site.on_plane(middle) + Vec3::Z * low.midpoint(high));
        Self { spot, half: middle - CELL / 8.0, side: FINEST, thickness: LEAST_THICKNESS + (high - low) / 2.0, litres }
    }

    /// The columns that it may reach into. There is at least one.
    pub fn columns(&self) -> impl Iterator<Item = Column> + use<> {
        let home = Site::new(self.spot.column(), &self.spot);
        let centre = home.place(self.spot.at).truncate();
        let [first, last] = [centre - self.half, centre + self.half].map(|corner| (corner / TILE).floor().as_ivec2());
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| home.column.moved([x, y])))
    }

    /// The least and the greatest corner of its part of a column, in that one's tile space.
    fn rect(&self, site: &Site) -> [Vec2; 2] {
        let centre = site.place(self.spot.at).truncate();
        [-self.half, self.half].map(|half| (centre + half).clamp(Vec2::ZERO, Vec2::splat(TILE)))
    }

    /// The same two on its surface.
    pub fn corners(&self, column: Column) -> [Spot; 2] {
        let site = Site::new(column, &self.spot);
        self.rect(&site).map(|corner| site.spot(site.on_plane(corner)))
    }

    /// Fills `dabs` with the part of its stain that is in a column.
    pub fn sample_stain(&self, stain: &Stain, wetted: u64, column: Column, side: usize, dabs: &mut Vec<Dab>) {
        let (reach, texel) = (reach(stain, self.side), TILE / side as f32);
        let strength =
            |place: Vec2| if (place / reach).length_squared() < 1.0 { stain.strength(place, texel) } else { 0.0 };
        self.sample(column, side, [stain.along, stain.along.cross(stain.normal)], dabs, strength, |_| {
            (stain.color, wetted)
        });
    }

    /// The same for its sheet.
    pub fn sample_sheet(&self, picture: &Picture, column: Column, dabs: &mut Vec<Dab>) {
        const FALLOFF: f32 = 0.005;
        let axes = column.face.axes().as_mat3();
        let node = |place: Vec2| picture.at(place + TILE / 2.0);
        let strength = |place: Vec2| {
            let node = node(place);
            shapes::strength_at((2.0 * (node.fill - Picture::OUTLINE)).min(node.room) * CELL, FALLOFF, node.thickness)
        };
        self.sample(column, FINEST, [axes.x_axis, axes.y_axis], dabs, strength, |place| {
            let node = node(place);
            (Color::from_optical_depth(node.tint), picture.wetted.saturating_sub(node.age as u64))
        });
    }

    /// Both functions take the metres from its spot along two `axes`. A block has the colour and the age of its strongest texel.
    fn sample(
        &self,
        column: Column,
        side: usize,
        axes: [Vec3; 2],
        dabs: &mut Vec<Dab>,
        strength: impl Fn(Vec2) -> f32,
        look: impl Fn(Vec2) -> (Color, u64),
    ) {
        let site = Site::new(column, &self.spot);
        let texel = TILE / side as f32;
        let grid_from_tile = column.face.axes().as_mat3();
        let flattened = |offset: Vec3| Vec2::from(axes.map(|axis| axis.dot(grid_from_tile * offset)));
        let origin = flattened(site.on_plane(Vec2::splat(texel / 2.0)) - site.place(self.spot.at));
        let [right, up] = Vec2::AXES.map(|axis| flattened(site.on_plane(axis * texel)));
        let block_at = |metres: f32| ((metres / texel) as usize / BLOCK).min(side / BLOCK - 1) as u8;
        let [first, last] = self.rect(&site).map(|corner| corner.to_array().map(block_at));
        Dab::make_room(dabs);
        for block in (first[1]..=last[1]).flat_map(|y| (first[0]..=last[0]).map(move |x| [x, y])) {
            let corner = origin + (right * f32::from(block[0]) + up * f32::from(block[1])) * BLOCK as f32;
            let mut strengths = [0.0; BLOCK * BLOCK];
            let mut strongest = (FAINT, None);
            for (index, own) in (0u8..).zip(&mut strengths) {
                let place = corner + right * f32::from(index % BLOCK as u8) + up * f32::from(index / BLOCK as u8);
                *own = strength(place);
                if *own > strongest.0 {
                    strongest = (*own, Some(place));
                }
            }
            dabs.extend(strongest.1.map(&look).map(|(color, wetted)| Dab { block, strengths, color, wetted }));
        }
    }
}
