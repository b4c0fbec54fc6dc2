//! Gives a mesh a level ring of edges.

use super::{Mesh, edges};
use std::collections::BTreeMap;

/// A vertex this near the cut, as a share of an edge, moves onto it instead of leaving a sliver.
const SNAP: f32 = 0.3;

impl Mesh {
    /// Splits the triangles that cross `height`, where they are within `half_width` of the centre.
    pub fn cut(&mut self, height: f32, half_width: f32) {
        let crossing = |mesh: &Self, (a, b): (u32, u32)| {
            let (p, q) = (mesh.positions[a as usize], mesh.positions[b as usize]);
            let t = (height - p.y) / (q.y - p.y);
            ((p.y - height) * (q.y - height) < 0.0 && p.x.abs() < half_width).then(|| (t, p.lerp(q, t).with_y(height)))
        };
        let triangles = std::mem::take(&mut self.triangles);
        for (a, b) in triangles.iter().flat_map(|&triangle| edges(triangle)) {
            let stays_off_seam = self.positions[a as usize].x != 0.0 || self.positions[b as usize].x == 0.0;
            if let Some((_, p)) = crossing(self, (a, b)).filter(|&(t, _)| t < SNAP && stays_off_seam) {
                self.positions[a as usize] = p;
            }
        }
        let mut splits = BTreeMap::new();
        let mut pending = triangles;
        while let Some(triangle) = pending.pop() {
            match edges(triangle).into_iter().find_map(|edge| Some((edge, crossing(self, edge)?.1))) {
                None => self.triangles.push(triangle),
                Some(((a, b), p)) => {
                    let c = triangle.iter().sum::<u32>() - a - b;
                    let middle = *splits.entry((a.min(b), a.max(b))).or_insert_with(|| self.add(p));
                    pending.extend([[a, middle, c], [middle, b, c]]);
                }
            }
        }
    }
}
