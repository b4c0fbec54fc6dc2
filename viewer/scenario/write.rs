//! Writes a script as a scenario file.

use std::path::{Path, PathBuf};

use anyhow::Result;
use gristle_assets::builtin;
use serde_json::Value;

use super::{Script, Timed, embedded};

impl Script {
    /// The JSON that plays the same for `seconds` from a file in `folder`, with nothing on the command line.
    pub fn to_json(&self, seconds: f32, folder: &Path) -> Result<String> {
        let mut in_file_order: Vec<&Timed> = self.events.iter().collect();
        in_file_order.sort_by_key(|event| event.index);
        let events = in_file_order.into_iter().map(|event| Ok(self.keys(event)?.into_owned()));
        let mut file = self.file.clone().with_events(events.collect::<Result<_>>()?);
        file.settings = self.settings.clone();
        let folder = std::path::absolute(folder)?;
        let written = |path: PathBuf| {
            let path = std::path::absolute(&path).unwrap_or(path);
            path.strip_prefix(&folder).unwrap_or(&path).to_string_lossy().into_owned()
        };
        // A name from the command line is relative to where that ran, and one from the file to the file.
        let name = |given: &Option<String>, own: Option<&str>, is_built_in: fn(&str) -> bool| match given
            .as_deref()
            .or(own)?
        {
            name if is_built_in(name) => Some(name.to_owned()),
            name => Some(written(if given.is_some() { name.into() } else { self.source.path(name) })),
        };
        (file.seed, file.seconds) = (self.seed, seconds);
        file.level = name(&self.overrides.level, Some(&file.level), |name| super::BUILTIN_LEVELS.contains(&name))
            .unwrap_or_default();
        file.effects =
            name(&self.overrides.effects, file.effects.as_deref(), |name| embedded(builtin::EFFECTS, name).is_some());
        file.weapons.iter_mut().for_each(|weapon| *weapon = written(self.source.path(weapon)).into());
        for body in file.bodies.iter_mut().chain(file.events.iter_mut().filter_map(|event| event.add.as_mut())) {
            body.model = name(&self.overrides.model, body.model.as_deref(), |name| builtin::model(name).is_some());
            body.profile =
                name(&None, body.profile.as_deref(), |name| gristle_core::Rules::builtin().profile(name).is_ok());
            body.masks.values_mut().for_each(|mask| *mask = written(self.source.path(mask)));
            body.clips.iter_mut().for_each(|clips| *clips = written(self.source.path(clips)).into());
        }
        // Going through text keeps each number as short as its `f32`.
        let mut json: Value = serde_json::from_str(&serde_json::to_string(&file)?)?;
        json["version"] = 1.into();
        drop_nulls(&mut json);
        Ok(format!("{json:#}\n"))
    }
}

fn drop_nulls(value: &mut Value) {
    match value {
        Value::Object(keys) => {
            keys.retain(|_, value| !value.is_null());
            keys.values_mut().for_each(drop_nulls);
        }
        Value::Array(list) => list.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}
