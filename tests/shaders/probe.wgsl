// The twins of glsl/probe.vert and glsl/probe.frag. Both includes go before it.

@group(0) @binding(0) var<storage, read> rows: array<vec4<u32>>;
@group(0) @binding(1) var<uniform> draw: vec4<u32>;

fn gristle_row(index: u32) -> vec4<u32> { return rows[index]; }

struct Varyings {
    @builtin(position) position: vec4<f32>,
    @location(0) place: vec4<f32>,
    @location(1) skin: vec4<f32>,
    @location(2) limb: vec4<f32>,
}

struct Outputs {
    @location(0) albedo: vec4<f32>,
    @location(1) normal: vec4<f32>,
    @location(2) shares: vec4<f32>,
}

@vertex
fn vertex(@location(0) rest: vec3<f32>, @location(1) tags: vec3<u32>) -> Varyings {
    let gore = gristle_vertex(draw, rest, tags);
    return Varyings(vec4(rest.x * 2.0, 2.7 - rest.y * 2.0, 0.5 - rest.z, 1.0), gore.place, gore.skin, gore.limb);
}

@fragment
fn fragment(@location(0) place: vec4<f32>, @location(1) skin: vec4<f32>, @location(2) limb: vec4<f32>) -> Outputs {
    let surface = gristle_surface(draw, place, skin, place.xyz, vec3(0.0, 0.0, 1.0), normalize(skin.xyz), vec3(0.6), 0.7);
    if gristle_discards(draw, place, skin, limb) { discard; }
    return Outputs(
        vec4(surface.albedo, 1.0),
        vec4(surface.normal * 0.5 + 0.5, 1.0),
        vec4(surface.roughness, surface.occlusion, surface.cover, 1.0),
    );
}
