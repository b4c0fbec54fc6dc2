//! Lumps blended onto a solid, or scooped out of it, in order.

use super::{intersect, join};
use glam::{FloatExt, Mat3, Quat, Vec3};

enum Shape {
    Ellipsoid { to_local: Mat3, radii: Vec3 },
    Rod { start: Vec3, span: Vec3, radii: [f32; 2] },
}

struct Lump {
    shape: Shape,
    centre: Vec3,
    bounding_radius: f32,
    /// Negative scoops.
    blend: f32,
}

impl Lump {
    fn distance(&self, p: Vec3) -> f32 {
        match self.shape {
            Shape::Ellipsoid { to_local, radii } => {
                let q = to_local * (p - self.centre) / radii + 1e-6;
                (q.length() - 1.0) * q.length() / (q / radii).length()
            }
            Shape::Rod { start, span, radii } => {
                let t = ((p - start).dot(span) / span.length_squared()).clamp(0.0, 1.0);
                p.distance(start + span * t) - radii[0].lerp(radii[1], t)
            }
        }
    }
}

/// Every method takes the width of its blend last; a negative one scoops the shape out.
#[derive(Default)]
pub struct Clay {
    lumps: Vec<Lump>,
}

impl Clay {
    /// An ellipsoid along the axes.
    pub fn ball(&mut self, centre: Vec3, radii: Vec3, blend: i32) {
        self.ellipsoid(centre, Quat::IDENTITY, radii, blend);
    }

    /// An ellipsoid from tip to tip, with the radii it would have in x and z if it stood upright.
    pub fn muscle(&mut self, a: Vec3, b: Vec3, [x, z]: [i32; 2], blend: i32) {
        let axis = (b - a).normalize();
        let turn = Quat::from_rotation_arc(Vec3::Y, axis * axis.y.signum());
        self.ellipsoid(a.midpoint(b), turn, Vec3::new(x as f32, 0.5 * a.distance(b), z as f32), blend);
    }

    /// A tapered capsule.
    pub fn rod(&mut self, start: Vec3, end: Vec3, radii: [f32; 2], blend: i32) {
        let bounding_radius = 0.5 * start.distance(end) + radii[0].max(radii[1]);
        let shape = Shape::Rod { start, span: end - start, radii };
        self.lumps.push(Lump { shape, centre: start.midpoint(end), bounding_radius, blend: blend as f32 });
    }

    fn ellipsoid(&mut self, centre: Vec3, turn: Quat, radii: Vec3, blend: i32) {
        let shape = Shape::Ellipsoid { to_local: Mat3::from_quat(turn.inverse()), radii };
        self.lumps.push(Lump { shape, centre, bounding_radius: radii.max_element(), blend: blend as f32 });
    }

    /// The distance at `p` once the lumps are worked into a solid whose distance there is `base`.
    pub fn apply(&self, p: Vec3, base: f32) -> f32 {
        self.lumps.iter().fold(base, |distance, lump| {
            let reach = lump.bounding_radius + 1.5 * (lump.blend.abs() + distance.abs());
            if p.distance_squared(lump.centre) > reach * reach {
                distance
            } else if lump.blend > 0.0 {
                join(distance, lump.distance(p), lump.blend)
            } else {
                intersect(distance, -lump.distance(p), -lump.blend)
            }
        })
    }
}
