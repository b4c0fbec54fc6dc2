//! Names what a glTF file has that Gristle passes over.

use std::collections::BTreeSet;

use gltf::material::AlphaMode;
use gltf::mesh::Mode;

use super::{GltfFile, compressed, draco};

/// What a file is read as.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Body,
    Level,
}

const GLOSSY: &str = "KHR_materials_pbrSpecularGlossiness";

pub(super) fn is_read(extension: &str, role: Role) -> bool {
    match extension {
        "KHR_mesh_quantization" | "KHR_texture_transform" | "EXT_texture_webp" | draco::NAME => true,
        "KHR_materials_unlit" | "KHR_materials_emissive_strength" | GLOSSY => true,
        "KHR_lights_punctual" => role != Role::Body,
        "VRM" | "VRMC_vrm" => role == Role::Body,
        _ => compressed::NAMES.contains(&extension),
    }
}

impl GltfFile {
    /// One warning for each kind of thing.
    pub(super) fn ignored(&self, role: Role) -> BTreeSet<String> {
        let document = &self.document;
        let stored = document.as_json().materials.iter().filter_map(|material| material.extensions.as_ref());
        let extensions = document.extensions_used().chain(stored.flat_map(|all| all.others.keys().map(String::as_str)));
        let unread =
            extensions.filter(|name| !is_read(name, role)).map(|name| format!("the extension {name:?} is ignored"));

        let blends =
            |material: gltf::Material| material.alpha_mode() == AlphaMode::Blend && !self.pbr(&material).is_invisible();
        let is_flat = |primitive: gltf::Primitive| {
            !matches!(primitive.mode(), Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan)
        };
        let kinds = [
            (
                document.materials().any(blends),
                "a material that blends is drawn solid where it is over half opaque, and elsewhere not at all",
            ),
            (
                document.materials().any(has_specular),
                "the specular colour and map of a specular-glossiness material are ignored",
            ),
            (document.meshes().flat_map(|mesh| mesh.primitives()).any(is_flat), "points and lines are left out"),
            (role != Role::Body && document.animations().len() > 0, "a level's clips are not played"),
        ];
        unread.chain(kinds.into_iter().filter(|(has, _)| *has).map(|(_, warning)| warning.into())).collect()
    }
}

fn has_specular(material: gltf::Material) -> bool {
    let keys = material.extension_value(GLOSSY);
    keys.is_some_and(|keys| ["specularFactor", "specularGlossinessTexture"].iter().any(|key| keys.get(key).is_some()))
}
