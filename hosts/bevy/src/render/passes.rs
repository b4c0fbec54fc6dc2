//! Records Gristle's passes for one camera.

use bevy::camera::{MainPassResolutionOverride, Viewport};
use bevy::core_pipeline::prepass::{PreviousViewData, ViewPrepassTextures};
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::pbr::ViewLightEntities;
use bevy::prelude::*;
use bevy::render::camera::{ExtractedCamera, TemporalJitter};
use bevy::render::renderer::{RenderAdapter, RenderContext, ViewQuery};
use bevy::render::view::{ExtractedView, ViewDepthTexture, ViewTarget};
use gristle_core::{DepthDirection, Lamp, Motion, View};
use gristle_render::ash::vk;
use gristle_render::{Formats, Pass, ShadowMap, Target};
use wgpu::hal::api::Vulkan;

use super::Drawn;
use super::cameras::{Ambience, Cameras};
use super::device::Renderers;
use super::light::{Cascade, Lights};
use super::textures::{Role, format_of, lend};

const SCENE: &[Pass] = &[Pass::Stains, Pass::Interior, Pass::Guts, Pass::Gibs, Pass::Particles];

/// Between Bevy's opaque and transparent passes. The lens of a multisampled camera is drawn here too, while its samples
/// are still the picture.
pub(super) fn draw_scene(camera: ViewQuery<CameraData>, mut recorder: Recorder) {
    let camera = camera.into_inner();
    let passes = if camera.is_multisampled() { Pass::INTERIOR_AND_GORE_BUT_SKIN } else { SCENE };
    recorder.draw(&camera, passes);
}

/// After temporal anti-aliasing, which would drag the lens's blood along with the scene behind it.
pub(super) fn draw_lens(camera: ViewQuery<CameraData>, mut recorder: Recorder) {
    let camera = camera.into_inner();
    if !camera.is_multisampled() {
        recorder.draw(&camera, &[Pass::Lens]);
    }
}

#[derive(QueryData)]
pub(super) struct CameraData {
    camera: &'static ExtractedCamera,
    view: &'static ExtractedView,
    target: &'static ViewTarget,
    depth: &'static ViewDepthTexture,
    prepass: Option<&'static ViewPrepassTextures>,
    previous: Option<&'static PreviousViewData>,
    jitter: Option<&'static TemporalJitter>,
    resolution: Option<&'static MainPassResolutionOverride>,
    lights: Option<&'static ViewLightEntities>,
}

impl CameraDataItem<'_, '_> {
    fn is_multisampled(&self) -> bool {
        self.target.sampled_main_texture_view().is_some()
    }

    fn color(&self) -> &wgpu::TextureView {
        self.target.sampled_main_texture_view().unwrap_or(self.target.main_texture_view())
    }

    fn motion(&self) -> Option<&wgpu::TextureView> {
        Some(&self.prepass?.motion_vectors.as_ref()?.texture.default_view)
    }

    fn formats(&self, adapter: &RenderAdapter) -> Option<Formats> {
        let mut formats = Formats::new(format_of(self.color(), adapter)?, format_of(self.depth.view(), adapter));
        formats.samples = vk::SampleCountFlags::from_raw(self.color().texture().sample_count());
        formats.motion = self.motion().and_then(|motion| format_of(motion, adapter));
        Some(formats)
    }

    /// Until it has been upscaled, the picture may fill only a part of the camera's viewport.
    fn viewport(&self, is_upscaled: bool) -> vk::Rect2D {
        let own = Viewport::from_viewport_and_override(
            self.camera.viewport.as_ref(),
            self.resolution.filter(|_| !is_upscaled),
        );
        let whole = self.view.viewport;
        let (corner, size) = own.map_or((whole.xy(), whole.zw()), |own| (own.physical_position, own.physical_size));
        vk::Rect2D {
            offset: vk::Offset2D { x: corner.x as i32, y: corner.y as i32 },
            extent: vk::Extent2D { width: size.x, height: size.y },
        }
    }

    fn view(&self, viewport: vk::Extent2D, seconds: f32) -> View<'static> {
        let view_from_world = self.view.world_from_view.to_matrix().inverse();
        let mut jittered = self.view.clip_from_view;
        let size = Vec2::new(viewport.width as f32, viewport.height as f32);
        self.jitter.into_iter().for_each(|jitter| jitter.jitter_projection(&mut jittered, size));
        let mut view = View::new(view_from_world.to_cols_array_2d(), jittered.to_cols_array_2d());
        view.depth = DepthDirection::Reversed;
        view.forward_motion = true;
        view.motion = self.previous.map(|previous| Motion {
            clip_from_world: (self.view.clip_from_view * view_from_world).to_cols_array_2d(),
            previous_clip_from_world: previous.clip_from_world.to_cols_array_2d(),
            seconds,
        });
        view
    }
}

#[derive(SystemParam)]
pub(super) struct Recorder<'w, 's> {
    context: RenderContext<'w, 's>,
    renderers: ResMut<'w, Renderers>,
    adapter: Res<'w, RenderAdapter>,
    drawn: Res<'w, Drawn>,
    cameras: Res<'w, Cameras>,
    lights: Lights<'w, 's>,
    lamps: Local<'s, Vec<Lamp>>,
}

impl Recorder<'_, '_> {
    fn draw(&mut self, camera: &CameraDataItem, passes: &[Pass]) {
        let Some(&ambience) = self.cameras.get(&camera.view.retained_view_entity.main_entity.id()) else { return };
        let Some(formats) = camera.formats(&self.adapter) else { return };
        let has_lens = passes.contains(&Pass::Lens) && ambience.has_lens && !self.drawn.snapshot.lens.is_clean();
        let has_scene = passes.contains(&Pass::Stains) && !self.drawn.is_clean;
        if self.renderers.for_formats(formats).is_some()
            && (has_lens || has_scene)
            && let Err(error) = self.record(camera, &ambience, formats, passes)
        {
            self.renderers.complain(error);
        }
    }

    fn record(
        &mut self,
        camera: &CameraDataItem,
        ambience: &Ambience,
        formats: Formats,
        passes: &[Pass],
    ) -> Result<(), String> {
        const NOT_VULKAN: &str = "its textures are not Vulkan's";
        let Self { context, renderers, adapter, drawn, lights, lamps, .. } = self;
        let cascade = lights.cascade(camera.lights);
        let frame = renderers.frame;
        let mut lend = |view: &wgpu::TextureView, role| {
            renderers.lent.push(view.clone());
            lend(view, role, adapter, context.command_encoder()).ok_or(NOT_VULKAN)
        };
        let size = camera.color().texture().size();
        let color = lend(camera.color(), Role::Color)?;
        let mut target =
            Target::new(frame, [size.width, size.height], color, Some(lend(camera.depth.view(), Role::Depth)?));
        target.motion = camera.motion().map(|motion| lend(motion, Role::Color)).transpose()?;
        if let Some(cascade) = &cascade {
            target.shadow = Some(shadow_map(cascade, lend(cascade.texture, Role::ShadowMap)?));
        }
        target.viewport = camera.viewport(passes == [Pass::Lens]);
        // wgpu's clip space has y up.
        target.flip_y = true;

        let mut view = camera.view(target.viewport.extent, drawn.seconds);
        lights.lamps_near(camera.view.world_from_view.translation(), camera.camera.exposure, lamps);
        view.light = lights.light(ambience, cascade.as_ref(), camera.camera.exposure, lamps);
        view.lens = ambience.has_lens.then_some(&drawn.snapshot.lens);

        // An encoder takes wgpu's commands or raw ones, never both.
        let label = Some("gristle");
        let mut encoder = context.render_device().create_command_encoder(&wgpu::CommandEncoderDescriptor { label });
        let Some(renderer) = renderers.for_formats(formats) else { return Ok(()) };
        // SAFETY: the buffer is new, and Bevy submits it once, after the one that puts the images in these layouts.
        unsafe {
            encoder.as_hal_mut::<Vulkan, _, Result<(), String>>(|raw| {
                let commands = raw.ok_or(NOT_VULKAN)?.raw_handle();
                renderer
                    .record_passes(commands, &target, &view, &drawn.snapshot.frame(), passes)
                    .map_err(|error| error.to_string())
            })?;
        }
        context.add_command_buffer(encoder.finish());

        // Bevy resolves its samples at the end of each pass, and has no later one unless something is transparent.
        if camera.is_multisampled() {
            let color_attachments = &[Some(camera.target.get_color_attachment())];
            context.command_encoder().begin_render_pass(&wgpu::RenderPassDescriptor {
                label,
                color_attachments,
                ..default()
            });
        }
        Ok(())
    }
}

fn shadow_map(cascade: &Cascade, image: gristle_render::TargetImage) -> ShadowMap {
    let view_from_world = cascade.view.world_from_view.to_matrix().inverse();
    // Gristle takes a map to have been drawn with y down.
    let clip_from_view = Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0)) * cascade.view.clip_from_view;
    let size = cascade.texture.texture().size();
    let mut map = ShadowMap::new(
        image,
        [size.width, size.height],
        view_from_world.to_cols_array_2d(),
        clip_from_view.to_cols_array_2d(),
    );
    map.depth = DepthDirection::Reversed;
    map
}
