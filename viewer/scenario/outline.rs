//! The first reading of a scenario, which holds every number to its range and keeps only the time of each event.

use gristle_core::Error;
use gristle_core::json::{self, Found, Step, Warnings};
use serde::Deserialize;

use super::format::{EventKeys, ScenarioFile};
use super::ranges::{Outside, Range};

const MAX_BODIES: usize = 10_000;
/// The most effects that one spawn can land as. The ledger refuses more, but only once they have all been read.
const MAX_LANDINGS: usize = 64;
/// Released actions that do nothing to a body that has been removed, whatever their numbers are.
const ON_A_BODY: [&str; 3] = ["hit", "walk", "heal"];

/// When an event happens, in seconds.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "EventKeys")]
pub struct Time(pub f32);

impl TryFrom<EventKeys> for Time {
    type Error = &'static str;

    fn try_from(keys: EventKeys) -> Result<Self, Self::Error> {
        if keys.has_action() { Ok(Self(keys.t)) } else { Err(super::action::NO_ACTION) }
    }
}

/// A number out of range, which is an error unless the body of its event has been removed by then.
#[derive(Clone, Copy)]
pub struct Doubt {
    pub event: usize,
    pub range: &'static Range,
    /// Its name in the table of ranges.
    pub name: &'static str,
}

/// What the first reading finds.
#[derive(Default)]
pub struct Findings {
    pub warnings: Warnings,
    /// In order of event, and one at most for each.
    pub doubts: Vec<Doubt>,
    bodies: usize,
    /// In the latest spawn.
    landings: usize,
}

pub fn read(text: &str) -> Result<(ScenarioFile<Time>, Findings), Error> {
    let mut findings = Findings::default();
    let file = json::parse_watched(text, &mut |path, found| match found {
        Found::Number(number) => findings.number(path, number),
        Found::Object => findings.object(path),
        Found::ListForObject(keys) => {
            findings.warnings.add_list_for_object(path, keys);
            findings.object(path)
        }
    });
    Ok((file?, findings))
}

impl Findings {
    fn number(&mut self, path: &[Step], number: f64) -> Result<(), String> {
        let Some((range, name)) = Range::at(path).filter(|(range, _)| !range.holds(number)) else { return Ok(()) };
        match (range.outside, path) {
            (Outside::Warning(_), _) => {
                let key = path.iter().rposition(|step| step.key().is_some()).unwrap_or_default();
                self.warnings.add(["out of range", name], &path[..=key], || range.complaint());
            }
            (Outside::Error, &[_, Step::Index(event), Step::Key(ref action), ..])
                if ON_A_BODY.contains(&action.as_str()) =>
            {
                if self.doubts.last().is_none_or(|last| last.event != event) {
                    self.doubts.push(Doubt { event, range, name });
                }
            }
            (Outside::Error, _) => return Err(range.complaint()),
        }
        Ok(())
    }

    /// Stops a list that is past its limit before it has taken any more memory.
    fn object(&mut self, path: &[Step]) -> Result<(), String> {
        match (path.len(), path.iter().rev().find_map(Step::key)) {
            (2, Some("bodies")) | (3, Some("add")) => self.bodies += 1,
            (3, Some("emit")) => self.landings = 0,
            (5.., Some("land")) => self.landings += 1,
            _ => {}
        }
        if self.bodies > MAX_BODIES {
            Err("is one more than the limit of 10,000 bodies".into())
        } else if self.landings > MAX_LANDINGS {
            Err(format!("is one more than the limit of {MAX_LANDINGS} effects in one spawn's `land`"))
        } else {
            Ok(())
        }
    }
}
