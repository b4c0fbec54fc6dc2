// Adds one tile of flowing or baked blood to the field. Reads depth, receivers and the atlas that `staging/ground.rs` fills.
#include "common/fluids.glsl"
#include "common/noise.glsl"
#include "common/ray_in.glsl"
#include "common/scene.glsl"
#include "field/write.glsl"

layout(constant_id = 2) const bool IS_BAKED = false;

layout(set = 0, binding = 11) uniform sampler2D atlas;

layout(location = 0) flat in mat3x4 tile_from_eye;
// The corner of its picture, the texels along that picture's side, and one over those along the atlas's.
layout(location = 3) flat in vec4 page;
layout(location = 4) flat in vec4 pattern_relief_dryness;
layout(location = 5) flat in vec3 normal;
layout(location = 6) flat in uint receiver;

const float TILE = 0.32; // metres along its side
const float MOST = 7.0; // the thickness or the strength of a texel of 1, which holds the square root

struct TileBlood {
    float strength;
    // The red and green of its absorption, and the share of the drying time by which it is older than its tile.
    vec3 stuff;
    float soaked;
    // Metres by which the pixel is too far off its surface.
    float off;
};

vec4 texel_at(vec2 texels) { return textureLod(atlas, (page.xy + texels) * page.w, 0.0); }

// The beads of a pool's edge, which are finer than its cells.
float bead_noise(vec2 metres) { return noise(NOISE_TURN_2D * metres * 42.0); }

TileBlood flowing(vec3 point, float footprint) {
    const float CELLS = 16.0;
    const float CELL = TILE / CELLS;
    const float OUTLINE = 0.4; // the fill on it. `Picture::OUTLINE` agrees.
    const float CELLS_PER_FILL = 2.0;
    const float BEADING = 0.3; // fill
    const float FALLOFF = 0.004; // metres
    const float WICKING = 0.012; // metres more where it has soaked in
    const float AT_LEAST = 0.8; // pixels
    const float AT_MOST = 0.7 * CELL; // so that an empty cell has no strength
    const float GRAIN_THICKNESS = 0.06; // the share by which the beads vary it
    const float PAST_WALL = 0.0015; // metres, so that no gap shows at its foot
    vec2 texels = clamp(point.xy * CELLS + 1.0, 0.5, CELLS + 1.5);
    vec4 shape = texel_at(texels);
    vec4 stuff = texel_at(texels + vec2(page.z, 0.0));
    float beads = (bead_noise(pattern_relief_dryness.xy + point.xy * TILE) - 0.5) * resolved(CELL, footprint);
    float inside = (shape.r - OUTLINE + BEADING * beads * saturate(shape.r * 4.0)) * CELLS_PER_FILL * CELL;
    float falloff = min(max(FALLOFF + WICKING * stuff.a, footprint * AT_LEAST), AT_MOST);
    float strength = strength_at(inside, falloff, square(shape.g) * MOST * (1.0 + GRAIN_THICKNESS * beads));
    bool is_past_wall = (shape.b * 2.0 - 1.0) * CELL < -PAST_WALL;
    float off = abs(point.z - (shape.a - 0.5) * pattern_relief_dryness.z);
    return TileBlood(is_past_wall ? 0.0 : strength, stuff.rgb, stuff.a, off);
}

TileBlood baked(vec3 point) {
    vec4 texel = texel_at(clamp(point.xy * page.z, 0.5, page.z - 0.5));
    return TileBlood(square(texel.a) * MOST, texel.rgb, 0.0, abs(point.z) - pattern_relief_dryness.z);
}

void main() {
    const float OVERLAP = 0.01; // the share of a side over which one tile hands over to the next, each way
    const vec2 OFF_RAMP = vec2(0.009, 0.005); // metres by which the host's depth, and its mesh beside the collider, may be out
    const float SOAKED_SHORTENING = 0.5; // of the normal, which is how `field/shade.glsl` learns of it
    Seen surface = seen(false);
    float footprint = footprint_at(surface.distance);
    vec3 point = vec4(along(pixel_ray(), surface.distance), 1.0) * tile_from_eye;
    TileBlood blood;
    if (IS_BAKED) blood = baked(point);
    else blood = flowing(point, footprint);
    vec2 share = clamp((0.5 - abs(point.xy - 0.5)) / (2.0 * OVERLAP) + 0.5, 0.0, 1.0);
    float strength = blood.strength * share.x * share.y * ease(OFF_RAMP, blood.off - footprint);
    if (strength <= 0.0 || surface.receiver != receiver) discard;
    vec3 absorption = vec3(blood.stuff.xy, 1.0 - blood.stuff.x - blood.stuff.y);
    float wetness = weighted_wetness((pattern_relief_dryness.w + blood.stuff.z) * drying_and_glow(absorption).x);
    add_to_field(strength, absorption, wetness, normal * (1.0 - SOAKED_SHORTENING * blood.soaked));
}
