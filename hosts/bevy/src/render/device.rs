//! Bevy's Vulkan device, and the renderers that live on it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::render::renderer::raw_vulkan_init::{AdditionalVulkanFeatures, RawVulkanInitSettings};
use bevy::render::renderer::{RenderAdapterInfo, RenderDevice, RenderQueue};
use gristle_render::ash::vk;
use gristle_render::{Features, Formats, Host, Renderer};
use wgpu::hal::api::Vulkan;

use crate::diagnostics::PassTimes;

/// The frames for which a renderer is kept after the last camera that needs it has gone.
const IDLE_FRAMES: u64 = 600;

/// Asks for the two features that wgpu does not enable by itself. It has to come before Bevy's `RenderPlugin`.
pub(crate) struct DevicePlugin;

/// Marks a device that has them.
struct HasFeatures;

impl Plugin for DevicePlugin {
    fn build(&self, app: &mut App) {
        let mut settings = app.world_mut().get_resource_or_init::<RawVulkanInitSettings>();
        // SAFETY: it only adds features, and every device of Vulkan 1.3 has them.
        unsafe {
            settings.add_create_device_callback(|args, adapter, marks| {
                if adapter.physical_device_capabilities().properties().api_version >= vk::API_VERSION_1_3 {
                    // The chain is read after this has returned, and nothing says when. It is 48 bytes for each device.
                    let rendering = vk::PhysicalDeviceDynamicRenderingFeatures::default().dynamic_rendering(true);
                    let barriers = vk::PhysicalDeviceSynchronization2Features::default().synchronization2(true);
                    let (rendering, barriers) = Box::leak(Box::new((rendering, barriers)));
                    *args.create_info = args.create_info.push_next(rendering).push_next(barriers);
                    marks.insert::<HasFeatures>();
                }
            });
        }
    }
}

/// One renderer for each kind of target that the cameras have. It exists only if Gristle can draw on the device.
#[derive(Resource)]
pub(super) struct Renderers {
    device: RenderDevice,
    host: Host,
    kinds: SyncCell<Vec<Kind>>,
    pub frame: u64,
    finished: Arc<AtomicU64>,
    /// The views that this frame's raw commands use, of which wgpu knows nothing.
    pub lent: Vec<wgpu::TextureView>,
    /// The last error that was logged.
    last_error: String,
}

struct Kind {
    formats: Formats,
    /// It is `None` if it could not be built.
    renderer: Option<Renderer>,
    last_used: u64,
}

impl Renderers {
    /// Building one makes every pipeline, so call this from a camera's first frame, and not at its first blood.
    pub fn for_formats(&mut self, formats: Formats) -> Option<&mut Renderer> {
        let kinds = self.kinds.get();
        let index = kinds.iter().position(|kind| kind.formats == formats).unwrap_or_else(|| {
            // SAFETY: this holds the device, and drops a renderer only once the device has finished its frames.
            let renderer = unsafe { Renderer::new(&self.host, formats) };
            let renderer = renderer.inspect_err(|error| error!("a camera will show no blood: {error}")).ok();
            kinds.push(Kind { formats, renderer, last_used: 0 });
            kinds.len() - 1
        });
        kinds[index].last_used = self.frame;
        kinds[index].renderer.as_mut()
    }

    /// Logs an error, unless it is the same as the last.
    pub fn complain(&mut self, error: String) {
        if error != self.last_error {
            error!("a camera shows no blood: {error}");
            self.last_error = error;
        }
    }
}

impl Drop for Renderers {
    fn drop(&mut self) {
        // A device that is lost has finished too.
        _ = self.device.poll(wgpu::PollType::wait_indefinitely());
        self.kinds.get().clear();
    }
}

/// Runs at the start, and again whenever Bevy has replaced a lost device.
pub(super) fn open(
    device: Res<RenderDevice>,
    adapter: Res<RenderAdapterInfo>,
    marks: Res<AdditionalVulkanFeatures>,
    mut commands: Commands,
) {
    let mut features = Features::default();
    features.dynamic_rendering = true;
    features.synchronization2 = true;
    features.dual_src_blend = device.features().contains(wgpu::Features::DUAL_SOURCE_BLENDING);
    // SAFETY: the handles are only copied, and `Renderers` keeps the device alive.
    let host = unsafe { device.wgpu_device().as_hal::<Vulkan>() }.map(|raw| {
        let instance = raw.shared_instance().raw_instance();
        Host::new(instance, raw.raw_physical_device(), raw.raw_device(), raw.queue_family_index(), features)
    });
    let cause = match host {
        Some(host) if marks.has::<HasFeatures>() => {
            return commands.insert_resource(Renderers {
                device: device.clone(),
                host,
                kinds: SyncCell::new(Vec::new()),
                frame: 0,
                finished: Arc::default(),
                lent: Vec::new(),
                last_error: String::new(),
            });
        }
        Some(_) => format!("{} lacks Vulkan 1.3, or was not opened by Bevy", adapter.name),
        None => format!("Bevy is drawing with {}, and they need Vulkan", adapter.backend),
    };
    warn!(
        "Gristle's passes are off, because {cause}. Bodies are still cut and wounded, with no blood on the level or in the air."
    );
    commands.remove_resource::<Renderers>();
}

pub(super) fn begin_frame(renderers: ResMut<Renderers>, times: Res<PassTimes>, mut retired: Local<u64>) {
    let Renderers { kinds, frame, finished, .. } = renderers.into_inner();
    *frame += 1;
    let finished = finished.load(Ordering::Acquire);
    if std::mem::replace(&mut *retired, finished) == finished {
        return;
    }
    let kinds = kinds.get();
    kinds.retain(|kind| kind.last_used + IDLE_FRAMES > finished);
    // SAFETY: the queue has said that it has finished that frame.
    kinds
        .iter_mut()
        .filter_map(|kind| kind.renderer.as_mut())
        .for_each(|renderer| unsafe { renderer.retire(finished) });
    times.add(finished, kinds.iter().filter_map(|kind| kind.renderer.as_ref()).flat_map(Renderer::timings));
}

/// Runs once the frame has been submitted.
pub(super) fn end_frame(mut renderers: ResMut<Renderers>, queue: Res<RenderQueue>) {
    let lent = std::mem::take(&mut renderers.lent);
    let finished = renderers.finished.clone();
    let frame = renderers.frame;
    queue.on_submitted_work_done(move || {
        drop(lent);
        finished.fetch_max(frame, Ordering::Release);
    });
}
