//! The descriptor sets that all of a program's pipelines share.

use std::sync::Arc;

use ash::vk;

use crate::{Check, Error, Gpu, Owned};

/// The layouts of the sets, and of pipelines that use them.
pub struct Bindings {
    sets: Vec<(Vec<vk::DescriptorType>, Owned<vk::DescriptorSetLayout>)>,
    pub layout: Owned<vk::PipelineLayout>,
}

pub struct DescriptorSet {
    pub handle: vk::DescriptorSet,
    pub(crate) number: u32,
    pool: Owned<vk::DescriptorPool>,
}

/// What one binding is set to.
#[derive(Clone, Copy)]
pub enum Binding {
    /// The start of a buffer: this many bytes of it.
    Uniforms(vk::Buffer, usize),
    Storage(vk::Buffer),
    Image(vk::ImageView, vk::ImageLayout, vk::Sampler),
}

pub(crate) const STAGES: vk::ShaderStageFlags =
    vk::ShaderStageFlags::from_raw(vk::ShaderStageFlags::VERTEX.as_raw() | vk::ShaderStageFlags::FRAGMENT.as_raw());

impl Bindings {
    /// Bytes of push constants that a pipeline may use. Every device has as many.
    const PUSH_BYTES: u32 = 128;

    /// Each of `sets` gives the type of each of its bindings, from 0 on.
    pub fn new(gpu: &Arc<Gpu>, sets: &[&[vk::DescriptorType]]) -> Result<Self, Error> {
        let binding = |(index, &kind): (u32, &vk::DescriptorType)| {
            vk::DescriptorSetLayoutBinding::default()
                .binding(index)
                .descriptor_type(kind)
                .descriptor_count(1)
                .stage_flags(STAGES)
        };
        let set = |kinds: &&[vk::DescriptorType]| {
            let bindings: Vec<_> = (0..).zip(*kinds).map(binding).collect();
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            // SAFETY: the description is within every device's limits.
            let layout = unsafe {
                gpu.own("create a descriptor set layout", |device| device.create_descriptor_set_layout(&info, None))
            };
            Ok((kinds.to_vec(), layout?))
        };
        let sets = sets.iter().map(set).collect::<Result<Vec<_>, Error>>()?;
        let layouts: Vec<_> = sets.iter().map(|(_, layout)| **layout).collect();
        let pushed = [vk::PushConstantRange::default().stage_flags(STAGES).size(Self::PUSH_BYTES)];
        let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&layouts).push_constant_ranges(&pushed);
        // SAFETY: the description is within every device's limits.
        let layout =
            unsafe { gpu.own("create a pipeline layout", |device| device.create_pipeline_layout(&info, None)) }?;
        Ok(Self { sets, layout })
    }

    pub fn allocate(&self, number: u32) -> Result<DescriptorSet, Error> {
        let (gpu, (kinds, layout)) = (&self.layout.gpu, &self.sets[number as usize]);
        let sizes: Vec<_> = kinds.iter().map(|&ty| vk::DescriptorPoolSize { ty, descriptor_count: 1 }).collect();
        let info = vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes);
        let layouts = [**layout];
        // SAFETY: the pool is new, and has room for exactly this set.
        unsafe {
            let pool = gpu.own("create a descriptor pool", |device| device.create_descriptor_pool(&info, None))?;
            let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(*pool).set_layouts(&layouts);
            let handle = gpu.device.allocate_descriptor_sets(&info).or_fail_to("allocate a descriptor set")?[0];
            Ok(DescriptorSet { handle, number, pool })
        }
    }
}

impl DescriptorSet {
    /// Sets the bindings from 0 on. Give them all, used or not: lavapipe reads every one when the set is bound.
    ///
    /// # Safety
    /// The set must not be in use, and each value must be valid and of its binding's type.
    pub unsafe fn write(&self, bindings: &[Binding]) {
        for (index, &binding) in (0..).zip(bindings) {
            let write = vk::WriteDescriptorSet::default().dst_set(self.handle).dst_binding(index);
            let (buffers, images);
            let write = match binding {
                Binding::Uniforms(buffer, size) => {
                    buffers = [vk::DescriptorBufferInfo { buffer, offset: 0, range: size as u64 }];
                    write.descriptor_type(vk::DescriptorType::UNIFORM_BUFFER).buffer_info(&buffers)
                }
                Binding::Storage(buffer) => {
                    buffers = [vk::DescriptorBufferInfo { buffer, offset: 0, range: vk::WHOLE_SIZE }];
                    write.descriptor_type(vk::DescriptorType::STORAGE_BUFFER).buffer_info(&buffers)
                }
                Binding::Image(image_view, image_layout, sampler) => {
                    images = [vk::DescriptorImageInfo { sampler, image_view, image_layout }];
                    write.descriptor_type(vk::DescriptorType::COMBINED_IMAGE_SAMPLER).image_info(&images)
                }
            };
            // SAFETY: the caller's promise.
            unsafe { self.pool.gpu.device.update_descriptor_sets(&[write], &[]) };
        }
    }

    /// Sets one binding to a uniform texel buffer.
    ///
    /// # Safety
    /// As for [`Self::write`].
    #[doc(hidden)]
    pub unsafe fn write_texels(&self, binding: u32, view: vk::BufferView) {
        let views = [view];
        let write = vk::WriteDescriptorSet::default()
            .dst_set(self.handle)
            .dst_binding(binding)
            .descriptor_type(vk::DescriptorType::UNIFORM_TEXEL_BUFFER)
            .texel_buffer_view(&views);
        // SAFETY: the caller's promise.
        unsafe { self.pool.gpu.device.update_descriptor_sets(&[write], &[]) };
    }
}
