//! A scenario's events in order of time. Each stays in the file's text until it is needed, so a script takes little more
//! memory than its file.

use std::borrow::Cow;
use std::ops::Range;

use anyhow::Result;
use gristle_core::{StepRate, json};
use serde_json::value::RawValue;

use super::format::{EventKeys, ScenarioFile};
use super::outline::{Findings, Time};
use super::review::Review;
use super::{Action, Script, action};

/// An event and its time.
#[derive(Clone)]
pub struct Timed {
    pub step: u64,
    /// Its place in the file's list. A player's events are counted on from the end of that.
    pub index: usize,
    /// Its bytes in the file. A player's event has none.
    text: Range<usize>,
}

/// The events of `text`, whose `times` have been read, in the order of the file.
pub(super) fn locate(text: &str, times: &[Time], rate: StepRate) -> Result<Vec<Timed>> {
    let file: ScenarioFile<&RawValue> = serde_json::from_str(text)?;
    let events = file.events.iter().zip(times).enumerate().map(|(index, (event, time))| {
        let start = event.get().as_ptr().addr() - text.as_ptr().addr();
        Timed { step: rate.steps_in(time.0), index, text: start..start + event.get().len() }
    });
    Ok(events.collect())
}

impl Script {
    /// An event as it was written.
    pub fn keys(&self, event: &Timed) -> Result<Cow<'_, EventKeys>> {
        Ok(match event.index.checked_sub(self.file.events.len()) {
            Some(played) => Cow::Borrowed(&self.played[played]),
            None => Cow::Owned(json::parse(&self.source.text[event.text.clone()])?),
        })
    }

    /// What an event does, and the key that says so, once the first `present` bodies have been spawned.
    pub fn action(&self, event: &Timed, present: usize) -> Result<(&'static str, Action)> {
        self.resolve(event, self.keys(event)?.into_owned(), present)
    }

    fn resolve(&self, event: &Timed, keys: EventKeys, present: usize) -> Result<(&'static str, Action)> {
        action::resolve(keys, |name| self.find_body(name, present), &self.rules).map_err(|(below, cause)| {
            self.source.error_at(&[&["events", &event.index.to_string()], &below[..]].concat(), cause)
        })
    }

    /// Takes a player's events in place of any earlier ones. After an error it has only some of its bodies.
    pub fn set_played(&mut self, played: Vec<EventKeys>) -> Result<()> {
        let scripted = self.file.events.len();
        self.events.retain(|event| event.index < scripted);
        for (index, keys) in (scripted..).zip(&played) {
            self.events.push(Timed { step: self.rate.steps_in(keys.t), index, text: 0..0 });
        }
        self.played = played;
        self.order_events(&mut Findings::default())
    }

    /// Sorts the events, adds the bodies that they add, and refuses now any that would fail when it is played.
    pub(super) fn order_events(&mut self, findings: &mut Findings) -> Result<()> {
        self.events.sort_unstable_by_key(|event| (event.step, event.index));
        self.keep_bodies(self.file.bodies.len());
        let mut review = Review::new(self, findings);
        for position in 0..self.events.len() {
            let event = self.events[position].clone();
            let keys = self.keys(&event)?.into_owned();
            let added = keys.add.clone();
            let (key, action) = self.resolve(&event, keys, self.bodies.len())?;
            if let Some(body) = added {
                self.add_body(&body, &["events", &event.index.to_string(), "add"])?;
            }
            review.event(self, &event, key, action)?;
        }
        review.end_step();
        Ok(())
    }
}
