//! Records one frame. This is the code that an engine would have round Gristle's renderer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use ash::vk;
use glam::{Mat4, Vec2};
use gristle_core::{DepthDirection, Frame, View};
use gristle_render::{Formats, Pass, Renderer, ShadowMap, Target, TargetImage, Timing};
use gristle_vulkan::{
    Binding, Bindings, Buffer, Commands, DescriptorSet, Gpu, Image, Memory, Owned, SamplerKind, Tracked, Usage,
};

use super::backdrop::Backdrop;
use super::canvas::{Canvas, ToneMap, image};
use super::lighting::Lighting;
use super::occlusion::Occlusion;
use super::programs::{self, DEPTH, HDR, SceneUniforms};
use super::{Quality, Shot, finishes};
use crate::camera::Camera;
use crate::gpu::{Context, IN_FLIGHT};
use crate::play::Play;

pub struct Studio {
    gpu: Arc<Gpu>,
    quality: Quality,
    renderer: Renderer,
    pub canvas: Canvas,
    shadow_map: Image,
    bindings: Bindings,
    sampler: Owned<vk::Sampler>,
    /// The uniforms of each view, once for each frame in flight.
    views: Vec<(Buffer, DescriptorSet)>,
    backdrop: Backdrop,
    occlusion: Occlusion,
    tone_map: ToneMap,
    lighting: Lighting,
    frame: u64,
    /// Which of the frames in flight is being recorded.
    slot: usize,
    recording: Duration,
}

/// The frame's images, as they were last used.
struct Images {
    color: Tracked,
    depth: Tracked,
    receivers: Tracked,
    shadow: Tracked,
    occlusion: Tracked,
}

/// Lends an image to Gristle, which leaves it in the same layout, with its own work on it made visible.
fn lend(image: &Tracked, of: &Image) -> TargetImage {
    let mut lent = TargetImage::new(image.image, image.view, image.format, of.desc.usage, image.usage.layout);
    lent.host_stages = image.usage.stages();
    lent
}

impl Studio {
    /// # Safety
    /// The context must outlive this, and its last frame must have finished before it is dropped.
    pub unsafe fn new(context: &Context, play: &Play, size: [u32; 2], mut quality: Quality) -> Result<Self> {
        let (gpu, flat) = (context.gpu.clone(), play.script.stage.is_some());
        if flat {
            quality =
                Quality { samples: vk::SampleCountFlags::TYPE_1, shadow_size: 1, shares_receivers: false, ..quality };
        }
        let mut formats = Formats::new(HDR, (!flat).then_some(DEPTH));
        (formats.samples, formats.receivers, formats.shadow) = (quality.samples, quality.shares_receivers, Some(DEPTH));
        let bindings = Bindings::new(&gpu, &[&programs::BINDINGS[..2], &finishes::BINDINGS])?;
        let cache = context.pipeline_cache();
        let mut backdrop = Backdrop::new(&bindings, cache, quality.samples)?;
        backdrop.set_level(&gpu, &bindings, play)?;
        Ok(Self {
            // SAFETY: the caller's promise. The context enables the features that the renderer needs.
            renderer: unsafe { Renderer::new(&context.host(), formats) }?,
            canvas: Canvas::new(&gpu, size, quality.samples)?,
            shadow_map: image(
                &gpu,
                DEPTH,
                [quality.shadow_size; 2],
                vk::ImageUsageFlags::DEPTH_STENCIL_ATTACHMENT,
                vk::SampleCountFlags::TYPE_1,
            )?,
            sampler: gpu.sampler(SamplerKind::Nearest)?,
            views: Vec::new(),
            backdrop,
            occlusion: Occlusion::new(&gpu, cache, quality.samples)?,
            tone_map: ToneMap::new(&gpu, cache, quality.samples, !flat)?,
            lighting: Lighting::new(play),
            frame: 0,
            slot: 0,
            recording: Duration::ZERO,
            bindings,
            quality,
            gpu,
        })
    }

    /// Takes the level and the light of another scenario of the same kind. No frame may be running.
    pub fn set_scene(&mut self, play: &Play) -> Result<()> {
        self.lighting = Lighting::new(play);
        self.backdrop.set_level(&self.gpu, &self.bindings, play)
    }

    /// No frame may be running.
    pub fn resize(&mut self, size: [u32; 2]) -> Result<()> {
        self.canvas = Canvas::new(&self.gpu, size, self.quality.samples)?;
        Ok(())
    }

    /// Whether the next frame will drop buffers of the level that earlier ones use.
    pub fn replaces_level(&self, play: &Play) -> bool {
        self.backdrop.is_stale(play.world.terrain())
    }

    /// Records a frame, and returns its colour and depth as it leaves them.
    ///
    /// # Safety
    /// The last frame in this slot must have finished, and every frame if it [replaces the level](Self::replaces_level).
    /// This one must be submitted.
    pub unsafe fn record(&mut self, commands: Commands, slot: usize, play: &Play, shot: &Shot) -> Result<[Tracked; 2]> {
        self.frame += 1;
        self.slot = slot;
        self.recording = Duration::ZERO;
        self.backdrop.follow(&self.gpu, commands, play.world.terrain())?;
        let Canvas { color, depth, receivers, .. } = &self.canvas;
        let mut images = Images {
            color: color.discarded(),
            depth: depth.discarded(),
            receivers: receivers.discarded(),
            shadow: self.shadow_map.discarded(),
            occlusion: self.canvas.occlusion.discarded(),
        };
        match play.script.stage {
            Some(stage) => self.stage(commands, &mut images, stage, play, shot)?,
            None => (0..shot.views.len()).try_for_each(|index| self.world(commands, &mut images, index, play, shot))?,
        }
        commands.set_front_face(true);
        commands.set_depth_test(vk::CompareOp::ALWAYS);
        // SAFETY: the caller's promise.
        unsafe { self.tone_map.record(commands, slot, *self.sampler, &self.canvas, &mut images.color) };
        Ok([images.color, images.depth])
    }

    /// The last frame's number, and the CPU time that Gristle took over it.
    pub fn last_recorded(&self) -> (u64, Duration) {
        (self.frame, self.recording)
    }

    /// Returns what a frame's passes cost, and the bytes that the renderer holds.
    ///
    /// # Safety
    /// That frame must have finished.
    pub unsafe fn retire(&mut self, frame: u64) -> (Vec<Timing>, u64) {
        // SAFETY: the caller's promise.
        unsafe { self.renderer.retire(frame) };
        (self.renderer.timings().to_vec(), self.renderer.memory())
    }

    fn gristle(
        &mut self,
        commands: Commands,
        target: &Target,
        view: &View,
        frame: &Frame,
        passes: &[Pass],
    ) -> Result<()> {
        let start = Instant::now();
        // SAFETY: `commands` is recording outside any render pass, and each target is made from the tracked images.
        unsafe { self.renderer.record_passes(commands.buffer, target, view, frame, passes) }?;
        self.recording += start.elapsed();
        Ok(())
    }

    /// A 2D stage, as large as fits, over a dark ground.
    fn stage(
        &mut self,
        commands: Commands,
        images: &mut Images,
        [corner, size]: [[f32; 2]; 2],
        play: &Play,
        shot: &Shot,
    ) -> Result<()> {
        commands.prepare([(&mut images.color, Usage::COLOR)]);
        commands.render(self.canvas.area(), [images.color.filled([0.012, 0.014, 0.022, 1.0])], None, || {});
        let (size, pixels) = (Vec2::from(size), glam::UVec2::from(self.canvas.size).as_vec2());
        let shown = pixels * (size / pixels).max_element();
        let mut view = View::stage((Vec2::from(corner) + (size - shown) / 2.0).into(), shown.into());
        let target = Target::new(self.frame, self.canvas.size, lend(&images.color, &self.canvas.color), None);
        for layer in shot.layers.iter().map(|layer| Some(layer.as_str())).chain(shot.layers.is_empty().then_some(None))
        {
            (view.layer, view.inspection) = (layer, shot.inspection);
            self.gristle(commands, &target, &view, &play.frame(shot.blend), &shot.among(&[Pass::Particles]))?;
        }
        Ok(())
    }

    /// One view of a world, with a shadow map of its own.
    fn world(&mut self, commands: Commands, images: &mut Images, index: usize, play: &Play, shot: &Shot) -> Result<()> {
        let (camera, area) = (shot.views[index].0, shot.views[index].1.unwrap_or(self.canvas.area()));
        let index = index * IN_FLIGHT + self.slot;
        let (frame, terrain, quality) = (play.frame(shot.blend), play.world.terrain(), self.quality);
        let lamps = self.lighting.lamps(&frame, &camera);
        let clip_from_view = camera.clip_from_view(area.extent.width as f32 / area.extent.height as f32, quality.depth);
        let mut view = View::new(camera.view_from_world().to_cols_array_2d(), clip_from_view.to_cols_array_2d());
        (view.depth, view.light, view.lens) = (quality.depth, self.lighting.light(&lamps), Some(&play.lens));
        view.inspection = shot.inspection;
        (shot.adjust)(&mut view);
        let sun = self.lighting.sun_matrices(&camera, quality.shadow_size);
        let (far, nearer) = match quality.depth {
            DepthDirection::Forward => (1.0, vk::CompareOp::LESS_OR_EQUAL),
            DepthDirection::Reversed => (0.0, vk::CompareOp::GREATER_OR_EQUAL),
        };
        self.write_uniforms(index, &camera, &view, sun[1] * sun[0], far, play)?;

        let shadow_area = vk::Extent2D { width: quality.shadow_size, height: quality.shadow_size }.into();
        let Images { color, depth, receivers, shadow, .. } = images;
        commands.prepare([
            (&mut *shadow, Usage::DEPTH),
            (color, Usage::COLOR),
            (depth, Usage::DEPTH),
            (receivers, Usage::COLOR),
        ]);
        commands.render(shadow_area, [], Some(shadow.cleared(1.0)), || {
            self.bind(commands, index, shadow_area, vk::CompareOp::LESS);
            self.backdrop.draw_shadows(commands, &self.bindings, terrain, self.lighting.roof.is_some());
        });
        self.gristle(
            commands,
            &self.target(images, area, Some(sun)),
            &view,
            &frame,
            &shot.among(&[Pass::BodyShadows]),
        )?;

        commands.prepare([(&mut images.shadow, Usage::SAMPLED)]);
        commands.render(
            area,
            [images.color.cleared(0.0), images.receivers.cleared(0.0)],
            Some(images.depth.cleared(far)),
            || {
                self.bind(commands, index, area, nearer);
                self.backdrop.draw_solids(commands, &self.bindings, terrain);
            },
        );
        let target = self.target(images, area, Some(sun).filter(|_| quality.shares_shadows));
        self.gristle(
            commands,
            &target,
            &view,
            &frame,
            &shot.among(&[Pass::Bodies, Pass::Stains, Pass::Skin, Pass::Interior, Pass::Guts, Pass::Gibs]),
        )?;
        // It is for rooms and real levels, and is left out with anti-aliasing where speed matters more.
        let look = &play.script.look;
        if quality.samples != vk::SampleCountFlags::TYPE_1 && !(look.finishes.is_empty() && look.lamps.is_empty()) {
            let uniforms = Binding::Uniforms(self.views[index].0.handle(), size_of::<SceneUniforms>());
            // SAFETY: the last frame in this slot has finished, and these are this view's uniforms.
            unsafe {
                self.occlusion.record(
                    commands,
                    (index, area),
                    (uniforms, *self.sampler),
                    [&mut images.color, &mut images.depth, &mut images.occlusion],
                )
            }?;
        }
        if !terrain.level().liquids.is_empty() {
            commands.prepare([(&mut images.color, Usage::COLOR), (&mut images.depth, Usage::DEPTH)]);
            commands.render(area, [images.color.loaded()], Some(images.depth.loaded()), || {
                self.bind(commands, index, area, nearer);
                self.backdrop.draw_water(commands, &self.bindings, terrain);
            });
        }
        self.gristle(commands, &target, &view, &frame, &shot.among(&[Pass::Particles, Pass::Lens]))
    }

    fn target(&self, images: &Images, area: vk::Rect2D, sun: Option<[Mat4; 2]>) -> Target {
        let mut target = Target::new(
            self.frame,
            self.canvas.size,
            lend(&images.color, &self.canvas.color),
            Some(lend(&images.depth, &self.canvas.depth)),
        );
        target.viewport = area;
        if !self.quality.shares_color {
            target.color.usage &= !vk::ImageUsageFlags::TRANSFER_SRC;
        }
        target.receivers = self.quality.shares_receivers.then(|| lend(&images.receivers, &self.canvas.receivers));
        let matrices = sun.map(|matrices| matrices.map(|matrix| matrix.to_cols_array_2d()));
        target.shadow = matrices.map(|[view, projection]| {
            ShadowMap::new(lend(&images.shadow, &self.shadow_map), self.shadow_map.desc.size, view, projection)
        });
        target
    }

    /// Sets the viewer's own state, which Gristle does not restore.
    fn bind(&self, commands: Commands, view: usize, area: vk::Rect2D, passes: vk::CompareOp) {
        commands.bind_set(&self.bindings, &self.views[view].1);
        commands.set_viewport(area, false);
        commands.set_front_face(true);
        commands.set_depth_test(passes);
    }

    fn write_uniforms(
        &mut self,
        index: usize,
        camera: &Camera,
        view: &View,
        sun: Mat4,
        far: f32,
        play: &Play,
    ) -> Result<()> {
        const SIZE: usize = size_of::<SceneUniforms>();
        while index >= self.views.len() {
            let (buffer, set) = (
                Buffer::new(&self.gpu, SIZE, vk::BufferUsageFlags::UNIFORM_BUFFER, Memory::Upload)?,
                self.bindings.allocate(0)?,
            );
            let shadow = Binding::Image(self.shadow_map.discarded().view, Usage::SAMPLED.layout, *self.sampler);
            // SAFETY: the set is new, and the bindings are of the viewer's kinds.
            unsafe { set.write(&[Binding::Uniforms(buffer.handle(), SIZE), shadow]) };
            self.views.push((buffer, set));
        }
        let clip_from_world = Mat4::from_cols_array_2d(&view.clip_from_view) * camera.view_from_world();
        let seconds = play.script.rate.time_of(play.world.steps()) as f32;
        let uniforms =
            SceneUniforms::new(clip_from_world, sun, camera.eye, (&view.light, self.lighting.roof), far, seconds);
        self.views[index].0.bytes().copy_from_slice(bytemuck::bytes_of(&uniforms));
        Ok(())
    }
}
