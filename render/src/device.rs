//! Adds what the renderer needs to a host's description of its device.

use std::ffi::CStr;

use ash::vk;
use gristle_vulkan::EXTENSIONS_FOR_1_2;

use crate::error::Error;
use crate::{Features, Host};

impl Host {
    /// Creates the device that `info` describes, with what Gristle needs added to it, or says what is missing. The
    /// renderer will record for the first of its queue families that can draw. The device is the caller's to destroy.
    ///
    /// # Safety
    /// As for [`Features::add_to`].
    pub unsafe fn create_device(
        instance: &ash::Instance,
        physical_device: vk::PhysicalDevice,
        info: &mut vk::DeviceCreateInfo,
    ) -> Result<(ash::Device, Self), Error> {
        // SAFETY: the caller's promise.
        unsafe {
            let families = instance.get_physical_device_queue_family_properties(physical_device);
            let draws = |index: &u32| {
                families
                    .get(*index as usize)
                    .is_some_and(|family| family.queue_flags.contains(vk::QueueFlags::GRAPHICS))
            };
            let queues = slice(info.p_queue_create_infos, info.queue_create_info_count);
            let family = queues.iter().map(|queue| queue.queue_family_index).find(draws);
            let family = family.ok_or_else(|| Error::Invalid("the device is given no queue that can draw".into()))?;
            let create = |info: &vk::DeviceCreateInfo| instance.create_device(physical_device, info, None);
            let (device, features) = Features::add_to(instance, physical_device, info, create)?;
            let device =
                device.map_err(|result| Error::Device(format!("the device could not be created: {result}")))?;
            let host = Self::new(instance, physical_device, &device, family, features);
            Ok((device, host))
        }
    }
}

impl Features {
    /// Adds what Gristle needs to a description of a device, or says what is missing, for a host that creates the device
    /// in its own way. It calls `create` with the whole description, and returns that call's result with the features that
    /// are on. Features are switched on in any structure of the host's chain that holds them, and otherwise added.
    ///
    /// # Safety
    /// `physical_device` must be of `instance`, which must be for Vulkan 1.3 or later. `info` must be valid, and the
    /// structures in its chain writable, as they are after `push_next`.
    pub unsafe fn add_to<T>(
        instance: &ash::Instance,
        physical_device: vk::PhysicalDevice,
        info: &mut vk::DeviceCreateInfo,
        create: impl FnOnce(&vk::DeviceCreateInfo) -> T,
    ) -> Result<(T, Self), Error> {
        // SAFETY: the caller's promise. Each structure is read as the type that its tag gives it.
        unsafe {
            Host::check_device(instance, physical_device)?;
            let dual_src_blend = instance.get_physical_device_features(physical_device).dual_src_blend;
            let extensions = extensions(instance, physical_device, info)?;
            let mut whole = info.enabled_extension_names(&extensions);

            let mut base = info.p_enabled_features.as_ref().copied().unwrap_or_default();
            base.dual_src_blend |= dual_src_blend;
            match find::<vk::PhysicalDeviceFeatures2>(info) {
                Some(chained) => (*chained).features.dual_src_blend |= dual_src_blend,
                None => whole = whole.enabled_features(&base),
            }

            // Vulkan forbids the structure for all of 1.3 beside one for a single feature.
            let mut dynamic_rendering = vk::PhysicalDeviceDynamicRenderingFeatures::default().dynamic_rendering(true);
            let mut synchronization = vk::PhysicalDeviceSynchronization2Features::default().synchronization2(true);
            if let Some(newer) = find::<vk::PhysicalDeviceVulkan13Features>(info) {
                (*newer).dynamic_rendering = vk::TRUE;
                (*newer).synchronization2 = vk::TRUE;
            } else {
                match find::<vk::PhysicalDeviceDynamicRenderingFeatures>(info) {
                    Some(chained) => (*chained).dynamic_rendering = vk::TRUE,
                    None => whole = whole.push_next(&mut dynamic_rendering),
                }
                match find::<vk::PhysicalDeviceSynchronization2Features>(info) {
                    Some(chained) => (*chained).synchronization2 = vk::TRUE,
                    None => whole = whole.push_next(&mut synchronization),
                }
            }
            let mut dynamic_state =
                vk::PhysicalDeviceExtendedDynamicStateFeaturesEXT::default().extended_dynamic_state(true);
            if is_before_1_3(instance, physical_device) {
                match find::<vk::PhysicalDeviceExtendedDynamicStateFeaturesEXT>(info) {
                    Some(chained) => (*chained).extended_dynamic_state = vk::TRUE,
                    None => whole = whole.push_next(&mut dynamic_state),
                }
            }
            let features =
                Self { dynamic_rendering: true, synchronization2: true, dual_src_blend: dual_src_blend != vk::FALSE };
            Ok((create(&whole), features))
        }
    }
}

/// # Safety
/// `physical_device` must be of `instance`.
pub(crate) unsafe fn is_before_1_3(instance: &ash::Instance, physical_device: vk::PhysicalDevice) -> bool {
    // SAFETY: the caller's promise.
    unsafe { instance.get_physical_device_properties(physical_device) }.api_version < vk::API_VERSION_1_3
}

/// Fails with the names of those that the device lacks.
///
/// # Safety
/// `physical_device` must be of `instance`.
pub(crate) unsafe fn require_extensions(
    instance: &ash::Instance,
    physical_device: vk::PhysicalDevice,
    names: &[&CStr],
) -> Result<(), Error> {
    // SAFETY: the caller's promise.
    let offered = unsafe { instance.enumerate_device_extension_properties(physical_device) };
    let offered = offered.map_err(|result| Error::Device(format!("the extensions could not be listed: {result}")))?;
    let is_offered = |name: &CStr| offered.iter().any(|known| known.extension_name_as_c_str() == Ok(name));
    let missing: Vec<_> = names.iter().filter(|name| !is_offered(name)).map(|name| name.to_string_lossy()).collect();
    if missing.is_empty() { Ok(()) } else { Err(Error::Unfit(missing.join(" and "))) }
}

/// The host's extensions, each of which the device must have, and Gristle's. A layer over another interface, such as
/// MoltenVK, must be asked for its portability subset too.
///
/// # Safety
/// As for [`Features::add_to`].
unsafe fn extensions(
    instance: &ash::Instance,
    physical_device: vk::PhysicalDevice,
    info: &vk::DeviceCreateInfo,
) -> Result<Vec<*const std::ffi::c_char>, Error> {
    // SAFETY: the caller's promise.
    unsafe {
        let names = slice(info.pp_enabled_extension_names, info.enabled_extension_count);
        let mut asked: Vec<&CStr> = names.iter().map(|&name| CStr::from_ptr(name)).collect();
        require_extensions(instance, physical_device, &asked)?;
        let portability = ash::khr::portability_subset::NAME;
        let is_layered = require_extensions(instance, physical_device, &[portability]).is_ok();
        let for_1_2 = is_before_1_3(instance, physical_device).then_some(EXTENSIONS_FOR_1_2).into_iter().flatten();
        for name in for_1_2.chain(is_layered.then_some(portability)) {
            asked.extend((!asked.contains(&name)).then_some(name));
        }
        Ok(asked.into_iter().map(CStr::as_ptr).collect())
    }
}

/// The structure of one type in a description's chain.
///
/// # Safety
/// The chain must be valid.
unsafe fn find<T: vk::TaggedStructure>(info: &vk::DeviceCreateInfo) -> Option<*mut T> {
    let present = |link: *mut vk::BaseOutStructure<'static>| (!link.is_null()).then_some(link);
    // SAFETY: every structure starts as a `BaseOutStructure` does.
    unsafe {
        let mut chain = std::iter::successors(present(info.p_next.cast_mut().cast()), |&link| present((*link).p_next));
        chain.find(|&link| (*link).s_type == T::STRUCTURE_TYPE).map(|link| link.cast())
    }
}

/// # Safety
/// There must be `count` values at `first`, which may be null if there are none.
unsafe fn slice<'a, T>(first: *const T, count: u32) -> &'a [T] {
    // SAFETY: the caller's promise.
    if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(first, count as usize) } }
}
