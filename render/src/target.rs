//! The host's images for one view of one frame.

use ash::vk::{self, ImageUsageFlags as Use};
use gristle_core::staging::Viewport;
use gristle_core::staging::layout::TileRun;
use gristle_core::{DepthDirection, Matrix};
use gristle_vulkan::{Tracked, Usage};

use crate::error::{Error, ensure};
use crate::{Formats, GBuffer, Pass};

/// One of the host's images: a single 2D layer, created with optimal tiling.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TargetImage {
    /// The image.
    pub image: vk::Image,
    /// A view of it. That of a depth image has the depth aspect only.
    pub view: vk::ImageView,
    /// The view's format.
    pub format: vk::Format,
    /// The usage that it was created with.
    pub usage: Use,
    /// The layout that it is in when the recorded commands begin.
    pub layout_before: vk::ImageLayout,
    /// The layout that they leave it in.
    pub layout_after: vk::ImageLayout,
    /// The stages in which the host's commands use it, before and after the recorded ones, its own barriers included. It
    /// starts as `ALL_COMMANDS`, which is always right. Fewer let a card overlap more of the host's work with Gristle's.
    pub host_stages: vk::PipelineStageFlags2,
}

impl TargetImage {
    /// An image that is left in the layout that it came in.
    pub fn new(image: vk::Image, view: vk::ImageView, format: vk::Format, usage: Use, layout: vk::ImageLayout) -> Self {
        let host_stages = vk::PipelineStageFlags2::ALL_COMMANDS;
        Self { image, view, format, usage, layout_before: layout, layout_after: layout, host_stages }
    }

    pub(crate) fn tracked(&self) -> Tracked {
        let usage = Usage::anything_in(self.layout_before, self.host_stages);
        Tracked { image: self.image, view: self.view, format: self.format, usage }
    }

    pub(crate) fn usage_after(&self) -> Usage {
        Usage::anything_in(self.layout_after, self.host_stages)
    }

    fn check(&self, name: &str, format: Option<vk::Format>, needed: Use) -> Result<(), Error> {
        ensure(
            self.usage.contains(needed),
            format_args!("the {name} image was created without the usage {:?}", needed & !self.usage),
        )?;
        let wrong = format_args!("the {name} image is {:?}, but the renderer was built for {format:?}", self.format);
        ensure(Some(self.format) == format, wrong)?;
        let null = self.image == vk::Image::null() || self.view == vk::ImageView::null();
        ensure(!null, format_args!("the {name} image, or its view, is null"))?;
        ensure(!self.host_stages.is_empty(), format_args!("the {name} image's `host_stages` is empty"))?;
        let undefined = [self.layout_before, self.layout_after].contains(&vk::ImageLayout::UNDEFINED);
        ensure(!undefined, format_args!("the {name} image's layouts must not be UNDEFINED: it is drawn over"))
    }
}

/// The sun's shadow map.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ShadowMap {
    /// A depth image of one sample, with `SAMPLED` usage.
    pub image: TargetImage,
    /// Its width and height. It is drawn to whole, with a viewport of positive height.
    pub size: [u32; 2],
    /// The sun's view matrix, from the host's world.
    pub view_from_world: Matrix,
    /// The sun's projection.
    pub clip_from_view: Matrix,
    /// Which way that runs depth.
    pub depth: DepthDirection,
}

impl ShadowMap {
    /// A map with forward depth.
    pub fn new(image: TargetImage, size: [u32; 2], view_from_world: Matrix, clip_from_view: Matrix) -> Self {
        Self { image, size, view_from_world, clip_from_view, depth: DepthDirection::Forward }
    }
}

/// Where one view is drawn.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Target {
    /// The host's number for this frame. Later frames have greater ones, and the views of a frame share one.
    pub frame: u64,
    /// The width and height of every image but the shadow map.
    pub size: [u32; 2],
    /// The lit scene. It needs `COLOR_ATTACHMENT` usage. Without `TRANSFER_SRC` too, the lens is blended flat, and skin is
    /// not told by its colour.
    pub color: TargetImage,
    /// The scene's depth. It needs `DEPTH_STENCIL_ATTACHMENT` and `SAMPLED` usage.
    pub depth: Option<TargetImage>,
    /// Each pixel's [`Receiver`](gristle_core::Receiver), in [`Formats::RECEIVERS`]. It needs `SAMPLED` usage, and
    /// `COLOR_ATTACHMENT` for the bodies and interior passes. Without it, capsules keep stains off bodies.
    pub receivers: Option<TargetImage>,
    /// Where the bodies, interior, guts and gibs passes write the way from each pixel to where its surface was in the last frame, in
    /// shares of the viewport's width and height, with y down the image. It needs `COLOR_ATTACHMENT` usage.
    pub motion: Option<TargetImage>,
    /// A deferred host's G-buffer, as [`Formats::gbuffer`] describes it. Only the stains and skin passes need it.
    pub gbuffer: Option<GBuffer>,
    /// Without it, blood takes its brightness from what is beneath it.
    pub shadow: Option<ShadowMap>,
    /// The part of the images that the view fills, with depths from 0 to 1.
    pub viewport: vk::Rect2D,
    /// Whether the host draws with a viewport of negative height.
    pub flip_y: bool,
}

impl Target {
    /// A view that fills its images.
    pub fn new(frame: u64, size: [u32; 2], color: TargetImage, depth: Option<TargetImage>) -> Self {
        Self {
            frame,
            size,
            color,
            depth,
            receivers: None,
            motion: None,
            gbuffer: None,
            shadow: None,
            viewport: whole(size),
            flip_y: false,
        }
    }

    pub(crate) fn gbuffer_images(&self) -> [Option<TargetImage>; 3] {
        self.gbuffer.map_or([None; 3], |gbuffer| [Some(gbuffer.albedo), Some(gbuffer.normal), gbuffer.material])
    }

    pub(crate) fn check(&self, formats: &Formats, largest: u32, passes: &[Pass]) -> Result<(), Error> {
        self.color.check("colour", Some(formats.color), Use::COLOR_ATTACHMENT)?;
        let with = |is_user: fn(Pass) -> bool, usage| {
            if passes.iter().copied().any(is_user) { Use::SAMPLED | usage } else { Use::SAMPLED }
        };
        let expected = [
            ("depth", self.depth, formats.depth, Use::SAMPLED | Use::DEPTH_STENCIL_ATTACHMENT),
            (
                "receiver",
                self.receivers,
                formats.receivers.then_some(Formats::RECEIVERS),
                with(Pass::draws_meshes, Use::COLOR_ATTACHMENT),
            ),
            ("motion", self.motion, formats.motion, Use::COLOR_ATTACHMENT),
        ];
        let is_painted = self.gbuffer.is_some() || passes.iter().any(|pass| matches!(pass, Pass::Stains | Pass::Skin));
        let gbuffer_formats = formats.gbuffer.filter(|_| is_painted).map_or([None; 3], |gbuffer| gbuffer.images());
        let gbuffer =
            ["G-buffer albedo", "G-buffer normal", "G-buffer material"].into_iter().zip(self.gbuffer_images());
        let gbuffer =
            gbuffer.zip(gbuffer_formats).map(|((name, image), format)| (name, image, format, Use::COLOR_ATTACHMENT));
        for (name, image, format, usage) in expected.into_iter().chain(gbuffer) {
            ensure(
                image.is_some() || format.is_none(),
                format_args!("the target has no {name} image, but the renderer was built for one"),
            )?;
            image.map_or(Ok(()), |image| image.check(name, format, usage))?;
        }
        if let Some(shadow) = &self.shadow {
            shadow.image.check(
                "shadow",
                formats.shadow.or(Some(shadow.image.format)),
                with(Pass::casts_shadows, Use::DEPTH_STENCIL_ATTACHMENT),
            )?;
            ensure(
                shadow.size.iter().all(|side| (1..=largest).contains(side)),
                "the shadow map's size is 0, or more than the device allows",
            )?;
        }
        ensure(
            self.size.iter().all(|&side| side <= largest),
            format_args!("the target is larger than the limit of {largest} pixels a side"),
        )?;
        let vk::Rect2D { offset, extent } = self.viewport;
        let fits =
            |start: i32, length: u32, side: u32| start >= 0 && i64::from(start) + i64::from(length) <= side.into();
        let inside = fits(offset.x, extent.width, self.size[0]) && fits(offset.y, extent.height, self.size[1]);
        ensure(inside, "the viewport reaches outside the target")
    }
}

pub(crate) fn whole([width, height]: [u32; 2]) -> vk::Rect2D {
    vk::Extent2D { width, height }.into()
}

pub(crate) fn area(TileRun { rect: [left, top, right, bottom] }: TileRun) -> vk::Rect2D {
    let extent = vk::Extent2D { width: (right - left).into(), height: (bottom - top).into() };
    vk::Rect2D { offset: vk::Offset2D { x: left.into(), y: top.into() }, extent }
}

/// `area` must be within 65,535 pixels of the origin.
pub(crate) fn viewport(vk::Rect2D { offset, extent }: vk::Rect2D, flipped: bool) -> Viewport {
    let (left, top) = (offset.x as u16, offset.y as u16);
    Viewport { rect: [left, top, left + extent.width as u16, top + extent.height as u16], flipped }
}
