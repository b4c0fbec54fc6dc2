//! The game's renderer: it skins and lights its vertices on the CPU, draws them, and has Gristle record over them.

use std::io::Cursor;

use anyhow::Result;
use ash::vk::{self, ImageLayout as Layout, ImageUsageFlags as Use};
use glam::{Affine3A, Mat4, Vec3};
use gristle_core::{Figure, Light, Model, View};
use gristle_render::{Formats, Renderer, Target, TargetImage};

use crate::game::Game;
use crate::room::PLANES;
use crate::vulkan::{COLOR_LAYER, Gpu};

pub const SIZE: vk::Extent2D = vk::Extent2D { width: 1280, height: 720 };
const COLOR: vk::Format = vk::Format::R8G8B8A8_SRGB;
const DEPTH: vk::Format = vk::Format::D32_SFLOAT;
const SHADERS: &[(&str, &[u8])] = include!("shaders/spirv/index.rs");

/// A position, then its light.
type Corner = [[f32; 3]; 2];

pub struct Drawer<'a> {
    gpu: &'a Gpu,
    gristle: Renderer,
    pub color: TargetImage,
    depth: TargetImage,
    pipeline: (vk::Pipeline, vk::PipelineLayout),
    corners: (vk::Buffer, &'static mut [u8]),
    frame: u64,
}

impl<'a> Drawer<'a> {
    pub fn new(gpu: &'a Gpu) -> Result<Self> {
        Ok(Self {
            gpu,
            // SAFETY: the device has the features that it says, and outlives this. Every frame is waited for.
            gristle: unsafe { Renderer::new(&gpu.host, Formats::new(COLOR, Some(DEPTH))) }?,
            color: gpu.image(COLOR, SIZE, Use::COLOR_ATTACHMENT | Use::TRANSFER_SRC)?,
            depth: gpu.image(DEPTH, SIZE, Use::DEPTH_STENCIL_ATTACHMENT | Use::SAMPLED)?,
            pipeline: pipeline(&gpu.device)?,
            corners: gpu.buffer(8 << 20, vk::BufferUsageFlags::VERTEX_BUFFER)?,
            frame: 0,
        })
    }

    pub fn draw(&mut self, game: &Game, blend: f32) -> Result<()> {
        let (gpu, device) = (self.gpu, &self.gpu.device);
        let half = vk::Extent2D { width: SIZE.width / 2, ..SIZE };
        let view_from_world =
            glam::camera::rh::view::look_at_mat4(Vec3::new(1.0, 1.6, 2.6), Vec3::new(0.15, 0.78, 0.0), Vec3::Y);
        let projection = Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0))
            * glam::camera::rh::proj::directx::perspective(0.78, half.width as f32 / half.height as f32, 0.1, 50.0);
        let mut view = View::new(view_from_world.to_cols_array_2d(), projection.to_cols_array_2d());
        view.light.sun = [0.8; 3];
        let sides = game.models.each_ref().map(|model| scene(model, &game.figures(), &view.light));
        let bytes: Vec<u8> = bytemuck::cast_slice(&sides.concat()).into();
        self.corners.1[..bytes.len()].copy_from_slice(&bytes);
        self.frame += 1;
        let areas = [0, half.width as i32].map(|x| vk::Rect2D { offset: vk::Offset2D { x, y: 0 }, extent: half });

        // SAFETY: the buffer is recording, the images are as the targets say, and `run` waits for the frame.
        gpu.run(|commands| unsafe {
            [self.color, self.depth]
                .iter()
                .for_each(|image| gpu.barrier(image.image, image.format, [Layout::UNDEFINED, Layout::GENERAL]));
            let cleared = |image: TargetImage, value| {
                vk::RenderingAttachmentInfo::default()
                    .image_view(image.view)
                    .image_layout(Layout::GENERAL)
                    .load_op(vk::AttachmentLoadOp::CLEAR)
                    .clear_value(value)
            };
            let far = vk::ClearValue { depth_stencil: vk::ClearDepthStencilValue { depth: 1.0, stencil: 0 } };
            let (colors, depth) = (
                [cleared(self.color, vk::ClearValue { color: vk::ClearColorValue { float32: [0.1, 0.1, 0.1, 1.0] } })],
                cleared(self.depth, far),
            );
            device.cmd_begin_rendering(
                commands,
                &vk::RenderingInfo::default()
                    .render_area(SIZE.into())
                    .layer_count(1)
                    .color_attachments(&colors)
                    .depth_attachment(&depth),
            );
            device.cmd_bind_pipeline(commands, vk::PipelineBindPoint::GRAPHICS, self.pipeline.0);
            device.cmd_push_constants(
                commands,
                self.pipeline.1,
                vk::ShaderStageFlags::VERTEX,
                0,
                bytemuck::bytes_of(&(projection * view_from_world).to_cols_array()),
            );
            device.cmd_bind_vertex_buffers(commands, 0, &[self.corners.0], &[0]);
            for ((area, side), first) in areas.into_iter().zip(&sides).zip([0, sides[0].len() as u32]) {
                let viewport = vk::Viewport::default()
                    .x(area.offset.x as f32)
                    .width(half.width as f32)
                    .height(half.height as f32)
                    .max_depth(1.0);
                device.cmd_set_viewport(commands, 0, &[viewport]);
                device.cmd_set_scissor(commands, 0, &[area]);
                device.cmd_draw(commands, side.len() as u32, 1, first, 0);
            }
            device.cmd_end_rendering(commands);

            self.gristle.retire(self.frame - 1);
            let mut target = Target::new(self.frame, [SIZE.width, SIZE.height], self.color, Some(self.depth));
            for area in areas {
                target.viewport = area;
                self.gristle.record(commands, &target, &view, &game.gore.frame(blend))?;
            }
            gpu.barrier(self.color.image, COLOR, [Layout::GENERAL; 2]);
            Ok(())
        })
    }

    pub fn read_back(&self) -> Result<Vec<u8>> {
        let (buffer, bytes) =
            self.gpu.buffer((SIZE.width * SIZE.height * 4) as usize, vk::BufferUsageFlags::TRANSFER_DST)?;
        let region = vk::BufferImageCopy::default().image_subresource(COLOR_LAYER).image_extent(SIZE.into());
        self.gpu.run(|commands| {
            // SAFETY: the image has been drawn, and the buffer is its size.
            unsafe {
                self.gpu.device.cmd_copy_image_to_buffer(commands, self.color.image, Layout::GENERAL, buffer, &[region])
            };
            Ok(())
        })?;
        Ok(bytes.to_vec())
    }
}

/// The triangles of the room, and of every figure in one level of detail.
fn scene(model: &Model, figures: &[Figure], light: &Light) -> Vec<Corner> {
    let lit = |position: Vec3, normal: Vec3, albedo: Vec3| {
        let ambient = Vec3::from(light.ground).lerp(light.sky.into(), normal.y * 0.5 + 0.5);
        [
            position.into(),
            (albedo * (ambient + Vec3::from(light.sun) * normal.dot(Vec3::from(light.to_sun).normalize()).max(0.0)))
                .into(),
        ]
    };
    let mut corners = Vec::new();
    for ((normal, offset), (column, row)) in
        PLANES.into_iter().flat_map(|plane| (0..400).map(move |tile| (plane, (tile % 20, tile / 20))))
    {
        let albedo = Vec3::splat(if (column + row) % 2 == 0 { 0.5 } else { 0.45 });
        let place = |[x, y]: [i32; 2]| {
            normal * offset + (Vec3::X * (column + x - 10) as f32 + normal.cross(Vec3::X) * (row + y - 10) as f32) * 0.6
        };
        corners
            .extend([[0, 0], [1, 0], [1, 1], [0, 0], [1, 1], [0, 1]].map(|corner| lit(place(corner), normal, albedo)));
    }
    let mesh = model.mesh();
    for figure in figures.iter().filter(|figure| !figure.bones.is_empty()) {
        let skin = mesh.skin_ranges(figure.segments).map(|range| (range, false));
        for (range, is_cap) in skin.chain(mesh.cap_ranges(figure.segments).map(|range| (range, true))) {
            corners.extend(range.map(|index| {
                let vertex = mesh.vertices()[mesh.indices()[index as usize] as usize];
                let bones =
                    || {
                        vertex.bones.iter().zip(vertex.weights).map(|(&bone, weight)| {
                            (Affine3A::from_cols_array_2d(&figure.bones[usize::from(bone)]), weight)
                        })
                    };
                let position =
                    bones().map(|(bone, weight)| bone.transform_point3(vertex.position.into()) * weight).sum();
                let normal: Vec3 =
                    bones().map(|(bone, weight)| bone.transform_vector3(vertex.normal.into()) * weight).sum();
                let is_bone = Vec3::from(vertex.cap).truncate().length() < 1.0;
                let albedo = match (is_cap, is_bone) {
                    (false, _) => [0.62, 0.42, 0.32],
                    (true, false) => [0.22, 0.01, 0.012],
                    (true, true) => [0.6, 0.45, 0.36],
                };
                lit(position, normal.normalize_or_zero(), albedo.into())
            }));
        }
    }
    corners
}

fn pipeline(device: &ash::Device) -> Result<(vk::Pipeline, vk::PipelineLayout)> {
    // SAFETY: the description fits the two shaders.
    unsafe {
        let stages = SHADERS.iter().map(|(name, code)| {
            let module = device.create_shader_module(
                &vk::ShaderModuleCreateInfo::default().code(&ash::util::read_spv(&mut Cursor::new(code))?),
                None,
            )?;
            let stage =
                if name.ends_with("vert") { vk::ShaderStageFlags::VERTEX } else { vk::ShaderStageFlags::FRAGMENT };
            Ok(vk::PipelineShaderStageCreateInfo::default().stage(stage).module(module).name(c"main"))
        });
        let stages = stages.collect::<Result<Vec<_>>>()?;
        let pushed = [vk::PushConstantRange::default().stage_flags(vk::ShaderStageFlags::VERTEX).size(64)];
        let layout = device
            .create_pipeline_layout(&vk::PipelineLayoutCreateInfo::default().push_constant_ranges(&pushed), None)?;
        let buffers = [vk::VertexInputBindingDescription::default().stride(size_of::<Corner>() as u32)];
        let attributes = [0, 1].map(|at| {
            vk::VertexInputAttributeDescription::default()
                .location(at)
                .offset(12 * at)
                .format(vk::Format::R32G32B32_SFLOAT)
        });
        let input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&buffers)
            .vertex_attribute_descriptions(&attributes);
        let assembly =
            vk::PipelineInputAssemblyStateCreateInfo::default().topology(vk::PrimitiveTopology::TRIANGLE_LIST);
        let viewport = vk::PipelineViewportStateCreateInfo::default().viewport_count(1).scissor_count(1);
        let raster = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
        let samples =
            vk::PipelineMultisampleStateCreateInfo::default().rasterization_samples(vk::SampleCountFlags::TYPE_1);
        let depth = vk::PipelineDepthStencilStateCreateInfo::default()
            .depth_test_enable(true)
            .depth_write_enable(true)
            .depth_compare_op(vk::CompareOp::LESS);
        let blends = [vk::PipelineColorBlendAttachmentState::default().color_write_mask(vk::ColorComponentFlags::RGBA)];
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&blends);
        let dynamic = vk::PipelineDynamicStateCreateInfo::default()
            .dynamic_states(&[vk::DynamicState::VIEWPORT, vk::DynamicState::SCISSOR]);
        let mut formats = vk::PipelineRenderingCreateInfo::default()
            .color_attachment_formats(&[COLOR])
            .depth_attachment_format(DEPTH);
        let info = vk::GraphicsPipelineCreateInfo::default()
            .stages(&stages)
            .vertex_input_state(&input)
            .input_assembly_state(&assembly)
            .viewport_state(&viewport)
            .rasterization_state(&raster)
            .multisample_state(&samples)
            .depth_stencil_state(&depth)
            .color_blend_state(&blend)
            .dynamic_state(&dynamic)
            .layout(layout)
            .push_next(&mut formats);
        Ok((
            device.create_graphics_pipelines(vk::PipelineCache::null(), &[info], None).map_err(|(_, error)| error)?[0],
            layout,
        ))
    }
}
