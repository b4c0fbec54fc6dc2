//! Every key of a scenario against its range, the manual against the ranges, and the libraries against both.

use gristle::scenario::format::{EventKeys, ScenarioFile};
use gristle::scenario::ranges::{Outside, RANGES, Range};
use gristle::session::Session;
use gristle_core::json::{self, Step};

use crate::*;

/// A key that takes numbers.
struct NumberKey {
    path: Vec<Step>,
    /// The lengths of the lists that its numbers are in, outermost first.
    lists: Vec<usize>,
}

impl NumberKey {
    fn keys(&self) -> Vec<&str> {
        self.path.iter().filter_map(Step::key).collect()
    }

    fn place(&self) -> String {
        let steps = self.path.iter().map(|step| step.key().map_or("[0]".into(), |key| format!(".{key}")));
        steps.collect::<String>()[1..].into()
    }

    /// A value for it that begins with `first`. Any other numbers are 1.
    fn value(&self, first: Value) -> Value {
        let wrap = |(first, rest): (Value, Value), &length: &usize| {
            let mut list = vec![rest.clone(); length];
            let all = json!(list);
            list[0] = first;
            (json!(list), all)
        };
        self.lists.iter().rev().fold((first, json!(1)), wrap).0
    }
}

fn put(file: &mut Value, path: &[Step], value: Value) {
    let mut slot = file;
    for step in path {
        slot = match step {
            Step::Key(key) => &mut slot[key],
            Step::Index(_) if slot.is_null() => {
                *slot = json!([null]);
                &mut slot[0]
            }
            Step::Index(index) => &mut slot[index],
        };
    }
    *slot = value;
}

/// Why the format refuses `value` at `path`, or nothing.
fn refusal(path: &[Step], value: Value) -> String {
    let mut file = Value::Null;
    put(&mut file, path, value);
    match json::parse::<ScenarioFile<EventKeys>>(&file.to_string()) {
        Err(gristle_core::Error::Json { cause, .. }) => cause,
        _ => String::new(),
    }
}

/// Finds the keys below `path` by asking the reader what it wanted, so that no key can be added without being found.
fn crawl(path: Vec<Step>, lists: Vec<usize>, found: &mut Vec<NumberKey>) {
    let below = |step| [&path[..], &[step]].concat();
    let wanted = refusal(&path, json!(true));
    let length = wanted.strip_prefix("must be a list of ").and_then(|rest| rest.split(',').next()?.parse().ok());
    if wanted.contains("number") || wanted.contains("colour") {
        let key = path.iter().rposition(|step| step.key().is_some()).unwrap();
        found.push(NumberKey { path: path[..=key].to_vec(), lists });
    } else if wanted.starts_with("must be a list") {
        crawl(below(Step::Index(0)), [lists, vec![length.unwrap_or(3)]].concat(), found);
    } else if wanted.starts_with("must be an object") {
        let unknown = refusal(&path, json!({"§": 0}));
        let choices = unknown.strip_prefix("unknown key \"§\": the choices are ").unwrap_or_default();
        // A spawn holds spawns, which have no `from`, and the second level is like any deeper one.
        let has_landed = path.iter().any(|step| step.key() == Some("land"));
        for key in choices.split('"').skip(1).step_by(2).filter(|key| !(has_landed && ["land", "from"].contains(key))) {
            crawl(below(Step::Key(key.into())), Vec::new(), found);
        }
    }
}

/// The keys that take numbers: the settings, and then all the others but `version`.
fn number_keys() -> (Vec<NumberKey>, Vec<NumberKey>) {
    let mut found = Vec::new();
    crawl(Vec::new(), Vec::new(), &mut found);
    found.into_iter().filter(|key| !key.keys().contains(&"version")).partition(|key| key.keys()[0] == "settings")
}

/// A folder with what [`scenario_with`] names.
fn folder() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("fx.json", r#"{"effects": {"e": [{"life": [1, 1]}]}}"#);
    scratch.write("giant.json", r#"{"health": 1e9}"#);
    scratch
}

/// A scenario that is sound but for the number that it has at `key`.
fn scenario_with(key: &NumberKey, number: f32) -> Value {
    let body = json!({"model": "grub", "profile": "giant.json"});
    let spawn = json!({"effect": "e", "to": [1, 1, 1]});
    let mut file = json!({"seconds": 86_400, "effects": "fx.json", "settings": {"gibs": "off"}});
    match key.keys()[..] {
        ["bodies", ..] | ["events", "hit" | "walk" | "heal" | "preview", ..] => file["bodies"] = json!([body]),
        ["events", "add", ..] => file["events"] = json!([{"add": body}]),
        ["events", "emit", ..] => file["events"] = json!([{"emit": {"effect": "e", "to": [1, 1, 1], "land": [spawn]}}]),
        ["events", "slice", ..] => {
            file["bodies"] = json!([body]);
            file["events"] = json!([{"slice": {"at": [0, 0, 0], "normal": [0, 1, 0]}}]);
        }
        ["events", "drag", ..] => {
            file["bodies"] = json!([body]);
            file["events"] = json!([{"drag": {"part": "torso", "to": [0, 0, 0]}}]);
        }
        ["events", "t"] => file["events"] = json!([{"lens": {}}]),
        ["stage"] => file = json!({}),
        _ => {}
    }
    put(&mut file, &key.path, key.value(json!(f64::from(number))));
    file
}

fn load(scratch: &Scratch, file: &Value) -> Result<Script, String> {
    let script = Script::from_json("test", &file.to_string(), scratch.0.path(), &Overrides::default());
    script.map_err(|error| error.to_string())
}

/// A number just inside each end of a range, and one just outside each end that it has.
fn ends(range: &Range, is_whole: bool) -> (Vec<f32>, Vec<f32>) {
    let largest = if is_whole { 1e15 } else { 3e38 };
    let beyond = match is_whole {
        true => [range.least - 1.0, range.most + 1.0],
        false => [range.least.next_down().min(range.least - 1e-30), range.most.next_up()],
    };
    let outside = beyond.into_iter().filter(|number| number.is_finite());
    (vec![range.least.max(-largest), range.most.min(largest)], outside.collect())
}

fn is_whole(key: &NumberKey) -> bool {
    let cause = refusal(&key.path, key.value(json!(0.5)));
    cause.contains("whole") || cause.contains("colour")
}

#[test]
fn every_number_has_a_range_and_every_range_a_number() {
    let keys = number_keys().1;
    let name_of = |key: &NumberKey| Range::at(&key.path).unwrap_or_else(|| panic!("{} has no range", key.place())).1;
    let used: std::collections::BTreeSet<&str> = keys.iter().map(name_of).collect();
    let mut listed: Vec<&str> = RANGES.iter().flat_map(|range| range.keys).copied().collect();
    listed.sort_unstable();
    assert_eq!(Vec::from_iter(used), listed);
}

#[test]
fn every_key_takes_its_range_and_says_so_outside_it() {
    let scratch = folder();
    for key in number_keys().1 {
        let (range, _) = Range::at(&key.path).unwrap();
        let (inside, outside) = ends(range, is_whole(&key));
        let place = key.place();
        for number in inside {
            let script = load(&scratch, &scenario_with(&key, number)).unwrap_or_else(|error| panic!("{error}"));
            assert!(script.warnings.iter().all(|warning| !warning.contains(&place)), "{:?}", script.warnings);
            // The libraries take it too.
            Play::new(script).and_then(|mut play| play.step()).unwrap_or_else(|error| panic!("{number}: {error}"));
        }
        for number in outside {
            let said = match (load(&scratch, &scenario_with(&key, number)), range.outside) {
                (Err(error), Outside::Error) => error,
                (Ok(script), Outside::Warning(_)) => {
                    let warnings = script.warnings.join("\n");
                    Play::new(script).unwrap().step().unwrap();
                    warnings
                }
                (outcome, _) => panic!("{place} at {number}: {:?}", outcome.err()),
            };
            assert!(said.contains(&format!("in {place}")) && said.contains(&range.to_string()), "{number}: {said}");
        }
    }
}

/// A player's event is not held to the table, so it shows what the libraries do. They did the refusing when the format was
/// released, and so the table may refuse no more than they do.
#[test]
fn the_libraries_refuse_what_the_table_calls_an_error() {
    let scratch = folder();
    for key in
        number_keys().1.iter().filter(|key| matches!(key.keys()[..], ["events", action, _, ..] if action != "camera"))
    {
        let (range, _) = Range::at(&key.path).unwrap();
        for number in ends(range, is_whole(key)).1 {
            let mut file = scenario_with(key, number);
            let event = file.as_object_mut().unwrap().remove("events").unwrap();
            let path = scratch.write("played.json", file.to_string());
            let mut session = Session::load(&path, &Overrides::default(), &[]).0.unwrap();
            let is_taken = json::parse(&event[0].to_string()).is_ok_and(|keys| session.act(keys).is_ok());
            assert_eq!(is_taken, range.outside != Outside::Error, "{} at {number}", key.place());
        }
    }
}

#[test]
fn a_number_for_a_body_that_has_been_removed_is_no_error() {
    let hit = json!({"t": 2, "hit": {"damage": -1, "dir": [0, 0, 0]}});
    let with_removal_at = |t: u32| json!({"bodies": [{"model": "grub"}], "events": [hit, {"t": t, "remove": {}}]});
    let warnings = staged(with_removal_at(1), 2.1).script.warnings;
    assert!(warnings.len() == 1 && warnings[0].contains(r#"events[0].hit: does nothing: "0" has been removed"#));
    assert!(load(&folder(), &with_removal_at(2)).err().unwrap().contains("events[0].hit.damage: must be from 0 to"));
}

#[test]
fn every_setting_names_its_range_as_the_manual_does() {
    let scratch = Scratch::new();
    let limits = std::fs::read_to_string(root().join("docs/reference/limits.md")).unwrap().replace(',', "");
    for key in number_keys().0 {
        let name = key.keys()[1];
        let with = |value: Value| {
            let in_settings = load(&scratch, &json!({"settings": {name: value}})).err();
            let in_event = load(&scratch, &json!({"events": [{"set": {name: value}}]})).err();
            assert_eq!(in_settings.is_some(), in_event.is_some(), "{name} at {value}");
            in_settings
        };
        assert!(with(json!(-1)).is_some_and(|error| error.contains(name)), "{name}");
        let error = with(json!(1e12)).unwrap_or_else(|| panic!("{name} has no limit"));
        if name.starts_with("max_") {
            let most: u64 = error.rsplit(' ').find_map(|word| word.parse().ok()).unwrap();
            assert!(with(json!(most)).is_none() && with(json!(most + 1)).is_some(), "{error}");
            let row = limits.lines().find(|row| row.contains(&format!("`{name}`")));
            assert!(row.is_some_and(|row| row.ends_with(&format!("| {most} |"))), "{name}");
        }
    }
}

#[test]
fn the_manual_has_the_table() {
    let rows = RANGES.iter().map(|range| {
        let outside = match range.outside {
            Outside::Error => "An error".into(),
            Outside::Warning(result) => format!("A warning: {result}"),
        };
        format!("| `{}` | {range} | {outside} |\n", range.keys.join("`, `"))
    });
    let table = format!("| Keys | Range | Outside it |\n|---|---|---|\n{}\n", rows.collect::<String>());
    let manual = std::fs::read_to_string(root().join("docs/reference/scenarios.md")).unwrap();
    assert!(manual.contains(&table), "docs/reference/scenarios.md should have:\n{table}");
}
