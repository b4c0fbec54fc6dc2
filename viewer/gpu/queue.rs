//! Records and submits command buffers, of which two can be on their way at once.

use anyhow::Result;
use ash::vk;
use gristle_vulkan::{Check, Commands, Owned};

use super::Context;

/// The submissions that can be unfinished. Whatever the CPU writes for one, it must keep this many of.
pub const IN_FLIGHT: usize = 2;

struct Slot {
    pool: Owned<vk::CommandPool>,
    buffer: vk::CommandBuffer,
    done: Owned<vk::Fence>,
    is_running: bool,
}

/// Dropping it waits for all that it has submitted, so it must be dropped before whatever that uses.
pub struct Submitter<'a> {
    context: &'a Context,
    slots: Vec<Slot>,
    next: usize,
}

/// The semaphores of one submission.
#[derive(Clone, Copy, Default)]
pub struct Semaphores {
    /// Nothing of it runs until this is signalled.
    pub waits: Option<vk::Semaphore>,
    pub signals: Option<vk::Semaphore>,
}

impl Slot {
    fn new(context: &Context) -> Result<Self> {
        let gpu = &context.gpu;
        let info = vk::CommandPoolCreateInfo::default().queue_family_index(context.queue_family);
        // SAFETY: the objects are new, and the queue family is the device's.
        unsafe {
            let pool = gpu.own("create a command pool", |device| device.create_command_pool(&info, None))?;
            let info = vk::CommandBufferAllocateInfo::default().command_pool(*pool).command_buffer_count(1);
            let buffer = gpu.device.allocate_command_buffers(&info).or_fail_to("allocate a command buffer")?[0];
            let done =
                gpu.own("create a fence", |device| device.create_fence(&vk::FenceCreateInfo::default(), None))?;
            Ok(Self { pool, buffer, done, is_running: false })
        }
    }

    fn wait(&mut self, device: &ash::Device) -> Result<()> {
        if self.is_running {
            puffin::profile_scope!("device");
            // SAFETY: the fence has been submitted.
            unsafe {
                device.wait_for_fences(&[*self.done], true, u64::MAX).or_fail_to("finish a frame")?;
                self.is_running = false;
                device.reset_fences(&[*self.done]).or_fail_to("reset a fence")?;
            }
        }
        Ok(())
    }
}

impl<'a> Submitter<'a> {
    pub fn new(context: &'a Context) -> Result<Self> {
        Ok(Self { context, slots: (0..IN_FLIGHT).map(|_| Slot::new(context)).collect::<Result<_>>()?, next: 0 })
    }

    pub fn pool(&self) -> vk::CommandPool {
        *self.slots[self.next].pool
    }

    /// Waits until there is room for another submission, and returns which of the [`IN_FLIGHT`] places that will have.
    pub fn make_room(&mut self) -> Result<usize> {
        self.slots[self.next].wait(&self.context.gpu.device)?;
        Ok(self.next)
    }

    /// Waits until everything has run.
    pub fn wait(&mut self) -> Result<()> {
        self.slots.iter_mut().try_for_each(|slot| slot.wait(&self.context.gpu.device))
    }

    /// Submits what `record` records, and does not wait for it.
    ///
    /// # Safety
    /// `record` must keep the promise of [`Commands::new`], and the semaphores must be fit for their parts.
    pub unsafe fn submit<T>(
        &mut self,
        semaphores: Semaphores,
        record: impl FnOnce(Commands) -> Result<T>,
    ) -> Result<T> {
        let index = self.make_room()?;
        let slot = &mut self.slots[index];
        let device = &self.context.gpu.device;
        // SAFETY: this slot's last submission has been waited for, so its pool and its fence are free.
        let recorded = unsafe {
            device
                .reset_command_pool(*slot.pool, vk::CommandPoolResetFlags::empty())
                .or_fail_to("reset a command pool")?;
            let once = vk::CommandBufferBeginInfo::default().flags(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT);
            device.begin_command_buffer(slot.buffer, &once).or_fail_to("begin recording")?;
            let recorded = record(Commands::new(device, slot.buffer));
            device.end_command_buffer(slot.buffer).or_fail_to("end recording")?;
            let buffers = [slot.buffer];
            let stages = semaphores.waits.map(|_| vk::PipelineStageFlags::ALL_COMMANDS);
            let submission = vk::SubmitInfo::default()
                .command_buffers(&buffers)
                .wait_semaphores(semaphores.waits.as_slice())
                .wait_dst_stage_mask(stages.as_slice())
                .signal_semaphores(semaphores.signals.as_slice());
            // What was recorded before a failure may upload something that later frames count on.
            device.queue_submit(self.context.queue, &[submission], *slot.done).or_fail_to("submit a frame")?;
            recorded
        };
        slot.is_running = true;
        self.next = (index + 1) % IN_FLIGHT;
        recorded
    }

    /// Submits what `record` records, and waits until it has run.
    ///
    /// # Safety
    /// As for [`Self::submit`].
    pub unsafe fn run<T>(&mut self, record: impl FnOnce(Commands) -> Result<T>) -> Result<T> {
        // SAFETY: the caller's promise.
        let recorded = unsafe { self.submit(Semaphores::default(), record) };
        self.wait().and(recorded)
    }
}

impl Drop for Submitter<'_> {
    fn drop(&mut self) {
        // A device that is lost has finished too.
        _ = self.wait();
    }
}
