//! `gristle check`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;

use anyhow::Result;
use gristle_assets::look::read_level_and_look;
use gristle_assets::{builtin, read_effects, read_model, read_sheet_with_warnings};
use gristle_core::{Model, Plan, Segment, SegmentId, Substance};
use serde::Serialize;

use super::compare;
use crate::console;
use crate::failure::bad_input;
use crate::file_kind::FileKind;
use crate::play::Play;
use crate::readers::{check_save, read_ledger, read_profile, read_settings, read_weapon};
use crate::scenario::{NamedMeshes, Overrides, Script, space};
use crate::window::Preferences;

#[derive(clap::Args)]
pub struct Options {
    /// Scenarios, effects, sheets, weapons, profiles, settings, ledgers, saves, models, clips and levels
    #[arg(required = true, value_name = "FILE")]
    files: Vec<String>,
    /// The effects files are for a 2D stage
    #[arg(long = "2d")]
    flat: bool,
    /// Print JSON, one line a file
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
pub struct Report<'a> {
    file: &'a str,
    #[serde(flatten)]
    found: Found,
    warnings: Vec<String>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Found {
    Scenario {
        seconds: f32,
        bodies: usize,
        events: usize,
    },
    Effects {
        effects: Vec<String>,
    },
    Model {
        plan: Plan,
        height: f32,
        clips: Vec<String>,
        borrowed: Vec<String>,
        segments: BTreeMap<SegmentId, Mapped>,
        materials: BTreeMap<String, Substance>,
        /// Those of them in which skin and clothes are told apart by colour.
        mixed: BTreeSet<String>,
    },
    Clips {
        clips: Vec<String>,
    },
    Level {
        triangles: usize,
        materials: usize,
        textures: usize,
        lights: usize,
    },
    Weapon {
        name: String,
    },
    Profile {
        name: String,
    },
    Settings,
    ViewerSettings,
    Ledger {
        entries: usize,
    },
    Sheet {
        frames: usize,
        clips: Vec<String>,
    },
    Bench {
        scenarios: Vec<String>,
    },
    Save,
}

#[derive(Serialize)]
struct Mapped {
    bone: String,
    triangles: usize,
}

/// Checks every file, whether or not an earlier one was bad.
pub fn run(options: &Options) -> Result<()> {
    let mut failures = Vec::new();
    for file in &options.files {
        match inspect(file, options.flat) {
            Ok(report) => {
                report.warnings.iter().for_each(|warning| console::say(format_args!("warning: {file}: {warning}")));
                super::print(&report, options.json)?;
            }
            Err(error) => failures.push(format!("{error:#}")),
        }
    }
    if failures.is_empty() { Ok(()) } else { Err(bad_input(failures.join("\nerror: "))) }
}

/// Checks a built-in scenario, or a file of any kind. `flat` says that an effects file is for a 2D stage.
pub fn inspect(file: &str, flat: bool) -> Result<Report<'_>> {
    let path = Path::new(file);
    let is_a_name = path.extension().is_none() && !path.is_file();
    let (found, warnings) = match if is_a_name { FileKind::Scenario } else { FileKind::of(path)? } {
        FileKind::Scenario => {
            let Script { seconds, bodies, events, warnings, .. } =
                Play::check(Script::load(file, &Overrides::default())?)?;
            (Found::Scenario { seconds, bodies: bodies.len(), events: events.len() }, warnings)
        }
        FileKind::Effects => {
            let effects = read_effects(path, space(flat))?;
            (Found::Effects { effects: effects.names().map(String::from).collect() }, effects.warnings().to_vec())
        }
        FileKind::Model => inspect_model(path)?,
        FileKind::Level => {
            let (level, look) = read_level_and_look(path)?;
            let triangles = level.meshes.iter().map(|mesh| mesh.triangles.len()).sum();
            let (materials, textures, lights) =
                (look.materials, look.textures.len(), look.lamps.len() + look.suns.len());
            (Found::Level { triangles, materials, textures, lights }, look.warnings)
        }
        FileKind::Weapon => {
            let (weapon, warnings) = read_weapon(path)?;
            NamedMeshes::default().read(weapon.meshes(), path)?;
            (Found::Weapon { name: weapon.name.clone() }, warnings)
        }
        FileKind::Profile => {
            let (profile, warnings) = read_profile(path)?;
            NamedMeshes::default().read(profile.gib_meshes.iter().map(String::as_str), path)?;
            (Found::Profile { name: profile.name.clone() }, warnings)
        }
        FileKind::Settings => summed_up(read_settings(path)?, |_| Found::Settings),
        FileKind::ViewerSettings => summed_up(Preferences::read(path)?, |_| Found::ViewerSettings),
        FileKind::Ledger => summed_up(read_ledger(path)?, |ledger| Found::Ledger { entries: ledger.entries().len() }),
        FileKind::Sheet => summed_up(read_sheet_with_warnings(path)?, |sheet| Found::Sheet {
            frames: sheet.frames.len(),
            clips: sheet.clips.into_keys().collect(),
        }),
        FileKind::BenchReport => (Found::Bench { scenarios: compare::Report::read(path)?.scenarios() }, Vec::new()),
        FileKind::Save => check_save(path).map(|()| (Found::Save, Vec::new()))?,
    };
    Ok(Report { file, found, warnings })
}

fn summed_up<T>((read, warnings): (T, Vec<String>), summary: impl FnOnce(T) -> Found) -> (Found, Vec<String>) {
    (summary(read), warnings)
}

fn inspect_model(path: &Path) -> Result<(Found, Vec<String>)> {
    let mut desc = read_model(path)?;
    let clips: Vec<String> = desc.clips.iter().map(|clip| clip.name.clone()).collect();
    if desc.parts.is_empty() && !clips.is_empty() {
        return Ok((Found::Clips { clips }, desc.warnings));
    }
    builtin::lend_clips(&mut desc);
    let model = Model::new(&desc).map_err(gristle_assets::Error::in_file(path))?;
    let limbs = model.parts().iter().filter(|part| part.id != Segment::Torso).map(|part| {
        let triangles = model.mesh().skin_ranges(part.id.into()).map(|range| range.len() / 3).sum();
        (part.id, Mapped { bone: desc.bones[part.bone].name.clone(), triangles })
    });
    let borrowed = desc.clips[clips.len()..].iter().map(|clip| clip.name.clone()).collect();
    let materials =
        model.mesh().materials().iter().map(|material| (material.name.clone(), material.substance)).collect();
    let mixed = model.mesh().materials().iter().filter(|material| material.is_mixed && model.plan() == Plan::Biped);
    let mixed = mixed.map(|material| material.name.clone()).collect();
    let (segments, mut warnings): (BTreeMap<_, _>, _) = (limbs.collect(), model.warnings().to_vec());
    if segments.is_empty() || (model.plan() != Plan::Other && model.segments().iter().count() < Segment::ALL.len()) {
        warnings.push(format!("its bones are {:?}", desc.bones.iter().map(|bone| &bone.name).collect::<Vec<_>>()));
    }
    Ok((
        Found::Model { plan: model.plan(), height: model.height(), clips, borrowed, segments, materials, mixed },
        warnings,
    ))
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.file)?;
        match &self.found {
            Found::Scenario { seconds, bodies, events } => {
                write!(f, "a scenario of {seconds} s, with {bodies} bodies and {events} events")
            }
            Found::Effects { effects } => write!(f, "effects {effects:?}"),
            Found::Level { triangles, materials, textures, lights } => write!(
                f,
                "a level of {triangles} triangles, with {materials} materials, {textures} textures and {lights} lights"
            ),
            Found::Weapon { name } => write!(f, "the weapon {name:?}"),
            Found::Profile { name } => write!(f, "the profile {name:?}"),
            Found::Settings => write!(f, "settings"),
            Found::ViewerSettings => write!(f, "the viewer's settings"),
            Found::Ledger { entries } => write!(f, "a ledger of {entries} running effects"),
            Found::Sheet { frames, clips } => write!(f, "a sprite sheet of {frames} frames, with the clips {clips:?}"),
            Found::Bench { scenarios } => write!(f, "a benchmark's report on {scenarios:?}"),
            Found::Save => write!(f, "a save"),
            Found::Clips { clips } => write!(f, "the clips {clips:?}, with no mesh"),
            Found::Model { plan, height, clips, borrowed, segments, materials, mixed } => {
                write!(f, "a model {height:.2} m tall ({plan:?}), with the clips {clips:?}")?;
                if !borrowed.is_empty() {
                    write!(f, ", and {borrowed:?} from the dummy")?;
                }
                materials.iter().try_for_each(|(name, substance)| {
                    let note = if mixed.contains(name) { ", with clothes told apart by colour" } else { "" };
                    write!(f, "\n  material  {name:?}, {substance:?}{note}")
                })?;
                segments.iter().try_for_each(|(segment, Mapped { bone, triangles })| {
                    write!(f, "\n  {:9} {bone:?}, {triangles} triangles", segment.to_string())
                })
            }
        }
    }
}
