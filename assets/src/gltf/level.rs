//! A level from glTF.

use std::path::Path;

use gristle_core::{Level, LevelMesh, LevelVertex};

use super::{GltfFile, MAX_MEGABYTES, Placed};
use crate::error::{Error, read_bytes};
use crate::mirrors::mirrors;
use crate::skinning::{keep_outward, turn_normal};
use crate::tally::Tally;

/// Reads every mesh of a glTF or GLB file as fixed scenery, with one mesh for each material.
pub fn read_level(path: &Path) -> Result<Level, Error> {
    let level = parse(&read_bytes(path, MAX_MEGABYTES)?, path.parent()).map_err(Error::in_file(path))?;
    level.validate().map_err(Error::in_file(path))?;
    Ok(level)
}

fn parse(bytes: &[u8], folder: Option<&Path>) -> Result<Level, String> {
    let file = GltfFile::parse(bytes, folder)?;
    // The last is for primitives that name no material.
    let mut meshes = vec![LevelMesh::default(); file.document.materials().len() + 1];
    let mut tally = Tally::of_level();
    for Placed { node, world, .. } in file.nodes()? {
        for primitive in node.mesh().iter().flat_map(gltf::Mesh::primitives) {
            let geometry = file
                .geometry(&node, &primitive, &mut tally)
                .map_err(|cause| format!("the mesh of node {:?}: {cause}", node.name().unwrap_or_default()))?;
            let Some(mut geometry) = geometry else { continue };
            let normals = geometry.flat_normals();
            let mirrored = mirrors(&world);
            keep_outward(&mut geometry.triangles, |_| mirrored);
            let material = primitive.material();
            let mesh = &mut meshes[material.index().unwrap_or(file.document.materials().len())];
            let [red, green, blue, _] = material.pbr_metallic_roughness().base_color_factor();
            (mesh.material, mesh.color) = (material.name().unwrap_or_default().into(), [red, green, blue]);
            let first = mesh.vertices.len() as u32;
            mesh.triangles.extend(geometry.triangles.iter().map(|triangle| triangle.map(|corner| first + corner)));
            mesh.vertices.extend(geometry.positions.iter().zip(&normals).map(|(&position, &normal)| LevelVertex {
                position: world.transform_point3(position).into(),
                normal: turn_normal(world, normal).into(),
            }));
        }
    }
    let mut level = Level::default();
    level.meshes = meshes.into_iter().filter(|mesh| !mesh.triangles.is_empty()).collect();
    if level.meshes.is_empty() { Err("has no triangles".into()) } else { Ok(level) }
}
