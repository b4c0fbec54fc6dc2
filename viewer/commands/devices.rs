//! `gristle devices`.

use anyhow::Result;

use crate::console::print;
use crate::gpu::{Instance, NO_DRIVER, loader};

pub fn run() -> Result<()> {
    let devices = Instance::new(loader()?, false, None)?.devices()?;
    anyhow::ensure!(!devices.is_empty(), NO_DRIVER);
    for (index, device) in devices.iter().enumerate() {
        let verdict = device.queue_family.as_ref().map_or_else(|why| format!("unfit: {why}"), |_| "fit".into());
        print(format_args!("{index}: {} ({}, Vulkan {}): {verdict}", device.name, device.kind(), device.version))?;
    }
    Ok(())
}
