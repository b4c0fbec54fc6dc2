//! Files as exporters really write them.

use draco_core::{DataType, EncoderBuffer, EncoderOptions, GeometryAttributeType, Mesh, MeshEncoder, PointAttribute};
use glam::Vec3;
use gristle_assets::{read_level, read_model};
use gristle_core::{Channel, Keys, Model, ModelDesc};

use crate::cast::{area, at_rest, dummy, triangles};
use crate::glb::{Glb, index};
use crate::level_looks::{add_halves, wall};
use crate::*;

fn model(glb: Glb) -> ModelDesc {
    read_model(Scratch::new().write("a.glb", glb.bytes()).as_ref()).unwrap()
}

fn level_triangles(glb: Glb) -> usize {
    let level = read_level(Scratch::new().write("a.glb", glb.bytes()).as_ref()).unwrap();
    level.meshes.iter().map(|mesh| mesh.triangles.len()).sum()
}

fn skin_area(model: &Model) -> f32 {
    area(&triangles(model.mesh(), &at_rest(model.mesh()), model.mesh().skin_ranges(model.segments())))
}

fn corners(glb: &Glb, primitive: &Value) -> Vec<u32> {
    assert_eq!(glb.json["accessors"][index(&primitive["indices"])]["componentType"], 5123);
    glb.values(&primitive["indices"]).as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair).into()).collect()
}

#[test]
fn many_primitives_on_one_vertex_buffer_count_it_once() {
    let mut glb = Glb::dummy();
    let mut primitives = glb.primitives();
    let whole = primitives.remove(0);
    let corners = corners(&glb, &whole);
    for some in corners.chunks(corners.len().div_ceil(3 * 400) * 3) {
        let view = glb.store(bytemuck::cast_slice(some));
        let mut part = whole.clone();
        part["indices"] = glb
            .push(
                "accessors",
                json!({"bufferView": view, "componentType": 5125, "count": some.len(), "type": "SCALAR"}),
            )
            .into();
        primitives.push(part);
    }
    glb.json["meshes"][0]["primitives"] = primitives.into();
    let desc = model(glb);
    assert!(
        desc.parts.len() > 350 && desc.vertices.len() < 5 * model(Glb::dummy()).vertices.len(),
        "{}",
        desc.vertices.len()
    );
    assert!((skin_area(&Model::new(&desc).unwrap()) / skin_area(&dummy()) - 1.0).abs() < 1e-4);
}

/// The dummy, with every primitive's attributes and triangles in Draco.
fn compressed() -> Glb {
    let mut glb = Glb::dummy();
    for (place, primitive) in glb.primitives().iter().enumerate() {
        let (mut mesh, mut ids) = (Mesh::new(), json!({}));
        for (name, accessor) in primitive["attributes"].as_object().unwrap() {
            let (keys, bytes) = (glb.json["accessors"][index(accessor)].clone(), glb.values(accessor));
            let kind = match index(&keys["componentType"]) {
                5121 => DataType::Uint8,
                5123 => DataType::Uint16,
                _ => DataType::Float32,
            };
            let role =
                if name == "POSITION" { GeometryAttributeType::Position } else { GeometryAttributeType::Generic };
            let (count, mut attribute) = (index(&keys["count"]), PointAttribute::new());
            attribute.init(role, (bytes.len() / count / kind.byte_length()) as u8, kind, false, count);
            attribute.buffer_mut().write(0, &bytes);
            mesh.set_num_points(count);
            ids[name] = mesh.add_attribute(attribute).into();
        }
        let corners = corners(&glb, primitive);
        mesh.set_num_faces(corners.len() / 3);
        mesh.set_faces_from_flat_indices(&corners);
        let (mut encoder, mut packed) = (MeshEncoder::new(), EncoderBuffer::new());
        encoder.set_mesh(mesh);
        encoder.encode(&EncoderOptions::new(), &mut packed).unwrap();
        let keys = json!({"bufferView": glb.store(packed.data()), "attributes": ids});
        glb.json["meshes"][0]["primitives"][place]["extensions"] = json!({"KHR_draco_mesh_compression": keys});
    }
    for primitive in glb.primitives() {
        for accessor in primitive["attributes"].as_object().unwrap().values().chain([&primitive["indices"]]) {
            glb.json["accessors"][index(accessor)].as_object_mut().unwrap().remove("bufferView");
        }
    }
    glb.json["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]);
    glb
}

#[test]
fn draco_gives_the_same_body_and_damaged_draco_is_named() {
    let found = Model::new(&model(compressed())).unwrap();
    assert!((skin_area(&found) / skin_area(&dummy()) - 1.0).abs() < 1e-3);
    for (part, own) in found.parts().iter().zip(dummy().parts()) {
        assert!(
            part.id == own.id && Vec3::from(part.capsule.centre()).distance(own.capsule.centre().into()) < 2e-3,
            "{part:?}"
        );
    }
    let mut damaged = compressed();
    let last = damaged.json["bufferViews"].as_array_mut().unwrap().last_mut().unwrap();
    last["byteLength"] = (index(&last["byteLength"]) / 2).into();
    let message = failure(&mut gristle(&["check", &Scratch::new().write("a.glb", damaged.bytes())]), 2);
    assert!(message.contains("the Draco data of mesh 0 cannot be decoded"), "{message}");
}

#[test]
fn an_empty_scene_and_a_channel_with_no_node_are_passed_over() {
    let mut glb = Glb::dummy();
    glb.json["scene"] = glb.push("scenes", json!({})).into();
    let pointer = json!({"sampler": 0, "target": {"path": "pointer", "extensions": {"KHR_animation_pointer": {"pointer": "/materials/0/alphaCutoff"}}}});
    glb.json["animations"][0]["channels"].as_array_mut().unwrap().push(pointer);
    assert_eq!(skin_area(&Model::new(&model(glb)).unwrap()), skin_area(&dummy()));
}

#[test]
fn what_is_scaled_to_nothing_or_made_clear_is_left_out() {
    let zero_matrix = json!({"matrix": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1]});
    for mut hider in [json!({"scale": [0, 0, 0]}), zero_matrix] {
        let [body, level] = [Glb::dummy(), wall(json!({}))].map(|mut glb| {
            hider["children"] = json!([glb.push("nodes", json!({"mesh": 0}))]);
            let node = glb.push("nodes", hider.clone());
            glb.json["scenes"][0]["nodes"].as_array_mut().unwrap().push(node.into());
            glb
        });
        assert_eq!(skin_area(&Model::new(&model(body)).unwrap()), skin_area(&dummy()));
        assert_eq!(level_triangles(level), 2);
    }
    let mut glb = Glb::dummy();
    let last = index(&glb.primitives().pop().unwrap()["material"]);
    glb.json["materials"][last] =
        json!({"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0]}});
    assert_eq!(model(glb).parts.len(), Glb::dummy().primitives().len() - 1);
}

#[test]
fn a_body_takes_its_colour_from_a_specular_glossiness_material() {
    let mut glb = Glb::dummy();
    add_halves(&mut glb, [[9; 4]; 2]);
    let keys = json!({"diffuseFactor": [0.5, 0.25, 1, 1], "diffuseTexture": {"index": 0}, "glossinessFactor": 0.75});
    glb.json["materials"][0] = json!({"extensions": {"KHR_materials_pbrSpecularGlossiness": keys}});
    let material = model(glb).parts.remove(0).material;
    assert_eq!((material.color, material.roughness, material.texture.is_some()), ([0.5, 0.25, 1.0], 0.25, true));
}

#[test]
fn a_spline_follows_its_tangents() {
    let mut glb = Glb::dummy();
    let times = glb.floats("SCALAR", &[[0.0], [0.2]]);
    // It leaves at 4 m/s and comes back as fast, so half way it is 0.2 m out.
    let spline = glb.floats("VEC3", &[0.0, 0.0, 4.0, -4.0, 0.0, 0.0].map(|x| [x, 0.0, 0.0]));
    glb.json["animations"] = json!([{
        "samplers": [{"input": times, "output": spline, "interpolation": "CUBICSPLINE"}],
        "channels": [{"sampler": 0, "target": {"node": 3, "path": "translation"}}],
    }]);
    let desc = model(glb);
    let channel = &desc.clips[0].channels[0];
    let Keys::Translation(keys) = &channel.keys else { panic!("{channel:?}") };
    let middle = keys.len() / 2;
    assert!((channel.times[middle] - 0.1).abs() < 1e-6 && (keys[middle][0] - 0.2).abs() < 1e-6, "{channel:?}");
}

#[test]
fn each_kind_of_thing_that_is_ignored_gets_one_warning() {
    let spoil = |mut glb: Glb| {
        glb.json["extensionsUsed"] = json!(["EXT_mesh_gpu_instancing", "KHR_lights_punctual", "KHR_texture_transform"]);
        for material in glb.json["materials"].as_array_mut().unwrap() {
            let glossy = json!({"specularFactor": [1, 0.8, 0.2]});
            material["extensions"] = json!({"KHR_materials_sheen": {}, "KHR_materials_pbrSpecularGlossiness": glossy});
        }
        let mut lines = glb.primitives().remove(0);
        lines["mode"] = 1.into();
        glb.json["meshes"][0]["primitives"].as_array_mut().unwrap().extend([lines.clone(), lines]);
        glb
    };
    let mut level = wall(json!({}));
    let (times, places) = (level.floats("SCALAR", &[[0.0]]), level.floats("VEC3", &[[0.0; 3]]));
    let channel = json!({"sampler": 0, "target": {"node": 0, "path": "translation"}});
    level.push("animations", json!({"channels": [channel], "samplers": [{"input": times, "output": places}]}));
    for (glb, own) in [(Glb::dummy(), "KHR_lights_punctual"), (level, "clips are not played")] {
        let found = report(&["check", &Scratch::new().write("a.glb", spoil(glb).bytes())]);
        let warnings = found["warnings"].as_array().unwrap();
        let named = ["EXT_mesh_gpu_instancing", "KHR_materials_sheen", "specular colour", "lines", own];
        let counts =
            named.map(|name| warnings.iter().filter(|warning| warning.as_str().unwrap().contains(name)).count());
        assert_eq!((counts, warnings.len()), ([1; 5], 5), "{warnings:?}");
    }
}

/// An FBX file in text, of one triangle for each of `meshes`: its name, its properties, and the id of its parent.
fn fbx(meshes: &[(&str, &str, u32)], objects: &str, connections: &str) -> String {
    let (mut objects, mut connections) = (objects.to_owned(), connections.to_owned());
    for (id, (name, properties, parent)) in (100..).step_by(2).zip(meshes) {
        let shape = id + 1;
        objects += &format!(
            "Model: {id}, \"Model::{name}\", \"Mesh\" {{\nProperties70: {{\n{properties}\n}}\n}}\n\
             Geometry: {shape}, \"Geometry::\", \"Mesh\" {{\nVertices: *9 {{\na: 0,0,{id},100,0,{id},0,100,{id}\n}}\n\
             PolygonVertexIndex: *3 {{\na: 0,1,-3\n}}\n}}\n"
        );
        connections += &format!("C: \"OO\",{id},{parent}\nC: \"OO\",{shape},{id}\n");
    }
    format!(
        "; FBX 7.4.0 project file\nFBXHeaderExtension: {{\nFBXVersion: 7400\n}}\nObjects: {{\n{objects}}}\nConnections: {{\n{connections}}}\n"
    )
}

#[test]
fn hidden_meshes_and_coarse_levels_of_detail_are_left_out_of_an_fbx() {
    let group =
        "Model: 1, \"Model::group\", \"LodGroup\" {\n}\nNodeAttribute: 2, \"NodeAttribute::\", \"LodGroup\" {\n}\n";
    let hidden = r#"P: "Visibility", "Visibility", "", "A",0"#;
    let meshes = [("shown", "", 0), ("hidden", hidden, 0), ("fine", "", 1), ("coarse", "", 1), ("in hidden", "", 102)];
    let text = fbx(&meshes, group, "C: \"OO\",1,0\nC: \"OO\",2,1\n");
    let desc = read_model(Scratch::new().write("a.fbx", text).as_ref()).unwrap();
    let mut shown: Vec<&str> =
        desc.vertices.iter().map(|vertex| desc.bones[usize::from(vertex.bones[0])].name.as_str()).collect();
    shown.dedup();
    assert_eq!(shown, ["shown", "fine"]);
}

#[test]
fn an_fbx_s_texture_is_found_beside_it_whatever_path_the_artist_had() {
    let objects = "Material: 1, \"Material::skin\", \"\" {\n}\n\
                   Texture: 2, \"Texture::\", \"\" {\nRelativeFilename: \"..\\..\\Users\\art\\skin.png\"\n}\n";
    let text = fbx(&[("body", "", 0)], objects, "C: \"OO\",1,100\nC: \"OP\",2,1, \"DiffuseColor\"\n");
    for place in ["skin.png", "textures/skin.png", "elsewhere.png"] {
        let scratch = Scratch::new();
        std::fs::create_dir(scratch.path("textures")).unwrap();
        image::RgbaImage::new(2, 2).save(scratch.path(place)).unwrap();
        let desc = read_model(scratch.write("a.fbx", &text).as_ref()).unwrap();
        let is_there = place.ends_with("skin.png");
        assert_eq!(
            (desc.parts[0].material.texture.is_some(), desc.warnings.is_empty()),
            (is_there, is_there),
            "{place}"
        );
    }
}

#[test]
fn an_fbx_s_embedded_texture_is_read() {
    // A PNG of two pixels, in base 64.
    let content = "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAIAAAB7QOjdAAAAD0lEQVR42mPk5GBnYGAAAACIABpOzjREAAAAAElFTkSuQmCC";
    let objects = format!(
        "Material: 1, \"Material::skin\", \"\" {{\n}}\nTexture: 2, \"Texture::\", \"\" {{\nRelativeFilename: \"gone.png\"\n}}\n\
         Video: 3, \"Video::\", \"Clip\" {{\nRelativeFilename: \"gone.png\"\nContent: , \"{content}\"\n}}\n"
    );
    let text = fbx(&[("body", "", 0)], &objects, "C: \"OO\",1,100\nC: \"OP\",2,1, \"DiffuseColor\"\nC: \"OO\",3,2\n");
    let desc = read_model(Scratch::new().write("a.fbx", text).as_ref()).unwrap();
    assert_eq!(desc.parts[0].material.texture.as_ref().unwrap().levels()[0], [[9, 8, 7, 255]; 2]);
}

#[test]
fn an_fbx_s_take_plays_scales_and_blend_shapes() {
    /// A second, in FBX's ticks.
    const SECOND: u64 = 46_186_158_000;
    let curve = |id: u32, values: &str| {
        format!(
            "AnimationCurve: {id}, \"AnimCurve::\", \"\" {{\nKeyTime: *2 {{\na: 0,{SECOND}\n}}\nKeyValueFloat: *2 {{\na: {values}\n}}\n\
             KeyAttrFlags: *1 {{\na: 4\n}}\nKeyAttrDataFloat: *4 {{\na: 0,0,0,0\n}}\nKeyAttrRefCount: *1 {{\na: 2\n}}\n}}\n"
        )
    };
    let objects = "Deformer: 1, \"Deformer::\", \"BlendShape\" {\n}\n\
                   Deformer: 2, \"SubDeformer::wink\", \"BlendShapeChannel\" {\nDeformPercent: 0\nFullWeights: *1 {\na: 100\n}\n}\n\
                   Geometry: 3, \"Geometry::wink\", \"Shape\" {\nIndexes: *1 {\na: 1\n}\nVertices: *3 {\na: 0,50,0\n}\n}\n\
                   AnimationStack: 4, \"AnimStack::idle\", \"\" {\n}\nAnimationLayer: 5, \"AnimLayer::\", \"\" {\n}\n\
                   AnimationCurveNode: 6, \"AnimCurveNode::DeformPercent\", \"\" {\n}\n\
                   AnimationCurveNode: 7, \"AnimCurveNode::S\", \"\" {\n}\n";
    let connections = "C: \"OO\",1,101\nC: \"OO\",2,1\nC: \"OO\",3,2\nC: \"OO\",5,4\nC: \"OO\",6,5\nC: \"OO\",7,5\n\
                       C: \"OP\",6,2, \"DeformPercent\"\nC: \"OP\",8,6, \"d|DeformPercent\"\n\
                       C: \"OP\",7,100, \"Lcl Scaling\"\nC: \"OP\",9,7, \"d|X\"\n";
    let text = fbx(&[("body", "", 0)], &format!("{objects}{}{}", curve(8, "0,80"), curve(9, "1,2")), connections);
    let desc = read_model(Scratch::new().write("a.fbx", text).as_ref()).unwrap();
    let ([morph], [clip]) = (&desc.morphs[..], &desc.clips[..]) else { panic!("{desc:?}") };
    let side = Vec3::from(desc.vertices[1].position).distance(desc.vertices[0].position.into());
    assert_eq!((morph.name.as_str(), morph.shifts.len(), morph.shifts[0].vertex), ("wink", 1, 1));
    assert!((Vec3::from(morph.shifts[0].position).length() / side - 0.5).abs() < 1e-5, "{morph:?}");
    assert_eq!(clip.morphs[0].weights.last(), Some(&0.8));
    let doubles =
        |channel: &Channel| matches!(&channel.keys, Keys::Scale(keys) if keys[keys.len() - 1][0] == 2.0 * keys[0][0]);
    assert!(clip.channels.iter().any(doubles), "{clip:?}");
}

#[test]
fn an_fbx_s_material_may_glow_or_be_clear_and_a_map_that_is_not_read_is_named() {
    let objects = "Material: 1, \"Material::lamp\", \"\" {\nProperties70: {\nP: \"EmissiveColor\", \"Color\", \"\", \"A\",1,0.5,0\n\
                   P: \"EmissiveFactor\", \"Number\", \"\", \"A\",2\n}\n}\n\
                   Material: 2, \"Material::helper\", \"\" {\nProperties70: {\nP: \"Opacity\", \"double\", \"Number\", \"\",0\n}\n}\n\
                   Texture: 3, \"Texture::\", \"\" {\nRelativeFilename: \"gloss.png\"\n}\n";
    let connections = "C: \"OO\",1,100\nC: \"OO\",2,102\nC: \"OP\",3,1, \"ShininessExponent\"\n";
    let text = fbx(&[("a", "", 0), ("b", "", 0)], objects, connections);
    let desc = read_model(Scratch::new().write("a.fbx", text).as_ref()).unwrap();
    let found: Vec<_> = desc.parts.iter().map(|part| (part.material.emission, part.material.cutoff > 1.0)).collect();
    assert_eq!(found, [([2.0, 1.0, 0.0], false), ([0.0; 3], true)]);
    assert_eq!(desc.warnings, [r#"the map "ShininessExponent" is ignored"#]);
}
