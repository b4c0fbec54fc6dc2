//! Records and submits one command buffer at a time.

use anyhow::Result;
use ash::vk;
use gristle_vulkan::{Check, Commands, Owned};

use super::Context;

pub struct Submitter<'a> {
    context: &'a Context,
    pool: Owned<vk::CommandPool>,
    buffer: vk::CommandBuffer,
    done: Owned<vk::Fence>,
}

impl<'a> Submitter<'a> {
    pub fn new(context: &'a Context) -> Result<Self> {
        let (gpu, info) = (&context.gpu, vk::CommandPoolCreateInfo::default().queue_family_index(context.queue_family));
        // SAFETY: the objects are new, and the queue family is the device's.
        unsafe {
            let pool = gpu.own("create a command pool", |device| device.create_command_pool(&info, None))?;
            let info = vk::CommandBufferAllocateInfo::default().command_pool(*pool).command_buffer_count(1);
            let buffer = gpu.device.allocate_command_buffers(&info).or_fail_to("allocate a command buffer")?[0];
            let done =
                gpu.own("create a fence", |device| device.create_fence(&vk::FenceCreateInfo::default(), None))?;
            Ok(Self { context, pool, buffer, done })
        }
    }

    pub fn pool(&self) -> vk::CommandPool {
        *self.pool
    }

    /// Submits what `record` records, signals `signals`, and waits until it has all run.
    ///
    /// # Safety
    /// `record` must keep the promise of [`Commands::new`], and the semaphores must be unsignalled.
    pub unsafe fn run<T>(
        &mut self,
        signals: &[vk::Semaphore],
        record: impl FnOnce(Commands) -> Result<T>,
    ) -> Result<T> {
        let device = &self.context.gpu.device;
        // SAFETY: the last submission has been waited for, so the pool and the fence are free.
        unsafe {
            device
                .reset_command_pool(*self.pool, vk::CommandPoolResetFlags::empty())
                .or_fail_to("reset a command pool")?;
            let once = vk::CommandBufferBeginInfo::default().flags(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT);
            device.begin_command_buffer(self.buffer, &once).or_fail_to("begin recording")?;
            let recorded = record(Commands::new(device, self.buffer))?;
            device.end_command_buffer(self.buffer).or_fail_to("end recording")?;
            puffin::profile_scope!("device");
            let buffers = [self.buffer];
            let submission = vk::SubmitInfo::default().command_buffers(&buffers).signal_semaphores(signals);
            device.queue_submit(self.context.queue, &[submission], *self.done).or_fail_to("submit a frame")?;
            device.wait_for_fences(&[*self.done], true, u64::MAX).or_fail_to("finish a frame")?;
            device.reset_fences(&[*self.done]).or_fail_to("reset a fence")?;
            Ok(recorded)
        }
    }
}
