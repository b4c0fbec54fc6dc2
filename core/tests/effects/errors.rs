//! Bad files and bad spawns.

use crate::*;

fn refusal(text: &str) -> String {
    load(text, Space::World).unwrap_err().to_string()
}

#[test]
fn an_error_gives_the_line_column_effect_layer_and_key() {
    let text = "{\"effects\": {\"fire\": [\n  {\"life\": [1, 1]},\n  {\"life\": [1, 1], \"jitter\": [1, 2]}\n]}}";
    assert_eq!(
        refusal(text),
        "line 3, column 30, in effects.fire[1].jitter: has 2 numbers, but 3D needs 3: if this is 2D, use --2d"
    );
}

#[test]
fn each_bad_emitter_is_refused_with_its_cause() {
    for (keys, expected) in [
        (r#""lief": [1, 1]"#, r#"did you mean "life"?"#),
        (r#""life": [1, 1, 2]"#, "has more values than it should"),
        (r#""n": [1, 1]"#, "give `life` or `lasts`"),
        (r#""life": [1, 1], "lasts": true"#, "cannot go with `life`"),
        (r#""life": [1, 1], "box": [0, 0, 1]"#, "3D needs 6"),
        (r#""life": [1, 1], "sheet": "fx""#, "needs `ppm`"),
        (r#""life": [1, 1], "shape": "puf""#, r#"did you mean "puff"?"#),
        (r#""life": [1, 1], "carry": "dott""#, r#"did you mean "dot"?"#),
        (r#""life": [1, 1], "tint": "orange""#, "is not a colour"),
        (r#""life": [1, 1], "dir": [0, 0, 0]"#, "has no direction"),
        (r#""life": [1, 1], "pace": [[2, 1], [1, 1]]"#, "in order"),
        (r#""life": [1, 1], "swirl": 2"#, "Gristle has no `swirl`"),
        (r#""life": [1, 1], "n": [1, 1e9]"#, "is not from 0 to 4000000"),
        (r#""life": [1, 1], "every": 1e-9"#, "is not from 0.0001 to 3600"),
        (r#""effect": "dot", "g": 1"#, "only `at` can go with it"),
    ] {
        let message = refusal(&file(keys));
        assert!(message.contains(expected) && message.contains("effects.e[0]"), "{keys}: {message}");
    }
}

#[test]
fn a_cycle_shows_its_path() {
    let text =
        r#"{"effects": {"a": [{"effect": "b"}], "b": [{"life": [1, 1], "carry": "c"}], "c": [{"effect": "a"}]}}"#;
    assert!(refusal(text).ends_with(r#"makes a cycle: "a" -> "b" -> "c" -> "a""#));
}

#[test]
fn an_effect_that_is_defined_twice_is_refused() {
    assert!(refusal(r#"{"effects": {"a": [], "a": []}}"#).contains("defined twice"));
}

/// Effects that each hold the next twice, `depth` deep.
fn doubling(layer: impl Fn(usize) -> String, depth: usize) -> String {
    let effects: String = (0..depth).map(|level| format!(r#""e{level}": [{0}, {0}], "#, layer(level + 1))).collect();
    format!(r#"{{"cap": 5000, "effects": {{{effects}"e{depth}": [{{"life": [1, 1]}}], "e": [{{"effect": "e0"}}]}}}}"#)
}

#[test]
fn doubling_forty_times_is_refused() {
    assert!(refusal(&doubling(|next| format!(r#"{{"effect": "e{next}"}}"#), 40)).contains("past the limit"));
    assert!(
        refusal(&doubling(|next| format!(r#"{{"life": [1, 1], "carry": "e{next}"}}"#), 40)).contains("past the limit")
    );
}

#[test]
fn what_multiplies_within_the_limits_is_held_to_the_cap() {
    let text = doubling(
        |next| {
            format!(
                r#"{{"n": [1000, 1000], "every": 0.0001, "life": [0, 1], "carry": "e{next}", "expire": "e{next}"}}"#
            )
        },
        12,
    );
    assert!((4000..=5000).contains(&play_in(Space::World, &text, r#""life": 9"#, 20).len()));
}

#[test]
fn each_bad_spawn_is_refused_with_its_cause() {
    for (keys, spawn_keys, expected) in [
        (r#""spread": 1"#, "", "give the spawn a `dir`"),
        (r#""beam": true"#, "", "give the spawn a `to`"),
        (r#""spread": 1, "aim": "normal""#, "", "give the spawn a `normal`"),
        (r#""g": 1"#, r#""fly": 3"#, "fly: needs a `to`"),
        (r#""g": 1"#, r#""at": [1, 2]"#, "3D needs 3"),
        (r#""g": 1"#, r#""life": -1"#, "life: must be"),
        (r#""g": 1"#, r#""land": [{"effect": "dto"}]"#, r#"did you mean "dot"?"#),
    ] {
        let mut particles = viewer(&file(&format!(r#""life": [1, 1], {keys}"#)), Space::World);
        let message = particles.emit(spawn(spawn_keys)).unwrap_err().to_string();
        assert!(message.contains(expected) && particles.is_empty(), "{message}");
    }
}

#[test]
fn a_missing_sheet_is_a_warning_and_an_unknown_clip_an_error() {
    let text = r#"{"ppm": 1, "effects": {"e": [{"life": [1, 1], "sheet": "fx", "clip": "puff"}]}}"#;
    assert_eq!(load(text, Space::World).unwrap().warnings(), [r#"sheet "fx" is missing, so placeholders are drawn"#]);
    let error: Error = Effects::from_json(text, Space::World, |_| Ok(Some(Default::default()))).unwrap_err();
    assert!(error.to_string().contains(r#"unknown clip "puff""#));
}
