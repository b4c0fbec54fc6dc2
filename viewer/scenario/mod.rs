//! Loads a scenario, and everything that it names.

mod action;
mod bodies;
pub mod format;
mod write;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use gristle_assets::{builtin, read_effects, read_level, read_text};
use gristle_core::{
    Catalog, Effects, Error, Level, Model, Profile, Rules, Settings, Space, Stage, StepRate, Weapon, json,
};
use gristle_physics::BodyDesc;

pub use action::{Action, setting_text};
pub use format::Sky;
use format::{EventKeys, ScenarioFile};

use crate::camera::Camera;
use crate::failure::bad_input;

/// The longest that a scenario runs: a day.
pub const MAX_SECONDS: f32 = 86_400.0;

/// What the command line changes in a scenario.
#[derive(Clone, Default, clap::Args)]
pub struct Overrides {
    /// The seed of every roll
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Change a setting, such as blood=absurd. It can be given more than once
    #[arg(long = "set", global = true, value_name = "KEY=VALUE")]
    pub settings: Vec<String>,
    /// A glTF, VRM or FBX character to use for every body
    #[arg(long, global = true, value_name = "FILE")]
    pub model: Option<String>,
    /// A glTF level, or flat or yard
    #[arg(long, global = true, value_name = "FILE")]
    pub level: Option<String>,
    /// An effects file, in place of the scenario's
    #[arg(long, global = true, value_name = "FILE")]
    pub effects: Option<String>,
}

/// A scenario's text, which errors point into.
#[derive(Clone, Default)]
pub struct Source {
    pub name: String,
    text: String,
    /// What the paths in it are relative to.
    folder: PathBuf,
}

impl Source {
    pub fn error_at(&self, path: &[&str], cause: impl ToString) -> anyhow::Error {
        bad_input(format!("{}: {}", self.name, json::error_at(&self.text, path, cause)))
    }

    fn path(&self, relative: &str) -> PathBuf {
        self.folder.join(relative.replace('\\', "/"))
    }
}

/// An action and its time.
#[derive(Clone)]
pub struct Timed {
    pub step: u64,
    pub action: Action,
    /// Its place in the file's list, and its key there.
    pub place: (usize, &'static str),
}

/// A scenario that is ready to play.
#[derive(Clone, Default)]
pub struct Script {
    pub source: Source,
    pub rate: StepRate,
    pub seed: u64,
    pub seconds: f32,
    pub level: Level,
    pub effects: Option<Arc<Effects>>,
    pub rules: Arc<Rules>,
    /// The weapons that the file names.
    pub weapons: Vec<Arc<Weapon>>,
    /// The part of a 2D stage that is shown: its top left corner, and its size.
    pub stage: Option<[[f32; 2]; 2]>,
    pub sky: Sky,
    pub settings: Settings,
    pub camera: Option<Camera>,
    /// Those that are there from the start, then those that events add, in order of time.
    pub bodies: Vec<(String, BodyDesc)>,
    /// In order of time.
    pub events: Vec<Timed>,
    pub warnings: Vec<String>,
    /// What it was made from.
    pub file: ScenarioFile,
    pub overrides: Overrides,
    /// What has been prepared or read so far, by its name in a catalog.
    pub models: BTreeMap<String, Arc<Model>>,
    pub profiles: BTreeMap<String, Arc<Profile>>,
}

fn embedded(list: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    list.iter().find(|(known, _)| *known == name).map(|(_, text)| *text)
}

/// A built-in effects file, or else the file at `path`.
pub fn load_effects(name: &str, path: &Path, space: Space) -> Result<Arc<Effects>> {
    let Some(text) = embedded(builtin::EFFECTS, name) else { return Ok(read_effects(path, space)?) };
    Effects::from_json(text, space, |sheet| Ok(builtin::sheet(sheet)))
        .map_err(|error: Error| bad_input(format!("{name}: {error}")))
}

pub fn space(flat: bool) -> Space {
    if flat { Space::Stage(Stage::default()) } else { Space::World }
}

impl Overrides {
    pub fn apply_settings(&self, settings: &mut Settings) -> Result<()> {
        self.settings.iter().try_for_each(|pair| {
            let (key, value) =
                pair.split_once('=').ok_or_else(|| bad_input(format!("--set {pair:?}: write KEY=VALUE")))?;
            settings.set(key.trim(), value.trim()).map_err(|error| bad_input(format!("--set: {error}")))
        })
    }
}

/// Whether it has no folder and no extension, and so was more likely meant for a built-in than for a file.
fn is_bare_name(name: &str) -> bool {
    Path::new(name).extension().is_none() && Path::new(name).components().count() <= 1
}

impl Script {
    /// Loads a built-in scenario by its name, or a file by its path.
    pub fn load(name: &str, overrides: &Overrides) -> Result<Self> {
        let path = Path::new(name);
        match embedded(builtin::SCENARIOS, name) {
            Some(text) => Self::from_json(name, text, Path::new(""), overrides),
            None if !path.exists() && is_bare_name(name) => {
                Err(bad_input(Error::unknown("scenario", name, builtin::SCENARIOS.iter().map(|(known, _)| *known))))
            }
            None => Self::from_json(name, &read_text(path)?, path.parent().unwrap_or(path), overrides),
        }
    }

    pub fn from_json(name: &str, text: &str, folder: &Path, overrides: &Overrides) -> Result<Self> {
        let source = Source { name: name.into(), text: text.into(), folder: folder.into() };
        let mut file: ScenarioFile = json::parse(text).map_err(|error| bad_input(format!("{name}: {error}")))?;
        check(&file, &source)?;
        overrides.apply_settings(&mut file.settings)?;
        let (level_name, level_path) = match &overrides.level {
            Some(level) => (level, level.into()),
            None => (&file.level, source.path(&file.level)),
        };
        let level = match level_name.as_str() {
            _ if file.stage.is_some() => Level::default(),
            "flat" => builtin::flat(),
            "yard" => builtin::yard(),
            _ if !level_path.is_file() && is_bare_name(level_name) => {
                return Err(bad_input(Error::unknown("level", level_name, ["flat", "yard"])));
            }
            _ => read_level(&level_path)?,
        };
        let named = file.effects.as_deref().or((level_name == "yard" && file.stage.is_none()).then_some("yard"));
        let effects = overrides
            .effects
            .as_deref()
            .map(|name| (name, name.into()))
            .or(named.map(|name| (name, source.path(name))));
        let effects = effects.map(|(name, path)| load_effects(name, &path, space(file.stage.is_some()))).transpose()?;
        let weapons = file
            .weapons
            .iter()
            .map(|name| source.path(name))
            .map(|path| Ok(Weapon::from_json(&read_text(&path)?).map_err(gristle_assets::Error::in_file(&path))?));
        let (weapons, mut rules) = (weapons.collect::<Result<Vec<_>>>()?, Rules::default());
        weapons.iter().for_each(|weapon| rules.add_weapon(weapon.clone()));
        let mut script = Self {
            rules: Arc::new(rules),
            weapons,
            rate: StepRate::default(),
            seed: overrides.seed.unwrap_or(file.seed),
            seconds: file.seconds,
            level,
            warnings: effects.iter().flat_map(|effects| effects.warnings()).cloned().collect(),
            effects,
            stage: file.stage.map(|size| [[0.0; 2], size]),
            sky: file.light,
            settings: file.settings.clone(),
            camera: file.camera,
            source,
            overrides: overrides.clone(),
            ..Self::default()
        };
        for (index, keys) in file.bodies.iter().enumerate() {
            script.add_body(keys, &["bodies", &index.to_string()])?;
        }
        let events = std::mem::take(&mut file.events);
        script.file = file;
        script.set_events(events)?;
        Ok(script)
    }

    /// Takes `events` in place of its own. After an error it has only some of them.
    pub fn set_events(&mut self, events: Vec<EventKeys>) -> Result<()> {
        self.bodies.truncate(self.file.bodies.len());
        self.events.clear();
        let mut in_order: Vec<(usize, &EventKeys)> = events.iter().enumerate().collect();
        in_order.sort_by_key(|(_, keys)| self.rate.steps_in(keys.t));
        let mut names: Vec<String> = self.bodies.iter().map(|(name, _)| name.clone()).collect();
        for (index, keys) in in_order {
            let place = index.to_string();
            if !(0.0..=MAX_SECONDS).contains(&keys.t) {
                return Err(self
                    .source
                    .error_at(&["events", &place, "t"], format!("must be from 0 to {MAX_SECONDS} seconds")));
            }
            let resolved = action::resolve(keys.clone(), &names, &self.rules);
            let (key, action) = resolved
                .map_err(|(below, cause)| self.source.error_at(&[&["events", &place], &below[..]].concat(), cause))?;
            if let Some(body) = &keys.add {
                self.add_body(body, &["events", &place, "add"])?;
                names.extend(self.bodies.last().map(|(name, _)| name.clone()));
            }
            self.events.push(Timed { step: self.rate.steps_in(keys.t), action, place: (index, key) });
        }
        self.file.events = events;
        Ok(())
    }

    /// The names of what its checkpoints and saves refer to.
    pub fn catalog(&self) -> Catalog {
        let mut catalog = Catalog::new(&self.rules, "");
        self.models.iter().for_each(|(name, model)| catalog.add_model(name, model));
        self.profiles.iter().for_each(|(name, profile)| catalog.add_profile(name, profile));
        catalog
    }

    /// Prints the warnings.
    pub fn warn(self) -> Self {
        self.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
        self
    }
}

fn check(file: &ScenarioFile, source: &Source) -> Result<()> {
    if let Err(Error::Invalid { place, cause }) = file.settings.validate() {
        return Err(source.error_at(&["settings", &place], cause));
    }
    let problems = [
        ("seconds", (!(0.0..=MAX_SECONDS).contains(&file.seconds)).then_some("must be from 0 to 86400")),
        ("camera", file.camera.and_then(|camera| camera.check().err())),
        (
            "stage",
            file.stage
                .filter(|size| !size.iter().all(|side| (1.0..=1e6).contains(side)))
                .map(|_| "must be from 1 to a million pixels each way"),
        ),
        (
            "bodies",
            (file.bodies.len() + file.events.iter().filter(|event| event.add.is_some()).count() > 10_000)
                .then_some("are more than the limit of 10,000"),
        ),
        ("bodies", (file.stage.is_some() && !file.bodies.is_empty()).then_some("cannot stand on a 2D stage")),
    ];
    problems.into_iter().find_map(|(key, cause)| Some(Err(source.error_at(&[key], cause?)))).unwrap_or(Ok(()))
}
