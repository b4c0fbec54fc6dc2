//! Shows the engine's picture on a surface, scaled to fit.

use anyhow::Result;
use ash::khr::{surface, swapchain};
use ash::vk::{self, ImageLayout as Layout};

use crate::engine::gpu::{COLOR_LAYER, Gpu};

const FORMAT: vk::Format = vk::Format::B8G8R8A8_SRGB;

pub struct Swapchain<'a> {
    gpu: &'a Gpu,
    surfaces: surface::Instance,
    chains: swapchain::Device,
    surface: vk::SurfaceKHR,
    handle: vk::SwapchainKHR,
    /// It is zero while the swapchain is stale.
    size: vk::Extent2D,
}

impl<'a> Swapchain<'a> {
    /// It takes the surface over.
    pub fn new(entry: &ash::Entry, gpu: &'a Gpu, surface: vk::SurfaceKHR) -> Self {
        Self {
            gpu,
            surfaces: surface::Instance::new(entry, &gpu.instance),
            chains: swapchain::Device::new(&gpu.instance, &gpu.device),
            surface,
            handle: vk::SwapchainKHR::null(),
            size: vk::Extent2D::default(),
        }
    }

    /// Makes a swapchain of the window's size, if this is not. Returns whether there is one.
    fn fit(&mut self, window: vk::Extent2D) -> Result<bool> {
        // SAFETY: the device is idle between any two frames.
        unsafe {
            let limits =
                self.surfaces.get_physical_device_surface_capabilities(self.gpu.physical_device, self.surface)?;
            let size = if limits.current_extent.width == u32::MAX { window } else { limits.current_extent };
            let has_area = size.width > 0 && size.height > 0;
            if has_area && size != self.size {
                let info = vk::SwapchainCreateInfoKHR::default()
                    .surface(self.surface)
                    .min_image_count(limits.min_image_count)
                    .image_format(FORMAT)
                    .image_extent(size)
                    .image_array_layers(1)
                    .image_usage(vk::ImageUsageFlags::TRANSFER_DST)
                    .pre_transform(limits.current_transform)
                    .composite_alpha(vk::CompositeAlphaFlagsKHR::OPAQUE)
                    .present_mode(vk::PresentModeKHR::FIFO)
                    .old_swapchain(self.handle);
                let old = std::mem::replace(&mut self.handle, self.chains.create_swapchain(&info, None)?);
                self.chains.destroy_swapchain(old, None);
                self.size = size;
            }
            Ok(has_area)
        }
    }

    pub fn show(&mut self, picture: vk::Image, size: vk::Extent2D, window: vk::Extent2D) -> Result<()> {
        if !self.fit(window)? {
            return Ok(());
        }
        let gpu = self.gpu;
        let corners = |size: vk::Extent2D| {
            [vk::Offset3D::default(), vk::Offset3D { x: size.width as i32, y: size.height as i32, z: 1 }]
        };
        let blit = [vk::ImageBlit {
            src_subresource: COLOR_LAYER,
            src_offsets: corners(size),
            dst_subresource: COLOR_LAYER,
            dst_offsets: corners(self.size),
        }];
        // SAFETY: each step is waited for before the next.
        unsafe {
            let ready = gpu.device.create_fence(&Default::default(), None)?;
            let acquired = self.chains.acquire_next_image(self.handle, u64::MAX, vk::Semaphore::null(), ready);
            let acquired =
                acquired.and_then(|(index, _)| gpu.device.wait_for_fences(&[ready], true, u64::MAX).map(|()| index));
            gpu.device.destroy_fence(ready, None);
            if let Ok(index) = acquired {
                let image = self.chains.get_swapchain_images(self.handle)?[index as usize];
                gpu.run(|| {
                    gpu.change_layout(image, FORMAT, [Layout::UNDEFINED, Layout::GENERAL]);
                    gpu.device.cmd_blit_image(
                        gpu.commands,
                        picture,
                        Layout::GENERAL,
                        image,
                        Layout::GENERAL,
                        &blit,
                        vk::Filter::LINEAR,
                    );
                    gpu.change_layout(image, FORMAT, [Layout::GENERAL, Layout::PRESENT_SRC_KHR]);
                    Ok(())
                })?;
                let info = vk::PresentInfoKHR::default();
                if self
                    .chains
                    .queue_present(gpu.queue, &info.swapchains(&[self.handle]).image_indices(&[index]))
                    .is_ok()
                {
                    return Ok(());
                }
            }
        }
        self.size = vk::Extent2D::default();
        Ok(())
    }
}

impl Drop for Swapchain<'_> {
    fn drop(&mut self) {
        // SAFETY: nothing is being presented once the device is idle.
        unsafe {
            _ = self.gpu.device.device_wait_idle();
            self.chains.destroy_swapchain(self.handle, None);
            self.surfaces.destroy_surface(self.surface, None);
        }
    }
}
