//! What the engine keeps on the device: its images, buffers, meshes and pipelines.

use std::sync::Arc;

use anyhow::Result;
use ash::vk::{self, BufferUsageFlags as BufferUse, Format, ImageUsageFlags as Use};
use gristle_core::{Character, RestVertex};
use gristle_render::{Formats, TargetImage};
use image::{Rgba, RgbaImage};

use super::gpu::{Buffer, Gpu};
use super::mesh::{Asset, Mesh};
use super::pipelines::Layout;
use super::room;

pub const SHADOW_SIZE: vk::Extent2D = vk::Extent2D { width: 2048, height: 2048 };
/// Bytes of joint matrices in a frame, and of wounds.
const FRAME_BYTES: usize = 4 << 20;

pub struct Images {
    pub color: TargetImage,
    pub depth: TargetImage,
    pub receivers: TargetImage,
    pub shadow: TargetImage,
    /// Albedo with occlusion, and normals with roughness. Only the deferred route draws to them.
    pub gbuffer: [TargetImage; 2],
}

impl Images {
    fn new(gpu: &Gpu, size: vk::Extent2D) -> Result<Self> {
        let color = |format| gpu.image(format, size, Use::COLOR_ATTACHMENT | Use::SAMPLED | Use::TRANSFER_SRC, 1);
        let depth = |size| gpu.image(Format::D32_SFLOAT, size, Use::DEPTH_STENCIL_ATTACHMENT | Use::SAMPLED, 1);
        Ok(Self {
            color: color(Format::R8G8B8A8_SRGB)?,
            depth: depth(size)?,
            receivers: color(Formats::RECEIVERS)?,
            shadow: depth(SHADOW_SIZE)?,
            gbuffer: [color(Format::R8G8B8A8_SRGB)?, color(Format::R16G16B16A16_SFLOAT)?],
        })
    }

    /// Those that meshes are drawn to.
    pub fn of_scene(&self, is_deferred: bool) -> Vec<TargetImage> {
        if is_deferred {
            vec![self.gbuffer[0], self.gbuffer[1], self.receivers]
        } else {
            vec![self.color, self.receivers]
        }
    }
}

pub struct DeviceMesh {
    /// The engine's vertices, and Gristle's.
    pub vertices: [vk::Buffer; 2],
    pub indices: vk::Buffer,
    pub index_count: u32,
    pub material: [f32; 4],
    pub set: vk::DescriptorSet,
}

pub struct Resources<'a> {
    pub images: Images,
    pub joints: Buffer<'a>,
    pub wounds: Buffer<'a>,
    pub room: DeviceMesh,
    pub meshes: Vec<DeviceMesh>,
    pub layout: Layout,
    /// Each by [`Includes::index`](super::pipelines::Includes::index).
    pub scene: Vec<vk::Pipeline>,
    pub shadow: Vec<vk::Pipeline>,
    pub lighting: vk::Pipeline,
}

impl<'a> Resources<'a> {
    pub fn new(
        gpu: &'a Gpu,
        size: vk::Extent2D,
        is_deferred: bool,
        asset: &Asset,
        character: &Character,
    ) -> Result<Self> {
        let images = Images::new(gpu, size)?;
        let layout = Layout::new(gpu)?;
        let joints = gpu.buffer(FRAME_BYTES, BufferUse::STORAGE_BUFFER)?;
        let wounds = gpu.buffer(FRAME_BYTES, BufferUse::STORAGE_BUFFER)?;
        let lights = gpu.buffer_of(&room::uniforms(&room::light(&room::lamps())), BufferUse::UNIFORM_BUFFER)?;
        let buffers = [lights, joints.handle, wounds.handle];
        let mut uploader = Uploader { gpu, layout: &layout, images: &images, buffers, textures: Vec::new() };

        let room = room::mesh();
        let room =
            uploader.upload(&room, &vec![RestVertex::default(); room.vertices.len()], room.triangles.as_flattened())?;
        let meshes = asset.meshes.iter().zip(character.meshes());
        let meshes = meshes.map(|(mesh, bound)| uploader.upload(mesh, bound.rest_vertices(), bound.indices()));
        let formats: Vec<Format> = images.of_scene(is_deferred).iter().map(|image| image.format).collect();
        Ok(Self {
            room,
            meshes: meshes.collect::<Result<_>>()?,
            scene: layout.for_meshes(gpu, if is_deferred { "gbuffer.frag" } else { "forward.frag" }, &formats)?,
            shadow: layout.for_meshes(gpu, "shadow.frag", &[])?,
            lighting: layout.build(gpu, ["screen.vert", "deferred.frag"], &[images.color.format], None)?,
            images,
            joints,
            wounds,
            layout,
        })
    }
}

struct Uploader<'a> {
    gpu: &'a Gpu,
    layout: &'a Layout,
    images: &'a Images,
    buffers: [vk::Buffer; 3],
    /// Meshes share them.
    textures: Vec<(Arc<RgbaImage>, vk::ImageView)>,
}

impl Uploader<'_> {
    fn upload(&mut self, mesh: &Mesh, rest: &[RestVertex], indices: &[u32]) -> Result<DeviceMesh> {
        let gpu = self.gpu;
        let linear = vk::SamplerCreateInfo::default().mag_filter(vk::Filter::LINEAR).min_filter(vk::Filter::LINEAR);
        let outside = vk::SamplerAddressMode::CLAMP_TO_BORDER;
        let compares = linear.compare_enable(true).compare_op(vk::CompareOp::LESS_OR_EQUAL);
        let compares = compares.address_mode_u(outside).address_mode_v(outside);
        let compares = sampler(gpu, compares.border_color(vk::BorderColor::FLOAT_OPAQUE_WHITE))?;
        let nearest = sampler(gpu, vk::SamplerCreateInfo::default())?;
        let trilinear = sampler(gpu, linear.mipmap_mode(vk::SamplerMipmapMode::LINEAR).max_lod(vk::LOD_CLAMP_NONE))?;
        let images = [
            (self.images.shadow.view, compares),
            (self.images.gbuffer[0].view, nearest),
            (self.images.gbuffer[1].view, nearest),
            (self.images.depth.view, nearest),
            (self.texture(&mesh.albedo_map, [255; 4], Format::R8G8B8A8_SRGB)?, trilinear),
            (self.texture(&mesh.normal_map, [128, 128, 255, 255], Format::R8G8B8A8_UNORM)?, trilinear),
        ];
        Ok(DeviceMesh {
            vertices: [
                gpu.buffer_of(&mesh.vertices, BufferUse::VERTEX_BUFFER)?,
                gpu.buffer_of(rest, BufferUse::VERTEX_BUFFER)?,
            ],
            indices: gpu.buffer_of(indices, BufferUse::INDEX_BUFFER)?,
            index_count: indices.len() as u32,
            material: mesh.material,
            set: self.layout.set(gpu, self.buffers, images)?,
        })
    }

    fn texture(&mut self, map: &Option<Arc<RgbaImage>>, plain: [u8; 4], format: Format) -> Result<vk::ImageView> {
        let Some(map) = map else { return self.gpu.texture(&RgbaImage::from_pixel(1, 1, Rgba(plain)), format) };
        match self.textures.iter().find(|(known, _)| Arc::ptr_eq(known, map)) {
            Some(&(_, view)) => Ok(view),
            None => Ok(self.textures.push_mut((map.clone(), self.gpu.texture(map, format)?)).1),
        }
    }
}

fn sampler(gpu: &Gpu, info: vk::SamplerCreateInfo) -> Result<vk::Sampler> {
    // SAFETY: it asks for no feature.
    Ok(gpu.keep(unsafe { gpu.device.create_sampler(&info, None) }?, ash::Device::destroy_sampler))
}
