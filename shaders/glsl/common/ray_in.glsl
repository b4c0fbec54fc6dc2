// The ray that common/ray_out.glsl hands on.
#include "common/view.glsl"

layout(location = 10) in vec3 ray_origin;
layout(location = 11) in vec3 ray_direction;

Ray pixel_ray() { return Ray(ray_origin * gl_FragCoord.w, ray_direction * gl_FragCoord.w); }
