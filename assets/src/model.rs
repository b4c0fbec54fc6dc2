//! A character from glTF.

use std::path::Path;

use glam::{Mat4, Vec3};
use gltf::accessor::{DataType, Dimensions};
use gltf::animation::util::ReadOutputs;
use gltf::animation::{Interpolation, Property};
use gristle_core::{Bone, Channel, ClipDesc, Keys, Material, MeshPart, ModelDesc, Substance, Vertex};

use crate::error::{Error, read_bytes};
use crate::gltf_file::{GltfFile, MAX_MEGABYTES, Placed, check_accessor, turn_normal};

/// Reads a glTF or GLB character. Every node becomes a bone, and a mesh with no skin rides on its own node.
pub fn read_model(path: &Path) -> Result<ModelDesc, Error> {
    parse(&read_bytes(path, MAX_MEGABYTES)?, path.parent()).map_err(Error::in_file(path))
}

/// Whether a glTF or GLB file has a skinned mesh, and so is a character and not a level.
pub fn has_skin(path: &Path) -> Result<bool, Error> {
    let file = GltfFile::parse(&read_bytes(path, MAX_MEGABYTES)?, path.parent()).map_err(Error::in_file(path))?;
    Ok(file.document.skins().next().is_some())
}

pub(crate) fn parse(bytes: &[u8], folder: Option<&Path>) -> Result<ModelDesc, String> {
    let file = GltfFile::parse(bytes, folder)?;
    let nodes = file.nodes()?;
    let mut reader = Reader { file: &file, bone_of_node: vec![None; file.document.nodes().len()], nodes: &nodes };
    let mut desc = ModelDesc::default();
    for (index, Placed { node, parent, .. }) in nodes.iter().enumerate() {
        reader.bone_of_node[node.index()] = Some(index);
        let (translation, rotation, scale) = node.transform().decomposed();
        desc.bones.push(Bone {
            name: node.name().unwrap_or_default().into(),
            parent: *parent,
            translation,
            rotation,
            scale,
        });
    }
    for index in 0..nodes.len() {
        reader
            .add_mesh(index, &mut desc)
            .map_err(|cause| format!("the mesh of node {:?}: {cause}", desc.bones[index].name))?;
    }
    for animation in file.document.animations() {
        let name = animation.name().map_or_else(|| format!("clip {}", animation.index()), str::to_owned);
        let channels = animation.channels().filter_map(|channel| reader.channel(&channel).transpose());
        let channels = channels.collect::<Result<_, _>>().map_err(|cause| format!("clip {name:?}: {cause}"))?;
        desc.clips.push(ClipDesc { name, channels });
    }
    Ok(desc)
}

struct Reader<'a> {
    file: &'a GltfFile,
    nodes: &'a [Placed<'a>],
    bone_of_node: Vec<Option<usize>>,
}

impl Reader<'_> {
    /// For each joint of a node's skin, its bone and the transform from the mesh into the rest pose.
    fn joints(&self, index: usize) -> Result<Vec<(u16, Mat4)>, String> {
        let Some(skin) = self.nodes[index].node.skin() else {
            return Ok(vec![(index as u16, self.nodes[index].world)]);
        };
        skin.inverse_bind_matrices()
            .map_or(Ok(()), |matrices| check_accessor(&matrices, &[Dimensions::Mat4], &[DataType::F32]))?;
        let binds = skin.reader(self.file.data()).read_inverse_bind_matrices().into_iter().flatten();
        let binds = binds.map(|bind| Mat4::from_cols_array_2d(&bind)).chain(std::iter::repeat(Mat4::IDENTITY));
        let joints = skin.joints().zip(binds).map(|(joint, bind)| {
            let bone = self.bone_of_node[joint.index()].ok_or("has a joint that is not in the scene")?;
            Ok((bone as u16, self.nodes[bone].world * bind))
        });
        joints.collect()
    }

    fn add_mesh(&self, index: usize, desc: &mut ModelDesc) -> Result<(), String> {
        let node = &self.nodes[index].node;
        let Some(mesh) = node.mesh() else { return Ok(()) };
        let joints = self.joints(index)?;
        let first_joint = joints.first().ok_or("has a skin with no joints")?.1;
        for primitive in mesh.primitives() {
            let Some(mut geometry) = self.file.geometry(&primitive)? else { continue };
            geometry.keep_outward(first_joint);
            let reader = primitive.reader(self.file.data());
            let skinning = reader.read_joints(0).zip(reader.read_weights(0)).filter(|_| node.skin().is_some());
            let mut skinning = skinning.map(|(joints, weights)| joints.into_u16().zip(weights.into_f32()));
            let mut colors = reader.read_colors(0).map(|colors| colors.into_rgb_f32());
            let first = desc.vertices.len() as u32;
            for (&position, &normal) in geometry.positions.iter().zip(&geometry.normals) {
                let influence =
                    skinning.as_mut().and_then(Iterator::next).filter(|(_, weights)| weights.iter().sum::<f32>() > 0.0);
                let mut vertex = skin(position, normal, influence.unwrap_or(([0; 4], [1.0, 0.0, 0.0, 0.0])), &joints)?;
                vertex.color = colors.as_mut().and_then(Iterator::next).unwrap_or([1.0; 3]);
                desc.vertices.push(vertex);
            }
            let triangles = geometry.triangles.iter().map(|triangle| triangle.map(|corner| first + corner)).collect();
            desc.parts.push(MeshPart { triangles, material: material(&primitive.material()) });
        }
        Ok(())
    }

    /// `None` for what Gristle does not animate: scales, morphs, and nodes outside the scene.
    fn channel(&self, channel: &gltf::animation::Channel) -> Result<Option<Channel>, String> {
        // The gltf crate does not validate a channel's target, and panics on a bad one.
        let json =
            &self.file.document.as_json().animations[channel.animation().index()].channels[channel.index()].target;
        let Some(&bone) = self.bone_of_node.get(json.node.value()) else {
            return Err("moves a node that does not exist".into());
        };
        let sampler = channel.sampler();
        let (shape, types): (_, &[DataType]) = match (bone, json.path) {
            (Some(_), gltf::json::validation::Checked::Valid(Property::Translation)) => {
                (Dimensions::Vec3, &[DataType::F32])
            }
            (Some(_), gltf::json::validation::Checked::Valid(Property::Rotation)) => {
                (Dimensions::Vec4, &[DataType::F32, DataType::I16, DataType::I8])
            }
            _ => return Ok(None),
        };
        check_accessor(&sampler.input(), &[Dimensions::Scalar], &[DataType::F32])?;
        check_accessor(&sampler.output(), &[shape], types)?;
        let reader = channel.reader(self.file.data());
        let times: Vec<f32> = reader.read_inputs().into_iter().flatten().collect();
        let interpolation = sampler.interpolation();
        let keys = match reader.read_outputs() {
            Some(ReadOutputs::Translations(values)) => Keys::Translation(straight_keys(values, interpolation)),
            Some(ReadOutputs::Rotations(values)) => Keys::Rotation(straight_keys(values.into_f32(), interpolation)),
            _ => return Err("has keys that cannot be read".into()),
        };
        let held = times.iter().flat_map(|&time| [time; 2]).skip(1);
        let times = if interpolation == Interpolation::Step { held.collect() } else { times };
        Ok(bone.map(|bone| Channel { bone, times, keys }))
    }
}

/// Keys to join by straight lines: a spline's without its tangents, and a stepped key twice, to hold it.
fn straight_keys<T: Copy>(values: impl Iterator<Item = T>, interpolation: Interpolation) -> Vec<T> {
    match interpolation {
        Interpolation::Linear => values.collect(),
        Interpolation::CubicSpline => values.skip(1).step_by(3).collect(),
        Interpolation::Step => {
            let mut held: Vec<T> = values.flat_map(|value| [value; 2]).collect();
            held.pop();
            held
        }
    }
}

/// Moves a vertex into the rest pose, and names its bones.
fn skin(
    position: Vec3,
    normal: Vec3,
    (slots, weights): ([u16; 4], [f32; 4]),
    joints: &[(u16, Mat4)],
) -> Result<Vertex, String> {
    let total: f32 = weights.iter().sum();
    let mut bones = [0; 4];
    let mut transform = Mat4::ZERO;
    for index in (0..4).filter(|&index| weights[index] != 0.0) {
        let &(bone, matrix) =
            joints.get(usize::from(slots[index])).ok_or("has a vertex with a joint that its skin lacks")?;
        bones[index] = bone;
        transform += matrix * (weights[index] / total);
    }
    Ok(Vertex::new(transform.transform_point3(position), turn_normal(transform, normal), bones, weights))
}

fn material(source: &gltf::Material) -> Material {
    const CLOTH: [&str; 8] = ["cloth", "short", "shirt", "pant", "trouser", "jean", "jacket", "dress"];
    const HARD: [&str; 7] = ["eye", "teeth", "armor", "armour", "helmet", "metal", "glass"];
    let name = source.name().unwrap_or_default().to_lowercase();
    let named = |words: &[&str]| words.iter().any(|word| name.contains(word));
    let pbr = source.pbr_metallic_roughness();
    let mut material = Material::default();
    // Textures are not read, and the white factor under one would make a ghost of the body.
    if source.index().is_some() && pbr.base_color_texture().is_none() {
        let [red, green, blue, _] = pbr.base_color_factor();
        (material.color, material.roughness) = ([red, green, blue], pbr.roughness_factor().min(0.9));
    }
    material.double_sided = source.double_sided();
    material.substance = match (named(&CLOTH), named(&HARD)) {
        (true, _) => Substance::Cloth,
        (_, true) => Substance::Hard,
        _ => Substance::Skin,
    };
    material
}
