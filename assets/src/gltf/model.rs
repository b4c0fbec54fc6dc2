//! A character from glTF or VRM.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use glam::{Affine2, Mat4, Vec3};
use gltf::animation::{Property, Sampler};
use gltf::json::validation::Checked;
use gltf::{Primitive, Semantic};
use gristle_core::{Bone, Channel, ClipDesc, Keys, MeshPart, ModelDesc, Segment};

use super::keys::straight_keys;
use super::material::Materials;
use super::{GltfFile, Placed};
use crate::mirrors::{match_rest_scale, undo_strays};
use crate::skinning::{Joint, RestVertex, guess_substance, keep_outward, rest_vertex};
use crate::tally::Tally;

pub(crate) fn parse(bytes: &[u8], folder: Option<&Path>) -> Result<ModelDesc, String> {
    let file = GltfFile::parse(bytes, folder)?;
    let nodes = file.nodes()?;
    let mut reader = Reader {
        file: &file,
        bone_of_node: vec![None; file.document.nodes().len()],
        nodes: &nodes,
        materials: Materials::new(&file, folder),
        tally: Tally::of_model(),
    };
    let (mut desc, mut names) = (ModelDesc::default(), BTreeSet::new());
    for (index, Placed { node, parent, local, .. }) in nodes.iter().enumerate() {
        reader.bone_of_node[node.index()] = Some(index);
        let (translation, rotation, scale) = *local;
        // A map of bones goes by name, so each needs its own.
        let name = node.name().filter(|name| !name.is_empty() && names.insert(*name));
        desc.bones.push(Bone {
            name: name
                .map_or_else(|| format!("{} (node {})", node.name().unwrap_or_default(), node.index()), str::to_owned),
            parent: *parent,
            translation,
            rotation,
            scale,
        });
    }
    reader.add_meshes(&mut desc)?;
    for animation in file.document.animations() {
        let name = animation.name().map_or_else(|| format!("clip {}", animation.index()), str::to_owned);
        let channels = reader.channels(&animation, &desc.bones).map_err(|cause| format!("clip {name:?}: {cause}"))?;
        desc.clips.push(ClipDesc::new(name, channels));
    }
    desc.warnings.extend(reader.unplayed(&desc.bones));
    desc.segment_bones = reader.humanoid(&desc.bones);
    desc.warnings.extend(reader.materials.warnings);
    Ok(desc)
}

struct Reader<'a> {
    file: &'a GltfFile,
    nodes: &'a [Placed<'a>],
    bone_of_node: Vec<Option<usize>>,
    materials: Materials<'a>,
    tally: Tally,
}

impl Reader<'_> {
    /// VRM's own map of the bones, in either version.
    fn humanoid(&self, bones: &[Bone]) -> BTreeMap<Segment, String> {
        const NAMES: &str = "hips head leftUpperArm leftLowerArm leftHand leftUpperLeg leftLowerLeg leftFoot \
                             rightUpperArm rightLowerArm rightHand rightUpperLeg rightLowerLeg rightFoot";
        let map = ["VRMC_vrm", "VRM"].iter().find_map(|name| self.file.document.extension_value(name));
        let bone = |name: &str| {
            let map = &map?["humanoid"]["humanBones"];
            let entry = map.get(name).or_else(|| map.as_array()?.iter().find(|entry| entry["bone"] == name))?;
            Some(bones[(*self.bone_of_node.get(entry["node"].as_u64()? as usize)?)?].name.clone())
        };
        Segment::ALL
            .into_iter()
            .zip(NAMES.split(' '))
            .filter_map(|(segment, name)| Some((segment, bone(name)?)))
            .collect()
    }

    /// The joints of a node's skin, or else the node itself.
    fn joints(&self, index: usize) -> Result<Vec<Joint>, String> {
        let Some(skin) = self.nodes[index].node.skin() else {
            return Ok(vec![(index as u16, self.nodes[index].world)]);
        };
        if self.file.document.as_json().skins[skin.index()].joints.is_empty() {
            return Err("has a skin with no joints".into());
        }
        let binds = skin.inverse_bind_matrices().map(|binds| self.file.read(&binds)).transpose()?.unwrap_or_default();
        let binds = binds.iter().map(Mat4::from_cols_array).chain(std::iter::repeat(Mat4::IDENTITY));
        let joints = skin.joints().zip(binds).map(|(joint, bind)| {
            let bone = self.bone_of_node[joint.index()].ok_or("has a joint that is not in the scene")?;
            Ok((bone as u16, self.nodes[bone].world * bind))
        });
        joints.collect()
    }

    fn add_meshes(&mut self, desc: &mut ModelDesc) -> Result<(), String> {
        let in_mesh = |bone: &Bone, cause| format!("the mesh of node {:?}: {cause}", bone.name);
        // The joints of each skin and each prop, and which of those lists each mesh has.
        let mut skins = Vec::new();
        let mut meshes = Vec::new();
        let mut list_of_skin = BTreeMap::new();
        for (index, Placed { node, is_hidden, .. }) in self.nodes.iter().enumerate() {
            // A skinned mesh goes by its joints, and not by its own node.
            let Some(mesh) = node.mesh().filter(|_| !is_hidden || node.skin().is_some()) else { continue };
            let list = node.skin().map_or(skins.len(), |skin| *list_of_skin.entry(skin.index()).or_insert(skins.len()));
            if list == skins.len() {
                skins.push(self.joints(index).map_err(|cause| in_mesh(&desc.bones[index], cause))?);
            }
            meshes.push((index, mesh, list));
        }
        desc.warnings = undo_strays(&mut desc.bones, &mut skins);
        for (index, mesh, list) in meshes {
            mesh.primitives()
                .try_for_each(|primitive| self.add_part(&self.nodes[index].node, &primitive, &skins[list], desc))
                .map_err(|cause| in_mesh(&desc.bones[index], cause))?;
        }
        Ok(())
    }

    fn add_part(
        &mut self,
        node: &gltf::Node,
        primitive: &Primitive,
        joints: &[Joint],
        desc: &mut ModelDesc,
    ) -> Result<(), String> {
        let (file, prop) = (self.file, node.skin().is_none());
        let pbr = file.pbr(&primitive.material());
        if pbr.is_invisible() {
            return Ok(());
        }
        let Some(mut geometry) = file.geometry(node, primitive, &mut self.tally)? else { return Ok(()) };
        let normals = geometry.smooth_normals();
        let (count, first) = (geometry.positions.len(), desc.vertices.len() as u32);
        let mut sets = Vec::new();
        for set in (0..2).filter(|_| !prop) {
            let [slots, weights] = [Semantic::Joints(set), Semantic::Weights(set)]
                .map(|name| file.attribute::<4>(primitive.get(&name), &geometry));
            sets.extend(slots?.zip(weights?));
        }
        let (uv_set, uv_transform) = pbr.maps[0].map_or((0, Affine2::IDENTITY), |map| (map.uv_set, map.transform));
        let uvs = file.attribute(primitive.get(&Semantic::TexCoords(uv_set)), &geometry)?;
        let colors = file.attribute(primitive.get(&Semantic::Colors(0)), &geometry)?;
        let mut is_mirrored = Vec::with_capacity(count);
        for (at, (&position, &normal)) in geometry.positions.iter().zip(&normals).enumerate() {
            let influences = sets
                .iter()
                .flat_map(|(slots, weights)| slots[at].map(|slot| slot as usize).into_iter().zip(weights[at]));
            let RestVertex { mut vertex, mirrored } = rest_vertex(position, normal, influences, joints)?;
            is_mirrored.push(mirrored);
            vertex.color = colors.as_ref().map_or([1.0; 3], |colors| colors[at]);
            vertex.uv = uvs.as_ref().map_or([0.0; 2], |uvs| uv_transform.transform_point2(uvs[at].into()).into());
            desc.vertices.push(vertex);
        }
        keep_outward(&mut geometry.triangles, |corner| is_mirrored[corner]);
        geometry.triangles.as_flattened_mut().iter_mut().for_each(|corner| *corner += first);
        let mut part = MeshPart::new(geometry.triangles, self.materials.read(&primitive.material(), &pbr));
        part.prop = prop;
        guess_substance(&mut part.material, prop);
        desc.parts.push(part);
        Ok(())
    }

    fn channels(&self, animation: &gltf::Animation, bones: &[Bone]) -> Result<Vec<Channel>, String> {
        let mut channels = Vec::new();
        let mut mirrored_scales = BTreeMap::new();
        for source in animation.channels() {
            // The gltf crate does not validate a channel's target, and panics on a bad one.
            let target = &self.file.document.as_json().animations[animation.index()].channels[source.index()].target;
            let bone = self.bone_of_node.get(target.node.value()).ok_or("moves a node that does not exist")?;
            let (Some(bone), Checked::Valid(property)) = (*bone, target.path) else { continue };
            let sampler = source.sampler();
            if property == Property::Scale && Vec3::from(bones[bone].scale).element_product() < 0.0 {
                let (_, scales) = self.keys(&sampler)?;
                mirrored_scales.extend(scales.first().map(|&scale| (bone, Vec3::from_array(scale))));
            }
            channels.extend(self.channel(bone, property, &sampler)?);
        }
        for channel in &mut channels {
            if let Some(&scale) = mirrored_scales.get(&channel.bone) {
                match_rest_scale(channel, &bones[channel.bone], scale);
            }
        }
        Ok(channels)
    }

    /// `None` for what Gristle does not animate: scales and morphs.
    fn channel(&self, bone: usize, property: Property, sampler: &Sampler) -> Result<Option<Channel>, String> {
        let (times, keys) = match property {
            Property::Translation => self.keys(sampler).map(|(times, keys)| (times, Keys::Translation(keys)))?,
            Property::Rotation => self.keys(sampler).map(|(times, keys)| (times, Keys::Rotation(keys)))?,
            Property::Scale | Property::MorphTargetWeights => return Ok(None),
        };
        Ok(Some(Channel { bone, times, keys }))
    }

    fn keys<const N: usize>(&self, sampler: &Sampler) -> Result<(Vec<f32>, Vec<[f32; N]>), String> {
        let values = self.file.read(&sampler.output())?;
        Ok(straight_keys(self.file.read::<1>(&sampler.input())?.into_flattened(), values, sampler.interpolation()))
    }

    /// One warning for each kind of channel that moves something and is not played.
    fn unplayed(&self, bones: &[Bone]) -> BTreeSet<String> {
        /// The share by which a scale may differ from that at rest, as exporters round it.
        const SAME_SCALE: f32 = 0.02;
        let channels = self.file.document.animations().flat_map(|clip| clip.channels());
        let warnings = channels.filter_map(|channel| {
            let target =
                &self.file.document.as_json().animations[channel.animation().index()].channels[channel.index()].target;
            let at_rest = Vec3::from(bones[(*self.bone_of_node.get(target.node.value())?)?].scale).abs();
            let is_changed =
                |scale: &[f32; 3]| (Vec3::from(*scale).abs() / at_rest - 1.0).abs().max_element() > SAME_SCALE;
            match target.path {
                Checked::Valid(Property::MorphTargetWeights) => Some("morph targets"),
                Checked::Valid(Property::Scale) => {
                    self.keys(&channel.sampler()).ok()?.1.iter().any(is_changed).then_some("scales")
                }
                _ => None,
            }
        });
        warnings.map(|what| format!("its clips change {what}, which stay as they are at rest")).collect()
    }
}
