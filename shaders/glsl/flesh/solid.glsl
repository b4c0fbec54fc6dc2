// The end of every ray-marching shader: lights the tissue that was found, and writes its colour and depth.
#include "common/depth_out.glsl"
#include "common/light.glsl"
#include "common/tissue.glsl"

layout(constant_id = 0) const int SAMPLES = 1;

layout(location = 0) out vec4 out_color;
#ifdef WRITES_MOTION
layout(location = 1) out vec4 out_motion;
#endif

// A march that passes within this many pixels of a surface has grazed it.
const float GRAZE = 0.5;

// `gap` is how near the march came, in pixels. `thin` is how much light passes through it from behind. `previous` is
// where the point was in the last frame.
void write_solid(vec3 position, vec3 previous, vec3 normal, Tissue tissue, float gap, float thin, float gloss) {
    int samples = SAMPLES;
    float depth = depth_of(position);
    // Nothing else clips it to the near and far planes.
    if (gap > GRAZE * (samples > 1 ? 1.0 : 0.5) || !(depth >= 0.0 && depth <= 1.0)) discard;
    // Covering fewer samples at the very edge smooths the outline.
    gl_SampleMask[0] = gap < GRAZE * 0.4 ? -1 : (1 << max(samples / 2, 1)) - 1;
    write_depth(depth);
#ifdef WRITES_MOTION
    out_motion = vec4(motion_of(position, previous), 0.0, 0.0);
#endif
    vec3 wrap = mix(vec3(0.18), vec3(0.45), carried_in(tissue.albedo));
    Surface surface = Surface(position, with_relief(normal, tissue.relief), tissue.roughness, BLOOD_REFLECTANCE, wrap);
    float sun = sunlit(position, normal, false) * mix(0.6, 1.0, tissue.open);
    // The underside is next to whatever it lies on.
    Lit lit = light(surface, sun, tissue.open * ease(-1.3, 0.3, normal.y));
    float backlight = square(saturate(dot(-to_eye(position), view.to_sun))) * square(1.0 - saturate(dot(normal, to_eye(position))));
    vec3 color = tissue.albedo * (lit.diffuse + view.sun * sun * tissue.albedo * backlight * thin * 3.0) + lit.specular * view.gloss * gloss;
    out_color = vec4(encode(fogged(color, position)), 1.0);
}
