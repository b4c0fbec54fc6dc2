//! The Vulkan instance, its validation, and the devices that it has.

use std::ffi::{CStr, c_void};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, anyhow, ensure};
use ash::ext::{debug_utils, validation_features};
use ash::khr::portability_enumeration;
use ash::vk;
use gristle_render::Host;
use raw_window_handle::RawDisplayHandle;

use super::surface::Surface;

pub const NO_DRIVER: &str = "there is no Vulkan driver: install your GPU's, or lavapipe (libvulkan1 and mesa-vulkan-drivers on Debian and Ubuntu)";
const LAYER: &CStr = c"VK_LAYER_KHRONOS_validation";

/// What the validation layer has said.
pub type Messages = Mutex<Vec<String>>;

pub struct Instance {
    pub entry: ash::Entry,
    pub raw: ash::Instance,
    pub has_labels: bool,
    messenger: Option<vk::DebugUtilsMessengerEXT>,
    pub messages: Arc<Messages>,
}

/// A device that could be used, or the reason why not.
pub struct Candidate {
    pub handle: vk::PhysicalDevice,
    pub name: String,
    pub version: String,
    pub class: vk::PhysicalDeviceType,
    pub queue_family: Result<u32, String>,
}

impl Candidate {
    pub fn kind(&self) -> &'static str {
        match self.class {
            vk::PhysicalDeviceType::DISCRETE_GPU => "discrete",
            vk::PhysicalDeviceType::INTEGRATED_GPU => "integrated",
            vk::PhysicalDeviceType::CPU => "software",
            _ => "other",
        }
    }
}

unsafe extern "system" fn keep_message(
    _severity: vk::DebugUtilsMessageSeverityFlagsEXT,
    _kind: vk::DebugUtilsMessageTypeFlagsEXT,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT,
    messages: *mut c_void,
) -> vk::Bool32 {
    // SAFETY: Vulkan hands over a valid message, and the pointer that `Instance::new` gave it, which outlives it.
    let (text, messages) = unsafe { ((*data).message_as_c_str(), &*messages.cast::<Messages>()) };
    messages
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .push(text.unwrap_or_default().to_string_lossy().into_owned());
    vk::FALSE
}

/// The system's Vulkan loader.
pub fn loader() -> Result<ash::Entry> {
    // SAFETY: it is the library that every Vulkan program loads.
    unsafe { ash::Entry::load() }.map_err(|_| anyhow!(NO_DRIVER))
}

/// The first queue family that can draw, and that `presents` accepts.
fn queue_family(families: &[vk::QueueFamilyProperties], presents: impl Fn(u32) -> bool) -> Result<u32, String> {
    let draws = (0..).zip(families).filter(|(_, family)| family.queue_flags.contains(vk::QueueFlags::GRAPHICS));
    let mut draws = draws.map(|(index, _)| index).peekable();
    draws.peek().ok_or("the device lacks a graphics queue")?;
    draws.find(|&index| presents(index)).ok_or("the device cannot draw to this window".into())
}

impl Instance {
    /// With `validate`, the validation layer runs with synchronization checks on, and must be there.
    pub fn new(entry: ash::Entry, validate: bool, display: Option<RawDisplayHandle>) -> Result<Self> {
        // SAFETY: the two queries take no handles.
        let (layers, offered) = unsafe {
            (entry.enumerate_instance_layer_properties()?, entry.enumerate_instance_extension_properties(None)?)
        };
        let is_offered = |name| offered.iter().any(|extension| extension.extension_name_as_c_str() == Ok(name));
        let has_layer = layers.iter().any(|layer| layer.layer_name_as_c_str() == Ok(LAYER));
        ensure!(
            has_layer || !validate,
            "--validate needs the Vulkan validation layer: install it (vulkan-validationlayers on Debian and Ubuntu)"
        );
        let has_labels = validate || is_offered(debug_utils::NAME);
        // The loader hides a driver that is a layer over another interface, such as MoltenVK, unless it is asked.
        let lists_layered = is_offered(portability_enumeration::NAME);
        let mut extensions =
            display.map(ash_window::enumerate_required_extensions).transpose()?.unwrap_or_default().to_vec();
        extensions.extend(has_labels.then_some(debug_utils::NAME.as_ptr()));
        extensions.extend(lists_layered.then_some(portability_enumeration::NAME.as_ptr()));
        extensions.extend(validate.then_some(validation_features::NAME.as_ptr()));

        let application = vk::ApplicationInfo::default().application_name(c"gristle").api_version(vk::API_VERSION_1_3);
        let mut info =
            vk::InstanceCreateInfo::default().application_info(&application).enabled_extension_names(&extensions);
        let (layer, checks) = ([LAYER.as_ptr()], [vk::ValidationFeatureEnableEXT::SYNCHRONIZATION_VALIDATION]);
        let mut features = vk::ValidationFeaturesEXT::default().enabled_validation_features(&checks);
        if lists_layered {
            info = info.flags(vk::InstanceCreateFlags::ENUMERATE_PORTABILITY_KHR);
        }
        if validate {
            info = info.enabled_layer_names(&layer).push_next(&mut features);
        }
        // SAFETY: every name in the description lives until the call returns.
        let raw = unsafe { entry.create_instance(&info, None) }.map_err(|result| match result {
            vk::Result::ERROR_INCOMPATIBLE_DRIVER | vk::Result::ERROR_EXTENSION_NOT_PRESENT => anyhow!(NO_DRIVER),
            other => anyhow!("Vulkan could not start: {other}"),
        })?;
        let mut instance = Self { entry, raw, has_labels, messenger: None, messages: Arc::default() };
        if validate {
            instance.listen().context("the validation layer could not be listened to")?;
        }
        Ok(instance)
    }

    fn listen(&mut self) -> Result<()> {
        use vk::{DebugUtilsMessageSeverityFlagsEXT as Severity, DebugUtilsMessageTypeFlagsEXT as Kind};
        let info = vk::DebugUtilsMessengerCreateInfoEXT::default()
            .message_severity(Severity::WARNING | Severity::ERROR)
            .message_type(Kind::VALIDATION | Kind::PERFORMANCE)
            .pfn_user_callback(Some(keep_message))
            .user_data(Arc::as_ptr(&self.messages).cast_mut().cast());
        // SAFETY: the extension is enabled, and `messages` lives until the messenger is destroyed.
        self.messenger = Some(unsafe {
            debug_utils::Instance::new(&self.entry, &self.raw).create_debug_utils_messenger(&info, None)
        }?);
        Ok(())
    }

    pub fn devices(&self) -> Result<Vec<Candidate>> {
        self.devices_for(None)
    }

    /// With a surface, a device is fit only if it can present to that.
    pub(super) fn devices_for(&self, surface: Option<&Surface>) -> Result<Vec<Candidate>> {
        // SAFETY: the instance is valid, and each handle comes from it.
        unsafe {
            let handles = self.raw.enumerate_physical_devices().map_err(|_| anyhow!(NO_DRIVER))?;
            let describe = |handle| {
                let properties = self.raw.get_physical_device_properties(handle);
                let families = self.raw.get_physical_device_queue_family_properties(handle);
                let presents = |family| surface.is_none_or(|surface| surface.is_served_by(handle, family));
                let fit = Host::check_device(&self.raw, handle).map_err(|error| error.to_string());
                Candidate {
                    handle,
                    name: properties.device_name_as_c_str().unwrap_or_default().to_string_lossy().into_owned(),
                    version: format!(
                        "{}.{}",
                        vk::api_version_major(properties.api_version),
                        vk::api_version_minor(properties.api_version)
                    ),
                    class: properties.device_type,
                    queue_family: fit.and_then(|()| queue_family(&families, presents)),
                }
            };
            Ok(handles.into_iter().map(describe).collect())
        }
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // SAFETY: everything that was made from the instance borrows it, and so is gone.
        unsafe {
            if let Some(messenger) = self.messenger {
                debug_utils::Instance::new(&self.entry, &self.raw).destroy_debug_utils_messenger(messenger, None);
            }
            self.raw.destroy_instance(None);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_queue_is_one_that_both_draws_and_presents() {
        let families = [vk::QueueFlags::COMPUTE, vk::QueueFlags::GRAPHICS, vk::QueueFlags::GRAPHICS]
            .map(|queue_flags| vk::QueueFamilyProperties { queue_flags, ..Default::default() });
        assert_eq!(queue_family(&families, |family| family != 1), Ok(2));
        assert_eq!(queue_family(&families, |family| family == 0).unwrap_err(), "the device cannot draw to this window");
        assert_eq!(queue_family(&families[..1], |_| true).unwrap_err(), "the device lacks a graphics queue");
    }
}
