//! A scenario as someone plays it: what they do becomes events of it, and time can go both ways.

use std::path::PathBuf;

use anyhow::Result;

use crate::play::{Moment, Play, StepTimes};
use crate::scenario::format::EventKeys;
use crate::scenario::{MAX_SECONDS, Overrides, Script};

/// The most bytes of checkpoints that are kept. Past it every other one goes, and they are taken half as often.
const MOST_BYTES: usize = 256 << 20;

pub struct Session {
    pub play: Play,
    /// The latest step that has been reached.
    pub furthest: u64,
    /// In order of time, from the start.
    moments: Vec<Moment>,
    steps_between: u64,
}

impl Session {
    /// Loads a scenario, with a player's events after its own. It lists the files that it asked for even if it fails.
    pub fn load(name: &str, overrides: &Overrides, played: &[EventKeys]) -> (Result<Self>, Vec<PathBuf>) {
        gristle_assets::list_files(|| {
            let mut script = Script::load(name, overrides)?;
            if !played.is_empty() {
                script.set_played(played.to_vec())?;
            }
            let play = Play::new(script)?;
            Ok(Self { moments: vec![play.moment()?], play, furthest: 0, steps_between: 60 })
        })
    }

    pub fn played(&self) -> &[EventKeys] {
        &self.play.script.played
    }

    pub fn step(&mut self) -> Result<StepTimes> {
        let times = self.play.step()?;
        let now = self.play.world.steps();
        self.furthest = self.furthest.max(now);
        if self.moments.last().is_none_or(|last| now >= last.step + self.steps_between) {
            self.moments.push(self.play.moment()?);
            if self.moments.iter().map(|moment| moment.checkpoint.len()).sum::<usize>() > MOST_BYTES {
                self.moments = std::mem::take(&mut self.moments).into_iter().step_by(2).collect();
                self.steps_between *= 2;
            }
        }
        Ok(times)
    }

    /// Goes to any step, from the nearest checkpoint before it.
    pub fn seek(&mut self, step: u64) -> Result<()> {
        let now = self.play.world.steps();
        let nearest = self.moments.iter().rfind(|moment| moment.step <= step);
        if let Some(moment) = nearest.filter(|moment| step < now || moment.step > now) {
            self.play.go_to(moment)?;
        }
        (self.play.world.steps()..step).try_for_each(|_| self.step().map(drop))
    }

    /// Does something now. Whatever the player had done later is forgotten. After an error nothing has changed.
    pub fn act(&mut self, keys: EventKeys) -> Result<()> {
        let (now, script) = (self.play.world.steps(), &self.play.script);
        anyhow::ensure!(self.play.seconds() <= MAX_SECONDS, "a scenario lasts a day at most: restart it");
        let before = script.played.clone();
        let kept = before.iter().filter(|event| script.rate.steps_in(event.t) <= now).cloned();
        let played = kept.chain([EventKeys { t: self.play.seconds(), ..keys }]).collect();
        if let Err(error) = self.play.script.set_played(played).and_then(|()| self.play.act_on_due()) {
            return self.play.script.set_played(before).and(Err(error));
        }
        self.moments.retain(|moment| moment.step <= now);
        self.furthest = now;
        Ok(())
    }
}
