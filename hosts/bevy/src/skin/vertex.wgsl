// Morphs and skins a vertex for any of Bevy's passes, and adds its place in rest space.

#import bevy_pbr::{
    mesh_bindings::mesh,
    mesh_functions,
    skinning,
    view_transformations::position_world_to_clip,
}
#ifdef MORPH_TARGETS
#import bevy_pbr::morph
#endif
#ifdef PREPASS_PIPELINE
#import bevy_pbr::prepass_io::Vertex
#else
#import bevy_pbr::forward_io::Vertex
#endif

// A `RestVertex` for each vertex of the mesh. Vectors of three would be padded.
@group(#{MATERIAL_BIND_GROUP}) @binding(101) var<storage, read> rest_vertices: array<array<u32, 6>>;

// Bevy's `VertexOutput` for the pass, and then `Gore`. A shader can return only one structure.
struct Varyings {
    @builtin(position) @invariant position: vec4<f32>,
#ifdef PREPASS_PIPELINE
#ifdef VERTEX_UVS_A
    @location(0) uv: vec2<f32>,
#endif
#ifdef VERTEX_UVS_B
    @location(1) uv_b: vec2<f32>,
#endif
#ifdef VERTEX_NORMALS
    @location(2) normal: vec3<f32>,
#endif
#ifdef VERTEX_TANGENTS
    @location(3) tangent: vec4<f32>,
#endif
    @location(4) world: vec4<f32>,
#ifdef MOTION_VECTOR_PREPASS
    @location(5) previous_world: vec4<f32>,
#endif
#ifdef UNCLIPPED_DEPTH_ORTHO_EMULATION
    @location(6) unclipped_depth: f32,
#endif
    @location(7) @interpolate(flat) instance: u32,
#ifdef VERTEX_COLORS
    @location(8) color: vec4<f32>,
#endif
#ifdef VISIBILITY_RANGE_DITHER
    @location(9) @interpolate(flat) dither: i32,
#endif
#else
    @location(0) world: vec4<f32>,
    @location(1) normal: vec3<f32>,
#ifdef VERTEX_UVS_A
    @location(2) uv: vec2<f32>,
#endif
#ifdef VERTEX_UVS_B
    @location(3) uv_b: vec2<f32>,
#endif
#ifdef VERTEX_TANGENTS
    @location(4) tangent: vec4<f32>,
#endif
#ifdef VERTEX_COLORS
    @location(5) color: vec4<f32>,
#endif
    @location(6) @interpolate(flat) instance: u32,
#ifdef VISIBILITY_RANGE_DITHER
    @location(7) @interpolate(flat) dither: i32,
#endif
#endif
    @location(10) place: vec4<f32>,
    @location(11) skin: vec4<f32>,
    @location(12) limb: vec4<f32>,
    @location(13) @interpolate(flat) draw: vec4<u32>,
}

// How far the morph targets move a vertex, and how far they moved it in the last frame.
struct Shifts {
    position: vec3<f32>,
    previous: vec3<f32>,
    normal: vec3<f32>,
    tangent: vec3<f32>,
}

fn shifts_of(index: u32, instance: u32) -> Shifts {
    var sum: Shifts;
#ifdef MORPH_TARGETS
    for (var layer = 0u; layer < morph::layer_count(instance); layer++) {
        let weight = morph::weight_at(layer, instance);
        var previous_weight = weight;
#ifdef HAS_PREVIOUS_MORPH
#ifdef MOTION_VECTOR_PREPASS
        previous_weight = morph::prev_weight_at(layer, instance);
#endif
#endif
        if weight != 0.0 || previous_weight != 0.0 {
            let shift = morph::morph_position(index, layer, instance);
            sum.position += weight * shift;
            sum.previous += previous_weight * shift;
            sum.normal += weight * morph::morph_normal(index, layer, instance);
            sum.tangent += weight * morph::morph_tangent(index, layer, instance);
        }
    }
#endif
    return sum;
}

@vertex
#ifdef MORPH_TARGETS
fn vertex(given: Vertex) -> Varyings {
    let index_in_slab = given.index;
#else
fn vertex(given: Vertex, @builtin(vertex_index) index_in_slab: u32) -> Varyings {
#endif
    let instance = given.instance_index;
    let index = index_in_slab - mesh[instance].first_vertex_index;
    let shifts = shifts_of(index, instance);
    let world_from_bind = skinning::skin_model(given.joint_indices, given.joint_weights, instance);

    var out: Varyings;
    out.instance = instance;
    out.world = world_from_bind * vec4(given.position + shifts.position, 1.0);
    out.position = position_world_to_clip(out.world.xyz);
#ifdef UNCLIPPED_DEPTH_ORTHO_EMULATION
    out.unclipped_depth = out.position.z;
    out.position.z = min(out.position.z, 1.0);
#endif
#ifdef VERTEX_NORMALS
    out.normal = skinning::skin_normals(world_from_bind, given.normal + shifts.normal);
#endif
#ifdef VERTEX_TANGENTS
    out.tangent = mesh_functions::mesh_tangent_local_to_world(world_from_bind, given.tangent + vec4(shifts.tangent, 0.0), instance);
#endif
#ifdef VERTEX_UVS_A
    out.uv = given.uv;
#endif
#ifdef VERTEX_UVS_B
    out.uv_b = given.uv_b;
#endif
#ifdef VERTEX_COLORS
    out.color = given.color;
#endif
#ifdef VISIBILITY_RANGE_DITHER
    out.dither = mesh_functions::get_visibility_range_dither_level(instance, mesh_functions::get_world_from_local(instance)[3]);
#endif
#ifdef PREPASS_PIPELINE
#ifdef MOTION_VECTOR_PREPASS
    out.previous_world = out.world;
#ifdef HAS_PREVIOUS_SKIN
    let previous_from_bind = skinning::skin_prev_model(given.joint_indices, given.joint_weights, instance);
    out.previous_world = previous_from_bind * vec4(given.position + shifts.previous, 1.0);
#endif
#endif
#endif

    out.draw = wound_rows[mesh_functions::get_tag(instance)];
    let rest = rest_vertices[index];
    let gore = gristle_vertex(out.draw, bitcast<vec3<f32>>(vec3(rest[0], rest[1], rest[2])), vec3(rest[3], rest[4], rest[5]));
    out.place = gore.place;
    out.skin = gore.skin;
    out.limb = gore.limb;
    return out;
}
