//! A character's materials, and any file's textures.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use glam::Affine2;
use gltf::texture::{MagFilter, WrappingMode};
use gristle_core::{Material, Sampling, Texture, TextureMap, Wrap};

use super::GltfFile;
use super::material_keys::{Mapping, Pbr};
use crate::picture::Textures;

/// Which of a primitive's places in a texture its vertices take.
pub(super) struct UvLayout {
    /// The base colour's, and what is done to it.
    pub first_set: u32,
    pub transform: Affine2,
    /// That of the first map which cannot go by those.
    pub second_set: Option<u32>,
}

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

    pub fn read(&mut self, source: &gltf::Material, pbr: &Pbr) -> (Material, UvLayout) {
        /// A body's usual roughness in a file is 1, which no skin or cloth has.
        const MOST_ROUGHNESS: f32 = 0.9;
        let [base, maps @ ..] = pbr.maps;
        let (first_set, transform) = base.map_or((0, Affine2::IDENTITY), |map| (map.uv_set, map.transform));
        let mut layout = UvLayout { first_set, transform, second_set: None };
        let mut material = Material::default();
        (material.name, material.double_sided) = (source.name().unwrap_or_default().into(), source.double_sided());
        material.texture = base.and_then(|map| self.texture(map.texture));
        [material.normal_map, material.metal_roughness_map, material.occlusion_map, material.emission_map] =
            maps.map(|map| self.map(map?, &mut layout));
        // A factor is meant to be multiplied by its map. Without that, white would make a ghost of a body, or a statue.
        if source.index().is_some() && material.texture.is_some() == base.is_some() {
            let [red, green, blue, _] = pbr.base_color;
            let most = if material.metal_roughness_map.is_some() { 1.0 } else { MOST_ROUGHNESS };
            (material.color, material.roughness) = ([red, green, blue], pbr.roughness.min(most));
        }
        if material.metal_roughness_map.is_some() == maps[1].is_some() {
            material.metallic = pbr.metallic;
        }
        if material.emission_map.is_some() == maps[3].is_some() {
            material.emission = pbr.emissive;
        }
        if pbr.cutoff > 0.0 {
            material.cutoff = pbr.cutoff / pbr.base_color[3];
        }
        material.sampling = base.map_or_else(Sampling::default, |map| self.file.sampling(map.texture));
        material.is_unlit = pbr.is_unlit;
        (material, layout)
    }

    fn map(&mut self, mapping: Mapping, layout: &mut UvLayout) -> Option<TextureMap> {
        let mut map = TextureMap::new(self.texture(mapping.texture)?);
        let from_first = Some(mapping.transform * layout.transform.inverse())
            .filter(|transform| transform.is_finite() && mapping.uv_set == layout.first_set);
        if from_first.is_none() && *layout.second_set.get_or_insert(mapping.uv_set) != mapping.uv_set {
            self.warnings.push(format!("a map on TEXCOORD_{} is left out", mapping.uv_set));
            return None;
        }
        map.sampling = self.file.sampling(mapping.texture);
        (map.uses_second_uv, map.strength) = (from_first.is_none(), mapping.strength);
        map.transform = from_first.unwrap_or(mapping.transform).to_cols_array_2d();
        Some(map)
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

impl GltfFile {
    /// How the texture at an index is read.
    pub(super) fn sampling(&self, texture: usize) -> Sampling {
        let mut sampling = Sampling::default();
        if let Some(sampler) = self.document.textures().nth(texture).map(|texture| texture.sampler()) {
            sampling.is_blocky = sampler.mag_filter() == Some(MagFilter::Nearest);
            sampling.wrap = [sampler.wrap_s(), sampler.wrap_t()].map(|wrap| match wrap {
                WrappingMode::Repeat => Wrap::Repeat,
                WrappingMode::MirroredRepeat => Wrap::Mirror,
                WrappingMode::ClampToEdge => Wrap::Clamp,
            });
        }
        sampling
    }
}
