//! A character from a file of any format that is read.

use std::path::Path;

use gristle_core::ModelDesc;

use crate::error::{Error, read_bytes};
use crate::gltf::{GltfFile, MAX_MEGABYTES};

/// Reads a character, or a file of clips, from glTF, GLB, VRM or FBX. Every node becomes a bone, and a mesh with no
/// skin is a prop on its own node.
pub fn read_model(path: &Path) -> Result<ModelDesc, Error> {
    let parse = if is_fbx(path) { crate::fbx::parse } else { crate::gltf::model::parse };
    let mut desc = parse(&read_bytes(path, MAX_MEGABYTES)?, path.parent()).map_err(Error::in_file(path))?;
    // Mixamo gives every clip the same name, and the file the real one.
    for clip in desc.clips.iter_mut().filter(|clip| clip.name.ends_with("mixamo.com")) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        clip.name = stem.rsplit('@').next().unwrap_or_default().into();
    }
    Ok(desc)
}

/// Whether a file is a character and not a level: it is FBX, or it has a skin.
#[doc(hidden)]
pub fn is_model(path: &Path) -> Result<bool, Error> {
    let has_skin = || {
        let file = GltfFile::parse(&read_bytes(path, MAX_MEGABYTES)?, path.parent()).map_err(Error::in_file(path))?;
        Ok(file.document.skins().next().is_some())
    };
    if is_fbx(path) { Ok(true) } else { has_skin() }
}

fn is_fbx(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("fbx"))
}
