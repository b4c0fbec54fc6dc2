//! The engine's own passes, recorded inside [`Gpu::run`]. Nothing here calls Gristle.

use ash::vk;
use gristle_core::Receiver;
use gristle_render::TargetImage;

use super::gpu::Gpu;
use super::packet::Call;
use super::pipelines::{Includes, Layout, Pushed};
use super::resources::{DeviceMesh, Resources};

pub struct Passes<'a> {
    pub gpu: &'a Gpu,
    pub resources: &'a Resources<'a>,
}

impl Passes<'_> {
    /// Clears `area` of some images, and draws to it.
    pub fn render(&self, area: vk::Rect2D, colors: &[TargetImage], depth: Option<TargetImage>, draw: impl FnOnce()) {
        let Gpu { device, commands, .. } = self.gpu;
        let cleared = |image: &TargetImage, value| {
            let attachment =
                vk::RenderingAttachmentInfo::default().image_view(image.view).image_layout(image.layout_before);
            attachment.load_op(vk::AttachmentLoadOp::CLEAR).clear_value(value)
        };
        let colors: Vec<_> = colors.iter().map(|image| cleared(image, vk::ClearValue::default())).collect();
        let far = vk::ClearValue { depth_stencil: vk::ClearDepthStencilValue { depth: 1.0, stencil: 0 } };
        let depth = depth.map(|image| cleared(&image, far));
        let info = vk::RenderingInfo::default().render_area(area).layer_count(1).color_attachments(&colors);
        let viewport = vk::Viewport::default().x(area.offset.x as f32).max_depth(1.0);
        self.gpu.barrier();
        // SAFETY: the buffer is recording, and the images are in that layout.
        unsafe {
            device.cmd_begin_rendering(*commands, &depth.as_ref().map_or(info, |depth| info.depth_attachment(depth)));
            device.cmd_set_viewport(
                *commands,
                0,
                &[viewport.width(area.extent.width as f32).height(area.extent.height as f32)],
            );
            device.cmd_set_scissor(*commands, 0, &[area]);
            draw();
            device.cmd_end_rendering(*commands);
        }
    }

    pub fn room(&self, camera: Pushed) {
        let room = &self.resources.room;
        self.bind(
            self.resources.scene[Includes::NONE.index()],
            room,
            Pushed { receiver: Receiver::LEVEL.bits(), ..camera },
        );
        // SAFETY: its buffers are bound.
        unsafe { self.gpu.device.cmd_draw_indexed(self.gpu.commands, room.index_count, 1, 0, 0, 0) };
    }

    pub fn characters<'c>(&self, pipelines: &[vk::Pipeline], camera: Pushed, calls: impl Iterator<Item = &'c Call>) {
        for call in calls {
            let pushed = Pushed {
                draw: call.constants,
                first_joint: call.first_joint,
                receiver: call.receiver.bits(),
                ..camera
            };
            self.bind(pipelines[call.includes.index()], &self.resources.meshes[call.mesh], pushed);
            for range in &call.ranges {
                // SAFETY: the range is of the indices that are bound.
                unsafe {
                    self.gpu.device.cmd_draw_indexed(self.gpu.commands, range.len() as u32, 1, range.start, 0, 0)
                };
            }
        }
    }

    /// Lights the G-buffer. The camera's matrix is the inverse of the usual one.
    pub fn lighting(&self, camera: Pushed) {
        self.bind(self.resources.lighting, &self.resources.room, camera);
        // SAFETY: the pipeline reads no vertex buffer.
        unsafe { self.gpu.device.cmd_draw(self.gpu.commands, 3, 1, 0, 0) };
    }

    fn bind(&self, pipeline: vk::Pipeline, mesh: &DeviceMesh, pushed: Pushed) {
        let Gpu { device, commands, .. } = self.gpu;
        let layout = self.resources.layout.pipeline;
        let pushed = Pushed { material: mesh.material, ..pushed };
        // SAFETY: the buffer is recording, and every pipeline has this layout.
        unsafe {
            device.cmd_bind_pipeline(*commands, vk::PipelineBindPoint::GRAPHICS, pipeline);
            device.cmd_bind_descriptor_sets(*commands, vk::PipelineBindPoint::GRAPHICS, layout, 0, &[mesh.set], &[]);
            device.cmd_push_constants(*commands, layout, Layout::STAGES, 0, bytemuck::bytes_of(&pushed));
            device.cmd_bind_vertex_buffers(*commands, 0, &mesh.vertices, &[0; 2]);
            device.cmd_bind_index_buffer(*commands, mesh.indices, 0, vk::IndexType::UINT32);
        }
    }
}
