//! The structs and constants that shaders read. A test in the renderer holds each against the SPIR-V.

use bytemuck::{Pod, Zeroable};

pub use crate::rigid::RigidVertex;
use crate::{Light, PreparedVertex};

/// How a member is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// This many 32-bit floats.
    Floats(usize),
    /// One 32-bit whole number.
    Uint,
    /// Four of them.
    Uints,
    /// Four 16-bit whole numbers.
    Shorts,
    /// Four bytes, read as 0 to 1.
    Bytes,
}

#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub name: &'static str,
    pub offset: usize,
    pub format: Format,
}

/// A struct that a shader reads.
pub trait Layout: Pod {
    const MEMBERS: &[Member];
}

trait Field {
    const FORMAT: Format;
}

impl Field for f32 {
    const FORMAT: Format = Format::Floats(1);
}
impl Field for u32 {
    const FORMAT: Format = Format::Uint;
}
impl Field for [u32; 4] {
    const FORMAT: Format = Format::Uints;
}
impl Field for [u16; 4] {
    const FORMAT: Format = Format::Shorts;
}
impl Field for [u8; 4] {
    const FORMAT: Format = Format::Bytes;
}
impl<const N: usize> Field for [f32; N] {
    const FORMAT: Format = Format::Floats(N);
}
impl<const N: usize> Field for [[f32; 4]; N] {
    const FORMAT: Format = Format::Floats(4 * N);
}

const fn format_of<S, F: Field>(_: fn(&S) -> &F) -> Format {
    F::FORMAT
}

macro_rules! describe {
    ($name:ident { $($field:ident),* }) => {
        impl Layout for $name {
            const MEMBERS: &[Member] = &[$(Member {
                name: stringify!($field),
                offset: std::mem::offset_of!($name, $field),
                format: format_of(|value: &$name| &value.$field),
            }),*];
        }
    };
}

describe!(RigidVertex { position, normal, uv, albedo_roughness, emission_metallic });

macro_rules! gpu_structs {
    ($($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
        #[repr(C)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: $type,)*
        }
        describe!($name { $($field),* });
    )*};
}

macro_rules! constants {
    ($($name:ident = $value:expr;)*) => {
        $(pub const $name: u32 = $value;)*
        /// Every constant that `common/constants.glsl` must have.
        pub const CONSTANTS: &[(&str, u32)] = &[$((stringify!($name), $name)),*];
    };
}

constants! {
    MAX_LAMPS = Light::MAX_LAMPS as u32;
    MAX_FLUIDS = crate::gore::Fluids::MOST as u32;
    BODY_BIT = crate::Receiver::BODY_BIT;
    VIEW_HAS_SHADOW = 1;
    VIEW_HAS_RECEIVERS = 2;
    VIEW_GAMMA = 4;
    VIEW_FLAT = 8;
    VIEW_OCTAHEDRAL = 16;
    VIEW_SMOOTHNESS = 32;
    VIEW_GAMMA_ALBEDO = 64;
    SUBSTANCE_SKIN = crate::Substance::Skin as u32;
    SUBSTANCE_CLOTH = crate::Substance::Cloth as u32;
    SUBSTANCE_HARD = crate::Substance::Hard as u32;
    PARTICLE_ADDS = 1;
    PARTICLE_LIT = 2;
    PARTICLE_WET = 4;
    PARTICLE_ALONG = 8;
    PARTICLE_BEAM = 16;
    PARTICLE_FLIP_X = 32;
    PARTICLE_FLIP_Y = 64;
    PARTICLE_ALPHA_TEST = 128;
    NEVER = u32::MAX;
    MESH_HOLES = 1;
    MESH_RICH = 2;
    MESH_FINE = 4;
    MESH_RELIEF = 8;
    MESH_CARVED = 16;
    MATERIAL_SECOND_UV = 16;
    MATERIAL_UNLIT = 256;
    STAIN_SPLAT = crate::StainKind::Splat as u32;
    STAIN_POOL = crate::StainKind::Pool as u32;
    STAIN_DRIPS = crate::StainKind::Drips as u32;
    STAIN_SMEAR = crate::StainKind::Smear as u32;
    STAIN_RUN = crate::StainKind::Run as u32;
    STAIN_FOOTPRINT = crate::StainKind::Footprint as u32;
    STAIN_KINDS = crate::StainKind::ALL.len() as u32;
    WOUND_GASH = crate::rules::WoundShape::Gash as u32;
    WOUND_PUNCTURE = crate::rules::WoundShape::Puncture as u32;
    WOUND_RAGGED = crate::rules::WoundShape::Ragged as u32;
    WOUND_CRUSH = crate::rules::WoundShape::Crush as u32;
    WOUND_BELLY = crate::rules::WoundShape::Belly as u32;
    WOUND_CRATER = crate::rules::WoundShape::Crater as u32;
    WOUND_BITE = crate::rules::WoundShape::Bite as u32;
    TISSUE_BONES = 1;
    TISSUE_ORGANS = 2;
    TISSUE_FAT = 4;
    TISSUE_MUSCLE = 8;
    FLESH_MOUTH = 0;
    FLESH_STUMP = 1;
    FLESH_SECTION = 2;
    FLESH_TATTERS = 3;
    BONE_LONG = 0;
    BONE_SPINE = 1;
    BONE_FLAT = 2;
    MOST_BONES = crate::anatomy::MOST_BONES as u32;
    ORGAN_COUNT = crate::anatomy::ORGAN_COUNT as u32;
    ORGAN_HEART = crate::anatomy::OrganKind::Heart as u32;
    ORGAN_LUNG = crate::anatomy::OrganKind::Lung as u32;
    ORGAN_LIVER = crate::anatomy::OrganKind::Liver as u32;
    ORGAN_KIDNEY = crate::anatomy::OrganKind::Kidney as u32;
    ORGAN_GUT = crate::anatomy::OrganKind::Gut as u32;
    DEPTH_LEVELS_PER_CELL = crate::anatomy::LEVELS_PER_CELL;
    DEPTH_SKIN_LEVEL = crate::anatomy::SKIN_LEVEL;
    GIB_MEAT = crate::GibKind::Meat as u32;
    GIB_LONG_BONE = crate::GibKind::LongBone as u32;
    GIB_SHAFT = crate::GibKind::Shaft as u32;
    GIB_RIB = crate::GibKind::Rib as u32;
    GIB_SHARD = crate::GibKind::Shard as u32;
    GIB_KIDNEY = crate::GibKind::Kidney as u32;
    GIB_LIVER = crate::GibKind::Liver as u32;
    GIB_HEART = crate::GibKind::Heart as u32;
    GIB_LUNG = crate::GibKind::Lung as u32;
    GIB_INTESTINE = crate::GibKind::Intestine as u32;
    GIB_EYE = crate::GibKind::Eye as u32;
    GIB_BRAIN = crate::GibKind::Brain as u32;
}

/// The start of a model's inner anatomy. All of it is in rest space.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct AnatomyHeader {
    /// The grid's first point, and the metres from one to the next.
    pub origin_cell: [f32; 4],
    pub size_count: [u32; 4],
    pub trunk_from_rest: [[f32; 4]; 3],
    pub skull_centre_scale: [f32; 4],
    pub skull_radii: [f32; 4],
    /// For each: its centre and its kind, then the inverses of its radii.
    pub organs: [[f32; 4]; 2 * ORGAN_COUNT as usize],
    /// For each: one end and its radius, the other and its kind, then its spread.
    pub bones: [[f32; 4]; 3 * MOST_BONES as usize],
}

describe!(AnatomyHeader { origin_cell, size_count, trunk_from_rest, skull_centre_scale, skull_radii, organs, bones });
describe!(PreparedVertex { position, normal, bones, weights, color, cap, substance, uv });

// Positions are in eye space unless they say otherwise. A `rect` is left, top, right and bottom in the target's pixels,
// and `middle` with `sides` is an oriented one. A member with several names holds those values in that order.
gpu_structs! {
    ViewUniforms {
        clip_from_eye: [[f32; 4]; 4],
        /// To the shadow map's u, v and depth.
        shadow_from_eye: [[f32; 4]; 4],
        /// Without jitter, this frame and the last, to shares of the viewport.
        unjittered_from_eye: [[f32; 4]; 4],
        previous_from_eye: [[f32; 4]; 4],
        /// Each pixel's ray is linear in its x and y: these are the rates for x and y, then the value at 0.
        ray_origin: [[f32; 4]; 3],
        ray_direction: [[f32; 4]; 3],
        /// Distance along `forward` is (x depth + y) / (z depth + w).
        distance_from_depth: [f32; 4],
        /// Scale, then offset.
        ndc_from_pixel: [f32; 4],
        viewport: [f32; 4],
        /// Colour, and density for each metre.
        fog: [f32; 4],
        /// Where the camera is, from the first origin, which patterns on the level keep to.
        eye: [f32; 3],
        /// The depth of a pixel that shows nothing.
        far_depth: f32,
        forward: [f32; 3],
        /// Metres across a pixel, for each metre of distance.
        pixel_angle: f32,
        right: [f32; 3],
        /// Metres across a pixel at distance 0.
        pixel_size: f32,
        up: [f32; 3],
        gloss: f32,
        to_sun: [f32; 3],
        /// 1 if greater shadow depths are further from the sun, else -1.
        shadow_sign: f32,
        sun: [f32; 3],
        /// Metres across a texel of the shadow map.
        shadow_texel: f32,
        sky: [f32; 3],
        dry_time: f32,
        ground: [f32; 3],
        step_seconds: f32,
        near_fade: [f32; 2],
        /// Steps by which the moment that is drawn is before `step`.
        lag: f32,
        step: u32,
        alpha_test: f32,
        fade_seconds: f32,
        flags: u32,
        lamp_count: u32,
        /// For each lamp: position and 1 / range squared; colour and cone scale; direction and cone offset.
        lamps: [[f32; 4]; 3 * Light::MAX_LAMPS],
        /// The rows that take a normal into the G-buffer's space. Each ends in the value that is stored for 0.
        stored_from_normal: [[f32; 4]; 3],
        /// For each image of the G-buffer, 1 in the channel that holds roughness, and in that which holds metalness.
        roughness_channels: [[f32; 4]; 3],
        metallic_channels: [[f32; 4]; 3],
        /// For each fluid: the red and the green of its absorption, how fast it dries beside other blood, and its glow.
        fluids: [[f32; 4]; MAX_FLUIDS as usize],
        /// The absorption that all blood is drawn with, or zeros.
        forced_absorption: [f32; 3],
        fluid_count: u32,
        /// The pixels of radius at which a stain has faded out.
        speck_pixels: f32,
    }

    /// A run of screen tiles.
    TileRun {
        rect: [u16; 4],
    }

    /// A stain as it stays on the device: in world space, or in that of the moving surface that it is on.
    StainRecord {
        centre: [f32; 3],
        radius: f32,
        normal: [f32; 3],
        stretch: f32,
        along: [f32; 3],
        seed: f32,
        absorption: [f32; 3],
        depth: f32,
        /// The semi-axes of the ellipsoid that holds it, in radii: along, normal and across.
        extent: [f32; 3],
        spread_time: f32,
        born: u32,
        wetted: u32,
        fading: u32,
        receiver: u32,
        /// Two walls that stop it: each is the way to it, along and across, over its distance.
        walls: [f32; 4],
    }

    StainInstance {
        slot: u32,
        /// The first of the three rows that take its space to eye space.
        placement: u32,
    }

    /// A tile of flowing or baked blood.
    BloodTileInstance {
        corner: [f32; 3],
        /// Its two sides, and the unit axis that heights go along.
        across: [f32; 3],
        along: [f32; 3],
        out: [f32; 3],
        /// The least and the greatest corner of the quad that is drawn, in sides.
        bounds: [f32; 4],
        /// The corner of its picture in the atlas, the texels along that picture's side, and one over those along the atlas's.
        page: [f32; 4],
        /// Where it is in the pattern of edges, the range of a sheet's heights or a baked tile's thickness, and how dry its
        /// freshest blood is.
        pattern_relief_dryness: [f32; 4],
        receiver: u32,
    }

    /// A ring in a pool, and the share of its life that has gone.
    RippleInstance {
        centre_share: [f32; 4],
    }

    /// A contact shadow, or the mask that keeps stains off a limb.
    CapsuleInstance {
        middle: [f32; 2],
        sides: [f32; 4],
        a: [f32; 3],
        b: [f32; 3],
        radius: f32,
        /// How dark a shadow is, or the share of a mask's radius below its axis at which a foot may face up.
        strength: f32,
    }

    FigureInstance {
        /// The first row of its bones, which take rest space to eye space. The changes of its morphs' weights follow them.
        first_bone: u32,
        /// Its receiver, the first row of its carving or `NEVER`, the segment that is drawn or `NEVER`, and a `FLESH_` constant.
        receiver_carving_segment_flesh: [u32; 4],
        /// Tells its pixels from those of other figures.
        tag: u32,
        /// Metres of rest space by which a coarse mesh is swollen to cover the skin, and the factor of its pose's size. The mouth of a
        /// wound is not swollen, and has the metres by which its mesh may stray.
        swell_size: [f32; 2],
        /// Its blood's absorption, or zeros for none.
        absorption: [f32; 3],
        /// Its presence goes from 1 down to 0 as it dissolves.
        dryness_presence: [f32; 2],
        palette: [u32; 4],
        /// The first row of its bones as they were in the last frame, or `NEVER` if they were the same.
        previous_bone: u32,
    }

    /// A body's material, beside what its vertices hold. Its maps are normal, metal and roughness, occlusion and emission.
    MaterialConstants {
        emission: [f32; 3],
        /// The opacity below which there is a hole.
        cutoff: f32,
        metallic: f32,
        relief: f32,
        occlusion: f32,
        /// A bit for each map that it has, the same from `MATERIAL_SECOND_UV` on, and `MATERIAL_UNLIT`.
        flags: u32,
        /// The two axes of each map's transform.
        map_axes: [[f32; 4]; 4],
        /// Their offsets, two to a row.
        map_offsets: [[f32; 4]; 2],
    }

    /// Blood round a wound or a cut. Vectors are in rest space unless they say otherwise.
    SoakInstance {
        rect: [u16; 4],
        tag: u32,
        centre_radius: [f32; 4],
        normal_run: [f32; 4],
        down_seed: [f32; 4],
        absorption_wetness: [f32; 4],
        /// All zeros round a cut. The last is metres across a pixel.
        world_normal_footprint: [f32; 4],
        presence_scale: [f32; 2],
    }

    /// A body whose skin is found from depth alone.
    VolumeInstance {
        rect: [u16; 4],
        tag: u32,
        receiver: u32,
        /// The rows of the transform from eye space to rest space.
        rest_x: [f32; 4],
        rest_y: [f32; 4],
        rest_z: [f32; 4],
        /// Its capsule, in rest space.
        a_radius: [f32; 4],
        b: [f32; 3],
        /// The linear colour of its skin, or zeros if every pixel counts, and then its gloss.
        skin_gloss: [f32; 4],
    }

    /// A black eye or a scorch. Vectors are in rest space unless they say otherwise.
    BlemishInstance {
        rect: [u16; 4],
        tag: u32,
        centre_radius: [f32; 4],
        normal_strength: [f32; 4],
        world_normal_age: [f32; 4],
        seed_size: [f32; 2],
        absorption: [f32; 3],
    }

    /// All the lasting burns of one figure.
    BurntInstance {
        rect: [u16; 4],
        /// Its figure's tag, the first row of its balls and the row after them, and 1 if it has no flesh to cook.
        tag_rows_inert: [u32; 4],
        absorption_presence: [f32; 4],
        /// Its model's scale, and the factor of its pose's size.
        scale_size: [f32; 2],
        /// The directions of rest space's axes on its trunk, by which the relief of a burn is lit.
        world_x: [f32; 3],
        world_y: [f32; 3],
    }

    RigidInstance {
        /// The first of the three rows that take its mesh to eye space. Those of the last frame follow.
        first_row: u32,
        absorption_dryness: [f32; 4],
        /// The z of its mesh from which it is drenched, how much of the rest is smeared, and the seed of that.
        drenched_smeared_seed: [f32; 3],
    }

    /// An open wound. Vectors are in rest space unless they say otherwise, and its length and width are halves.
    WoundInstance {
        rect: [u16; 4],
        tag: u32,
        centre_depth: [f32; 4],
        along_length: [f32; 4],
        normal_width: [f32; 4],
        world_along_seed: [f32; 4],
        world_normal_presence: [f32; 4],
        absorption_dryness: [f32; 4],
        palette: [u32; 4],
        shape: u32,
    }

    /// A wound that is near enough to look into.
    CavityInstance {
        rect: [u16; 4],
        /// Its figure's tag, the first row of that figure's carving, its own first row, and its place among that figure's.
        tag_carving_row: [u32; 4],
        /// The directions of rest space's axes at the wound, as long as the pose is large.
        world_x: [f32; 3],
        world_y: [f32; 3],
        world_z: [f32; 3],
        absorption_presence: [f32; 4],
        palette: [u32; 4],
    }

    /// One bend of a gut: a quadratic curve.
    GutInstance {
        middle: [f32; 2],
        sides: [f32; 4],
        /// With the metres along the gut at which it starts.
        start_from: [f32; 4],
        control_radius: [f32; 4],
        /// With the metres along the gut at which it ends.
        end_to: [f32; 4],
        /// A direction across the gut at each end, from which its pattern is laid out.
        start_side_seed: [f32; 4],
        /// With the metres along the gut at which it leaves the belly.
        end_side_root: [f32; 4],
        absorption_dryness: [f32; 4],
        palette: [u32; 4],
        /// How far each end has come since the last frame.
        start_moved: [f32; 3],
        end_moved: [f32; 3],
    }

    GibInstance {
        middle: [f32; 2],
        sides: [f32; 4],
        centre_seed: [f32; 4],
        rotation: [f32; 4],
        half_size: [f32; 3],
        absorption_dryness: [f32; 4],
        palette: [u32; 4],
        /// How far it has come since the last frame, and the quaternion that turns it back.
        moved: [f32; 3],
        turn_back: [f32; 4],
    }

    /// They are written in no order, and each [`ParticleInstance`] names the next to draw.
    ParticleRecord {
        position: [f32; 3],
        /// Its angle, or with `PARTICLE_ALONG` the seconds of `axis` that lengthen it.
        turn: f32,
        axis: [f32; 3],
        gain: f32,
        size: [f32; 2],
        origin: [f32; 2],
        /// Its left and top in the atlas, and then its width and height, 16 bits each.
        picture_corner: u32,
        picture_size: u32,
        /// sRGB and opacity, a byte each.
        color: u32,
        flags: u32,
    }

    ParticleInstance {
        /// Counted from the start of the arena.
        record: u32,
    }

    LensInstance {
        rect: [u16; 4],
        /// Its centre and radius in pixels, then 1 if down the view is down the target, else -1.
        centre_radius_down: [f32; 4],
        absorption_seed: [f32; 4],
        /// The length of its drips in radii, and the share of it that has drained away.
        run_drained: [f32; 2],
    }
}
