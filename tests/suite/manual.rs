//! The manual, followed as a reader would. Its Rust is compiled by the documentation tests, and its C by those of `hosts/c`.

use std::collections::BTreeSet;

use crate::glb::Glb;
use crate::*;

struct Page {
    path: PathBuf,
    text: String,
}

/// Some fenced code, and the prose before it.
struct Block<'a> {
    language: &'a str,
    code: &'a str,
    before: &'a str,
}

impl Page {
    fn read(path: PathBuf) -> Self {
        Self { text: std::fs::read_to_string(&path).unwrap(), path }
    }

    fn all() -> Vec<Self> {
        let files = ["docs", "docs/reference"].into_iter().flat_map(|folder| root().join(folder).read_dir().unwrap());
        let pages =
            files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some_and(|end| end == "md"));
        pages.chain([root().join("README.md")]).map(Self::read).collect()
    }

    fn blocks(&self) -> Vec<Block<'_>> {
        let parts: Vec<&str> = self.text.split("```").collect();
        let pairs = parts.as_chunks().0.iter().map(|&[before, fenced]| (before, fenced.split_once('\n').unwrap()));
        pairs.map(|(before, (language, code))| Block { language, code, before }).collect()
    }

    fn prose(&self) -> impl Iterator<Item = &str> {
        self.text.split("```").step_by(2)
    }

    /// What a link can name after its `#`.
    fn anchors(&self) -> BTreeSet<String> {
        let headings = self.prose().flat_map(str::lines).filter_map(|line| line.strip_prefix('#'));
        let is_kept = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
        let kept = |heading: &str| heading.chars().filter(is_kept).collect::<String>();
        headings.map(|heading| kept(heading).trim().to_lowercase().replace(' ', "-")).collect()
    }
}

impl Block<'_> {
    /// The name that the reader has been told to save it under.
    fn file_name(&self) -> Option<String> {
        let prose = self.before.replace('\n', " ");
        let told = prose.rsplit_once("Save ").or_else(|| prose.rsplit_once("save "))?.1;
        Some(told.split('`').nth(1)?.into())
    }
}

/// A line of the manual as a command of the program's, with a small picture, and a check in place of a window.
#[cfg(unix)]
fn quick_command(line: &str) -> Option<String> {
    let line = line.split(" #").next()?.trim();
    let arguments = line.strip_prefix("gristle").or_else(|| line.strip_prefix("./dev run"))?.trim();
    let arguments = arguments.replace("--size 480x270", "").replace("--fps 15", "--fps 1");
    let arguments = match arguments.split(' ').next()? {
        "render" | "particles" => format!("{arguments} --size 64x36"),
        "bench" => format!("{arguments} --size 64x36 --frames 1"),
        "check" | "sim" | "schema" | "devices" => arguments,
        "" => "check demo".into(),
        _ => format!("check {arguments}"),
    };
    Some(format!("\"$GRISTLE\" {arguments}"))
}

/// Saves each file that a page gives, and runs each of its commands. Returns what those printed.
#[cfg(unix)]
fn follow(page: &Page) -> String {
    let scratch = Scratch::new();
    let mut room = Glb::dummy();
    scratch.write("hero.glb", Glb::dummy().bytes());
    room.json["nodes"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|node| _ = node.as_object_mut().unwrap().remove("skin"));
    room.json.as_object_mut().unwrap().remove("animations");
    scratch.write("room.glb", room.bytes());
    let mut printed = String::new();
    let mut run = |command: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).env("GRISTLE", env!("CARGO_BIN_EXE_gristle")).current_dir(scratch.path(""));
        let output = shell.output().unwrap();
        let said = text(&output.stderr);
        assert!(output.status.success() && !said.contains("warning"), "{}: {command}: {said}", page.path.display());
        printed += text(&output.stdout);
    };
    for block in page.blocks() {
        match (block.language, block.file_name()) {
            ("sh", _) => block.code.lines().filter_map(quick_command).for_each(|command| run(&command)),
            ("json", Some(name)) => {
                scratch.write(&name, block.code);
                run(&format!("\"$GRISTLE\" check {name}"));
            }
            ("json", None) => _ = serde_json::from_str::<Value>(block.code).unwrap(),
            _ => {}
        }
    }
    printed
}

#[cfg(unix)]
#[test]
fn a_weapon_and_a_creature_can_be_made_as_the_manual_says() {
    let follow = |name: &str| follow(&Page::read(root().join("docs").join(name)));
    assert!(follow("weapons.md").contains("cleaver"));
    assert!(follow("creatures.md").contains("body \"a\": gone"));
}

#[cfg(unix)]
#[test]
fn every_other_file_and_command_in_the_manual_works() {
    let is_other =
        |page: &&Page| !["docs/weapons.md", "docs/creatures.md"].iter().any(|name| page.path.ends_with(name));
    let printed: String = Page::all().iter().filter(is_other).map(follow).collect();
    assert!(printed.contains("body \"guard\"") && printed.contains("with 4 samples"), "{printed}");
}

#[test]
fn every_link_leads_somewhere() {
    let mut broken = Vec::new();
    for page in Page::all() {
        let links =
            page.prose().flat_map(|prose| prose.split("](").skip(1)).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let path = if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
            if !path.exists() || !(anchor.is_empty() || Page::read(path).anchors().contains(anchor)) {
                broken.push(format!("{}: {link}", page.path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn every_page_with_rust_in_it_is_compiled() {
    let includers = ["viewer/lib.rs", "hosts/bevy/src/lib.rs", "examples/tutorial/tests/tutorial.rs"];
    let includers = includers.map(|path| Page::read(root().join(path)).text).concat();
    for page in Page::all().iter().filter(|page| page.text.contains("```rust")) {
        let name = page.path.strip_prefix(root()).unwrap().to_str().unwrap().replace('\\', "/");
        assert!(includers.contains(&format!("../{name}\")")), "{name}");
    }
}

#[test]
fn the_reference_has_every_key_and_every_built_in() {
    let assert_has = |page: &str, name: &str| {
        let reference = Page::read(root().join(format!("docs/reference/{page}.md"))).text;
        assert!(reference.contains(&format!("`{name}`")), "{page}.md lacks {name}");
    };
    let json = |path: &str| serde_json::from_str::<Value>(&Page::read(root().join(path)).text).unwrap();
    let keys =
        |object: &Value| Vec::from_iter(object.as_object().unwrap().keys().filter(|key| *key != "$schema").cloned());
    let [scenario, weapon, profile, settings, effects] =
        ["scenario", "weapon", "profile", "settings", "effects"].map(|kind| json(&format!("docs/{kind}.schema.json")));
    let schemas = [
        ("scenarios", &scenario),
        ("scenarios", &scenario["$defs"]["EventKeys"]),
        ("scenarios", &scenario["$defs"]["BodyKeys"]),
        ("weapons", &weapon),
        ("weapons", &weapon["$defs"]["Spray"]),
        ("profiles", &profile),
        ("settings", &settings),
        ("effects", &effects),
    ];
    for (page, schema) in schemas {
        keys(&schema["properties"]).iter().for_each(|key| assert_has(page, key));
    }
    keys(&json("core/data/blood.json")["effects"]).iter().for_each(|name| assert_has("built-ins", name));
    gristle::scenario::builtin_names().for_each(|name| assert_has("built-ins", name));
}
