//! What the viewer remembers from one run to the next.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gristle_core::Settings;
use gristle_core::json::{self, Version1};
use serde::{Deserialize, Serialize};

use crate::commands::write_file;
use crate::readers::{Read, read_json};
use crate::scenario::Overrides;

/// The scenario that the viewer opens when it is given none.
pub const FRESH_SCENE: &str = "demo";

/// The settings that the window starts from. Only the fresh scene asks for gameplay that a scenario has not asked for.
pub fn default_settings(scenario: &str) -> Settings {
    let mut settings = Settings::default();
    settings.cover = scenario == FRESH_SCENE;
    settings.reactions = scenario == FRESH_SCENE;
    settings
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Preferences {
    version: Version1,
    pub weapon: String,
    /// The settings that the user has changed, as `--set` takes them.
    pub settings: BTreeMap<String, String>,
    /// Where they are kept, unless what is there could not be read, and so must not be written over.
    #[serde(skip)]
    path: Option<PathBuf>,
    #[serde(skip)]
    pub is_new: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { version: Version1, weapon: "shotgun".into(), settings: BTreeMap::new(), path: None, is_new: false }
    }
}

impl Preferences {
    /// The stored ones, or else the defaults and why.
    pub fn load() -> (Self, Result<()>) {
        let path = dirs::config_dir().map(|folder| folder.join("gristle").join("viewer.json"));
        match path.as_deref().filter(|path| path.exists()).map(Self::read) {
            None => (Self { path, is_new: true, ..Self::default() }, Ok(())),
            Some(Ok((stored, _))) => (Self { path, ..stored }, Ok(())),
            Some(Err(error)) => {
                (Self::default(), Err(error).context("settings will not be remembered until this is mended or removed"))
            }
        }
    }

    /// Reads a file of them, with its warnings.
    pub fn read(path: &Path) -> Read<Self> {
        read_json(path, |stored: Self, text| {
            for (key, value) in &stored.settings {
                Settings::default().set(key, value).map_err(|error| json::error_at(text, &["settings", key], error))?;
            }
            Ok(stored)
        })
    }

    pub fn store(&self) -> Result<()> {
        self.path.iter().try_for_each(|path| {
            write_file(path, |file| Ok(writeln!(file, "{}", serde_json::to_string_pretty(self)?)?))
        })
    }

    /// The command line's overrides for a scenario, with these settings before its own.
    pub fn under(&self, scenario: &str, overrides: &Overrides) -> Overrides {
        let fresh = ["cover=on", "reactions=on"].into_iter().filter(|_| scenario == FRESH_SCENE).map(str::to_owned);
        let stored = self.settings.iter().map(|(key, value)| format!("{key}={value}"));
        Overrides {
            settings: fresh.chain(stored).chain(overrides.settings.iter().cloned()).collect(),
            ..overrides.clone()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fresh_scene_has_cover_until_the_user_says_otherwise() {
        let has_cover = |preferences: &Preferences, scenario: &str| {
            let mut settings = Settings::default();
            preferences.under(scenario, &Overrides::default()).apply_settings(&mut settings).unwrap();
            settings.cover
        };
        let mut preferences = Preferences::default();
        assert!(has_cover(&preferences, FRESH_SCENE) && !has_cover(&preferences, "sever"));
        preferences.settings.insert("cover".into(), "off".into());
        assert!(!has_cover(&preferences, FRESH_SCENE));
    }

    #[test]
    fn version_1_is_read_whole() {
        let (stored, _) =
            Preferences::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/viewer-v1.json")).unwrap();
        assert_eq!(
            (stored.weapon.as_str(), stored.under("sever", &Overrides::default()).settings),
            ("bat", vec!["blood=absurd".into(), "gloss=0.5".into()])
        );
    }

    #[test]
    fn every_setting_that_the_released_viewer_stored_is_read() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/mid-fight-v1/viewer.json");
        let stored = Preferences::read(&path).unwrap().0;
        assert_eq!((stored.weapon.as_str(), stored.settings.len()), ("poison_arrow", 20));
        let mut settings = Settings::default();
        stored.settings.iter().for_each(|(key, value)| settings.set(key, value).unwrap());
        let applied = serde_json::to_value(settings).unwrap();
        for (key, value) in &stored.settings {
            assert_eq!(&crate::scenario::setting_text(&applied[key]), value, "{key}");
        }
    }
}
