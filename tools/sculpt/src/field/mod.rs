//! Sculpting tools. Distances are in millimetres and negative inside.

mod clay;
mod loft;
mod relief;

pub use clay::Clay;
pub use loft::Loft;
pub use relief::Relief;

use glam::Vec3;

/// A solid given by its approximate signed distance.
pub trait Field {
    fn distance(&self, p: Vec3) -> f32;

    /// The gradient averaged over `reach`, so that detail a mesh cannot hold does not speckle it.
    fn gradient(&self, p: Vec3, reach: f32) -> Vec3 {
        let slope = |axis: Vec3| self.distance(p + axis * reach) - self.distance(p - axis * reach);
        Vec3::from(Vec3::AXES.map(slope)) / (2.0 * reach)
    }
}

/// A point from whole millimetres, which keeps tables of landmarks readable.
pub const fn at(x: i32, y: i32, z: i32) -> Vec3 {
    Vec3::new(x as f32, y as f32, z as f32)
}

/// The union of two solids, filleted where their distances are within `blend` of each other.
pub fn join(a: f32, b: f32, blend: f32) -> f32 {
    let h = (1.0 - (a - b).abs() / blend).max(0.0);
    a.min(b) - h * h * h * blend / 6.0
}

/// The intersection of two solids, with its edge rounded.
pub fn intersect(a: f32, b: f32, blend: f32) -> f32 {
    -join(-a, -b, blend)
}

/// Eases from 0 at `from` to 1 at `to`; either may be the larger.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A bell that is 1 at the centre and 0 from a squared distance of 1.
pub fn bell(distance_squared: f32) -> f32 {
    let h = (1.0 - distance_squared).max(0.0);
    h * h * h
}

/// A smooth curve through rows sorted by their first column, level at both ends.
pub fn spline<const N: usize>(rows: &[[f32; N]], key: f32) -> [f32; N] {
    let last = rows.len() - 1;
    let i = rows.partition_point(|row| row[0] <= key).clamp(1, last) - 1;
    let span = rows[i + 1][0] - rows[i][0];
    let t = ((key - rows[i][0]) / span).clamp(0.0, 1.0);
    let slope = |i: usize, column: usize| match i == 0 || i == last {
        true => 0.0,
        false => (rows[i + 1][column] - rows[i - 1][column]) / (rows[i + 1][0] - rows[i - 1][0]) * span,
    };
    std::array::from_fn(|c| {
        let (rise, from, to) = (rows[i + 1][c] - rows[i][c], slope(i, c), slope(i + 1, c));
        rows[i][c] + t * (from + t * (3.0 * rise - 2.0 * from - to + t * (from + to - 2.0 * rise)))
    })
}

/// The parabola through three points, which passes the middle one at `t` = 0.5.
fn arc([a, b, c]: [Vec3; 3], t: f32) -> Vec3 {
    let control = 2.0 * b - 0.5 * (a + c);
    a.lerp(control, t).lerp(control.lerp(c, t), t)
}
