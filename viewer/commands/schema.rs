//! `gristle schema`: the JSON Schema of a kind of file, for an editor.

use anyhow::Result;
use gristle_core::{Effects, Profile, Settings, Weapon};
use schemars::schema_for;

use crate::scenario::format::{EventKeys, ScenarioFile};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Kind {
    Scenario,
    Effects,
    Weapon,
    Profile,
    Settings,
}

pub fn run(kind: Kind) -> Result<()> {
    let schema = match kind {
        Kind::Effects => return crate::console::print(Effects::json_schema().trim_end()),
        Kind::Scenario => schema_for!(ScenarioFile<EventKeys>),
        Kind::Weapon => schema_for!(Weapon),
        Kind::Profile => schema_for!(Profile),
        Kind::Settings => schema_for!(Settings),
    };
    crate::console::print(format!("{:#}", schema.as_value()))
}
