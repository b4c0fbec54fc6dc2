//! A character from glTF or VRM.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use glam::{Mat4, Vec3};
use gltf::{Primitive, Semantic};
use gristle_core::{Bone, MeshPart, ModelDesc, Segment};

use super::clips::ClipReader;
use super::geometry::Geometry;
use super::ignored::Role;
use super::material::Materials;
use super::{GltfFile, Placed};
use crate::mirrors::undo_strays;
use crate::model::KeptMorphs;
use crate::skinning::{Joint, RestVertex, ShiftTally, add_vertices, keep_outward};
use crate::tally::Tally;

pub(crate) fn parse(bytes: &[u8], folder: Option<&Path>, kept: KeptMorphs) -> Result<ModelDesc, String> {
    let file = GltfFile::parse(bytes, folder)?;
    let shown = file.shown_by_clips();
    let nodes = file.nodes(&shown)?;
    let mut bone_of_node = vec![None; file.document.nodes().len()];
    let (mut desc, mut names) = (ModelDesc::default(), BTreeSet::new());
    for (index, Placed { node, parent, local, .. }) in nodes.iter().enumerate() {
        bone_of_node[node.index()] = Some(index);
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
    let clip_reader = ClipReader { file: &file, nodes: &nodes, bone_of_node: &bone_of_node, shown: &shown };
    let (clips, played) = clip_reader.morph_clips(kept)?;
    (desc.clips, desc.morphs) = (clips, played.morphs);
    let mut reader = Reader {
        file: &file,
        nodes: &nodes,
        bone_of_node: &bone_of_node,
        morph_of_target: played.of_target,
        materials: Materials::new(&file, folder),
        tally: Tally::of_model(),
        shifts: ShiftTally::default(),
    };
    reader.add_meshes(&mut desc)?;
    clip_reader.add_bone_channels(&mut desc.clips, &desc.bones)?;
    desc.segment_bones = reader.humanoid(&desc.bones);
    desc.warnings
        .extend(reader.materials.warnings.into_iter().chain(file.ignored(Role::Body)).collect::<BTreeSet<_>>());
    for bone in shown.iter().filter_map(|&node| bone_of_node[node]) {
        let name = &desc.bones[bone].name;
        desc.warnings
            .push(format!("node {name:?} has a scale of 0 that a clip undoes, so only the file's own clips hide it"));
    }
    Ok(desc)
}

struct Reader<'a> {
    file: &'a GltfFile,
    nodes: &'a [Placed<'a>],
    bone_of_node: &'a [Option<usize>],
    morph_of_target: BTreeMap<(usize, usize), usize>,
    materials: Materials<'a>,
    tally: Tally,
    shifts: ShiftTally,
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
                .try_for_each(|primitive| self.add_part(index, &primitive, &skins[list], desc))
                .map_err(|cause| in_mesh(&desc.bones[index], cause))?;
        }
        Ok(())
    }

    fn add_part(
        &mut self,
        bone: usize,
        primitive: &Primitive,
        joints: &[Joint],
        desc: &mut ModelDesc,
    ) -> Result<(), String> {
        let (file, node) = (self.file, &self.nodes[bone].node);
        let prop = node.skin().is_none();
        let pbr = file.pbr(&primitive.material());
        if pbr.is_invisible() {
            return Ok(());
        }
        let Some(mut geometry) = file.geometry(node, primitive, &mut self.tally)? else { return Ok(()) };
        let normals = geometry.smooth_normals();
        let mut sets = Vec::new();
        for set in (0..).take_while(|_| !prop) {
            let (Some(slots), Some(weights)) =
                (primitive.get(&Semantic::Joints(set)), primitive.get(&Semantic::Weights(set)))
            else {
                break;
            };
            sets.extend(
                file.attribute::<4>(Some(slots), &geometry)?.zip(file.attribute::<4>(Some(weights), &geometry)?),
            );
        }
        let (material, layout) = self.materials.read(&primitive.material(), &pbr);
        let uvs = file.attribute(primitive.get(&Semantic::TexCoords(layout.first_set)), &geometry)?;
        let second_uvs =
            file.attribute(layout.second_set.and_then(|set| primitive.get(&Semantic::TexCoords(set))), &geometry)?;
        let colors = file.padded_attribute(primitive.get(&Semantic::Colors(0)), &geometry)?;
        let mut vertices = Vec::with_capacity(normals.len());
        for (at, (&position, &normal)) in geometry.positions.iter().zip(&normals).enumerate() {
            let influences = sets
                .iter()
                .flat_map(|(slots, weights)| slots[at].map(|slot| slot as usize).into_iter().zip(weights[at]));
            let vertex = &mut vertices.push_mut(RestVertex::new(position, normal, influences, joints)?).vertex;
            let [red, green, blue, opacity] = colors.as_ref().map_or([1.0; 4], |colors| colors[at]);
            (vertex.color, vertex.opacity) = ([red, green, blue], opacity);
            vertex.uv = uvs.as_ref().map_or([0.0; 2], |uvs| layout.transform.transform_point2(uvs[at].into()).into());
            vertex.second_uv = second_uvs.as_ref().map_or([0.0; 2], |uvs| uvs[at]);
        }
        self.add_shifts(bone, primitive, (&geometry, &vertices), desc)?;
        keep_outward(&mut geometry.triangles, |corner| vertices[corner].is_mirrored());
        geometry.triangles.as_flattened_mut().iter_mut().for_each(|corner| *corner += desc.vertices.len() as u32);
        add_vertices(desc, &vertices);
        let mut part = MeshPart::new(geometry.triangles, material);
        part.prop = prop;
        part.material.guess_substance(prop);
        desc.parts.push(part);
        Ok(())
    }

    /// Adds what the played morphs do to a primitive's vertices, which are the next to go into `desc`.
    fn add_shifts(
        &mut self,
        bone: usize,
        primitive: &Primitive,
        (geometry, vertices): (&Geometry, &[RestVertex]),
        desc: &mut ModelDesc,
    ) -> Result<(), String> {
        let first = desc.vertices.len();
        for (index, target) in primitive.morph_targets().enumerate() {
            let Some(&morph) = self.morph_of_target.get(&(bone, index)) else { continue };
            let positions = self.file.attribute(target.positions(), geometry)?.unwrap_or_default();
            let normals = self.file.attribute(target.normals(), geometry)?.unwrap_or_default();
            let at = |list: &[[f32; 3]], vertex: usize| list.get(vertex).map_or(Vec3::ZERO, |&by| by.into());
            let moved = vertices.iter().enumerate().take(positions.len().max(normals.len()));
            let shifts = moved
                .filter_map(|(vertex, rest)| rest.shift(first + vertex, at(&positions, vertex), at(&normals, vertex)));
            self.shifts.add(desc, morph, shifts);
        }
        Ok(())
    }
}
