//! Buffer views that are compressed with meshoptimizer.

use std::collections::BTreeMap;

use gltf::{Buffer, Document};
use meshopt::ffi;
use serde::Deserialize;

use super::MAX_MEGABYTES;

pub(super) const NAMES: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Packed {
    buffer: usize,
    #[serde(default)]
    byte_offset: usize,
    byte_length: usize,
    byte_stride: usize,
    count: usize,
    mode: Mode,
    #[serde(default)]
    filter: Filter,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "UPPERCASE")]
enum Mode {
    Attributes,
    Triangles,
    Indices,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(rename_all = "UPPERCASE")]
enum Filter {
    #[default]
    None,
    Octahedral,
    Quaternion,
    Exponential,
    Color,
}

/// Whether a buffer only stands in for what the compressed views unpack to.
pub(super) fn is_fallback(buffer: &Buffer) -> bool {
    NAMES.iter().any(|name| buffer.extension_value(name).is_some_and(|keys| keys["fallback"] == true))
}

/// The bytes of each compressed view, by its index.
pub(super) fn unpack(document: &Document, buffers: &[Vec<u8>]) -> Result<BTreeMap<usize, Vec<u8>>, String> {
    let (mut unpacked, mut room) = (BTreeMap::new(), (MAX_MEGABYTES as usize) << 20);
    for view in document.views() {
        let Some(keys) = NAMES.iter().find_map(|name| view.extension_value(name)) else { continue };
        let wrong = |cause: &str| format!("the compressed buffer view {} {cause}", view.index());
        let packed = Packed::deserialize(keys).map_err(|error| wrong(&format!("is not valid: {error}")))?;
        room = room
            .checked_sub(packed.count.saturating_mul(packed.byte_stride))
            .ok_or_else(|| wrong("unpacks to too much"))?;
        unpacked.insert(view.index(), packed.decode(buffers).ok_or_else(|| wrong("is damaged"))?);
    }
    Ok(unpacked)
}

impl Packed {
    /// Whether it has the sizes that meshoptimizer asserts.
    fn is_sound(&self) -> bool {
        let stride = self.byte_stride;
        let filter_fits = match self.filter {
            Filter::None => true,
            _ if self.mode != Mode::Attributes => false,
            Filter::Octahedral | Filter::Color => stride == 4 || stride == 8,
            Filter::Quaternion => stride == 8,
            Filter::Exponential => true,
        };
        let mode_fits = match self.mode {
            Mode::Attributes => (4..=256).contains(&stride) && stride.is_multiple_of(4),
            Mode::Triangles => (stride == 2 || stride == 4) && self.count.is_multiple_of(3),
            Mode::Indices => stride == 2 || stride == 4,
        };
        filter_fits && mode_fits
    }

    #[allow(
        unsafe_code,
        reason = "the meshopt crate wraps neither strides that are known only at run time, nor filters"
    )]
    fn decode(&self, buffers: &[Vec<u8>]) -> Option<Vec<u8>> {
        let source =
            buffers.get(self.buffer)?.get(self.byte_offset..)?.get(..self.byte_length).filter(|_| self.is_sound())?;
        let (count, stride) = (self.count, self.byte_stride);
        let mut words = vec![0u32; (count * stride).div_ceil(4)];
        let decode = match self.mode {
            Mode::Attributes => ffi::meshopt_decodeVertexBuffer,
            Mode::Triangles => ffi::meshopt_decodeIndexBuffer,
            Mode::Indices => ffi::meshopt_decodeIndexSequence,
        };
        let to = words.as_mut_ptr().cast();
        // SAFETY: `words` is aligned and has room for `count` values of `stride` bytes, the sizes are sound, and the
        // decoders are made for untrusted bytes.
        unsafe {
            (decode(to, count, stride, source.as_ptr(), source.len()) == 0).then_some(())?;
            match self.filter {
                Filter::None => {}
                Filter::Octahedral => ffi::meshopt_decodeFilterOct(to, count, stride),
                Filter::Quaternion => ffi::meshopt_decodeFilterQuat(to, count, stride),
                Filter::Exponential => ffi::meshopt_decodeFilterExp(to, count, stride),
                Filter::Color => ffi::meshopt_decodeFilterColor(to, count, stride),
            }
        }
        Some(words.into_iter().flat_map(u32::to_ne_bytes).take(count * stride).collect())
    }
}
