//! Finds the keys of the format that this one grew from, which Gristle does not have.

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::Error;
use crate::json::error_at;

const LEFT_OUT: [&str; 9] = ["lamp", "mesh", "item", "swirl", "axis", "forces", "forceGenerators", "drivers", "files"];
/// The most that one error names.
const MOST_NAMED: usize = 21;

/// The error that names every such key in the file, so that one edit can mend them all.
pub(super) fn left_out_keys(text: &str) -> Option<Error> {
    let mut search = Search::default();
    // Whatever else is wrong with the file ends the search, and has an error of its own.
    _ = search.deserialize(&mut serde_json::Deserializer::from_str(text));
    let at = |path: &[String], more: &str| {
        let key = path.last().map_or("", String::as_str);
        error_at(
            text,
            &path.iter().map(String::as_str).collect::<Vec<_>>(),
            format!("Gristle has no `{key}`: remove it, and its layer too if that has nothing else{more}"),
        )
    };
    let (first, rest) = search.found.split_first()?;
    let others: String = rest.iter().map(|path| format!("; and at {}", at(path, ""))).collect();
    Some(at(first, &others))
}

/// Goes through the top of the file and its layers, and keeps nothing of them but the paths that it finds.
#[derive(Default)]
struct Search {
    path: Vec<String>,
    found: Vec<Vec<String>>,
}

impl<'de> DeserializeSeed<'de> for &mut Search {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<(), D::Error> {
        reader.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Search {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        while let Some(key) = object.next_key::<String>()? {
            let is_an_effect = self.path.len() == 1;
            let leads_to_layers = is_an_effect || (self.path.is_empty() && key == "effects");
            let is_left_out = !is_an_effect && LEFT_OUT.contains(&key.as_str());
            self.path.push(key);
            if is_left_out && self.found.len() < MOST_NAMED {
                self.found.push(self.path.clone());
            }
            if leads_to_layers {
                object.next_value_seed(&mut *self)?;
            } else {
                object.next_value::<IgnoredAny>()?;
            }
            self.path.pop();
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        for index in 0usize.. {
            self.path.push(index.to_string());
            let layer = list.next_element_seed(&mut *self)?;
            self.path.pop();
            if layer.is_none() {
                break;
            }
        }
        Ok(())
    }
}
