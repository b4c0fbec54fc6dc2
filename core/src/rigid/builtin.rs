//! Gristle's own rigid meshes, made of a few kinds of solid. Lengths are metres.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::sync::Arc;

use glam::{Affine3A, Vec2, Vec3};

use super::RigidMesh;
use crate::{Material, MeshPart, Vertex};

/// A linear colour, a roughness and how much of a metal it is.
type Finish = ([f32; 3], f32, f32);

const STEEL: Finish = ([0.62, 0.63, 0.66], 0.32, 0.75);
const DARK_STEEL: Finish = ([0.16, 0.17, 0.19], 0.42, 0.6);
const BRASS: Finish = ([0.78, 0.56, 0.18], 0.35, 0.7);
const WOOD: Finish = ([0.3, 0.17, 0.07], 0.6, 0.0);
const FEATHER: Finish = ([0.8, 0.78, 0.7], 0.8, 0.0);
const BLACK: Finish = ([0.02, 0.02, 0.022], 0.5, 0.0);
const BOARD: Finish = ([0.015, 0.2, 0.06], 0.3, 0.0);
const PAINT: Finish = ([0.8, 0.55, 0.03], 0.4, 0.0);

#[derive(Default)]
struct Builder {
    vertices: Vec<Vertex>,
    parts: Vec<MeshPart>,
}

fn turned(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    Vec2::new(cos, sin)
}

impl Builder {
    /// Joins each ring of points to the next. Each corner has a point and a normal, or zeros for a flat face.
    fn skin(mut self, rings: &[Vec<(Vec3, Vec3)>], place: Affine3A, (color, roughness, metallic): Finish) -> Self {
        let mut triangles = Vec::new();
        for [near, far] in rings.array_windows() {
            for (index, next) in (0..near.len()).map(|index| (index, (index + 1) % near.len())) {
                let quad = [near[index], near[next], far[next], far[index]];
                let flat = (quad[2].0 - quad[0].0).cross(quad[3].0 - quad[1].0);
                let first = self.vertices.len() as u32;
                self.vertices.extend(quad.map(|(point, normal)| {
                    let normal = place.transform_vector3(normal.normalize_or(flat)).normalize_or(Vec3::Z);
                    Vertex::new(place.transform_point3(point), normal, [0; 4], [0.0; 4])
                }));
                triangles.extend([[0, 1, 2], [0, 2, 3]].map(|corners| corners.map(|corner| first + corner)));
            }
        }
        self.parts.push(MeshPart::new(triangles, Material { color, roughness, metallic, ..Material::default() }));
        self
    }

    /// Turns an outline of radii and places along z about that axis. With few sides it is left faceted.
    fn lathe(self, outline: &[[f32; 2]], sides: u8, finish: Finish) -> Self {
        let rings = outline.array_windows().flat_map(|&[from, to]| {
            [from, to].map(|[radius, z]| {
                let ways = (0..sides).map(|side| turned(TAU * f32::from(side) / f32::from(sides)));
                let normal = |way: Vec2| (way * (to[1] - from[1])).extend(from[0] - to[0]) * f32::from(sides > 6);
                ways.map(|way| ((way * radius).extend(z), normal(way))).collect()
            })
        });
        self.skin(&rings.collect::<Vec<_>>(), Affine3A::IDENTITY, finish)
    }

    /// A plate across z, between an outline and an `inner` one that is made from each of its points.
    fn plate(
        self,
        outline: &[Vec2],
        inner: impl Fn(Vec2) -> Vec2,
        half: [f32; 2],
        place: Affine3A,
        finish: Finish,
    ) -> Self {
        let ring = |is_inner: bool, side: f32| {
            let point = |&point: &Vec2| {
                if is_inner { inner(point).extend(half[0] * side) } else { point.extend(half[1] * side) }
            };
            outline.iter().map(|corner| (point(corner), Vec3::ZERO)).collect()
        };
        self.skin(
            &[ring(true, -1.0), ring(false, -1.0), ring(false, 1.0), ring(true, 1.0), ring(true, -1.0)],
            place,
            finish,
        )
    }

    fn block(self, centre: [f32; 3], [x, y, z]: [f32; 3], finish: Finish) -> Self {
        let outline = [[x, y], [-x, y], [-x, -y], [x, -y]].map(Vec2::from);
        self.plate(&outline, |_| Vec2::ZERO, [z; 2], Affine3A::from_translation(centre.into()), finish)
    }

    fn finish(self) -> Arc<RigidMesh> {
        RigidMesh::new(&self.vertices, &self.parts).expect("the built-in meshes are sound")
    }
}

/// A crossbow's bolt, with a broad head and three vanes.
pub(super) fn bolt() -> Arc<RigidMesh> {
    let shaft = Builder::default()
        .lathe(&[[0.0, 0.0], [0.0055, 0.0], [0.0055, 0.42]], 8, WOOD)
        .lathe(&[[0.0, -0.002], [0.0062, -0.002], [0.0062, 0.014]], 8, BLACK)
        .lathe(&[[0.0055, 0.4], [0.007, 0.42], [0.015, 0.425], [0.0, 0.48]], 4, STEEL);
    let vane = [[0.004, 0.02], [0.027, 0.012], [0.025, 0.06], [0.004, 0.125]].map(Vec2::from);
    let with_vane = |mesh: Builder, third: f32| {
        let place = Affine3A::from_rotation_z(third * TAU / 3.0) * Affine3A::from_rotation_x(FRAC_PI_2);
        mesh.plate(&vane, |_| Vec2::new(0.012, 0.05), [0.0006; 2], place, FEATHER)
    };
    [0.0, 1.0, 2.0].into_iter().fold(shaft, with_vane).finish()
}

/// A knife.
pub(super) fn blade() -> Arc<RigidMesh> {
    let edge = [[-0.017, 0.12], [0.017, 0.12], [0.019, 0.26], [0.0, 0.33], [-0.019, 0.26]].map(Vec2::from);
    let spine = |point: Vec2| Vec2::new(0.0, point.y.min(0.28));
    Builder::default()
        .lathe(&[[0.0, 0.0], [0.015, 0.004], [0.011, 0.02], [0.014, 0.06], [0.011, 0.112]], 10, BLACK)
        .block([0.0, 0.0, 0.116], [0.034, 0.008, 0.004], BRASS)
        .plate(&edge, spine, [0.003, 0.0003], Affine3A::from_rotation_x(FRAC_PI_2), STEEL)
        .finish()
}

fn gear(radius: f32, teeth: u8, finish: Finish) -> Arc<RigidMesh> {
    // Shares of a tooth's pitch, and of the radius.
    const TOOTH: [[f32; 2]; 4] = [[0.0, 0.78], [0.15, 1.0], [0.45, 1.0], [0.6, 0.78]];
    let corners = (0..teeth).flat_map(|tooth| {
        TOOTH.map(|[along, out]| turned(TAU * (f32::from(tooth) + along) / f32::from(teeth)) * out * radius)
    });
    let hub = [[0.2, -0.2], [0.36, -0.2], [0.36, 0.2], [0.2, 0.2], [0.2, -0.2]]
        .map(|point| point.map(|share| share * radius));
    let inner = |point: Vec2| point.normalize() * radius * 0.3;
    Builder::default()
        .plate(&corners.collect::<Vec<_>>(), inner, [radius * 0.11; 2], Affine3A::IDENTITY, finish)
        .lathe(&hub, 12, DARK_STEEL)
        .finish()
}

fn spring() -> Arc<RigidMesh> {
    const POINTS_A_TURN: f32 = 10.0;
    let rings = (0..=60u8).map(|point| {
        let turns = f32::from(point) / POINTS_A_TURN;
        let out = turned(turns * TAU).extend(0.0);
        let round = (0..5u8).map(|side| turned(-TAU * f32::from(side) / 5.0)).map(|way| out * way.x + Vec3::Z * way.y);
        round.map(|normal| (out * 0.024 + Vec3::Z * turns * 0.022 + normal * 0.004, normal)).collect()
    });
    Builder::default().skin(&rings.collect::<Vec<_>>(), Affine3A::IDENTITY, STEEL).finish()
}

/// What a machine breaks into.
pub(super) fn scrap() -> Vec<Arc<RigidMesh>> {
    let piston = Builder::default()
        .lathe(&[[0.0, 0.0], [0.024, 0.0], [0.024, 0.018], [0.02, 0.018], [0.02, 0.11], [0.0, 0.11]], 12, PAINT)
        .lathe(&[[0.008, 0.11], [0.008, 0.2], [0.016, 0.2], [0.016, 0.22], [0.0, 0.22]], 10, STEEL);
    let board = Builder::default()
        .block([0.0; 3], [0.07, 0.048, 0.002], BOARD)
        .block([-0.015, 0.008, 0.0], [0.018, 0.018, 0.006], BLACK)
        .block([0.035, 0.02, 0.0], [0.016, 0.007, 0.005], BLACK)
        .block([0.035, -0.012, 0.0], [0.008, 0.008, 0.009], STEEL)
        .block([0.0, -0.042, 0.0], [0.055, 0.005, 0.0026], BRASS);
    let screw = Builder::default()
        .lathe(&[[0.0, 0.0], [0.022, 0.0], [0.022, 0.015], [0.0, 0.015]], 6, DARK_STEEL)
        .lathe(&[[0.01, 0.015], [0.01, 0.09], [0.0, 0.094]], 10, STEEL);
    let gears = [gear(0.075, 14, STEEL), gear(0.05, 10, BRASS)];
    gears.into_iter().chain([spring()]).chain([piston, board, screw].map(Builder::finish)).collect()
}
