//! A character from a file of any format that is read.

use std::path::Path;

use gristle_core::ModelDesc;

use crate::error::{Error, read_bytes};
use crate::gltf::{GltfFile, MAX_MEGABYTES};
use crate::signature::Signature;

/// Reads a character, or a file of clips, from glTF, GLB, VRM or FBX. Every node becomes a bone, and a mesh with no
/// skin is a prop on its own node. Its morphs are those that its clips play.
pub fn read_model(path: &Path) -> Result<ModelDesc, Error> {
    read(path, KeptMorphs::Played)
}

/// The same with every morph target, for a character whose morphs are played by another file's clips or by the host.
pub fn read_model_with_morphs(path: &Path) -> Result<ModelDesc, Error> {
    read(path, KeptMorphs::All)
}

/// The same with those that its clips play and those that an [`Expression`](gristle_core::Expression) moves.
pub fn read_model_with_face(path: &Path) -> Result<ModelDesc, Error> {
    read(path, KeptMorphs::Expressive)
}

/// The morphs that are kept beside those that a clip plays.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum KeptMorphs {
    Played,
    Expressive,
    All,
}

impl KeptMorphs {
    pub fn has(self, label: &str) -> bool {
        self == Self::All || (self == Self::Expressive && gristle_core::Morph::is_expressive(label))
    }
}

fn read(path: &Path, kept: KeptMorphs) -> Result<ModelDesc, Error> {
    let bytes = read_bytes(path, MAX_MEGABYTES)?;
    let parse = if is_fbx(path, &bytes) { crate::fbx::parse } else { crate::gltf::model::parse };
    let mut desc = parse(&bytes, path.parent(), kept).map_err(Error::in_file(path))?;
    // Mixamo gives every clip the same name, and the file the real one.
    for clip in desc.clips.iter_mut().filter(|clip| clip.name.ends_with("mixamo.com")) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        clip.name = stem.rsplit('@').next().unwrap_or_default().into();
    }
    Ok(desc)
}

/// Whether a file is a character or its clips, and not a level: it is FBX, has a skin, or has clips and no mesh.
#[doc(hidden)]
pub fn is_model(path: &Path) -> Result<bool, Error> {
    let bytes = read_bytes(path, MAX_MEGABYTES)?;
    if is_fbx(path, &bytes) {
        return Ok(true);
    }
    let document = GltfFile::outline(&bytes).map_err(Error::in_file(path))?.document;
    Ok(document.skins().len() > 0 || (document.meshes().len() == 0 && document.animations().len() > 0))
}

fn is_fbx(path: &Path, bytes: &[u8]) -> bool {
    let by_name = || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("fbx"));
    Signature::of(bytes).map_or_else(by_name, |signature| signature == Signature::Fbx)
}
