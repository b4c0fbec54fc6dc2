//! The viewer's own device and queue.

mod instance;
mod pipeline_cache;
mod queue;
mod surface;
mod swapchain;

use std::sync::{Arc, PoisonError};

use anyhow::{Result, anyhow, bail, ensure};
use ash::vk;
use gristle_render::{Features, Host};
use gristle_vulkan::Gpu;
use raw_window_handle::HasDisplayHandle;
use winit::window::Window;

use instance::Candidate;
pub use instance::{Instance, NO_DRIVER, loader};
use pipeline_cache::PipelineCache;
pub use queue::{IN_FLIGHT, Semaphores, Submitter};
use surface::Surface;
pub use swapchain::{Picture, Swapchain};

use crate::console::say;
use crate::failure::bad_input;

#[derive(Clone, Copy, Default, clap::Args)]
pub struct GpuOptions {
    /// The device to use, by its number in `gristle devices` [default: the fastest kind]
    #[arg(long, global = true, value_name = "N")]
    pub device: Option<usize>,
    /// Run the validation layer, and fail on any message from it
    #[arg(long, global = true)]
    pub validate: bool,
}

/// A device with one graphics queue. The fields are dropped in this order.
pub struct Context {
    kept_pipelines: Option<PipelineCache>,
    pub gpu: Arc<Gpu>,
    _device: Device,
    pub instance: Instance,
    pub physical_device: vk::PhysicalDevice,
    pub queue_family: u32,
    pub queue: vk::Queue,
    pub name: String,
    pub is_software: bool,
    pub features: Features,
    /// Whether its renderers build only the pipelines that they draw with.
    pub defers_pipelines: bool,
    /// `None` on a queue with no timestamps.
    pub nanoseconds_a_tick: Option<f32>,
    /// The bits at which a timestamp wraps.
    pub timestamp_bits: u32,
}

/// What a device is opened for, beyond drawing.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    Images,
    Window(&'a Window),
    /// Asking the driver what it made of each shader.
    ShaderStatistics,
}

struct Device(ash::Device);

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: everything that was made from the device borrows the context, and so is gone.
        unsafe { self.0.destroy_device(None) };
    }
}

/// The device that was asked for, or the fastest kind that is fit, with its queue family.
fn choose(mut devices: Vec<Candidate>, wanted: Option<usize>) -> Result<(Candidate, u32)> {
    ensure!(!devices.is_empty(), NO_DRIVER);
    let count = devices.len();
    let slowness = |device: &Candidate| {
        ["discrete", "integrated", "other", "software"].iter().position(|kind| *kind == device.kind())
    };
    let best = (0..count).min_by_key(|&index| (devices[index].queue_family.is_err(), slowness(&devices[index])));
    let index = wanted.or(best).filter(|&index| index < count);
    let index = index.ok_or_else(|| {
        bad_input(format!("--device: the last device is number {}: see `gristle devices`", count - 1))
    })?;
    let device = devices.swap_remove(index);
    let family = device
        .queue_family
        .clone()
        .map_err(|why| anyhow!("{} is unfit: {why}. Update its driver, or install lavapipe", device.name))?;
    Ok((device, family))
}

impl Context {
    pub fn new(options: &GpuOptions) -> Result<Self> {
        Self::open(loader()?, options, Purpose::Images)
    }

    pub fn open(entry: ash::Entry, options: &GpuOptions, purpose: Purpose) -> Result<Self> {
        let window = if let Purpose::Window(window) = purpose { Some(window) } else { None };
        let display = window.map(Window::display_handle).transpose()?.map(|display| display.as_raw());
        let instance = Instance::new(entry, options.validate, display)?;
        // SAFETY: the instance was made for this window, and the surface is dropped at once.
        let surface = window.map(|window| unsafe { Surface::new(&instance, window) }).transpose()?;
        let devices = instance.devices_for(surface.as_ref())?;
        drop(surface);
        let (Candidate { handle, name, class, .. }, queue_family) = choose(devices, options.device)?;
        let queues = [vk::DeviceQueueCreateInfo::default().queue_family_index(queue_family).queue_priorities(&[1.0])];
        let mut info = vk::DeviceCreateInfo::default().queue_create_infos(&queues);
        let mut statistics =
            vk::PhysicalDevicePipelineExecutablePropertiesFeaturesKHR::default().pipeline_executable_info(true);
        let extension = match purpose {
            Purpose::Images => None,
            Purpose::Window(_) => Some(ash::khr::swapchain::NAME.as_ptr()),
            Purpose::ShaderStatistics => {
                info = info.push_next(&mut statistics);
                Some(ash::khr::pipeline_executable_properties::NAME.as_ptr())
            }
        };
        info = info.enabled_extension_names(extension.as_slice());
        // SAFETY: the handle is of this instance, and the device outlives `gpu`. Every submission is waited for.
        unsafe {
            let create = |info: &vk::DeviceCreateInfo| instance.raw.create_device(handle, info, None);
            let (device, features) = Features::add_to(&instance.raw, handle, &mut info, create)?;
            let device = Device(device.map_err(|error| anyhow!("{name} could not be opened: {error}"))?);
            let timestamp_bits = instance.raw.get_physical_device_queue_family_properties(handle)
                [queue_family as usize]
                .timestamp_valid_bits;
            Ok(Self {
                kept_pipelines: None,
                gpu: Gpu::new(&instance.raw, handle, &device.0)?,
                queue: device.0.get_device_queue(queue_family, 0),
                timestamp_bits,
                nanoseconds_a_tick: (timestamp_bits > 0)
                    .then(|| instance.raw.get_physical_device_properties(handle).limits.timestamp_period),
                _device: device,
                instance,
                physical_device: handle,
                queue_family,
                name,
                features,
                defers_pipelines: false,
                is_software: class == vk::PhysicalDeviceType::CPU,
            })
        }
    }

    /// One for writing pictures, where a hitch does not matter and the time to the first one does.
    pub fn for_pictures(options: &GpuOptions) -> Result<Self> {
        let mut context = Self::new(options)?;
        context.defers_pipelines = true;
        Ok(context)
    }

    /// Starts from the pipelines that the last run built, and has [`Self::finish`] keep this run's.
    pub fn keeping_pipelines(mut self) -> Result<Self> {
        // SAFETY: the handle is of this instance.
        let device = unsafe { self.instance.raw.get_physical_device_properties(self.physical_device) };
        self.kept_pipelines = PipelineCache::open(&self.gpu, &device)?;
        Ok(self)
    }

    /// It is null unless pipelines are being kept.
    pub fn pipeline_cache(&self) -> vk::PipelineCache {
        self.kept_pipelines.as_ref().map_or_else(vk::PipelineCache::null, |cache| *cache.handle)
    }

    pub fn host(&self) -> Host {
        let mut host =
            Host::new(&self.instance.raw, self.physical_device, &self.gpu.device, self.queue_family, self.features);
        host.pipeline_cache = self.pipeline_cache();
        host.debug_labels = self.instance.has_labels;
        host.defers_pipelines = self.defers_pipelines;
        host
    }

    /// Closes the device, and fails if the validation layer has said anything, of leaks too.
    pub fn finish(self) -> Result<()> {
        if let Some(Err(error)) = self.kept_pipelines.as_ref().map(|cache| cache.store(&self.gpu)) {
            say(format_args!("warning: the next start will be no quicker: {error:#}"));
        }
        let messages = self.instance.messages.clone();
        drop(self);
        match &messages.lock().unwrap_or_else(PoisonError::into_inner)[..] {
            [] => Ok(()),
            all => bail!("the validation layer gave {} messages:\n{}", all.len(), all[..all.len().min(5)].join("\n")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn device(name: &str, class: vk::PhysicalDeviceType, queue_family: Result<u32, String>) -> Candidate {
        Candidate { handle: vk::PhysicalDevice::null(), name: name.into(), version: "1.3".into(), class, queue_family }
    }

    fn machine() -> Vec<Candidate> {
        vec![
            device("soft", vk::PhysicalDeviceType::CPU, Ok(0)),
            device(
                "old card",
                vk::PhysicalDeviceType::DISCRETE_GPU,
                Err("the device lacks Vulkan 1.2: it has 1.1".into()),
            ),
            device("chip", vk::PhysicalDeviceType::INTEGRATED_GPU, Ok(0)),
        ]
    }

    #[test]
    fn the_fastest_fit_device_is_chosen() {
        assert_eq!(choose(machine(), None).unwrap().0.name, "chip");
    }

    #[test]
    fn an_unfit_device_is_refused_with_what_it_lacks() {
        let message = choose(machine(), Some(1)).err().unwrap().to_string();
        assert!(message.starts_with("old card is unfit: the device lacks Vulkan 1.2"), "{message}");
    }
}
