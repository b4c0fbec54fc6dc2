//! A camera, its light, and the images that it is drawn to.

use gristle_core::{DepthDirection, Fog, Lamp, Light, Motion, View};
use gristle_render::ash::vk::{self, Handle};
use gristle_render::{GBuffer, ShadowMap, Target, TargetImage};

use crate::pointers::{growable, matrix, read, read_all, read_optional};
use crate::results::Outcome;

/// A point or spot light, which falls off with the square of distance.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleLamp {
    /// Its sizeof.
    pub size: u32,
    /// Where it is.
    pub position: [f32; 3],
    /// Its colour from one metre away.
    pub color: [f32; 3],
    /// The distance at which it has faded to nothing.
    pub range: f32,
    /// The way that it shines. By default it shines every way.
    pub direction: [f32; 3],
    /// The radians off that direction at which it begins to fade, and at which it is gone.
    pub cone: [f32; 2],
}

/// The light on all that Gristle draws. Colours are linear: each is what a white matte surface that faces it would show.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleLight {
    /// Its sizeof.
    pub size: u32,
    /// The direction towards the sun.
    pub to_sun: [f32; 3],
    /// The sun's colour.
    pub sun: [f32; 3],
    /// Ambient light from above.
    pub sky: [f32; 3],
    /// Ambient light from below.
    pub ground: [f32; 3],
    /// The fog's colour.
    pub fog: [f32; 3],
    /// The fog's optical depth for each unit of distance.
    pub fog_density: f32,
    /// Multiplies all light, for a colour image that is already exposed. By default it is 1.
    pub exposure: f32,
    /// Point and spot lights. The first eight count.
    pub lamps: *const GristleLamp,
    /// How many lamps there are.
    pub lamp_count: usize,
}

/// What motion vectors are worked out from. Both matrices are without jitter.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleMotion {
    /// Its sizeof.
    pub size: u32,
    /// This frame's projection times its view matrix.
    pub clip_from_world: [f32; 16],
    /// The last frame's.
    pub previous_clip_from_world: [f32; 16],
    /// The seconds of game time between the two.
    pub seconds: f32,
    /// A flag to have the vectors run from where a surface was to where it is, and not the other way.
    pub is_forward: u32,
}

/// One camera.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleView {
    /// Its sizeof.
    pub size: u32,
    /// A flag for a projection in which 1 is near and 0 is far.
    pub has_reversed_depth: u32,
    /// The view matrix.
    pub view_from_world: [f32; 16],
    /// The projection, to Vulkan's clip space, with any jitter.
    pub clip_from_view: [f32; 16],
    /// Its light. By default there is a sun of 1, from 0.4, 0.8, 0.45, with 0.3 from above and 0.1 from below.
    pub light: *const GristleLight,
    /// How it has moved. If it is null, motion vectors are zero.
    pub motion: *const GristleMotion,
    /// A flag to leave out the blood on the lens, for any camera but the one that gristle_world_set_camera was given.
    pub has_clean_lens: u32,
    /// The metres from the camera within which gibs are hidden, as they should be while the player aims.
    pub aim_clearance: f32,
}

/// One of the game's images: a single 2D layer, with optimal tiling.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleImage {
    /// Its sizeof.
    pub size: u32,
    /// The view's VkFormat.
    pub format: u32,
    /// The VkImage.
    pub image: u64,
    /// A VkImageView of it. That of a depth image has the depth aspect only.
    pub view: u64,
    /// The VkImageUsageFlags that it was created with.
    pub usage: u32,
    /// The VkImageLayout that it is in when Gristle's commands begin.
    pub layout: u32,
    /// The one that they leave it in. By default it is the same.
    pub layout_after: u32,
    /// Leave it 0. It fills what would be padding, so that the size tells when a field has been added.
    pub reserved: u32,
}

/// The sun's shadow map.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleShadowMap {
    /// Its sizeof.
    pub size: u32,
    /// A flag for a projection in which 1 is near and 0 is far.
    pub has_reversed_depth: u32,
    /// A depth image of one sample, with sampled usage. It is drawn to whole, with a viewport of positive height.
    pub image: *const GristleImage,
    /// Its width and height.
    pub extent: [u32; 2],
    /// The sun's view matrix.
    pub view_from_world: [f32; 16],
    /// The sun's projection.
    pub clip_from_view: [f32; 16],
}

/// Where one view is drawn. An image that the renderer was not made for is null.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleTarget {
    /// Its sizeof.
    pub size: u32,
    /// A flag for a game that draws with a viewport of negative height.
    pub flips_y: u32,
    /// The game's number for this frame. Later frames have greater ones, and the views of a frame share one.
    pub frame: u64,
    /// The width and height of every image but the shadow map.
    pub extent: [u32; 2],
    /// The left, top, width and height of the part that the view fills. By default it fills all.
    pub viewport: [u32; 4],
    /// The lit scene, with colour attachment usage. Without transfer source usage too, blood on the lens is flat.
    pub color: *const GristleImage,
    /// The scene's depth, with depth attachment and sampled usage.
    pub depth: *const GristleImage,
    /// Each pixel's receiver, as VK_FORMAT_R32_UINT, with colour attachment and sampled usage. 0 is the fixed level, and all ones
    /// take no blood. Without it, capsules keep stains off bodies.
    pub receivers: *const GristleImage,
    /// The motion vectors, in shares of the viewport, with colour attachment usage.
    pub motion: *const GristleImage,
    /// A G-buffer's albedo, for the stains and skin passes.
    pub albedo: *const GristleImage,
    /// Its normals.
    pub normal: *const GristleImage,
    /// Its third image, if it has one.
    pub material: *const GristleImage,
    /// The shadow map. It may be null, and blood then takes its brightness from what is beneath it.
    pub shadow: *const GristleShadowMap,
}

growable!(GristleLamp, GristleLight, GristleMotion, GristleView, GristleImage, GristleShadowMap, GristleTarget);

fn direction(is_reversed: u32) -> DepthDirection {
    if is_reversed == 0 { DepthDirection::Forward } else { DepthDirection::Reversed }
}

impl GristleLight {
    unsafe fn light<'a>(&self, lamps: &'a mut Vec<Lamp>) -> Outcome<Light<'a>> {
        lamps.clear();
        lamps.extend(read_all(self.lamps, self.lamp_count, "lamps")?.into_iter().map(|own| {
            let lamp = Lamp::point(own.position, own.color, own.range);
            if own.direction == [0.0; 3] { lamp } else { lamp.spot(own.direction, own.cone) }
        }));
        let mut light = Light::default();
        light.to_sun = self.to_sun;
        light.sun = self.sun;
        light.sky = self.sky;
        light.ground = self.ground;
        light.fog = (self.fog_density != 0.0).then(|| Fog::new(self.fog, self.fog_density));
        light.exposure = if self.exposure == 0.0 { 1.0 } else { self.exposure };
        light.lamps = lamps;
        Ok(light)
    }
}

impl GristleView {
    pub(crate) unsafe fn view<'a>(&self, lamps: &'a mut Vec<Lamp>) -> Outcome<View<'a>> {
        let mut view = View::new(matrix(self.view_from_world), matrix(self.clip_from_view));
        view.depth = direction(self.has_reversed_depth);
        view.aim_clearance = self.aim_clearance;
        if let Some(light) = read_optional(self.light, "light")? {
            view.light = light.light(lamps)?;
        }
        if let Some(own) = read_optional(self.motion, "motion")? {
            view.forward_motion = own.is_forward != 0;
            view.motion = Some(Motion {
                clip_from_world: matrix(own.clip_from_world),
                previous_clip_from_world: matrix(own.previous_clip_from_world),
                seconds: own.seconds,
            });
        }
        Ok(view)
    }
}

pub(crate) fn format(number: u32) -> vk::Format {
    vk::Format::from_raw(number as i32)
}

impl From<GristleImage> for TargetImage {
    fn from(own: GristleImage) -> Self {
        let [before, after] = [own.layout, own.layout_after].map(|layout| vk::ImageLayout::from_raw(layout as i32));
        let usage = vk::ImageUsageFlags::from_raw(own.usage);
        let mut image =
            Self::new(Handle::from_raw(own.image), Handle::from_raw(own.view), format(own.format), usage, before);
        if own.layout_after != 0 {
            image.layout_after = after;
        }
        image
    }
}

impl GristleTarget {
    pub(crate) unsafe fn target(&self) -> Outcome<Target> {
        let optional =
            |image, name| read_optional::<GristleImage>(image, name).map(|image| image.map(TargetImage::from));
        let mut target =
            Target::new(self.frame, self.extent, read(self.color, "color")?.into(), optional(self.depth, "depth")?);
        target.flip_y = self.flips_y != 0;
        target.receivers = optional(self.receivers, "receivers")?;
        target.motion = optional(self.motion, "motion")?;
        if let Some(albedo) = optional(self.albedo, "albedo")? {
            let mut gbuffer = GBuffer::new(albedo, read(self.normal, "normal")?.into());
            gbuffer.material = optional(self.material, "material")?;
            target.gbuffer = Some(gbuffer);
        }
        if let Some(own) = read_optional(self.shadow, "shadow")? {
            let image = read(own.image, "shadow->image")?.into();
            let mut map = ShadowMap::new(image, own.extent, matrix(own.view_from_world), matrix(own.clip_from_view));
            map.depth = direction(own.has_reversed_depth);
            target.shadow = Some(map);
        }
        if self.viewport != [0; 4] {
            let [left, top, width, height] = self.viewport;
            target.viewport = vk::Rect2D {
                offset: vk::Offset2D { x: left as i32, y: top as i32 },
                extent: vk::Extent2D { width, height },
            };
        }
        Ok(target)
    }
}
