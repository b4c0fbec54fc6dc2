//! What every pass records through.

use ash::vk;
use gristle_core::staging::{MeshDraw, Span};
use gristle_vulkan::{Commands, Tracked, Usage};

use crate::pipelines::Pipeline;
use crate::residents::Residents;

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

pub(crate) struct ScratchImages {
    pub field: Tracked,
    pub field_surface: Tracked,
    pub located: Tracked,
    pub mask: Tracked,
    pub picture: Tracked,
}

/// One view's recording, with the descriptor set and the viewport already bound.
pub(crate) struct Recorder<'a> {
    pub commands: Commands<'a>,
    pub residents: &'a mut Residents,
    pub frame: u64,
    pub staging: vk::Buffer,
    pub area: vk::Rect2D,
    pub color: Tracked,
    pub scene: SceneImages,
    pub has_receivers: bool,
    pub has_lamps: bool,
    pub multisampled: bool,
    /// The depth test that what is nearer passes.
    pub nearer: vk::CompareOp,
}

impl Recorder<'_> {
    /// Draws a strip of `vertices` for each instance.
    pub fn strips(&self, pipeline: &Pipeline, vertices: u32, instances: Span) {
        if instances.count > 0 {
            self.commands.bind_pipeline(pipeline.handle(self.has_lamps));
            self.commands.bind_vertices(0, self.staging, instances.offset);
            self.commands.draw(vertices, instances.count);
        }
    }

    pub fn quads(&self, pipeline: &Pipeline, instances: Span) {
        self.strips(pipeline, 4, instances);
    }

    /// Uploads whichever meshes the device does not have yet.
    pub fn send_meshes(&mut self, draws: &[MeshDraw]) {
        draws.iter().for_each(|draw| self.residents.send_mesh(self.commands, &draw.model, self.frame));
    }

    pub fn meshes(&self, pipeline: &Pipeline, draws: &[MeshDraw], instances: Span) {
        for same_model in draws.chunk_by(|a, b| std::sync::Arc::ptr_eq(&a.model, &b.model)) {
            self.commands.bind_pipeline(pipeline.handle(self.has_lamps));
            self.commands.bind_vertices(1, self.staging, instances.offset);
            self.residents.bind_mesh(self.commands, &same_model[0].model);
            same_model.iter().for_each(|draw| self.commands.draw_indexed(draw.indices.clone(), draw.instance));
        }
    }
}
