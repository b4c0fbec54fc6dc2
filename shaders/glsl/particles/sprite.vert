// Turns a particle into a quad that faces the camera, and lights it as a whole.
#version 450
#include "common/light.glsl"
#include "common/rect.glsl"

struct ParticleRecord {
    vec3 position;
    float turn;
    vec3 axis;
    float gain;
    vec2 size;
    vec2 origin;
    uint picture_corner;
    uint picture_size;
    uint color;
    uint flags;
};

layout(set = 0, binding = 1, std430) readonly buffer Particles {
    ParticleRecord records[];
};

layout(location = 0) in uint in_record;

// In the atlas's pixels.
layout(location = 0) out vec3 texel_distance;
layout(location = 1) flat out vec4 color;
layout(location = 2) flat out vec4 glint_softness;
layout(location = 3) flat out uint flags;

ParticleRecord particle;

vec2 halves(uint pair) { return vec2(pair & 0xffffu, pair >> 16); }

bool has(uint flag) { return (particle.flags & flag) != 0u; }

// The light on something that scatters it every way, and in `direct` the part of that which can glint.
vec3 light_here(out vec3 direct) {
    direct = view.sun * sunlit(particle.position, view.to_sun, false);
    if (LAMPS) {
        for (uint i = 0u; i < view.lamp_count; i++) {
            vec3 to_light;
            direct += lamp_at(i, particle.position, to_light);
        }
    }
    // A drop is a dark ball, of which the light reaches one side.
    return ambient(0.2) + direct * (has(PARTICLE_WET) ? 0.3 : 0.55);
}

void main() {
    particle = records[in_record];
    vec4 tint = unpackUnorm4x8(particle.color);
    float distance = dot(particle.position, view.forward), footprint = footprint_at(distance);
    vec3 towards_eye = to_eye(particle.position);
    vec3 seen_axis = particle.axis - towards_eye * dot(particle.axis, view.forward) / dot(towards_eye, view.forward);
    vec2 on_screen = vec2(dot(seen_axis, view.right), -dot(seen_axis, view.up));
    bool turned = has(PARTICLE_ALONG | PARTICLE_BEAM);
    vec2 x_axis = !turned ? vec2(cos(particle.turn), sin(particle.turn)) : length(on_screen) > 1e-9 ? normalize(on_screen) : vec2(1.0, 0.0);
    vec2 size = particle.size + vec2(has(PARTICLE_ALONG) ? particle.turn * length(on_screen) : 0.0, 0.0);

    // A droplet that flies past the lens is held to a size, and never becomes a huge flat shape.
    if (has(PARTICLE_WET) && has(PARTICLE_ALONG) && particle.origin.x == 1.0 && !view_is(VIEW_FLAT)) {
        size *= min(1.0, 0.03 * (view.viewport.w - view.viewport.y) * footprint / max(abs(size.y), 1e-9));
    }

    float opacity = tint.a;
    if (!view_is(VIEW_FLAT)) {
        // Anything thinner than a pixel would flicker, so it is widened and made fainter instead. Blood keeps more
        // than its share, so that it still reads from far away.
        vec2 widened = max(abs(size), 1.4 * footprint), share = abs(size) / widened;
        opacity *= has(PARTICLE_WET) ? sqrt(share.x * share.y) : has(PARTICLE_BEAM) ? share.y : share.x * share.y;
        opacity *= has(PARTICLE_BEAM) ? 1.0 : ease(view.near_fade.x, view.near_fade.y, distance);
        size = sign(size) * widened;
    }
    vec2 corner = strip_corner();
    vec2 mirror = vec2(has(PARTICLE_FLIP_X) ? -1.0 : 1.0, has(PARTICLE_FLIP_Y) ? -1.0 : 1.0);
    vec2 local = (corner - particle.origin) * size * mirror;
    vec3 position = particle.position;
    if (has(PARTICLE_BEAM)) {
        position += particle.axis * (has(PARTICLE_FLIP_X) ? 1.0 - corner.x : corner.x);
        local.x = 0.0;
    }
    vec2 offset = x_axis * local.x + vec2(-x_axis.y, x_axis.x) * local.y;
    position += view.right * offset.x - view.up * offset.y;
    gl_Position = view.clip_from_eye * vec4(position, 1.0);

    vec3 direct, light = light_here(direct);
    vec3 own = linear_from_srgb(tint.rgb) * particle.gain * (has(PARTICLE_LIT) ? light : vec3(1.0));
    color = vec4(has(PARTICLE_ADDS) ? own * fog_transmittance(particle.position) : fogged(own, particle.position), opacity);
    vec3 glint = (has(PARTICLE_LIT) ? direct * 0.45 + view.sky * 0.3 : vec3(0.7)) * fog_transmittance(particle.position);
    // A drop has a surface, but anything else thins out as it nears what is behind it.
    glint_softness = vec4(glint * resolved(abs(size.y) * 0.3, footprint), has(PARTICLE_WET) ? 1e-4 : clamp(abs(size.y) * 0.25, 1e-4, 0.6));
    texel_distance = vec3(halves(particle.picture_corner) + halves(particle.picture_size) * corner, dot(position, view.forward));
    flags = particle.flags;
}
