//! How much of a body's skin has blood on it, and wiping it off.

use glam::Vec3;

use super::{Cause, Mark, Marks};
use crate::Region;
use crate::gore::poses::PosedFigure;

/// About how many triangles of a figure are looked at.
const SAMPLES: usize = 3000;
/// The share of skin that the densest spatter covers, and that runs do under their patch.
const SPATTER_COVER: f32 = 0.1;
const RUN_COVER: f32 = 0.2;
/// The radius of the blood that stays round an open wound that is wiped, in its half widths.
const RIM: f32 = 0.9;

impl Mark {
    /// Roughly the share that it covers of the skin at a point with some normal.
    fn cover(&self, rest: Vec3, normal: Vec3) -> f32 {
        let offset = rest - self.point.rest;
        let below = offset.dot(self.down);
        let aside = offset.reject_from_normalized(self.down).length();
        let faces = self.is_ring() || normal.dot(self.point.normal) > 0.0;
        match self.cause {
            _ if !faces => 0.0,
            Cause::Spatter => SPATTER_COVER * self.run * f32::from(offset.length() < self.radius),
            _ if self.is_ring() && aside < 1.8 * self.radius && below.abs() < 0.5 * self.radius => 1.0,
            _ if !self.is_ring() && offset.distance(self.down * 0.25 * self.radius) < 0.8 * self.radius => 1.0,
            _ => RUN_COVER * f32::from((0.0..self.radius + self.run).contains(&below) && aside < self.radius * 1.2),
        }
    }
}

impl Marks {
    /// The square metres of a figure's rest space that have blood on them, and of all its skin.
    pub fn bloodied(&self, figure: &PosedFigure) -> [f32; 2] {
        let mesh = figure.model.mesh();
        let stride = mesh.indices().len() / 3 / SAMPLES + 1;
        let mut sums = [0.0; 2];
        for range in mesh.skin_ranges(figure.segments) {
            let corners = mesh.indices()[range.start as usize..range.end as usize].as_chunks::<3>().0;
            for triangle in corners.iter().step_by(stride) {
                let [a, b, c] = triangle.map(|index| Vec3::from(mesh.vertices()[index as usize].position));
                let rest = (a + b + c) / 3.0;
                let normal = (b - a).cross(c - a) / 2.0;
                if figure.portion.keeps(mesh.segment_of[triangle[0] as usize], rest) {
                    let is_smirched =
                        self.smirches.iter().any(|smirch| smirch.covers(rest) && figure.has(&smirch.point));
                    let cover =
                        self.list.iter().map(|mark| mark.cover(rest, normal)).fold(f32::from(is_smirched), f32::max);
                    sums = [sums[0] + cover * normal.length(), sums[1] + normal.length()];
                }
            }
        }
        sums
    }

    /// Wipes off the marks whose middles are in a region, and returns their litres. Wounds stay open.
    pub fn wipe(&mut self, region: Region, figures: &[PosedFigure]) -> f32 {
        let is_inside = |point: &crate::anatomy::SkinPoint| {
            figures.iter().any(|figure| figure.has(point) && region.contains(point.posed(&figure.bones).0))
        };
        let count = self.list.len() + self.smirches.len();
        let mut wiped = self.smirches.extract_if(.., |smirch| is_inside(&smirch.point)).count();
        self.list.retain_mut(|mark| {
            if !is_inside(&mark.point) {
                return true;
            }
            wiped += 1;
            mark.run = 0.0;
            mark.radius = mark.wound.map_or(mark.radius, |wound| mark.radius.min(wound.size[1] * RIM));
            mark.wound.is_some() || mark.is_ring()
        });
        let litres = self.litres * wiped as f32 / count.max(1) as f32;
        self.litres -= litres;
        litres
    }
}
