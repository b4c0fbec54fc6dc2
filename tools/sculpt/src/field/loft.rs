//! A solid swept along y through measured cross-sections, which fixes a part's silhouette from front and side.

use super::{Field, spline};
use glam::{FloatExt, Vec3, vec3};

/// Height, least x, greatest x, least z, greatest z, and squareness in percent (0 is an ellipse).
pub type SectionRow = [i32; 6];

#[derive(Clone, Copy)]
struct Section {
    centre: Vec3,
    inverse_radii: Vec3,
    squareness: f32,
}

pub struct Loft {
    /// One for each millimetre from `bottom` to `top`.
    sections: Vec<Section>,
    bottom: f32,
    top: f32,
    /// Heights of the domes that close the bottom and the top.
    domes: [f32; 2],
}

impl Loft {
    /// `rows` run upwards.
    pub fn new(rows: &[SectionRow], domes: [i32; 2]) -> Self {
        let (bottom, top) = (rows[0][0], rows[rows.len() - 1][0]);
        let rows: Vec<_> = rows.iter().map(|row| row.map(|v| v as f32)).collect();
        let section = |y: i32| {
            let [_, x0, x1, z0, z1, squareness] = spline(&rows, y as f32);
            Section {
                centre: 0.5 * vec3(x0 + x1, 0.0, z0 + z1),
                inverse_radii: vec3(2.0 / (x1 - x0), 0.0, 2.0 / (z1 - z0)),
                squareness: squareness / 100.0,
            }
        };
        let sections = (bottom..=top + 1).map(section).collect();
        Self { sections, bottom: bottom as f32, top: top as f32, domes: domes.map(|v| v as f32) }
    }

    /// The distance if the section at height `y` did not taper.
    fn untapered(&self, p: Vec3, y: f32) -> f32 {
        let along = y.clamp(self.bottom, self.top) - self.bottom;
        let (i, t) = (along as usize, along - (along as usize) as f32);
        let (a, b) = (self.sections[i], self.sections[i + 1]);
        let centre = a.centre.lerp(b.centre, t).with_y(p.y.clamp(self.bottom, self.top));
        let scale = a.inverse_radii.lerp(b.inverse_radii, t).with_y(1.0 / self.domes[usize::from(p.y > self.top)]);
        let q = (p - centre) * scale + 1e-6;
        let s = q * q;
        let across = (s.x + s.z).lerp((s.x * s.x + s.z * s.z).sqrt(), a.squareness.lerp(b.squareness, t));
        ((across + s.y).sqrt() - 1.0) * q.length() / (q * scale).length()
    }
}

impl Field for Loft {
    fn distance(&self, p: Vec3) -> f32 {
        let distance = self.untapered(p, p.y);
        let taper = (self.untapered(p, p.y + 12.0) - self.untapered(p, p.y - 12.0)) / 24.0;
        distance / (1.0 + taper * taper).sqrt().min(2.0)
    }
}
