//! Pictures from PNG, JPEG and WebP.

use std::io::Cursor;
use std::sync::Arc;

use gristle_core::Texture;
use image::{ImageReader, Limits, RgbaImage};

/// The most pixels along a side of a picture that is read.
pub(crate) const MAX_SIDE: u32 = 8192;

pub(crate) fn decode(bytes: &[u8]) -> Result<RgbaImage, String> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| error.to_string())?;
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
    reader.limits(limits);
    Ok(reader.decode().map_err(|error| error.to_string())?.into_rgba8())
}

/// Decodes the textures of one model.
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
            return Err(format!("the model's textures have reached the limit of {} pixels", Self::MAX_PIXELS));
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
