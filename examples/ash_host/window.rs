//! Shows the game's picture in a window, scaled to fit.

use std::time::Instant;

use anyhow::Result;
use ash::khr::{surface, swapchain};
use ash::vk::{self, ImageLayout as Layout};
use gristle_core::{Accumulator, StepRate};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

use crate::draw::{Drawer, SIZE};
use crate::game::Game;
use crate::vulkan::{COLOR_LAYER, Gpu};

const FORMAT: vk::Format = vk::Format::B8G8R8A8_SRGB;

struct App<'a> {
    gpu: &'a Gpu,
    game: Game,
    drawer: Drawer<'a>,
    clock: (Accumulator, Instant),
    window: Option<(Window, vk::SurfaceKHR)>,
    /// The swapchain, and its size.
    chain: (vk::SwapchainKHR, vk::Extent2D),
    outcome: Result<()>,
}

pub fn run(game: Game) -> Result<()> {
    let events = EventLoop::new()?;
    let gpu = Gpu::new(Some(events.display_handle()?.as_raw()))?;
    let (drawer, clock) = (Drawer::new(&gpu)?, (Accumulator::new(StepRate::default(), 8), Instant::now()));
    let mut app = App { gpu: &gpu, game, drawer, clock, window: None, chain: Default::default(), outcome: Ok(()) };
    events.run_app(&mut app)?;
    app.outcome
}

impl App<'_> {
    fn frame(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let Gpu { entry, instance, device, physical_device, queue, .. } = self.gpu;
        let (surfaces, chains) = (surface::Instance::new(entry, instance), swapchain::Device::new(instance, device));
        let elapsed = std::mem::replace(&mut self.clock.1, Instant::now()).elapsed();
        (0..self.clock.0.advance(elapsed)).try_for_each(|_| self.game.step())?;
        self.drawer.draw(&self.game, self.clock.0.blend())?;
        // SAFETY: the window outlives its surface, and the device is idle between any two steps here.
        unsafe {
            let (window, surface) = match &mut self.window {
                Some(open) => open,
                None => {
                    let window = events.create_window(
                        Window::default_attributes()
                            .with_title("ash host")
                            .with_inner_size(winit::dpi::PhysicalSize::new(SIZE.width, SIZE.height)),
                    )?;
                    let surface = ash_window::create_surface(
                        entry,
                        instance,
                        window.display_handle()?.as_raw(),
                        window.window_handle()?.as_raw(),
                        None,
                    )?;
                    self.window.insert((window, surface))
                }
            };
            window.request_redraw();
            let (limits, wanted) =
                (surfaces.get_physical_device_surface_capabilities(*physical_device, *surface)?, window.inner_size());
            let size = if limits.current_extent.width == u32::MAX {
                vk::Extent2D { width: wanted.width, height: wanted.height }
            } else {
                limits.current_extent
            };
            if size.width * size.height == 0 {
                return Ok(());
            }
            if size != self.chain.1 {
                let info = vk::SwapchainCreateInfoKHR::default()
                    .surface(*surface)
                    .min_image_count(limits.min_image_count)
                    .image_format(FORMAT)
                    .image_extent(size)
                    .image_array_layers(1)
                    .image_usage(vk::ImageUsageFlags::TRANSFER_DST)
                    .pre_transform(limits.current_transform)
                    .composite_alpha(vk::CompositeAlphaFlagsKHR::OPAQUE)
                    .present_mode(vk::PresentModeKHR::FIFO)
                    .old_swapchain(self.chain.0);
                chains.destroy_swapchain(
                    std::mem::replace(&mut self.chain, (chains.create_swapchain(&info, None)?, size)).0,
                    None,
                );
            }
            let ready = device.create_fence(&Default::default(), None)?;
            let acquired = chains.acquire_next_image(self.chain.0, u64::MAX, vk::Semaphore::null(), ready);
            let acquired =
                acquired.and_then(|(index, _)| device.wait_for_fences(&[ready], true, u64::MAX).map(|()| index));
            device.destroy_fence(ready, None);
            if let Ok(index) = acquired {
                let image = chains.get_swapchain_images(self.chain.0)?[index as usize];
                let corners = |size: vk::Extent2D| {
                    [vk::Offset3D::default(), vk::Offset3D { x: size.width as i32, y: size.height as i32, z: 1 }]
                };
                let blit = vk::ImageBlit {
                    src_subresource: COLOR_LAYER,
                    src_offsets: corners(SIZE),
                    dst_subresource: COLOR_LAYER,
                    dst_offsets: corners(size),
                };
                self.gpu.run(|commands| {
                    self.gpu.barrier(image, FORMAT, [Layout::UNDEFINED, Layout::GENERAL]);
                    device.cmd_blit_image(
                        commands,
                        self.drawer.color.image,
                        Layout::GENERAL,
                        image,
                        Layout::GENERAL,
                        &[blit],
                        vk::Filter::LINEAR,
                    );
                    self.gpu.barrier(image, FORMAT, [Layout::GENERAL, Layout::PRESENT_SRC_KHR]);
                    Ok(())
                })?;
                if chains
                    .queue_present(
                        *queue,
                        &vk::PresentInfoKHR::default().swapchains(&[self.chain.0]).image_indices(&[index]),
                    )
                    .is_ok()
                {
                    return Ok(());
                }
            }
        }
        // The swapchain has gone stale, so the next frame makes another.
        self.chain.1 = vk::Extent2D::default();
        Ok(())
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.window_event(events, WindowId::dummy(), WindowEvent::RedrawRequested);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if event == WindowEvent::RedrawRequested && !events.exiting() {
            self.outcome = self.frame(events);
        }
        if event == WindowEvent::CloseRequested || self.outcome.is_err() {
            events.exit();
        }
    }
}
