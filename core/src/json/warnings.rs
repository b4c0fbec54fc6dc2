//! Warnings about places in a JSON text.

use std::collections::BTreeMap;

use super::{Step, error_at};

/// How many warnings of one sort are given in full. The rest are counted.
const SHOWN: usize = 3;

/// The warnings about one text, with any flood of one sort summed up.
#[derive(Default)]
pub struct Warnings {
    sorts: BTreeMap<[&'static str; 2], Sort>,
    /// Each has its sort, its path and its cause.
    shown: Vec<([&'static str; 2], Vec<String>, String)>,
}

#[derive(Default)]
struct Sort {
    count: usize,
    last_path: Vec<String>,
}

impl Warnings {
    /// Warns of the value at `path`. `sort` is what is wrong and what it is wrong with, in any words that tell it from
    /// other sorts. A place counts once, however many of its numbers are wrong.
    pub fn add(&mut self, sort: [&'static str; 2], path: &[impl ToString], cause: impl FnOnce() -> String) {
        let path: Vec<String> = path.iter().map(ToString::to_string).collect();
        let tally = self.sorts.entry(sort).or_default();
        if tally.count > 0 && tally.last_path == path {
            return;
        }
        tally.count += 1;
        if tally.count <= SHOWN {
            self.shown.push((sort, path.clone(), cause()));
        }
        tally.last_path = path;
    }

    /// Warns of a [`Found::ListForObject`](super::Found::ListForObject).
    pub fn add_list_for_object(&mut self, path: &[Step], keys: &'static [&'static str]) {
        self.add(["a list for an object", keys.last().copied().unwrap_or_default()], path, || {
            let first: Vec<String> = keys.iter().take(3).map(|key| format!("`{key}`")).collect();
            let rest = if keys.len() > first.len() { " and so on" } else { "" };
            let order = first.join(", ");
            format!("is a list where an object belongs, so any values in it are taken for {order}{rest}: write {{ }}")
        });
    }

    /// Each warning as a line that names its place in `text`.
    pub fn into_lines(self, text: &str) -> Vec<String> {
        let lines = self.shown.iter().enumerate().map(|(index, (sort, path, cause))| {
            let is_last = self.shown[index + 1..].iter().all(|(later, ..)| later != sort);
            let more = match self.sorts[sort].count.saturating_sub(SHOWN) {
                hidden if is_last && hidden > 0 => format!(" (and {hidden} more like it)"),
                _ => String::new(),
            };
            let path: Vec<&str> = path.iter().map(String::as_str).collect();
            format!("{}{more}", error_at(text, &path, cause))
        });
        lines.collect()
    }
}
