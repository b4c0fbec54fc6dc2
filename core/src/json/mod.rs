//! Reads JSON with errors that name the place and the cause.

mod values;
mod warnings;
mod watch;
mod wording;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::{
    DeserializeOwned, DeserializeSeed, Deserializer, Error as _, IgnoredAny, MapAccess, SeqAccess, Visitor,
};

pub use crate::error::likeness;
use crate::error::{Error, NEWER_RELEASE};
pub use values::{Scalar, SchemaKey, whole};
pub use warnings::Warnings;
use watch::Walk;
pub use watch::{Found, Step, Watcher};
pub use wording::{BACKSLASH_ADVICE, reword, short};

/// Parses `text`. An unknown key or value is an error that suggests the nearest known one.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    parse_watched(text, &mut |_, _| Ok(()))
}

/// Parses `text`, and warns of each list that stands where an object belongs.
pub fn parse_with_warnings<T: DeserializeOwned>(text: &str) -> Result<(T, Vec<String>), Error> {
    let mut warnings = Warnings::default();
    let value = parse_watched(text, &mut |path, found| {
        if let Found::ListForObject(keys) = found {
            warnings.add_list_for_object(path, keys);
        }
        Ok(())
    })?;
    Ok((value, warnings.into_lines(text)))
}

/// Parses `text`, and shows `watcher` its values on the way.
pub fn parse_watched<T: DeserializeOwned>(text: &str, watcher: Watcher) -> Result<T, Error> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let mut walk = Walk { path: Vec::new(), watcher };
    let parsed = T::deserialize(walk.over(&mut reader)).and_then(|value| reader.end().map(|()| value));
    parsed.map_err(|error| explain(text, &walk.path, &error))
}

/// The keys of the object that `T` is read from.
pub fn keys_of<T: DeserializeOwned>() -> &'static [&'static str] {
    let mut known: &[&str] = &[];
    _ = parse_watched::<T>("[]", &mut |_, found| {
        if let Found::ListForObject(keys) = found {
            known = keys;
        }
        Ok(())
    });
    known
}

/// Parses `text`, and points whatever `check` then finds at its place, which is keys and indices joined by dots.
pub fn parse_checked<T: DeserializeOwned>(text: &str, check: fn(&T) -> Result<(), Error>) -> Result<T, Error> {
    let value = parse(text)?;
    match check(&value) {
        Err(Error::Invalid { place, cause }) => Err(error_at(text, &place.split('.').collect::<Vec<_>>(), cause)),
        other => other.map(|()| value),
    }
}

/// An error at the value that `path` leads to in `text`, for what only shows after parsing. Each step of the
/// path is a key, or an index as text. Where the path runs out, the error is at the last value that it reached.
pub fn error_at(text: &str, path: &[&str], cause: impl ToString) -> Error {
    let stop = Seek(path).deserialize(&mut serde_json::Deserializer::from_str(text)).err();
    let (line, column) = stop.map_or((1, 1), |stop| (stop.line(), stop.column()));
    let steps =
        path.iter().map(|step| if step.parse::<usize>().is_ok() { format!("[{step}]") } else { format!(".{step}") });
    let path = steps.collect::<String>().trim_start_matches('.').to_owned();
    Error::Json { line, column, path, cause: cause.to_string() }
}

/// Reads up to the end of a path and fails there, which is how serde_json is made to give a position.
#[derive(Clone, Copy)]
struct Seek<'a>(&'a [&'a str]);

impl<'de> DeserializeSeed<'de> for Seek<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<(), D::Error> {
        reader.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Seek<'_> {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        if let Some((wanted, rest)) = self.0.split_first() {
            while let Some(key) = map.next_key::<String>()? {
                if key == *wanted {
                    return map.next_value_seed(Seek(rest));
                }
                map.next_value::<IgnoredAny>()?;
            }
        }
        Err(A::Error::custom("here"))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        if let Some((Ok(index), rest)) = self.0.split_first().map(|(step, rest)| (step.parse::<usize>(), rest)) {
            for _ in 0..index {
                list.next_element::<IgnoredAny>()?;
            }
            list.next_element_seed(Seek(rest))?;
        }
        Err(A::Error::custom("here"))
    }
}

/// For `#[serde(deserialize_with)]`: an object in which no key comes twice.
pub fn unique_keys<'de, D: Deserializer<'de>, T: Deserialize<'de>>(reader: D) -> Result<BTreeMap<String, T>, D::Error> {
    struct Unique<T>(BTreeMap<String, T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Unique<T> {
        type Value = BTreeMap<String, T>;

        fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self::Value, A::Error> {
            while let Some(key) = map.next_key::<String>()? {
                if self.0.contains_key(&key) {
                    return Err(A::Error::custom(format!("{key:?} is defined twice: rename or remove one")));
                }
                self.0.insert(key, map.next_value()?);
            }
            Ok(self.0)
        }
    }
    reader.deserialize_map(Unique(BTreeMap::new()))
}

/// For `#[serde(deserialize_with)]`: a list that is refused as soon as it is too long.
pub fn at_most<'de, const MOST: usize, D: Deserializer<'de>, T: Deserialize<'de>>(
    reader: D,
) -> Result<Vec<T>, D::Error> {
    struct Bounded<T>(Vec<T>, usize);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Bounded<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
            let Self(mut items, most) = self;
            while let Some(item) = list.next_element()? {
                if items.len() == most {
                    return Err(A::Error::custom(format!("has more than the limit of {most} entries")));
                }
                items.push(item);
            }
            Ok(items)
        }
    }
    reader.deserialize_seq(Bounded(Vec::new(), MOST))
}

/// The `version` key of a format whose only version so far is 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Version1;

impl serde::Serialize for Version1 {
    fn serialize<S: serde::Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        writer.serialize_u32(1)
    }
}

impl<'de> Deserialize<'de> for Version1 {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let version =
            if reader.is_human_readable() { f64::deserialize(reader)? } else { u32::deserialize(reader)?.into() };
        match version {
            1.0 => Ok(Self),
            other => {
                let advice =
                    if other > 1.0 && other.fract() == 0.0 { NEWER_RELEASE } else { "there is no such version" };
                Err(D::Error::custom(format!("this release reads version 1, not {}: {advice}", short(other))))
            }
        }
    }
}

fn explain(text: &str, steps: &[Step], error: &serde_json::Error) -> Error {
    let cause = wording::cause(text, error, steps.is_empty());
    let steps = steps.iter().map(|step| match step {
        Step::Key(key) => format!(".{key}"),
        Step::Index(index) => format!("[{index}]"),
    });
    let path = steps.collect::<String>().trim_start_matches('.').to_owned();
    Error::Json { line: error.line(), column: error.column(), path, cause }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Deserialize, PartialEq)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        #[serde(deserialize_with = "whole")]
        count: u32,
    }

    fn message(text: &str) -> String {
        parse::<Vec<Sample>>(text).unwrap_err().to_string()
    }

    #[test]
    fn an_unknown_key_gives_its_place_and_the_nearest_key() {
        assert_eq!(
            message("[\n{\"cuont\": 1}]"),
            "line 2, column 8, in [0].cuont: unknown key \"cuont\": did you mean \"count\"?"
        );
    }

    #[test]
    fn a_late_error_points_at_its_value() {
        let text = "{\"a\": [1,\n {\"b\": 2,\n  \"c\": 3}]}";
        assert_eq!(error_at(text, &["a", "1", "c"], "odd").to_string(), "line 3, column 8, in a[1].c: odd");
    }

    #[test]
    fn comments_and_trailing_commas_are_named() {
        assert!(message("[ // none\n]").contains("no comments"));
        assert!(message("[{\"count\": 1},]").contains("trailing comma"));
    }

    #[test]
    fn a_count_may_have_a_decimal_point_but_no_fraction() {
        assert_eq!(parse("{\"count\": 3.0}"), Ok(Sample { count: 3 }));
        assert!(message("[{\"count\": 3.5}]").contains("3.5 is not a whole number"));
    }
}
