// What every shader of the engine shares.

layout(push_constant) uniform Pushed {
    // For the lighting pass, its inverse.
    mat4 clip_from_world;
    vec4 eye;
    // Albedo, then roughness.
    vec4 material;
    // `Draw::constants`.
    uvec4 draw;
    uint first_joint;
    uint receiver;
} pushed;

// Whether this pipeline calls Gristle's includes to cut, and to wound.
layout(constant_id = 0) const bool CUTS = false;
layout(constant_id = 1) const bool WOUNDS = false;
