//! What stays on the device from frame to frame: meshes, atlases and stains.

use std::sync::{Arc, Weak};

use ash::vk::{self, BufferUsageFlags as Use, PipelineStageFlags2 as Stage};
use gristle_core::Model;
use gristle_core::staging::layout::StainRecord;
use gristle_core::staging::{Atlas, mesh_indices};
use gristle_vulkan::{Buffer, Commands, Gpu, Image, ImageDesc, Memory, Tracked, Usage};

use crate::error::{Error, OrError};

/// Things that frames up to some number may still be using.
#[derive(Default)]
pub(crate) struct Garbage(Vec<(u64, Box<dyn Send>)>);

impl Garbage {
    pub fn keep_until(&mut self, frame: u64, thing: impl Send + 'static) {
        self.0.push((frame, Box::new(thing)));
    }

    pub fn collect(&mut self, finished: u64) {
        self.0.retain(|(frame, _)| *frame > finished);
    }
}

/// The device's copy of something that the host shares by `Arc`. It goes once the original has.
struct Resident<Source, Copy> {
    source: Weak<Source>,
    copy: Copy,
    /// Its bytes, until the commands that upload them are recorded.
    unsent: Option<Buffer>,
    last_frame: u64,
}

fn find<'a, S, C>(list: &'a mut [Resident<S, C>], source: &Arc<S>) -> Option<&'a mut Resident<S, C>> {
    list.iter_mut().find(|resident| resident.source.as_ptr() == Arc::as_ptr(source))
}

#[derive(Default)]
pub(crate) struct Residents {
    /// Each buffer has the vertices, then the indices.
    meshes: Vec<Resident<Model, Buffer>>,
    atlases: Vec<Resident<Atlas, Image>>,
    pub stains: Option<Buffer>,
    pub garbage: Garbage,
}

impl Residents {
    pub fn retire(&mut self, finished: u64) {
        self.garbage.collect(finished);
        self.meshes.retain(|mesh| mesh.source.strong_count() > 0 || mesh.last_frame > finished);
        self.atlases.retain(|atlas| atlas.source.strong_count() > 0 || atlas.last_frame > finished);
    }

    pub fn admit_mesh(&mut self, gpu: &Arc<Gpu>, model: &Arc<Model>) -> Result<(), Error> {
        if find(&mut self.meshes, model).is_none() {
            let parts = std::iter::once(bytemuck::cast_slice(model.mesh().vertices()))
                .chain(mesh_indices(model).map(bytemuck::cast_slice));
            let unsent = Buffer::filled(gpu, parts, Use::TRANSFER_SRC).or_error()?;
            let copy = Buffer::new(
                gpu,
                unsent.size(),
                Use::TRANSFER_DST | Use::VERTEX_BUFFER | Use::INDEX_BUFFER,
                Memory::Device,
            )
            .or_error()?;
            self.meshes.push(Resident { source: Arc::downgrade(model), copy, unsent: Some(unsent), last_frame: 0 });
        }
        Ok(())
    }

    /// Records the upload of an admitted mesh, unless that has been done.
    pub fn send_mesh(&mut self, commands: Commands, model: &Arc<Model>, frame: u64) {
        let Some(mesh) = find(&mut self.meshes, model) else { return };
        mesh.last_frame = frame;
        if let Some(bytes) = mesh.unsent.take() {
            commands.copy_buffer(
                bytes.handle(),
                mesh.copy.handle(),
                &[vk::BufferCopy::default().size(bytes.size() as u64)],
            );
            commands.fence_memory(Stage::ALL_TRANSFER, Stage::VERTEX_INPUT);
            self.garbage.keep_until(frame, bytes);
        }
    }

    pub fn bind_mesh(&self, commands: Commands, model: &Arc<Model>) {
        if let Some(mesh) = self.meshes.iter().find(|mesh| mesh.source.as_ptr() == Arc::as_ptr(model)) {
            commands.bind_vertices(0, mesh.copy.handle(), 0);
            commands.bind_indices(mesh.copy.handle(), size_of_val(model.mesh().vertices()) as u64);
        }
    }

    /// Returns the atlas's image as it will be once it has been sent.
    pub fn admit_atlas(&mut self, gpu: &Arc<Gpu>, atlas: &Arc<Atlas>) -> Result<Tracked, Error> {
        if let Some(resident) = find(&mut self.atlases, atlas) {
            return Ok(resident.copy.tracked(Usage::SAMPLED));
        }
        let unsent = Buffer::filled(gpu, atlas.levels().iter().map(|level| level.as_flattened()), Use::TRANSFER_SRC)
            .or_error()?;
        let desc = ImageDesc::new(
            vk::Format::R8G8B8A8_SRGB,
            atlas.size(),
            vk::ImageUsageFlags::SAMPLED | vk::ImageUsageFlags::TRANSFER_DST,
        );
        // SAFETY: every device can sample this format, at an atlas's largest size.
        let copy = unsafe { Image::new(gpu, ImageDesc { levels: Atlas::LEVELS, ..desc }) }.or_error()?;
        let tracked = copy.tracked(Usage::SAMPLED);
        self.atlases.push(Resident { source: Arc::downgrade(atlas), copy, unsent: Some(unsent), last_frame: 0 });
        Ok(tracked)
    }

    /// Records the upload of an admitted atlas, unless that has been done.
    pub fn send_atlas(&mut self, commands: Commands, atlas: &Arc<Atlas>, frame: u64) {
        let Some(resident) = find(&mut self.atlases, atlas) else { return };
        resident.last_frame = frame;
        let Some(bytes) = resident.unsent.take() else { return };
        let mut image = resident.copy.discarded();
        commands.prepare([(&mut image, Usage::COPIED_TO)]);
        let mut offset = 0;
        for (level, pixels) in (0..).zip(atlas.levels()) {
            commands.copy_to_image(bytes.handle(), offset, &image, level, atlas.size().map(|side| side >> level));
            offset += size_of_val(&pixels[..]) as u64;
        }
        commands.prepare([(&mut image, Usage::SAMPLED)]);
        self.garbage.keep_until(frame, bytes);
    }

    /// Makes room for `slots` stains. Returns whether that took a new buffer, which has none of them.
    pub fn reserve_stains(&mut self, gpu: &Arc<Gpu>, slots: usize, frame: u64) -> Result<bool, Error> {
        /// Enough for the default capacity and those that are fading out of it.
        const LEAST_SLOTS: usize = 8192;
        if slots * size_of::<StainRecord>() <= self.stains.as_ref().map_or(0, Buffer::size) {
            return Ok(false);
        }
        let size = slots.max(LEAST_SLOTS).next_power_of_two() * size_of::<StainRecord>();
        let larger = Buffer::new(gpu, size, Use::TRANSFER_DST | Use::STORAGE_BUFFER, Memory::Device).or_error()?;
        self.garbage.keep_until(frame, self.stains.replace(larger));
        Ok(true)
    }
}
