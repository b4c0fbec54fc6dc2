//! The renderer: it plans a view, makes sure of what that needs on the device, and only then records.

use std::cell::Cell;
use std::sync::Arc;

use ash::vk::{self, DescriptorType};
use gristle_core::staging::layout::ViewUniforms;
use gristle_core::staging::{self, Arena, Camera, Conventions, Shadow};
use gristle_core::{DepthDirection, Frame, HostSpace, IgnoreReason, Ignored, Light, View};
use gristle_vulkan::{Binding, Bindings, Commands, Gpu, Owned, SamplerKind, Tracked, Usage};

use crate::error::{Error, OrError, ensure};
use crate::passes::{Passes, Plan};
use crate::pipelines::{Builder, ViewKind};
use crate::recorder::{Recorder, SceneImages};
use crate::recording::{Clock, Recording, Staging};
use crate::resource_cache::{MESH_BINDINGS, ResourceCache};
use crate::scratch::{Scratch, ScratchImages, StandIns};
use crate::target::{viewport, whole};
use crate::{Formats, GBufferFormats, Host, Pass, Target, TargetImage, Timing};

/// Records Gristle's passes on a host's device.
pub struct Renderer {
    gpu: Arc<Gpu>,
    formats: Formats,
    /// The most pixels along a side of an image.
    largest: u32,
    /// The most texels in a buffer.
    most_rows: u32,
    is_software: bool,
    clock: Option<Clock>,
    labels: Option<ash::ext::debug_utils::Device>,
    bindings: Bindings,
    nearest: Owned<vk::Sampler>,
    bilinear: Owned<vk::Sampler>,
    trilinear: Owned<vk::Sampler>,
    passes: Passes,
    plan: Plan,
    stand_ins: StandIns,
    scratch: Option<Scratch>,
    resources: ResourceCache,
    recordings: Vec<Recording>,
    /// The most staging memory that a view has needed, which new recordings start with.
    staging_bytes: usize,
    timings: Vec<Timing>,
    ignored: Ignored,
}

/// One view to record.
struct Job<'a> {
    target: &'a Target,
    view: &'a View<'a>,
    frame: &'a Frame<'a>,
    passes: &'a [Pass],
    area: vk::Rect2D,
    flipped: bool,
}

/// The last binding of a view's set, which is its staging memory as texels.
const TEXELS_BINDING: usize = 13;

/// The layout of every pipeline.
pub(crate) fn bindings(gpu: &Arc<Gpu>) -> Result<Bindings, Error> {
    let mut kinds = [DescriptorType::COMBINED_IMAGE_SAMPLER; TEXELS_BINDING + 1];
    kinds[TEXELS_BINDING] = DescriptorType::UNIFORM_TEXEL_BUFFER;
    kinds[..3].copy_from_slice(&[
        DescriptorType::UNIFORM_BUFFER,
        DescriptorType::STORAGE_BUFFER,
        DescriptorType::STORAGE_BUFFER,
    ]);
    Bindings::new(gpu, &[&kinds, &MESH_BINDINGS]).or_error()
}

impl Renderer {
    /// Builds every pipeline.
    ///
    /// # Safety
    /// The host's handles must be valid, with the features that it claims, until the renderer is
    /// dropped. It may be dropped only once everything that it recorded has finished.
    pub unsafe fn new(host: &Host, formats: Formats) -> Result<Self, Error> {
        // SAFETY: the caller's promise. What the renderer drops earlier, it drops in `retire`.
        let (limits, families, gpu) = unsafe {
            (
                host.check(&formats)?,
                host.instance.get_physical_device_queue_family_properties(host.physical_device),
                host.gpu()?,
            )
        };
        let family = families
            .get(host.queue_family as usize)
            .filter(|family| family.queue_flags.contains(vk::QueueFlags::GRAPHICS));
        let family = family.ok_or_else(|| Error::Invalid(format!("queue family {} cannot draw", host.queue_family)))?;
        let clock = Clock { valid_bits: family.timestamp_valid_bits, nanoseconds_a_tick: limits.timestamp_period };
        let bindings = bindings(&gpu)?;
        // SAFETY: the caller's promise.
        let builder = unsafe { Builder::new(host, &bindings, formats) };
        Ok(Self {
            formats,
            largest: limits.max_image_dimension2_d.min(1 << 15),
            most_rows: limits.max_texel_buffer_elements,
            clock: (clock.valid_bits > 0).then_some(clock),
            labels: host.debug_labels.then(|| ash::ext::debug_utils::Device::new(&host.instance, &host.device)),
            is_software: builder.is_software,
            passes: Passes::new(&builder)?,
            bindings,
            nearest: gpu.sampler(SamplerKind::Nearest).or_error()?,
            bilinear: gpu.bilinear_sampler().or_error()?,
            trilinear: gpu.sampler(SamplerKind::Trilinear).or_error()?,
            plan: Plan::default(),
            stand_ins: StandIns::new(&gpu, &formats)?,
            scratch: None,
            resources: ResourceCache::default(),
            recordings: Vec::new(),
            staging_bytes: 0,
            ignored: Ignored::default(),
            timings: Vec::new(),
            gpu,
        })
    }

    /// Records [`Pass::GORE`] over a scene that the host has drawn.
    ///
    /// # Safety
    /// As for [`Self::record_passes`].
    pub unsafe fn record(
        &mut self,
        commands: vk::CommandBuffer,
        target: &Target,
        view: &View,
        frame: &Frame,
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise.
        unsafe { self.record_passes(commands, target, view, frame, Pass::GORE) }
    }

    /// Records some passes, in the order given, with every barrier between them and the host's work on either side.
    /// A pass with nothing to draw records nothing. The pipeline, descriptor sets, vertex buffers and dynamic state
    /// that were bound are not restored.
    ///
    /// # Safety
    /// `commands` must be recording, outside any render pass, and the target's images must be as it says. Every
    /// buffer that is recorded into must be submitted once, to one queue, in the order of the calls.
    pub unsafe fn record_passes(
        &mut self,
        commands: vk::CommandBuffer,
        target: &Target,
        view: &View,
        frame: &Frame,
        passes: &[Pass],
    ) -> Result<(), Error> {
        puffin::profile_function!();
        target.check(&self.formats, self.largest, passes)?;
        let repeated = passes.iter().enumerate().any(|(index, pass)| passes[..index].contains(pass));
        ensure(!repeated, "a pass is asked for twice")?;
        let mut view = *view;
        if frame.space() != HostSpace::default() {
            view.up = frame.space().up();
            view.metres_per_unit = frame.space().metres_per_unit();
        }
        let view = &view;
        let mut sun = *view;
        let mut job = Job { target, view, frame, passes, area: target.viewport, flipped: target.flip_y };
        if let Some(pass) = passes.iter().find(|pass| pass.casts_shadows()) {
            ensure(passes.len() == 1, format_args!("`{pass:?}` draws from the sun, so it needs a call of its own"))?;
            let shadow = target.shadow.filter(|_| self.formats.shadow.is_some());
            let shadow = shadow
                .ok_or_else(|| Error::Invalid(format!("`{pass:?}` needs `Formats::shadow` and `Target::shadow`")))?;
            (sun.view_from_world, sun.clip_from_view, sun.depth) =
                (shadow.view_from_world, shadow.clip_from_view, shadow.depth);
            job = Job { view: &sun, area: whole(shadow.size), flipped: false, ..job };
        }
        let gpu = self.gpu.clone();
        // SAFETY: the caller's promise, and what the renderer itself binds lives until `retire` has passed this frame.
        let outcome = self.run(unsafe { Commands::new(&gpu.device, commands) }, &job);
        self.plan.release();
        let spare_lamps = view.light.lamps.len().saturating_sub(Light::MAX_LAMPS);
        self.ignored.note_many(IgnoreReason::OverLimit, spare_lamps as u64);
        outcome
    }

    /// What it has passed over so far: each lamp beyond [`Light::MAX_LAMPS`], in each call that records.
    pub fn ignored(&self) -> Ignored {
        self.ignored
    }

    /// Frees what frames up to and including `finished` used, and reads their timers. Call it once a frame.
    ///
    /// # Safety
    /// The device must have finished everything that was recorded for those frames.
    pub unsafe fn retire(&mut self, finished: u64) {
        self.timings.clear();
        for recording in
            self.recordings.iter_mut().filter(|recording| recording.frame.is_some_and(|frame| frame <= finished))
        {
            // SAFETY: the caller's promise.
            unsafe { recording.finish(&self.gpu, self.clock, &mut self.timings) };
        }
        self.resources.retire(finished);
    }

    /// What each pass cost in the frames that the last [`Self::retire`] finished. Reading them never stalls.
    pub fn timings(&self) -> &[Timing] {
        &self.timings
    }

    /// The bytes of device and staging memory that it holds.
    pub fn memory(&self) -> u64 {
        self.gpu.allocated_bytes()
    }

    fn run(&mut self, commands: Commands, job: &Job) -> Result<(), Error> {
        let Target { color, depth, receivers, shadow, motion, .. } = *job.target;
        let [albedo, normal, material] = job.target.gbuffer_images();
        let hosts =
            [Some(color), depth, receivers, shadow.map(|shadow| shadow.image), motion, albedo, normal, material];
        let mut tracked = hosts.map(|image| image.as_ref().map(TargetImage::tracked));
        let failure = Cell::new(None);
        if job.area.extent.width > 0 && job.area.extent.height > 0 {
            let camera = Camera::new(job.view, viewport(job.area, job.flipped))
                .map_err(|error| Error::Invalid(error.to_string()))?;
            self.get_ready(job)?;
            let slot = self.stage(job, &camera)?;
            if !self.recordings[slot].passes.is_empty() {
                self.admit(job, slot)?;
                tracked = self.draw(commands, job, &camera, slot, &failure);
            }
        }
        let used =
            tracked.iter_mut().zip(hosts).filter_map(|(image, host)| Some((image.as_mut()?, host?.usage_after())));
        commands.prepare(used.filter(|(image, after)| image.usage != *after));
        failure.into_inner().map_or(Ok(()), Err)
    }

    /// Fills a free recording's staging memory, and lists in it the passes that have something to draw.
    fn stage(&mut self, job: &Job, camera: &Camera) -> Result<usize, Error> {
        let free = self.recordings.iter().position(|recording| recording.frame.is_none());
        if free.is_none() {
            let staging = Staging::new(&self.gpu, self.staging_bytes, self.most_rows)?;
            self.recordings.push(Recording::new(&self.gpu, &self.bindings, staging)?);
        }
        let slot = free.unwrap_or(self.recordings.len() - 1);
        let recording = &mut self.recordings[slot];
        let shadow = job.target.shadow.map(|map| Shadow {
            view_from_world: map.view_from_world,
            clip_from_view: map.clip_from_view,
            depth: map.depth,
            width: map.size[0],
        });
        let conventions = Conventions {
            shadow,
            reads_color: job.target.color.usage.contains(vk::ImageUsageFlags::TRANSFER_SRC),
            has_receivers: self.formats.receivers,
            gamma: self.formats.gamma_encoded,
            gbuffer: self.formats.gbuffer.as_ref().map(GBufferFormats::layout),
        };
        let draws_stains = job.passes.contains(&Pass::Stains) && self.passes.has(Pass::Stains);
        loop {
            let room = recording.staging.buffer.size();
            let mut arena = Arena::new(recording.staging.buffer.bytes());
            staging::fill_uniforms(job.frame, job.view, camera, conventions, &mut arena);
            recording.passes.clear();
            for &pass in job.passes.iter().filter(|&&pass| self.passes.has(pass)) {
                let items = self.plan.fill(pass, job.frame, job.view, camera, &conventions, &mut arena);
                recording.passes.extend((items > 0).then_some((pass, items)));
            }
            self.staging_bytes = self.staging_bytes.max(arena.needed());
            if arena.needed() > room {
                recording.staging = Staging::new(&self.gpu, self.staging_bytes, self.most_rows)?;
            } else if draws_stains
                && self.resources.reserve_stains(&self.gpu, self.plan.stains.slots, job.target.frame)?
            {
                self.plan.stains.forget_sent();
            } else if draws_stains
                && self.resources.reserve_pages(&self.gpu, self.plan.stains.ground.pages.side, job.target.frame)?
            {
                self.plan.stains.ground.pages.forget();
            } else {
                return Ok(slot);
            }
        }
    }

    /// Makes what the passes will need once they have something to draw, so that the first blood or cut builds nothing.
    fn get_ready(&mut self, job: &Job) -> Result<(), Error> {
        let target = job.target;
        let has = self.scratch.as_ref().map_or([0; 2], |scratch| scratch.size);
        if self.formats.depth.is_some() && (has[0] < target.size[0].max(1) || has[1] < target.size[1].max(1)) {
            // Growing in strides keeps a window that is being dragged larger from making new images every frame.
            let size =
                [0, 1].map(|axis| target.size[axis].max(has[axis]).max(1).next_multiple_of(64).min(self.largest));
            let larger = Scratch::new(&self.gpu, &self.formats, size)?;
            self.resources.garbage.keep_until(target.frame, self.scratch.replace(larger));
        }
        let draws_models = job.passes.iter().any(|pass| matches!(pass, Pass::Bodies | Pass::Interior | Pass::Skin));
        if draws_models && self.formats.depth.is_some() {
            for draw in staging::model_draws(job.frame) {
                self.resources.admit_mesh(&self.bindings, &self.gpu, &draw)?;
            }
        }
        if let Some(atlas) = staging::atlas(job.frame).filter(|_| job.passes.contains(&Pass::Particles)) {
            self.resources.admit_atlas(&self.gpu, atlas)?;
        }
        Ok(())
    }

    /// Makes everything else that the staged passes need, and points the descriptor set at it.
    fn admit(&mut self, job: &Job, slot: usize) -> Result<(), Error> {
        let (target, recording) = (job.target, &self.recordings[slot]);
        for &(pass, _) in &recording.passes {
            for draw in self.plan.meshes(pass) {
                self.resources.admit_mesh(&self.bindings, &self.gpu, draw)?;
            }
            for (mesh, _) in self.plan.rigid.draws.iter().filter(|_| pass == Pass::Gibs) {
                self.resources.admit_rigid(&self.bindings, &self.gpu, mesh)?;
            }
        }
        let atlas = staging::atlas(job.frame).filter(|_| job.passes.contains(&Pass::Particles));
        let atlas = atlas.map(|atlas| self.resources.admit_atlas(&self.gpu, atlas)).transpose()?;
        let (scene, scratch) = (self.scene_images(target), self.scratch.as_ref().map(Scratch::images));
        let sampled = |image: Tracked| Binding::Image(image.view, Usage::SAMPLED.layout, *self.nearest);
        // What no staged pass reads still has to be something.
        let (staging, unread) = (recording.staging.buffer.handle(), sampled(self.stand_ins.shadow.discarded()));
        let own = |pick: fn(&ScratchImages) -> Tracked| scratch.as_ref().map(pick).map_or(unread, sampled);
        let bindings = [
            Binding::Uniforms(staging, size_of::<ViewUniforms>()),
            Binding::Storage(staging),
            Binding::Storage(self.resources.stains.as_ref().map_or(staging, |stains| stains.handle())),
            scene.depth.map_or(unread, |depth| Binding::Image(depth.view, Usage::DEPTH_READ.layout, *self.nearest)),
            sampled(scene.receivers),
            sampled(scene.shadow),
            own(|scratch| scratch.field),
            own(|scratch| scratch.field_surface),
            own(|scratch| scratch.located),
            own(|scratch| scratch.picture),
            atlas.map_or(unread, |atlas| Binding::Image(atlas.view, atlas.usage.layout, *self.trilinear)),
            self.resources
                .pages
                .as_ref()
                .map_or(unread, |(_, atlas)| Binding::Image(atlas.view, Usage::SAMPLED.layout, *self.bilinear)),
            own(|scratch| scratch.skin_picture),
        ];
        // SAFETY: no frame is using this recording, and the values are in the order of the kinds in `bindings`.
        unsafe {
            recording.set.write(&bindings);
            recording.set.write_texels(TEXELS_BINDING as u32, *recording.staging.rows);
        }
        Ok(())
    }

    fn scene_images(&self, target: &Target) -> SceneImages {
        let spent = Usage::spent(&[Usage::SAMPLED]);
        SceneImages {
            depth: target.depth.as_ref().map(TargetImage::tracked),
            receivers: target.receivers.map_or(self.stand_ins.receivers.tracked(spent), |image| image.tracked()),
            shadow: target.shadow.map_or(self.stand_ins.shadow.tracked(spent), |shadow| shadow.image.tracked()),
        }
    }

    /// Records the staged passes. Returns the host's images as they were left.
    fn draw(
        &mut self,
        commands: Commands,
        job: &Job,
        camera: &Camera,
        slot: usize,
        failure: &Cell<Option<Error>>,
    ) -> [Option<Tracked>; 8] {
        let scene = self.scene_images(job.target);
        let recording = &mut self.recordings[slot];
        recording.frame = Some(job.target.frame);
        let mut recorder = Recorder {
            commands,
            bindings: &self.bindings,
            resources: &mut self.resources,
            frame: job.target.frame,
            staging: recording.staging.buffer.handle(),
            area: job.area,
            flipped: job.flipped,
            works_by_tile: self.is_software,
            color: job.target.color.tracked(),
            motion: job.target.motion.as_ref().map(TargetImage::tracked),
            gbuffer: job.target.gbuffer_images().map(|image| image.as_ref().map(TargetImage::tracked)),
            scene,
            has_receivers: self.formats.receivers,
            view_kind: ViewKind {
                has_lamps: !job.view.light.lamps.is_empty(),
                is_reversed: job.view.depth != DepthDirection::Forward,
            },
            failure,
            bound: Cell::default(),
            multisampled: self.formats.is_multisampled(),
            nearer: if job.view.depth == DepthDirection::Forward {
                vk::CompareOp::LESS_OR_EQUAL
            } else {
                vk::CompareOp::GREATER_OR_EQUAL
            },
        };
        commands.bind_set(&self.bindings, &recording.set);
        commands.set_viewport(job.area, job.flipped);
        commands.set_front_face(camera.keeps_winding);
        commands.set_depth_test(recorder.nearer);
        let timestamps = self.clock.map(|_| *recording.timestamps);
        timestamps.into_iter().for_each(|pool| commands.reset_timestamps(pool, Recording::TIMESTAMPS));
        let stamp = |index: u32| timestamps.into_iter().for_each(|pool| commands.timestamp(pool, index));
        for (index, &(pass, _)) in (0..).zip(&recording.passes) {
            if let Some(labels) = &self.labels {
                // SAFETY: the host said that it has the extension.
                unsafe {
                    labels.cmd_begin_debug_utils_label(
                        commands.buffer,
                        &vk::DebugUtilsLabelEXT::default().label_name(pass.label()),
                    )
                };
            }
            // A pass begins with a barrier and ends with its rendering, so that barriers fall in the timer after them.
            stamp(2 * index);
            let mut scratch = self.scratch.as_ref().map(Scratch::images);
            self.passes.record(pass, &mut recorder, scratch.as_mut(), &mut self.plan, job.frame);
            stamp(2 * index + 1);
            if let Some(labels) = &self.labels {
                // SAFETY: it ends the label that was begun above.
                unsafe { labels.cmd_end_debug_utils_label(commands.buffer) };
            }
        }
        let [albedo, normal, material] = recorder.gbuffer;
        [
            Some(recorder.color),
            recorder.scene.depth,
            Some(recorder.scene.receivers),
            Some(recorder.scene.shadow),
            recorder.motion,
            albedo,
            normal,
            material,
        ]
    }
}
