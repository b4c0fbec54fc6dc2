//! Primitives that are compressed with Draco.

use std::collections::BTreeMap;

use draco_core::{DecodeLimits, DecoderBuffer, Mesh, MeshDecoder};
use gltf::Primitive;
use serde::Deserialize;

use super::GltfFile;
use super::accessor::MAX_NUMBERS;

pub(super) const NAME: &str = "KHR_draco_mesh_compression";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Packed {
    buffer_view: usize,
    /// Draco's number for each of glTF's attributes.
    attributes: BTreeMap<String, u32>,
}

impl GltfFile {
    /// The numbers of each compressed accessor, by its index.
    pub(super) fn unpack_draco(&self) -> Result<BTreeMap<usize, Vec<f32>>, String> {
        let mut unpacked = BTreeMap::new();
        for (mesh, primitive) in
            self.document.meshes().flat_map(|mesh| mesh.primitives().map(move |each| (mesh.index(), each)))
        {
            self.unpack_primitive(&primitive, &mut unpacked)
                .map_err(|cause| format!("the Draco data of mesh {mesh} {cause}"))?;
        }
        Ok(unpacked)
    }

    fn unpack_primitive(&self, primitive: &Primitive, unpacked: &mut BTreeMap<usize, Vec<f32>>) -> Result<(), String> {
        let Some(keys) = primitive.extension_value(NAME) else { return Ok(()) };
        let packed = Packed::deserialize(keys).map_err(|error| format!("is not valid: {error}"))?;
        let view = self.document.views().nth(packed.buffer_view).ok_or("is in a buffer view that does not exist")?;
        let limits =
            DecodeLimits::default().with_max_points(MAX_NUMBERS as u64 / 16).with_max_faces(MAX_NUMBERS as u64 / 16);
        let mut mesh = Mesh::new();
        MeshDecoder::new()
            .decode(&mut DecoderBuffer::new(self.bytes(&view)?).with_limits(limits), &mut mesh)
            .map_err(|error| format!("cannot be decoded: {error}"))?;
        for (semantic, accessor) in primitive.attributes() {
            let Some(&id) = packed.attributes.get(&semantic.to_string()) else { continue };
            let attribute = mesh.attribute_by_unique_id(id).ok_or(format!("lacks its {}", semantic.to_string()))?;
            let width = self.width(&accessor)?;
            self.count_numbers(&accessor, mesh.num_points() * width)?;
            unpacked.insert(accessor.index(), attribute.read_f32s(mesh.num_points(), width));
        }
        if let Some(indices) = primitive.indices() {
            self.count_numbers(&indices, mesh.num_faces() * 3)?;
            unpacked
                .insert(indices.index(), mesh.faces().as_flattened().iter().map(|corner| corner.0 as f32).collect());
        }
        Ok(())
    }
}
