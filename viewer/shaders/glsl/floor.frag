// One pass of the floor: fetches colour and depth, rebuilds the position, counts the slots that hold it, and
// tints the colour by that. It must do nothing more.
#version 450
#extension GL_EXT_control_flow_attributes : require

layout(constant_id = 0) const int SLOTS = 32;

layout(set = 0, binding = 0, std140) uniform Slots {
    mat4 world_from_pixel;
    // Each centre, and its squared radius.
    vec4 slots[32];
};
layout(set = 0, binding = 1) uniform sampler2D scene_color;
layout(set = 0, binding = 2) uniform sampler2D scene_depth;

layout(location = 0) out vec4 out_color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 point = world_from_pixel * vec4(gl_FragCoord.xy, texelFetch(scene_depth, pixel, 0).r, 1.0);
    vec3 position = point.xyz / point.w;
    float hits = 0.0;
    // Left as a loop it would be slower on a software device, which would flatter every ratio.
    [[unroll]] for (int i = 0; i < SLOTS; i++) {
        vec3 offset = position - slots[i].xyz;
        hits += dot(offset, offset) < slots[i].w ? 1.0 : 0.0;
    }
    out_color = texelFetch(scene_color, pixel, 0) * (1.0 - hits * vec4(0.0, 0.03, 0.03, 0.0));
}
