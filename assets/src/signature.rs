//! What a file's first bytes say that it is.

use std::fmt;
use std::path::Path;

use crate::error::{Error, read_start};

/// A format that is known by its first bytes. JSON has none.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
#[allow(missing_docs, reason = "it is not for direct use")]
pub enum Signature {
    Glb,
    Fbx,
    Save,
    Picture(&'static str),
    /// What Git leaves in a file's place when Git LFS has not fetched it.
    LfsPointer,
    /// Something that is never read: what it is, and what to do about it.
    Other(&'static str),
}

const KNOWN: &[(&[u8], Signature)] = &[
    (b"glTF", Signature::Glb),
    (b"Kaydara FBX Binary", Signature::Fbx),
    (b"; FBX", Signature::Fbx),
    (b"GristSs\0", Signature::Save),
    (b"GristWs\0", Signature::Save),
    (b"GristGs\0", Signature::Save),
    (b"\x89PNG", Signature::Picture("a PNG picture")),
    (b"\xff\xd8\xff", Signature::Picture("a JPEG picture")),
    (b"version https://git-lfs", Signature::LfsPointer),
    (b"Grist", Signature::Other("a checkpoint, which only the build of a game that made it can read")),
    (b"GIF8", Signature::Other("a GIF picture, which Gristle does not read")),
    (b"BLENDER", Signature::Other("a Blender file: export it as glTF")),
    (b"PK\x03\x04", Signature::Other("a zip archive: unpack it")),
    (b"\x1f\x8b", Signature::Other("a gzip archive: unpack it")),
    (b"<!DOCTYPE html", Signature::Other("a web page: download the file itself")),
    (b"<!doctype html", Signature::Other("a web page: download the file itself")),
];

impl Signature {
    pub(crate) fn of(bytes: &[u8]) -> Option<Self> {
        let start = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
        let is_webp = bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP");
        let known = KNOWN.iter().find(|(magic, _)| start.starts_with(magic)).map(|(_, signature)| *signature);
        known.or(is_webp.then_some(Self::Picture("a WebP picture")))
    }

    #[doc(hidden)]
    pub fn of_file(path: &Path) -> Result<Option<Self>, Error> {
        read_start(path, 64).map(|start| Self::of(&start))
    }

    /// Why it cannot be read as `wanted`.
    pub(crate) fn instead_of(self, wanted: &str) -> String {
        match self {
            Self::LfsPointer | Self::Other(_) => format!("is {self}"),
            _ => format!("is {self}, not {wanted}"),
        }
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Glb => "a GLB file",
            Self::Fbx => "an FBX file",
            Self::Save => "a save",
            Self::LfsPointer => "a Git LFS pointer, not the file itself: install Git LFS and run `git lfs pull`",
            Self::Picture(what) | Self::Other(what) => what,
        })
    }
}
