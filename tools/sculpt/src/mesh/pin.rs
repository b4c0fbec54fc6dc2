//! Fixes vertices along the lips, eyelids and ears, lines too thin for the simplifier to keep whole by itself.

use super::{Mesh, settle};
use crate::anatomy::{ear, face, head};
use crate::field::Field;
use glam::{Vec2, Vec3};

/// The point of the face that is seen at `at` from the front.
fn project(field: &impl Field, at: Vec2) -> Vec3 {
    let mut ray = (0..1500).map(|step| head::ORIGIN + at.extend(130.0 - 0.05 * step as f32));
    ray.find(|&p| field.distance(p) < 0.0).expect("landmarks lie on the face")
}

/// Moves the nearest vertex onto each landmark, and says which vertices those are.
pub fn pin_landmarks(mesh: &mut Mesh, field: &impl Field) -> Vec<bool> {
    let mut pinned = vec![false; mesh.positions.len()];
    let on_ear = ear::landmarks().map(|p| (0..4).fold(head::ORIGIN + p, |p, _| settle(field, p, 1.0)));
    for landmark in face::landmarks().into_iter().map(|at| project(field, at)).chain(on_ear) {
        let free = (0..pinned.len()).filter(|&i| !pinned[i] && (mesh.positions[i].x == 0.0) == (landmark.x == 0.0));
        let distance = |&i: &usize| mesh.positions[i].distance_squared(landmark);
        let nearest = free.min_by(|a, b| distance(a).total_cmp(&distance(b))).expect("the mesh has vertices");
        mesh.positions[nearest] = landmark;
        pinned[nearest] = true;
    }
    pinned
}
