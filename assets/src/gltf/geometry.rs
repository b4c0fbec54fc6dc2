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
    /// How many vertices its accessors hold, and which of them it uses.
    stored: usize,
    used: Vec<u32>,
    /// Which of those each vertex is a copy of, once each triangle has its own.
    copies: Option<Vec<u32>>,
}

impl GltfFile {
    /// An attribute's value for each of a geometry's vertices.
    pub(super) fn attribute<const N: usize>(
        &self,
        accessor: Option<Accessor>,
        of: &Geometry,
    ) -> Result<Option<Vec<[f32; N]>>, String> {
        let Some(accessor) = accessor else { return Ok(None) };
        let count = self.count(&accessor);
        if count != of.stored {
            return Err(format!("accessor {} has {count} values for {} vertices", accessor.index(), of.stored));
        }
        let values = self.read_some(&accessor, Some(&of.used))?;
        Ok(Some(match &of.copies {
            Some(copies) => copies.iter().map(|&copy| values[copy as usize]).collect(),
            None => values,
        }))
    }

    /// The same for one of two, three or four numbers. Those that it lacks are 1.
    pub(super) fn padded_attribute(
        &self,
        accessor: Option<Accessor>,
        of: &Geometry,
    ) -> Result<Option<Vec<[f32; 4]>>, String> {
        fn padded<const N: usize>(values: Vec<[f32; N]>) -> Vec<[f32; 4]> {
            values.iter().map(|value| std::array::from_fn(|at| value.get(at).copied().unwrap_or(1.0))).collect()
        }
        Ok(match accessor.as_ref().map(|accessor| self.width(accessor)).transpose()? {
            Some(2) => self.attribute::<2>(accessor, of)?.map(padded),
            Some(3) => self.attribute::<3>(accessor, of)?.map(padded),
            _ => self.attribute(accessor, of)?,
        })
    }

    /// `None` for points and lines. It has only the vertices that it uses, as many primitives may share one buffer.
    pub(super) fn geometry(
        &self,
        node: &Node,
        primitive: &Primitive,
        tally: &mut Tally,
    ) -> Result<Option<Geometry>, String> {
        let places = primitive.get(&Semantic::Positions).ok_or("has no positions")?;
        if !self.holds_data(&places) {
            return Err(format!("has its positions in accessor {}, which holds no data", places.index()));
        }
        let stored = self.count(&places);
        let corners = primitive.indices().map_or(stored, |indices| self.count(&indices));
        tally.allow(stored)?;
        tally.add(0, if primitive.mode() == Mode::Triangles { corners / 3 } else { corners })?;
        let mut indices =
            primitive.indices().map_or(Ok((0..stored as u32).collect()), |indices| self.read_indices(&indices))?;
        if indices.iter().any(|&index| index as usize >= stored) {
            return Err("has an index past its vertices".into());
        }
        let used = renumber(&mut indices);
        tally.add(used.len(), 0)?;
        let strip = |(index, &[a, b, c]): (usize, &[u32; 3])| if index % 2 == 0 { [a, b, c] } else { [a, c, b] };
        let triangles: Vec<[u32; 3]> = match primitive.mode() {
            Mode::Triangles => indices.as_chunks().0.to_vec(),
            Mode::TriangleStrip => indices.array_windows().enumerate().map(strip).collect(),
            Mode::TriangleFan => indices.array_windows().map(|&[_, b, c]| [indices[0], b, c]).collect(),
            _ => return Ok(None),
        };
        let mut geometry = Geometry { positions: Vec::new(), normals: None, triangles, stored, used, copies: None };
        let vectors = |accessor| {
            let values = self.attribute(accessor, &geometry)?;
            Ok::<_, String>(values.map(|values| values.into_iter().map(Vec3::from).collect::<Vec<_>>()))
        };
        let mut positions = vectors(Some(places))?.unwrap_or_default();
        for (target, &weight) in primitive.morph_targets().zip(rest_weights(node)).filter(|(_, weight)| **weight != 0.0)
        {
            let shifts = vectors(target.positions())?.into_iter().flatten();
            positions.iter_mut().zip(shifts).for_each(|(position, shift)| *position += shift * weight);
        }
        (geometry.normals, geometry.positions) = (vectors(primitive.get(&Semantic::Normals))?, positions);
        Ok((!geometry.triangles.is_empty()).then_some(geometry))
    }
}

/// The weights that a node's morph targets have at rest. Those that it does not list are 0.
pub(super) fn rest_weights<'a>(node: &Node<'a>) -> &'a [f32] {
    node.weights().or(node.mesh().and_then(|mesh| mesh.weights())).unwrap_or_default()
}

/// Numbers the vertices that `indices` use from 0, in their own order, and returns the numbers that they had.
fn renumber(indices: &mut [u32]) -> Vec<u32> {
    let mut used = indices.to_vec();
    used.sort_unstable();
    used.dedup();
    if used.last().is_some_and(|&last| last as usize >= used.len()) {
        indices.iter_mut().for_each(|index| *index = used.partition_point(|&other| other < *index) as u32);
    }
    used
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
            self.copies = Some(self.triangles.as_flattened().to_vec());
            self.positions =
                self.triangles.as_flattened().iter().map(|&corner| self.positions[corner as usize]).collect();
            self.triangles.as_flattened_mut().iter_mut().zip(0..).for_each(|(corner, index)| *corner = index);
        }
        self.smooth_normals()
    }
}
