//! The thread that owns the device. Two packets go to and fro, so the game fills one while this draws the other.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use anyhow::{Context, Result, anyhow};
use ash::vk;
use gristle_core::Character;
use image::RgbaImage;
use raw_window_handle::RawDisplayHandle;

use crate::Options;
use crate::engine::Engine;
use crate::engine::gpu::Gpu;
use crate::engine::mesh::Asset;
use crate::engine::packet::Packet;
use crate::swapchain::Swapchain;

pub const SIZE: vk::Extent2D = vk::Extent2D { width: 1280, height: 720 };
const PACKETS: usize = 2;

/// It lasts until the process ends.
#[derive(Clone)]
pub struct Instance {
    pub entry: ash::Entry,
    pub raw: ash::Instance,
}

impl Instance {
    pub fn new(display: Option<RawDisplayHandle>) -> Result<Self> {
        let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3);
        let mut extensions =
            display.map(ash_window::enumerate_required_extensions).transpose()?.unwrap_or_default().to_vec();
        let mut info = vk::InstanceCreateInfo::default().application_info(&application);
        // The loader hides MoltenVK unless it is asked.
        if cfg!(target_vendor = "apple") {
            extensions.push(ash::khr::portability_enumeration::NAME.as_ptr());
            info = info.flags(vk::InstanceCreateFlags::ENUMERATE_PORTABILITY_KHR);
        }
        let info = info.enabled_extension_names(&extensions);
        // SAFETY: the description is valid.
        unsafe {
            let entry = ash::Entry::load()?;
            Ok(Self { raw: entry.create_instance(&info, None)?, entry })
        }
    }
}

pub struct RenderThread {
    /// Each with the size of the window, if there is one.
    filled: Sender<(Packet, Option<vk::Extent2D>)>,
    drawn: Receiver<Packet>,
    thread: Option<JoinHandle<Result<RgbaImage>>>,
}

impl RenderThread {
    pub fn start(
        instance: &Instance,
        surface: Option<vk::SurfaceKHR>,
        (asset, character): (&Asset, &Character),
        &Options { deferred, style, .. }: &Options,
    ) -> Self {
        let (filled, to_draw) = channel::<(Packet, Option<vk::Extent2D>)>();
        let (done, drawn) = channel();
        let instance = instance.clone();
        let asset = asset.clone();
        let character = character.clone();
        let thread = std::thread::spawn(move || {
            let gpu = Gpu::new(&instance.raw, surface.is_some())?;
            let mut engine = Engine::new(&gpu, SIZE, deferred, &asset, &character)?;
            let mut swapchain = surface.map(|surface| Swapchain::new(&instance.entry, &gpu, surface));
            // A send fails only once the game has ended.
            (0..PACKETS).for_each(|_| _ = done.send(Packet { style, ..Packet::default() }));
            for (packet, window) in to_draw {
                engine.draw(&packet)?;
                _ = done.send(packet);
                if let Some((swapchain, window)) = swapchain.as_mut().zip(window) {
                    swapchain.show(engine.color().image, engine.size, window)?;
                }
            }
            engine.picture()
        });
        Self { filled, drawn, thread: Some(thread) }
    }

    /// Waits for a packet that is not being drawn.
    pub fn free_packet(&mut self) -> Result<Packet> {
        self.drawn.recv().or_else(|_| join(self.thread.take()).and(Err(anyhow!("the render thread has ended"))))
    }

    pub fn draw(&self, packet: Packet, window: Option<vk::Extent2D>) {
        // If the thread has failed, the next call says why.
        _ = self.filled.send((packet, window));
    }

    /// Waits for the last frame, and returns its picture.
    pub fn finish(self) -> Result<RgbaImage> {
        drop(self.filled);
        join(self.thread)
    }
}

fn join(thread: Option<JoinHandle<Result<RgbaImage>>>) -> Result<RgbaImage> {
    thread.and_then(|thread| thread.join().ok()).context("the render thread has failed")?
}
