//! Shows finished pictures in a window.

use anyhow::{Context as _, Result, ensure};
use ash::khr::{surface, swapchain};
use ash::vk;
use gristle_vulkan::{Check, Owned, Tracked, Usage};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle};
use winit::window::Window;

use super::{Context, Submitter};

pub struct Swapchain<'a> {
    context: &'a Context,
    surfaces: surface::Instance,
    chains: swapchain::Device,
    surface: vk::SurfaceKHR,
    chain: vk::SwapchainKHR,
    pub format: vk::SurfaceFormatKHR,
    /// The size of the window that the chain was made for, unless it has gone stale.
    made_for: Option<[u32; 2]>,
    size: [u32; 2],
    /// Each image, with the semaphore that says when it has been drawn.
    images: Vec<(vk::Image, Owned<vk::ImageView>, Owned<vk::Semaphore>)>,
    acquired: Owned<vk::Fence>,
    pub submitter: Submitter<'a>,
}

/// A finished image, and the part of the window that it is scaled onto.
pub struct Picture {
    pub image: Tracked,
    pub size: [u32; 2],
    pub onto: vk::Rect2D,
}

impl<'a> Swapchain<'a> {
    /// # Safety
    /// The window must outlive this, and the context must have been made for its display.
    pub unsafe fn new(context: &'a Context, window: &Window) -> Result<Self> {
        let (entry, instance) = (&context.instance.entry, &context.instance.raw);
        // SAFETY: the caller's promise.
        unsafe {
            let acquired = context
                .gpu
                .own("create a fence", |device| device.create_fence(&vk::FenceCreateInfo::default(), None))?;
            let mut chain = Self {
                context,
                surfaces: surface::Instance::new(entry, instance),
                chains: swapchain::Device::new(instance, &context.gpu.device),
                submitter: Submitter::new(context)?,
                surface: ash_window::create_surface(
                    entry,
                    instance,
                    window.display_handle()?.as_raw(),
                    window.window_handle()?.as_raw(),
                    None,
                )?,
                chain: vk::SwapchainKHR::null(),
                format: Default::default(),
                made_for: None,
                size: [0; 2],
                images: Vec::new(),
                acquired,
            };
            let presents = chain.surfaces.get_physical_device_surface_support(
                context.physical_device,
                context.queue_family,
                chain.surface,
            )?;
            ensure!(presents, "{} cannot draw to this window: choose another with --device", context.name);
            let formats = chain.surfaces.get_physical_device_surface_formats(context.physical_device, chain.surface)?;
            let is_srgb = |offer: &&vk::SurfaceFormatKHR| {
                matches!(offer.format, vk::Format::B8G8R8A8_SRGB | vk::Format::R8G8B8A8_SRGB)
            };
            chain.format = *formats.iter().find(is_srgb).context("the window offers no sRGB format")?;
            Ok(chain)
        }
    }

    /// Whether an error says that the surface has gone, so that a new swapchain may work.
    pub fn is_lost(error: &anyhow::Error) -> bool {
        let wrapped = error.downcast_ref().and_then(|error| {
            if let gristle_vulkan::Error::Vulkan { result, .. } = error { Some(result) } else { None }
        });
        wrapped.or(error.downcast_ref()) == Some(&vk::Result::ERROR_SURFACE_LOST_KHR)
    }

    fn rebuild(&mut self, window: [u32; 2]) -> Result<()> {
        let (gpu, physical_device) = (&self.context.gpu, self.context.physical_device);
        // SAFETY: the device is idle, so the old chain and its semaphores are free, and the new one is within the surface's limits.
        unsafe {
            gpu.device.device_wait_idle()?;
            let limits = self.surfaces.get_physical_device_surface_capabilities(physical_device, self.surface)?;
            let format = self.format;
            let (least, most) = (limits.min_image_extent, limits.max_image_extent);
            self.size = [window[0].max(least.width).min(most.width), window[1].max(least.height).min(most.height)];
            if self.size.contains(&0) {
                return Ok(());
            }
            let info = vk::SwapchainCreateInfoKHR::default()
                .surface(self.surface)
                .min_image_count(limits.min_image_count)
                .image_format(format.format)
                .image_color_space(format.color_space)
                .image_extent(vk::Extent2D { width: self.size[0], height: self.size[1] })
                .image_array_layers(1)
                .image_usage(vk::ImageUsageFlags::TRANSFER_DST | vk::ImageUsageFlags::COLOR_ATTACHMENT)
                .pre_transform(limits.current_transform)
                .composite_alpha(vk::CompositeAlphaFlagsKHR::OPAQUE)
                .present_mode(vk::PresentModeKHR::FIFO)
                .old_swapchain(self.chain);
            let chain = self.chains.create_swapchain(&info, None).or_fail_to("create a swapchain")?;
            self.images.clear();
            self.chains.destroy_swapchain(std::mem::replace(&mut self.chain, chain), None);
            let drawn = || {
                gpu.own("create a semaphore", |device| {
                    device.create_semaphore(&vk::SemaphoreCreateInfo::default(), None)
                })
            };
            let whole = vk::ImageSubresourceRange::default()
                .aspect_mask(vk::ImageAspectFlags::COLOR)
                .level_count(1)
                .layer_count(1);
            let info = vk::ImageViewCreateInfo::default()
                .view_type(vk::ImageViewType::TYPE_2D)
                .format(format.format)
                .subresource_range(whole);
            let view =
                |image| gpu.own("create an image view", |device| device.create_image_view(&info.image(image), None));
            self.images = self
                .chains
                .get_swapchain_images(chain)?
                .into_iter()
                .map(|image| Ok((image, view(image)?, drawn()?)))
                .collect::<Result<_>>()?;
            self.made_for = Some(window);
        }
        Ok(())
    }

    /// Shows a picture in a window of this size, under what `overlay` draws. A frame that finds the window changed is dropped.
    ///
    /// # Safety
    /// `picture` must be as it says, and able to be copied from. `overlay` must record valid draws.
    pub unsafe fn present(
        &mut self,
        mut picture: Picture,
        window: [u32; 2],
        overlay: impl FnOnce(vk::CommandBuffer, vk::Extent2D) -> Result<()>,
    ) -> Result<()> {
        if self.made_for != Some(window) {
            self.made_for = None;
            self.rebuild(window)?;
        }
        if self.made_for.is_none() || self.size != window {
            self.made_for = None;
            return Ok(());
        }
        let device = &self.context.gpu.device;
        // SAFETY: the caller's promise. The fence is waited for before the image is drawn to, and the semaphore of
        // an image that has been acquired again is no longer waited on.
        let outcome = unsafe {
            match self.chains.acquire_next_image(self.chain, u64::MAX, vk::Semaphore::null(), *self.acquired) {
                Err(error) => Err(error),
                Ok((index, _)) => {
                    device.wait_for_fences(&[*self.acquired], true, u64::MAX)?;
                    device.reset_fences(&[*self.acquired])?;
                    let (image, view, drawn) = &self.images[index as usize];
                    let (drawn, extent) = ([**drawn], vk::Extent2D { width: self.size[0], height: self.size[1] });
                    let usage = Usage::anything(vk::ImageLayout::UNDEFINED);
                    let mut screen = Tracked { image: *image, view: **view, format: self.format.format, usage };
                    self.submitter.run(&drawn, |commands| {
                        commands.prepare([(&mut screen, Usage::COLOR)]);
                        commands.render(extent.into(), [screen.filled([0.0, 0.0, 0.0, 1.0])], None, || {});
                        commands.prepare([(&mut picture.image, Usage::COPIED_FROM), (&mut screen, Usage::COPIED_TO)]);
                        commands.blit(&picture.image, picture.size, &screen, picture.onto);
                        commands.prepare([(&mut screen, Usage::COLOR)]);
                        let mut outcome = Ok(());
                        commands.render(extent.into(), [screen.loaded()], None, || {
                            outcome = overlay(commands.buffer, extent)
                        });
                        outcome?;
                        commands.prepare([(&mut screen, Usage::anything(vk::ImageLayout::PRESENT_SRC_KHR))]);
                        Ok(())
                    })?;
                    let (chains, indices) = ([self.chain], [index]);
                    let info = vk::PresentInfoKHR::default()
                        .wait_semaphores(&drawn)
                        .swapchains(&chains)
                        .image_indices(&indices);
                    self.chains.queue_present(self.context.queue, &info)
                }
            }
        };
        match outcome {
            Ok(true) | Err(vk::Result::ERROR_OUT_OF_DATE_KHR) => self.made_for = None,
            other => _ = other.or_fail_to("show a frame")?,
        }
        Ok(())
    }
}

impl Drop for Swapchain<'_> {
    fn drop(&mut self) {
        // SAFETY: once the device is idle nothing uses the chain, and nothing but the chain uses the surface.
        unsafe {
            _ = self.context.gpu.device.device_wait_idle();
            self.images.clear();
            self.chains.destroy_swapchain(self.chain, None);
            self.surfaces.destroy_surface(self.surface, None);
        }
    }
}
