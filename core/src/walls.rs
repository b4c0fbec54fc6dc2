//! Keeps loose things on their own side of the level's surfaces.
//!
//! A level is loose triangles, so no point is inside it by itself. A point is on the wrong side when the straight path
//! to it, from a point that is known to be on the right side, meets a surface. That known point is its *anchor*: the
//! trunk that it came from, the joint that it hangs by, or the place where it was a step ago.

use glam::Vec3;

use crate::scenery::Probe;
use crate::{Cast, Scenery};

/// Metres from a surface within which a point is on it, and so on neither side.
const TOUCHING: f32 = 1e-3;
/// The most surfaces that push one thing at once: the three of a corner, and one more for a corner that is not square.
const MOST_SURFACES: usize = 4;
/// Metres between two faces below which the space between them is taken for the inside of a wall.
const THICKEST_WALL: f32 = 0.25;
/// The most metres under the ground from which something is brought up.
const DEEPEST_BURIAL: f32 = 1.0;
/// Metres of empty space under a point that mean that it is beneath the whole level.
const BOTTOMLESS: f32 = 100.0;

/// Where [`confine`] puts a ball.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Confined {
    /// Its centre.
    pub at: [f32; 3],
    /// The normal of the last surface that pushed it, if any did. Take the velocity into that surface away.
    pub normal: Option<[f32; 3]>,
}

/// How [`way_out`] moves a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WayOut {
    /// What to add to its position.
    pub shift: [f32; 3],
    /// Whether all of it is then on the right side. A shape that is wider than its gap is not.
    pub is_clear: bool,
}

/// Brings a ball at `path.to` back to the side of the level that `path.from` is on, straight out of each surface
/// between the two, until it is `path.radius` clear of them. It asks the scenery only for rays.
pub fn confine(scenery: &dyn Scenery, path: Cast) -> Confined {
    Probe::new(scenery).confine(path)
}

/// Finds the move that brings a rigid shape to the side of the level that `anchor` is on. The shape is given as paths
/// inside it, each of which starts where the first starts, or on an earlier one. Each is [confined](confine).
pub fn way_out(scenery: &dyn Scenery, anchor: impl Into<[f32; 3]>, shape: &[Cast]) -> WayOut {
    Probe::new(scenery).way_out(Vec3::from(anchor.into()), shape)
}

/// Makes an anchor of a point that may itself be badly placed. One that is on or under the ground comes up, and one
/// inside a wall comes out of the nearer face. Any other stays where it is.
pub fn in_the_open(scenery: &dyn Scenery, point: impl Into<[f32; 3]>) -> [f32; 3] {
    Probe::new(scenery).in_the_open(Vec3::from(point.into())).into()
}

/// Whether no surface stands between two points. A surface that `source` lies on hides nothing from it.
pub fn in_sight(scenery: &dyn Scenery, source: impl Into<[f32; 3]>, target: impl Into<[f32; 3]>) -> bool {
    Probe::new(scenery).in_sight(Vec3::from(source.into()), Vec3::from(target.into()))
}

/// The plane of a surface, where a ray met it.
#[derive(Clone, Copy)]
struct Face {
    at: Vec3,
    /// Towards the ray's start.
    normal: Vec3,
}

impl Face {
    /// How far in front of it a point is.
    fn height_of(self, point: Vec3) -> f32 {
        (point - self.at).dot(self.normal)
    }
}

/// [`TOUCHING`], or more where single precision cannot tell that much apart.
fn touching_at(point: Vec3) -> f32 {
    TOUCHING.max(point.abs().max_element() * 4.0 * f32::EPSILON)
}

/// Once the budget of casts is spent, nothing is in the way of anything.
impl Probe<'_> {
    fn face_between(&mut self, from: Vec3, to: Vec3) -> Option<Face> {
        (from != to && (to - from).is_finite()).then_some(())?;
        let ray = Cast::ray(from, to);
        let hit = self.one(ray)??;
        Some(Face { at: ray.point(hit.share).into(), normal: hit.normal.into() })
    }

    /// As [`confine`].
    pub fn confine(&mut self, path: Cast) -> Confined {
        let anchor = Vec3::from(path.from);
        let clearance = path.radius.max(touching_at(anchor));
        let mut at = Vec3::from(path.to);
        let mut normal = None;
        for _ in 0..MOST_SURFACES {
            // A ray that reaches one radius further stands in for the ball, at a fraction of the cost.
            let ahead = at + (at - anchor).normalize_or_zero() * clearance;
            let face = self.face_between(anchor, ahead);
            // A ball that has just been pushed clear is left alone, whichever way the rounding went.
            let Some(face) = face.filter(|face| face.height_of(at) < clearance * 0.9) else {
                return Confined { at: at.into(), normal };
            };
            at += face.normal * (clearance - face.height_of(at));
            normal = Some(face.normal.into());
        }
        let is_wedged = self.face_between(anchor, at).is_some();
        Confined { at: if is_wedged { path.from } else { at.into() }, normal }
    }

    /// As [`way_out`].
    pub fn way_out(&mut self, anchor: Vec3, shape: &[Cast]) -> WayOut {
        let Some(first) = shape.first() else { return WayOut { shift: [0.0; 3], is_clear: true } };
        let start = Vec3::from(first.from);
        let mut root = Vec3::from(self.confine(Cast { radius: first.radius, ..Cast::ray(anchor, start) }).at);
        let mut is_clear = false;
        for _ in 0..MOST_SURFACES {
            is_clear = true;
            for path in shape {
                let [from, to] = [path.from, path.to].map(|end| Vec3::from(end) + (root - start));
                let end = self.confine(Cast { radius: path.radius, ..Cast::ray(from, to) });
                if end.normal.is_some() {
                    // Leaving one wall must not take the root through another.
                    root = self.confine(Cast::ray(root, root + (Vec3::from(end.at) - to))).at.into();
                    is_clear = false;
                }
            }
            if is_clear {
                break;
            }
        }
        WayOut { shift: (root - start).into(), is_clear }
    }

    /// As [`in_the_open`].
    pub fn in_the_open(&mut self, point: Vec3) -> Vec3 {
        let above = self.out_of_the_ground(point).unwrap_or(point);
        self.out_of_a_wall(above).unwrap_or(above)
    }

    fn out_of_the_ground(&mut self, point: Vec3) -> Option<Vec3> {
        let under = point - Vec3::Y * touching_at(point);
        let roof = self.face_between(under, point + Vec3::Y * DEEPEST_BURIAL)?;
        let depth = roof.at.y - point.y;
        let is_buried = depth < touching_at(point)
            || self
                .face_between(under, point - Vec3::Y * BOTTOMLESS)
                .is_none_or(|below| roof.at.y - below.at.y < THICKEST_WALL);
        is_buried.then_some(())?;
        // Under a floor that has a thickness, the first face is its underside.
        let over = roof.at + Vec3::Y * touching_at(roof.at);
        let top = self.face_between(over, over + Vec3::Y * THICKEST_WALL);
        self.beyond(top.unwrap_or(roof))
    }

    fn out_of_a_wall(&mut self, point: Vec3) -> Option<Vec3> {
        let ways = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z];
        let faces = ways.into_iter().filter_map(|way| self.face_between(point, point + way * THICKEST_WALL));
        let upright = faces.filter(|face| face.normal.y.abs() < std::f32::consts::FRAC_1_SQRT_2);
        let nearest = upright.min_by(|a, b| a.height_of(point).total_cmp(&b.height_of(point)))?;
        let inside = nearest.at + nearest.normal * touching_at(point);
        self.face_between(inside, inside + nearest.normal * THICKEST_WALL)?;
        self.beyond(nearest)
    }

    /// The point just behind a face, if there is more room there than inside a wall.
    fn beyond(&mut self, face: Face) -> Option<Vec3> {
        let outside = face.at - face.normal * 2.0 * touching_at(face.at);
        self.face_between(outside, outside - face.normal * THICKEST_WALL).is_none().then_some(outside)
    }

    /// As [`in_sight`].
    pub fn in_sight(&mut self, source: Vec3, target: Vec3) -> bool {
        self.face_between(target, source).is_none_or(|face| face.height_of(source).abs() < touching_at(source))
    }
}
