//! What a glTF file may hold that Gristle does not know changes neither a level nor a model.

use gristle_assets::{read_level, read_model};

use crate::cast::data;
use crate::glb::{Glb, index};
use crate::*;

/// A skinned triangle with a clip and a morph target, which is also a level.
fn triangle() -> Glb {
    let mut glb = Glb { json: json!({"asset": {"version": "2.0"}, "buffers": [{}]}), bin: Vec::new() };
    let corners = glb.floats("VEC3", &[[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]);
    glb.json["accessors"][corners]["min"] = json!([0, 0, 0]);
    glb.json["accessors"][corners]["max"] = json!([1, 1, 0]);
    let colors = glb.floats("VEC3", &[[0.5, 0.25, 1.0]; 3]);
    let times = glb.floats("SCALAR", &[[0.0], [1.0], [2.0]]);
    let attributes = json!({"POSITION": corners, "COLOR_0": colors});
    let primitive = json!({"attributes": attributes, "material": 0, "targets": [{"POSITION": colors}]});
    glb.push("meshes", json!({"primitives": [primitive], "weights": [0.5]}));
    glb.push("materials", json!({"name": "paint", "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}));
    glb.push("nodes", json!({"mesh": 0, "skin": 0}));
    glb.push("nodes", json!({"name": "bone"}));
    glb.push("skins", json!({"joints": [1]}));
    glb.push("scenes", json!({"nodes": [0, 1]}));
    let channel = json!({"sampler": 0, "target": {"node": 1, "path": "translation"}});
    glb.push("animations", json!({"channels": [channel], "samplers": [{"input": times, "output": corners}]}));
    glb
}

/// All that is read from a file, as a level and as a model, but for the warnings that name extensions.
fn contents(bytes: Vec<u8>) -> Result<String, String> {
    let scratch = Scratch::new();
    let path = scratch.write("a.glb", bytes);
    match (read_level(path.as_ref()), read_model(path.as_ref())) {
        (Ok(level), Ok(mut model)) => {
            model.warnings.retain(|warning| !warning.starts_with("the extension"));
            Ok(format!("{level:?} {model:?}"))
        }
        (Err(_), Err(error)) => Err(error.to_string()),
        (level, model) => panic!("only one is refused: {:?}, {:?}", level.err(), model.err()),
    }
}

#[track_caller]
fn assert_passed_over(what: &str, glb: Glb) {
    assert_eq!(contents(glb.bytes()), Ok(contents(triangle().bytes()).unwrap()), "{what}");
}

/// Every kind of object in the triangle's file.
const OBJECTS: &str = " /asset /buffers/0 /bufferViews/0 /accessors/0 /meshes/0 /meshes/0/primitives/0 /materials/0 \
    /materials/0/pbrMetallicRoughness /nodes/0 /skins/0 /scenes/0 /animations/0 /animations/0/channels/0 \
    /animations/0/channels/0/target /animations/0/samplers/0";

#[test]
fn unknown_attributes_and_further_sets_are_passed_over() {
    let names = "_color _BATCHID _ COLOR_1 COLOR_7 TEXCOORD_3 JOINTS_2 WEIGHTS_2 TANGENT ACME_splats:SCALE COLOR_x";
    for name in names.split(' ') {
        // Plain numbers, an accessor of zeros with no view, and a type that only an extension defines.
        for accessor in [
            json!({"bufferView": 0, "componentType": 5126, "count": 3, "type": "SCALAR"}),
            json!({"componentType": 5126, "count": 3, "type": "VEC4"}),
            json!({"bufferView": 0, "componentType": 5130, "count": 3, "type": "SCALAR"}),
        ] {
            let mut glb = triangle();
            let accessor = glb.push("accessors", accessor);
            let primitive = &mut glb.json["meshes"][0]["primitives"][0];
            primitive["attributes"][name] = accessor.into();
            primitive["targets"][0][name] = accessor.into();
            assert_passed_over(name, glb);
        }
    }
}

#[test]
fn extras_of_any_shape_are_passed_over() {
    let deep = (0..300).fold(json!(1), |inner, _| json!([inner]));
    for extras in [json!(null), json!(7), json!("text"), json!([1, [2]]), json!({"extras": true}), deep] {
        let mut glb = triangle();
        for place in OBJECTS.split(' ') {
            glb.json.pointer_mut(place).unwrap()["extras"] = extras.clone();
        }
        assert_passed_over(&extras.to_string(), glb);
    }
}

#[test]
fn optional_extensions_are_passed_over_with_all_that_only_they_use() {
    let mut glb = triangle();
    glb.json["extensionsUsed"] = json!(["ACME_thing", "KHR_animation_pointer"]);
    for place in OBJECTS.split(' ') {
        glb.json.pointer_mut(place).unwrap()["extensions"] = json!({"ACME_thing": {"source": 99, "list": [null]}});
    }
    let pointer = json!({"KHR_animation_pointer": {"pointer": "/materials/0/emissiveFactor"}});
    let channel = json!({"sampler": 0, "target": {"path": "pointer", "extensions": pointer}});
    glb.json["animations"][0]["channels"].as_array_mut().unwrap().insert(0, channel);
    let primitive = json!({"attributes": {"ACME_thing:CENTRE": 0}, "extensions": {"ACME_thing": {}}});
    glb.json["meshes"][0]["primitives"].as_array_mut().unwrap().push(primitive);
    glb.push("scenes", json!({"extensions": {"ACME_thing": {}}}));
    glb.push("textures", json!({"extensions": {"ACME_thing": {"source": 0}}}));
    assert_passed_over("ACME_thing", glb);
}

#[test]
fn an_unknown_extension_that_is_required_is_refused_by_name() {
    let mut glb = triangle();
    glb.json["extensionsRequired"] = json!(["KHR_mesh_quantization", "ACME_thing"]);
    // What it does to the rest of the file is not held against that.
    glb.json["meshes"][0]["primitives"][0]["indices"] = json!({"ACME_thing": 0});
    let message = contents(glb.bytes()).unwrap_err();
    assert!(message.contains("needs the extension \"ACME_thing\""), "{message}");
}

#[test]
fn a_fault_in_what_is_read_is_still_refused_by_its_place() {
    let positions = index(&triangle().primitives()[0]["attributes"]["POSITION"]);
    for (key, value, expected) in [
        ("componentType", json!(5130), "accessors[0].componentType"),
        ("count", json!("three"), "accessors[0].count"),
        ("bufferView", json!(null), "accessor 0, which holds no data"),
    ] {
        let mut glb = triangle();
        glb.json["accessors"][positions][key] = value;
        let message = contents(glb.bytes()).unwrap_err();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn a_clothed_man_loses_an_arm_in_the_warehouse() {
    let report =
        report(&["sim", "sever", "--model", &data("models/casual.glb"), "--level", &data("levels/warehouse.glb")]);
    assert_eq!(report["bodies"][0]["off"], json!(["armL", "forearmL", "handL"]));
    assert!((0.03..0.2).contains(&report["pieces"][0]["pos"][1].as_f64().unwrap()), "{}", report["pieces"]);
}
