//! How a level looks: its materials, textures and lights. Only a program that draws levels needs it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use glam::{Mat4, Vec3};
use gltf::Semantic;
use gristle_core::{Lamp, Level, Sampling, Texture};
use serde_json::Value;

use super::ignored::Role;
use super::level::{self, Placement};
use super::material::Materials;
pub use super::material_keys::{Mapping, Pbr};
use super::{GltfFile, MAX_MEGABYTES};
use crate::error::{Error, read_bytes};

/// Metres that a lamp reaches if the file does not say.
const USUAL_RANGE: f32 = 30.0;

/// What a viewer needs beside a [`Level`].
#[derive(Default)]
pub struct LevelLook {
    /// For each of the level's meshes.
    pub finishes: Vec<Finish>,
    /// By their index in the file.
    pub textures: BTreeMap<usize, Picture>,
    pub lamps: Vec<Lamp>,
    pub suns: Vec<Sun>,
    /// The number of materials that are used.
    pub materials: usize,
    pub warnings: Vec<String>,
}

/// What is on one mesh.
pub struct Finish {
    pub material: Pbr,
    /// For each vertex: two places in a texture, then a colour.
    pub vertices: Vec<[f32; 8]>,
}

pub struct Picture {
    pub texture: Arc<Texture>,
    pub sampling: Sampling,
}

#[derive(Clone, Copy)]
pub struct Sun {
    pub to_sun: [f32; 3],
    pub color: [f32; 3],
}

/// Reads a level as [`read_level`](crate::read_level) does, and its look.
pub fn read_level_and_look(path: &Path) -> Result<(Level, LevelLook), Error> {
    let file = GltfFile::parse(&read_bytes(path, MAX_MEGABYTES)?, path.parent()).map_err(Error::in_file(path))?;
    let (level, look) = parse(&file, path.parent()).map_err(Error::in_file(path))?;
    level.validate().map_err(Error::in_file(path))?;
    Ok((level, look))
}

fn parse(file: &GltfFile, folder: Option<&Path>) -> Result<(Level, LevelLook), String> {
    let mut finishes: BTreeMap<usize, Finish> = BTreeMap::new();
    let mut look = LevelLook::default();
    let mut decoder = Materials::new(file, folder);
    let level = level::build(file, |Placement { primitive, geometry, slot }| {
        let material = primitive.material();
        let finish = finishes.entry(slot).or_insert_with(|| {
            look.materials += usize::from(material.index().is_some());
            let mut material = file.pbr(&material);
            for map in material.maps.iter_mut().filter_map(|map| map.take_if(|map| map.uv_set > 1)) {
                look.warnings.push(format!("a map on TEXCOORD_{} is left out", map.uv_set));
            }
            Finish { material, vertices: Vec::new() }
        });
        // A level that was good enough to walk on is not refused for how it is painted.
        let mut read = |semantic: Semantic| {
            let values = file.padded_attribute(primitive.get(&semantic), geometry);
            values.map_err(|cause| look.warnings.push(format!("{} is left out: {cause}", semantic.to_string()))).ok()?
        };
        let [first, second, colors] =
            [Semantic::TexCoords(0), Semantic::TexCoords(1), Semantic::Colors(0)].map(&mut read);
        finish.vertices.extend((0..geometry.positions.len()).map(|index| {
            let [[u, v, ..], [s, t, ..]] = [&first, &second].map(|uvs| uvs.as_ref().map_or([0.0; 4], |uvs| uvs[index]));
            let [red, green, blue, opacity] = colors.as_ref().map_or([1.0; 4], |colors| colors[index]);
            [u, v, s, t, red, green, blue, opacity]
        }));
    })?;
    look.finishes = finishes.into_values().collect();
    for Mapping { texture: index, .. } in look.finishes.iter().flat_map(|finish| finish.material.maps).flatten() {
        look.textures
            .extend(decoder.texture(index).map(|texture| (index, Picture { texture, sampling: file.sampling(index) })));
    }
    look.warnings.append(&mut decoder.warnings);
    look.warnings.extend(file.ignored(Role::Level));
    for placed in file.nodes(&Default::default())?.iter().filter(|placed| !placed.is_hidden) {
        let index = placed.node.extension_value("KHR_lights_punctual").and_then(|keys| keys["light"].as_u64());
        let lights = file.document.extension_value("KHR_lights_punctual");
        if let Some(light) = index.and_then(|index| lights?["lights"].get(index as usize)) {
            look.add_light(light, placed.world);
        }
    }
    look.warnings.sort();
    look.warnings.dedup();
    Ok((level, look))
}

impl LevelLook {
    /// Adds one of `KHR_lights_punctual`'s lights, in the file's own units.
    fn add_light(&mut self, light: &Value, world: Mat4) {
        let number = |value: &Value, usual: f32| value.as_f64().map_or(usual, |number| number as f32);
        let color = Vec3::from([0, 1, 2].map(|channel| number(&light["color"][channel], 1.0)))
            * number(&light["intensity"], 1.0);
        let (at, way) = (world.w_axis.truncate(), -world.z_axis.truncate().normalize_or(Vec3::Y));
        let range = number(&light["range"], USUAL_RANGE);
        if !(color.is_finite() && color.min_element() >= 0.0 && at.is_finite() && range > 0.0 && range.is_finite()) {
            return self.warnings.push("a light whose numbers are out of range is left out".into());
        }
        let lamp = Lamp::point(at, color, range);
        let cone = [
            number(&light["spot"]["innerConeAngle"], 0.0),
            number(&light["spot"]["outerConeAngle"], std::f32::consts::FRAC_PI_4),
        ];
        match light["type"].as_str() {
            Some("directional") => self.suns.push(Sun { to_sun: (-way).into(), color: color.into() }),
            Some("spot") => {
                self.lamps.push(lamp.spot(way, cone.map(|angle| angle.clamp(0.0, std::f32::consts::FRAC_PI_2))))
            }
            _ => self.lamps.push(lamp),
        }
    }
}
