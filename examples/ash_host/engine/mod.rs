//! A small engine with its own loader, skinning, materials and shadows. This file has the order of its frame, with every
//! call to Gristle's renderer, and `packet.rs` turns a snapshot into its draw calls.

pub mod animation;
pub mod gpu;
pub mod loader;
pub mod mesh;
pub mod packet;
mod passes;
pub mod pipelines;
mod resources;
pub mod room;

use anyhow::{Context, Result};
use ash::vk;
use glam::Mat4;
use gristle_core::{Character, Matrix, View};
use gristle_render::{
    Formats, GBuffer, GBufferChannel, GBufferFormats, NormalEncoding, Pass, Renderer, ShadowMap, Target, TargetImage,
};
use image::RgbaImage;

use gpu::{Buffer, COLOR_LAYER, Gpu};
use mesh::Asset;
use packet::{Call, Camera, Packet, Wounds};
use passes::Passes;
use pipelines::Pushed;
use resources::{Resources, SHADOW_SIZE};

/// Those of Gristle's passes that change the host's surfaces, and those that add things of their own.
const ON_SURFACES: [Pass; 2] = [Pass::Stains, Pass::Skin];
const LIT: [Pass; 5] = [Pass::Interior, Pass::Guts, Pass::Gibs, Pass::Particles, Pass::Lens];

pub struct Engine<'a> {
    gpu: &'a Gpu,
    gristle: Renderer,
    resources: Resources<'a>,
    character: Character,
    pub size: vk::Extent2D,
    is_deferred: bool,
    /// Passes of Gristle's to leave out.
    pub skipped: Vec<Pass>,
    frame: u64,
    wound_rows: Vec<[u32; 4]>,
    picture: Buffer<'a>,
}

impl<'a> Engine<'a> {
    pub fn new(
        gpu: &'a Gpu,
        size: vk::Extent2D,
        is_deferred: bool,
        asset: &Asset,
        character: &Character,
    ) -> Result<Self> {
        let resources = Resources::new(gpu, size, is_deferred, asset, character)?;
        let images = &resources.images;
        let mut formats = Formats::new(images.color.format, Some(images.depth.format));
        formats.receivers = true;
        formats.shadow = Some(images.shadow.format);
        let [albedo, normal] = images.gbuffer.map(|image| image.format);
        formats.gbuffer = is_deferred
            .then(|| GBufferFormats::new(albedo, normal, NormalEncoding::Signed, GBufferChannel::NormalAlpha));
        Ok(Self {
            gpu,
            // SAFETY: the device outlives this, and every frame is waited for.
            gristle: unsafe { Renderer::new(&gpu.host, formats) }?,
            resources,
            character: character.clone(),
            size,
            is_deferred,
            skipped: Vec::new(),
            frame: 0,
            wound_rows: Vec::new(),
            picture: gpu.buffer((size.width * size.height * 4) as usize, vk::BufferUsageFlags::TRANSFER_DST)?,
        })
    }

    pub fn color(&self) -> TargetImage {
        self.resources.images.color
    }

    /// Draws a frame, and waits for it.
    pub fn draw(&mut self, packet: &Packet) -> Result<()> {
        // The room has the first joint.
        let mut joints = vec![Mat4::IDENTITY.to_cols_array_2d()];
        let calls = packet.calls(&self.character, &mut joints)?;
        self.draw_calls(packet, &joints, &calls)
    }

    /// The same, once its characters have been turned into draw calls.
    pub fn draw_calls(&mut self, packet: &Packet, joints: &[Matrix], calls: &[Call]) -> Result<()> {
        // SAFETY: the last frame was waited for.
        unsafe { self.gristle.retire(self.frame) };
        self.frame += 1;
        self.resources.joints.write(joints)?;
        packet.snapshot.frame().write_wounds(&mut self.wound_rows);
        self.resources.wounds.write(&self.wound_rows)?;

        let extent = vk::Extent2D { width: self.size.width / packet.cameras.len() as u32, ..self.size };
        self.gpu.run(|| {
            for (index, camera) in (0..).zip(&packet.cameras) {
                let area = vk::Rect2D { offset: vk::Offset2D { x: index * extent.width as i32, y: 0 }, extent };
                self.record_view(packet, camera, area, calls)?;
            }
            Ok(())
        })
    }

    fn record_view(&mut self, packet: &Packet, camera: &Camera, area: vk::Rect2D, calls: &[Call]) -> Result<()> {
        let lamps = room::lamps();
        let [view_from_world, clip_from_view] = camera.matrices(area.extent);
        let mut view = View::new(view_from_world.to_cols_array_2d(), clip_from_view.to_cols_array_2d());
        view.light = room::light(&lamps);
        view.lens = Some(&packet.snapshot.lens);
        let sun = room::sun_matrices(&view.light);
        let target = self.target(area, sun);

        let Self { gpu, gristle, resources, skipped, .. } = self;
        let mut record = |wanted: &[Pass]| {
            let is_in_material = |pass: &Pass| *pass == Pass::Skin && packet.style.wounds == Wounds::Material;
            let passes = wanted.iter().filter(|pass| !is_in_material(pass) && !skipped.contains(pass));
            let passes: Vec<Pass> = passes.copied().collect();
            // SAFETY: the buffer is recording, outside any render pass, and the images are as the target says.
            unsafe { gristle.record_passes(gpu.commands, &target, &view, &packet.snapshot.frame(), &passes) }
        };
        let own = Passes { gpu, resources };
        let images = &resources.images;
        let calls = || calls.iter().filter(|call| camera.meshes.contains(&call.mesh));
        let eye = camera.eye.extend(1.0).into();
        let pushed = |matrix: Mat4| Pushed { clip_from_world: matrix.to_cols_array_2d(), eye, ..Pushed::default() };
        let clip_from_world = clip_from_view * view_from_world;

        own.render(SHADOW_SIZE.into(), &[], Some(images.shadow), || {
            own.characters(&resources.shadow, pushed(sun[1] * sun[0]), calls());
        });
        record(&[Pass::InteriorShadows])?;
        own.render(area, &images.of_scene(self.is_deferred), Some(images.depth), || {
            own.characters(&resources.scene, pushed(clip_from_world), calls());
            own.room(pushed(clip_from_world));
        });
        record(&ON_SURFACES)?;
        if self.is_deferred {
            own.render(area, &[images.color], None, || own.lighting(pushed(clip_from_world.inverse())));
        }
        Ok(record(&LIT)?)
    }

    /// The engine's images, as Gristle takes them.
    fn target(&self, area: vk::Rect2D, sun: [Mat4; 2]) -> Target {
        let images = &self.resources.images;
        let [sun_view, sun_projection] = sun.map(|matrix| matrix.to_cols_array_2d());
        let mut target = Target::new(self.frame, [self.size.width, self.size.height], images.color, Some(images.depth));
        target.viewport = area;
        target.receivers = Some(images.receivers);
        target.shadow =
            Some(ShadowMap::new(images.shadow, [SHADOW_SIZE.width, SHADOW_SIZE.height], sun_view, sun_projection));
        target.gbuffer = self.is_deferred.then(|| GBuffer::new(images.gbuffer[0], images.gbuffer[1]));
        target
    }

    /// The last frame that was drawn.
    pub fn picture(&mut self) -> Result<RgbaImage> {
        let region = vk::BufferImageCopy::default().image_subresource(COLOR_LAYER).image_extent(self.size.into());
        let Gpu { device, commands, .. } = self.gpu;
        self.gpu.run(|| {
            let color = self.color();
            // SAFETY: the buffer is the image's size.
            unsafe {
                device.cmd_copy_image_to_buffer(
                    *commands,
                    color.image,
                    color.layout_before,
                    self.picture.handle,
                    &[region],
                )
            };
            Ok(())
        })?;
        RgbaImage::from_raw(self.size.width, self.size.height, self.picture.bytes.to_vec())
            .context("the picture is short")
    }
}
