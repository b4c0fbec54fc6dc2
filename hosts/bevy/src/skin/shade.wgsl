// Lays blood and wounds over a `StandardMaterial`, and leaves out what a body has lost. Bevy then lights it, or writes it to
// its G-buffer or its normal prepass.

#import bevy_pbr::{
    pbr_fragment::pbr_input_from_standard_material,
    pbr_functions,
    pbr_types,
}
#ifdef PREPASS_PIPELINE
#import bevy_pbr::prepass_io::{VertexOutput, FragmentOutput}
#ifdef DEFERRED_PREPASS
#import bevy_pbr::pbr_deferred_functions::deferred_output
#else ifdef MOTION_VECTOR_PREPASS
#import bevy_pbr::pbr_prepass_functions::calculate_motion_vector
#endif
#else
#import bevy_pbr::{
    decal::clustered::apply_decals,
    forward_io::{VertexOutput, FragmentOutput},
}
#ifdef OIT_ENABLED
#import bevy_core_pipeline::oit::oit_draw
#endif
#endif

fn wounded(own: pbr_types::PbrInput, gore: Gore) -> pbr_types::PbrInput {
    let surface = gristle_surface(gore.draw, gore.place, gore.skin, own.world_position.xyz, own.V, own.N,
        own.material.base_color.rgb, own.material.perceptual_roughness);
    let bare = 1.0 - surface.cover;
    var all = own;
    all.material.base_color = vec4(surface.albedo, own.material.base_color.a);
    all.material.perceptual_roughness = surface.roughness;
    all.material.metallic *= bare;
    all.material.emissive = vec4(own.material.emissive.rgb * bare + surface.emission, own.material.emissive.a);
    all.diffuse_occlusion *= surface.occlusion;
    all.specular_occlusion *= surface.occlusion;
#ifndef LOAD_PREPASS_NORMALS
    all.N = surface.normal;
#endif
    return all;
}

@fragment
fn fragment(pixel: VertexOutput, gore: Gore, @builtin(front_facing) is_front: bool) -> FragmentOutput {
    var pbr = wounded(pbr_input_from_standard_material(pixel, is_front), gore);
#ifdef VISIBILITY_RANGE_DITHER
    pbr_functions::visibility_range_dither(pixel.position, pixel.visibility_range_dither);
#endif
    pbr.material.base_color = pbr_functions::alpha_discard(pbr.material, pbr.material.base_color);
    if gristle_discards(gore.draw, gore.place, gore.skin, gore.limb) {
        discard;
    }

    var out: FragmentOutput;
#ifdef DEFERRED_PREPASS
#ifdef PREPASS_PIPELINE
    out = deferred_output(pixel, pbr);
#endif
#else ifdef PREPASS_PIPELINE
    out.normal = vec4(pbr.N * 0.5 + 0.5, 1.0);
#ifdef MOTION_VECTOR_PREPASS
    out.motion_vector = calculate_motion_vector(pixel.world_position, pixel.previous_world_position);
#endif
#endif
#ifndef PREPASS_PIPELINE
    apply_decals(&pbr);
    out.color = pbr.material.base_color;
    if (pbr.material.flags & pbr_types::STANDARD_MATERIAL_FLAGS_UNLIT_BIT) == 0u {
        out.color = pbr_functions::apply_pbr_lighting(pbr);
    }
    out.color = pbr_functions::main_pass_post_lighting_processing(pbr, out.color);
#ifdef OIT_ENABLED
    let alpha_mode = pbr.material.flags & pbr_types::STANDARD_MATERIAL_FLAGS_ALPHA_MODE_RESERVED_BITS;
    if alpha_mode != pbr_types::STANDARD_MATERIAL_FLAGS_ALPHA_MODE_MASK {
        oit_draw(pixel.position, out.color);
        discard;
    }
#endif
#endif
    return out;
}
