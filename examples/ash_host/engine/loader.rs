//! The engine's own glTF loader: skinned meshes and their textures, quantised and compressed ones too.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use glam::Mat4;
use gltf::accessor::DataType;
use gltf::{Accessor, Semantic};
use image::RgbaImage;
use serde_json::Value;

use super::mesh::{Asset, Mesh, MeshVertex, Node};

pub fn load(path: &Path) -> Result<Asset> {
    let read = || {
        let mut file = gltf::Gltf::from_slice_without_validation(&std::fs::read(path)?)?;
        // The parser refuses a file that requires extensions, though this loader reads them itself.
        let mut json = file.document.into_json();
        json.extensions_required.retain(|name| !READ_EXTENSIONS.contains(&name.as_str()));
        file.document = gltf::Document::from_json(json)?;
        Loader::new(&file, path.parent().unwrap_or(path))?.asset(&file)
    };
    read().with_context(|| format!("{} cannot be loaded", path.display()))
}

const READ_EXTENSIONS: [&str; 3] = ["EXT_meshopt_compression", "EXT_texture_webp", "KHR_mesh_quantization"];

struct Loader {
    /// The bytes of each buffer view.
    views: Vec<Vec<u8>>,
    images: Vec<Arc<RgbaImage>>,
}

impl Loader {
    fn new(file: &gltf::Gltf, folder: &Path) -> Result<Self> {
        let buffers = file.buffers().map(|buffer| match buffer.source() {
            gltf::buffer::Source::Uri(name) => std::fs::read(folder.join(name)).with_context(|| name.to_owned()),
            gltf::buffer::Source::Bin => Ok(file.blob.clone().unwrap_or_default()),
        });
        let buffers = buffers.collect::<Result<Vec<_>>>()?;
        let views = file.views().map(|view| match view.extension_value("EXT_meshopt_compression") {
            Some(packed) => unpack(packed, &buffers),
            None => part(&buffers, view.buffer().index(), view.offset(), view.length()).map(Vec::from),
        });
        let views = views.collect::<Result<Vec<_>>>()?;
        let images = file.images().map(|image| {
            let picture = match image.source() {
                gltf::image::Source::View { view, .. } => image::load_from_memory(&views[view.index()]),
                gltf::image::Source::Uri { uri, .. } => image::open(folder.join(uri)),
            };
            Ok(Arc::new(picture?.into_rgba8()))
        });
        Ok(Self { images: images.collect::<Result<_>>()?, views })
    }

    fn asset(&self, file: &gltf::Gltf) -> Result<Asset> {
        let nodes = file.nodes().map(|node| Node {
            name: node.name().unwrap_or_default().into(),
            parent: file.nodes().position(|other| other.children().any(|child| child.index() == node.index())),
            parent_from_node: Mat4::from_cols_array_2d(&node.transform().matrix()),
        });
        let mut asset = Asset { nodes: nodes.collect(), meshes: Vec::new() };
        for (mesh, skin) in file.nodes().filter_map(|node| node.mesh().zip(node.skin())) {
            let binds = self.read(skin.inverse_bind_matrices().context("a skin has no inverse bind matrices")?)?;
            let joints = skin.joints().zip(&binds).map(|(node, bind)| (node.index(), Mat4::from_cols_array(bind)));
            let joints: Vec<_> = joints.collect();
            for primitive in mesh.primitives() {
                asset.meshes.push(Mesh { joints: joints.clone(), ..self.mesh(&primitive)? });
            }
        }
        ensure!(!asset.meshes.is_empty(), "it has no skinned mesh");
        Ok(asset)
    }

    fn mesh(&self, primitive: &gltf::Primitive) -> Result<Mesh> {
        let attribute = |name| primitive.get(&name).with_context(|| format!("a mesh has no {name:?}"));
        let positions = self.read(attribute(Semantic::Positions)?)?;
        let normals = self.read(attribute(Semantic::Normals)?)?;
        let joints = self.read(attribute(Semantic::Joints(0))?)?;
        let weights = self.read::<4>(attribute(Semantic::Weights(0))?)?;
        let uvs = primitive.get(&Semantic::TexCoords(0)).map(|uvs| self.read(uvs)).transpose()?.unwrap_or_default();
        let vertices = positions.into_iter().zip(normals).zip(joints.into_iter().zip(weights)).enumerate();
        let vertices = vertices.map(|(index, ((position, normal), (joints, weights)))| MeshVertex {
            position,
            normal,
            uv: uvs.get(index).copied().unwrap_or_default(),
            joints: joints.map(|joint| joint as u16),
            weights: weights.map(|weight| weight / weights.iter().sum::<f32>()),
        });
        let indices = self.read::<1>(primitive.indices().context("a mesh has no indices")?)?;
        let material = primitive.material();
        let pbr = material.pbr_metallic_roughness();
        let [red, green, blue, _] = pbr.base_color_factor();
        Ok(Mesh {
            vertices: vertices.collect(),
            triangles: indices.as_flattened().as_chunks().0.iter().map(|corners| corners.map(|at| at as u32)).collect(),
            joints: Vec::new(),
            material: [red, green, blue, pbr.roughness_factor()],
            albedo_map: pbr.base_color_texture().and_then(|map| self.image(&map.texture())),
            normal_map: material.normal_texture().and_then(|map| self.image(&map.texture())),
        })
    }

    fn image(&self, texture: &gltf::Texture) -> Option<Arc<RgbaImage>> {
        let webp = texture.extension_value("EXT_texture_webp").and_then(|webp| webp["source"].as_u64());
        self.images.get(webp.map(|index| index as usize).or(texture.source().map(|image| image.index()))?).cloned()
    }

    fn read<const N: usize>(&self, accessor: Accessor) -> Result<Vec<[f32; N]>> {
        let view = accessor.view().filter(|_| accessor.dimensions().multiplicity() == N);
        let view = view.with_context(|| format!("accessor {} is sparse, or of the wrong size", accessor.index()))?;
        let (number, largest): (fn(&[u8]) -> f32, f32) = match accessor.data_type() {
            DataType::I8 => (|bytes| (bytes[0] as i8).into(), i8::MAX.into()),
            DataType::U8 => (|bytes| bytes[0].into(), u8::MAX.into()),
            DataType::I16 => (|bytes| bytemuck::pod_read_unaligned::<i16>(bytes).into(), i16::MAX.into()),
            DataType::U16 => (|bytes| bytemuck::pod_read_unaligned::<u16>(bytes).into(), u16::MAX.into()),
            DataType::U32 => (|bytes| bytemuck::pod_read_unaligned::<u32>(bytes) as f32, 1.0),
            DataType::F32 => (bytemuck::pod_read_unaligned, 1.0),
        };
        let scale = if accessor.normalized() { largest.recip() } else { 1.0 };
        let width = accessor.data_type().size();
        let stride = view.stride().unwrap_or(accessor.size());
        let element = |index: usize| {
            let bytes = part(&self.views, view.index(), accessor.offset() + index * stride, accessor.size())?;
            Ok(std::array::from_fn(|at| number(&bytes[at * width..][..width]) * scale))
        };
        (0..accessor.count()).map(element).collect()
    }
}

fn part(lists: &[Vec<u8>], list: usize, start: usize, length: usize) -> Result<&[u8]> {
    lists.get(list).and_then(|bytes| bytes.get(start..)?.get(..length)).context("it reads past the end of a buffer")
}

/// Decodes a buffer view of `EXT_meshopt_compression`.
fn unpack(packed: &Value, buffers: &[Vec<u8>]) -> Result<Vec<u8>> {
    use meshopt::ffi;
    const MOST_BYTES: usize = 1 << 30;
    let [buffer, start, length, stride, count] = ["buffer", "byteOffset", "byteLength", "byteStride", "count"]
        .map(|key| packed[key].as_u64().unwrap_or(0) as usize);
    let source = part(buffers, buffer, start, length)?;
    let size = count.checked_mul(stride).filter(|&size| size <= MOST_BYTES).context("a buffer view is too large")?;
    let mut words = vec![0_u32; size.div_ceil(4)];
    let out = words.as_mut_ptr().cast();
    // SAFETY: `out` has room for `count` elements, and each arm keeps to the strides that its function takes.
    unsafe {
        let decode = match (packed["mode"].as_str(), stride) {
            (Some("ATTRIBUTES"), 4..=256) if stride % 4 == 0 => ffi::meshopt_decodeVertexBuffer,
            (Some("TRIANGLES"), 2 | 4) if count % 3 == 0 => ffi::meshopt_decodeIndexBuffer,
            (Some("INDICES"), 2 | 4) => ffi::meshopt_decodeIndexSequence,
            _ => bail!("a buffer view is compressed in an unknown way"),
        };
        ensure!(decode(out, count, stride, source.as_ptr(), source.len()) == 0, "a buffer view is damaged");
        match (packed["filter"].as_str(), stride) {
            (None | Some("NONE"), _) => {}
            (Some("OCTAHEDRAL"), 4 | 8) => ffi::meshopt_decodeFilterOct(out, count, stride),
            (Some("QUATERNION"), 8) => ffi::meshopt_decodeFilterQuat(out, count, stride),
            (Some("EXPONENTIAL"), _) if stride % 4 == 0 => ffi::meshopt_decodeFilterExp(out, count, stride),
            _ => bail!("a buffer view has an unknown filter"),
        }
    }
    Ok(bytemuck::cast_slice(&words)[..size].into())
}
