// The constants that Rust shares. A test holds them against gristle-core's.
#ifndef CONSTANTS_GLSL
#define CONSTANTS_GLSL

const uint MAX_LAMPS = 8u;
const uint BODY_BIT = 2147483648u;
const uint VIEW_HAS_SHADOW = 1u;
const uint VIEW_HAS_RECEIVERS = 2u;
const uint VIEW_GAMMA = 4u;
const uint VIEW_FLAT = 8u;
const uint VIEW_OCTAHEDRAL = 16u;
const uint VIEW_SMOOTHNESS = 32u;
const uint VIEW_GAMMA_ALBEDO = 64u;
const uint SUBSTANCE_SKIN = 0u;
const uint SUBSTANCE_CLOTH = 1u;
const uint SUBSTANCE_HARD = 2u;
const uint PARTICLE_ADDS = 1u;
const uint PARTICLE_LIT = 2u;
const uint PARTICLE_WET = 4u;
const uint PARTICLE_ALONG = 8u;
const uint PARTICLE_BEAM = 16u;
const uint PARTICLE_FLIP_X = 32u;
const uint PARTICLE_FLIP_Y = 64u;
const uint PARTICLE_ALPHA_TEST = 128u;
const uint NEVER = 4294967295u;
const uint MESH_HOLES = 1u;
const uint MESH_RICH = 2u;
const uint MESH_FINE = 4u;
const uint MESH_RELIEF = 8u;
const uint MATERIAL_SECOND_UV = 16u;
const uint MATERIAL_UNLIT = 256u;
const uint STAIN_SPLAT = 0u;
const uint STAIN_POOL = 1u;
const uint STAIN_DRIPS = 2u;
const uint STAIN_SMEAR = 3u;
const uint STAIN_RUN = 4u;
const uint STAIN_FOOTPRINT = 5u;
const uint STAIN_KINDS = 6u;
const uint WOUND_GASH = 0u;
const uint WOUND_PUNCTURE = 1u;
const uint WOUND_RAGGED = 2u;
const uint WOUND_CRUSH = 3u;
const uint WOUND_BELLY = 4u;
const uint GIB_MEAT = 0u;
const uint GIB_LONG_BONE = 1u;
const uint GIB_SHAFT = 2u;
const uint GIB_RIB = 3u;
const uint GIB_SHARD = 4u;
const uint GIB_KIDNEY = 5u;
const uint GIB_LIVER = 6u;
const uint GIB_HEART = 7u;
const uint GIB_LUNG = 8u;
const uint GIB_INTESTINE = 9u;
const uint GIB_EYE = 10u;

#endif
