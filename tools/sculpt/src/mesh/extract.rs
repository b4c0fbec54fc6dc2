//! Surface nets over the left half of a field, on a grid that is finest at the head and the hand.

use super::{Mesh, settle};
use crate::field::Field;
use fast_surface_nets::ndshape::{RuntimeShape, Shape};
use fast_surface_nets::{SurfaceNetsBuffer, surface_nets};
use glam::{FloatExt, UVec3, Vec3};

/// The most by which the sculpt's approximate distances are trusted to overstate.
const OVERSTATEMENT: f32 = 1.7;

struct Grid {
    /// The coordinates of the samples along each axis.
    axes: [Vec<f32>; 3],
    shape: RuntimeShape<u32, 3>,
    values: Vec<f32>,
    /// Where the field itself was sampled, as opposed to filled with a block's sign.
    sampled: Vec<UVec3>,
}

/// Coordinates from `start`, in runs given by their end and their spacing.
fn axis(start: f32, runs: &[(f32, f32)]) -> Vec<f32> {
    let next = |&at: &f32| runs.iter().find(|run| at < run.0).map(|run| at + run.1);
    std::iter::successors(Some(start), next).collect()
}

impl Grid {
    fn new() -> Self {
        // The first cells straddle x = 0, so that their vertices lie on the plane of symmetry.
        let axes = [
            axis(-0.75, &[(95.0, 1.5), (540.0, 3.5), (740.0, 2.0)]),
            axis(-7.0, &[(40.0, 2.5), (850.0, 4.0), (1030.0, 2.0), (1590.0, 3.5), (1715.0, 1.25), (1812.0, 3.0)]),
            axis(-160.0, &[(-40.0, 3.5), (125.0, 2.0), (195.0, 3.0)]),
        ];
        let shape = RuntimeShape::<u32, 3>::new(axes.each_ref().map(|axis| axis.len() as u32));
        Self { axes, values: vec![1.0; shape.usize()], shape, sampled: Vec::new() }
    }

    fn position(&self, cell: Vec3) -> Vec3 {
        Vec3::from(std::array::from_fn(|i| {
            let below = (cell[i] as usize).min(self.axes[i].len() - 2);
            self.axes[i][below].lerp(self.axes[i][below + 1], cell[i] - below as f32)
        }))
    }

    fn index(&self, cell: UVec3) -> usize {
        self.shape.linearize(cell.into()) as usize
    }

    /// Samples the block from `min` up to but excluding `max`, halving it only where the surface may be.
    fn sample(&mut self, field: &impl Field, min: UVec3, max: UVec3) {
        let size = max - min;
        let (low, high) = (self.position(min.as_vec3()), self.position((max - 1).as_vec3()));
        let distance = field.distance(low.midpoint(high));
        if size == UVec3::ONE {
            let index = self.index(min);
            self.values[index] = distance;
            self.sampled.push(min);
        } else if size.max_element() <= 16 && distance.abs() > OVERSTATEMENT * (0.5 * low.distance(high) + 3.0) {
            for (y, z) in (min.z..max.z).flat_map(|z| (min.y..max.y).map(move |y| (y, z))) {
                let row = self.index(UVec3::new(min.x, y, z));
                self.values[row..row + size.x as usize].fill(distance);
            }
        } else {
            let longest = size.max_position();
            let (mut lower_end, mut upper_start) = (max, min);
            lower_end[longest] = min[longest] + size[longest] / 2;
            upper_start[longest] = lower_end[longest];
            self.sample(field, min, lower_end);
            self.sample(field, upper_start, max);
        }
    }

    /// Fills in a sample of every cell that two sheets of surface cross, as one vertex would pinch them together.
    fn fill_pinches(&mut self) -> bool {
        let last = UVec3::from(self.shape.as_array()) - 1;
        let offsets = [0, 1, 2, 3, 4, 5, 6, 7].map(|i| self.index(UVec3::new(i & 1, i >> 1 & 1, i >> 2)));
        let pinched: [bool; 256] = std::array::from_fn(|inside| is_pinched(inside as u8));
        let mut changed = false;
        for &cell in self.sampled.iter().filter(|cell| cell.cmplt(last).all()) {
            let corners = offsets.map(|offset| self.index(cell) + offset);
            if pinched[(0..8).map(|i| usize::from(self.values[corners[i]] < 0.0) << i).sum::<usize>()] {
                let outside = corners.into_iter().filter(|&i| self.values[i] >= 0.0);
                let nearest = outside.min_by(|&a, &b| self.values[a].total_cmp(&self.values[b]));
                self.values[nearest.expect("a pinched cell has outside corners")] = -0.01;
                changed = true;
            }
        }
        changed
    }
}

/// Whether a cell with these corners inside has a chequered face, or just two opposite corners unlike the rest.
fn is_pinched(inside: u8) -> bool {
    const FACES: [[u8; 4]; 6] = [[0, 1, 3, 2], [4, 5, 7, 6], [0, 1, 5, 4], [2, 3, 7, 6], [0, 2, 6, 4], [1, 3, 7, 5]];
    let chequered = |face: &[u8; 4]| matches!(face.map(|i| inside >> i & 1), [0, 1, 0, 1] | [1, 0, 1, 0]);
    FACES.iter().any(chequered) || [0x81, 0x42, 0x24, 0x18].iter().any(|&pair| inside == pair || !inside == pair)
}

pub fn extract(field: &impl Field) -> Mesh {
    let mut grid = Grid::new();
    let size = UVec3::from(grid.shape.as_array());
    grid.sample(field, UVec3::ZERO, size);
    while grid.fill_pinches() {}
    let mut net = SurfaceNetsBuffer::default();
    surface_nets(&grid.values, &grid.shape, [0; 3], (size - 1).into(), &mut net);
    let place = |(&vertex, cell): (&[f32; 3], &[u32; 3])| {
        let p = settle(field, grid.position(vertex.into()), 0.5);
        p.with_x(if cell[0] == 0 { 0.0 } else { p.x.max(0.3) })
    };
    let positions = net.positions.iter().zip(&net.surface_points).map(place).collect();
    Mesh { positions, triangles: net.indices.as_chunks().0.to_vec() }
}
