//! A character from FBX.

mod clips;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::{Mat4, Vec3};
use gristle_core::{Bone, Material, MeshPart, ModelDesc, Texture, TextureMap};

use crate::error::read_bytes;
use crate::mirrors::undo_strays;
use crate::model::KeptMorphs;
use crate::picture::Textures;
use crate::skinning::{Joint, RestVertex, ShiftTally, add_vertices, keep_outward, warn_once};
use crate::tally::Tally;

fn vector(v: ufbx::Vec3) -> Vec3 {
    Vec3::new(v.x as f32, v.y as f32, v.z as f32)
}

fn quaternion(q: ufbx::Quat) -> [f32; 4] {
    [q.x, q.y, q.z, q.w].map(|number| number as f32)
}

fn matrix(m: &ufbx::Matrix) -> Mat4 {
    let columns = [[m.m00, m.m10, m.m20], [m.m01, m.m11, m.m21], [m.m02, m.m12, m.m22], [m.m03, m.m13, m.m23]];
    glam::DAffine3::from_cols_array_2d(&columns).as_affine3a().into()
}

/// Lets ufbx take no more than any real character needs.
fn allocator() -> ufbx::AllocatorOpts {
    ufbx::AllocatorOpts { memory_limit: 1 << 30, ..Default::default() }
}

pub(crate) fn parse(bytes: &[u8], folder: Option<&Path>, kept: KeptMorphs) -> Result<ModelDesc, String> {
    let options = ufbx::LoadOpts {
        temp_allocator: allocator(),
        result_allocator: allocator(),
        file_format: ufbx::FileFormat::Fbx,
        target_axes: ufbx::CoordinateAxes::right_handed_y_up(),
        target_unit_meters: 1.0,
        inherit_mode_handling: ufbx::InheritModeHandling::HelperNodes,
        index_error_handling: ufbx::IndexErrorHandling::AbortLoading,
        generate_missing_normals: true,
        clean_skin_weights: true,
        use_blender_pbr_material: true,
        ..Default::default()
    };
    let scene =
        ufbx::load_memory(bytes, options).map_err(|error| format!("is not a whole FBX file: {}", error.description))?;
    let mut reader = Reader {
        desc: ModelDesc::default(),
        folder,
        textures: BTreeMap::new(),
        decoder: Textures::default(),
        morph_of_blend: BTreeMap::new(),
        shifts: ShiftTally::default(),
    };
    // ufbx lists each node after its parent.
    reader.desc.bones.extend(scene.nodes.iter().map(|node| Bone {
        name: node.element.name.to_string(),
        parent: node.parent.as_ref().map(|parent| parent.element.typed_id as usize),
        translation: vector(node.local_transform.translation).into(),
        rotation: quaternion(node.local_transform.rotation),
        scale: vector(node.local_transform.scale).into(),
    }));
    let mut tally = Tally::of_model();
    let in_mesh = |node: &ufbx::Node, cause| format!("the mesh of node {:?}: {cause}", &*node.element.name);
    let meshes =
        || scene.nodes.iter().filter(|node| is_shown(node)).filter_map(|node| Some((node, node.mesh.as_ref()?)));
    let mut skins = Vec::new();
    for (node, mesh) in meshes() {
        tally.add(mesh.num_vertices, mesh.num_triangles).map_err(|cause| in_mesh(node, cause))?;
        skins.push(joints(node, mesh));
    }
    reader.desc.warnings = undo_strays(&mut reader.desc.bones, &mut skins);
    reader.morph_of_blend = clips::add_clips(&scene, kept, &mut reader.desc)?;
    for ((node, mesh), joints) in meshes().zip(&skins) {
        reader.add_mesh(node, mesh, joints).map_err(|cause| in_mesh(node, cause))?;
    }
    Ok(reader.desc)
}

/// Whether a node is neither hidden, nor under one that is, nor in any but the finest level of a group of levels of detail.
fn is_shown(node: &ufbx::Node) -> bool {
    let mut lineage = std::iter::successors(Some(node), |node| node.parent.as_deref());
    lineage.all(|node| {
        let group = node.parent.as_deref().filter(|parent| parent.attrib_type == ufbx::ElementType::LodGroup);
        node.visible
            && group
                .and_then(|group| group.children.first())
                .is_none_or(|finest| finest.element.typed_id == node.element.typed_id)
    })
}

/// Where a texture's file may be. Exporters write the path that it had on the artist's disk, and artists then ship it beside
/// the model or in a folder of textures.
fn places_of(texture: &str, folder: &Path) -> [PathBuf; 4] {
    let name = texture.rsplit('/').next().unwrap_or(texture);
    [folder.join(texture), folder.join(name), folder.join("textures").join(name), folder.join("Textures").join(name)]
}

/// Whether a material lets all light through. Exporters disagree on the other properties for that, but not on this one.
fn is_clear(material: &ufbx::Material) -> bool {
    let has_map = material.pbr.opacity.texture.is_some() || material.fbx.transparency_color.texture.is_some();
    !has_map && material.element.props.find_prop("Opacity").is_some_and(|opacity| opacity.value_vec4.x == 0.0)
}

fn skin(mesh: &ufbx::Mesh) -> Option<&ufbx::SkinDeformer> {
    mesh.skin_deformers.first().map(|skin| &**skin).filter(|skin| !skin.clusters.is_empty())
}

/// The joints of a mesh's skin, or else its own node.
fn joints(node: &ufbx::Node, mesh: &ufbx::Mesh) -> Vec<Joint> {
    let own: Joint = (node.element.typed_id as u16, matrix(&node.geometry_to_world));
    let bound = |cluster: &ufbx::Ref<ufbx::SkinCluster>| {
        cluster
            .bone_node
            .as_ref()
            .map_or(own, |bone| (bone.element.typed_id as u16, matrix(&cluster.geometry_to_world)))
    };
    skin(mesh).map_or(vec![own], |skin| skin.clusters.iter().map(bound).collect())
}

struct Reader<'a> {
    desc: ModelDesc,
    folder: Option<&'a Path>,
    textures: BTreeMap<u32, Option<Arc<Texture>>>,
    decoder: Textures,
    morph_of_blend: BTreeMap<u32, usize>,
    shifts: ShiftTally,
}

impl Reader<'_> {
    fn add_mesh(&mut self, node: &ufbx::Node, mesh: &ufbx::Mesh, joints: &[Joint]) -> Result<(), String> {
        let skin = skin(mesh);
        let first = self.desc.vertices.len();
        let mut vertices = Vec::new();
        let mut point_of_vertex = Vec::new();
        // FBX gives each corner of a face its own normal and place in the texture. Those that agree share a vertex.
        let mut shared = BTreeMap::new();
        let mut vertex_of_corner = Vec::with_capacity(mesh.num_indices);
        for (corner, &point) in mesh.vertex_indices.iter().enumerate() {
            let morphs =
                mesh.blend_deformers.iter().map(|blend| vector(ufbx::get_blend_vertex_offset(blend, point as usize)));
            let position = vector(mesh.vertex_position[corner]) + morphs.sum::<Vec3>();
            let weights = skin.and_then(|skin| {
                let span = skin.vertices.get(point as usize)?;
                skin.weights.get(span.weight_begin as usize..)?.get(..span.num_weights as usize)
            });
            let influences =
                weights.into_iter().flatten().map(|each| (each.cluster_index as usize, each.weight as f32));
            let mut rest = RestVertex::new(position, vector(mesh.vertex_normal[corner]), influences, joints)?;
            let vertex = &mut rest.vertex;
            if mesh.vertex_uv.exists {
                vertex.uv = [mesh.vertex_uv[corner].x as f32, 1.0 - mesh.vertex_uv[corner].y as f32];
            }
            if mesh.vertex_color.exists {
                let ufbx::Vec4 { x, y, z, .. } = mesh.vertex_color[corner];
                vertex.color = [x, y, z].map(|channel| channel as f32);
            }
            let looks = (vertex.normal.map(f32::to_bits), vertex.uv.map(f32::to_bits), vertex.color.map(f32::to_bits));
            vertex_of_corner.push(*shared.entry((point, looks)).or_insert_with(|| {
                vertices.push(rest);
                point_of_vertex.push(point as usize);
                (first + vertices.len() - 1) as u32
            }));
        }
        add_vertices(&mut self.desc, &vertices);
        for blend in mesh.blend_deformers.iter().flat_map(|deformer| &deformer.channels) {
            let Some((&morph, shape)) =
                self.morph_of_blend.get(&blend.element.element_id).zip(blend.target_shape.as_ref())
            else {
                continue;
            };
            let shifts = vertices.iter().zip(&point_of_vertex).zip(first..).filter_map(|((rest, &point), index)| {
                rest.shift(index, vector(ufbx::get_blend_shape_vertex_offset(shape, point)), Vec3::ZERO)
            });
            self.shifts.add(&mut self.desc, morph, shifts);
        }
        let mut corners = vec![0; mesh.max_face_triangles * 3];
        for part in &mesh.material_parts {
            let mut triangles: Vec<[u32; 3]> = Vec::new();
            for &face in &part.face_indices {
                let count = mesh.triangulate_face(&mut corners, mesh.faces[face as usize]) as usize;
                triangles.extend(
                    corners.as_chunks().0[..count].iter().map(|three| three.map(|at| vertex_of_corner[at as usize])),
                );
            }
            keep_outward(&mut triangles, |corner| vertices[corner - first].is_mirrored());
            let mut material =
                node.materials.get(part.index as usize).map(|source| self.material(source)).unwrap_or_default();
            material.guess_substance(skin.is_none());
            let mut part = MeshPart::new(triangles, material);
            part.prop = skin.is_none();
            self.desc.parts.push(part);
        }
        Ok(())
    }

    fn material(&mut self, source: &ufbx::Material) -> Material {
        let (
            mut material,
            ufbx::MaterialPbrMaps {
                base_color, roughness, opacity, normal_map, emission_color, emission_factor, ..
            },
        ) = (Material::default(), &source.pbr);
        material.name = source.element.name.to_string();
        // FBX does not say which side of a triangle shows.
        material.double_sided = true;
        material.texture = base_color.texture.as_ref().and_then(|texture| self.texture(texture));
        if material.texture.is_some() {
            let has_holes = opacity.texture.is_some() || source.fbx.transparency_color.texture.is_some();
            (material.color, material.cutoff) = ([1.0; 3], if has_holes { 0.5 } else { 0.0 });
        } else if base_color.has_value && base_color.texture.is_none() {
            let ufbx::Vec4 { x, y, z, .. } = base_color.value_vec4;
            material.color = [x, y, z].map(|channel| channel as f32);
        }
        material.normal_map =
            normal_map.texture.as_ref().and_then(|texture| self.texture(texture)).map(TextureMap::new);
        material.emission_map =
            emission_color.texture.as_ref().and_then(|texture| self.texture(texture)).map(TextureMap::new);
        let ufbx::Vec4 { x, y, z, .. } = emission_color.value_vec4;
        let glow = if material.emission_map.is_some() { [1.0; 3] } else { [x, y, z] };
        material.emission = glow.map(|channel| (channel * emission_factor.value_vec4.x) as f32);
        if is_clear(source) {
            // No opacity is this great, so none of it is drawn.
            material.cutoff = 2.0;
        }
        let read = [base_color, opacity, normal_map, emission_color, &source.fbx.transparency_color]
            .map(|map| map.texture.as_ref().map(|texture| texture.element.element_id));
        for unread in source.textures.iter().filter(|each| !read.contains(&Some(each.texture.element.element_id))) {
            warn_once(&mut self.desc, format!("the map {:?} is ignored", &*unread.material_prop));
        }
        if roughness.has_value {
            material.roughness = (roughness.value_vec4.x as f32).clamp(0.4, 0.9);
        }
        material
    }

    fn texture(&mut self, source: &ufbx::Texture) -> Option<Arc<Texture>> {
        let read = || {
            let name =
                if source.relative_filename.is_empty() { &source.absolute_filename } else { &source.relative_filename };
            let name = name.replace('\\', "/");
            let beside = || {
                let places = places_of(&name, self.folder.unwrap_or(Path::new("")));
                read_bytes(places.iter().find(|place| place.is_file()).unwrap_or(&places[0]), 256)
                    .map_err(|error| error.cause)
            };
            let texture = if source.content.is_empty() {
                beside().and_then(|bytes| self.decoder.decode(&bytes))
            } else {
                self.decoder.decode(&source.content)
            };
            texture.map_err(|cause| self.desc.warnings.push(format!("texture {name:?} is left out: {cause}"))).ok()
        };
        self.textures.entry(source.element.typed_id).or_insert_with(read).clone()
    }
}
