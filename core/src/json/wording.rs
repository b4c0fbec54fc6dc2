//! Serde's messages, in the words of someone who writes JSON.

use crate::error::suggest;

/// What to do about a backslash in a path, which JSON takes for the start of an escape.
pub const BACKSLASH_ADVICE: &str = r"in JSON a single backslash starts an escape, so write a path with / or with \\";

/// The cause of `error`, which was met in `text`, without its place.
pub(super) fn cause(text: &str, error: &serde_json::Error, is_at_top: bool) -> String {
    let message = error.to_string();
    let place = format!(" at line {} column {}", error.line(), error.column());
    let message = message.strip_suffix(&place).unwrap_or(&message);
    if error.is_eof() && text.trim().is_empty() {
        "is empty".into()
    } else if error.is_eof() {
        "ends too soon: it is cut short, or a bracket or a quote is never closed".into()
    } else if error.is_syntax() {
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let rest = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
        syntax(message, rest.chars().next(), is_at_top).into()
    } else {
        plain(message)
    }
}

fn syntax(message: &str, culprit: Option<char>, is_at_top: bool) -> &str {
    match (message, culprit) {
        ("invalid escape" | "unexpected end of hex escape" | "lone leading surrogate in hex escape", _) => {
            BACKSLASH_ADVICE
        }
        ("recursion limit exceeded", _) => "reaches the limit of nesting: lists and objects cannot go 128 deep",
        ("number out of range", _) => "is too large: no number can be over 3.4e38",
        (_, Some('/' | '#')) => "JSON has no comments: remove this one",
        (_, Some('\'' | '‘' | '’' | '“' | '”')) => "JSON's only quotes are straight double ones",
        ("trailing comma", _) => "JSON allows no trailing comma: remove the one before this bracket",
        ("trailing characters", _) if is_at_top => "goes on after its end: a file holds one object",
        ("trailing characters", _) => "has more values than it should",
        ("key must be a string", _) => "a key must be in double quotes",
        ("invalid number", _) => "is not a number as JSON writes them, such as 7, -0.5 or 1e3",
        ("expected value" | "expected ident", _) => {
            "expected a number, text in double quotes, true, false, null, a list or an object"
        }
        _ if message.starts_with("control character") => {
            r#"has a line break or a tab inside quotes: a quote is missing, or a backslash before it made it part of the text"#
        }
        _ => message,
    }
}

/// The whole message of an error that another crate has had from serde_json.
pub fn reword(message: &str) -> String {
    match message.rsplit_once(" at line ") {
        Some((cause, place)) => format!("line {place}: {}", plain(syntax(cause, None, false))),
        None => plain(message),
    }
}

/// One of serde's messages about a value, without Rust's names for types. Any other is left as it is.
fn plain(message: &str) -> String {
    let reworded = unknown_name(message).or_else(|| wrong_value(message)).or_else(|| wrong_length(message));
    reworded.or_else(|| wrong_keys(message)).unwrap_or_else(|| message.to_owned())
}

/// Rewrites serde's list of every allowed name as one suggestion.
fn unknown_name(message: &str) -> Option<String> {
    let (what, rest) = [("key", "unknown field `"), ("name", "unknown variant `")]
        .into_iter()
        .find_map(|(what, prefix)| Some((what, message.strip_prefix(prefix)?)))?;
    let (name, known) = rest.rsplit_once("`, expected ")?;
    Some(format!("unknown {what} {name:?}: {}", suggest(name, known.split('`').skip(1).step_by(2))))
}

fn wrong_value(message: &str) -> Option<String> {
    let rest = message.strip_prefix("invalid type: ").or_else(|| message.strip_prefix("invalid value: "))?;
    let (found, expected) = rest.rsplit_once(", expected ")?;
    let found = match (found, found.strip_prefix("string ")) {
        (_, Some(quoted)) => format!("the text {quoted}"),
        ("sequence", _) => "a list".into(),
        ("map", _) => "an object".into(),
        ("unit value", _) => "null".into(),
        _ => found.split('`').nth(1).unwrap_or(found).into(),
    };
    Some(format!("must be {}, not {found}", wanted(expected)))
}

fn wrong_length(message: &str) -> Option<String> {
    let (length, expected) = message.strip_prefix("invalid length ")?.split_once(", expected ")?;
    Some(format!("must be {}, not a list of {length}", wanted(expected)))
}

fn wrong_keys(message: &str) -> Option<String> {
    let missing = message.strip_prefix("missing field ").map(|key| format!("needs the key {key}"));
    missing.or_else(|| message.strip_prefix("duplicate field ").map(|key| format!("has the key {key} twice")))
}

/// What serde `expected`.
fn wanted(expected: &str) -> String {
    let length = expected.strip_prefix("an array of length ").or_else(|| expected.strip_prefix("a tuple of size "));
    match expected {
        _ if let Some(length) = length => return format!("a list of {length}"),
        _ if expected.starts_with("struct ") => "an object",
        "f32" | "f64" | "a JSON number" => "a number",
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" => "a whole number from 0 to 4294967295",
        "u64" | "usize" => "a whole number, 0 or more",
        "i8" | "i16" | "i32" | "i64" => "a whole number",
        "a boolean" => "true or false",
        "a string" => "text in quotes",
        "a sequence" => "a list",
        "a map" => "an object",
        "enum" => "a name in quotes",
        "unit" => "null",
        "index into child of root" => "a whole number, 0 or more",
        other => other,
    }
    .into()
}

/// A number for a message. One that would run to many digits has an exponent.
pub fn short(number: impl Into<f64> + std::fmt::Display + std::fmt::LowerExp + Copy) -> String {
    let size = number.into().abs();
    if size == 0.0 || (1e-6..1e12).contains(&size) { number.to_string() } else { format!("{number:e}") }
}
