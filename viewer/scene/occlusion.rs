//! Darkens creases and contacts, from the depth alone.

use std::sync::Arc;

use anyhow::Result;
use ash::vk;
use gristle_vulkan::{Binding, Bindings, Blend, Commands, DescriptorSet, Gpu, Owned, PipelineDesc, Tracked, Usage};

use super::programs::{self, HDR};

pub struct Occlusion {
    find: Owned<vk::Pipeline>,
    blur: Owned<vk::Pipeline>,
    /// One for each view of each frame in flight.
    sets: Vec<DescriptorSet>,
    bindings: Bindings,
}

impl Occlusion {
    pub fn new(gpu: &Arc<Gpu>, cache: vk::PipelineCache, samples: vk::SampleCountFlags) -> Result<Self> {
        let bindings = Bindings::new(gpu, &[&programs::BINDINGS])?;
        let fragment =
            if samples == vk::SampleCountFlags::TYPE_1 { "occlusion.frag" } else { "occlusion.frag.multisample" };
        let find = PipelineDesc { colors: vec![HDR], ..Default::default() };
        let blur = PipelineDesc { blend: Blend::Multiply, samples, ..find.clone() };
        Ok(Self {
            find: programs::build((&bindings, cache), "screen.vert", Some(fragment), find)?,
            blur: programs::build((&bindings, cache), "screen.vert", Some("occlusion_blur.frag"), blur)?,
            sets: Vec::new(),
            bindings,
        })
    }

    /// Darkens the view with this index, and leaves colour and depth as it found them. `rough` is its own to write over.
    ///
    /// # Safety
    /// No frame that this recorded with that index may still be running, and `uniforms` must be that view's.
    pub unsafe fn record(
        &mut self,
        commands: Commands,
        (view, area): (usize, vk::Rect2D),
        (uniforms, sampler): (Binding, vk::Sampler),
        [color, depth, rough]: [&mut Tracked; 3],
    ) -> Result<()> {
        while self.sets.len() <= view {
            self.sets.push(self.bindings.allocate(0)?);
        }
        let sampled = |image: &Tracked| Binding::Image(image.view, Usage::SAMPLED.layout, sampler);
        // SAFETY: the caller's promise.
        unsafe { self.sets[view].write(&[uniforms, sampled(depth), sampled(rough)]) };
        let viewport =
            [area.offset.x as f32, area.offset.y as f32, area.extent.width as f32, area.extent.height as f32];
        let cover = |pipeline| {
            commands.bind_set(&self.bindings, &self.sets[view]);
            commands.set_viewport(area, false);
            commands.set_front_face(true);
            commands.set_depth_test(vk::CompareOp::ALWAYS);
            commands.bind_pipeline(pipeline);
            commands.push(&self.bindings, bytemuck::bytes_of(&viewport));
            commands.draw(3, 0..1);
        };
        commands.prepare([(&mut *rough, Usage::COLOR), (depth, Usage::SAMPLED)]);
        commands.render(area, [rough.overwritten()], None, || cover(*self.find));
        commands.prepare([(&mut *color, Usage::COLOR), (rough, Usage::SAMPLED)]);
        commands.render(area, [color.loaded()], None, || cover(*self.blur));
        commands.prepare([(depth, Usage::DEPTH)]);
        Ok(())
    }
}
