//! The engine's own meshes and skeletons.

use std::sync::Arc;

use glam::Mat4;
use gristle_core::{Error, Matrix, SkinJoint, SkinnedMesh, Texture, Vertex};
use image::RgbaImage;

#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct MeshVertex {
    pub position: [f32; 3],
    pub normal: [f32; 3],
    pub uv: [f32; 2],
    pub joints: [u16; 4],
    pub weights: [f32; 4],
}

/// One draw call's worth of a character or a level.
#[derive(Clone, Default)]
pub struct Mesh {
    pub vertices: Vec<MeshVertex>,
    pub triangles: Vec<[u32; 3]>,
    /// Each joint's node, and its inverse bind matrix.
    pub joints: Vec<(usize, Mat4)>,
    /// Linear albedo, then roughness.
    pub material: [f32; 4],
    pub albedo_map: Option<Arc<RgbaImage>>,
    pub normal_map: Option<Arc<RgbaImage>>,
}

#[derive(Clone)]
pub struct Node {
    pub name: String,
    pub parent: Option<usize>,
    pub parent_from_node: Mat4,
}

/// A character, as the engine has it.
#[derive(Clone, Default)]
pub struct Asset {
    pub nodes: Vec<Node>,
    pub meshes: Vec<Mesh>,
}

impl Asset {
    fn lineage(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| self.nodes[node].parent).take(self.nodes.len())
    }

    /// Where a node is in the model, with each node that carries it moved by `local`.
    pub fn model_from_node(&self, node: usize, local: impl Fn(usize) -> Mat4) -> Mat4 {
        self.lineage(node).fold(Mat4::IDENTITY, |below, node| self.nodes[node].parent_from_node * local(node) * below)
    }

    /// The joint matrices of each mesh, given where each node is in the world.
    pub fn joint_matrices(&self, world_from_nodes: &[Mat4]) -> Vec<Vec<Matrix>> {
        let matrix = |&(node, inverse_bind): &(usize, Mat4)| (world_from_nodes[node] * inverse_bind).to_cols_array_2d();
        self.meshes.iter().map(|mesh| mesh.joints.iter().map(matrix).collect()).collect()
    }

    /// The meshes as Gristle takes them.
    pub fn for_gristle(&self) -> Result<Vec<SkinnedMesh>, Error> {
        self.meshes.iter().map(|mesh| self.mesh_for_gristle(mesh)).collect()
    }

    fn mesh_for_gristle(&self, mesh: &Mesh) -> Result<SkinnedMesh, Error> {
        let joint_of = |node: usize| mesh.joints.iter().position(|joint| joint.0 == node);
        let joints = mesh.joints.iter().map(|&(node, inverse_bind)| {
            let parent = self.lineage(node).skip(1).find_map(joint_of);
            SkinJoint::new(&self.nodes[node].name, parent, inverse_bind.to_cols_array_2d())
        });
        let vertices = mesh.vertices.iter().map(|own| {
            let mut vertex = Vertex::new(own.position, own.normal, own.joints, own.weights);
            vertex.uv = own.uv;
            vertex
        });
        let mut skinned = SkinnedMesh::new(joints.collect(), vertices.collect(), mesh.triangles.clone());
        skinned.material.color = [mesh.material[0], mesh.material[1], mesh.material[2]];
        // Gristle tells clothes from skin by the texture. A small copy is enough.
        if let Some(map) = &mesh.albedo_map {
            let small = image::imageops::thumbnail(&**map, map.width().min(256), map.height().min(256));
            skinned.material.texture =
                Some(Texture::new(small.dimensions().into(), small.pixels().map(|pixel| pixel.0).collect())?);
            skinned.material.is_mixed = true;
        }
        Ok(skinned)
    }
}
