//! A host with any conventions, which draws a floor and has Gristle draw the rest.

use std::collections::VecDeque;

use ash::vk::{self, ImageUsageFlags as Use, PipelineStageFlags2 as Stage};
use glam::{DMat4, DVec3, Mat4, Vec2, Vec3};
use gristle::gpu::Context;
use gristle_core::{DepthDirection, Frame, Lamp, Lens, Light, Motion, UpAxis, View};
use gristle_render::{Error, Formats, Host, Pass, Renderer, Target, TargetImage};
use gristle_vulkan::{
    Bindings, Buffer, Commands, Depth, Image, ImageDesc, Memory, Owned, PipelineDesc, Tracked, Usage, VertexInput,
};
use image::RgbaImage;

use crate::pictures::SIZE;

pub const HDR: vk::Format = vk::Format::R16G16B16A16_SFLOAT;
pub const PASSES: [Pass; 7] =
    [Pass::Bodies, Pass::Stains, Pass::Skin, Pass::Guts, Pass::Gibs, Pass::Particles, Pass::Lens];

/// One of the shaders under `tests/shaders`.
pub fn shader(name: &str) -> &'static [u8] {
    const SHADERS: &[(&str, &[u8])] = include!("../shaders/spirv/index.rs");
    SHADERS.iter().find(|(known, _)| *known == name).unwrap().1
}

/// How a host sees one and the same scene.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub depth: DepthDirection,
    pub infinite: bool,
    pub orthographic: bool,
    /// How many times as far off it stands, with a lens as much longer.
    pub zoom: f32,
    /// Its view looks along +z.
    pub left_handed: bool,
    pub flips_viewport: bool,
    pub up: UpAxis,
    pub metres_per_unit: f32,
    /// Whether its view says what those two are.
    pub tells_its_space: bool,
    /// In pixels.
    pub jitter: Vec2,
    /// Where the scene's origin is.
    pub origin: Vec3,
    pub eye: Vec3,
    /// Where the eye was in the last frame, and how long ago.
    pub previous: Option<(Vec3, f32)>,
    pub forward_motion: bool,
    pub size: [u32; 2],
    /// The corner and the size of each view. With none, one fills the target.
    pub views: &'a [([i32; 2], [u32; 2])],
    /// The sun is in Gristle's own axes.
    pub light: Light<'a>,
    pub passes: &'a [Pass],
}

impl Default for Sight<'_> {
    fn default() -> Self {
        let mut light = Light::default();
        light.sun = [0.6; 3];
        Self {
            depth: DepthDirection::Forward,
            infinite: false,
            orthographic: false,
            zoom: 1.0,
            left_handed: false,
            flips_viewport: false,
            up: UpAxis::Y,
            metres_per_unit: 1.0,
            tells_its_space: true,
            jitter: Vec2::ZERO,
            origin: Vec3::ZERO,
            eye: Vec3::new(0.9, 1.3, 2.1),
            previous: None,
            forward_motion: false,
            size: SIZE,
            views: &[],
            light,
            passes: &PASSES,
        }
    }
}

impl Sight<'_> {
    fn host_from_scene(&self) -> DMat4 {
        let turn = DMat4::from_rotation_x(if self.up == UpAxis::Z { std::f64::consts::FRAC_PI_2 } else { 0.0 });
        DMat4::from_scale(DVec3::splat(1.0 / f64::from(self.metres_per_unit)))
            * turn
            * DMat4::from_translation(self.origin.as_dvec3())
    }

    /// The view and the projection from an eye, without jitter.
    pub fn matrices(&self, eye: Vec3, [width, height]: [u32; 2]) -> [Mat4; 2] {
        let (unit, aspect) = (1.0 / self.metres_per_unit, width as f32 / height.max(1) as f32);
        let target = Vec3::Y * 0.7;
        let (tangent, half) = (libm::tanf(0.35) / self.zoom, libm::tanf(0.35) * self.eye.distance(target) * unit);
        let mirror = Mat4::from_scale(Vec3::new(1.0, 1.0, if self.left_handed { -1.0 } else { 1.0 }));
        let looking = mirror
            * Mat4::from_scale(Vec3::splat(unit))
            * glam::camera::rh::view::look_at_mat4(target + (eye - target) * self.zoom, target, Vec3::Y);
        let (near, far) = (0.5 * unit * self.zoom, 20.0 * unit * self.zoom);
        let forward = match (self.orthographic, self.infinite) {
            (true, _) => {
                glam::camera::rh::proj::directx::orthographic(-half * aspect, half * aspect, -half, half, near, far)
            }
            (_, true) => {
                glam::camera::rh::proj::directx::perspective_infinite(2.0 * libm::atanf(tangent), aspect, near)
            }
            _ => glam::camera::rh::proj::directx::perspective(2.0 * libm::atanf(tangent), aspect, near, far),
        };
        let reverse = Mat4::from_translation(Vec3::Z) * Mat4::from_scale(Vec3::new(1.0, 1.0, -1.0));
        let flip = Mat4::from_scale(Vec3::new(1.0, if self.flips_viewport { 1.0 } else { -1.0 }, 1.0));
        let projection =
            flip * if self.depth == DepthDirection::Reversed { reverse * forward } else { forward } * mirror;
        [(looking.as_dmat4() * self.host_from_scene().inverse()).as_mat4(), projection]
    }

    /// The light on the floor at a point.
    fn floor_light(&self, point: Vec3) -> Vec3 {
        let spot = |lamp: &Lamp| {
            let offset = point - Vec3::from(lamp.position);
            let share = ((lamp.cone[1] - offset.angle_between(lamp.direction.into())) / (lamp.cone[1] - lamp.cone[0]))
                .clamp(0.0, 1.0);
            Vec3::from(lamp.color) * share / offset.length_squared()
        };
        let light = &self.light;
        let lit =
            (Vec3::from(light.sky) + Vec3::from(light.sun) * 0.8 + light.lamps.iter().map(spot).sum::<Vec3>()) * 0.4;
        light
            .fog
            .map_or(lit, |fog| Vec3::from(fog.color).lerp(lit, libm::expf(-fog.density * point.distance(self.eye))))
    }
}

/// A frame that has been submitted, with all that it uses.
struct Flight {
    frame: u64,
    done: Owned<vk::Fence>,
    size: [u32; 2],
    /// The picture in sRGB, and the motion vectors.
    downloads: [Buffer; 2],
    _kept: (Owned<vk::CommandPool>, Vec<Image>, Buffer),
}

pub struct Guest<'a> {
    context: &'a Context,
    pub renderer: Renderer,
    formats: Formats,
    floor: (Owned<vk::Pipeline>, Bindings),
    flights: VecDeque<Flight>,
    frame: u64,
    /// The heap allocations of the last call to the renderer.
    pub allocations: u64,
}

impl<'a> Guest<'a> {
    pub fn plain(context: &'a Context) -> Self {
        Self::new(context, &context.host(), Formats::new(HDR, Some(vk::Format::D32_SFLOAT)))
    }

    pub fn new(context: &'a Context, host: &Host, formats: Formats) -> Self {
        let bindings = Bindings::new(&context.gpu, &[]).unwrap();
        let attributes = vec![(vk::Format::R32G32B32_SFLOAT, 0), (vk::Format::R32G32B32_SFLOAT, 12)];
        let desc = PipelineDesc {
            vertex: shader("mesh.vert"),
            fragment: Some(shader("mesh.frag")),
            inputs: vec![VertexInput { stride: 24, rate: vk::VertexInputRate::VERTEX, attributes }],
            colors: vec![formats.color],
            depth: Depth::Write(formats.depth.unwrap()),
            samples: formats.samples,
            ..Default::default()
        };
        // SAFETY: the description fits the shaders, and every frame is waited for before this is dropped.
        let (floor, renderer) = unsafe {
            (desc.build(&bindings, vk::PipelineCache::null()).unwrap(), Renderer::new(host, formats).unwrap())
        };
        Self {
            context,
            renderer,
            formats,
            floor: (floor, bindings),
            flights: VecDeque::new(),
            frame: 0,
            allocations: 0,
        }
    }

    pub fn picture(&mut self, sight: &Sight, frame: &Frame, lens: &Lens) -> RgbaImage {
        self.submit(sight, frame, lens).unwrap();
        self.finish_oldest().0
    }

    pub fn in_flight(&self) -> usize {
        self.flights.len()
    }

    /// Waits for the oldest frame, and returns its picture and its motion vectors.
    pub fn finish_oldest(&mut self) -> (RgbaImage, Vec<[f32; 2]>) {
        let Flight { frame, done, size, downloads: [mut picture, mut motion], _kept } =
            self.flights.pop_front().unwrap();
        // SAFETY: the frame has been waited for, and so have all before it.
        unsafe {
            self.context.gpu.device.wait_for_fences(&[*done], true, u64::MAX).unwrap();
            self.allocations += crate::heap::count(|| self.renderer.retire(frame));
        }
        (
            RgbaImage::from_raw(size[0], size[1], picture.bytes().to_vec()).unwrap(),
            bytemuck::pod_collect_to_vec(motion.bytes()),
        )
    }

    /// Submits a frame to new images, with whatever the renderer recorded before any error.
    pub fn submit(&mut self, sight: &Sight, frame: &Frame, lens: &Lens) -> Result<(), Error> {
        let (gpu, formats, size) = (&self.context.gpu, self.formats, sight.size.map(|side| side.max(1)));
        let copied = Use::COLOR_ATTACHMENT | Use::TRANSFER_SRC | Use::TRANSFER_DST;
        let output = if formats.gamma_encoded { vk::Format::R8G8B8A8_UNORM } else { vk::Format::R8G8B8A8_SRGB };
        let one = vk::SampleCountFlags::TYPE_1;
        let images = [
            (formats.color, copied, formats.samples),
            (formats.depth.unwrap(), Use::DEPTH_STENCIL_ATTACHMENT | Use::SAMPLED, formats.samples),
            (vk::Format::R32G32_SFLOAT, copied, one),
            (formats.color, copied, one),
            (output, copied, one),
        ];
        let mut downloads = [4, 8].map(|bytes| {
            Buffer::new(gpu, (size[0] * size[1] * bytes) as usize, vk::BufferUsageFlags::TRANSFER_DST, Memory::Download)
                .unwrap()
        });
        let corners = floor(sight, formats.gamma_encoded);
        let vertices =
            Buffer::filled(gpu, [bytemuck::cast_slice(&corners)].into_iter(), vk::BufferUsageFlags::VERTEX_BUFFER)
                .unwrap();
        let whole: vk::Rect2D = vk::Extent2D { width: size[0], height: size[1] }.into();
        (self.frame, self.allocations) = (self.frame + 1, 0);
        // SAFETY: everything here is new, and is kept until its fence has been waited for.
        unsafe {
            let images = images.map(|(format, usage, samples)| {
                Image::new(gpu, ImageDesc { samples, ..ImageDesc::new(format, size, usage) }).unwrap()
            });
            let [mut color, mut depth, mut motion, mut resolved, mut output] = images.each_ref().map(Image::discarded);
            let pool =
                gpu.own("create a pool", |device| device.create_command_pool(&Default::default(), None)).unwrap();
            let done = gpu.own("create a fence", |device| device.create_fence(&Default::default(), None)).unwrap();
            let buffers = gpu
                .device
                .allocate_command_buffers(
                    &vk::CommandBufferAllocateInfo::default().command_pool(*pool).command_buffer_count(1),
                )
                .unwrap();
            gpu.device.begin_command_buffer(buffers[0], &Default::default()).unwrap();
            let commands = Commands::new(&gpu.device, buffers[0]);
            let (far, nearer) = if sight.depth == DepthDirection::Forward {
                (1.0, vk::CompareOp::LESS)
            } else {
                (0.0, vk::CompareOp::GREATER)
            };
            commands.prepare([(&mut color, Usage::COLOR), (&mut motion, Usage::COLOR), (&mut depth, Usage::DEPTH)]);
            commands.render(whole, [color.cleared(0.0)], Some(depth.cleared(far)), || {});
            commands.render(whole, [motion.cleared(0.0)], None, || {});
            let mut outcome = Ok(());
            for &([x, y], [width, height]) in
                sight.views.iter().chain(sight.views.is_empty().then_some(&([0; 2], sight.size)))
            {
                let area = vk::Rect2D { offset: vk::Offset2D { x, y }, extent: vk::Extent2D { width, height } };
                let view = view(sight, [width, height], lens);
                commands.prepare([(&mut color, Usage::COLOR), (&mut depth, Usage::DEPTH)]);
                commands.render(whole, [color.loaded()], Some(depth.loaded()), || {
                    if width * height > 0 {
                        let [view_from_world, clip_from_view] = [view.view_from_world, view.clip_from_view]
                            .map(|matrix| Mat4::from_cols_array_2d(&matrix).as_dmat4());
                        commands.bind_pipeline(*self.floor.0);
                        commands.set_viewport(area, sight.flips_viewport);
                        commands.set_front_face(true);
                        commands.set_depth_test(nearer);
                        commands.push(
                            &self.floor.1,
                            bytemuck::bytes_of(
                                &(clip_from_view * view_from_world * sight.host_from_scene()).as_mat4().to_cols_array(),
                            ),
                        );
                        commands.bind_vertices(0, vertices.handle(), 0);
                        commands.draw(corners.len() as u32, 0..1);
                    }
                });
                let lend = |image: &Tracked, index: usize| {
                    TargetImage::new(
                        image.image,
                        image.view,
                        image.format,
                        images[index].desc.usage,
                        image.usage.layout,
                    )
                };
                let mut target = Target::new(self.frame, sight.size, lend(&color, 0), Some(lend(&depth, 1)));
                (target.viewport, target.flip_y, target.motion) =
                    (area, sight.flips_viewport, formats.motion.map(|_| lend(&motion, 2)));
                self.allocations += crate::heap::count(|| {
                    outcome = self.renderer.record_passes(commands.buffer, &target, &view, frame, sight.passes)
                });
            }
            commands.prepare([
                (&mut color, Usage::COPIED_FROM),
                (&mut motion, Usage::COPIED_FROM),
                (&mut resolved, Usage::COPIED_TO),
                (&mut output, Usage::COPIED_TO),
            ]);
            commands.copy_image(&color, &resolved, whole, formats.samples != one);
            commands.prepare([(&mut resolved, Usage::COPIED_FROM)]);
            commands.blit(&resolved, size, &output, whole);
            commands.prepare([(&mut output, Usage::COPIED_FROM)]);
            [&output, &motion]
                .into_iter()
                .zip(&mut downloads)
                .for_each(|(image, buffer)| commands.copy_to_buffer(image, buffer.handle(), size));
            commands.fence_memory(Stage::ALL_TRANSFER, Stage::HOST);
            gpu.device.end_command_buffer(buffers[0]).unwrap();
            gpu.device
                .queue_submit(self.context.queue, &[vk::SubmitInfo::default().command_buffers(&buffers)], *done)
                .unwrap();
            self.flights.push_back(Flight {
                frame: self.frame,
                done,
                size,
                downloads,
                _kept: (pool, images.into(), vertices),
            });
            outcome
        }
    }
}

fn view<'a>(sight: &Sight<'a>, size: [u32; 2], lens: &'a Lens) -> View<'a> {
    let [view_from_world, projection] = sight.matrices(sight.eye, size);
    let jitter =
        Mat4::from_translation((sight.jitter * 2.0 / glam::UVec2::from(size).as_vec2().max(Vec2::ONE)).extend(0.0));
    let mut view = View::new(view_from_world.to_cols_array_2d(), (jitter * projection).to_cols_array_2d());
    view.depth = sight.depth;
    view.lens = Some(lens);
    if sight.tells_its_space {
        view.up = sight.up;
        view.metres_per_unit = sight.metres_per_unit;
    }
    view.light = sight.light;
    view.light.to_sun = sight.host_from_scene().as_mat4().transform_vector3(sight.light.to_sun.into()).into();
    view.forward_motion = sight.forward_motion;
    view.motion = sight.previous.map(|(eye, seconds)| {
        let [clip_from_world, previous_clip_from_world] =
            [sight.eye, eye].map(|eye| (projection * sight.matrices(eye, size)[0]).to_cols_array_2d());
        Motion { clip_from_world, previous_clip_from_world, seconds }
    });
    view
}

/// Each corner's place in the scene, and its light.
fn floor(sight: &Sight, gamma_encoded: bool) -> Vec<[[f32; 3]; 2]> {
    let corners = (0..1600).flat_map(|cell| {
        [[0, 0], [1, 0], [0, 1], [1, 0], [1, 1], [0, 1]]
            .map(|[x, z]| Vec3::new((cell % 40 + x - 20) as f32, 0.0, (cell / 40 + z - 20) as f32) * 0.15)
    });
    corners
        .map(|point| {
            [
                point,
                sight.floor_light(point).map(|light| if gamma_encoded { libm::powf(light, 1.0 / 2.2) } else { light }),
            ]
            .map(Into::into)
        })
        .collect()
}
