//! Keeps the driver's compiled pipelines between runs.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use ash::vk;
use gristle_vulkan::{Check, Gpu, Owned};
use xxhash_rust::xxh3::xxh3_64;

use crate::commands::write_file;

/// What a file starts with, which names its format's version. A checksum follows, and then the driver's bytes.
const SIGNATURE: &[u8] = b"gristle pipelines 1\n";

pub struct PipelineCache {
    pub handle: Owned<vk::PipelineCache>,
    path: PathBuf,
    /// The checksum of what the file holds.
    stored: Option<u64>,
}

/// The driver's bytes, if the file is whole. Not every driver survives damaged ones.
fn contents(file: &[u8]) -> Option<&[u8]> {
    let (checksum, bytes) = file.strip_prefix(SIGNATURE)?.split_first_chunk()?;
    (u64::from_le_bytes(*checksum) == xxh3_64(bytes)).then_some(bytes)
}

impl PipelineCache {
    /// Each device has a file of its own. A driver passes over what another version of it wrote.
    pub fn open(gpu: &Arc<Gpu>, device: &vk::PhysicalDeviceProperties) -> Result<Option<Self>> {
        let Some(folder) = dirs::cache_dir() else { return Ok(None) };
        let path = folder.join(format!("gristle/pipelines-{:04x}-{:04x}.bin", device.vendor_id, device.device_id));
        let file = std::fs::read(&path).unwrap_or_default();
        let bytes = contents(&file);
        let info = vk::PipelineCacheCreateInfo::default().initial_data(bytes.unwrap_or_default());
        // SAFETY: the bytes are none, or just what a driver gave.
        let handle = unsafe { gpu.own("create a pipeline cache", |device| device.create_pipeline_cache(&info, None)) }?;
        Ok(Some(Self { handle, path, stored: bytes.map(xxh3_64) }))
    }

    /// Writes the file, if it would change.
    pub fn store(&self, gpu: &Gpu) -> Result<()> {
        // SAFETY: the cache is of this device.
        let bytes =
            unsafe { gpu.device.get_pipeline_cache_data(*self.handle) }.or_fail_to("read the pipeline cache")?;
        let checksum = xxh3_64(&bytes);
        if self.stored == Some(checksum) {
            return Ok(());
        }
        write_file(&self.path, |file| Ok(file.write_all(&[SIGNATURE, &checksum.to_le_bytes(), &bytes].concat())?))
    }
}
