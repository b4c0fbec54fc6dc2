//! What reading a glTF model and a glTF level share.

use std::path::Path;

use glam::{Mat4, Vec3};
use gltf::accessor::{DataType, Dimensions};
use gltf::mesh::Mode;
use gltf::{Accessor, Document, Gltf, Node, Primitive, Semantic};

/// A glTF or GLB file with its buffers.
pub(crate) struct GltfFile {
    pub document: Document,
    buffers: Vec<gltf::buffer::Data>,
}

/// A node of the scene.
pub(crate) struct Placed<'a> {
    pub node: Node<'a>,
    /// Its parent's place in the same list.
    pub parent: Option<usize>,
    pub world: Mat4,
}

/// A primitive's triangles, in its mesh's own space.
pub(crate) struct Geometry {
    pub positions: Vec<Vec3>,
    pub normals: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
}

pub(crate) const MAX_MEGABYTES: u64 = 512;

impl GltfFile {
    /// `folder` is where the buffers that it names are.
    pub fn parse(bytes: &[u8], folder: Option<&Path>) -> Result<Self, String> {
        // The gltf crate trusts the length in a GLB's header.
        let claimed =
            bytes.strip_prefix(b"glTF").and_then(|rest| rest.get(4..8)?.try_into().ok()).map(u32::from_le_bytes);
        if let Some(claimed) = claimed.filter(|&claimed| claimed < 20 || claimed as usize > bytes.len()) {
            return Err(format!(
                "is cut short or damaged: its header says {claimed} bytes, and it has {}",
                bytes.len()
            ));
        }
        let Gltf { document, blob } =
            Gltf::from_slice_without_validation(bytes).map_err(|error| format!("is not glTF or GLB: {error}"))?;
        if let Some(extension) = document.extensions_required().next() {
            return Err(format!(
                "needs the extension {extension:?}, which Gristle lacks: export it again without that"
            ));
        }
        let json = document.into_json();
        // Its validation looks a primitive's positions up before it has checked that they exist.
        let mut accessors =
            json.meshes.iter().flat_map(|mesh| &mesh.primitives).flat_map(|primitive| primitive.attributes.values());
        if accessors.any(|accessor| accessor.value() >= json.accessors.len()) {
            return Err("is not valid glTF: a mesh names an accessor that does not exist".into());
        }
        let document = Document::from_json(json).map_err(|error| format!("is not valid glTF: {error}"))?;
        let buffers = gltf::import_buffers(&document, folder, blob)
            .map_err(|error| format!("has a buffer that cannot be read: {error}"))?;
        Ok(Self { document, buffers })
    }

    /// For the gltf crate's readers.
    pub fn data<'a>(&'a self) -> impl Clone + Fn(gltf::Buffer) -> Option<&'a [u8]> {
        |buffer| self.buffers.get(buffer.index()).map(|data| &data[..])
    }

    /// The scene's nodes, each after its parent.
    pub fn nodes(&self) -> Result<Vec<Placed<'_>>, String> {
        let scene = self.document.default_scene().or(self.document.scenes().next()).ok_or("has no scene")?;
        let mut waiting: Vec<(Node, Option<usize>)> = scene.nodes().map(|node| (node, None)).collect();
        let mut placed: Vec<Placed> = Vec::new();
        let mut seen = vec![false; self.document.nodes().len()];
        while let Some((node, parent)) = waiting.pop() {
            if std::mem::replace(&mut seen[node.index()], true) {
                return Err(format!("node {} is in the scene twice, or is its own ancestor", node.index()));
            }
            waiting.extend(node.children().map(|child| (child, Some(placed.len()))));
            let local = Mat4::from_cols_array_2d(&node.transform().matrix());
            placed.push(Placed { node, parent, world: parent.map_or(local, |parent| placed[parent].world * local) });
        }
        Ok(placed)
    }

    /// `None` for points and lines.
    pub fn geometry(&self, primitive: &Primitive) -> Result<Option<Geometry>, String> {
        check_attributes(primitive)?;
        let reader = primitive.reader(self.data());
        let positions: Vec<Vec3> =
            reader.read_positions().ok_or("has positions that cannot be read")?.map(Vec3::from).collect();
        let indices: Vec<u32> = match primitive.indices() {
            Some(_) => reader.read_indices().ok_or("has indices that cannot be read")?.into_u32().collect(),
            None => (0..positions.len() as u32).collect(),
        };
        if indices.iter().any(|&index| index as usize >= positions.len()) {
            return Err("has an index past its vertices".into());
        }
        let threes = indices.array_windows().enumerate();
        let triangles: Vec<[u32; 3]> = match primitive.mode() {
            Mode::Triangles => indices.as_chunks().0.to_vec(),
            Mode::TriangleStrip => {
                threes.map(|(index, &[a, b, c])| if index % 2 == 0 { [a, b, c] } else { [a, c, b] }).collect()
            }
            Mode::TriangleFan => threes.map(|(_, &[_, b, c])| [indices[0], b, c]).collect(),
            _ => return Ok(None),
        };
        let normals = reader
            .read_normals()
            .map_or_else(|| smooth_normals(&positions, &triangles), |read| read.map(Vec3::from).collect());
        Ok((!triangles.is_empty()).then_some(Geometry { positions, normals, triangles }))
    }
}

impl Geometry {
    /// Keeps the triangles facing out under a transform that mirrors.
    pub fn keep_outward(&mut self, transform: Mat4) {
        if transform.determinant() < 0.0 {
            self.triangles.iter_mut().for_each(|triangle| triangle.swap(0, 1));
        }
    }
}

pub(crate) fn turn_normal(transform: Mat4, normal: Vec3) -> Vec3 {
    (glam::Mat3::from_mat4(transform).inverse().transpose() * normal).normalize_or(Vec3::Y)
}

/// Checks what the gltf crate's readers take for granted, and would panic without.
pub(crate) fn check_accessor(accessor: &Accessor, shapes: &[Dimensions], types: &[DataType]) -> Result<(), String> {
    let within = |view: gltf::buffer::View| {
        let stride = view.stride().unwrap_or(accessor.size());
        let end = (accessor.count() - 1)
            .saturating_mul(stride)
            .saturating_add(accessor.offset())
            .saturating_add(accessor.size());
        stride >= accessor.size()
            && end <= view.length()
            && view.offset().saturating_add(view.length()) <= view.buffer().length()
    };
    let index = accessor.index();
    if !shapes.contains(&accessor.dimensions()) || !types.contains(&accessor.data_type()) {
        Err(format!(
            "accessor {index} is {:?} of {:?}, which does not suit its use",
            accessor.dimensions(),
            accessor.data_type()
        ))
    } else if accessor.sparse().is_some() {
        Err(format!("accessor {index} is sparse, which Gristle lacks: export it again without sparse accessors"))
    } else if accessor.count() == 0 || !accessor.view().is_some_and(within) {
        Err(format!("accessor {index} is empty, or reaches past its buffer"))
    } else {
        Ok(())
    }
}

fn check_attributes(primitive: &Primitive) -> Result<(), String> {
    use {DataType::*, Dimensions::*};
    let count = primitive.get(&Semantic::Positions).map_or(0, |positions| positions.count());
    let wanted: [(Semantic, &[Dimensions], &[DataType]); 5] = [
        (Semantic::Positions, &[Vec3], &[F32]),
        (Semantic::Normals, &[Vec3], &[F32]),
        (Semantic::Colors(0), &[Vec3, Vec4], &[U8, U16, F32]),
        (Semantic::Joints(0), &[Vec4], &[U8, U16]),
        (Semantic::Weights(0), &[Vec4], &[U8, U16, F32]),
    ];
    for (accessor, shapes, types) in
        wanted.into_iter().filter_map(|(name, shapes, types)| Some((primitive.get(&name)?, shapes, types)))
    {
        check_accessor(&accessor, shapes, types)?;
        if accessor.count() != count {
            return Err(format!("accessor {} has {} values for {count} vertices", accessor.index(), accessor.count()));
        }
    }
    primitive.indices().map_or(Ok(()), |indices| check_accessor(&indices, &[Scalar], &[U8, U16, U32]))
}

fn smooth_normals(positions: &[Vec3], triangles: &[[u32; 3]]) -> Vec<Vec3> {
    let mut normals = vec![Vec3::ZERO; positions.len()];
    for corners in triangles.iter().map(|triangle| triangle.map(|corner| corner as usize)) {
        let [a, b, c] = corners.map(|corner| positions[corner]);
        corners.into_iter().for_each(|corner| normals[corner] += (b - a).cross(c - a));
    }
    normals
}
