//! What a host gives once, at start-up.

use ash::vk::{self, FormatFeatureFlags as Feature};

use crate::error::{Error, ensure};

/// The host's device. It must have been created for Vulkan 1.3, with the features `dynamicRendering`,
/// `synchronization2` and `dualSrcBlend` enabled.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Host<'a> {
    /// Its instance.
    pub instance: &'a ash::Instance,
    /// The device that it was created from.
    pub physical_device: vk::PhysicalDevice,
    /// The device itself.
    pub device: &'a ash::Device,
    /// The family of the one queue to which everything that is recorded is submitted.
    pub queue_family: u32,
    /// Speeds up the building of pipelines. It may be null.
    pub pipeline_cache: vk::PipelineCache,
    /// Labels each pass for graphics debuggers. It needs `VK_EXT_debug_utils` on the instance.
    pub debug_labels: bool,
}

impl<'a> Host<'a> {
    /// A host with no pipeline cache and no labels.
    pub fn new(
        instance: &'a ash::Instance,
        physical_device: vk::PhysicalDevice,
        device: &'a ash::Device,
        queue_family: u32,
    ) -> Self {
        Self {
            instance,
            physical_device,
            device,
            queue_family,
            pipeline_cache: vk::PipelineCache::null(),
            debug_labels: false,
        }
    }

    /// Checks that a device has the version and the features that the renderer needs.
    ///
    /// # Safety
    /// `physical_device` must be of `instance`, which must have been created for Vulkan 1.1 or later.
    pub unsafe fn check_device(instance: &ash::Instance, physical_device: vk::PhysicalDevice) -> Result<(), Error> {
        let mut features = vk::PhysicalDeviceFeatures2::default();
        // SAFETY: the caller's promise.
        let version = unsafe {
            instance.get_physical_device_features2(physical_device, &mut features);
            instance.get_physical_device_properties(physical_device).api_version
        };
        // Every 1.3 device has dynamic rendering and synchronization2.
        if version < vk::API_VERSION_1_3 {
            return Err(Error::Unfit(format!(
                "Vulkan 1.3: it has {}.{}",
                vk::api_version_major(version),
                vk::api_version_minor(version)
            )));
        }
        if features.features.dual_src_blend == vk::FALSE {
            return Err(Error::Unfit("the feature dualSrcBlend".into()));
        }
        Ok(())
    }

    /// # Safety
    /// The handles must be valid.
    pub(crate) unsafe fn check(&self, formats: &Formats) -> Result<vk::PhysicalDeviceLimits, Error> {
        // SAFETY: the caller's promise.
        let limits = unsafe {
            Self::check_device(self.instance, self.physical_device)?;
            self.instance.get_physical_device_properties(self.physical_device).limits
        };
        let depth = Feature::DEPTH_STENCIL_ATTACHMENT | Feature::SAMPLED_IMAGE;
        let needs = [
            (Some(formats.color), Feature::COLOR_ATTACHMENT_BLEND | Feature::SAMPLED_IMAGE),
            (formats.depth, depth),
            (formats.shadow, depth),
        ];
        for (format, needed) in needs.into_iter().filter_map(|(format, needed)| Some((format?, needed))) {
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
    /// The samples of the colour, depth and receiver images.
    pub samples: vk::SampleCountFlags,
    /// Whether the colour image is a UNORM one that holds gamma-encoded values.
    pub gamma_encoded: bool,
    /// Whether targets have a receiver image.
    pub receivers: bool,
    /// The format of the shadow map that [`Pass::BodyShadows`](crate::Pass::BodyShadows) draws to, if it is used.
    pub shadow: Option<vk::Format>,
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
        }
    }

    pub(crate) fn is_multisampled(&self) -> bool {
        self.samples != vk::SampleCountFlags::TYPE_1
    }
}
