//! The renderer's own images. None keeps anything from one pass to the next.

use std::sync::Arc;

use ash::vk::{self, ImageUsageFlags as Use};
use gristle_vulkan::{Gpu, Image, ImageDesc};

use crate::Formats;
use crate::error::{Error, OrError};

// Every Vulkan device can render to and sample these.
pub(crate) const FIELD: vk::Format = vk::Format::R16G16B16A16_SFLOAT;
pub(crate) const LOCATED: vk::Format = vk::Format::R32G32B32A32_UINT;
pub(crate) const MASK: vk::Format = vk::Format::D16_UNORM;

/// Images as large as the target.
pub(crate) struct Scratch {
    pub size: [u32; 2],
    pub field: Image,
    pub field_surface: Image,
    pub located: Image,
    /// Depth, used to skip pixels before any shader runs. `field/mask.glsl` gives its values.
    pub mask: Image,
    /// The parts of the host's colour that are seen through the lens.
    pub picture: Image,
}

/// Single pixels to bind where the host has no image. Shaders ignore what they hold.
pub(crate) struct StandIns {
    pub receivers: Image,
    pub shadow: Image,
}

fn image(gpu: &Arc<Gpu>, desc: ImageDesc) -> Result<Image, Error> {
    // SAFETY: the formats are ones that every device has, or that `Host::check` checked, as it did the samples.
    // `Target::check` checked the size.
    unsafe { Image::new(gpu, desc) }.or_error()
}

impl Scratch {
    pub fn new(gpu: &Arc<Gpu>, formats: &Formats, size: [u32; 2]) -> Result<Self, Error> {
        let make = |format, usage| image(gpu, ImageDesc::new(format, size, usage));
        let drawn = Use::COLOR_ATTACHMENT | Use::SAMPLED;
        Ok(Self {
            size,
            field: make(FIELD, drawn)?,
            field_surface: make(FIELD, drawn)?,
            located: make(LOCATED, drawn)?,
            mask: make(MASK, Use::DEPTH_STENCIL_ATTACHMENT)?,
            picture: make(formats.color, drawn | Use::TRANSFER_DST)?,
        })
    }
}

impl StandIns {
    pub fn new(gpu: &Arc<Gpu>, formats: &Formats) -> Result<Self, Error> {
        let pixel = |format| ImageDesc::new(format, [1, 1], Use::SAMPLED | Use::COLOR_ATTACHMENT);
        let receivers = image(gpu, ImageDesc { samples: formats.samples, ..pixel(Formats::RECEIVERS) })?;
        Ok(Self { receivers, shadow: image(gpu, pixel(vk::Format::R8_UNORM))? })
    }
}
