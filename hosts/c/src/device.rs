//! The game's Vulkan device.

use std::ffi::c_void;

use gristle_render::ash::{self, vk, vk::Handle};
use gristle_render::{Features, Host};

use crate::pointers::{Growable, Out, growable, read};
use crate::results::{Failure, Outcome, call};
use crate::{GRISTLE_ERROR_DEVICE, GristleResult};

/// A Vulkan 1.3 device that has `dynamicRendering` and `synchronization2` enabled. Vulkan's types are plain numbers and pointers
/// here, so that this header does not need Vulkan's.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleDevice {
    /// Its sizeof.
    pub size: u32,
    /// The family of the one queue that all of Gristle's commands go to.
    pub queue_family: u32,
    /// The loader's vkGetInstanceProcAddr, cast to this type.
    pub get_instance_proc_addr: Option<unsafe extern "C" fn()>,
    /// A VkInstance for Vulkan 1.3 or later.
    pub instance: *mut c_void,
    /// A VkPhysicalDevice.
    pub physical_device: *mut c_void,
    /// A VkDevice.
    pub device: *mut c_void,
    /// A VkPipelineCache. It may be 0.
    pub pipeline_cache: u64,
    /// A flag for a device that has `dualSrcBlend` enabled too. Without it, stains and wounds are shaded twice.
    pub has_dual_source_blend: u32,
    /// A flag to label each pass for graphics debuggers. It needs VK_EXT_debug_utils on the instance.
    pub has_debug_labels: u32,
}

growable!(GristleDevice);

fn handle(pointer: *mut c_void, name: &str) -> Outcome<u64> {
    if pointer.is_null() { Err(Failure::bad(name, "is null")) } else { Ok(pointer as u64) }
}

impl GristleDevice {
    unsafe fn loader(&self) -> Outcome<vk::PFN_vkGetInstanceProcAddr> {
        let function = self.get_instance_proc_addr.ok_or_else(|| Failure::bad("get_instance_proc_addr", "is null"))?;
        Ok(std::mem::transmute::<unsafe extern "C" fn(), vk::PFN_vkGetInstanceProcAddr>(function))
    }

    pub(crate) unsafe fn host(&self) -> Outcome<Host> {
        let handles = [
            handle(self.instance, "instance")?,
            handle(self.physical_device, "physical_device")?,
            handle(self.device, "device")?,
        ];
        let mut features = Features::default();
        features.dynamic_rendering = true;
        features.synchronization2 = true;
        features.dual_src_blend = self.has_dual_source_blend != 0;
        let mut host = Host::from_raw(self.loader()?, handles, self.queue_family, features);
        host.pipeline_cache = Handle::from_raw(self.pipeline_cache);
        host.debug_labels = self.has_debug_labels != 0;
        Ok(host)
    }
}

/// Calls vkCreateDevice with a VkDeviceCreateInfo to which it has added what Gristle needs, or says what is missing. It may switch
/// features on in the structures of that one's chain. Set all of `device` but its `device` and `has_dual_source_blend`, which
/// this writes. The device is yours to destroy. A game that enables the features itself need not call this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_device_create(device: *mut GristleDevice, create_info: *mut c_void) -> GristleResult {
    call(|| {
        let own = read(device, "device")?;
        handle(create_info, "create_info")?;
        let loader = ash::StaticFn { get_instance_proc_addr: own.loader()? };
        let physical_device = Handle::from_raw(handle(own.physical_device, "physical_device")?);
        let instance = ash::Instance::load(&loader, Handle::from_raw(handle(own.instance, "instance")?));
        let create = |info: &vk::DeviceCreateInfo| instance.create_device(physical_device, info, None);
        let (made, features) = Features::add_to(&instance, physical_device, &mut *create_info.cast(), create)?;
        let made = made.map_err(|result| Failure::bad("vkCreateDevice", result).with_code(GRISTLE_ERROR_DEVICE))?;
        Out::new(device, "device")?.put(GristleDevice {
            size: GristleDevice::SIZE,
            device: made.handle().as_raw() as *mut c_void,
            has_dual_source_blend: features.dual_src_blend.into(),
            ..own
        })
    })
}
