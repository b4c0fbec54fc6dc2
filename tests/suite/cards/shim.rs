//! A layer between the program and the Vulkan loader. It passes the software device off as another kind, counts calls,
//! and makes them fail. Its state is each thread's own, as a test's device is.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::{CStr, c_char, c_void};

use ash::vk::{self, Handle, MemoryPropertyFlags as Property};

/// What the device claims to be.
#[derive(Clone, Copy, Default)]
pub struct Disguise {
    /// A discrete card, with [`HEAPS`].
    pub is_card: bool,
    /// It has Vulkan 1.2, and so none of the functions of 1.3 under their own names.
    pub is_1_2: bool,
    pub lacks: Option<&'static CStr>,
    /// Its texel buffers are too short to reach a view's bones.
    pub has_few_texels: bool,
    /// Shaders and pipelines are only counted, and nothing is drawn, which makes a renderer quick to build.
    pub draws_nothing: bool,
}

impl Disguise {
    pub const CARD: Self =
        Self { is_card: true, is_1_2: false, lacks: None, has_few_texels: false, draws_nothing: false };
}

/// A card's own memory, the system's, and the little of the card's that the CPU can write. Each has one memory type.
pub const HEAPS: [u64; 3] = [8 << 30, 16 << 30, 256 << 20];

#[derive(Default)]
pub struct State {
    disguise: Disguise,
    real: BTreeMap<&'static str, unsafe extern "system" fn()>,
    pub calls: BTreeMap<&'static str, u32>,
    /// The calls that create, allocate, bind or map which are to succeed before one fails.
    pub fails_after: Option<u32>,
    /// The call that did.
    pub failed: Option<&'static str>,
    pub is_lost: bool,
    /// The shaders and pipelines that were only counted, less those destroyed.
    pub stand_ins: i64,
    /// The bytes that have ever been allocated from each of [`HEAPS`].
    pub allocated: [u64; 3],
}

thread_local! {
    pub static STATE: RefCell<State> = RefCell::default();
}

pub fn entry(disguise: Disguise) -> ash::Entry {
    // The library must stay loaded.
    let loader = Box::leak(Box::new(gristle::gpu::loader().unwrap()));
    STATE.set(State { disguise, ..State::default() });
    // SAFETY: the pointer is called only as the type that it came as, and the shim passes every call on to the loader.
    unsafe {
        let real = std::mem::transmute::<vk::PFN_vkGetInstanceProcAddr, unsafe extern "system" fn()>(
            loader.static_fn().get_instance_proc_addr,
        );
        STATE.with_borrow_mut(|state| state.real.insert("vkGetInstanceProcAddr", real));
        ash::Entry::from_static_fn(ash::StaticFn { get_instance_proc_addr })
    }
}

fn disguise() -> Disguise {
    STATE.with_borrow(|state| state.disguise)
}

/// Counts a call, and returns the loader's function.
///
/// # Safety
/// `F` must be that function's type.
unsafe fn real<F: Copy>(name: &'static str) -> F {
    STATE.with_borrow_mut(|state| {
        *state.calls.entry(name).or_default() += 1;
        // SAFETY: the caller's promise.
        unsafe { std::mem::transmute_copy(&state.real[name]) }
    })
}

/// Makes a call, unless it is the one that is to fail.
fn fallibly(name: &'static str, call: impl FnOnce() -> vk::Result) -> vk::Result {
    let fails = STATE.with_borrow_mut(|state| {
        let fails = state.fails_after == Some(0);
        state.fails_after = state.fails_after.and_then(|left| left.checked_sub(1));
        state.failed = state.failed.or(fails.then_some(name));
        fails
    });
    if fails { vk::Result::ERROR_OUT_OF_DEVICE_MEMORY } else { call() }
}

/// # Safety
/// `handle` must be writable.
unsafe fn stand_in<T: Handle>(handle: *mut T) -> vk::Result {
    STATE.with_borrow_mut(|state| state.stand_ins += 1);
    // SAFETY: the caller's promise.
    unsafe { handle.write(T::from_raw(1)) };
    vk::Result::SUCCESS
}

unsafe extern "system" fn get_instance_proc_addr(
    instance: vk::Instance,
    name: *const c_char,
) -> vk::PFN_vkVoidFunction {
    // SAFETY: the arguments are the caller's.
    unsafe {
        wrapped(CStr::from_ptr(name), real::<vk::PFN_vkGetInstanceProcAddr>("vkGetInstanceProcAddr")(instance, name)?)
    }
}

type Pointer = *mut c_void;

/// The shim's function of a name, or else the loader's.
fn wrapped(name: &CStr, function: unsafe extern "system" fn()) -> vk::PFN_vkVoidFunction {
    /// Puts `$body` in place of each of some functions that have one signature. `$real` is the loader's, and `$called` its name.
    macro_rules! shim {
        ([$($name:literal),*] $signature:tt -> $result:ty, |$real:ident, $called:ident| $body:expr) => {
            $(shim!($name $signature -> $result, |$real, $called| $body);)*
        };
        ($name:literal ($($argument:ident: $type:ty),*) -> $result:ty, |$real:ident, $called:ident| $body:expr) => {
            if name.to_bytes() == $name.as_bytes() {
                type Function = unsafe extern "system" fn($($type),*) -> $result;
                unsafe extern "system" fn shim($($argument: $type),*) -> $result {
                    let $called = $name;
                    // SAFETY: the signature is the function's own, and the pointers are as its caller promises.
                    unsafe {
                        let $real = real::<Function>($called);
                        $body
                    }
                }
                STATE.with_borrow_mut(|state| state.real.insert($name, function));
                // SAFETY: Vulkan hands out every function as this type.
                return Some(unsafe { std::mem::transmute::<Function, unsafe extern "system" fn()>(shim) });
            }
        };
    }

    const OF_1_3: [&CStr; 6] = [
        c"vkCmdBeginRendering",
        c"vkCmdEndRendering",
        c"vkCmdPipelineBarrier2",
        c"vkCmdWriteTimestamp2",
        c"vkCmdSetFrontFace",
        c"vkCmdSetDepthCompareOp",
    ];
    if disguise().is_1_2 && OF_1_3.contains(&name) {
        return None;
    }
    shim!("vkGetDeviceProcAddr"(device: vk::Device, name: *const c_char) -> vk::PFN_vkVoidFunction, |real, _called| {
        wrapped(CStr::from_ptr(name), real(device, name)?)
    });

    // What the device is.
    shim!("vkCreateInstance"(info: *const vk::InstanceCreateInfo, hooks: Pointer, made: Pointer) -> vk::Result, |real, _called| {
        // The validation layer then holds every call to that version.
        let older = (*(*info).p_application_info).api_version(vk::API_VERSION_1_2);
        real(&if disguise().is_1_2 { (*info).application_info(&older) } else { *info }, hooks, made)
    });
    shim!("vkGetPhysicalDeviceProperties"(device: Pointer, all: *mut vk::PhysicalDeviceProperties) -> (), |real, _called| {
        real(device, all);
        if disguise().is_card {
            (*all).device_type = vk::PhysicalDeviceType::DISCRETE_GPU;
        }
        if disguise().has_few_texels {
            (*all).limits.max_texel_buffer_elements = 16;
        }
        if disguise().is_1_2 {
            (*all).api_version = vk::API_VERSION_1_2;
        }
    });
    shim!("vkEnumerateDeviceExtensionProperties"(
        device: Pointer, layer: Pointer, count: *mut u32, all: *mut vk::ExtensionProperties
    ) -> vk::Result, |real, _called| {
        let result = real(device, layer, count, all);
        let listed = if all.is_null() { &mut [] } else { std::slice::from_raw_parts_mut(all, *count as usize) };
        let lacking = listed.iter_mut().filter(|known| known.extension_name_as_c_str().ok() == disguise().lacks);
        lacking.for_each(|known| known.extension_name[0] = 0);
        result
    });

    // Its memory.
    shim!("vkGetPhysicalDeviceMemoryProperties"(
        device: Pointer, all: *mut vk::PhysicalDeviceMemoryProperties
    ) -> (), |real, _called| {
        real(device, all);
        if disguise().is_card {
            *all = memory_of_a_card();
        }
    });
    shim!(["vkGetBufferMemoryRequirements", "vkGetImageMemoryRequirements"] (
        device: Pointer, object: u64, needs: *mut vk::MemoryRequirements
    ) -> (), |real, _called| {
        real(device, object, needs);
        if disguise().is_card {
            (*needs).memory_type_bits = 0b111;
        }
    });
    shim!("vkAllocateMemory"(
        device: Pointer, info: *const vk::MemoryAllocateInfo, hooks: Pointer, made: Pointer
    ) -> vk::Result, |real, called| fallibly(called, || {
        STATE.with_borrow_mut(|state| state.allocated[(*info).memory_type_index as usize] += (*info).allocation_size);
        real(device, &(*info).memory_type_index(0), hooks, made)
    }));

    // What can fail.
    shim!([
        "vkCreateBuffer", "vkCreateImage", "vkCreateImageView", "vkCreateSampler", "vkCreateQueryPool", "vkCreateFence",
        "vkCreateDescriptorPool", "vkCreateDescriptorSetLayout", "vkCreatePipelineLayout", "vkCreateCommandPool"
    ] (device: Pointer, info: Pointer, hooks: Pointer, made: Pointer) -> vk::Result, |real, called| {
        fallibly(called, || real(device, info, hooks, made))
    });
    shim!(["vkAllocateDescriptorSets", "vkAllocateCommandBuffers"] (
        device: Pointer, info: Pointer, made: Pointer
    ) -> vk::Result, |real, called| fallibly(called, || real(device, info, made)));
    shim!(["vkBindBufferMemory", "vkBindImageMemory"] (
        device: Pointer, object: u64, memory: u64, offset: u64
    ) -> vk::Result, |real, called| fallibly(called, || real(device, object, memory, offset)));
    shim!("vkMapMemory"(
        device: Pointer, memory: u64, offset: u64, size: u64, flags: u32, mapped: Pointer
    ) -> vk::Result, |real, called| fallibly(called, || real(device, memory, offset, size, flags, mapped)));
    shim!("vkCreateShaderModule"(
        device: Pointer, info: Pointer, hooks: Pointer, made: *mut vk::ShaderModule
    ) -> vk::Result, |real, called| {
        fallibly(called, || if disguise().draws_nothing { stand_in(made) } else { real(device, info, hooks, made) })
    });
    shim!("vkCreateGraphicsPipelines"(
        device: Pointer, cache: u64, count: u32, infos: Pointer, hooks: Pointer, made: *mut vk::Pipeline
    ) -> vk::Result, |real, called| {
        made.write(vk::Pipeline::null());
        fallibly(called, || match disguise().draws_nothing {
            true => stand_in(made),
            false => real(device, cache, count, infos, hooks, made),
        })
    });
    shim!("vkWaitForFences"(device: Pointer, count: u32, fences: Pointer, all: u32, limit: u64) -> vk::Result, |real, _called| {
        let result = real(device, count, fences, all, limit);
        if STATE.with_borrow(|state| state.is_lost) { vk::Result::ERROR_DEVICE_LOST } else { result }
    });

    // What is counted.
    shim!("vkCmdClearAttachments"(
        commands: Pointer, count: u32, images: Pointer, rect_count: u32, rects: Pointer
    ) -> (), |real, called| {
        // A card draws each rect.
        STATE.with_borrow_mut(|state| *state.calls.entry(called).or_default() += rect_count - 1);
        real(commands, count, images, rect_count, rects)
    });
    shim!(["vkCmdCopyImage", "vkCmdResolveImage"] (
        commands: Pointer, from: u64, from_layout: i32, to: u64, to_layout: i32, count: u32, regions: Pointer
    ) -> (), |real, _called| real(commands, from, from_layout, to, to_layout, count, regions));

    if disguise().draws_nothing {
        shim!(["vkDestroyShaderModule", "vkDestroyPipeline"] (_device: Pointer, _object: u64, _hooks: Pointer) -> (), |_real, _called| {
            STATE.with_borrow_mut(|state| state.stand_ins -= 1)
        });
        shim!("vkCmdBindPipeline"(_commands: Pointer, _point: i32, _pipeline: u64) -> (), |_real, _called| ());
        shim!("vkCmdDraw"(_commands: Pointer, _a: u32, _b: u32, _c: u32, _d: u32) -> (), |_real, _called| ());
        shim!("vkCmdDrawIndexed"(_commands: Pointer, _a: u32, _b: u32, _c: u32, _d: i32, _e: u32) -> (), |_real, _called| ());
    }
    Some(function)
}

fn memory_of_a_card() -> vk::PhysicalDeviceMemoryProperties {
    let writable = Property::HOST_VISIBLE | Property::HOST_COHERENT;
    let kinds = [Property::DEVICE_LOCAL, writable | Property::HOST_CACHED, writable | Property::DEVICE_LOCAL];
    let types = [0, 1, 2].map(|heap_index| vk::MemoryType { property_flags: kinds[heap_index as usize], heap_index });
    vk::PhysicalDeviceMemoryProperties::default()
        .memory_types(&types)
        .memory_heaps(&HEAPS.map(|size| vk::MemoryHeap::default().size(size)))
}
