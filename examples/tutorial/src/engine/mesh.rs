//! The engine's meshes, from a plain glTF file: one that is neither compressed nor quantised.

use anyhow::{Context, Result, ensure};
use glam::Mat4;

pub struct Joint {
    pub name: String,
    pub parent: Option<usize>,
    pub inverse_bind: [[f32; 4]; 4],
    /// Where it is in the model. An animation would change this.
    pub model_from_joint: Mat4,
}

#[derive(Default)]
pub struct Mesh {
    pub joints: Vec<Joint>,
    pub positions: Vec<[f32; 3]>,
    pub normals: Vec<[f32; 3]>,
    pub joint_indices: Vec<[u16; 4]>,
    pub weights: Vec<[f32; 4]>,
    pub triangles: Vec<[u32; 3]>,
}

impl Mesh {
    /// What the vertex shader multiplies each vertex by.
    pub fn joint_matrices(&self, world_from_model: Mat4) -> Vec<[[f32; 4]; 4]> {
        let matrix =
            |joint: &Joint| world_from_model * joint.model_from_joint * Mat4::from_cols_array_2d(&joint.inverse_bind);
        self.joints.iter().map(|joint| matrix(joint).to_cols_array_2d()).collect()
    }
}

pub fn floor() -> Mesh {
    Mesh {
        positions: vec![[-9.0, 0.0, -9.0], [-9.0, 0.0, 9.0], [9.0, 0.0, 9.0], [9.0, 0.0, -9.0]],
        normals: vec![[0.0, 1.0, 0.0]; 4],
        joint_indices: vec![[0; 4]; 4],
        weights: vec![[1.0, 0.0, 0.0, 0.0]; 4],
        triangles: vec![[0, 1, 2], [0, 2, 3]],
        ..Mesh::default()
    }
}

pub fn load(path: &str) -> Result<Vec<Mesh>> {
    let (file, buffers, _) = gltf::import(path).with_context(|| format!("{path} cannot be loaded"))?;
    let data = |buffer: gltf::Buffer| buffers.get(buffer.index()).map(|data| &data[..]);
    let mut meshes = Vec::new();
    for (mesh, skin) in file.nodes().filter_map(|node| node.mesh().zip(node.skin())) {
        for primitive in mesh.primitives() {
            let binds =
                skin.reader(data).read_inverse_bind_matrices().context("a skin has no inverse bind matrices")?;
            let reader = primitive.reader(data);
            let indices: Vec<u32> = reader.read_indices().context("a mesh has no indices")?.into_u32().collect();
            meshes.push(Mesh {
                joints: skin.joints().zip(binds).map(|(node, bind)| joint(&file, &skin, node, bind)).collect(),
                positions: reader.read_positions().context("a mesh has no positions")?.collect(),
                normals: reader.read_normals().context("a mesh has no normals")?.collect(),
                joint_indices: reader.read_joints(0).context("a mesh has no joints")?.into_u16().collect(),
                weights: reader.read_weights(0).context("a mesh has no weights")?.into_f32().collect(),
                triangles: indices.as_chunks().0.to_vec(),
            });
        }
    }
    ensure!(!meshes.is_empty(), "{path} has no skinned mesh");
    Ok(meshes)
}

fn joint(file: &gltf::Document, skin: &gltf::Skin, node: gltf::Node, inverse_bind: [[f32; 4]; 4]) -> Joint {
    let parent =
        |node: &gltf::Node| file.nodes().find(|other| other.children().any(|child| child.index() == node.index()));
    let lineage: Vec<_> = std::iter::successors(Some(node), parent).take(file.nodes().len()).collect();
    Joint {
        name: lineage[0].name().unwrap_or_default().into(),
        parent: lineage[1..].iter().find_map(|above| skin.joints().position(|joint| joint.index() == above.index())),
        inverse_bind,
        model_from_joint: lineage
            .iter()
            .rev()
            .map(|node| Mat4::from_cols_array_2d(&node.transform().matrix()))
            .product(),
    }
}
