//! Darkens creases and contacts, from the depth alone.

use std::sync::Arc;

use anyhow::Result;
use ash::vk;
use gristle_vulkan::{Binding, Bindings, Blend, Commands, DescriptorSet, Gpu, Owned, PipelineDesc, Tracked, Usage};

use super::programs::{self, HDR};

pub struct Occlusion {
    pipeline: Owned<vk::Pipeline>,
    /// One for each view.
    sets: Vec<DescriptorSet>,
    bindings: Bindings,
}

impl Occlusion {
    pub fn new(gpu: &Arc<Gpu>, samples: vk::SampleCountFlags) -> Result<Self> {
        let bindings = Bindings::new(gpu, &[&programs::BINDINGS[..2]])?;
        let fragment =
            if samples == vk::SampleCountFlags::TYPE_1 { "occlusion.frag" } else { "occlusion.frag.multisample" };
        let desc = PipelineDesc { colors: vec![HDR], blend: Blend::Multiply, samples, ..Default::default() };
        Ok(Self {
            pipeline: programs::build(&bindings, "screen.vert", Some(fragment), desc)?,
            sets: Vec::new(),
            bindings,
        })
    }

    /// Darkens the view with this index, and leaves both images as it found them.
    ///
    /// # Safety
    /// No frame that this recorded may still be running, and `uniforms` must be that view's.
    pub unsafe fn record(
        &mut self,
        commands: Commands,
        (view, area): (usize, vk::Rect2D),
        (uniforms, sampler): (Binding, vk::Sampler),
        [color, depth]: [&mut Tracked; 2],
    ) -> Result<()> {
        while self.sets.len() <= view {
            self.sets.push(self.bindings.allocate(0)?);
        }
        // SAFETY: the caller's promise.
        unsafe { self.sets[view].write(&[uniforms, Binding::Image(depth.view, Usage::SAMPLED.layout, sampler)]) };
        let viewport =
            [area.offset.x as f32, area.offset.y as f32, area.extent.width as f32, area.extent.height as f32];
        commands.prepare([(&mut *color, Usage::COLOR), (depth, Usage::SAMPLED)]);
        commands.render(area, [color.loaded()], None, || {
            commands.bind_set(&self.bindings, &self.sets[view]);
            commands.set_viewport(area, false);
            commands.set_front_face(true);
            commands.set_depth_test(vk::CompareOp::ALWAYS);
            commands.bind_pipeline(*self.pipeline);
            commands.push(&self.bindings, bytemuck::bytes_of(&viewport));
            commands.draw(3, 0..1);
        });
        commands.prepare([(depth, Usage::DEPTH)]);
        Ok(())
    }
}
