//! wgpu's textures, lent to Gristle's passes.

use bevy::render::renderer::RenderAdapter;
use gristle_render::TargetImage;
use gristle_render::ash::vk::{self, ImageLayout, ImageUsageFlags};
use wgpu::hal::api::Vulkan;
use wgpu::{CommandEncoder, TextureUsages, TextureUses, TextureView};

/// What a texture is used as, before and after Gristle's commands.
#[derive(Clone, Copy)]
pub(super) enum Role {
    Color,
    Depth,
    ShadowMap,
}

impl Role {
    /// Its name in wgpu, and the layout that wgpu gives it.
    fn state(self) -> (TextureUses, ImageLayout) {
        match self {
            Self::Color => (TextureUses::COLOR_TARGET, ImageLayout::COLOR_ATTACHMENT_OPTIMAL),
            Self::Depth => (TextureUses::DEPTH_STENCIL_WRITE, ImageLayout::DEPTH_STENCIL_ATTACHMENT_OPTIMAL),
            Self::ShadowMap => (TextureUses::RESOURCE, ImageLayout::DEPTH_STENCIL_READ_ONLY_OPTIMAL),
        }
    }
}

pub(super) fn format_of(view: &TextureView, adapter: &RenderAdapter) -> Option<vk::Format> {
    // SAFETY: it only asks for a name.
    Some(unsafe { adapter.as_hal::<Vulkan>() }?.texture_format_as_raw(view.texture().format()))
}

/// Has wgpu put a texture in the layout of its role, and describes it as it then is. The caller keeps the view alive until the
/// device has finished with it.
pub(super) fn lend(
    view: &TextureView,
    role: Role,
    adapter: &RenderAdapter,
    encoder: &mut CommandEncoder,
) -> Option<TargetImage> {
    let texture = view.texture();
    let (state, layout) = role.state();
    encoder
        .transition_resources([].into_iter(), [wgpu::TextureTransition { texture, selector: None, state }].into_iter());
    let attachment = match role {
        Role::Color => ImageUsageFlags::COLOR_ATTACHMENT,
        Role::Depth | Role::ShadowMap => ImageUsageFlags::DEPTH_STENCIL_ATTACHMENT,
    };
    let usages = [
        (TextureUsages::RENDER_ATTACHMENT, attachment),
        (TextureUsages::TEXTURE_BINDING, ImageUsageFlags::SAMPLED),
        (TextureUsages::COPY_SRC, ImageUsageFlags::TRANSFER_SRC),
    ];
    let usages = usages.into_iter().filter(|(own, _)| texture.usage().contains(*own));
    let usage = usages.fold(ImageUsageFlags::empty(), |all, (_, usage)| all | usage);
    // Each of these holds a lock of wgpu's until the end of its statement, which must not be taken twice.
    // SAFETY: the handle is only copied, and nothing is destroyed through it.
    let image = unsafe { texture.as_hal::<Vulkan>()?.raw_handle() };
    // SAFETY: the same.
    let raw_view = unsafe { view.as_hal::<Vulkan>()?.raw_handle() };
    Some(TargetImage::new(image, raw_view, format_of(view, adapter)?, usage, layout))
}
