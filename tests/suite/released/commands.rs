//! The released commands and flags, and the fields of the reports that `tests/samples/reports-v1.json` holds.

use crate::glb::Glb;
use crate::*;

/// Fails unless `actual` has every field of `released`, with the same type. A row that has a name must still be listed.
#[track_caller]
fn assert_shaped(place: &str, actual: &Value, released: &Value) {
    let is_like = match (actual, released) {
        (Value::Object(_), Value::Object(fields)) => {
            for (key, field) in fields {
                assert_shaped(&format!("{place}.{key}"), &actual[key], field);
            }
            true
        }
        (Value::Array(rows), Value::Array(released)) => match released.first() {
            None => true,
            Some(first) => {
                rows.iter().for_each(|row| assert_shaped(&format!("{place}[]"), row, first));
                let is_listed = |old: &Value| rows.iter().any(|row| row["name"] == old["name"]);
                released.iter().all(is_listed) && (!first.is_number() || rows.len() == released.len())
            }
        },
        // A script that reads a whole number cannot read a fraction.
        (Value::Number(actual), Value::Number(released)) => released.is_f64() || !actual.is_f64(),
        _ => std::mem::discriminant(actual) == std::mem::discriminant(released),
    };
    assert!(is_like, "{place} is {actual}, and was like {released}");
}

/// The files that the sample's command lines name.
fn files(bench: &Value) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("model.glb", Glb::dummy().bytes());
    for (name, left_out) in [("level.glb", &["skin"][..]), ("clips.glb", &["skin", "mesh"])] {
        let mut glb = Glb::dummy();
        for node in glb.json["nodes"].as_array_mut().unwrap() {
            node.as_object_mut().unwrap().retain(|key, _| !left_out.contains(&key.as_str()));
        }
        if name == "level.glb" {
            glb.json.as_object_mut().unwrap().retain(|key, _| key != "skins" && key != "animations");
        }
        scratch.write(name, glb.bytes());
    }
    scratch.write("effects.json", include_str!("../../samples/effects-v1.json"));
    scratch.write("flat.json", r#"{"effects": {"dot": [{"life": [1, 1]}]}}"#);
    scratch.write(
        "fight.json",
        r#"{"seconds": 0.5, "bodies": [{"name": "a"}], "events": [{"lose": {"part": "armL"}}, {"gibs": {"at": [0, 1, 1]}}]}"#,
    );
    scratch.write("old.json", bench.to_string());
    scratch
}

#[test]
fn each_released_command_line_runs_and_its_report_keeps_its_fields() {
    let sample: Value = serde_json::from_str(include_str!("../../samples/reports-v1.json")).unwrap();
    let runs = sample.as_object().unwrap();
    let scratch = files(runs.iter().find(|(line, _)| line.starts_with("bench") && line.ends_with("--json")).unwrap().1);
    for (line, released) in runs {
        let arguments: Vec<&str> = line.split(' ').collect();
        let Output { status, stdout, stderr } = gristle(&arguments).current_dir(scratch.path("")).output().unwrap();
        assert!(status.success(), "gristle {line}: {}", text(&stderr));
        if !released.is_null() {
            let report: Value = serde_json::from_slice(&stdout).unwrap();
            assert_shaped(arguments[0], &report, released);
            assert_eq!(report["kind"], released["kind"], "gristle {line}");
        }
        for pair in arguments.windows(2).filter(|pair| ["--out", "--profile"].contains(&pair[0])) {
            assert!(Path::new(&scratch.path(pair[1])).exists(), "gristle {line} wrote no {}", pair[1]);
        }
    }
}

/// What stands before `--help` is parsed and not acted on, so this opens no window and no port.
#[test]
fn each_released_command_takes_the_shared_flags() {
    let shared = "--seed 1 --set blood=off --model a.glb --level yard --effects a.json --device 0 --validate \
                  --profile a.puffin --puffin-server --help";
    let commands = ["", "a", "view a", "render a", "sim a", "particles a b", "check a b", "bench a b", "devices"];
    for command in commands {
        let arguments: Vec<&str> = command.split_whitespace().chain(shared.split(' ')).collect();
        let output = gristle(&arguments).output().unwrap();
        assert!(output.status.success(), "gristle {command}: {}", text(&output.stderr));
    }
}
