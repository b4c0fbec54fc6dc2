//! The same character, in the forms that real files take, gives the same body.

use std::f32::consts::FRAC_1_SQRT_2;
use std::sync::Arc;

use bytemuck::{cast_slice, pod_collect_to_vec};
use glam::Vec3;
use gristle_assets::{builtin, read_model};
use gristle_core::{Level, Model, ModelDesc, Segment, SegmentSet};
use gristle_physics::BodyDesc;
use serde_json::json;

use crate::cast::*;
use crate::glb::{Glb, index};
use crate::*;

fn read(glb: Glb, name: &str) -> ModelDesc {
    read_model(Scratch::new().write(name, glb.bytes()).as_ref()).unwrap()
}

/// The middle of each segment's skin, and then each joint, half a second into a clip.
fn landmarks(model: &Arc<Model>, clip: &str) -> Vec<Vec3> {
    let (mut world, mut desc, mesh) = (world(Level::default()), BodyDesc::new(model), model.mesh());
    desc.clip = Some(model.clip(clip).unwrap());
    world.spawn(&desc).unwrap();
    run(&mut world, 30);
    let figure = world.figures().next().unwrap();
    let points = posed(mesh, figure.bones);
    let skin = Segment::ALL.map(|segment| middle(&triangles(mesh, &points, mesh.skin_ranges(segment.into()))));
    skin.into_iter().chain(figure.joints().map(|joint| joint.at.into())).collect()
}

#[track_caller]
fn assert_same(desc: &ModelDesc, expected: &Arc<Model>, clip: &str, tolerance: f32) {
    let model = Model::new(desc).unwrap();
    assert_eq!((model.segments(), model.warnings()), (SegmentSet::ALL, &[][..]));
    for (found, expected) in landmarks(&model, clip).into_iter().zip(landmarks(expected, clip)) {
        assert!(found.distance(expected) <= tolerance, "{found} should be {expected}");
    }
}

#[test]
fn a_root_that_is_scaled_z_up_or_turned_round_changes_nothing() {
    let (z_up, round) = ([FRAC_1_SQRT_2, 0.0, 0.0, FRAC_1_SQRT_2], [0.0, 1.0, 0.0, 0.0]);
    for (scale, rotation) in [(0.01, z_up), (100.0, round), (1.0, z_up), (1.0, [0.5; 4])] {
        let mut glb = Glb::dummy();
        let children = glb.json["scenes"][0]["nodes"].take();
        let root =
            json!({"children": children, "scale": ([scale; 3]), "rotation": rotation, "translation": [0.1, 0, 0]});
        glb.json["scenes"][0]["nodes"] = json!([glb.push("nodes", root)]);
        let mut desc = read(glb, "a.glb");
        let warnings = Model::new(&desc).unwrap().warnings().join("");
        assert_eq!(warnings.contains("`height`"), scale != 1.0, "{warnings}");
        desc.height = Some(1.8);
        assert_same(&desc, &dummy(), "walk", 1e-3);
    }
}

const LIMBS: [&str; 6] = ["Arm", "ForeArm", "Hand", "UpLeg", "Leg", "Foot"];

#[test]
fn every_convention_of_names_is_recognised() {
    let prefixed = ["mixamorig1:", "mixamorig_", "mixamorig", ""].map(|prefix| format!("{prefix}Left* {prefix}Right*"));
    let others = [
        ("*_l *_r", ["upperarm", "lowerarm", "hand", "thigh", "calf", "foot"]),
        ("DEF-*.L DEF-*.R", ["upper_arm", "forearm", "hand", "thigh", "shin", "foot"]),
        ("Left* Right*", ["UpperArm", "LowerArm", "Hand", "UpperLeg", "LowerLeg", "Foot"]),
        ("*.L *.R", ["UpperArm", "LowerArm", "Hand", "UpperLeg", "LowerLeg", "Foot"]),
    ];
    for (patterns, stems) in prefixed.iter().map(|patterns| (patterns.as_str(), LIMBS)).chain(others) {
        let mut desc = builtin::dummy();
        for (side, pattern) in ["Left", "Right"].into_iter().zip(patterns.split(' ')) {
            for (old, stem) in LIMBS.into_iter().zip(stems) {
                let bone = desc.bones.iter_mut().find(|bone| bone.name == format!("mixamorig:{side}{old}")).unwrap();
                bone.name = pattern.replace('*', stem);
            }
        }
        // An IK target has a limb's name, and no skin.
        desc.bones.push(gristle_core::Bone { name: "foot.L".into(), parent: None, ..desc.bones[0].clone() });
        assert_same(&desc, &dummy(), "WALK", 0.0);
    }
}

/// The dummy's map of bones, as each version of VRM has it in a file's `extensions`.
pub fn vrm_extensions() -> [Value; 2] {
    let names = "hips head leftUpperArm leftLowerArm leftHand rightUpperArm rightLowerArm rightHand leftUpperLeg \
                 leftLowerLeg leftFoot rightUpperLeg rightLowerLeg rightFoot";
    let bones = names.split(' ').zip([0, 5, 10, 11, 12, 14, 15, 16, 17, 18, 19, 21, 22, 23]);
    let old: Value = bones.clone().map(|(bone, node)| json!({"bone": bone, "node": node})).collect();
    let new: Value = bones.map(|(bone, node)| (bone, json!({"node": node}))).collect();
    [("VRM", old), ("VRMC_vrm", new)].map(|(extension, map)| json!({extension: {"humanoid": {"humanBones": map}}}))
}

#[test]
fn vrm_s_own_map_names_the_bones_in_either_version() {
    for extensions in vrm_extensions() {
        let mut glb = Glb::dummy();
        glb.json["nodes"].as_array_mut().unwrap().iter_mut().for_each(|node| node["name"] = "骨".into());
        glb.json["extensions"] = extensions;
        assert_same(&read(glb, "a.vrm"), &dummy(), "walk", 0.0);
    }
}

#[test]
fn a_rig_with_no_forearm_loses_only_that_cut() {
    let mut desc = builtin::dummy();
    desc.bones.iter_mut().filter(|bone| bone.name.ends_with("LeftForeArm")).for_each(|bone| bone.name = "twist".into());
    let model = Model::new(&desc).unwrap();
    assert!(
        matches!(model.warnings(), [only] if only.contains("no bone found for forearmL,")),
        "{:?}",
        model.warnings()
    );
    for &segment in &Segment::ALL[1..] {
        let mut world = world(Level::default());
        let body = world.spawn(&BodyDesc::new(&model)).unwrap();
        assert_eq!(world.lose(body, segment).unwrap().is_some(), segment != Segment::ForearmL, "{segment}");
    }
}

#[test]
fn quantized_and_meshopt_compressed_positions_are_read() {
    let mut glb = Glb::dummy();
    glb.json["extensionsRequired"] = json!(["KHR_mesh_quantization", "EXT_meshopt_compression"]);
    let nowhere = glb
        .push("buffers", json!({"byteLength": 1 << 20, "extensions": {"EXT_meshopt_compression": {"fallback": true}}}));
    for primitive in glb.primitives() {
        let accessor = &primitive["attributes"]["POSITION"];
        let positions: Vec<[f32; 3]> = pod_collect_to_vec(&glb.values(accessor));
        let shorts: Vec<[i16; 4]> =
            positions.iter().map(|&[x, y, z]| [x, y, z, 0.0].map(|n| (n * 16384.0).round() as i16)).collect();
        let view = glb.store(&meshopt::encode_vertex_buffer(&shorts).unwrap());
        let mut packed = glb.json["bufferViews"][view].take();
        (packed["byteStride"], packed["count"], packed["mode"]) = (8.into(), shorts.len().into(), "ATTRIBUTES".into());
        glb.json["bufferViews"][view] = json!({"buffer": nowhere, "byteLength": shorts.len() * 8, "byteStride": 8,
            "extensions": {"EXT_meshopt_compression": packed}});
        let accessor = &mut glb.json["accessors"][index(accessor)];
        (accessor["bufferView"], accessor["componentType"]) = (view.into(), 5122.into());
    }
    // The bind matrices undo the quantization.
    let accessor = glb.json["skins"][0]["inverseBindMatrices"].clone();
    let mut binds: Vec<[f32; 16]> = pod_collect_to_vec(&glb.values(&accessor));
    binds.iter_mut().flat_map(|bind| &mut bind[..12]).for_each(|number| *number /= 16384.0);
    glb.json["accessors"][index(&accessor)]["bufferView"] = glb.store(cast_slice(&binds)).into();
    assert_same(&read(glb, "a.glb"), &dummy(), "walk", 2e-3);
}

#[test]
fn several_skins_a_morph_target_a_webp_texture_and_a_prop_are_read() {
    let mut glb = Glb::dummy();
    let [mut skin, shorts, eyes] = glb.primitives().try_into().unwrap();
    skin["targets"] = json!([{"POSITION": skin["attributes"]["NORMAL"]}]);
    glb.json["meshes"] =
        json!([{"primitives": [skin], "weights": [0]}, {"primitives": [shorts, eyes]}, {"primitives": [eyes]}]);
    let second = glb.push("skins", glb.json["skins"][0].clone());
    let clothes = glb.push("nodes", json!({"mesh": 1, "skin": second}));
    glb.json["scenes"][0]["nodes"].as_array_mut().unwrap().push(clothes.into());
    glb.json["nodes"][12]["children"] = json!([glb.push("nodes", json!({"mesh": 2}))]);
    let mut webp = std::io::Cursor::new(Vec::new());
    image::RgbaImage::from_pixel(2, 2, [9, 99, 199, 255].into()).write_to(&mut webp, image::ImageFormat::WebP).unwrap();
    glb.json["images"] = json!([{"bufferView": glb.store(webp.get_ref()), "mimeType": "image/webp"}]);
    glb.json["textures"] = json!([{"extensions": {"EXT_texture_webp": {"source": 0}}}]);
    glb.json["materials"][1]["pbrMetallicRoughness"]["baseColorTexture"] = json!({"index": 0});
    let mut desc = read(glb, "a.glb");
    let textures: Vec<_> = desc.parts.iter().filter_map(|part| part.material.texture.as_ref()).collect();
    assert!(matches!(textures[..], [only] if only.levels()[0] == [[9, 99, 199, 255]; 4]));
    // The prop is far over the head, and still goes with the hand and adds nothing to the height.
    let (model, prop) = (Model::new(&desc).unwrap(), desc.parts.iter().position(|part| part.prop).unwrap());
    assert_eq!(model.mesh().part_ranges(prop, SegmentSet::ALL - Segment::HandL.into()).count(), 0);
    assert!((model.height() - 1.8).abs() < 1e-3);
    desc.parts.remove(prop);
    assert_same(&desc, &dummy(), "walk", 1e-3);
}

#[test]
fn a_body_with_no_clips_borrows_the_built_in_ones_or_a_second_file_s() {
    let mut bare = builtin::dummy();
    bare.clips.clear();
    builtin::lend_clips(&mut bare);
    ["idle", "walk", "crawl"].into_iter().for_each(|clip| assert_same(&bare, &dummy(), clip, 0.01));
    let (scratch, mut donor) = (Scratch::new(), Glb::dummy());
    donor.json["nodes"][25] = json!({});
    donor.json["animations"][2]["name"] = "Grovel".into();
    scratch.write("clips.glb", donor.bytes());
    let scenario = scratch.write("a.json", r#"{"bodies": [{"clips": ["clips.glb"], "clip": "GROVEL"}]}"#);
    let play = play(&scenario, 0.5);
    assert!(play.world.figures().next().unwrap().joints().all(|joint| joint.at[1] < 0.7));
}

on_every_character!(a_crawl_lies_on_the_ground_and_a_walk_stands_on_it);
fn a_crawl_lies_on_the_ground_and_a_walk_stands_on_it(desc: &ModelDesc) {
    let model = Model::new(desc).unwrap();
    for (clip, head) in [("walk", 0.65..1.0), ("crawl", 0.0..0.5)] {
        let heights: Vec<f32> = landmarks(&model, clip).iter().map(|point| point.y / model.height()).collect();
        let lowest = heights.iter().copied().fold(1.0, f32::min);
        assert!(head.contains(&heights[1]) && (-0.02..0.06).contains(&lowest), "{clip}: {heights:?}");
    }
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn the_mannequin_s_fbx_and_glb_agree_to_a_centimetre() {
    let glb = Model::new(&character("mannequin-mixamo.glb")).unwrap();
    for clip in ["idle", "walk", "run", "crawl"] {
        assert_same(&character("mannequin-mixamo.fbx"), &glb, clip, 0.01);
    }
}

fn refuses_every_truncation(name: &str, bytes: &[u8]) {
    let scratch = Scratch::new();
    for length in (0..40).chain((1..30).map(|share| bytes.len() * share / 31)) {
        let error = read_model(scratch.write(name, &bytes[..length]).as_ref())
            .and_then(|desc| Model::new(&desc).map_err(gristle_assets::Error::in_file(name.as_ref())));
        assert!(error.is_err_and(|error| error.to_string().contains(name)), "{length} bytes");
    }
}

#[test]
fn a_truncated_glb_is_an_error() {
    refuses_every_truncation("a.glb", &Glb::dummy().bytes());
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn a_truncated_fbx_is_an_error() {
    refuses_every_truncation("a.fbx", &std::fs::read(data("models/mannequin-mixamo.fbx")).unwrap());
}

#[test]
fn an_index_that_points_nowhere_is_an_error() {
    let places = "/scenes/0/nodes/0 /nodes/0/children/0 /nodes/25/mesh /nodes/25/skin /skins/0/joints/3 \
        /skins/0/inverseBindMatrices /meshes/0/primitives/0/indices /meshes/0/primitives/0/material \
        /meshes/0/primitives/0/attributes/POSITION /meshes/0/primitives/0/attributes/JOINTS_0 /accessors/0/count \
        /accessors/1/count /accessors/0/bufferView /accessors/0/componentType /bufferViews/0/buffer \
        /bufferViews/0/byteOffset /animations/0/channels/0/sampler /animations/0/channels/0/target/node \
        /animations/0/samplers/0/input";
    for place in places.split(' ') {
        let mut glb = Glb::dummy();
        *glb.json.pointer_mut(place).unwrap() = 9_999_999.into();
        assert!(read_model(Scratch::new().write("a.glb", glb.bytes()).as_ref()).is_err(), "{place}");
    }
}

/// The program, with two gigabytes of address space on a system where a shell can set that.
fn capped(arguments: &[&str]) -> std::process::Command {
    if !cfg!(target_os = "linux") {
        return crate::gristle(arguments);
    }
    let mut command = std::process::Command::new("sh");
    command.args(["-c", "ulimit -v 2000000 && exec \"$@\"", "sh", env!("CARGO_BIN_EXE_gristle")]).args(arguments);
    command
}

#[test]
fn a_small_file_that_asks_for_gigabytes_is_refused_by_its_limit() {
    let zeros = |glb: &mut Glb, kind: &str, count: u32| {
        let mut accessor = glb.json["accessors"][index(&glb.primitives()[0]["attributes"]["POSITION"])].clone();
        (accessor["type"], accessor["count"]) = (kind.into(), count.into());
        glb.push("accessors", accessor)
    };
    let copied = |skin: bool| {
        let mut glb = Glb::dummy();
        for _ in 0..4000 {
            let node = glb.push("nodes", if skin { json!({"mesh": 0, "skin": 0}) } else { json!({"mesh": 0}) });
            glb.json["scenes"][0]["nodes"].as_array_mut().unwrap().push(node.into());
        }
        if !skin {
            glb.json["nodes"][25].as_object_mut().unwrap().remove("skin");
            glb.json.as_object_mut().unwrap().remove("skins");
        }
        glb
    };
    let (mut huge, mut long) = (Glb::dummy(), Glb::dummy());
    huge.json["meshes"][0]["primitives"][0]["attributes"]["POSITION"] = zeros(&mut huge, "VEC3", 900_000_000).into();
    long.json["animations"][0]["samplers"][0]["input"] = zeros(&mut long, "SCALAR", 900_000_000).into();
    let limits = ["1000000 triangles", "4000000 triangles", "1000000 triangles", "67108864 numbers"];
    for (glb, limit) in [copied(true), copied(false), huge, long].into_iter().zip(limits) {
        let message = failure(&mut capped(&["check", &Scratch::new().write("a.glb", glb.bytes())]), 2);
        assert!(message.contains(limit), "{message}");
    }
}

#[test]
fn a_level_with_no_normals_is_flat_shaded() {
    let mut glb = Glb::dummy();
    for primitive in glb.json["meshes"][0]["primitives"].as_array_mut().unwrap() {
        primitive["attributes"].as_object_mut().unwrap().remove("NORMAL");
    }
    let level = gristle_assets::read_level(Scratch::new().write("a.glb", glb.bytes()).as_ref()).unwrap();
    let mesh = &level.meshes[0];
    assert!(mesh.triangles.len() > 1000);
    for corners in mesh.triangles.iter().map(|triangle| triangle.map(|corner| mesh.vertices[corner as usize])) {
        let [a, b, c] = corners.map(|corner| Vec3::from(corner.position));
        let face = (b - a).cross(c - a);
        assert!(
            face.length() < 1e-7 || corners.iter().all(|corner| face.normalize().dot(corner.normal.into()) > 0.999)
        );
    }
}
