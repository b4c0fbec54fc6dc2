// Lights the level, with patterns made from noise. Writes linear light and the receiver.
#version 450
#include "common/noise.glsl"
#include "scene.glsl"
#include "surface.glsl"

const uint PLAIN = 0u, CONCRETE = 1u, BLOCKS = 2u, WOOD = 3u, GROUND = 4u;
layout(constant_id = 0) const uint MATERIAL = 0u;

layout(set = 0, binding = 1) uniform sampler2D shadow_map;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 local;

layout(location = 0) out vec4 out_color;
layout(location = 1) out uint out_receiver;

// A tent filter over six by six texels.
float sunlit(vec3 outward) {
    vec2 size = vec2(textureSize(shadow_map, 0));
    float texel = 2.0 / (size.x * length(vec3(scene.sun_clip_from_world[0].x, scene.sun_clip_from_world[1].x, scene.sun_clip_from_world[2].x)));
    vec3 clip = (scene.sun_clip_from_world * vec4(position + outward * texel * 3.2, 1.0)).xyz;
    vec2 at = (clip.xy * 0.5 + 0.5) * size, corner = floor(at + 0.5);
    float lit = 0.0, total = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 middle = corner + vec2(i % 3 - 1, i / 3 - 1) * 2.0;
        vec4 weights = max(2.5 - abs(middle.x - at.x + vec4(-0.5, 0.5, 0.5, -0.5)), 0.0) * max(2.5 - abs(middle.y - at.y + vec4(0.5, 0.5, -0.5, -0.5)), 0.0);
        lit += dot(weights, step(clip.z, textureGather(shadow_map, middle / size)));
        total += dot(weights, vec4(1.0));
    }
    return mix(1.0, lit / total, ease(1.0, 0.92, max(abs(clip.x), abs(clip.y))));
}

// Multiplies `albedo` by the material's pattern, and returns the slope of its relief.
vec3 pattern(inout vec3 albedo, vec3 outward, float footprint) {
    if (MATERIAL == PLAIN) {
        albedo *= 0.94 + 0.06 * noise(NOISE_TURN * local * 1.3);
        return vec3(0.0);
    }
    vec3 p = NOISE_TURN * local;
    vec4 grit = noise_slope(p * 140.0), lumps = noise_slope(p * 19.0 + 3.0);
    float fine = resolved(0.012, footprint), coarse = resolved(0.07, footprint);
    float stains = noise(p * 0.9) * 0.6 + noise(p * 3.7) * 0.4;
    vec3 relief = (grit.xyz * 0.1 * fine + lumps.xyz * 0.035 * coarse) * NOISE_TURN;
    albedo *= (0.78 + 0.44 * stains) * (1.0 + (grit.w - 0.5) * 0.22 * fine + (lumps.w - 0.5) * 0.1 * coarse);
    if (MATERIAL == GROUND) {
        // Packed earth, with gravel where it is worn.
        vec2 grid = mat2(0.8, 0.6, -0.6, 0.8) * local.xz * 23.0, cell = floor(grid);
        vec4 rolls = cell_rolls(cell, 0.5);
        vec2 off = (grid - cell - 0.35 - 0.3 * rolls.xy + (lumps.xy * 0.04)) / (0.08 + 0.22 * square(rolls.z));
        float pebble = ease(1.0 + footprint * 60.0, 0.8, length(off)) * step(rolls.w, 0.55 * ease(0.6, 0.25, stains) + 0.04) * resolved(0.025, footprint);
        albedo *= mix(vec3(1.0, 1.0, 1.02), vec3(1.04, 0.98, 0.88), stains);
        albedo = mix(albedo, vec3(0.3, 0.28, 0.255) * (0.7 + rolls.x), pebble);
        off = off * mat2(0.8, 0.6, -0.6, 0.8);
        return relief * 1.7 - vec3(off.x, 0.0, off.y) * pebble * 0.8;
    }
    if (MATERIAL == BLOCKS) {
        const vec2 BLOCK = vec2(0.5, 0.25);
        vec2 grid = vec2(local.x + local.z + 0.1, local.y + 0.02) / BLOCK;
        grid.x += 0.5 * floor(grid.y);
        vec2 inside = (0.5 - abs(fract(grid) - 0.5)) * BLOCK + (lumps.w - 0.5) * 0.005;
        float joint = ease(0.007 + footprint, 0.003 - footprint, min(inside.x, inside.y));
        albedo *= mix(0.92 + 0.14 * cell_rolls(floor(grid), 0.25).x, 0.6, joint);
        relief.y += sign(0.5 - fract(grid.y)) * ease(0.014, 0.004, inside.y) * 0.5 * resolved(0.02, footprint);
    }
    if (MATERIAL == WOOD) {
        float plank = local.x / 0.16;
        albedo *= (0.65 + 0.6 * noise(vec2(local.x * 70.0, local.y * 2.5 + floor(plank) * 9.0))) * ease(0.52, 0.45, abs(fract(plank) - 0.5));
    }
    // Upright faces are grimy at the foot, and streaked by rain.
    float upright = 1.0 - abs(outward.y);
    albedo *= 1.0 - upright * (0.3 * ease(0.7, 0.0, position.y + (stains - 0.5) * 0.6) + 0.14 * noise(vec2((local.x + local.z) * 6.0, local.y * 0.5)));
    return relief;
}

void main() {
    vec3 outward = unit(gl_FrontFacing ? normal : -normal), albedo = surface.color;
    vec3 relief = pattern(albedo, outward, max(sqrt(length(dFdx(local)) * length(dFdy(local))), 1e-6));
    vec3 bumpy = unit(outward - relief + outward * dot(relief, outward));
    vec3 light = mix(scene.ground.rgb, scene.sky.rgb, bumpy.y * 0.5 + 0.5);
    light += scene.sun_lamp_count.rgb * saturate(dot(bumpy, scene.to_sun_far_depth.xyz)) * sunlit(outward);
    for (int i = 0; i < int(scene.sun_lamp_count.w); i++) {
        vec3 offset = scene.lamps[2 * i].xyz - position;
        float distance2 = max(dot(offset, offset), 0.01);
        float window = square(saturate(1.0 - square(distance2 / square(scene.lamps[2 * i].w))));
        light += scene.lamps[2 * i + 1].rgb * saturate(dot(bumpy, unit(offset))) * window / distance2;
    }
    out_color = vec4(fogged(albedo * light, position), 1.0);
    out_receiver = surface.receiver;
}
