//! Reads the files that the libraries take as text or as bytes. JSON comes with its warnings.

use std::path::Path;
use std::sync::Arc;

use gristle_assets::{Error, read_bytes, read_text};
use gristle_core::{Ledger, Profile, Settings, Weapon, json};
use serde::de::DeserializeOwned;

pub type Read<T> = Result<(T, Vec<String>), Error>;

/// Reads a `T`, which `finish` then checks.
pub fn read_json<T: DeserializeOwned, U>(
    path: &Path,
    finish: impl FnOnce(T, &str) -> Result<U, gristle_core::Error>,
) -> Read<U> {
    let text = read_text(path)?;
    let (value, warnings) = json::parse_with_warnings(&text).map_err(Error::in_file(path))?;
    Ok((finish(value, &text).map_err(Error::in_file(path))?, warnings))
}

pub fn read_weapon(path: &Path) -> Read<Arc<Weapon>> {
    read_json(path, |_: Weapon, text| Weapon::from_json(text))
}

pub fn read_profile(path: &Path) -> Read<Arc<Profile>> {
    read_json(path, |_: Profile, text| Profile::from_json(text))
}

pub fn read_settings(path: &Path) -> Read<Settings> {
    read_json(path, |_: Settings, text| json::parse_checked(text, Settings::validate))
}

pub fn read_ledger(path: &Path) -> Read<Ledger> {
    read_json(path, |ledger, _| Ok(ledger))
}

/// Reads every record of a save, without its level or its models.
pub fn check_save(path: &Path) -> Result<(), Error> {
    const MOST_MEGABYTES: u64 = 256;
    let checked = gristle_physics::check_save(&read_bytes(path, MOST_MEGABYTES)?);
    checked.ok_or_else(|| Error::in_file(path)("is not a save"))?.map(drop).map_err(Error::in_file(path))
}
