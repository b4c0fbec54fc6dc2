// The host's light on a surface. Reads the view's uniforms and the shadow map. Positions and directions are in eye
// space, and all light is linear.
#ifndef LIGHT_GLSL
#define LIGHT_GLSL

#include "common/noise.glsl"
#include "common/view.glsl"

// Off in the pipelines that serve views with no lamps, which then pay nothing for them.
layout(constant_id = 1) const bool LAMPS = true;

layout(set = 0, binding = 5) uniform sampler2D shadow_map;

// Percentage-closer filtering: the share of the four texels round `uv` that are no nearer to the sun than `depth`.
float shadow_pcf(vec2 uv, float depth, vec2 size) {
    vec2 texel = uv * size - 0.5;
    vec2 corner = floor(texel);
    vec4 lit = step(0.0, (textureGather(shadow_map, (corner + 1.0) / size) - depth) * view.shadow_sign);
    vec2 rows = mix(lit.wx, lit.zy, texel.x - corner.x);
    return mix(rows.x, rows.y, texel.y - corner.y);
}

// The share of the sun that reaches a point. `soft` takes four times the taps, for a wider penumbra.
float sunlit(vec3 position, vec3 normal, bool soft) {
    // Normal-offset bias. Less lets a surface shadow itself, and more parts a shadow from its caster.
    const float HARD_BIAS = 1.4; // texels
    const float SOFT_BIAS = 2.2; // texels
    const float TAP_SPACING = 1.4; // texels between the taps of a soft shadow
    const float MIN_W = 1e-6; // keeps the divide finite behind a perspective light
    vec3 biased = position + (normal * (soft ? SOFT_BIAS : HARD_BIAS) + view.to_sun) * view.shadow_texel;
    vec4 clip = view.shadow_from_eye * vec4(biased, 1.0);
    vec3 uv_depth = clip.xyz / max(clip.w, MIN_W);
    vec2 size = vec2(textureSize(shadow_map, 0));
    float lit = 0.0;
    if (soft) {
        for (int i = 0; i < 4; i++) {
            vec2 offset = (vec2(i & 1, i >> 1) - 0.5) * TAP_SPACING / size;
            lit += 0.25 * shadow_pcf(uv_depth.xy + offset, uv_depth.z, size);
        }
    } else {
        lit = shadow_pcf(uv_depth.xy, uv_depth.z, size);
    }
    bool is_in_map = view_is(VIEW_HAS_SHADOW) && all(lessThan(abs(uv_depth - 0.5), vec3(0.5)));
    return is_in_map ? lit : 1.0;
}

struct Surface {
    vec3 position;
    vec3 normal;
    // Perceptual roughness, from 0 to 1.
    float roughness;
    // Its reflectance when seen straight on (F0).
    float reflectance;
    // Wrap lighting, which stands in for subsurface scattering: how far past the terminator each colour carries,
    // as a cosine.
    vec3 wrap;
};

// Multiply `diffuse` by the albedo, and add `specular`.
struct Lit {
    vec3 diffuse;
    vec3 specular;
};

float pow5(float x) { return square(square(x)) * x; }

// The GGX distribution of microfacets, times pi.
float ggx_distribution(float roughness, float n_dot_h) {
    float alpha_squared = square(square(roughness));
    return alpha_squared / square(square(n_dot_h) * (alpha_squared - 1.0) + 1.0);
}

float schlick_fresnel(float reflectance, float l_dot_h) { return mix(reflectance, 1.0, pow5(1.0 - l_dot_h)); }

// Wrapped Lambert diffuse, and GGX specular with Kelemen's visibility term, 1 / (4 (l.h)^2).
void add_light(inout Lit lit, Surface surface, vec3 towards_eye, vec3 to_light, vec3 color) {
    const float MIN_L_DOT_H_SQUARED = 0.05; // keeps the visibility term finite against the light
    const float MAX_SPECULAR = 3.0; // times the light's colour. A brighter glint flickers from pixel to pixel.
    float n_dot_l = dot(surface.normal, to_light);
    lit.diffuse += color * max((n_dot_l + surface.wrap) / (1.0 + surface.wrap), 0.0);
    vec3 halfway = unit(to_light + towards_eye);
    float l_dot_h = saturate(dot(to_light, halfway));
    float distribution = ggx_distribution(surface.roughness, saturate(dot(surface.normal, halfway)));
    float fresnel = schlick_fresnel(surface.reflectance, l_dot_h);
    float specular = distribution * fresnel * 0.25 / max(square(l_dot_h), MIN_L_DOT_H_SQUARED);
    lit.specular += color * min(specular * saturate(n_dot_l), MAX_SPECULAR);
}

// Hemisphere lighting, on a normal whose y is `upward`.
vec3 ambient(float upward) { return mix(view.ground, view.sky, upward * 0.5 + 0.5); }

// The colour of a lamp's light at a point, and the direction to the lamp. It falls by the inverse square, windowed to
// reach 0 at the lamp's range.
vec3 lamp_at(uint index, vec3 position, out vec3 to_light) {
    const float MIN_DISTANCE_SQUARED = 1e-4; // square metres: a lamp is a centimetre in radius
    vec4 position_falloff = view.lamps[3u * index];
    vec4 color_cone_scale = view.lamps[3u * index + 1u];
    vec4 aim_cone_offset = view.lamps[3u * index + 2u];
    vec3 offset = position_falloff.xyz - position;
    float distance_squared = max(dot(offset, offset), MIN_DISTANCE_SQUARED);
    to_light = offset * inversesqrt(distance_squared);
    float cone = saturate(dot(-to_light, aim_cone_offset.xyz) * color_cone_scale.w + aim_cone_offset.w);
    float window = saturate(1.0 - square(distance_squared * position_falloff.w));
    return color_cone_scale.rgb * square(window * cone) / distance_squared;
}

float cloud_noise(vec3 direction) { return noise(direction.xz / (abs(direction.y) + 0.6) * 11.0 + 3.0); }

// A made-up environment map. The host gives only an average, and an even reflection looks like matte paint, so the
// sky's light is gathered into bright patches, as clouds or windows would gather it.
vec3 environment(vec3 direction, float roughness) {
    const vec2 CLOUD_RAMP = vec2(0.62, 0.82); // values of the noise over which a cloud's edge fades in
    const float CLOUD_BLUR = 0.4; // what a roughness of 1 adds to the top of that ramp
    const float CLOUD_GREYNESS = 0.85; // the share of the sky's colour that a cloud loses
    const float CLOUD_GAIN = 5.5; // times the sky's mean light
    const float CLEAR_GAIN = 0.3; // times the sky's mean light
    const vec2 EVEN_SKY_RAMP = vec2(0.2, 0.6); // roughnesses over which the clouds blur into the mean
    const float HORIZON_BLUR = 0.08; // half the horizon's height in a mirror, as a sine
    float clouds = ease(CLOUD_RAMP.x, CLOUD_RAMP.y + roughness * CLOUD_BLUR, cloud_noise(direction));
    vec3 cloud_light = mix(view.sky, vec3(luminance(view.sky)), CLOUD_GREYNESS) * CLOUD_GAIN;
    vec3 sky = mix(mix(view.sky * CLEAR_GAIN, cloud_light, clouds), view.sky, ease(EVEN_SKY_RAMP, roughness));
    return mix(view.ground, sky, ease(-HORIZON_BLUR - roughness, HORIZON_BLUR + roughness, direction.y));
}

// What a surface reflects of the made-up environment.
vec3 ambient_reflection(Surface surface) {
    // Well short of Fresnel's 1: nothing here knows what really blocks the sky near the horizon.
    const float GRAZING_REFLECTANCE = 0.16;
    vec3 towards_eye = to_eye(surface.position);
    float n_dot_v = saturate(dot(surface.normal, towards_eye));
    float fresnel = surface.reflectance + square(1.0 - surface.roughness) * GRAZING_REFLECTANCE * pow5(1.0 - n_dot_v);
    return environment(reflect(-towards_eye, surface.normal), surface.roughness) * fresnel;
}

// All of the light on a surface. `sun` is the share of the sun that reaches it, and `open` that of the ambient light.
Lit light(Surface surface, float sun, float open) {
    vec3 towards_eye = to_eye(surface.position);
    Lit lit = Lit(ambient(surface.normal.y) * open, ambient_reflection(surface) * open);
    add_light(lit, surface, towards_eye, view.to_sun, view.sun * sun);
    if (LAMPS) {
        for (uint i = 0u; i < view.lamp_count; i++) {
            vec3 to_light;
            vec3 color = lamp_at(i, surface.position, to_light);
            add_light(lit, surface, towards_eye, to_light, color);
        }
    }
    return lit;
}

// The share of a point's light that gets through the fog.
float fog_transmittance(vec3 position) { return exp(-view.fog.w * length(position)); }

vec3 fogged(vec3 color, vec3 position) { return mix(view.fog.rgb, color, fog_transmittance(position)); }

#endif
