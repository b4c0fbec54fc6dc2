//! A stand-in for a body of which the host knows only where it is and which way it faces.

use std::f32::consts::{PI, TAU};

use glam::Vec3;

use crate::{Bone, Material, MeshPart, ModelDesc, Vertex};

impl ModelDesc {
    /// An upright capsule of one bone, whose marks are painted [by depth](Self::by_depth).
    pub fn upright(height: f32, radius: f32) -> Self {
        const ROWS: u32 = 48;
        const COLUMNS: u32 = 40;
        let radius = radius.min(height / 2.0);
        let (dome, straight) = (radius * PI / 2.0, height - 2.0 * radius);
        let vertex = |row: u32, column: u32| {
            let along = (2.0 * dome + straight) * row as f32 / ROWS as f32;
            let risen = (along - dome).max(0.0).min(straight);
            let (ring, down) = libm::sincosf((along - risen) / radius);
            let (sin, cos) = libm::sincosf(TAU * column as f32 / COLUMNS as f32);
            let normal = Vec3::new(sin * ring, -down, cos * ring);
            Vertex::new(Vec3::Y * (radius + risen) + normal * radius, normal, [0; 4], [1.0, 0.0, 0.0, 0.0])
        };
        let grid = |rows: u32| (0..rows).flat_map(|row| (0..COLUMNS).map(move |column| (row, column)));
        let triangles = grid(ROWS).flat_map(|(row, column)| {
            let [a, b] = [column, (column + 1) % COLUMNS].map(|column| row * COLUMNS + column);
            [[a, b, a + COLUMNS], [b, b + COLUMNS, a + COLUMNS]]
        });
        Self {
            bones: vec![Bone {
                name: "body".into(),
                parent: None,
                translation: [0.0; 3],
                rotation: [0.0, 0.0, 0.0, 1.0],
                scale: [1.0; 3],
            }],
            vertices: grid(ROWS + 1).map(|(row, column)| vertex(row, column)).collect(),
            parts: vec![MeshPart::new(triangles.collect(), Material::default())],
            by_depth: true,
            ..Self::default()
        }
    }
}
