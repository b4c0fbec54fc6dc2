//! Reads JSON with errors that name the place and the cause.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::{
    DeserializeOwned, DeserializeSeed, Deserializer, Error as _, IgnoredAny, MapAccess, SeqAccess, Visitor,
};

use crate::error::{Error, NEWER_RELEASE, suggest};

/// Parses `text`. An unknown key or value is an error that suggests the nearest known one.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        let path = error.path().to_string();
        explain(text, path.trim_end_matches(['.', '?']), error.inner())
    })?;
    reader.end().map_err(|error| explain(text, "", &error))?;
    Ok(value)
}

/// Parses `text`, and points whatever `check` then finds at its place, which is keys and indices joined by dots.
pub(crate) fn parse_checked<T: DeserializeOwned>(text: &str, check: fn(&T) -> Result<(), Error>) -> Result<T, Error> {
    let value = parse(text)?;
    match check(&value) {
        Err(Error::Invalid { place, cause }) => Err(error_at(text, &place.split('.').collect::<Vec<_>>(), cause)),
        other => other.map(|()| value),
    }
}

/// For `#[serde(deserialize_with)]`: a whole number, which may be written as `3.0`.
pub fn whole<'de, D: Deserializer<'de>, T: TryFrom<u64>>(reader: D) -> Result<T, D::Error> {
    let number = serde_json::Number::deserialize(reader)?;
    let exact = number.as_f64().filter(|n| n.fract() == 0.0 && (0.0..9e15).contains(n)).map(|n| n as u64);
    let value = number.as_u64().or(exact).and_then(|n| T::try_from(n).ok());
    value.ok_or_else(|| D::Error::custom(format!("{number} is not a whole number in range")))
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
            other => Err(D::Error::custom(format!("this release reads version 1, not {other}: {NEWER_RELEASE}"))),
        }
    }
}

fn explain(text: &str, path: &str, error: &serde_json::Error) -> Error {
    let (line, column) = (error.line(), error.column());
    let message = error.to_string();
    let message = message.strip_suffix(&format!(" at line {line} column {column}")).unwrap_or(&message);
    let culprit = text.lines().nth(line.saturating_sub(1)).and_then(|l| l.as_bytes().get(column.saturating_sub(1)));
    let cause = if error.is_syntax() && matches!(culprit, Some(b'/' | b'#')) {
        "JSON has no comments: remove this one".to_owned()
    } else if message == "trailing characters" && !path.is_empty() {
        "has more values than it should".to_owned()
    } else if message == "trailing comma" {
        "JSON allows no trailing comma: remove the one before this bracket".to_owned()
    } else {
        unknown_name(message).unwrap_or_else(|| message.to_owned())
    };
    Error::Json { line, column, path: path.to_owned(), cause }
}

/// Rewrites serde's list of every allowed name as one suggestion.
fn unknown_name(message: &str) -> Option<String> {
    let (what, rest) = [("key", "unknown field `"), ("name", "unknown variant `")]
        .into_iter()
        .find_map(|(what, prefix)| Some((what, message.strip_prefix(prefix)?)))?;
    let (name, known) = rest.rsplit_once("`, expected ")?;
    Some(format!("unknown {what} {name:?}: {}", suggest(name, known.split('`').skip(1).step_by(2))))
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
