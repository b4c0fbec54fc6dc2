//! The space that a body fills, as a grid of depths under its skin.
//!
//! A game's character is seldom one closed surface: its clothes overlap, and have open hems. So each point of the grid is
//! looked at from six sides, which vote on whether it is inside.

use std::collections::VecDeque;

use glam::{UVec3, Vec3};

use crate::math::Bounds;

/// The most points in a grid, and along its longest side.
const MOST_POINTS: f32 = 240_000.0;
const MOST_ALONG: f32 = 150.0;
/// Cells round the body, in which depths are below 0. The fraction keeps the grid's lines off a mesh's mirror seam.
const BORDER: f32 = 2.137;
/// A depth is a byte, with this many levels to a cell and this level at the skin.
pub(crate) const LEVELS_PER_CELL: u32 = 16;
pub(crate) const SKIN_LEVEL: u32 = 32;

#[derive(Debug)]
pub(crate) struct Solid {
    /// Where its first point is, in rest space.
    pub origin: Vec3,
    /// Metres from one point to the next.
    pub cell: f32,
    pub size: UVec3,
    /// With x running fastest, and z slowest.
    pub depths: Vec<u8>,
}

/// A point of the grid that is inside the body.
pub(super) struct Inside {
    pub index: usize,
    pub rest: Vec3,
    /// A vertex of the skin that is nearest to it.
    pub vertex: usize,
}

/// Where a line of the grid goes through a triangle.
struct Crossing {
    /// The index of the line's first point.
    line: usize,
    /// Cells along the line.
    at: f32,
    normal: Vec3,
    vertex: usize,
}

/// The nearest point of the skin that is known, in cells.
#[derive(Clone, Copy)]
struct Foot {
    at: Vec3,
    vertex: usize,
}

impl Solid {
    /// Fills some triangles, which are anticlockwise from outside.
    pub(super) fn new(position: impl Fn(usize) -> Vec3, triangles: &[[usize; 3]]) -> (Self, Vec<Inside>) {
        let bounds = Bounds::of(triangles.as_flattened().iter().map(|&vertex| position(vertex))).with(Vec3::ZERO);
        let extent = bounds.half() * 2.0;
        let cell = libm::cbrtf(extent.element_product() / MOST_POINTS).max(extent.max_element() / MOST_ALONG).max(1e-6);
        let size = (extent / cell + 2.0 * BORDER).ceil().as_uvec3() + 1;
        let mut solid = Self { origin: bounds.min - BORDER * cell, cell, size, depths: Vec::new() };
        let crossings = solid.crossings(position, triangles);
        let is_inside = solid.vote(&crossings);
        let inside = solid.measure(&crossings, &is_inside);
        (solid, inside)
    }

    fn strides(&self) -> [usize; 3] {
        [1, self.size.x as usize, (self.size.x * self.size.y) as usize]
    }

    fn point(&self, index: usize) -> Vec3 {
        let index = index as u32;
        let row = index / self.size.x;
        UVec3::new(index % self.size.x, row % self.size.y, row / self.size.y).as_vec3()
    }

    /// Those of the lines along each axis, in order.
    fn crossings(&self, position: impl Fn(usize) -> Vec3, triangles: &[[usize; 3]]) -> [Vec<Crossing>; 3] {
        let strides = self.strides();
        let mut all: [Vec<Crossing>; 3] = Default::default();
        for triangle in triangles {
            let [a, b, c] = triangle.map(|vertex| (position(vertex) - self.origin) / self.cell);
            let area = (b - a).cross(c - a);
            let first = a.min(b).min(c).ceil().as_uvec3();
            let last = a.max(b).max(c).as_uvec3().min(self.size - 1);
            for (axis, crossings) in all.iter_mut().enumerate().filter(|(axis, _)| area[*axis] != 0.0) {
                let [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
                for (i, j) in (first[u]..=last[u]).flat_map(|i| (first[v]..=last[v]).map(move |j| (i, j))) {
                    let share = |p: Vec3, q: Vec3| {
                        ((p[u] - i as f32) * (q[v] - j as f32) - (p[v] - j as f32) * (q[u] - i as f32)) / area[axis]
                    };
                    let shares = Vec3::new(share(b, c), share(c, a), share(a, b));
                    if shares.min_element() >= 0.0 {
                        crossings.push(Crossing {
                            line: i as usize * strides[u] + j as usize * strides[v],
                            at: shares
                                .dot(Vec3::new(a[axis], b[axis], c[axis]))
                                .clamp(1.0, self.size[axis] as f32 - 2.0),
                            normal: area.normalize_or_zero(),
                            vertex: triangle[shares.max_position()],
                        });
                    }
                }
            }
        }
        all.iter_mut().for_each(|list| list.sort_by(|a, b| a.line.cmp(&b.line).then(a.at.total_cmp(&b.at))));
        all
    }

    /// A point is inside if it is behind more fronts than backs from most sides, or is hidden from all six.
    fn vote(&self, crossings: &[Vec<Crossing>; 3]) -> Vec<bool> {
        const MAJORITY: u8 = 4;
        /// What being hidden from both ends of a line adds. It is more than all the votes.
        const HIDDEN: u8 = 8;
        let mut votes = vec![0_u8; self.size.element_product() as usize];
        for (axis, stride) in self.strides().into_iter().enumerate() {
            let enters = |crossing: &Crossing| if crossing.normal[axis] < 0.0 { 1 } else { -1 };
            for line in crossings[axis].chunk_by(|a, b| a.line == b.line) {
                let total: i32 = line.iter().map(enters).sum();
                let mut winding = 0;
                for [from, to] in line.array_windows() {
                    winding += enters(from);
                    let vote = HIDDEN + u8::from(winding > 0) + u8::from(winding > total);
                    (from.at as usize + 1..=to.at as usize).for_each(|step| votes[from.line + step * stride] += vote);
                }
            }
        }
        votes.into_iter().map(|vote| vote >= 3 * HIDDEN || vote % HIDDEN >= MAJORITY).collect()
    }

    /// Fills in the depths: beside the skin from its triangles' planes, and further off from those points.
    fn measure(&mut self, crossings: &[Vec<Crossing>; 3], is_inside: &[bool]) -> Vec<Inside> {
        const UNKNOWN: u32 = u32::MAX;
        let strides = self.strides();
        let mut feet: Vec<Foot> = Vec::new();
        let mut foot_of = vec![UNKNOWN; is_inside.len()];
        let mut known = VecDeque::new();
        for (axis, crossing) in (0..3).flat_map(|axis| crossings[axis].iter().map(move |crossing| (axis, crossing))) {
            let pair = [0, 1].map(|step| crossing.line + (crossing.at as usize + step) * strides[axis]);
            for index in pair.into_iter().filter(|_| is_inside[pair[0]] != is_inside[pair[1]]) {
                let point = self.point(index);
                let at = point + crossing.normal * crossing.normal[axis] * (crossing.at - point[axis]);
                let foot = Foot { at, vertex: crossing.vertex };
                match feet.get_mut(foot_of[index] as usize) {
                    Some(old) if old.at.distance_squared(point) > at.distance_squared(point) => *old = foot,
                    Some(_) => {}
                    None => {
                        foot_of[index] = feet.len() as u32;
                        feet.push(foot);
                        known.push_back(index);
                    }
                }
            }
        }
        self.depths = is_inside.iter().map(|&is_inside| if is_inside { SKIN_LEVEL as u8 } else { 0 }).collect();
        let mut inside = Vec::new();
        let beside_skin = known.len();
        for turn in 0.. {
            let Some(index) = known.pop_front() else { break };
            let point = self.point(index);
            let neighbours = strides.into_iter().flat_map(|stride| [index.wrapping_sub(stride), index + stride]);
            let neighbours = neighbours.filter(|&other| is_inside.get(other) == Some(&is_inside[index]));
            let gap = |foot: &u32| feet[*foot as usize].at.distance_squared(point);
            if turn >= beside_skin {
                let offered = neighbours.clone().map(|other| foot_of[other]).filter(|&foot| foot != UNKNOWN);
                foot_of[index] = offered.min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(foot_of[index]);
            }
            let levels = gap(&foot_of[index]).sqrt() * LEVELS_PER_CELL as f32;
            self.depths[index] = (SKIN_LEVEL as f32 + 0.5 + if is_inside[index] { levels } else { -levels }) as u8;
            if is_inside[index] {
                let vertex = feet[foot_of[index] as usize].vertex;
                inside.push(Inside { index, rest: self.origin + point * self.cell, vertex });
            }
            for other in neighbours.filter(|_| is_inside[index] || turn < beside_skin) {
                if foot_of[other] == UNKNOWN {
                    foot_of[other] = foot_of[index];
                    known.push_back(other);
                }
            }
        }
        inside
    }

    /// The volume that each point stands for.
    pub fn cell_litres(&self) -> f32 {
        self.cell * self.cell * self.cell * 1000.0
    }
}
