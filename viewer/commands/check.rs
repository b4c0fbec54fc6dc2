//! `gristle check`.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use anyhow::Result;
use gristle_assets::{builtin, is_model, read_effects, read_level, read_model, read_text};
use gristle_core::{Model, Segment, Substance};
use serde::Serialize;

use crate::failure::bad_input;
use crate::play::Play;
use crate::scenario::{Overrides, Script, space};

#[derive(clap::Args)]
pub struct Options {
    /// Scenarios, effects files, models and levels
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
struct Report<'a> {
    file: &'a str,
    #[serde(flatten)]
    found: Found,
    warnings: Vec<String>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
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
        height: f32,
        clips: Vec<String>,
        borrowed: Vec<String>,
        segments: BTreeMap<Segment, Mapped>,
        materials: BTreeMap<String, Substance>,
    },
    Clips {
        clips: Vec<String>,
    },
    Level {
        triangles: usize,
    },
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
            Ok((found, warnings)) => {
                warnings.iter().for_each(|warning| eprintln!("warning: {file}: {warning}"));
                super::print(&Report { file, found, warnings }, options.json)?;
            }
            Err(error) => failures.push(format!("{error:#}")),
        }
    }
    if failures.is_empty() { Ok(()) } else { Err(bad_input(failures.join("\nerror: "))) }
}

fn inspect(file: &str, flat: bool) -> Result<(Found, Vec<String>)> {
    let path = Path::new(file);
    if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("json")) {
        if is_model(path)? {
            return inspect_model(path);
        }
        let triangles = read_level(path)?.meshes.iter().map(|mesh| mesh.triangles.len()).sum();
        return Ok((Found::Level { triangles }, Vec::new()));
    }
    if path.exists() && is_effects(&read_text(path)?) {
        let effects = read_effects(path, space(flat))?;
        return Ok((
            Found::Effects { effects: effects.names().map(String::from).collect() },
            effects.warnings().to_vec(),
        ));
    }
    let Script { seconds, bodies, events, warnings, .. } =
        Play::new(Script::load(file, &Overrides::default())?)?.script;
    Ok((Found::Scenario { seconds, bodies: bodies.len(), events: events.len() }, warnings))
}

/// A scenario's `effects` is a file's name, and an effects file's is an object. Broken JSON gets the same error
/// either way, provided that no key before the break is held against it.
pub fn is_effects(text: &str) -> bool {
    let opens_object =
        |rest: &str| rest.trim_start().strip_prefix(':').is_some_and(|rest| rest.trim_start().starts_with('{'));
    match serde_json::from_str::<serde_json::Value>(text) {
        Ok(file) => file["effects"].is_object() || ["cap", "ppm", "sources"].iter().any(|key| file.get(key).is_some()),
        Err(_) => text.split("\"effects\"").skip(1).any(opens_object) || text.contains("\"cap\""),
    }
}

fn inspect_model(path: &Path) -> Result<(Found, Vec<String>)> {
    let mut desc = read_model(path)?;
    let clips: Vec<String> = desc.clips.iter().map(|clip| clip.name.clone()).collect();
    if desc.parts.is_empty() && !clips.is_empty() {
        return Ok((Found::Clips { clips }, desc.warnings));
    }
    builtin::lend_clips(&mut desc);
    let model = Model::new(&desc).map_err(gristle_assets::Error::in_file(path))?;
    let limbs = model.parts().iter().filter(|part| part.segment != Segment::Torso).map(|part| {
        let triangles = model.mesh().skin_ranges(part.segment.into()).map(|range| range.len() / 3).sum();
        (part.segment, Mapped { bone: desc.bones[part.bone].name.clone(), triangles })
    });
    let borrowed = desc.clips[clips.len()..].iter().map(|clip| clip.name.clone()).collect();
    let materials =
        model.mesh().materials().iter().map(|material| (material.name.clone(), material.substance)).collect();
    let (segments, mut warnings): (BTreeMap<_, _>, _) = (limbs.collect(), model.warnings().to_vec());
    if segments.len() < Segment::ALL.len() - 1 {
        warnings.push(format!("its bones are {:?}", desc.bones.iter().map(|bone| &bone.name).collect::<Vec<_>>()));
    }
    Ok((Found::Model { height: model.height(), clips, borrowed, segments, materials }, warnings))
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.file)?;
        match &self.found {
            Found::Scenario { seconds, bodies, events } => {
                write!(f, "a scenario of {seconds} s, with {bodies} bodies and {events} events")
            }
            Found::Effects { effects } => write!(f, "effects {effects:?}"),
            Found::Level { triangles } => write!(f, "a level of {triangles} triangles"),
            Found::Clips { clips } => write!(f, "the clips {clips:?}, with no mesh"),
            Found::Model { height, clips, borrowed, segments, materials } => {
                write!(f, "a model {height:.2} m tall, with the clips {clips:?}")?;
                if !borrowed.is_empty() {
                    write!(f, ", and {borrowed:?} from the dummy")?;
                }
                materials
                    .iter()
                    .try_for_each(|(name, substance)| write!(f, "\n  material  {name:?}, {substance:?}"))?;
                segments.iter().try_for_each(|(segment, Mapped { bone, triangles })| {
                    write!(f, "\n  {:9} {bone:?}, {triangles} triangles", segment.to_string())
                })
            }
        }
    }
}
