//! Pictures from PNG, JPEG and WebP.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use gristle_core::Texture;
use image::{ImageError, ImageReader, Limits, RgbaImage};

use crate::error::{Error, read_bytes};
use crate::signature::Signature;

/// The most pixels along a side of a picture that is read.
pub(crate) const MAX_SIDE: u32 = 8192;
const MAX_DECODED_MEGABYTES: u64 = 512;

pub(crate) fn decode(bytes: &[u8]) -> Result<RgbaImage, String> {
    if let Some(other) = Signature::of(bytes).filter(|signature| !matches!(signature, Signature::Picture(_))) {
        return Err(other.instead_of("a picture"));
    }
    let reader = || ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| error.to_string());
    let explain = |error| match error {
        ImageError::Limits(_) => {
            format!("is past the limit of {MAX_SIDE} pixels a side, or of {MAX_DECODED_MEGABYTES} MB when decoded")
        }
        ImageError::Unsupported(_) if Signature::of(bytes).is_none() => "is not a PNG, JPEG or WebP picture".into(),
        other => format!("is a picture that cannot be decoded: {other}"),
    };
    let (width, height) = reader()?.into_dimensions().map_err(explain)?;
    if width.max(height) > MAX_SIDE {
        return Err(format!("is {width} by {height} pixels, which is past the limit of {MAX_SIDE} pixels a side"));
    }
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_DECODED_MEGABYTES << 20);
    let mut reader = reader()?;
    reader.limits(limits);
    Ok(reader.decode().map_err(explain)?.into_rgba8())
}

/// Reads a PNG, JPEG or WebP picture, such as a [mask](gristle_core::Material::mask).
pub fn read_texture(path: &Path) -> Result<Arc<Texture>, Error> {
    const MOST_MEGABYTES: u64 = 256;
    Textures::default().decode(&read_bytes(path, MOST_MEGABYTES)?).map_err(Error::in_file(path))
}

/// Decodes the textures of one file.
#[derive(Default)]
pub(crate) struct Textures {
    pixels: u32,
}

impl Textures {
    /// Eight of the largest.
    const MAX_PIXELS: u32 = 8 * Texture::MAX_SIDE.pow(2);

    /// A picture that is too large for a texture is scaled down.
    pub fn decode(&mut self, bytes: &[u8]) -> Result<Arc<Texture>, String> {
        if self.pixels >= Self::MAX_PIXELS {
            return Err(format!("the file's textures have reached the limit of {} pixels", Self::MAX_PIXELS));
        }
        let mut picture = decode(bytes)?;
        let size = [picture.width(), picture.height()].map(|side| side.min(Texture::MAX_SIDE));
        if picture.dimensions() != size.into() {
            picture = image::imageops::thumbnail(&picture, size[0], size[1]);
        }
        self.pixels += size[0] * size[1];
        Texture::new(size, picture.as_chunks().0.to_vec()).map_err(|error| error.to_string())
    }
}
