//! The material that characters are drawn with: their own `StandardMaterial`, with Gristle's includes round it.

mod twins;
mod wound_buffer;

use bevy::asset::{RenderAssetUsages, uuid_handle};
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{
    ExtendedMaterial, MaterialExtension, MaterialExtensionKey, MaterialExtensionPipeline, MeshPipelineKey,
};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError};
use bevy::render::storage::ShaderBuffer;
use bevy::shader::{ShaderDefVal, ShaderRef};
use gristle_core::BoundMesh;

pub use twins::WornMaterial;
pub(crate) use twins::{Twins, take_off};
pub(crate) use wound_buffer::{NOTHING, UNTOUCHED, WoundBuffer, tag_of};

const VERTEX: Handle<Shader> = uuid_handle!("6f1c1b0e-52d5-4a53-9c0b-1d0b7a3f9e01");
const SHADE: Handle<Shader> = uuid_handle!("6f1c1b0e-52d5-4a53-9c0b-1d0b7a3f9e02");
const CUT: Handle<Shader> = uuid_handle!("6f1c1b0e-52d5-4a53-9c0b-1d0b7a3f9e03");

pub(crate) type SkinMaterial = ExtendedMaterial<StandardMaterial, Wounds>;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((MaterialPlugin::<SkinMaterial>::default(), wound_buffer::plugin, twins::plugin));
    // Bevy's imports cannot have the names that the includes do, so each shader is one text.
    let includes = gristle_shaders::WGSL;
    let shaders = [
        (VERTEX, "vertex", include_str!("vertex.wgsl"), includes.vertex),
        (SHADE, "shade", include_str!("shade.wgsl"), includes.fragment),
        (CUT, "cut", include_str!("cut.wgsl"), includes.fragment),
    ];
    if let Some(mut assets) = app.world_mut().get_resource_mut::<Assets<Shader>>() {
        for (handle, name, own, include) in shaders {
            let text = [own, include_str!("wounds.wgsl"), include].concat();
            // Only a handle that is not a UUID can be refused.
            _ = assets.insert(&handle, Shader::from_wgsl(text, format!("bevy_gristle/{name}.wgsl")));
        }
    }
}

/// A mesh's rest vertices. They are in a buffer and not in the mesh, so that the game's own mesh is drawn, and no copy of its
/// morph targets is made.
pub(crate) fn rest_buffer(bound: &BoundMesh) -> ShaderBuffer {
    ShaderBuffer::new(bytemuck::cast_slice(bound.rest_vertices()), RenderAssetUsages::RENDER_WORLD)
}

#[derive(Asset, AsBindGroup, TypePath, Clone)]
pub(crate) struct Wounds {
    #[storage(100, read_only)]
    rows: Handle<ShaderBuffer>,
    #[storage(101, read_only)]
    rest: Handle<ShaderBuffer>,
}

impl MaterialExtension for Wounds {
    fn vertex_shader() -> ShaderRef {
        VERTEX.into()
    }

    fn prepass_vertex_shader() -> ShaderRef {
        VERTEX.into()
    }

    fn deferred_vertex_shader() -> ShaderRef {
        VERTEX.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADE.into()
    }

    fn prepass_fragment_shader() -> ShaderRef {
        CUT.into()
    }

    fn deferred_fragment_shader() -> ShaderRef {
        SHADE.into()
    }

    fn specialize(
        _: &MaterialExtensionPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialExtensionKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        // The main pass takes its normals from a prepass that has them, so that one needs the whole material.
        let has_normals =
            descriptor.vertex.shader_defs.contains(&ShaderDefVal::from("NORMAL_PREPASS_OR_DEFERRED_PREPASS"));
        if let Some(fragment) = descriptor.fragment.as_mut().filter(|_| has_normals) {
            fragment.shader = SHADE;
        }
        // The sun would shine in at a stump and out through the back of the skin.
        if key.mesh_key.contains(MeshPipelineKey::UNCLIPPED_DEPTH_ORTHO) {
            descriptor.primitive.cull_mode = None;
        }
        Ok(())
    }
}
