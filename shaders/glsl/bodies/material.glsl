// The material of the part that is being drawn.
layout(set = 1, binding = 0) uniform sampler2D base_color;

layout(push_constant) uniform Material {
    // The opacity below which there is a hole.
    float cutoff;
} material;
