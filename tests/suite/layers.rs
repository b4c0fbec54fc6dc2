//! Core's modules use only those below them in the diagram in `docs/architecture.md`.

use std::collections::BTreeMap;

use crate::*;

/// Each module's row of the diagram, counted from the top. A module is a path below `core/src`, with no extension.
fn rows() -> BTreeMap<String, usize> {
    let page = std::fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let diagram = page.split("```").find(|block| block.starts_with("text\nstaging")).expect("the diagram of core");
    let modules = diagram.lines().skip(1).map(|line| line.split_once("..").map_or("", |(modules, _)| modules));
    let named = modules.enumerate().flat_map(|(row, names)| names.split_whitespace().map(move |name| (name, row)));
    named.map(|(name, row)| (name.trim_end_matches('/').to_owned(), row)).collect()
}

fn source(path: &[String]) -> PathBuf {
    root().join("core/src").join(path.join("/"))
}

/// The paths that one starts with, such as `a::b` and `a::c` for `a::{b, c}`, and the text after them.
fn expand(mut text: &str) -> (Vec<Vec<String>>, &str) {
    let mut paths = Vec::new();
    if let Some(list) = text.strip_prefix('{') {
        text = list.trim_start();
        while !text.starts_with('}') {
            let (inner, rest) = expand(text);
            paths.extend(inner);
            text = rest[rest.find([',', '}']).unwrap()..].trim_start_matches(',').trim_start();
        }
        return (paths, &text[1..]);
    }
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap());
    let (tails, rest) = rest.strip_prefix("::").map_or((vec![vec![]], rest), expand);
    (tails.into_iter().map(|tail| [vec![name.to_owned()], tail].concat()).collect(), rest)
}

/// Every path in some code that follows `word`, outside its comments.
fn paths_after(word: &str, code: &str) -> Vec<Vec<String>> {
    let code: String = code.lines().map(|line| format!("{}\n", line.split("//").next().unwrap())).collect();
    let starts = code.match_indices(word).filter(|(at, _)| !code[..*at].ends_with("::"));
    starts.flat_map(|(at, _)| expand(&code[at + word.len()..]).0).collect()
}

/// The module that defines what `path` names from `module`, through any re-export.
fn resolve(mut module: Vec<String>, path: &[String]) -> Vec<String> {
    let Some((name, rest)) = path.split_first() else { return module };
    let child = [module.clone(), vec![name.clone()]].concat();
    if name == "crate" || name == "super" {
        module.truncate(if name == "crate" { 0 } else { module.len() - 1 });
        return resolve(module, rest);
    }
    if !name.is_empty() && (source(&child).is_dir() || source(&child).with_extension("rs").is_file()) {
        return resolve(child, rest);
    }
    let own = source(&module).join(if module.is_empty() { "lib.rs" } else { "mod.rs" });
    let imports = paths_after("use ", &std::fs::read_to_string(own).unwrap_or_default());
    match imports.into_iter().find(|import| import.len() > 1 && import.last() == Some(name)) {
        Some(import) => resolve(module, &import),
        None => module,
    }
}

/// The entry of the diagram that a module is in.
fn layer(module: &[String], rows: &BTreeMap<String, usize>) -> Option<String> {
    let depth = if module.len() > 1 && module[0] == "gore" { 2 } else { 1 };
    Some(module.get(..depth)?.join("/")).filter(|name| rows.contains_key(name))
}

/// The imports in one module's code that point up the diagram, or across a row of it.
fn upward(module: &[String], code: &str, rows: &BTreeMap<String, usize>) -> Vec<String> {
    let own = layer(module, rows).unwrap_or_else(|| panic!("{module:?} is not in the diagram"));
    // A unit test's `super` is its own file.
    let code = code.split("#[cfg(test)]").next().unwrap();
    let paths = ["crate", "super"].into_iter().flat_map(|start| {
        paths_after(&format!("{start}::"), code).into_iter().map(|path| [vec![start.to_owned()], path].concat())
    });
    let is_up = |used: &String| *used != own && rows[used] <= rows[&own];
    // `gore` is the files of that folder that the diagram puts in one row with it.
    let is_one = |used: &String| rows[used] == rows["gore"] && rows[&own] == rows["gore"];
    let used = paths.filter_map(|path| layer(&resolve(module.to_vec(), &path), rows));
    used.filter(|used| is_up(used) && !is_one(used)).map(|used| format!("{} uses {used}", module.join("/"))).collect()
}

/// Every module below one, with its code.
fn modules(parent: Vec<String>) -> Vec<(Vec<String>, String)> {
    let entries = std::fs::read_dir(source(&parent)).unwrap().map(|entry| entry.unwrap().path());
    let below = entries.flat_map(|path| {
        let child = [parent.clone(), vec![path.file_stem().unwrap().to_str().unwrap().to_owned()]].concat();
        match child.last().unwrap().as_str() {
            _ if path.is_dir() => modules(child),
            "lib" => Vec::new(),
            name => vec![(if name == "mod" { parent.clone() } else { child }, std::fs::read_to_string(path).unwrap())],
        }
    });
    below.collect()
}

#[test]
fn no_module_of_core_uses_one_above_it() {
    let rows = rows();
    let modules = modules(Vec::new());
    let faults: Vec<String> = modules.iter().flat_map(|(module, code)| upward(module, code, &rows)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
    for name in rows.keys() {
        assert!(modules.iter().any(|(module, _)| module.join("/") == *name), "the diagram's {name} does not exist");
    }
}

#[test]
fn an_import_from_above_is_found_however_it_is_written() {
    let found = |code| upward(&["gore", "stains", "store"].map(String::from), code, &rows());
    assert_eq!(found("use crate::{Cast, Gore};"), ["gore/stains/store uses gore"]);
    assert_eq!(found("use crate::{GibDesc};"), ["gore/stains/store uses gore/flesh"]);
    assert_eq!(found("use super::super::body::{Mark as Patch};"), ["gore/stains/store uses gore/body"]);
    assert_eq!(found("fn draw(frame: crate::Frame) {}"), ["gore/stains/store uses frame"]);
    assert_eq!(found("#[serde(with = \"crate::staging::layout\")]"), ["gore/stains/store uses staging"]);
    assert_eq!(found("use super::Stain; use crate::{Color, StainKind}; // crate::Gore"), [""; 0]);
}
