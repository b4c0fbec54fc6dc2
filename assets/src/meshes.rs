//! The rigid meshes that a profile or a weapon names.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use gristle_core::{MeshPart, RigidMesh};

use crate::{Error, read_model};

/// Reads the meshes that a name in a profile's `gib_meshes` or a weapon's `lodges` stands for, to give to
/// [`Gore::add_meshes`](gristle_core::Gore::add_meshes). `file.glb` is every node that has a mesh, each as one of its own, and
/// `file.glb#Node` is that node's alone. The file is looked for from `folder`, and may be glTF or FBX.
pub fn read_meshes(folder: &Path, name: &str) -> Result<Vec<Arc<RigidMesh>>, Error> {
    let (file, wanted) = name.split_once('#').map_or((name, None), |(file, node)| (file, Some(node)));
    let path = folder.join(file.replace('\\', "/"));
    let desc = read_model(&path)?;
    let mut nodes: BTreeMap<usize, Vec<MeshPart>> = BTreeMap::new();
    for part in &desc.parts {
        let mut by_node: BTreeMap<usize, Vec<[u32; 3]>> = BTreeMap::new();
        for &triangle in &part.triangles {
            let node = desc.vertices.get(triangle[0] as usize).map_or(0, |vertex| vertex.bones[0].into());
            by_node.entry(node).or_default().push(triangle);
        }
        for (node, triangles) in by_node {
            nodes.entry(node).or_default().push(MeshPart::new(triangles, part.material.clone()));
        }
    }
    let name_of = |node: &usize| desc.bones.get(*node).map_or("", |bone| bone.name.as_str());
    if let Some(wanted) = wanted.filter(|wanted| nodes.keys().all(|node| name_of(node) != *wanted)) {
        return Err(Error::in_file(&path)(gristle_core::Error::unknown("mesh", wanted, nodes.keys().map(name_of))));
    }
    if nodes.is_empty() {
        return Err(Error::in_file(&path)("has no triangles"));
    }
    let chosen = nodes.iter().filter(|(node, _)| wanted.is_none_or(|wanted| name_of(node) == wanted));
    let meshes = chosen.map(|(node, parts)| {
        RigidMesh::new(&desc.vertices, parts)
            .map_err(|error| Error::in_file(&path)(format!("node {:?}: {error}", name_of(node))))
    });
    meshes.collect()
}
