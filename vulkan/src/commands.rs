//! Recording, with barriers worked out from how each image was last used.

use std::ops::Range;

use ash::vk::{self, AccessFlags2 as Access, ImageLayout as Layout, PipelineStageFlags2 as Stage};

use crate::memory::aspects;
use crate::{Bindings, DescriptorSet};

/// One way of using an image.
#[derive(Clone, Copy, PartialEq)]
pub struct Usage {
    pub layout: Layout,
    stages: u64,
    access: u64,
    writes: bool,
}

const DEPTH_TESTS: u64 = Stage::EARLY_FRAGMENT_TESTS.as_raw() | Stage::LATE_FRAGMENT_TESTS.as_raw();
const SHADERS: u64 = Stage::VERTEX_SHADER.as_raw() | Stage::FRAGMENT_SHADER.as_raw();

impl Usage {
    pub const COLOR: Self = Self {
        layout: Layout::COLOR_ATTACHMENT_OPTIMAL,
        stages: Stage::COLOR_ATTACHMENT_OUTPUT.as_raw(),
        access: Access::COLOR_ATTACHMENT_READ.as_raw() | Access::COLOR_ATTACHMENT_WRITE.as_raw(),
        writes: true,
    };
    pub const DEPTH: Self = Self {
        layout: Layout::DEPTH_STENCIL_ATTACHMENT_OPTIMAL,
        stages: DEPTH_TESTS,
        access: Access::DEPTH_STENCIL_ATTACHMENT_READ.as_raw() | Access::DEPTH_STENCIL_ATTACHMENT_WRITE.as_raw(),
        writes: true,
    };
    /// Sampled, and tested against.
    pub const DEPTH_READ: Self = Self {
        layout: Layout::DEPTH_STENCIL_READ_ONLY_OPTIMAL,
        stages: DEPTH_TESTS | SHADERS,
        access: Access::DEPTH_STENCIL_ATTACHMENT_READ.as_raw() | Access::SHADER_READ.as_raw(),
        writes: false,
    };
    pub const SAMPLED: Self = Self {
        layout: Layout::SHADER_READ_ONLY_OPTIMAL,
        stages: SHADERS,
        access: Access::SHADER_READ.as_raw(),
        writes: false,
    };
    /// Sampled by fragment shaders alone, so that vertices need not wait for it.
    pub const SHADED: Self = Self { stages: Stage::FRAGMENT_SHADER.as_raw(), ..Self::SAMPLED };
    /// It has just been created, so there is nothing to wait for.
    pub const NEW: Self = Self { layout: Layout::UNDEFINED, stages: 0, access: 0, writes: false };
    pub const COPIED_FROM: Self = Self {
        layout: Layout::TRANSFER_SRC_OPTIMAL,
        stages: Stage::ALL_TRANSFER.as_raw(),
        access: Access::TRANSFER_READ.as_raw(),
        writes: false,
    };
    pub const COPIED_TO: Self = Self {
        layout: Layout::TRANSFER_DST_OPTIMAL,
        stages: Stage::ALL_TRANSFER.as_raw(),
        access: Access::TRANSFER_WRITE.as_raw(),
        writes: true,
    };

    /// Whatever someone else does with it in this layout.
    pub const fn anything(layout: Layout) -> Self {
        Self::anything_in(layout, Stage::ALL_COMMANDS)
    }

    /// The same, where they use it only in some stages.
    pub const fn anything_in(layout: Layout, stages: Stage) -> Self {
        let access = Access::MEMORY_READ.as_raw() | Access::MEMORY_WRITE.as_raw();
        Self { layout, stages: stages.as_raw(), access, writes: true }
    }

    pub fn stages(self) -> Stage {
        Stage::from_raw(self.stages)
    }

    /// Its memory was last used in one of these ways, and what that left no longer matters.
    pub fn spent(ways: &[Self]) -> Self {
        ways.iter().fold(Self::NEW, |all, way| Self {
            layout: Layout::UNDEFINED,
            stages: all.stages | way.stages,
            access: all.access | way.access,
            writes: all.writes || way.writes,
        })
    }
}

/// An image, and how it was last used.
#[derive(Clone, Copy)]
pub struct Tracked {
    pub image: vk::Image,
    pub view: vk::ImageView,
    pub format: vk::Format,
    pub usage: Usage,
}

/// An image to render to, in the layout that it was last used in.
#[derive(Clone, Copy)]
pub struct Attachment(vk::RenderingAttachmentInfo<'static>);

impl Tracked {
    /// Keeps what is there.
    pub fn loaded(&self) -> Attachment {
        let store = if self.usage.writes { vk::AttachmentStoreOp::STORE } else { vk::AttachmentStoreOp::NONE };
        Attachment(
            vk::RenderingAttachmentInfo::default()
                .image_view(self.view)
                .image_layout(self.usage.layout)
                .store_op(store),
        )
    }

    /// Starts with anything.
    pub fn overwritten(&self) -> Attachment {
        Attachment(self.loaded().0.load_op(vk::AttachmentLoadOp::DONT_CARE))
    }

    /// Starts with one colour.
    pub fn filled(&self, float32: [f32; 4]) -> Attachment {
        Attachment(self.cleared(0.0).0.clear_value(vk::ClearValue { color: vk::ClearColorValue { float32 } }))
    }

    /// Starts with zeros, or for a depth image with `depth`.
    pub fn cleared(&self, depth: f32) -> Attachment {
        let mut value = vk::ClearValue::default();
        if aspects(self.format) != vk::ImageAspectFlags::COLOR {
            value.depth_stencil = vk::ClearDepthStencilValue { depth, stencil: 0 };
        }
        Attachment(self.loaded().0.load_op(vk::AttachmentLoadOp::CLEAR).clear_value(value))
    }
}

/// A command buffer that is being recorded.
#[derive(Clone, Copy)]
pub struct Commands<'a> {
    device: &'a ash::Device,
    pub buffer: vk::CommandBuffer,
}

/// Calls a `cmd_` function of the device.
macro_rules! record {
    ($commands:expr, $function:ident($($argument:expr),*)) => {
        // SAFETY: the promise made to `Commands::new`.
        unsafe { $commands.device.$function($commands.buffer, $($argument),*) }
    };
}

const FIRST_LEVEL: vk::ImageSubresourceLayers = vk::ImageSubresourceLayers {
    aspect_mask: vk::ImageAspectFlags::COLOR,
    mip_level: 0,
    base_array_layer: 0,
    layer_count: 1,
};

impl<'a> Commands<'a> {
    /// # Safety
    /// `buffer` must be of `device`, recording, and used by no other thread. Every command that is then given to
    /// this must be valid Vulkan, on handles that live until the buffer has run.
    pub unsafe fn new(device: &'a ash::Device, buffer: vk::CommandBuffer) -> Self {
        Self { device, buffer }
    }

    /// Makes each image ready for its new use, in one barrier. An image that goes on being read needs none.
    pub fn prepare<'i>(&self, uses: impl IntoIterator<Item = (&'i mut Tracked, Usage)>) {
        let mut barriers = [vk::ImageMemoryBarrier2::default(); 12];
        let needed = uses.into_iter().filter(|(image, usage)| usage.writes || image.usage != *usage);
        let mut count = 0;
        for (image, usage) in needed {
            let before = std::mem::replace(&mut image.usage, usage);
            let range = vk::ImageSubresourceRange::default()
                .aspect_mask(aspects(image.format))
                .level_count(vk::REMAINING_MIP_LEVELS)
                .layer_count(1);
            barriers[count] = vk::ImageMemoryBarrier2::default()
                .src_stage_mask(Stage::from_raw(before.stages))
                .src_access_mask(if before.writes { Access::from_raw(before.access) } else { Access::NONE })
                .dst_stage_mask(Stage::from_raw(usage.stages))
                .dst_access_mask(Access::from_raw(usage.access))
                .old_layout(before.layout)
                .new_layout(usage.layout)
                .src_queue_family_index(vk::QUEUE_FAMILY_IGNORED)
                .dst_queue_family_index(vk::QUEUE_FAMILY_IGNORED)
                .image(image.image)
                .subresource_range(range);
            count += 1;
        }
        if count > 0 {
            record!(
                self,
                cmd_pipeline_barrier2(&vk::DependencyInfo::default().image_memory_barriers(&barriers[..count]))
            );
        }
    }

    /// Makes everything that `from` did visible to `to`.
    pub fn fence_memory(&self, from: Stage, to: Stage) {
        let barrier = vk::MemoryBarrier2::default().src_stage_mask(from).src_access_mask(Access::MEMORY_WRITE);
        let barrier = [barrier.dst_stage_mask(to).dst_access_mask(Access::MEMORY_READ | Access::MEMORY_WRITE)];
        record!(self, cmd_pipeline_barrier2(&vk::DependencyInfo::default().memory_barriers(&barrier)));
    }

    /// Has the copies that follow wait for earlier copies, and for `readers` to have finished with what they replace.
    pub fn before_copies(&self, readers: Stage) {
        self.order((readers | Stage::COPY, Access::TRANSFER_WRITE), (Stage::COPY, Access::TRANSFER_WRITE));
    }

    /// Makes what copies have written visible to some readers.
    pub fn after_copies(&self, readers: Stage, reads: Access) {
        self.order((Stage::COPY, Access::TRANSFER_WRITE), (readers, reads));
    }

    fn order(&self, from: (Stage, Access), to: (Stage, Access)) {
        let barrier = vk::MemoryBarrier2::default().src_stage_mask(from.0).src_access_mask(from.1);
        let barrier = [barrier.dst_stage_mask(to.0).dst_access_mask(to.1)];
        record!(self, cmd_pipeline_barrier2(&vk::DependencyInfo::default().memory_barriers(&barrier)));
    }

    /// Renders to `area` of a depth image and up to four others, with what `draw` records.
    pub fn render(
        &self,
        area: vk::Rect2D,
        colors: impl IntoIterator<Item = Attachment>,
        depth: Option<Attachment>,
        draw: impl FnOnce(),
    ) {
        let mut all = [vk::RenderingAttachmentInfo::default(); 4];
        let count = all.iter_mut().zip(colors).map(|(slot, color)| *slot = color.0).count();
        let mut info = vk::RenderingInfo::default().render_area(area).layer_count(1).color_attachments(&all[..count]);
        if let Some(depth) = &depth {
            info = info.depth_attachment(&depth.0);
        }
        record!(self, cmd_begin_rendering(&info));
        draw();
        record!(self, cmd_end_rendering());
    }

    /// While rendering: zeroes `rects` of the first `colors` attachments, and sets the depth there if it is given.
    pub fn clear(&self, colors: u32, depth: Option<f32>, rects: &[vk::ClearRect]) {
        let color = |color_attachment| vk::ClearAttachment {
            aspect_mask: vk::ImageAspectFlags::COLOR,
            color_attachment,
            ..Default::default()
        };
        let depth = depth.map(|depth| vk::ClearAttachment {
            aspect_mask: vk::ImageAspectFlags::DEPTH,
            color_attachment: 0,
            clear_value: vk::ClearValue { depth_stencil: vk::ClearDepthStencilValue { depth, stencil: 0 } },
        });
        for attachment in (0..colors).map(color).chain(depth).filter(|_| !rects.is_empty()) {
            record!(self, cmd_clear_attachments(&[attachment], rects));
        }
    }

    /// Sets the viewport and the scissor to `area`. `flipped` gives the viewport a negative height.
    pub fn set_viewport(&self, area: vk::Rect2D, flipped: bool) {
        self.set_viewport_with_depths(area, flipped, [0.0, 1.0]);
    }

    /// The same, with the depths that 0 and 1 in clip space become.
    pub fn set_viewport_with_depths(&self, area: vk::Rect2D, flipped: bool, [min_depth, max_depth]: [f32; 2]) {
        let (x, top, width, height) =
            (area.offset.x as f32, area.offset.y as f32, area.extent.width as f32, area.extent.height as f32);
        let (y, height) = if flipped { (top + height, -height) } else { (top, height) };
        record!(self, cmd_set_viewport(0, &[vk::Viewport { x, y, width, height, min_depth, max_depth }]));
        self.set_scissor(area);
    }

    #[doc(hidden)]
    pub fn set_scissor(&self, area: vk::Rect2D) {
        record!(self, cmd_set_scissor(0, &[area]));
    }

    pub fn set_front_face(&self, anticlockwise: bool) {
        record!(
            self,
            cmd_set_front_face(if anticlockwise { vk::FrontFace::COUNTER_CLOCKWISE } else { vk::FrontFace::CLOCKWISE })
        );
    }

    pub fn set_depth_test(&self, passes: vk::CompareOp) {
        record!(self, cmd_set_depth_compare_op(passes));
    }

    pub fn bind_set(&self, bindings: &Bindings, set: &DescriptorSet) {
        record!(
            self,
            cmd_bind_descriptor_sets(vk::PipelineBindPoint::GRAPHICS, *bindings.layout, set.number, &[set.handle], &[])
        );
    }

    pub fn push(&self, bindings: &Bindings, bytes: &[u8]) {
        record!(self, cmd_push_constants(*bindings.layout, crate::descriptors::STAGES, 0, bytes));
    }

    pub fn bind_pipeline(&self, pipeline: vk::Pipeline) {
        record!(self, cmd_bind_pipeline(vk::PipelineBindPoint::GRAPHICS, pipeline));
    }

    pub fn bind_vertices(&self, binding: u32, buffer: vk::Buffer, offset: u64) {
        record!(self, cmd_bind_vertex_buffers(binding, &[buffer], &[offset]));
    }

    pub fn bind_indices(&self, buffer: vk::Buffer, offset: u64) {
        record!(self, cmd_bind_index_buffer(buffer, offset, vk::IndexType::UINT32));
    }

    pub fn draw(&self, vertices: u32, instances: Range<u32>) {
        record!(self, cmd_draw(vertices, instances.end - instances.start, 0, instances.start));
    }

    pub fn draw_indexed(&self, indices: Range<u32>, instance: u32) {
        self.draw_indexed_many(indices, instance..instance + 1);
    }

    pub fn draw_indexed_many(&self, indices: Range<u32>, instances: Range<u32>) {
        record!(
            self,
            cmd_draw_indexed(indices.len() as u32, instances.len() as u32, indices.start, 0, instances.start)
        );
    }

    pub fn copy_buffer(&self, from: vk::Buffer, to: vk::Buffer, regions: &[vk::BufferCopy]) {
        record!(self, cmd_copy_buffer(from, to, regions));
    }

    /// Copies one mip level, whose size is `[width, height]`.
    pub fn copy_to_image(&self, from: vk::Buffer, offset: u64, to: &Tracked, level: u32, size: [u32; 2]) {
        let region = whole(size).buffer_offset(offset).image_subresource(FIRST_LEVEL.mip_level(level));
        record!(self, cmd_copy_buffer_to_image(from, to.image, to.usage.layout, &[region]));
    }

    /// Copies into rects that do not overlap. Each has the offset of its bytes, its corner and its size.
    pub fn copy_to_rects(
        &self,
        from: vk::Buffer,
        to: &Tracked,
        mut rects: impl Iterator<Item = (u64, [u32; 2], [u32; 2])>,
    ) {
        let mut batch = [vk::BufferImageCopy::default(); 64];
        loop {
            let filled = batch.iter_mut().zip(&mut rects).map(|(region, (offset, [x, y], size))| {
                *region =
                    whole(size).buffer_offset(offset).image_offset(vk::Offset3D { x: x as i32, y: y as i32, z: 0 });
            });
            let count @ 1.. = filled.count() else { return };
            record!(self, cmd_copy_buffer_to_image(from, to.image, to.usage.layout, &batch[..count]));
        }
    }

    /// Copies every mip level of a picture of four bytes a pixel into a new image, and leaves it ready to be sampled.
    pub fn fill_levels(&self, bytes: &crate::Buffer, to: &crate::Image) {
        let (mut image, mut offset) = (to.tracked(Usage::NEW), 0);
        self.prepare([(&mut image, Usage::COPIED_TO)]);
        for level in 0..to.desc.levels {
            let size = to.desc.size.map(|side| (side >> level).max(1));
            self.copy_to_image(bytes.handle(), offset, &image, level, size);
            offset += u64::from(4 * size[0] * size[1]);
        }
        self.prepare([(&mut image, Usage::SAMPLED)]);
    }

    pub fn copy_to_buffer(&self, from: &Tracked, to: vk::Buffer, size: [u32; 2]) {
        record!(self, cmd_copy_image_to_buffer(from.image, from.usage.layout, to, &[whole(size)]));
    }

    /// Copies `area` to the same place of another image, or resolves it if the first is `multisampled`.
    pub fn copy_image(&self, from: &Tracked, to: &Tracked, area: vk::Rect2D, multisampled: bool) {
        let (offset, extent) = (vk::Offset3D { x: area.offset.x, y: area.offset.y, z: 0 }, area.extent.into());
        let (src_subresource, dst_subresource, src_offset, dst_offset) = (FIRST_LEVEL, FIRST_LEVEL, offset, offset);
        if multisampled {
            let region = vk::ImageResolve { src_subresource, src_offset, dst_subresource, dst_offset, extent };
            record!(self, cmd_resolve_image(from.image, from.usage.layout, to.image, to.usage.layout, &[region]));
        } else {
            let region = vk::ImageCopy { src_subresource, src_offset, dst_subresource, dst_offset, extent };
            record!(self, cmd_copy_image(from.image, from.usage.layout, to.image, to.usage.layout, &[region]));
        }
    }

    /// Scales a whole image onto part of another, converting its format.
    pub fn blit(&self, from: &Tracked, from_size: [u32; 2], to: &Tracked, onto: vk::Rect2D) {
        let vk::Rect2D { offset: vk::Offset2D { x, y }, extent } = onto;
        let corners = |[x, y]: [u32; 2]| [vk::Offset3D::default(), vk::Offset3D { x: x as i32, y: y as i32, z: 1 }];
        let region = vk::ImageBlit {
            src_subresource: FIRST_LEVEL,
            src_offsets: corners(from_size),
            dst_subresource: FIRST_LEVEL,
            dst_offsets: corners([extent.width, extent.height]).map(|corner| corner.x(corner.x + x).y(corner.y + y)),
        };
        record!(
            self,
            cmd_blit_image(from.image, from.usage.layout, to.image, to.usage.layout, &[region], vk::Filter::LINEAR)
        );
    }

    pub fn reset_timestamps(&self, pool: vk::QueryPool, count: u32) {
        record!(self, cmd_reset_query_pool(pool, 0, count));
    }

    /// Stamps the time at which all the commands before this are done.
    pub fn timestamp(&self, pool: vk::QueryPool, index: u32) {
        record!(self, cmd_write_timestamp2(Stage::ALL_COMMANDS, pool, index));
    }
}

fn whole([width, height]: [u32; 2]) -> vk::BufferImageCopy {
    vk::BufferImageCopy::default().image_subresource(FIRST_LEVEL).image_extent(vk::Extent3D { width, height, depth: 1 })
}
