//! Writes the model as binary glTF 2.0. A bone's node and its joint have the bone's index.

use crate::clips::Clip;
use crate::model::{Material, Model, Primitive, Vertex};
use crate::skeleton::{BONES, Bone};
use bytemuck::Pod;
use glam::{Mat4, Vec3};
use serde_json::{Value, json};

const UNSIGNED_BYTE: u32 = 5121;
const UNSIGNED_SHORT: u32 = 5123;
const FLOAT: u32 = 5126;
const ARRAY_BUFFER: u32 = 34962;
const ELEMENT_ARRAY_BUFFER: u32 = 34963;

/// The binary chunk, with one view for each accessor.
#[derive(Default)]
struct Buffer {
    bytes: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

impl Buffer {
    fn add<T: Pod>(&mut self, items: &[T], kind: &str, component: u32) -> usize {
        let index = self.views.len();
        self.views.push(json!({ "buffer": 0, "byteOffset": self.bytes.len(), "byteLength": size_of_val(items) }));
        self.accessors
            .push(json!({ "bufferView": index, "componentType": component, "count": items.len(), "type": kind }));
        self.bytes.extend_from_slice(bytemuck::cast_slice(items));
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        index
    }

    fn attribute<T: Pod>(&mut self, of: &Primitive, kind: &str, component: u32, get: fn(&Vertex) -> T) -> usize {
        let index = self.add(&of.vertices.iter().map(get).collect::<Vec<_>>(), kind, component);
        self.views[index]["target"] = ARRAY_BUFFER.into();
        index
    }

    fn set_bounds(&mut self, accessor: usize, min: &[f32], max: &[f32]) {
        self.accessors[accessor]["min"] = min.into();
        self.accessors[accessor]["max"] = max.into();
    }

    fn primitive(&mut self, primitive: &Primitive, material: usize) -> Value {
        let position = self.attribute(primitive, "VEC3", FLOAT, |v| v.position.to_array());
        let positions = || primitive.vertices.iter().map(|v| v.position);
        let (min, max) = (positions().fold(Vec3::MAX, Vec3::min), positions().fold(Vec3::MIN, Vec3::max));
        self.set_bounds(position, &min.to_array(), &max.to_array());
        let narrow = |&i: &u32| u16::try_from(i).expect("a primitive has fewer than 65,536 vertices");
        let indices: Vec<_> = primitive.triangles.as_flattened().iter().map(narrow).collect();
        let indices = self.add(&indices, "SCALAR", UNSIGNED_SHORT);
        self.views[indices]["target"] = ELEMENT_ARRAY_BUFFER.into();
        let attributes = json!({
            "POSITION": position,
            "NORMAL": self.attribute(primitive, "VEC3", FLOAT, |v| v.normal.to_array()),
            "COLOR_0": self.attribute(primitive, "VEC3", FLOAT, |v| v.colour.to_array()),
            "JOINTS_0": self.attribute(primitive, "VEC4", UNSIGNED_BYTE, |v| v.influences.joints),
            "WEIGHTS_0": self.attribute(primitive, "VEC4", FLOAT, |v| v.influences.weights),
        });
        json!({ "attributes": attributes, "indices": indices, "material": material })
    }

    fn animation(&mut self, clip: &Clip) -> Value {
        let times: Vec<_> = (0..clip.keys.len()).map(|key| clip.time(key)).collect();
        let input = self.add(&times, "SCALAR", FLOAT);
        self.set_bounds(input, &[0.0], &times[times.len() - 1..]);
        let hips: Vec<_> = clip.keys.iter().map(|pose| pose.hips.to_array()).collect();
        let mut tracks = vec![(Bone::Hips.index(), "translation", self.add(&hips, "VEC3", FLOAT))];
        for bone in BONES.into_iter().filter(|bone| !matches!(bone, Bone::HeadTop | Bone::Eye(_))) {
            let rotations: Vec<_> = clip.keys.iter().map(|pose| pose.rotations[bone.index()].to_array()).collect();
            tracks.push((bone.index(), "rotation", self.add(&rotations, "VEC4", FLOAT)));
        }
        let (mut samplers, mut channels) = (Vec::new(), Vec::new());
        for (node, path, output) in tracks {
            channels.push(json!({ "sampler": samplers.len(), "target": { "node": node, "path": path } }));
            samplers.push(json!({ "input": input, "output": output, "interpolation": "LINEAR" }));
        }
        json!({ "name": clip.name, "samplers": samplers, "channels": channels })
    }
}

fn node(bone: Bone) -> Value {
    let mut node = json!({ "name": bone.name(), "translation": bone.offset().to_array() });
    let children: Vec<_> = BONES.iter().filter(|child| child.parent() == Some(bone)).map(|c| c.index()).collect();
    if !children.is_empty() {
        node["children"] = children.into();
    }
    node
}

fn material(&Material { name, colour: [r, g, b], roughness }: &Material) -> Value {
    let pbr = json!({ "baseColorFactor": [r, g, b, 1.0], "metallicFactor": 0.0, "roughnessFactor": roughness });
    json!({ "name": name, "pbrMetallicRoughness": pbr })
}

fn document(model: &Model, buffer: &mut Buffer) -> Value {
    let primitives: Vec<_> = model.primitives.iter().enumerate().map(|(i, p)| buffer.primitive(p, i)).collect();
    let animations = model.clips.each_ref().map(|clip| buffer.animation(clip));
    let unbind = buffer.add(&BONES.map(|bone| Mat4::from_translation(-bone.rest()).to_cols_array()), "MAT4", FLOAT);
    let mut nodes = BONES.map(node).to_vec();
    nodes.push(json!({ "name": "dummy", "mesh": 0, "skin": 0 }));
    json!({
        "asset": { "version": "2.0", "generator": "gristle-sculpt" },
        "scene": 0,
        "scenes": [{ "nodes": [Bone::Hips.index(), BONES.len()] }],
        "nodes": nodes,
        "meshes": [{ "name": "dummy", "primitives": primitives }],
        "materials": model.primitives.each_ref().map(|primitive| material(&primitive.material)),
        "skins": [{ "joints": BONES.map(Bone::index), "skeleton": Bone::Hips.index(), "inverseBindMatrices": unbind }],
        "animations": animations,
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{ "byteLength": buffer.bytes.len() }],
    })
}

pub fn encode(model: &Model) -> Vec<u8> {
    let mut buffer = Buffer::default();
    let mut document = document(model, &mut buffer);
    // Another crate in the build may turn on serde_json's `preserve_order`.
    document.sort_all_objects();
    let mut text = document.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let word = |value: usize| (value as u32).to_le_bytes();
    let header = [*b"glTF", word(2), word(28 + text.len() + buffer.bytes.len()), word(text.len()), *b"JSON"];
    [header.as_flattened(), &text, &word(buffer.bytes.len()), b"BIN\0", &buffer.bytes].concat()
}
