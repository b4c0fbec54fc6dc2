//! What the renderer promises a host: its errors, its memory, its timers and its motion vectors.

use std::cell::Cell;
use std::ffi::{CStr, c_char, c_void};
use std::sync::{Arc, Mutex};

use ash::vk::{self, Handle};
use glam::{UVec2, Vec2, Vec3};
use gpu_allocator::vulkan::{Allocator, AllocatorCreateDesc};
use gristle::gpu::Context;
use gristle_core::{Gore, Surroundings};
use gristle_render::{Error, Formats, Host, Pass, Renderer};

use crate::conventions::on_the_floor;
use crate::host::{Guest, HDR, Sight};
use crate::pictures::*;
use crate::*;

const D32: Option<vk::Format> = Some(vk::Format::D32_SFLOAT);
/// The calls that make an object from one description. They all have the same shape.
const MAKERS: [&CStr; 9] = [
    c"vkAllocateMemory",
    c"vkCreateBuffer",
    c"vkCreateImage",
    c"vkCreateImageView",
    c"vkCreateDescriptorPool",
    c"vkCreateQueryPool",
    c"vkCreateSampler",
    c"vkCreateShaderModule",
    c"vkCreatePipelineLayout",
];
type Maker = unsafe extern "system" fn(vk::Device, *const c_void, *const c_void, *mut u64) -> vk::Result;

thread_local! {
    /// The real instance and its loader.
    static REAL: Cell<Option<(vk::Instance, vk::PFN_vkGetInstanceProcAddr)>> = const { Cell::new(None) };
    /// The objects that have been made, and the number at which making one fails.
    static MADE: Cell<u32> = const { Cell::new(0) };
    static FAILS_AT: Cell<u32> = const { Cell::new(u32::MAX) };
}

/// # Safety
/// `T` must be the type of the function.
unsafe fn real<T: Copy>(name: &CStr) -> T {
    let (instance, load) = REAL.get().unwrap();
    // SAFETY: the caller's promise.
    unsafe { std::mem::transmute_copy(&load(instance, name.as_ptr()).unwrap()) }
}

unsafe extern "system" fn make<const N: usize>(
    device: vk::Device,
    info: *const c_void,
    callbacks: *const c_void,
    made: *mut u64,
) -> vk::Result {
    match MADE.replace(MADE.get() + 1) == FAILS_AT.get() {
        true => vk::Result::ERROR_OUT_OF_DEVICE_MEMORY,
        // SAFETY: the call goes on as it came.
        false => unsafe { real::<Maker>(MAKERS[N])(device, info, callbacks, made) },
    }
}

unsafe extern "system" fn untimed_families(
    device: vk::PhysicalDevice,
    count: *mut u32,
    families: *mut vk::QueueFamilyProperties,
) {
    // SAFETY: the call goes on as it came, and there are as many families as it says.
    unsafe {
        real::<vk::PFN_vkGetPhysicalDeviceQueueFamilyProperties>(c"vkGetPhysicalDeviceQueueFamilyProperties")(
            device, count, families,
        );
        (0..*count as usize)
            .filter(|_| !families.is_null())
            .for_each(|index| (*families.add(index)).timestamp_valid_bits = 0);
    }
}

unsafe extern "system" fn load_from_device(device: vk::Device, name: *const c_char) -> vk::PFN_vkVoidFunction {
    let makers: [Maker; 9] =
        [make::<0>, make::<1>, make::<2>, make::<3>, make::<4>, make::<5>, make::<6>, make::<7>, make::<8>];
    // SAFETY: Vulkan's names end in a zero, and each function is cast back to its own type.
    unsafe {
        match MAKERS.iter().position(|&maker| maker == CStr::from_ptr(name)) {
            Some(index) => Some(std::mem::transmute::<Maker, unsafe extern "system" fn()>(makers[index])),
            None => real::<vk::PFN_vkGetDeviceProcAddr>(c"vkGetDeviceProcAddr")(device, name),
        }
    }
}

unsafe extern "system" fn load(instance: vk::Instance, name: *const c_char) -> vk::PFN_vkVoidFunction {
    // SAFETY: as above.
    unsafe {
        match CStr::from_ptr(name).to_bytes() {
            b"vkGetDeviceProcAddr" => {
                std::mem::transmute::<vk::PFN_vkGetDeviceProcAddr, vk::PFN_vkVoidFunction>(load_from_device)
            }
            b"vkGetPhysicalDeviceQueueFamilyProperties" => std::mem::transmute::<
                vk::PFN_vkGetPhysicalDeviceQueueFamilyProperties,
                vk::PFN_vkVoidFunction,
            >(untimed_families),
            _ => REAL.get().unwrap().1(instance, name),
        }
    }
}

/// The context's device from raw handles, with a queue that has no timestamps, and with every object that is made counted.
fn watched(context: &Context) -> Host {
    REAL.set(Some((context.instance.raw.handle(), context.instance.entry.static_fn().get_instance_proc_addr)));
    let handles = [
        context.instance.raw.handle().as_raw(),
        context.physical_device.as_raw(),
        context.gpu.device.handle().as_raw(),
    ];
    // SAFETY: the handles are the context's, and the loader passes every call on.
    unsafe { Host::from_raw(load, handles, context.queue_family, context.features) }
}

/// Makes the first object that `attempt` asks for fail, then the second, and so on. Returns how many attempts failed.
fn fail_each_in_turn(mut attempt: impl FnMut() -> Result<(), Error>) -> u32 {
    let works = |&index: &u32| {
        FAILS_AT.set(MADE.get() + index);
        attempt().inspect_err(|error| assert!(matches!(error, Error::Device(_)), "{error}")).is_ok()
    };
    let failed = (0..).find(works).unwrap();
    FAILS_AT.set(u32::MAX);
    failed
}

#[test]
fn a_missing_feature_is_named() {
    validated(|context| {
        let mut features = context.features;
        features.synchronization2 = false;
        let host = Host::new(
            &context.instance.raw,
            context.physical_device,
            &context.gpu.device,
            context.queue_family,
            features,
        );
        // SAFETY: the handles are the context's.
        let refusal = unsafe { Renderer::new(&host, Formats::new(HDR, D32)) }.err().unwrap();
        assert_eq!(refusal.to_string(), "the device was created without synchronization2: enable that");
    });
}

#[test]
fn a_failed_allocation_anywhere_leaves_it_usable_and_a_steady_frame_makes_nothing() {
    let mut play = on_the_floor(3.0);
    validated(|context| {
        let host = watched(context);
        // SAFETY: the handles are the context's, and nothing is recorded.
        assert!(fail_each_in_turn(|| unsafe { Renderer::new(&host, Formats::new(HDR, None)) }.map(drop)) > 10);
        let (mut guest, sight) = (Guest::new(context, &host, Formats::new(HDR, D32)), Sight::default());
        let failures = fail_each_in_turn(|| {
            let outcome = guest.submit(&sight, &play.frame(1.0), &play.lens);
            guest.finish_oldest();
            outcome
        });
        let expected = Guest::plain(context).picture(&sight, &play.frame(1.0), &play.lens);
        assert!(failures > 8 && guest.picture(&sight, &play.frame(1.0), &play.lens) == expected);
        assert!(
            guest.renderer.timings().len() == 7
                && guest.renderer.timings().iter().all(|timing| timing.milliseconds.is_none())
        );

        // A body that spurts and walks, with a gut and gibs, at a capacity that is soon reached.
        play = staged(
            json!({"settings": {"max_stains": 64}, "bodies": [{"health": 20}], "events": [{"tear": {}}, {"walk": {"to": [0, 0, -9], "speed": 0.1}}]}),
            0.0,
        );
        let mut gore = Gore::new(&play.script.rules, play.script.rate, 0);
        gore.set_settings(&play.script.settings).unwrap();
        gore.tear_belly(play.bodies[0]);
        gore.throw_gibs([0.5, 1.0, 0.0], 6, 1.0, None).unwrap();
        let (mut steady, mut made, mut steady_steps) = (0, 0, 0);
        let mut drawn_memory = 0;
        for step in 0..2460 {
            play.world.step();
            let mut around = Surroundings::default();
            around.scenery = Some(play.world.terrain());
            let mut allocations = heap::count(|| gore.step(play.world.events(), play.world.figures(), around));
            // Blood that reaches new ground takes a tile for it.
            let has_grown = gore.blood_memory() != drawn_memory;
            if step % 30 == 0 {
                drawn_memory = gore.blood_memory();
                guest.picture(&Sight { size: [160, 90], ..sight }, &gore.frame(0.5), &play.lens);
                allocations += guest.allocations;
            }
            allocations *= u64::from(!has_grown);
            steady_steps += u32::from(step >= 2100 && !has_grown);
            (steady, made) = if step < 2100 { (0, MADE.get()) } else { (steady + allocations, made) };
        }
        assert!(guest.renderer.timings().len() >= 6 && steady_steps > 180, "{steady_steps}");
        assert_eq!((steady, MADE.get()), (0, made));
    });
}

#[test]
fn it_uses_the_host_s_allocator_and_gives_everything_back() {
    let play = on_the_floor(3.0);
    validated(|context| {
        let (instance, device, physical_device) =
            (context.instance.raw.clone(), context.gpu.device.clone(), context.physical_device);
        let desc = AllocatorCreateDesc {
            instance,
            device,
            physical_device,
            debug_settings: Default::default(),
            buffer_device_address: false,
            allocation_sizes: Default::default(),
        };
        let (allocator, mut host) = (Arc::new(Mutex::new(Allocator::new(&desc).unwrap())), context.host());
        host.allocator = Some(allocator.clone());
        let mut formats = Formats::new(HDR, D32);
        formats.motion = Some(vk::Format::R32G32_SFLOAT);
        let mut guest = Guest::new(context, &host, formats);
        guest.picture(&Sight::default(), &play.frame(1.0), &play.lens);
        let taken = || allocator.lock().unwrap().generate_report().total_allocated_bytes;
        // SAFETY: the handle is the context's.
        let limits = unsafe { context.instance.raw.get_physical_device_properties(physical_device) }.limits;
        // The allocator counts its padding too, which keeps buffers and images a granule apart.
        let padding = taken() - guest.renderer.memory();
        assert!(padding < 4096 + 4 * limits.buffer_image_granularity, "{padding}");
        assert!(taken() > u64::from(SIZE[0] * SIZE[1]) * 8, "{}", taken());
        drop(guest);
        assert_eq!(taken(), 0);
    });
}

/// Other tests build only the pipelines that they draw with.
#[test]
fn every_pipeline_of_every_kind_of_target_passes_validation() {
    let mut full = Formats::new(HDR, D32);
    full.receivers = true;
    full.shadow = D32;
    full.motion = Some(vk::Format::R16G16_SFLOAT);
    let mut multisampled = full;
    multisampled.samples = vk::SampleCountFlags::TYPE_4;
    validated(|context| {
        for (formats, has_dual_source) in [(full, true), (multisampled, false)] {
            let mut features = context.features;
            features.dual_src_blend &= has_dual_source;
            let device = &context.gpu.device;
            let host = gristle_render::Host::new(
                &context.instance.raw,
                context.physical_device,
                device,
                context.queue_family,
                features,
            );
            // SAFETY: the context outlives it, and it records nothing.
            drop(unsafe { Renderer::new(&host, formats) }.unwrap());
        }
    });
}

#[test]
fn motion_vectors_lead_back_to_where_each_thing_was() {
    let events = json!([{"tear": {}}, {"walk": {"to": [9, 0, 0], "speed": 1.2}}, {"t": 1.5, "gibs": {"at": [0.6, 1.4, 0], "count": 1, "speed": 0, "kind": "liver"}}]);
    let play = staged(json!({"bodies": [{"at": [-2.2, 0, 0], "yaw": 1.57}], "events": events}), 1.85);
    validated(|context| {
        let mut formats = Formats::new(HDR, D32);
        formats.motion = Some(vk::Format::R32G32_SFLOAT);
        let mut guest = Guest::new(context, &context.host(), formats);
        for (pass, flips_viewport) in [(Pass::Bodies, false), (Pass::Guts, true), (Pass::Gibs, false)] {
            let (passes, before) = ([pass], Vec3::new(1.0, 1.35, 2.05));
            // Returns each pixel's motion, in pixels.
            let mut look = |sight: Sight, blend| -> Vec<Vec2> {
                guest.submit(&sight, &play.frame(blend), &play.lens).unwrap();
                guest
                    .finish_oldest()
                    .1
                    .into_iter()
                    .map(|share| Vec2::from(share) * UVec2::from(SIZE).as_vec2())
                    .collect()
            };
            let sight =
                Sight { passes: &passes, flips_viewport, previous: Some((before, 1.0 / 60.0)), ..Sight::default() };
            let (now, then) =
                (look(sight, 1.0), look(Sight { eye: before, previous: Some((sight.eye, 1.0 / 60.0)), ..sight }, 0.0));
            let forward = look(Sight { forward_motion: true, ..sight }, 1.0);
            assert!(forward.iter().zip(&now).all(|(forward, back)| *forward == -*back), "{pass:?}");
            let moving: Vec<_> = (0..).zip(now).filter(|(_, motion)| *motion != Vec2::ZERO).collect();
            // The share of pixels that `scale` times their motion leads to a place where the thing was not.
            let [short, right, long] = [0.0, 1.0, 2.0].map(|scale| {
                let strays = moving.iter().filter(|&&(index, motion)| {
                    let at =
                        (UVec2::new(index % SIZE[0], index / SIZE[0]).as_vec2() + motion * scale).round().as_uvec2();
                    then.get((at.y * SIZE[0] + at.x) as usize).is_none_or(|&motion| motion == Vec2::ZERO)
                });
                strays.count() as f32 / moving.len() as f32
            });
            assert!(right < 0.15 && right < 0.4 * short.min(long), "{pass:?}: {short}, {right}, {long}");
        }
    });
}
