//! Loads a scenario, and everything that it names.

mod action;
pub mod battle;
mod bodies;
mod emit;
mod events;
pub mod format;
mod meshes;
mod outline;
pub mod ranges;
mod review;
mod source;
mod write;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use gristle_assets::look::{LevelLook, read_level_and_look};
use gristle_assets::{builtin, read_effects, read_text};
use gristle_core::{Catalog, Effects, Error, Level, Model, Profile, Rules, Settings, Space, Stage, StepRate, Weapon};
use gristle_physics::BodyDesc;

pub use action::{Action, Followed, setting_text};
pub use events::Timed;
pub use format::Sky;
use format::{EventKeys, ScenarioFile};
pub use meshes::NamedMeshes;
use outline::{Findings, Time};
pub use source::Source;

use crate::camera::Camera;
use crate::console;
use crate::failure::bad_input;
use crate::file_kind::FileKind;
use crate::readers::read_weapon;

/// The longest that a scenario runs: a day.
pub const MAX_SECONDS: f32 = 86_400.0;

const BUILTIN_LEVELS: [&str; 3] = ["flat", "yard", "ward"];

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
    /// A glTF level, or flat, yard or ward
    #[arg(long, global = true, value_name = "FILE")]
    pub level: Option<String>,
    /// An effects file, in place of the scenario's
    #[arg(long, global = true, value_name = "FILE")]
    pub effects: Option<String>,
}

/// A scenario that is ready to play.
#[derive(Clone, Default)]
pub struct Script {
    pub source: Source,
    pub rate: StepRate,
    pub seed: u64,
    pub seconds: f32,
    pub level: Level,
    pub look: Arc<LevelLook>,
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
    /// The place of each in that list.
    pub body_names: BTreeMap<String, usize>,
    /// The file's and the player's, in order of time.
    pub events: Vec<Timed>,
    /// What a player has done.
    pub played: Vec<EventKeys>,
    pub warnings: Vec<String>,
    /// What it was made from.
    pub file: ScenarioFile<Time>,
    pub overrides: Overrides,
    /// What has been prepared or read so far, by its name in a catalog.
    pub models: BTreeMap<String, Arc<Model>>,
    pub profiles: BTreeMap<String, Arc<Profile>>,
    pub meshes: NamedMeshes,
}

fn embedded(list: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    list.iter().find(|(known, _)| *known == name).map(|(_, text)| *text)
}

/// The names of the built-in scenarios.
pub fn builtin_names() -> impl Iterator<Item = &'static str> + Clone {
    builtin::SCENARIOS.iter().map(|(name, _)| *name).chain([battle::NAME])
}

/// A built-in effects file, or else the file at `path`.
pub fn load_effects(name: &str, path: &Path, space: Space) -> Result<Arc<Effects>> {
    let Some(text) = embedded(builtin::EFFECTS, name) else {
        return FileKind::Effects.read(path, |path| read_effects(path, space));
    };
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
            // A file of this name was read before there was a built-in one.
            None if name == battle::NAME && !path.is_file() => {
                Self::from_json(name, &battle::text(), Path::new(""), overrides)
            }
            None if !path.exists() && is_bare_name(name) => {
                Err(bad_input(Error::unknown("scenario", name, builtin_names())))
            }
            None => {
                let read = |path: &Path| {
                    let source = Source::new(name, read_text(path)?, path.parent().unwrap_or(path));
                    source.outline().map(|outline| (source, outline))
                };
                let (source, outline) = FileKind::Scenario.read(path, read)?;
                Self::new(source, outline, overrides)
            }
        }
    }

    pub fn from_json(name: &str, text: &str, folder: &Path, overrides: &Overrides) -> Result<Self> {
        let source = Source::new(name, text.into(), folder);
        let outline = source.outline()?;
        Self::new(source, outline, overrides)
    }

    fn new(
        source: Source,
        (file, mut findings): (ScenarioFile<Time>, Findings),
        overrides: &Overrides,
    ) -> Result<Self> {
        check(&file, &source)?;
        let rate = StepRate::default();
        let mut script = Self {
            rate,
            seed: overrides.seed.unwrap_or(file.seed),
            seconds: file.seconds,
            stage: file.stage.map(|size| [[0.0; 2], size]),
            sky: file.light,
            settings: file.settings.clone(),
            camera: file.camera,
            events: events::locate(&source.text, &file.events, rate)?,
            file,
            source,
            overrides: overrides.clone(),
            ..Self::default()
        };
        if script.stage.is_some() {
            review::stage(&script, &mut findings.warnings)?;
            let flags = [("--level", &overrides.level), ("--model", &overrides.model)];
            let given = flags.into_iter().filter(|(_, file)| file.is_some());
            script.warnings.extend(given.map(|(flag, _)| format!("{flag}: {}", review::NOT_ON_A_STAGE)));
        }
        overrides.apply_settings(&mut script.settings)?;
        script.load_level_and_effects()?;
        script.load_weapons()?;
        let bodies = std::mem::take(&mut script.file.bodies);
        for (index, keys) in bodies.iter().enumerate() {
            script.add_body(keys, &["bodies", &index.to_string()])?;
        }
        script.file.bodies = bodies;
        script.order_events(&mut findings)?;
        script.warnings.extend(review::fluids(&script.profiles));
        script.warnings.extend(findings.warnings.into_lines(&script.source.text));
        // A model that is prepared in several ways says the same things each time.
        let mut said = BTreeSet::new();
        script.warnings.retain(|warning| said.insert(warning.clone()));
        Ok(script)
    }

    fn load_level_and_effects(&mut self) -> Result<()> {
        let Self { file, source, overrides, warnings, .. } = self;
        let is_stage = file.stage.is_some();
        let level_name = overrides.level.as_ref().unwrap_or(&file.level);
        let (level, mut look) = match level_name.as_str() {
            _ if is_stage => Default::default(),
            "flat" => (builtin::flat(), LevelLook::default()),
            "yard" => (builtin::yard(), LevelLook::default()),
            // A file of this name was read before there was a built-in one.
            "ward" if !source.path("ward").is_file() => {
                (builtin::ward(), LevelLook { lamps: builtin::ward_lamps(), ..LevelLook::default() })
            }
            name => {
                let path = if overrides.level.is_some() { name.into() } else { source.file(name, &["level"])? };
                if !path.is_file() && is_bare_name(name) {
                    return Err(bad_input(Error::unknown("level", name, BUILTIN_LEVELS)));
                }
                FileKind::Level.read(&path, read_level_and_look)?
            }
        };
        warnings.extend(look.warnings.drain(..).map(|warning| format!("{level_name}: {warning}")));
        let named = file.effects.as_deref().or((level_name == "yard" && !is_stage).then_some("yard"));
        let effects = match (overrides.effects.as_deref(), named) {
            (Some(name), _) => Some((name, name.into())),
            (None, Some(name)) => Some((name, source.file(name, &["effects"])?)),
            (None, None) => None,
        };
        if let Some((name, path)) = effects {
            let effects = load_effects(name, &path, space(is_stage))?;
            warnings.extend(effects.warnings().iter().map(|warning| format!("{name}: {warning}")));
            self.effects = Some(effects);
        }
        (self.level, self.look) = (level, look.into());
        Ok(())
    }

    fn load_weapons(&mut self) -> Result<()> {
        let mut rules = Rules::default();
        let mut read: BTreeMap<&str, Arc<Weapon>> = BTreeMap::new();
        self.weapons.reserve_exact(self.file.weapons.len());
        for (index, name) in self.file.weapons.iter().enumerate() {
            if !read.contains_key(&**name) {
                let path = self.source.file(name, &["weapons", &index.to_string()])?;
                let (weapon, warnings) = FileKind::Weapon.read(&path, read_weapon)?;
                self.warnings.extend(warnings.iter().map(|warning| format!("{}: {warning}", path.display())));
                self.meshes.read(weapon.meshes(), &path)?;
                read.insert(name, weapon);
            }
            let weapon = &read[&**name];
            rules.add_weapon(weapon.clone());
            self.weapons.push(weapon.clone());
        }
        self.rules = Arc::new(rules);
        Ok(())
    }

    /// The effects file, which an `emit` needs.
    pub fn effects_to_emit(&self) -> Result<&Effects, Error> {
        let missing = || Error::invalid("effect", "needs the scenario to name an `effects` file");
        self.effects.as_deref().ok_or_else(missing)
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
        self.warnings.iter().for_each(|warning| console::say(format_args!("warning: {}: {warning}", self.source.name)));
        self
    }
}

/// The first thing that is wrong with a scenario's own text, as far as one reading shows.
pub fn first_error(text: &str) -> Option<Error> {
    outline::read(text).err()
}

fn check(file: &ScenarioFile<Time>, source: &Source) -> Result<()> {
    file.settings.validate().map_err(|error| source.blame(&["settings"], error))?;
    if let Some(camera) = file.camera {
        camera.moved_to(None, None).map_err(|error| source.blame(&["camera"], error))?;
    }
    if file.stage.is_some() && !file.bodies.is_empty() {
        return Err(source.error_at(&["bodies"], "cannot stand on a 2D stage"));
    }
    Ok(())
}
