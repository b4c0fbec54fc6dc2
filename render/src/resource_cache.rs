//! The cache of what stays on the device from frame to frame: meshes, textures, atlases and stains.

use std::sync::{Arc, LazyLock, Weak};

use ash::vk::{self, BufferUsageFlags as Use, PipelineStageFlags2 as Stage};
use gristle_core::staging::layout::StainRecord;
use gristle_core::staging::{Atlas, MeshDraw, mesh_indices};
use gristle_core::{Model, Texture};
use gristle_vulkan::{
    Binding, Bindings, Buffer, Commands, DescriptorSet, Gpu, Image, ImageDesc, Memory, Tracked, Usage,
};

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
struct CacheEntry<Source, Copy> {
    source: Weak<Source>,
    copy: Copy,
    /// Its bytes, until the commands that upload them are recorded.
    unsent: Option<Buffer>,
    last_frame: u64,
}

impl<Source, Copy> CacheEntry<Source, Copy> {
    fn new(source: &Arc<Source>, copy: Copy, unsent: Buffer) -> Self {
        Self { source: Arc::downgrade(source), copy, unsent: Some(unsent), last_frame: 0 }
    }

    fn is_needed(&self, finished: u64) -> bool {
        self.source.strong_count() > 0 || self.last_frame > finished
    }
}

fn find<'a, S, C>(list: &'a mut [CacheEntry<S, C>], source: &Arc<S>) -> Option<&'a mut CacheEntry<S, C>> {
    list.iter_mut().find(|entry| entry.source.as_ptr() == Arc::as_ptr(source))
}

#[derive(Default)]
pub(crate) struct ResourceCache {
    /// Each buffer has the vertices, then the indices.
    meshes: Vec<CacheEntry<Model, Buffer>>,
    atlases: Vec<CacheEntry<Atlas, Image>>,
    textures: Vec<CacheEntry<Texture, (DescriptorSet, Image)>>,
    pub stains: Option<Buffer>,
    pub garbage: Garbage,
}

impl ResourceCache {
    pub fn retire(&mut self, finished: u64) {
        self.garbage.collect(finished);
        self.meshes.retain(|mesh| mesh.is_needed(finished));
        self.atlases.retain(|atlas| atlas.is_needed(finished));
        self.textures.retain(|texture| texture.is_needed(finished));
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
            self.meshes.push(CacheEntry::new(model, copy, unsent));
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
        if let Some(entry) = find(&mut self.atlases, atlas) {
            return Ok(entry.copy.tracked(Usage::SAMPLED));
        }
        let (copy, unsent) = picture(gpu, atlas.size(), atlas.levels())?;
        let tracked = copy.tracked(Usage::SAMPLED);
        self.atlases.push(CacheEntry::new(atlas, copy, unsent));
        Ok(tracked)
    }

    /// Records the upload of an admitted atlas, unless that has been done.
    pub fn send_atlas(&mut self, commands: Commands, atlas: &Arc<Atlas>, frame: u64) {
        let Some(entry) = find(&mut self.atlases, atlas) else { return };
        entry.last_frame = frame;
        if let Some(bytes) = entry.unsent.take() {
            commands.fill_levels(&bytes, &entry.copy);
            self.garbage.keep_until(frame, bytes);
        }
    }

    pub fn admit_texture(
        &mut self,
        gpu: &Arc<Gpu>,
        bindings: &Bindings,
        sampler: vk::Sampler,
        draw: &MeshDraw,
    ) -> Result<(), Error> {
        let texture = texture_of(draw);
        if find(&mut self.textures, texture).is_none() {
            let ((image, unsent), set) =
                (picture(gpu, texture.size(), texture.levels())?, bindings.allocate(1).or_error()?);
            // SAFETY: the set is new, and its one binding is an image.
            unsafe { set.write(&[Binding::Image(image.discarded().view, Usage::SAMPLED.layout, sampler)]) };
            self.textures.push(CacheEntry::new(texture, (set, image), unsent));
        }
        Ok(())
    }

    /// Records the upload of an admitted texture, unless that has been done.
    pub fn send_texture(&mut self, commands: Commands, draw: &MeshDraw, frame: u64) {
        let Some(entry) = find(&mut self.textures, texture_of(draw)) else { return };
        entry.last_frame = frame;
        if let Some(bytes) = entry.unsent.take() {
            commands.fill_levels(&bytes, &entry.copy.1);
            self.garbage.keep_until(frame, bytes);
        }
    }

    pub fn texture_set(&self, draw: &MeshDraw) -> Option<&DescriptorSet> {
        let source = Arc::as_ptr(texture_of(draw));
        self.textures.iter().find(|entry| entry.source.as_ptr() == source).map(|entry| &entry.copy.0)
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

/// A draw with no texture of its own has a white one.
fn texture_of(draw: &MeshDraw) -> &Arc<Texture> {
    static WHITE: LazyLock<Arc<Texture>> = LazyLock::new(|| Texture::new([1, 1], vec![[255; 4]]).expect("one pixel"));
    draw.part.and_then(|part| draw.model.mesh().materials()[part].texture.as_ref()).unwrap_or(&WHITE)
}

/// An empty image for some mip levels, and their bytes.
fn picture(gpu: &Arc<Gpu>, size: [u32; 2], levels: &[Vec<[u8; 4]>]) -> Result<(Image, Buffer), Error> {
    let bytes = Buffer::filled(gpu, levels.iter().map(|level| level.as_flattened()), Use::TRANSFER_SRC).or_error()?;
    let desc = ImageDesc::new(
        vk::Format::R8G8B8A8_SRGB,
        size,
        vk::ImageUsageFlags::SAMPLED | vk::ImageUsageFlags::TRANSFER_DST,
    );
    // SAFETY: every device can sample this format, at the largest size of an atlas or a texture.
    Ok((unsafe { Image::new(gpu, ImageDesc { levels: levels.len() as u32, ..desc }) }.or_error()?, bytes))
}
