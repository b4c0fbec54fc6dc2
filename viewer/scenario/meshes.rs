//! The meshes that a scenario's weapons and profiles name.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use gristle_assets::read_meshes;
use gristle_core::{Error, Gore, RigidMesh};

use crate::failure::bad_input;

/// By name, each with the folder that it was read from.
#[derive(Clone, Default)]
pub struct NamedMeshes(BTreeMap<String, (PathBuf, Vec<Arc<RigidMesh>>)>);

impl NamedMeshes {
    /// Reads those that the file at `owner` names, from its own folder.
    pub fn read<'a>(&mut self, names: impl Iterator<Item = &'a str>, owner: &Path) -> Result<()> {
        let folder = owner.parent().unwrap_or(owner);
        let wrong = |cause: String| bad_input(format!("{}: {cause}", owner.display()));
        for name in names.filter(|name| !RigidMesh::BUILTIN.contains(name)) {
            match self.0.get(name) {
                Some((known, _)) if known == folder => {}
                Some(_) => {
                    return Err(wrong(format!("a file in another folder names a mesh {name:?} too: rename one")));
                }
                None if !name.contains('.') => {
                    return Err(wrong(Error::unknown("mesh", name, RigidMesh::BUILTIN.iter().copied()).to_string()));
                }
                None => {
                    let meshes =
                        read_meshes(folder, name).map_err(|error| wrong(format!("the mesh {name:?}: {error}")))?;
                    self.0.insert(name.into(), (folder.into(), meshes));
                }
            }
        }
        Ok(())
    }

    pub fn add_to(&self, gore: &mut Gore) -> Result<(), Error> {
        self.0.iter().try_for_each(|(name, (_, meshes))| gore.add_meshes(name, meshes))
    }
}
