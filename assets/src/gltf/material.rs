//! A character's materials and their textures.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use glam::{Affine2, Vec2};
use gltf::material::AlphaMode;
use gristle_core::{Material, Texture};

use super::GltfFile;
use crate::picture::Textures;

pub(super) struct Materials<'a> {
    file: &'a GltfFile,
    folder: Option<&'a Path>,
    /// By image.
    textures: BTreeMap<usize, Option<Arc<Texture>>>,
    decoder: Textures,
    pub warnings: Vec<String>,
}

/// Which of a vertex's places in a texture a material uses, and what it does to it.
pub(super) fn mapping(source: &gltf::Material) -> (u32, Affine2) {
    let Some(info) = source.pbr_metallic_roughness().base_color_texture() else { return (0, Affine2::IDENTITY) };
    info.texture_transform().map_or((info.tex_coord(), Affine2::IDENTITY), |moved| {
        let transform =
            Affine2::from_scale_angle_translation(moved.scale().into(), -moved.rotation(), Vec2::from(moved.offset()));
        (moved.tex_coord().unwrap_or(info.tex_coord()), transform)
    })
}

impl<'a> Materials<'a> {
    pub fn new(file: &'a GltfFile, folder: Option<&'a Path>) -> Self {
        Self { file, folder, textures: BTreeMap::new(), decoder: Textures::default(), warnings: Vec::new() }
    }

    pub fn read(&mut self, source: &gltf::Material) -> Material {
        let (mut material, pbr) = (Material::default(), source.pbr_metallic_roughness());
        (material.name, material.double_sided) = (source.name().unwrap_or_default().into(), source.double_sided());
        material.texture = pbr.base_color_texture().and_then(|info| self.texture(&info.texture()));
        // The white that lies under a texture would make a ghost of a body whose texture is missing.
        if source.index().is_some() && material.texture.is_some() == pbr.base_color_texture().is_some() {
            let [red, green, blue, _] = pbr.base_color_factor();
            (material.color, material.roughness) = ([red, green, blue], pbr.roughness_factor().min(0.9));
        }
        if source.alpha_mode() != AlphaMode::Opaque && material.texture.is_some() {
            material.cutoff = source.alpha_cutoff().unwrap_or(0.5);
        }
        material
    }

    fn texture(&mut self, source: &gltf::Texture) -> Option<Arc<Texture>> {
        let webp = source.extension_value("EXT_texture_webp").and_then(|keys| keys["source"].as_u64());
        let index =
            webp.map_or(self.file.document.as_json().textures[source.index()].source.value(), |index| index as usize);
        if !self.textures.contains_key(&index) {
            let texture = self
                .image(index)
                .map_err(|cause| self.warnings.push(format!("texture {} is left out: {cause}", source.index())));
            self.textures.insert(index, texture.ok());
        }
        self.textures[&index].clone()
    }

    fn image(&mut self, index: usize) -> Result<Arc<Texture>, String> {
        let document = &self.file.document;
        let image = document.as_json().images.get(index).ok_or("it has no PNG, JPEG or WebP image")?;
        match (image.buffer_view.and_then(|view| document.views().nth(view.value())), &image.uri) {
            (Some(view), _) => self.decoder.decode(self.file.bytes(&view)?),
            (None, Some(uri)) => self.decoder.decode(&super::fetch(uri, self.folder)?),
            (None, None) => Err("its image has no bytes".into()),
        }
    }
}
