// Turns a particle into a quad that faces the camera, and lights it as a whole.
#version 450
#include "common/light.glsl"
#include "common/rect.glsl"

layout(location = 0) in vec3 in_position;
layout(location = 1) in float in_turn;
layout(location = 2) in vec3 in_axis;
layout(location = 3) in float in_gain;
layout(location = 4) in vec2 in_size;
layout(location = 5) in vec2 in_origin;
layout(location = 6) in uvec4 in_picture;
layout(location = 7) in vec4 in_color;
layout(location = 8) in uint in_flags;

// In the atlas's pixels.
layout(location = 0) out vec3 texel_distance;
layout(location = 1) flat out vec4 color;
layout(location = 2) flat out vec4 glint_softness;
layout(location = 3) flat out uint flags;

bool has(uint flag) { return (in_flags & flag) != 0u; }

// The light on something that scatters it every way, and in `direct` the part of that which can glint.
vec3 light_here(out vec3 direct) {
    direct = view.sun * sunlit(in_position, view.to_sun, false);
    if (LAMPS) {
        for (uint i = 0u; i < view.lamp_count; i++) {
            vec3 to_light;
            direct += lamp_at(i, in_position, to_light);
        }
    }
    return ambient(0.2) + direct * 0.55;
}

void main() {
    float distance = dot(in_position, view.forward), footprint = footprint_at(distance);
    vec3 towards_eye = to_eye(in_position);
    vec3 seen_axis = in_axis - towards_eye * dot(in_axis, view.forward) / dot(towards_eye, view.forward);
    vec2 on_screen = vec2(dot(seen_axis, view.right), -dot(seen_axis, view.up));
    bool turned = has(PARTICLE_ALONG | PARTICLE_BEAM);
    vec2 x_axis = !turned ? vec2(cos(in_turn), sin(in_turn)) : length(on_screen) > 1e-9 ? normalize(on_screen) : vec2(1.0, 0.0);
    vec2 size = in_size + vec2(has(PARTICLE_ALONG) ? in_turn * length(on_screen) : 0.0, 0.0);

    // A droplet that flies past the lens is held to a size, and never becomes a huge flat shape.
    if (has(PARTICLE_WET) && has(PARTICLE_ALONG) && in_origin.x == 1.0 && !view_is(VIEW_FLAT)) {
        size *= min(1.0, 0.03 * (view.viewport.w - view.viewport.y) * footprint / max(abs(size.y), 1e-9));
    }

    float opacity = in_color.a;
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
    vec2 local = (corner - in_origin) * size * mirror;
    vec3 position = in_position;
    if (has(PARTICLE_BEAM)) {
        position += in_axis * (has(PARTICLE_FLIP_X) ? 1.0 - corner.x : corner.x);
        local.x = 0.0;
    }
    vec2 offset = x_axis * local.x + vec2(-x_axis.y, x_axis.x) * local.y;
    position += view.right * offset.x - view.up * offset.y;
    gl_Position = view.clip_from_eye * vec4(position, 1.0);

    vec3 direct, light = light_here(direct);
    vec3 own = linear_from_srgb(in_color.rgb) * in_gain * (has(PARTICLE_LIT) ? light : vec3(1.0));
    color = vec4(has(PARTICLE_ADDS) ? own * fog_transmittance(in_position) : fogged(own, in_position), opacity);
    vec3 glint = (has(PARTICLE_LIT) ? direct * 0.45 + view.sky * 0.3 : vec3(0.7)) * fog_transmittance(in_position);
    // A drop has a surface, but anything else thins out as it nears what is behind it.
    glint_softness = vec4(glint * resolved(abs(size.y) * 0.3, footprint), has(PARTICLE_WET) ? 1e-4 : clamp(abs(size.y) * 0.25, 1e-4, 0.6));
    texel_distance = vec3(vec2(in_picture.xy) + vec2(in_picture.zw) * corner, dot(position, view.forward));
    flags = in_flags;
}
