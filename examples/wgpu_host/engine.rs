//! An ordinary wgpu renderer.

use anyhow::Result;
use glam::Vec3;
use gristle_core::View;
use wgpu::TextureUsages as Use;

use crate::Game;
use crate::bridge::{self, Gristle};

pub const SIZE: [u32; 2] = [1280, 720];
const COLOR: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8UnormSrgb;
const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

pub fn instance() -> wgpu::Instance {
    let desc = wgpu::InstanceDescriptor::new_without_display_handle();
    wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends: wgpu::Backends::VULKAN,
        flags: wgpu::InstanceFlags::empty(),
        ..desc
    })
}

pub struct Engine {
    gristle: Gristle,
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub color: wgpu::TextureView,
    depth: wgpu::TextureView,
    floor: wgpu::RenderPipeline,
    camera: (wgpu::Buffer, wgpu::BindGroup),
}

impl Engine {
    pub fn new(instance: &wgpu::Instance, compatible_surface: Option<&wgpu::Surface>) -> Result<Self> {
        let adapter = pollster::block_on(
            instance.request_adapter(&wgpu::RequestAdapterOptions { compatible_surface, ..Default::default() }),
        )?;
        let (device, queue) = bridge::open(&adapter)?;
        let texture = |format, usage| {
            let size = wgpu::Extent3d { width: SIZE[0], height: SIZE[1], depth_or_array_layers: 1 };
            let desc = wgpu::TextureDescriptor {
                label: None,
                size,
                mip_level_count: 1,
                sample_count: 1,
                dimension: wgpu::TextureDimension::D2,
                format,
                usage: usage | Use::RENDER_ATTACHMENT | Use::TEXTURE_BINDING,
                view_formats: &[],
                texture_binding_view_dimension: None,
            };
            device.create_texture(&desc).create_view(&Default::default())
        };
        let module = &device.create_shader_module(wgpu::include_wgsl!("floor.wgsl"));
        let floor = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(COLOR.into())],
            }),
            primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
            depth_stencil: Some(wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(true),
                depth_compare: Some(wgpu::CompareFunction::Less),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        let matrix = buffer(&device, 64, wgpu::BufferUsages::UNIFORM);
        let entries = &[wgpu::BindGroupEntry { binding: 0, resource: matrix.as_entire_binding() }];
        let group = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &floor.get_bind_group_layout(0),
            entries,
        });
        Ok(Self {
            gristle: Gristle::new(&device)?,
            color: texture(COLOR, Use::COPY_SRC),
            depth: texture(DEPTH, Use::empty()),
            floor,
            camera: (matrix, group),
            adapter,
            device,
            queue,
        })
    }

    pub fn draw(&mut self, game: &Game, blend: f32) -> Result<()> {
        let view_from_world =
            glam::camera::rh::view::look_at_mat4(Vec3::new(1.3, 1.6, 2.7), Vec3::new(0.1, 0.78, 0.0), Vec3::Y);
        let projection = glam::camera::rh::proj::directx::perspective(0.75, SIZE[0] as f32 / SIZE[1] as f32, 0.1, 50.0);
        self.queue.write_buffer(&self.camera.0, 0, bytemuck::bytes_of(&(projection * view_from_world).to_cols_array()));
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let sky = wgpu::Operations {
            load: wgpu::LoadOp::Clear(wgpu::Color { r: 0.2, g: 0.24, b: 0.3, a: 1.0 }),
            store: wgpu::StoreOp::Store,
        };
        let far = wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Store };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &self.color,
                depth_slice: None,
                resolve_target: None,
                ops: sky,
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &self.depth,
                depth_ops: Some(far),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        pass.set_pipeline(&self.floor);
        pass.set_bind_group(0, &self.camera.1, &[]);
        pass.draw(0..4, 0..1);
        drop(pass);
        let view = View::new(view_from_world.to_cols_array_2d(), projection.to_cols_array_2d());
        self.gristle.submit(&self.queue, encoder, [&self.color, &self.depth], &view, &game.simulation.gore.frame(blend))
    }

    pub fn read_back(&self) -> Result<Vec<u8>> {
        let (texture, buffer) =
            (self.color.texture(), &buffer(&self.device, SIZE[0] * SIZE[1] * 4, wgpu::BufferUsages::MAP_READ));
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(SIZE[0] * 4), ..Default::default() };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer, layout },
            texture.size(),
        );
        self.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(buffer.get_mapped_range(..)?.to_vec())
    }
}

fn buffer(device: &wgpu::Device, size: u32, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: size.into(),
        usage: usage | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}
