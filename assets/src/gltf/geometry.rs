//! A primitive's triangles.

use glam::Vec3;
use gltf::mesh::Mode;
use gltf::{Accessor, Node, Primitive, Semantic};

use super::GltfFile;
use crate::tally::Tally;

/// In its mesh's own space, with its morph targets at their usual weights.
pub(super) struct Geometry {
    pub positions: Vec<Vec3>,
    /// A primitive need not have any.
    pub normals: Option<Vec<Vec3>>,
    pub triangles: Vec<[u32; 3]>,
}

impl GltfFile {
    /// An attribute's values, which must be one for each of `count` vertices.
    pub(super) fn attribute<const N: usize>(
        &self,
        accessor: Option<Accessor>,
        count: usize,
    ) -> Result<Option<Vec<[f32; N]>>, String> {
        match accessor {
            Some(some) if some.count() != count => {
                Err(format!("accessor {} has {} values for {count} vertices", some.index(), some.count()))
            }
            other => other.map(|accessor| self.read(&accessor)).transpose(),
        }
    }

    /// `None` for points and lines.
    pub(super) fn geometry(
        &self,
        node: &Node,
        primitive: &Primitive,
        tally: &mut Tally,
    ) -> Result<Option<Geometry>, String> {
        let places = primitive.get(&Semantic::Positions).ok_or("has no positions")?;
        let stored = &self.document.as_json().accessors[places.index()];
        if stored.buffer_view.is_none() && stored.sparse.is_none() {
            return Err(format!("has its positions in accessor {}, which holds no data", places.index()));
        }
        let corners = primitive.indices().map_or(places.count(), |indices| indices.count());
        tally.add(places.count(), if primitive.mode() == Mode::Triangles { corners / 3 } else { corners })?;
        let vectors = |values: Vec<[f32; 3]>| values.into_iter().map(Vec3::from).collect::<Vec<_>>();
        let mut positions = vectors(self.read(&places)?);
        let count = positions.len();
        let weights = node.weights().or(node.mesh().and_then(|mesh| mesh.weights())).unwrap_or_default();
        for (target, &weight) in primitive.morph_targets().zip(weights).filter(|(_, weight)| **weight != 0.0) {
            let shifts = self.attribute(target.positions(), count)?.into_iter().flatten();
            positions.iter_mut().zip(shifts).for_each(|(position, shift)| *position += Vec3::from(shift) * weight);
        }
        let indices =
            primitive.indices().map_or(Ok((0..count as u32).collect()), |indices| self.read_indices(&indices))?;
        if indices.iter().any(|&index| index as usize >= count) {
            return Err("has an index past its vertices".into());
        }
        let strip = |(index, &[a, b, c]): (usize, &[u32; 3])| if index % 2 == 0 { [a, b, c] } else { [a, c, b] };
        let triangles: Vec<[u32; 3]> = match primitive.mode() {
            Mode::Triangles => indices.as_chunks().0.to_vec(),
            Mode::TriangleStrip => indices.array_windows().enumerate().map(strip).collect(),
            Mode::TriangleFan => indices.array_windows().map(|&[_, b, c]| [indices[0], b, c]).collect(),
            _ => return Ok(None),
        };
        let normals = self.attribute(primitive.get(&Semantic::Normals), count)?.map(vectors);
        Ok((!triangles.is_empty()).then_some(Geometry { positions, normals, triangles }))
    }
}

impl Geometry {
    /// Takes its normals. If it has none, they are those of a smooth surface.
    pub fn smooth_normals(&mut self) -> Vec<Vec3> {
        self.normals.take().unwrap_or_else(|| {
            let mut normals = vec![Vec3::ZERO; self.positions.len()];
            for corners in self.triangles.iter().map(|triangle| triangle.map(|corner| corner as usize)) {
                let [a, b, c] = corners.map(|corner| self.positions[corner]);
                corners.into_iter().for_each(|corner| normals[corner] += (b - a).cross(c - a));
            }
            normals
        })
    }

    /// Takes its normals. If it has none, they are flat, as glTF asks, and each triangle gets vertices of its own.
    pub fn flat_normals(&mut self) -> Vec<Vec3> {
        if self.normals.is_none() {
            self.positions =
                self.triangles.as_flattened().iter().map(|&corner| self.positions[corner as usize]).collect();
            self.triangles.as_flattened_mut().iter_mut().zip(0..).for_each(|(corner, index)| *corner = index);
        }
        self.smooth_normals()
    }
}
