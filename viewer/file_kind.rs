//! Tells the kinds of file apart by what is in them, whole or broken.

use std::cmp::Reverse;
use std::fmt;
use std::path::Path;

use anyhow::Result;
use gristle_assets::{Signature, is_model, read_text};
use gristle_core::{Effects, Error, Ledger, Profile, Settings, Space, Weapon, json};
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};

use crate::commands::compare;
use crate::failure::bad_input;
use crate::scenario::{self, format::ScenarioFile};
use crate::window::Preferences;

/// Every kind of file that Gristle reads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Scenario,
    Effects,
    Settings,
    Profile,
    Weapon,
    ViewerSettings,
    Ledger,
    Sheet,
    BenchReport,
    /// A character, or a file of clips.
    Model,
    Level,
    Save,
}

/// The kinds that are JSON. Of two that fit equally well, a file is the first.
const JSON_KINDS: [FileKind; 9] = {
    use FileKind::*;
    [Scenario, Effects, Settings, Profile, Weapon, ViewerSettings, Ledger, Sheet, BenchReport]
};
/// How alike a misspelt key must be to a known one, from 0 to 1, to count for it.
const LEAST_LIKENESS: f64 = 0.6;
/// The most top-level keys that are looked at.
const MOST_KEYS: usize = 64;

impl FileKind {
    /// What a file is. It fails if the file cannot be read, or is nothing that Gristle reads. Text that shows no sign of
    /// being anything else is a scenario.
    pub fn of(path: &Path) -> Result<Self> {
        Ok(Self::candidates(path)?.first().copied().unwrap_or(Self::Scenario))
    }

    /// The kinds that a file could be, the likeliest first.
    fn candidates(path: &Path) -> Result<Vec<Self>> {
        let geometry =
            || Ok(if is_model(path)? { vec![Self::Model, Self::Level] } else { vec![Self::Level, Self::Model] });
        let is_named_as_geometry = path
            .extension()
            .is_some_and(|given| ["glb", "gltf", "vrm", "fbx"].iter().any(|known| given.eq_ignore_ascii_case(known)));
        match Signature::of_file(path)? {
            Some(Signature::Glb | Signature::Fbx) => return geometry(),
            Some(Signature::Save) => return Ok(vec![Self::Save]),
            Some(Signature::Picture(what)) => {
                let advice = "it is read through the sprite sheet or the model that names it";
                return Err(bad_input(format!("{}: is {what}: {advice}", path.display())));
            }
            Some(other) => return Err(bad_input(format!("{}: is {other}", path.display()))),
            None => {}
        }
        let text = match read_text(path) {
            Err(_) if is_named_as_geometry => return geometry(),
            text => text?,
        };
        let keys = top_keys(&text);
        if keys.iter().any(|key| key == "asset" || key == "accessors") {
            return geometry();
        }
        let kinds = Self::of_json(&text, &keys);
        if kinds.is_empty() && is_named_as_geometry { geometry() } else { Ok(kinds) }
    }

    /// The kinds that know the most of the keys, with those that read the furthest first.
    fn of_json(text: &str, keys: &[String]) -> Vec<Self> {
        let fits = JSON_KINDS.map(|kind| {
            let likeness = |key: &String| {
                let each = kind.keys().iter().map(|known| json::likeness(key, known));
                each.filter(|&likeness| likeness >= LEAST_LIKENESS).fold(0.0, f64::max)
            };
            // Nearly every kind has a version and a schema.
            (kind, keys.iter().filter(|key| *key != "version" && *key != "$schema").map(likeness).sum::<f64>())
        });
        let best = fits.iter().map(|(_, fit)| *fit).fold(0.0, f64::max);
        let mut kinds: Vec<Self> =
            fits.iter().filter(|(_, fit)| *fit == best && best > 0.0).map(|(kind, _)| *kind).collect();
        kinds.sort_by_cached_key(|kind| Reverse(kind.reach(text)));
        // A scenario's `effects` is a name and an effects file's is an object, so there is no doubt between the two.
        if kinds.first() == Some(&Self::Effects) {
            kinds.truncate(1);
        }
        kinds
    }

    /// Its top-level keys.
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Scenario => json::keys_of::<ScenarioFile<IgnoredAny>>(),
            Self::Effects => Effects::keys(),
            Self::Settings => json::keys_of::<Settings>(),
            Self::Profile => json::keys_of::<Profile>(),
            Self::Weapon => json::keys_of::<Weapon>(),
            Self::ViewerSettings => json::keys_of::<Preferences>(),
            Self::Ledger => json::keys_of::<Ledger>(),
            Self::Sheet => gristle_assets::sheet_keys(),
            Self::BenchReport => json::keys_of::<compare::Report>(),
            Self::Model | Self::Level | Self::Save => &[],
        }
    }

    /// The line and the column up to which `text` reads as this kind.
    fn reach(self, text: &str) -> [usize; 2] {
        let error = match self {
            Self::Scenario => scenario::first_error(text),
            Self::Effects => Effects::from_json(text, Space::World, |_| Ok::<_, Error>(None)).err(),
            Self::Settings => json::parse::<Settings>(text).err(),
            Self::Profile => json::parse::<Profile>(text).err(),
            Self::Weapon => json::parse::<Weapon>(text).err(),
            Self::ViewerSettings => json::parse::<Preferences>(text).err(),
            Self::Ledger => json::parse::<Ledger>(text).err(),
            Self::Sheet | Self::BenchReport | Self::Model | Self::Level | Self::Save => return [0, 0],
        };
        match error {
            Some(Error::Json { line, column, .. }) => [line, column],
            _ => [usize::MAX; 2],
        }
    }

    /// Reads a file that should be of this kind. If that fails because it is of another, the error says what it is and
    /// how that is used.
    pub fn read<T, E: Into<anyhow::Error>>(self, path: &Path, read: impl FnOnce(&Path) -> Result<T, E>) -> Result<T> {
        // A pipe cannot be read a second time.
        read(path).map_err(|error| match path.is_file().then(|| Self::candidates(path).ok()).flatten().as_deref() {
            Some(kinds @ [found, ..]) if !kinds.contains(&self) => {
                bad_input(format!("{}: is {found}, not {self}: {}", path.display(), found.advice()))
            }
            _ => error.into(),
        })
    }

    /// How it is used.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Scenario => "give it to `gristle view`, `render` or `sim`",
            Self::Effects => "give it with --effects, as a scenario's `effects`, or to `gristle particles`",
            Self::Settings => "put its keys in a scenario's `settings`, or give each with --set",
            Self::Profile => "name it as a body's `profile` in a scenario",
            Self::Weapon => "list it in a scenario's `weapons`",
            Self::ViewerSettings => "the viewer reads it as gristle/viewer.json in the configuration folder",
            Self::Ledger | Self::Save => "a game reads it through the library, and `gristle check` checks it",
            Self::Sheet => "name it as a layer's `sheet` in an effects file beside it",
            Self::BenchReport => "give it to `gristle bench --compare`",
            Self::Model => {
                "give it with --model, as in `gristle sim sever --model FILE`, or name it as a body's `model` or `clips`"
            }
            Self::Level => {
                "give it with --level, as in `gristle sim sever --level FILE`, or name it as a scenario's `level`"
            }
        }
    }
}

impl fmt::Display for FileKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Scenario => "a scenario",
            Self::Effects => "an effects file",
            Self::Settings => "a settings file",
            Self::Profile => "a profile",
            Self::Weapon => "a weapon",
            Self::ViewerSettings => "the viewer's settings",
            Self::Ledger => "a ledger",
            Self::Sheet => "a sprite sheet",
            Self::BenchReport => "a benchmark's report",
            Self::Model => "a model",
            Self::Level => "a level",
            Self::Save => "a save",
        })
    }
}

/// The keys of the object that `text` holds, as far as it is JSON.
fn top_keys(text: &str) -> Vec<String> {
    struct Keys<'a>(&'a mut Vec<String>);

    impl<'de> Visitor<'de> for Keys<'_> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
            while let Some(key) = object.next_key()?.filter(|_| self.0.len() < MOST_KEYS) {
                self.0.push(key);
                object.next_value::<IgnoredAny>()?;
            }
            Ok(())
        }
    }
    let mut keys = Vec::new();
    _ = serde_json::Deserializer::from_str(text).deserialize_map(Keys(&mut keys));
    keys
}
