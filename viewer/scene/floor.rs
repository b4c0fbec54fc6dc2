//! The floor: the least that a design of full-screen passes over fixed slots can cost.

use anyhow::{Context as _, Result};
use ash::vk;
use glam::{Vec3, Vec4};
use gristle_vulkan::{
    Binding, Bindings, Buffer, Commands, DescriptorSet, Image, Memory, Owned, PipelineDesc, SamplerKind, Usage,
};

use super::Painter;
use super::canvas::image;
use super::programs::{self, HDR};
use crate::gpu::{Context, Semaphores, Submitter};
use crate::play::Play;

/// The slots of the stains, skin, guts, gibs and lens passes.
const SLOTS: [u32; 5] = [32, 16, 4, 16, 6];
/// `Slots` in `floor.frag`: a matrix, then 32 spheres.
type Uniforms = [[f32; 4]; 4 + 32];

/// The fields are dropped in this order.
pub struct Floor<'a> {
    submitter: Submitter<'a>,
    context: &'a Context,
    bindings: Bindings,
    sampler: Owned<vk::Sampler>,
    passes: Vec<(Owned<vk::Pipeline>, DescriptorSet)>,
    uniforms: Buffer,
    /// The passes go to and fro between the scene's colour and this.
    other: Image,
    timestamps: Owned<vk::QueryPool>,
    is_queued: bool,
}

impl<'a> Floor<'a> {
    pub fn new(context: &'a Context, size: [u32; 2]) -> Result<Self> {
        let gpu = &context.gpu;
        let bindings = Bindings::new(gpu, &[&programs::BINDINGS])?;
        let pass = |slots| {
            let desc = PipelineDesc { colors: vec![HDR], constants: vec![slots], ..Default::default() };
            Ok((
                programs::build((&bindings, context.pipeline_cache()), "screen.vert", Some("floor.frag"), desc)?,
                bindings.allocate(0)?,
            ))
        };
        Ok(Self {
            context,
            passes: SLOTS.into_iter().map(pass).collect::<Result<_>>()?,
            bindings,
            sampler: gpu.sampler(SamplerKind::Nearest)?,
            uniforms: Buffer::new(gpu, size_of::<Uniforms>(), vk::BufferUsageFlags::UNIFORM_BUFFER, Memory::Upload)?,
            other: image(gpu, HDR, size, vk::ImageUsageFlags::COLOR_ATTACHMENT, vk::SampleCountFlags::TYPE_1)?,
            timestamps: gpu.timestamps(2)?,
            is_queued: false,
            submitter: Submitter::new(context)?,
        })
    }

    /// Runs the five passes over the single-sampled frame that `painter` has just drawn, and returns their milliseconds.
    pub fn time(&mut self, painter: &mut Painter, play: &Play) -> Result<f32> {
        self.queue(painter, play, 0)?;
        self.wait()?.context("the floor was not run")
    }

    /// Submits them without waiting, and then `spare` more runs that are not timed. Returns the last one's milliseconds.
    pub fn queue(&mut self, painter: &mut Painter, play: &Play, spare: u32) -> Result<Option<f32>> {
        let before = self.wait()?;
        let (area, [color, mut depth]) = painter.last_frame().context("there is no frame to run the floor on")?;
        self.write_uniforms(play, area);
        let mut images = [color, self.other.discarded()];
        for (index, (_, set)) in self.passes.iter().enumerate() {
            let uniforms = Binding::Uniforms(self.uniforms.handle(), size_of::<Uniforms>());
            let color = Binding::Image(images[index % 2].view, Usage::SAMPLED.layout, *self.sampler);
            // SAFETY: the last run has been waited for, and the bindings are of the viewer's kinds.
            unsafe {
                set.write(&[uniforms, color, Binding::Image(depth.view, Usage::DEPTH_READ.layout, *self.sampler)])
            };
        }
        let mut run = |commands: Commands| {
            for (index, (pipeline, set)) in self.passes.iter().enumerate() {
                let [even, odd] = &mut images;
                let [from, to] = if index % 2 == 0 { [even, odd] } else { [odd, even] };
                commands.prepare([(from, Usage::SAMPLED), (&mut depth, Usage::DEPTH_READ), (&mut *to, Usage::COLOR)]);
                commands.render(area, [to.overwritten()], None, || {
                    commands.bind_set(&self.bindings, set);
                    commands.bind_pipeline(**pipeline);
                    commands.draw(3, 0..1);
                });
            }
        };
        let record = |commands: Commands| {
            commands.reset_timestamps(*self.timestamps, 2);
            commands.set_viewport(area, false);
            commands.set_front_face(true);
            commands.set_depth_test(vk::CompareOp::ALWAYS);
            commands.timestamp(*self.timestamps, 0);
            run(commands);
            commands.timestamp(*self.timestamps, 1);
            (0..spare).for_each(|_| run(commands));
            Ok(())
        };
        // SAFETY: the painter's images are as it tracked them.
        unsafe { self.submitter.submit(Semaphores::default(), record) }?;
        self.is_queued = true;
        Ok(before)
    }

    /// Waits for what was queued, if anything was, and returns its milliseconds.
    pub fn wait(&mut self) -> Result<Option<f32>> {
        self.submitter.wait()?;
        if !std::mem::take(&mut self.is_queued) {
            return Ok(None);
        }
        let mut ticks = [0u64; 2];
        let device = &self.context.gpu.device;
        // SAFETY: the queries have been written.
        unsafe { device.get_query_pool_results(*self.timestamps, 0, &mut ticks, vk::QueryResultFlags::TYPE_64) }?;
        let elapsed = ticks[1].wrapping_sub(ticks[0]) & u64::MAX >> (64 - self.context.timestamp_bits.clamp(1, 64));
        Ok(Some(elapsed as f32 * self.context.nanoseconds_a_tick.unwrap_or(0.0) * 1e-6))
    }

    /// Spreads the slots over the ground that the camera looks at.
    fn write_uniforms(&mut self, play: &Play, area: vk::Rect2D) {
        let (camera, [width, height]) = (play.camera, [area.extent.width, area.extent.height].map(|side| side as f32));
        let clip_from_pixel = glam::Mat4::from_translation(Vec3::new(-1.0, -1.0, 0.0))
            * glam::Mat4::from_scale(Vec3::new(2.0 / width, 2.0 / height, 1.0));
        let world_from_clip = (camera.clip_from_view(width / height, super::Quality::MEASURED.depth)
            * camera.view_from_world())
        .inverse();
        let matrix = (world_from_clip * clip_from_pixel).to_cols_array_2d();
        let slot = |index: usize| {
            Vec4::new(
                camera.target[0] + (index % 8) as f32 - 3.5,
                0.0,
                camera.target[2] + (index / 8) as f32 - 1.5,
                0.16,
            )
        };
        let uniforms: Uniforms =
            std::array::from_fn(|row| matrix.get(row).copied().unwrap_or_else(|| slot(row - 4).into()));
        self.uniforms.bytes().copy_from_slice(bytemuck::bytes_of(&uniforms));
    }
}
