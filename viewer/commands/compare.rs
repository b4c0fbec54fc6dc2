//! What has changed between two of `gristle bench`'s reports.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use gristle_core::json;
use serde::Deserialize;

/// The fields of a report that are compared. Others are passed over, so that a later release's report can be read.
#[derive(Deserialize)]
pub struct Report {
    device: String,
    size: [u32; 2],
    scenarios: Vec<Scenario>,
}

#[derive(Deserialize)]
struct Scenario {
    name: String,
    floor_ms: f32,
    ratio: f32,
    cpu: Vec<Row>,
    passes: Vec<Row>,
}

#[derive(Deserialize)]
struct Row {
    name: String,
    ms: f32,
}

impl Scenario {
    fn rows(&self) -> impl Iterator<Item = (String, f32)> {
        let named = [("CPU", &self.cpu), ("GPU", &self.passes)]
            .into_iter()
            .flat_map(|(side, rows)| rows.iter().map(move |row| (format!("{side} {}", row.name), row.ms)));
        [("ratio".into(), self.ratio), ("floor".into(), self.floor_ms)].into_iter().chain(named)
    }
}

impl Report {
    pub fn read(path: &Path) -> Result<Self> {
        Ok(json::parse(&gristle_assets::read_text(path)?).map_err(gristle_assets::Error::in_file(path))?)
    }

    /// The names of what it measured.
    pub fn scenarios(&self) -> Vec<String> {
        self.scenarios.iter().map(|scenario| scenario.name.clone()).collect()
    }

    /// A table of what is in both.
    pub fn changes_to(&self, new: &Self) -> Result<String> {
        let mut text = String::new();
        if (&self.device, self.size) != (&new.device, new.size) {
            writeln!(
                text,
                "\nThe old run was on {:?} at {}x{}, so only its ratios compare.",
                self.device, self.size[0], self.size[1]
            )?;
        }
        for scenario in &new.scenarios {
            let Some(old) = self.scenarios.iter().find(|old| old.name == scenario.name) else {
                writeln!(text, "\n{} is not in the old run.", scenario.name)?;
                continue;
            };
            writeln!(text, "\n{:20}{:>10}{:>10}{:>10}", scenario.name, "old", "new", "change")?;
            for (name, now) in scenario.rows() {
                if let Some((_, then)) = old.rows().find(|(known, _)| *known == name) {
                    let change = if then > 0.0 { format!("{:+.1}%", (now / then - 1.0) * 100.0) } else { "-".into() };
                    writeln!(text, "  {name:18}{then:10.3}{now:10.3}{change:>10}")?;
                }
            }
        }
        Ok(text)
    }
}
