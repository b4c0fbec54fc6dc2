// A tiled floor.
@group(0) @binding(0) var<uniform> clip_from_world: mat4x4f;

struct Corner {
    @builtin(position) clip: vec4f,
    @location(0) place: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Corner {
    let place = (vec2f(f32(index & 1u), f32(index >> 1u)) - 0.5) * 24.0;
    return Corner(clip_from_world * vec4f(place.x, 0.0, place.y, 1.0), place);
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4f {
    let inside = (0.5 - abs(fract(corner.place * 2.0) - 0.5)) / fwidth(corner.place * 2.0);
    let tile = mix(vec3f(0.3), vec3f(0.5, 0.5, 0.47), saturate(min(inside.x, inside.y)));
    return vec4f(mix(tile, vec3f(0.2, 0.24, 0.3), smoothstep(2.0, 9.0, length(corner.place))), 1.0);
}
