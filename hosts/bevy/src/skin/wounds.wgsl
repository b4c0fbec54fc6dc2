
// What all of the material's shaders share: the wound buffer, and what the vertex shader hands on beside Bevy's own.

@group(#{MATERIAL_BIND_GROUP}) @binding(100) var<storage, read> wound_rows: array<vec4<u32>>;

fn gristle_row(index: u32) -> vec4<u32> {
    return wound_rows[wound_rows[0].x + index];
}

struct Gore {
    @location(10) place: vec4<f32>,
    @location(11) skin: vec4<f32>,
    @location(12) limb: vec4<f32>,
    @location(13) @interpolate(flat) draw: vec4<u32>,
}

