//! Assembles the finished character, in metres.

use crate::anatomy::Body;
use crate::clips::{self, Clip};
use crate::mesh::{Mesh, compact};
use crate::skeleton::METRES_PER_MILLIMETRE;
use crate::weights::Influences;
use crate::{eyes, paint, shorts};
use glam::Vec3;

/// For one side of the body, before the shorts' seams and the eyes add theirs.
const TRIANGLES_PER_HALF: usize = 7100;

pub struct Material {
    pub name: &'static str,
    pub colour: [f32; 3],
    pub roughness: f32,
}

const SKIN: Material = Material { name: "skin", colour: [0.58, 0.36, 0.265], roughness: 0.6 };
const SHORTS: Material = Material { name: "shorts", colour: [0.10, 0.135, 0.19], roughness: 0.9 };
const EYES: Material = Material { name: "eyes", colour: [1.0; 3], roughness: 0.15 };

pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub colour: Vec3,
    pub influences: Influences,
}

pub struct Primitive {
    pub material: Material,
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
}

impl Primitive {
    pub fn new(material: Material) -> Self {
        Self { material, vertices: Vec::new(), triangles: Vec::new() }
    }
}

pub struct Model {
    pub primitives: [Primitive; 3],
    pub clips: [Clip; 3],
}

impl Model {
    pub fn build() -> Self {
        let body = Body::new();
        let mut mesh = Mesh::left_half(&body, TRIANGLES_PER_HALF);
        shorts::cut_seams(&mut mesh);
        mesh.mirror();
        let mut normals = mesh.normals(&body);
        let regions = shorts::raise(&mut mesh, &mut normals);
        let occlusion = |(&p, &normal)| paint::occlusion(&body, p, normal);
        let occlusion = mesh.blur(&mesh.positions.iter().zip(&normals).map(occlusion).collect::<Vec<_>>());
        let surface = Surface { body, mesh, normals, occlusion };
        let (mut skin, mut cloth) = (Primitive::new(SKIN), Primitive::new(SHORTS));
        surface.emit(&mut skin, &regions.skin, paint::skin);
        surface.emit(&mut cloth, &regions.cloth, paint::shorts);
        surface.emit(&mut cloth, &regions.waistband, paint::waistband);
        Self { primitives: [skin, cloth, eyes::primitive(EYES)], clips: clips::all() }
    }
}

/// The dressed mesh, in millimetres, with a normal and an occlusion for each vertex.
struct Surface {
    body: Body,
    mesh: Mesh,
    normals: Vec<Vec3>,
    occlusion: Vec<f32>,
}

impl Surface {
    /// Adds a region with vertices of its own, so that its colour ends sharply at its border.
    fn emit(&self, primitive: &mut Primitive, region: &[[u32; 3]], colour: fn(Vec3) -> Vec3) {
        let (triangles, kept) = compact(region);
        let first = primitive.vertices.len() as u32;
        primitive.triangles.extend(triangles.iter().map(|triangle| triangle.map(|i| first + i)));
        primitive.vertices.extend(kept.into_iter().map(|i| {
            let p = self.mesh.positions[i];
            Vertex {
                position: p.with_y(p.y.max(0.0)) * METRES_PER_MILLIMETRE,
                normal: paint::tousle(p, self.normals[i]),
                colour: (colour(p) * paint::ambient(self.occlusion[i])).clamp(Vec3::ZERO, Vec3::ONE),
                influences: Influences::at(&self.body, p),
            }
        }));
    }
}
