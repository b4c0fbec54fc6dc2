//! Turns edges and slides vertices until they follow the creases and the borders of colour, and slivers are gone.

use super::{Mesh, edges, settle};
use crate::field::Field;
use crate::paint;
use glam::Vec3;
use std::collections::BTreeMap;

/// How far a vertex tries to move in each round, as a share of the way to a neighbour.
const STEPS: [f32; 8] = [0.3, 0.3, 0.2, 0.2, 0.12, 0.12, 0.06, 0.06];
const SMEAR_COST: f32 = 9.0;
const LENGTH_COST: f32 = 0.02;
const FOLD_COST: f32 = 6.0;

#[derive(Clone, Copy)]
struct Sample {
    position: Vec3,
    normal: Vec3,
    colour: Vec3,
}

impl Sample {
    fn at(field: &impl Field, position: Vec3) -> Self {
        Self { position, normal: field.gradient(position, 1.0).normalize_or_zero(), colour: paint::skin(position) }
    }
}

/// How badly a triangle stands for the surface under it.
fn misfit(corners: [Sample; 3]) -> f32 {
    let [a, b, c] = corners;
    let (facing, twice_area) = (b.position - a.position).cross(c.position - a.position).normalize_and_length();
    let (mut tilt, mut fold, mut smear, mut lengths) = (0.0, 0.0, 0.0, 0.0);
    for (from, to) in [(a, b), (b, c), (c, a)] {
        tilt += from.normal.distance_squared(facing);
        fold += (0.4 - from.normal.dot(facing)).max(0.0);
        smear += paint::skin(from.position.midpoint(to.position)).distance_squared(from.colour.midpoint(to.colour));
        lengths += from.position.distance_squared(to.position);
    }
    let weight = 0.25 * twice_area + 0.07 * lengths;
    weight * (tilt + FOLD_COST * fold + SMEAR_COST * smear) + LENGTH_COST * lengths
}

fn total_misfit(samples: &[Sample], triangles: &[[u32; 3]]) -> f32 {
    triangles.iter().map(|triangle| misfit(triangle.map(|i| samples[i as usize]))).sum()
}

fn flip_edges(triangles: &mut [[u32; 3]], samples: &[Sample]) {
    let mut owners = BTreeMap::new();
    for (i, &triangle) in triangles.iter().enumerate() {
        owners.extend(edges(triangle).map(|edge| (edge, i)));
    }
    // An inner edge on the plane of symmetry would coincide with its mirror image.
    let on_seam = |ends: [u32; 2]| ends.iter().all(|&i| samples[i as usize].position.x == 0.0);
    for (a, b) in owners.keys().copied().filter(|(a, b)| a < b).collect::<Vec<_>>() {
        let (Some(&left), Some(&right)) = (owners.get(&(a, b)), owners.get(&(b, a))) else { continue };
        let old = [triangles[left], triangles[right]];
        let [c, d] = old.map(|triangle| triangle.iter().sum::<u32>() - a - b);
        if owners.contains_key(&(c, d)) || owners.contains_key(&(d, c)) || on_seam([c, d]) {
            continue;
        }
        let new = [[a, d, c], [b, c, d]];
        if on_seam([a, b]) || total_misfit(samples, &new) < total_misfit(samples, &old) {
            owners.remove(&(a, b));
            owners.remove(&(b, a));
            for (i, triangle) in [left, right].into_iter().zip(new) {
                triangles[i] = triangle;
                owners.extend(edges(triangle).map(|edge| (edge, i)));
            }
        }
    }
}

/// Moves a vertex towards whichever neighbour best improves its `fan` of triangles, if any does.
fn slide(vertex: usize, fan: &[[u32; 3]], samples: &mut [Sample], field: &impl Field, step: f32) {
    let start = samples[vertex].position;
    let mut best = (total_misfit(samples, fan), samples[vertex]);
    let mut neighbours = fan.as_flattened().to_vec();
    neighbours.sort_unstable();
    neighbours.dedup();
    for neighbour in neighbours.into_iter().filter(|&i| i as usize != vertex) {
        let towards = samples[neighbour as usize].position;
        let p = settle(field, start.lerp(towards, step), 3.0);
        let keeps_its_side = if start.x == 0.0 { towards.x == 0.0 } else { p.x > 0.3 };
        if keeps_its_side && field.distance(p).abs() < 0.3 {
            samples[vertex] = Sample::at(field, if start.x == 0.0 { p.with_x(0.0) } else { p });
            let cost = total_misfit(samples, fan);
            if cost < best.0 {
                best = (cost, samples[vertex]);
            }
        }
    }
    samples[vertex] = best.1;
}

pub fn improve(mesh: &mut Mesh, pinned: &[bool], field: &impl Field) {
    let mut samples: Vec<_> = mesh.positions.iter().map(|&p| Sample::at(field, p)).collect();
    for step in STEPS {
        flip_edges(&mut mesh.triangles, &samples);
        for (vertex, fan) in mesh.fans().iter().enumerate().filter(|&(vertex, _)| !pinned[vertex]) {
            slide(vertex, fan, &mut samples, field, step);
        }
    }
    flip_edges(&mut mesh.triangles, &samples);
    mesh.positions = samples.iter().map(|sample| sample.position).collect();
}
