//! A glTF body is drawn with its own materials.

use glam::Vec3;
use gristle::scene::Quality;
use gristle_render::Pass;

use crate::glb::Glb;
use crate::level_looks::add_halves;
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
fn what_a_body_s_materials_have_that_is_not_drawn_gets_one_warning() {
    let mut glb = Glb::dummy();
    for material in glb.json["materials"].as_array_mut().unwrap() {
        material["extensions"] = json!({"KHR_materials_sheen": {}});
    }
    let desc = gristle_assets::read_model(Scratch::new().write("a.glb", glb.bytes()).as_ref()).unwrap();
    assert_eq!(desc.warnings, [r#"the extension "KHR_materials_sheen" is not drawn"#]);
}
