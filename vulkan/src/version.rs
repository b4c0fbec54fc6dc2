//! Vulkan 1.2, with the extensions that stand in for what is used of 1.3.

use std::ffi::{CStr, CString};

use ash::{ext, khr, vk};

/// What a device of Vulkan 1.2 must have enabled, with each one's feature.
pub const EXTENSIONS_FOR_1_2: [&CStr; 3] =
    [khr::dynamic_rendering::NAME, khr::synchronization2::NAME, ext::extended_dynamic_state::NAME];

/// The device, with the functions of extensions under their names in Vulkan 1.3 if it is older than that.
///
/// # Safety
/// The handles must be valid, and belong together.
pub(crate) unsafe fn with_1_3_names(
    instance: &ash::Instance,
    physical_device: vk::PhysicalDevice,
    device: &ash::Device,
) -> ash::Device {
    // SAFETY: the caller's promise. A promoted function has the signature of the one that it was promoted from.
    unsafe {
        if instance.get_physical_device_properties(physical_device).api_version >= vk::API_VERSION_1_3 {
            return device.clone();
        }
        let promoted = ash::DeviceFnV1_3::load(|name| {
            let with = |suffix: &[u8]| {
                let name = CString::new([name.to_bytes(), suffix].concat()).ok()?;
                instance.get_device_proc_addr(device.handle(), name.as_ptr())
            };
            with(b"KHR").or_else(|| with(b"EXT")).map_or(std::ptr::null(), |function| function as *const _)
        });
        ash::Device::from_parts_1_3(
            device.handle(),
            device.fp_v1_0().clone(),
            device.fp_v1_1().clone(),
            device.fp_v1_2().clone(),
            promoted,
        )
    }
}
