//! What every pass records through.

use std::cell::Cell;
use std::sync::Arc;

use ash::vk;
use gristle_core::RigidMesh;
use gristle_core::staging::layout::TileRun;
use gristle_core::staging::{MeshDraw, Span};
use gristle_vulkan::{Attachment, Bindings, Commands, Tracked, Usage};

use crate::Error;
use crate::pipelines::{MeshPipelines, Pipeline, ViewKind};
use crate::resource_cache::ResourceCache;
use crate::target::area;

/// The images that shaders sample to know the scene.
pub(crate) struct SceneImages {
    pub depth: Option<Tracked>,
    pub receivers: Tracked,
    pub shadow: Tracked,
}

impl SceneImages {
    /// Each of them, to be read.
    pub fn read(&mut self) -> impl Iterator<Item = (&mut Tracked, Usage)> {
        let depth = self.depth.as_mut().map(|depth| (depth, Usage::DEPTH_READ));
        depth.into_iter().chain([(&mut self.receivers, Usage::SAMPLED), (&mut self.shadow, Usage::SAMPLED)])
    }
}

/// One view's recording, with the descriptor set and the viewport already bound.
pub(crate) struct Recorder<'a> {
    pub commands: Commands<'a>,
    pub bindings: &'a Bindings,
    pub resources: &'a mut ResourceCache,
    pub frame: u64,
    pub staging: vk::Buffer,
    pub area: vk::Rect2D,
    pub flipped: bool,
    /// Whether to clear and copy only the tiles that are needed. A software device pays for each pixel, and a card for each
    /// command.
    pub works_by_tile: bool,
    pub color: Tracked,
    pub motion: Option<Tracked>,
    /// Albedo, normals and material, as far as the target has them.
    pub gbuffer: [Option<Tracked>; 3],
    pub scene: SceneImages,
    pub has_receivers: bool,
    pub view_kind: ViewKind,
    pub multisampled: bool,
    /// Why a deferred pipeline could not be built. What needed it is left out.
    pub failure: &'a Cell<Option<Error>>,
    /// The pipeline that was bound last.
    pub bound: Cell<vk::Pipeline>,
    /// The depth test that what is nearer passes.
    pub nearer: vk::CompareOp,
}

impl Recorder<'_> {
    fn draw_with(&self, pipeline: &Pipeline, draw: impl Fn()) {
        for variant in pipeline.variants(self.view_kind) {
            match variant.handle(self.bindings) {
                Ok(handle) => {
                    if self.bound.replace(handle) != handle {
                        self.commands.bind_pipeline(handle);
                    }
                    draw();
                }
                Err(error) => self.failure.set(Some(error)),
            }
        }
    }

    /// Draws a strip of `vertices` for each instance.
    pub fn strips(&self, pipeline: &Pipeline, vertices: u32, instances: Span) {
        if instances.count > 0 {
            self.commands.bind_vertices(0, self.staging, instances.offset);
            let batch = if pipeline.one_by_one { 1 } else { instances.count };
            for first in (0..instances.count).step_by(batch as usize) {
                self.draw_with(pipeline, || self.commands.draw(vertices, first..first + batch));
            }
        }
    }

    pub fn quads(&self, pipeline: &Pipeline, instances: Span) {
        self.strips(pipeline, 4, instances);
    }

    /// Gets ready to lay something over the scene: to read that, to use `others`, and to draw to [`Self::overlaid`].
    pub fn prepare_overlay<'i, const N: usize>(&'i mut self, others: [(&'i mut Tracked, Usage); N]) {
        let color = self.gbuffer[0].is_none().then_some(&mut self.color);
        let drawn = color.into_iter().chain(self.gbuffer.iter_mut().flatten()).map(|image| (image, Usage::COLOR));
        self.commands.prepare(self.scene.read().chain(others).chain(drawn));
    }

    /// The host's G-buffer if it has one, and otherwise its colour.
    pub fn overlaid(&self) -> impl Iterator<Item = Attachment> {
        let color = self.gbuffer[0].is_none().then_some(&self.color);
        color.into_iter().chain(self.gbuffer.iter().flatten()).map(Tracked::loaded)
    }

    /// Copies at least some regions of the host's colour into `picture`.
    pub fn copy_color(&mut self, picture: &mut Tracked, regions: impl Iterator<Item = TileRun>) {
        let mut regions = regions.peekable();
        if regions.peek().is_none() {
            return;
        }
        self.commands.prepare([(&mut self.color, Usage::COPIED_FROM), (picture, Usage::COPIED_TO)]);
        let copy = |run| self.commands.copy_image(&self.color, picture, area(run), self.multisampled);
        if self.works_by_tile { regions.for_each(copy) } else { regions.reduce(around_both).into_iter().for_each(copy) }
    }

    /// Gives every pixel that is drawn from here on exactly this depth, or with `None` its own again.
    pub fn pin_depth(&self, depth: Option<f32>) {
        self.commands.set_viewport_with_depths(self.area, self.flipped, depth.map_or([0.0, 1.0], |depth| [depth; 2]));
    }

    /// Uploads whichever meshes and textures the device does not have yet.
    pub fn send_meshes(&mut self, draws: &[MeshDraw]) {
        draws.chunk_by(MeshDraw::is_like).for_each(|run| self.resources.send_mesh(self.commands, &run[0], self.frame));
    }

    /// Draws a rigid mesh for each instance.
    pub fn rigid(&self, pipeline: &Pipeline, mesh: &Arc<RigidMesh>, instances: Span) {
        self.commands.bind_vertices(1, self.staging, instances.offset);
        for (index, part) in mesh.geometry().2.iter().enumerate() {
            self.resources.bind_rigid(self.commands, self.bindings, mesh, index);
            self.draw_with(pipeline, || self.commands.draw_indexed_many(part.indices.clone(), 0..instances.count));
        }
    }

    /// Draws meshes with their materials. It leaves the last of their scissors set.
    pub fn meshes(&self, pipelines: &MeshPipelines, draws: &[MeshDraw], instances: Span) {
        for run in draws.chunk_by(MeshDraw::is_like) {
            self.commands.bind_vertices(1, self.staging, instances.offset);
            self.resources.bind_mesh(self.commands, self.bindings, &run[0]);
            if let Some(vertices) = run[0].staged_vertices {
                self.commands.bind_vertices(0, self.staging, vertices);
            }
            if run[0].has_staged_indices {
                self.commands.bind_indices(self.staging, 0);
            }
            self.commands.push(self.bindings, bytemuck::bytes_of(&run[0].constants()));
            self.draw_with(pipelines.serving(run[0].needs), || {
                for draw in run {
                    draw.scissor.into_iter().for_each(|rect| self.commands.set_scissor(area(TileRun { rect })));
                    self.commands.draw_indexed(draw.indices.clone(), draw.instance);
                }
            });
        }
    }
}

fn around_both(TileRun { rect: a }: TileRun, TileRun { rect: b }: TileRun) -> TileRun {
    TileRun { rect: [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])] }
}
