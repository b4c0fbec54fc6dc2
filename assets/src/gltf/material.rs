//! A character's materials, and any file's textures.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use gristle_core::{Material, Texture};

use super::GltfFile;
use super::material_keys::Pbr;
use crate::picture::Textures;

pub(super) struct Materials<'a> {
    file: &'a GltfFile,
    folder: Option<&'a Path>,
    /// By image.
    textures: BTreeMap<usize, Option<Arc<Texture>>>,
    decoder: Textures,
    pub warnings: Vec<String>,
}

impl<'a> Materials<'a> {
    pub fn new(file: &'a GltfFile, folder: Option<&'a Path>) -> Self {
        Self { file, folder, textures: BTreeMap::new(), decoder: Textures::default(), warnings: Vec::new() }
    }

    pub fn read(&mut self, source: &gltf::Material, pbr: &Pbr) -> Material {
        let mut material = Material::default();
        (material.name, material.double_sided) = (source.name().unwrap_or_default().into(), source.double_sided());
        material.texture = pbr.maps[0].and_then(|map| self.texture(map.texture));
        // The white that lies under a texture would make a ghost of a body whose texture is missing.
        if source.index().is_some() && material.texture.is_some() == pbr.maps[0].is_some() {
            let [red, green, blue, _] = pbr.base_color;
            (material.color, material.roughness) = ([red, green, blue], pbr.roughness.min(0.9));
        }
        if material.texture.is_some() {
            material.cutoff = pbr.cutoff;
        }
        material
    }

    /// The texture at an index. One that cannot be read gets a warning.
    pub fn texture(&mut self, texture: usize) -> Option<Arc<Texture>> {
        let source = self.file.document.textures().nth(texture);
        let webp = source.as_ref().and_then(|source| source.extension_value("EXT_texture_webp")?["source"].as_u64());
        let plain = self.file.document.as_json().textures.get(texture).map_or(usize::MAX, |keys| keys.source.value());
        let index = webp.map_or(plain, |index| index as usize);
        if !self.textures.contains_key(&index) {
            let read = self
                .image(index)
                .map_err(|cause| self.warnings.push(format!("texture {texture} is left out: {cause}")));
            self.textures.insert(index, read.ok());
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
