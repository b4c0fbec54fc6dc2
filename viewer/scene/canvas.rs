//! The images that the viewer draws into, and the tone mapping that ends a frame.

use std::sync::Arc;

use anyhow::Result;
use ash::vk::{self, ImageUsageFlags as Use};
use gristle_render::Formats;
use gristle_vulkan::{
    Binding, Bindings, Buffer, Commands, DescriptorSet, Gpu, Image, ImageDesc, Memory, Owned, PipelineDesc, Tracked,
    Usage,
};

use super::programs::{self, DEPTH, HDR, OUTPUT};
use crate::gpu::IN_FLIGHT;

/// Everything that is as large as the picture.
pub struct Canvas {
    pub size: [u32; 2],
    pub color: Image,
    pub depth: Image,
    pub receivers: Image,
    /// Ambient occlusion, before it is smoothed.
    pub occlusion: Image,
    pub output: Image,
    pub download: Buffer,
}

pub fn image(
    gpu: &Arc<Gpu>,
    format: vk::Format,
    size: [u32; 2],
    usage: Use,
    samples: vk::SampleCountFlags,
) -> Result<Image> {
    // SAFETY: every desktop device has the viewer's formats, at the sizes that the command line allows.
    Ok(unsafe { Image::new(gpu, ImageDesc { samples, ..ImageDesc::new(format, size, usage | Use::SAMPLED) }) }?)
}

impl Canvas {
    pub fn new(gpu: &Arc<Gpu>, size: [u32; 2], samples: vk::SampleCountFlags) -> Result<Self> {
        let copied = Use::COLOR_ATTACHMENT | Use::TRANSFER_SRC;
        Ok(Self {
            size,
            color: image(gpu, HDR, size, copied, samples)?,
            depth: image(gpu, DEPTH, size, Use::DEPTH_STENCIL_ATTACHMENT, samples)?,
            receivers: image(gpu, Formats::RECEIVERS, size, Use::COLOR_ATTACHMENT, samples)?,
            occlusion: image(gpu, HDR, size, Use::COLOR_ATTACHMENT, vk::SampleCountFlags::TYPE_1)?,
            output: image(gpu, OUTPUT, size, copied, vk::SampleCountFlags::TYPE_1)?,
            download: Buffer::new(
                gpu,
                size[0] as usize * size[1] as usize * 4,
                vk::BufferUsageFlags::TRANSFER_DST,
                Memory::Download,
            )?,
        })
    }

    pub fn area(&self) -> vk::Rect2D {
        vk::Extent2D { width: self.size[0], height: self.size[1] }.into()
    }
}

pub struct ToneMap {
    pipeline: Owned<vk::Pipeline>,
    /// One for each frame in flight.
    sets: Vec<DescriptorSet>,
    bindings: Bindings,
}

impl ToneMap {
    /// A stage is not `filmic`: its colours are shown as they are.
    pub fn new(gpu: &Arc<Gpu>, cache: vk::PipelineCache, samples: vk::SampleCountFlags, filmic: bool) -> Result<Self> {
        let bindings = Bindings::new(gpu, &[&[vk::DescriptorType::COMBINED_IMAGE_SAMPLER]])?;
        let fragment =
            if samples == vk::SampleCountFlags::TYPE_1 { "tonemap.frag" } else { "tonemap.frag.multisample" };
        let desc = PipelineDesc {
            colors: vec![OUTPUT],
            constants: vec![samples.as_raw(), filmic.into()],
            ..Default::default()
        };
        Ok(Self {
            pipeline: programs::build((&bindings, cache), "screen.vert", Some(fragment), desc)?,
            sets: (0..IN_FLIGHT).map(|_| bindings.allocate(0)).collect::<Result<_, _>>()?,
            bindings,
        })
    }

    /// Turns the lit scene into the output, and leaves that ready to be copied from.
    ///
    /// # Safety
    /// No frame that this recorded in that slot may still be running.
    pub unsafe fn record(
        &self,
        commands: Commands,
        slot: usize,
        sampler: vk::Sampler,
        canvas: &Canvas,
        color: &mut Tracked,
    ) {
        // SAFETY: the caller's promise.
        unsafe { self.sets[slot].write(&[Binding::Image(color.view, Usage::SAMPLED.layout, sampler)]) };
        let mut output = canvas.output.discarded();
        commands.prepare([(color, Usage::SAMPLED), (&mut output, Usage::COLOR)]);
        commands.render(canvas.area(), [output.overwritten()], None, || {
            commands.bind_set(&self.bindings, &self.sets[slot]);
            commands.set_viewport(canvas.area(), false);
            commands.bind_pipeline(*self.pipeline);
            commands.draw(3, 0..1);
        });
        commands.prepare([(&mut output, Usage::COPIED_FROM)]);
    }
}
