// Puts bare flesh into a shadow map, so that only a wound which goes right through lets light by. Writes nothing but depth.
#version 450
#include "bodies/needs.glsl"
#include "interior/inputs.glsl"
#include "interior/march.glsl"

void shade_near(Carving carving) {
    const int MOST_STEPS = 16;
    const float COARSEST = 0.004; // metres that a ray may stop short, however large a texel is
    Opening opening = own_opening(carving);
    if (shows_nothing(carving, opening)) discard;
    vec3 point = rest;
    if (is_open(opening)) {
        vec3 ray = in_rest_space(-to_eye(position));
        Hollow hollow = hollow_along(carving, opening.row, rest, ray, is_mouth());
        Flesh flesh = first_flesh(carving, hollow, ray, min(rest_footprint(), COARSEST * carving.scale), MOST_STEPS);
        if (!flesh.is_found) discard;
        point = flesh.rest;
    }
    write_depth(depth_of(reached(carving, point)));
}

void main() {
    Carving carving = carving_at(receiver_carving_segment_flesh.y);
    if (IS_RICH) {
        shade_near(carving);
    } else {
        if (is_gone(carving)) discard;
        write_depth(depth_of(far_point()));
    }
}
