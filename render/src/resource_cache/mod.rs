//! The cache of what stays on the device from frame to frame: meshes, textures, atlases, stains and tiles of blood.

mod rigid;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::{Arc, LazyLock, Weak};

use ash::vk::{self, AccessFlags2 as Access, BufferUsageFlags as Use, DescriptorType, PipelineStageFlags2 as Stage};
use gristle_core::staging::layout::StainRecord;
use gristle_core::staging::{Atlas, MeshDraw, Pages, anatomy_words, fine_rows, mesh_indices};
use gristle_core::{Model, RigidMesh, Sampling, Texture};
use gristle_vulkan::{
    Binding, Bindings, Buffer, Commands, DescriptorSet, Gpu, Image, ImageDesc, Memory, TextureSamplers, Tracked, Usage,
};

use crate::error::{Error, OrError};

/// The descriptor set of a mesh: its model's fine skin, its material's five textures, and its model's inner anatomy.
pub(crate) const MESH_BINDINGS: [DescriptorType; 7] = {
    let mut kinds = [DescriptorType::COMBINED_IMAGE_SAMPLER; 7];
    kinds[6] = DescriptorType::STORAGE_BUFFER;
    kinds[0] = DescriptorType::STORAGE_BUFFER;
    kinds
};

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

/// `make` returns a new copy, and the bytes to fill it with.
fn find_or_add<'a, S, C>(
    list: &'a mut Vec<CacheEntry<S, C>>,
    source: &Arc<S>,
    make: impl FnOnce() -> Result<(C, Buffer), Error>,
) -> Result<&'a mut C, Error> {
    if let Some(index) = list.iter().position(|entry| entry.source.as_ptr() == Arc::as_ptr(source)) {
        return Ok(&mut list[index].copy);
    }
    let (copy, unsent) = make()?;
    Ok(&mut list.push_mut(CacheEntry::new(source, copy, unsent)).copy)
}

fn send_image<S>(entry: Option<&mut CacheEntry<S, Image>>, commands: Commands, frame: u64, garbage: &mut Garbage) {
    let Some(entry) = entry else { return };
    entry.last_frame = frame;
    if let Some(bytes) = entry.unsent.take() {
        commands.fill_levels(&bytes, &entry.copy);
        garbage.keep_until(frame, bytes);
    }
}

/// The address of each of a material's textures, which its model keeps alive, and how that is read.
type SetKey = [Option<(usize, Sampling)>; 5];

struct Mesh {
    /// The vertices, then the indices.
    geometry: Buffer,
    fine_skin: Buffer,
    anatomy: Buffer,
    sets: BTreeMap<SetKey, DescriptorSet>,
}

impl Mesh {
    /// Empty buffers for a model, and the bytes of them all.
    fn new(gpu: &Arc<Gpu>, model: &Model) -> Result<(Self, Buffer), Error> {
        // A buffer cannot be empty.
        let fine: &[u8] =
            bytemuck::cast_slice(Some(fine_rows(model)).filter(|rows| !rows.is_empty()).unwrap_or(&[[0; 4]]));
        let words = anatomy_words(model);
        let anatomy: &[u8] = bytemuck::cast_slice(&words);
        let parts = std::iter::once(bytemuck::cast_slice(model.mesh().vertices()))
            .chain(mesh_indices(model).map(bytemuck::cast_slice))
            .chain([fine, anatomy]);
        let unsent = Buffer::filled(gpu, parts, Use::TRANSFER_SRC).or_error()?;
        let buffer = |size, usage| Buffer::new(gpu, size, Use::TRANSFER_DST | usage, Memory::Device).or_error();
        let geometry = buffer(unsent.size() - fine.len() - anatomy.len(), Use::VERTEX_BUFFER | Use::INDEX_BUFFER)?;
        let anatomy = buffer(anatomy.len(), Use::STORAGE_BUFFER)?;
        Ok((
            Self { geometry, anatomy, fine_skin: buffer(fine.len(), Use::STORAGE_BUFFER)?, sets: BTreeMap::new() },
            unsent,
        ))
    }
}

/// What a texture's numbers mean.
#[derive(Clone, Copy)]
enum Encoding {
    Color,
    Data,
}

#[derive(Default)]
pub(crate) struct ResourceCache {
    meshes: Vec<CacheEntry<Model, Mesh>>,
    rigids: Vec<CacheEntry<RigidMesh, rigid::Rigid>>,
    atlases: Vec<CacheEntry<Atlas, Image>>,
    /// By `Encoding`.
    textures: [Vec<CacheEntry<Texture, Image>>; 2],
    samplers: TextureSamplers,
    pub stains: Option<Buffer>,
    /// The atlas of tiles of blood, and how it was last used.
    pub pages: Option<(Image, Tracked)>,
    pub garbage: Garbage,
}

impl ResourceCache {
    pub fn retire(&mut self, finished: u64) {
        self.garbage.collect(finished);
        self.meshes.retain(|mesh| mesh.is_needed(finished));
        self.rigids.retain(|rigid| rigid.is_needed(finished));
        self.atlases.retain(|atlas| atlas.is_needed(finished));
        self.textures.iter_mut().for_each(|list| list.retain(|texture| texture.is_needed(finished)));
    }

    /// Makes a draw's buffers, textures and descriptor set, unless it has them.
    pub fn admit_mesh(&mut self, bindings: &Bindings, gpu: &Arc<Gpu>, draw: &MeshDraw) -> Result<(), Error> {
        let mesh = find_or_add(&mut self.meshes, &draw.model, || Mesh::new(gpu, &draw.model))?;
        let Entry::Vacant(vacant) = mesh.sets.entry(set_key(draw)) else { return Ok(()) };
        let mut bound = vec![Binding::Storage(mesh.fine_skin.handle())];
        for (texture, sampling, encoding) in textures_of(draw) {
            let sampler =
                self.samplers.get(gpu, sampling.wrap.map(|wrap| wrap as i32), sampling.is_blocky).or_error()?;
            let make = || picture(gpu, texture.size(), texture.levels(), encoding);
            let image = find_or_add(&mut self.textures[encoding as usize], texture, make)?;
            bound.push(Binding::Image(image.discarded().view, Usage::SAMPLED.layout, sampler));
        }
        bound.push(Binding::Storage(mesh.anatomy.handle()));
        // SAFETY: the set is new, and the bindings are of the kinds in `MESH_BINDINGS`.
        unsafe { vacant.insert(bindings.allocate(1).or_error()?).write(&bound) };
        Ok(())
    }

    /// Records the upload of all that an admitted draw needs, unless that has been done.
    pub fn send_mesh(&mut self, commands: Commands, draw: &MeshDraw, frame: u64) {
        let Some(mesh) = find(&mut self.meshes, &draw.model) else { return };
        mesh.last_frame = frame;
        if let Some(bytes) = mesh.unsent.take() {
            let Mesh { geometry, fine_skin, anatomy, .. } = &mesh.copy;
            for (buffer, offset) in
                [(geometry, 0), (fine_skin, geometry.size()), (anatomy, geometry.size() + fine_skin.size())]
            {
                let region = vk::BufferCopy::default().src_offset(offset as u64).size(buffer.size() as u64);
                commands.copy_buffer(bytes.handle(), buffer.handle(), &[region]);
            }
            commands.after_copies(
                Stage::VERTEX_INPUT | Stage::VERTEX_SHADER | Stage::FRAGMENT_SHADER,
                Access::INDEX_READ | Access::VERTEX_ATTRIBUTE_READ | Access::SHADER_STORAGE_READ,
            );
            self.garbage.keep_until(frame, bytes);
        }
        for (texture, _, encoding) in textures_of(draw) {
            send_image(find(&mut self.textures[encoding as usize], texture), commands, frame, &mut self.garbage);
        }
    }

    pub fn bind_mesh(&self, commands: Commands, bindings: &Bindings, draw: &MeshDraw) {
        let Some(mesh) = self.meshes.iter().find(|mesh| mesh.source.as_ptr() == Arc::as_ptr(&draw.model)) else {
            return;
        };
        let Mesh { geometry, sets, .. } = &mesh.copy;
        commands.bind_vertices(0, geometry.handle(), 0);
        commands.bind_indices(geometry.handle(), size_of_val(draw.model.mesh().vertices()) as u64);
        sets.get(&set_key(draw)).into_iter().for_each(|set| commands.bind_set(bindings, set));
    }

    /// Returns the atlas's image as it will be once it has been sent.
    pub fn admit_atlas(&mut self, gpu: &Arc<Gpu>, atlas: &Arc<Atlas>) -> Result<Tracked, Error> {
        let make = || picture(gpu, atlas.size(), atlas.levels(), Encoding::Color);
        Ok(find_or_add(&mut self.atlases, atlas, make)?.tracked(Usage::SAMPLED))
    }

    /// Records the upload of an admitted atlas, unless that has been done.
    pub fn send_atlas(&mut self, commands: Commands, atlas: &Arc<Atlas>, frame: u64) {
        send_image(find(&mut self.atlases, atlas), commands, frame, &mut self.garbage);
    }

    /// Makes an atlas with `side` texels along its side. Returns whether that took a new one, which has no tile in it.
    pub fn reserve_pages(&mut self, gpu: &Arc<Gpu>, side: u32, frame: u64) -> Result<bool, Error> {
        if self.pages.as_ref().is_some_and(|(image, _)| image.desc.size == [side; 2]) {
            return Ok(false);
        }
        let usage = vk::ImageUsageFlags::SAMPLED | vk::ImageUsageFlags::TRANSFER_DST;
        // SAFETY: every device can sample this format, at 4,096 texels a side.
        let image =
            unsafe { Image::new(gpu, ImageDesc::new(vk::Format::R8G8B8A8_UNORM, [side; 2], usage)) }.or_error()?;
        let empty = image.tracked(Usage::NEW);
        self.garbage.keep_until(frame, self.pages.replace((image, empty)).map(|(old, _)| old));
        Ok(true)
    }

    /// Records the upload of the tiles that have changed.
    pub fn send_pages(&mut self, commands: Commands, staging: vk::Buffer, pages: &mut Pages) {
        let Some((_, atlas)) = self.pages.as_mut().filter(|_| !pages.copies.is_empty()) else { return };
        commands.prepare([(&mut *atlas, Usage::COPIED_TO)]);
        commands.copy_to_rects(staging, atlas, pages.copies.iter().map(|copy| (copy.offset, copy.at, copy.size)));
        commands.prepare([(atlas, Usage::SHADED)]);
        pages.mark_sent();
    }

    /// Makes room for `slots` stains. Returns whether that took a new buffer, which has none of them.
    pub fn reserve_stains(&mut self, gpu: &Arc<Gpu>, slots: usize, frame: u64) -> Result<bool, Error> {
        /// Enough for the default capacity and those that are fading out of it.
        const LEAST_SLOTS: usize = 8192;
        if slots.max(1) * size_of::<StainRecord>() <= self.stains.as_ref().map_or(0, Buffer::size) {
            return Ok(false);
        }
        let size = slots.max(LEAST_SLOTS).next_power_of_two() * size_of::<StainRecord>();
        let larger = Buffer::new(gpu, size, Use::TRANSFER_DST | Use::STORAGE_BUFFER, Memory::Device).or_error()?;
        self.garbage.keep_until(frame, self.stains.replace(larger));
        Ok(true)
    }
}

static WHITE: LazyLock<Arc<Texture>> = LazyLock::new(|| Texture::new([1, 1], vec![[255; 4]]).expect("one pixel"));

/// A draw's textures. Where it has none of its own, it has a white one.
fn textures_of(draw: &MeshDraw) -> impl Iterator<Item = (&Arc<Texture>, Sampling, Encoding)> {
    use Encoding::{Color, Data};
    let textures = draw.textures().into_iter().zip([Color, Data, Data, Data, Color]);
    textures.map(|(texture, encoding)| {
        texture.map_or((&*WHITE, Sampling::default(), Color), |(texture, sampling)| (texture, sampling, encoding))
    })
}

fn set_key(draw: &MeshDraw) -> SetKey {
    draw.textures().map(|texture| texture.map(|(texture, sampling)| (Arc::as_ptr(texture).addr(), sampling)))
}

/// An empty image for some mip levels, and their bytes.
fn picture(
    gpu: &Arc<Gpu>,
    size: [u32; 2],
    levels: &[Vec<[u8; 4]>],
    encoding: Encoding,
) -> Result<(Image, Buffer), Error> {
    let bytes = Buffer::filled(gpu, levels.iter().map(|level| level.as_flattened()), Use::TRANSFER_SRC).or_error()?;
    let desc = ImageDesc::new(
        match encoding {
            Encoding::Color => vk::Format::R8G8B8A8_SRGB,
            Encoding::Data => vk::Format::R8G8B8A8_UNORM,
        },
        size,
        vk::ImageUsageFlags::SAMPLED | vk::ImageUsageFlags::TRANSFER_DST,
    );
    // SAFETY: every device can sample these formats, at the largest size of an atlas or a texture.
    Ok((unsafe { Image::new(gpu, ImageDesc { levels: levels.len() as u32, ..desc }) }.or_error()?, bytes))
}
