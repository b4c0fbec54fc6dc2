//! A level from glTF.

use std::path::Path;

use gristle_core::{Level, LevelMesh, LevelVertex, Porosity};

use super::geometry::Geometry;
use super::{GltfFile, MAX_MEGABYTES, Placed};
use crate::error::{Error, read_bytes};
use crate::mirrors::mirrors;
use crate::skinning::{keep_outward, turn_normal};
use crate::tally::Tally;

/// How a material takes blood, by the words of its name.
fn porosity_of(material: &str) -> Porosity {
    let mut words = material.split(|letter: char| !letter.is_alphabetic()).map(str::to_lowercase);
    let named = words.find_map(|word| match word.as_str() {
        "soil" | "dirt" | "earth" | "mud" | "sand" | "grass" => Some(Porosity::Soil),
        "carpet" | "rug" => Some(Porosity::Carpet),
        "snow" => Some(Porosity::Snow),
        _ => None,
    });
    named.unwrap_or_default()
}

/// Reads every mesh of a glTF or GLB file as fixed scenery, with one mesh for each material.
pub fn read_level(path: &Path) -> Result<Level, Error> {
    let file = GltfFile::parse(&read_bytes(path, MAX_MEGABYTES)?, path.parent());
    let level = file.and_then(|file| build(&file, |_| {})).map_err(Error::in_file(path))?;
    level.validate().map_err(Error::in_file(path))?;
    Ok(level)
}

/// A primitive, as it is added to a level's mesh.
#[cfg_attr(not(feature = "look"), expect(dead_code, reason = "only a look reads it"))]
pub(super) struct Placement<'a> {
    pub primitive: &'a gltf::Primitive<'a>,
    pub geometry: &'a Geometry,
    /// The level's meshes are in order of this.
    pub slot: usize,
}

pub(super) fn build(file: &GltfFile, mut placed: impl FnMut(Placement)) -> Result<Level, String> {
    // The last is for primitives that name no material.
    let mut meshes = vec![LevelMesh::default(); file.document.materials().len() + 1];
    let mut tally = Tally::of_level();
    for Placed { node, world, .. } in file.nodes(&Default::default())?.into_iter().filter(|placed| !placed.is_hidden) {
        for primitive in node.mesh().iter().flat_map(gltf::Mesh::primitives) {
            let geometry = file
                .geometry(&node, &primitive, &mut tally)
                .map_err(|cause| format!("the mesh of node {:?}: {cause}", node.name().unwrap_or_default()))?;
            let Some(mut geometry) = geometry else { continue };
            let normals = geometry.flat_normals();
            let mirrored = mirrors(&world);
            keep_outward(&mut geometry.triangles, |_| mirrored);
            let material = primitive.material();
            let slot = material.index().unwrap_or(file.document.materials().len());
            placed(Placement { primitive: &primitive, geometry: &geometry, slot });
            let mesh = &mut meshes[slot];
            if mesh.triangles.is_empty() {
                let [red, green, blue, _] = file.pbr(&material).base_color;
                (mesh.material, mesh.color) = (material.name().unwrap_or_default().into(), [red, green, blue]);
                mesh.porosity = porosity_of(&mesh.material);
            }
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
