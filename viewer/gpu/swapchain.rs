//! Shows finished pictures in a window.

use anyhow::{Context as _, Result};
use ash::khr::swapchain;
use ash::vk;
use gristle_vulkan::{Check, Owned, Tracked, Usage};
use winit::window::Window;

use super::surface::Surface;
use super::{Context, IN_FLIGHT, Semaphores, Submitter};

pub struct Swapchain<'a> {
    context: &'a Context,
    chains: swapchain::Device,
    surface: Surface,
    chain: vk::SwapchainKHR,
    pub format: vk::SurfaceFormatKHR,
    /// The size of the window that the chain was made for, unless it has gone stale.
    made_for: Option<[u32; 2]>,
    size: [u32; 2],
    /// Each image, with the semaphore that says when it has been drawn.
    images: Vec<(vk::Image, Owned<vk::ImageView>, Owned<vk::Semaphore>)>,
    /// One for each frame in flight.
    acquired: Vec<Owned<vk::Semaphore>>,
    pub submitter: Submitter<'a>,
}

/// A finished image, and the part of the window that it is scaled onto.
pub struct Picture {
    pub image: Tracked,
    pub size: [u32; 2],
    pub onto: vk::Rect2D,
}

fn semaphore(context: &Context) -> Result<Owned<vk::Semaphore>> {
    let create = |device: &ash::Device| {
        // SAFETY: the description is valid on every device.
        unsafe { device.create_semaphore(&vk::SemaphoreCreateInfo::default(), None) }
    };
    // SAFETY: it is new.
    Ok(unsafe { context.gpu.own("create a semaphore", create) }?)
}

impl<'a> Swapchain<'a> {
    /// # Safety
    /// The window must outlive this, and the context must have been made for its display.
    pub unsafe fn new(context: &'a Context, window: &Window) -> Result<Self> {
        // SAFETY: the caller's promise.
        let (surface, formats) = unsafe {
            let surface = Surface::new(&context.instance, window)?;
            let formats =
                surface.functions.get_physical_device_surface_formats(context.physical_device, surface.handle)?;
            (surface, formats)
        };
        let is_srgb = |offer: &vk::SurfaceFormatKHR| {
            matches!(offer.format, vk::Format::B8G8R8A8_SRGB | vk::Format::R8G8B8A8_SRGB)
        };
        Ok(Self {
            context,
            chains: swapchain::Device::new(&context.instance.raw, &context.gpu.device),
            surface,
            chain: vk::SwapchainKHR::null(),
            format: formats.into_iter().find(is_srgb).context("the window offers no sRGB format")?,
            made_for: None,
            size: [0; 2],
            images: Vec::new(),
            acquired: (0..IN_FLIGHT).map(|_| semaphore(context)).collect::<Result<_>>()?,
            submitter: Submitter::new(context)?,
        })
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
            let limits = self
                .surface
                .functions
                .get_physical_device_surface_capabilities(physical_device, self.surface.handle)?;
            let format = self.format;
            let (least, most) = (limits.min_image_extent, limits.max_image_extent);
            self.size = [window[0].max(least.width).min(most.width), window[1].max(least.height).min(most.height)];
            if self.size.contains(&0) {
                return Ok(());
            }
            // With the least, each frame waits for the display to give an image back. A most of 0 means no limit.
            let most_images = if limits.max_image_count == 0 { u32::MAX } else { limits.max_image_count };
            let info = vk::SwapchainCreateInfoKHR::default()
                .surface(self.surface.handle)
                .min_image_count((limits.min_image_count + 1).min(most_images))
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
                .map(|image| Ok((image, view(image)?, semaphore(self.context)?)))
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
        let acquired = *self.acquired[self.submitter.make_room()?];
        // SAFETY: the caller's promise. The submission that last waited for `acquired` has finished, and the semaphore of
        // an image that has been acquired again is no longer waited on.
        let outcome = unsafe {
            match self.chains.acquire_next_image(self.chain, u64::MAX, acquired, vk::Fence::null()) {
                Err(error) => Err(error),
                Ok((index, _)) => {
                    let (image, view, drawn) = &self.images[index as usize];
                    let (drawn, extent) = ([**drawn], vk::Extent2D { width: self.size[0], height: self.size[1] });
                    let usage = Usage::anything(vk::ImageLayout::UNDEFINED);
                    let mut screen = Tracked { image: *image, view: **view, format: self.format.format, usage };
                    self.submitter.submit(
                        Semaphores { waits: Some(acquired), signals: Some(drawn[0]) },
                        |commands| {
                            commands.prepare([(&mut screen, Usage::COLOR)]);
                            commands.render(extent.into(), [screen.filled([0.0, 0.0, 0.0, 1.0])], None, || {});
                            commands
                                .prepare([(&mut picture.image, Usage::COPIED_FROM), (&mut screen, Usage::COPIED_TO)]);
                            commands.blit(&picture.image, picture.size, &screen, picture.onto);
                            commands.prepare([(&mut screen, Usage::COLOR)]);
                            let mut outcome = Ok(());
                            commands.render(extent.into(), [screen.loaded()], None, || {
                                outcome = overlay(commands.buffer, extent)
                            });
                            outcome?;
                            commands.prepare([(&mut screen, Usage::anything(vk::ImageLayout::PRESENT_SRC_KHR))]);
                            Ok(())
                        },
                    )?;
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
        }
    }
}
