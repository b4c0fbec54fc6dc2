//! What a host gives once, at start-up.

use ash::vk::{self, FormatFeatureFlags as Feature, Handle};
use gristle_vulkan::{EXTENSIONS_FOR_1_2, Gpu};

use crate::GBufferFormats;
use crate::device::{is_before_1_3, require_extensions};
use crate::error::{Error, OrError, ensure};

/// The features that the host enabled when it created its device. The renderer needs the first two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Features {
    /// Vulkan 1.3's `dynamicRendering`.
    pub dynamic_rendering: bool,
    /// Vulkan 1.3's `synchronization2`.
    pub synchronization2: bool,
    /// Vulkan 1.0's `dualSrcBlend`. Without it the picture is the same, but stains and wounds are shaded twice.
    pub dual_src_blend: bool,
}

impl Features {
    /// Those that are on in the structures that a device was created with.
    pub fn of(base: &vk::PhysicalDeviceFeatures, newer: &vk::PhysicalDeviceVulkan13Features) -> Self {
        Self {
            dynamic_rendering: newer.dynamic_rendering != vk::FALSE,
            synchronization2: newer.synchronization2 != vk::FALSE,
            dual_src_blend: base.dual_src_blend != vk::FALSE,
        }
    }

    fn check(self) -> Result<(), Error> {
        let all = [("dynamicRendering", self.dynamic_rendering), ("synchronization2", self.synchronization2)];
        let missing: Vec<&str> = all.into_iter().filter(|(_, on)| !on).map(|(name, _)| name).collect();
        ensure(
            missing.is_empty(),
            format_args!("the device was created without {}: enable that", missing.join(" and ")),
        )
    }
}

/// The host's device, from an instance for Vulkan 1.3 or later. The device itself may have only Vulkan 1.2, if it was created
/// with `VK_KHR_dynamic_rendering`, `VK_KHR_synchronization2`, `VK_EXT_extended_dynamic_state` and their features.
#[derive(Clone)]
#[non_exhaustive]
pub struct Host {
    pub(crate) instance: ash::Instance,
    pub(crate) physical_device: vk::PhysicalDevice,
    pub(crate) device: ash::Device,
    pub(crate) queue_family: u32,
    pub(crate) features: Features,
    /// Speeds up the building of pipelines. It may be null.
    pub pipeline_cache: vk::PipelineCache,
    /// Labels each pass for graphics debuggers. It needs `VK_EXT_debug_utils` on the instance.
    pub debug_labels: bool,
    /// Builds each pipeline when it is first drawn with, which suits a tool that takes one picture and would hitch a game.
    /// The cache must then outlive the renderer, and a call that fails to build one has recorded all else.
    #[doc(hidden)]
    pub defers_pipelines: bool,
    /// The host's allocator. Without it, the renderer has one of its own.
    #[cfg(feature = "gpu-allocator-028")]
    pub allocator: Option<std::sync::Arc<std::sync::Mutex<gpu_allocator::vulkan::Allocator>>>,
}

impl Host {
    /// A host with no pipeline cache and no labels. Everything that is recorded goes to one queue of `queue_family`.
    pub fn new(
        instance: &ash::Instance,
        physical_device: vk::PhysicalDevice,
        device: &ash::Device,
        queue_family: u32,
        features: Features,
    ) -> Self {
        Self {
            instance: instance.clone(),
            physical_device,
            device: device.clone(),
            queue_family,
            features,
            pipeline_cache: vk::PipelineCache::null(),
            debug_labels: false,
            defers_pipelines: false,
            #[cfg(feature = "gpu-allocator-028")]
            allocator: None,
        }
    }

    /// The same from the numbers of a `VkInstance`, a `VkPhysicalDevice` and a `VkDevice`, for a host that has other
    /// bindings to Vulkan, or another version of ash.
    ///
    /// # Safety
    /// The handles must be valid, and the function must be the loader's `vkGetInstanceProcAddr`.
    pub unsafe fn from_raw(
        get_instance_proc_addr: vk::PFN_vkGetInstanceProcAddr,
        [instance, physical_device, device]: [u64; 3],
        queue_family: u32,
        features: Features,
    ) -> Self {
        // SAFETY: the caller's promise.
        let (instance, device) = unsafe {
            let instance = ash::Instance::load(&ash::StaticFn { get_instance_proc_addr }, Handle::from_raw(instance));
            let device = ash::Device::load(instance.fp_v1_0(), Handle::from_raw(device));
            (instance, device)
        };
        Self::new(&instance, Handle::from_raw(physical_device), &device, queue_family, features)
    }

    /// # Safety
    /// The handles must be valid for as long as what is returned.
    pub(crate) unsafe fn gpu(&self) -> Result<std::sync::Arc<Gpu>, Error> {
        #[cfg(feature = "gpu-allocator-028")]
        if let Some(allocator) = &self.allocator {
            // SAFETY: the caller's promise.
            return Ok(unsafe {
                Gpu::with_allocator(&self.instance, self.physical_device, &self.device, allocator.clone())
            });
        }
        // SAFETY: the caller's promise.
        unsafe { Gpu::new(&self.instance, self.physical_device, &self.device) }.or_error()
    }

    /// Checks that a device can run the renderer.
    ///
    /// # Safety
    /// `physical_device` must be of `instance`, which must be valid.
    pub unsafe fn check_device(instance: &ash::Instance, physical_device: vk::PhysicalDevice) -> Result<(), Error> {
        // SAFETY: the caller's promise.
        let version = unsafe { instance.get_physical_device_properties(physical_device).api_version };
        if version < vk::API_VERSION_1_2 {
            let [major, minor] = [vk::api_version_major(version), vk::api_version_minor(version)];
            return Err(Error::Unfit(format!("Vulkan 1.2: it has {major}.{minor}")));
        }
        // Every 1.3 device has what those extensions give, and each extension implies its feature.
        if version < vk::API_VERSION_1_3 {
            // SAFETY: the caller's promise.
            unsafe { require_extensions(instance, physical_device, &EXTENSIONS_FOR_1_2) }?;
        }
        Ok(())
    }

    /// # Safety
    /// The handles must be valid.
    pub(crate) unsafe fn is_software(&self) -> bool {
        // SAFETY: the caller's promise.
        let properties = unsafe { self.instance.get_physical_device_properties(self.physical_device) };
        properties.device_type == vk::PhysicalDeviceType::CPU
    }

    /// A device has an extension's functions only if that was enabled.
    ///
    /// # Safety
    /// The handles must be valid.
    unsafe fn check_extensions(&self) -> Result<(), Error> {
        // SAFETY: the caller's promise.
        if !unsafe { is_before_1_3(&self.instance, self.physical_device) } {
            return Ok(());
        }
        let functions = [c"vkCmdBeginRenderingKHR", c"vkCmdPipelineBarrier2KHR", c"vkCmdSetFrontFaceEXT"];
        for (extension, function) in EXTENSIONS_FOR_1_2.into_iter().zip(functions) {
            // SAFETY: the caller's promise.
            let found = unsafe { self.instance.get_device_proc_addr(self.device.handle(), function.as_ptr()) };
            let name = extension.to_string_lossy();
            ensure(
                found.is_some(),
                format_args!("the device has Vulkan 1.2, and was created without {name}: enable that"),
            )?;
        }
        Ok(())
    }

    /// # Safety
    /// The handles must be valid.
    pub(crate) unsafe fn check(&self, formats: &Formats) -> Result<vk::PhysicalDeviceLimits, Error> {
        // SAFETY: the caller's promise.
        let limits = unsafe {
            Self::check_device(&self.instance, self.physical_device)?;
            self.check_extensions()?;
            self.instance.get_physical_device_properties(self.physical_device).limits
        };
        self.features.check()?;
        let depth = Feature::DEPTH_STENCIL_ATTACHMENT | Feature::SAMPLED_IMAGE;
        let needs = [
            (Some(formats.color), Feature::COLOR_ATTACHMENT_BLEND | Feature::SAMPLED_IMAGE),
            (formats.depth, depth),
            (formats.shadow, depth),
            (formats.motion, Feature::COLOR_ATTACHMENT),
        ];
        formats.gbuffer.as_ref().map_or(Ok(()), GBufferFormats::check)?;
        let gbuffer = formats.gbuffer.iter().flat_map(GBufferFormats::images);
        let needs = needs.into_iter().chain(gbuffer.map(|format| (format, Feature::COLOR_ATTACHMENT_BLEND)));
        for (format, needed) in needs.filter_map(|(format, needed)| Some((format?, needed))) {
            // A driver must not be asked about a number that is no format. Ash prints those as numbers, and the rest by name.
            let is_named = format!("{format:?}").parse::<i32>().is_err();
            ensure(is_named, format_args!("{format:?} is not the number of a `VkFormat`"))?;
            // SAFETY: the caller's promise.
            let has = unsafe { self.instance.get_physical_device_format_properties(self.physical_device, format) };
            if !has.optimal_tiling_features.contains(needed) {
                return Err(Error::Unfit(format!("{needed:?} for the format {format:?}")));
            }
        }
        ensure(formats.samples.as_raw().is_power_of_two(), "`samples` must be exactly one sample count")?;
        let counts = limits.framebuffer_color_sample_counts
            & limits.sampled_image_depth_sample_counts
            & limits.sampled_image_integer_sample_counts;
        if !counts.contains(formats.samples) {
            return Err(Error::Unfit(format!("images of {} samples that shaders can read", formats.samples.as_raw())));
        }
        Ok(limits)
    }
}

/// The kinds of image that a renderer draws to. Every pipeline is built for them at start-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Formats {
    /// The colour image's format.
    pub color: vk::Format,
    /// The depth image's format. With none, as on a 2D stage, only particles are drawn.
    pub depth: Option<vk::Format>,
    /// The samples of every image but the shadow map.
    pub samples: vk::SampleCountFlags,
    /// Whether the colour image is a UNORM one that holds gamma-encoded values.
    pub gamma_encoded: bool,
    /// Whether targets have a receiver image.
    pub receivers: bool,
    /// The format of the shadow map that [`Pass::BodyShadows`](crate::Pass::BodyShadows) or
    /// [`Pass::InteriorShadows`](crate::Pass::InteriorShadows) draws to, if either is used.
    pub shadow: Option<vk::Format>,
    /// The format of the image of motion vectors, if targets have one: two floats or more, such as `R16G16_SFLOAT`.
    pub motion: Option<vk::Format>,
    /// A deferred host's G-buffer, which the stains and skin passes then write in place of the colour.
    pub gbuffer: Option<GBufferFormats>,
}

impl Formats {
    /// The format of a receiver image.
    pub const RECEIVERS: vk::Format = vk::Format::R32_UINT;

    /// Linear colour with one sample, and no receivers.
    pub fn new(color: vk::Format, depth: Option<vk::Format>) -> Self {
        Self {
            color,
            depth,
            samples: vk::SampleCountFlags::TYPE_1,
            gamma_encoded: false,
            receivers: false,
            shadow: None,
            motion: None,
            gbuffer: None,
        }
    }

    pub(crate) fn is_multisampled(&self) -> bool {
        self.samples != vk::SampleCountFlags::TYPE_1
    }
}
