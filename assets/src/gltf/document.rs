//! A file's JSON, less what Gristle passes over.
//!
//! glTF lets any tool add attributes, extras and optional extensions. The gltf crate refuses a file for several of
//! them, so they are taken out before it looks.

use std::collections::BTreeMap;
use std::fmt;

use gltf::Document;
use gltf::json::validation::{self, Validate};
use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::ignored::{Role, is_read};

/// What is wrong with each damaged accessor, by its index. It counts against the file only if that accessor is read.
pub(super) type AccessorFaults = BTreeMap<usize, String>;

pub(super) fn parse(text: &[u8]) -> Result<(Document, AccessorFaults), String> {
    let WithoutExtras(mut json) = serde_json::from_slice(text).map_err(super::not_gltf)?;
    // A required extension may change the form of anything else, so it is the first thing to report.
    let required = list(&mut json, "extensionsRequired").map(std::mem::take).unwrap_or_default();
    required.iter().try_for_each(|name| check_extension(name.as_str().unwrap_or_default()))?;
    drop_unread(&mut json);
    keep_target_names(text, &mut json);
    let root: gltf::json::Root = serde_path_to_error::deserialize(json).map_err(|error| {
        format!("is not valid glTF: {}: {}", error.path(), gristle_core::json::reword(&error.inner().to_string()))
    })?;
    // Validation looks a primitive's positions up before it has checked that they exist.
    let primitives = root.meshes.iter().flat_map(|mesh| &mesh.primitives);
    if primitives.flat_map(|primitive| primitive.attributes.values()).any(|at| at.value() >= root.accessors.len()) {
        return Err("is not valid glTF: a mesh names an accessor that does not exist".into());
    }
    let mut faults = Vec::new();
    let mut accessor_faults = AccessorFaults::new();
    root.validate(&root, gltf::json::Path::new, &mut |path, fault| {
        let path = path();
        let in_accessor = path.as_str().strip_prefix("accessors[").and_then(|rest| rest.split_once("]."));
        match in_accessor.and_then(|(index, field)| Some((index.parse().ok()?, field))) {
            // An accessor with no view is all zeros, as a morph target that moves nothing is.
            Some((_, "bufferView")) if fault == validation::Error::Missing => {}
            Some((index, _)) => _ = accessor_faults.insert(index, format!("{path}: {fault}")),
            None => faults.push((path, fault)),
        }
    });
    if !faults.is_empty() {
        return Err(format!("is not valid glTF: {}", gltf::Error::Validation(faults)));
    }
    Ok((Document::from_json_without_validation(root), accessor_faults))
}

/// Refuses an extension that the file cannot be read without, unless it is read or changes only how things shine.
fn check_extension(name: &str) -> Result<(), String> {
    let remedy = match name {
        _ if [Role::Body, Role::Level].into_iter().any(|role| is_read(name, role)) => return Ok(()),
        _ if name.starts_with("KHR_materials_") || name.starts_with("VRM") => return Ok(()),
        "KHR_animation_pointer" => return Ok(()),
        "KHR_texture_basisu" => "convert its textures with `npx @gltf-transform/cli ktxdecompress IN.glb OUT.glb`",
        _ => "import it into Blender, and export it as plain glTF",
    };
    Err(format!("needs the extension {name:?}, which Gristle lacks: {remedy}"))
}

/// The items of the list under `key`, if there is one.
fn list<'a>(object: &'a mut Value, key: &str) -> Option<&'a mut Vec<Value>> {
    object.get_mut(key)?.as_array_mut()
}

fn drop_unread(json: &mut Value) {
    for primitives in list(json, "meshes").into_iter().flatten().filter_map(|mesh| list(mesh, "primitives")) {
        // An extension may draw a primitive that has no positions. glTF tells other readers to skip it.
        primitives
            .retain(|primitive| primitive["attributes"].as_object().is_none_or(|all| all.contains_key("POSITION")));
        for attributes in primitives.iter_mut().filter_map(|each| each.get_mut("attributes")?.as_object_mut()) {
            attributes.retain(|name, _| is_standard_attribute(name));
        }
    }
    for channels in list(json, "animations").into_iter().flatten().filter_map(|clip| list(clip, "channels")) {
        // A channel with no node moves something that only an extension, such as KHR_animation_pointer, can name.
        channels.retain(|channel| channel["target"].as_object().is_none_or(|target| target.contains_key("node")));
    }
    for scene in list(json, "scenes").into_iter().flatten().filter_map(Value::as_object_mut) {
        scene.entry("nodes").or_insert(Value::Array(Vec::new()));
    }
}

fn is_standard_attribute(name: &str) -> bool {
    match name.split_once('_') {
        Some(("COLOR" | "TEXCOORD" | "JOINTS" | "WEIGHTS", set)) => set.parse::<u32>().is_ok(),
        _ => matches!(name, "POSITION" | "NORMAL" | "TANGENT"),
    }
}

/// Exporters agree on a place among a mesh's extras for the names of its morph targets. They become all of its extras.
fn keep_target_names(text: &[u8], json: &mut Value) {
    #[derive(serde::Deserialize)]
    struct File<'a> {
        #[serde(borrow)]
        meshes: Vec<Mesh<'a>>,
    }
    #[derive(serde::Deserialize)]
    struct Mesh<'a> {
        #[serde(borrow)]
        extras: Option<&'a serde_json::value::RawValue>,
    }
    #[derive(serde::Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Extras {
        target_names: Vec<String>,
    }
    let meshes = serde_json::from_slice::<File>(text).map(|file| file.meshes).unwrap_or_default();
    for (mesh, read) in list(json, "meshes").into_iter().flatten().zip(meshes) {
        let extras = read.extras.and_then(|extras| serde_json::from_str::<Extras>(extras.get()).ok());
        if let Some((mesh, extras)) = mesh.as_object_mut().zip(extras) {
            mesh.insert("extras".into(), extras.target_names.into());
        }
    }
}

/// A JSON value whose `extras` were skipped as it was read, so they may have any shape, size and depth.
struct WithoutExtras(Value);

impl<'de> Deserialize<'de> for WithoutExtras {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SkipExtras).map(Self)
    }
}

struct SkipExtras;

impl<'de> Visitor<'de> for SkipExtras {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose())
            .map(|item| item.map(|WithoutExtras(item)| item))
            .collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut object = Map::new();
        while let Some(key) = entries.next_key::<String>()? {
            if key == "extras" {
                entries.next_value::<IgnoredAny>()?;
            } else {
                object.insert(key, entries.next_value::<WithoutExtras>()?.0);
            }
        }
        Ok(object.into())
    }
}
