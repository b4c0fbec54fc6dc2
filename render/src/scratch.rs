//! The renderer's own images. None keeps anything from one pass to the next.

use std::sync::Arc;

use ash::vk::{self, ImageUsageFlags as Use};
use gristle_vulkan::{Gpu, Image, ImageDesc, Tracked, Usage};

use crate::Formats;
use crate::error::{Error, OrError};
use crate::target::whole;

// Every Vulkan device can render to and sample these.
pub(crate) const FIELD: vk::Format = vk::Format::R16G16B16A16_SFLOAT;
pub(crate) const LOCATED: vk::Format = vk::Format::R32G32B32A32_UINT;
pub(crate) const MASK: vk::Format = vk::Format::D16_UNORM;

/// Images as large as the target, which share two blocks of memory.
///
/// | Block | Stains | Skin | Lens |
/// |---|---|---|---|
/// | First | `field` | `skin_picture`, then `field` | `field` |
/// | Second | `field_surface` and `picture` | `located` | `picture` |
pub(crate) struct Scratch {
    pub size: [u32; 2],
    field: Image,
    field_surface: Image,
    located: Image,
    mask: Image,
    picture: Image,
    skin_picture: Image,
}

/// The scratch images within one pass.
pub(crate) struct ScratchImages {
    pub field: Tracked,
    pub field_surface: Tracked,
    pub located: Tracked,
    /// Depth, used to skip pixels before any shader runs. `field/mask.glsl` gives its values.
    pub mask: Tracked,
    /// The parts of the host's colour that are mirrored in pools, or seen through the lens.
    pub picture: Tracked,
    /// The parts of it by whose colour skin is told.
    pub skin_picture: Tracked,
    /// All of each.
    pub area: vk::Rect2D,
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
        let drawn = |format| ImageDesc::new(format, size, Use::COLOR_ATTACHMENT | Use::SAMPLED);
        // Some drivers resolve by drawing, which needs an attachment.
        let copied = ImageDesc::new(formats.color, size, Use::COLOR_ATTACHMENT | Use::SAMPLED | Use::TRANSFER_DST);
        // SAFETY: as in `image`, and these all hold colour.
        let ([field, skin_picture], [located, field_surface, picture]) = unsafe {
            (
                Image::taking_turns(gpu, [(0, drawn(FIELD)), (1, copied)]).or_error()?,
                Image::taking_turns(gpu, [(0, drawn(LOCATED)), (1, drawn(FIELD)), (1, copied)]).or_error()?,
            )
        };
        let mask = image(gpu, ImageDesc::new(MASK, size, Use::DEPTH_STENCIL_ATTACHMENT))?;
        Ok(Self { size, field, field_surface, located, mask, picture, skin_picture })
    }

    /// The images as a pass finds them. The first use of each waits for whatever last used its memory.
    pub fn images(&self) -> ScratchImages {
        let spent = Usage::spent(&[Usage::COLOR, Usage::SHADED, Usage::COPIED_TO]);
        ScratchImages {
            field: self.field.tracked(spent),
            field_surface: self.field_surface.tracked(spent),
            located: self.located.tracked(spent),
            mask: self.mask.tracked(Usage::spent(&[Usage::DEPTH])),
            picture: self.picture.tracked(spent),
            skin_picture: self.skin_picture.tracked(spent),
            area: whole(self.size),
        }
    }
}

impl StandIns {
    pub fn new(gpu: &Arc<Gpu>, formats: &Formats) -> Result<Self, Error> {
        let pixel = |format| ImageDesc::new(format, [1, 1], Use::SAMPLED | Use::COLOR_ATTACHMENT);
        let receivers = image(gpu, ImageDesc { samples: formats.samples, ..pixel(Formats::RECEIVERS) })?;
        Ok(Self { receivers, shadow: image(gpu, pixel(vk::Format::R8_UNORM))? })
    }
}
