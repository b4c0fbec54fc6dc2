// Leaves out what a body has lost, in a shadow map and in a prepass that has no normals.

#import bevy_pbr::{pbr_prepass_functions, prepass_io}
#ifdef VISIBILITY_RANGE_DITHER
#import bevy_pbr::pbr_functions::visibility_range_dither
#endif

fn cut(pixel: prepass_io::VertexOutput, gore: Gore) {
#ifdef VISIBILITY_RANGE_DITHER
    visibility_range_dither(pixel.position, pixel.visibility_range_dither);
#endif
    pbr_prepass_functions::prepass_alpha_discard(pixel);
    if gristle_discards(gore.draw, gore.place, gore.skin, gore.limb) {
        discard;
    }
}

#ifdef PREPASS_FRAGMENT
@fragment
fn fragment(pixel: prepass_io::VertexOutput, gore: Gore) -> prepass_io::FragmentOutput {
    cut(pixel, gore);
    var out: prepass_io::FragmentOutput;
#ifdef UNCLIPPED_DEPTH_ORTHO_EMULATION
    out.frag_depth = pixel.unclipped_depth;
#endif
#ifdef MOTION_VECTOR_PREPASS
    out.motion_vector = pbr_prepass_functions::calculate_motion_vector(pixel.world_position, pixel.previous_world_position);
#endif
    return out;
}
#else
@fragment
fn fragment(pixel: prepass_io::VertexOutput, gore: Gore) {
    cut(pixel, gore);
}
#endif
