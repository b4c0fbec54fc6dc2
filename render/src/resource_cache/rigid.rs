//! The device's copies of rigid meshes.

use std::sync::Arc;

use ash::vk::{self, AccessFlags2 as Access, BufferUsageFlags as Use, PipelineStageFlags2 as Stage};
use gristle_core::staging::RigidPart;
use gristle_core::{RigidMesh, Sampling, Texture};
use gristle_vulkan::{Binding, Bindings, Buffer, Commands, DescriptorSet, Gpu, Memory, Usage};

use super::{Encoding, MESH_BINDINGS, ResourceCache, WHITE, find, find_or_add, picture, send_image};
use crate::error::{Error, OrError};

pub(super) struct Rigid {
    /// The vertices, then the indices.
    geometry: Buffer,
    /// One for each part that has been admitted.
    sets: Vec<DescriptorSet>,
}

fn texture_of(part: &RigidPart) -> (&Arc<Texture>, Sampling) {
    part.texture.as_ref().map_or((&WHITE, Sampling::default()), |(texture, sampling)| (texture, *sampling))
}

impl ResourceCache {
    /// Makes a mesh's buffer, textures and descriptor sets, unless it has them.
    pub fn admit_rigid(&mut self, bindings: &Bindings, gpu: &Arc<Gpu>, mesh: &Arc<RigidMesh>) -> Result<(), Error> {
        let (vertices, indices, parts) = mesh.geometry();
        let rigid = find_or_add(&mut self.rigids, mesh, || {
            let bytes = [bytemuck::cast_slice(vertices), bytemuck::cast_slice(indices)];
            let unsent = Buffer::filled(gpu, bytes.into_iter(), Use::TRANSFER_SRC).or_error()?;
            let usage = Use::TRANSFER_DST | Use::VERTEX_BUFFER | Use::INDEX_BUFFER | Use::STORAGE_BUFFER;
            let geometry = Buffer::new(gpu, unsent.size(), usage, Memory::Device).or_error()?;
            Ok((Rigid { geometry, sets: Vec::new() }, unsent))
        })?;
        for (texture, sampling) in parts[rigid.sets.len()..].iter().map(texture_of) {
            let sampler =
                self.samplers.get(gpu, sampling.wrap.map(|wrap| wrap as i32), sampling.is_blocky).or_error()?;
            let make = || picture(gpu, texture.size(), texture.levels(), Encoding::Color);
            let image = find_or_add(&mut self.textures[Encoding::Color as usize], texture, make)?;
            // Its shaders read only the first texture, but every binding has to be something.
            let bound = MESH_BINDINGS.map(|kind| match kind {
                vk::DescriptorType::STORAGE_BUFFER => Binding::Storage(rigid.geometry.handle()),
                _ => Binding::Image(image.discarded().view, Usage::SAMPLED.layout, sampler),
            });
            // SAFETY: the set is new, and the bindings are of the kinds in `MESH_BINDINGS`.
            unsafe { rigid.sets.push_mut(bindings.allocate(1).or_error()?).write(&bound) };
        }
        Ok(())
    }

    /// Records the upload of all that an admitted mesh needs, unless that has been done.
    pub fn send_rigid(&mut self, commands: Commands, mesh: &Arc<RigidMesh>, frame: u64) {
        let Some(rigid) = find(&mut self.rigids, mesh) else { return };
        rigid.last_frame = frame;
        if let Some(bytes) = rigid.unsent.take() {
            let whole = vk::BufferCopy::default().size(bytes.size() as u64);
            commands.copy_buffer(bytes.handle(), rigid.copy.geometry.handle(), &[whole]);
            commands.after_copies(Stage::VERTEX_INPUT, Access::INDEX_READ | Access::VERTEX_ATTRIBUTE_READ);
            self.garbage.keep_until(frame, bytes);
        }
        for (texture, _) in mesh.geometry().2.iter().map(texture_of) {
            send_image(find(&mut self.textures[Encoding::Color as usize], texture), commands, frame, &mut self.garbage);
        }
    }

    pub fn bind_rigid(&self, commands: Commands, bindings: &Bindings, mesh: &Arc<RigidMesh>, part: usize) {
        let Some(rigid) = self.rigids.iter().find(|rigid| rigid.source.as_ptr() == Arc::as_ptr(mesh)) else { return };
        let Rigid { geometry, sets } = &rigid.copy;
        commands.bind_vertices(0, geometry.handle(), 0);
        commands.bind_indices(geometry.handle(), size_of_val(mesh.geometry().0) as u64);
        sets.get(part).into_iter().for_each(|set| commands.bind_set(bindings, set));
    }
}
