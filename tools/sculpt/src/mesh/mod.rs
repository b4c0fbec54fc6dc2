//! From a field to a closed triangle mesh, in millimetres.

mod cut;
mod extract;
mod fit;
mod pin;
mod simplify;

use crate::anatomy::Body;
use crate::field::Field;
use glam::Vec3;
use std::collections::BTreeMap;

pub struct Mesh {
    pub positions: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
}

/// The directed edges of a triangle.
pub fn edges([a, b, c]: [u32; 3]) -> [(u32, u32); 3] {
    [(a, b), (b, c), (c, a)]
}

impl Mesh {
    /// The left half of the body, open along x = 0.
    pub fn left_half(body: &Body, triangles: usize) -> Self {
        let mut dense = extract::extract(body);
        let pinned = pin::pin_landmarks(&mut dense, body);
        let (triangles, kept) = compact(&simplify::simplify(&dense, &pinned, body, triangles));
        let (positions, pinned): (_, Vec<_>) = kept.iter().map(|&i| (dense.positions[i], pinned[i])).unzip();
        let mut mesh = Self { positions, triangles };
        fit::improve(&mut mesh, &pinned, body);
        mesh
    }

    /// Closes a left half with its mirror image.
    pub fn mirror(&mut self) {
        let mut twins = Vec::new();
        for i in 0..self.positions.len() {
            let p = self.positions[i];
            twins.push(if p.x == 0.0 { i as u32 } else { self.add(p.with_x(-p.x)) });
        }
        let mirrored: Vec<_> = self.triangles.iter().map(|&[a, b, c]| [a, c, b].map(|i| twins[i as usize])).collect();
        self.triangles.extend(mirrored);
    }

    pub fn add(&mut self, position: Vec3) -> u32 {
        self.positions.push(position);
        self.positions.len() as u32 - 1
    }

    pub fn corners(&self, triangle: [u32; 3]) -> [Vec3; 3] {
        triangle.map(|i| self.positions[i as usize])
    }

    /// The triangles round each vertex.
    fn fans(&self) -> Vec<Vec<[u32; 3]>> {
        let mut fans = vec![Vec::new(); self.positions.len()];
        for &triangle in &self.triangles {
            for i in triangle {
                fans[i as usize].push(triangle);
            }
        }
        fans
    }

    /// The field's normals, each averaged over a reach that suits the triangles round its vertex.
    pub fn normals(&self, field: &impl Field) -> Vec<Vec3> {
        let normal = |(&p, fan): (&Vec3, Vec<[u32; 3]>)| {
            let lengths: f32 = fan.iter().flat_map(|&triangle| self.corners(triangle)).map(|q| q.distance(p)).sum();
            let edge = lengths / (2 * fan.len()) as f32;
            field.gradient(p, (0.3 * edge).clamp(0.8, 8.0)).normalize_or(Vec3::Y)
        };
        self.positions.iter().zip(self.fans()).map(normal).collect()
    }

    /// Averages a value for each vertex with its neighbours'.
    pub fn blur(&self, values: &[f32]) -> Vec<f32> {
        let mean = |fan: &[u32]| fan.iter().map(|&i| values[i as usize]).sum::<f32>() / fan.len() as f32;
        self.fans().iter().map(|fan| mean(fan.as_flattened())).collect()
    }
}

/// One Newton step towards the surface, of at most `limit`.
fn settle(field: &impl Field, p: Vec3, limit: f32) -> Vec3 {
    let gradient = field.gradient(p, 0.5);
    p - (gradient * field.distance(p) / gradient.length_squared().max(0.1)).clamp_length_max(limit)
}

/// Renumbers triangles to use only the vertices they need, and lists those vertices' old numbers.
pub fn compact(triangles: &[[u32; 3]]) -> (Vec<[u32; 3]>, Vec<usize>) {
    let mut numbers = BTreeMap::new();
    let mut kept = Vec::new();
    let mut renumber = |old: u32| {
        *numbers.entry(old).or_insert_with(|| {
            kept.push(old as usize);
            kept.len() as u32 - 1
        })
    };
    (triangles.iter().map(|triangle| triangle.map(&mut renumber)).collect(), kept)
}
