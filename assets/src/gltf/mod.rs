//! glTF, GLB and VRM: the file itself, which a model and a level are read from.

mod accessor;
mod clips;
mod compressed;
mod document;
mod draco;
mod geometry;
mod ignored;
mod keys;
mod level;
#[cfg(feature = "look")]
#[allow(missing_docs, reason = "it is the viewer's own")]
pub mod look;
mod material;
#[allow(missing_docs, dead_code, reason = "most of it is only for the feature `look`")]
mod material_keys;
pub(crate) mod model;

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use glam::{Mat4, Quat, Vec3};
use gltf::buffer::{Data, Source, View};
use gltf::{Document, Glb, Node};

pub use level::read_level;

use crate::signature::Signature;

/// A glTF or GLB file with its buffers.
pub(crate) struct GltfFile {
    pub document: Document,
    buffers: Vec<Vec<u8>>,
    /// The bytes of each compressed view.
    unpacked: BTreeMap<usize, Vec<u8>>,
    /// The numbers of each accessor that was compressed with Draco.
    decoded: BTreeMap<usize, Vec<f32>>,
    accessor_faults: document::AccessorFaults,
    numbers_read: Cell<usize>,
}

pub(crate) struct Outline<'a> {
    pub document: Document,
    accessor_faults: document::AccessorFaults,
    blob: Option<Cow<'a, [u8]>>,
}

/// A node of the scene.
pub(crate) struct Placed<'a> {
    pub node: Node<'a>,
    /// Its parent's place in the same list.
    pub parent: Option<usize>,
    /// Its translation, rotation and scale. None of that is 0, so it can be inverted.
    pub local: ([f32; 3], [f32; 4], [f32; 3]),
    pub world: Mat4,
    /// Whether it, or a node above it, has been scaled to nothing, which is how many tools hide things.
    pub is_hidden: bool,
}

pub(crate) const MAX_MEGABYTES: u64 = 512;
/// What a scale of 0 becomes.
const LEAST_SCALE: f32 = 1e-3;

impl GltfFile {
    /// The file's description, with only the buffer that a GLB holds, and none of it unpacked.
    pub fn outline(bytes: &[u8]) -> Result<Outline<'_>, String> {
        if let Some(other) = Signature::of(bytes).filter(|&signature| signature != Signature::Glb) {
            return Err(other.instead_of("glTF"));
        }
        // The gltf crate trusts the length in a GLB's header.
        let claimed =
            bytes.strip_prefix(b"glTF").and_then(|rest| rest.get(4..8)?.try_into().ok()).map(u32::from_le_bytes);
        if let Some(claimed) = claimed.filter(|&claimed| claimed < 20 || claimed as usize > bytes.len()) {
            return Err(format!(
                "is cut short or damaged: its header says {claimed} bytes, and it has {}",
                bytes.len()
            ));
        }
        let (text, blob) = match bytes.starts_with(b"glTF") {
            true => Glb::from_slice(bytes).map(|glb| (glb.json, glb.bin)).map_err(not_gltf)?,
            false => (bytes.into(), None),
        };
        let (document, accessor_faults) = document::parse(&text)?;
        Ok(Outline { document, accessor_faults, blob })
    }

    /// `folder` is where the buffers that it names are.
    pub fn parse(bytes: &[u8], folder: Option<&Path>) -> Result<Self, String> {
        let Outline { document, accessor_faults, mut blob } = Self::outline(bytes)?;
        let buffers = document.buffers().map(|buffer| match buffer.source() {
            _ if compressed::is_fallback(&buffer) => Ok(Vec::new()),
            Source::Uri(uri) => fetch(uri, folder),
            Source::Bin => blob.take().map(Cow::into_owned).ok_or("its binary chunk is missing".into()),
        });
        let buffers: Vec<Vec<u8>> =
            buffers.collect::<Result<_, _>>().map_err(|error| format!("has a buffer that cannot be read: {error}"))?;
        let unpacked = compressed::unpack(&document, &buffers)?;
        let mut file =
            Self { document, buffers, unpacked, decoded: BTreeMap::new(), accessor_faults, numbers_read: Cell::new(0) };
        file.decoded = file.unpack_draco()?;
        Ok(file)
    }

    fn bytes(&self, view: &View) -> Result<&[u8], String> {
        let plain = || self.buffers[view.buffer().index()].get(view.offset()..)?.get(..view.length());
        let bytes = self.unpacked.get(&view.index()).map(Vec::as_slice).or_else(plain);
        bytes.ok_or_else(|| format!("buffer view {} reaches past its buffer", view.index()))
    }

    /// The scene's nodes, each after its parent. Those of `shown` have a scale of 1 where the file gives them 0.
    pub fn nodes(&self, shown: &BTreeSet<usize>) -> Result<Vec<Placed<'_>>, String> {
        // Some exporters write an empty scene beside the real one.
        let scenes = || self.document.default_scene().into_iter().chain(self.document.scenes());
        let scene = scenes().find(|scene| scene.nodes().len() > 0).or(scenes().next()).ok_or("has no scene")?;
        let mut waiting: Vec<(Node, Option<usize>)> = scene.nodes().map(|node| (node, None)).collect();
        let mut placed: Vec<Placed> = Vec::new();
        let mut seen = vec![false; self.document.nodes().len()];
        while let Some((node, parent)) = waiting.pop() {
            if std::mem::replace(&mut seen[node.index()], true) {
                return Err(format!("node {} is in the scene twice, or is its own ancestor", node.index()));
            }
            waiting.extend(node.children().map(|child| (child, Some(placed.len()))));
            let (translation, mut rotation, mut scale) = node.transform().decomposed();
            let mut matrix = Mat4::from_cols_array_2d(&node.transform().matrix());
            let is_shown = shown.contains(&node.index());
            let is_hidden = (scale == [0.0; 3] && !is_shown) || parent.is_some_and(|parent| placed[parent].is_hidden);
            if scale.contains(&0.0) {
                let least = if is_shown { 1.0 } else { LEAST_SCALE };
                scale = scale.map(|factor| if factor == 0.0 { least } else { factor });
                rotation =
                    Some(Quat::from_array(rotation)).filter(|turn| turn.is_normalized()).unwrap_or_default().into();
                matrix = Mat4::from_scale_rotation_translation(
                    scale.into(),
                    Quat::from_array(rotation),
                    Vec3::from(translation),
                );
            }
            let world = parent.map_or(matrix, |parent| placed[parent].world * matrix);
            placed.push(Placed { node, parent, local: (translation, rotation, scale), world, is_hidden });
        }
        Ok(placed)
    }
}

/// The bytes of a `data:` URI, or of a file named from `folder`.
fn fetch(uri: &str, folder: Option<&Path>) -> Result<Vec<u8>, String> {
    if uri.starts_with("data:") {
        return Data::from_source(Source::Uri(uri), folder).map(|data| data.0).map_err(|error| error.to_string());
    }
    let name = String::from_utf8_lossy(&urlencoding::decode_binary(uri.as_bytes())).replace('\\', "/");
    crate::error::read_bytes(&folder.unwrap_or(Path::new("")).join(name), MAX_MEGABYTES)
        .map_err(|error| error.to_string())
}

fn not_gltf(error: impl std::fmt::Display) -> String {
    let cause = gristle_core::json::reword(&error.to_string());
    format!("is not glTF, GLB or VRM ({cause}): Blender can export it as one")
}
