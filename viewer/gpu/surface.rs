//! A window, as Vulkan knows it.

use anyhow::Result;
use ash::khr::surface;
use ash::vk;
use raw_window_handle::{HasDisplayHandle, HasWindowHandle};
use winit::window::Window;

use super::Instance;

pub struct Surface {
    pub functions: surface::Instance,
    pub handle: vk::SurfaceKHR,
}

impl Surface {
    /// # Safety
    /// The instance and the window must outlive this, and the one must have been made for the other's display.
    pub unsafe fn new(Instance { entry, raw, .. }: &Instance, window: &Window) -> Result<Self> {
        let display = window.display_handle()?.as_raw();
        // SAFETY: the caller's promise.
        let handle =
            unsafe { ash_window::create_surface(entry, raw, display, window.window_handle()?.as_raw(), None) }?;
        Ok(Self { functions: surface::Instance::new(entry, raw), handle })
    }

    /// # Safety
    /// The device must be of this surface's instance, and have that queue family.
    pub unsafe fn is_served_by(&self, device: vk::PhysicalDevice, family: u32) -> bool {
        // SAFETY: the caller's promise.
        unsafe { self.functions.get_physical_device_surface_support(device, family, self.handle) }.unwrap_or(false)
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        // SAFETY: a swapchain destroys itself before its surface.
        unsafe { self.functions.destroy_surface(self.handle, None) };
    }
}
