//! The storage buffer that `wounds.wgsl` reads.
//!
//! Its first row says where the rows of `Frame::write_wounds` begin. Before those is a row of constants for each draw, and a
//! mesh's `MeshTag` is the index of its own.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::renderer::RenderQueue;
use bevy::render::storage::{GpuShaderBuffer, ShaderBuffer};
use bevy::render::{Extract, Render, RenderApp, RenderSystems};
use gristle_core::Draw;

use crate::Stage;
use crate::world::Shown;

/// Room for about 120 bodies and pieces that have all the marks that they can. It doubles whenever it is half full.
const FIRST_BYTES: usize = 1 << 20;

/// The tag of a mesh that is left as it is.
pub(crate) const UNTOUCHED: u32 = 1;
/// The tag of a mesh of which nothing is drawn.
pub(crate) const NOTHING: u32 = 2;

/// The tag of the meshes of one of the frame's draws.
pub(crate) fn tag_of(draw: usize) -> u32 {
    NOTHING + 1 + draw as u32
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WoundBuffer>().add_systems(PostUpdate, fill.in_set(Stage::Show));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .init_resource::<Upload>()
            .add_systems(ExtractSchedule, extract)
            .add_systems(Render, upload.in_set(RenderSystems::PrepareResources));
    }
}

#[derive(Resource)]
pub(crate) struct WoundBuffer {
    pub(super) handle: Handle<ShaderBuffer>,
    /// The one that it has outgrown, which materials read until they have been made again.
    outgrown: Option<Handle<ShaderBuffer>>,
    bytes: usize,
    rows: Vec<[u32; 4]>,
}

impl FromWorld for WoundBuffer {
    fn from_world(world: &mut World) -> Self {
        let buffers = world.get_resource_mut::<Assets<ShaderBuffer>>();
        let handle = buffers.map(|mut buffers| buffers.add(empty(FIRST_BYTES))).unwrap_or_default();
        Self { handle, outgrown: None, bytes: FIRST_BYTES, rows: Vec::new() }
    }
}

fn empty(bytes: usize) -> ShaderBuffer {
    ShaderBuffer::with_size(bytes, RenderAssetUsages::all())
}

fn fill(
    shown: Res<Shown>,
    buffer: ResMut<WoundBuffer>,
    buffers: Option<ResMut<Assets<ShaderBuffer>>>,
    mut wounds: Local<Vec<[u32; 4]>>,
) {
    let frame = shown.snapshot.frame();
    frame.write_wounds(&mut wounds);
    let WoundBuffer { handle, outgrown, bytes, rows } = buffer.into_inner();
    rows.clear();
    rows.extend([[0; 4], Draw::UNTOUCHED, Draw::NOTHING]);
    rows.extend(frame.draws().map(|draw| draw.constants));
    rows[0][0] = rows.len() as u32;
    rows.extend_from_slice(&wounds);
    let wanted = size_of_val(&rows[..]) * 2;
    if let Some(mut buffers) = buffers.filter(|_| wanted > *bytes) {
        *bytes = wanted.next_power_of_two();
        *outgrown = Some(std::mem::replace(handle, buffers.add(empty(*bytes))));
    }
}

#[derive(Resource, Default)]
struct Upload {
    buffers: Vec<AssetId<ShaderBuffer>>,
    rows: Vec<[u32; 4]>,
}

fn extract(buffer: Extract<Res<WoundBuffer>>, mut upload: ResMut<Upload>) {
    upload.buffers.clear();
    upload.buffers.extend(buffer.outgrown.iter().chain([&buffer.handle]).map(Handle::id));
    upload.rows.clone_from(&buffer.rows);
}

fn upload(upload: Res<Upload>, buffers: Res<RenderAssets<GpuShaderBuffer>>, queue: Res<RenderQueue>) {
    let bytes: &[u8] = bytemuck::cast_slice(&upload.rows);
    for GpuShaderBuffer { buffer, .. } in upload.buffers.iter().filter_map(|&id| buffers.get(id)) {
        queue.write_buffer(buffer, 0, &bytes[..bytes.len().min(buffer.size() as usize)]);
    }
}
