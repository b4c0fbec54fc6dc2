//! Gristle on wgpu's Vulkan backend.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result};
use gristle_core::{Frame, View};
use gristle_render::ash::vk::{self, ImageLayout as Layout, ImageUsageFlags as Use};
use gristle_render::{Features, Formats, Host, Pass, Renderer, Target, TargetImage};
use wgpu::hal::api::Vulkan;

const NOT_VULKAN: &str = "wgpu is not on its Vulkan backend";
const COLOR: vk::Format = vk::Format::R8G8B8A8_SRGB;
const DEPTH: vk::Format = vk::Format::D32_SFLOAT;

/// Opens a device with the two features that wgpu does not enable by itself, and dual-source blending if it has that.
pub fn open(adapter: &wgpu::Adapter) -> Result<(wgpu::Device, wgpu::Queue)> {
    let desc = wgpu::DeviceDescriptor {
        required_features: adapter.features() & wgpu::Features::DUAL_SOURCE_BLENDING,
        ..Default::default()
    };
    let mut rendering = vk::PhysicalDeviceDynamicRenderingFeatures::default().dynamic_rendering(true);
    let mut barriers = vk::PhysicalDeviceSynchronization2Features::default().synchronization2(true);
    let (rendering, barriers) = (&mut rendering, &mut barriers);
    // SAFETY: the features are checked before they are asked for, and the device is of this adapter.
    unsafe {
        let raw = adapter.as_hal::<Vulkan>().context(NOT_VULKAN)?;
        Host::check_device(raw.shared_instance().raw_instance(), raw.raw_physical_device())?;
        let device = raw.open_with_callback(
            desc.required_features,
            &desc.required_limits,
            &desc.memory_hints,
            Some(Box::new(move |args| *args.create_info = args.create_info.push_next(rendering).push_next(barriers))),
        )?;
        Ok(adapter.create_device_from_hal(device, &desc)?)
    }
}

/// The fields are dropped in this order.
pub struct Gristle {
    renderer: Renderer,
    device: wgpu::Device,
    frame: u64,
    finished: Arc<AtomicU64>,
}

impl Gristle {
    /// `device` must be from [`open`].
    pub fn new(device: &wgpu::Device) -> Result<Self> {
        let mut features = Features::default();
        (features.dynamic_rendering, features.synchronization2) = (true, true);
        features.dual_src_blend = device.features().contains(wgpu::Features::DUAL_SOURCE_BLENDING);
        // SAFETY: this keeps the device alive, and waits for it before the renderer is dropped.
        let renderer = unsafe {
            let raw = device.as_hal::<Vulkan>().context(NOT_VULKAN)?;
            let host = Host::new(
                raw.shared_instance().raw_instance(),
                raw.raw_physical_device(),
                raw.raw_device(),
                raw.queue_family_index(),
                features,
            );
            Renderer::new(&host, Formats::new(COLOR, Some(DEPTH)))?
        };
        Ok(Self { renderer, device: device.clone(), frame: 0, finished: Arc::default() })
    }

    /// Submits `scene`, whose last use of the two textures is as attachments, and then Gristle's passes over it. The colour
    /// needs `COPY_SRC` usage too, and the depth `TEXTURE_BINDING`.
    pub fn submit(
        &mut self,
        queue: &wgpu::Queue,
        scene: wgpu::CommandEncoder,
        [color, depth]: [&wgpu::TextureView; 2],
        view: &View,
        frame: &Frame,
    ) -> Result<()> {
        // An encoder takes wgpu's commands or raw ones, never both.
        let mut encoder = self.device.create_command_encoder(&Default::default());
        self.frame += 1;
        // SAFETY: wgpu leaves each attachment in this layout, and finds it there again. The callback says what has finished.
        unsafe {
            let lend = |view: &wgpu::TextureView, format, usage, layout| {
                let (image, view) =
                    (view.texture().as_hal::<Vulkan>()?.raw_handle(), view.as_hal::<Vulkan>()?.raw_handle());
                Some(TargetImage::new(image, view, format, usage, layout))
            };
            let size = [color.texture().width(), color.texture().height()];
            let color = lend(color, COLOR, Use::COLOR_ATTACHMENT | Use::TRANSFER_SRC, Layout::COLOR_ATTACHMENT_OPTIMAL);
            let depth = lend(
                depth,
                DEPTH,
                Use::DEPTH_STENCIL_ATTACHMENT | Use::SAMPLED,
                Layout::DEPTH_STENCIL_ATTACHMENT_OPTIMAL,
            );
            let mut target = Target::new(self.frame, size, color.context(NOT_VULKAN)?, depth);
            // wgpu's clip space has y up.
            target.flip_y = true;
            self.renderer.retire(self.finished.load(Ordering::Acquire));
            encoder.as_hal_mut::<Vulkan, _, Result<()>>(|raw| {
                let passes = [&[Pass::Bodies], Pass::GORE].concat();
                Ok(self.renderer.record_passes(raw.context(NOT_VULKAN)?.raw_handle(), &target, view, frame, &passes)?)
            })?;
        }
        queue.submit([scene.finish(), encoder.finish()]);
        let (finished, frame) = (self.finished.clone(), self.frame);
        queue.on_submitted_work_done(move || finished.store(frame, Ordering::Release));
        Ok(())
    }
}

impl Drop for Gristle {
    fn drop(&mut self) {
        _ = self.device.poll(wgpu::PollType::wait_indefinitely());
    }
}
