//! The renderer, its passes and their times.

use std::ffi::{CString, c_char, c_void};
use std::sync::{LazyLock, Mutex};

use gristle_core::Lamp;
use gristle_render::ash::vk::{self, Handle};
use gristle_render::{Formats, GBufferChannel, GBufferFormats, NormalEncoding, Pass, Renderer};

use crate::handles::Table;
use crate::pointers::{Growable, Out, choice, growable, nth, read, read_optional, slice};
use crate::results::{Failure, Outcome, c_text, call};
use crate::snapshots::SNAPSHOTS;
use crate::view::format;
use crate::{GristleDevice, GristleResult, GristleSnapshot, GristleTarget, GristleView};

/// Records Gristle's passes into a game's command buffers. It never submits or waits.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleRenderer {
    /// It is opaque, and is never 0.
    pub id: u64,
}

/// One of the passes. Each has a timer of its own.
pub type GristlePass = u32;
/// Blood on the level.
pub const GRISTLE_PASS_STAINS: GristlePass = 0;
/// Blood and wounds on bodies. Leave it out if your material calls `gristle_surface`.
pub const GRISTLE_PASS_SKIN: GristlePass = 1;
/// The bare flesh of every cut, slice and wound.
pub const GRISTLE_PASS_INTERIOR: GristlePass = 2;
/// Intestines.
pub const GRISTLE_PASS_GUTS: GristlePass = 3;
/// Chunks.
pub const GRISTLE_PASS_GIBS: GristlePass = 4;
/// Every particle.
pub const GRISTLE_PASS_PARTICLES: GristlePass = 5;
/// Blood on the lens.
pub const GRISTLE_PASS_LENS: GristlePass = 6;
/// The interior, into the shadow map. It needs a call of its own.
pub const GRISTLE_PASS_INTERIOR_SHADOWS: GristlePass = 7;
/// Whole bodies and pieces, for a game that does not draw them itself.
pub const GRISTLE_PASS_BODIES: GristlePass = 8;
/// The same, into the shadow map. It needs a call of its own.
pub const GRISTLE_PASS_BODY_SHADOWS: GristlePass = 9;

const PASSES: [Pass; 10] = [
    Pass::Stains,
    Pass::Skin,
    Pass::Interior,
    Pass::Guts,
    Pass::Gibs,
    Pass::Particles,
    Pass::Lens,
    Pass::InteriorShadows,
    Pass::Bodies,
    Pass::BodyShadows,
];

/// How a G-buffer stores a unit normal.
pub type GristleNormalEncoding = u32;
/// As it is, in red, green and blue.
pub const GRISTLE_NORMALS_SIGNED: GristleNormalEncoding = 0;
/// Halved, plus a half.
pub const GRISTLE_NORMALS_UNSIGNED: GristleNormalEncoding = 1;
/// Octahedral, in red and green, from -1 to 1.
pub const GRISTLE_NORMALS_OCTAHEDRAL_SIGNED: GristleNormalEncoding = 2;
/// The same, halved, plus a half.
pub const GRISTLE_NORMALS_OCTAHEDRAL_UNSIGNED: GristleNormalEncoding = 3;

/// A channel of a G-buffer that holds one number.
pub type GristleChannel = u32;
/// There is none.
pub const GRISTLE_CHANNEL_NONE: GristleChannel = 0;
/// The albedo's alpha.
pub const GRISTLE_CHANNEL_ALBEDO_ALPHA: GristleChannel = 1;
/// The normal's blue, which is free beside an octahedral one.
pub const GRISTLE_CHANNEL_NORMAL_BLUE: GristleChannel = 2;
/// The normal's alpha.
pub const GRISTLE_CHANNEL_NORMAL_ALPHA: GristleChannel = 3;
/// The third image's red.
pub const GRISTLE_CHANNEL_MATERIAL_RED: GristleChannel = 4;
/// Its green.
pub const GRISTLE_CHANNEL_MATERIAL_GREEN: GristleChannel = 5;
/// Its blue.
pub const GRISTLE_CHANNEL_MATERIAL_BLUE: GristleChannel = 6;
/// Its alpha.
pub const GRISTLE_CHANNEL_MATERIAL_ALPHA: GristleChannel = 7;

/// What a deferred game's G-buffer holds. Its formats must be ones that can be blended.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleGBufferFormats {
    /// Its sizeof.
    pub size: u32,
    /// The VkFormat of the albedo.
    pub albedo: u32,
    /// That of the normals.
    pub normal: u32,
    /// That of a third image, or 0.
    pub material: u32,
    /// How normals are stored.
    pub normal_encoding: GristleNormalEncoding,
    /// Where perceptual roughness is.
    pub roughness: GristleChannel,
    /// Where metalness is.
    pub metallic: GristleChannel,
    /// A flag for a UNORM albedo that holds gamma-encoded values.
    pub is_gamma_encoded: u32,
    /// A flag for normals in view space, and not in the world.
    pub has_view_space_normals: u32,
    /// A flag for a channel that holds 1 minus the roughness.
    pub holds_smoothness: u32,
}

/// The kinds of image that a renderer draws to.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleFormats {
    /// Its sizeof.
    pub size: u32,
    /// The colour image's VkFormat.
    pub color: u32,
    /// The depth image's. With 0, only particles are drawn.
    pub depth: u32,
    /// The shadow map's, if a pass is to draw to it.
    pub shadow: u32,
    /// That of the motion vectors, if targets have them.
    pub motion: u32,
    /// The samples of every image but the shadow map. By default there is 1.
    pub samples: u32,
    /// A flag for a UNORM colour image that holds gamma-encoded values.
    pub is_gamma_encoded: u32,
    /// A flag for targets that have a receiver image.
    pub has_receivers: u32,
    /// The G-buffer that the stains and skin passes write in place of the colour. It may be null.
    pub gbuffer: *const GristleGBufferFormats,
}

/// What one pass of one view cost. A pass that had nothing to draw has none.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GristleTiming {
    /// Its sizeof.
    pub size: u32,
    /// The pass.
    pub pass: GristlePass,
    /// Its name, which lasts for good.
    pub name: *const c_char,
    /// The frame that it was recorded in.
    pub frame: u64,
    /// How many things it drew.
    pub items: u32,
    /// Its time on the device, or -1 on a queue that has no timestamps.
    pub milliseconds: f32,
}

growable!(GristleGBufferFormats, GristleFormats, GristleTiming);

struct Recorder {
    renderer: Renderer,
    lamps: Vec<Lamp>,
    passes: Vec<Pass>,
}

static RENDERERS: Table<Mutex<Recorder>> = Table::new("renderer");

impl GristleRenderer {
    fn call(self, work: impl FnOnce(&mut Recorder) -> Outcome) -> GristleResult {
        call(|| RENDERERS.lock(self.id, work))
    }
}

fn optional_format(number: u32) -> Option<vk::Format> {
    (number != 0).then(|| format(number))
}

impl GristleGBufferFormats {
    fn formats(self) -> Outcome<GBufferFormats> {
        use GBufferChannel::*;
        use NormalEncoding::*;
        let encoding =
            choice(&[Signed, Unsigned, OctahedralSigned, OctahedralUnsigned], self.normal_encoding, "normal_encoding")?;
        let channels = [AlbedoAlpha, NormalBlue, NormalAlpha, MaterialRed, MaterialGreen, MaterialBlue, MaterialAlpha];
        let channels: Vec<_> = std::iter::once(None).chain(channels.map(Some)).collect();
        let mut own = GBufferFormats::new(format(self.albedo), format(self.normal), encoding, AlbedoAlpha);
        own.material = optional_format(self.material);
        own.roughness = choice(&channels, self.roughness, "roughness")?;
        own.metallic = choice(&channels, self.metallic, "metallic")?;
        own.gamma_encoded = self.is_gamma_encoded != 0;
        own.view_space_normals = self.has_view_space_normals != 0;
        own.smoothness = self.holds_smoothness != 0;
        Ok(own)
    }
}

/// Builds every pipeline. The device must outlive the renderer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_renderer_create(
    device: *const GristleDevice,
    formats: *const GristleFormats,
    renderer: *mut GristleRenderer,
) -> GristleResult {
    call(|| {
        let device = read(device, "device")?;
        let given = read(formats, "formats")?;
        let out = Out::new(renderer, "renderer")?;
        let mut formats = Formats::new(format(given.color), optional_format(given.depth));
        formats.shadow = optional_format(given.shadow);
        formats.motion = optional_format(given.motion);
        formats.samples = vk::SampleCountFlags::from_raw(given.samples.max(1));
        formats.gamma_encoded = given.is_gamma_encoded != 0;
        formats.receivers = given.has_receivers != 0;
        formats.gbuffer = read_optional(given.gbuffer, "gbuffer")?.map(GristleGBufferFormats::formats).transpose()?;
        let recorder =
            Recorder { renderer: Renderer::new(&device.host()?, formats)?, lamps: Vec::new(), passes: Vec::new() };
        out.put(GristleRenderer { id: RENDERERS.add(Mutex::new(recorder)) })
    })
}

/// Destroys a renderer. The device must have finished all that it recorded.
#[unsafe(no_mangle)]
pub extern "C" fn gristle_renderer_destroy(renderer: GristleRenderer) -> GristleResult {
    call(|| RENDERERS.destroy(renderer.id))
}

/// Records some passes over a scene that the game has drawn, in the order given, with every barrier between them and the game's
/// work on either side. If `passes` is null they are stains, skin, interior, guts, gibs, particles and the lens.
///
/// `commands` is a VkCommandBuffer that is recording, outside any render pass. Submit each such buffer once, to one queue, in the
/// order of these calls. The pipeline, descriptor sets, vertex buffers and dynamic state that were bound are not restored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_renderer_record(
    renderer: GristleRenderer,
    commands: *mut c_void,
    target: *const GristleTarget,
    view: *const GristleView,
    snapshot: GristleSnapshot,
    passes: *const GristlePass,
    pass_count: usize,
) -> GristleResult {
    renderer.call(|own| {
        if commands.is_null() {
            return Err(Failure::bad("commands", "is null"));
        }
        let target = read(target, "target")?.target()?;
        let given = read(view, "view")?;
        own.passes.clear();
        if passes.is_null() && pass_count == 0 {
            own.passes.extend(Pass::INTERIOR_AND_GORE);
        }
        for &pass in slice(passes, pass_count, "passes")? {
            own.passes.push(choice(&PASSES, pass, "a pass")?);
        }
        SNAPSHOTS.read(snapshot.id, |taken| {
            let mut view = given.view(&mut own.lamps)?;
            view.lens = (given.has_clean_lens == 0).then_some(&taken.snapshot.lens);
            let commands = Handle::from_raw(commands as u64);
            Ok(own.renderer.record_passes(commands, &target, &view, &taken.snapshot.frame(), &own.passes)?)
        })
    })
}

/// Frees what the frames up to and including `finished` used, and reads their timers. Call it once a frame, with the last frame
/// that the device has finished. Without it, memory grows with every frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_renderer_retire(renderer: GristleRenderer, finished: u64) -> GristleResult {
    renderer.call(|own| {
        own.renderer.retire(finished);
        Ok(())
    })
}

/// Writes the bytes of device and staging memory that a renderer holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_renderer_memory(renderer: GristleRenderer, bytes: *mut u64) -> GristleResult {
    renderer.call(|own| Out::new(bytes, "bytes")?.put(own.renderer.memory()))
}

/// Writes how many timings the frames have that the last gristle_renderer_retire finished.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_timing_count(renderer: GristleRenderer, count: *mut usize) -> GristleResult {
    renderer.call(|own| Out::new(count, "count")?.put(own.renderer.timings().len()))
}

/// Writes one of them. It never stalls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gristle_timing(
    renderer: GristleRenderer,
    index: usize,
    timing: *mut GristleTiming,
) -> GristleResult {
    static NAMES: LazyLock<[CString; PASSES.len()]> = LazyLock::new(|| PASSES.map(|pass| c_text(pass.name())));
    renderer.call(|own| {
        let own = nth(own.renderer.timings(), index, "index")?;
        let pass = PASSES.iter().take_while(|&&earlier| earlier != own.pass).count();
        Out::sized(timing, "timing")?.put(GristleTiming {
            size: GristleTiming::SIZE,
            pass: pass as u32,
            name: NAMES.get(pass).map_or(c"".as_ptr(), |name| name.as_ptr()),
            frame: own.frame,
            items: own.items,
            milliseconds: own.milliseconds.unwrap_or(-1.0),
        })
    })
}
