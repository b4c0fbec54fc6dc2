struct Uniforms {
    clip_from_world: mat4x4<f32>,
    draw: vec4<u32>,
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(0) @binding(1) var<storage, read> joints: array<mat4x4<f32>>;
@group(0) @binding(2) var<storage, read> wounds: array<vec4<u32>>;

fn gristle_row(index: u32) -> vec4<u32> { return wounds[index]; }

struct Varyings {
    @builtin(position) clip: vec4<f32>,
    @location(0) normal: vec3<f32>,
    @location(1) place: vec4<f32>,
    @location(2) skin: vec4<f32>,
    @location(3) limb: vec4<f32>,
}

@vertex
fn vertex(
    @location(0) position: vec3<f32>, @location(1) normal: vec3<f32>,
    @location(2) by: vec4<u32>, @location(3) weights: vec4<f32>,
    @location(4) rest: vec3<f32>, @location(5) tags: vec3<u32>,
) -> Varyings {
    let skin = joints[by.x] * weights.x + joints[by.y] * weights.y + joints[by.z] * weights.z + joints[by.w] * weights.w;
    let gore = gristle_vertex(uniforms.draw, rest, tags);
    let clip = uniforms.clip_from_world * skin * vec4(position, 1.0);
    return Varyings(clip, (skin * vec4(normal, 0.0)).xyz, gore.place, gore.skin, gore.limb);
}

@fragment
fn fragment(pixel: Varyings) -> @location(0) vec4<f32> {
    if gristle_discards(uniforms.draw, pixel.place, pixel.skin, pixel.limb) { discard; }
    // The light that a `View` has by default: a sun of 1, and from 0.1 below to 0.3 above.
    let normal = normalize(pixel.normal);
    let light = max(dot(normal, vec3(0.4, 0.8, 0.45)), 0.0) + 0.2 + 0.1 * normal.y;
    return vec4(vec3(0.5, 0.42, 0.36) * light, 1.0);
}
