//! A glTF body is drawn with its own materials.

use glam::Vec3;
use gristle::scene::Quality;
use gristle_render::Pass;

use crate::glb::Glb;
use crate::level_looks::{CLAMP_TO_EDGE, MIRRORED_REPEAT, REPEAT, add_halves};
use crate::pictures::{only, painting, project};
use crate::*;

/// The dummy in one grey material. Its first places in a texture lie as one who faces it would read, and its second are
/// their mirror image.
fn dressed(mut material: Value, halves: [[u8; 4]; 2]) -> Glb {
    let mut glb = Glb::dummy();
    add_halves(&mut glb, halves);
    for (index, primitive) in glb.primitives().iter().enumerate() {
        let positions = glb.read::<3>(&primitive["attributes"]["POSITION"]);
        for (name, way) in [("TEXCOORD_0", 1.0), ("TEXCOORD_1", -1.0)] {
            let uvs: Vec<[f32; 2]> = positions.iter().map(|&[x, y, _]| [0.5 + way * x, 2.0 - y]).collect();
            glb.json["meshes"][0]["primitives"][index]["attributes"][name] = glb.floats("VEC2", &uvs).into();
        }
    }
    let metal = &mut material["pbrMetallicRoughness"];
    metal["baseColorFactor"] = json!([0.3, 0.3, 0.3, 1]);
    metal["metallicFactor"] = json!(u8::from(metal.get("metallicRoughnessTexture").is_some()));
    glb.json["materials"][0] = material;
    glb
}

/// The green on the picture's left and right of the chest of some bodies.
fn chests(bodies: impl IntoIterator<Item = Glb>) -> Vec<[f32; 2]> {
    let scratch = Scratch::new();
    let camera = json!({"eye": [0, 1.3, 1], "target": [0, 1.3, 0]});
    let stage =
        |glb: Glb| staged(json!({"bodies": [{"model": scratch.write("a.glb", glb.bytes())}], "camera": camera}), 0.1);
    let plays: Vec<Play> = bodies.into_iter().map(stage).collect();
    let mut found = Vec::new();
    painting(&plays[0], Quality { shadow_size: 512, ..Quality::BEST }, |painter| {
        for play in &plays {
            let picture = painter.picture(play, &only(play, &[Pass::Bodies])).unwrap();
            let pixels = [-0.08, 0.08].map(|x| project(play, Vec3::new(x, 1.3, 0.1)).0.as_uvec2());
            found.push(pixels.map(|pixel| f32::from(picture.get_pixel(pixel.x, pixel.y)[1])));
        }
    });
    found
}

const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const FLAT: [u8; 4] = [128, 128, 255, 255];

#[test]
fn each_map_changes_the_light_on_a_body_where_it_lies() {
    let map = json!({"index": 0});
    let glow = |map: Value| json!({"emissiveTexture": map, "emissiveFactor": [1, 1, 1]});
    let moved = json!({"index": 0, "extensions": {"KHR_texture_transform": {"offset": [0.5, 0]}}});
    let metal = json!({"pbrMetallicRoughness": {"metallicRoughnessTexture": map}});
    // Each changes the picture's left and leaves its right alone. The sun is high on the left.
    let cases = [
        ("a slope to the right", -1.0, json!({"normalTexture": map}), [[235, 128, 195, 255], FLAT]),
        ("a slope downwards", -1.0, json!({"normalTexture": map}), [[128, 20, 195, 255], FLAT]),
        ("occlusion", -1.0, json!({"occlusionTexture": map}), [BLACK, WHITE]),
        ("metal", -1.0, metal, [[0, 230, 255, 255], [0, 230, 0, 255]]),
        ("emission", 1.0, glow(map.clone()), [WHITE, BLACK]),
        ("a moved map", 1.0, glow(moved), [BLACK, WHITE]),
        ("a map on the second set", 1.0, glow(json!({"index": 0, "texCoord": 1})), [BLACK, WHITE]),
    ];
    let bodies = cases.iter().map(|(_, _, material, halves)| dressed(material.clone(), *halves));
    let found = chests(bodies.chain([dressed(json!({}), [WHITE; 2])]));
    let plain = found[cases.len()];
    for ((name, way, ..), [left, right]) in cases.iter().zip(found) {
        assert!(
            (left - plain[0]) * way > 8.0 && (right - plain[1]).abs() < 3.0,
            "{name}: {left} and {right} for {plain:?}"
        );
    }
}

#[test]
fn an_unlit_body_is_its_own_colour_all_over() {
    let unlit = json!({"normalTexture": {"index": 0}, "extensions": {"KHR_materials_unlit": {}}});
    let lit = json!({"normalTexture": {"index": 0}});
    let found = chests([unlit, lit].map(|material| dressed(material, [[20, 128, 195, 255], [235, 128, 195, 255]])));
    let [unlit, lit] = [0, 1].map(|index| (found[index][0] - found[index][1]).abs());
    assert!(unlit < 3.0 && lit > 20.0, "{found:?}");
}

#[test]
fn a_body_s_opacity_comes_from_its_factor_its_texture_and_its_vertices() {
    let masked = |opacity: f32, halves| {
        let mut glb = dressed(json!({"alphaMode": "MASK"}), halves);
        let metal = &mut glb.json["materials"][0]["pbrMetallicRoughness"];
        metal["baseColorFactor"] = json!([0.02, 0.02, 0.02, opacity]);
        if halves != [WHITE; 2] {
            metal["baseColorTexture"] = json!({"index": 0});
        }
        glb
    };
    let mut by_vertices = masked(1.0, [WHITE; 2]);
    let positions = by_vertices.read::<3>(&by_vertices.primitives()[0]["attributes"]["POSITION"]);
    let colors: Vec<[f32; 4]> = positions.iter().map(|&[x, ..]| [1.0, 1.0, 1.0, f32::from(x > 0.0)]).collect();
    by_vertices.json["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"] =
        by_vertices.floats("VEC4", &colors).into();
    let by_texture = masked(0.8, [[255, 255, 255, 140], WHITE]);
    let found = chests([masked(0.6, [WHITE; 2]), masked(0.4, [WHITE; 2]), by_texture, by_vertices]);
    let shows_sky: Vec<[bool; 2]> = found.iter().map(|greens| greens.map(|green| green > 150.0)).collect();
    assert_eq!(shows_sky, [[false; 2], [true; 2], [true, false], [true, false]], "{found:?}");
}

#[test]
fn a_body_s_texture_wraps_as_its_sampler_says() {
    let wrapped = |wrap: u32| {
        let beyond = json!({"index": 0, "extensions": {"KHR_texture_transform": {"offset": [1, 0]}}});
        let mut glb = dressed(json!({"emissiveTexture": beyond, "emissiveFactor": [1, 1, 1]}), [BLACK, WHITE]);
        glb.json["textures"][0]["sampler"] = glb.push("samplers", json!({"wrapS": wrap})).into();
        glb
    };
    let found = chests([REPEAT, MIRRORED_REPEAT, CLAMP_TO_EDGE].map(wrapped));
    let glows: Vec<[bool; 2]> = found.iter().map(|greens| greens.map(|green| green > 215.0)).collect();
    assert_eq!(glows, [[false, true], [true, false], [true, true]], "{found:?}");
}
