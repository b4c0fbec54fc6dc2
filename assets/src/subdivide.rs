//! A finer copy of a mesh, for measuring bodies with as many triangles as a game's.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use gristle_core::{ModelDesc, Vertex};

/// Splits each triangle into four. A new vertex has the bones of one end of its edge.
pub(crate) fn subdivide(desc: &mut ModelDesc) {
    let mut middles = BTreeMap::new();
    for part in &mut desc.parts {
        let mut middle = |from: u32, to: u32| {
            *middles.entry([from.min(to), from.max(to)]).or_insert_with(|| {
                desc.vertices.push(between(desc.vertices[from as usize], desc.vertices[to as usize]));
                desc.vertices.len() as u32 - 1
            })
        };
        let quarters = |&[a, b, c]: &[u32; 3]| {
            let [ab, bc, ca] = [middle(a, b), middle(b, c), middle(c, a)];
            [[a, ab, ca], [ab, b, bc], [ca, bc, c], [ab, bc, ca]]
        };
        part.triangles = part.triangles.iter().flat_map(quarters).collect();
    }
}

fn between(a: Vertex, b: Vertex) -> Vertex {
    // The two sides of a seam have vertices of their own, and must choose the same end.
    let mut middle = if a.position < b.position { a } else { b };
    middle.position = Vec3::from(a.position).midpoint(b.position.into()).into();
    middle.normal = (Vec3::from(a.normal) + Vec3::from(b.normal)).normalize_or(a.normal.into()).into();
    middle.color = Vec3::from(a.color).midpoint(b.color.into()).into();
    middle.uv = Vec2::from(a.uv).midpoint(b.uv.into()).into();
    middle
}
