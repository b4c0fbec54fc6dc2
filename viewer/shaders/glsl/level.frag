// Lights the level, with patterns made from noise. Writes linear light and the receiver.
#version 450
#include "common/noise.glsl"
#include "lighting.glsl"
#include "surface.glsl"

const uint PLAIN = 0u, CONCRETE = 1u, BLOCKS = 2u, WOOD = 3u, GROUND = 4u, FLOOR_TILES = 5u, WALL_TILES = 6u, LAMP = 7u;
layout(constant_id = 0) const uint MATERIAL = 0u;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 local;

layout(location = 0) out vec4 out_color;
layout(location = 1) out uint out_receiver;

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

// Multiplies `albedo` by glazed tiles of one side, in metres, with grout between. Returns the slope of their relief.
vec3 tiles(inout vec3 albedo, out float roughness, float side, vec3 outward, float footprint) {
    const float GROUT = 0.0025; // metres, half its width
    const float GROUT_SHADE = 0.5;
    const float TILT = 0.025; // the most slope that one is laid at
    const float GRIME = 0.2; // the share of its colour that the dirtiest place loses
    vec3 facing = abs(outward);
    vec2 grid = (facing.y > 0.7 ? local.xz : facing.x > facing.z ? local.zy : local.xy) / side + 0.07;
    vec2 inside = (0.5 - abs(fract(grid) - 0.5)) * side;
    float grout = ease(GROUT + footprint, GROUT - footprint, min(inside.x, inside.y)) * min(2.0 * GROUT / footprint, 1.0);
    vec4 rolls = cell_rolls(floor(grid), 0.25);
    float dirt = noise(NOISE_TURN * local * 1.1) * 0.65 + noise(NOISE_TURN * local * 6.0) * 0.35;
    albedo *= mix(0.96 + 0.07 * rolls.w, GROUT_SHADE, grout) * (1.0 - GRIME * dirt);
    roughness = mix(0.16 + 0.25 * dirt, 0.9, grout);
    return (rolls.xyz - 0.5) * TILT;
}

void main() {
    const float FLOOR_TILE = 0.4, WALL_TILE = 0.15; // metres
    vec3 outward = unit(gl_FrontFacing ? normal : -normal), albedo = surface.color;
    float footprint = max(sqrt(length(dFdx(local)) * length(dFdy(local))), 1e-6);
    float roughness = MATTE;
    vec3 relief;
    if (MATERIAL == FLOOR_TILES || MATERIAL == WALL_TILES) {
        float side = WALL_TILE;
        if (MATERIAL == FLOOR_TILES) side = FLOOR_TILE;
        relief = tiles(albedo, roughness, side, outward, footprint);
    } else {
        relief = pattern(albedo, outward, footprint);
    }
    vec3 bumpy = unit(outward - relief + outward * dot(relief, outward));
    vec3 color = MATERIAL == LAMP ? surface.color : shade(Point(position, outward, bumpy, albedo, 0.0, roughness, 1.0));
    out_color = vec4(fogged(color, position), 1.0);
    out_receiver = surface.receiver;
}
