//! What a material says, in either of glTF's two ways of saying it.

use glam::{Affine2, Vec2};
use serde::Deserialize;
use serde_json::Value;

use super::GltfFile;

/// A material by metal and roughness. Colours are linear.
#[derive(Clone, Debug)]
pub struct Pbr {
    /// With its opacity.
    pub base_color: [f32; 4],
    pub metallic: f32,
    pub roughness: f32,
    pub emissive: [f32; 3],
    /// The opacity below which there is a hole. At 0 there is none.
    pub cutoff: f32,
    /// Whether it is its base colour in any light.
    pub is_unlit: bool,
    /// Base colour, normal, metal and roughness, occlusion, and emission.
    pub maps: [Option<Mapping>; 5],
}

/// How a texture lies on a surface.
#[derive(Clone, Copy, Debug)]
pub struct Mapping {
    /// Its index in the file.
    pub texture: usize,
    /// Which of a vertex's places in a texture it uses, and what it does to that.
    pub uv_set: u32,
    pub transform: Affine2,
    /// What multiplies a normal map's slope, or an occlusion map's darkness.
    pub strength: f32,
}

impl Pbr {
    /// Whether none of it shows, as with a helper that an artist has made clear.
    pub fn is_invisible(&self) -> bool {
        self.base_color[3] <= 0.0 && self.cutoff > 0.0
    }
}

fn or<T: for<'de> Deserialize<'de>>(value: &Value, default: T) -> T {
    T::deserialize(value).unwrap_or(default)
}

fn mapping(info: &Value) -> Option<Mapping> {
    let moved = &info["extensions"]["KHR_texture_transform"];
    let [scale, offset] = [or(&moved["scale"], [1.0; 2]), or(&moved["offset"], [0.0; 2])].map(Vec2::from);
    Some(Mapping {
        texture: info["index"].as_u64()? as usize,
        uv_set: or(&moved["texCoord"], or(&info["texCoord"], 0)),
        transform: Affine2::from_scale_angle_translation(scale, -or(&moved["rotation"], 0.0), offset),
        strength: or(&info["scale"], or(&info["strength"], 1.0)),
    })
}

impl GltfFile {
    pub(super) fn pbr(&self, material: &gltf::Material) -> Pbr {
        let stored = material.index().map(|index| &self.document.as_json().materials[index]);
        let keys = serde_json::to_value(stored).unwrap_or_default();
        let (metal, extensions) = (&keys["pbrMetallicRoughness"], &keys["extensions"]);
        let glow = or(&extensions["KHR_materials_emissive_strength"]["emissiveStrength"], 1.0);
        let maps = [
            &metal["baseColorTexture"],
            &keys["normalTexture"],
            &metal["metallicRoughnessTexture"],
            &keys["occlusionTexture"],
            &keys["emissiveTexture"],
        ];
        let mut pbr = Pbr {
            base_color: or(&metal["baseColorFactor"], [1.0; 4]),
            // glTF's own default is rough metal, which a file with no materials never means.
            metallic: or(&metal["metallicFactor"], f32::from(stored.is_some())),
            roughness: or(&metal["roughnessFactor"], 1.0),
            emissive: or(&keys["emissiveFactor"], [0.0; 3]).map(|channel: f32| channel * glow),
            cutoff: if keys["alphaMode"] == "MASK" || keys["alphaMode"] == "BLEND" {
                or(&keys["alphaCutoff"], 0.5)
            } else {
                0.0
            },
            is_unlit: extensions.get("KHR_materials_unlit").is_some(),
            maps: maps.map(mapping),
        };
        if let Some(glossy) = extensions.get("KHR_materials_pbrSpecularGlossiness") {
            pbr.base_color = or(&glossy["diffuseFactor"], [1.0; 4]);
            // Where a texture holds the gloss, its factor is 1 and says nothing.
            let usual = glossy.get("specularGlossinessTexture").map_or(1.0, |_| 0.4);
            (pbr.metallic, pbr.roughness) = (0.0, 1.0 - usual * or(&glossy["glossinessFactor"], 1.0));
            (pbr.maps[0], pbr.maps[2]) = (mapping(&glossy["diffuseTexture"]), None);
        }
        pbr
    }
}
