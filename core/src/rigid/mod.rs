//! Meshes that keep their shape: a creature's own gibs, and what a weapon leaves in a body.

mod builtin;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use glam::{Affine3A, Mat3, Vec3};
use serde::{Deserialize, Serialize};

use crate::error::{Error, ensure};
use crate::math::Bounds;
use crate::{MeshPart, Sampling, Texture, Vertex};

/// A mesh for a gib or a lodged thing, in metres. Of each material it keeps the colour and its texture, the roughness, the
/// metal and the emission.
pub struct RigidMesh {
    vertices: Vec<RigidVertex>,
    indices: Vec<u32>,
    parts: Vec<RigidPart>,
    bounds: Bounds,
}

/// A vertex as it is drawn. Its colours are linear.
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
#[allow(missing_docs)]
pub struct RigidVertex {
    pub position: [f32; 3],
    pub normal: [f32; 3],
    pub uv: [f32; 2],
    pub albedo_roughness: [f32; 4],
    pub emission_metallic: [f32; 4],
}

/// The triangles of one material.
pub struct RigidPart {
    /// Its range of the mesh's.
    pub indices: Range<u32>,
    /// That of its colour.
    pub texture: Option<(Arc<Texture>, Sampling)>,
}

impl RigidMesh {
    /// The names of Gristle's own.
    pub const BUILTIN: &[&str] = &["blade", "bolt", "scrap"];
    const MOST_TRIANGLES: usize = 100_000;
    /// The range of metres along its longest side.
    const LENGTHS: std::ops::RangeInclusive<f32> = 0.005..=5.0;

    /// Makes one of the triangles of some parts, at most 100,000. The vertices' bones are not read.
    pub fn new(vertices: &[Vertex], parts: &[MeshPart]) -> Result<Arc<Self>, Error> {
        let triangles: usize = parts.iter().map(|part| part.triangles.len()).sum();
        ensure(triangles > 0, "mesh", "has no triangles")?;
        ensure(triangles <= Self::MOST_TRIANGLES, "mesh", "has more than the limit of 100,000 triangles")?;
        let mut mesh = Self { vertices: Vec::new(), indices: Vec::new(), parts: Vec::new(), bounds: Bounds::default() };
        parts.iter().try_for_each(|part| mesh.add(vertices, part))?;
        let numbers: &[f32] = bytemuck::cast_slice(&mesh.vertices);
        ensure(numbers.iter().all(|number| number.is_finite()), "mesh", "has a number that is not finite")?;
        mesh.bounds = Bounds::of(mesh.vertices.iter().map(|vertex| vertex.position.into()));
        let length = 2.0 * mesh.bounds.half().max_element();
        let cause = format!("is {length:.3} m long, and must be from 0.005 to 5: export it in metres");
        ensure(Self::LENGTHS.contains(&length), "mesh", &cause).map(|()| Arc::new(mesh))
    }

    fn add(&mut self, vertices: &[Vertex], MeshPart { triangles, material, .. }: &MeshPart) -> Result<(), Error> {
        let start = self.indices.len() as u32;
        // Without its map, a factor for metal or emission would hold for the whole part.
        let metallic = if material.metal_roughness_map.is_some() { material.metallic / 2.0 } else { material.metallic };
        let emission = if material.emission_map.is_some() { Vec3::ZERO } else { material.emission.into() };
        let mut copies = BTreeMap::new();
        for &corner in triangles.as_flattened() {
            let missing = || Error::invalid("mesh", format!("has the index {corner}, which is past its vertices"));
            let Vertex { position, normal, color, uv, .. } = *vertices.get(corner as usize).ok_or_else(missing)?;
            self.indices.push(*copies.entry(corner).or_insert_with(|| {
                self.vertices.push(RigidVertex {
                    position,
                    normal,
                    uv,
                    albedo_roughness: (Vec3::from(color) * Vec3::from(material.color))
                        .extend(material.roughness)
                        .into(),
                    emission_metallic: emission.extend(metallic).into(),
                });
                self.vertices.len() as u32 - 1
            }));
        }
        let texture = material.texture.clone().map(|texture| (texture, material.sampling));
        self.parts.extend(
            (!triangles.is_empty()).then_some(RigidPart { indices: start..self.indices.len() as u32, texture }),
        );
        Ok(())
    }

    /// What a renderer uploads and draws.
    #[doc(hidden)]
    pub fn geometry(&self) -> (&[RigidVertex], &[u32], &[RigidPart]) {
        (&self.vertices, &self.indices, &self.parts)
    }

    /// The middle of its +z end.
    pub(crate) fn tip(&self) -> Vec3 {
        self.bounds.centre() + Vec3::Z * self.bounds.half().z
    }

    /// The ball that holds it.
    pub(crate) fn ball(&self) -> (Vec3, f32) {
        (self.bounds.centre(), self.bounds.half().length())
    }

    /// Its axes in the order of a gib's: the longest, the thinnest and the third.
    fn axes(&self) -> [usize; 3] {
        let half = self.bounds.half();
        let mut axes = [0, 1, 2];
        axes.sort_by(|&a, &b| half[b].total_cmp(&half[a]));
        [axes[0], axes[2], axes[1]]
    }

    /// Half the sides of its box as a gib. A flat one is given a little thickness to collide with.
    pub(crate) fn half_size(&self) -> Vec3 {
        const THINNEST: f32 = 0.06;
        let half = Vec3::from(self.axes().map(|axis| self.bounds.half()[axis]));
        half.max(Vec3::splat(half.x * THINNEST))
    }

    /// Lays it in a gib's box, of which half the length is given.
    pub(crate) fn gib_from_mesh(&self, half_length: f32) -> Affine3A {
        let [x, y, _] = self.axes().map(|axis| Vec3::AXES[axis]);
        let turn = Mat3::from_cols(x, y, x.cross(y)).transpose();
        Affine3A::from_mat3(turn * (half_length / self.half_size().x))
            * Affine3A::from_translation(-self.bounds.centre())
    }
}

/// One of the meshes of a name. Saves hold it, so the hash of a name never changes.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct MeshRef {
    pub name: u64,
    pub index: u32,
}

impl MeshRef {
    pub fn name(name: &str) -> u64 {
        xxhash_rust::xxh3::xxh3_64(name.as_bytes())
    }
}

/// The meshes of each name. By default they are Gristle's own.
#[derive(Clone)]
pub(crate) struct Meshes(Arc<BTreeMap<u64, Vec<Arc<RigidMesh>>>>);

impl Default for Meshes {
    fn default() -> Self {
        static BUILTIN: LazyLock<Meshes> = LazyLock::new(|| {
            let names = RigidMesh::BUILTIN.iter().map(|name| MeshRef::name(name));
            Meshes(Arc::new(names.zip([vec![builtin::blade()], vec![builtin::bolt()], builtin::scrap()]).collect()))
        });
        BUILTIN.clone()
    }
}

impl Meshes {
    pub fn insert(&mut self, name: &str, meshes: &[Arc<RigidMesh>]) {
        Arc::make_mut(&mut self.0).insert(MeshRef::name(name), meshes.to_vec());
    }

    /// The one that is a `share` of the way through those of a name.
    pub fn pick(&self, name: u64, share: f32) -> Option<MeshRef> {
        self.0.get(&name).map(|meshes| MeshRef { name, index: (share * meshes.len() as f32) as u32 })
    }

    /// A name may have been given fewer meshes since one was picked.
    pub fn get(&self, mesh: MeshRef) -> Option<&Arc<RigidMesh>> {
        self.0.get(&mesh.name).map(|meshes| &meshes[mesh.index as usize % meshes.len()])
    }
}
