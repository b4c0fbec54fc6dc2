//! What no one number's range shows: events that would fail, and keys that would do nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::Result;
use gristle_core::json::Warnings;
use gristle_core::{Error, Ledger, Profile, SegmentId, Settings};
use serde_json::Value;

use super::outline::{Doubt, Findings};
use super::{Action, Followed, Script, Sky, Timed};

pub const NOT_ON_A_STAGE: &str = "is not shown on a 2D stage, which has only effects";
/// The settings that a stage heeds.
const STAGE_SETTINGS: [&str; 3] = ["version", "particles", "max_particles"];

/// Warns of the top-level keys that a stage passes over.
pub fn stage(script: &Script, warnings: &mut Warnings) -> Result<()> {
    let file = &script.file;
    let given = [
        ("level", file.level != "flat"),
        ("light", file.light != Sky::default()),
        ("camera", file.camera.is_some()),
        ("weapons", !file.weapons.is_empty()),
    ];
    for (key, _) in given.into_iter().filter(|(_, is_given)| *is_given) {
        warnings.add(["on a stage", key], &[key], || NOT_ON_A_STAGE.into());
    }
    let usual = serde_json::to_value(Settings::default())?;
    let Value::Object(settings) = serde_json::to_value(&file.settings)? else { return Ok(()) };
    for (key, value) in settings.iter().filter(|(key, _)| !STAGE_SETTINGS.contains(&key.as_str())) {
        if usual[key] != *value {
            warnings.add(["on a stage", "settings"], &["settings", key], || NOT_ON_A_STAGE.into());
        }
    }
    Ok(())
}

/// Follows a script's events in order of time, without playing them.
pub struct Review<'a> {
    findings: &'a mut Findings,
    settings: Settings,
    removed: BTreeSet<usize>,
    /// The names of the wounds so far.
    wounds: BTreeSet<String>,
    step: u64,
    /// The index and the count of each `gibs` event of this step.
    gibs: Vec<(usize, usize)>,
}

impl<'a> Review<'a> {
    pub fn new(script: &Script, findings: &'a mut Findings) -> Self {
        Self {
            findings,
            settings: script.settings.clone(),
            removed: BTreeSet::new(),
            wounds: BTreeSet::new(),
            step: 0,
            gibs: Vec::new(),
        }
    }

    pub fn event(&mut self, script: &Script, event: &Timed, key: &'static str, action: Action) -> Result<()> {
        if event.step != self.step {
            self.end_step();
            self.step = event.step;
        }
        let index = event.index.to_string();
        let place = ["events", &index, key];
        let warnings = &mut self.findings.warnings;
        if event.step > script.rate.steps_in(script.seconds) {
            let cause = || format!("comes after the scenario's end, at {} seconds: raise `seconds`", script.seconds);
            warnings.add(["after the end", ""], &["events", &index, "t"], cause);
        }
        if script.stage.is_some() {
            on_stage(&action, place, warnings);
        }
        if let Some(body) = action.body() {
            let (name, desc) = &script.bodies[body];
            if self.removed.contains(&body) {
                warnings.add(["removed", ""], &place, || format!("does nothing: {name:?} has been removed by then"));
                return Ok(());
            }
            if let Some(part) = part(&action).filter(|&part| desc.model.segment_ids().all(|own| own != part)) {
                warnings.add(["no such part", ""], &place, || format!("does nothing: {name:?} has no {part}"));
            }
        }
        if let Ok(found) = self.findings.doubts.binary_search_by_key(&event.index, |doubt| doubt.event) {
            let Doubt { range, name, .. } = self.findings.doubts[found];
            let path: Vec<&str> = ["events", &index].into_iter().chain(name.split('.')).collect();
            return Err(script.source.error_at(&path, range.complaint()));
        }
        self.follow(script, event, action).map_err(|error| script.source.blame(&place, error))
    }

    fn follow(&mut self, script: &Script, event: &Timed, action: Action) -> Result<(), Error> {
        match action {
            Action::Set(pairs) => pairs.iter().try_for_each(|(key, value)| self.settings.set(key, value))?,
            Action::Hit { blow, name, .. } | Action::Shot { blow, name, .. } => {
                has_direction(blow.direction)?;
                self.wounds.extend(name);
            }
            Action::Emit(_, Some(Followed::Wound(name))) if !self.wounds.contains(&name) => {
                return Err(Error::invalid(
                    "from",
                    Error::unknown("wound", &name, self.wounds.iter().map(String::as_str)),
                ));
            }
            Action::Preview { dir, .. } => has_direction(dir)?,
            Action::Remove { body } => _ = self.removed.insert(body),
            Action::Emit(spawn, _) => _ = Ledger::new(script.rate, 0).emit(script.effects_to_emit()?, spawn)?,
            Action::Gibs { count, .. } if script.stage.is_none() => self.gibs.push((event.index, count)),
            Action::Camera { eye, target, .. } => {
                // A camera that frames the bodies is not known until they stand.
                let is_known = script.camera.is_some() || script.file.bodies.is_empty() || eye.and(target).is_some();
                if is_known {
                    script.camera.unwrap_or_default().moved_to(eye, target)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Warns of the step's gibs that will find no room. They are thrown once all its settings have been changed.
    pub fn end_step(&mut self) {
        let capacity = self.settings.max_gibs;
        let half = capacity.div_ceil(2);
        let wanted: usize = self.gibs.iter().map(|&(_, count)| count.min(half)).sum();
        // With gibs off, or no room for any, none is expected.
        for (index, count) in self.gibs.drain(..).filter(|_| self.settings.gibs && capacity > 0) {
            let path = ["events", &index.to_string(), "gibs", "count"];
            if count > half {
                let cause = || format!("is cut to {half}, which is half of `max_gibs`: raise that setting");
                self.findings.warnings.add(["over half", "gibs"], &path, cause);
            } else if wanted > capacity && count > 0 {
                let cause = || format!("is cut, since {wanted} gibs are thrown at once and `max_gibs` is {capacity}");
                self.findings.warnings.add(["over all", "gibs"], &path, cause);
            }
        }
    }
}

fn on_stage(action: &Action, [events, index, key]: [&str; 3], warnings: &mut Warnings) {
    match action {
        Action::Emit(..) => {}
        Action::Set(pairs) => {
            for (setting, _) in pairs.iter().filter(|(setting, _)| !STAGE_SETTINGS.contains(&setting.as_str())) {
                warnings.add(["on a stage", "set"], &[events, index, key, setting], || NOT_ON_A_STAGE.into());
            }
        }
        _ => warnings.add(["on a stage", "events"], &[events, index, key], || NOT_ON_A_STAGE.into()),
    }
}

fn part(action: &Action) -> Option<SegmentId> {
    match *action {
        Action::Hit { part, .. }
        | Action::Lose { part, .. }
        | Action::Drag { part, to: Some(_), .. }
        | Action::Emit(_, Some(Followed::Segment(_, part))) => Some(part),
        _ => None,
    }
}

fn has_direction(dir: [f32; 3]) -> Result<(), Error> {
    if dir == [0.0; 3] { Err(Error::invalid("dir", "must be finite, and not all zeros")) } else { Ok(()) }
}

/// A warning for each profile whose `fluid` will not be told from another's.
pub(super) fn fluids(profiles: &BTreeMap<String, Arc<Profile>>) -> Vec<String> {
    const MOST: usize = 8;
    let manner = |Profile { fluid, .. }: &Profile| (fluid.dry_time, fluid.thickness, fluid.glow);
    let mut known: Vec<(&String, &Profile)> = Vec::new();
    let mut warnings = Vec::new();
    for (name, profile) in profiles.iter().filter(|(_, profile)| manner(profile) != manner(&Profile::default())) {
        match known.iter().find(|(_, other)| other.color == profile.color) {
            Some((_, other)) if manner(other) == manner(profile) => {}
            Some((other, _)) => warnings.push(format!(
                "{name}: its `fluid` and that of {other} have one `color`, so only one of them holds: change a colour"
            )),
            None if known.len() == MOST => warnings.push(format!("{name}: its `fluid` is past the limit of {MOST}")),
            None => known.push((name, profile)),
        }
    }
    warnings
}
