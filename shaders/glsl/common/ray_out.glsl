// For vertex shaders whose fragments need their pixel's ray, which is cheaper to interpolate than to work out there.
#include "common/invariant.glsl"
#include "common/view.glsl"

layout(location = 10) out vec3 ray_origin;
layout(location = 11) out vec3 ray_direction;

// Puts the vertex at `clip`. Its ray is multiplied by w, which keeps it linear even behind the camera.
void place(vec4 clip) {
    vec3 pixel = vec3((clip.xy - view.ndc_from_pixel.zw * clip.w) / view.ndc_from_pixel.xy, clip.w);
    ray_origin = mat3(view.ray_origin[0].xyz, view.ray_origin[1].xyz, view.ray_origin[2].xyz) * pixel;
    ray_direction = mat3(view.ray_direction[0].xyz, view.ray_direction[1].xyz, view.ray_direction[2].xyz) * pixel;
    gl_Position = clip;
}
