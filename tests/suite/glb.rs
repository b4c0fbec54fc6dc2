//! Edits the dummy's GLB, to make the other forms that a character's file takes.

use serde_json::{Value, json};

pub struct Glb {
    pub json: Value,
    pub bin: Vec<u8>,
}

pub fn index(value: &Value) -> usize {
    value.as_u64().unwrap_or(0) as usize
}

impl Glb {
    pub fn dummy() -> Self {
        Self::parse(include_bytes!("../../assets/data/dummy.glb"))
    }

    pub fn parse(bytes: &[u8]) -> Self {
        let end = 20 + u32::from_le_bytes(bytes.as_chunks().0[3]) as usize;
        Self { json: serde_json::from_slice(&bytes[20..end]).unwrap(), bin: bytes[end + 8..].to_vec() }
    }

    /// Appends to one of the file's lists, and returns the index there.
    pub fn push(&mut self, list: &str, item: Value) -> usize {
        let items = self.json.as_object_mut().unwrap().entry(list).or_insert(json!([])).as_array_mut().unwrap();
        items.push(item);
        items.len() - 1
    }

    /// Appends a buffer view.
    pub fn store(&mut self, bytes: &[u8]) -> usize {
        let view = json!({"buffer": 0, "byteOffset": self.bin.len(), "byteLength": bytes.len()});
        self.bin.extend(bytes);
        self.bin.resize(self.bin.len().next_multiple_of(4), 0);
        self.push("bufferViews", view)
    }

    /// Appends an accessor of floats, whose type is `kind`.
    pub fn floats<const N: usize>(&mut self, kind: &str, values: &[[f32; N]]) -> usize {
        let view = self.store(bytemuck::cast_slice(values.as_flattened()));
        self.push("accessors", json!({"bufferView": view, "componentType": 5126, "count": values.len(), "type": kind}))
    }

    /// An accessor's bytes. Each has a view of its own.
    pub fn values(&self, accessor: &Value) -> Vec<u8> {
        let view = &self.json["bufferViews"][index(&self.json["accessors"][index(accessor)]["bufferView"])];
        self.bin[index(&view["byteOffset"])..][..index(&view["byteLength"])].to_vec()
    }

    /// The values of an accessor of floats.
    pub fn read<const N: usize>(&self, accessor: &Value) -> Vec<[f32; N]> {
        let numbers: Vec<f32> =
            self.values(accessor).as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        numbers.as_chunks().0.to_vec()
    }

    pub fn primitives(&self) -> Vec<Value> {
        self.json["meshes"][0]["primitives"].as_array().unwrap().clone()
    }

    pub fn bytes(mut self) -> Vec<u8> {
        self.json["buffers"][0]["byteLength"] = self.bin.len().into();
        let mut text = self.json.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let [whole, json, bin] =
            [28 + text.len() + self.bin.len(), text.len(), self.bin.len()].map(|n| (n as u32).to_le_bytes());
        [b"glTF\x02\0\0\0", &whole[..], &json, b"JSON", &text, &bin, b"BIN\0", &self.bin].concat()
    }
}
