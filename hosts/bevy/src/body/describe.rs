//! Bevy's meshes and materials, in Gristle's terms.

use std::sync::Arc;

use bevy::mesh::{MeshAccessError, MeshVertexAttribute, PrimitiveTopology, VertexAttributeValues as Values};
use bevy::prelude::*;
use gristle_core::{Material, SkinJoint, SkinnedMesh, Texture, Vertex};

/// The most pixels along a side of the copy of a texture that tells clothes from skin.
const SMALL_TEXTURE: u32 = 256;

fn unreadable(_: MeshAccessError) -> String {
    "a mesh is only on the GPU: give its `asset_usage` `MAIN_WORLD` too".into()
}

fn attribute<'a>(mesh: &'a Mesh, attribute: &MeshVertexAttribute) -> Result<Option<&'a Values>, String> {
    mesh.try_attribute_option(attribute.id).map_err(unreadable)
}

pub(crate) fn positions_of(mesh: &Mesh) -> Result<&[[f32; 3]], String> {
    attribute(mesh, &Mesh::ATTRIBUTE_POSITION)?
        .and_then(Values::as_float3)
        .ok_or_else(|| "a mesh has no positions".into())
}

/// Lines and points have none.
pub(crate) fn triangles_of(mesh: &Mesh) -> Result<Vec<[u32; 3]>, String> {
    let indices: Vec<u32> = match mesh.try_indices_option().map_err(unreadable)? {
        Some(indices) => indices.iter().map(|index| index as u32).collect(),
        None => (0..positions_of(mesh)?.len() as u32).collect(),
    };
    Ok(match mesh.primitive_topology() {
        PrimitiveTopology::TriangleList => indices.as_chunks().0.into(),
        PrimitiveTopology::TriangleStrip => {
            let turn = |(index, &[a, b, c]): (usize, &[u32; 3])| if index % 2 == 0 { [a, b, c] } else { [b, a, c] };
            indices.array_windows().enumerate().map(turn).collect()
        }
        _ => Vec::new(),
    })
}

pub(super) fn skinned_mesh(mesh: &Mesh, joints: Vec<SkinJoint>, material: Material) -> Result<SkinnedMesh, String> {
    let positions = positions_of(mesh)?;
    let needed = [Mesh::ATTRIBUTE_NORMAL, Mesh::ATTRIBUTE_JOINT_INDEX, Mesh::ATTRIBUTE_JOINT_WEIGHT];
    let [Some(Values::Float32x3(normals)), Some(Values::Uint16x4(bones)), Some(Values::Float32x4(weights))] =
        needed.map(|needed| attribute(mesh, &needed).ok().flatten())
    else {
        return Err("a skinned mesh lacks normals, joint indices or joint weights".into());
    };
    let mut vertices: Vec<Vertex> = (positions.iter().zip(normals).zip(bones).zip(weights))
        .map(|(((&position, &normal), &bones), &weights)| Vertex::new(position, normal, bones, weights))
        .collect();
    if let Some(Values::Float32x2(uvs)) = attribute(mesh, &Mesh::ATTRIBUTE_UV_0)? {
        vertices.iter_mut().zip(uvs).for_each(|(vertex, &uv)| vertex.uv = uv);
    }
    if let Some(Values::Float32x4(colors)) = attribute(mesh, &Mesh::ATTRIBUTE_COLOR)? {
        vertices.iter_mut().zip(colors).for_each(|(vertex, &[red, green, blue, _])| vertex.color = [red, green, blue]);
    }
    let mut skinned = SkinnedMesh::new(joints, vertices, triangles_of(mesh)?);
    skinned.material = material;
    Ok(skinned)
}

pub(super) fn material(name: &str, own: &StandardMaterial, texture: Option<&Image>) -> Material {
    let mut material = Material::default();
    material.name = name.into();
    material.color = own.base_color.to_linear().to_f32_array_no_alpha();
    material.texture = texture.and_then(small_copy);
    material.double_sided = own.cull_mode.is_none();
    material.guess_substance(false);
    material
}

/// A texture that is compressed, or is only on the GPU, has none.
fn small_copy(image: &Image) -> Option<Arc<Texture>> {
    let size = image.size().min(UVec2::splat(SMALL_TEXTURE));
    let pixels = (0..size.y).flat_map(|y| (0..size.x).map(move |x| UVec2::new(x, y))).map(|pixel| {
        let source = (pixel * 2 + 1) * image.size() / (size * 2);
        Some(image.get_color_at(source.x, source.y).ok()?.to_srgba().to_u8_array())
    });
    Texture::new(size.into(), pixels.collect::<Option<_>>()?).ok()
}
